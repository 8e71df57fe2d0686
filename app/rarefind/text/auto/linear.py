"""Logistic models over hashed features of the text around a position."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from rarefind.text.auto import kernels
from rarefind.text.auto.features import Attribute, TokenFeatures
from rarefind.text.auto.kernels import FOLDS, SKIP, read_only
from rarefind.text.auto.model import AFTER, BEFORE, SLOTS

LOCAL_REACH = 5  # tokens. No model but TOPIC and END_CONTEXT reads further.
# The bias is fixed this far below the log odds of the base rate. So a start has to be earned by
# evidence, and text full of words never seen does not look promising.
_BIAS_BELOW_BASE_RATE = 3.5
_SKIPPED_LOG_ODDS = -7.0
INITIAL_SQUARES = 0.3  # AdaGrad's sum starts here, which damps a feature's first steps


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

    def __init__(
        self,
        templates: list[FeatureTemplate],
        rate: float,
        dropout: float,
        if_few_examples: Sequence[FeatureTemplate] = (),
    ) -> None:
        self._usual_templates = len(templates)
        self.rate, self.dropout = rate, dropout
        terms = [
            (attribute, offset, salt, template.gain)
            for salt, template in enumerate([*templates, *if_few_examples])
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
        table[:, -1] = INITIAL_SQUARES
        examples = features.attributes.ravel(), positions, folds, targets
        space = np.empty_like(self._salts), np.empty_like(self._gains), np.empty(FOLDS, np.float32)
        kernels.adagrad(*examples, *self.terms(features), table, self.rate, self.dropout, space)
        return np.ascontiguousarray(table[:, :FOLDS].T)

    def score_at(
        self, weights: np.ndarray, features: TokenFeatures, folds: np.ndarray, positions: np.ndarray
    ) -> np.ndarray:
        """Log odds. `folds` names, for every position of the features, the weights to use."""
        out, values = np.empty(len(positions), np.float32), features.attributes.ravel()
        terms = self.terms(features)
        kernels.score_at(values, positions, folds[positions], *terms, read_only(weights), out)
        return out

    def score_all(
        self, weights: np.ndarray, features: TokenFeatures, folds: np.ndarray
    ) -> np.ndarray:
        """Log odds at every position whose fold is not SKIP, for a model of LOCAL_REACH."""
        out, folds = np.full(features.size, _SKIPPED_LOG_ODDS, np.float32), folds.copy()
        folds[:LOCAL_REACH] = folds[-LOCAL_REACH:] = SKIP
        terms = self.terms(features)
        kernels.score_all(features.attributes.ravel(), folds, *terms, read_only(weights), out)
        return out

    def terms(self, features: TokenFeatures) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
        """As the compiled loops take them. Only the attributes that the features have are read."""
        read = self._attributes < len(features.attributes)
        read &= (self._salts < self._usual_templates) | features.few_examples
        offsets = self._attributes * features.size + self._offsets
        return offsets[read], self._salts[read], self._gains[read]


def _window(first: int, last: int, *attributes: Attribute) -> list[FeatureTemplate]:
    """A template for each offset."""
    return [FeatureTemplate(attributes, range(at, at + 1)) for at in range(first, last + 1)]


def _bags(attributes: tuple[Attribute, ...], *edges: int) -> list[FeatureTemplate]:
    return [FeatureTemplate(attributes, range(*band)) for band in pairwise(edges)]


# A word shares its weights with the same word behind a prefix of one letter.
_SPELLINGS = [
    *_window(-1, 1, Attribute.LETTERS, Attribute.LETTERS_BUT_FIRST),
    *_window(-1, 1, Attribute.PREFIX, Attribute.PREFIX_BUT_FIRST),
    *_window(-1, 1, Attribute.OUTLINE),
]
_SHAPES = [*_window(0, 0, Attribute.SHAPE), *_window(0, 0, Attribute.SHAPE_TRIGRAM)]
_NEAREST = [*_window(-3, 4, Attribute.WORD), *_SHAPES, *_window(3, 3, Attribute.SHAPE_TRIGRAM)]
_PHRASES = [*_window(-2, 2, Attribute.BIGRAM), *_window(0, 0, Attribute.PLACED_WORD)]
_WORD = (Attribute.WORD,)
_BAGS = [*_bags(_WORD, -BEFORE, -20, -8, -1), *_bags(_WORD, 1, 5, 13, 30, AFTER)]
_INSIDE = [*_window(-2, 2, Attribute.WORD), *_window(-1, 0, Attribute.BIGRAM)]
_END = [*_window(-3, 2, Attribute.WORD), *_window(-2, 0, Attribute.BIGRAM)]

_CLASSES = tuple(Attribute)[Attribute.BROAD_CLASS : Attribute.CLASS_BIGRAM]
_TWO_CLASSES = Attribute.MIDDLE_CLASS, Attribute.NARROWEST_CLASS
_FEW_CLASSES = _window(-2, 2, *_TWO_CLASSES)
_ALL_CLASSES = [*_window(-2, 3, *_CLASSES), *_window(-2, 1, Attribute.CLASS_BIGRAM)]
_CLASS_BAGS = [*_bags(_TWO_CLASSES, -8, -1), *_bags(_TWO_CLASSES, 1, 5, 13, 30)]
_OPENING = [*_NEAREST, *_PHRASES, *_SPELLINGS]

SCREEN = LinearModel(_NEAREST, rate=0.25, dropout=0.15)
START = LinearModel(_OPENING, rate=0.2, dropout=0.2, if_few_examples=_ALL_CLASSES)
TOPIC = LinearModel(
    [*_OPENING, *_BAGS], rate=0.13, dropout=0.3, if_few_examples=[*_ALL_CLASSES, *_CLASS_BAGS]
)
INSIDE = LinearModel([*_INSIDE, *_SHAPES, *_SPELLINGS], rate=0.1, dropout=0.2)
END = LinearModel(
    [*_END, *_SHAPES, *_window(-1, 0, Attribute.OUTLINE), *_FEW_CLASSES], rate=0.2, dropout=0.2
)

_OWN_WORD = [
    *_window(0, 0, Attribute.WORD),
    *_window(0, 0, Attribute.OUTLINE),
    *_window(0, 0, Attribute.SHAPE),
    *_window(0, 0, *_CLASSES),
    *_window(0, 0, Attribute.CLASS_BIGRAM),
    *_window(-1, 0, Attribute.BIGRAM),
]
JOINT = (  # start, inside and end again, for `joint`, which trains them as one
    LinearModel([*_OPENING, *_FEW_CLASSES], rate=0.15, dropout=0.2),
    LinearModel(_OWN_WORD, rate=0.06, dropout=0.2),
    LinearModel([*_END, *_SHAPES, *_FEW_CLASSES], rate=0.15, dropout=0.2),
)

_AROUND_AN_END = [
    *_window(-4, 5, Attribute.WORD),
    *_window(-3, 3, Attribute.BIGRAM),
    *_window(-1, 1, Attribute.OUTLINE),
    *_window(-3, 4, *_CLASSES),
    *_window(-2, 2, Attribute.CLASS_BIGRAM),
    *_SHAPES,
    *(
        bag
        for attributes in (_WORD, (Attribute.BROAD_CLASS, Attribute.NARROW_CLASS))
        for bag in (*_bags(attributes, -20, -8, -1), *_bags(attributes, 1, 5, 9, 14, 24))
    ),
]
END_CONTEXT = LinearModel(_AROUND_AN_END, rate=0.1, dropout=0.3)
