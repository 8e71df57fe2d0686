"""What a tagger gives: every start that it thinks possible, and which of them it proposes."""

from collections.abc import Iterable
from dataclasses import dataclass, fields

import numpy as np

LEAST_SCORE = 0.01


@dataclass(frozen=True, eq=False)
class Candidates:
    starts: np.ndarray  # ascending token numbers
    stops: np.ndarray  # -1 where no end is proposed
    scores: np.ndarray
    chosen: np.ndarray  # the others serve only to draw curves

    def __getitem__(self, rows: np.ndarray) -> "Candidates":
        return Candidates(self.starts[rows], self.stops[rows], self.scores[rows], self.chosen[rows])

    @classmethod
    def among(cls, tokens: np.ndarray, scores: np.ndarray, chosen: np.ndarray) -> "Candidates":
        """From a score and a choice for every token."""
        kept = chosen | (scores >= LEAST_SCORE)
        starts = tokens[kept].astype(np.int32)
        return cls(starts, np.full_like(starts, -1), scores[kept].astype(np.float32), chosen[kept])

    @classmethod
    def join(cls, parts: Iterable["Candidates"]) -> "Candidates":
        parts = [cls.among(np.zeros(0, int), np.zeros(0), np.zeros(0, bool)), *parts]
        return cls(*(np.concatenate([getattr(p, f.name) for p in parts]) for f in fields(cls)))
