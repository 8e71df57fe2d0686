"""Which places are offered for review, and in what order."""

from dataclasses import dataclass
from enum import Enum
from functools import cached_property

import numpy as np

from rarefind.data.corpus import Corpus
from rarefind.data.finds import NEAR
from rarefind.data.labels import Labels
from rarefind.data.proposals import Proposals
from rarefind.review.notebook import Standing, Status

BORDERLINE = 0.5  # the score at which the model itself is in two minds


class Pile(Enum):
    """The first five follow the decisions; the others are lists that stay as they were made."""

    PROPOSED = "To review"
    DEFERRED = "Deferred"
    ACCEPTED = "Accepted"
    GUESSED = "Ends to confirm"
    REJECTED = "Rejected"
    DISPUTED = "Doubts about the labels"
    SAVED = "A saved model’s finds"
    SPOT_CHECK = "Spot check"
    HITS = "Search results"
    DIFFERENCES = "Differences from a colleague"
    AUDIT = "Audit passages"
    PAGES = "Read the text"

    @property
    def follows_decisions(self) -> bool:
        return self in (Pile.PROPOSED, Pile.DEFERRED, Pile.ACCEPTED, Pile.GUESSED, Pile.REJECTED)

    @property
    def is_ranked(self) -> bool:
        return self in (Pile.PROPOSED, Pile.DISPUTED, Pile.SAVED)

    @property
    def is_sample(self) -> bool:
        return self in (Pile.AUDIT, Pile.SPOT_CHECK)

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
    from_rank: int = 1
    to_rank: int = 0  # for no limit


def places(starts: np.ndarray, stops: np.ndarray | None = None) -> Proposals:
    """A list of places that no model has scored."""
    starts = np.asarray(starts, np.int64)
    stops = np.broadcast_to(-1, len(starts)) if stops is None else stops
    return Proposals.of(starts, stops, np.broadcast_to(np.nan, len(starts)))


NOTHING = places(np.zeros(0))


def ranks(items: Proposals) -> np.ndarray:
    """From 1. Scores are never shown: during a review they are far from being probabilities."""
    return np.argsort(np.argsort(-items.scores, kind="stable")) + 1


def is_near(corpus: Corpus, tokens: np.ndarray, ascending: np.ndarray) -> np.ndarray:
    documents = corpus.document_of(tokens)
    first = np.maximum(tokens - NEAR, corpus.token_bounds[documents])
    stop = np.minimum(tokens + NEAR + 1, corpus.token_bounds[documents + 1])
    return np.searchsorted(ascending, first) < np.searchsorted(ascending, stop)


def still_open(corpus: Corpus, proposals: Proposals, standing: Standing) -> Proposals:
    """Without those that were settled since the model proposed them."""
    taken = np.sort(np.concatenate([standing.labels.starts, standing.deferred]), kind="stable")
    undecided = standing.status(proposals.starts) == Status.OPEN
    return proposals[undecided & ~is_near(corpus, proposals.starts, taken)]


def overlaps(corpus: Corpus, items: Proposals, labels: Labels) -> np.ndarray:
    """Whether each item shares words with a find."""
    held = np.searchsorted(labels.starts, [items.starts, _reaches(corpus, items)])
    return (held[0] < held[1]) | _inside(corpus, items, places(labels.starts, labels.extents))


def is_nested(corpus: Corpus, items: Proposals, labels: Labels) -> np.ndarray:
    """Whether each item shares words with a find, or starts inside another of the items."""
    return overlaps(corpus, items, labels) | _inside(corpus, items, items)


def _inside(corpus: Corpus, items: Proposals, spans: Proposals) -> np.ndarray:
    order = np.argsort(spans.starts)
    reach = np.append(-1, np.maximum.accumulate(_reaches(corpus, spans)[order]))
    return reach[np.searchsorted(spans.starts[order], items.starts)] > items.starts


def _reaches(corpus: Corpus, spans: Proposals) -> np.ndarray:
    """A span without an end is taken to hold its first few words."""
    ends = corpus.token_bounds[corpus.document_of(spans.starts) + 1]
    return np.where(spans.stops < 0, np.minimum(spans.starts + NEAR + 1, ends), spans.stops)


def ordered(proposals: Proposals, order: Order, pinned: int = -1) -> Proposals:
    """In an order by score, the one that starts at `pinned` comes first whatever its own."""
    if order is Order.READING:
        return proposals
    scores = proposals.scores
    keys = -scores if order is Order.LIKELIEST else np.abs(scores - BORDERLINE)
    keys[proposals.starts == pinned] = -np.inf
    return proposals[np.argsort(keys, kind="stable")]


def disputed(opinion: Proposals, standing: Standing) -> Proposals:
    """Labels that the model doubts and likely starts that lack one, the worst first.

    Places on which the reviewer has already ruled are left out.
    """
    status = standing.status(opinion.starts)
    doubt = np.where(status == Status.ACCEPTED, 1 - opinion.scores, opinion.scores)
    wanted = (
        (doubt > BORDERLINE) & (status != Status.OPEN) & ~np.isin(opinion.starts, standing.firsts)
    )
    return ordered(Proposals.of(opinion.starts, opinion.stops, doubt)[wanted], Order.LIKELIEST)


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
        if not np.isnan(items.scores).any():
            rank = ranks(items)
            kept &= (wanted.from_rank <= rank) & (rank <= (wanted.to_rank or len(rank)))
        return items[kept]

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
