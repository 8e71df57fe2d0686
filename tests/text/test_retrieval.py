from dataclasses import replace

import numpy as np
import pytest
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import fbeta_score
from sklearn.pipeline import make_pipeline

from rarefind.data.document import Document, Span
from rarefind.data.ranges import starts_in
from rarefind.text.retrieval import RETRIEVAL
from rarefind.text.retrieval_scoring import score_chunks
from rarefind.text.retrieval_training import tune
from tests.text.corpora import documents, split_of


@pytest.mark.parametrize(("order", "tfidf"), [(1, True), (2, True), (3, False)])
def test_scores_equal_a_pipeline_fitted_on_the_training_text_alone(order, tfidf):
    split = split_of(documents())
    tuned = tune(split, RETRIEVAL.settings({"order": order, "tfidf": tfidf}))
    words = TfidfVectorizer(
        ngram_range=(1, order), min_df=2, use_idf=tfidf, norm="l2" if tfidf else None
    )
    oracle = make_pipeline(words, LogisticRegression()).fit(
        [split.corpus.words(*chunk) for chunk in tuned.training.chunks],
        starts_in(tuned.training.chunks, split.labels.starts) > 0,
    )
    expected = oracle.predict_proba([split.corpus.words(*c) for c in tuned.test.chunks])[:, 1]
    assert len(tuned.retriever.keys) == len(words.vocabulary_)
    assert tuned.test.scores == pytest.approx(expected, abs=5e-3)
    saved = score_chunks(tuned.retriever, split.corpus, tuned.test.chunks)
    assert saved == pytest.approx(tuned.test.scores, abs=1e-5)


def test_other_test_text_changes_nothing_that_is_learned():
    texts = list(documents())
    copies = [replace(text, id=f"copy {text.id}") for text in texts[:3]]
    one, other = (
        tune(split_of(texts[:9] + test), RETRIEVAL.settings()) for test in (texts[9:], copies)
    )
    assert one.retriever.keys.tolist() == other.retriever.keys.tolist()
    assert one.retriever.idf.tolist() == other.retriever.idf.tolist()
    assert one.retriever.weights == pytest.approx(other.retriever.weights, abs=1e-4)
    assert one.retriever.threshold == pytest.approx(other.retriever.threshold, abs=1e-4)


def test_the_threshold_has_the_best_f2_on_the_training_halves():
    split = split_of(documents(noise=1))
    training = tune(split, RETRIEVAL.settings()).training
    positive = starts_in(training.chunks, split.labels.starts) > 0
    kept = training.scores[:, None] >= training.scores
    best = (5 * kept[positive].sum(0) / (4 * positive.sum() + kept.sum(0))).max()
    assert fbeta_score(positive, training.retrieved, beta=2) == pytest.approx(best)
    assert tune(split, RETRIEVAL.settings({"threshold": 0.4})).test.threshold == 0.4


def test_a_very_rare_label_is_learned():
    def text(number):
        words = f"{'died on' if number % 2000 == 5 else 'ko mi'} w{number % 50} x{number % 7}"
        spans = (Span(0, 4, "notice"),) if number % 2000 == 5 else ()
        return Document(str(number), words, spans, ((0, len(words)),))

    split = split_of([text(n) for n in range(12_006)], tested=1000)
    assert np.flatnonzero(tune(split, RETRIEVAL.settings()).test.retrieved).tolist() == [999]


def test_the_search_finds_that_only_word_order_tells_the_starts():
    def text(number):
        words = ("b a" if number % 3 else "a b") + " c" * 20
        spans = () if number % 3 else (Span(0, 1, "notice"),)
        return Document(str(number), words, spans, ((0, len(words)),))

    tuned = tune(
        split_of([text(n) for n in range(33)]), RETRIEVAL.settings({"search": True, "order": 1})
    )
    assert tuned.retriever.bag.order > 1
    assert tuned.test.retrieved.tolist() == [True, False, False]
