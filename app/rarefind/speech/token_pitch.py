"""Each token's pitch at evenly spaced times, for mean contours and for statistics."""

from dataclasses import dataclass, fields

import numpy as np

from rarefind.data.repairs import RepairKind
from rarefind.speech import contours
from rarefind.speech.sound import Sound

LONGEST_GAP = 0.25  # seconds without pitch that are bridged: consonants, but not a pause
_CHANGES = (RepairKind.HALVE, RepairKind.DOUBLE, RepairKind.UNVOICE)


@dataclass(frozen=True)
class TimeAxis:
    id: str
    name: str
    caption: str
    first: int = 0  # per cent of the stretch
    last: int = 100
    step: int = 5
    voiced: bool = False  # the stretch runs from the token's first pitch to its last

    @property
    def percents(self) -> np.ndarray:
        return np.arange(self.first, self.last + 1, self.step)


TOKEN = TimeAxis("token", "Start to end", "Time (% of the token)")
VOICED = TimeAxis(
    "voiced", "First pitch to last", "Time (% from first pitch to last)", 0, 100, 2, True
)
AROUND = TimeAxis("around", "With what surrounds it", "Time (% of the token)", -25, 150)
TIME_AXES = {each.id: each for each in (TOKEN, VOICED, AROUND)}


@dataclass(frozen=True, eq=False)
class TokenPitch:
    """A row for each token, and in the first four a column for each point of a TimeAxis."""

    times: np.ndarray  # seconds; NaN beyond the recording
    hertz: np.ndarray  # NaN where there is no pitch
    interpolated: np.ndarray  # the point lies in a bridged gap
    repaired: np.ndarray  # it lies in a stretch that a person halved, doubled or unvoiced
    reference: np.ndarray  # Hz: the median of all of the speaker's pitch
    usable: np.ndarray  # its sound was found, and it is not excluded

    @classmethod
    def blank(cls, tokens: int, axis: TimeAxis) -> "TokenPitch":
        numbers = np.full((tokens, len(axis.percents)), np.nan)
        flags = np.zeros(numbers.shape, bool)
        each = np.full(tokens, np.nan), np.zeros(tokens, bool)
        return cls(numbers, numbers.copy(), flags, flags.copy(), *each)

    @property
    def semitones(self) -> np.ndarray:
        return 12 * np.log2(self.hertz / self.reference[:, None])

    def put(self, rows: list[int], some: "TokenPitch") -> None:
        for field in fields(self):
            getattr(self, field.name)[rows] = getattr(some, field.name)


def sample_pitch(
    axis: TimeAxis, sounds: list[Sound], of_item: np.ndarray, spans: np.ndarray
) -> TokenPitch:
    """`sounds` are all of one speaker's, and `of_item` says which each token lies in."""
    found, heard = TokenPitch.blank(len(spans), axis), []
    for index, sound in enumerate(sounds):
        pitch = sound.frames()[:, contours.PITCH].astype(float)
        frames = np.flatnonzero(~np.isnan(pitch))
        voiced, hertz = frames * contours.STEP, pitch[frames]
        heard.append(hertz)
        rows = np.flatnonzero(of_item == index)
        found.usable[rows] = ~sound.lie_in(spans[rows], RepairKind.EXCLUDE)
        rows = rows[found.usable[rows]]
        starts, ends = spans[rows].T
        first, stop = np.searchsorted(voiced, starts), np.searchsorted(voiced, ends, "right")
        has_pitch = first < stop
        if axis.voiced:
            padded = np.append(voiced, np.nan)
            starts, ends = (np.where(has_pitch, padded[at], np.nan) for at in (first, stop - 1))
        times = starts[:, None] + (ends - starts)[:, None] * axis.percents / 100
        times[(times < 0) | (times > sound.recording.seconds)] = np.nan
        found.times[rows] = times
        for repair in (each for each in sound.repairs if each.kind in _CHANGES):
            found.repaired[rows] |= (times >= repair.start) & (times <= repair.end)
        if len(rows := rows[has_pitch]):  # a voiceless token borrows none from its neighbours
            found.hertz[rows], found.interpolated[rows] = _at(found.times[rows], voiced, hertz)
    if len(everything := np.concatenate(heard)):
        found.reference[:] = np.median(everything)
    return found


def well_voiced(curves: np.ndarray) -> np.ndarray:
    """The points at which half of some tokens have pitch: fewer would not stand for them all."""
    return (~np.isnan(curves)).sum(axis=0) >= max(len(curves) / 2, 1)


def _at(times: np.ndarray, voiced: np.ndarray, hertz: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Linear in semitones between frames, and never carried on past the first or the last."""
    padded, after = np.r_[-np.inf, voiced, np.inf], np.searchsorted(voiced, times) + 1
    since, until = times - padded[after - 1], padded[after] - times
    measured = np.minimum(since, until) <= contours.STEP / 2 + 1e-9
    bridgeable = since + until <= LONGEST_GAP + contours.STEP + 1e-9
    # Beside a long gap, a frame's own pitch holds for its width.
    at = np.where(bridgeable, times, padded[after - (since < until)])
    values = np.exp(np.interp(at, voiced, np.log(hertz)))
    return np.where(measured | bridgeable, values, np.nan), bridgeable & ~measured
