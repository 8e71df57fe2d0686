"""How well a column tells the classes apart by itself: the held-out Average Recall of naive Bayes.

It equals scikit-learn's `MultinomialNB` with even priors, whose checks on each of thousands of
small fits would take several times as long as the counting.
"""

from dataclasses import dataclass

import numpy as np

from rarefind.evaluation.classes import cross_counts
from rarefind.experiments.columns.classes import class_weights, quantiles

FOLDS, BINS, PAIR_BINS = 5, 10, 5


@dataclass(frozen=True, eq=False)
class Trial:
    """Labelled rows, each with its class and its fold."""

    gold: np.ndarray
    folds: np.ndarray

    @classmethod
    def of(cls, gold: np.ndarray, groups: np.ndarray | None) -> "Trial":
        if groups is not None and len(np.unique(groups)) > 1:
            return cls(gold, np.unique(groups, return_inverse=True)[1] % FOLDS)
        shuffled, folds = np.random.default_rng(0).permutation(len(gold)), np.zeros(len(gold), int)
        folds[shuffled[np.argsort(gold[shuffled], kind="stable")]] = np.arange(len(gold)) % FOLDS
        return cls(gold, folds)

    def binned(self, values: np.ndarray, ordered: bool, bins: int = BINS) -> np.ndarray:
        """(folds, rows). Many numbers are cut where the fold's training rows say. NaN is a gap."""
        distinct, codes = np.unique(values, return_inverse=True)
        if not ordered or len(distinct) <= bins:
            return np.tile(codes, (FOLDS, 1))
        order = np.argsort(values)[: np.count_nonzero(~np.isnan(values))]
        found = np.zeros((FOLDS, len(values)), int)
        for fold in range(FOLDS):
            if len(train := order[self.folds[order] != fold]):
                shares = np.arange(1, bins) / bins
                edges = quantiles(values[train], class_weights(self.gold[train]), shares)
                of_distinct = 1 + np.searchsorted(np.unique(edges), distinct)
                found[fold] = np.where(np.isnan(distinct), 0, of_distinct)[codes]
        return found

    def recall(self, terms: np.ndarray, holders: np.ndarray | None = None) -> float:
        """`terms` is (folds, entries). An entry is a row, unless `holders` gives each one's row."""
        gold, classes = self.gold, int(self.gold.max()) + 1
        owners = np.arange(len(gold)) if holders is None else holders
        right, own_gold, own_folds = np.zeros(len(gold), bool), gold[owners], self.folds[owners]
        for fold, own in enumerate(terms):
            test, rows = own_folds == fold, self.folds == fold
            counts = 1 + cross_counts(own_gold[~test], own[~test], (classes, own.max() + 1))
            weights = np.log(counts / counts.sum(axis=1, keepdims=True))
            if holders is None:
                predicted = weights.argmax(axis=0)[own[test]]
            else:
                scores = [np.bincount(owners[test], w[own[test]], len(gold))[rows] for w in weights]
                predicted = np.argmax(scores, axis=0)
            right[rows] = predicted == gold[rows]
        return float(np.average(right, weights=class_weights(gold)))
