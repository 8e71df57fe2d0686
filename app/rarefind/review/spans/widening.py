"""Finds that are one word in a passage about a subject, and are to become their paragraphs."""

import re
from collections import Counter, defaultdict
from dataclasses import replace

import numpy as np

from rarefind.data.decisions import Action, Decision
from rarefind.data.document import Origin
from rarefind.data.ranges import merge_ranges, overlaps_ranges
from rarefind.data.tokens import AFTER_STOP, PARAGRAPH_START
from rarefind.data.verdicts import positions
from rarefind.review.annotations import Annotations
from rarefind.review.spans import coding
from rarefind.review.spans.accepting import find_at
from rarefind.review.spans.passages import whole_paragraphs
from rarefind.review.spans.search import SEARCH_CREDIT

_LOOKED_AT = 100  # finds, so that a key costs the same in any review
_PHRASE, _DESCRIBING_WORDS = 3, 10


def bare_finds(
    annotations: Annotations, name: str, most: int | None = None
) -> tuple[np.ndarray, np.ndarray]:
    """The reviewer's finds that have no end and could take their paragraph, and the paragraphs."""
    state = annotations.state(name)
    labels = state.labels
    bare = labels.extents < 0
    starts = labels.starts[bare & (positions(state.decided, labels.starts) >= 0)][:most]
    whole = whole_paragraphs(annotations.items.data, starts)
    ended = merge_ranges(np.column_stack([labels.starts, labels.extents])[~bare])
    free = (whole[:, 1] >= 0) & ~overlaps_ranges(whole, ended)
    return starts[free], whole[free]


def may_be_mentions(annotations: Annotations, name: str, described: bool) -> bool:
    """Whether to ask. Only a person can say, since names and isnads do begin in mid-sentence."""
    labels, shapes = annotations.state(name).labels, annotations.items.data.tokens.shapes
    inner = (shapes[labels.starts] & (PARAGRAPH_START | AFTER_STOP) == 0) & (labels.extents < 0)
    if inner.sum() <= (0 if described else len(inner) / 2):
        return False
    return len(bare_finds(annotations, name, _LOOKED_AT)[0]) > 0


def marked_words(annotations: Annotations, name: str) -> str:
    """A description of the subject: the first words of those finds, and the rest of any phrase."""
    corpus, counts = annotations.items.data, Counter[str]()
    for start in bare_finds(annotations, name, _LOOKED_AT)[0].tolist():
        verdict = annotations.verdict(name, start)
        query = verdict.model.partition(SEARCH_CREDIT)[2] if verdict else ""
        sought = re.findall(r"\w+", query.casefold())
        stop = min(start + _PHRASE, len(corpus.tokens))
        first, *rest = (corpus.words(at, at + 1).casefold() for at in range(start, stop))
        counts.update([first, *(word for word in rest if word in sought)])
    return " ".join(word for word, _ in counts.most_common(_DESCRIBING_WORDS))


def widened(annotations: Annotations, name: str) -> list[Decision]:
    """The step that makes one find of each such paragraph, with the notes and values it held."""
    starts, whole = bare_finds(annotations, name)
    held = defaultdict(list)
    for start, (first, stop) in zip(starts.tolist(), whole.tolist(), strict=True):
        if find := find_at(annotations, name, start):
            held[first, stop].append(find)
    step = []
    for (first, stop), finds in held.items():
        judged = [find for find in finds if find.origin is not Origin.BULK]
        new = replace((judged or finds)[0], start=first, stop=stop, guessed=not judged)
        moved = [find for find in finds if find.start != first]
        step += [annotations.decide(Action.MOVE, name, find) for find in moved]
        step.append(annotations.decide(Action.ACCEPT, name, new, in_bulk=not judged))
        notes = dict.fromkeys(annotations.note(name, find.start) for find in finds)
        if note := "; ".join(filter(None, notes)):
            step.append(annotations.decide(Action.NOTE, name, new, note=note))
        step += coding.carried(annotations, name, finds, new)
    return step
