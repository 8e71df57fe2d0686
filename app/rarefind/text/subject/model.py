"""A trained subject as plain arrays. The window imports this, so Numba is loaded on demand."""

from dataclasses import dataclass

import numpy as np

from rarefind.data.corpus import Corpus
from rarefind.data.labels import Labels
from rarefind.data.proposals import Proposals
from rarefind.data.ranges import NO_RANGES
from rarefind.text.ranker import Explanation, Ranker

LONGEST_PASSAGE = 2000  # tokens
RARITY_SLOTS, WORD_SLOTS = 1 << 16, 1 << 13
SIGNS = 12  # as `Breaks.signs` gives them
_DESCRIPTION_WORTH = 2  # finds


@dataclass(frozen=True, eq=False)
class Boundaries:
    sentences: bool  # whether a passage may start at any sentence, or only on a new line
    rarity: np.ndarray  # of words, by a hash
    sign_weights: np.ndarray
    word_weights: np.ndarray
    log_length: float  # of a usual passage
    spread: float  # of that


@dataclass(frozen=True, eq=False)
class SubjectModel(Ranker):
    """A start's score is the chance of a boundary there, times that its passage is on topic."""

    boundaries: Boundaries
    terms: np.ndarray
    weights: np.ndarray  # in log odds
    bias: float
    threshold: float
    description: str = ""  # if it was made from one, and not learned

    @classmethod
    def fit(
        cls, corpus: Corpus, labels: Labels, background: np.ndarray = NO_RANGES, seed: int = 0
    ) -> "SubjectModel":
        from rarefind.text.subject import training

        return training.fit_and_score(corpus, labels, background, seed).subject

    def score(self, corpus: Corpus, ranges: np.ndarray) -> Proposals:
        from rarefind.text.subject import scoring

        return scoring.score(self, corpus, ranges)

    @property
    def worth(self) -> float:
        return _DESCRIPTION_WORTH if self.description else super().worth

    @property
    def finds_ends(self) -> bool:
        return True

    def ends(self, corpus: Corpus, starts: np.ndarray) -> np.ndarray:
        from rarefind.text.subject import scoring

        return scoring.passages_at(self, corpus, starts)[:, 1]

    def explain(self, corpus: Corpus, start: int) -> Explanation:
        from rarefind.text.subject import scoring

        return scoring.explain(self, corpus, start)

    def check(self) -> None:
        boundaries = self.boundaries
        expected = (
            (boundaries.rarity, RARITY_SLOTS),
            (boundaries.sign_weights, SIGNS),
            (boundaries.word_weights, WORD_SLOTS),
            (self.weights, self.terms.size),
        )
        for array, size in expected:
            if array.shape != (size,) or array.dtype != np.float32 or not np.isfinite(array).all():
                raise ValueError("the subject's weights are damaged")
        if self.terms.ndim != 1 or self.terms.dtype != np.uint32:
            raise ValueError("the subject's words are damaged")
        usual = 0 <= boundaries.log_length <= np.log(LONGEST_PASSAGE) and boundaries.spread > 0
        if not (usual and 0 <= self.threshold <= 1):
            raise ValueError("the subject's settings are out of range")
