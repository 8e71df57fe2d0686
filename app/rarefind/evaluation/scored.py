"""One configuration's held-out predictions of classes, and what follows from them at once."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from rarefind.evaluation.chance import chance_p
from rarefind.evaluation.classes import average_recall, chance_recall, cross_counts
from rarefind.evaluation.intervals import recall_interval
from rarefind.evaluation.significance import LEVEL, MAX_BLOCKS
from rarefind.evaluation.thresholds import held_out_thresholds

_FEW_GROUPS = 10  # with more, one odd group no longer hides what the others show


@dataclass(frozen=True, eq=False)
class Scored:
    """Each array has an entry for each prediction. With repeated folds, a row has several."""

    classes: tuple[str, ...]
    rows: np.ndarray
    gold: np.ndarray
    predicted: np.ndarray
    scores: np.ndarray  # (predictions, classes)
    units: np.ndarray  # the row's group or, without groups, its set of identical rows
    calibrated: bool = False  # whether the scores are probabilities
    blocks: np.ndarray | None = None  # of time, which may cut across the groups

    @cached_property
    def confusion(self) -> np.ndarray:
        return cross_counts(self.gold, self.predicted, (len(self.classes),) * 2)

    @property
    def average_recall(self) -> float:
        return average_recall(self.confusion)

    @cached_property
    def favour(self) -> np.ndarray:
        """The scores as they would be with equally common classes, which Average Recall assumes.

        By probability alone, a common class would outrank a rare one on nearly every row.
        """
        if not self.calibrated:
            return self.scores
        lifts = self.scores / np.maximum(self.scores.mean(axis=0, dtype=float), 1e-12).astype("f4")
        return lifts / lifts.sum(axis=1, keepdims=True)

    @property
    def score_name(self) -> str:
        return "Probability" if self.calibrated else "Uncalibrated score"

    @property
    def score_meaning(self) -> str:
        if self.calibrated:
            return "A rare class can be predicted at a low probability, so that few are missed."
        return "This run's scores only rank the rows. Run it again, alone, to get probabilities."

    @cached_property
    def repeats(self) -> float:
        return len(self.rows) / np.count_nonzero(np.bincount(self.rows))

    def tallies(self, groups: int = MAX_BLOCKS) -> tuple[np.ndarray, np.ndarray]:
        """Hits and totals, each (groups, classes). Units past `groups` are pooled with others.

        A row counts once, however often the folds were repeated.
        """
        shape = groups, len(self.classes)
        units, right = self.units % groups, self.gold == self.predicted
        return (
            cross_counts(units[right], self.gold[right], shape) / self.repeats,
            cross_counts(units, self.gold, shape) / self.repeats,
        )

    def interval(self) -> tuple[float, float]:
        return recall_interval(*self.tallies())

    def against_chance(self, tries: int) -> tuple[bool, tuple[float, float]]:
        """Whether it beats chance as the best of so many tries, and an interval that agrees."""
        low, high = self.interval()
        chance = chance_recall(self.confusion.sum(axis=1))
        ties = (each for each in (self.units, self.blocks) if each is not None)
        p_values = (chance_p(self.gold, self.predicted, each, self.repeats) for each in ties)
        if low > chance and tries * max(p_values) <= LEVEL:
            return True, (low, high)
        return False, (min(low, chance), high)

    def beats_chance_in_most_groups(self, tries: int) -> bool:
        """Each of a few groups, tested alone. That says nothing yet of a new group."""
        groups = np.unique(self.units)
        if not 1 < len(groups) <= _FEW_GROUPS:
            return False
        ties = self.rows if self.blocks is None else self.blocks
        p_values = [
            chance_p(self.gold[own], self.predicted[own], ties[own], self.repeats)
            for own in (self.units == group for group in groups)
        ]
        passed = sum(p * tries * len(groups) <= LEVEL for p in p_values)
        return passed > len(groups) / 2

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
        """As a threshold chosen on these predictions would do on others."""
        scores = self.scores[:, target]
        flagged = scores >= held_out_thresholds(scores, self.gold == target, self.units, threshold)
        return replace(self, predicted=overruled(self.predicted, self.favour, target, flagged))

    def confident_errors(self) -> np.ndarray:
        return self.most_doubtful_first(self.gold != self.predicted)

    def most_doubtful_first(self, wanted: np.ndarray) -> np.ndarray:
        """One position for each wanted row: errors by their lead over the label, then the rest by
        the label's favour."""
        positions = np.flatnonzero(wanted)
        gold, predicted = self.gold[positions], self.predicted[positions]
        labelled, chosen = self.favour[positions, gold], self.favour[positions, predicted]
        trust = np.where(gold == predicted, 1 + labelled, labelled - chosen)
        ordered = positions[np.argsort(trust, kind="stable")]
        return ordered[np.sort(np.unique(self.rows[ordered], return_index=True)[1])]


def overruled(
    predicted: np.ndarray, favour: np.ndarray, target: int, flagged: np.ndarray
) -> np.ndarray:
    """The target class exactly where it is flagged; elsewhere the most favoured other class."""
    others = np.where(np.arange(favour.shape[1]) == target, -1, favour).argmax(axis=1)
    below = np.where(predicted == target, others, predicted)
    return np.where(flagged, target, below).astype(predicted.dtype)
