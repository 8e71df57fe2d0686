"""The texts are synthetic."""

import random

import numpy as np
import pytest

from rarefind.data import near_duplicates as module
from rarefind.data.corpus import Corpus
from rarefind.data.document import Document
from rarefind.data.near_duplicates import components, near_duplicates

RANDOM = random.Random(0)


def words(count):
    return [f"w{RANDOM.randrange(500)}x" for _ in range(count)]


def varied(text, every):
    return [f"e{RANDOM.random()}"[3:] if n % every == 5 else word for n, word in enumerate(text)]


def families(texts):
    corpus = Corpus.of(Document(str(n), " ".join(text)) for n, text in enumerate(texts))
    return components(len(corpus), near_duplicates(corpus)).tolist()


@pytest.mark.parametrize(("length", "every"), [(9, 99), (30, 30), (400, 20), (20_000, 20)])
def test_a_variant_is_linked_to_its_original_alone(length, every, monkeypatch):
    monkeypatch.setattr(module, "_BATCH", 5000)
    texts = [words(length) for _ in range(12)]
    assert families(texts + [varied(text, every) for text in texts]) == [*range(12)] * 2


def test_an_excerpt_repeats_its_source_but_a_common_phrase_does_not():
    book = words(5000)
    assert families([book, words(5000), book[700:800], book[-3:], []]) == [0, 1, 0, 3, 4]


def test_many_variants_of_one_text_are_all_linked():
    text = words(40)
    found = families([words(40) for _ in range(200)] + [varied(text, 40) for _ in range(60)])
    assert found == [*range(200)] + [200] * 60


@pytest.mark.parametrize("count", [5, 300])
def test_a_masthead_links_nothing_and_hides_no_copy(count):
    masthead = words(200)
    texts = [masthead + words(100) for _ in range(count)]
    assert families([*texts, varied(texts[2], 150)]) == [*range(count), 2]


def test_a_corpus_of_one_text_over_and_over_is_one_family():
    assert families([words(50)] * 20) == [0] * 20


@pytest.mark.parametrize("texts", [[], [[]], [[], []]])
def test_no_text_repeats_nothing(texts):
    assert families(texts) == [*range(len(texts))]


def test_components_follow_chains():
    assert components(6, np.array([[5, 3], [1, 3], [4, 2]])).tolist() == [0, 1, 2, 1, 2, 1]
