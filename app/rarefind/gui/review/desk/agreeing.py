"""The Colleagues section: other people's readings, agreement, and settling the differences."""

from PySide6.QtWidgets import QSpinBox, QStackedWidget, QWidget

from rarefind.data.decisions import SETTLING
from rarefind.data.finds import NEAR
from rarefind.gui.review.desk import starting
from rarefind.gui.review.desk.session import Session
from rarefind.gui.widgets import dialogs
from rarefind.gui.widgets.basics import (
    STRETCH,
    Choice,
    Placeholder,
    button,
    card,
    column,
    label,
    named,
    row,
)
from rarefind.gui.widgets.charts import SheetView
from rarefind.project.desk_records import Records
from rarefind.review import colleagues
from rarefind.review.agreement import Reader, agreement_sheet
from rarefind.review.colleagues import Colleague
from rarefind.review.queue import Pile

ADVICE = (
    "Import a colleague’s Rarefind project, or their tagged copies of these texts. You will see "
    "how far you agree, and can go through the differences. Your own labels do not change until "
    "you say so."
)


class Colleagues(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self.within = named(
            "How far apart two starts may lie and still agree",
            QSpinBox(minimum=1, maximum=50, value=NEAR, prefix="within ", suffix=" words"),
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
        self._ways_in = self._importers("primary")
        filled = QWidget()
        filled.setLayout(
            column(row(*self._importers(""), STRETCH), (self.sheet, 1), card("", actions))
        )
        self._views = QStackedWidget()
        self._views.addWidget(card("", Placeholder("Compare readings", ADVICE, *self._ways_in)))
        self._views.addWidget(filled)
        self.setLayout(column(self._views))

    def _importers(self, role: str) -> list[QWidget]:
        return [
            button("Import a project or files…", self.import_files, role),
            button("Import a folder…", self.import_folder),
        ]

    def take_focus(self) -> None:
        (self.who if self._session.readings else self._ways_in[0]).setFocus()

    def redraw(self) -> None:
        session = self._session
        self._views.setCurrentIndex(bool(session.readings))
        self.who.offer([(name, name) for name in session.readings], self.who.value())
        if session.readings:
            notebook, name = session.notebook, session.desk.name
            readers = [Reader.ourselves(notebook, name)]
            readers += [Reader.of(each, name) for each in session.readings.values()]
            asked = session.corpus, notebook.given(name), readers, self.within.value()
            session.compute(agreement_sheet, *asked, then=self.sheet.show_sheet, replaces=self)

    def import_files(self) -> None:
        paths = dialogs.choose_files(self, "A colleague’s project or tagged files")
        starting.bring(self._session, paths)

    def import_folder(self) -> None:
        folder = dialogs.choose_folder(self, "A folder of tagged files")
        starting.bring(self._session, [folder] if folder else [])

    def _settle(self) -> None:
        session = self._session
        session.compared = reading = session.readings[self.who.value()]
        differences = colleagues.differences(session.notebook, session.desk.name, reading)
        session.do(session.desk.lay_out, Pile.DIFFERENCES, differences, SETTLING + self.who.value())
        session.bench_wanted.emit()

    def _adopt(self) -> None:
        starting.adopt(self, self._session, self._session.readings[self.who.value()])

    def _remove(self) -> None:
        who = self.who.value()
        if dialogs.confirm(self, f"Remove {who}? What you have taken over stays.", "Remove"):
            Records(self._session.workspace.project, "colleague", Colleague).forget(who)
            del self._session.readings[who]
            self.redraw()
