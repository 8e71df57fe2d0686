"""Sound files, read a stretch at a time so that their length does not matter."""

import os
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, nullcontext
from pathlib import Path
from threading import Lock, Timer
from typing import Any

import numpy as np

from rarefind.core.errors import UserError
from rarefind.formats.entries import suffix_of

SUFFIXES = (".wav", ".flac", ".mp3", ".ogg", ".opus", ".aif", ".aiff", ".au", ".sph", ".nist")
MAX_HOURS = 24
RATES = (4_000, 384_000)
_LONG_MP3_BYTES, _MOST_OPEN = 4 << 20, 32
_IDLE_SECONDS = 2.0  # after which a long MP3 is closed, since Windows locks an open file
_MP3_LOCK = Lock()


def is_sound(name: str) -> bool:
    return suffix_of(name) in SUFFIXES


@contextmanager
def _opened(path: Path) -> Iterator[Any]:
    import soundfile

    try:
        status, is_mp3 = path.stat(), path.suffix.lower() == ".mp3"
        with _quiet_mp3_lock() if is_mp3 else nullcontext():
            if is_mp3 and status.st_size > _LONG_MP3_BYTES:
                yield _LONG_MP3S.open(path, status.st_size, status.st_mtime_ns)
            else:
                with soundfile.SoundFile(path) as file:
                    yield file
    except OSError as error:
        raise UserError(f"{path.name} cannot be read: {error.strerror}.") from error
    except soundfile.LibsndfileError as error:
        raise UserError(
            f"{path.name} cannot be read as sound: {error.error_string} "
            "Save it again as WAV or FLAC."
        ) from error


class _KeptOpen:
    """An MP3 has no index, so the decoder goes through it to seek, and remembers the way."""

    def __init__(self) -> None:
        self._files: dict[tuple[Path, int, int], Any] = {}  # the latest to be read comes last
        self._timer: Timer | None = None

    def open(self, path: Path, size: int, modified: int) -> Any:
        """With the lock held."""
        import soundfile

        key = path, size, modified
        file = self._files.pop(key) if key in self._files else soundfile.SoundFile(path)
        self._files[key] = file
        if len(self._files) > _MOST_OPEN:
            self._files.pop(next(iter(self._files))).close()
        if self._timer:
            self._timer.cancel()
        self._timer = Timer(_IDLE_SECONDS, self._close)
        self._timer.daemon = True
        self._timer.start()
        return file

    def _close(self) -> None:
        with _MP3_LOCK:
            while self._files:
                self._files.popitem()[1].close()


_LONG_MP3S = _KeptOpen()


@contextmanager
def _quiet_mp3_lock() -> Iterator[None]:
    """One thread at a time, and no console: after a seek, libmpg123 complains there about the
    frames that we throw away."""
    with _MP3_LOCK, ExitStack() as undo:
        if sys.__stderr__ is not None:
            undo.callback(os.close, console := os.dup(2))
            undo.callback(os.dup2, console, 2)
            with Path(os.devnull).open("wb") as nowhere:
                os.dup2(nowhere.fileno(), 2)
        yield


def sound_seconds(path: Path) -> float:
    with _opened(path) as file:
        seconds, rate = file.frames / file.samplerate, file.samplerate
    if seconds > MAX_HOURS * 3600:
        raise UserError(f"{path.name} is longer than {MAX_HOURS} hours. Cut it into parts.")
    if not RATES[0] <= rate <= RATES[1]:
        raise UserError(f"{path.name} has {rate} samples a second. Resample it to 16,000.")
    return seconds


def read_sound(
    path: Path, start: float, end: float, channel: int | None = None
) -> tuple[np.ndarray, int]:
    """One channel, or else the mean of them all, and its rate."""
    samples, rate = read_channels(path, start, end)
    return samples.mean(axis=1) if channel is None else samples[:, channel].copy(), rate


def read_channels(path: Path, start: float, end: float) -> tuple[np.ndarray, int]:
    """A column for each channel, and the rate. Times outside the recording are silent."""
    with _opened(path) as file:
        rate = file.samplerate
        first, last = round(start * rate), round(end * rate)
        samples = np.zeros((last - first, file.channels), np.float32)
        begin = max(first, 0)
        if begin < min(last, file.frames):
            # An MP3's frames draw on earlier ones.
            lead = min(begin, rate) if file.format == "MP3" else 0
            file.seek(begin - lead)
            channels = file.read(last - begin + lead, dtype="float32", always_2d=True)[lead:]
            samples[begin - first :][: len(channels)] = channels
    return np.nan_to_num(samples, copy=False, posinf=0, neginf=0), rate
