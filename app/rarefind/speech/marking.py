"""The tiers that an export adds: predictions, verdicts, and corrected copies of the originals."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

from rarefind.data.recordings import Annotation, Tier
from rarefind.speech.items import around, holders
from rarefind.speech.tiers import CORRECTED, Roles
from rarefind.speech.tobi import TASKS, Task, Word, align, tidy, tone_parts, words_of

UNKNOWN_ACCENT = "X*?"
# A verdict of "no such boundary" leaves the index open, so it is the nearest one, queried.
_BREAKS = {"break 4": "4", "break 3": "3", "break 0-3": "3?", "break 0-2": "2?"}


@dataclass(frozen=True)
class Label:
    start: float
    end: float
    text: str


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
    return replace(tier, name=tier.name + CORRECTED, labels=tuple(labels))


def corrected_tobi(
    annotation: Annotation, roles: Roles, changes: Sequence[tuple[str, Label]]
) -> list[Tier]:
    """Copies of the tones and breaks tiers, where a (task, new class) changes them."""
    words = words_of(annotation.tier(roles.words))
    tones, breaks = annotation.tier(roles.tones), annotation.tier(roles.breaks)
    align(words, tones, breaks)
    at = {(word.start, word.end): word for word in words}
    new_tones = _Draft(tones or Tier("tones", True, annotation.span))
    new_breaks = _Draft(breaks or _implied_breaks(words, annotation.span))
    # Taking an accent away comes last, so that it wins over a change of its type.
    for task_id, change in sorted(changes, key=lambda change: change[0] == "accent"):
        task, word = TASKS[task_id].hook, at[change.start, change.end]
        if task.parts:
            _retone(new_tones, word, task, change.text)
        elif task.region == "boundary":
            index = word.marks["break"].index if "break" in word.marks else None
            index = index if breaks else words.index(word)
            new_breaks.put(index, word.end, _BREAKS.get(change.text, change.text))
        elif "accent" not in word.marks and change.text != "unaccented":
            accent = UNKNOWN_ACCENT if change.text == task.detects else change.text
            new_tones.put(None, (word.start + word.end) / 2, accent)
        elif "accent" in word.marks and change.text != task.detects:
            accent = "" if change.text == "unaccented" else change.text
            _retone(new_tones, word, TASKS["accent-type"].hook, accent)
    return [draft.tier() for draft in (new_tones, new_breaks) if draft.changed]


class _Draft:
    def __init__(self, original: Tier) -> None:
        self._original = original
        self.labels = list(original.labels)
        self.respelt: dict[int, dict[str, str]] = {}  # by member: each part's new label
        self._added: list[tuple[float, str]] = []
        self.changed = False

    def put(self, index: int | None, time: float, label: str) -> None:
        self.changed = True
        if index is None:
            self._added.append((time, label))
        else:
            self.labels[index] = label

    def original(self, index: int) -> str:
        return self._original.labels[index]

    def tier(self) -> Tier:
        old, name = self._original, self._original.name + CORRECTED
        if not old.points and not self._added:
            return replace(old, name=name, labels=tuple(self.labels))
        # A new point has no interval of its own, so the others become points too.
        times = [
            (start + end) / 2 if "*" in label else end
            for start, end, label in zip(old.starts, old.ends, self.labels, strict=True)
        ]
        return _points(name, old.span, [*zip(times, self.labels, strict=True), *self._added])


def _retone(draft: _Draft, word: Word, task: Task, text: str) -> None:
    """`L-H%` may be spread over two points, or share one with an accent."""
    present = [part for part in task.parts if part in word.marks]
    if not present:
        draft.put(None, (word.start + word.end) / 2 if "accent" in task.parts else word.end, text)
        return
    wanted = dict(tone_parts(text) or ())
    if set(wanted) != set(present):
        wanted = dict.fromkeys(present, "") | {present[-1]: text}
    for part in present:
        mark = word.marks[part]
        original = draft.original(mark.index)
        parts = draft.respelt.setdefault(mark.index, dict(tone_parts(original) or ()))
        parts[part] = wanted[part]
        edge = parts.get("phrase", "") + parts.get("boundary", "")
        draft.put(mark.index, mark.time, tidy(f"{parts.get('accent', '')} {edge}"))


def _implied_breaks(words: list[Word], span: tuple[float, float]) -> Tier:
    return _points("breaks", span, [(word.end, str(word.level)) for word in words])


def _points(name: str, span: tuple[float, float], marks: list[tuple[float, str]]) -> Tier:
    kept = sorted((mark for mark in marks if mark[1]), key=lambda mark: mark[0])
    times = tuple(time for time, _ in kept)
    return Tier(name, True, span, times, times, tuple(label for _, label in kept))
