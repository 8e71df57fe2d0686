"""Our own features, followed by a pretrained encoder's frames, pooled over each item."""

from functools import cache

import numpy as np

from rarefind.data.source import SpeechOptions
from rarefind.speech import contours, encodings
from rarefind.speech.context import ITEM, Features, SpeakerItems
from rarefind.speech.feature_sets import is09, prosody
from rarefind.speech.sound import Sound


def word_features(items: SpeakerItems, options: SpeechOptions) -> Features:
    """The mean over each item, and the change from its first half to its second."""
    yield from prosody.word_features(items, options)
    spans = items.spans[:, ITEM]
    edges = np.linspace(spans[:, 0], spans[:, 1], 3, axis=1)
    rows, halves, voiced, counts = [], [], [], []
    for index, sound in enumerate(items.sounds):
        rows.append(np.flatnonzero(items.of_item == index))
        here = edges[rows[-1]]
        pitch = items.timeline.recordings[index][:, contours.PITCH]
        means, total, count = _pool(sound, options, np.stack([here[:, :2], here[:, 1:]], 1), pitch)
        halves.append(means - total / max(count, 1) * (options.normalise == "recording"))
        voiced.append(total)
        counts.append(count)
    first, second = np.concatenate(halves)[np.argsort(np.concatenate(rows))].swapaxes(0, 1)
    usual = sum(voiced) / max(sum(counts), 1) * (options.normalise == "speaker")
    yield from _named("mean", (first + second) / 2 - usual)
    yield from _named("change", second - first)


def recording_features(sound: Sound, options: SpeechOptions) -> dict[str, float]:
    """The mean and the deviation over all of it."""
    count, total, squares = 0, np.zeros(1), np.zeros(1)
    for _, frames in encodings.encoded(sound.recording, options.encoder or ""):
        count += len(frames)
        total = total + frames.sum(axis=0, dtype=float)
        squares = squares + np.square(frames, dtype=float).sum(axis=0)
    mean = total / count
    pooled = {"mean": mean, "deviation": np.sqrt(np.maximum(squares / count - mean**2, 0))}
    found = is09.extended_features(sound, options)
    for statistic, values in pooled.items():
        found |= zip(_names(statistic, *values.shape), values.ravel().tolist(), strict=True)
    return found


def _pool(
    sound: Sound, options: SpeechOptions, spans: np.ndarray, pitch: np.ndarray
) -> tuple[np.ndarray, np.ndarray, int]:
    """The mean within each span, and the sum and the number of the voiced frames."""
    starts, ends = spans.reshape(-1, 2).T / encodings.STEP
    ends = np.maximum(ends, starts + 0.01)
    sums, heard, voiced, count = np.zeros(0), np.zeros(len(starts)), np.zeros(1), 0
    for first, frames in encodings.encoded(sound.recording, options.encoder or ""):
        frames, at = frames.astype(np.float32), first + np.arange(len(frames))
        if not first:
            sums = np.zeros((len(starts), *frames.shape[1:]), np.float32)
        near = np.flatnonzero((starts < at[-1] + 1) & (ends > first))
        shares = (np.minimum(ends[near, None], at + 1) - np.maximum(starts[near, None], at)).clip(0)
        sums[near] += np.tensordot(shares.astype(np.float32), frames, 1)
        heard[near] += shares.sum(axis=1)
        middles = np.rint((at + 0.5) * encodings.STEP / contours.STEP).astype(int)
        has_pitch = ~np.isnan(pitch.take(middles, mode="clip"))
        voiced, count = voiced + frames[has_pitch].sum(axis=0), count + int(has_pitch.sum())
    sums /= np.maximum(heard, 1e-6)[:, None, None]
    return sums.reshape(*spans.shape[:2], *sums.shape[1:]), voiced.astype(np.float32), count


def _named(statistic: str, values: np.ndarray) -> Features:
    names = _names(statistic, *values.shape[1:])
    return zip(names, values.reshape(len(values), -1).T, strict=True)


@cache
def _names(statistic: str, layers: int, width: int) -> list[str]:
    places = ((layer + 1, unit + 1) for layer in range(layers) for unit in range(width))
    return [f"encoder_{statistic}_{layer}_{unit}" for layer, unit in places]
