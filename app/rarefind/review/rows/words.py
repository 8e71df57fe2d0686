"""Spoken words as items. Decisions made under any task or tier meet in the corrected tiers."""

from collections.abc import Sequence
from functools import cache
from typing import Any

import numpy as np

from rarefind.core.errors import UserError
from rarefind.core.executor import Executor
from rarefind.data.decisions import Action, Decision, Subject
from rarefind.data.repairs import PITCH, Repair, find_recordings, withdrawal
from rarefind.data.row_verdicts import decide_row, place_rows
from rarefind.data.source import Source
from rarefind.data.spoken_rows import on_test_recordings
from rarefind.data.table import Table
from rarefind.experiments.speech import corrections
from rarefind.experiments.speech.corrections import interval_at
from rarefind.experiments.speech.dataset import open_dataset
from rarefind.review.items import OTHER_DATA
from rarefind.review.rows.loop import RowItems, RowReview
from rarefind.speech.tier_editing import Correction, Interval, changed_classes, overruled
from rarefind.speech.tobi import TASKS

Place = tuple[str, Interval]  # a recording's name, and a word with its times


class WordItems(RowItems):
    """Positions beyond the table's rows are items that only other tasks have, and repairs."""

    def __init__(
        self, table: Table, source: Source, decisions: Sequence[Decision], executor: Executor
    ) -> None:
        """`decisions` are all that are in force or could be redone."""
        assert table.speech
        super().__init__(table, "label", tested=table.speech.applying)
        dataset = open_dataset(source, executor)
        self._options, self._dataset = table.speech, dataset
        targets = {self.name, *(decision.label for decision in decisions)}
        targets |= set(TASKS.ids if table.speech.labels is None else ())
        self._items = executor.call(
            corrections.target_items, dataset.recordings, dataset.manifest, targets
        )
        self.places = [_place(table, row) for row in range(len(table))]
        self._positions = {(f, i.start, i.end): at for at, (f, i) in enumerate(self.places)}
        self._repairs: dict[int, Decision] = {}  # by position
        self._repair_positions: dict[int, int] = {}  # by digest
        self._in_recording = cache(self._correct_recording)
        self._last: tuple[Sequence[Decision], dict[int, str], set[Decision]] = (), {}, set()
        self.corrections(decisions)  # better now than at the first key

    def rows_of(self, decisions: Sequence[Decision]) -> tuple[list[int], list[str]]:
        positions = [-1] * len(decisions)
        for items in self._items.values():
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

    def decide(self, action: Action, name: str, first: int, stop: int, **details: Any) -> Decision:
        if name == PITCH:
            if action is not Action.WITHDRAW:
                raise UserError("This is a repair to the pitch. History can take it back.")
            return withdrawal(self._repairs[first])
        items, place = self._items[name], self.places[first]
        for row in np.flatnonzero(items["start"].values == place[1].start).tolist():
            if _place(items, row) == place:
                return decide_row(items, self.label, row, action, self.tested, **details)
        raise UserError(f"This is not an item of “{name}”. History can take its decision back.")

    def where(self, position: int) -> str:
        file, word = self.places[position]
        return f"{file}, {word.start:.2f} s"

    def corrections(self, decisions: Sequence[Decision]) -> dict[int, str]:
        if self._options.labels is not None:  # whole recordings have no tier
            return super().corrections(decisions)
        return self._outcome(decisions)[0]

    def overruled(self, decisions: Sequence[Decision]) -> set[Decision]:
        return self._outcome(decisions)[1]

    def _outcome(self, decisions: Sequence[Decision]) -> tuple[dict[int, str], set[Decision]]:
        decisions, (before, classes, void) = tuple(decisions), self._last
        if decisions != before:
            placed, classes, void = corrections.place_verdicts(self._items, decisions)[0], {}, set()
            for file, made in corrections.tier_corrections(placed, decisions).items():
                changed, dropped = self._in_recording(file, tuple(made))
                classes |= changed
                void |= {made[each] for each in dropped}
            self._last = decisions, classes, void
        return classes, void

    def _correct_recording(
        self, file: str, made: tuple[Correction, ...]
    ) -> tuple[dict[int, str], set[Correction]]:
        recordings = self._dataset.recordings
        index = [each.name for each in recordings.recordings].index(file)
        recording = recordings.annotation(index), self._dataset.roles[index], made
        changed = changed_classes(*recording, self._options)
        rows = ((self._positions.get((file, *times)), text) for times, text in changed.items())
        return {row: text for row, text in rows if row is not None}, overruled(*recording)

    def _position_of_repair(self, decision: Decision) -> int:
        """Each has one of its own, which it shares only with its withdrawal."""
        recordings = self._dataset.recordings.recordings
        if decision.digest not in self._repair_positions:
            if (index := find_recordings(recordings, [decision])[0]) < 0:
                return -1
            repair, position = Repair.of(decision), len(self.places)
            self._repairs[position], self._repair_positions[decision.digest] = decision, position
            self.places.append((recordings[index].name, Interval(repair.start, repair.end, "")))
        return self._repair_positions[decision.digest]

    def position(self, place: Place) -> int:
        file, word = place
        position = self._positions.setdefault((file, word.start, word.end), len(self.places))
        if position == len(self.places):
            self.places.append(place)
        return position


class WordReview(RowReview):
    def correction(self, row: int) -> str | None:
        own = None if super().correction(row) is None else self.items.class_as_read(row)
        return self.items.corrections(self.annotations.decisions).get(row, own)

    def _class_without_verdict(self, row: int) -> str:
        placed = zip(self.annotations.decisions, self.annotations.placed["first"], strict=True)
        others = [decision for decision, at in placed if (decision.label, at) != (self.name, row)]
        return self.items.corrections(others).get(row, self.items.class_as_read(row))


def _place(table: Table, row: int) -> Place:
    return interval_at(table, row, table["word"].text(row))
