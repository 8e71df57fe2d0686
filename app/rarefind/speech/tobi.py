"""ToBI labels: what they mean, which word each belongs to, and the six tasks made of them."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import Literal

from rarefind.core.methods import Catalogue, Method
from rarefind.data.recordings import Tier

TOLERANCE = 0.05  # seconds by which a label may miss its word
ACCENTS = ("H*", "!H*", "L*", "L+H*", "L+!H*", "L*+H", "L*+!H", "H+!H*", "X*?")
PHRASE_ACCENTS = ("H-", "!H-", "L-")
PAIRS = ("L-L%", "L-H%", "H-L%", "!H-L%", "H-H%")
INVENTORY = {*ACCENTS, *PHRASE_ACCENTS, *PAIRS, "L%", "H%"}

Part = Literal["accent", "phrase", "boundary", "break"]
PART_NAMES: dict[Part, str] = {
    "accent": "pitch accent",
    "phrase": "phrase accent",
    "boundary": "boundary tone",
    "break": "break index",
}
_TONE = re.compile(
    r"(?P<accent>[^*]*\*.*?)?(?<!\+)(?P<phrase>[!^¡HLMX]*-\??)?(?P<boundary>[!^¡HLMX0]*%\??)?"
)
_NOT_A_TARGET = re.compile(r"hif0|%[hlr]|[<>]", re.IGNORECASE)
_PAUSE = re.compile(
    r"sil|sp|spn|pau|brth|h#|_.*_|!\w+|<(?!unk>).*>|\[.*\]|\{.*\}|[\W_]*", re.IGNORECASE
)
_DASHES = str.maketrans("–—−‐", "----")
BREAK_INDEX = re.compile(r"[0-4][-p?]{0,2}")


@dataclass(frozen=True)
class Mark:
    """One tone or break, and the member of its tier that it came from."""

    label: str
    time: float
    index: int


@dataclass(frozen=True)
class Word:
    start: float
    end: float
    text: str
    marks: dict[Part, Mark] = field(default_factory=dict)

    def label(self, part: Part) -> str:
        return self.marks[part].label if part in self.marks else ""

    @property
    def level(self) -> int:
        """4 at the end of an intonational phrase and 3 at the end of an intermediate one."""
        if "break" in self.marks:
            return int(self.label("break")[0])
        return 4 if "boundary" in self.marks else 3 if "phrase" in self.marks else 1


@dataclass(frozen=True)
class Stray:
    time: float
    why: str


def tidy(label: str) -> str:
    return " ".join(label.split())


def is_pause(label: str) -> bool:
    return bool(_PAUSE.fullmatch(tidy(label)))


def words_of(tier: Tier | None) -> list[Word]:
    if tier is None:
        return []
    # A tier of points marks where each word ends.
    starts = (tier.span[0], *tier.ends) if tier.points else tier.starts
    intervals = zip(starts, tier.ends, tier.labels, strict=False)
    return [Word(start, end, tidy(text)) for start, end, text in intervals if not is_pause(text)]


def tone_parts(label: str) -> list[tuple[Part, str]] | None:
    """The targets in one label, such as `H* L-L%`; None if it is not a tone at all."""
    parts: list[tuple[Part, str]] = []
    for token in re.sub(r" ?\+ ?", "+", tidy(label).translate(_DASHES)).split():
        if _NOT_A_TARGET.fullmatch(token):
            continue
        found = _TONE.fullmatch(token.upper() if token.upper() in INVENTORY else token)
        if found is None:
            return None
        parts += [(p, found[p]) for p in ("accent", "phrase", "boundary") if found[p]]
    return parts


class WordFinder:
    def __init__(self, words: list[Word]) -> None:
        self._words = words
        self._starts = [word.start for word in words]
        self._ends = [word.end for word in words]

    def containing(self, time: float) -> int | None:
        """The word at that time or, in a pause, one that is barely missed."""
        before = bisect_right(self._starts, time) - 1
        misses = [
            (max(self._starts[i] - time, time - self._ends[i]), i)
            for i in (before, before + 1)
            if 0 <= i < len(self._words)
        ]
        return self._nearest(misses)

    def ending(self, time: float) -> int | None:
        after = bisect_left(self._ends, time)
        places = (i for i in (after - 1, after) if 0 <= i < len(self._words))
        return self._nearest([(abs(self._ends[i] - time), i) for i in places])

    def holding(self, part: Part, time: float) -> int | None:
        if part == "accent":
            return self.containing(time)
        ending = self.ending(time)
        # Labellers put an edge tone where the voice stops, often well before the word does.
        return self.containing(time) if ending is None and part != "break" else ending

    @staticmethod
    def _nearest(misses: list[tuple[float, int]]) -> int | None:
        miss, index = min(misses, default=(TOLERANCE + 1, 0))
        return index if miss <= TOLERANCE else None


def align(words: list[Word], tones: Tier | None, breaks: Tier | None) -> list[Stray]:
    """Give each word its marks, and return those that belong to none."""
    finder, strays = WordFinder(words), []
    for part, mark in _marks(tones, breaks):
        if part is None:
            strays.append(Stray(mark.time, f"“{mark.label}” is not a ToBI tone or break index"))
        elif (index := finder.holding(part, mark.time)) is None:
            where = "at the end of a word" if part == "break" else "in a word"
            strays.append(Stray(mark.time, f"{mark.label} is not {where}"))
        elif (kept := words[index].marks.setdefault(part, mark)) is not mark:
            why = f"is a second {PART_NAMES[part]} on “{words[index].text}”, which keeps"
            strays.append(Stray(mark.time, f"{mark.label} {why} {kept.label}"))
    if tones:
        strays += [Stray(word.end, why) for word in words if (why := _disagreement(word))]
    return sorted(strays, key=lambda stray: stray.time)


def _marks(tones: Tier | None, breaks: Tier | None) -> Iterator[tuple[Part | None, Mark]]:
    for index, label in enumerate(tones.labels if tones else ()):
        assert tones
        start, end = tones.starts[index], tones.ends[index]
        if (parts := tone_parts(label)) is None:
            yield None, Mark(tidy(label), start, index)
        for part, text in parts or ():
            yield part, Mark(text, (start + end) / 2 if part == "accent" else end, index)
    for index, label in enumerate(breaks.labels if breaks else ()):
        assert breaks
        if text := tidy(label).translate(_DASHES):
            known = BREAK_INDEX.fullmatch(text)
            yield "break" if known else None, Mark(text, breaks.ends[index], index)


def _disagreement(word: Word) -> str:
    edge = word.label("phrase") + word.label("boundary")
    implied = 4 if "boundary" in word.marks else 3 if edge else 0
    if implied == (word.level if word.level >= 3 else 0):
        return ""
    return f"“{word.text}” has break {word.label('break')} but {edge or 'no edge tone'}"


@dataclass(frozen=True)
class Task:
    classify: Callable[[Word], str]  # "" leaves the word out
    region: Literal["word", "syllable", "boundary", "edge"]  # where the paper's features look
    detects: str | None = None  # the class that a detection task looks for
    after: str | None = None  # the task that finds the words to which this one applies
    unless: str | None = None  # the task that finds those to which it does not
    parts: tuple[Part, ...] = ()  # the marks that spell the class

    @property
    def phrasing(self) -> bool:
        """Whether its class is a matter of breaks, and not of tones."""
        return self.region == "boundary"


def _intermediate(word: Word) -> str:
    return {4: "", 3: "break 3"}.get(word.level, "break 0-2")


def _pair(word: Word) -> str:
    ends = word.level == 4 and "boundary" in word.marks
    return word.label("phrase") + word.label("boundary") if ends else ""


TASKS = Catalogue(
    "ToBI task",
    Method(
        "accent",
        "Accented or not",
        "Pitch accent detection, on every word.",
        Task(lambda w: "accented" if "accent" in w.marks else "unaccented", "word", "accented"),
    ),
    Method(
        "intermediate-boundary",
        "Intermediate phrase end",
        "Intermediate phrase detection: break 3, among words that end no intonational phrase.",
        Task(_intermediate, "boundary", "break 3", unless="intonational-boundary"),
    ),
    Method(
        "intonational-boundary",
        "Intonational phrase end",
        "Intonational phrase detection: break 4, on every word.",
        Task(lambda w: "break 4" if w.level == 4 else "break 0-3", "boundary", "break 4"),
    ),
    Method(
        "accent-type",
        "Accent type",
        "Pitch accent classification: H*, L+H* and so on, on accented words.",
        Task(lambda w: w.label("accent"), "syllable", after="accent", parts=("accent",)),
    ),
    Method(
        "phrase-accent",
        "Phrase accent",
        "H-, !H- or L-, on words that end an intermediate phrase only.",
        Task(
            lambda w: w.label("phrase") if w.level == 3 else "",
            "edge",
            after="intermediate-boundary",
            unless="intonational-boundary",
            parts=("phrase",),
        ),
    ),
    Method(
        "boundary-tone",
        "Boundary tone",
        "The phrase accent and boundary tone pair, on words that end an intonational phrase.",
        Task(_pair, "edge", after="intonational-boundary", parts=("phrase", "boundary")),
    ),
)
