"""The shape of a whole recording's contour, from its first pitch to its last."""

from collections.abc import Iterator, Sequence

import numpy as np

from rarefind.data.source import SpeechOptions
from rarefind.speech import contours
from rarefind.speech.context import Features
from rarefind.speech.sound import Sound
from rarefind.speech.timeline import bridged, semitones

# Saved models know these features by name, so none of the numbers in this file may change.
_PERCENTS = range(0, 101, 5)
_ENDINGS = (50, 100, 150, 200, 300, 400, 500)  # milliseconds
_PARTS = {"all": (0, 1), "first_half": (0, 0.5), "second_half": (0.5, 1), "last_quarter": (0.75, 1)}
_FEWEST_FRAMES = 5


def shape_features(sounds: Sequence[Sound], options: SpeechOptions) -> Features:
    """Of one speaker. Heights are from their median, and nothing is standardised: that would
    make a rise depend on how many of their other tunes are rises."""
    pitch, loudness = [], []
    for sound in sounds:
        frames = sound.frames()
        pitch.append(semitones(frames, sound.pitch_range is None))
        loudness.append(frames[:, contours.INTENSITY].astype(float))
    heard = np.concatenate([each[~np.isnan(each)] for each in pitch])
    usual = np.median(heard) if options.normalise == "speaker" and len(heard) else 0.0
    blank = {name: np.nan for name, _ in _shape(*np.zeros((2, _FEWEST_FRAMES)))}
    rows = [
        dict(_shape(each - usual, level)) if (~np.isnan(each)).sum() >= _FEWEST_FRAMES else blank
        for each, level in zip(pitch, loudness, strict=True)
    ]
    return ((name, np.array([row[name] for row in rows])) for name in blank)


def _shape(pitch: np.ndarray, loudness: np.ndarray) -> Iterator[tuple[str, float]]:
    voiced = np.flatnonzero(~np.isnan(pitch))
    spoken = slice(voiced[0], voiced[-1] + 1)
    contour, envelope = bridged(pitch[spoken]), bridged(loudness[spoken])
    heights = _sampled(contour)
    series = {
        "pitch_at": heights,
        "pitch_change_after": np.diff(heights),
        # Without the consonants, whose lengths differ from one sentence to the next.
        "voiced_pitch_change_after": np.diff(_sampled(bridged(pitch[voiced]))),
        "loudness_at": _sampled(envelope) - envelope.max(),
    }
    for name, values in series.items():
        yield from ((f"{name}_{at}%", v) for at, v in zip(_PERCENTS, values, strict=False))
    for ms in _ENDINGS:
        earlier = max(len(contour) - 1 - round(ms / 1000 / contours.STEP), 0)
        yield f"pitch_change_in_last_{ms}ms", contour[-1] - contour[earlier]
    middle = np.median(pitch[voiced])
    for name, (start, end) in _PARTS.items():
        part = contour[int(start * len(contour)) : int(end * len(contour))]
        yield f"peak_in_{name}", part.max() - middle
        yield f"valley_in_{name}", part.min() - middle
        yield f"peak_place_in_{name}", part.argmax() / len(part)
        yield f"valley_place_in_{name}", part.argmin() / len(part)
        yield f"rise_in_{name}", (part - np.minimum.accumulate(part)).max()
        yield f"fall_in_{name}", (np.maximum.accumulate(part) - part).max()
        yield f"end_over_valley_in_{name}", part[-1] - part.min()
        yield f"end_over_peak_in_{name}", part[-1] - part.max()
    yield "log_spoken_duration", np.log(len(contour) * contours.STEP)
    yield "voiced_share", len(voiced) / len(contour)


def _sampled(values: np.ndarray) -> np.ndarray:
    places = np.linspace(0, len(values) - 1, len(_PERCENTS))
    return np.interp(places, np.arange(len(values)), values)
