"""Logistic regression, fitted by scikit-learn and copied out into plain arrays."""

import warnings

from sklearn.exceptions import ConvergenceWarning
from sklearn.linear_model import LogisticRegression

from rarefind.tables.estimators.base import PlainClassifier
from rarefind.tables.matrix import TrainingMatrix
from rarefind.tables.predictors import Linear


class StandardisedLogistic(PlainClassifier):
    """Multinomial, with an L2 penalty of 1 / `cost`."""

    def __init__(self, cost: float = 1.0, one_hot_blocks: tuple[slice, ...] = ()) -> None:
        self.cost = cost
        self.one_hot_blocks = one_hot_blocks

    def _fit(self, data: TrainingMatrix) -> Linear:
        return fit_logistic(data, self.cost)


def fit_logistic(data: TrainingMatrix, cost: float) -> Linear:
    centre, scale = data.moments()
    fitted = LogisticRegression(C=cost, max_iter=300)
    with warnings.catch_warnings(action="ignore", category=ConvergenceWarning):
        fitted.fit((data.x - centre) / scale, data.y, data.weights)
    weights, bias = fitted.coef_.T / scale[:, None], fitted.intercept_
    if len(fitted.classes_) == 2:  # scikit-learn keeps only the second class's logit
        weights, bias = weights * [0, 1], bias * [0, 1]
    return Linear(weights, bias - centre @ weights)
