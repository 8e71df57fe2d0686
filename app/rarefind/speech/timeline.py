"""One speaker's recordings laid end to end, so that all of their words are measured at once."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from rarefind.speech import contours
from rarefind.speech.contours import surroundings
from rarefind.speech.sound import Sound
from rarefind.speech.tracking import below_surroundings

_COLUMNS = contours.TILT + 1  # all that words are measured on
_JUMP = 5.0  # semitones from the surrounding pitch at which a frame is a tracking error
_FAINT = 25.0  # decibels below its surroundings at which a frame's pitch is not believed
_PITCH_FRAMES = 31  # that surrounding pitch: a syllable or two


@dataclass(frozen=True, eq=False)
class Regions:
    """A stretch of frames for each item; NaN where an item has none."""

    start: np.ndarray
    end: np.ndarray

    @property
    def seconds(self) -> np.ndarray:
        return (self.end - self.start) * contours.STEP

    def at(self, share: float) -> np.ndarray:
        return self.start + share * (self.end - self.start)


@dataclass(frozen=True, eq=False)
class RegionStatistics:
    max: np.ndarray
    min: np.ndarray
    mean: np.ndarray
    deviation: np.ndarray

    def z(self, values: np.ndarray) -> np.ndarray:
        return ratio(values - self.mean, self.deviation)


def ratio(top: np.ndarray, bottom: np.ndarray) -> np.ndarray:
    return top / np.where(np.abs(bottom) > 1e-6, bottom, np.nan)


def standardised(values: np.ndarray) -> np.ndarray:
    """Each column by its known values."""
    count = (~np.isnan(values)).sum(axis=0).clip(1)
    centred = values - np.nansum(values, axis=0) / count
    return ratio(centred, np.sqrt(np.nansum(centred**2, axis=0) / count))


def semitones(frames: np.ndarray, first_pass: bool) -> np.ndarray:
    """Re 100 Hz. A first pass loses the frames that are faint or leap from their neighbours; a
    second is taken just as it is shown and repaired."""
    pitch = 12 * np.log2(frames[:, contours.PITCH].astype(float) / 100)
    if not first_pass:
        return pitch
    pitch[below_surroundings(frames) > _FAINT] = np.nan
    voiced = np.flatnonzero(~np.isnan(pitch))
    if len(voiced):
        around = np.median(surroundings(pitch[voiced], _PITCH_FRAMES), axis=1)
        pitch[voiced[np.abs(pitch[voiced] - around) > _JUMP]] = np.nan
    return pitch


def bridged(values: np.ndarray) -> np.ndarray:
    """Drawn straight through its gaps, then smoothed over 50 ms."""
    known = np.flatnonzero(~np.isnan(values))
    if not len(known):
        return values
    return surroundings(np.interp(np.arange(len(values)), known, values[known]), 5).mean(axis=1)


class Timeline:
    def __init__(
        self, recordings: Iterable[np.ndarray], of_item: np.ndarray, first_pass: bool = False
    ) -> None:
        """`recordings` are contours, and `of_item` says which of them each item lies in."""
        self.recordings = [frames[:, :_COLUMNS].copy() for frames in recordings]
        self._edges = np.cumsum([0, *map(len, self.recordings)])
        self._frames = np.concatenate(self.recordings)
        self.whole = Regions(self._edges[of_item] * 1.0, self._edges[of_item + 1] * 1.0)
        self._first_pass = first_pass

    @classmethod
    def of(cls, sounds: Sequence[Sound], of_item: np.ndarray) -> "Timeline":
        return cls(map(Sound.frames, sounds), of_item, sounds[0].pitch_range is None)

    def __getitem__(self, contour: int) -> np.ndarray:
        return self._frames[:, contour].astype(float)

    @cached_property
    def pitch(self) -> np.ndarray:
        return np.concatenate([semitones(frames, self._first_pass) for frames in self.recordings])

    def split(self, values: np.ndarray) -> list[np.ndarray]:
        return np.split(values, self._edges[1:-1])

    def bridged(self, values: np.ndarray) -> np.ndarray:
        return np.concatenate([bridged(part) for part in self.split(values)])

    def delta(self, values: np.ndarray) -> np.ndarray:
        change = np.diff(values, prepend=np.nan)
        change[self._edges[:-1]] = np.nan
        return change

    def regions(self, times: np.ndarray) -> Regions:
        """From seconds within each item's recording, as (items, 2)."""
        start, end = self.whole.start + times.T / contours.STEP
        return Regions(start, end)

    def sample(self, values: np.ndarray, places: np.ndarray) -> np.ndarray:
        """Beyond a recording's edge, the value at the edge."""
        inside = np.clip(places, self.whole.start, self.whole.end - 1)
        return np.interp(inside, np.arange(len(values)), values)

    def summary(self, values: np.ndarray, regions: Regions) -> RegionStatistics:
        first, stop = self._bounds(regions)
        known = ~np.isnan(values)
        filled = np.where(known, values, 0)

        def total(of: np.ndarray) -> np.ndarray:
            running = np.concatenate([[0], np.cumsum(of)])
            return running[stop] - running[first]

        count = total(known)
        count = np.where(count > 1, count, np.nan)  # one frame is too little to sum up
        mean = total(filled) / count
        return RegionStatistics(
            np.where(count > 1, _extreme(np.fmax, values, first, stop), np.nan),
            np.where(count > 1, _extreme(np.fmin, values, first, stop), np.nan),
            mean,
            np.sqrt(np.maximum(total(filled**2) / count - mean**2, 0)),
        )

    def peak(self, values: np.ndarray, regions: Regions) -> np.ndarray:
        """The frame at which each region is highest."""
        lowered = np.nan_to_num(values, nan=-np.inf)
        first, stop = self._bounds(regions)
        bounds = zip(first.tolist(), stop.tolist(), strict=True)
        peaks = np.array([a + lowered[a:b].argmax() if a < b else 0 for a, b in bounds])
        return np.where((first < stop) & (lowered[peaks] > -np.inf), peaks, np.nan)

    def _bounds(self, regions: Regions) -> tuple[np.ndarray, np.ndarray]:
        edges = np.ceil(np.array([regions.start, regions.end]) - 1e-6)
        edges[:, np.isnan(edges).any(axis=0)] = 0
        first, stop = edges.clip(self.whole.start, self.whole.end).astype(int)
        return first, np.maximum(first, stop)


def _extreme(pick: np.ufunc, values: np.ndarray, first: np.ndarray, stop: np.ndarray) -> np.ndarray:
    # Many items share a long region, such as their phrase, which is then gone through only once.
    codes, back = np.unique(first * (len(values) + 1) + stop, return_inverse=True)
    edges = np.column_stack(np.divmod(codes, len(values) + 1)).ravel()
    return pick.reduceat(np.append(values, np.nan), edges)[::2][back]
