"""Accepting a span, which must neither count twice nor quietly undo what a person has set."""

from dataclasses import replace
from enum import Enum

import numpy as np

from rarefind.core.errors import UserError
from rarefind.data.corpus import Corpus
from rarefind.data.decisions import Action, Decision
from rarefind.data.document import Origin
from rarefind.data.labels import Labels
from rarefind.review.annotations import Annotations
from rarefind.review.items import Item
from rarefind.review.spans import coding
from rarefind.review.spans.passages import held_ranges

WORDS_QUOTED = 8


class Remedy(Enum):
    REPLACE = "Replace"
    BOTH = "Keep both"


class OverlapError(UserError):
    """Nothing was decided. Accept again, with a remedy."""


def find_at(annotations: Annotations, name: str, start: int) -> Item | None:
    labels = annotations.state(name).labels
    for at in np.flatnonzero(labels.starts == start).tolist():
        stop, verdict = int(labels.extents[at]), annotations.verdict(name, start)
        find = Item(start, stop, start, stop != int(labels.stops[at]), Origin(labels.origins[at]))
        return find.credited_as(verdict) if verdict else find
    return None


def acceptance(
    annotations: Annotations, name: str, item: Item, remedy: Remedy | None = None
) -> list[Decision]:
    """The step that accepts an item. Raises OverlapError if that takes a choice."""
    corpus, labels = annotations.items.data, annotations.state(name).labels
    starts = _overlapped(corpus, labels, item).tolist()
    others = [find for start in starts if (find := find_at(annotations, name, start))]
    if others and remedy is None:
        raise OverlapError(_question(corpus, others))
    moved = [item.as_offered] if item.offered not in (-1, item.start) else []
    shortened = []
    if remedy is Remedy.REPLACE:
        moved += [other.credited_as(item) for other in others]
        set_end = max((other.stop for other in others if other.end_known), default=-1)
        if not item.end_known and set_end > item.start:
            item = replace(item, stop=set_end, guessed=False)
    else:
        shortened = [replace(o, stop=item.start) for o in others if o.start < item.start < o.stop]
        item = replace(item, stop=min([item.stop, *(s for s in starts if s > item.start)]))
    step = [annotations.decide(Action.MOVE, name, each) for each in moved]
    step.append(annotations.decide(Action.ACCEPT, name, item))
    for each in shortened:  # nobody has judged its start any more than before
        in_bulk = each.origin is Origin.BULK
        step.append(annotations.decide(Action.ACCEPT, name, each, in_bulk=in_bulk))
    if any(notes := [annotations.note(name, each.start) for each in moved]):
        notes = list(dict.fromkeys(filter(None, (annotations.note(name, item.start), *notes))))
        step.append(annotations.decide(Action.NOTE, name, item, note="; ".join(notes)))
    return step + coding.carried(annotations, name, moved, item)


def _overlapped(corpus: Corpus, labels: Labels, item: Item) -> np.ndarray:
    """The starts of other finds with which the item would newly share words."""
    starts = labels.starts
    finds = held_ranges(corpus, starts, labels.stops, labels.extents)
    known = item.stop if item.end_known else -1
    reach = held_ranges(corpus, np.array([item.start]), np.array([known]), item.stop)[0, 1]
    sharing = (starts < reach) & (finds[:, 1] > item.start) & (starts != item.offered)
    for at in np.flatnonzero(starts == item.start):
        settled_to = max(labels.stops[at], item.start + 1) if item.end_known else reach
        sharing &= starts >= settled_to
    # A guess may run far too long, so it never puts more than the next find at stake.
    if item.guessed:
        sharing &= np.cumsum(sharing & (starts > item.start)) <= 1
    return starts[sharing]


def _question(corpus: Corpus, others: list[Item]) -> str:
    first = others[0].start
    stop = min(max(others[0].stop, first + 1), first + WORDS_QUOTED)
    quote = " ".join(corpus.words(first, stop).split())
    more = f" and {len(others) - 1:,} more" if len(others) > 1 else ""
    return (
        f"This overlaps a find that you already have: “\u2068{quote}\u2069…”{more}. Replace what "
        "you have with this one, or keep both, ending the earlier where the later begins?"
    )
