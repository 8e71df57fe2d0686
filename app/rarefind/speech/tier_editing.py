"""Writing new labels into a copy of one tier, and leaving the rest of it as it is."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby

from rarefind.data.recordings import Tier
from rarefind.speech import tobi
from rarefind.speech.alignment import Word, align
from rarefind.speech.intervals import Interval, nonempty, point_tier
from rarefind.speech.items import around_point, words_of_points
from rarefind.speech.tasks import TobiTask
from rarefind.speech.tobi import MarkKind, tidy, tone_parts
from rarefind.speech.word_labels import WordLabels, held_breaks, held_tones, read_labels

# What each class of the two tasks on phrasing is written as.
BREAK_INDICES = {
    "break 4": "4",
    "break 3": "3",
    "break 0-3": tobi.BELOW_4,
    "break 0-2": tobi.BELOW_3,
}
_SLIVER = 0.002  # seconds: boundaries that are closer were meant to be the same


def with_classes(tier: Tier, words: list[Word], changes: Sequence[Interval]) -> Tier:
    """`changes` are at the places of the items that `items.find_items` made of the tier."""
    wanted = {(each.start, each.end): each.text for each in changes}
    if tobi.are_tones(filter(str.strip, tier.labels)):
        wanted = {place: tone_of(text) for place, text in wanted.items()}
    if not tier.points:
        places = list(zip(tier.starts, tier.ends, strict=True))
    elif words:
        held = words_of_points(tier, words)
        places = [(0, 0) if at is None else (words[at].start, words[at].end) for at in held]
    else:
        places = [around_point(time) for time in tier.ends]
    labels = (
        wanted.pop(place, label) if tidy(label) else label
        for place, label in zip(places, tier.labels, strict=True)
    )
    return _TierEditor(replace(tier, labels=tuple(labels))).tier()


def tone_of(text: str) -> str:
    """Having no accent is written by writing nothing."""
    return "" if text.casefold() == "unaccented" else text


def with_task_classes(
    tier: Tier, words: list[Word], task: TobiTask, changes: list[Interval]
) -> Tier:
    align(words, *((None, tier) if task.phrasing else (tier, None)))
    editor, word_at = _TierEditor(tier), {(word.start, word.end): word for word in words}
    for start, end, text in changes:
        if task.phrasing:
            _correct_break(editor, word_at[start, end], BREAK_INDICES.get(text.casefold(), text))
        else:
            _correct_tone(editor, word_at[start, end], task, tone_of(text))
    return editor.tier()


def with_tones(tier: Tier, words: list[Word], wanted: dict[int, WordLabels]) -> Tier:
    """Whatever a word has already stays exactly as it is."""
    editor, now = _TierEditor(tier), read_labels(words, tier, None)
    accents = {i: x.accents for i, x in wanted.items() if x.accents not in (None, now[i].accents)}
    edges = {i: x.edge for i, x in wanted.items() if x.edge not in (None, now[i].edge)}
    emptied: dict[int, list[int]] = {}  # each word's members
    for member, run in groupby(held_tones(words, tier), lambda mark: mark.member):
        marks = list(run)
        kept = [mark for mark in marks if mark.word not in (edges if mark.at_end else accents)]
        if kept != marks:
            editor.labels[member] = tidy("".join(m.label + " " * (not m.at_end) for m in kept))
            emptied.setdefault(marks[0].word, []).extend([member] * (not kept))
    for at, tones in accents.items():
        for label, time in (each.inside(words[at].start, words[at].end) for each in tones or ()):
            free = (m for m in emptied.get(at, ()) if tier.starts[m] < time < tier.ends[m])
            if (member := next((m for m in free if not editor.labels[m]), -1)) >= 0:
                editor.labels[member] = label
            else:
                editor.add(Word(time, time, "") if tier.points else words[at], label, at_end=False)
    for at, edge in edges.items():
        if edge:
            editor.add(words[at], edge, at_end=True)
    return editor.tier()


def with_breaks(tier: Tier, words: list[Word], wanted: dict[int, WordLabels]) -> Tier:
    editor, held = _TierEditor(tier), {mark.word: mark.member for mark in held_breaks(words, tier)}
    for at, labels in wanted.items():
        if labels.index is not None and at in held:
            editor.labels[held[at]] = labels.index
        elif labels.index:
            editor.add(words[at], labels.index, at_end=True)
    return editor.tier()


def _correct_tone(editor: "_TierEditor", word: Word, task: TobiTask, text: str) -> None:
    if not text and task.at_the_end:
        _retone(editor, word, task.parts, "")
    elif not text:
        _retone(editor, word, ("accent",), "")
        for mark in (mark for part, mark in word.spare if part == "accent"):
            editor.respell(mark.index, "accent", "")
    elif text.casefold() != "accented":
        _retone(editor, word, task.parts or ("accent",), text)
    elif not word.has("accent"):
        _retone(editor, word, ("accent",), tobi.SOME_ACCENT)


def _correct_break(editor: "_TierEditor", word: Word, index: str) -> None:
    """A break that is only ruled out keeps the file's own index if that agrees: it says more."""
    ruled_out = {tobi.BELOW_4: 4, tobi.BELOW_3: 3}.get(index, 0)
    if "break" not in word.marks:
        editor.add(word, index, at_end=True)
    elif word.level >= ruled_out or word.label("break") == tobi.BELOW_4:
        editor.labels[word.marks["break"].index] = index


class _TierEditor:
    """A tier of tones or breaks while it is being corrected."""

    def __init__(self, original: Tier) -> None:
        self.original = original
        self.labels = list(original.labels)
        self._respelt: dict[int, dict[str, str]] = {}  # by member: each part's new label
        self._added: list[tuple[Interval, bool]] = []

    def add(self, word: Word, text: str, at_end: bool) -> None:
        self._added.append((Interval(word.start, word.end, text), at_end))

    def respell(self, index: int, part: MarkKind, text: str) -> None:
        original = self.original.labels[index]
        spelt = self._respelt.setdefault(index, dict(tone_parts(original) or ()))
        spelt[part] = text
        edge = spelt.get("phrase", "") + spelt.get("boundary", "")
        kept = " ".join(tobi.beside_targets(original))
        self.labels[index] = tidy(f"{kept} {spelt.get('accent', '')} {edge}")

    def tier(self) -> Tier:
        old = self.original
        members = list(map(Interval, old.starts, old.ends, self.labels))
        if not old.points:
            intervals = members.copy()
            if all(_fit_in(intervals, label, at_end) for label, at_end in self._added):
                return Tier(old.name, False, old.span, *zip(*intervals, strict=True))
        # Where a new label has no room for an interval, the others become points too.
        marks = [*((each, "*" not in each.text) for each in members), *self._added]
        timed = [(m.end if at_end else (m.start + m.end) / 2, m.text) for m, at_end in marks]
        return point_tier(old.name, old.span, timed)


def _fit_in(intervals: list[Interval], new: Interval, at_end: bool) -> bool:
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
    before, after = blank._replace(end=start, text=""), blank._replace(start=end, text="")
    intervals[index : index + 1] = nonempty(before, Interval(start, end, new.text), after)
    return True


def _retone(editor: _TierEditor, word: Word, parts: tuple[MarkKind, ...], text: str) -> None:
    """`L-H%` may be spread over two points, or share one with an accent."""
    present = [part for part in parts if part in word.marks]
    if not present:
        if text:
            editor.add(word, text, at_end="accent" not in parts)
        return
    wanted = dict(tone_parts(text) or ())
    if set(wanted) != set(present):
        wanted = dict.fromkeys(present, "") | {present[-1]: text}
    last = word.marks[present[-1]].index
    others = (part for part, _ in tone_parts(editor.labels[last]) or () if part not in parts)
    if tone_parts(text) is None and any(others):  # it would make them unreadable too
        wanted[present[-1]] = ""
        editor.add(word, text, at_end="accent" not in parts)
    for part in present:
        editor.respell(word.marks[part].index, part, wanted[part])
