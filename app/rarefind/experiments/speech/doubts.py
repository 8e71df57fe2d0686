"""The doubtful stretches of pitch in some recordings, for a queue to list."""

from dataclasses import dataclass

from rarefind.core import cache
from rarefind.core.executor import Executor
from rarefind.data.recordings import DOUBTFUL_PITCH, Problem
from rarefind.experiments.speech.dataset import AnnotatedSounds
from rarefind.speech.doubts import Doubt, find_doubts
from rarefind.speech.sound import Sound

_RECORDINGS_A_TASK = 100


@dataclass(frozen=True)
class _DoubtBatch:
    doubts: tuple[Doubt, ...]


def doubtful_pitch(sounds: AnnotatedSounds, executor: Executor) -> list[Doubt]:
    """The longest first. After a repair, only the recordings near it are looked at again."""
    numbered, size = list(enumerate(sounds.sounds)), _RECORDINGS_A_TASK
    batches = (numbered[first : first + size] for first in range(0, len(numbered), size))
    found = [doubt for batch in executor.map(_in_batch, batches) for doubt in batch.doubts]
    return sorted(found, key=lambda doubt: doubt.start - doubt.end)


def doubts_as_problems(sounds: AnnotatedSounds, executor: Executor) -> tuple[Problem, ...]:
    names = sounds.recordings.names
    doubts = doubtful_pitch(sounds, executor)
    return tuple(Problem(DOUBTFUL_PITCH, names[d.recording], d.reason, d.start) for d in doubts)


def _in_batch(sounds: list[tuple[int, Sound]]) -> _DoubtBatch:
    def find() -> _DoubtBatch:
        return _DoubtBatch(tuple(d for at, sound in sounds for d in find_doubts(sound, at)))

    key = cache.make_key("doubts", [(at, sound.identity) for at, sound in sounds])
    return cache.cached(key, _DoubtBatch, find)
