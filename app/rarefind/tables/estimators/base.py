"""What our estimators share: they check their input, and predict from plain arrays."""

from typing import Any, Self

import numpy as np
from numpy.typing import ArrayLike
from sklearn.base import BaseEstimator, ClassifierMixin
from sklearn.utils import check_array, check_consistent_length, check_random_state
from sklearn.utils.multiclass import check_classification_targets
from sklearn.utils.validation import check_is_fitted, validate_data

from rarefind.tables.matrix import SEEDS, TrainingMatrix
from rarefind.tables.predictors import Prediction, one_class


class ArrayClassifier(ClassifierMixin, BaseEstimator):
    """A subclass supplies `_fit`. What that returns is kept as `predictor_`, and can be saved.

    A study sets two parameters wherever an estimator has them: `random_state`, and
    `one_hot_blocks`, the slices of the columns that each encode one categorical feature.
    """

    def _fit(self, data: TrainingMatrix) -> Any:
        raise NotImplementedError

    def predict(self, X: ArrayLike) -> np.ndarray:
        predicted, _ = self._predict(X)
        return self.classes_[predicted]

    def predict_proba(self, X: ArrayLike) -> np.ndarray:
        return self._predict(X)[1]

    def _predict(self, X: ArrayLike) -> Prediction:
        check_is_fitted(self)
        x = validate_data(self, X, dtype=np.float32, order="C", reset=False)
        return self.predictor_.predict(x)

    def _check_and_fit(self, X: Any, y: Any, weights: Any = None, groups: Any = None) -> Self:
        y = checked_classes(self, y)
        x = validate_data(self, X, dtype=np.float32, order="C")
        groups = np.arange(len(y)) if groups is None else group_numbers(groups)
        weights = np.ones(len(y)) if weights is None else _checked_weights(weights)
        check_consistent_length(x, y, weights, groups)
        if not (kept := weights > 0).all():
            x, y, weights, groups = x[kept], y[kept], weights[kept], groups[kept]
        self.classes_, y = np.unique(y, return_inverse=True)
        one_hot_blocks = getattr(self, "one_hot_blocks", ())
        data = TrainingMatrix(x, y, weights, groups, one_hot_blocks, self.classes_)
        self.predictor_ = self._fit(data) if len(self.classes_) > 1 else one_class(x.shape[1])
        return self


class PlainClassifier(ArrayClassifier):
    """Leaves the balancing of the classes to its caller."""

    def fit(self, X: ArrayLike, y: ArrayLike, sample_weight: ArrayLike | None = None) -> Self:
        return self._check_and_fit(X, y, weights=sample_weight)


class BalancingClassifier(ArrayClassifier):
    """Balances the classes for itself. Any inner folds keep each of the `groups` whole."""

    def fit(self, X: ArrayLike, y: ArrayLike, groups: ArrayLike | None = None) -> Self:
        return self._check_and_fit(X, y, groups=groups)


def checked_classes(estimator: BaseEstimator, y: Any) -> np.ndarray:
    if np.asarray(y).shape[1:] not in ((), (1,)):
        raise ValueError("Multilabel and multioutput targets are not supported.")
    if hasattr(y, "isna") and y.isna().to_numpy().any():
        raise ValueError("y contains NaN. Leave out the unlabelled rows.")
    y = validate_data(estimator, y=y)
    check_classification_targets(y)
    return y


def group_numbers(groups: ArrayLike) -> np.ndarray:
    """Rows without a group make one of their own."""
    groups = np.asarray(groups)
    comparable = groups.astype(str) if groups.dtype == object else groups
    return np.unique(comparable.ravel(), return_inverse=True)[1]


def seed_of(random_state: int | np.random.RandomState | None) -> int:
    if isinstance(random_state, int):
        return random_state
    return int(check_random_state(random_state).randint(SEEDS - 1))


def _checked_weights(given: ArrayLike) -> np.ndarray:
    weights = check_array(given, dtype=float, ensure_2d=False, input_name="sample_weight")
    if weights.ndim != 1 or (weights < 0).any() or not weights.any():
        raise ValueError("sample_weight needs a weight for each row: none negative, not all zero.")
    return weights
