"""Places where a span may start, by token: what a model, a search or a colleague puts forward."""

from collections.abc import Iterable
from dataclasses import dataclass, fields

import numpy as np
from numpy.typing import ArrayLike

from rarefind.data.ranges import union

LOWEST_SCORE = 0.01  # a model keeps the places down to this score, to draw curves from


@dataclass(frozen=True, eq=False)
class Proposals:
    starts: np.ndarray  # ascending, as a model gives them
    stops: np.ndarray  # one past the last token; -1 where no end is proposed
    scores: np.ndarray  # from 0 to 1, or NaN. They order places, and need not be calibrated.
    chosen: np.ndarray  # whether the model would mark the place at its own threshold

    def __len__(self) -> int:
        return len(self.starts)

    def __getitem__(self, rows: np.ndarray | slice) -> "Proposals":
        return Proposals(self.starts[rows], self.stops[rows], self.scores[rows], self.chosen[rows])

    def blended(self, other: "Proposals", share: float) -> "Proposals":
        """The places of both, with no ends, `other` having that share of the say."""
        starts = union(self.starts, other.starts)
        scores = np.zeros(len(starts), np.float32)
        for part, say in ((self, 1 - share), (other, share)):
            scores[np.searchsorted(starts, part.starts)] += say * part.scores
        return Proposals.of(starts, scores=scores)

    @classmethod
    def of(
        cls,
        starts: ArrayLike,
        stops: ArrayLike = -1,
        scores: ArrayLike = np.nan,
        chosen: ArrayLike = True,
    ) -> "Proposals":
        """A single stop, score or choice stands for all."""
        starts = np.asarray(starts, np.int64)
        return cls(starts, *(np.full(len(starts), each) for each in (stops, scores, chosen)))

    @classmethod
    def among(cls, tokens: np.ndarray, scores: np.ndarray, chosen: np.ndarray) -> "Proposals":
        """From a score and a choice for every token."""
        kept = chosen | (scores >= LOWEST_SCORE)
        return cls.of(tokens[kept], -1, scores[kept].astype(np.float32), chosen[kept])

    @classmethod
    def join(cls, parts: Iterable["Proposals"]) -> "Proposals":
        parts = [cls.of([], scores=np.float32(0)), *parts]
        return cls(*(np.concatenate([getattr(p, f.name) for p in parts]) for f in fields(cls)))
