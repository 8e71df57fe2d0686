"""The list beside the text: one pile of places, for one span type, filtered and in order."""

from functools import cached_property

import numpy as np

from rarefind.data.anchors import document_numbers
from rarefind.data.proposals import Proposals
from rarefind.data.verdicts import positions
from rarefind.review import passages, queue
from rarefind.review.lessons import Course, Learned
from rarefind.review.notebook import Notebook, Standing
from rarefind.review.queue import NOTHING, Filter, Order, Pile, Shelf


class Listing:
    def __init__(self, notebook: Notebook, name: str) -> None:
        self.notebook, self.corpus, self.name = notebook, notebook.corpus, name
        self.shelf = Shelf(self.corpus)
        self.pile, self.order, self.filter = Pile.PROPOSED, Order.LIKELIEST, Filter()
        self.items = NOTHING
        self.pinned = -1  # a proposal that was in hand when the rest were reranked
        self._open: tuple[Learned | None, Standing | None, Proposals] = None, None, NOTHING
        self._ranks: tuple[Proposals, np.ndarray] = NOTHING, NOTHING.starts
        self._courses: dict[str, Course] = {}
        self._laid_out: dict[tuple[str, Pile], tuple[Proposals, str]] = {}

    def __len__(self) -> int:
        return len(self.items.starts)

    @property
    def standing(self) -> Standing:
        return self.notebook.standing(self.name)

    @cached_property
    def pages(self) -> Proposals:
        return queue.places(*passages.pages(self.corpus).T)

    def prepare(self) -> None:
        """Work out ahead what the first views of a large corpus would have to wait for."""
        _ = self.pages, self.standing, self.shelf.books, self.shelf.dates
        document_numbers(self.corpus)

    def course(self, name: str = "") -> Course:
        name = name or self.name
        return self._courses.setdefault(name, Course(self.notebook, name))

    def proposals(self) -> Proposals:
        """Those still open, in reading order and unfiltered."""
        learned = self.course().learned
        if learned is None or not self.course().possible:
            return NOTHING
        if self._open[:2] != (learned, self.standing):
            still_open = queue.still_open(self.corpus, learned.proposals, self.standing)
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
        if not self.pile.is_sample:  # a filtered sample would no longer be a random one
            items = self.shelf.filtered(items, self.filter)
        if self.pile is Pile.PROPOSED:
            items = queue.ordered(items, self.order, self.pinned)
        self.items = items

    def row_of(self, token: int) -> int:
        return int(np.flatnonzero(self.items.starts == token).max(initial=-1))

    def stop_of(self, row: int) -> int:
        """A search finds where a span begins, and says nothing of its end."""
        return -1 if self.pile is Pile.HITS else int(self.items.stops[row])

    def are_guessed(self, starts: np.ndarray) -> np.ndarray:
        """Whether the end that is listed with each start is a model's guess."""
        if self.pile is Pile.DEFERRED:
            return self._placing(starts)["guessed"]
        return np.full(len(starts), self.pile in (Pile.PROPOSED, Pile.SAVED, Pile.SPOT_CHECK))

    def rank_of(self, token: int) -> tuple[int, int] | None:
        """A place's rank in the unfiltered list, and among how many. All views ask here."""
        ranked = self._whole_pile() if self.pile.is_ranked else NOTHING
        ranked = self.proposals() if self.pile is Pile.PAGES else ranked
        if ranked is not self._ranks[0]:
            self._ranks = ranked, queue.ranks(ranked)
        found = self._ranks[1][ranked.starts == token]
        return (int(found[0]), len(ranked.starts)) if len(found) else None

    def _placing(self, starts: np.ndarray) -> np.ndarray:
        """Of the last word on each start."""
        return self.notebook.placed[self.standing.rows[positions(self.standing.firsts, starts)]]

    def are_read(self) -> np.ndarray:
        checked = self.standing.labels.checked
        return passages.are_read(checked, self.items.starts, self.items.stops)

    @property
    def auditing(self) -> bool:
        return self.pile is Pile.AUDIT and not self.are_read().all()

    @property
    def all_checked(self) -> bool:
        checked = int(np.diff(self.standing.labels.checked).sum())
        return checked + len(self.standing.deferred) >= len(self.corpus.tokens)

    def _whole_pile(self) -> Proposals:
        standing = self.standing
        match self.pile:
            case Pile.PROPOSED:
                return self.proposals()
            case Pile.ACCEPTED:
                return queue.places(standing.labels.starts, standing.labels.extents)
            case Pile.GUESSED:
                return queue.places(*standing.labels.guesses.T)
            case Pile.REJECTED:
                return queue.places(standing.rejected)
            case Pile.DEFERRED:
                return queue.places(standing.deferred, self._placing(standing.deferred)["stop"])
            case Pile.PAGES:
                return self.pages
        return self._laid_out[self.name, self.pile][0]
