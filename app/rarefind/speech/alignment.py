"""Words, and the tones and the break that belong to each."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from dataclasses import dataclass, field

from rarefind.data.recordings import Tier
from rarefind.speech.tobi import (
    AT_MOST_3,
    BELOW_4,
    BREAK_INDEX,
    DASHES,
    PART_NAMES,
    TONE_PARTS,
    UNTYPED,
    MarkKind,
    is_pause,
    tidy,
    tone_parts,
)

TOLERANCE = 0.05  # seconds by which a label may miss its word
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
        return "" if UNTYPED.fullmatch(self.label(part)) else self.label(part)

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


def words_of(tier: Tier | None) -> list[Word]:
    if tier is None:
        return []
    # A tier of points marks where each word ends.
    starts = (tier.span[0], *tier.ends) if tier.points else tier.starts
    intervals = zip(starts, tier.ends, tier.labels, strict=False)
    return [Word(start, end, tidy(text)) for start, end, text in intervals if not is_pause(text)]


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
        if text := tidy(label).translate(DASHES):
            yield "break" if BREAK_INDEX.fullmatch(text) else ("break",), TobiMark(text, end, index)


def _disagreement(word: Word) -> str:
    edge = word.label("phrase") + word.label("boundary")
    implied = 4 if "boundary" in word.marks else 3 if edge else 0
    doubted = any(word.has(part) is None for part in word.marks if part != "accent")
    if doubted or implied == (word.level if word.level >= 3 else 0):
        return ""
    return f"“{word.text}” has break {word.label('break')} but {edge or 'no edge tone'}"
