"""An encoder's thousands of columns, which would drown the others in a forest.

They get a ridge regression of their own, which joins the blend of the other columns only if it
clearly adds to that blend on rows that neither has seen.
"""

from dataclasses import replace

import numpy as np
from scipy.linalg import solve

from rarefind.tables.auto.blend import EncoderBlend, log_evidence
from rarefind.tables.auto.fitting import FEWEST_GROUPS, fit_blend
from rarefind.tables.auto.stacking import fit_weights
from rarefind.tables.calibration import OutOfFold
from rarefind.tables.matrix import TrainingMatrix, even_weights
from rarefind.tables.predictors import Linear, softmax

MAX_ROWS = 3000  # the work grows with the cube of the rows
INNER_FOLDS = 8
PENALTIES = (0.2, 1.0, 5.0)  # against a kernel whose diagonal is about 1
CLEAR_GAIN = 2.0  # standard errors


def fit_encoder_blend(
    data: TrainingMatrix, encoded: np.ndarray, seed: int
) -> tuple[EncoderBlend, OutOfFold]:
    """`encoded` is a mask of the columns."""
    blend, held_out, rows = fit_blend(_without(data, encoded), seed)
    alone = EncoderBlend(blend, np.flatnonzero(~encoded).astype(np.int32))

    # Rows that the blend scored come first, so that the two can be compared on them.
    order = np.concatenate([rows, np.setdiff1d(np.arange(len(data.y)), rows)])
    places = [np.flatnonzero(data.y[order] == each) for each in range(data.classes)]
    kept = np.concatenate([each[: max(MAX_ROWS // data.classes, 2)] for each in places])
    some = data.take(order[kept])
    ridge, ridge_scores, scored = _ridge(replace(some, x=some.x[:, encoded]), seed)
    scored &= kept < len(rows)
    y, blended = some.y[scored], held_out.scores[kept[scored]]
    if len(np.unique(y)) < 2:
        return alone, held_out

    evidence = np.stack([log_evidence(blended), ridge_scores[scored]])
    weights, shares, offsets = fit_weights(evidence, y)
    scores = softmax(np.einsum("pc,prc->rc", weights, evidence) + offsets)
    if not _clearly_better(scores, blended, y):
        return alone, held_out
    spread = np.zeros((len(encoded), data.classes), np.float32)
    spread[encoded] = ridge.weights * weights[1]
    scaled = Linear(spread, ridge.bias * weights[1] + offsets)
    joined = EncoderBlend(blend, alone.columns, scaled, weights[0], float(shares[1]))
    return joined, OutOfFold(y, scores)


def _without(data: TrainingMatrix, columns: np.ndarray) -> TrainingMatrix:
    place = np.concatenate([[0], np.cumsum(~columns)])
    blocks = tuple(slice(place[block.start], place[block.stop]) for block in data.one_hot_blocks)
    return replace(data, x=np.ascontiguousarray(data.x[:, ~columns]), one_hot_blocks=blocks)


def _ridge(data: TrainingMatrix, seed: int) -> tuple[Linear, np.ndarray, np.ndarray]:
    """Least squares on the class indicators, its out-of-fold scores, and which rows have those.

    It is solved over the rows, with one kernel for every fold, which scikit-learn's cannot share.
    """
    centre, scale = data.moments()
    scale = scale * np.sqrt(data.x.shape[1], dtype=np.float32)
    x = (data.x - centre) / scale
    kernel = x @ x.T + 1  # the 1 stands for an intercept
    targets = (np.eye(data.classes)[data.y] - 1 / data.classes).astype(np.float32)

    def dual(bag: np.ndarray, penalty: float) -> np.ndarray:
        system = kernel[np.ix_(bag, bag)]
        system[np.diag_indices_from(system)] += penalty / even_weights(data.y[bag])
        return solve(system, targets[bag], assume_a="pos", overwrite_a=True)

    bags = data.inner_folds(INNER_FOLDS, seed, FEWEST_GROUPS)
    scores = np.zeros((len(PENALTIES), *targets.shape))
    for tried, penalty in zip(scores, PENALTIES, strict=True):
        for bag in bags:
            tried[~bag] = kernel[np.ix_(~bag, bag)] @ dual(bag, penalty)
    best = (((scores - targets) ** 2).sum(axis=2) @ even_weights(data.y)).argmin()
    coefficients = dual(np.ones(len(x), bool), PENALTIES[best])
    weights = x.T @ coefficients / scale[:, None]
    ridge = Linear(weights, coefficients.sum(axis=0) - centre @ weights)
    return ridge, scores[best], ~np.all(bags, axis=0)


def _clearly_better(scores: np.ndarray, others: np.ndarray, y: np.ndarray) -> bool:
    """By the Brier score, row against row, with the classes counting equally."""
    truth = np.eye(scores.shape[1])[y]
    gains = even_weights(y) * ((others - truth) ** 2 - (scores - truth) ** 2).sum(axis=1)
    return bool(gains.mean() > CLEAR_GAIN * gains.std() / np.sqrt(len(gains)))
