"""How much more alike the rows that share a value are than other rows: intraclass correlation."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from scipy.special import fdtrc

from rarefind.data.table import Column

_INDICATORS = 4  # the commonest values of a text column that stand for it


@dataclass(frozen=True)
class Likeness:
    """An entry for each measure."""

    correlation: np.ndarray  # 0 if sharing a value says nothing, 1 if it says all
    chance: np.ndarray  # of so much likeness among rows grouped at random
    local: np.ndarray  # the correlation that is left when each value is set against the next two


def likeness(groups: np.ndarray, measures: np.ndarray) -> Likeness:
    """One-way analysis of variance. `groups` are 0, 1, 2…; `measures` is (measures, rows)."""
    sizes, rows = np.bincount(groups), len(groups)
    count = len(sizes)
    means = np.array([np.bincount(groups, each) for each in measures]) / sizes
    within = ((measures - means[:, groups]) ** 2).sum(axis=1) / max(rows - count, 1) + 1e-12
    between = (means - measures.mean(axis=1, keepdims=True)) ** 2 @ sizes / (count - 1)
    usual_size = (rows - sizes @ sizes / rows) / (count - 1)
    spread = np.maximum(between - within, 0) / usual_size

    # A trend along the values cancels in second differences. Sampling noise is taken off.
    bends = np.diff(means, 2, axis=1) ** 2
    noise = 1 / sizes[:-2] + 4 / sizes[1:-1] + 1 / sizes[2:]
    excess = (bends - np.outer(within, noise)) @ (1 / noise) / max(6 * (1 / noise).sum(), 1e-12)
    rough = np.clip(excess, 0, spread)
    chance = fdtrc(count - 1, max(rows - count, 1), between / within)
    return Likeness(spread / (spread + within), chance, rough / (spread + within))


def centred(measures: np.ndarray, groups: np.ndarray) -> np.ndarray:
    """Less the mean of each row's group."""
    sizes = np.bincount(groups).clip(1)
    return np.array([each - (np.bincount(groups, each) / sizes)[groups] for each in measures])


def class_measures(gold: np.ndarray) -> np.ndarray:
    """Indicators of the commonest classes."""
    commonest = np.argsort(-np.bincount(gold), kind="stable")[: 5 * _INDICATORS]
    return (gold == commonest[np.isin(commonest, gold), None]).astype(float)


def measures_of(columns: Sequence[Column], rows: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Ranks of numbers and indicators of text, and the column that each measure comes from."""
    measures, owners = [], []
    for index, column in enumerate(columns):
        values = column.categories()[0][rows] if column.numbers is None else column.numbers[rows]
        _, codes, sizes = np.unique(values, return_inverse=True, return_counts=True)
        if column.numbers is None:
            common = np.argsort(-sizes, kind="stable")[: min(_INDICATORS, len(sizes) - 1)]
            made = [codes == code for code in common if sizes[code] > len(rows) / 50]
        else:
            made = [(np.cumsum(sizes) - sizes / 2)[codes] / len(rows)] * (len(sizes) > 1)
        measures += made
        owners += [index] * len(made)
    return np.array(measures, float).reshape(-1, len(rows)), np.array(owners, int)
