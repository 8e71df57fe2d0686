"""What rows add to the review loop."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from rarefind.core.errors import UserError
from rarefind.core.executor import Executor
from rarefind.data import verdicts
from rarefind.data.decisions import Action, Decision
from rarefind.data.labels import Labels, corrected
from rarefind.data.ranges import merge_ranges, runs_of
from rarefind.data.row_anchors import on_test_table, table_digest
from rarefind.data.row_verdicts import decide_row, place_rows, row_verdicts
from rarefind.data.table import Table
from rarefind.review.items import OTHER_DATA, Items, around, no_labels
from rarefind.review.loop import Review


class RowItems(Items):
    """With a `target` class, a find is a row of that class, and accepting a row gives it the
    class. Without one nothing is sought, and it is the row's own label that is accepted.
    """

    near, audit_passage, cluster_reach = 0, 1, 0
    data: Table

    def __init__(
        self, table: Table, label: str, target: str | None = None, tested: bool = False
    ) -> None:
        """`table` is as it was read; if `tested`, it is a study's test table."""
        self.data, self.label, self.target, self.tested = table, label, target, tested
        self.bounds = np.array([0, len(table)])
        # Words are judged under a task or tier, whatever their class column is called.
        self.name = table.speech.target if table.speech else table[label].name
        self.label_names = (self.name,)
        if not table.speech:
            table_digest(table)  # slow the first time, so better now than at the first key

    def place(
        self, decisions: Sequence[Decision], executor: Executor | None = None
    ) -> tuple[np.ndarray, list[str]]:
        rows, names = self.rows_of(decisions)
        placed = verdicts.placed_at(decisions, np.array(rows, np.int64))
        placed["action"] = [verdicts.CODES[each] for each in map(self._as_verdict, decisions, rows)]
        return placed, names

    def rows_of(self, decisions: Sequence[Decision]) -> tuple[list[int], list[str]]:
        """Each one's row or -1, and the label that it is about now."""
        places = zip(decisions, place_rows(self.data, decisions), strict=True)
        ours = [(self._concerns(each, *place), place[0]) for each, place in places]
        rows = [row if concerned else -1 for concerned, row in ours]
        return rows, [self.name if concerned else OTHER_DATA for concerned, _ in ours]

    def decide(self, action: Action, name: str, first: int, stop: int, **details: Any) -> Decision:
        if self.target is not None and action in (Action.ACCEPT, Action.REJECT):
            action = Action.RELABEL if action is Action.ACCEPT else action
            details["value"] = self.target
        details["end_guessed"] = False
        return decide_row(self.data, self.label, first, action, self.tested, **details)

    def given(self, name: str) -> Labels:
        if self.target is None:
            return no_labels(name)
        codes, classes = self.data[self.label].categories()
        finds = np.flatnonzero(np.append(np.array(classes) == self.target, False)[codes])
        return Labels(name, finds, np.full_like(finds, -1), finds * 0, runs_of(codes >= 0))

    def corrected(self, given: Labels, placed: np.ndarray) -> Labels:
        """Unlike a stretch of text, a row is checked by the verdict on it."""
        labels, latest = corrected(given, placed), placed[verdicts.in_force(placed)]
        judged = latest["first"][verdicts.having(latest, Action.ACCEPT, Action.REJECT)]
        return replace(labels, checked=merge_ranges(np.vstack([labels.checked, around(judged)])))

    def where(self, position: int) -> str:
        return f"Row {position + 1:,}"

    def corrections(self, decisions: Sequence[Decision]) -> dict[int, str]:
        """The class that the decisions give each row that they correct."""
        by_row = row_verdicts(self.data, self.label, decisions).by_row
        return {row: d.value for row, d in by_row.items() if d.action is Action.RELABEL}

    def class_as_read(self, row: int) -> str:
        column = self.data.uncorrected or self.data[self.label]
        return column.text(row) if row < len(column) else ""

    def _concerns(self, decision: Decision, row: int, column: str) -> bool:
        if decision.about_text or column != self.name:
            return False
        if decision.action is Action.REJECT and decision.value != self.target:
            return False  # that a row is not of some other class says nothing here
        # A study's table and its test table each lack the other's rows.
        return row >= 0 or not decision.anchor or on_test_table(decision) == self.tested

    def _as_verdict(self, decision: Decision, row: int) -> Action:
        """What a decision about a row's class means to the loop."""
        if decision.action is Action.RELABEL:
            return Action.ACCEPT if decision.value == self.target else Action.REJECT
        if decision.action is Action.ACCEPT and self.target is not None and row >= 0:
            is_target = self.data[self.label].text(row) == self.target
            return Action.ACCEPT if is_target else Action.REJECT
        return decision.action


class RowReview(Review):
    items: RowItems
    tallied = "confirmed", "corrected", "ambiguous"

    def tally(self) -> dict[str, int]:
        """Under every label: a word that is corrected in one task is corrected in all."""
        states = [self.annotations.state(name) for name in self.annotations.names]
        kinds = zip(*((s.labels.starts, s.rejected, s.deferred) for s in states), strict=True)
        counts = (len(np.unique(np.concatenate(rows))) for rows in kinds)
        return dict(zip(self.tallied, counts, strict=True))

    def confirm(self, shown: str) -> None:
        """The class on show is a study's, which corrections before or since may differ from."""
        if self.current and shown not in ("", self._class_without_verdict(self.current.start)):
            self.relabel(shown)
        else:
            self.accept()

    def relabel(self, new_class: str) -> None:
        if not new_class.strip():
            raise UserError("Choose or type the class to give this row.")
        self._decide(Action.RELABEL, value=new_class.strip())

    def correction(self, row: int) -> str | None:
        verdict = self.annotations.verdict(self.name, row)
        return verdict.value if verdict and verdict.action is Action.RELABEL else None

    def _class_without_verdict(self, row: int) -> str:
        return self.items.class_as_read(row)
