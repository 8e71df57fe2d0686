"""How much of a table `auto` takes on, so that its time stays bounded at any size."""

from dataclasses import dataclass
from math import sqrt

import numpy as np

MAX_ROWS, MAX_VALUES = 60_000, 20_000_000
_TREE_WORK = 30_000  # rows times the columns tried at a split
_MAX_BOOSTED_CLASSES, _MAX_BOOSTED_WORK = 12, 1000  # the latter in classes times columns
_MAX_DISCRIMINANT_WIDTH = 200


@dataclass(frozen=True)
class Budget:
    """Rows are counted for each class. Past a few times the smallest class, more add little."""

    class_rows: int
    small_tree_rows: int
    large_tree_rows: int
    boosts: bool
    discriminates: bool

    @classmethod
    def of(cls, counts: np.ndarray, width: int) -> "Budget":
        classes, smallest = len(counts), max(int(counts.min()), 8)
        typical = int(np.median(np.sort(counts)[:-1]))
        affordable = max(300, min(MAX_ROWS, MAX_VALUES // width) // classes)
        tree_rows = max(150, int(_TREE_WORK / (classes * sqrt(width))))
        return cls(
            min(max(1200, 4 * typical), affordable),
            min(smallest, tree_rows // 2),
            min(max(4 * smallest, typical // 4), tree_rows),
            classes <= _MAX_BOOSTED_CLASSES and classes * width <= _MAX_BOOSTED_WORK,
            width <= _MAX_DISCRIMINANT_WIDTH,
        )


def auto_seconds(counts: np.ndarray, width: int) -> float:
    budget = Budget.of(counts, width)
    rows = int(np.minimum(counts, budget.class_rows).sum())
    tree_rows = int(np.minimum(counts, budget.large_tree_rows).sum())
    boosting = budget.boosts * len(counts) * (0.05 + 8e-7 * rows * (width + 10))
    return 0.4 + 1e-4 * rows + 5e-7 * rows * width + 1e-4 * tree_rows * sqrt(width) + boosting
