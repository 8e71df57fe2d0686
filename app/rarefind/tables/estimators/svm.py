"""Support vector machines, one class against one."""

from collections.abc import Iterator
from itertools import combinations

import numpy as np
from msgspec.structs import replace
from sklearn.svm import SVC

from rarefind.tables.estimators.base import PlainClassifier
from rarefind.tables.kernels import solve_hinge
from rarefind.tables.matrix import TrainingMatrix
from rarefind.tables.predictors import Pairwise, Radial


class LinearSVM(PlainClassifier):
    """The classifier of Rosenberg (2012): hinge loss, with an unpenalised bias. It expects
    features with a range of about 1.

    The solver is our own, since `LinearSVC` takes over ten times as long on 10,000 rows, and `SVC`
    a hundred. `benchmarks/tables_speed.py` times them.
    """

    def __init__(self, cost: float = 1.0) -> None:
        self.cost = cost

    def _fit(self, data: TrainingMatrix) -> Pairwise:
        weights, biases, sigmoids = [], [], []
        for rows, is_first in _pairs(data):
            x, costs = data.x[rows], self.cost * data.weights[rows]
            centre = (costs / costs.sum()).astype(np.float32) @ x
            x -= centre
            w, signs = np.zeros(x.shape[1], np.float32), np.where(is_first, 1.0, -1.0)
            bias = solve_hinge(x, signs, costs, np.einsum("ij,ij->i", x, x), w)
            weights.append(w)
            biases.append(bias - centre @ w)
            sigmoids.append(_platt(x @ w + bias, is_first, costs))
        columns = np.column_stack(weights)
        return Pairwise(data.classes, columns, np.array(biases), np.array(sigmoids))


class RbfSVM(PlainClassifier):
    """scikit-learn's `SVC` on standardised features. `gamma` multiplies 1 / their variance."""

    def __init__(
        self, cost: float = 1.0, gamma: float = 1.0, one_hot_blocks: tuple[slice, ...] = ()
    ) -> None:
        self.cost = cost
        self.gamma = gamma
        self.one_hot_blocks = one_hot_blocks

    def _fit(self, data: TrainingMatrix) -> Pairwise:
        scale = 1 / data.moments()[1]
        scale *= np.sqrt(self.gamma / max(float((data.x.var(axis=0) * scale**2).sum()), 1e-12))
        x = data.x * scale
        svm = SVC(C=self.cost, gamma=1.0).fit(x, data.y, data.weights)

        # LIBSVM gives each support vector a coefficient against each of the other classes.
        owners = data.y[svm.support_]
        weights = np.column_stack(
            [
                svm.dual_coef_[second - 1] * (owners == first)
                + svm.dual_coef_[first] * (owners == second)
                for first, second in combinations(range(data.classes), 2)
            ]
        )
        sign = -1 if data.classes == 2 else 1  # scikit-learn turns the binary case round
        weights, bias = sign * weights.astype(np.float32), sign * svm.intercept_
        fitted = Pairwise(data.classes, weights, bias, np.empty(0), Radial(scale, x[svm.support_]))
        margins = fitted.margins(data.x)
        sigmoids = [
            _platt(margins[rows, pair], is_first, data.weights[rows])
            for pair, (rows, is_first) in enumerate(_pairs(data))
        ]
        return replace(fitted, sigmoids=np.array(sigmoids))


def _pairs(data: TrainingMatrix) -> Iterator[tuple[np.ndarray, np.ndarray]]:
    """The rows of each pair of classes, and which of them belong to the first."""
    for first, second in combinations(data.rows_by_class(), 2):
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
