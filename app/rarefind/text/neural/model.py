"""`neural` as plain arrays. The window imports this, so PyTorch is loaded on demand."""

from dataclasses import dataclass, replace

import numpy as np

from rarefind.core.addon import Needs, NotInstalled
from rarefind.data.corpus import Corpus
from rarefind.data.labels import Labels
from rarefind.data.proposals import Proposals
from rarefind.data.ranges import NO_RANGES
from rarefind.text.blend import BlendedRanker
from rarefind.text.ranker import Explanation, Ranker
from rarefind.text.vectors import DIMENSIONS, WordVectors

NEEDS = Needs(("torch",))
FEWEST_STARTS = 30  # with fewer, a network learns nothing that auto does not
LONGEST_SPAN = 256  # tokens that are read for an end
_GROWTH = 2  # a review trains the networks again once it has so many times the starts


@dataclass(frozen=True, eq=False)
class Networks:
    """Several of one shape, whose log odds are averaged."""

    vectors: WordVectors
    weights: np.ndarray  # a row for each network: its parameters, laid end to end


@dataclass(frozen=True)
class Weighting:
    """A start's log odds, from those of the networks and of auto."""

    networks: float
    auto: float
    bias: float
    threshold: float


@dataclass(frozen=True, eq=False)
class Neural(Ranker):
    auto: BlendedRanker
    networks: Networks | None = None
    weighting: Weighting | None = None  # None leaves the starts to auto
    longest: int = 0  # span whose end the networks seek; 0 leaves the ends to auto
    examples: int = 0  # how many starts the networks learned from
    notes: tuple[str, ...] = ()

    @classmethod
    def fit(
        cls, corpus: Corpus, labels: Labels, background: np.ndarray = NO_RANGES, seed: int = 0
    ) -> "Neural":
        _require_addon()
        auto = BlendedRanker.fit(corpus, labels, background, seed)
        if len(labels.starts) < FEWEST_STARTS:
            note = f"Neural had fewer than {FEWEST_STARTS} examples, so it is Auto alone."
            return cls(auto, notes=(*auto.notes, note))
        from rarefind.text.neural import training

        return training.fit(auto, corpus, labels, background, seed)

    def refit(self, corpus: Corpus, labels: Labels, background: np.ndarray) -> "Neural":
        """Auto learns from every decision in a second. The networks take a minute, so they wait."""
        due = max(self.examples * _GROWTH, FEWEST_STARTS)
        if self.examples / _GROWTH <= len(labels.starts) < due:
            return replace(self, auto=self.auto.refit(corpus, labels, background))
        return self.fit(corpus, labels, background)

    @classmethod
    def held_out(
        cls, corpus: Corpus, labels: Labels, background: np.ndarray = NO_RANGES
    ) -> Proposals:
        """Auto's, since networks for every fold would take minutes."""
        return BlendedRanker.held_out(corpus, labels, background)

    def score(self, corpus: Corpus, ranges: np.ndarray) -> Proposals:
        if not self.weighting:
            return self.auto.score(corpus, ranges)
        _require_addon()
        from rarefind.text.neural import tagging

        return tagging.score(self, corpus, ranges)

    @property
    def finds_ends(self) -> bool:
        return self.auto.finds_ends

    def ends(self, corpus: Corpus, starts: np.ndarray) -> np.ndarray:
        if not (self.longest and self.finds_ends and len(starts)):
            return self.auto.ends(corpus, starts)
        _require_addon()
        from rarefind.text.neural import tagging

        return tagging.ends(self, corpus, starts)

    def suppress_neighbours(self, corpus: Corpus, proposals: Proposals) -> Proposals:
        return self.auto.suppress_neighbours(corpus, proposals)

    def score_passages(
        self, corpus: Corpus, passages: np.ndarray, settled: np.ndarray
    ) -> np.ndarray:
        """Auto's, which put in order even the passages that the networks never read."""
        return self.auto.score_passages(corpus, passages, settled)

    def explain(self, corpus: Corpus, start: int) -> Explanation:
        return self.auto.explain(corpus, start)

    @staticmethod
    def seconds_to_fit(tokens: float) -> float:
        return 5 * BlendedRanker.seconds_to_fit(tokens) + min(50, 15 + tokens * 1e-4)

    def check(self) -> None:
        self.auto.check()
        if not 0 <= self.longest <= LONGEST_SPAN:
            raise ValueError("its settings are out of range")
        if not self.networks:
            if self.weighting or self.longest:
                raise ValueError("its networks are missing")
            return
        words, vectors = self.networks.vectors.words, self.networks.vectors.vectors
        weights = self.networks.weights
        shaped = vectors.shape == (*words.shape, DIMENSIONS) and vectors.ndim == weights.ndim == 2
        typed = words.dtype == np.uint32 and vectors.dtype == weights.dtype == np.float32
        if not (shaped and typed and weights.size and np.isfinite(vectors.sum() + weights.sum())):
            raise ValueError("its networks are damaged")


def _require_addon() -> None:
    """A project or a model may have come from a computer that has it."""
    if NEEDS.lacking:
        raise NotInstalled("Neural", NEEDS)
