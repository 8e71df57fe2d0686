# mypy: allow-untyped-defs
"""The compiled loops. The first start has to compile them, so they are few and plain, and are
handed their working space: each NumPy function called here would be compiled too.

Indices are unsigned wherever that spares Numba its test for negative ones. A model is given as
terms: one reads `values[position + offset]`, adds its `salt` to find a weight, and scales that
by its `gain`.
"""

import numpy as np
from numba import njit

FOLDS = 7  # with AdaGrad's running sum, a feature's weights fill 32 bytes
SKIP = 255  # in place of a fold
_BLOCK = np.uint64(1024)  # positions whose sums stay in the processor's cache
_ONE = np.uint64(1)
_31_BITS = 0x7FFFFFFF
_MIX, _LAST_LETTER_MIX = 0x2C1B3C6D, 8191  # arbitrary, but saved models depend on them
_RANDOM_FACTOR, _RANDOM_STEP = 1103515245, 12345  # the C standard's example of rand()
# An example that is already right by this much, or wrong by so little, is not worth an update.
_SAFE_MARGIN, _NEGLIGIBLE_SQUARE = 12, 1e-5


def read_only(array: np.ndarray) -> np.ndarray:
    """Numba would compile a loop once for writable arrays and again for memory-mapped ones."""
    view = np.ascontiguousarray(array).view()
    view.flags.writeable = False
    return view


@njit(cache=True, nogil=True)
def copy_runs(ids, shapes, runs, positions, to_ids, to_shapes):
    for run in range(len(runs)):
        first, position = np.uint64(runs[run, 0]), np.uint64(positions[run])
        for step in range(np.uint64(runs[run, 1] - runs[run, 0])):
            to_ids[position + step] = ids[first + step]
            to_shapes[position + step] = shapes[first + step]


@njit(cache=True, nogil=True)
def hash_spellings(codes, starts, ends, letters, ids, tokens, positions, recent, out):
    """Fills the attributes from LETTERS on. A word met lately is copied from that position."""
    for item in range(len(positions)):
        position = positions[item]
        slot = ids[position] & (len(recent) - 1)
        earlier, recent[slot] = recent[slot], position
        if ids[earlier] == ids[position]:
            for attribute in range(len(out)):
                out[attribute, position] = out[attribute, earlier]
            continue
        count = whole = but_first = prefix = prefix_but_first = first_two = last = 0
        for offset in range(starts[tokens[item]], ends[tokens[item]]):
            code = np.int64(codes[offset])
            for part in range(letters.shape[1]):
                letter = letters[code, part] if code < len(letters) else code * (part == 0)
                if letter == 0 or (letter < 0 and count):
                    break
                letter = abs(letter)
                count, last = count + 1, letter
                whole = ((whole ^ (whole >> 15)) + letter) * _MIX & _31_BITS
                if count > 1:
                    but_first = ((but_first ^ (but_first >> 15)) + letter) * _MIX & _31_BITS
                first_two = whole if count <= 2 else first_two
                prefix = whole if count <= 3 else prefix
                prefix_but_first = but_first if count <= 4 else prefix_but_first
        out[0, position], out[1, position] = whole, but_first
        out[2, position], out[3, position] = prefix, prefix_but_first
        out[4, position] = first_two + last * _LAST_LETTER_MIX


@njit(cache=True, nogil=True)
def score_at(values, positions, folds, offsets, salts, gains, weights, out):
    """The log odds at each position, by the weights of the fold that is named for it."""
    mask = np.uint32(weights.shape[1] - 2)  # the last weight is the bias
    for item in range(len(positions)):
        position, fold = positions[item], folds[item]
        total = weights[fold, -1]
        for term in range(len(offsets)):
            value = values[np.uint64(position + offsets[term])]
            total += gains[term] * weights[fold, (value + salts[term]) & mask]
        out[item] = total


@njit(cache=True, nogil=True, inline="always")
def _term(offsets, salts, gains, term, first):
    """Where it begins to read for a block, its salt and its gain. One past the last has no gain."""
    last = min(term, len(offsets) - 1)
    gain = gains[last] if term == last else np.float32(0)
    return np.uint64(np.int64(first) + offsets[last]), salts[last], gain


@njit(cache=True, nogil=True)
def score_all(values, folds, offsets, salts, gains, weights, out):
    """`score_at` every position that is not skipped, in blocks, which is over twice as fast."""
    mask, stop = np.uint32(weights.shape[1] - 2), np.uint64(len(folds))
    first = np.uint64(0)
    while first < stop:
        fold, size = folds[first], _ONE
        while size < _BLOCK and first + size < stop and folds[first + size] == fold:
            size += _ONE
        if fold != SKIP:
            for step in range(size):
                out[first + step] = weights[fold, -1]
            for term in range(0, len(offsets), 4):  # so that each sum is stored less often
                four = (
                    _term(offsets, salts, gains, term, first),
                    _term(offsets, salts, gains, term + 1, first),
                    _term(offsets, salts, gains, term + 2, first),
                    _term(offsets, salts, gains, term + 3, first),
                )
                for step in range(size):
                    total = out[first + step]
                    for source, salt, gain in four:
                        slot = np.uint32(values[source + step] + salt) & mask
                        total += gain * weights[fold, slot]
                    out[first + step] = total
        first += size


# Hand-written because scikit-learn has neither AdaGrad nor dropout. With SGDClassifier in its
# place, ten folds of the isnads took nearly twice as long, and lost .03 of F1 at each of
# three learning rates.
@njit(cache=True, nogil=True, fastmath=True, error_model="numpy")
def adagrad(values, positions, folds, targets, offsets, salts, gains, table, rate, dropout, space):
    """One pass on the log loss, for all folds at once. An example updates every fold's weights
    but its own. A row of `table` ends with its sum of squared gradients; the last is the bias."""
    slots, inputs, errors = space
    mask, random, boost = np.uint32(len(table) - 2), 1, np.float32(1 / (1 - dropout))
    for item in range(len(positions)):
        kept = np.uint64(0)
        for term in range(len(offsets)):
            value = values[np.uint64(positions[item] + offsets[term])]
            slots[kept], inputs[kept] = (value + salts[term]) & mask, gains[term] * boost
            random = (random * _RANDOM_FACTOR + _RANDOM_STEP) & _31_BITS
            kept += np.uint64(random >= np.int64(dropout * _31_BITS))  # or it is overwritten
        square = np.float32(0)
        for fold in range(FOLDS):
            total = table[-1, fold]
            for term in range(kept):
                total += inputs[term] * table[slots[term], fold]
            margin = total if targets[item] > 0 else -total
            learns = margin < _SAFE_MARGIN and fold != folds[item]
            errors[fold] = targets[item] / (1 + np.exp(margin)) if learns else 0
            square += errors[fold] * errors[fold] / np.float32(FOLDS - 1)
        if square < _NEGLIGIBLE_SQUARE:
            continue
        for term in range(kept):
            slot = slots[term]
            table[slot, FOLDS] += square
            step = np.float32(rate) * inputs[term] / np.sqrt(table[slot, FOLDS])
            for fold in range(FOLDS):
                table[slot, fold] += step * errors[fold]


@njit(cache=True, nogil=True, fastmath=True)
def score_folds(values, positions, offsets, salts, gains, table, dropout, random, slots, out):
    """Adds every fold's log odds at each position to `out`, with some terms dropped.

    `slots` is told which weights were read. A dropped term reads the last row, which stays zero.
    """
    dropped, mask = np.uint32(len(table) - 1), np.uint32(len(table) - 2)
    for term in range(len(offsets)):
        gain = np.float32(gains[term] / (1 - dropout))
        for item in range(len(positions)):
            value = values[np.uint64(positions[item] + offsets[term])]
            random = (random * _RANDOM_FACTOR + _RANDOM_STEP) & _31_BITS
            is_kept = random >= np.int64(dropout * _31_BITS)
            slots[term, item] = np.uint32((value + salts[term]) & mask) if is_kept else dropped
        for item in range(len(positions)):
            slot = slots[term, item]
            for fold in range(FOLDS):
                out[item, fold] += gain * table[slot, fold]


@njit(cache=True, nogil=True, fastmath=True, error_model="numpy")
def adagrad_steps(slots, gains, errors, table, rate):
    """Moves the weights that `score_folds` read, given each fold's error at each position."""
    for item in range(len(errors)):
        square = np.float32(0)
        for fold in range(FOLDS):
            square += errors[item, fold] * errors[item, fold] / np.float32(FOLDS - 1)
        if square < _NEGLIGIBLE_SQUARE:
            continue
        for term in range(len(gains)):
            slot = slots[term, item]
            table[slot, FOLDS] += square
            step = np.float32(rate) * gains[term] / np.sqrt(table[slot, FOLDS])
            for fold in range(FOLDS):
                table[slot, fold] += step * errors[item, fold]
        for fold in range(FOLDS):
            table[-1, fold] = 0


@njit(cache=True, nogil=True, fastmath=True, error_model="numpy")
def forward_backward(odds, forward, backward, out):
    """From the odds of (start, inside, end) at each step of many sequences, to their chances.

    A sequence is inside a span or outside. `forward` and `backward` hold how much of the weight of
    the paths to and from a step lies inside, and come with their first and last step filled in.
    """
    start, inside, end = odds[0], odds[1], odds[2]
    for step in range(len(start)):
        for each in range(start.shape[1]):
            was_in = forward[step, each]
            free = 1 - was_in + was_in * end[step, each]
            now_in = (was_in + free * start[step, each]) * inside[step, each]
            forward[step + 1, each] = now_in / (now_in + free)
    for step in range(len(start) - 1, -1, -1):
        for each in range(start.shape[1]):
            was_in, later_in = forward[step, each], backward[step + 1, each]
            ended, going_on = was_in * end[step, each], later_in * inside[step, each]
            starting = going_on * start[step, each]
            free, from_free = 1 - was_in + ended, 1 - later_in + starting
            total = free * from_free + was_in * going_on
            out[0, step, each] = free * starting / total
            out[1, step, each] = (free * starting + was_in * going_on) / total
            out[2, step, each] = ended * from_free / total
            from_in = going_on + end[step, each] * from_free
            backward[step, each] = from_in / (from_in + from_free)
