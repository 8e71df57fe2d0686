"""Accepting a whole list at once."""

from dataclasses import dataclass
from typing import Any

import numpy as np

from rarefind.core.errors import UserError
from rarefind.data.anchors import decide
from rarefind.data.corpus import Corpus
from rarefind.data.decisions import IN_BULK, Action, Decision
from rarefind.data.document import Origin
from rarefind.review import queue
from rarefind.review.listing import Listing
from rarefind.review.notebook import Status
from rarefind.review.queue import Pile
from rarefind.text.auto.model import Proposals

MAX_BULK = 50_000
LIKELY = 0.5


@dataclass(frozen=True, eq=False)
class Bulk:
    corpus: Corpus
    name: str
    items: Proposals
    model: str
    nested: int  # left out, for a person to judge

    @property
    def count(self) -> int:
        return len(self.items.starts)

    @property
    def unlikely(self) -> int:
        return int((self.items.scores < LIKELY).sum())

    @property
    def question(self) -> str:
        warning = f" {self.unlikely:,} of them are less than {LIKELY:.0%} likely."
        inside = f" Another {self.nested:,} start inside other spans, and are left for you."
        return (
            f"Accept all {self.count:,} undecided places in this list as “{self.name}”?"
            f"{warning if self.unlikely else ''}{inside if self.nested else ''} "
            "One undo takes them all back."
        )

    def decisions(self) -> list[Decision]:
        details: dict[str, Any] = {"origin": Origin.PROPOSED, "model": self.model + IN_BULK}
        spans = zip(self.items.starts.tolist(), self.items.stops.tolist(), strict=True)
        return [decide(self.corpus, Action.ACCEPT, self.name, *span, **details) for span in spans]


def covered(listing: Listing, lowest: float = 0) -> Bulk:
    """The list's undecided places from a score up. Deferred ones count only in their own list."""
    pile, items = listing.pile, listing.items
    undecided = (Status.DEFERRED,) if pile is Pile.DEFERRED else (Status.OPEN, Status.CHECKED)
    wanted = np.isin(listing.standing.status(items.starts), undecided) & ~(items.scores < lowest)
    items = items.take(wanted & (not pile.of_passages))
    if len(items.starts) > MAX_BULK:
        raise UserError(
            f"The list holds {len(items.starts):,} places, and at most {MAX_BULK:,} can be "
            "accepted at once. Narrow it with the filter."
        )
    if pile is Pile.HITS:
        items = queue.places(items.starts)
    nested = queue.is_nested(items, listing.standing.labels)
    return Bulk(listing.corpus, listing.name, items.take(~nested), listing.model, int(nested.sum()))
