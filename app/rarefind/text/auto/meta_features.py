"""The stacker's inputs: how the linear models' scores run around a candidate.

Saved models depend on these and on their order.
"""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from scipy.special import expit

from rarefind.data.corpus import Corpus
from rarefind.data.ranges import merge_ranges
from rarefind.data.tokens import PARAGRAPH_START
from rarefind.text.auto.features import PADDING, TokenFeatures
from rarefind.text.auto.kernels import SKIP
from rarefind.text.auto.linear import END, INSIDE, START
from rarefind.text.auto.model import NEIGHBOURHOOD, LinearWeights

REACH = 30  # tokens each way
# The edges of bands of offsets, before the candidate and after it. They widen with distance,
# where the exact place matters less.
_START_BANDS = (-30, -12, -5, 0), (1, 5, 13, 31)
_INSIDE_BANDS = (-30, -12, -6, -2), (3, 6, 11, 19, 31)
_END_BANDS = (-30, -12, -4, 0), (1, 6, 15, 31)
_NEIGHBOUR_BANDS = (-NEIGHBOURHOOD, -130, -40, -12, -4, 0), (1, 5, 13, 41, 131, NEIGHBOURHOOD + 1)
_NO_NEIGHBOURS = 0.02  # added to the expected number, so that it has a logarithm
_SHAPE_BITS = 8


def meta_features(
    weights: LinearWeights,
    features: TokenFeatures,
    folds: np.ndarray,
    tokens: np.ndarray,
    topic: np.ndarray,
) -> np.ndarray:
    """A row for each of the ascending `tokens`, beginning with its log odds by the topic model."""
    nearby = _nearby(weights, features, folds, features.positions(tokens))
    return np.array([topic, *nearby, *_neighbours(features.corpus, tokens, topic)], np.float32).T


def within_reach(folds: np.ndarray, positions: np.ndarray) -> np.ndarray:
    """The folds, with SKIP wherever no window of the positions would be read."""
    edges = merge_ranges(np.column_stack([positions - REACH, positions + REACH + 1])).ravel()
    sizes = np.diff(edges, prepend=0, append=len(folds))
    return np.where(np.repeat(np.arange(len(sizes)) % 2 == 0, sizes), np.uint8(SKIP), folds)


def windows(values: np.ndarray, positions: np.ndarray) -> np.ndarray:
    """A row for each offset from -REACH to REACH, and a column for each position."""
    return np.ascontiguousarray(sliding_window_view(values, 2 * REACH + 1)[positions - REACH].T)


def bands(window: np.ndarray, sides: Sequence[Sequence[int]]) -> list[np.ndarray]:
    """The rows of `windows` from each edge to the next."""
    return [window[REACH + first : REACH + stop] for first, stop in _offsets(sides)]


def _nearby(
    weights: LinearWeights, features: TokenFeatures, folds: np.ndarray, positions: np.ndarray
) -> list[np.ndarray]:
    folds = within_reach(np.where(features.shapes == PADDING, np.uint8(SKIP), folds), positions)
    start = windows(START.score_all(weights.start, features, folds), positions)
    inside = windows(INSIDE.score_all(weights.inside, features, folds), positions)
    end = windows(END.score_all(weights.end, features, folds), positions)
    shapes = windows(features.shapes, positions)

    opens_paragraph = (shapes & PARAGRAPH_START) > 0
    opens_paragraph[[0, -1]] = True  # one that opens further off is taken to open at the edge
    since_paragraph = opens_paragraph[REACH::-1].argmax(0)
    to_next_paragraph = opens_paragraph[REACH + 1 :].argmax(0) + 1
    each = np.arange(len(positions))
    return [
        *_closest(start, 2),
        *(band.max(0) for band in bands(start, _START_BANDS)),
        *_closest(inside, 2),
        *(band.mean(0) for band in bands(inside, _INSIDE_BANDS)),
        end[REACH],
        *(band.max(0) for band in bands(end, _END_BANDS)),
        *((shape >> bit) & 1 for shape in _closest(shapes, 1) for bit in range(_SHAPE_BITS)),
        np.log1p(since_paragraph),
        np.log(to_next_paragraph),
        inside[REACH - since_paragraph, each],
        start[REACH - since_paragraph, each],
        start[REACH + to_next_paragraph, each],
    ]


def _neighbours(corpus: Corpus, tokens: np.ndarray, log_odds: np.ndarray) -> list[np.ndarray]:
    """The logarithm of how many other starts are expected in each band."""
    spaced = tokens + corpus.document_of(tokens) * (NEIGHBOURHOOD + 1)  # so documents stay apart
    totals = np.concatenate([[0], np.cumsum(expit(log_odds), dtype=np.float64)])
    up_to = {
        edge: totals[np.searchsorted(spaced, spaced + edge)]
        for edges in _NEIGHBOUR_BANDS
        for edge in edges
    }
    return [np.log(up_to[b] - up_to[a] + _NO_NEIGHBOURS) for a, b in _offsets(_NEIGHBOUR_BANDS)]


def _closest(windows: np.ndarray, reach: int) -> np.ndarray:
    return windows[REACH - reach : REACH + reach + 1]


def _offsets(sides: Sequence[Sequence[int]]) -> list[tuple[int, int]]:
    return [band for edges in sides for band in pairwise(edges)]
