"""Support vector machines, one class against one, and logistic regression."""

import warnings
from collections.abc import Iterator
from itertools import combinations

import numpy as np
from msgspec.structs import replace

from rarefind.tables.predictors import Linear, Pairwise, Radial
from rarefind.tables.sample import Sample


def fit_linear_svm(sample: Sample, seed: int, cost: float) -> Pairwise:
    from rarefind.tables.kernels import solve_hinge

    weights, biases, sigmoids = [], [], []
    for rows, is_first in _pairs(sample):
        x, costs = sample.x[rows], cost * sample.weights[rows]
        centre = (costs / costs.sum()).astype(np.float32) @ x
        x -= centre
        w = np.zeros(x.shape[1], np.float32)
        bias = solve_hinge(x, np.where(is_first, 1.0, -1.0), costs, np.einsum("ij,ij->i", x, x), w)
        weights.append(w)
        biases.append(bias - centre @ w)
        sigmoids.append(_platt(x @ w + bias, is_first, costs))
    return Pairwise(sample.classes, np.column_stack(weights), np.array(biases), np.array(sigmoids))


def fit_rbf_svm(sample: Sample, seed: int, cost: float, gamma: float) -> Pairwise:
    from sklearn.svm import SVC

    scale = 1 / sample.moments()[1]
    scale *= np.sqrt(gamma / max(float((sample.x.var(axis=0) * scale**2).sum()), 1e-12))
    x = sample.x * scale
    svm = SVC(C=cost, gamma=1.0).fit(x, sample.y, sample.weights)

    # LIBSVM gives each support vector a coefficient against each of the other classes.
    owners = sample.y[svm.support_]
    weights = np.column_stack(
        [
            svm.dual_coef_[second - 1] * (owners == first)
            + svm.dual_coef_[first] * (owners == second)
            for first, second in combinations(range(sample.classes), 2)
        ]
    )
    sign = -1 if sample.classes == 2 else 1  # scikit-learn turns the binary case round
    fitted = Pairwise(
        sample.classes,
        sign * weights.astype(np.float32),
        sign * svm.intercept_,
        np.empty(0),
        Radial(scale, x[svm.support_]),
    )
    margins = fitted.margins(sample.x)
    sigmoids = [
        _platt(margins[rows, pair], is_first, sample.weights[rows])
        for pair, (rows, is_first) in enumerate(_pairs(sample))
    ]
    return replace(fitted, sigmoids=np.array(sigmoids))


def fit_logistic(sample: Sample, seed: int, cost: float) -> Linear:
    from sklearn.exceptions import ConvergenceWarning
    from sklearn.linear_model import LogisticRegression

    centre, scale = sample.moments()
    with warnings.catch_warnings(action="ignore", category=ConvergenceWarning):
        fitted = LogisticRegression(C=cost, max_iter=300)
        fitted.fit((sample.x - centre) / scale, sample.y, sample.weights)
    weights, bias = (fitted.coef_ / scale).T, fitted.intercept_
    if sample.classes == 2:
        weights, bias = weights * [0, 1], bias * [0, 1]
    return Linear(weights, bias - centre @ weights)


def _pairs(sample: Sample) -> Iterator[tuple[np.ndarray, np.ndarray]]:
    """The rows of each pair of classes, and which of them belong to the first."""
    for first, second in combinations(sample.rows_by_class(), 2):
        yield np.concatenate([first, second]), np.arange(len(first) + len(second)) < len(first)


def _platt(margins: np.ndarray, is_first: np.ndarray, weights: np.ndarray) -> np.ndarray:
    """The slope and offset that turn margins into log odds, by Newton's method (Platt 1999)."""
    firsts = np.count_nonzero(is_first)
    targets = np.where(is_first, (firsts + 1) / (firsts + 2), 1 / (len(margins) - firsts + 2))
    design = np.stack([margins, np.ones(len(margins))])
    shares = weights / weights.sum()

    def loss(line: np.ndarray) -> float:
        logits = line @ design
        return shares @ (np.logaddexp(0, logits) - targets * logits)

    line = np.zeros(2)
    current = loss(line)
    for _ in range(30):
        chances = (1 + np.tanh(line @ design / 2)) / 2
        gradient = design @ (shares * (chances - targets))
        curvature = (design * (shares * chances * (1 - chances))) @ design.T + 1e-9 * np.eye(2)
        step = np.linalg.solve(curvature, gradient)
        if gradient @ step < 1e-7:
            break
        while (lower := loss(line - step)) > current + 1e-12:
            step /= 2
        line, current = line - step, lower
    return line
