"""A recording's samples, and its contours, which are measured in parallel and kept in the cache.

They are measured a batch of about a minute at a time. A batch is known by its sound alone, so a
cancelled extraction goes on where it stopped, and editing or moving the TextGrids costs nothing.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from rarefind.core import cache
from rarefind.core.errors import UserError
from rarefind.core.executor import Executor, Task
from rarefind.core.progress import report
from rarefind.data.recordings import Recording
from rarefind.data.repairs import Repair, RepairKind
from rarefind.formats.speech.sound import read_sound
from rarefind.speech import contours, tracking
from rarefind.speech.tracking import PitchRange

BATCH_FRAMES = 6000
# Contours take long to measure, so only a change to these files leaves them behind.
_FIRST_PASS = ("speech/contours.py", "speech/sound.py", "formats/speech/sound.py")
_SECOND_PASS = (*_FIRST_PASS, "speech/tracking.py", "speech/hum.py")
_FACTORS = {RepairKind.HALVE: 0.5, RepairKind.DOUBLE: 2.0, RepairKind.UNVOICE: np.nan}


@dataclass(frozen=True, eq=False)
class _ContourBatch:
    frames: np.ndarray
    errors: dict[int, str]  # by the first row of each range that could not be decoded


@dataclass(frozen=True)
class _FrameRange:
    recording: Recording
    first: int
    count: int
    second_pass: "tuple[_CachedRange, PitchRange] | None" = None  # with what the first found

    @property
    def identity(self) -> tuple:
        limits = self.second_pass[1] if self.second_pass else None
        return self.recording.sha256, self.recording.channel, self.first, self.count, limits

    def measure(self) -> np.ndarray:
        place = self.recording.path, self.first, self.count, self.recording.channel
        if not self.second_pass:
            return contours.measure(*place)
        first_pass, limits = self.second_pass
        frames = first_pass.frames(0, self.count)
        frames[:, contours.PITCH] = tracking.track(contours.read_around(*place), frames, limits)
        return frames


@dataclass(frozen=True)
class _CachedRange:
    range: _FrameRange
    key: str
    row: int

    def batch(self) -> tuple[_ContourBatch, int]:
        """With this range's first row in it. The cache may be emptied at any time."""
        kept = cache.fetch(self.key, _ContourBatch)
        return (kept, self.row) if kept else (_measure_batch([self.range]), 0)

    def frames(self, first: int, stop: int) -> np.ndarray:
        batch, row = self.batch()
        return batch.frames[row + first : row + stop].copy()


@dataclass(frozen=True)
class Sound:
    recording: Recording
    pieces: tuple[_CachedRange, ...]
    pitch_range: PitchRange | None = None  # None where pitch has had only its first pass
    repairs: tuple[Repair, ...] = ()  # oldest first

    @property
    def identity(self) -> tuple:
        """All that its frames depend on, for the key of whatever is made from them."""
        each = self.recording
        return each.sha256, each.channel, each.muted, self.pitch_range, self.repairs

    def samples(self, start: float, end: float) -> tuple[np.ndarray, int]:
        """One channel, silent beyond the recording's ends, and its sampling rate."""
        return read_sound(Path(self.recording.path), start, end, self.recording.channel)

    def frames(self, first: int = 0, stop: int | None = None) -> np.ndarray:
        """Rows `first` to `stop` of the contours, as far as they exist, as repaired, and blank
        where muted."""
        parts = [np.empty((0, contours.WIDTH), np.float32)]
        for piece in self.pieces:
            start, count = piece.range.first, piece.range.count
            low, high = max(first - start, 0), count if stop is None else min(stop - start, count)
            if low < high:
                parts.append(piece.frames(low, high))
        frames = np.concatenate(parts)

        def rows(*times: float) -> slice:
            return slice(*(max(round(time / contours.STEP) - max(first, 0), 0) for time in times))

        for times in self.recording.muted:
            frames[rows(*times)] = np.nan
        for repair in self.repairs:
            within = rows(repair.start, repair.end + contours.STEP)  # with the frames at both ends
            frames[within, contours.PITCH] *= _FACTORS.get(repair.kind, 1)
        return frames

    def lie_in(self, spans: np.ndarray, *kinds: RepairKind) -> np.ndarray:
        """Whether each (start, end) lies mostly within a repair of one of these kinds."""
        found, (starts, ends) = np.zeros(len(spans), bool), spans.T
        for repair in self.repairs:
            if repair.kind in kinds:
                shared = np.minimum(ends, repair.end) - np.maximum(starts, repair.start)
                found |= shared > (ends - starts) / 2
        return found

    def error(self) -> str:
        batches = (piece.batch() for piece in self.pieces)
        return next((batch.errors[row] for batch, row in batches if row in batch.errors), "")


def measure_sounds(recordings: Sequence[Recording], executor: Executor) -> tuple[Sound, ...]:
    """The first pass, which knows nothing of the speakers."""
    ranges = []
    for recording in recordings:
        count = int(recording.seconds / contours.STEP) + 1
        for first in range(0, count, BATCH_FRAMES):
            ranges.append(_FrameRange(recording, first, min(BATCH_FRAMES, count - first)))
    pieces = _measure([ranges], _FIRST_PASS, "Measuring pitch and loudness", executor)
    return tuple(Sound(recording, tuple(pieces[recording])) for recording in recordings)


def track_again(
    sounds: Sequence[Sound], limits: Sequence[PitchRange], executor: Executor
) -> tuple[Sound, ...]:
    """The second pass. No batch mixes ranges, so changing a speaker's leaves the others alone."""
    alike = defaultdict(list)
    for sound, own in zip(sounds, limits, strict=True):
        for piece in sound.pieces:
            frames = piece.range.first, piece.range.count
            alike[own].append(_FrameRange(sound.recording, *frames, (piece, own)))
    pieces = _measure(alike.values(), _SECOND_PASS, "Tracking each speaker's pitch", executor)
    return tuple(
        Sound(sound.recording, tuple(pieces[sound.recording]), own)
        for sound, own in zip(sounds, limits, strict=True)
    )


def _measure(
    groups: Iterable[list[_FrameRange]], code: tuple[str, ...], stage: str, executor: Executor
) -> dict[Recording, list[_CachedRange]]:
    pieces, tasks, total = defaultdict(list), [], 0
    for batch in (batch for ranges in groups for batch in _batches(ranges)):
        key, row = cache.make_key("contours", [each.identity for each in batch], code=code), 0
        for each in batch:
            pieces[each.recording].append(_CachedRange(each, key, row))
            row += each.count
        if cache.fetch(key, _ContourBatch) is None:
            tasks.append(Task(_store_batch, (key, batch), row))
        total += row
    left = sum(task.tag for task in tasks)
    for outcome in executor.run(tasks):
        outcome.result()
        left -= outcome.task.tag
        report(stage, 1 - left / total)
    return pieces


def _batches(ranges: list[_FrameRange]) -> Iterator[list[_FrameRange]]:
    batch: list[_FrameRange] = []
    size = 0
    for each in ranges:
        batch.append(each)
        size += each.count
        # Ending at one hash in sixteen brings the batches back into step after a new file.
        if size >= BATCH_FRAMES or each.recording.sha256.endswith("0"):
            yield batch
            batch, size = [], 0
    if batch:
        yield batch


def _store_batch(key: str, ranges: list[_FrameRange]) -> None:
    cache.store(key, _measure_batch(ranges))


def _measure_batch(ranges: list[_FrameRange]) -> _ContourBatch:
    frames = np.full((sum(each.count for each in ranges), contours.WIDTH), np.nan, np.float32)
    errors, row = {}, 0
    for each in ranges:
        try:
            frames[row : row + each.count] = each.measure()
        except UserError as error:
            errors[row] = str(error)
        row += each.count
    return _ContourBatch(frames, errors)
