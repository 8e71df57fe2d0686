"""Stretches of a pitch track that a person should look at, and why."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from rarefind.data.ranges import runs_of
from rarefind.data.repairs import RepairKind
from rarefind.speech import contours
from rarefind.speech.hum import MAINS
from rarefind.speech.sound import Sound
from rarefind.speech.tracking import PitchRange, below_surroundings, smooth_runs

_LEAP, _LEAP_GAP = 9.0, 8  # semitones, across at most so many frames without pitch
_OCTAVE = 3.0  # semitones by which a leap may miss an octave, and be mended by one
_HUM_FRAMES, _HUM_WOBBLE, _HUM_BELOW = 8, 0.015, 10.0  # so long, so steady and so faint (dB)
_HUM = np.outer(MAINS, (1, 2, 3)).ravel()
_VOWEL_FRAMES, _VOWEL_BELOW = 10, 12.0  # so long, and within so many decibels of the loudest
_VOWEL_CROSSINGS = 0.15  # a fricative has more
_VOWEL_OVER_NOISE = 12.0  # decibels above the recording's quietest
_Found = Iterator[tuple[slice, str, RepairKind | None]]


@dataclass(frozen=True)
class Doubt:
    recording: int
    start: float  # seconds
    end: float
    reason: str  # a sentence
    remedy: RepairKind | None  # the likeliest, if the track is indeed wrong


def find_doubts(sound: Sound, index: int) -> list[Doubt]:
    """In the track as repaired, but for what a person has confirmed or excluded."""
    frames = sound.frames()
    pitch, below = frames[:, contours.PITCH], below_surroundings(frames)
    runs = list(smooth_runs(pitch))
    doubts: dict[int, Doubt] = {}  # a stretch keeps its first reason
    for run, reason, remedy in (
        *_hum(pitch, below, runs),
        *_leaps(pitch, runs),
        *_outside(pitch, runs, sound.pitch_range),
        *_missing(frames, below),
    ):
        start, end = max(run.start - 0.4, 0) * contours.STEP, (run.stop - 0.6) * contours.STEP
        doubts.setdefault(run.start, Doubt(index, round(start, 3), round(end, 3), reason, remedy))
    found = [doubts[start] for start in sorted(doubts)]
    spans = np.array([(each.start, each.end) for each in found]).reshape(-1, 2)
    settled = sound.lie_in(spans, RepairKind.CONFIRM, RepairKind.EXCLUDE, RepairKind.UNVOICE)
    return [each for each, done in zip(found, settled, strict=True) if not done]


def _hum(pitch: np.ndarray, below: np.ndarray, runs: list[slice]) -> _Found:
    for run in runs:
        if run.stop - run.start >= _HUM_FRAMES and np.median(below[run]) > _HUM_BELOW:
            steady = (np.abs(pitch[run, None] / _HUM - 1) < _HUM_WOBBLE).mean(axis=0)
            if steady.max() > 0.8:
                hertz = _HUM[steady.argmax()]
                yield run, f"Faint and steady at {hertz:g} Hz, like mains hum.", RepairKind.UNVOICE


def _leaps(pitch: np.ndarray, runs: list[slice]) -> _Found:
    """Of the two stretches, the one farther from the recording's usual pitch is in doubt."""
    semitones = 12 * np.log2(pitch / np.nanmedian(pitch)) if runs else pitch
    for before, after in pairwise(runs):
        last, first = before.stop - 1, after.start
        leap = semitones[first] - semitones[last]
        if first - before.stop <= _LEAP_GAP and abs(leap) > _LEAP:
            later = abs(semitones[first]) > abs(semitones[last])
            remedy = RepairKind.HALVE if (leap > 0) == later else RepairKind.DOUBLE
            yield (
                after if later else before,
                f"The pitch leaps from {pitch[last]:.0f} to {pitch[first]:.0f} Hz.",
                remedy if abs(abs(leap) - 12) < _OCTAVE else RepairKind.UNVOICE,
            )


def _outside(pitch: np.ndarray, runs: list[slice], limits: PitchRange | None) -> _Found:
    for run in runs:
        if limits and pitch[run].max() < limits.floor:
            yield run, "Far lower than this speaker's usual pitch. It may be creak.", None
        elif limits and pitch[run].min() > limits.ceiling:
            yield run, "Far higher than this speaker's usual pitch.", RepairKind.HALVE


def _missing(frames: np.ndarray, below: np.ndarray) -> _Found:
    level = np.nan_to_num(frames[:, contours.INTENSITY])
    loud = (below < _VOWEL_BELOW) & (level > np.percentile(level, 5) + _VOWEL_OVER_NOISE)
    vowel = loud & (frames[:, contours.CROSSINGS] < _VOWEL_CROSSINGS)
    for start, stop in runs_of(vowel & np.isnan(frames[:, contours.PITCH])).tolist():
        if stop - start >= _VOWEL_FRAMES:
            yield slice(start, stop), "As loud as a vowel, but no pitch was found.", None
