"""The compiled inner loops. Importing this loads Numba, so only workers do."""

import numpy as np
from numba import njit

TOLERANCE = 0.03  # on the spread of the projected gradient; LIBLINEAR stops at 0.1
MAX_PASSES = 1000  # over all the rows, or as much work over fewer
_ROWS_IN_CACHE = 4096


@njit(cache=True, fastmath={"reassoc", "contract"})
def solve_hinge(
    x: np.ndarray, signs: np.ndarray, costs: np.ndarray, lengths: np.ndarray, w: np.ndarray
) -> float:
    """Fit a hinge-loss linear SVM into `w`, which starts at zero, and return its bias.

    Dual coordinate descent with shrinking (Hsieh et al. 2008). `lengths` are the rows' squared
    norms. The bias is drawn towards an anchor that follows it until it rests, so that in the end
    it goes unpenalised, as in SMO.
    """
    count, width = x.shape
    alphas, order = np.zeros(count), np.zeros(count, np.int64)
    pull = 1e-3
    for row in range(count):
        order[row] = row
        pull += 0.5 * lengths[row] / count
    active, work, state = count, 0, 1
    bias = anchor = 0.0
    last_high, last_low = np.inf, -np.inf
    while work < MAX_PASSES * count:
        work += active + 1
        for place in range(active):
            state = state * 48271 % 2147483647
            other = place + state % (active - place)
            order[place], order[other] = order[other], order[place]
        high, low = -np.inf, np.inf
        place = 0
        while place < active:
            row = order[place]
            product = np.float32(0)
            for column in range(width):
                product += w[column] * x[row, column]
            gradient = signs[row] * (product + bias) - 1
            at_floor, at_ceiling = alphas[row] == 0, alphas[row] == costs[row]
            if (at_floor and gradient > last_high) or (at_ceiling and gradient < last_low):
                active -= 1
                order[place], order[active] = order[active], row
                continue
            place += 1
            if (at_floor and gradient > 0) or (at_ceiling and gradient < 0):
                gradient = 0.0
            high, low = max(high, gradient), min(low, gradient)
            if gradient != 0:
                alpha = min(max(alphas[row] - gradient / (lengths[row] + pull), 0.0), costs[row])
                step = np.float32((alpha - alphas[row]) * signs[row])
                alphas[row] = alpha
                bias += pull * float(step)
                for column in range(width):
                    w[column] += step * x[row, column]
        last_high = high if high > 0 else np.inf
        last_low = low if low < 0 else -np.inf
        if max(high, 0.0) - min(low, 0.0) <= TOLERANCE:
            if active == count:
                if abs(bias - anchor) <= TOLERANCE * min(pull, 1.0):
                    break
                anchor, bias = bias, 2 * bias - anchor
            active, last_high, last_low = count, np.inf, -np.inf
    return bias


@njit(cache=True, nogil=True)
def add_leaves(
    x: np.ndarray,
    roots: np.ndarray,
    outputs: np.ndarray,
    columns: np.ndarray,
    thresholds: np.ndarray,
    children: np.ndarray,
    values: np.ndarray,
    totals: np.ndarray,
) -> None:
    """Walk each row down each tree, and add the leaf's values to the row's totals.

    A block of rows goes down a level at a time, so that no step waits for the one before it.
    Unsigned indices halve the time, as Numba then has no negative ones to wrap round.
    """
    places, walking = np.zeros(_ROWS_IN_CACHE, np.uint32), np.zeros(_ROWS_IN_CACHE, np.uint32)
    for first in range(0, len(x), _ROWS_IN_CACHE):
        block, sums = x[first : first + _ROWS_IN_CACHE], totals[first : first + _ROWS_IN_CACHE]
        for tree in range(len(roots)):
            for row in range(len(block)):
                places[row], walking[row] = roots[tree], row
            left = len(block) if columns[roots[tree]] >= 0 else 0
            while left:
                kept = 0
                for row in walking[:left]:
                    node = places[row]
                    right = block[row, np.uint32(columns[node])] > thresholds[node]
                    node = np.uint32(children[node, np.uint32(right)])
                    places[row], walking[np.uint32(kept)] = node, row
                    kept += columns[node] >= 0
                left = kept
            for value in range(values.shape[1]):
                output = np.uint32(outputs[tree] + value)
                for row in range(len(block)):
                    sums[row, output] += values[places[row], value]
