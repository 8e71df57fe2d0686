"""A stretch of a recording as it is drawn. Its cost does not depend on the recording's length."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from rarefind.data.recordings import Tier
from rarefind.speech import contours
from rarefind.speech.sound import Sound

COLUMNS, BANDS = 900, 100
TOP_FREQUENCY = 5000
_WINDOW = 0.005  # seconds: Praat's broad band
_DYNAMIC_RANGE = 55.0


@dataclass(frozen=True, eq=False)
class SoundExcerpt:
    start: float
    end: float
    envelope: np.ndarray  # (COLUMNS, 2): the waveform's lowest and highest, from -1 to 1
    spectrogram: np.ndarray  # (BANDS, COLUMNS) of bytes, the lowest frequency first
    times: np.ndarray  # of the next two
    pitch: np.ndarray  # Hz
    intensity: np.ndarray  # dB
    tiers: tuple[Tier, ...]


def make_excerpt(sound: Sound, start: float, end: float, tiers: Sequence[Tier]) -> SoundExcerpt:
    samples, rate = sound.samples(start, end)
    edges = np.linspace(0, len(samples), COLUMNS, endpoint=False).astype(int)
    envelope = np.column_stack([pick.reduceat(samples, edges) for pick in (np.minimum, np.maximum)])
    first = max(int(start / contours.STEP), 0)
    measured = sound.frames(first, int(end / contours.STEP) + 2)
    return SoundExcerpt(
        start,
        end,
        envelope / max(np.abs(envelope).max(), 0.01),
        _spectrogram(samples, rate, edges),
        (first + np.arange(len(measured))) * contours.STEP,
        measured[:, contours.PITCH],
        measured[:, contours.INTENSITY],
        tuple(_within(tier, start, end) for tier in tiers),
    )


def _spectrogram(samples: np.ndarray, rate: int, places: np.ndarray) -> np.ndarray:
    half = round(_WINDOW * rate)
    padded = np.pad(samples, half + 1)
    windows = padded[places[:, None] + np.arange(2 * half + 2)]
    emphasised = np.diff(windows, axis=1) * np.exp(-3 * np.linspace(-1, 1, 2 * half + 1) ** 2)
    power = np.abs(np.fft.rfft(emphasised, round(rate * BANDS / TOP_FREQUENCY))[:, :BANDS]) ** 2
    decibels = 10 * np.log10(np.pad(power, ((0, 0), (0, BANDS - power.shape[1]))) + 1e-12)
    darkness = 1 + (decibels - max(decibels.max(), -30)) / _DYNAMIC_RANGE
    return np.ascontiguousarray(255 * darkness.clip(0, 1).T, np.uint8)


def _within(tier: Tier, start: float, end: float) -> Tier:
    kept = slice(bisect_left(tier.ends, start), bisect_right(tier.starts, end))
    return replace(tier, starts=tier.starts[kept], ends=tier.ends[kept], labels=tier.labels[kept])
