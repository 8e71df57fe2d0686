"""Where in a word an accent is written."""

from collections.abc import Sequence

import numpy as np

from rarefind.speech import contours
from rarefind.speech.context import loudest_syllable
from rarefind.speech.sound import Sound
from rarefind.speech.timeline import Timeline

_CLEAR = 0.1  # of the word at each end, where an accent could be taken for its neighbour's


def prominent_times(sound: Sound, spans: Sequence[tuple[float, float]]) -> list[float]:
    """The middle of each word's loudest vowel, or of the word if it is silent."""
    if not spans:
        return []
    starts, ends = np.array(spans).T
    first = max(int(starts.min() / contours.STEP), 0)  # one word of an hour is then quick
    frames = sound.frames(first, int(ends.max() / contours.STEP) + 2)
    times = (starts + ends) / 2
    if len(frames):
        timeline = Timeline([frames], np.zeros(len(spans), int))
        within = timeline.regions(np.array(spans) - first * contours.STEP)
        found = (first + loudest_syllable(timeline, within).at(0.5) - 0.5) * contours.STEP
        times = np.where(np.isnan(found), times, found.round(3))
    margins = _CLEAR * (ends - starts)
    return np.clip(times, starts + margins, ends - margins).round(6).tolist()
