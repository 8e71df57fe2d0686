"""A stretch of a recording as it is drawn. Its cost does not depend on the recording's length."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from rarefind.data.recordings import Tier
from rarefind.data.repairs import Repair
from rarefind.speech import contours
from rarefind.speech.intervals import within
from rarefind.speech.sound import Sound

COLUMNS, BANDS = 900, 100
TOP_FREQUENCY = 5000
_WINDOW = 0.005  # seconds: Praat's broad band
_DYNAMIC_RANGE = 55.0
_BELOW, _ABOVE = 1.3, 1.05  # the pitch scale beyond the speaker's range: creak needs room
_ROUND_HERTZ = (30, 50, 75, 100, 150, 200, 300, 400, 600, 800, 1200, 2000)


@dataclass(frozen=True)
class PitchScale:
    """Logarithmic, and the same in all of a speaker's recordings, so that heights compare."""

    low: float  # Hz
    high: float

    @classmethod
    def of(cls, sound: Sound) -> "PitchScale":
        own = sound.pitch_range
        floor, ceiling = (own.floor, own.ceiling) if own else contours.PITCH_RANGE
        return cls(floor / _BELOW, ceiling * _ABOVE)

    def heights(self, hertz: np.ndarray) -> np.ndarray:
        """From 0 to 1, for pitch that is on the scale."""
        return np.log(hertz / self.low) / np.log(self.high / self.low)

    def ticks(self) -> dict[float, str]:
        """Round values, by their heights."""
        inside = [hertz for hertz in _ROUND_HERTZ if self.low * 1.04 < hertz < self.high / 1.04]
        shown = np.array(inside if len(inside) > 1 else (self.low * 1.04, self.high / 1.04))
        return dict(zip(self.heights(shown).tolist(), map("{:.0f}".format, shown), strict=True))


@dataclass(frozen=True, eq=False)
class SoundExcerpt:
    start: float
    end: float
    envelope: np.ndarray  # (columns, 2): the waveform's lowest and highest, from -1 to 1
    spectrogram: np.ndarray  # (BANDS, columns) of bytes, the lowest frequency first
    times: np.ndarray  # of the next three
    pitch: np.ndarray  # Hz
    replaced_pitch: np.ndarray  # as it was tracked, only where a repair has changed it
    intensity: np.ndarray  # dB
    scale: PitchScale
    repairs: tuple[Repair, ...]  # all of the recording's
    tiers: tuple[Tier, ...]  # all of them, cut to this stretch
    tiers_in_use: int  # so many come first, and are shown unasked

    def pitch_at(self, time: float) -> float:
        """NaN where there is none."""
        near = np.flatnonzero(np.abs(self.times - time) <= contours.STEP / 2 + 1e-9)
        return float(self.pitch[near[0]]) if len(near) else np.nan

    def pitch_between(self, start: float, end: float) -> np.ndarray:
        """Of the voiced frames."""
        return self.pitch[(self.times >= start) & (self.times <= end) & ~np.isnan(self.pitch)]


@dataclass(frozen=True, eq=False)
class SoundFigure:
    """An excerpt to be exported, with the tiers that were on show."""

    title: str
    excerpt: SoundExcerpt
    tiers: tuple[Tier, ...]


def make_excerpt(
    sound: Sound, start: float, end: float, tiers: Sequence[Tier], in_use: int, columns: int
) -> SoundExcerpt:
    samples, rate = sound.samples(start, end)
    edges = np.linspace(0, len(samples), columns, endpoint=False).astype(int)
    envelope = np.column_stack([pick.reduceat(samples, edges) for pick in (np.minimum, np.maximum)])
    first, stop = max(int(start / contours.STEP), 0), int(end / contours.STEP) + 2
    measured = sound.frames(first, stop)
    pitch = measured[:, contours.PITCH]
    tracked = replace(sound, repairs=()).frames(first, stop) if sound.repairs else measured
    return SoundExcerpt(
        start,
        end,
        envelope / max(np.abs(envelope).max(), 0.01),
        _spectrogram(samples, rate, edges),
        (first + np.arange(len(measured))) * contours.STEP,
        pitch,
        np.where(tracked[:, contours.PITCH] == pitch, np.nan, tracked[:, contours.PITCH]),
        measured[:, contours.INTENSITY],
        PitchScale.of(sound),
        sound.repairs,
        tuple(within(tier, start, end) for tier in tiers),
        in_use,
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
