"""Counting the n-grams of chunks, straight from token ids. For workers only."""

from dataclasses import dataclass

import numpy as np
import pandas as pd
from scipy import sparse

from rarefind.core import cache
from rarefind.data.corpus import Corpus
from rarefind.data.ranges import lengths
from rarefind.text.chunks import batches, grid

FEWEST_CHUNKS = 2  # an n-gram met in fewer training chunks is no part of the vocabulary
_MIX = np.uint64(0x9E3779B97F4A7C15)  # makes one key of several ids; saved models depend on it


@dataclass(frozen=True, eq=False)
class _Counts:
    keys: np.ndarray
    data: np.ndarray
    indices: np.ndarray
    indptr: np.ndarray


def positions(vocabulary: np.ndarray, keys: np.ndarray) -> np.ndarray:
    """Where each key stands in the vocabulary, or -1."""
    return pd.Index(vocabulary).get_indexer(keys.ravel()).reshape(keys.shape)


def count_ngrams(
    corpus: Corpus, chunks: np.ndarray, order: int
) -> tuple[np.ndarray, sparse.csr_array]:
    """Keys of n-grams up to `order` tokens long, and their counts with a row for each chunk.

    Counted once and cached. N-grams too rare to be in any fold's vocabulary are left out.
    """
    text = cache.key_of(corpus) or corpus.tokens.ids
    keys, blocks = [], []
    for n in range(1, order + 1):
        key = cache.make_key("n-grams", text, chunks, n)
        kept = cache.fetch(key, _Counts) or cache.store(key, _count(corpus, chunks, n))
        shape = len(chunks), len(kept.keys)
        keys.append(kept.keys)
        blocks.append(sparse.csr_array((kept.data, kept.indices, kept.indptr), shape))
    return np.concatenate(keys), sparse.hstack(blocks, format="csr")


def count_known(
    corpus: Corpus, chunks: np.ndarray, order: int, vocabulary: pd.Index
) -> sparse.csr_array:
    """Counts of the n-grams in a model's vocabulary."""
    # The first column takes the n-grams that it lacks.
    total = sparse.csr_array((len(chunks), len(vocabulary) + 1), dtype=np.uint16)
    for n in range(1, order + 1):
        columns = vocabulary.get_indexer(pd.Index(_keys(corpus, chunks, n), copy=False))
        total += _matrix(columns + 1, chunks, n, len(vocabulary) + 1)
    return total[:, 1:]


def _keys(corpus: Corpus, chunks: np.ndarray, n: int) -> np.ndarray:
    parts = [np.zeros(0, np.uint64)]
    for batch in batches(chunks):
        tokens, real = grid(batch)
        ids = corpus.tokens.ids[tokens]
        keys = ids.astype(np.uint64)
        for later in range(1, n):
            keys = keys[:, :-1] * _MIX + ids[:, later:]
        parts.append(keys[real[:, n - 1 :]])
    return np.concatenate(parts)


def _matrix(columns: np.ndarray, chunks: np.ndarray, n: int, width: int) -> sparse.csr_array:
    rows = np.r_[0, np.cumsum(np.maximum(lengths(chunks) - n + 1, 0))].astype(np.int32)
    ones = np.ones(len(columns), np.uint16)
    matrix = sparse.csr_array((ones, columns.astype(np.int32), rows), (len(chunks), width))
    matrix.sum_duplicates()
    return matrix


def _count(corpus: Corpus, chunks: np.ndarray, n: int) -> _Counts:
    columns, keys = pd.factorize(_keys(corpus, chunks, n))
    matrix = _matrix(columns, chunks, n, len(keys))
    del columns
    common = np.flatnonzero(np.bincount(matrix.indices, minlength=len(keys)) >= FEWEST_CHUNKS)
    matrix = matrix[:, common]
    return _Counts(keys[common], matrix.data, matrix.indices, matrix.indptr)
