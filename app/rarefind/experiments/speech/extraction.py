"""Contours measured in parallel, a batch of about a minute at a time, and kept in the cache.

A batch is known by its sound alone, so a cancelled extraction goes on where it stopped, and
editing or moving the TextGrids costs nothing.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import TypeVar

import numpy as np

from rarefind.core import cache
from rarefind.core.errors import UserError
from rarefind.core.executor import Executor, Task
from rarefind.core.progress import report
from rarefind.data.recordings import Recording
from rarefind.speech import contours
from rarefind.speech.contours import Stretch

T = TypeVar("T")
BATCH_FRAMES = 6000
# Contours take long to measure, so only a change to these files leaves them behind.
_MEASURING = ("speech/contours.py", "formats/speech/sound.py", "experiments/speech/extraction.py")


@dataclass(frozen=True, eq=False)
class _Batch:
    frames: np.ndarray
    errors: dict[int, str]  # by the first row of each stretch that could not be decoded


@dataclass(frozen=True)
class Piece:
    stretch: Stretch
    key: str
    row: int

    def batch(self) -> tuple[_Batch, int]:
        """With this piece's first row in it. The cache may be emptied at any time."""
        kept = cache.fetch(self.key, _Batch)
        return (kept, self.row) if kept else (_measure_batch([self.stretch]), 0)


@dataclass(frozen=True)
class Measured:
    """Where one recording's contours are kept."""

    pieces: tuple[Piece, ...]

    def frames(self, first: int = 0, stop: int | None = None) -> np.ndarray:
        """Rows `first` to `stop`, as far as they exist."""
        parts = [np.empty((0, contours.WIDTH), np.float32)]
        for piece in self.pieces:
            start, count = piece.stretch.first, piece.stretch.frames
            low, high = max(first - start, 0), count if stop is None else min(stop - start, count)
            if low < high:
                batch, row = piece.batch()
                parts.append(batch.frames[row + low : row + high].copy())
        return np.concatenate(parts)

    def error(self) -> str:
        batches = (piece.batch() for piece in self.pieces)
        return next((batch.errors[row] for batch, row in batches if row in batch.errors), "")


def extract(recordings: Sequence[Recording], executor: Executor) -> tuple[Measured, ...]:
    pieces: list[list[Piece]] = [[] for _ in recordings]
    tasks, total = [], 0
    for batch in _batches(recordings):
        sounds = [(recordings[i].sha256, s.first, s.frames) for i, s in batch]
        key, row = cache.make_key("contours", sounds, code=_MEASURING), 0
        for index, stretch in batch:
            pieces[index].append(Piece(stretch, key, row))
            row += stretch.frames
        if cache.fetch(key, _Batch) is None:
            tasks.append(Task(_store_batch, (key, [stretch for _, stretch in batch]), row))
        total += row
    left = sum(task.tag for task in tasks)
    for outcome in executor.run(tasks):
        outcome.result()
        left -= outcome.task.tag
        report("Measuring pitch and loudness", 1 - left / total)
    return tuple(Measured(tuple(each)) for each in pieces)


def by_speaker(
    work: Callable[[Iterable[np.ndarray], np.ndarray, np.ndarray], T],
    measured: Sequence[Measured],
    speakers: Sequence[str],
    recording: np.ndarray,
    times: np.ndarray,
    executor: Executor,
) -> Iterator[tuple[list[int], T]]:
    """Each speaker's items, and `work(contours, each item's recording among them, its times)`.

    All of a speaker's recordings are given, with items or not, so that a normalisation owes
    nothing to the labels.
    """
    spoken, items = defaultdict(list), defaultdict(list)
    for index, speaker in enumerate(speakers):
        spoken[speaker].append(index)
    for row, index in enumerate(recording.tolist()):
        items[speakers[index]].append(row)

    def task(indices: list[int], rows: list[int]) -> Task:
        places = np.searchsorted(indices, recording[rows]), times[rows]
        return Task(_on_contours, (work, [measured[index] for index in indices], *places), rows)

    tasks = (task(spoken[speaker], rows) for speaker, rows in items.items())
    for done, outcome in enumerate(executor.run(tasks), 1):
        yield outcome.task.tag, outcome.result()
        report("Working out the features", done / len(items))


def _on_contours(work: Callable[..., T], measured: list[Measured], *places: np.ndarray) -> T:
    return work((each.frames() for each in measured), *places)


def _batches(recordings: Sequence[Recording]) -> Iterator[list[tuple[int, Stretch]]]:
    batch: list[tuple[int, Stretch]] = []
    size = 0
    for index, recording in enumerate(recordings):
        count = contours.frame_count(recording.seconds)
        for first in range(0, count, BATCH_FRAMES):
            frames = min(BATCH_FRAMES, count - first)
            batch.append((index, Stretch(recording.path, first, frames)))
            size += frames
            # Ending at one hash in sixteen brings the batches back into step after a new file.
            if size >= BATCH_FRAMES or recording.sha256.endswith("0"):
                yield batch
                batch, size = [], 0
    if batch:
        yield batch


def _store_batch(key: str, stretches: list[Stretch]) -> None:
    cache.store(key, _measure_batch(stretches))


def _measure_batch(stretches: list[Stretch]) -> _Batch:
    frames = np.full((sum(s.frames for s in stretches), contours.WIDTH), np.nan, np.float32)
    errors, row = {}, 0
    for stretch in stretches:
        try:
            frames[row : row + stretch.frames] = contours.measure(stretch)
        except UserError as error:
            errors[row] = str(error)
        row += stretch.frames
    return _Batch(frames, errors)
