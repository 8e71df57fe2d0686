"""Accepting a place, which must neither count twice nor quietly undo what a person has set."""

from dataclasses import dataclass, replace
from enum import Enum

import numpy as np

from rarefind.core.errors import UserError
from rarefind.data.corpus import Corpus
from rarefind.data.decisions import IN_BULK, Action, Decision
from rarefind.data.document import Origin
from rarefind.data.finds import NEAR
from rarefind.data.labels import Labels
from rarefind.review.notebook import Notebook

WORDS_QUOTED = 8


@dataclass(frozen=True)
class Item:
    start: int
    stop: int = -1  # where it has no end
    offered: int = -1  # where it began before it was moved; -1 if it was marked by hand
    guessed: bool = False  # the end is a model's, and nobody has confirmed it
    origin: Origin = Origin.READ
    model: str = ""

    @property
    def end_known(self) -> bool:
        return self.stop >= 0 and not self.guessed

    @property
    def as_offered(self) -> "Item":
        return self if self.offered < 0 else replace(self, start=self.offered)

    def decision(self, notebook: Notebook, name: str, action: Action, note: str = "") -> Decision:
        origin = Origin.PROPOSED if self.origin is Origin.BULK else self.origin
        details = {"origin": origin, "model": self.model, "note": note, "end_guessed": self.guessed}
        return notebook.decide(action, name, self.start, self.stop, **details)


class Remedy(Enum):
    REPLACE = "Replace"
    BOTH = "Keep both"


class Overlap(UserError):
    """Nothing was decided. Accept again, with a remedy."""


def find_at(notebook: Notebook, name: str, start: int) -> Item | None:
    labels = notebook.standing(name).labels
    for at in np.flatnonzero(labels.starts == start).tolist():
        stop, verdict = int(labels.extents[at]), notebook.verdict(name, start)
        model, origin = verdict.model if verdict else "", Origin(labels.origins[at])
        return Item(start, stop, start, stop != int(labels.stops[at]), origin, model)
    return None


def cut_short(item: Item, labels: Labels) -> Item:
    """A guessed end stops short of the next find."""
    later = labels.starts[(labels.starts > item.start) & (labels.starts != item.offered)]
    return replace(item, stop=int(later.min(initial=item.stop))) if item.guessed else item


def acceptance(
    notebook: Notebook, name: str, item: Item, remedy: Remedy | None = None
) -> list[Decision]:
    """The step that accepts an item. Raises Overlap if that takes a choice."""
    labels = notebook.standing(name).labels
    starts = _overlapped(notebook.corpus, labels, item).tolist()
    others = [find for start in starts if (find := find_at(notebook, name, start))]
    if others and remedy is None:
        raise Overlap(_question(notebook.corpus, others))
    item = replace(cut_short(item, labels), model=item.model.removesuffix(IN_BULK))
    moved = [item.as_offered] if item.offered not in (-1, item.start) else []
    shortened = []
    if remedy is Remedy.REPLACE:
        moved += [replace(other, model=item.model) for other in others]
        set_end = max((other.stop for other in others if other.end_known), default=-1)
        if not item.end_known and set_end > item.start:
            item = replace(item, stop=set_end, guessed=False)
    else:
        shortened = [replace(o, stop=item.start) for o in others if o.start < item.start < o.stop]
        item = replace(item, stop=min([item.stop, *(s for s in starts if s > item.start)]))
    step = [each.decision(notebook, name, Action.MOVE) for each in moved]
    step += [each.decision(notebook, name, Action.ACCEPT) for each in (item, *shortened)]
    if any(notes := [notebook.note(name, each.start) for each in moved]):
        notes = list(dict.fromkeys(filter(None, (notebook.note(name, item.start), *notes))))
        step.append(item.decision(notebook, name, Action.NOTE, "; ".join(notes)))
    return step


def _overlapped(corpus: Corpus, labels: Labels, item: Item) -> np.ndarray:
    """The starts of other finds with which the item would newly share words. A span whose end
    is not known is taken to hold its first few words."""
    starts, stops = labels.starts, labels.stops
    begins, ends = corpus.token_bounds[corpus.document_of(item.start) + np.arange(2)]
    reach = item.stop if item.end_known else item.start + NEAR + 1
    reaches = np.where(stops < 0, starts + NEAR + 1, stops)
    sharing = (starts < min(reach, ends)) & (reaches > item.start) & (starts >= begins)
    for at in np.flatnonzero(starts == item.start):
        settled_to = max(stops[at], item.start + 1) if item.end_known else reach
        sharing &= starts >= settled_to
    return starts[sharing & (starts != item.offered)]


def _question(corpus: Corpus, others: list[Item]) -> str:
    first = others[0].start
    stop = min(max(others[0].stop, first + 1), first + WORDS_QUOTED)
    quote = " ".join(corpus.words(first, stop).split())
    more = f" and {len(others) - 1:,} more" if len(others) > 1 else ""
    return (
        f"This overlaps a find that you already have: “\u2068{quote}\u2069…”{more}. Replace what "
        "you have with this one, or keep both, ending the earlier where the later begins?"
    )
