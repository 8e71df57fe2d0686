"""Spoken words as items. Decisions made under any task or tier meet in the corrected tiers."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import lru_cache
from typing import Any, NamedTuple

import numpy as np

from rarefind.core.errors import UserError
from rarefind.core.executor import Executor
from rarefind.data.decisions import TRANSCRIPTION, WORD_TIMES, Action, Decision, Subject
from rarefind.data.labels import Labels
from rarefind.data.ranges import merge_ranges
from rarefind.data.recordings import Annotation
from rarefind.data.repairs import PITCH, Repair, find_recordings, withdrawal
from rarefind.data.row_verdicts import decide_row, place_rows
from rarefind.data.source import Source
from rarefind.data.spoken_rows import on_test_recordings
from rarefind.data.table import Table
from rarefind.experiments.speech.dataset import open_dataset
from rarefind.experiments.speech.verdicts import (
    interval_at,
    place_verdicts,
    target_items,
    tier_corrections,
)
from rarefind.review.items import OTHER_DATA, around, starts_only
from rarefind.review.rows.loop import RowItems, RowReview
from rarefind.speech.alignment import Word
from rarefind.speech.correcting import Correction, changed_classes, done_tier, overruled
from rarefind.speech.intervals import Interval, within
from rarefind.speech.retiming import Moves, parse_moves
from rarefind.speech.tasks import TASKS
from rarefind.speech.tiers import TierRoles

Place = tuple[str, Interval]  # a recording's name, and a word with its times
_STRETCH_SECONDS = 30
_REACH = 2.0  # seconds: a correction changes nothing further off
_STRETCHES_KEPT = 1000


class Stretch(NamedTuple):
    """Labels are derived a stretch at a time, so that a key costs no more in a long recording."""

    file: str
    number: int

    @classmethod
    def holding(cls, file: str, start: float, end: float) -> "Stretch":
        return cls(file, int((start + end) / 2 // _STRETCH_SECONDS))

    @property
    def reach(self) -> tuple[float, float]:
        start = self.number * _STRETCH_SECONDS
        return start - _REACH, start + _STRETCH_SECONDS + _REACH


class WordItems(RowItems):
    """Positions beyond the table's rows are items that only other tasks have, and repairs."""

    def __init__(
        self,
        table: Table,
        source: Source,
        decisions: Sequence[Decision],
        executor: Executor,
        target: str | None = None,
    ) -> None:
        """`decisions` are all that are in force or could be redone."""
        assert table.speech
        super().__init__(table, "label", target, tested=table.speech.applying)
        self._options, self.dataset = table.speech, open_dataset(source, executor)
        recordings = self.dataset.recordings
        targets = {self.name, *(decision.label for decision in decisions)}
        targets |= {*TASKS.ids, TRANSCRIPTION, WORD_TIMES} if table.speech.labels is None else set()
        self._items = executor.call(target_items, recordings, self.dataset.manifest, targets)
        self.recording_of = {each.name: at for at, each in enumerate(recordings.recordings)}
        self.places = self._as_in_the_files(table, decisions)
        self._positions = {(f, i.start, i.end): at for at, (f, i) in enumerate(self.places)}
        self.located = self._locate(self.places)  # each one's recording, start and end
        self._repairs: dict[int, Decision] = {}  # by position
        self._repair_positions: dict[int, int] = {}  # by digest
        self._elsewhere: dict[int, str] = {}  # each row's class by other tasks' decisions
        self._annotation = lru_cache(8)(recordings.annotation)
        self._changed = lru_cache(_STRETCHES_KEPT)(self._changed_in)

    def __getstate__(self) -> dict[str, Any]:
        """A worker only ranks the rows."""
        return {name: vars(self)[name] for name in ("data", "label", "target", "bounds", "name")}

    def rows_of(self, decisions: Sequence[Decision]) -> tuple[list[int], list[str]]:
        positions = [-1] * len(decisions)
        for items in self._items_under(decisions).values():
            for at, (row, _) in enumerate(place_rows(items, decisions)):
                if row >= 0:
                    positions[at] = self.position(_place(items, row))
        for at, decision in enumerate(decisions):
            if decision.subject is Subject.PITCH:
                positions[at] = self._position_of_repair(decision)
        # A study's recordings and its test recordings each lack the other's words.
        ours = (not d.about_text and on_test_recordings(d) == self.tested for d in decisions)
        names = zip(decisions, positions, ours, strict=True)
        return positions, [d.label if own or at >= 0 else OTHER_DATA for d, at, own in names]

    def _decide_row(self, action: Action, name: str, first: int, **details: Any) -> Decision:
        if name == PITCH:
            if action is not Action.WITHDRAW:
                raise UserError("This is a repair to the pitch. History can take it back.")
            return withdrawal(self._repairs[first])
        items, place = self._items[name], self.places[first]
        for row in np.flatnonzero(items["start"].values == place[1].start).tolist():
            if _place(items, row) == place:
                return decide_row(items, self.label, row, action, self.tested, **details)
        raise UserError(f"This is not an item of “{name}”. History can take its decision back.")

    def given(self, name: str) -> Labels:
        given = super().given(name)
        if not self._elsewhere:
            return given
        rows = np.array(list(self._elsewhere))
        finds = rows[[each == self.target for each in self._elsewhere.values()]]
        finds = np.union1d(np.setdiff1d(given.starts, rows), finds)
        checked = merge_ranges(np.vstack([given.checked, around(rows)]))
        return starts_only(name, finds, checked)

    def take_as_given(self, decisions: Sequence[Decision]) -> None:
        """Before a class is sought: the classes that come of decisions under other tasks."""
        others = [each for each in decisions if each.label != self.name]
        if self._options.labels is not None:
            return
        classes = self.corrections(others)
        task = TASKS[self._options.task].hook if self._options.task else None
        for file, made in self._made(others).items():
            # Having no tone changes nothing in a tier, and is news only to an unlabelled word.
            annotation, roles = self._recording(file)
            unmoved = [change for change in made if change[0].task != WORD_TIMES]
            for start, end, part in done_tier(annotation, roles, unmoved).members:
                row = self._positions.get((file, start, end))
                if (
                    task
                    and row is not None
                    and part in ("all", "edge" if task.at_the_end else "accent")
                ):
                    classes.setdefault(
                        row, self.class_as_read(row) or task.classify(Word(0, 0, ""))
                    )
        self._elsewhere = {row: text for row, text in classes.items() if row < len(self.data)}

    def where(self, position: int) -> str:
        file, word = self.places[position]
        return f"{file}, {word.start:.2f} s"

    def corrections(self, decisions: Sequence[Decision]) -> dict[int, str]:
        if self._options.labels is not None:  # whole recordings have no tier
            return super().corrections(decisions)
        classes: dict[int, str] = {}
        for file, made in self._made(decisions).items():
            near: dict[Stretch, list[Correction]] = {}
            for change in made:
                ends = change[1].start - _REACH, change[1].end + _REACH
                first, last = (Stretch.holding(file, time, time).number for time in ends)
                for number in range(first, last + 1):
                    near.setdefault(Stretch(file, number), []).append(change)
            for stretch, changes in near.items():
                classes |= self._changed(stretch, tuple(changes))
        return classes

    def corrections_in(self, stretch: Stretch, decisions: Sequence[Decision]) -> dict[int, str]:
        """`decisions` are those that `reach` it."""
        if self._options.labels is not None:
            return super().corrections(decisions)
        made = self.made_in(stretch, decisions)
        return self._changed(stretch, made) if made else {}

    def overruled(self, decisions: Sequence[Decision]) -> set[Decision]:
        if not {d.label for d in decisions} - {TRANSCRIPTION, WORD_TIMES, PITCH}:
            return set()
        void = set()
        for file, made in self._made(decisions).items():
            void |= {made[each] for each in overruled(*self._recording(file), tuple(made))}
        return void

    def stretch_of(self, position: int) -> Stretch:
        file, word = self.places[position]
        return Stretch.holding(file, word.start, word.end)

    def reach(self, stretch: Stretch, positions: np.ndarray) -> np.ndarray:
        """Whether a decision at each position may change something in the stretch."""
        if len(new := self.places[len(self.located) :]):
            self.located = np.vstack([self.located, self._locate(new)])
        (index, start, end), (low, high) = self.located[positions].T, stretch.reach
        here = (positions >= 0) & (index == self.recording_of[stretch.file])
        return here & (end >= low) & (start < high)

    def made_in(self, stretch: Stretch, decisions: Sequence[Decision]) -> tuple[Correction, ...]:
        return tuple(self._made(decisions).get(stretch.file, ()))

    def excerpt(self, stretch: Stretch, made: Iterable[Correction]) -> tuple[Annotation, TierRoles]:
        """The recording's tiers around a stretch, and around all that is corrected near it."""
        whole, roles = self._recording(stretch.file)
        times = [*stretch.reach, *(time for _, label in made for time in label[:2])]
        ends = min(times) - _REACH, max(times) + _REACH
        tiers = tuple(within(tier, *ends) for tier in whole.tiers)
        return replace(whole, tiers=tiers), roles

    def position(self, place: Place) -> int:
        file, word = place
        position = self._positions.setdefault((file, word.start, word.end), len(self.places))
        if position == len(self.places):
            self.places.append(place)
        return position

    def rows_in(self, stretch: Stretch, found: dict[tuple[float, float], Any]) -> dict[int, Any]:
        """By row, and not by times, without what belongs to other stretches."""
        own = (times for times in found if Stretch.holding(stretch.file, *times) == stretch)
        rows = ((self._positions.get((stretch.file, *times)), times) for times in own)
        return {row: found[times] for row, times in rows if row is not None}

    def _recording(self, file: str) -> tuple[Annotation, TierRoles]:
        return self._annotation(self.recording_of[file]), self.dataset.roles[
            self.recording_of[file]
        ]

    def _items_under(self, decisions: Sequence[Decision]) -> dict[str, Table]:
        labels = {decision.label for decision in decisions}
        return {name: items for name, items in self._items.items() if name in labels}

    def _made(self, decisions: Sequence[Decision]) -> dict[str, dict[Correction, Decision]]:
        placed = place_verdicts(self._items_under(decisions), decisions)[0]
        return tier_corrections(placed, decisions)

    def _changed_in(self, stretch: Stretch, made: tuple[Correction, ...]) -> dict[int, str]:
        changed = changed_classes(*self.excerpt(stretch, made), made, self._options)
        return self.rows_in(stretch, changed)

    def _locate(self, places: list[Place]) -> np.ndarray:
        located = [(self.recording_of[file], word.start, word.end) for file, word in places]
        return np.array(located).reshape(-1, 3)

    def _as_in_the_files(self, table: Table, decisions: Sequence[Decision]) -> list[Place]:
        """A corrected table has a word with a moved boundary at its new times."""
        places = [_place(table, row) for row in range(len(table))]
        moved, before = [d for d in decisions if d.label == WORD_TIMES], dict[str, Moves]()
        if not moved or WORD_TIMES not in self._items or table.uncorrected is None:
            return places
        items = self._items[WORD_TIMES]
        for decision, (row, _) in zip(moved, place_rows(items, moved), strict=True):
            if row >= 0:
                file, label = interval_at(items, row, decision.value)
                back = {new: old for old, new in parse_moves([label]).items()}
                before[file] = {**before.get(file, {}), **back}
        return [(file, word.moved(before.get(file, {}))) for file, word in places]

    def _position_of_repair(self, decision: Decision) -> int:
        """Each has one of its own, which it shares only with its withdrawal."""
        recordings = self.dataset.recordings.recordings
        if decision.digest not in self._repair_positions:
            if (index := find_recordings(recordings, [decision])[0]) < 0:
                return -1
            repair, position = Repair.of(decision), len(self.places)
            self._repairs[position], self._repair_positions[decision.digest] = decision, position
            self.places.append((recordings[index].name, Interval(repair.start, repair.end, "")))
        return self._repair_positions[decision.digest]


class WordReview(RowReview):
    items: WordItems

    def __init__(self, *arguments: Any) -> None:
        super().__init__(*arguments)
        self._placed, self._near = self.annotations.placed, dict[Stretch, dict[int, str]]()

    def correction(self, row: int) -> str | None:
        if self._placed is not self.annotations.placed:
            self._placed, self._near = self.annotations.placed, {}
        if (stretch := self.items.stretch_of(row)) not in self._near:
            self._near[stretch] = self.items.corrections_in(stretch, self._reaching(stretch))
        own = None if super().correction(row) is None else self.items.class_as_read(row)
        return self._near[stretch].get(row, own)

    def _reaching(self, stretch: Stretch, without: int = -1) -> list[Decision]:
        """The decisions that bear on a stretch, but for this task's about one row."""
        firsts, decisions = self.annotations.placed["first"], self.annotations.decisions
        near = np.flatnonzero(self.items.reach(stretch, firsts)).tolist()
        return [
            decisions[at]
            for at in near
            if (decisions[at].label, firsts[at]) != (self.name, without)
        ]

    def _class_without_verdict(self, row: int) -> str:
        stretch = self.items.stretch_of(row)
        others = self.items.corrections_in(stretch, self._reaching(stretch, without=row))
        return others.get(row, self.items.class_as_read(row))


def _place(table: Table, row: int) -> Place:
    return interval_at(table, row, table["word"].text(row))
