"""A trained detector as plain arrays. The window imports this, so Numba is loaded on demand."""

from dataclasses import dataclass
from typing import ClassVar

import numpy as np

from rarefind.data.corpus import Corpus
from rarefind.data.labels import Labels
from rarefind.data.proposals import Proposals
from rarefind.data.ranges import NO_RANGES, merge_ranges
from rarefind.text.auto.stacker import Stacker
from rarefind.text.auto.word_classes import WordClasses
from rarefind.text.ranker import Explanation, Ranker

BEFORE, AFTER = 40, 56  # tokens that are read around a candidate
NEIGHBOURHOOD = 400  # how far away another candidate can still change a score
LONGEST_SPAN = 600  # tokens
SLOTS = 1 << 17  # weights in each linear model
META_FEATURES, END_FEATURES, END_DETAILS = 70, 7, 54  # as `meta_features` and `ends` give them
_SCREEN_WEIGHT = 0.01  # in the score of a passage, so that it does little but break ties


@dataclass(frozen=True, eq=False)
class LinearWeights:
    """Linear models over hashed features, each an array (folds, SLOTS + 1), bias last.

    Training has a row for each inner fold. A Detector keeps their mean.
    """

    screen: np.ndarray  # a start, from the nearest words alone
    start: np.ndarray  # a start, from words, bigrams and spellings
    topic: np.ndarray  # a start, from those and bags of words further off
    inside: np.ndarray
    end: np.ndarray


@dataclass(frozen=True, eq=False)
class JointModel:
    """See `joint`. Its weights are laid out as LinearWeights are."""

    weights: np.ndarray  # (3, folds, SLOTS + 1): for a start, the inside and an end
    blend: np.ndarray  # multiplies the stacker's log odds, this model's, and 1
    is_stacked: bool = False  # whether this model's log odds are the stacker's last input


@dataclass(frozen=True, eq=False)
class EndReranker:
    """See `ends`."""

    context: np.ndarray  # a linear model of an end, from bags of words each side
    weights: np.ndarray


@dataclass(frozen=True, eq=False)
class Detector(Ranker):
    FORMER_NAMES: ClassVar = {"judge": "stacker"}

    label: str
    threshold: float
    weights: LinearWeights
    screen_cut: float  # log odds that a token needs to become a candidate
    topic_cut: float  # and that a candidate needs from the topic model
    stacker: Stacker
    spacing: int  # of two proposals this close, only the likelier is kept
    end_weights: np.ndarray
    longest: int  # span that is proposed; 0 if the labels had no ends to learn from
    notes: tuple[str, ...] = ()
    # A detector without the parts from here on is the plain cascade.
    classes: WordClasses | None = None
    joint: JointModel | None = None
    end_reranker: EndReranker | None = None
    separation: int = 0  # of two proposals this close, only the likelier can be chosen

    @classmethod
    def fit(
        cls, corpus: Corpus, labels: Labels, background: np.ndarray = NO_RANGES, seed: int = 0
    ) -> "Detector":
        return cls.fit_and_score(corpus, labels, background, seed)[0]

    @classmethod
    def fit_and_score(
        cls, corpus: Corpus, labels: Labels, background: np.ndarray = NO_RANGES, seed: int = 0
    ) -> tuple["Detector", Proposals]:
        """Also the training text's candidates, each scored by weights that did not learn it."""
        from rarefind.text.auto import learning

        return learning.fit_and_score(corpus, labels, background, seed)

    @classmethod
    def held_out(
        cls, corpus: Corpus, labels: Labels, background: np.ndarray = NO_RANGES
    ) -> Proposals:
        from rarefind.text.auto import learning

        return learning.held_out(corpus, labels, background)

    def score(self, corpus: Corpus, ranges: np.ndarray) -> Proposals:
        from rarefind.text.auto import tagging

        return tagging.score(self, corpus, ranges)

    @property
    def finds_ends(self) -> bool:
        return self.longest > 0

    def ends(self, corpus: Corpus, starts: np.ndarray) -> np.ndarray:
        """Each span stops short of the next start that this model would choose."""
        from rarefind.text.auto import ends, features

        if not (self.finds_ends and len(starts)):
            return np.full(len(starts), -1)
        ahead = self.score(corpus, merge_ranges(features.around(corpus, starts, 0, self.longest)))
        return ends.find_stops(self, corpus, starts, ahead.starts[ahead.chosen])

    def suppress_neighbours(self, corpus: Corpus, proposals: Proposals) -> Proposals:
        from rarefind.text.auto import tagging

        return proposals[tagging.peaks(corpus, proposals, self.spacing)]

    def score_passages(
        self, corpus: Corpus, passages: np.ndarray, settled: np.ndarray
    ) -> np.ndarray:
        """Those that never reach the stacker are put in order by the screen."""
        from rarefind.text.auto import tagging

        best = tagging.best_screen_scores(self, corpus, passages, settled)
        return super().score_passages(corpus, passages, settled) + _SCREEN_WEIGHT * best

    def explain(self, corpus: Corpus, start: int) -> Explanation:
        from rarefind.text.auto import tagging

        return tagging.explain(self, corpus, start)

    def check(self) -> None:
        """Raise ValueError unless the compiled loops can safely be run on these arrays."""
        is_stacked = bool(self.joint and self.joint.is_stacked)
        expected = [
            *((weights, (1, SLOTS + 1)) for weights in vars(self.weights).values()),
            *self.stacker.expected_shapes(META_FEATURES + is_stacked),
            (self.end_weights, (END_FEATURES,)),
        ]
        if self.joint:
            expected += [(self.joint.weights, (3, 1, SLOTS + 1)), (self.joint.blend, (3,))]
        if reranker := self.end_reranker:
            expected += [(reranker.context, (1, SLOTS + 1)), (reranker.weights, (END_DETAILS,))]
        if self.classes:
            self.classes.check()
        for array, shape in expected:
            if array.shape != shape or array.dtype != np.float32 or not np.isfinite(array).all():
                raise ValueError("the detector's weights are damaged")
        in_range = 0 <= self.threshold <= 1 and 0 <= self.longest <= LONGEST_SPAN
        if not (in_range and 0 <= self.spacing <= BEFORE and 0 <= self.separation <= BEFORE):
            raise ValueError("the detector's settings are out of range")
