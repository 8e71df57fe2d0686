"""Where a span ends: a choice among the places after its start, by a softmax over a few clues."""

from collections.abc import Iterator

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from rarefind.data.corpus import Corpus
from rarefind.data.tokens import PARAGRAPH_START
from rarefind.text.auto.excerpt import Excerpt, around
from rarefind.text.auto.linear import END, INSIDE, LOCAL_REACH, START
from rarefind.text.auto.model import END_CLUES, LONGEST_SPAN, Weights
from rarefind.text.auto.network import probability
from rarefind.text.auto.parts import WHOLE, Parts

_CELLS = 150_000  # starts times lengths that are weighed at once
_PRIOR = np.array([0.1, 1, 0, 0, 0, 0, 0], np.float32)


def longest_to_try(sizes: np.ndarray) -> int:
    return int(min(LONGEST_SPAN, 1.5 * np.quantile(sizes, 0.97) + 2)) if len(sizes) else 0


def train_ends(
    weights: Weights,
    corpus: Corpus,
    spans: np.ndarray,
    parts: Parts,
    longest: int,
    random: np.random.Generator,
) -> np.ndarray:
    """Newton's method, on as many of the (n, 2) spans as make one batch."""
    spans = spans[spans[:, 1] - spans[:, 0] <= longest]
    if not len(spans):
        return _PRIOR
    spans = spans[np.sort(random.permutation(len(spans))[: _CELLS // longest])]
    clues, possible = _clues(weights, corpus, spans[:, 0], parts, longest)
    wanted = clues[:, np.arange(len(spans)), spans[:, 1] - spans[:, 0] - 1].sum(1)
    flat = clues.reshape(END_CLUES, -1)

    def loss_and_chances(values: np.ndarray) -> tuple[float, np.ndarray]:
        scores = np.where(possible, np.tensordot(values, clues, 1), -np.inf)
        top = scores.max(1, keepdims=True)
        chances = np.exp(np.maximum(scores - top, -50))
        totals = chances.sum(1, keepdims=True)
        loss = (top + np.log(totals)).sum() - values @ wanted + ((values - _PRIOR) ** 2).sum() / 2
        return loss, chances / totals

    values = _PRIOR * np.float32(0.2)
    loss, chances = loss_and_chances(values)
    for _ in range(10):
        weighted = clues * chances
        means = weighted.sum(2)
        curvature = weighted.reshape(END_CLUES, -1) @ flat.T - means @ means.T + np.eye(END_CLUES)
        step = np.linalg.solve(curvature, means.sum(1) - wanted + values - _PRIOR)
        for share in (1, 0.3, 0.1, 0.02):
            tried = (values - share * step).astype(np.float32)
            if (result := loss_and_chances(tried))[0] < loss:
                values, (loss, chances) = tried, result
                break
    return values


def find_stops(
    weights: Weights, end_weights: np.ndarray, longest: int, corpus: Corpus, starts: np.ndarray
) -> np.ndarray:
    stops = np.full(len(starts), -1, np.int64)
    for batch in _batches(len(starts), longest):
        clues, possible = _clues(weights, corpus, starts[batch], WHOLE, longest)
        scores = np.where(possible, np.tensordot(end_weights, clues, 1), -np.inf)
        stops[batch] = starts[batch] + scores.argmax(1) + 1
    return stops


def _batches(count: int, longest: int) -> Iterator[slice]:
    if longest:
        step = _CELLS // (longest + 2 * LOCAL_REACH)
        yield from (slice(first, first + step) for first in range(0, count, step))


def _clues(
    weights: Weights, corpus: Corpus, starts: np.ndarray, parts: Parts, longest: int
) -> tuple[np.ndarray, np.ndarray]:
    """(clues, starts, lengths from 1), and which lengths stay within the document."""
    reach = LOCAL_REACH + 1
    excerpt = Excerpt(corpus, around(corpus, starts, reach, longest + reach), reach)
    copies, columns = parts.copies(excerpt), excerpt.columns(starts)

    def following(values: np.ndarray, skip: int) -> np.ndarray:
        return sliding_window_view(np.pad(values, (0, longest)), longest)[columns + skip]

    start = probability(START.sweep(weights.start, excerpt, copies))
    inside = INSIDE.sweep(weights.inside, excerpt, copies)
    end = END.sweep(weights.end, excerpt, copies)
    sizes = np.arange(1, longest + 1)
    clues = np.empty((END_CLUES, len(starts), longest), np.float32)
    clues[0] = following(inside, 0).cumsum(1)
    clues[1] = following(end, 1)
    clues[2] = following(start, 0).cumsum(1)  # a span seldom runs over the next one's start
    clues[3] = following(excerpt.shapes & PARAGRAPH_START, 1)
    clues[4], clues[5], clues[6] = np.log(sizes), np.log(sizes) ** 2, sizes / 10
    room = corpus.token_bounds[corpus.document_of(starts) + 1] - starts
    return clues, sizes <= room[:, None]
