"""One word's tones and break: as tiers hold them, and as a decision spells them."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from rarefind.data.recordings import Tier
from rarefind.speech.alignment import Word, WordFinder
from rarefind.speech.tobi import MarkKind, beside_targets, tidy, tone_parts

_INSIDE = 0.005  # seconds by which a tone in a word keeps clear of the word's ends
_AT_THE_END = 0.002  # a label that is not spelt like a tone ends a word if it lies this near
_NO_ACCENT, _NO_EDGE, _NO_BREAK = "no accent", "no edge tone", "no break"
_TIMED = re.compile(r"(.+) at (-?\d+\.\d+) s")


class Tone(NamedTuple):
    label: str
    time: float

    def inside(self, start: float, end: float) -> "Tone":
        """So that it is read as this word's, and not as its neighbour's or as an edge tone."""
        margin = min(_INSIDE, (end - start) / 2)
        return self._replace(time=round(min(max(self.time, start + margin), end - margin), 3))


@dataclass(frozen=True)
class WordLabels:
    """None is unknown, and empty is known to be absent."""

    accents: tuple[Tone, ...] | None = None  # and any other tones inside the word, such as %H
    edge: str | None = None
    index: str | None = None  # of the break after it

    @property
    def accent(self) -> str | None:
        """The one that counts as the word's."""
        if self.accents is None:
            return None
        return next((each.label for each in self.accents if not beside_targets(each.label)), "")

    @property
    def brief(self) -> str:
        labels = *(each.label for each in self.accents or ()), self.edge, self.index
        return " ".join(filter(None, labels))

    def over(self, other: "WordLabels") -> "WordLabels":
        """With whatever is unknown here taken from the other."""
        pairs = zip(vars(self).values(), vars(other).values(), strict=True)
        return WordLabels(*(theirs if own is None else own for own, theirs in pairs))

    @property
    def text(self) -> str:
        """As the log keeps it and History shows it."""
        said = [f"{label} at {time:.3f} s" for label, time in self.accents or ()]
        said += [_NO_ACCENT] * (self.accents == ())
        if self.edge is not None:
            said.append(f"{self.edge} at the end" if self.edge else _NO_EDGE)
        if self.index is not None:
            said.append(f"break {self.index}" if self.index else _NO_BREAK)
        return "; ".join(part.replace(";", ",") for part in said)

    @classmethod
    def parse(cls, text: str) -> "WordLabels":
        accents: tuple[Tone, ...] | None = None
        edge = index = None
        for part in text.split("; "):
            if timed := _TIMED.fullmatch(part):
                accents = (*(accents or ()), Tone(timed[1], float(timed[2])))
            elif part == _NO_ACCENT:
                accents = ()
            elif part == _NO_EDGE or part.endswith(" at the end"):
                edge = part.removesuffix(" at the end").removeprefix(_NO_EDGE)
            elif part == _NO_BREAK or part.startswith("break "):
                index = part.removeprefix("break ").removeprefix(_NO_BREAK)
        return cls(accents, edge, index)


class HeldMark(NamedTuple):
    """A part of one member of a tier, and the word that it belongs to."""

    word: int
    member: int
    label: str
    time: float
    at_end: bool


def held_tones(words: list[Word], tones: Tier | None) -> Iterator[HeldMark]:
    """In any scheme. A label that is spelt like no tone is told by where it lies."""
    finder = WordFinder(words)
    for member, (start, end, label) in enumerate(tones.members if tones else ()):
        parts: list[tuple[MarkKind, str]] | None = tone_parts(label)
        if parts is None:
            ending = finder.ending(end)
            ends = (
                start == end and ending is not None and abs(words[ending].end - end) < _AT_THE_END
            )
            parts = [("boundary" if ends else "accent", tidy(label))]
        else:
            parts = [*(("accent", each) for each in beside_targets(label)), *parts]
        for part, text in parts:
            time = (start + end) / 2 if part == "accent" else end
            if (word := finder.holding(part, time)) is not None:
                yield HeldMark(word, member, text, time, part != "accent")


def held_breaks(words: list[Word], breaks: Tier | None) -> Iterator[HeldMark]:
    finder = WordFinder(words)
    for member, (_, end, label) in enumerate(breaks.members if breaks else ()):
        if tidy(label) and (word := finder.holding("break", end)) is not None:
            yield HeldMark(word, member, tidy(label), end, True)


def read_labels(words: list[Word], tones: Tier | None, breaks: Tier | None) -> list[WordLabels]:
    """For each word. Having no mark is known only as far as `Word.checked` says."""
    accents: dict[int, tuple[Tone, ...]] = {}
    edges: dict[int, str] = {}
    for mark in held_tones(words, tones):
        if mark.at_end:
            edges[mark.word] = edges.get(mark.word, "") + mark.label
        else:
            tone = Tone(mark.label, round(mark.time, 3))
            accents[mark.word] = (*accents.get(mark.word, ()), tone)
    indices = {mark.word: mark.label for mark in reversed([*held_breaks(words, breaks)])}
    return [
        WordLabels(
            accents.get(at, () if "accent" in word.checked else None),
            edges.get(at, "" if "boundary" in word.checked else None),
            indices.get(at, "" if "break" in word.checked else None),
        )
        for at, word in enumerate(words)
    ]
