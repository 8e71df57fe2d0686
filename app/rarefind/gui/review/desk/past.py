"""The History section: every decision, to be searched and revised."""

from functools import partial

import numpy as np
from PySide6.QtCore import QDateTime, Qt
from PySide6.QtWidgets import QCheckBox, QLineEdit, QWidget

from rarefind.data.decisions import ON_TEXT, Action
from rarefind.gui.review.desk.overlaps import accept_or_ask
from rarefind.gui.review.desk.session import Session
from rarefind.gui.theme import icon
from rarefind.gui.widgets.basics import STRETCH, button, card, column, label, named, row
from rarefind.gui.widgets.rows import Field, RowsView
from rarefind.review import history

WIDTHS = {"Type": 90, "Note": 120, "Where": 290}  # so that the quotation keeps its room


class History(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session, self._notebook = session, session.notebook
        self._position = -1
        self.query = named("Search the history", QLineEdit(clearButtonEnabled=True))
        self.query.setPlaceholderText("Search quotations, notes, reviewers and dates")
        self.query.addAction(icon("search"), QLineEdit.ActionPosition.LeadingPosition)
        self.query.textChanged.connect(self._look_up)
        self.only_lost = QCheckBox("Only those that lost their place")
        self.only_lost.toggled.connect(self._look_up)
        self.rows = RowsView("Decisions", session.workspace.jobs)
        self.rows.item_activated.connect(self._open)
        self.rows.current_changed.connect(self._enable)
        self.count = label(role="muted")
        self.accept = button("Accept", partial(self._revise, Action.ACCEPT))
        self.reject = button("Reject", partial(self._revise, Action.REJECT))
        self.withdraw = button(
            "Take back",
            partial(self._revise, Action.WITHDRAW),
            about="As if it had never been made",
        )
        self.open = button("Show in the text", self._open, "primary")
        actions = row(self.count, STRETCH, self.accept, self.reject, self.withdraw, self.open)
        self.setLayout(
            column(row((self.query, 1), self.only_lost), (card("", self.rows, actions), 1))
        )
        self._enable()

    def take_focus(self) -> None:
        self.query.setFocus()

    def redraw(self) -> None:
        if self._position != self._notebook.log.position:
            self._position = self._notebook.log.position
            self.only_lost.setVisible(bool((self._notebook.placed["first"] < 0).any()))
            self.rows.show_rows((), 0)
            self._enable()
            self._look_up()

    def _look_up(self) -> None:
        decisions = list(self._notebook.decisions)
        work = partial(history.look_up, decisions, self.query.text())
        self._session.start(work, self._list, replaces=self)

    def _list(self, indices: np.ndarray) -> None:
        if self._position != self._notebook.log.position:
            return
        notebook, corpus = self._notebook, self._session.corpus
        if self.only_lost.isChecked():
            indices = indices[notebook.placed["first"][indices] < 0]
        decisions, firsts = list(notebook.decisions), notebook.placed["first"]
        fates, shelf = history.fates(notebook), self._session.desk.listing.shelf

        def place(index: int) -> str:
            if firsts[index] < 0:
                return decisions[index].item
            return corpus.citation(int(corpus.tokens.starts[firsts[index]]))

        def quotation(index: int) -> str:
            decision = decisions[index]
            return "\u2068" + decision.quote + ("" if decision.end_known else f"{decision.after}…")

        fields = [
            Field("When", lambda index: _local(decisions[index].when), lambda rows: rows),
            Field("Reviewer", lambda index: decisions[index].who),
            Field("Decision", lambda index: history.done(decisions[index])),
            Field("Type", lambda index: decisions[index].label),
            Field("Quotation", quotation, right=shelf.right_to_left, stretch=True),
            Field("Note", lambda index: decisions[index].note),
            Field("Where", place, lambda rows: firsts[rows]),
            Field("Now", lambda index: history.FATES[fates[index]], lambda rows: fates[rows]),
        ]
        self.rows.show_rows(fields, indices)
        for position, field in enumerate(fields):
            if field.name in WIDTHS:
                self.rows.setColumnWidth(position, WIDTHS[field.name])
        self.count.setText(f"{len(indices):,} of {len(decisions):,} decisions")
        self._enable()

    def _enable(self) -> None:
        index = self.rows.current_item()
        placed = index is not None and bool(self._notebook.placed["first"][index] >= 0)
        on_start = placed and self._notebook.decisions[index or 0].action not in ON_TEXT
        for widget, enabled in (
            (self.open, placed),
            (self.withdraw, placed),
            (self.accept, on_start),
            (self.reject, on_start),
        ):
            widget.setEnabled(enabled)

    def _revise(self, action: Action) -> None:
        if (index := self.rows.current_item()) is not None:
            accept_or_ask(self, partial(self._session.revise, index, action))

    def _open(self) -> None:
        if (index := self.rows.current_item()) is not None and self.open.isEnabled():
            decision, placed = self._notebook.decisions[index], self._notebook.placed[index]
            self._session.do(self._session.desk.turn_to, decision, placed)
            self._session.bench_wanted.emit()


def _local(when: str) -> str:
    return (
        QDateTime.fromString(when, Qt.DateFormat.ISODate).toLocalTime().toString("yyyy-MM-dd HH:mm")
    )
