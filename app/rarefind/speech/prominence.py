"""Where in a word an accent is written."""

from collections.abc import Sequence

import numpy as np

from rarefind.speech import contours
from rarefind.speech.sound import Sound
from rarefind.speech.timeline import bridged

# A voice gets louder as it rises, so a high syllable after a low accent would otherwise win.
_DECIBELS_AN_OCTAVE = 8.5
_VOICELESS = 10  # decibels taken off a voiceless frame, so that a fricative is no syllable
_SYLLABLE = 6  # frames: loudness is smoothed over a syllable, so that length counts too
_CLEAR = 0.1  # of the word at each end, where an accent could be taken for its neighbour's


def prominent_times(sound: Sound, spans: Sequence[tuple[float, float]]) -> list[float]:
    """The heart of each word's longest and loudest syllable, or its middle if it is silent."""
    return [_prominent_time(sound, start, end) for start, end in spans]


def _prominent_time(sound: Sound, start: float, end: float) -> float:
    first = max(round(start / contours.STEP), 0)
    frames = sound.frames(first, round(end / contours.STEP) + 1).astype(float)
    pitch = frames[:, contours.PITCH]
    octaves = np.nan_to_num(bridged(np.log2(pitch)))
    level = frames[:, contours.INTENSITY] - _DECIBELS_AN_OCTAVE * octaves
    amplitude = np.nan_to_num(10 ** ((level - _VOICELESS * np.isnan(pitch)) / 20))
    if not amplitude.any():
        return (start + end) / 2
    reach = np.arange(-4 * _SYLLABLE, 4 * _SYLLABLE + 1)
    smoothed = np.convolve(amplitude, np.exp(-((reach / _SYLLABLE) ** 2) / 2))
    peak = first + smoothed[reach[-1] : reach[-1] + len(amplitude)].argmax()
    margin = _CLEAR * (end - start)
    return round(float(np.clip(peak * contours.STEP, start + margin, end - margin)), 6)
