"""Accepting many places at once: those that a person has listed, or a model's after a check."""

from dataclasses import dataclass, replace
from math import ceil

import numpy as np

from rarefind.core.errors import UserError
from rarefind.data.decisions import IN_BULK, Action, Decision
from rarefind.data.document import Origin
from rarefind.data.proposals import Proposals
from rarefind.data.verdicts import positions
from rarefind.review import queue
from rarefind.review.accepting import Item
from rarefind.review.listing import Listing
from rarefind.review.notebook import Notebook, Status
from rarefind.review.queue import Order, Pile

MAX_BULK = 50_000
SAMPLE = 40  # places in a spot check: a few minutes' work
MOST_WRONG = 0.2  # a part of the list is offered if its sample rules out a greater share
_Z = 1.96  # for the upper end of a 95% interval
FEWEST_TRIED = 100  # early in a review the model favours next to nothing, often wrongly
UNDO = "Nobody has judged them one by one, and exports say so. One undo takes them all back."


@dataclass(frozen=True, eq=False)
class Bulk:
    notebook: Notebook
    name: str
    items: Proposals
    guessed: np.ndarray  # the starts of those whose end is a guess
    model: str
    nested: int  # left out, for a person to judge

    @property
    def count(self) -> int:
        return len(self.items.starts)

    @property
    def question(self) -> str:
        inside = f" Another {self.nested:,} overlap other spans, and are left for you."
        return (
            f"Accept all {self.count:,} undecided places in this list as “{self.name}”?"
            f"{inside if self.nested else ''} {UNDO}"
        )

    def decisions(self) -> list[Decision]:
        starts, model = self.items.starts, self.model + IN_BULK
        guessed = np.isin(starts, self.guessed).tolist()
        spans = zip(starts.tolist(), self.items.stops.tolist(), guessed, strict=True)
        items = (Item(a, b, a, guess, Origin.PROPOSED, model) for a, b, guess in spans)
        return [item.decision(self.notebook, self.name, Action.ACCEPT) for item in items]


def covered(listing: Listing) -> Bulk:
    """The list's undecided places. Deferred ones count only in their own list. Of a ranked list
    only the head is meant, unless the filter says how far to go."""
    pile, items = listing.pile, listing.items
    undecided = (Status.DEFERRED,) if pile is Pile.DEFERRED else (Status.OPEN, Status.CHECKED)
    items = items[
        np.isin(listing.standing.status(items.starts), undecided) & (not pile.of_passages)
    ]
    if pile.is_ranked:
        items = queue.ordered(items, Order.LIKELIEST)
        favoured = max(int((items.scores >= queue.BORDERLINE).sum()), FEWEST_TRIED)
        items = items if listing.filter.to_rank else items[np.arange(len(items.starts)) < favoured]
    if len(items.starts) > MAX_BULK:
        raise UserError(
            f"The list holds {len(items.starts):,} places, and at most {MAX_BULK:,} can be "
            "accepted at once. Narrow it with the filter."
        )
    if pile is Pile.HITS:
        items = queue.places(items.starts)
    nested = queue.is_nested(listing.corpus, items, listing.standing.labels)
    guessed = items.starts[listing.are_guessed(items.starts)]
    kept = items[~nested]
    return Bulk(listing.notebook, listing.name, kept, guessed, listing.model, int(nested.sum()))


def _most_wrong(right: np.ndarray, judged: np.ndarray) -> np.ndarray:
    """Wilson's upper bound. The plain share would flatter a part chosen for its good sample."""
    wrong = judged - right
    spread = _Z * np.sqrt(wrong * right / judged + _Z**2 / 4)
    return (wrong + _Z**2 / 2 + spread) / (judged + _Z**2)


@dataclass(frozen=True, eq=False)
class Offer:
    """The best of a model's places, down to some rank, and how a sample of them turned out."""

    bulk: Bulk
    judged: int
    right: int

    @property
    def most_wrong(self) -> int:
        return ceil(self.bulk.count * _most_wrong(np.array(self.right), np.array(self.judged)))

    @property
    def question(self) -> str:
        return (
            f"Accept the best {self.bulk.count:,} as “{self.bulk.name}”? You accepted {self.right} "
            f"of the {self.judged} drawn from among them, so probably no more than "
            f"{self.most_wrong:,} are wrong. {UNDO}"
        )


@dataclass(frozen=True, eq=False)
class SpotCheck:
    """A score puts places in order, and says nothing of how many are right. A sample does."""

    bulk: Bulk  # best first
    drawn: np.ndarray  # rows of it, in the order of the draw

    @classmethod
    def of(cls, bulk: Bulk, seed: int) -> "SpotCheck":
        return cls(bulk, np.random.default_rng(seed).permutation(bulk.count)[:SAMPLE])

    @property
    def question(self) -> str:
        return (
            f"A rank does not say how many proposals are right. First judge {len(self.drawn)} "
            f"drawn at random from the best {self.bulk.count:,}. You can then accept as many of "
            "the others as your answers bear out."
        )

    @property
    def sample(self) -> Proposals:
        return queue.places(self.bulk.items.starts[self.drawn], self.bulk.items.stops[self.drawn])

    def offer(self) -> Offer | None:
        """As much as the sample bears out. A start that was moved or deferred counts as wrong."""
        standing = self.bulk.notebook.standing(self.bulk.name)
        rows = np.sort(self.drawn)
        starts = self.bulk.items.starts[rows]
        if waiting := int((positions(standing.firsts, starts) < 0).sum()):
            raise UserError(f"Judge all of the spot check first: {waiting} still to go.")
        accepted = standing.status(starts) == Status.ACCEPTED
        right, judged = np.cumsum(accepted), np.arange(1, len(rows) + 1)
        sound = (_most_wrong(right, judged) <= MOST_WRONG) & accepted
        if not sound.any():
            return None
        last = int(np.flatnonzero(sound)[-1])
        best = self._best(np.append(rows[:-1], self.bulk.count)[last])
        return Offer(best, last + 1, int(right[last])) if best.count else None

    def _best(self, count: int) -> Bulk:
        notebook, items = self.bulk.notebook, self.bulk.items
        standing = notebook.standing(self.bulk.name)
        undecided = positions(standing.firsts, items.starts) < 0
        items = items[undecided & (np.arange(len(undecided)) < count)]
        nested = queue.is_nested(notebook.corpus, items, standing.labels)
        return replace(self.bulk, items=items[~nested])
