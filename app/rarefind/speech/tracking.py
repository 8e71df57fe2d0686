"""The second pass over pitch: without mains hum, and within a range that suits the speaker."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

import numpy as np

from rarefind.speech import contours
from rarefind.speech.hum import MAINS, without_hum

# After De Looze and Hirst (2008), with more room above for expressive speech.
_BELOW_FIRST_QUARTILE, _ABOVE_THIRD_QUARTILE = 0.72, 2.2
_LOWEST_FITTED = 45.0
_ROUNDING = 5.0  # Hz, so that one more recording seldom has a speaker tracked again
_FEWEST_FRAMES = 30  # with pitch, to fit a range to
_VOWELS = 15.0  # decibels below a recording's speech, within which its pitch is the speaker's
_FAINT = 30.0  # decibels below its surroundings at which a frame's pitch is not believed
_CLEAR = 20.0  # the same, for pitch outside the speaker's range
_SURROUNDINGS = 101  # frames
_SHORTEST = 3  # frames: a stretch of pitch any shorter is a blip
_SHORTEST_OUTSIDE = 5  # the same, outside the speaker's range
_LEAP = 4.0  # semitones from one frame to the next, which no voice glides
_NEAR_MAINS = 0.04  # as a share of its frequency
_HUM_BELOW = 12.0  # decibels below its surroundings, for a stretch at the mains' pitch to be hum


@dataclass(frozen=True)
class PitchRange:
    floor: float
    ceiling: float
    fitted: bool = True  # else the user set it, and nothing outside it is kept

    @property
    def words(self) -> str:
        return f"{self.floor:g} to {self.ceiling:g} Hz"


def fit_range(recordings: Iterable[np.ndarray]) -> PitchRange:
    """From the first pass over one speaker's recordings."""
    heard = [np.zeros(0)]
    for frames in recordings:
        pitch, level = frames[:, contours.PITCH], np.nan_to_num(frames[:, contours.INTENSITY])
        vowels = level > np.percentile(level, 99) - _VOWELS
        heard.append(pitch[vowels & (pitch > max(MAINS) * (1 + _NEAR_MAINS))])
    if len(pitch := np.concatenate(heard)) < _FEWEST_FRAMES:
        return PitchRange(*contours.PITCH_RANGE)
    limits = np.percentile(pitch, (25, 75)) * (_BELOW_FIRST_QUARTILE, _ABOVE_THIRD_QUARTILE)
    floor, ceiling = (_ROUNDING * np.rint(limits / _ROUNDING)).tolist()
    return PitchRange(max(floor, _LOWEST_FITTED), ceiling)


def track(samples: np.ndarray, frames: np.ndarray, limits: PitchRange) -> np.ndarray:
    """Hertz for each of the first pass's frames. `samples` are from `contours.read_around`."""
    clean, count = without_hum(samples), len(frames)
    below = below_surroundings(frames)
    pitch = _praat_pitch(clean, count, limits.floor, limits.ceiling)
    wide = frames[:, contours.PITCH]
    outside = (below < _CLEAR) & ((wide < limits.floor) | (wide > limits.ceiling))
    if limits.fitted and outside.any():
        if clean is not samples:
            wide = _praat_pitch(clean, count, *contours.PITCH_RANGE)
        _keep_outside(pitch, np.where(below < _CLEAR, wide, np.nan), limits)
    pitch[(below > _FAINT) | np.isnan(frames[:, contours.RMS])] = np.nan
    for run in list(smooth_runs(pitch)):
        hum = _at_mains(pitch[run]) and np.median(below[run]) > _HUM_BELOW
        if hum or run.stop - run.start < _SHORTEST:
            pitch[run] = np.nan
    return pitch


def below_surroundings(frames: np.ndarray) -> np.ndarray:
    """Decibels by which each frame is fainter than the loudest within half a second."""
    level = np.nan_to_num(frames[:, contours.INTENSITY])
    return contours.surroundings(level, _SURROUNDINGS).max(axis=1) - level


def smooth_runs(pitch: np.ndarray) -> Iterator[slice]:
    """The voiced stretches, cut wherever the pitch leaps."""
    joined = np.abs(np.diff(12 * np.log2(pitch))) < _LEAP
    voiced = ~np.isnan(pitch)
    starts = np.flatnonzero(voiced & np.append(True, ~joined))
    stops = np.flatnonzero(voiced & np.append(~joined, True)) + 1
    return map(slice, starts.tolist(), stops.tolist())


def _keep_outside(pitch: np.ndarray, wide: np.ndarray, limits: PitchRange) -> None:
    """Takes from the wide range's track what the fitted range would lose or put an octave off."""
    for run in smooth_runs(wide):
        high, low = wide[run] > limits.ceiling, wide[run] < limits.floor
        if run.stop - run.start < _SHORTEST_OUTSIDE:
            continue
        # A sound that repeats so fast, or glides out of the range, really is there. A low stretch
        # by itself is creak, unless the second pass found the voice an octave above it.
        glides = np.isclose(pitch[run], wide[run], rtol=0.05).sum() >= _SHORTEST
        creaks = np.isnan(pitch[run]).mean() > 0.5 and not _at_mains(wide[run])
        if (high.any() or low.any()) and (high.any() or glides or creaks):
            pitch[run] = wide[run]


def _at_mains(pitch: np.ndarray) -> bool:
    return any(np.mean(np.abs(pitch / mains - 1) < _NEAR_MAINS) > 0.7 for mains in MAINS)


def _praat_pitch(samples: np.ndarray, count: int, floor: float, ceiling: float) -> np.ndarray:
    # Praat centres its frames in the sound. Half a window and a little more puts them on ours.
    margin = 1.5 / floor + 0.25 * contours.STEP
    margin += (contours.MARGIN - margin) // contours.STEP * contours.STEP
    cut = round((contours.MARGIN - margin) * contours.RATE)
    return contours.praat_pitch(samples[cut : len(samples) - cut], margin, count, floor, ceiling)
