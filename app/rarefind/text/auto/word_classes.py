"""Classes of words that are used alike: clusters of their vectors, at several grains.

What a model learns of one word then holds for the others of its class, seen in an example or not.
"""

import warnings
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from rarefind.core import cache
from rarefind.data.corpus import Corpus
from rarefind.data.ranges import members
from rarefind.text.vectors import MOST_TOKENS, sample_of, word_vectors

SIZES = (32, 100, 300, 1000)  # the number of classes at each grain
MOST_WORDS = 10_000
# A word that is met in only a few stretches of the text would be missing from a new one. It gets no
# class, so that training meets words without one as often as tagging will.
_STRETCHES, _FEWEST_STRETCHES = 30, 4
_ITERATIONS = 6  # of k-means
_TABLE_SLOTS = 1 << 20
_SPREAD = np.uint32(0x9E3779B1)  # makes a hash of a class's number; saved models depend on it


@dataclass(frozen=True, eq=False)
class WordClasses:
    words: np.ndarray  # token ids
    classes: np.ndarray  # (grains, words)
    # With few examples the start and topic models read the classes too. With many they do better
    # without, since they then err in other places than the joint model does.
    few_examples: bool = False

    def rows(self, ids: np.ndarray) -> np.ndarray:
        """Each id's column of `hashes`. As among the weights, a few ids share a slot."""
        return self._table.take(ids % _TABLE_SLOTS)

    @cached_property
    def hashes(self) -> np.ndarray:
        """Of the classes. The first column is for a word that has none."""
        numbers = np.pad(self.classes.astype(np.uint32) + 1, ((0, 0), (1, 0)))
        grains = np.arange(len(SIZES), dtype=np.uint32)[:, None]
        return (numbers * len(SIZES) + grains) * _SPREAD >> 8

    @cached_property
    def _table(self) -> np.ndarray:
        table = np.zeros(_TABLE_SLOTS, np.uint16)
        slots, commonest = np.unique(self.words % _TABLE_SLOTS, return_index=True)
        table[slots] = commonest + 1
        return table

    def check(self) -> None:
        shapes = self.words.shape, self.classes.shape
        count = min(self.words.size, MOST_WORDS)
        types = self.words.dtype, self.classes.dtype
        if shapes != ((count,), (len(SIZES), count)) or types != (np.uint32, np.uint16):
            raise ValueError("the detector's word classes are damaged")


def word_classes(corpus: Corpus, ranges: np.ndarray) -> WordClasses:
    """Of the text in the ordered token ranges, and no other. Cached, for a review."""
    key = cache.make_key("word classes", cache.key_of(corpus) or corpus.tokens.ids, ranges)
    return cache.cached(key, WordClasses, lambda: _learn(corpus, ranges))


def _learn(corpus: Corpus, ranges: np.ndarray) -> WordClasses:
    from sklearn.cluster import KMeans
    from sklearn.exceptions import ConvergenceWarning

    vectors = word_vectors(corpus, ranges)
    rows = vectors.rows(corpus.tokens.ids[members(sample_of(ranges, MOST_TOKENS, seed=0))])
    counts = np.array(
        [
            np.bincount(stretch[stretch >= 0], minlength=len(vectors.words))
            for stretch in np.array_split(rows, _STRETCHES)
        ]
    )
    uses = counts.sum(0) * (np.count_nonzero(counts, axis=0) >= _FEWEST_STRETCHES)
    kept = np.argsort(-uses, kind="stable")[: min(MOST_WORDS, np.count_nonzero(uses))]
    classes = np.zeros((len(SIZES), len(kept)), np.uint16)
    for grain, size in enumerate(SIZES if len(kept) else ()):
        means = KMeans(min(size, len(kept)), init="random", n_init=1, max_iter=_ITERATIONS)
        means.set_params(random_state=grain)
        with warnings.catch_warnings(action="ignore", category=ConvergenceWarning):
            means.fit(vectors.vectors[kept], sample_weight=np.sqrt(uses[kept]))
        classes[grain] = means.labels_
    return WordClasses(vectors.words[kept], classes)
