"""The kinds of features that AuToBI takes for each task (Rosenberg 2010)."""

from collections.abc import Iterator

import numpy as np

from rarefind.data.source import SpeechOptions
from rarefind.speech import contours
from rarefind.speech.context import Features, SpeakerItems, loudest_syllable
from rarefind.speech.tasks import TASKS
from rarefind.speech.timeline import Regions, Timeline, standardised

EDGE_FRAMES = 20  # AuToBI looks for an edge tone in the last 200 ms


def word_features(items: SpeakerItems, options: SpeechOptions) -> Features:
    timeline, normalise = items.timeline, options.normalise or ""
    region = TASKS[options.task].hook.region if options.task else "word"
    item = focus = items.item
    if region == "syllable":
        focus = loudest_syllable(timeline, item)
        yield "syllable_duration", focus.seconds
    elif region == "edge":
        focus = Regions(np.maximum(item.end - EDGE_FRAMES, item.start), item.end)
    yield "duration", item.seconds
    if region == "boundary":
        yield "pause_after", items.pause_after
    for name, values in _contours(timeline, normalise, spectral=region == "word"):
        found = _aggregates(timeline, values, focus)
        yield from ((f"{name}_{key}", value) for key, value in found.items())
        if region == "boundary":
            for key, value in _aggregates(timeline, values, items.after).items():
                yield f"{name}_{key}_change", value - found[key]
        elif region == "word" and not name.startswith(("f0_norm", "intensity_norm")):
            for context, regions in _contexts(items):
                around = timeline.summary(values, regions)
                yield f"{name}_max_z_{context}", around.z(found["max"])
                yield f"{name}_mean_z_{context}", around.z(found["mean"])


def _contours(timeline: Timeline, normalise: str, spectral: bool) -> Features:
    for name, contour in (("f0", contours.PITCH), ("intensity", contours.INTENSITY)):
        forms = {name: (values := timeline[contour])}
        if normalise != "none":
            parts = timeline.split(values) if normalise == "recording" else [values]
            forms[f"{name}_norm"] = np.concatenate([standardised(part) for part in parts])
        for form, values in forms.items():
            yield form, values
            yield f"{form}_delta", timeline.delta(values)
    if spectral:
        yield "band_energy", timeline[contours.BAND]
        yield "tilt", timeline[contours.TILT]


def _aggregates(timeline: Timeline, values: np.ndarray, regions: Regions) -> dict[str, np.ndarray]:
    found = timeline.summary(values, regions)
    return {
        "max": found.max,
        "mean": found.mean,
        "deviation": found.deviation,
        "max_z": found.z(found.max),
    }


def _contexts(items: SpeakerItems) -> Iterator[tuple[str, Regions]]:
    """Up to two words each side, as far as there are any."""
    starts = np.fmin.accumulate([r.start for r in (items.word, items.before, items.second_before)])
    ends = np.fmax.accumulate([r.end for r in (items.word, items.after, items.second_after)])
    for before in range(3):
        for after in range(3):
            if before or after:
                yield f"{before}_before_{after}_after", Regions(starts[before], ends[after])
