"""Decisions in the order they were made. Undo and redo are entries too: nothing is ever erased."""

import getpass
from collections.abc import Iterable
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from enum import StrEnum
from threading import Lock

from rarefind.data.decisions import Decision


class Move(StrEnum):
    DECIDE = "decide"
    UNDO = "undo"
    REDO = "redo"


Step = tuple[Decision, ...]  # what one key or click decided, and one undo takes back


@dataclass(frozen=True, slots=True)
class Entry:
    move: Move
    who: str
    when: str
    decisions: Step = ()


class Log:
    """Kept in memory. A subclass stores each entry in `_keep`, before it takes effect."""

    def __init__(self, entries: Iterable[Entry] = ()) -> None:
        self._turn = Lock()  # large steps are recorded from a job's thread
        self.entries: list[Entry] = []
        self.steps: list[Step] = []  # in force, oldest first
        self._undone: list[Step] = []
        for entry in entries:
            self._follow(entry)
        self.who = self.entries[-1].who if self.entries else _account()

    @property
    def position(self) -> int:
        """Grows with every entry. A recipe names its labels by it."""
        return len(self.entries)

    @property
    def can_undo(self) -> bool:
        return bool(self.steps)

    @property
    def can_redo(self) -> bool:
        return bool(self._undone)

    def in_force(self, position: int | None = None) -> tuple[Decision, ...]:
        """Oldest first: now, or as things stood at an earlier position."""
        log = self if position in (None, self.position) else Log(self.entries[:position])
        return tuple(decision for step in log.steps for decision in step)

    def ever_made(self) -> list[Decision]:
        """Those in force, and those that were undone."""
        return [decision for entry in self.entries for decision in entry.decisions]

    def on_labels(self, position: int | None = None) -> list[Decision]:
        """Those in force, without the work on a person's own fields, which no study sees."""
        return [each for each in self.in_force(position) if not each.field]

    def record(self, decisions: Iterable[Decision]) -> Step:
        """Sign the decisions that nobody has signed, and add them all as one step."""
        when = _now()
        step = tuple(d if d.who else replace(d, who=self.who, when=when) for d in decisions)
        if step:
            self._add(Entry(Move.DECIDE, self.who, when, step))
        return step

    def undo(self) -> Step:
        """The step taken back; empty if there is none."""
        if not self.can_undo:
            return ()
        self._add(Entry(Move.UNDO, self.who, _now()))
        return self._undone[-1]

    def redo(self) -> Step:
        if not self.can_redo:
            return ()
        self._add(Entry(Move.REDO, self.who, _now()))
        return self.steps[-1]

    def _add(self, entry: Entry) -> None:
        with self._turn:
            self._keep(entry)
            self._follow(entry)

    def _keep(self, entry: Entry) -> None:
        pass

    def _follow(self, entry: Entry) -> None:
        if entry.move == Move.UNDO:
            self._undone.append(self.steps.pop())
        elif entry.move == Move.REDO:
            self.steps.append(self._undone.pop())
        else:
            self.steps.append(entry.decisions)
            self._undone.clear()
        self.entries.append(entry)


def _account() -> str:
    try:
        return getpass.getuser()
    except (KeyError, OSError, ImportError):  # an account without a name, as in some containers
        return "reviewer"


def _now() -> str:
    return datetime.now(UTC).isoformat(timespec="seconds")
