"""The list beside the text: one pile of places, for one span type, filtered and in order."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np

from rarefind.core.errors import UserError
from rarefind.data.anchors import decide, document_numbers
from rarefind.data.corpus import Corpus
from rarefind.data.decisions import Action, Decision
from rarefind.data.document import Origin
from rarefind.review import passages, queue
from rarefind.review.lessons import Course, Learned
from rarefind.review.notebook import Notebook, Standing, Status, positions
from rarefind.review.queue import NOTHING, Filter, Order, Pile, Shelf
from rarefind.text.auto.model import Proposals

MAX_BULK = 50_000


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
    def question(self) -> str:
        unlikely = int((self.items.scores < 0.5).sum())
        warning = f" {unlikely:,} of them are less than 50% likely; the filter can leave those out."
        inside = f" Another {self.nested:,} start inside other spans, and are left for you."
        return (
            f"Accept all {self.count:,} undecided places in this list as “{self.name}”?"
            f"{warning if unlikely else ''}{inside if self.nested else ''} "
            "One undo takes them all back."
        )

    def decisions(self) -> list[Decision]:
        details: dict[str, Any] = {"origin": Origin.PROPOSED, "model": self.model}
        spans = zip(self.items.starts.tolist(), self.items.stops.tolist(), strict=True)
        return [decide(self.corpus, Action.ACCEPT, self.name, *span, **details) for span in spans]


class Listing:
    def __init__(self, notebook: Notebook, name: str) -> None:
        self._notebook, self._corpus, self.name = notebook, notebook.corpus, name
        self.shelf = Shelf(self._corpus)
        self.pile, self.order, self.filter = Pile.PROPOSED, Order.LIKELIEST, Filter()
        self.items = NOTHING
        self.pinned = -1  # a proposal that was in hand when the rest were reranked
        self._open: tuple[Learned | None, Standing | None, Proposals] = None, None, NOTHING
        self._courses: dict[str, Course] = {}
        self._laid_out: dict[tuple[str, Pile], tuple[Proposals, str]] = {}

    def __len__(self) -> int:
        return len(self.items.starts)

    @property
    def standing(self) -> Standing:
        return self._notebook.standing(self.name)

    @cached_property
    def pages(self) -> Proposals:
        return queue.places(*passages.pages(self._corpus).T)

    def prepare(self) -> None:
        """Work out ahead what the first views of a large corpus would have to wait for."""
        _ = self.pages, self.standing, self.shelf.books, self.shelf.dates
        document_numbers(self._corpus)

    def course(self, name: str = "") -> Course:
        name = name or self.name
        return self._courses.setdefault(name, Course(self._notebook, name))

    def proposals(self) -> Proposals:
        """Those still open, in reading order and unfiltered."""
        learned = self.course().learned
        if learned is None or not self.course().possible:
            return NOTHING
        if self._open[:2] != (learned, self.standing):
            still_open = queue.still_open(self._corpus, learned.proposals, self.standing)
            self._open = learned, self.standing, still_open
        return self._open[2]

    def keep(self, pile: Pile, items: Proposals, model: str) -> None:
        """A list made elsewhere. `model` says where, for the log."""
        self._laid_out[self.name, pile] = items, model

    def has(self, pile: Pile) -> bool:
        return pile.follows_decisions or pile is Pile.PAGES or (self.name, pile) in self._laid_out

    @property
    def model(self) -> str:
        """What offered the items."""
        if self.pile is Pile.PROPOSED and (learned := self.course().learned):
            return learned.model
        return self._laid_out.get((self.name, self.pile), (NOTHING, ""))[1]

    def update(self) -> None:
        items = self._whole_pile()
        if self.pile is not Pile.AUDIT:  # a filtered sample would no longer be a random one
            items = self.shelf.filtered(items, self.filter)
        if self.pile is Pile.PROPOSED:
            items = queue.ordered(items, self.order, self.pinned)
        self.items = items

    def row_of(self, token: int) -> int:
        return int(np.flatnonzero(self.items.starts == token).max(initial=-1))

    def stop_of(self, row: int) -> int:
        """A search finds where a span begins, and says nothing of its end."""
        return -1 if self.pile is Pile.HITS else int(self.items.stops[row])

    def are_read(self) -> np.ndarray:
        checked = self.standing.labels.checked
        return passages.are_read(checked, self.items.starts, self.items.stops)

    @property
    def auditing(self) -> bool:
        return self.pile is Pile.AUDIT and not self.are_read().all()

    @property
    def all_checked(self) -> bool:
        checked = int(np.diff(self.standing.labels.checked).sum())
        return checked + len(self.standing.deferred) >= len(self._corpus.tokens)

    def bulk(self) -> Bulk:
        """What "accept all" would cover. Deferred places stay so, but in their own list."""
        status = self.standing.status(self.items.starts)
        undecided = (
            (Status.DEFERRED,) if self.pile is Pile.DEFERRED else (Status.OPEN, Status.CHECKED)
        )
        items = self.items.take(np.isin(status, undecided) & (not self.pile.of_passages))
        if len(items.starts) > MAX_BULK:
            raise UserError(
                f"The list holds {len(items.starts):,} places, and at most {MAX_BULK:,} can be "
                "accepted at once. Narrow it with the filter."
            )
        if self.pile is Pile.HITS:
            items = queue.places(items.starts)
        nested = queue.is_nested(items, self.standing.labels)
        return Bulk(self._corpus, self.name, items.take(~nested), self.model, int(nested.sum()))

    def _whole_pile(self) -> Proposals:
        standing = self.standing
        match self.pile:
            case Pile.PROPOSED:
                return self.proposals()
            case Pile.ACCEPTED:
                return queue.places(standing.labels.starts, standing.labels.stops)
            case Pile.REJECTED:
                return queue.places(standing.rejected)
            case Pile.DEFERRED:
                rows = standing.rows[positions(standing.firsts, standing.deferred)]
                return queue.places(standing.deferred, self._notebook.placed["stop"][rows])
            case Pile.PAGES:
                return self.pages
        return self._laid_out[self.name, self.pile][0]
