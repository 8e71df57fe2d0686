"""95% intervals for counts of things that come in clusters, such as notices in newspapers.

Each is the exact Poisson interval for the count divided by its dispersion, multiplied back.
"""

from collections.abc import Iterable
from dataclasses import dataclass, replace

import numpy as np


@dataclass(frozen=True, eq=False)
class Stretches:
    """Pieces of text, each of which lies in one cell: a month, say, or a book."""

    cells: np.ndarray
    words: np.ndarray
    finds: np.ndarray
    cell_count: int

    def total(self, values: np.ndarray) -> np.ndarray:
        return np.bincount(self.cells, values, self.cell_count)


def count_intervals(
    stretches: Stretches, clusterings: Iterable[np.ndarray], at_source: np.ndarray
) -> np.ndarray:
    """(cells, 2). Each clustering numbers the stretches, by document for one, and the one that
    shows most dispersion counts. Reprints cut across documents, so each is also tried with the
    finds `at_source`: counted in the stretch where their cell first printed them."""
    from scipy.special import gammaincinv

    counts = stretches.total(stretches.finds)
    dispersion = np.ones(len(counts))
    for clusters in clusterings:
        for each in (stretches, replace(stretches, finds=at_source)):
            dispersion = np.maximum(dispersion, _dispersion(each, clusters))
    low = np.where(counts > 0, gammaincinv(np.maximum(counts, 1) / dispersion, 0.025), 0)
    high = gammaincinv(counts / dispersion + 1, 0.975)
    return dispersion[:, None] * np.column_stack([low, high])


def _dispersion(stretches: Stretches, clusters: np.ndarray) -> np.ndarray:
    """How many times its count each cell's variance is, by how much its clusters differ.

    A cell with few clusters or finds shows little of that, so none gets less than all show
    together; and Student's t allows for there being few in all. A cell that is one cluster is
    spared that, or two files in some other cell would make its interval forty times as wide.
    """
    from scipy.special import ndtri, stdtrit

    pairs = clusters.astype(np.int64) * stretches.cell_count + stretches.cells
    pairs, numbers = np.unique(pairs, return_inverse=True)
    words, finds = (np.bincount(numbers, each) for each in (stretches.words, stretches.finds))
    joined = Stretches(pairs % stretches.cell_count, words, finds, stretches.cell_count)
    counts, sizes = joined.total(finds), joined.total(words)
    shares = _ratio(words, sizes[joined.cells])
    # A cell's rate follows its largest clusters, which hides part of their difference from it.
    squares = _ratio((finds - shares * counts[joined.cells]) ** 2, 1 - shares)
    variances = joined.total(squares)
    # Clusters of unequal size count for fewer than there are.
    freedom = np.where(counts > 0, _ratio(1, joined.total(shares**2)) - 1, 0)
    several = joined.total(words > 0) > 1
    if not counts[several].any():
        return np.ones(len(counts))
    pooled = variances[several].sum() / counts[several].sum()
    few = (stdtrit(max(freedom.sum(), 1), 0.975) / ndtri(0.975)) ** 2
    return np.where(several, few, 1) * np.maximum(_ratio(variances, counts), pooled)


def _ratio(above: np.ndarray | float, below: np.ndarray) -> np.ndarray:
    """Zero where there is nothing to divide by."""
    return np.where(below > 0, above / np.where(below > 0, below, 1), 0.0)
