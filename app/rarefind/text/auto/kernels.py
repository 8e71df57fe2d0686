# mypy: allow-untyped-defs
"""The compiled loops. The first start has to compile them, so they are few and plain, and are
handed their working space: each NumPy function called here would be compiled too.

Indices are unsigned wherever that spares Numba its test for negative ones.
"""

import numpy as np
from numba import njit

COPIES = 7  # with one running sum for the step size, a feature's weights fill 32 bytes
SKIP = 255  # in place of a copy's number
_SPELLINGS = 5
_RUN = np.uint64(1024)
_ONE = np.uint64(1)


def read_only(array: np.ndarray) -> np.ndarray:
    """Numba would compile a loop once for writable arrays and again for memory-mapped ones."""
    view = np.ascontiguousarray(array).view()
    view.flags.writeable = False
    return view


@njit(cache=True, nogil=True)
def copy_runs(ids, shapes, runs, places, to_ids, to_shapes):
    for run in range(len(runs)):
        first, place = np.uint64(runs[run, 0]), np.uint64(places[run])
        for step in range(np.uint64(runs[run, 1] - runs[run, 0])):
            to_ids[place + step] = ids[first + step]
            to_shapes[place + step] = shapes[first + step]


@njit(cache=True, nogil=True)
def spell(codes, starts, ends, letters, ids, tokens, columns, met_at, out):
    """Hash parts of each word into `out`: the whole, all but the first letter, letters 1-3,
    letters 2-4, and letters 1-2 with the last. A word met before is copied from that column."""
    for item in range(len(columns)):
        column = columns[item]
        slot = ids[column] & (len(met_at) - 1)
        earlier, met_at[slot] = met_at[slot], column
        if ids[earlier] == ids[column]:
            for part in range(_SPELLINGS):
                out[part, column] = out[part, earlier]
            continue
        count = whole = stem = opening = second = outline = last = 0
        for offset in range(starts[tokens[item]], ends[tokens[item]]):
            code = np.int64(codes[offset])
            letter = letters[code] if code < len(letters) else code
            if letter:
                count, last = count + 1, letter
                whole = ((whole ^ (whole >> 15)) + letter) * 0x2C1B3C6D & 0x7FFFFFFF
                stem = ((stem ^ (stem >> 15)) + letter * (count > 1)) * 0x2C1B3C6D & 0x7FFFFFFF
                outline = whole if count <= 2 else outline
                opening = whole if count <= 3 else opening
                second = stem if count <= 4 else second
        out[0, column], out[1, column] = whole, stem
        out[2, column], out[3, column] = opening, second
        out[4, column] = outline + last * 8191


@njit(cache=True, nogil=True)
def add_up(values, columns, copies, reaches, slots, gains, weights, out):
    """The log odds at each column, by the copy of the weights that is named for it."""
    mask = np.uint32(weights.shape[1] - 2)  # the last weight is the bias
    for item in range(len(columns)):
        column, copy = columns[item], copies[item]
        total = weights[copy, -1]
        for feature in range(len(reaches)):
            value = values[np.uint64(column + reaches[feature])]
            total += gains[feature] * weights[copy, (value + slots[feature]) & mask]
        out[item] = total


@njit(cache=True, nogil=True)
def sweep(values, copies, reaches, slots, gains, weights, out):
    """`add_up` for every column that is not skipped, in runs, which is nearly twice as fast."""
    mask, width = np.uint32(weights.shape[1] - 2), np.uint64(len(copies))
    first = np.uint64(0)
    while first < width:
        copy, size = copies[first], _ONE
        while size < _RUN and first + size < width and copies[first + size] == copy:
            size += _ONE
        if copy != SKIP:
            for step in range(size):
                out[first + step] = weights[copy, -1]
            for feature in range(len(reaches)):
                source = np.uint64(np.int64(first) + reaches[feature])
                slot, gain = slots[feature], gains[feature]
                for step in range(size):
                    row = np.uint32(values[source + step] + slot) & mask
                    out[first + step] += gain * weights[copy, row]
        first += size


@njit(cache=True, nogil=True, fastmath=True, error_model="numpy")
def descend(values, columns, copies, errors, reaches, slots, gains, table, rate, dropout, space):
    """AdaGrad on the log loss, with dropout, for all copies at once. Each example teaches every
    copy but its own. `errors` is its weight, negative if it is not a target."""
    rows, kept, misses = space
    mask, chance, boost = np.uint32(len(table) - 2), 1, np.float32(1 / (1 - dropout))
    for item in range(len(columns)):
        count = np.uint64(0)
        for feature in range(len(reaches)):
            value = values[np.uint64(columns[item] + reaches[feature])]
            rows[count], kept[count] = (value + slots[feature]) & mask, gains[feature] * boost
            chance = (chance * 1103515245 + 12345) & 0x7FFFFFFF
            count += np.uint64(chance >= np.int64(dropout * 0x7FFFFFFF))
        square = np.float32(0)
        for copy in range(COPIES):
            total = table[-1, copy]
            for feature in range(count):
                total += kept[feature] * table[rows[feature], copy]
            margin = total if errors[item] > 0 else -total
            learns = margin < 12 and copy != copies[item]
            misses[copy] = errors[item] / (1 + np.exp(margin)) if learns else 0
            square += misses[copy] * misses[copy] / np.float32(COPIES - 1)
        if square < 1e-5:
            continue
        for feature in range(count):
            row = rows[feature]
            table[row, COPIES] += square
            step = np.float32(rate) * kept[feature] / np.sqrt(table[row, COPIES])
            for copy in range(COPIES):
                table[row, copy] += step * misses[copy]
