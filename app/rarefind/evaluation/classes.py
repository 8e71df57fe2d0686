"""The measures of Rosenberg (2012), from a confusion matrix with the true classes in rows.

The window works these out as a threshold is dragged, and its process cannot import scikit-learn.
The tests hold them to `sklearn.metrics`.
"""

import numpy as np


def cross_counts(first: np.ndarray, second: np.ndarray, shape: tuple[int, int]) -> np.ndarray:
    cells = first.astype(np.int64) * shape[1] + second
    return np.bincount(cells, minlength=shape[0] * shape[1]).reshape(shape)


def shares(part: np.ndarray, whole: np.ndarray) -> np.ndarray:
    """NaN where there is no whole."""
    return part / np.where(whole > 0, whole, np.nan)


def recalls(confusion: np.ndarray) -> np.ndarray:
    return shares(confusion.diagonal(), confusion.sum(axis=1))


def precisions(confusion: np.ndarray) -> np.ndarray:
    return recalls(confusion.T)


def f_scores(confusion: np.ndarray) -> np.ndarray:
    return recalls(confusion + confusion.T)


def average_recall(confusion: np.ndarray) -> float:
    """Over the classes that have examples."""
    return float(np.nanmean(recalls(confusion)))


def chance_recall(counts: np.ndarray) -> float:
    return 1 / int(np.count_nonzero(counts))


def accuracy(confusion: np.ndarray) -> float:
    return float(confusion.trace() / confusion.sum())


def smallest_class(counts: np.ndarray) -> int:
    """Of those that have examples; the last among equals."""
    return int(np.flatnonzero(counts == counts[counts > 0].min())[-1])


def entropy(counts: np.ndarray) -> float:
    """In bits."""
    chances = counts[counts > 0] / counts.sum()
    return float(chances @ np.log2(1 / chances))


def even_entropy(counts: np.ndarray) -> float:
    return entropy(np.sign(counts))


def mutual_information(confusion: np.ndarray) -> float:
    apart = entropy(confusion.sum(axis=0)) + entropy(confusion.sum(axis=1))
    return max(0.0, apart - entropy(confusion))
