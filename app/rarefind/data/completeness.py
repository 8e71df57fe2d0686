"""Which stretches were plainly worked on, judged by where the labels lie.

It knows no unit: an extent may be counted in characters, words, seconds or documents.
"""

from math import lgamma, log

import numpy as np

CHANCE = 1e-3  # a gap is unread if labels as dense as the rest would leave it this seldom
# Stretches that hold fewer marks than this, on average, are bursts: a column of notices, say.
MARKS_IN_A_STRETCH = 8


def worked_on(
    marks: np.ndarray, extent: float, grain: float = 1, chance: float = CHANCE
) -> np.ndarray:
    """The (n, 2) half-open stretches of an extent that remain when unread gaps are taken out.

    `marks` are the labels' positions. The extent is cut into cells of `grain`, and the marks
    in one cell count as one, so stretches begin and end on cells. Without marks there are none.
    """
    marked = np.unique(np.asarray(marks) // grain).astype(np.int64)
    if not len(marked):
        return np.zeros((0, 2), np.asarray(extent).dtype)
    cells = max(int(np.ceil(extent / grain)), marked[-1] + 1)
    edges = np.concatenate([[-1], marked, [cells]])
    unread = np.sort(_unread(np.diff(edges), chance))
    stretches = np.column_stack([np.r_[0, edges[unread + 1]], np.r_[edges[unread] + 1, cells]])
    stretches = np.minimum(stretches * grain, extent)
    return stretches[stretches[:, 0] < stretches[:, 1]]


def _unread(gaps: np.ndarray, chance: float) -> np.ndarray:
    """The most of the longest gaps such that the shorter ones cannot account for any of them."""
    order = np.argsort(-gaps, kind="stable")
    longest = gaps[order].astype(float)
    is_inner = (order > 0) & (order < len(gaps) - 1)
    stretches = 1 + np.cumsum(is_inner)
    sums, squares = (np.cumsum(values[::-1])[::-1] for values in (longest, longest**2))
    count = 0
    for at in range(len(gaps) - 1):
        others = len(gaps) - at - 1
        if stretches[at] > 1 and others < MARKS_IN_A_STRETCH * stretches[at]:
            break
        tries = others if is_inner[at] else 2
        if _log_chance(longest[at] - 1, others, sums[at + 1], squares[at + 1]) < log(
            chance / tries
        ):
            count = at + 1
    return order[:count]


def _log_chance(empty: float, marks: int, cells: float, squares: float) -> float:
    """That marks which fill `cells` would all miss so many more, were they placed at random.

    Marks that come in bursts leave uneven gaps, and are worth as many fewer independent ones.
    """
    burst = max(1.0, squares / cells / (2 * cells / marks - 1))

    def log_ways(places: float) -> float:
        return lgamma(places / burst + 1) - lgamma((places - marks) / burst + 1)

    return log_ways(cells) - log_ways(cells + empty)
