"""How much each part of `auto` counts, class by class, judged by its out-of-fold evidence."""

import numpy as np
from scipy.optimize import minimize

from rarefind.tables.predictors import softmax
from rarefind.tables.sample import even_weights

# Penalties, in rows' worth of evidence. Tiny classes give little, so the blend then stays near a
# plain average: parts count alike, each counts alike for every class, and offsets are small.
ALIKE_PARTS, ALIKE_CLASSES, SMALL_OFFSETS, SMALL_WEIGHTS = 2.0, 10.0, 0.5, 0.02


def weigh(unseen: np.ndarray, y: np.ndarray) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Weights (parts, classes), each part's share, and offsets, from (parts, rows, classes).

    They maximise the square root of the true class's score, with classes counting equally. Like
    Average Recall and unlike log loss, that gives up on a hopeless row, yet it is smooth.
    """
    parts, _, classes = unseen.shape
    weights, offsets = np.full((parts, classes), 4 / parts), np.zeros(classes)
    present, y = np.unique(y, return_inverse=True)
    if len(present) < 2:
        return weights, np.full(parts, 1 / parts), offsets
    spreads = unseen.std(axis=(1, 2))[:, None] + 0.01
    unseen = unseen[..., present] / spreads[..., None]
    truth, row_weights = np.eye(len(present))[y], even_weights(y) / len(y)
    thinness = row_weights @ row_weights  # 1 / the effective number of rows

    def unpacked(guess: np.ndarray) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
        shared, shifts, own = np.split(guess, [parts, parts + len(present)])
        return shared, shifts, own.reshape(parts, -1)

    def loss(guess: np.ndarray) -> tuple[float, np.ndarray]:
        shared, shifts, own = unpacked(guess)
        scores = softmax(np.einsum("pc,prc->rc", shared[:, None] + own, unseen) + shifts)
        credit = row_weights * np.sqrt(scores[np.arange(len(y)), y])
        errors = (scores - truth) * credit[:, None]
        slopes = np.einsum("prc,rc->pc", unseen, errors)
        evenness = ALIKE_PARTS * (shared - shared.mean()) + SMALL_WEIGHTS * shared.sum()
        pulls = thinness * np.r_[evenness, SMALL_OFFSETS * shifts, ALIKE_CLASSES * own.ravel()]
        gradient = np.r_[slopes.sum(axis=1), errors.sum(axis=0), slopes.ravel()] + pulls
        return 2 - 2 * credit.sum() + pulls @ guess / 2, gradient

    free = (parts + 1) * len(present)
    start = np.r_[np.full(parts, 1 / parts), np.zeros(free)]
    bounds = [(1e-3, None)] * parts + [(None, None)] * free
    best = minimize(loss, start, jac=True, method="L-BFGS-B", bounds=bounds, tol=1e-6).x
    shared, offsets[present], own = unpacked(best)
    weights[:] = shared[:, None]
    weights[:, present] += own
    # At this loss's optimum the logits are twice the honest ones.
    return weights / spreads / 2, shared / shared.sum(), offsets / 2
