"""How much more alike the rows that share a value are than other rows: intraclass correlation."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from scipy.special import fdtrc

from rarefind.data.table import Column

SIGNIFICANCE = 0.001  # strict, since every column is tried
_MOST_INDICATORS, _MOST_CLASSES = 4, 20  # the commonest values stand for a column
_RAREST_VALUE = 0.02  # of the rows; the indicator of a rarer one is too skewed for an F test


@dataclass(frozen=True)
class Anova:
    """An entry for each variable."""

    icc: np.ndarray  # 0 if sharing a value says nothing, 1 if it says all
    p_value: np.ndarray
    detrended_icc: np.ndarray  # what is left when each group is set against its two neighbours

    @property
    def significant_icc(self) -> float:
        return float(np.mean(self.icc * (self.p_value < SIGNIFICANCE)))


def anova(groups: np.ndarray, variables: np.ndarray) -> Anova:
    """One-way. `groups` are 0, 1, 2…; `variables` is (variables, rows).

    scipy's `f_oneway` gives neither variance component, and takes an argument for each group.
    """
    sizes, rows = np.bincount(groups), len(groups)
    count = len(sizes)
    means = np.array([np.bincount(groups, each) for each in variables]) / sizes
    within = ((variables - means[:, groups]) ** 2).sum(axis=1) / max(rows - count, 1) + 1e-12
    between = (means - variables.mean(axis=1, keepdims=True)) ** 2 @ sizes / (count - 1)
    usual_size = (rows - sizes @ sizes / rows) / (count - 1)
    spread = np.maximum(between - within, 0) / usual_size

    # A trend along the values cancels in second differences. Sampling noise is taken off.
    bends = np.diff(means, 2, axis=1) ** 2
    noise = 1 / sizes[:-2] + 4 / sizes[1:-1] + 1 / sizes[2:]
    excess = (bends - np.outer(within, noise)) @ (1 / noise) / max(6 * (1 / noise).sum(), 1e-12)
    detrended = np.clip(excess, 0, spread)
    p_value = fdtrc(count - 1, max(rows - count, 1), between / within)
    return Anova(spread / (spread + within), p_value, detrended / (spread + within))


def centred(variables: np.ndarray, groups: np.ndarray) -> np.ndarray:
    """Less the mean of each row's group."""
    sizes = np.bincount(groups).clip(1)
    return np.array([each - (np.bincount(groups, each) / sizes)[groups] for each in variables])


def class_indicators(gold: np.ndarray) -> np.ndarray:
    commonest = np.argsort(-np.bincount(gold), kind="stable")[:_MOST_CLASSES]
    return (gold == commonest[np.isin(commonest, gold), None]).astype(float)


def variables_of(columns: Sequence[Column], rows: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Ranks of numbers and indicators of text, and the column that each comes from."""
    variables, origins = [], []
    for index, column in enumerate(columns):
        _, codes, sizes = np.unique(column.values[rows], return_inverse=True, return_counts=True)
        if column.numbers is None:
            common = np.argsort(-sizes, kind="stable")[: min(_MOST_INDICATORS, len(sizes) - 1)]
            made = [codes == code for code in common if sizes[code] > _RAREST_VALUE * len(rows)]
        else:
            ranks = (np.cumsum(sizes) - sizes / 2)[codes] / len(rows)
            made = [ranks] if len(sizes) > 1 else []
        variables += made
        origins += [index] * len(made)
    return np.array(variables, float).reshape(-1, len(rows)), np.array(origins, int)
