# mypy: allow-untyped-defs
"""The loops over every token. In NumPy and SciPy they would make retraining several times slower.

Nothing here checks an index. `Subject.check` guards the arrays that come from a file.
"""

import numpy as np
from numba import njit

from rarefind.data.tokens import AFTER_STOP, NUMBER, PARAGRAPH_START, PUNCTUATION

KINDS = 4  # of term: a word, its first letters, its last letters, and a pair of beginnings
# Saved models depend on these three.
_FIRST_LETTERS, _LAST_LETTERS = 5, 4
_MIX = 0x9E3779B1
_ONE = np.uint64(1)  # unsigned indices spare Numba its test for negative ones
_RECENT_WORDS = 1 << 16  # slots in the table of words that were already looked up
_LONGEST_SENTENCE = 100  # tokens, after which text with no punctuation may be cut anywhere
_COHESION_REACH = 80  # tokens within which a repeated word ties the text together


@njit(cache=True, nogil=True)
def _add_sentences(codes, starts, ends, shapes, first, stop, breaks):
    """One that opens with a quotation mark or a dash may begin there, or at its first word."""
    signs = 0 if shapes[first] & PUNCTUATION else -1  # since a full stop; -1 after a word
    for token in range(first + 1, stop):
        signs += signs >= 0 or shapes[token] & AFTER_STOP > 0
        # Not the 5 of 2.5. Scripts beyond ASCII may have no space after a full stop.
        apart = starts[token] > ends[token - 1] or codes[starts[token] - 1] > 127
        is_word = not shapes[token] & PUNCTUATION
        opens = signs >= 0 and (apart or (is_word and signs > 0))
        if opens or token - breaks[-1] >= _LONGEST_SENTENCE:
            breaks.append(token)
        if is_word:
            signs = -1


@njit(cache=True, nogil=True)
def find_breaks(codes, starts, ends, shapes, documents, longest_line):
    """Each document's lines and its stop, and the sentences of any line that is too long."""
    breaks = [np.int64(0)][:0]  # empty, with a type
    for first, stop in documents:
        line = first
        while line < stop:
            following = line + 1
            while following < stop and not shapes[following] & PARAGRAPH_START:
                following += 1
            breaks.append(line)
            if following - line > longest_line:
                _add_sentences(codes, starts, ends, shapes, line, following, breaks)
            line = following
        breaks.append(stop)
    return np.array(breaks)


@njit(cache=True, nogil=True)
def cohesion(ids, documents, breaks, rarity):
    """For each break, the summed rarity of the words that are repeated across it."""
    ties = np.zeros(len(breaks) + 1, np.float32)
    last_token = np.full(len(rarity), -_COHESION_REACH - 1, np.int64)
    last_block = np.zeros(len(rarity), np.int64)
    block = 0
    for first, stop in documents:
        for token in range(first, stop):
            while breaks[block] <= token:
                block += 1
            slot = ids[token] & (len(rarity) - 1)
            if rarity[slot] > 0:
                if last_token[slot] >= max(first, token - _COHESION_REACH):
                    ties[last_block[slot]] += rarity[slot]
                    ties[block] -= rarity[slot]
                last_token[slot], last_block[slot] = token, block
    return np.cumsum(ties[:-1])


@njit(cache=True, nogil=True)
def likeliest_stops(starts, breaks, log_stop, log_go_on, log_length):
    """A passage stops at one break, goes on over those before it, and has a likely length."""
    stops = np.empty_like(starts)
    for item, following in enumerate(np.searchsorted(breaks, starts, "right")):
        best, so_far, stops[item] = -np.inf, 0.0, breaks[following]
        while so_far > best and breaks[following] - starts[item] < len(log_length):
            here = so_far + log_stop[following] + log_length[breaks[following] - starts[item]]
            if here > best:
                best, stops[item] = here, breaks[following]
            so_far += log_go_on[following]  # -inf at the end of a document
            following += 1
    return stops


@njit(cache=True, nogil=True, inline="always")
def _slot(table, key):
    """Where the key is in an open-addressed table of (key, column), or else where it would go."""
    slot = (key * _MIX >> 24) & (len(table) - 1)
    while table[slot, 1] >= 0 and table[slot, 0] & 0xFFFFFFFF != key:
        slot = (slot + 1) & (len(table) - 1)
    return slot


@njit(cache=True, nogil=True)
def fill_table(terms, table):
    for column, key in enumerate(terms):
        slot = _slot(table, np.int64(key))
        table[slot, 0], table[slot, 1] = key, column


@njit(cache=True, nogil=True)
def _word_parts(codes, first, stop, letters):
    """Hashes of a word's first letters and of its last, which stand in for its stem."""
    beginning = ending = count = 0
    for offset in range(first, stop):
        code = np.int64(codes[offset])
        for part in range(letters.shape[1]):
            letter = letters[code, part] if code < len(letters) else code * (part == 0)
            if letter <= 0:
                break
            if count < _FIRST_LETTERS:
                beginning = (beginning * _MIX + letter) & 0xFFFFFFFF
            ending = (ending << 15 | letter & 0x7FFF) & ((1 << 15 * _LAST_LETTERS) - 1)
            count += 1
    return (beginning * _MIX + 1) & 0xFFFFFFFF, (ending >> 30) * _MIX + ending & 0xFFFFFFFF


@njit(cache=True, nogil=True)
def look_up(codes, starts, ends, ids, shapes, letters, runs, table, out):
    """The column of each kind of term at each token of the runs, or -1. With no table, its key."""
    recent = np.full((_RECENT_WORDS, 1 + KINDS), -1, np.int64)
    row = np.uint64(0)
    for first, stop in runs:
        before = -1
        for token in range(np.uint64(first), np.uint64(stop)):
            for kind in range(KINDS):
                out[row, kind] = -1
            if shapes[token] & (NUMBER | PUNCTUATION):
                before = -1
            else:
                word = np.int64(ids[token])
                slot = np.uint64(word & (_RECENT_WORDS - 1))
                if recent[slot, 0] != word:
                    beginning, ending = _word_parts(codes, starts[token], ends[token], letters)
                    recent[slot, 0], recent[slot, KINDS] = word, beginning
                    for kind, key in enumerate((word, beginning, ending)):
                        recent[slot, 1 + kind] = table[_slot(table, key), 1] if len(table) else key
                for kind in range(KINDS - 1):
                    out[row, kind] = recent[slot, 1 + kind]
                if before >= 0:
                    key = (before * 31 + recent[slot, KINDS]) & 0xFFFFFFFF
                    out[row, KINDS - 1] = table[_slot(table, key), 1] if len(table) else key
                before = recent[slot, KINDS]
            row += _ONE


@njit(cache=True, nogil=True)
def count(columns, passages, by_place, size):
    """The parts of a CSR matrix of terms in passages. A term counts by its place in the passage.

    Each list grows by a test's result in place of a branch, which would often be mispredicted.
    """
    most = KINDS * (passages[:, 1] - passages[:, 0]).sum()
    counts, terms = np.empty(most, np.float32), np.empty(most, np.int32)
    bounds, totals = np.zeros(len(passages) + 1, np.int32), np.zeros(size, np.float32)
    filled = np.uint64(0)
    for row, (first, stop) in enumerate(passages):
        begun = used = filled
        for token in range(first, stop):  # every use of a term
            weight = by_place[np.uint64(min(token - first, len(by_place) - 1))]
            for kind in range(KINDS):
                column = columns[np.uint64(token), kind]
                terms[used], counts[used] = column, weight
                used += np.uint64((column >= 0) & ((token > first) | (kind < KINDS - 1)))
        for use in range(begun, used):  # each term once
            term = terms[filled] = np.uint32(terms[use])
            filled += np.uint64(totals[term] == 0)
            totals[term] += counts[use]
        for entry in range(begun, filled):
            term = np.uint32(terms[entry])
            counts[entry], totals[term] = totals[term], 0
        bounds[row + 1] = filled
    return counts[:filled], terms[:filled], bounds
