"""The Colleagues section: other people's decisions, agreement, and settling the differences."""

from PySide6.QtWidgets import QSpinBox, QWidget

from rarefind.data.finds import NEAR
from rarefind.gui.review.second_reader import SecondReader
from rarefind.gui.review.session import Session
from rarefind.gui.review.spans import importing
from rarefind.gui.widgets import dialogs
from rarefind.gui.widgets.basics import (
    STRETCH,
    Choice,
    button,
    card,
    column,
    emphasise,
    label,
    named,
    row,
    tabs,
)
from rarefind.gui.widgets.charts import SheetView
from rarefind.project import review_records
from rarefind.review import colleagues
from rarefind.review.agreement import Reader, agreement_sheet
from rarefind.review.queues import QueueKind

ADVICE = (
    "Import a colleague’s Rarefind project, or their tagged copies of these texts. You will see "
    "how far you agree, and can go through the differences. Your own labels do not change until "
    "you say so."
)


class WholeReadings(QWidget):
    """Colleagues who have reviewed or tagged the same texts by themselves."""

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self.within = named(
            "How far apart two starts may lie and still agree",
            QSpinBox(minimum=1, maximum=50, value=NEAR, prefix="within ", suffix=" tokens"),
        )
        self.within.valueChanged.connect(self.redraw)
        self.sheet = SheetView(session.workspace, self.within)
        self.who = Choice("Colleague", width=24)
        self.settle = button("Settle the differences", self._settle, "primary")
        self.adopt = button(
            "Take over their decisions…", self._adopt, about="Only where you have decided nothing"
        )
        actions = row(
            label("With"), (self.who, 1), self.settle, self.adopt, button("Remove", self._remove)
        )
        self._import = button("Import a project or files…", self.import_files)
        ways_in = row(self._import, button("Import a folder…", self.import_folder), STRETCH)
        self._advice, self._actions = (
            card("Compare readings", label(ADVICE, wrap=True), STRETCH),
            card("", actions),
        )
        self.setLayout(column(ways_in, (self._advice, 1), (self.sheet, 1), self._actions))

    def take_focus(self) -> None:
        (self.who if self._session.colleagues else self._import).setFocus()

    def redraw(self) -> None:
        session = self._session
        for part in (self._advice, self.sheet, self._actions):
            part.setVisible(bool(session.colleagues) != (part is self._advice))
        emphasise(self._import, not session.colleagues)
        self.who.offer([(name, name) for name in session.colleagues], self.who.value())
        if session.colleagues:
            annotations, name = session.annotations, session.review.name
            readers = [Reader.ourselves(annotations, name)]
            readers += [Reader.of(each, name) for each in session.colleagues.values()]
            asked = session.review.items, annotations.given(name), readers, self.within.value()
            session.compute(agreement_sheet, *asked, then=self.sheet.show_sheet, replaces=self)

    def import_files(self) -> None:
        paths = dialogs.choose_files(self, "A colleague’s project or tagged files")
        importing.add_colleagues(self._session, paths)

    def import_folder(self) -> None:
        folder = dialogs.choose_folder(self, "A folder of tagged files")
        importing.add_colleagues(self._session, [folder] if folder else [])

    def _settle(self) -> None:
        session = self._session
        session.compared = other = session.colleagues[self.who.value()]
        differences = colleagues.differences(session.annotations, session.review.name, other)
        if len(differences):
            session.open_queue(QueueKind.DIFFERENCES, differences, other.credit)
        else:
            session.workspace.said.emit(
                f"You and {self.who.value()} have no differences to settle."
            )

    def _adopt(self) -> None:
        importing.adopt(self, self._session, self._session.colleagues[self.who.value()])

    def _remove(self) -> None:
        who = self.who.value()
        if dialogs.confirm(self, f"Remove {who}? What you have taken over stays.", "Remove"):
            review_records.colleagues(self._session.workspace.project).forget(who)
            del self._session.colleagues[who]
            self.redraw()


class ColleaguesSection(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self.second, self.whole = SecondReader(session), WholeReadings(session)
        self.tabs = tabs({"A second reader": self.second, "Their own review or tags": self.whole})
        self.tabs.setCurrentIndex(int(bool(session.colleagues)))
        self.tabs.currentChanged.connect(self.redraw)
        self.setLayout(column(self.tabs))

    @property
    def _shown(self) -> SecondReader | WholeReadings:
        return self.whole if self.tabs.currentIndex() else self.second

    def take_focus(self) -> None:
        self._shown.take_focus()

    def redraw(self) -> None:
        self._shown.redraw()
