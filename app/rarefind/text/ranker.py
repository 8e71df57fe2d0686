"""What the review, a study and a saved model ask of a model that ranks places in a text."""

from dataclasses import dataclass
from typing import Protocol, Self

import numpy as np

from rarefind.data.corpus import Corpus
from rarefind.data.labels import Labels
from rarefind.data.proposals import LOWEST_SCORE, Proposals
from rarefind.data.ranges import NO_RANGES, between, intersect_ranges, range_of, subtract_ranges
from rarefind.text.chunks import labels_inside

LOWEST_THRESHOLD = 0.05  # a place that scores less is never chosen, so no end is sought for it
_FOLDS = 3
_EXPLAINING_WORDS = 12


@dataclass(frozen=True, eq=False)
class Explanation:
    """Words near a start or in its passage, strongest first. A positive weight speaks for it."""

    tokens: np.ndarray
    weights: np.ndarray  # how far the log odds fall when the word is hidden

    @classmethod
    def strongest(cls, tokens: np.ndarray, weights: np.ndarray) -> "Explanation":
        order = np.argsort(-np.abs(weights), kind="stable")[:_EXPLAINING_WORDS]
        order = order[weights[order] != 0]
        return cls(tokens[order], weights[order])


class Ranker(Protocol):
    """Subclass it as a dataclass of plain arrays, and write `fit` and `score`.

    The window imports the class, so its methods import learning libraries for themselves.
    """

    @classmethod
    def fit(
        cls, corpus: Corpus, labels: Labels, background: np.ndarray = NO_RANGES, seed: int = 0
    ) -> Self:
        """`background` is unchecked text, which may stand in for negatives."""

    def refit(self, corpus: Corpus, labels: Labels, background: np.ndarray) -> Self:
        """A review asks this of its last model, which may keep what is slow to learn."""
        return self.fit(corpus, labels, background)

    def score(self, corpus: Corpus, ranges: np.ndarray) -> Proposals:
        """The possible starts in the ordered token ranges, however unlikely, with no ends.

        Those over the model's own threshold are `chosen`.
        """

    @property
    def worth(self) -> float:
        """A review that starts from this model gives it as much say as so many finds."""
        return 100

    def as_examples(self, corpus: Corpus, labels: Labels) -> Labels:
        """The finds as a review that starts from this model is to learn from them."""
        return labels

    @property
    def finds_ends(self) -> bool:
        return False

    def ends(self, corpus: Corpus, starts: np.ndarray) -> np.ndarray:
        """The stop of the span at each of the ascending starts, or -1."""
        return np.full(len(starts), -1)

    def propose(self, corpus: Corpus, ranges: np.ndarray | None = None) -> Proposals:
        """What a study or a saved model reports: the likelier starts, with their ends."""
        found = self.score(corpus, between(corpus.token_bounds) if ranges is None else ranges)
        found = found[found.scores >= LOWEST_SCORE]
        likely = found.scores >= LOWEST_THRESHOLD
        found.stops[likely] = self.ends(corpus, found.starts[likely])
        return found

    def suppress_neighbours(self, corpus: Corpus, proposals: Proposals) -> Proposals:
        """Of proposals so close that they are one place, only the likeliest."""
        return proposals

    def score_passages(
        self, corpus: Corpus, passages: np.ndarray, settled: np.ndarray
    ) -> np.ndarray:
        """How many starts each ordered passage is expected to hold, besides the `settled`."""
        found = self.score(corpus, passages)
        found = found[~np.isin(found.starts, settled)]
        return np.bincount(range_of(passages, found.starts), found.scores, len(passages))

    def explain(self, corpus: Corpus, start: int) -> Explanation:
        return Explanation(np.zeros(0, np.int64), np.zeros(0))

    @classmethod
    def held_out(
        cls, corpus: Corpus, labels: Labels, background: np.ndarray = NO_RANGES
    ) -> Proposals:
        """Scores for the training text, each by a model that did not learn from that stretch."""
        if len(labels.starts) < _FOLDS:
            return Proposals.join([])
        edges = [0, *(part[0] for part in np.array_split(labels.starts, _FOLDS)[1:])]
        documents, found = between(corpus.token_bounds), []
        for stretch in between(np.array([*edges, len(corpus.tokens)]))[:, None]:
            rest = subtract_ranges(documents, stretch)
            model = cls.fit(corpus, labels_inside(labels, rest), intersect_ranges(background, rest))
            found.append(model.score(corpus, intersect_ranges(documents, stretch)))
        return Proposals.join(found)

    @staticmethod
    def seconds_to_fit(tokens: float) -> float:
        """On one core. It only orders a study's work and estimates the wait."""
        return 3 + tokens * 1e-7

    def check(self) -> None:
        """Raise ValueError if the arrays, which came from a file, are unsafe to use."""
        return
