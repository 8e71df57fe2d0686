"""A trained detector as plain arrays, and what it gives back. Positions are token numbers."""

from dataclasses import dataclass

import numpy as np

from rarefind.text.auto.network import Network

BEFORE, AFTER = 40, 56  # tokens that are read around a candidate
NEIGHBOURHOOD = 400  # how far away another candidate can still change a score
LONGEST_SPAN = 600
CONTEXT = 1000  # no text further than this from a start changes its score or its end
LOWEST_SCORE = 0.01  # that is proposed
LOWEST_THRESHOLD = 0.05  # proposals that score less get no end
SLOTS = 1 << 17  # weights in each linear model
CLUES, END_CLUES = 70, 7


@dataclass(frozen=True, eq=False)
class Evidence:
    """The words around a start, strongest first. A positive weight speaks for the start."""

    tokens: np.ndarray
    weights: np.ndarray  # how far the log odds fall when the word is hidden


@dataclass(frozen=True, eq=False)
class Weights:
    """Linear models over hashed features, each an array (copies, SLOTS + 1), bias last.

    Training keeps several copies, each blind to a part of the text. A Detector keeps their mean.
    """

    screen: np.ndarray  # a start, from the nearest words alone
    start: np.ndarray  # a start, from words, pairs and spellings
    topic: np.ndarray  # a start, from those and bags of words further off
    inside: np.ndarray
    end: np.ndarray


@dataclass(frozen=True, eq=False)
class Detector:
    label: str
    threshold: float
    weights: Weights
    screen_cut: float  # log odds that a token needs to become a candidate
    topic_cut: float  # and that a candidate needs to be judged
    judge: Network
    spacing: int  # of two proposals this close, only the likelier is kept
    end_weights: np.ndarray
    longest: int  # 0 if the labels had no ends to learn from
    notes: tuple[str, ...] = ()

    @property
    def finds_ends(self) -> bool:
        return self.longest > 0

    def check(self) -> None:
        """Raise ValueError unless the compiled loops can safely be run on these arrays."""
        expected = [
            *((weights, (1, SLOTS + 1)) for weights in vars(self.weights).values()),
            *self.judge.expected_shapes(CLUES),
            (self.end_weights, (END_CLUES,)),
        ]
        for array, shape in expected:
            if array.shape != shape or array.dtype != np.float32 or not np.isfinite(array).all():
                raise ValueError("the detector's weights are damaged")
        in_range = 0 <= self.threshold <= 1 and 0 <= self.longest <= LONGEST_SPAN
        if not (in_range and 0 <= self.spacing <= BEFORE):
            raise ValueError("the detector's settings are out of range")
