"""What rows add to the review loop."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from rarefind.core.errors import UserError
from rarefind.core.executor import Executor
from rarefind.data import verdicts
from rarefind.data.class_column import as_classes
from rarefind.data.decisions import Action, Decision
from rarefind.data.labels import Labels, corrected
from rarefind.data.proposals import Proposals
from rarefind.data.ranges import merge_ranges, runs_of
from rarefind.data.row_anchors import on_test_table, table_digest
from rarefind.data.row_verdicts import decide_row, place_rows, row_verdicts
from rarefind.data.table import Column, Table
from rarefind.experiments.views.pages import RowRequest
from rarefind.review.items import OTHER_DATA, Item, Items, around, no_labels, starts_only
from rarefind.review.loop import Review
from rarefind.review.queues import QueueKind

NOT = "not "  # begins the class of the other rows, where a table has no other


class RowItems(Items):
    """With a `target` class, a find is a row of that class, and accepting a row gives it the
    class. Without one nothing is sought, and it is the row's own label that is accepted.
    """

    near, audit_passage, cluster_reach = 0, 1, 0
    audit_unit = "row"
    retraining_share = 1 / 32  # a fit is quick, and a stale ranking costs decisions
    data: Table

    def __init__(
        self, table: Table, label: str, target: str | None = None, tested: bool = False
    ) -> None:
        """`table` is as it was read; if `tested`, it is a study's test table."""
        self.data, self.label, self.tested = table, label, tested
        self.target = target and self.spelt(target)
        # As a study sees them by default. A mark such as `n/a` is a class only if it is sought.
        self._meanings = table[label].meanings | ({self.target: self.target} if self.target else {})
        self.classes = as_classes(table[label], self._meanings)
        self.bounds = np.array([0, len(table)])
        # Words are judged under a task or tier, whatever their class column is called.
        self.name = table.speech.target if table.speech else table[label].name
        self.label_names = (self.name,)
        if not table.speech:
            table_digest(table)  # slow the first time, so better now than at the first key

    def spelt(self, name: str) -> str:
        """A class in the table's usual spelling of it."""
        return self.data[self.label].meanings.get(name) or name

    def place(
        self, decisions: Sequence[Decision], executor: Executor | None = None
    ) -> tuple[np.ndarray, list[str]]:
        rows, names = self.rows_of(decisions)
        for at in (at for at, decision in enumerate(decisions) if self._says_nothing(decision)):
            rows[at], names[at] = -1, OTHER_DATA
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
        details |= {"end_guessed": False, "sought": self.target or ""}
        return self._decide_row(action, name, first, **details)

    def _decide_row(self, action: Action, name: str, first: int, **details: Any) -> Decision:
        return decide_row(self.data, self.label, first, action, self.tested, **details)

    def given(self, name: str) -> Labels:
        if self.target is None:
            return no_labels(name)
        codes, classes = self.classes.categories()
        finds = np.flatnonzero(np.append(np.array(classes) == self.target, False)[codes])
        telling = np.array([*map(self._tells, classes), False])[codes]
        return starts_only(name, finds, runs_of(telling))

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
        return {r: self.spelt(d.value) for r, d in by_row.items() if d.action is Action.RELABEL}

    def is_two_class(self, other: str) -> bool:
        """Whether the table came with just the class that is sought and this other one."""
        given = set(self.classes.names)
        return other == f"{NOT}{self.target}" or given == {self.target, other}

    def class_as_read(self, row: int) -> str:
        column = self.data.uncorrected or self.data[self.label]
        typed = column.text(row) if row < len(column) else ""
        return self._meanings.get(typed, typed)

    def _concerns(self, decision: Decision, row: int, column: str) -> bool:
        if decision.about_text or column != self.name:
            return False
        # A study's table and its test table each lack the other's rows.
        return row >= 0 or not decision.anchor or on_test_table(decision) == self.tested

    def _says_nothing(self, decision: Decision) -> bool:
        """That a row is not of some other class says nothing of the one that is sought."""
        if decision.action is Action.REJECT:
            return self.spelt(decision.value) != self.target
        relabelled = decision.action is Action.RELABEL and self.target is not None
        return relabelled and not self._tells(decision.value)

    def _tells(self, name: str) -> bool:
        """Whether a row's having this class tells if it is a find."""
        return name in (self.target, f"{NOT}{self.target}") or not name.startswith(NOT)

    def _as_verdict(self, decision: Decision, row: int) -> Action:
        """What a decision about a row's class means to the loop."""
        if decision.action is Action.RELABEL:
            return Action.ACCEPT if self.spelt(decision.value) == self.target else Action.REJECT
        if (
            decision.action is Action.ACCEPT
            and self.target is not None
            and 0 <= row < len(self.data)
        ):
            is_target = self.classes.text(row) == self.target
            return Action.ACCEPT if is_target else Action.REJECT
        return decision.action


def reaffirmed(decisions: Iterable[Decision], rows: Iterable[int]) -> set[int]:
    """The rows last given the class that they had been given before: a confirmed correction."""
    given, again = dict[int, str](), dict[int, bool]()
    for decision, row in zip(decisions, rows, strict=True):
        if decision.action is Action.RELABEL:
            again[row], given[row] = given.get(row) == decision.value, decision.value
        elif decision.action is not Action.NOTE:
            again[row] = False
    return {row for row, repeated in again.items() if repeated and row >= 0}


class RowReview(Review):
    items: RowItems
    picked: RowRequest | None = None  # the last from the Data page
    _reaffirmed: tuple[object, set[int]] = None, set()  # with the state that they are of
    tallied = "confirmed", "corrected", "ambiguous"
    queue_kinds: tuple[QueueKind, ...] = (
        *(QueueKind.PROPOSED, QueueKind.UNLABELLED, QueueKind.ACCEPTED),
        *(QueueKind.REJECTED, QueueKind.DEFERRED, QueueKind.AUDIT),
    )

    @property
    def sought(self) -> str:
        return f"{self.name}: {self.items.target}"

    def tally(self) -> dict[str, int]:
        """Under every label: a word that is corrected in one task is corrected in all."""
        if self.items.target is not None:
            return dict(zip(Review.tallied, super().tally().values(), strict=True))
        states = [self.annotations.state(name) for name in self.annotations.names]
        again = np.array([*self.reaffirmed], int)
        found = ((np.append(s.labels.starts, again), s.rejected, s.deferred) for s in states)
        kinds = zip(*found, strict=True)
        counts = (len(np.unique(np.concatenate(rows))) for rows in kinds)
        return dict(zip(self.tallied, counts, strict=True))

    @property
    def reaffirmed(self) -> set[int]:
        """Corrected rows that were then confirmed."""
        annotations, state = self.annotations, self.annotations.state(self.name)
        if self._reaffirmed[0] is not state:
            own = annotations.about(self.name)
            made = (annotations.decisions[at] for at in own)
            self._reaffirmed = state, reaffirmed(made, annotations.placed["first"][own].tolist())
        return self._reaffirmed[1]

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

    def classes(self) -> list[str]:
        """The table's, and then those that decisions have added, so that each keeps its place."""
        made = (self.annotations.decisions[at] for at in self.annotations.about(self.name))
        given = (self.items.spelt(each.value) for each in made if each.action is Action.RELABEL)
        names = *self.items.classes.names, self.items.target, *given
        return list(dict.fromkeys(filter(None, names)))

    @property
    def other_class(self) -> str | None:
        """What a row is if it is not the class that is sought, where that is clear."""
        target, speech = self.items.target, self.items.data.speech
        others = [name for name in self.classes() if name != target]
        if not others and not (speech and speech.labels is None):  # it would be written as a tone
            return f"{NOT}{target}"
        return others[0] if len(others) == 1 and self.items.is_two_class(others[0]) else None

    def begin(self) -> None:
        """With the likeliest rows, if there is a find to learn from."""
        self.show(QueueKind.PROPOSED if self.queue.trainer().possible else QueueKind.UNLABELLED)

    def show_picked(self, request: RowRequest, rows: np.ndarray) -> None:
        self.picked = request
        self.show_list(QueueKind.PICKED, Proposals.of(rows))

    def columns(self) -> list[Column]:
        """All but the class, beginning with those by which the listed rows were picked."""
        first = self.picked.columns if self.picked and self.queue.kind is QueueKind.PICKED else ()
        others = (each for each in self.items.data.columns if each.name != self.items.label)
        return sorted(others, key=lambda each: each.name not in first)

    def take_up(self, row: int) -> None:
        """In the list, if it is there."""
        if (listed := self.queue.row_of(row)) >= 0:
            self.go_to(listed)
        else:
            self.visit(Item(row))

    def rule_out(self) -> None:
        """With its other class, if that is clear, so that a study can learn from the row too."""
        if self.other_class:
            self.relabel(self.other_class)
        else:
            self.reject()

    def correction(self, row: int) -> str | None:
        verdict = self.annotations.verdict(self.name, row)
        return (
            self.items.spelt(verdict.value)
            if verdict and verdict.action is Action.RELABEL
            else None
        )

    def _class_without_verdict(self, row: int) -> str:
        return self.items.class_as_read(row)
