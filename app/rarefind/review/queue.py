"""Which places are offered for review, and in what order."""

from dataclasses import dataclass
from enum import Enum
from functools import cached_property

import numpy as np

from rarefind.data.corpus import Corpus
from rarefind.data.labels import Labels
from rarefind.review.notebook import Standing, Status
from rarefind.text.auto.model import Proposals

NEAR = 3  # tokens: a proposal this close to a find is that find


class Pile(Enum):
    """The first four follow the decisions; the others are lists that stay as they were made."""

    PROPOSED = "To review"
    DEFERRED = "Deferred"
    ACCEPTED = "Accepted"
    REJECTED = "Rejected"
    DISPUTED = "Doubts about the labels"
    SAVED = "A saved model’s finds"
    HITS = "Search results"
    DIFFERENCES = "Differences from a colleague"
    AUDIT = "Audit passages"
    PAGES = "Read the text"

    @property
    def follows_decisions(self) -> bool:
        return self in (Pile.PROPOSED, Pile.DEFERRED, Pile.ACCEPTED, Pile.REJECTED)

    @property
    def of_passages(self) -> bool:
        return self in (Pile.AUDIT, Pile.PAGES)


class Order(Enum):
    LIKELIEST = "Likeliest first"
    UNCERTAIN = "Most uncertain first"
    READING = "In reading order"


@dataclass(frozen=True)
class Filter:
    book: str = ""
    since: str = ""  # ISO dates or their beginnings: until "1862" takes in all of that year
    until: str = ""
    lowest: float = 0
    highest: float = 1


def places(starts: np.ndarray, stops: np.ndarray | None = None) -> Proposals:
    """A list of places that no model has scored."""
    starts = np.asarray(starts, np.int64)
    stops = np.broadcast_to(-1, len(starts)) if stops is None else stops
    return Proposals(starts, stops, np.broadcast_to(np.nan, len(starts)))


NOTHING = places(np.zeros(0))


def percentage(score: float) -> str:
    """Never 100%: no proposal is certain."""
    return "" if np.isnan(score) else f"{min(score, 0.99):.0%}"


def is_near(corpus: Corpus, tokens: np.ndarray, ascending: np.ndarray) -> np.ndarray:
    documents = corpus.document_of(tokens)
    first = np.maximum(tokens - NEAR, corpus.token_bounds[documents])
    stop = np.minimum(tokens + NEAR + 1, corpus.token_bounds[documents + 1])
    return np.searchsorted(ascending, first) < np.searchsorted(ascending, stop)


def still_open(corpus: Corpus, proposals: Proposals, standing: Standing) -> Proposals:
    """Without those that were settled since the model proposed them."""
    taken = np.sort(np.concatenate([standing.labels.starts, standing.deferred]), kind="stable")
    undecided = standing.status(proposals.starts) == Status.OPEN
    return proposals.take(undecided & ~is_near(corpus, proposals.starts, taken))


def is_nested(items: Proposals, labels: Labels) -> np.ndarray:
    """Whether each item starts inside a find, or inside another of the items."""
    starts = np.concatenate([labels.starts, items.starts])
    order = np.argsort(starts, kind="stable")
    reach = np.maximum.accumulate(np.concatenate([labels.stops, items.stops])[order])
    return np.append(-1, reach)[np.searchsorted(starts[order], items.starts)] > items.starts


def ordered(proposals: Proposals, order: Order, pinned: int = -1) -> Proposals:
    """In an order by score, the one that starts at `pinned` comes first whatever its own."""
    if order is Order.READING:
        return proposals
    keys = -proposals.scores if order is Order.LIKELIEST else np.abs(proposals.scores - 0.5)
    keys[proposals.starts == pinned] = -np.inf
    return proposals.take(np.argsort(keys, kind="stable"))


def disputed(opinion: Proposals, standing: Standing) -> Proposals:
    """Labels that the model doubts and likely starts that lack one, the worst first.

    Places on which the reviewer has already ruled are left out.
    """
    status = standing.status(opinion.starts)
    doubt = np.where(status == Status.ACCEPTED, 1 - opinion.scores, opinion.scores)
    wanted = (doubt > 0.5) & (status != Status.OPEN) & ~np.isin(opinion.starts, standing.firsts)
    rows = np.flatnonzero(wanted)
    return opinion.take(rows[np.argsort(-doubt[rows], kind="stable")])


class Shelf:
    """The corpus's documents by book and by date."""

    def __init__(self, corpus: Corpus) -> None:
        self._corpus = corpus
        blank = ("",) * len(corpus)
        titles, files = (corpus.fields.get(name, blank) for name in ("title", "file"))
        self.book_of = [t or f or i for t, f, i in zip(titles, files, corpus.ids, strict=True)]
        self.date_of = corpus.fields.get("date", blank)
        self.right_to_left = bool(2 * corpus.right_to_left.sum() > len(corpus))  # most of them
        self._allowed: dict[tuple[str, str, str], np.ndarray] = {}

    @cached_property
    def books(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(self.book_of))

    @cached_property
    def dates(self) -> tuple[str, ...]:
        return tuple(sorted(set(self.date_of) - {""}))

    def filtered(self, items: Proposals, wanted: Filter) -> Proposals:
        if wanted == Filter():
            return items
        kept = self._documents(wanted)[self._corpus.document_of(items.starts)]
        # Unscored places are NaN, which is neither too low nor too high.
        return items.take(kept & ~(items.scores < wanted.lowest) & ~(items.scores > wanted.highest))

    def _documents(self, wanted: Filter) -> np.ndarray:
        key = book, since, until = wanted.book, wanted.since, wanted.until
        if key not in self._allowed:
            dated = [_between(date, since, until) for date in self.date_of]
            named = [book in ("", own) for own in self.book_of]
            self._allowed = {key: np.logical_and(dated, named)}
        return self._allowed[key]


def _between(date: str, since: str, until: str) -> bool:
    if not date:
        return not (since or until)
    return since[: len(date)] <= date and date[: len(until)] <= until
