"""Encoded training rows, as strategies pass them on to models."""

from dataclasses import dataclass, replace

import numpy as np

from rarefind.evaluation.folds import stratified_folds


@dataclass(frozen=True, eq=False)
class Sample:
    x: np.ndarray  # float32, without gaps
    y: np.ndarray  # every class from 0 to the last has a row
    weights: np.ndarray
    units: np.ndarray  # rows of one speaker, or copies of one row, share a number
    categorical: tuple[slice, ...] = ()  # blocks of `x` that each stand for one category

    @property
    def counts(self) -> np.ndarray:
        return np.bincount(self.y)

    @property
    def classes(self) -> int:
        return int(self.y.max()) + 1

    def rows_by_class(self) -> list[np.ndarray]:
        return np.split(np.argsort(self.y, kind="stable"), np.cumsum(self.counts)[:-1])

    def take(self, rows: np.ndarray) -> "Sample":
        return replace(
            self, x=self.x[rows], y=self.y[rows], weights=self.weights[rows], units=self.units[rows]
        )

    def inner_folds(self, most: int, seed: int, fewest_groups: int = 2) -> list[np.ndarray]:
        """Masks of the rows to train on, which keep each group whole if there are enough groups.
        A class that sits in one fold is always trained on, and never scored."""
        groups = len(np.unique(self.units))
        units = self.units if groups >= fewest_groups else np.arange(len(self.y))
        count = min(most, len(np.unique(units)))
        fold_of = stratified_folds(self.y, units, count, seed)
        for rows in self.rows_by_class():
            if np.ptp(fold_of[rows]) == 0:
                fold_of[rows] = -1
        return [fold_of != fold for fold in range(count)]

    def moments(self) -> tuple[np.ndarray, np.ndarray]:
        """A centre and a scale that standardise the measurements and leave categories alone."""
        some = self.x[:: 1 + len(self.x) // 50_000]
        scale = some.std(axis=0, dtype=np.float64).astype(np.float32)
        scale[scale < 1e-12] = 1
        for block in self.categorical:
            scale[block] = 1
        return some.mean(axis=0, dtype=np.float64).astype(np.float32), scale


def even_weights(y: np.ndarray) -> np.ndarray:
    """1 / the size of each row's class, rescaled to a mean of 1."""
    weights = 1 / np.bincount(y)[y]
    return weights / weights.mean()
