"""Which channel of a dialogue is whose, and when somebody else is heard on it."""

from pathlib import Path

import numpy as np

from rarefind.formats.speech.sound import read_channels
from rarefind.speech.dialogues import outside
from rarefind.speech.intervals import Span

_SAMPLED = 60  # stretches of each speaker, of up to a second each
_CLEARLY = 3.0  # decibels


def separate(path: Path, speech: list[list[Span]]) -> list[tuple[int | None, list[Span]]]:
    """For each speaker their channel, or None for the mean, and the times not to be measured."""
    others = [[s for other in speech if other is not own for s in other] for own in speech]
    channels = _channels(path, list(map(outside, speech, others)))
    found = []
    for own, rest, channel in zip(speech, others, channels, strict=True):
        # Whoever is on another channel only leaks in, and is drowned by this speaker.
        rivals = [
            span
            for other, theirs in zip(speech, channels, strict=True)
            if other is not own and (None in (channel, theirs) or channel == theirs)
            for span in other
        ]
        found.append((channel, sorted({*outside(rest, own), *rivals})))
    return found


def _channels(path: Path, alone: list[list[Span]]) -> list[int | None]:
    """Speakers are compared with each other, so that a microphone's gain does not matter."""
    heard = [at for at, spans in enumerate(alone) if spans]
    channels: list[int | None] = [None] * len(alone)
    if len(heard) < 2 or read_channels(path, 0, 0)[0].shape[1] < 2:
        return channels
    levels = np.array([_decibels(path, alone[at]) for at in heard])
    balance = levels - levels.mean(axis=1, keepdims=True)
    balance -= balance.mean(axis=0)
    for at, level, leaning in zip(heard, levels, balance, strict=True):
        best = int(leaning.argmax())
        # A channel with no microphone on it is the same whoever speaks.
        live = level[best] > levels[:, best].min() + _CLEARLY or best == level.argmax()
        if 2 * np.ptp(leaning) > _CLEARLY and live:
            channels[at] = best
    return channels


def _decibels(path: Path, spans: list[Span]) -> np.ndarray:
    sampled = spans[:: len(spans) // _SAMPLED + 1]
    sound = np.concatenate([read_channels(path, a, min(b, a + 1))[0] for a, b in sampled])
    return 10 * np.log10((sound.astype(float) ** 2).sum(axis=0) / max(len(sound), 1) + 1e-12)
