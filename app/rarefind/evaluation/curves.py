"""One class against the rest, as the threshold or the base rate moves.

As with `classes`, the window needs these without scikit-learn.
"""

import numpy as np

from rarefind.evaluation.classes import shares

MAX_POINTS = 540
CALIBRATION_BINS = 10


class ClassScores:
    """The rows' scores for one class, counted at each distinct score from the highest down.

    An area comes with each row's influence: how fast it changes as that row's weight grows.
    """

    def __init__(self, scores: np.ndarray, is_target: np.ndarray) -> None:
        levels, self._level = np.unique(-scores, return_inverse=True)
        self._is_target, self._thresholds = is_target, -levels
        self._targets = np.bincount(self._level[is_target], minlength=len(levels))
        self._others = np.bincount(self._level[~is_target], minlength=len(levels))
        self._hits, self._alarms = self._targets.cumsum(), self._others.cumsum()

    def roc(self) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
        """Falling thresholds, with the false alarm rate and the recall at each."""
        alarms = np.r_[0, self._alarms] / self._alarms[-1]
        recall = np.r_[0, self._hits] / self._hits[-1]
        along = alarms + recall  # points evenly spaced along the curve keep its shape
        kept = np.unique(np.searchsorted(along, np.linspace(0, 2, MAX_POINTS)))
        return np.r_[np.inf, self._thresholds][kept], alarms[kept], recall[kept]

    def roc_area(self) -> tuple[float, np.ndarray]:
        targets, others = self._hits[-1], self._alarms[-1]
        beats = 1 - (self._alarms - self._others / 2) / others
        beaten_by = (self._hits - self._targets / 2) / targets
        area = float(self._targets @ beats / targets)
        return area, self._by_row((beats - area) / targets, (beaten_by - area) / others)

    def average_precision(self) -> tuple[float, np.ndarray]:
        targets, flagged = self._hits[-1], self._hits + self._alarms
        precision = self._hits / flagged
        area = float(self._targets @ precision / targets)

        def effect_below(change: np.ndarray) -> np.ndarray:
            """A row alters the precision at its own score, and at every lower one."""
            return (self._targets * change / flagged)[::-1].cumsum()[::-1]

        of_target = precision - area + effect_below(1 - precision)
        return area, self._by_row(of_target, effect_below(-precision)) / targets

    def _by_row(self, of_target: np.ndarray, of_other: np.ndarray) -> np.ndarray:
        return np.where(self._is_target, of_target[self._level], of_other[self._level])


def calibration_bins(
    probabilities: np.ndarray, is_target: np.ndarray, equal_rows: bool
) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """The mean probability, targets and rows of each bin that has any. The bins are equally wide,
    or hold equally many rows."""
    edges = np.linspace(0, 1, CALIBRATION_BINS + 1)
    if equal_rows:
        edges = np.percentile(probabilities, 100 * edges)
    bins = np.searchsorted(edges[1:-1], probabilities)
    sums, targets, rows = (np.bincount(bins, each) for each in (probabilities, is_target, None))
    return sums[rows > 0] / rows[rows > 0], targets[rows > 0], rows[rows > 0]


def precision_recall(
    scores: np.ndarray, is_target: np.ndarray
) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Ascending thresholds, with the precision and recall of the scores that reach each."""
    targets, everything = np.sort(scores[is_target]), np.sort(scores)
    third = MAX_POINTS // 3
    picks = [each[:: 1 + len(each) // third] for each in (targets, everything)]
    # A rare class is decided among the very highest scores, so none of those is skipped.
    thresholds = np.unique(np.concatenate([*picks, targets[-1:], everything[-third:]]))
    hits = len(targets) - np.searchsorted(targets, thresholds)
    flagged = len(everything) - np.searchsorted(everything, thresholds)
    return thresholds, hits / flagged, shares(hits, np.array(len(targets)))


def precision_at_base_rates(confusion: np.ndarray, target: int, rates: np.ndarray) -> np.ndarray:
    """What the same predictions would give if the target class made up those shares of the rows."""
    counts, flagged = confusion.sum(axis=1), confusion[:, target]
    recall = shares(flagged[target], counts[target])
    false_alarms = shares(flagged.sum() - flagged[target], counts.sum() - counts[target])
    return shares(rates * recall, rates * recall + (1 - rates) * false_alarms)
