"""A decision log laid on some items, and kept in step with it."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import IntEnum
from secrets import token_hex
from typing import Any

import numpy as np

from rarefind.core.executor import Executor
from rarefind.data import verdicts
from rarefind.data.decisions import ON_FIELDS, Action, Decision
from rarefind.data.document import Origin
from rarefind.data.fields import FindField, fields_of
from rarefind.data.labels import Labels
from rarefind.data.log import Log, Step
from rarefind.data.verdicts import doing, having, positions
from rarefind.review.items import OTHER_DATA, Item, Items


class Status(IntEnum):
    OPEN = 0
    ACCEPTED = 1
    REJECTED = 2
    DEFERRED = 3
    CHECKED = 4  # not a find, in a stretch that was read in full
    MOVED = 5  # accepted, with another start


@dataclass(frozen=True, eq=False)
class LabelState:
    """What the decisions on one label come to."""

    labels: Labels
    deferred: np.ndarray
    rejected: np.ndarray  # unlike the labels' own, without the words that a start was moved from
    decided: np.ndarray  # every position with a verdict, ascending
    # Indices of the decisions:
    verdicts: np.ndarray  # the latest on each of `decided`
    notes: np.ndarray
    absorbed: np.ndarray  # that accept the words of another find, and so add none

    def status(self, starts: np.ndarray) -> np.ndarray:
        status = np.where(self.labels.is_checked(starts), Status.CHECKED, Status.OPEN)
        status[positions(self.labels.rejected, starts) >= 0] = Status.MOVED
        status[positions(self.rejected, starts) >= 0] = Status.REJECTED
        status[positions(self.deferred, starts) >= 0] = Status.DEFERRED
        status[positions(self.labels.starts, starts) >= 0] = Status.ACCEPTED
        return status

    def status_of(self, start: int) -> Status:
        return Status(self.status(np.array([start]))[0])


class Annotations:
    """`decisions` are those in force, oldest first, and `placed` says where each lies now."""

    def __init__(self, items: Items, log: Log, executor: Executor | None = None) -> None:
        """Placing decisions in edited data is slow, and may go to the executor if there is one."""
        self.items, self.log = items, log
        self._steps = list(log.steps)
        self.decisions = [decision for step in self._steps for decision in step]
        self.placed, names = items.place(self.decisions, executor if self.decisions else None)
        self._labels = np.array(names, object)  # that each is about now
        self._seen = dict.fromkeys(names)
        self._undone: dict[int, tuple[np.ndarray, list[str]]] = {}  # so that redoing is quick
        self._given: dict[str, Labels] = {}
        self._states: dict[str, LabelState] = {}
        self._fields: dict[str, dict[str, FindField]] = {}

    @property
    def reviewed_names(self) -> tuple[str, ...]:
        return tuple(name for name in self._seen if name != OTHER_DATA)

    @property
    def names(self) -> tuple[str, ...]:
        """The reviewer's labels, then the source's."""
        return tuple(dict.fromkeys((*self.reviewed_names, *self.items.label_names)))

    @property
    def lost(self) -> np.ndarray:
        """Which decisions are about these items, and have no place among them any more."""
        placeless = (self.placed["first"] < 0) & ~doing(self.placed, *ON_FIELDS)
        return placeless & (self._labels != OTHER_DATA)

    def decide(self, action: Action, name: str, item: Item, **details: Any) -> Decision:
        """A decision that is yet to be recorded."""
        origin = Origin.PROPOSED if item.origin is Origin.BULK else item.origin
        details |= {"origin": origin, "model": item.model, "from_colleague": item.from_colleague}
        details |= {"end_guessed": item.guessed, "serial": token_hex(6)}
        return self.items.decide(action, name, item.start, item.stop, **details)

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
            self._drop_last_step()
        for step in steps[common:]:
            self._add(step)
        return True

    def placing_of(self, step: Step) -> np.ndarray:
        """Of the step just made or just undone."""
        undone = self._undone.get(id(step))
        return undone[0] if undone else self.placed[-len(step) :]

    def about(self, name: str) -> np.ndarray:
        """The indices of one label's decisions."""
        return np.flatnonzero(self._labels == name)

    def given(self, name: str) -> Labels:
        if name not in self._given:
            self._given[name] = self.items.given(name)
        return self._given[name]

    def state(self, name: str) -> LabelState:
        if name not in self._states:
            self._states[name] = self._work_out(name)
        return self._states[name]

    def fields(self, name: str) -> dict[str, FindField]:
        if name not in self._fields:
            self._fields[name] = fields_of(self.decisions, self.placed, self.about(name))
        return self._fields[name]

    def verdict(self, name: str, start: int) -> Decision | None:
        state = self.state(name)
        found = state.verdicts[state.decided == start]
        return self.decisions[found[0]] if len(found) else None

    def note(self, name: str, start: int) -> str:
        notes = self.state(name).notes
        found = notes[self.placed["first"][notes] == start]
        return self.decisions[found[0]].note if len(found) else ""

    def _work_out(self, name: str) -> LabelState:
        own = self.about(name)
        placed = self.placed.take(own)
        latest = verdicts.in_force(placed)
        decided = placed["first"][latest]
        labels = self.items.corrected(self.given(name), placed)
        absorbed = having(placed, Action.ACCEPT)[latest] & (positions(labels.starts, decided) < 0)
        return LabelState(
            labels,
            deferred=decided[having(placed, Action.DEFER)[latest]],
            rejected=decided[having(placed, Action.REJECT)[latest]],
            decided=decided,
            verdicts=own[latest],
            notes=own[verdicts.latest(placed, having(placed, Action.NOTE))],
            absorbed=own[latest[absorbed]],
        )

    def _drop_last_step(self) -> None:
        step = self._steps.pop()
        kept = len(self.decisions) - len(step)
        names = self._labels[kept:].tolist()
        self._undone[id(step)] = self.placed[kept:].copy(), names
        self._forget(names, self.placed[kept:])
        del self.decisions[kept:]
        self.placed, self._labels = self.placed[:kept], self._labels[:kept]

    def _add(self, step: Step) -> None:
        undone = self._undone.pop(id(step), None)
        placed, names = undone or self.items.place(step)
        self.placed = verdicts.joined(self.placed, placed)
        self._labels = np.concatenate([self._labels, np.array(names, object)])
        self._seen |= dict.fromkeys(names)
        self.decisions.extend(step)
        self._steps.append(step)
        self._forget(names, placed)

    def _forget(self, names: list[str], placed: np.ndarray) -> None:
        """Work on fields leaves a label's very state, so that nothing is learned or listed anew."""
        only_fields = doing(placed, Action.CODE, *ON_FIELDS).all()
        for name in set(names):
            self._fields.pop(name, None)
            if not only_fields:
                self._states.pop(name, None)
