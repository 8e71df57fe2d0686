"""Feature selection: how much each column, taken alone and whole, tells about the class.

scikit-learn's `SelectKBest` would keep some of a column's categories and drop others, and its
mutual information takes seconds for a wide table, in every inner fold.
"""

from collections.abc import Sequence
from math import copysign, isqrt, log, sqrt

import numpy as np
from scipy.special import xlogy

from rarefind.core.methods import Method, Parameter
from rarefind.evaluation.classes import cross_counts
from rarefind.tables.encoding import ColumnEncoding, blocks
from rarefind.tables.matrix import TrainingMatrix

F_TEST, INFORMATION_GAIN = "f-test", "information-gain"
CRITERIA = {F_TEST: "the F test (chi-square for categories)", INFORMATION_GAIN: "information gain"}
MAX_BINS = 20

SELECTION = Method(
    "select",
    "Column selection",
    "Learn only from the columns that tell most about the class, judged on the training rows.",
    None,
    (
        Parameter(
            "columns",
            "Columns kept",
            "k: how many of the best columns to learn from.",
            0,
            0,
            10_000,
            usual=(2, 5, 10, 20, 50, 0),
            zero="all",
        ),
        Parameter(
            "by",
            "Judged by",
            "The F test finds classes that differ in their means. Information gain finds any "
            "difference, and needs more rows.",
            F_TEST,
            choices=tuple(CRITERIA),
        ),
    ),
)


def ranked_columns(features: Sequence[ColumnEncoding], data: TrainingMatrix, by: str) -> np.ndarray:
    """Positions in `features`, the best first. One that never varies comes last."""
    merit = _significance if by == F_TEST else _information_gain
    counts, merits = data.counts, np.full(len(features), -np.inf)
    for at, (feature, block) in enumerate(zip(features, blocks(features), strict=True)):
        x = data.x[:, block].astype(float)
        if (x != x[0]).any():
            merits[at] = merit(feature, x, data.y, counts)
    return np.argsort(-merits, kind="stable")


def _significance(
    feature: ColumnEncoding, x: np.ndarray, y: np.ndarray, sizes: np.ndarray
) -> float:
    """A chi-square statistic, as a normal deviate so that wide and narrow columns compare.

    For a number it is n × eta², which ranks as F does. For categories it is Pearson's.
    """
    x = x[:, (x != x[0]).any(axis=0)]
    means = x.mean(axis=0)
    between = np.array([np.bincount(y, each) ** 2 @ (1 / sizes) for each in (x - means).T])
    if feature.categories is None:
        statistic, free = (between / x.var(axis=0)).sum(), x.shape[1]
    else:
        statistic, free = (between / means).sum(), max(x.shape[1] - 1, 1)
    free *= max(len(sizes) - 1, 1)
    # The p-value itself would underflow to 0 for every good column of a long table.
    excess = statistic - free
    return copysign(sqrt(abs(excess - free * log(max(statistic, 1e-12) / free))), excess)


def _information_gain(
    feature: ColumnEncoding, x: np.ndarray, y: np.ndarray, sizes: np.ndarray
) -> float:
    """In nats, less what chance gives a column of so many values (Miller and Madow)."""
    codes = _levels(feature, x)
    joint = cross_counts(codes, y, (codes.max() + 1, len(sizes))) / len(y)
    joint = joint[joint.any(axis=1)]
    gain = xlogy(joint, joint / np.outer(joint.sum(axis=1), sizes / len(y))).sum()
    return gain - (len(joint) - 1) * (len(sizes) - 1) / (2 * len(y))


def _levels(feature: ColumnEncoding, x: np.ndarray) -> np.ndarray:
    """Numbers are cut into bins of equal size, and a gap is a level of its own."""
    if feature.categories is not None:
        return (x @ np.arange(1, x.shape[1] + 1)).astype(int)
    values = x[:, : x.shape[1] - feature.gaps]
    if values.shape[1] > 1:  # prose, with a score for each of several classes
        levels = values.argmax(axis=1)
    else:
        ordered, bins = np.sort(values[:, 0]), min(max(isqrt(len(x)) // 2, 2), MAX_BINS)
        below, up_to = (ordered.searchsorted(values[:, 0], side) for side in ("left", "right"))
        levels = (below + up_to) * bins // (2 * len(x))
    return np.where(x[:, -1] * feature.gaps, 0, levels + 1)
