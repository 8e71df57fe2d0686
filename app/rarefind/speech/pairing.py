"""Which annotation files belong to which recording."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Mapping, Sequence
from itertools import takewhile
from pathlib import PurePosixPath
from posixpath import dirname

_SAME_LENGTH = 0.02  # seconds


def stem(name: str) -> str:
    return unicodedata.normalize("NFC", PurePosixPath(name).stem).strip().casefold()


def pair_by_name(sounds: Sequence[str], annotations: Sequence[str]) -> dict[str, str]:
    """Each annotation's recording: the one of the same name whose folder is clearly nearest. An
    annotation with no recording beside it never takes one that has an annotation beside it."""
    finder = NameFinder(sounds)
    pairs = {name: sounds[at] for name in annotations if (at := finder.find(name)) is not None}
    # Two folders that each hold both kinds are two speakers', whose files merely share names.
    whole = set(map(dirname, sounds)) & set(map(dirname, annotations))
    pairs = {n: s for n, s in pairs.items() if len({dirname(n), dirname(s)} & whole) < 2}
    best: dict[str, int] = defaultdict(int)
    for name, sound in pairs.items():
        best[sound] = max(best[sound], _nearness(name, sound))
    return {name: sound for name, sound in pairs.items() if _nearness(name, sound) == best[sound]}


def _nearness(one: str, other: str) -> int:
    first, second = (name.split("/")[:-1] for name in (one, other))
    shared = shared_parts([first, second]) + shared_parts([first[::-1], second[::-1]])
    return shared + (first == second)


def shared_parts(paths: Sequence[Sequence[str]]) -> int:
    """How many folders all of the paths begin with."""
    return len(list(takewhile(lambda parts: len(set(parts)) == 1, zip(*paths, strict=False))))


def pair_by_length(sounds: Mapping[str, float], grids: Mapping[str, float]) -> dict[str, str]:
    """For what is left over: one name is part of the other, the lengths agree, and there is no
    rival. `take1_aligned.TextGrid` then finds `take1.wav`."""
    named, containing = defaultdict(list), defaultdict(list)
    for sound in sounds:
        named[_parts(sound)].append(sound)
        for part in _trimmed(_parts(sound)):
            containing[part].append(sound)
    claims = defaultdict(list)
    for grid, seconds in grids.items():
        alike = {sound for part in _trimmed(_parts(grid)) for sound in named[part]}
        alike.update(containing[_parts(grid)])
        fitting = [sound for sound in alike if abs(sounds[sound] - seconds) <= _SAME_LENGTH]
        if len(fitting) == 1:
            claims[fitting[0]].append(grid)
    return {claimants[0]: sound for sound, claimants in claims.items() if len(claimants) == 1}


def _parts(name: str) -> tuple[str, ...]:
    return tuple(re.split(r"[-_. ]+", stem(name)))


def _trimmed(parts: tuple[str, ...]) -> list[tuple[str, ...]]:
    return [shorter for cut in range(1, len(parts)) for shorter in (parts[cut:], parts[:cut])]


class NameFinder:
    """Finds a recording as a table names it: with or without its folders and its suffix."""

    def __init__(self, names: Sequence[str]) -> None:
        self._names = names
        self._exact = {name: index for index, name in enumerate(names)}
        self._namesakes = defaultdict(list)
        for name in names:
            self._namesakes[stem(name)].append(name)

    def knows(self, name: str) -> bool:
        """Whether some recording has this file's name, in whatever folder."""
        return stem(name) in self._namesakes or stem(stem(name)) in self._namesakes

    def find(self, written: str) -> int | None:
        if written in self._exact:
            return self._exact[written]
        written = written.strip().replace("\\", "/")
        # A name may hold dots of its own.
        namesakes = self._namesakes.get(stem(f"{written}.wav")) or self._namesakes.get(
            stem(written)
        )
        nearness = {name: _nearness(name, written) for name in namesakes or ()}
        best = max(nearness.values(), default=0)
        nearest = [name for name, near in nearness.items() if near == best]
        # The same recording may be there twice, as WAV and as MP3, say.
        if len({PurePosixPath(name).parent for name in nearest}) != 1:
            return None
        return self._exact[min(nearest, key=lambda name: (name.lower().endswith(".mp3"), name))]
