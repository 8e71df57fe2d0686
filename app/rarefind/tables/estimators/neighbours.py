"""k nearest neighbours, whose model is its training rows."""

import numpy as np

from rarefind.tables.estimators.base import PlainClassifier
from rarefind.tables.matrix import TrainingMatrix
from rarefind.tables.predictors import Neighbours


class NearestRows(PlainClassifier):
    """On standardised features. Unlike in scikit-learn's, a row votes for its weight, and identical
    rows are one neighbour: else the repeats of one oversampled row would be all the neighbours."""

    def __init__(self, neighbours: int = 5, one_hot_blocks: tuple[slice, ...] = ()) -> None:
        self.neighbours = neighbours
        self.one_hot_blocks = one_hot_blocks

    def _fit(self, data: TrainingMatrix) -> Neighbours:
        scale = 1 / data.moments()[1]
        points, point_of = np.unique(data.x, axis=0, return_inverse=True)
        votes = np.zeros((len(points), data.classes))
        np.add.at(votes, (point_of.ravel(), data.y), data.weights)
        return Neighbours(min(self.neighbours, len(points)), scale, points * scale, votes)
