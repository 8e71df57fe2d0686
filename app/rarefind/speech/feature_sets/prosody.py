"""Our own features for a word: the contour's shape, where it peaks, and what surrounds it."""

import numpy as np

from rarefind.data.source import SpeechOptions
from rarefind.speech import contours
from rarefind.speech.context import Features, SpeakerItems, loudest_syllable
from rarefind.speech.timeline import Regions, Timeline, ratio

_FRAMES_A_SECOND = 1 / contours.STEP
# Saved models know these features by name, so none of the numbers in this file may change.
_LOG_FLOOR = 0.05  # seconds added before taking a logarithm, since a pause may last none
_PEAK_REACH = {"near": 0.15, "far": 0.4}  # seconds after the syllable: about one more, or three
_PEAK_LEAD, _VALLEY_LEAD = 5, 15  # frames before the syllable at which each search begins
_FALL_FRAMES = 30  # after the peak, within which its fall is measured


def word_features(items: SpeakerItems, options: SpeechOptions) -> Features:
    timeline, normalise = items.timeline, options.normalise or ""
    voiced = timeline.pitch
    pitch = _centred(timeline, voiced, voiced, normalise)
    loudness = _centred(timeline, timeline[contours.INTENSITY], voiced, normalise)
    contour, envelope = timeline.bridged(pitch), timeline.bridged(loudness)
    item, core = items.item, loudest_syllable(timeline, items.item)
    spectral = {
        name: _centred(timeline, timeline[contour], voiced, normalise)
        for name, contour in (("tilt", contours.TILT), ("band_energy", contours.BAND))
    }
    audible = ~np.isnan(timeline.summary(loudness, item).mean)
    has_voice = ~np.isnan(timeline.summary(pitch, item).mean)

    def where(known: np.ndarray, *groups: Features) -> Features:
        # A bridged contour has values everywhere, but says nothing about a voiceless word.
        return ((name, np.where(known, v, np.nan)) for group in groups for name, v in group)

    yield from _timing(items, core)
    yield "voiced_share", timeline.summary(1.0 * ~np.isnan(pitch), item).mean
    yield from where(
        has_voice,
        _levels(timeline, "pitch", pitch, items, core),
        _shape(timeline, contour, item, core),
        _across_the_word(timeline, contour, items.word) if options.tier else iter(()),
        _turning_points(timeline, contour, items, core),
        _edge(timeline, contour, pitch, items),
    )
    yield from where(
        audible,
        _levels(timeline, "loudness", loudness, items, core),
        (
            (f"loudness_at_{n}%", timeline.sample(envelope, item.at(n / 100)))
            for n in range(0, 101, 25)
        ),
        ((name, timeline.summary(values, core).mean) for name, values in spectral.items()),
    )


def _centred(timeline: Timeline, values: np.ndarray, voiced: np.ndarray, scope: str) -> np.ndarray:
    """Measured from its median in voiced frames, which pauses and tracking errors leave alone."""
    if scope == "none":
        return values
    speech = np.where(np.isnan(voiced), np.nan, values)
    parts = timeline.split(speech) if scope == "recording" else [speech]
    centres = [np.nan if np.isnan(part).all() else np.nanmedian(part) for part in parts]
    return values - np.repeat(centres, [len(part) for part in parts])


def _timing(items: SpeakerItems, core: Regions) -> Features:
    item, run = items.item, items.run
    spans = {
        "duration": item.seconds,
        "word_duration": items.word.seconds,
        "syllable_duration": core.seconds,
        "after_syllable": Regions(core.end, items.word.end).seconds,
        "since_pause": Regions(run.start, item.start).seconds,
        "until_pause": Regions(item.end, run.end).seconds,
        "pause_before": items.pause_before,
        "pause_after": items.pause_after,
    }
    for name, seconds in spans.items():
        yield f"log_{name}", np.log(seconds.clip(0) + _LOG_FLOOR)
    yield "syllable_place", ratio(core.at(0.5) - item.start, item.end - item.start)
    yield "place_in_run", ratio(item.at(0.5) - run.start, run.end - run.start)


def _levels(
    timeline: Timeline, name: str, values: np.ndarray, items: SpeakerItems, core: Regions
) -> Features:
    own, syllable = timeline.summary(values, items.item), timeline.summary(values, core)
    yield f"{name}_max", own.max
    yield f"{name}_min", own.min
    yield f"{name}_mean", own.mean
    yield f"{name}_deviation", own.deviation
    yield f"{name}_in_syllable", syllable.mean
    around = {
        "word_before": items.before,
        "word_after": items.after,
        "earlier_in_run": Regions(items.run.start, items.item.start),
        "later_in_run": Regions(items.item.end, items.run.end),
        "run": items.run,
    }
    for place, regions in around.items():
        other = timeline.summary(values, regions)
        yield f"{name}_max_over_{place}", own.max - other.max
        yield f"{name}_mean_over_{place}", own.mean - other.mean


def _shape(timeline: Timeline, contour: np.ndarray, item: Regions, core: Regions) -> Features:
    level = timeline.summary(contour, core).mean
    for percent in range(-50, 201, 25):
        yield f"pitch_at_{percent}%", timeline.sample(contour, item.at(percent / 100)) - level
    for ms in (-300, -200, -150, -100, -50, 0, 50, 100, 150, 200, 250, 300, 400, 500):
        place = core.at(0.5) + ms / 1000 * _FRAMES_A_SECOND
        yield f"pitch_{ms:+}ms_from_syllable", timeline.sample(contour, place) - level
    slope = timeline.delta(contour) * _FRAMES_A_SECOND
    later = Regions(core.end, core.end + 0.2 * _FRAMES_A_SECOND)
    for name, regions in (("syllable", core), ("item", item), ("after_syllable", later)):
        found = timeline.summary(slope, regions)
        yield f"slope_in_{name}", found.mean
        yield f"steepest_rise_in_{name}", found.max
        yield f"steepest_fall_in_{name}", found.min


def _across_the_word(timeline: Timeline, contour: np.ndarray, word: Regions) -> Features:
    """For the items of a tier, which may be longer or shorter than their words."""
    level = timeline.summary(contour, word).mean
    for percent in range(0, 101, 20):
        yield f"word_pitch_at_{percent}%", timeline.sample(contour, word.at(percent / 100)) - level


def _turning_points(
    timeline: Timeline, contour: np.ndarray, items: SpeakerItems, core: Regions
) -> Features:
    """A peak may come well after its syllable, so the search reaches beyond it."""
    centre = core.at(0.5)
    for name, reach in _PEAK_REACH.items():
        last = np.minimum(core.end + reach * _FRAMES_A_SECOND, items.run.end)
        window = Regions(core.start - _PEAK_LEAD, last)
        peak = timeline.peak(contour, window)
        valley = timeline.peak(-contour, Regions(core.start - _VALLEY_LEAD, peak + 1))
        trough = timeline.peak(-contour, Regions(peak, peak + _FALL_FRAMES))
        top, bottom, end = (timeline.sample(contour, at) for at in (peak, valley, trough))
        yield f"{name}_peak_height", top
        yield f"{name}_peak_delay", Regions(centre, peak).seconds
        yield f"{name}_peak_after_item", Regions(items.item.end, peak).seconds
        yield f"{name}_valley_height", bottom
        yield f"{name}_valley_delay", Regions(centre, valley).seconds
        yield f"{name}_rise", top - bottom
        yield f"{name}_fall", top - end
        earlier = timeline.summary(contour, Regions(items.run.start, core.start)).max
        yield f"{name}_peak_over_earlier_peak", top - earlier
        # The tonal centre of gravity is steadier than the peak.
        steps = window.start + np.linspace(0, 1, 20)[:, None] * (window.end - window.start)
        heights = timeline.sample(contour, steps)
        weights = (heights - heights.min(axis=0)) ** 2
        gravity = ratio((weights * steps).sum(axis=0), weights.sum(axis=0))
        yield f"{name}_centre_of_gravity", Regions(centre, gravity).seconds


def _edge(
    timeline: Timeline, contour: np.ndarray, pitch: np.ndarray, items: SpeakerItems
) -> Features:
    frames = np.where(np.isnan(pitch), np.nan, np.arange(len(pitch)))
    last = timeline.peak(frames, items.item)
    final = timeline.sample(contour, last - 1)
    yield "pitch_at_end", final
    for ms in (50, 100, 150, 200, 300):
        earlier = timeline.sample(contour, last - ms / 1000 * _FRAMES_A_SECOND)
        yield f"pitch_change_in_last_{ms}ms", final - earlier
    yield "pitch_reset", timeline.sample(contour, timeline.peak(-frames, items.after) + 2) - final
