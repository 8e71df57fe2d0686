"""The feature sets and normalisations on offer, and one speaker's rows of features."""

from collections.abc import Iterable

import numpy as np

from rarefind.data.source import SpeechOptions
from rarefind.speech import contours, utterances
from rarefind.speech.audible import measurable, swallowed
from rarefind.speech.autobi import paper_features, standardised
from rarefind.speech.places import ITEM, Places
from rarefind.speech.shapes import rich_features
from rarefind.speech.timeline import Timeline
from rarefind.speech.tobi import TASKS

FEATURE_SETS = ("rich", "paper")
NORMALISATIONS = ("speaker", "recording", "none")
FEWEST_TO_STANDARDISE = 5  # recordings of each speaker


def word_features(
    recordings: Iterable[np.ndarray], of_item: np.ndarray, times: np.ndarray, options: SpeechOptions
) -> tuple[tuple[str, ...], np.ndarray, np.ndarray]:
    """The names, a row for each item, and whether each item could be measured."""
    timeline = Timeline(recordings, of_item)
    measured = np.zeros(len(of_item), bool)
    for index in np.unique(of_item).tolist():
        here, frames = of_item == index, timeline.recordings[index]
        measured[here] = measurable(frames, times[here, ITEM], bool(options.needs_pitch))
        if not (options.needs_pitch or options.applying):  # its labeller heard it in its context
            measured[here] |= swallowed(frames, times[here, ITEM])
    places, normalise = Places.on(timeline, times), options.normalise or ""
    if options.features == "paper":
        region = TASKS[options.task].hook.region if options.task else "word"
        found = dict(paper_features(timeline, places, region, normalise))
    else:
        found = dict(rich_features(timeline, places, normalise))
    return tuple(found), np.column_stack(list(found.values())), measured


def recording_features(
    recordings: Iterable[np.ndarray], of_item: np.ndarray, _: np.ndarray, options: SpeechOptions
) -> tuple[tuple[str, ...], np.ndarray, np.ndarray]:
    names, measure = (
        (utterances.IS09_NAMES, utterances.is09_features)
        if options.features == "paper"
        else (utterances.RICH_NAMES, utterances.rich_features)
    )
    rows = np.array(
        [measure(each) if _sounds(each) else np.full(len(names), np.nan) for each in recordings]
    )
    measured = ~np.isnan(rows).all(axis=1)
    if options.normalise == "speaker":
        rows = np.apply_along_axis(standardised, 0, rows)
    return names, rows[of_item], measured[of_item]


def _sounds(frames: np.ndarray) -> bool:
    return bool(measurable(frames, np.array([[0, len(frames) * contours.STEP]]), False).all())


def describe(options: SpeechOptions) -> str:
    """For a note, and for the methods of a paper."""
    whole, paper = options.labels is not None, options.features == "paper"
    if whole:
        kind = "the 384 IS09-style features" + ("" if paper else ", with percentiles and more")
        scope = "Each is standardised within its speaker, from sound alone, never from labels"
        return f"Features: {kind}. {scope if options.normalise == 'speaker' else 'They are raw'}."
    kind = "AuToBI's kinds" if paper else "contour shape, peak alignment and context"
    how = "standardised within" if paper else "measured from the median of"
    scope = "raw" if options.normalise == "none" else f"{how} each {options.normalise}"
    return f"Features: {kind}. Pitch and loudness are {scope}."
