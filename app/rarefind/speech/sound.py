"""A recording's samples, and its contours, which are measured in parallel and kept in the cache.

They are measured a batch of about a minute at a time. A batch is known by its sound alone, so a
cancelled extraction goes on where it stopped, and editing or moving the TextGrids costs nothing.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from rarefind.core import cache
from rarefind.core.errors import UserError
from rarefind.core.executor import Executor, Task
from rarefind.core.progress import report
from rarefind.data.recordings import Recording
from rarefind.formats.speech.sound import read_sound
from rarefind.speech import contours

FrameRange = tuple[Recording, int, int]  # its first frame, and how many
BATCH_FRAMES = 6000
# Contours take long to measure, so only a change to these files leaves them behind.
_MEASURING = ("speech/contours.py", "speech/sound.py", "formats/speech/sound.py")


@dataclass(frozen=True, eq=False)
class _ContourBatch:
    frames: np.ndarray
    errors: dict[int, str]  # by the first row of each range that could not be decoded


@dataclass(frozen=True)
class _CachedRange:
    range: FrameRange
    key: str
    row: int

    def batch(self) -> tuple[_ContourBatch, int]:
        """With this range's first row in it. The cache may be emptied at any time."""
        kept = cache.fetch(self.key, _ContourBatch)
        return (kept, self.row) if kept else (_measure_batch([self.range]), 0)


@dataclass(frozen=True)
class Sound:
    recording: Recording
    pieces: tuple[_CachedRange, ...]

    def samples(self, start: float, end: float) -> tuple[np.ndarray, int]:
        """One channel, silent beyond the recording's ends, and its sampling rate."""
        return read_sound(Path(self.recording.path), start, end, self.recording.channel)

    def frames(self, first: int = 0, stop: int | None = None) -> np.ndarray:
        """Rows `first` to `stop` of the contours, as far as they exist, and blank where muted."""
        parts = [np.empty((0, contours.WIDTH), np.float32)]
        for piece in self.pieces:
            _, start, count = piece.range
            low, high = max(first - start, 0), count if stop is None else min(stop - start, count)
            if low < high:
                batch, row = piece.batch()
                parts.append(batch.frames[row + low : row + high].copy())
        frames = np.concatenate(parts)
        for times in self.recording.muted:
            low, high = (max(round(time / contours.STEP) - max(first, 0), 0) for time in times)
            frames[low:high] = np.nan
        return frames

    def error(self) -> str:
        batches = (piece.batch() for piece in self.pieces)
        return next((batch.errors[row] for batch, row in batches if row in batch.errors), "")


def measure_sounds(recordings: Sequence[Recording], executor: Executor) -> tuple[Sound, ...]:
    pieces: dict[Recording, list[_CachedRange]] = {recording: [] for recording in recordings}
    tasks, total = [], 0
    for batch in _batches(recordings):
        sounds = [(each.sha256, each.channel, first, count) for each, first, count in batch]
        key, row = cache.make_key("contours", sounds, code=_MEASURING), 0
        for recording, first, count in batch:
            pieces[recording].append(_CachedRange((recording, first, count), key, row))
            row += count
        if cache.fetch(key, _ContourBatch) is None:
            tasks.append(Task(_store_batch, (key, batch), row))
        total += row
    left = sum(task.tag for task in tasks)
    for outcome in executor.run(tasks):
        outcome.result()
        left -= outcome.task.tag
        report("Measuring pitch and loudness", 1 - left / total)
    return tuple(Sound(recording, tuple(pieces[recording])) for recording in recordings)


def _batches(recordings: Sequence[Recording]) -> Iterator[list[FrameRange]]:
    batch: list[FrameRange] = []
    size = 0
    for recording in recordings:
        count = int(recording.seconds / contours.STEP) + 1
        for first in range(0, count, BATCH_FRAMES):
            frames = min(BATCH_FRAMES, count - first)
            batch.append((recording, first, frames))
            size += frames
            # Ending at one hash in sixteen brings the batches back into step after a new file.
            if size >= BATCH_FRAMES or recording.sha256.endswith("0"):
                yield batch
                batch, size = [], 0
    if batch:
        yield batch


def _store_batch(key: str, ranges: list[FrameRange]) -> None:
    cache.store(key, _measure_batch(ranges))


def _measure_batch(ranges: list[FrameRange]) -> _ContourBatch:
    frames = np.full((sum(count for *_, count in ranges), contours.WIDTH), np.nan, np.float32)
    errors, row = {}, 0
    for recording, first, count in ranges:
        try:
            frames[row : row + count] = contours.measure(
                recording.path, first, count, recording.channel
            )
        except UserError as error:
            errors[row] = str(error)
        row += count
    return _ContourBatch(frames, errors)
