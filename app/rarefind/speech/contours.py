"""What is measured in every 10 ms of sound. Frame k is centred on k × STEP seconds."""

from functools import cache
from pathlib import Path

import numpy as np

from rarefind.formats.speech.sound import read_sound

STEP = 0.01
RATE = 16_000
PITCH_RANGE = (60.0, 600.0)
PITCH, INTENSITY, BAND, SONORANT, TILT, CROSSINGS, RMS, VOICING, MFCC = range(9)
CEPSTRA = 12
WIDTH = MFCC + CEPSTRA

_WINDOW, _HOP, _FFT = 400, 160, 1024  # samples: 25 ms every STEP, padded for autocorrelation
_MARGIN = 0.1075  # of sound on each side; this much puts Praat's pitch frames on ours
_QUIETEST = 1e-10
_SILENCE = 1e-5  # below the smallest step of 16-bit sound
_FREQUENCIES = np.fft.rfftfreq(_FFT, 1 / RATE)


def measure(path: str, first: int, count: int, channel: int | None = None) -> np.ndarray:
    """A row for each frame. Unvoiced frames have no pitch, and digital silence has nothing."""
    start = first * STEP - _MARGIN
    seconds = (count - 1) * STEP + 2 * _MARGIN
    samples, rate = read_sound(Path(path), start, start + seconds, channel)
    if rate != RATE:
        from scipy.signal import resample_poly

        samples = resample_poly(samples, RATE, rate)
    found = np.empty((count, WIDTH), np.float32)
    _ask_praat(samples, found)
    offset = round(_MARGIN * RATE) - _WINDOW // 2
    windows = np.lib.stride_tricks.sliding_window_view(samples[offset:], _WINDOW)[::_HOP]
    _measure_windows(windows[:count], found)
    found[found[:, RMS] < _SILENCE] = np.nan
    return found


def _ask_praat(samples: np.ndarray, found: np.ndarray) -> None:
    import parselmouth

    sound = parselmouth.Sound(samples.astype(float), RATE)
    times = _MARGIN + STEP * np.arange(len(found))
    pitch = sound.to_pitch_ac(STEP, PITCH_RANGE[0], pitch_ceiling=PITCH_RANGE[1])
    hertz = pitch.selected_array["frequency"][np.rint((times - pitch.x1) / STEP).astype(int)]
    found[:, PITCH] = np.where(hertz > 0, hertz, np.nan)
    intensity = sound.to_intensity(100.0, STEP)
    found[:, INTENSITY] = np.interp(times, intensity.xs(), np.maximum(intensity.values[0], 0))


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
