"""Precision and recall of one class against the rest, as the threshold or the base rate moves.

As with `classes`, the window needs these without scikit-learn.
"""

import numpy as np

from rarefind.evaluation.classes import shares

MAX_POINTS = 540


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
