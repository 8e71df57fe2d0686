"""The detector's array work, against plain Python."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from sklearn.metrics import log_loss

from rarefind.data.corpus import Corpus
from rarefind.data.document import Document
from rarefind.data.ranges import between
from rarefind.text.auto.excerpt import BLANK, Excerpt, Row, around
from rarefind.text.auto.kernels import COPIES
from rarefind.text.auto.linear import START
from rarefind.text.auto.model import SLOTS
from rarefind.text.auto.network import probability, train_network
from rarefind.text.auto.tagging import peaks


def corpus_of(*texts):
    return Corpus.of(Document(str(number), text) for number, text in enumerate(texts))


def whole(corpus):
    return Excerpt(corpus, between(corpus.token_bounds), 6)


@st.composite
def corpora_with_tokens(draw):
    sizes = draw(st.lists(st.integers(0, 25), min_size=1, max_size=5).filter(sum))
    corpus = corpus_of(*(" ".join(f"w{d}x{i}" for i in range(n)) for d, n in enumerate(sizes)))
    tokens = draw(st.sets(st.integers(0, sum(sizes) - 1), min_size=1))
    return corpus, np.array(sorted(tokens))


@given(corpora_with_tokens())
def test_an_excerpt_shows_each_token_its_own_document_and_blanks_beyond(case):
    corpus, tokens = case
    excerpt = Excerpt(corpus, around(corpus, tokens, 3, 4), 4)
    columns = excerpt.columns(tokens)
    assert excerpt.tokens(columns).tolist() == tokens.tolist()
    for token, column in zip(tokens, columns, strict=True):
        document = corpus.document_of(token)
        first, stop = corpus.token_bounds[document : document + 2]
        for step in range(-3, 5):
            if first <= token + step < stop:
                assert excerpt.rows[Row.WORD, column + step] == corpus.tokens.ids[token + step]
            else:
                assert excerpt.shapes[column + step] == BLANK


@given(corpora_with_tokens(), st.sets(st.integers(0, 125)))
def test_covered_columns_are_the_excerpts_tokens_in_the_ranges(case, edges):
    corpus, tokens = case
    ranges = np.array(sorted(edges)[: len(edges) // 2 * 2], np.int64).reshape(-1, 2)
    excerpt = Excerpt(corpus, around(corpus, tokens, 1, 1), 2)
    held = {token for first, stop in excerpt.runs for token in range(first, stop)}
    wanted = {token for first, stop in ranges for token in range(first, stop)}
    assert excerpt.tokens(np.flatnonzero(excerpt.covered(ranges))).tolist() == sorted(held & wanted)


def test_spellings_see_through_case_marks_and_a_prefix():
    for plain, marked, prefixed in (
        ("حدثنا", "حَدَّثَنَا", "وحدثنا"),
        ("eclair", "E\u0301clair", "declair"),
    ):
        one, other = whole(corpus_of(f"{plain} {prefixed}")), whole(corpus_of(marked))
        spelt, longer = one.rows[:, one.filled].T
        assert spelt[Row.WHOLE :].tolist() == other.rows[Row.WHOLE :, other.filled[0]].tolist()
        assert longer[Row.STEM] == spelt[Row.WHOLE] != longer[Row.WHOLE]
        assert longer[Row.SECOND] == spelt[Row.OPENING] != longer[Row.OPENING]


def test_sweeping_gives_what_scoring_each_column_gives():
    random = np.random.default_rng(0)
    excerpt = whole(corpus_of(" ".join(f"w{n}" for n in random.integers(0, 99, 3000)), "a b"))
    weights = random.normal(size=(COPIES, SLOTS + 1)).astype(np.float32)
    copies = (np.arange(excerpt.width) // 1300).astype(np.uint8)
    one_by_one = START.log_odds(weights, excerpt, excerpt.filled, copies[excerpt.filled])
    swept = START.sweep(weights, excerpt, copies)[excerpt.filled]
    assert swept == pytest.approx(one_by_one, abs=1e-4)


def test_a_copy_learns_nothing_from_its_own_part():
    excerpt = whole(corpus_of("one two three four"))
    columns = np.repeat(excerpt.filled[:1], 20)
    weights = START.train(excerpt, columns, np.full(20, 2, np.uint8), np.ones(20, np.float32))
    assert [bool(copy[:-1].any()) for copy in weights] == [copy != 2 for copy in range(COPIES)]


@given(corpora_with_tokens(), st.integers(0, 3), st.randoms(use_true_random=False))
def test_a_peak_has_no_better_neighbour_in_its_document(case, spacing, random):
    corpus, tokens = case
    scores = np.array(random.sample(range(200), len(tokens)))
    documents = corpus.document_of(tokens)
    expected = [
        score == scores[(abs(tokens - token) <= spacing) & (documents == document)].max()
        for token, score, document in zip(tokens, scores, documents, strict=True)
    ]
    assert peaks(corpus, tokens, scores, spacing).tolist() == expected


def test_the_judge_comes_near_the_true_probabilities_of_an_interaction():
    random = np.random.default_rng(0)
    clues = random.normal(size=(12_000, 4)).astype(np.float32)
    chances = probability(2 * clues[:, 0] + 2 * clues[:, 1] * clues[:, 2] - 3)
    truth = random.random(len(clues)) < chances
    judge = train_network(clues[:8000], truth[:8000], np.ones(8000), np.arange(8000), random)
    fitted = probability(judge.log_odds(clues[8000:]))
    assert log_loss(truth[8000:], fitted) < 1.08 * log_loss(truth[8000:], chances[8000:])
    assert fitted.mean() == pytest.approx(truth[8000:].mean(), abs=0.015)
