"""What is measured in every 10 ms of sound. Frame k is centred on k × STEP seconds."""

from functools import cache
from math import gcd
from pathlib import Path

import numpy as np

from rarefind.formats.speech.sound import read_sound

STEP = 0.01
RATE = 16_000
PITCH_RANGE = (60.0, 600.0)  # Hz, of the first pass; speech.tracking makes the second
MARGIN = 0.1075  # of sound on each side; this much puts Praat's pitch frames on ours
PITCH, INTENSITY, BAND, SONORANT, TILT, CROSSINGS, RMS, VOICING, MFCC = range(9)
CEPSTRA = 12
WIDTH = MFCC + CEPSTRA

_WINDOW, _HOP, _FFT = 400, 160, 1024  # samples: 25 ms every STEP, padded for autocorrelation
_QUIETEST = 1e-10
_SILENCE = 1e-5  # below the smallest step of 16-bit sound
_FREQUENCIES = np.fft.rfftfreq(_FFT, 1 / RATE)


def read(path: str, start: float, end: float, channel: int | None) -> np.ndarray:
    """Samples at RATE."""
    samples, rate = read_sound(Path(path), start, end, channel)
    if rate == RATE:
        return samples
    from scipy.signal import resample_poly

    return resample_poly(samples, RATE, rate, window=_low_pass(rate))


@cache
def _low_pass(rate: int) -> np.ndarray:
    """SciPy's own filter, which it would design afresh for every short recording."""
    from scipy.signal import firwin

    steps = max(RATE, rate) // gcd(RATE, rate)
    return firwin(20 * steps + 1, 1 / steps, window=("kaiser", 5.0)).astype(np.float32)


def read_around(path: str, first: int, count: int, channel: int | None) -> np.ndarray:
    """The samples that some frames are measured on."""
    start = first * STEP - MARGIN
    return read(path, start, start + ((count - 1) * STEP + 2 * MARGIN), channel)


def measure(path: str, first: int, count: int, channel: int | None = None) -> np.ndarray:
    """A row for each frame. Unvoiced frames have no pitch, and digital silence has nothing."""
    samples = read_around(path, first, count, channel)
    found = np.empty((count, WIDTH), np.float32)
    found[:, PITCH] = praat_pitch(samples, MARGIN, count, *PITCH_RANGE)
    found[:, INTENSITY] = _praat_intensity(samples, count)
    offset = round(MARGIN * RATE) - _WINDOW // 2
    cut = np.lib.stride_tricks.sliding_window_view(samples[offset:], _WINDOW)[::_HOP]
    _measure_windows(cut[:count], found)
    found[found[:, RMS] < _SILENCE] = np.nan
    return found


def praat_pitch(
    samples: np.ndarray, margin: float, count: int, floor: float, ceiling: float
) -> np.ndarray:
    """Hertz in `count` frames, the first of them `margin` seconds into the samples."""
    import parselmouth

    sound = parselmouth.Sound(samples.astype(float), RATE)
    pitch = sound.to_pitch_ac(STEP, floor, pitch_ceiling=ceiling)
    times = margin + STEP * np.arange(count)
    hertz = pitch.selected_array["frequency"][np.rint((times - pitch.x1) / STEP).astype(int)]
    return np.where(hertz > 0, hertz, np.nan)


def surroundings(values: np.ndarray, size: int) -> np.ndarray:
    """A row for each frame, of the `size` values centred on it."""
    return np.lib.stride_tricks.sliding_window_view(np.pad(values, size // 2, "reflect"), size)


def _praat_intensity(samples: np.ndarray, count: int) -> np.ndarray:
    import parselmouth

    intensity = parselmouth.Sound(samples.astype(float), RATE).to_intensity(100.0, STEP)
    times = MARGIN + STEP * np.arange(count)
    return np.interp(times, intensity.xs(), np.maximum(intensity.values[0], 0))


def _measure_windows(windows: np.ndarray, found: np.ndarray) -> None:
    from scipy import fft  # five times as fast as NumPy's on many short rows

    windows = windows - windows.mean(axis=1, keepdims=True)
    found[:, CROSSINGS] = (windows[:, 1:] * windows[:, :-1] < 0).mean(axis=1)
    found[:, RMS] = np.sqrt((windows**2).mean(axis=1))
    power = np.abs(fft.rfft(windows * np.hamming(_WINDOW).astype(np.float32), _FFT)) ** 2

    correlation = fft.irfft(power)
    periods = slice(RATE // 500, RATE // 60)
    found[:, VOICING] = correlation[:, periods].max(axis=1) / (correlation[:, 0] + _QUIETEST)

    def decibels(low: float, high: float) -> np.ndarray:
        inside = slice(*np.searchsorted(_FREQUENCIES, (low, high)))
        return 10 * np.log10(power[:, inside].sum(axis=1) + _QUIETEST)

    found[:, BAND] = decibels(200, 6400)  # 2 to 20 Bark, as in AuToBI
    found[:, SONORANT] = decibels(300, 2300)
    found[:, TILT] = decibels(500, 4000) - decibels(50, 500)
    filters, cosines = _mel_cepstrum()
    found[:, MFCC:] = np.log(power @ filters + _QUIETEST) @ cosines


@cache
def _mel_cepstrum(bands: int = 26) -> tuple[np.ndarray, np.ndarray]:
    """HTK's triangular filters, with pre-emphasis folded in, and its liftered cosines.

    Praat's MFCCs are scaled otherwise, and saved models were trained on these.
    """
    mels = np.log1p(_FREQUENCIES / 700)
    centres, spacing = np.linspace(0, mels[-1], bands + 2, retstep=True)
    triangles = np.maximum(0, 1 - np.abs(mels[:, None] - centres[1:-1]) / spacing)
    emphasis = np.abs(1 - 0.97 * np.exp(-2j * np.pi * _FREQUENCIES / RATE)) ** 2
    order = np.arange(1, CEPSTRA + 1)
    cosines = np.cos(np.pi / bands * np.outer(np.arange(bands) + 0.5, order)) * np.sqrt(2 / bands)
    lifter = 1 + 11 * np.sin(np.pi * order / 22)
    return (triangles * emphasis[:, None]).astype(np.float32), cosines * lifter
