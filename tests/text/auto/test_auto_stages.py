"""The detector's array work, against plain Python."""

from itertools import product

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.special import expit, softmax
from sklearn.metrics import log_loss

from rarefind.data.corpus import Corpus
from rarefind.data.document import Document
from rarefind.data.proposals import Proposals
from rarefind.data.ranges import between
from rarefind.text.auto import kernels
from rarefind.text.auto.ends import conditional_logit
from rarefind.text.auto.features import PADDING, Attribute, TokenFeatures, around
from rarefind.text.auto.kernels import FOLDS
from rarefind.text.auto.linear import START
from rarefind.text.auto.model import SLOTS
from rarefind.text.auto.stacker import train_stacker
from rarefind.text.auto.tagging import peaks


def corpus_of(*texts):
    return Corpus.of(Document(str(number), text) for number, text in enumerate(texts))


def whole(corpus):
    return TokenFeatures(corpus, between(corpus.token_bounds), 6)


@st.composite
def corpora_with_tokens(draw):
    sizes = draw(st.lists(st.integers(0, 25), min_size=1, max_size=5).filter(sum))
    corpus = corpus_of(*(" ".join(f"w{d}x{i}" for i in range(n)) for d, n in enumerate(sizes)))
    tokens = draw(st.sets(st.integers(0, sum(sizes) - 1), min_size=1))
    return corpus, np.array(sorted(tokens))


@given(corpora_with_tokens())
def test_features_show_each_token_its_own_document_and_padding_beyond(case):
    corpus, tokens = case
    features = TokenFeatures(corpus, around(corpus, tokens, 3, 4), 4)
    positions = features.positions(tokens)
    assert features.tokens(positions).tolist() == tokens.tolist()
    for token, position in zip(tokens, positions, strict=True):
        document = corpus.document_of(token)
        first, stop = corpus.token_bounds[document : document + 2]
        for step in range(-3, 5):
            if first <= token + step < stop:
                assert (
                    features.attributes[Attribute.WORD, position + step]
                    == corpus.tokens.ids[token + step]
                )
            else:
                assert features.shapes[position + step] == PADDING


@given(corpora_with_tokens(), st.sets(st.integers(0, 125)))
def test_a_mask_holds_the_gathered_tokens_in_the_ranges(case, edges):
    corpus, tokens = case
    ranges = np.array(sorted(edges)[: len(edges) // 2 * 2], np.int64).reshape(-1, 2)
    features = TokenFeatures(corpus, around(corpus, tokens, 1, 1), 2)
    held = {token for first, stop in features.runs for token in range(first, stop)}
    wanted = {token for first, stop in ranges for token in range(first, stop)}
    assert features.tokens(np.flatnonzero(features.mask(ranges))).tolist() == sorted(held & wanted)


def test_spellings_see_through_case_marks_and_a_prefix():
    for plain, marked, prefixed in (
        ("حدثنا", "حَدَّثَنَا", "وحدثنا"),
        ("eclair", "E\u0301clair", "declair"),
        ("office", "oﬃ-\nce", "doffice"),
    ):
        one, other = whole(corpus_of(f"{plain} {prefixed}")), whole(corpus_of(marked))
        spelt, longer = one.attributes[:, one.filled].T
        assert (
            spelt[Attribute.LETTERS :].tolist()
            == other.attributes[Attribute.LETTERS :, other.filled[0]].tolist()
        )
        assert (
            longer[Attribute.LETTERS_BUT_FIRST]
            == spelt[Attribute.LETTERS]
            != longer[Attribute.LETTERS]
        )
        assert (
            longer[Attribute.PREFIX_BUT_FIRST]
            == spelt[Attribute.PREFIX]
            != longer[Attribute.PREFIX]
        )


def test_scoring_all_positions_gives_what_scoring_each_gives():
    random = np.random.default_rng(0)
    features = whole(corpus_of(" ".join(f"w{n}" for n in random.integers(0, 99, 3000)), "a b"))
    weights = random.normal(size=(FOLDS, SLOTS + 1)).astype(np.float32)
    folds = (np.arange(features.size) // 1300).astype(np.uint8)
    one_by_one = START.score_at(weights, features, folds, features.filled)
    together = START.score_all(weights, features, folds)[features.filled]
    assert together == pytest.approx(one_by_one, abs=1e-4)


def test_a_folds_weights_learn_nothing_from_that_fold():
    features = whole(corpus_of("one two three four"))
    positions = np.repeat(features.filled[:1], 20)
    weights = START.train(features, positions, np.full(20, 2, np.uint8), np.ones(20, np.float32))
    assert [bool(fold[:-1].any()) for fold in weights] == [fold != 2 for fold in range(FOLDS)]


@given(corpora_with_tokens(), st.integers(0, 3), st.randoms(use_true_random=False))
def test_a_peak_has_no_better_neighbour_in_its_document(case, spacing, random):
    corpus, tokens = case
    scores = np.array(random.sample(range(200), len(tokens)))
    documents = corpus.document_of(tokens)
    expected = [
        score == scores[(abs(tokens - token) <= spacing) & (documents == document)].max()
        for token, score, document in zip(tokens, scores, documents, strict=True)
    ]
    assert peaks(corpus, Proposals.of(tokens, scores=scores), spacing).tolist() == expected


def test_the_stacker_comes_near_the_true_probabilities_of_an_interaction():
    random = np.random.default_rng(0)
    inputs = random.normal(size=(12_000, 4)).astype(np.float32)
    chances = expit(2 * inputs[:, 0] + 2 * inputs[:, 1] * inputs[:, 2] - 3)
    truth = random.random(len(inputs)) < chances
    stacker = train_stacker(inputs[:8000], truth[:8000], np.ones(8000), np.arange(8000), random)
    fitted = expit(stacker.log_odds(inputs[8000:]))
    assert log_loss(truth[8000:], fitted) < 1.08 * log_loss(truth[8000:], chances[8000:])
    assert fitted.mean() == pytest.approx(truth[8000:].mean(), abs=0.015)


@given(st.integers(1, 4), st.integers(0, 1000))
def test_the_chain_gives_what_weighing_every_marking_gives(steps, seed):
    odds = np.exp(np.random.default_rng(seed).normal(0, 3, (3, steps, 1))).astype(np.float32)
    expected, total = np.zeros((3, steps)), 0
    for before, *marks in product("OI", *["OBI"] * steps):
        pairs = list(zip([before, *marks], marks, strict=False))
        if ("O", "I") not in pairs:
            events = np.array([(b == "B", b != "O", a != "O" and b != "I") for a, b in pairs]).T
            weight = odds[..., 0][events].prod(dtype=float)
            expected, total = expected + weight * events, total + weight
    forward, backward = np.full((2, steps + 1, 1), 0.5)
    kernels.forward_backward(odds, forward, backward, chances := np.empty_like(odds))
    assert chances[..., 0] == pytest.approx(expected / total, abs=1e-4)


def test_the_conditional_logit_recovers_the_weights_behind_the_choices():
    random, true = np.random.default_rng(0), np.array([2, -1, 0])
    features = random.normal(size=(3, 3000, 5))
    chances = softmax(np.tensordot(true, features, 1), axis=1)
    chosen = (chances.cumsum(1) > random.random((3000, 1))).argmax(1)
    fitted = conditional_logit(features, np.ones((3000, 5), bool), chosen, np.zeros(3), 1)
    assert fitted == pytest.approx(true, abs=0.12)
