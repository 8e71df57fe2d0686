"""Each row's class, and samples that spare the rare classes."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from rarefind.data.class_column import MAX_CLASSES
from rarefind.data.table import Column
from rarefind.tables.encoding import positions

UNLABELLED, ALL_ROWS = "(no class)", "All rows"


@dataclass(frozen=True, eq=False)
class RowClasses:
    label: str
    names: tuple[str, ...]  # the commonest first, and then the unlabelled rows, if there are any
    codes: np.ndarray
    count: int  # of real classes

    @classmethod
    def of(cls, column: Column) -> "RowClasses":
        """A column with too many values to be classes gives none."""
        names: tuple[str, ...] = ()
        if len(column.categories()[1]) <= 2 * MAX_CLASSES:  # some may be spellings of one
            column = column.classes
            names = tuple(column.sizes())
        if not 0 < len(names) <= MAX_CLASSES:
            return cls(column.name, (ALL_ROWS,), np.zeros(len(column), np.int16), 0)
        codes = positions(column.names, names)[column.values].astype(np.int16)
        extra = (UNLABELLED,) * bool((codes < 0).any())
        codes[codes < 0] = len(names)
        return cls(column.name, (*names, *extra), codes, len(names))

    @cached_property
    def sizes(self) -> np.ndarray:
        return np.bincount(self.codes, minlength=len(self.names))

    def rarest_first(self, rows: np.ndarray) -> np.ndarray:
        codes = self.codes[rows]
        return rows[np.argsort(np.where(codes < self.count, -codes, 1), kind="stable")]

    def sample(self, most: int) -> np.ndarray:
        return fair_sample(self.codes, most, np.random.default_rng(0).permutation(len(self.codes)))


def fair_sample(codes: np.ndarray, most: int, order: np.ndarray) -> np.ndarray:
    """Classes take turns to give their next row in `order`, so the largest lose theirs first."""
    if len(codes) <= most:
        return np.arange(len(codes))
    sizes, by_class = np.bincount(codes), order[np.argsort(codes[order], kind="stable")]
    turns = np.arange(len(codes)) - np.repeat(sizes.cumsum() - sizes, sizes)
    rounds = np.searchsorted(np.bincount(turns).cumsum(), most, "right")
    return np.sort(by_class[turns < max(rounds, 1)])


def class_weights(codes: np.ndarray, fewest: int = 1) -> np.ndarray:
    """Of each row, so that every class of at least `fewest` rows weighs the same."""
    return 1 / np.maximum(np.bincount(codes), fewest)[codes]


def quantiles(values: np.ndarray, weights: np.ndarray, shares: np.ndarray) -> np.ndarray:
    """`values` are in ascending order."""
    below = weights.cumsum()
    return values[np.searchsorted(below, shares * below[-1]).clip(max=len(values) - 1)]
