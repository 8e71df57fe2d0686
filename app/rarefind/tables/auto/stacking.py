"""Stacking: the weight of each of `auto`'s models for each class, from out-of-fold evidence."""

import numpy as np
from scipy.optimize import minimize

from rarefind.tables.matrix import even_weights
from rarefind.tables.predictors import softmax

# Penalties, in rows' worth of evidence. Tiny classes give little, so the blend then stays near a
# plain average: models count alike, each counts alike for every class, and offsets are small.
ALIKE_MODELS, ALIKE_CLASSES, SMALL_OFFSETS, SMALL_WEIGHTS = 2.0, 10.0, 0.5, 0.02


def fit_weights(evidence: np.ndarray, y: np.ndarray) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Weights (models, classes), each model's share, and offsets, from (models, rows, classes).

    They maximise the square root of the true class's score, with classes counting equally. Like
    Average Recall and unlike log loss, that gives up on a hopeless row, yet it is smooth.
    """
    models, _, classes = evidence.shape
    weights, offsets = np.full((models, classes), 4 / models), np.zeros(classes)
    present, y = np.unique(y, return_inverse=True)
    if len(present) < 2:
        return weights, np.full(models, 1 / models), offsets
    spreads = evidence.std(axis=(1, 2))[:, None] + 0.01
    evidence = evidence[..., present] / spreads[..., None]
    truth, row_weights = np.eye(len(present))[y], even_weights(y) / len(y)
    thinness = row_weights @ row_weights  # 1 / the effective number of rows

    def unpacked(guess: np.ndarray) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
        shared, shifts, own = np.split(guess, [models, models + len(present)])
        return shared, shifts, own.reshape(models, -1)

    def loss(guess: np.ndarray) -> tuple[float, np.ndarray]:
        shared, shifts, own = unpacked(guess)
        scores = softmax(np.einsum("pc,prc->rc", shared[:, None] + own, evidence) + shifts)
        credit = row_weights * np.sqrt(scores[np.arange(len(y)), y])
        errors = (scores - truth) * credit[:, None]
        slopes = np.einsum("prc,rc->pc", evidence, errors)
        evenness = ALIKE_MODELS * (shared - shared.mean()) + SMALL_WEIGHTS * shared.sum()
        pulls = thinness * np.r_[evenness, SMALL_OFFSETS * shifts, ALIKE_CLASSES * own.ravel()]
        gradient = np.r_[slopes.sum(axis=1), errors.sum(axis=0), slopes.ravel()] + pulls
        return 2 - 2 * credit.sum() + pulls @ guess / 2, gradient

    free = (models + 1) * len(present)
    start = np.r_[np.full(models, 1 / models), np.zeros(free)]
    bounds = [(1e-3, None)] * models + [(None, None)] * free
    best = minimize(loss, start, jac=True, method="L-BFGS-B", bounds=bounds, tol=1e-6).x
    shared, offsets[present], own = unpacked(best)
    weights[:] = shared[:, None]
    weights[:, present] += own
    # At this loss's optimum the logits are twice the honest ones.
    return weights / spreads / 2, shared / shared.sum(), offsets / 2
