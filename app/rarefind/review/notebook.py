"""A decision log laid on a corpus, and kept in step with it."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import IntEnum
from secrets import token_hex
from typing import Any

import numpy as np

from rarefind.core.executor import Executor, InlineExecutor
from rarefind.data import verdicts
from rarefind.data.anchors import decide
from rarefind.data.corpus import Corpus
from rarefind.data.decisions import Action, Decision
from rarefind.data.labels import Labels, corrected, source_labels
from rarefind.data.log import Log, Step
from rarefind.data.verdicts import positions


class Status(IntEnum):
    OPEN = 0
    ACCEPTED = 1
    REJECTED = 2
    DEFERRED = 3
    CHECKED = 4  # not a start, in text that was read in full


@dataclass(frozen=True, eq=False)
class Standing:
    """Where one span type stands. `rows` and `notes` index the notebook's decisions."""

    labels: Labels
    deferred: np.ndarray
    rejected: np.ndarray  # unlike the labels' own, without the words that a start was moved from
    rows: np.ndarray  # the last word on each start, in reading order
    firsts: np.ndarray  # their tokens
    notes: np.ndarray
    absorbed: np.ndarray  # rows that accept the words of another find, and so add none

    def status(self, tokens: np.ndarray) -> np.ndarray:
        status = np.where(self.labels.is_checked(tokens), Status.CHECKED, Status.OPEN)
        status[positions(self.labels.rejected, tokens) >= 0] = Status.REJECTED
        status[positions(self.deferred, tokens) >= 0] = Status.DEFERRED
        status[positions(self.labels.starts, tokens) >= 0] = Status.ACCEPTED
        return status


class Notebook:
    def __init__(self, corpus: Corpus, log: Log, executor: Executor | None = None) -> None:
        """Placing decisions in an edited text is slow, and goes to the executor if there is one."""
        self.corpus, self.log = corpus, log
        self._steps = list(log.steps)
        self.decisions = [decision for step in self._steps for decision in step]
        executor = executor if executor and self.decisions else InlineExecutor()
        self.placed = executor.call(verdicts.place, corpus, self.decisions)
        self._numbers: dict[str, int] = {}
        self._types = self._numbered(self.decisions)
        self._undone: dict[int, np.ndarray] = {}  # so that redoing a large step is quick
        self._given: dict[str, Labels] = {}
        self._standing: dict[str, Standing] = {}

    @property
    def reviewed_names(self) -> tuple[str, ...]:
        return tuple(self._numbers)

    @property
    def names(self) -> tuple[str, ...]:
        """The span types: the reviewer's, then the source's."""
        return tuple(dict.fromkeys((*self._numbers, *self.corpus.label_names)))

    def decide(self, action: Action, name: str, first: int, stop: int, **details: Any) -> Decision:
        return decide(self.corpus, action, name, first, stop, serial=token_hex(6), **details)

    def record(self, decisions: Iterable[Decision]) -> Step:
        step = self.log.record(decisions)
        self.catch_up()
        return step

    def catch_up(self) -> bool:
        """Follow the log, whoever wrote to it. True if anything changed."""
        steps, common = self.log.steps, min(len(self._steps), len(self.log.steps))
        while common and self._steps[common - 1] is not steps[common - 1]:
            common -= 1
        if common == len(steps) == len(self._steps):
            return False
        while len(self._steps) > common:
            step = self._steps.pop()
            kept = len(self.decisions) - len(step)
            self._undone[id(step)] = self.placed[kept:].copy()
            del self.decisions[kept:]
            self._forget_standing(step)
            self.placed, self._types = self.placed[:kept], self._types[:kept]
        for step in steps[common:]:
            placed = self._undone.pop(id(step), None)
            placed = verdicts.place(self.corpus, step) if placed is None else placed
            self.placed = verdicts.joined(self.placed, placed)
            self._types = np.concatenate([self._types, self._numbered(step)])
            self.decisions.extend(step)
            self._steps.append(step)
            self._forget_standing(step)
        return True

    def placing_of(self, step: Step) -> np.ndarray:
        """Of the step just made or just undone."""
        return self._undone.get(id(step), self.placed[-len(step) :])

    def about(self, name: str) -> np.ndarray:
        """The indices of one span type's decisions."""
        return np.flatnonzero(self._types == self._numbers.get(name, -1))

    def given(self, name: str) -> Labels:
        if name not in self._given:
            self._given[name] = source_labels(self.corpus, name)
        return self._given[name]

    def standing(self, name: str) -> Standing:
        if name not in self._standing:
            own = self.about(name)
            placed = self.placed.take(own)
            rows = verdicts.standing(placed)
            firsts = placed["first"][rows]
            labels = corrected(self.given(name), placed)
            accepts = verdicts.having(placed, Action.ACCEPT)[rows]
            self._standing[name] = Standing(
                labels,
                firsts[verdicts.having(placed, Action.DEFER)[rows]],
                firsts[verdicts.having(placed, Action.REJECT)[rows]],
                own[rows],
                firsts,
                own[verdicts.latest(placed, verdicts.having(placed, Action.NOTE))],
                own[rows[accepts & (positions(labels.starts, firsts) < 0)]],
            )
        return self._standing[name]

    def verdict(self, name: str, token: int) -> Decision | None:
        standing = self.standing(name)
        found = standing.rows[standing.firsts == token]
        return self.decisions[found[0]] if len(found) else None

    def note(self, name: str, token: int) -> str:
        notes = self.standing(name).notes
        found = notes[self.placed["first"][notes] == token]
        return self.decisions[found[0]].note if len(found) else ""

    def changes(self) -> str:
        """What became of the decisions, if the source has changed under them."""
        lost, moved = int((self.placed["first"] < 0).sum()), int(self.placed["moved"].sum())
        told = [f"{moved:,} found their quotations in a new place."] * bool(moved) + [
            f"{lost:,} cannot be placed; they count for nothing, and History lists them."
        ] * bool(lost)
        return " ".join(["The texts have changed under your decisions.", *told]) if told else ""

    def overlaps(self) -> str:
        count = sum(len(self.standing(name).absorbed) for name in self.reviewed_names)
        told = "of the accepted spans lie on the words of another find, and count as one with it."
        return f"{count:,} {told} History lists them." if count else ""

    def _forget_standing(self, step: Step) -> None:
        for name in {decision.label for decision in step}:
            self._standing.pop(name, None)

    def _numbered(self, decisions: Iterable[Decision]) -> np.ndarray:
        numbers = self._numbers
        return np.array([numbers.setdefault(d.label, len(numbers)) for d in decisions], np.int32)
