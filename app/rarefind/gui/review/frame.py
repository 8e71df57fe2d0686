"""A review's frame: what is being looked for, by whom, and the sections of the work."""

from functools import partial
from typing import Any

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QKeySequence, QShortcut, QShowEvent
from PySide6.QtWidgets import QLineEdit, QStackedWidget, QWidget

from rarefind.data.table import Table
from rarefind.gui.review.audit import AuditSection
from rarefind.gui.review.colleagues import ColleaguesSection
from rarefind.gui.review.desk import Desk
from rarefind.gui.review.history import HistorySection
from rarefind.gui.review.rows.looking_for import LookingFor
from rarefind.gui.review.session import OpenedReview, Session
from rarefind.gui.review.spans.finds import FindsSection
from rarefind.gui.review.spans.report import ReportSection
from rarefind.gui.settings import setting, settings
from rarefind.gui.speech.labellers import LabellersSection
from rarefind.gui.widgets.addon import offer_install
from rarefind.gui.widgets.basics import (
    STRETCH,
    Choice,
    button,
    column,
    label,
    named,
    panel,
    row,
    tip,
)
from rarefind.gui.widgets.key_names import ALT
from rarefind.gui.workspace import Workspace
from rarefind.review.queues import QueueKind
from rarefind.review.rows.loop import RowReview
from rarefind.review.spans.accepting import find_at
from rarefind.text.rankers import RANKERS

RAIL_WIDTH = 140
SECTIONS = {
    "Review": Desk,
    "Read": Desk,
    "History": HistorySection,
    "When to stop": AuditSection,
    "Colleagues": ColleaguesSection,
    "Results": FindsSection,
    "Report": ReportSection,
}
FOR_RECORDINGS = {"Two labellers": LabellersSection}
FOR_ANY_DATA = ("Review", "History")  # the others need something that is being looked for


class ReviewFrame(QWidget):
    new_type_wanted = Signal()
    sought_wanted = Signal(str)  # among rows; see `LookingFor`

    def __init__(self, workspace: Workspace, opened: OpenedReview) -> None:
        super().__init__()
        self.session = session = Session(workspace, opened, self)
        self._review, self._queue = session.review, session.queue
        self._made: dict[type, Any] = {}
        self._names: list[str] = []
        self._before_reading = self._before_opening = QueueKind.PROPOSED
        self._sections = QStackedWidget()
        self._shown: type = Desk
        self.types = Choice("What you are looking for", width=6)
        self.types.activated.connect(self._choose_type)
        names = SECTIONS if session.is_main else FOR_ANY_DATA[: 1 if session.read_only else None]
        self.looking_for = LookingFor(session) if isinstance(self._review, RowReview) else None
        if isinstance(self._review, RowReview) and self._review.items.target is not None:
            names = (*FOR_ANY_DATA, "When to stop")
        if isinstance(workspace.data, Table) and workspace.data.speech:
            names = (*names, *FOR_RECORDINGS)
        self.buttons = {name: button(name, partial(self.go, name), "section") for name in names}
        for each in self.buttons.values():
            each.setCheckable(True)
        self.back = button("‹ Back to the table", self._go_back, "link", f"{ALT}+←")
        QShortcut(QKeySequence("Alt+Left"), self.back, self._go_back)  # while it is in sight
        self.headline, self.tally = label(role="figure", wrap=True), label(role="muted", wrap=True)
        log = workspace.project.log
        log.who = setting("reviewer", log.who)
        self.reviewer = named("Your name", QLineEdit(log.who, maxLength=80))
        self.reviewer.textEdited.connect(self._sign)
        rail = panel(
            column(
                *self._above_the_sections(),
                column(*self.buttons.values(), gap=2),
                self.back,
                STRETCH,
                column(self.headline, self.tally, gap=0),
                label("Reviewer", "muted"),
                self.reviewer,
                gap=5,
            )
        )
        self.back.hide()
        rail.setFixedWidth(RAIL_WIDTH)
        self.setLayout(row(rail, (self._sections, 1), gap=12))
        session.changed.connect(self._redraw)
        session.desk_wanted.connect(self._show_desk)
        session.audited.connect(partial(self._show, AuditSection))
        standard = QKeySequence.StandardKey
        for keys, action in ((standard.Undo, session.undo), (standard.Redo, session.redo)):
            QShortcut(keys, self, action, context=Qt.ShortcutContext.WindowShortcut)

    def section(self, kind: type) -> Any:
        """Each is built when it is first wanted."""
        if kind not in self._made:
            self._made[kind] = kind(self.session)
            self._sections.addWidget(self._made[kind])
            if kind is FindsSection:
                self._made[kind].opened.connect(self._open_find)
        return self._made[kind]

    def go(self, name: str) -> Any:
        self.session.acting.emit()
        reading = self._queue.kind is QueueKind.PAGES
        if name == "Read" and not reading:
            self._before_reading = self._queue.kind
            self._review.show(QueueKind.PAGES)
        elif name == "Review" and reading:
            kept = self._queue.has(self._before_reading)
            self._review.show(self._before_reading if kept else QueueKind.PROPOSED)
        return self._show((SECTIONS | FOR_RECORDINGS)[name])

    def showEvent(self, _: QShowEvent) -> None:
        # A moment later, since building the frame and the desk together would stall.
        QTimer.singleShot(0, self, self._resume)

    def _resume(self) -> None:
        workspace = self.session.workspace
        if not (workspace.wanted_section and self.session.is_main):
            self._show(self._shown)
            return
        wanted, workspace.wanted_section = workspace.wanted_section, ""
        self.session.do(self._review.show, QueueKind.PROPOSED)
        self.go(wanted)

    def _above_the_sections(self) -> list[QWidget]:
        if self.looking_for:
            self.looking_for.wanted.connect(self.sought_wanted)
            self.looking_for.new_wanted.connect(self.new_type_wanted)
            return [label("Looking for", "muted"), self.looking_for]
        if not self.session.is_main:
            back = partial(self.session.workspace.selected.emit, None)
            return [button("‹ Your own texts", back, about="These are a study's texts")]
        self.ranker = Choice("Model to learn with", [(m.name, m.id) for m in RANKERS], width=6)
        self.ranker.setToolTip(tip("\n".join(f"{m.name}: {m.about}" for m in RANKERS)))
        self._show_ranker()
        self.ranker.activated.connect(self._choose_ranker)
        looking_for = label("Looking for", "muted"), self.types
        return [*looking_for, label("Learning with", "muted"), self.ranker]

    def _show(self, kind: type) -> Any:
        self._shown = kind
        if kind is not Desk:
            self.back.hide()
        section = self.section(kind)
        self._sections.setCurrentWidget(section)
        self._redraw()
        section.take_focus()
        return section

    def _open_find(self, start: int) -> None:
        def turn_to_it() -> None:
            self._review.show(QueueKind.ACCEPTED)
            if (at := self._queue.row_of(start)) >= 0:
                self._review.go_to(at)
            elif find := find_at(self.session.annotations, self._review.name, start):
                self._review.visit(find)  # the desk's filter hides it

        self._before_opening = self._queue.kind
        self.session.do(turn_to_it)
        self._show(Desk)
        self.back.show()

    def _go_back(self) -> None:
        if self._queue.kind is QueueKind.ACCEPTED and self._queue.has(self._before_opening):
            self.session.do(self._review.show, self._before_opening)
        self.go("Results")

    def _show_desk(self) -> None:
        self._shown = Desk
        if self.isVisible():
            self._show(Desk)

    def _redraw(self) -> None:
        if not (self.isVisible() and self._made):
            return
        session, name = self.session, self._review.name
        names = sorted({name, *session.annotations.names})
        if names != self._names:
            self._names = names
            self.types.offer([*((each, each) for each in names), ("Something else…", None)])
        self.types.choose(name)
        self.types.setToolTip(tip(name))
        if self.looking_for:
            self.looking_for.redraw()
        if not session.read_only:
            first, *others = (f"{count:,} {word}" for word, count in self._review.tally().items())
            self.headline.setText(first)
            saving = "Learning…" if session.training else "All saved"
            self.tally.setText("\n".join([*others, saving]))
        sections = SECTIONS | FOR_RECORDINGS
        shown = next(each for each, kind in sections.items() if kind is self._shown)
        reading = shown == "Review" and self._queue.kind is QueueKind.PAGES
        for own, each in self.buttons.items():
            each.setChecked(own == ("Read" if reading else shown))
        self.section(self._shown).redraw()

    def _choose_type(self) -> None:
        if self.types.value() is None:
            self.new_type_wanted.emit()
        else:
            name = self.types.value()
            judge = partial(self.session.annotations.given, name)
            self.session.start(judge, lambda _: self._turn_to(name), replaces=self.types)

    def _turn_to(self, name: str) -> None:
        self.session.choose_label(name)
        self._show(self._shown)

    def _choose_ranker(self) -> None:
        method = RANKERS[self.ranker.value()]

        def choose() -> None:
            self.session.choose_ranker(method.id)
            self._show_ranker()

        if method.needs and method.unavailable:
            self._show_ranker()
            offer_install(self, self.session.workspace.jobs, method.name, method.needs, choose)
        else:
            choose()

    def _show_ranker(self) -> None:
        self.ranker.choose(next(m.id for m in RANKERS if m.hook is self._review.method))
        self._show(self._shown)

    def _sign(self, name: str) -> None:
        if name.strip():
            self.session.workspace.project.log.who = name.strip()
            settings().setValue("reviewer", name.strip())
