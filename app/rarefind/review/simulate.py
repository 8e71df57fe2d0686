"""The window's review loop, replayed by a reviewer who knows the answers."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from math import ceil

import numpy as np

from rarefind.core.errors import UserError
from rarefind.core.progress import report
from rarefind.review.loop import Review

RECALLS = (0.8, 0.9, 0.95)
# A review is given up after so many decisions in a row without a find: this many for each target,
_FRUITLESS_PER_TARGET = 4
_FEWEST_FRUITLESS = 2000  # and at least a long day's work


@dataclass(frozen=True, eq=False)
class Simulation:
    targets: int
    finds: np.ndarray  # the number of the decision that found each, counted from 1
    decisions: int

    def decisions_to(self, recall: float) -> int | None:
        needed = ceil(round(recall * self.targets, 6))
        return int(self.finds[needed - 1]) if needed <= len(self.finds) else None


class Reviewer(ABC):
    """`gold` has the true positions, ascending. An `index` counts among them."""

    def __init__(self, review: Review, gold: np.ndarray, known: int, seed: int, held: str) -> None:
        if not 1 <= known <= len(gold):
            raise UserError(
                f"{held}, so a review cannot start from {known:,}. "
                "Start from at least one, and no more than that."
            )
        self.review, self.gold = review, gold
        self._found = np.zeros(len(gold), bool)
        self.known = np.random.default_rng(seed).permutation(gold)[:known]

    def decisions(self, until: float = 1.0) -> Iterator[bool]:
        """Whether each decision was a find, up to a recall or for as long as there is hope."""
        patience = max(_FEWEST_FRUITLESS, _FRUITLESS_PER_TARGET * len(self.gold))
        needed, fruitless = ceil(round(until * len(self.gold), 6)), 0
        for known in np.searchsorted(self.gold, self.known).tolist():
            self._mark(known)
            self._found[known] = True
            yield True
        while self._found.sum() < needed and fruitless < patience:
            if self.review.training_due:
                train = self.review.training_task()
                self.review.offer(train())
            if self.review.current is None:
                return
            if (index := self._nearest(self.review.current.start)) is None:
                self.review.reject()
                fruitless += 1
            else:
                self._accept(index)
                self._found[index], fruitless = True, 0
            yield index is not None

    @abstractmethod
    def _mark(self, index: int) -> None:
        """Give an example that nothing proposed."""

    @abstractmethod
    def _nearest(self, proposed: int) -> int | None:
        """The target, not yet found, for which a proposal stands."""

    @abstractmethod
    def _accept(self, index: int) -> None:
        """Accept the item in hand as that target."""


def simulate(make_reviewer: Callable[[], Reviewer], until: float = RECALLS[-1]) -> Simulation:
    """Run it on the executor."""
    reviewer = make_reviewer()
    targets = len(reviewer.gold)
    finds: list[int] = []
    for count, found in enumerate(reviewer.decisions(until), 1):
        if found:
            finds.append(count)
        if count % 20 == 0:
            report(f"{len(finds):,} found in {count:,} decisions", len(finds) / (until * targets))
    return Simulation(targets, np.array(finds), count)
