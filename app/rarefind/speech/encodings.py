"""What a pretrained encoder makes of every 40 ms of a recording.

It is encoded a window at a time, and each window is cached by its sound alone. So Cancel loses
little, and another task, an edited tier or a repair never needs the encoder again.
"""

import hashlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from math import ceil

import numpy as np

from rarefind.core import cache
from rarefind.core.addon import WHISPER_SMALL as MODEL
from rarefind.core.addon import activate
from rarefind.core.errors import UserError
from rarefind.core.executor import Executor, Task
from rarefind.core.progress import report
from rarefind.data.recordings import Recording
from rarefind.speech import contours

STEP = 0.04  # seconds: two of the encoder's frames, which halves the cache
WINDOW_FRAMES = 500
MAX_HOURS = 15  # at 0.4 GB an hour, more would not stay in the cache
_CONTEXT_FRAMES = 25  # heard on each side of a window, so that no word is cut in two
_FEWEST_SAMPLES = 1600
_TASK_FRAMES = 750
_TASK_MEMORY = 1 << 30
_CODE = ("speech/encodings.py", "speech/whisper.py", "speech/contours.py", "formats/speech")


@dataclass(frozen=True)
class _Digest:
    text: str


@dataclass(frozen=True, eq=False)
class _EncodedWindow:
    frames: np.ndarray  # (frames, layers, width), of half floats


@dataclass(frozen=True)
class _SoundWindow:
    recording: Recording
    first: int
    stop: int
    version: str

    @property
    def key(self) -> str:
        each = self.recording
        place = each.sha256, each.channel, each.muted, self.first, self.stop
        return cache.make_key("encoded", place, self.version, code=_CODE)

    def frames(self) -> np.ndarray:
        return cache.cached(self.key, _EncodedWindow, self._encode).frames

    def _encode(self) -> _EncodedWindow:
        activate()
        from rarefind.speech import whisper

        lead, count = min(self.first, _CONTEXT_FRAMES), self.stop - self.first
        end = min((self.stop + _CONTEXT_FRAMES) * STEP, self.recording.seconds)
        samples = self._samples((self.first - lead) * STEP, end)
        try:
            found = whisper.encode(MODEL.folder, self.version, samples)
        except Exception as error:  # three libraries, each with its own errors for a damaged file
            raise UserError(
                f"The model in {MODEL.folder} cannot be run ({error}). Delete that folder, and "
                f"install it again: rarefind add-on {MODEL.id}"
            ) from error
        pairs = np.arange(2 * lead, 2 * (lead + count)).clip(max=len(found) - 1).reshape(-1, 2)
        return _EncodedWindow(found[pairs].mean(axis=1).astype(np.float16))

    def _samples(self, start: float, end: float) -> np.ndarray:
        each, end = self.recording, max(end, start + _FEWEST_SAMPLES / contours.RATE)
        try:
            samples = contours.read(each.path, start, end, each.channel)
        except UserError:  # it has no contours either, so it is listed and its items are left out
            return np.zeros(_FEWEST_SAMPLES, np.float32)
        for times in each.muted:
            samples[slice(*(max(round((t - start) * contours.RATE), 0) for t in times))] = 0
        return samples


def encoder_version() -> str:
    """A hash of the installed model, since any folder may have been given in its place."""
    files = [MODEL.folder / name for name in MODEL.files]

    def digest() -> _Digest:
        whole = hashlib.sha256()
        for path in files:
            with path.open("rb") as file:
                whole.update(hashlib.file_digest(file, "sha256").digest())
        return _Digest(whole.hexdigest()[:16])

    return cache.cached(cache.make_key("encoder", encoder_files(), code=()), _Digest, digest).text


def encoder_files() -> list[tuple[str, int, int]]:
    """Changes whenever the model does, and takes no time."""
    files = (MODEL.folder / name for name in MODEL.files if MODEL.present)
    return [(str(path), path.stat().st_size, path.stat().st_mtime_ns) for path in files]


def check_length(recordings: Sequence[Recording]) -> None:
    if (hours := sum(each.seconds for each in recordings) / 3600) > MAX_HOURS:
        raise UserError(
            f"The speech encoder takes up to {MAX_HOURS} hours of sound, and these recordings "
            f"last {hours:.1f}. Open fewer, or choose other features."
        )


def encode_recordings(recordings: Sequence[Recording], version: str, executor: Executor) -> None:
    """Fills the cache, on all the workers."""
    windows = [window for each in recordings for window in _windows(each, version)]
    batches: list[list[_SoundWindow]] = []
    for window in (each for each in windows if not cache.holds(each.key)):
        if not batches or _length(batches[-1]) >= _TASK_FRAMES:
            batches.append([])
        batches[-1].append(window)
    left, total = sum(map(_length, batches)), _length(windows)
    if batches:
        report("Running the speech encoder", 1 - left / total)
    for outcome in executor.run(Task(_store, (b,), _length(b), _TASK_MEMORY) for b in batches):
        outcome.result()
        left -= outcome.task.tag
        report("Running the speech encoder", 1 - left / total)


def encoded(recording: Recording, version: str) -> Iterator[tuple[int, np.ndarray]]:
    """Each window's first frame, and its frames. Frame k begins at k × STEP seconds."""
    return ((each.first, each.frames()) for each in _windows(recording, version))


def _windows(recording: Recording, version: str) -> list[_SoundWindow]:
    count = max(round(recording.seconds / STEP), 1)
    edges = np.linspace(0, count, ceil(count / WINDOW_FRAMES) + 1).round().astype(int).tolist()
    return [_SoundWindow(recording, first, stop, version) for first, stop in pairwise(edges)]


def _length(windows: list[_SoundWindow]) -> int:
    return sum(each.stop - each.first for each in windows)


def _store(windows: list[_SoundWindow]) -> None:
    for window in windows:
        window.frames()
