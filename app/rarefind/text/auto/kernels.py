"""The compiled loops. They are few and plain, because the first start has to compile them.

Indices are unsigned wherever that spares Numba its test for negative ones.
"""

import numpy as np
from numba import njit, types

COPIES = 7  # with one running sum for the step size, a feature's weights fill 32 bytes
SPELLINGS = 5
_MEMORY = 1 << 16


def _given(kind: types.Type, dimensions: int = 1) -> types.Array:
    """One compilation serves both ordinary and memory-mapped arrays."""
    return types.Array(kind, dimensions, "C", readonly=True)


_u1, _u4, _i8, _f4 = types.uint8, types.uint32, types.int64, types.float32
_TEMPLATE = _given(_i8), _given(_u4), _given(_f4)


@njit((_given(_u4), _given(_u1), _given(_i8, 2), _given(_i8), _u4[::1], _u1[::1]), cache=True)
def copy_runs(ids, shapes, runs, places, to_ids, to_shapes):  # type: ignore[no-untyped-def]
    for run in range(len(runs)):
        first, place = np.uint64(runs[run, 0]), np.uint64(places[run])
        for step in range(np.uint64(runs[run, 1] - runs[run, 0])):
            to_ids[place + step] = ids[first + step]
            to_shapes[place + step] = shapes[first + step]


@njit(cache=True)
def spell(codes, starts, ends, letters, ids, tokens, columns, out):  # type: ignore[no-untyped-def]
    """Hash parts of each word into `out`: the whole, all but the first letter, letters 1-3,
    letters 2-4, and letters 1-2 with the last. A word met before is copied from that column."""
    met_at = np.zeros(_MEMORY, np.int64)
    for item in range(len(columns)):
        column = columns[item]
        earlier = met_at[ids[column] % _MEMORY]
        if ids[earlier] == ids[column]:
            for part in range(SPELLINGS):
                out[part, column] = out[part, earlier]
            continue
        met_at[ids[column] % _MEMORY] = column
        count = whole = stem = opening = second = outline = last = 0
        for offset in range(starts[tokens[item]], ends[tokens[item]]):
            code = np.int64(codes[offset])
            letter = letters[code] if code < len(letters) else code
            if letter:
                count, last = count + 1, letter
                whole = (whole * 1000003 + letter) % 0xFFFFFFFB
                stem = (stem * 1000003 + letter * (count > 1)) % 0xFFFFFFFB
                outline = whole if count <= 2 else outline
                opening = whole if count <= 3 else opening
                second = stem if count <= 4 else second
        for part, value in enumerate((whole, stem, opening, second, outline * 8191 + last)):
            out[part, column] = value * 0x9E3779B1


@njit((_given(_u4), _given(_i8), _given(_u1), *_TEMPLATE, _given(_f4, 2), _f4[::1]), cache=True)
def add_up(values, columns, copies, reaches, slots, gains, weights, out):  # type: ignore[no-untyped-def]
    """The log odds at each column, by the copy of the weights that is named for it."""
    mask = np.uint32(weights.shape[1] - 2)  # the last weight is the bias
    for item in range(len(columns)):
        column, copy, total = columns[item], copies[item], weights[copies[item], -1]
        for feature in range(len(reaches)):
            value = values[np.uint64(column + reaches[feature])]
            total += gains[feature] * weights[copy, (value + slots[feature]) & mask]
        out[item] = total


@njit(cache=True, fastmath=True, error_model="numpy")
def descend(values, columns, copies, errors, reaches, slots, gains, table, rate, dropout):  # type: ignore[no-untyped-def]
    """AdaGrad on the log loss, with dropout, for all copies at once. Each example teaches every
    copy but its own. `errors` is its weight, negative if it is not a target."""
    mask = np.uint32(len(table) - 2)
    rows, kept = np.empty(len(reaches), np.uint32), np.empty(len(reaches), np.float32)
    sums = np.empty(COPIES, np.float32)
    chance, boost = 1, np.float32(1 / (1 - dropout))
    for item in range(len(columns)):
        count = np.uint64(0)
        for feature in range(len(reaches)):
            value = values[np.uint64(columns[item] + reaches[feature])]
            rows[count], kept[count] = (value + slots[feature]) & mask, gains[feature] * boost
            chance = (chance * 1103515245 + 12345) & 0x7FFFFFFF
            count += np.uint64(chance >= int(dropout * 0x7FFFFFFF))
        square = np.float32(0)
        for copy in range(COPIES):
            total = table[-1, copy]
            for feature in range(count):
                total += kept[feature] * table[rows[feature], copy]
            margin = total if errors[item] > 0 else -total
            miss = errors[item] / (1 + np.exp(margin)) if margin < 12 else 0
            sums[copy] = miss * (copy != copies[item])
            square += sums[copy] * sums[copy] / (COPIES - 1)
        if square < 1e-5:
            continue
        for feature in range(count):
            row = rows[feature]
            table[row, COPIES] += square
            step = np.float32(rate) * kept[feature] / np.sqrt(table[row, COPIES])
            for copy in range(COPIES):
                table[row, copy] += step * sums[copy]
