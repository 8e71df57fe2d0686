"""Starts, insides and ends learned as one: a linear-chain conditional random field.

A start is then likely only where a span can run on from it and no other is still open. Alone it
is no better than the stacker, but it errs elsewhere. CRFsuite would take minutes over the inner
folds, and has no way to leave a token's label unknown.
"""

import numpy as np
from scipy.special import logit

from rarefind.core.progress import checkpoint
from rarefind.text.auto import kernels
from rarefind.text.auto.features import PADDING, TokenFeatures
from rarefind.text.auto.kernels import FOLDS
from rarefind.text.auto.linear import INITIAL_SQUARES, JOINT, LOCAL_REACH
from rarefind.text.auto.meta_features import REACH, windows, within_reach
from rarefind.text.auto.model import SLOTS
from rarefind.text.auto.targets import Targets, TrainingData

_BIASES = -5, -0.3, -3  # fixed, so that text full of words never seen holds no span
_STRONGEST = 12  # log odds. Within these, no chance in the chain rounds to 0 or 1.
_OPEN_AT_FIRST, _OPEN_AT_LAST = 0.1, 0.5  # the weight of being inside, at a window's edges
_SUREST = 1e-5, 1 - 1e-4
_WINDOW, _MARGIN = 128, 4  # tokens. Those in a margin are read, and not learned from.
_BATCH_WINDOWS, _BATCH_CANDIDATES = 8, 1024
_EPOCHS, _FEWEST_WINDOWS, _MOST_WINDOWS = 5, 1000, 7000  # over all epochs
_MOST_WINDOWS_IN_A_REVIEW = 1200  # where someone is waiting
_EMPTY_PER_SPANNED = 1  # windows without a span, for each with one


def train(data: TrainingData, targets: Targets, features: TokenFeatures) -> np.ndarray:
    """Weights (3, FOLDS, SLOTS + 1). Where every target is known, this follows the likelihood's
    gradient. Elsewhere each target's part of it is scaled by the target's weight."""
    wanted = np.array([targets.starts, targets.insides(), targets.ends()])
    tables = np.zeros((len(JOINT), SLOTS + 1, FOLDS + 1), np.float32)
    tables[..., -1] = INITIAL_SQUARES
    values, terms = features.attributes.ravel(), [model.terms(features) for model in JOINT]
    most = _MOST_WINDOWS_IN_A_REVIEW if len(data.background) else _MOST_WINDOWS
    firsts = _windows_to_learn(wanted, data.random)[:most]
    for batch in np.array_split(firsts, len(firsts) // _BATCH_WINDOWS + 1):
        checkpoint()
        grid = np.arange(-_MARGIN, _WINDOW + _MARGIN)[:, None] + batch
        positions = grid.clip(LOCAL_REACH, features.size - LOCAL_REACH - 1).ravel()
        scores = np.empty((len(JOINT), len(positions), FOLDS), np.float32)
        slots = [np.empty((len(offsets), len(positions)), np.uint32) for offsets, _, _ in terms]
        for part, model in enumerate(JOINT):
            scores[part] = _BIASES[part]
            dropping = model.dropout, int(data.random.integers(1 << 31))
            kernels.score_folds(
                values, positions, *terms[part], tables[part], *dropping, slots[part], scores[part]
            )
        scores[1, features.shapes[positions] == PADDING] = -_STRONGEST
        chances = _chances(scores.reshape(len(JOINT), len(grid), -1)).reshape(scores.shape)

        weights = wanted[:, positions, None]
        errors = ((weights > 0) - chances.astype(np.float32)) * np.abs(weights)
        errors[:, np.arange(len(positions)), targets.folds[positions]] = 0
        errors[:, : _MARGIN * len(batch)] = errors[:, -_MARGIN * len(batch) :] = 0
        for part, model in enumerate(JOINT):
            kernels.adagrad_steps(
                slots[part], terms[part][2], errors[part], tables[part], model.rate
            )
    tables[:, -1] = np.array(_BIASES)[:, None]
    return np.ascontiguousarray(tables[..., :FOLDS].transpose(0, 2, 1))


def scores(weights: np.ndarray, features: TokenFeatures, folds: np.ndarray) -> np.ndarray:
    """What each position alone says for (start, inside, end), as log odds."""
    pairs = zip(JOINT, weights, strict=True)
    found = np.array([model.score_all(own, features, folds) for model, own in pairs])
    found[1, features.shapes == PADDING] = -_STRONGEST
    return found


def start_log_odds(
    weights: np.ndarray, features: TokenFeatures, folds: np.ndarray, positions: np.ndarray
) -> np.ndarray:
    return log_odds(scores(weights, features, within_reach(folds, positions)), positions)[0]


def log_odds(alone: np.ndarray, positions: np.ndarray) -> np.ndarray:
    """Of (start, inside, end) at each position, from the `scores` in a window of its own. So it
    is the same whatever other text is tagged with it."""
    chances = [
        _chances(np.array([windows(each, batch) for each in alone]))[:, REACH].copy()
        for batch in np.array_split(positions, len(positions) // _BATCH_CANDIDATES + 1)
    ]
    return logit(np.hstack(chances).clip(*_SUREST)).astype(np.float32)


def _chances(scores: np.ndarray) -> np.ndarray:
    """Both arrays are (3, steps, sequences)."""
    odds = np.exp(scores.clip(-_STRONGEST, _STRONGEST))
    forward, backward = np.empty((2, odds.shape[1] + 1, odds.shape[2]))
    forward[0], backward[-1] = _OPEN_AT_FIRST, _OPEN_AT_LAST
    kernels.forward_backward(odds, forward, backward, chances := np.empty_like(odds))
    return chances


def _windows_to_learn(wanted: np.ndarray, random: np.random.Generator) -> np.ndarray:
    """Their first positions, in order. Each epoch cuts the text anew, and takes every window with a
    part of a span and some of the others."""
    chosen: list[int] = []
    epochs = 0
    while epochs < _EPOCHS or (len(chosen) < _FEWEST_WINDOWS and epochs < 4 * _EPOCHS):
        firsts = np.arange(-random.integers(_WINDOW), wanted.shape[1], _WINDOW)
        spanned = np.logical_or.reduceat(wanted[1] > 0, firsts.clip(0))
        known = np.logical_or.reduceat(wanted[0] < 0, firsts.clip(0))
        empty = random.permutation(firsts[known & ~spanned])[: _EMPTY_PER_SPANNED * spanned.sum()]
        chosen += random.permutation(np.r_[firsts[spanned], empty]).tolist()
        epochs += 1
    return np.array(chosen)
