"""ToBI labels: what they mean, which word each belongs to, and the six tasks made of them."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from typing import Literal

from rarefind.core.methods import Catalogue, Method
from rarefind.data.recordings import Tier

TOLERANCE = 0.05  # seconds by which a label may miss its word
ACCENTS = ("H*", "!H*", "L*", "L+H*", "L+!H*", "L*+H", "L*+!H", "H+!H*")
PHRASE_ACCENTS = ("H-", "!H-", "L-")
PAIRS = ("L-L%", "L-H%", "H-L%", "!H-L%", "H-H%")
SOME_ACCENT, SOME_PHRASE_ACCENT, SOME_BOUNDARY_TONE = "X*?", "X-?", "X%?"  # of no known type
INVENTORY = {*ACCENTS, *PHRASE_ACCENTS, *PAIRS, "L%", "H%"}
# What a word may be corrected to under a task, whether or not the corpus has it yet.
CLASSES = {
    "accent-type": (*ACCENTS, "unaccented"),
    "phrase-accent": PHRASE_ACCENTS,
    "boundary-tone": PAIRS,
}

MarkKind = Literal["accent", "phrase", "boundary", "break"]
TONE_PARTS: tuple[MarkKind, ...] = ("accent", "phrase", "boundary")
PART_NAMES: dict[MarkKind, str] = {
    "accent": "pitch accent",
    "phrase": "phrase accent",
    "boundary": "boundary tone",
    "break": "break index",
}
_TONE = re.compile(
    r"(?P<accent>[^*]*\*\??.*?)?(?<!\+)"
    r"(?P<phrase>[?!^¡HLMX]*-\??)?(?P<boundary>[?!^¡HLMX0]*%\??)?"
)
_UNTYPED = re.compile(r"X?[-*%]", re.IGNORECASE)
_NOT_A_TARGET = re.compile(r"hif0|%[hlr]|[<>]", re.IGNORECASE)
_PAUSE = re.compile(
    r"sil|sp|spn|pau|brth|h#|_.*_|!\w+|<(?!unk>).*>|\[.*\]|\{.*\}|[\W_]*", re.IGNORECASE
)
_DASHES = str.maketrans("–—−‐", "----")
# What a person says in ruling a boundary out, which leaves the index itself open.
BELOW_4, BELOW_3 = "0-3", "0-2"
AT_MOST_3 = "3-?"  # how an export spells BELOW_4, in ToBI's own signs of doubt
BREAK_INDEX = re.compile(rf"\??[0-4][-p?]{{0,2}}|{BELOW_4}|{BELOW_3}")
_ANY_LEVEL = frozenset({1, 3, 4})


@dataclass(frozen=True)
class TobiMark:
    """One tone or break, and the member of its tier that it came from."""

    label: str
    time: float
    index: int


@dataclass(frozen=True)
class Word:
    start: float
    end: float
    text: str
    marks: dict[MarkKind, TobiMark] = field(default_factory=dict)
    spare: list[tuple[MarkKind, TobiMark]] = field(default_factory=list)  # a second of a kind
    unreadable: set[MarkKind] = field(default_factory=set)  # what a label that is not ToBI may mean
    # Where having no mark means having none. See completeness.mark_checked.
    checked: set[MarkKind] = field(default_factory=lambda: set(TONE_PARTS))

    def label(self, part: MarkKind) -> str:
        """Without any query, which marks doubt and not a class."""
        return self.marks[part].label.replace("?", "") if part in self.marks else ""

    def type_of(self, part: MarkKind) -> str:
        """Empty for `X*?` and its kin, which name none."""
        return "" if _UNTYPED.fullmatch(self.label(part)) else self.label(part)

    def has(self, part: MarkKind) -> bool | None:
        """None where that is not known: nobody has looked, or the mark is `*?`, `-?` or `%?`."""
        if part in self.marks:
            bare = self.label(part)
            return None if len(bare) == 1 and bare != self.marks[part].label else True
        return False if part in self.checked - self.unreadable else None

    @property
    def level(self) -> int:
        """As marked: 4 at the end of an intonational phrase, and 3 of an intermediate one."""
        if "break" in self.marks:
            return int(self.label("break")[0])
        return self.level_of_tones

    @property
    def level_of_tones(self) -> int:
        """The level that its edge tones call for, whatever its break says."""
        return 4 if "boundary" in self.marks else 3 if "phrase" in self.marks else 1

    @property
    def levels(self) -> frozenset[int]:
        """Those that the labels leave possible, with 1 for any below 3."""
        if self.label("break") == BELOW_4:
            return self._implied_levels() - {4} or _ANY_LEVEL - {4}
        if "break" in self.marks and self.marks["break"].label == AT_MOST_3:
            return _ANY_LEVEL - {4}
        if "break" in self.marks:
            return frozenset({self.level if self.level >= 3 else 1})
        return _ANY_LEVEL if "break" in self.unreadable else self._implied_levels()

    def _implied_levels(self) -> frozenset[int]:
        if self.has("boundary"):
            return frozenset({4})
        doubted = 4 * ("boundary" in self.marks)
        if self.has("phrase"):
            return frozenset({3, max(3, doubted)})
        if doubted or (self.has("boundary") is None and "break" not in self.checked):
            return _ANY_LEVEL
        return frozenset({1, self.level})


@dataclass(frozen=True)
class Unaligned:
    time: float
    why: str
    misspelt: bool = False

    @classmethod
    def not_tobi(cls, mark: TobiMark) -> "Unaligned":
        return cls(mark.time, f"“{mark.label}” is not a ToBI tone or break index", misspelt=True)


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


def tone_parts(label: str) -> list[tuple[MarkKind, str]] | None:
    """The targets in one label, such as `H* L-L%`; None if it is not a tone at all."""
    parts: list[tuple[MarkKind, str]] = []
    for token in _tokens(label):
        if _NOT_A_TARGET.fullmatch(token):
            continue
        bare = token.upper().replace("?", "")
        found = _TONE.fullmatch(
            token.upper() if bare in INVENTORY or _UNTYPED.fullmatch(bare) else token
        )
        if found is None:
            return None
        parts += [(p, found[p]) for p in TONE_PARTS if found[p]]
    return parts


def beside_targets(label: str) -> list[str]:
    """What else a label holds, such as `%H` or `HiF0`."""
    return [token for token in _tokens(label) if _NOT_A_TARGET.fullmatch(token)]


def _tokens(label: str) -> list[str]:
    joined = re.sub(r" ?\+ ?", "+", tidy(label).translate(_DASHES))
    return re.sub(r" ?(\?+|\(\?\))(?= |$)", "?", joined).split()


def are_tones(labels: Iterable[str]) -> bool:
    """Whether most of a tier's labels are tones, in ToBI or a scheme spelt like it."""
    parts = [tone_parts(label) for label in labels]
    spelt = any(set(text) & {"H", "L"} for each in parts for _, text in each or ())
    return spelt and sum(each is not None for each in parts) > len(parts) / 2


def are_breaks(labels: Iterable[str]) -> bool:
    fits = [bool(BREAK_INDEX.fullmatch(label)) for label in labels]
    return sum(fits) > len(fits) / 2


def class_of(label: str) -> str:
    """What a whole label of a tier of tones or breaks says; empty if it names no one class."""
    untyped = (_UNTYPED.fullmatch(text.replace("?", "")) for _, text in tone_parts(label) or ())
    if any(untyped) or label in (BELOW_4, BELOW_3):
        return ""
    return tidy(label.replace("(?)", "").replace("?", ""))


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

    def holding(self, part: MarkKind, time: float) -> int | None:
        if part == "accent":
            return self.containing(time)
        ending = self.ending(time)
        # Labellers put an edge tone where the voice stops, often well before the word does.
        return self.containing(time) if ending is None and part != "break" else ending

    @staticmethod
    def _nearest(misses: list[tuple[float, int]]) -> int | None:
        miss, index = min(misses, default=(TOLERANCE + 1, 0))
        return index if miss <= TOLERANCE else None


def align(words: list[Word], tones: Tier | None, breaks: Tier | None) -> list[Unaligned]:
    """Give each word its marks, and return those that belong to none."""
    finder, unaligned = WordFinder(words), []
    for part, mark in _marks(tones, breaks):
        if isinstance(part, tuple):
            unaligned.append(Unaligned.not_tobi(mark))
            if (index := finder.holding(part[-1], mark.time)) is not None:
                words[index].unreadable.update(part)
        elif (index := finder.holding(part, mark.time)) is None:
            where = "at the end of a word" if part == "break" else "in a word"
            unaligned.append(Unaligned(mark.time, f"{mark.label} is not {where}"))
        elif (kept := words[index].marks.setdefault(part, mark)) is not mark:
            words[index].spare.append((part, mark))
            why = f"is a second {PART_NAMES[part]} on “{words[index].text}”, which keeps"
            unaligned.append(Unaligned(mark.time, f"{mark.label} {why} {kept.label}"))
    if tones:
        unaligned += [Unaligned(word.end, why) for word in words if (why := _disagreement(word))]
    return sorted(unaligned, key=lambda stray: stray.time)


def _marks(
    tones: Tier | None, breaks: Tier | None
) -> Iterator[tuple[MarkKind | tuple[MarkKind, ...], TobiMark]]:
    """Each with its part or, if it cannot be read, the parts that it might be."""
    for index, (start, end, label) in enumerate(tones.members if tones else ()):
        if (parts := tone_parts(label)) is None:
            yield TONE_PARTS, TobiMark(tidy(label), (start + end) / 2, index)
        for part, text in parts or ():
            yield part, TobiMark(text, (start + end) / 2 if part == "accent" else end, index)
    for index, (_, end, label) in enumerate(breaks.members if breaks else ()):
        if text := tidy(label).translate(_DASHES):
            yield "break" if BREAK_INDEX.fullmatch(text) else ("break",), TobiMark(text, end, index)


def _disagreement(word: Word) -> str:
    edge = word.label("phrase") + word.label("boundary")
    implied = 4 if "boundary" in word.marks else 3 if edge else 0
    doubted = any(word.has(part) is None for part in word.marks if part != "accent")
    if doubted or implied == (word.level if word.level >= 3 else 0):
        return ""
    return f"“{word.text}” has break {word.label('break')} but {edge or 'no edge tone'}"


@dataclass(frozen=True)
class TobiTask:
    classify: Callable[[Word], str]  # "" where the word has no class that is known
    region: Literal["word", "syllable", "boundary", "edge"]  # where the paper's features look
    detects: str | None = None  # the class that a detection task looks for
    after: str | None = None  # the task that finds the words to which this one applies
    unless: str | None = None  # the task that finds those to which it does not
    parts: tuple[MarkKind, ...] = ()  # the marks that spell the class
    about: Callable[[Word], bool] = lambda _: True  # which words are its items

    @property
    def phrasing(self) -> bool:
        """Whether its class is a matter of breaks, and not of tones."""
        return self.region == "boundary"

    @property
    def role(self) -> str:
        """Of the tier that holds its class."""
        return "breaks" if self.phrasing else "tones"

    @property
    def at_the_end(self) -> bool:
        """Whether it is about the end of a word, and not its accent."""
        return self.region in ("boundary", "edge")


def _accent(word: Word) -> str:
    return {True: "accented", False: "unaccented", None: ""}[word.has("accent")]


def _intonational(word: Word) -> str:
    return "break 4" if word.levels == {4} else "" if 4 in word.levels else "break 0-3"


def _intermediate(word: Word) -> str:
    return "break 3" if word.levels == {3} else "break 0-2" if word.levels == {1} else ""


def _pair(word: Word) -> str:
    types = [word.type_of(part) for part in ("phrase", "boundary") if part in word.marks]
    return "".join(types) if word.levels == {4} and word.has("boundary") and all(types) else ""


TASKS = Catalogue(
    "ToBI task",
    Method(
        "accent",
        "Accented or not",
        "Pitch accent detection, on every word.",
        TobiTask(_accent, "word", "accented"),
    ),
    Method(
        "intermediate-boundary",
        "Intermediate phrase end",
        "Intermediate phrase detection: break 3, among words that end no intonational phrase.",
        TobiTask(
            _intermediate,
            "boundary",
            "break 3",
            unless="intonational-boundary",
            about=lambda w: w.level != 4,
        ),
    ),
    Method(
        "intonational-boundary",
        "Intonational phrase end",
        "Intonational phrase detection: break 4, on every word.",
        TobiTask(_intonational, "boundary", "break 4"),
    ),
    Method(
        "accent-type",
        "Accent type",
        "Pitch accent classification: H*, L+H* and so on, on accented words.",
        TobiTask(
            lambda w: w.type_of("accent"),
            "syllable",
            after="accent",
            parts=("accent",),
            about=lambda w: "accent" in w.marks,
        ),
    ),
    Method(
        "phrase-accent",
        "Phrase accent",
        "H-, !H- or L-, on words that end an intermediate phrase only.",
        TobiTask(
            lambda w: w.type_of("phrase") if w.levels == {3} else "",
            "edge",
            after="intermediate-boundary",
            unless="intonational-boundary",
            parts=("phrase",),
            about=lambda w: w.level == 3 and "phrase" in w.marks,
        ),
    ),
    Method(
        "boundary-tone",
        "Boundary tone",
        "The phrase accent and boundary tone pair, on words that end an intonational phrase.",
        TobiTask(
            _pair,
            "edge",
            after="intonational-boundary",
            parts=("phrase", "boundary"),
            about=lambda w: w.level == 4 and "boundary" in w.marks,
        ),
    ),
)
