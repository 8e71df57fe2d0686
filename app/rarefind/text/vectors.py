"""Word vectors learned from a corpus's own text, checked or not, in a few seconds.

They factorise the positive pointwise mutual information of words with their neighbours, which is
what skip-gram does by slower means (Levy and Goldberg 2014). A neighbour counts with its offset, so
words come out alike if they play the same part in a phrase.
"""

from dataclasses import dataclass
from typing import TYPE_CHECKING

import numpy as np

from rarefind.core import cache
from rarefind.data.corpus import Corpus
from rarefind.data.ranges import cut, lengths, members, total_length

if TYPE_CHECKING:
    from scipy import sparse

DIMENSIONS = 64
WINDOW = 2  # words each side
FEWEST_USES = 3
MOST_WORDS = 40_000
MOST_TOKENS = 3_000_000  # of more text a sample is read, since the common words are settled by then
_SAMPLED_PIECE = 1000  # tokens
_CONTEXT_WORDS = 3000  # rarer neighbours say little, and slow the factorising
_SMOOTHING = 0.75  # of the neighbours' frequencies, as in skip-gram: rare ones would dominate
_POWER_ITERATIONS = 2


@dataclass(frozen=True, eq=False)
class WordVectors:
    words: np.ndarray  # token ids, ascending
    vectors: np.ndarray  # a row for each, of length 1, or 0 if it has no common neighbour

    def rows(self, ids: np.ndarray) -> np.ndarray:
        """Each token id's row, or -1. For workers only."""
        from rarefind.text.ngrams import positions

        return positions(self.words, ids)


def word_vectors(corpus: Corpus, ranges: np.ndarray) -> WordVectors:
    """Of the text in the ordered token ranges, and no other. Cached."""
    text = cache.key_of(corpus) or corpus.tokens.ids
    key = cache.make_key("word vectors", text, ranges)
    return cache.cached(key, WordVectors, lambda: _learn(corpus, ranges))


def sample_of(ranges: np.ndarray, tokens: int, seed: int) -> np.ndarray:
    """All of the ordered ranges, or random pieces of them with about so many tokens."""
    if total_length(ranges) <= tokens:
        return ranges
    pieces = cut(ranges, _SAMPLED_PIECE)
    return pieces[np.random.default_rng(seed).random(len(pieces)) * total_length(pieces) < tokens]


def common_words(text: np.ndarray, most: int) -> np.ndarray:
    """The ids that are used often enough to learn from, commonest first."""
    words, uses = np.unique(text, return_counts=True)
    commonest = np.argsort(-uses, kind="stable")[:most]
    return words[commonest[uses[commonest] >= FEWEST_USES]]


def numbered(words: np.ndarray, text: np.ndarray, sizes: np.ndarray, gap: int) -> np.ndarray:
    """Each token's place among the words, or -1. A gap of -1s follows each stretch of the text."""
    from rarefind.text.ngrams import positions

    return np.insert(positions(words, text).astype(np.int32), np.repeat(np.cumsum(sizes), gap), -1)


def _learn(corpus: Corpus, ranges: np.ndarray) -> WordVectors:
    from sklearn.preprocessing import normalize
    from sklearn.utils.extmath import randomized_svd

    ranges = sample_of(ranges, MOST_TOKENS, seed=0)
    text = corpus.tokens.ids[members(ranges)]
    words = common_words(text, MOST_WORDS)
    vectors = np.zeros((len(words), DIMENSIONS), np.float32)
    if len(words):
        counts = _neighbour_counts(numbered(words, text, lengths(ranges), WINDOW), len(words))
        rank = min(DIMENSIONS, len(words))
        left, strengths, _ = randomized_svd(
            _positive_information(counts), rank, n_iter=_POWER_ITERATIONS, random_state=0
        )
        vectors[:, :rank] = normalize(left * np.sqrt(strengths))
    order = np.argsort(words)
    return WordVectors(words[order], vectors[order])


def _neighbour_counts(numbers: np.ndarray, words: int) -> "sparse.csr_array":
    """A row for each word, and a column for each common word at each offset."""
    from scipy import sparse

    blocks, shape = [], (words, min(words, _CONTEXT_WORDS))
    for distance in range(1, WINDOW + 1):
        earlier, later = numbers[:-distance], numbers[distance:]
        for word, neighbour in ((earlier, later), (later, earlier)):
            kept = (word >= 0) & (neighbour >= 0) & (neighbour < _CONTEXT_WORDS)
            ones = np.ones(kept.sum(), np.float32)
            blocks.append(sparse.csr_array((ones, (word[kept], neighbour[kept])), shape))
    return sparse.hstack(blocks, format="csr")


def _positive_information(counts: "sparse.csr_array") -> "sparse.csr_array":
    of_words, of_neighbours = counts.sum(axis=1), counts.sum(axis=0) ** _SMOOTHING
    expected = np.repeat(of_words, np.diff(counts.indptr)) * of_neighbours[counts.indices]
    information = counts.copy()
    information.data[:] = np.maximum(np.log(counts.data * of_neighbours.sum() / expected), 0)
    information.eliminate_zeros()
    return information
