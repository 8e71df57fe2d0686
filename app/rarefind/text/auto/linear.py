"""Logistic models over hashed features of the text around a column."""

from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from rarefind.text.auto import kernels
from rarefind.text.auto.excerpt import Excerpt, Row
from rarefind.text.auto.kernels import COPIES, SKIP, read_only
from rarefind.text.auto.model import AFTER, BEFORE, SLOTS

LOCAL_REACH = 5  # no model but TOPIC reads further
# The bias is fixed this far below the base rate. So a start has to be earned by evidence, and
# text full of words never seen does not look promising.
_DOUBT = 3.5
_NOTHING = -7.0  # the log odds of a column that is skipped
_DAMPING = 0.3  # of a feature's first steps


@dataclass(frozen=True)
class Feature:
    """Things of an excerpt's rows, at some distances, that share one table of weights."""

    rows: tuple[Row, ...]
    offsets: range


def _each(first: int, last: int, *rows: Row) -> list[Feature]:
    return [Feature(rows, range(offset, offset + 1)) for offset in range(first, last + 1)]


def _bags(*edges: int) -> list[Feature]:
    return [Feature((Row.WORD,), range(*band)) for band in pairwise(edges)]


def _spellings(first: int, last: int) -> list[Feature]:
    """A word shares its weights with the same word behind a prefix of one letter."""
    return [
        *_each(first, last, Row.WHOLE, Row.STEM),
        *_each(first, last, Row.OPENING, Row.SECOND),
        *_each(first, last, Row.OUTLINE),
    ]


class Template:
    """The features of one model, and how it learns. Saved models depend on their order."""

    def __init__(self, features: list[Feature], rate: float, dropout: float) -> None:
        self._rate, self._dropout = rate, dropout
        terms = [
            (row, offset, slot, len(feature.rows) ** -0.5 * len(feature.offsets) ** -0.25)
            for slot, feature in enumerate(features)
            for row in feature.rows
            for offset in feature.offsets
        ]
        self._rows, self._offsets, slots, gains = map(np.array, zip(*terms, strict=True))
        self._slots, self._gains = slots.astype(np.uint32), gains.astype(np.float32)

    def train(
        self, excerpt: Excerpt, columns: np.ndarray, copies: np.ndarray, errors: np.ndarray
    ) -> np.ndarray:
        """Weights (COPIES, SLOTS + 1) from examples in the order given; see `kernels.descend`."""
        table = np.zeros((SLOTS + 1, COPIES + 1), np.float32)
        base_rate = np.log((1 + errors[errors > 0].sum()) / (1 - errors[errors < 0].sum()))
        table[-1], table[:, -1] = base_rate - _DOUBT, _DAMPING
        examples = excerpt.rows.ravel(), columns, copies, errors
        space = np.empty_like(self._slots), np.empty_like(self._gains), np.empty(COPIES, np.float32)
        kernels.descend(*examples, *self._terms(excerpt), table, self._rate, self._dropout, space)
        return np.ascontiguousarray(table[:, :COPIES].T)

    def log_odds(
        self, weights: np.ndarray, excerpt: Excerpt, columns: np.ndarray, copies: np.ndarray
    ) -> np.ndarray:
        out = np.empty(len(columns), np.float32)
        kernels.add_up(
            excerpt.rows.ravel(), columns, copies, *self._terms(excerpt), read_only(weights), out
        )
        return out

    def sweep(self, weights: np.ndarray, excerpt: Excerpt, copies: np.ndarray) -> np.ndarray:
        """The log odds at every column whose copy is not SKIP, for a model of LOCAL_REACH."""
        out, copies = np.full(excerpt.width, _NOTHING, np.float32), copies.copy()
        copies[:LOCAL_REACH] = copies[-LOCAL_REACH:] = SKIP
        kernels.sweep(excerpt.rows.ravel(), copies, *self._terms(excerpt), read_only(weights), out)
        return out

    def _terms(self, excerpt: Excerpt) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
        return self._rows * excerpt.width + self._offsets, self._slots, self._gains


_SHAPES = [*_each(0, 0, Row.SHAPE), *_each(0, 0, Row.SHAPES)]
_NEAREST = [*_each(-3, 4, Row.WORD), *_SHAPES, *_each(3, 3, Row.SHAPES)]
_START = [*_NEAREST, *_each(-2, 2, Row.PAIR), *_each(0, 0, Row.PLACED_WORD), *_spellings(-1, 1)]
_BAGS = [*_bags(-BEFORE, -20, -8, -1), *_bags(1, 5, 13, 30, AFTER)]
_INSIDE = [*_each(-2, 2, Row.WORD), *_each(-1, 0, Row.PAIR), *_SHAPES, *_spellings(-1, 1)]
_END = [*_each(-3, 2, Row.WORD), *_each(-2, 0, Row.PAIR), *_SHAPES, *_each(-1, 0, Row.OUTLINE)]

SCREEN = Template(_NEAREST, rate=0.25, dropout=0.15)
START = Template(_START, rate=0.2, dropout=0.2)
TOPIC = Template([*_START, *_BAGS], rate=0.13, dropout=0.3)
INSIDE = Template(_INSIDE, rate=0.1, dropout=0.2)
END = Template(_END, rate=0.2, dropout=0.2)
