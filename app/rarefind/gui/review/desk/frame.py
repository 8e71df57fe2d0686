"""The desk's frame: what is being looked for, by whom, and the sections of the work."""

from functools import partial
from typing import Any

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QKeySequence, QShortcut, QShowEvent
from PySide6.QtWidgets import QLineEdit, QStackedWidget, QWidget

from rarefind.gui.review.desk.agreeing import Colleagues
from rarefind.gui.review.desk.bench import Bench
from rarefind.gui.review.desk.outcome import Results
from rarefind.gui.review.desk.past import History
from rarefind.gui.review.desk.session import Session
from rarefind.gui.review.desk.stopping import Stopping
from rarefind.gui.settings import setting, settings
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
from rarefind.review.queue import Pile

RAIL_WIDTH = 140
SECTIONS = {
    "Review": Bench,
    "Read": Bench,
    "History": History,
    "When to stop": Stopping,
    "Colleagues": Colleagues,
    "Results": Results,
}


class Frame(QWidget):
    new_type_wanted = Signal()

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session, self._desk = session, session.desk
        self._made: dict[type, Any] = {}
        self._names: list[str] = []
        self._last_pile = Pile.PROPOSED
        self._sections = QStackedWidget()
        self._kind: type = Bench  # of the section on show
        self.types = Choice("What you are looking for", width=6)
        self.types.activated.connect(self._choose_type)
        self.buttons = {name: button(name, partial(self.go, name), "section") for name in SECTIONS}
        for each in self.buttons.values():
            each.setCheckable(True)
        self.finds, self.tally = label(role="figure"), label(role="muted", wrap=True)
        log = session.notebook.log
        log.who = setting("reviewer", log.who)
        self.reviewer = named("Your name", QLineEdit(log.who, maxLength=80))
        self.reviewer.textEdited.connect(self._sign)
        rail = panel(
            column(
                label("Looking for", "muted"),
                self.types,
                column(*self.buttons.values(), gap=2),
                STRETCH,
                column(self.finds, self.tally, gap=0),
                label("Reviewer", "muted"),
                self.reviewer,
            )
        )
        rail.setFixedWidth(RAIL_WIDTH)
        self.setLayout(row(rail, (self._sections, 1), gap=12))
        session.changed.connect(self._redraw)
        session.bench_wanted.connect(self._show_bench)
        session.audited.connect(self._show_estimate)
        standard = QKeySequence.StandardKey
        for keys, action in ((standard.Undo, session.undo), (standard.Redo, session.redo)):
            QShortcut(keys, self, action, context=Qt.ShortcutContext.WindowShortcut)

    def section(self, kind: type) -> Any:
        """Each is built when it is first wanted."""
        if kind not in self._made:
            self._made[kind] = kind(self._session)
            self._sections.addWidget(self._made[kind])
        return self._made[kind]

    def go(self, name: str) -> Any:
        self._session.acting.emit()
        reading = self._desk.pile is Pile.PAGES
        if name == "Read" and not reading:
            self._last_pile = self._desk.pile
            self._desk.show(Pile.PAGES)
        elif name == "Review" and reading:
            kept = self._desk.listing.has(self._last_pile)
            self._desk.show(self._last_pile if kept else Pile.PROPOSED)
        return self._show(SECTIONS[name])

    def showEvent(self, _: QShowEvent) -> None:
        # In a turn of its own, since building the frame and the bench together would stall.
        QTimer.singleShot(0, self, lambda: self._show(self._kind))

    def _show(self, kind: type) -> Any:
        self._kind = kind
        section = self.section(kind)
        self._sections.setCurrentWidget(section)
        self._redraw()
        section.take_focus()
        return section

    def _show_bench(self) -> None:
        self._show(Bench)

    def _show_estimate(self) -> None:
        self._show(Stopping)

    def _redraw(self) -> None:
        if not (self.isVisible() and self._made):
            return
        session, standing = self._session, self._desk.listing.standing
        names = sorted({self._desk.name, *session.notebook.names})
        if names != self._names:
            self._names = names
            self.types.offer([*((name, name) for name in names), ("Something else…", None)])
        self.types.choose(self._desk.name)
        self.types.setToolTip(tip(self._desk.name))
        self.finds.setText(f"{len(standing.labels.starts):,} found")
        state = "Learning…" if session.learning else "All saved"
        rejected, deferred = len(standing.rejected), len(standing.deferred)
        self.tally.setText(f"{rejected:,} rejected\n{deferred:,} deferred\n{state}")
        name = next(name for name, kind in SECTIONS.items() if kind is self._kind)
        reading = name == "Review" and self._desk.pile is Pile.PAGES
        for own, each in self.buttons.items():
            each.setChecked(own == ("Read" if reading else name))
        self.section(self._kind).redraw()

    def _choose_type(self) -> None:
        if self.types.value() is None:
            self.new_type_wanted.emit()
        else:
            self._session.workspace.choose(self.types.value())
            self._show(self._kind)

    def _sign(self, name: str) -> None:
        if name.strip():
            self._session.notebook.log.who = name.strip()
            settings().setValue("reviewer", name.strip())
