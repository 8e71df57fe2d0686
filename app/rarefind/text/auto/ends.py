"""Where a span ends: a conditional logit, which chooses among the lengths that it could have."""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from scipy.special import expit, log_softmax

from rarefind.data.corpus import Corpus
from rarefind.data.ranges import lengths
from rarefind.data.tokens import PARAGRAPH_START
from rarefind.text.auto.features import TokenFeatures, around
from rarefind.text.auto.folds import ONE_FOLD, InnerFolds
from rarefind.text.auto.linear import END, INSIDE, LOCAL_REACH, START
from rarefind.text.auto.model import END_FEATURES, LONGEST_SPAN, Detector, LinearWeights
from rarefind.text.auto.targets import TrainingData

_BATCH = 150_000  # starts times lengths that are weighed at once, which bounds the memory
# The weights are drawn towards these, so with few spans the end model decides, and a little
# the inside model.
_PRIOR = np.array([0.1, 1, 0, 0, 0, 0, 0], np.float32)
# A few freak spans should not set how far every end is sought, but the usual ones need room.
_USUAL_QUANTILE, _ROOM_FACTOR, _ROOM_TOKENS = 0.97, 1.5, 2
_IMPOSSIBLE = -1e9  # the score of a length that runs out of its document


def longest_to_try(spans: np.ndarray) -> int:
    if not len(spans):
        return 0
    usual = np.quantile(lengths(spans), _USUAL_QUANTILE)
    return int(min(LONGEST_SPAN, _ROOM_FACTOR * usual + _ROOM_TOKENS))


def train_ends(weights: LinearWeights, data: TrainingData, longest: int) -> np.ndarray:
    """On as many spans as make one batch. scikit-learn has no conditional logit."""
    from scipy.optimize import minimize

    spans = data.spans[lengths(data.spans) <= longest]
    if not len(spans):
        return _PRIOR
    spans = spans[np.sort(data.random.permutation(len(spans))[: _BATCH // longest])]
    features, possible = _length_features(weights, data.corpus, spans[:, 0], data.folds, longest)
    true_lengths = np.arange(len(spans)), lengths(spans) - 1
    # Measured from the true length and brought to one scale, so that few steps are needed.
    differences = features - features[:, *true_lengths, None].astype(np.float64)
    scale = 1 / (1 + np.abs(differences).mean(axis=(1, 2)))

    def loss_and_gradient(scaled: np.ndarray) -> tuple[float, np.ndarray]:
        values = scaled * scale
        scores = np.where(possible, np.tensordot(values, differences, 1), _IMPOSSIBLE)
        log_chances = log_softmax(scores, axis=1)
        loss = ((values - _PRIOR) ** 2).sum() / 2 - log_chances[true_lengths].sum()
        gradient = values - _PRIOR + np.tensordot(differences, np.exp(log_chances), 2)
        return loss / len(spans), gradient * scale / len(spans)

    best = minimize(loss_and_gradient, _PRIOR / scale, jac=True, method="L-BFGS-B", tol=1e-5)
    return (best.x * scale).astype(np.float32)


def find_stops(detector: Detector, corpus: Corpus, starts: np.ndarray) -> np.ndarray:
    stops, longest = np.full(len(starts), -1, np.int64), detector.longest
    step = _BATCH // (longest + 2 * LOCAL_REACH)
    for first in range(0, len(starts) if longest else 0, step):
        batch = starts[first : first + step]
        features, possible = _length_features(detector.weights, corpus, batch, ONE_FOLD, longest)
        scores = np.where(possible, np.tensordot(detector.end_weights, features, 1), _IMPOSSIBLE)
        stops[first : first + step] = batch + scores.argmax(1) + 1
    return stops


def _length_features(
    weights: LinearWeights, corpus: Corpus, starts: np.ndarray, inner: InnerFolds, longest: int
) -> tuple[np.ndarray, np.ndarray]:
    """An array (END_FEATURES, starts, lengths from 1), and which lengths stay in the document."""
    reach = LOCAL_REACH + 1
    features = TokenFeatures(corpus, around(corpus, starts, reach, longest + reach), reach)
    folds, positions = inner.by_position(features), features.positions(starts)

    def following(values: np.ndarray, skip: int) -> np.ndarray:
        return sliding_window_view(np.pad(values, (0, longest)), longest)[positions + skip]

    start = expit(START.score_all(weights.start, features, folds))
    inside = INSIDE.score_all(weights.inside, features, folds)
    end = END.score_all(weights.end, features, folds)
    sizes = np.arange(1, longest + 1)
    table = np.empty((END_FEATURES, len(starts), longest), np.float32)
    table[0] = following(inside, 0).cumsum(1)
    table[1] = following(end, 1)
    table[2] = following(start, 0).cumsum(1)  # a span seldom runs over the next one's start
    table[3] = following(features.shapes & PARAGRAPH_START, 1)
    # The distribution of lengths: log-normal, with a tail that can be thinner.
    table[4], table[5], table[6] = np.log(sizes), np.log(sizes) ** 2, sizes / 10
    room = corpus.token_bounds[corpus.document_of(starts) + 1] - starts
    return table, sizes <= room[:, None]
