"""What the judge is told about a candidate: how the linear models' scores run around it."""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from rarefind.data.corpus import Corpus
from rarefind.data.ranges import merge_ranges
from rarefind.data.tokens import PARAGRAPH_START
from rarefind.text.auto.excerpt import BLANK, Excerpt
from rarefind.text.auto.kernels import SKIP
from rarefind.text.auto.linear import END, INSIDE, START
from rarefind.text.auto.model import NEIGHBOURHOOD, Weights
from rarefind.text.auto.network import probability

_REACH = 30
_NEIGHBOUR_BANDS = (-NEIGHBOURHOOD, -130, -40, -12, -4, 0, 1, 5, 13, 41, 131, NEIGHBOURHOOD + 1)


def clues_at(
    weights: Weights, excerpt: Excerpt, copies: np.ndarray, tokens: np.ndarray, topic: np.ndarray
) -> np.ndarray:
    """A row for each of the ascending `tokens`, beginning with its log odds by the topic model."""
    nearby = _nearby(weights, excerpt, copies, excerpt.columns(tokens))
    return np.array([topic, *nearby, *_neighbours(excerpt.corpus, tokens, topic)], np.float32).T


def _nearby(
    weights: Weights, excerpt: Excerpt, copies: np.ndarray, columns: np.ndarray
) -> list[np.ndarray]:
    edges = merge_ranges(np.column_stack([columns - _REACH, columns + _REACH + 1])).ravel()
    sizes = np.diff(edges, prepend=0, append=excerpt.width)
    skipped = np.repeat(np.arange(len(sizes)) % 2 == 0, sizes) | (excerpt.shapes == BLANK)
    copies = copies | skipped * np.uint8(SKIP)
    start, inside, end = (
        _windows(template.sweep(table, excerpt, copies), columns)
        for template, table in (
            (START, weights.start),
            (INSIDE, weights.inside),
            (END, weights.end),
        )
    )
    shapes = _windows(excerpt.shapes, columns)

    opens = (shapes & PARAGRAPH_START) > 0
    opens[[0, -1]] = True
    back, ahead = opens[_REACH::-1].argmax(0), opens[_REACH + 1 :].argmax(0) + 1
    each = np.arange(len(columns))
    return [
        *start[_REACH - 2 : _REACH + 3],
        *(band.max(0) for band in _bands(start, (-30, -12, -5, 0), (1, 5, 13, 31))),
        *inside[_REACH - 2 : _REACH + 3],
        *(band.mean(0) for band in _bands(inside, (-30, -12, -6, -2), (3, 6, 11, 19, 31))),
        end[_REACH],
        *(band.max(0) for band in _bands(end, (-30, -12, -4, 0), (1, 6, 15, 31))),
        *((near >> bit) & 1 for near in shapes[_REACH - 1 : _REACH + 2] for bit in range(8)),
        np.log1p(back),
        np.log(ahead),
        inside[_REACH - back, each],
        start[_REACH - back, each],
        start[_REACH + ahead, each],
    ]


def _neighbours(corpus: Corpus, tokens: np.ndarray, log_odds: np.ndarray) -> np.ndarray:
    """How many other starts are expected in each band of distances."""
    places = tokens + corpus.document_of(tokens) * (NEIGHBOURHOOD + 1)
    sums = np.concatenate([[0], np.cumsum(probability(log_odds), dtype=np.float64)])
    edges = np.array([sums[np.searchsorted(places, places + edge)] for edge in _NEIGHBOUR_BANDS])
    expected = np.delete(np.diff(edges, axis=0), _NEIGHBOUR_BANDS.index(0), axis=0)
    return np.log(expected + 0.02)


def _windows(values: np.ndarray, columns: np.ndarray) -> np.ndarray:
    """A row for each distance from -_REACH to _REACH."""
    return np.ascontiguousarray(sliding_window_view(values, 2 * _REACH + 1)[columns - _REACH].T)


def _bands(windows: np.ndarray, *sides: Sequence[int]) -> list[np.ndarray]:
    return [windows[_REACH + a : _REACH + b] for edges in sides for a, b in pairwise(edges)]
