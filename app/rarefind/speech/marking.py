"""The tiers that an export adds: predictions, verdicts, and corrected copies of the originals."""

from collections.abc import Iterable, Sequence
from dataclasses import astuple, dataclass, replace
from itertools import pairwise

from rarefind.data.recordings import Tier
from rarefind.speech.items import around, holders
from rarefind.speech.tobi import Part, Task, Word, align, tidy, tone_parts, words_of

UNKNOWN_ACCENT = "X*?"
# A verdict of "no such boundary" leaves the index open, so it is the nearest one, queried.
_BREAKS = {"break 4": "4", "break 3": "3", "break 0-3": "3?", "break 0-2": "2?"}
_SLIVER = 0.002  # seconds: boundaries that are closer were meant to be the same


@dataclass(frozen=True)
class Label:
    start: float
    end: float
    text: str


Change = tuple[Task, Label]  # a word's new class in a ToBI task


def label_tier(name: str, span: tuple[float, float], labels: Iterable[Label]) -> Tier:
    """Intervals that fill the span, or points where intervals would overlap."""
    ordered = sorted(labels, key=lambda label: label.start)
    if any(one.end > other.start for one, other in pairwise(ordered)):
        return _points(name, span, [((each.start + each.end) / 2, each.text) for each in ordered])
    filled, now = [], span[0]
    for label in (*ordered, Label(span[1], span[1], "")):
        end = min(label.end, span[1])
        start = min(max(label.start, now), end)
        filled += [
            each for each in ((now, start, ""), (start, end, label.text)) if each[0] < each[1]
        ]
        now = max(now, end)
    return Tier(name, False, span, *zip(*filled, strict=True))


def stretched(tier: Tier, span: tuple[float, float]) -> Tier:
    if tier.points:
        return replace(tier, span=span)
    return label_tier(tier.name, span, map(Label, tier.starts, tier.ends, tier.labels))


def corrected_tier(tier: Tier, word_tier: Tier | None, changes: Sequence[Label]) -> Tier:
    """`changes` are at the places of the items that `items.find_items` made of the tier."""
    words, wanted = words_of(word_tier), {(each.start, each.end): each.text for each in changes}
    if not tier.points:
        places = list(zip(tier.starts, tier.ends, strict=True))
    elif words:
        held = holders(tier, words)
        places = [(0, 0) if at is None else (words[at].start, words[at].end) for at in held]
    else:
        places = [around(time) for time in tier.ends]
    labels = (
        wanted.pop(place, label) if tidy(label) else label
        for place, label in zip(places, tier.labels, strict=True)
    )
    return replace(tier, labels=tuple(labels))


def corrected_tones(tier: Tier, word_tier: Tier | None, changes: Sequence[Change]) -> Tier:
    words, draft = words_of(word_tier), _Draft(tier)
    align(words, tier, None)
    at = {(word.start, word.end): word for word in words}
    # Taking an accent away comes last, so that it wins over a change of its type.
    for task, change in sorted(changes, key=lambda change: not change[0].parts):
        word, text = at[change.start, change.end], change.text
        if task.parts:
            _retone(draft, word, task.parts, text)
        elif text != task.detects:
            _retone(draft, word, ("accent",), "" if text == "unaccented" else text)
        elif "accent" not in word.marks:
            _retone(draft, word, ("accent",), UNKNOWN_ACCENT)
    return draft.tier()


def corrected_breaks(tier: Tier, word_tier: Tier | None, changes: Sequence[Change]) -> Tier:
    words, draft = words_of(word_tier), _Draft(tier)
    align(words, None, tier)
    at = {(word.start, word.end): word for word in words}
    # A break 4 comes last, so that it wins over a verdict on break 3.
    ordered = sorted((change for _, change in changes), key=lambda each: each.text == "break 4")
    for place, text in {(each.start, each.end): each.text for each in ordered}.items():
        word, index = at[place], _BREAKS.get(text, text)
        if mark := word.marks.get("break"):
            draft.labels[mark.index] = index
        else:
            draft.add(word, index, at_end=True)
    return draft.tier()


def implied_breaks(word_tier: Tier, tones: Tier | None) -> Tier:
    """For a recording whose phrasing is marked by its edge tones alone."""
    align(words := words_of(word_tier), tones, None)
    return _points("breaks", word_tier.span, [(word.end, str(word.level)) for word in words])


class _Draft:
    """A tier of tones or breaks while it is being corrected."""

    def __init__(self, original: Tier) -> None:
        self.original = original
        self.labels = list(original.labels)
        self.respelt: dict[int, dict[str, str]] = {}  # by member: each part's new label
        self._added: list[tuple[Label, bool]] = []

    def add(self, word: Word, text: str, at_end: bool) -> None:
        self._added.append((Label(word.start, word.end, text), at_end))

    def tier(self) -> Tier:
        old = self.original
        members = list(map(Label, old.starts, old.ends, self.labels))
        if not old.points:
            intervals = members.copy()
            if all(_fit_in(intervals, label, at_end) for label, at_end in self._added):
                return Tier(old.name, False, old.span, *zip(*map(astuple, intervals), strict=True))
        # Where a new label has no room for an interval, the others become points too.
        marks = [*((each, "*" not in each.text) for each in members), *self._added]
        timed = [(m.end if at_end else (m.start + m.end) / 2, m.text) for m, at_end in marks]
        return _points(old.name, old.span, timed)


def _fit_in(intervals: list[Label], new: Label, at_end: bool) -> bool:
    """Put a word's label in the longest blank stretch of the word, if there is any."""

    def room(index: int) -> float:
        blank = intervals[index]
        if blank.text.strip() or (at_end and blank.end < new.end - _SLIVER):
            return 0
        return min(blank.end, new.end) - max(blank.start, new.start)

    index = max(range(len(intervals)), key=room, default=None)
    if index is None or room(index) <= _SLIVER:
        return False
    blank = intervals[index]
    start = new.start if new.start > blank.start + _SLIVER else blank.start
    end = new.end if new.end < blank.end - _SLIVER else blank.end
    parts = Label(blank.start, start, ""), Label(start, end, new.text), Label(end, blank.end, "")
    intervals[index : index + 1] = [part for part in parts if part.start < part.end]
    return True


def _retone(draft: _Draft, word: Word, parts: tuple[Part, ...], text: str) -> None:
    """`L-H%` may be spread over two points, or share one with an accent."""
    present = [part for part in parts if part in word.marks]
    if not present:
        if text:
            draft.add(word, text, at_end="accent" not in parts)
        return
    wanted = dict(tone_parts(text) or ())
    if set(wanted) != set(present):
        wanted = dict.fromkeys(present, "") | {present[-1]: text}
    for part in present:
        index = word.marks[part].index
        original = tone_parts(draft.original.labels[index]) or ()
        spelt = draft.respelt.setdefault(index, dict(original))
        spelt[part] = wanted[part]
        edge = spelt.get("phrase", "") + spelt.get("boundary", "")
        draft.labels[index] = tidy(f"{spelt.get('accent', '')} {edge}")


def _points(name: str, span: tuple[float, float], marks: list[tuple[float, str]]) -> Tier:
    kept = sorted((mark for mark in marks if mark[1]), key=lambda mark: mark[0])
    times = tuple(time for time, _ in kept)
    return Tier(name, True, span, times, times, tuple(label for _, label in kept))
