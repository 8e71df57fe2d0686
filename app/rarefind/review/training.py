"""When a review retrains, on what, and what it gets back."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any

from rarefind.core.threads import MAX_THREADS, on_cores
from rarefind.data.labels import Labels
from rarefind.data.proposals import Proposals
from rarefind.review import ranking
from rarefind.review.annotations import Annotations, LabelState
from rarefind.review.items import Items
from rarefind.text.blend import BlendedRanker
from rarefind.text.ranker import Ranker

FEWEST_NEW, MOST_NEW = 3, 200  # decisions between two retrainings

LEARNED_CREDIT = "learned at log entry "  # and its number: the model's name, in the log


def retraining_due(decided: int, since: int, share: float = Items.retraining_share) -> bool:
    """The wait grows with the decisions so far, as each teaches less than the last."""
    return since >= min(max(FEWEST_NEW, int(decided * share)), MOST_NEW)


@dataclass(frozen=True, eq=False)
class TrainedRanker:
    name: str
    model: str  # as the log will credit it
    proposals: Proposals
    ranker: Ranker


def _train(
    model: str, items: Items, method: type[Ranker], labels: Labels, *more: Any
) -> TrainedRanker:
    # On every core, since the reviewer waits for this alone.
    proposals, ranker = on_cores(MAX_THREADS, ranking.rank, items, method, labels, *more)
    return TrainedRanker(labels.name, model, proposals, ranker)


class Trainer:
    """The learning of one label."""

    def __init__(self, annotations: Annotations, name: str) -> None:
        self._annotations, self._name = annotations, name
        self.trained: TrainedRanker | None = None
        self.prior: Ranker | None = None
        self._began: tuple[int, int] | None = None  # the log's position, and decisions by then
        self._learned_from: LabelState | None = None

    def start_from(self, prior: Ranker | None) -> None:
        self.prior, self._began, self._learned_from = prior, None, None

    @property
    def description(self) -> str:
        """Of the subject, if the review is of passages about one."""
        return self.prior.description if isinstance(self.prior, BlendedRanker) else ""

    @property
    def possible(self) -> bool:
        return bool(self.prior or len(self._annotations.state(self._name).labels.starts))

    def due(self, at_once: bool) -> bool:
        """`at_once` learns from any news: for the first examples, or when the queue is empty."""
        if not self.possible or self._began is None:
            return self.possible
        if self._annotations.state(self._name) is self._learned_from:  # as after coding a field
            return False
        position, decided_then = self._began
        decided = len(self._annotations.state(self._name).decided)
        since = max(self._annotations.log.position - position, abs(decided - decided_then))
        share = self._annotations.items.retraining_share
        return since > 0 and (at_once or retraining_due(decided, since, share))

    def begin(self) -> str:
        """Note that a retraining starts now, and name its model."""
        position, state = self._annotations.log.position, self._annotations.state(self._name)
        self._began, self._learned_from = (position, len(state.decided)), state
        return f"{LEARNED_CREDIT}{position}"

    def task(self, method: type[Ranker]) -> Callable[[], TrainedRanker]:
        """All that one retraining needs, so that it can go to a worker while the review goes on."""
        items, state = self._annotations.items, self._annotations.state(self._name)
        # A new prior may change what the finds stand for, so the last model is no guide.
        models = self.prior, self.trained.ranker if self.trained and self._began else None
        model = self.begin()
        return partial(_train, model, items, method, state.labels, state.deferred, *models)
