"""What a review decides on. An item is known by its position: a token's number, or a row's."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, ClassVar

import numpy as np

from rarefind.core.executor import Executor
from rarefind.data.decisions import Action, Decision
from rarefind.data.document import Origin
from rarefind.data.labels import Labels, corrected
from rarefind.data.proposals import Proposals
from rarefind.data.ranges import NO_RANGES, between, subtract_ranges

OTHER_DATA = ""  # in place of the label of a decision that is about something else


@dataclass(frozen=True)
class Item:
    """The one in hand. A row has a start alone."""

    start: int
    stop: int = -1  # where it has no end
    offered: int = -1  # where it began before it was moved; -1 if it was marked by hand
    guessed: bool = False  # the end is a model's, and nobody has confirmed it
    origin: Origin = Origin.READ
    model: str = ""
    from_colleague: bool = False

    @classmethod
    def decided_in(cls, decision: Decision, placed: np.ndarray) -> "Item":
        first, stop, guessed = placed[["first", "stop", "guessed"]].tolist()
        credit = decision.origin, decision.model, decision.from_colleague
        return cls(first, stop, first, guessed, *credit)

    def credited_as(self, other: "Item | Decision") -> "Item":
        return replace(self, model=other.model, from_colleague=other.from_colleague)

    @property
    def end_known(self) -> bool:
        return self.stop >= 0 and not self.guessed

    @property
    def as_offered(self) -> "Item":
        return self if self.offered < 0 else replace(self, start=self.offered)


@dataclass(frozen=True)
class Filter:
    book: str = ""
    since: str = ""  # ISO dates or their beginnings: until "1862" takes in all of that year
    until: str = ""
    from_rank: int = 1
    to_rank: int = 0  # for no limit
    fields: tuple[tuple[str, str], ...] = ()  # such as an author: each name with the value wanted


class Items(ABC):
    """All the items of some data. The rest of the loop knows the data only through this.

    Make it in a job: it works out ahead what the first keys would otherwise wait for.
    """

    near: ClassVar[int]  # positions this close are one place
    audit_passage: ClassVar[int]  # how many positions an audit shows at a time
    audit_unit: ClassVar[str] = "passage"  # and what a person calls so many
    cluster_reach: ClassVar[int]  # a find is likelier within this many positions of another
    retraining_share: ClassVar[float] = 1 / 8  # of the decisions so far, made again before it
    data: Any  # what a ranker is given
    bounds: np.ndarray  # of the documents; nothing runs across one
    label_names: tuple[str, ...]  # those that came with the data
    target: str | None = None  # the class that is sought among rows
    # What only texts have:
    books: tuple[str, ...] = ()
    dates: tuple[str, ...] = ()
    fields: tuple[tuple[str, tuple[str, ...]], ...] = ()  # the others, each with its values
    pages = Proposals.of([])  # stretches in which to read through everything
    mostly_right_to_left = False

    @abstractmethod
    def place(
        self, decisions: Sequence[Decision], executor: Executor | None = None
    ) -> tuple[np.ndarray, list[str]]:
        """A row of `verdicts.PLACED` for each decision, and the label that it is about now."""

    @abstractmethod
    def decide(self, action: Action, name: str, first: int, stop: int, **details: Any) -> Decision:
        """A decision that can find its place again if the data changes."""

    @abstractmethod
    def given(self, name: str) -> Labels:
        """The labels that came with the data."""

    @abstractmethod
    def where(self, position: int) -> str:
        """How a person would cite it."""

    def corrected(self, given: Labels, placed: np.ndarray) -> Labels:
        return corrected(given, placed)

    def overruled(self, decisions: Sequence[Decision]) -> set[Decision]:
        """Those that a later decision under another label has undone."""
        return set()

    def passing(self, wanted: Filter, positions: np.ndarray) -> np.ndarray:
        """Whether each position lies in a document that the filter lets through."""
        return np.ones(len(positions), bool)

    def kinds(self, positions: np.ndarray) -> list[np.ndarray]:
        """For each way in which items can be alike, a number for each that the alike share."""
        return []

    def document_of(self, positions: np.ndarray) -> np.ndarray:
        return np.searchsorted(self.bounds, positions, "right") - 1

    def is_near(self, positions: np.ndarray, ascending: np.ndarray) -> np.ndarray:
        """Whether each position is the same place as one of some others."""
        documents = self.document_of(positions)
        first = np.maximum(positions - self.near, self.bounds[documents])
        stop = np.minimum(positions + self.near + 1, self.bounds[documents + 1])
        return np.searchsorted(ascending, first) < np.searchsorted(ascending, stop)

    def are_judged(self, labels: Labels, positions: np.ndarray) -> np.ndarray:
        ruled = np.union1d(labels.starts, labels.rejected)
        return labels.is_checked(positions) | self.is_near(positions, ruled)

    def unchecked(self, labels: Labels) -> np.ndarray:
        """Ranges, none across documents, that nobody has checked."""
        return subtract_ranges(between(self.bounds), labels.checked)


def around(positions: np.ndarray, reach: int = 0) -> np.ndarray:
    """The range that reaches so far on either side of each position."""
    return np.column_stack([positions - reach, positions + reach + 1]).astype(np.int64)


def starts_only(name: str, starts: np.ndarray, checked: np.ndarray = NO_RANGES) -> Labels:
    """Finds that have no ends, as rows have none."""
    origins = np.full_like(starts, Origin.IMPORTED)
    return Labels(name, starts, np.full_like(starts, -1), origins, checked)


def no_labels(name: str) -> Labels:
    return starts_only(name, np.zeros(0, np.int64))
