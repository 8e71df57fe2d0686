"""Sound files, read a stretch at a time so that their length does not matter."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path, PurePath
from typing import Any

import numpy as np

from rarefind.core.errors import UserError

SUFFIXES = (".wav", ".flac", ".mp3", ".ogg", ".opus", ".aif", ".aiff", ".au", ".sph", ".nist")
MAX_HOURS = 24
RATES = (4_000, 384_000)


def is_sound(name: str) -> bool:
    return PurePath(name).suffix.lower() in SUFFIXES


@contextmanager
def _opened(path: Path) -> Iterator[Any]:
    import soundfile

    try:
        with soundfile.SoundFile(path) as file:
            yield file
    except soundfile.LibsndfileError as error:
        cause = error.error_string if path.exists() else "It is no longer there."
        raise UserError(
            f"{path.name} cannot be read as sound: {cause} Save it again as WAV or FLAC."
        ) from error


def sound_seconds(path: Path) -> float:
    with _opened(path) as file:
        seconds, rate = file.frames / file.samplerate, file.samplerate
    if seconds > MAX_HOURS * 3600:
        raise UserError(f"{path.name} is longer than {MAX_HOURS} hours. Cut it into parts.")
    if not RATES[0] <= rate <= RATES[1]:
        raise UserError(f"{path.name} has {rate} samples a second. Resample it to 16,000.")
    return seconds


def read_sound(path: Path, start: float, end: float) -> tuple[np.ndarray, int]:
    """The mean of the channels and its rate. Times outside the recording are silent."""
    with _opened(path) as file:
        rate = file.samplerate
        first, last = round(start * rate), round(end * rate)
        samples = np.zeros(last - first, np.float32)
        begin = max(first, 0)
        if begin < min(last, file.frames):
            file.seek(begin)
            channels = file.read(last - begin, dtype="float32", always_2d=True)
            samples[begin - first :][: len(channels)] = channels.mean(axis=1)
    return np.nan_to_num(samples, copy=False, posinf=0, neginf=0), rate
