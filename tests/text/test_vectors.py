"""Word vectors, on synthetic sentences."""

import random

import numpy as np

from rarefind.data.corpus import Corpus
from rarefind.data.document import Document
from rarefind.data.ranges import NO_RANGES, between
from rarefind.text.vectors import word_vectors

KINDS = ("anna", "boris", "clara"), ("saw", "sold", "lost"), ("hats", "pears", "boats")


def sentences(seed):
    rng = random.Random(seed)
    return Document(str(seed), " . ".join(" ".join(map(rng.choice, KINDS)) for _ in range(300)))


def ids(*words):
    return Corpus.of([Document("words", " ".join(words))]).tokens.ids


def vectors_of(learned, *words):
    """Zeros for a word that has none."""
    return np.pad(learned.vectors, ((0, 1), (0, 0)))[learned.rows(ids(*words))]


def test_words_that_play_the_same_part_are_nearest():
    corpus = Corpus.of([sentences(0)])
    vectors = vectors_of(word_vectors(corpus, between(corpus.token_bounds)), *sum(KINDS, ()))
    nearest = np.argsort(-(vectors @ vectors.T))[:, :3]
    assert (nearest // 3 == np.arange(9)[:, None] // 3).all()


def test_text_outside_the_ranges_is_not_read():
    corpus = Corpus.of([sentences(0), Document("other", "anna sang songs " * 50)])
    alone = Corpus.of([sentences(0)])
    one = word_vectors(corpus, between(corpus.token_bounds)[:1])
    assert np.array_equal(one.vectors, word_vectors(alone, between(alone.token_bounds)).vectors)
    assert one.rows(ids("sang")).tolist() == [-1]
    assert not vectors_of(one, "sang").any()


def test_too_little_text_gives_zeros():
    corpus = Corpus.of([Document("short", "anna saw anna sold anna")])
    for ranges in (NO_RANGES, np.array([[0, 2]]), np.array([[0, 1], [2, 3], [4, 5]])):
        assert not vectors_of(word_vectors(corpus, ranges), "anna", "saw").any()
