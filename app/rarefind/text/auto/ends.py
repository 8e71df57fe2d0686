"""Where a span ends. One conditional logit weighs every length that it could have, and a second
looks more closely at the best few. No span runs over a likely start."""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from scipy.special import expit, log_softmax

from rarefind.core.threads import thread_pool
from rarefind.data.corpus import Corpus
from rarefind.data.ranges import lengths
from rarefind.data.tokens import AFTER_PUNCTUATION, AFTER_STOP, PARAGRAPH_START
from rarefind.text.auto import joint
from rarefind.text.auto.features import TokenFeatures, widened
from rarefind.text.auto.folds import ONE_FOLD, InnerFolds
from rarefind.text.auto.linear import END, END_CONTEXT, INSIDE, LOCAL_REACH, START
from rarefind.text.auto.meta_features import REACH, bands, windows
from rarefind.text.auto.model import (
    END_FEATURES,
    LONGEST_SPAN,
    Detector,
    EndReranker,
    LinearWeights,
)
from rarefind.text.auto.targets import TrainingData
from rarefind.text.auto.word_classes import WordClasses

_BATCH = 250_000  # starts times lengths that are weighed at once, which bounds the memory
_CONTEXT = REACH + LOCAL_REACH + 1  # tokens that are read each side of a possible span
# The weights are drawn towards these, so with few spans the end model decides, and a little
# the inside model.
_PRIOR = np.array([0.1, 1, 0, 0, 0, 0, 0], np.float32)
# A few freak spans should not set how far every end is sought, but the usual ones need room.
_USUAL_QUANTILE, _ROOM_FACTOR, _ROOM_TOKENS = 0.97, 1.5, 2
_IMPOSSIBLE = -1e9  # the score of a length that runs out of its document, or over a start

_SHORTLIST = 12  # lengths that the reranker compares
_RERANKER_PENALTY, _RERANKER_DOUBT, _CONTEXT_EPOCHS = 5, 0.2, 4
_LEAST_SPREAD = 0.05  # added to a standard deviation, so that a near constant is not blown up
_LEAST_LOG_CHANCE = -20  # so that a hopeless length on the shortlist does not set the scale
# The edges of bands of offsets from an end, before it and after it.
_INSIDE_BANDS = (-20, -8, -3), (6, 10, 16, 31)
_END_BANDS = (-20, -8, -2), (4, 7, 12, 20, 31)
_START_BANDS = (-12, -4, 0, 1, 4, 12), ()
_SHAPE_BANDS = (0, 1, 4, 8), ()


class Lengths:
    """What the token models say along the lengths that the span at each start could have."""

    def __init__(
        self,
        weights: LinearWeights,
        classes: WordClasses | None,
        corpus: Corpus,
        inner: InnerFolds,
        starts: np.ndarray,
        limits: np.ndarray,
        longest: int,
    ) -> None:
        """No span may stop after its limit."""
        limits = np.minimum(limits, starts + longest)
        read = widened(corpus, np.column_stack([starts, limits]), _CONTEXT, _CONTEXT)
        self.features = features = TokenFeatures(corpus, read, _CONTEXT, classes)
        self.folds, self._positions = inner.by_position(features), features.positions(starts)
        self._start = START.score_all(weights.start, features, self.folds)
        self._inside = INSIDE.score_all(weights.inside, features, self.folds)
        self._end = END.score_all(weights.end, features, self.folds)
        self._longest, sizes = longest, np.arange(1, longest + 1)
        self.possible = sizes <= (limits - starts)[:, None]

        self.table = table = np.empty((END_FEATURES, len(starts), longest), np.float32)
        table[0] = self._following(self._inside, 0).cumsum(1)
        table[1] = self._following(self._end, 1)
        table[2] = self._following(expit(self._start), 0).cumsum(1)
        table[3] = self._following(features.shapes & PARAGRAPH_START, 1)
        # The distribution of lengths: log-normal, with a tail that can be thinner.
        table[4], table[5], table[6] = np.log(sizes), np.log(sizes) ** 2, sizes / 10

    def log_chances(self, weights: np.ndarray) -> np.ndarray:
        """An array (starts, lengths from 1)."""
        scores = np.where(self.possible, np.tensordot(weights, self.table, 1), _IMPOSSIBLE)
        return log_softmax(scores, axis=1)

    def shortlist(self, log_chances: np.ndarray) -> np.ndarray:
        """The likeliest lengths, less one. Where too few are possible, the best fills the list."""
        best = np.argsort(-log_chances, axis=1, kind="stable")[:, :_SHORTLIST]
        return np.where(np.take_along_axis(self.possible, best, 1), best, best[:, :1])

    def stops(self, shortlist: np.ndarray) -> np.ndarray:
        """As positions, in one row."""
        return (self._positions[:, None] + shortlist + 1).ravel()

    def details(
        self,
        log_chances: np.ndarray,
        shortlist: np.ndarray,
        jointly: np.ndarray,
        context: np.ndarray,
    ) -> np.ndarray:
        """The reranker's inputs (features, starts, shortlist), beginning with the log chance.

        `jointly` and `context` are those models' weights. Saved models depend on the order.
        """
        stops, chances = self.stops(shortlist), np.exp(log_chances)
        alone = joint.scores(jointly, self.features, self.folds)
        along_the_span = [
            log_chances.clip(_LEAST_LOG_CHANCE),
            chances.cumsum(1) - chances,
            chances.cumsum(1),
            self.table[0] / 5,
            self.table[2],
            self.table[4],
            np.log1p(self._following(expit(self._end), 0).cumsum(1)),
            np.log1p(self._following(expit(-self._inside), 0).cumsum(1)),
            self._following(alone[1], 0).cumsum(1),
        ]
        start, inside, end, shapes = (
            windows(each, stops)
            for each in (self._start, self._inside, self._end, self.features.shapes)
        )
        around_the_end = [
            END_CONTEXT.score_at(context, self.features, self.folds, stops),
            alone[2, stops],
            *joint.log_odds(alone, stops),
            *inside[REACH - 3 : REACH + 6],
            *(band.mean(0) for band in bands(inside, _INSIDE_BANDS)),
            *end[REACH - 2 : REACH + 4],
            *(band.max(0) for band in bands(end, _END_BANDS)),
            *(band.max(0) for band in bands(start, _START_BANDS)),
            *(
                (band & bit).any(0)
                for band in bands(shapes, _SHAPE_BANDS)
                for bit in (PARAGRAPH_START, AFTER_PUNCTUATION, AFTER_STOP)
            ),
        ]
        return np.array(
            [
                *(np.take_along_axis(each, shortlist, 1) for each in along_the_span),
                *(each.reshape(shortlist.shape) for each in around_the_end),
            ],
            np.float32,
        )

    def _following(self, values: np.ndarray, skip: int) -> np.ndarray:
        padded = np.pad(values, (0, self._longest))
        return sliding_window_view(padded, self._longest)[self._positions + skip]


def longest_to_try(spans: np.ndarray) -> int:
    if not len(spans):
        return 0
    usual = np.quantile(lengths(spans), _USUAL_QUANTILE)
    return int(min(LONGEST_SPAN, _ROOM_FACTOR * usual + _ROOM_TOKENS))


def train_ends(
    weights: LinearWeights, jointly: np.ndarray, data: TrainingData, longest: int
) -> tuple[np.ndarray, EndReranker | None]:
    """Both stages, on as many spans as make one batch."""
    spans = data.spans[lengths(data.spans) <= longest]
    if not len(spans):
        return _PRIOR, None
    spans = spans[np.sort(data.random.permutation(len(spans))[: _BATCH // longest])]
    corpus, starts, true = data.corpus, spans[:, 0], lengths(spans) - 1
    limits = corpus.document_stop(starts)
    options = Lengths(weights, data.classes, corpus, data.folds, starts, limits, longest)
    first_stage = conditional_logit(options.table, options.possible, true, _PRIOR, 1)

    log_chances = options.log_chances(first_stage)
    shortlist = options.shortlist(log_chances)
    distinct = shortlist != shortlist[:, :1]
    distinct[:, 0] = True
    is_end, stops = distinct & (shortlist == true[:, None]), options.stops(shortlist)
    rows = np.flatnonzero(distinct)
    order = np.concatenate([data.random.permutation(rows) for _ in range(_CONTEXT_EPOCHS)])
    targets = np.where(is_end.ravel()[order], 1, -1).astype(np.float32)
    context = END_CONTEXT.train(
        options.features, stops[order], options.folds[stops[order]], targets
    )
    listed = is_end.any(1)
    if not listed.any():
        return first_stage, None
    details = options.details(log_chances, shortlist, jointly, context)[:, listed]
    spread = (details - details.mean(2, keepdims=True)).std(axis=(1, 2)) + _LEAST_SPREAD
    as_before = np.eye(len(details))[0]
    second_stage = conditional_logit(
        details,
        distinct[listed],
        is_end[listed].argmax(1),
        as_before,
        _RERANKER_PENALTY * spread**2,
        _RERANKER_DOUBT,
    )
    return first_stage, EndReranker(context.mean(0, keepdims=True), second_stage)


def conditional_logit(
    features: np.ndarray,
    possible: np.ndarray,
    true: np.ndarray,
    prior: np.ndarray,
    penalties: np.ndarray | float,
    doubt: float = 0.0,
) -> np.ndarray:
    """Weights that pick the true option of each case, from features (weights, cases, options).

    They are drawn towards the prior. A case whose true option has a chance well under `doubt` is
    taken to be marked by other rules than the rest, and counts for little.

    scikit-learn has no conditional logit.
    """
    from scipy.optimize import minimize

    truths = np.arange(len(true)), true
    # Measured from the true option and brought to one scale, so that few steps are needed.
    differences = features - features[:, *truths, None].astype(np.float64)
    scale = 1 / (1 + np.abs(differences).mean(axis=(1, 2)))

    def loss_and_gradient(scaled: np.ndarray) -> tuple[float, np.ndarray]:
        values = scaled * scale
        scores = np.where(possible, np.tensordot(values, differences, 1), _IMPOSSIBLE)
        log_chances = log_softmax(scores, axis=1)
        pull = penalties * (values - prior)
        credit = np.logaddexp(log_chances[truths], np.log(doubt) if doubt else -np.inf)
        loss = pull @ (values - prior) / 2 - credit.sum()
        belief = log_chances[truths] - credit
        gradient = pull + np.tensordot(differences, np.exp(log_chances + belief[:, None]), 2)
        return loss / len(true), gradient * scale / len(true)

    best = minimize(loss_and_gradient, prior / scale, jac=True, method="L-BFGS-B", tol=1e-5)
    return (best.x * scale).astype(np.float32)


def find_stops(
    detector: Detector, corpus: Corpus, starts: np.ndarray, likely: np.ndarray
) -> np.ndarray:
    """`likely` are the ascending starts that no span may run over. One too near to be another
    place does not count."""
    following = np.searchsorted(likely, starts + detector.separation, "right")
    limits = np.append(likely, len(corpus.tokens))[following]
    limits = np.minimum(limits, corpus.document_stop(starts))

    def lengths_of(batch: np.ndarray) -> np.ndarray:
        model, text = (detector.weights, detector.classes), (corpus, ONE_FOLD)
        options = Lengths(*model, *text, starts[batch], limits[batch], detector.longest)
        return _best_lengths(detector, options)

    batches = len(starts) * (detector.longest + 2 * _CONTEXT) // _BATCH + 1
    with thread_pool() as pool:
        found = pool.map(lengths_of, np.array_split(np.arange(len(starts)), batches))
        return starts + np.concatenate(list(found))


def _best_lengths(detector: Detector, options: Lengths) -> np.ndarray:
    log_chances = options.log_chances(detector.end_weights)
    shortlist, reranker = options.shortlist(log_chances), detector.end_reranker
    if not (reranker and detector.joint):
        return shortlist[:, 0] + 1
    details = options.details(log_chances, shortlist, detector.joint.weights, reranker.context)
    best = np.tensordot(reranker.weights, details, 1).argmax(1)
    return shortlist[np.arange(len(best)), best] + 1
