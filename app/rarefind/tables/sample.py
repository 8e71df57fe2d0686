"""Encoded training rows, as strategies pass them on to models."""

from dataclasses import dataclass, replace

import numpy as np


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
