"""Features of whole recordings: the 384 of the Interspeech 2009 Emotion Challenge, and ours."""

import warnings

import numpy as np

from rarefind.data.source import SpeechOptions
from rarefind.speech import contours
from rarefind.speech.sound import Sound
from rarefind.speech.timeline import semitones

_CONTOURS = {
    "zcr": contours.CROSSINGS,
    "rms": contours.RMS,
    "f0": contours.PITCH,
    "voicing": contours.VOICING,
    **{f"mfcc{n + 1}": contours.MFCC + n for n in range(contours.CEPSTRA)},
}
_FUNCTIONALS = (
    *("mean", "deviation", "skewness", "kurtosis", "min", "max", "min_at", "max_at"),
    *("range", "slope", "offset", "line_error"),
)
_PERCENTILES = (10, 25, 50, 75, 90)
_LOUD = 12.0  # decibels below the peak
_NAMES = tuple(
    f"{contour}{delta}_{functional}"
    for delta in ("", "_delta")
    for contour in _CONTOURS
    for functional in _FUNCTIONALS
)
_OUR_CONTOURS = _CONTOURS | {
    "band_energy": contours.BAND,
    "sonorant_energy": contours.SONORANT,
    "tilt": contours.TILT,
}
_OUR_FUNCTIONALS = (
    *(f"percentile_{share}" for share in _PERCENTILES),
    *("movement", "loud_mean", "loud_deviation", "voiced_mean", "unvoiced_mean"),
)
_OUR_NAMES = tuple(f"{contour}_{name}" for contour in _OUR_CONTOURS for name in _OUR_FUNCTIONALS)


def features(sound: Sound, options: SpeechOptions) -> dict[str, float]:
    values = _scaled(sound)[:, list(_CONTOURS.values())]
    found = functionals(np.hstack([values, deltas(values)]))
    return dict(zip(_NAMES, found.T.ravel().tolist(), strict=True))


def extended_features(sound: Sound, options: SpeechOptions) -> dict[str, float]:
    """Adds percentiles, and the sound of the loud, the voiced and the unvoiced frames apart."""
    scaled = _scaled(sound)
    values = scaled[:, list(_OUR_CONTOURS.values())]
    loud = scaled[:, contours.RMS] > np.fmax.reduce(scaled[:, contours.RMS]) - _LOUD
    voiced = ~np.isnan(scaled[:, contours.PITCH])
    with warnings.catch_warnings(action="ignore"):  # no frames give a missing value, as they should
        found = [
            *_percentiles(values),
            np.nanmean(np.abs(deltas(values)), axis=0),
            np.nanmean(values[loud], axis=0),
            np.nanstd(values[loud], axis=0),
            np.nanmean(values[voiced], axis=0),
            np.nanmean(values[~voiced], axis=0),
        ]
    return features(sound, options) | dict(
        zip(_OUR_NAMES, np.transpose(found).ravel(), strict=True)
    )


def _percentiles(values: np.ndarray) -> np.ndarray:
    """Of each column's known values. `nanpercentile` would take longer than all the rest."""
    ordered, last = np.sort(values, axis=0), (~np.isnan(values)).sum(axis=0).clip(1) - 1
    places = np.outer(_PERCENTILES, last) / 100
    low, high = (np.take_along_axis(ordered, f(places).astype(int), 0) for f in (np.floor, np.ceil))
    return low + (high - low) * (places % 1)


def _scaled(sound: Sound) -> np.ndarray:
    """Energy in decibels and pitch in semitones, without any digital silence at the ends."""
    frames = sound.frames()
    sounding = np.flatnonzero(~np.isnan(frames[:, contours.RMS]))
    scaled = (frames[sounding[0] : sounding[-1] + 1] if len(sounding) else frames).astype(float)
    scaled[:, contours.PITCH] = semitones(scaled, sound.pitch_range is None)
    scaled[:, contours.RMS] = 20 * np.log10(scaled[:, contours.RMS])
    return scaled


def deltas(values: np.ndarray) -> np.ndarray:
    """The slope over two frames each side."""
    padded = np.pad(values, ((2, 2), (0, 0)), "edge")
    return (padded[3:-1] - padded[1:-3] + 2 * (padded[4:] - padded[:-4])) / 10


def functionals(values: np.ndarray) -> np.ndarray:
    """Twelve rows that sum up each column, passing over its missing values. Time runs from 0 to
    1 across the recording."""
    known = ~np.isnan(values)
    count = known.sum(axis=0)
    time = np.linspace(0, 1, len(values))[:, None]

    def mean(of: np.ndarray) -> np.ndarray:
        return np.where(known, of, 0).sum(axis=0) / count

    with np.errstate(invalid="ignore", divide="ignore"):
        centre, middle = mean(values), mean(time)
        offsets = values - centre
        squares = offsets * offsets
        variance = mean(squares)
        slope = mean(offsets * (time - middle)) / mean((time - middle) ** 2)
        lowest, highest = np.fmin.reduce(values), np.fmax.reduce(values)
        found = np.array(
            [
                centre,
                np.sqrt(variance),
                mean(squares * offsets) / variance**1.5,
                mean(squares * squares) / variance**2,
                lowest,
                highest,
                time[(values == lowest).argmax(axis=0), 0],
                time[(values == highest).argmax(axis=0), 0],
                highest - lowest,
                slope,
                centre - slope * middle,
                mean((offsets - slope * (time - middle)) ** 2),
            ]
        )
    return np.where((count >= 3) & np.isfinite(found), found, np.nan)
