"""Dealing items into folds that keep groups whole and share each class out evenly.

`StratifiedGroupKFold` takes 2 s for 10,000 groups, and `auto` deals six times in every fold.
"""

import numpy as np

from rarefind.core.errors import UserError
from rarefind.evaluation.classes import cross_counts

DEFAULT_FOLDS = 10
MAX_SEED = 2**32 - 1
_PLACED_WITH_CARE = 1000  # groups; the lighter ones are too light to upset the balance


def check_seed(seed: int) -> None:
    if not 0 <= seed <= MAX_SEED:
        raise UserError(f"The seed must be from 0 to {MAX_SEED}, not {seed}.")


def deal_groups(counts: np.ndarray, folds: int, seed: int) -> np.ndarray:
    """The fold of each group, given how much of each kind it holds: an array (groups, kinds).

    No fold is empty if there are at least as many groups as folds.
    """
    random = np.random.default_rng(seed)
    shares = counts.astype(np.float32) / np.maximum(counts.sum(axis=0), 1).astype(np.float32)
    # The jitter lets another seed give another partition of groups that all differ in size.
    order = np.argsort(-shares.max(axis=1) * random.uniform(0.6, 1, len(counts)))
    heavy, light = order[:_PLACED_WITH_CARE], order[_PLACED_WITH_CARE:]

    fold_of = np.empty(len(counts), np.int32)
    held, members = np.zeros((folds, counts.shape[1])), np.zeros(folds)
    for group in heavy:
        crowding = (held @ shares[group]).round(12)
        fold = fold_of[group] = np.lexsort((members, crowding))[0]
        held[fold] += shares[group]
        members[fold] += 1
    by_kind = light[np.argsort(shares.argmax(axis=1)[light], kind="stable")]
    fold_of[by_kind] = np.argsort(members)[np.arange(len(light)) % folds]
    return fold_of


def stratified_folds(classes: np.ndarray, units: np.ndarray, folds: int, seed: int) -> np.ndarray:
    """The fold of each item. Items with the same number in `units` stay together."""
    _, unit_of = np.unique(units, return_inverse=True)
    counts = cross_counts(unit_of, classes, (unit_of.max() + 1, classes.max() + 1))
    return deal_groups(counts, folds, seed)[unit_of]


def straddling(inner: np.ndarray, outer: np.ndarray) -> np.ndarray:
    """A mask of the items whose number in `inner` goes with more than one in `outer`."""
    some_outer = np.zeros(inner.max(initial=0) + 1, outer.dtype)
    some_outer[inner] = outer
    return np.isin(inner, inner[some_outer[inner] != outer])
