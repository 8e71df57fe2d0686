"""Logistic models over hashed features of the text around a position."""

from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from rarefind.text.auto import kernels
from rarefind.text.auto.features import Attribute, TokenFeatures
from rarefind.text.auto.kernels import FOLDS, SKIP, read_only
from rarefind.text.auto.model import AFTER, BEFORE, SLOTS

LOCAL_REACH = 5  # tokens. No model but TOPIC reads further.
# The bias is fixed this far below the log odds of the base rate. So a start has to be earned by
# evidence, and text full of words never seen does not look promising.
_BIAS_BELOW_BASE_RATE = 3.5
_SKIPPED_LOG_ODDS = -7.0
_INITIAL_SQUARES = 0.3  # AdaGrad's sum starts here, which damps a feature's first steps


@dataclass(frozen=True)
class FeatureTemplate:
    """Attributes at some offsets from a position, which all share one set of weights."""

    attributes: tuple[Attribute, ...]
    offsets: range

    @property
    def gain(self) -> float:
        """The more terms share the weights, the less each counts."""
        return len(self.attributes) ** -0.5 * len(self.offsets) ** -0.25


class LinearModel:
    """One model's features, and how it learns. Saved weights depend on the templates' order."""

    def __init__(self, templates: list[FeatureTemplate], rate: float, dropout: float) -> None:
        self._rate, self._dropout = rate, dropout
        terms = [
            (attribute, offset, salt, template.gain)
            for salt, template in enumerate(templates)
            for attribute in template.attributes
            for offset in template.offsets
        ]
        self._attributes, self._offsets, salts, gains = map(np.array, zip(*terms, strict=True))
        self._salts, self._gains = salts.astype(np.uint32), gains.astype(np.float32)

    def train(
        self, features: TokenFeatures, positions: np.ndarray, folds: np.ndarray, targets: np.ndarray
    ) -> np.ndarray:
        """Weights (FOLDS, SLOTS + 1), from examples in the order given.

        A target is the example's weight, with a minus sign for a negative.
        """
        positives, negatives = targets[targets > 0].sum(), -targets[targets < 0].sum()
        table = np.zeros((SLOTS + 1, FOLDS + 1), np.float32)
        table[-1] = np.log((1 + positives) / (1 + negatives)) - _BIAS_BELOW_BASE_RATE
        table[:, -1] = _INITIAL_SQUARES
        examples = features.attributes.ravel(), positions, folds, targets
        space = np.empty_like(self._salts), np.empty_like(self._gains), np.empty(FOLDS, np.float32)
        kernels.adagrad(*examples, *self._terms(features), table, self._rate, self._dropout, space)
        return np.ascontiguousarray(table[:, :FOLDS].T)

    def score_at(
        self, weights: np.ndarray, features: TokenFeatures, folds: np.ndarray, positions: np.ndarray
    ) -> np.ndarray:
        """Log odds. `folds` names, for every position of the features, the weights to use."""
        out, values = np.empty(len(positions), np.float32), features.attributes.ravel()
        terms = self._terms(features)
        kernels.score_at(values, positions, folds[positions], *terms, read_only(weights), out)
        return out

    def score_all(
        self, weights: np.ndarray, features: TokenFeatures, folds: np.ndarray
    ) -> np.ndarray:
        """Log odds at every position whose fold is not SKIP, for a model of LOCAL_REACH."""
        out, folds = np.full(features.size, _SKIPPED_LOG_ODDS, np.float32), folds.copy()
        folds[:LOCAL_REACH] = folds[-LOCAL_REACH:] = SKIP
        terms = self._terms(features)
        kernels.score_all(features.attributes.ravel(), folds, *terms, read_only(weights), out)
        return out

    def _terms(self, features: TokenFeatures) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
        return self._attributes * features.size + self._offsets, self._salts, self._gains


def _window(first: int, last: int, *attributes: Attribute) -> list[FeatureTemplate]:
    """A template for each offset."""
    return [FeatureTemplate(attributes, range(at, at + 1)) for at in range(first, last + 1)]


def _bags_of_words(*edges: int) -> list[FeatureTemplate]:
    return [FeatureTemplate((Attribute.WORD,), range(*band)) for band in pairwise(edges)]


# A word shares its weights with the same word behind a prefix of one letter.
_SPELLINGS = [
    *_window(-1, 1, Attribute.LETTERS, Attribute.LETTERS_BUT_FIRST),
    *_window(-1, 1, Attribute.PREFIX, Attribute.PREFIX_BUT_FIRST),
    *_window(-1, 1, Attribute.OUTLINE),
]
_SHAPES = [*_window(0, 0, Attribute.SHAPE), *_window(0, 0, Attribute.SHAPE_TRIGRAM)]
_NEAREST = [*_window(-3, 4, Attribute.WORD), *_SHAPES, *_window(3, 3, Attribute.SHAPE_TRIGRAM)]
_PHRASES = [*_window(-2, 2, Attribute.BIGRAM), *_window(0, 0, Attribute.PLACED_WORD)]
_BAGS = [*_bags_of_words(-BEFORE, -20, -8, -1), *_bags_of_words(1, 5, 13, 30, AFTER)]
_INSIDE = [*_window(-2, 2, Attribute.WORD), *_window(-1, 0, Attribute.BIGRAM)]
_END = [*_window(-3, 2, Attribute.WORD), *_window(-2, 0, Attribute.BIGRAM)]

SCREEN = LinearModel(_NEAREST, rate=0.25, dropout=0.15)
START = LinearModel([*_NEAREST, *_PHRASES, *_SPELLINGS], rate=0.2, dropout=0.2)
TOPIC = LinearModel([*_NEAREST, *_PHRASES, *_SPELLINGS, *_BAGS], rate=0.13, dropout=0.3)
INSIDE = LinearModel([*_INSIDE, *_SHAPES, *_SPELLINGS], rate=0.1, dropout=0.2)
END = LinearModel([*_END, *_SHAPES, *_window(-1, 0, Attribute.OUTLINE)], rate=0.2, dropout=0.2)
