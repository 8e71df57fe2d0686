"""Fitting anyone's estimator or pipeline to a training matrix, to get a predictor."""

from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import ArrayLike
from sklearn import config_context
from sklearn.base import clone
from sklearn.pipeline import Pipeline
from sklearn.utils.validation import has_fit_parameter

from rarefind.core.errors import UserError
from rarefind.tables.estimators.base import BalancingClassifier, PlainClassifier
from rarefind.tables.matrix import TrainingMatrix
from rarefind.tables.predictors import Prediction, softmax


@dataclass(frozen=True)
class EstimatorPredictor:
    """Predicts through a fitted estimator. Unlike the other predictors, it cannot be saved."""

    estimator: Any
    labels: np.ndarray  # of the classes, in the order of the scores

    def predict(self, x: np.ndarray) -> Prediction:
        estimator, scores = self.estimator, np.zeros((len(x), len(self.labels)))
        if not len(x):
            return np.zeros(0, int), scores
        predicted = self._positions(estimator.predict(x))
        # A sampler may have dropped a class.
        learned = self._positions(getattr(estimator, "classes_", np.sort(self.labels)))
        if hasattr(estimator, "predict_proba"):
            scores[:, learned] = estimator.predict_proba(x)
        elif hasattr(estimator, "decision_function"):
            margins = estimator.decision_function(x)
            scores[:, learned] = softmax(
                margins if margins.ndim == 2 else np.outer(margins, [0, 1])
            )
        if not (np.isfinite(scores).all() and scores.any()):
            scores = np.eye(len(self.labels))[predicted]
        return predicted, scores

    def _positions(self, labels: ArrayLike) -> np.ndarray:
        order = np.argsort(self.labels)
        return order[np.searchsorted(self.labels, np.ravel(labels), sorter=order)]


def fit_predictor(estimator: Any, data: TrainingMatrix) -> Any:
    return predictor_of(fit_clone(estimator, data), data)


@config_context(enable_metadata_routing=False)
def fit_clone(estimator: Any, data: TrainingMatrix) -> Any:
    """With the groups if it takes them, and the weights if they are uneven."""
    arguments = {}
    if keyword := _fit_keyword(estimator, "groups"):
        arguments[keyword] = data.groups
    if (weights := data.uneven_weights) is not None:
        if not (keyword := _fit_keyword(estimator, "sample_weight")):
            raise UserError(
                f"{type(estimator).__name__} takes no sample_weight, so its rows cannot be "
                "weighted. Choose another strategy."
            )
        arguments[keyword] = weights
    fitted = clone(estimator)
    fitted.fit(data.x, labels_of(data)[data.y], **arguments)
    return fitted


def labels_of(data: TrainingMatrix) -> np.ndarray:
    return np.arange(data.classes) if data.labels is None else data.labels


def predictor_of(fitted: Any, data: TrainingMatrix) -> Any:
    last, labels = fitted, labels_of(data)
    if isinstance(fitted, Pipeline) and all(_resamples(step) for _, step in fitted.steps[:-1]):
        last = fitted[-1]  # samplers play no part in predicting
    has_arrays = isinstance(last, PlainClassifier | BalancingClassifier)
    if has_arrays and np.array_equal(last.classes_, labels):
        return last.predictor_
    return EstimatorPredictor(fitted, labels)


def _resamples(step: Any) -> bool:
    return hasattr(step, "fit_resample")


def _fit_keyword(estimator: Any, name: str) -> str:
    """The keyword under which `fit` takes a value for each row; empty if there is none."""
    if isinstance(estimator, Pipeline):
        *earlier, (step_name, last) = estimator.steps
        keyword = _fit_keyword(last, name)
        rows_change = any(_resamples(step) for _, step in earlier)
        return f"{step_name}__{keyword}" if keyword and not rows_change else ""
    if has_fit_parameter(estimator, name):
        return name
    if not (hasattr(estimator, "cv") and hasattr(estimator, "estimator")):
        return ""
    # A search gives groups to a splitter that wants them, and anything else to its estimator.
    if name == "groups":
        return name if "Group" in type(estimator.cv).__name__ else ""
    return _fit_keyword(estimator.estimator, name)
