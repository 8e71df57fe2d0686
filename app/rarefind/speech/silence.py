"""Whether there is anything in an item's sound to measure."""

import numpy as np

from rarefind.data.source import SpeechOptions
from rarefind.speech import contours
from rarefind.speech.context import ITEM, PAUSE, SpeakerItems

_LEAK = 0.03  # seconds at each edge of an item, in which its neighbour is heard
_FAR_BELOW = 45.0  # decibels under the recording's speech: a pause, even if it hums
_ABOVE_NOISE = 6.0  # decibels by which a voiceless item must stand out of the background
_QUIET, _LOUD = 5, 99  # the percentiles of intensity that stand for background and speech


def measurable(frames: np.ndarray, spans: np.ndarray, needs_pitch: bool) -> np.ndarray:
    """For each span of one recording, in seconds. Not one that is silent or mostly past the end."""
    intensity, voiced = frames[:, contours.INTENSITY], ~np.isnan(frames[:, contours.PITCH])
    found = np.zeros(len(spans), bool)
    if np.isnan(intensity).all():
        return found
    quiet, loud = np.nanpercentile(intensity, (_QUIET, _LOUD))
    intensity = np.nan_to_num(intensity, nan=-np.inf)
    for index, (start, end) in enumerate(spans.tolist()):
        edge = min(_LEAK, (end - start) / 3)
        core, whole = _frames(start + edge, end - edge), _frames(start, end)
        if (start + end) / 2 > len(frames) * contours.STEP:
            continue
        peak = intensity[core].max(initial=-np.inf)
        if peak > loud - _FAR_BELOW:
            heard = voiced[core].any() or peak > quiet + _ABOVE_NOISE
            found[index] = heard and (voiced[whole].any() or not needs_pitch)
    return found


def is_silent(frames: np.ndarray) -> bool:
    return not measurable(frames, np.array([[0, len(frames) * contours.STEP]]), False)[0]


def measured_items(items: SpeakerItems, options: SpeechOptions) -> np.ndarray:
    measured = np.zeros(len(items.of_item), bool)
    for index in np.unique(items.of_item).tolist():
        here, frames = items.of_item == index, items.timeline.recordings[index]
        spans = items.spans[here, ITEM]
        measured[here] = measurable(frames, spans, bool(options.needs_pitch))
        if not (options.needs_pitch or options.applying):
            # A word too short for a pause, with speech close by, may be a mere closure that its
            # labeller heard in context.
            short = (np.diff(spans)[:, 0] < PAUSE) & (spans[:, 1] < len(frames) * contours.STEP)
            short[short] = measurable(frames, spans[short] + (-PAUSE, PAUSE), True)
            measured[here] |= short
    return measured


def _frames(start: float, end: float) -> slice:
    return slice(max(round(start / contours.STEP), 0), max(round(end / contours.STEP) + 1, 0))
