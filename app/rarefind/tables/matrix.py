"""Encoded training rows, as the estimators work on them."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from rarefind.evaluation.folds import stratified_folds

SEEDS = 1 << 31  # how many there are to draw from
_MOMENT_ROWS = 50_000  # are ample for a mean and a deviation


@dataclass(frozen=True, eq=False)
class TrainingMatrix:
    x: np.ndarray  # float32, without gaps
    y: np.ndarray  # every class from 0 to the last has a row
    weights: np.ndarray
    groups: np.ndarray  # rows of one speaker, or identical rows, share a number
    one_hot_blocks: tuple[slice, ...] = ()  # of the columns, one for each categorical feature
    labels: np.ndarray | None = None  # by which a caller's estimator knows each class of `y`

    @property
    def counts(self) -> np.ndarray:
        return np.bincount(self.y)

    @property
    def classes(self) -> int:
        return int(self.y.max()) + 1

    @property
    def uneven_weights(self) -> np.ndarray | None:
        """None if all are 1, since scikit-learn is much quicker without weights."""
        return None if (self.weights == 1).all() else self.weights

    def rows_by_class(self) -> list[np.ndarray]:
        return np.split(np.argsort(self.y, kind="stable"), np.cumsum(self.counts)[:-1])

    def take(self, rows: np.ndarray) -> "TrainingMatrix":
        x, y, weights, groups = self.x[rows], self.y[rows], self.weights[rows], self.groups[rows]
        return replace(self, x=x, y=y, weights=weights, groups=groups)

    def inner_folds(self, most: int, seed: int, fewest_groups: int = 2) -> list[np.ndarray]:
        """Masks of the rows to train on, which keep each group whole if there are enough groups.
        A class that sits in one fold is always trained on, and never scored."""
        groups = self.groups
        if len(np.unique(groups)) < fewest_groups:
            groups = np.arange(len(self.y))
        count = min(most, len(np.unique(groups)))
        fold_of = stratified_folds(self.y, groups, count, seed)
        for rows in self.rows_by_class():
            if np.ptp(fold_of[rows]) == 0:
                fold_of[rows] = -1
        return [fold_of != fold for fold in range(count)]

    def moments(self) -> tuple[np.ndarray, np.ndarray]:
        """A centre and a scale that standardise the measurements and leave categories alone."""
        some = self.x[:: 1 + len(self.x) // _MOMENT_ROWS]
        scale = some.std(axis=0, dtype=np.float64).astype(np.float32)
        scale[scale < 1e-12] = 1
        for block in self.one_hot_blocks:
            scale[block] = 1
        return some.mean(axis=0, dtype=np.float64).astype(np.float32), scale


def even_weights(y: np.ndarray) -> np.ndarray:
    """1 / the size of each row's class, rescaled to a mean of 1."""
    weights = 1 / np.bincount(y)[y]
    return weights / weights.mean()


def class_values(names: Sequence[str]) -> np.ndarray:
    """Classes are kept as text. Whole numbers and booleans are given back as pandas reads them."""
    if {*names} <= {"True", "False"}:
        return np.array([name == "True" for name in names])
    try:
        numbers = np.array(names).astype(np.int64)
    except (ValueError, OverflowError):
        return np.array(names, object)
    return numbers if list(map(str, numbers)) == list(names) else np.array(names, object)
