"""One configuration's held-out predictions of classes, and what follows from them at once."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from rarefind.evaluation.classes import average_recall, cross_counts
from rarefind.evaluation.intervals import recall_interval
from rarefind.evaluation.significance import MAX_BLOCKS


@dataclass(frozen=True, eq=False)
class Scored:
    """Each array has an entry for each prediction. With repeated folds, a row has several."""

    classes: tuple[str, ...]
    rows: np.ndarray
    gold: np.ndarray
    predicted: np.ndarray
    scores: np.ndarray  # (predictions, classes)
    units: np.ndarray  # the row's group or, without groups, its set of identical rows

    @cached_property
    def confusion(self) -> np.ndarray:
        return cross_counts(self.gold, self.predicted, (len(self.classes),) * 2)

    @property
    def average_recall(self) -> float:
        return average_recall(self.confusion)

    def tallies(self, groups: int = MAX_BLOCKS) -> tuple[np.ndarray, np.ndarray]:
        """Hits and totals, each (groups, classes). Units past `groups` are pooled with others.

        A row counts once, however often the folds were repeated.
        """
        shape = groups, len(self.classes)
        units, right = self.units % groups, self.gold == self.predicted
        repeats = len(self.rows) / np.count_nonzero(np.bincount(self.rows))
        return (
            cross_counts(units[right], self.gold[right], shape) / repeats,
            cross_counts(units, self.gold, shape) / repeats,
        )

    def interval(self) -> tuple[float, float]:
        return recall_interval(*self.tallies())

    def merged(self, new_names: Mapping[str, str]) -> "Scored":
        """Classes given one name become one class, without retraining."""
        if not new_names:
            return self
        renamed = [new_names.get(name, name) for name in self.classes]
        classes = tuple(dict.fromkeys(renamed))
        into = np.array([classes.index(name) for name in renamed], np.int16)
        return replace(
            self,
            classes=classes,
            gold=into[self.gold],
            predicted=into[self.predicted],
            scores=self.scores @ np.eye(len(classes), dtype=np.float32)[into],
        )

    def with_threshold(self, target: int, threshold: float) -> "Scored":
        return replace(self, predicted=thresholded(self.predicted, self.scores, target, threshold))

    def confident_errors(self) -> np.ndarray:
        return self.most_doubtful_first(self.gold != self.predicted)

    def most_doubtful_first(self, wanted: np.ndarray) -> np.ndarray:
        """One position for each wanted row: errors by their lead over the label, then the rest by
        the label's score."""
        positions = np.flatnonzero(wanted)
        gold, predicted = self.gold[positions], self.predicted[positions]
        labelled, chosen = self.scores[positions, gold], self.scores[positions, predicted]
        trust = np.where(gold == predicted, 1 + labelled, labelled - chosen)
        ordered = positions[np.argsort(trust, kind="stable")]
        return ordered[np.sort(np.unique(self.rows[ordered], return_index=True)[1])]


def thresholded(
    predicted: np.ndarray, scores: np.ndarray, target: int, threshold: float
) -> np.ndarray:
    """The target class exactly where its score reaches the threshold; elsewhere the best other."""
    others = np.where(np.arange(scores.shape[1]) == target, -1, scores).argmax(axis=1)
    below = np.where(predicted == target, others, predicted)
    return np.where(scores[:, target] >= threshold, target, below).astype(predicted.dtype)
