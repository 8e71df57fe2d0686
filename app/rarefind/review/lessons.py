"""When the desk retrains, on what, and what it got back."""

from dataclasses import dataclass

import numpy as np

from rarefind.core.threads import MAX_THREADS, on_cores
from rarefind.data.corpus import Corpus
from rarefind.data.labels import Labels
from rarefind.data.proposals import Proposals
from rarefind.review import learner
from rarefind.review.notebook import Notebook
from rarefind.text.ranker import Ranker


@dataclass(frozen=True, eq=False)
class Learned:
    name: str
    model: str  # as the log will credit it
    proposals: Proposals
    detector: Ranker


@dataclass(frozen=True, eq=False)
class Lesson:
    """All that one retraining needs, so that it can go to a worker while the review goes on."""

    corpus: Corpus
    labels: Labels
    deferred: np.ndarray
    prior: Ranker | None
    position: int

    def learn(self) -> Learned:
        given = self.corpus, self.labels, self.deferred, self.prior
        ranking = on_cores(MAX_THREADS, learner.rank, *given)  # the reviewer waits for this alone
        model = f"learned at log entry {self.position}"
        return Learned(self.labels.name, model, ranking.proposals, ranking.detector)


class Course:
    """The learning of one span type."""

    def __init__(self, notebook: Notebook, name: str) -> None:
        self._notebook, self._name = notebook, name
        self.learned: Learned | None = None
        self._prior: Ranker | None = None
        self._began: tuple[int, int] | None = None  # the log's position, and decisions by then

    def start_from(self, prior: Ranker) -> None:
        self._prior, self._began = prior, None

    @property
    def possible(self) -> bool:
        return bool(self._prior or len(self._notebook.standing(self._name).labels.starts))

    def due(self, at_once: bool) -> bool:
        """`at_once` learns from any news: for the first examples, or when the queue is empty."""
        if not self.possible or self._began is None:
            return self.possible
        position, decided_then = self._began
        decided = self._decided()
        since = max(self._notebook.log.position - position, abs(decided - decided_then))
        return since > 0 and (at_once or learner.retraining_due(decided, since))

    def lesson(self) -> Lesson:
        notebook = self._notebook
        standing = notebook.standing(self._name)
        self._began = notebook.log.position, self._decided()
        return Lesson(
            notebook.corpus, standing.labels, standing.deferred, self._prior, self._began[0]
        )

    def _decided(self) -> int:
        return len(self._notebook.standing(self._name).rows)
