"""Passages as bags of terms: words, their first and last letters, and pairs of neighbours."""

import numpy as np
from scipy import sparse

from rarefind.data.corpus import Corpus
from rarefind.data.ranges import cut, lengths, merge_ranges, range_of, total_length
from rarefind.text.auto.features import normalised_letters
from rarefind.text.auto.kernels import read_only
from rarefind.text.subject import kernels

# A passage says what it is about early on, so its first words count up to three times.
_BY_PLACE = (1 + 2 * np.exp(-np.arange(240) / 40)).astype(np.float32)
# It may also deal with the subject in one part alone, so its best window counts too.
_WINDOW, _WINDOW_WEIGHT = 50, 0.5
_SHORTEST = 50  # tokens: a bare heading should not outdo a whole report
_NO_TABLE = np.zeros((0, 2), np.int32)


class Vocabulary:
    """A column for each term, which is known by a hash."""

    def __init__(self, terms: np.ndarray) -> None:
        self.size = len(terms)
        self._table = np.full((4 << self.size.bit_length(), 2), -1, np.int32)
        kernels.fill_table(read_only(terms), self._table)

    def columns(self, corpus: Corpus, runs: np.ndarray) -> np.ndarray:
        """A row for each token of the runs: the columns of its terms, or -1."""
        return _look_up(corpus, runs, self._table)


class Bags:
    """The terms of some passages, which may overlap."""

    def __init__(self, corpus: Corpus, passages: np.ndarray, vocabulary: Vocabulary) -> None:
        runs = merge_ranges(passages)
        shifts = np.cumsum(lengths(runs)) - runs[:, 1]
        gathered = passages + shifts[range_of(runs, passages[:, 0]), None]
        columns, sizes = vocabulary.columns(corpus, runs), lengths(passages)
        self.whole = _damped_counts(columns, gathered, _BY_PLACE, vocabulary.size)
        roots = np.sqrt(sizes.clip(min=_SHORTEST), dtype=np.float32)
        self.whole.data /= np.repeat(roots, np.diff(self.whole.indptr))
        windows = cut(gathered, _WINDOW)
        self._windows = _damped_counts(columns, windows, np.ones(1, np.float32), vocabulary.size)
        counts = -(-sizes // _WINDOW)
        self._first_windows = np.cumsum(counts) - counts

    def margins(self, weights: np.ndarray) -> np.ndarray:
        best = np.maximum.reduceat(self._windows @ weights, self._first_windows)
        return self.whole @ weights + _WINDOW_WEIGHT / _WINDOW**0.5 * best


def terms_in(corpus: Corpus, passages: np.ndarray) -> np.ndarray:
    keys = _look_up(corpus, passages, _NO_TABLE)
    return np.unique(keys[keys != -1].view(np.uint32))


def _look_up(corpus: Corpus, runs: np.ndarray, table: np.ndarray) -> np.ndarray:
    tokens, found = corpus.tokens, np.empty((total_length(runs), kernels.KINDS), np.int32)
    text = map(read_only, (corpus.codes, tokens.starts, tokens.ends, tokens.ids, tokens.shapes))
    kernels.look_up(*text, normalised_letters(), read_only(runs), table, found)
    return found


def _damped_counts(
    columns: np.ndarray, passages: np.ndarray, by_place: np.ndarray, size: int
) -> sparse.csr_array:
    counts, terms, bounds = kernels.count(columns, read_only(passages), by_place, size)
    return sparse.csr_array((1 + np.log(counts), terms, bounds), (len(passages), size))
