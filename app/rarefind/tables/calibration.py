"""Turning a model's scores into probabilities at the classes' real base rates.

scikit-learn's calibrators cannot do it: they change the predicted classes, and need every class
in every fold, at its real rate.
"""

from dataclasses import dataclass

import numpy as np

from rarefind.tables.predictors import require_array, softmax

FLOOR = 0.002  # added to each score, since a forest's 0 is no proof
LEAST_SLOPE = 0.01  # above 0, so that even a useless model keeps its order of the rows
# Penalties, in rows' worth of evidence: slopes stay near 1, and alike for all classes.
PLAIN_SLOPE, ALIKE_SLOPES = 0.3, 3.0


@dataclass(frozen=True, eq=False)
class OutOfFold:
    """Some training rows' classes, and their scores from models that did not see them."""

    y: np.ndarray
    scores: np.ndarray


@dataclass(frozen=True, eq=False)
class Calibration:
    """A multinomial logistic curve on the log scores. For two classes it is beta calibration."""

    slopes: np.ndarray
    offsets: np.ndarray

    def probabilities(self, scores: np.ndarray) -> np.ndarray:
        return softmax(_logs(scores) * self.slopes + self.offsets)

    def check(self, classes: int) -> None:
        for array in (self.slopes, self.offsets):
            require_array(array, classes)


def fit_calibration(held_out: OutOfFold, counts: np.ndarray) -> Calibration:
    """`counts` are the real sizes of the classes, of which `held_out` may hold any sample."""
    from scipy.optimize import minimize

    classes, base_rates = len(counts), counts / counts.sum()
    if len(np.unique(held_out.y)) < 2:
        return Calibration(np.full(classes, LEAST_SLOPE), np.log(base_rates))
    logs, targets = _logs(held_out.scores), _targets(held_out.y, counts)
    weights = targets.sum(axis=1, keepdims=True)
    # Centring, and measuring each class in its own standard errors, let the search end quickly.
    centre = (targets * logs).sum(axis=0) / counts
    logs -= centre
    units = np.tile(np.sqrt(counts * (1 - base_rates)), 2)

    def loss(guess: np.ndarray) -> tuple[float, np.ndarray]:
        slopes, offsets = np.split(guess / units, 2)
        chances = softmax(logs * slopes + offsets)
        errors, excess, uneven = weights * chances - targets, slopes - 1, slopes - slopes.mean()
        pulls = PLAIN_SLOPE * excess + ALIKE_SLOPES * uneven
        value = pulls @ excess / 2 - (targets * np.log(chances + 1e-300)).sum()
        return value, np.r_[(errors * logs).sum(axis=0) + pulls, errors.sum(axis=0)] / units

    start = np.r_[np.ones(classes), np.log(base_rates) + centre] * units
    bounds = [(LEAST_SLOPE * unit, None) for unit in units[:classes]] + [(None, None)] * classes
    best = minimize(loss, start, jac=True, method="L-BFGS-B", bounds=bounds, tol=1e-7).x
    slopes, offsets = np.split(best / units, 2)
    return Calibration(slopes, offsets - slopes * centre)


def _logs(scores: np.ndarray) -> np.ndarray:
    return np.log(scores + FLOOR, dtype=float)


def _targets(y: np.ndarray, counts: np.ndarray) -> np.ndarray:
    """How many real rows of each class each scored row stands for: an array (rows, classes).

    As in Platt's method, the classes lend one another a little, so that a few rows that happen to
    separate give no certainty. A class without scored rows is spread over all the others'.
    """
    scored = np.bincount(y, minlength=len(counts))
    lent = np.where(scored > 0, 0.5 / (scored + 1), 1)
    spread = counts[y] / scored[y]
    own = np.eye(len(counts))[y] / np.maximum(scored, 1)
    return counts * ((1 - lent) * own + lent * spread[:, None] / spread.sum())
