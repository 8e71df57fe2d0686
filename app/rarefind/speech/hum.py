"""Mains hum, found and subtracted before pitch is tracked.

A notch filter would ring whenever a voice passed through it. So the hum is fitted instead, as
steady tones at the multiples of 50 or 60 Hz, mainly to the quietest moments.
"""

from itertools import pairwise

import numpy as np

from rarefind.speech.contours import RATE

MAINS = (50.0, 60.0)
_DRIFTS = np.linspace(-0.4, 0.4, 81)  # Hz by which the mains, or a recorder's clock, may be off
_BLOCK = 2 * RATE  # samples over which the hum keeps its frequency and level
_THINNING = 8  # the fit needs only the lowest kilohertz
_SMOOTHING = 9  # samples, averaged before thinning
_HARMONICS = np.arange(1, 15)
_FFT = 1 << 15
_BIN = RATE / _THINNING / _FFT  # Hz
_AROUND = np.arange(-25 / _BIN, 25 / _BIN, 8).astype(int)  # the bins between two harmonics
_STANDS_OUT = 20.0  # times the power around it; noise does so once in a million
_FAINTER = 0.1  # of the greatest power. A louder 100 Hz with no 50 Hz may be a held note
_CYCLES = RATE // _THINNING // 20  # thinned samples over which a moment's power is taken


def without_hum(samples: np.ndarray) -> np.ndarray:
    """The very same array if it has no hum."""
    from scipy.ndimage import maximum_filter1d, uniform_filter1d

    thin = uniform_filter1d(samples, _SMOOTHING)[::_THINNING]
    power = maximum_filter1d(uniform_filter1d(thin**2, _CYCLES), _CYCLES)
    # Digital silence, such as that beyond the recording's ends, has no hum to fit or subtract.
    sounding = uniform_filter1d(samples != 0, RATE // 200, output=np.float32) > 0.25
    weights = sounding[::_THINNING] / np.maximum(power, 1e-12)
    hum = np.zeros(len(samples))
    edges = np.linspace(0, len(thin), max(round(len(samples) / _BLOCK), 1) + 1).astype(int)
    for first, stop in pairwise(edges):
        block = hum[first * _THINNING : stop * _THINNING]
        for hertz, amplitude in _tones(thin[first:stop], weights[first:stop], power.max()):
            phases = 2 * np.pi * hertz / RATE * np.arange(len(block)) + np.angle(amplitude)
            size = abs(amplitude) / np.sinc(hertz * _SMOOTHING / RATE)  # as before the smoothing
            block += size * np.cos(phases.astype(np.float32))
    return samples - hum * sounding if hum.any() else samples


def _tones(thin: np.ndarray, weights: np.ndarray, loudest: float) -> list[tuple[float, complex]]:
    """The frequency and complex amplitude of each harmonic that stands out."""
    from scipy import fft

    if not weights.any():
        return []
    amplitudes = 2 * fft.rfft(weights * thin, _FFT) / weights.sum()
    power = np.abs(amplitudes) ** 2 / 2
    best: tuple[float, list[tuple[float, complex]]] = 0.0, []
    for mains in MAINS:
        around = np.median(power[_bins(mains * _HARMONICS)[:, None] + _AROUND], axis=1)
        bins = _bins(np.outer(mains + _DRIFTS, _HARMONICS))
        found = power[bins] * (power[bins] > _STANDS_OUT * around)
        drift = found.sum(axis=1).argmax()
        total, tones = found[drift].sum(), bins[drift, found[drift] > 0]
        has_fundamental = found[drift, 0] > _FAINTER * found[drift].max()
        if total > best[0] and (has_fundamental or total < _FAINTER * loudest):
            best = total, list(zip(tones * _BIN, amplitudes[tones], strict=True))
    return best[1]


def _bins(hertz: np.ndarray) -> np.ndarray:
    return np.rint(hertz / _BIN).astype(int)
