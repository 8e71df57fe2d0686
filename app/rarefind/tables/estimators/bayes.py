"""Naive Bayes, fitted by scikit-learn and copied out into plain arrays."""

import numpy as np
from sklearn.naive_bayes import GaussianNB, MultinomialNB

from rarefind.tables.estimators.base import PlainClassifier
from rarefind.tables.matrix import TrainingMatrix
from rarefind.tables.predictors import Gaussians, Linear

# Of a feature's variance, added to each class's. Without it, a feature that never varies in a tiny
# class would rule that class out alone.
SMOOTHING = 1e-3


class NaiveBayes(PlainClassifier):
    """A normal curve for each number, and Laplace's counts for each categorical feature."""

    def __init__(self, one_hot_blocks: tuple[slice, ...] = ()) -> None:
        self.one_hot_blocks = one_hot_blocks

    def _fit(self, data: TrainingMatrix) -> Gaussians:
        normal = GaussianNB(var_smoothing=0).fit(data.x.astype(float), data.y, data.weights)
        precisions = 1 / (normal.var_ + SMOOTHING * data.moments()[1].astype(float) ** 2)
        log_shares, numeric = np.zeros(precisions.shape), np.ones(data.x.shape[1], bool)
        for block in self.one_hot_blocks:
            counted = MultinomialNB().fit(data.x[:, block], data.y, data.weights)
            log_shares[:, block], numeric[block] = counted.feature_log_prob_, False
        bias = np.log(normal.class_prior_) + np.log(precisions[:, numeric]).sum(axis=1) / 2
        return Gaussians(normal.theta_, precisions * numeric, Linear(log_shares.T, bias))
