"""Columns of numbers, categories and gaps, turned into one matrix that any model can read."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from rarefind.data.table import Column

MAX_CATEGORIES = 100  # a column's commonest; the rest count as none of them
_MEDIAN_ROWS = 20_000
_FARTHEST = 1e6  # ranges from the centre: a wild new value must not overflow a model


@dataclass(frozen=True)
class Feature:
    """A number is scaled to a range of 1, with its median at 0, where its gaps go too.

    To an SVM this is the same as scaling to [0, 1], but the solver converges far sooner.
    """

    name: str
    median: float = 0.0
    span: float = 1.0
    gaps: bool = False  # gets an extra column that marks the missing values
    categories: tuple[str, ...] | None = None

    @property
    def width(self) -> int:
        return (1 if self.categories is None else len(self.categories)) + self.gaps

    def write(self, column: Column, rows: np.ndarray, out: np.ndarray) -> None:
        """Fill `out`, an array of zeros (width, rows)."""
        if self.categories is None:
            values = np.full(len(rows), np.nan) if column.numbers is None else column.numbers[rows]
            missing = ~np.isfinite(values)
            with np.errstate(over="ignore"):
                scaled = (values.astype(np.float64) - self.median) / self.span
            out[0] = np.where(missing, 0, scaled.clip(-_FARTHEST, _FARTHEST))
        else:
            codes, names = column.categories()
            missing = codes[rows] < 0
            places = positions(names, self.categories)[codes[rows]]
            known = np.flatnonzero(places >= 0)
            out[places[known], known] = 1
        if self.gaps:
            out[-1] = missing


def positions(names: Sequence[str], among: Sequence[str]) -> np.ndarray:
    """Where each name stands in `among`, or -1. One more -1 at the end serves missing codes."""
    place = {name: index for index, name in enumerate(among)}
    return np.array([*(place.get(name, -1) for name in names), -1], np.int32)


def learn_feature(column: Column, rows: np.ndarray) -> Feature:
    if column.numbers is None:
        codes, names = column.categories()
        counts = np.bincount(codes[rows] + 1, minlength=len(names) + 1)
        # By name among equals, so that the order of the file's header changes nothing.
        seen = sorted(np.flatnonzero(counts[1:]), key=lambda c: (-counts[c + 1], names[c]))
        categories = tuple(names[code] for code in seen[:MAX_CATEGORIES])
        return Feature(column.name, gaps=bool(counts[0]), categories=categories)
    values = column.numbers[rows]
    known = values[np.isfinite(values)]
    if not len(known):
        return Feature(column.name, gaps=True)
    median = float(np.median(known[:: 1 + len(known) // _MEDIAN_ROWS]))
    span = min(float(known.max()) - float(known.min()), np.finfo(float).max)
    return Feature(column.name, median, span or 1.0, len(known) < len(values))


def blocks(features: Sequence[Feature]) -> list[slice]:
    """The matrix columns of each feature."""
    ends = np.cumsum([feature.width for feature in features]).tolist()
    return [slice(end - feature.width, end) for feature, end in zip(features, ends, strict=True)]


def encode(features: Sequence[Feature], columns: Sequence[Column], rows: np.ndarray) -> np.ndarray:
    places = blocks(features)
    matrix = np.zeros((places[-1].stop, len(rows)), np.float32)
    for feature, column, place in zip(features, columns, places, strict=True):
        feature.write(column, rows, matrix[place])
    return np.ascontiguousarray(matrix.T)


def standardised(column: Column, groups: np.ndarray) -> Column:
    """Numbers as z-scores within each group. It reads no labels and mixes no groups."""
    if column.numbers is None:
        return column
    known = np.isfinite(column.numbers)
    counts = np.maximum(np.bincount(groups, known), 1)

    def group_means(values: np.ndarray) -> np.ndarray:
        return (np.bincount(groups, np.where(known, values, 0)) / counts)[groups]

    means = group_means(column.numbers)
    centred = column.numbers - means
    spread = np.sqrt(group_means(centred**2))
    varies = spread > 1e-12 * np.abs(means)  # else it is only rounding error
    return replace(column, numbers=centred / np.where(varies, spread, np.inf), codes=None)
