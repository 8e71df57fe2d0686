"""Tiers made here: predictions, verdicts, and corrected copies of the originals."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import groupby, pairwise
from typing import NamedTuple

from rarefind.data.decisions import TRANSCRIPTION, WORD_TIMES
from rarefind.data.recordings import Annotation, Tier
from rarefind.data.source import ReadOptions, SpeechOptions
from rarefind.speech import retiming, tobi
from rarefind.speech.completeness import DONE_PARTS, DONE_TIER, transcribe
from rarefind.speech.context import ITEM
from rarefind.speech.items import around_point, find_items, words_of_points
from rarefind.speech.tiers import TierRoles
from rarefind.speech.tobi import (
    TASKS,
    MarkKind,
    TobiTask,
    Word,
    WordFinder,
    align,
    tidy,
    tone_parts,
    words_of,
)
from rarefind.speech.word_labels import WordLabels, held_breaks, held_tones, read_labels

UNKNOWN_ACCENT = "X*?"
_BREAKS = {"break 4": "4", "break 3": "3", "break 0-3": tobi.BELOW_4, "break 0-2": tobi.BELOW_3}
_SLIVER = 0.002  # seconds: boundaries that are closer were meant to be the same

_PART_TASKS = tuple(map(SpeechOptions, ("accent-type", "boundary-tone", "intonational-boundary")))


class Interval(NamedTuple):
    start: float
    end: float
    text: str

    def moved(self, moves: retiming.Moves) -> "Interval":
        start, end = (moves.get(time, time) for time in (self.start, self.end))
        return Interval(start, end, self.text)


Correction = tuple[SpeechOptions, Interval]  # an item's new class, under a task or a tier


def label_tier(name: str, span: tuple[float, float], labels: Iterable[Interval]) -> Tier:
    """Intervals that fill the span, or points where intervals would overlap."""
    ordered = sorted(labels, key=lambda label: label.start)
    if any(one.end > other.start for one, other in pairwise(ordered)):
        return _points(name, span, [((each.start + each.end) / 2, each.text) for each in ordered])
    filled, now = [], span[0]
    for label in (*ordered, Interval(span[1], span[1], "")):
        end = min(label.end, span[1])
        start = min(max(label.start, now), end)
        filled += _nonempty(Interval(now, start, ""), Interval(start, end, label.text))
        now = max(now, end)
    return Tier(name, False, span, *zip(*filled, strict=True))


def _nonempty(*intervals: Interval) -> list[Interval]:
    return [each for each in intervals if each.start < each.end]


def stretched(tier: Tier, span: tuple[float, float]) -> Tier:
    if tier.points:
        return replace(tier, span=span)
    return label_tier(tier.name, span, map(Interval, tier.starts, tier.ends, tier.labels))


def corrected_tiers(
    annotation: Annotation, roles: TierRoles, changes: Sequence[Correction]
) -> tuple[dict[str, Tier], TierRoles]:
    """One copy of each tier that is changed, whether as itself or through the ToBI tasks.

    A tier that the recording lacked holds the changes and nothing else, and is given its role.
    """
    copies, changes = _retimed(annotation, roles, changes)
    annotation = replace(annotation, tiers=(*copies.values(), *annotation.tiers))
    for options, run in groupby(_to_apply(annotation, roles, changes), lambda change: change[0]):
        words, labels = words_of(annotation.tier(roles.words)), [label for _, label in run]
        if options.task == TRANSCRIPTION:
            at = {(word.start, word.end): index for index, word in enumerate(words)}
            wanted = {at[start, end]: WordLabels.parse(text) for start, end, text in labels}
            for role, write in (("tones", _with_tones), ("breaks", _with_breaks)):
                own = annotation.tier(getattr(roles, role)) or Tier(role, True, annotation.span)
                copies[own.name] = write(copies.get(own.name, own), words, wanted)
                roles = replace(roles, **{role: own.name})
            continue
        tier = tier_of(options, annotation, roles)
        if options.task:
            task = TASKS[options.task].hook
            tier = tier or Tier(task.role, True, annotation.span)
            copies[tier.name] = _through_task(copies.get(tier.name, tier), words, task, labels)
            roles = replace(roles, **{task.role: tier.name})
        elif tier:
            copies[tier.name] = _corrected_tier(copies.get(tier.name, tier), words, labels)
    return copies, roles


def moves_among(changes: Iterable[Correction], words: Tier | None) -> dict[float, float]:
    moved = retiming.parse_moves(label for options, label in changes if options.task == WORD_TIMES)
    return retiming.possible(moved, words) if words else {}


def _retimed(
    annotation: Annotation, roles: TierRoles, changes: Sequence[Correction]
) -> tuple[dict[str, Tier], list[Correction]]:
    """The tiers that moved boundaries change, and the other changes at their new times."""
    tier = annotation.tier(roles.words)
    moves, others = moves_among(changes, tier), [c for c in changes if c[0].task != WORD_TIMES]
    if not (tier and moves):
        return {}, others
    words = words_of(tier)
    copies = {tier.name: stretched(retiming.with_boundaries_moved(tier, moves), tier.span)}
    for name, held in ((roles.tones, held_tones), (roles.breaks, held_breaks)):
        if marks := annotation.tier(name):
            copies[marks.name] = retiming.with_marks_moved(marks, held(words, marks), words, moves)

    def moved(options: SpeechOptions, label: Interval) -> Correction:
        own, times = annotation.tier(options.tier), moves
        if own and not own.points:  # its items are its own intervals
            times = retiming.possible(moves, own) if own.name in copies else {}
        return options, label.moved(times)

    return copies, [moved(*change) for change in others]


def done_tier(
    annotation: Annotation,
    roles: TierRoles,
    changes: Sequence[Correction],
    as_read: Sequence[Word] = (),
) -> Tier:
    """The words whose tones are known, even if they have none: by the changes, or as checked."""
    moves, known = moves_among(changes, annotation.tier(roles.words)), dict[tuple, set[str]]()
    for word in as_read:
        if parts := {p for p in ("accent", "edge") if word.checked.issuperset(DONE_PARTS[p])}:
            known[Interval(word.start, word.end, "").moved(moves)[:2]] = parts
    for options, label in _by_part(changes):
        if options.task and not (task := TASKS[options.task].hook).phrasing:
            place = label.moved(moves)[:2]
            known.setdefault(place, set()).add("edge" if task.at_the_end else "accent")
    done = (Interval(a, b, "all" if len(x) > 1 else min(x)) for (a, b), x in known.items())
    return label_tier(DONE_TIER, annotation.span, done)


def _by_part(changes: Iterable[Correction]) -> Iterator[Correction]:
    """With each transcription as what it says under the tasks, and without moved boundaries."""
    for options, label in changes:
        if options.task == TRANSCRIPTION:
            said = WordLabels.parse(label.text)
            accent = "unaccented" if said.accent == "" else said.accent
            parts = zip(_PART_TASKS, (accent, said.edge, said.index), strict=True)
            yield from ((task, label._replace(text=x)) for task, x in parts if x is not None)
        elif options.task != WORD_TIMES:
            yield options, label


def tier_of(options: SpeechOptions, annotation: Annotation, roles: TierRoles) -> Tier | None:
    """The tier that a correction under this task or tier changes."""
    name = getattr(roles, TASKS[options.task].hook.role) if options.task else options.tier
    return annotation.tier(name)


def _to_apply(
    annotation: Annotation, roles: TierRoles, changes: Sequence[Correction]
) -> list[Correction]:
    """In the order made, so that the latest stands. An accent that is taken away and given again
    keeps its place, and one of no type comes last, since it may turn intervals into points."""
    void = {
        (options, label)
        for options, label in overruled(annotation, roles, changes)
        if options.task and label.text in ("accented", "unaccented")
    }
    kept = (change for change in changes if change not in void)
    return sorted(kept, key=lambda change: change[1].text == "accented")


def overruled(
    annotation: Annotation, roles: TierRoles, changes: Sequence[Correction]
) -> set[Correction]:
    """Those whose mark was changed again later, under another task or tier."""
    finder, void = WordFinder(words_of(annotation.tier(roles.words))), set()
    earlier: dict[tuple[str, bool, int | None], list[Correction]] = {}
    if all(options.task in (TRANSCRIPTION, WORD_TIMES) for options, _ in changes):
        return set()
    for change, (options, (start, end, text)) in ((c, p) for c in changes for p in _by_part([c])):
        tier = tier_of(options, annotation, roles)
        task = TASKS[options.task].hook if options.task else None
        name = tier.name if tier else task.role if task else ""
        of_accent = not task.at_the_end if task else "*" in text or not _tone(text)
        same = earlier.setdefault((name, of_accent, finder.containing((start + end) / 2)), [])
        void |= {old for old in same if old[0] != change[0] and not _allows(text, old[1].text)}
        same += [change] * (change[0].task != TRANSCRIPTION)  # the rest of that still stands
    return void


def _allows(later: str, earlier: str) -> bool:
    """Whether a class leaves an earlier one as it is, by saying the same or less."""
    later, earlier = _BREAKS.get(later, later), _BREAKS.get(earlier, earlier)
    if later == "accented":
        return bool(_tone(earlier))
    if later in (tobi.BELOW_4, tobi.BELOW_3):
        return earlier[:1] <= later[-1]
    return later == earlier


def as_corrected(
    annotation: Annotation, roles: TierRoles, changes: Sequence[Correction], read: SpeechOptions
) -> tuple[Annotation, TierRoles]:
    """The recording from which a task or tier takes its items."""
    if read.tier:  # an accent of no type is no item, and may turn intervals into points
        changes = [c for c in _to_apply(annotation, roles, changes) if c[1].text != "accented"]
    done = done_tier(annotation, roles, changes)
    copies, roles = corrected_tiers(annotation, roles, changes)
    tiers = (*copies.values(), *annotation.tiers, done)  # the first of a name is used
    return Annotation(annotation.span, tiers), roles


def changed_classes(
    annotation: Annotation, roles: TierRoles, changes: Sequence[Correction], read: SpeechOptions
) -> dict[tuple[float, float], str]:
    """The new class of each item that the changes alter, by its times in the file."""
    changes = [change for change in changes if change[0].task != WORD_TIMES]
    old = _classes(annotation, roles, read)
    new = _classes(*as_corrected(annotation, roles, changes, read), read)
    return {at: new.get(at, "") for at in old | new if old.get(at) != new.get(at)}


def _classes(
    annotation: Annotation, roles: TierRoles, read: SpeechOptions
) -> dict[tuple[float, float], str]:
    """A word that is outside a task has the class that puts it outside, such as `unaccented`."""
    if not read.task:
        (found,) = find_items([annotation], [roles], read, ReadOptions())
        return {tuple(item.spans[ITEM].tolist()): item.label for item in found.items}
    own = TASKS[read.task].hook
    tasks = [TASKS[name].hook for name in (read.task, own.after, own.unless) if name]
    classes = {}
    for word in transcribe(annotation, roles).words:
        named = (task.classify(word) for task in tasks if task.about(word))
        classes[word.start, word.end] = next(filter(None, named), "")
    return classes


def _corrected_tier(tier: Tier, words: list[Word], changes: Sequence[Interval]) -> Tier:
    """`changes` are at the places of the items that `items.find_items` made of the tier."""
    wanted = {(each.start, each.end): each.text for each in changes}
    if tobi.are_tones(filter(str.strip, tier.labels)):
        wanted = {place: _tone(text) for place, text in wanted.items()}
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


def _tone(text: str) -> str:
    """Having no accent is written by writing nothing."""
    return "" if text.casefold() == "unaccented" else text


def _through_task(tier: Tier, words: list[Word], task: TobiTask, changes: list[Interval]) -> Tier:
    align(words, *((None, tier) if task.phrasing else (tier, None)))
    editor, word_at = _TierEditor(tier), {(word.start, word.end): word for word in words}
    for start, end, text in changes:
        if task.phrasing:
            _correct_break(editor, word_at[start, end], _BREAKS.get(text.casefold(), text))
        else:
            _correct_tone(editor, word_at[start, end], task, _tone(text))
    return editor.tier()


def _with_tones(tier: Tier, words: list[Word], wanted: dict[int, WordLabels]) -> Tier:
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


def _with_breaks(tier: Tier, words: list[Word], wanted: dict[int, WordLabels]) -> Tier:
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
        _retone(editor, word, ("accent",), UNKNOWN_ACCENT)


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
        return _points(old.name, old.span, timed)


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
    intervals[index : index + 1] = _nonempty(before, Interval(start, end, new.text), after)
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


def _points(name: str, span: tuple[float, float], marks: list[tuple[float, str]]) -> Tier:
    kept = sorted((mark for mark in marks if mark[1]), key=lambda mark: mark[0])
    times = tuple(time for time, _ in kept)
    return Tier(name, True, span, times, times, tuple(label for _, label in kept))
