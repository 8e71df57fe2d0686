"""One tree of a booster, grown best leaf first from histograms. Importing this loads Numba."""

import numpy as np
from numba import njit

LEAF_ROWS = 5  # the fewest
PENALTY = 3.0  # L2, on a leaf's value
_GRADIENT, _CURVATURE, _ROWS = range(3)  # the sums in each cell of a histogram

_compiled = njit(cache=True, nogil=True, error_model="numpy")


@_compiled
def grow_tree(
    bins: np.ndarray,
    gradients: np.ndarray,
    curvatures: np.ndarray,
    tried: np.ndarray,
    histograms: np.ndarray,
    columns: np.ndarray,
    cuts: np.ndarray,
    lefts: np.ndarray,
    steps: np.ndarray,
    leaf_of: np.ndarray,
) -> int:
    """Returns the number of nodes, which is at most `len(tried)`.

    `tried` holds the columns on which each node may split, and `histograms` is scratch space of
    (nodes, columns, bins, 3). The rest are filled in: each node's column (-1 at a leaf), its last
    bin on the left, its left child, which the right follows, and its Newton step; each row's leaf.
    """
    most = len(tried)
    order, spare = np.zeros(len(bins), np.uint32), np.zeros(len(bins), np.uint32)
    for row in range(len(bins)):
        order[row] = row
    starts, stops, gains = np.zeros(most, np.int64), np.zeros(most, np.int64), np.zeros(most)
    stops[0], nodes, weighed = len(bins), 1, 0
    _tally(bins, gradients, curvatures, order, histograms[0])
    while True:
        for node in range(weighed, nodes):
            gains[node], columns[node], cuts[node], steps[node] = _best_split(
                histograms[node], tried[node]
            )
            lefts[node] = 0
        weighed, parent = nodes, 0
        for node in range(nodes):
            if gains[node] > gains[parent]:
                parent = node
        if nodes == most or gains[parent] <= 0:
            break
        left, right, start, stop = nodes, nodes + 1, starts[parent], stops[parent]
        middle = start + _divide(order[start:stop], spare, bins, columns[parent], cuts[parent])
        starts[left], stops[left], starts[right], stops[right] = start, middle, middle, stop
        lefts[parent], gains[parent], nodes = left, 0, nodes + 2
        small, large = (left, right) if middle - start < stop - middle else (right, left)
        _tally(bins, gradients, curvatures, order[starts[small] : stops[small]], histograms[small])
        _subtract(histograms[parent].ravel(), histograms[small].ravel(), histograms[large].ravel())
    for node in range(nodes):
        if not lefts[node]:
            columns[node] = -1
            for row in order[starts[node] : stops[node]]:
                leaf_of[row] = node
    return nodes


@_compiled
def _tally(
    bins: np.ndarray,
    gradients: np.ndarray,
    curvatures: np.ndarray,
    rows: np.ndarray,
    histogram: np.ndarray,
) -> None:
    cells = histogram.ravel()
    for cell in range(len(cells)):
        cells[cell] = 0
    for row in rows:
        gradient, curvature = gradients[row], curvatures[row]
        for column in range(bins.shape[1]):
            place = bins[row, column]
            histogram[column, place, _GRADIENT] += gradient
            histogram[column, place, _CURVATURE] += curvature
            histogram[column, place, _ROWS] += 1


@_compiled
def _subtract(whole: np.ndarray, part: np.ndarray, rest: np.ndarray) -> None:
    for cell in range(len(whole)):
        rest[cell] = whole[cell] - part[cell]


@_compiled
def _best_split(histogram: np.ndarray, tried: np.ndarray) -> tuple[float, int, int, float]:
    """Its gain, column and last bin on the left; then the node's step if it stays whole."""
    gradient = curvature = rows = 0.0
    for place in range(histogram.shape[1]):
        gradient += histogram[0, place, _GRADIENT]
        curvature += histogram[0, place, _CURVATURE]
        rows += histogram[0, place, _ROWS]
    unsplit = gradient**2 / (curvature + PENALTY)
    best, best_column, best_cut = unsplit, -1, 0
    for column in tried:
        left_gradient = left_curvature = left_rows = 0.0
        for place in range(histogram.shape[1]):
            if not histogram[column, place, _ROWS]:
                continue
            left_gradient += histogram[column, place, _GRADIENT]
            left_curvature += histogram[column, place, _CURVATURE]
            left_rows += histogram[column, place, _ROWS]
            if min(left_rows, rows - left_rows) >= LEAF_ROWS:
                worth = left_gradient**2 / (left_curvature + PENALTY)
                worth += (gradient - left_gradient) ** 2 / (curvature - left_curvature + PENALTY)
                if worth > best:
                    best, best_column, best_cut = worth, column, place
    return best - unsplit, best_column, best_cut, -gradient / (curvature + PENALTY)


@_compiled
def _divide(rows: np.ndarray, spare: np.ndarray, bins: np.ndarray, column: int, cut: int) -> int:
    """Move the rows that go left to the front, and count them. It has no branch to mispredict."""
    left = right = 0
    for row in rows:
        rows[left] = spare[right] = row
        goes_left = bins[row, column] <= cut
        left += goes_left
        right += 1 - goes_left
    for place in range(right):
        rows[left + place] = spare[place]
    return left
