"""The History section: every decision, to search, look at again and revise."""

from functools import partial

import numpy as np
from PySide6.QtCore import QDateTime, Qt
from PySide6.QtWidgets import QCheckBox, QLineEdit, QWidget

from rarefind.data.decisions import ON_FIELDS, ON_TEXT, Action, Subject
from rarefind.gui.review.session import Session
from rarefind.gui.theme import icon
from rarefind.gui.widgets.basics import STRETCH, button, card, column, label, named, row
from rarefind.gui.widgets.rows import Field, RowsView
from rarefind.review import history
from rarefind.review.history import Fate
from rarefind.review.spans.loop import SpanReview

WIDTHS = {"Label": 90, "Note": 120, "Where": 250}  # so that the quotation keeps its room


class HistorySection(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session, self._review, self._annotations = (
            session,
            session.review,
            session.annotations,
        )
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
        take_back = partial(self._revise, Action.WITHDRAW)
        self.withdraw = button("Take back", take_back, about="As if it had never been made")
        self.open = button("Show it", self._open, "primary")
        # To overrule a row's label takes a class, which is chosen at the desk.
        verdicts = (self.accept, self.reject) if isinstance(self._review, SpanReview) else ()
        actions = row(self.count, STRETCH, *verdicts, self.withdraw, self.open)
        self.setLayout(
            column(row((self.query, 1), self.only_lost), (card("", self.rows, actions), 1))
        )
        self._enable()

    def take_focus(self) -> None:
        self.query.setFocus()

    def redraw(self) -> None:
        if self._position != self._annotations.log.position:
            self._position = self._annotations.log.position
            self.only_lost.setVisible(bool(self._annotations.lost.any()))
            self.rows.show_rows((), 0)
            self._enable()
            self._look_up()

    def _look_up(self) -> None:
        work = partial(history.look_up, list(self._annotations.decisions), self.query.text())
        self._session.start(work, self._list, replaces=self)

    def _list(self, indices: np.ndarray) -> None:
        annotations, items = self._annotations, self._review.items
        if self._position != annotations.log.position:
            return
        if self.only_lost.isChecked():
            indices = indices[annotations.lost[indices]]
        decisions, firsts = list(annotations.decisions), annotations.placed["first"]
        fates = history.fates(annotations)

        def place(index: int) -> str:
            if firsts[index] >= 0:
                return items.where(int(firsts[index]))
            decision = decisions[index]
            if decision.subject is Subject.PITCH:
                return decision.quote
            return (
                decision.item
                if decision.about_text
                else f"Row {decision.start + 1:,}: {decision.quote}"
            )

        def quotation(index: int) -> str:
            decision = decisions[index]
            if decision.action in ON_FIELDS:
                return ", ".join(filter(None, decision.categories))
            if not decision.about_text:
                return decision.after or decision.quote  # a spoken word, or a row's values
            return "\u2068" + decision.quote + ("" if decision.end_known else f"{decision.after}…")

        fields = [
            Field("When", lambda index: _local(decisions[index].when), lambda rows: rows),
            Field("Reviewer", lambda index: decisions[index].who),
            Field("Decision", lambda index: decisions[index].words),
            Field("Label", lambda index: decisions[index].label),
            Field("Quotation", quotation, right=items.mostly_right_to_left, stretch=True),
            Field("Note", lambda index: decisions[index].note),
            Field("Where", place, firsts.take),
            Field("Now", lambda index: Fate(fates[index]).words, fates.take),
        ]
        self.rows.show_rows(fields, indices)
        for position, field in enumerate(fields):
            if field.name in WIDTHS:
                self.rows.setColumnWidth(position, WIDTHS[field.name])
        counted = f"{len(indices):,} of {len(decisions):,} decisions"
        self.count.setText(counted if decisions else "Each decision will be listed here.")
        self._enable()

    def _enable(self) -> None:
        index = self.rows.current_item()
        placed = index is not None and bool(self._annotations.placed["first"][index] >= 0)
        without_verdict = (*ON_TEXT, Action.CODE)
        on_item = placed and self._annotations.decisions[index or 0].action not in without_verdict
        for widget in (self.open, self.withdraw):
            widget.setEnabled(placed)
        for widget in (self.accept, self.reject):
            widget.setEnabled(on_item)

    def _revise(self, action: Action) -> None:
        if (index := self.rows.current_item()) is not None:
            self._session.do(self._review.revise, index, action)

    def _open(self) -> None:
        if (index := self.rows.current_item()) is not None and self.open.isEnabled():
            decision, placed = self._annotations.decisions[index], self._annotations.placed[index]
            self._session.do(self._review.turn_to, decision, placed)
            self._session.desk_wanted.emit()


def _local(when: str) -> str:
    moment = QDateTime.fromString(when, Qt.DateFormat.ISODate)
    return moment.toLocalTime().toString("yyyy-MM-dd HH:mm")
