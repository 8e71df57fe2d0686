"""Scoring a threshold that a person chose by looking at the predictions."""

import numpy as np

PARTS = 10
_MAX_CUTS = 1000  # thresholds tried, which bounds the time for a common class
_PRICES = np.exp(np.linspace(-7, 7, 281))  # of a false alarm, as multiples of the class's odds


def held_out_thresholds(
    scores: np.ndarray, is_target: np.ndarray, groups: np.ndarray, threshold: float
) -> np.ndarray:
    """A threshold for each item, found on other groups, to stand in for the chosen one.

    A threshold that looks best is partly lucky, and matching its recall on the other groups would
    keep the luck. So the choice is read as a trade-off: the price of a false alarm at which that
    threshold is the best one. Each tenth of the groups gets the threshold that is best at that
    price on the other nine. A choice between two such thresholds is interpolated.

    Scores run from 0 to 1. With only one group, its items are dealt into the tenths.
    """
    names, group_of = np.unique(groups, return_inverse=True)
    part_of = (group_of if len(names) > 1 else np.arange(len(scores))) % PARTS
    thresholds = np.full(len(scores), float(threshold))
    if is_target.all() or not is_target.any():
        return thresholds
    order = np.argsort(scores, kind="stable")
    scores, is_target, part_in_order = scores[order].astype(float), is_target[order], part_of[order]
    prices = _PRICES * is_target.sum() / (~is_target).sum()
    best, first, count = np.unique(
        _best_thresholds(scores, is_target, prices), return_index=True, return_counts=True
    )
    # Flagging everything or nothing means the same on any items.
    inner = (best > 0) & (best < 1)
    best, prices = best[inner], prices[first + count // 2][inner]
    for part in np.unique(part_of):
        others = part_in_order != part
        if is_target[others].any():
            theirs = _best_thresholds(scores[others], is_target[others], prices)
            thresholds[part_of == part] = np.interp(threshold, [0, *best, 1], [0, *theirs, 1])
    return thresholds


def _best_thresholds(scores: np.ndarray, is_target: np.ndarray, prices: np.ndarray) -> np.ndarray:
    """For each price, the one with the most hits less false alarms. `scores` is ascending."""
    targets = scores[is_target]
    lowest = np.unique(targets[:: 1 + len(targets) // _MAX_CUTS])  # of the scores that are flagged
    below = np.searchsorted(scores, lowest)
    hits = len(targets) - np.searchsorted(targets, lowest)
    alarms = len(scores) - below - hits
    cuts = np.where(below > 0, (lowest + scores[below - 1]) / 2, 0)
    gains = np.r_[hits, 0] - prices[:, None] * np.r_[alarms, 0]
    return np.r_[cuts, 1][gains.argmax(axis=1)]
