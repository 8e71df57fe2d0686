"""The two strategies of Rosenberg (2012) that wrap a classifier, and resample nothing."""

from dataclasses import replace
from typing import Any

import numpy as np

from rarefind.tables.estimators.adapter import fit_predictor
from rarefind.tables.estimators.base import BalancingClassifier, seed_of
from rarefind.tables.estimators.svm import LinearSVM
from rarefind.tables.matrix import TrainingMatrix, even_weights
from rarefind.tables.predictors import Vote
from rarefind.tables.strategies import ensemble_sizes


class ImportanceWeighting(BalancingClassifier):
    """Weights each row by 1 / the size of its class, rescaled to a mean of 1."""

    def __init__(self, estimator: Any = None) -> None:
        self.estimator = estimator

    def _fit(self, data: TrainingMatrix) -> Any:
        return fit_predictor(_or_svm(self.estimator), replace(data, weights=even_weights(data.y)))


class EnsembleSampling(BalancingClassifier):
    """A vote of models, each trained on one part of the largest class and all of the others.

    imbalanced-learn's ensembles cannot do this: their draws overlap, and leave rows unused.
    """

    def __init__(self, estimator: Any = None, random_state: int | None = None) -> None:
        self.estimator = estimator
        self.random_state = random_state

    def _fit(self, data: TrainingMatrix) -> Any:
        largest = data.y == data.counts.argmax()
        others = np.flatnonzero(~largest)
        random = np.random.default_rng(seed_of(self.random_state))
        count, _ = ensemble_sizes(data.counts)
        parts = np.array_split(random.permutation(np.flatnonzero(largest)), count)
        rows = (np.sort(np.concatenate([others, part])) for part in parts)
        members = tuple(fit_predictor(_or_svm(self.estimator), data.take(each)) for each in rows)
        return members[0] if count == 1 else Vote(members)


def _or_svm(estimator: Any) -> Any:
    """The default is the paper's classifier."""
    return LinearSVM() if estimator is None else estimator
