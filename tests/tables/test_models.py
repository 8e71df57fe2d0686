from dataclasses import replace
from functools import cache

import msgspec
import numpy as np
import pytest
from sklearn.ensemble import HistGradientBoostingClassifier, RandomForestClassifier
from sklearn.linear_model import LogisticRegression
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler
from sklearn.svm import SVC

from rarefind.core import codec, threads
from rarefind.data.table import Column
from rarefind.tables.auto.stacking import fit_weights
from rarefind.tables.classifier import Classifier
from rarefind.tables.encoding import encode, learn_encoding, standardised
from rarefind.tables.estimators.adapter import fit_predictor
from rarefind.tables.estimators.logistic import StandardisedLogistic
from rarefind.tables.estimators.svm import LinearSVM, RbfSVM
from rarefind.tables.estimators.trees import Forest, copy_boosted_trees
from rarefind.tables.fitting import TrainingTable, fit_classifier
from rarefind.tables.matrix import even_weights
from rarefind.tables.models import MODELS
from rarefind.tables.pipelines import PipelineSpec
from rarefind.tables.predictors import Linear, Vote

SHAPES = [(90, 30), (90, 30, 12, 20)]


def weighted(sample):
    return replace(sample, weights=even_weights(sample.y))


def margins_of(oracle, x):
    margins = oracle.decision_function(x)
    return margins if margins.ndim == 2 else -margins[:, None]


@pytest.mark.parametrize("counts", SHAPES)
@pytest.mark.parametrize("prepare", [weighted, lambda sample: sample])
def test_the_linear_svm_is_libsvms(blobs, counts, prepare):
    sample, new = prepare(blobs(counts, apart=2.5)), blobs(counts, seed=1).x
    ours = fit_predictor(LinearSVM(), sample)
    oracle = SVC(kernel="linear", decision_function_shape="ovo")
    oracle.fit(sample.x, sample.y, sample.weights)
    assert ours.margins(new) == pytest.approx(margins_of(oracle, new), abs=0.1)
    assert np.mean(ours.predict(new)[0] == oracle.predict(new)) > 0.95


@pytest.mark.parametrize("counts", SHAPES)
def test_the_stored_rbf_svm_is_scikit_learns(blobs, counts):
    sample, new = weighted(blobs(counts)), blobs(counts, seed=1).x
    oracle = make_pipeline(StandardScaler(), SVC(decision_function_shape="ovo"))
    oracle.fit(sample.x, sample.y, svc__sample_weight=sample.weights)
    ours = fit_predictor(RbfSVM(), sample)
    assert ours.margins(new) == pytest.approx(margins_of(oracle, new), abs=0.01)
    predicted, scores = ours.predict(new)
    assert np.mean(predicted == scores.argmax(axis=1)) > 0.85


@pytest.mark.parametrize("counts", SHAPES)
def test_stored_trees_and_logistic_scores_are_scikit_learns(blobs, counts):
    sample, new = blobs(counts), blobs(counts, seed=1).x
    forest = RandomForestClassifier(5, random_state=0).fit(sample.x, sample.y)
    booster = HistGradientBoostingClassifier(max_iter=5).fit(sample.x, sample.y)
    logistic = make_pipeline(StandardScaler(), LogisticRegression()).fit(sample.x, sample.y)
    weighted = replace(sample, weights=even_weights(sample.y))
    leafy = RandomForestClassifier(5, min_samples_leaf=3, random_state=1)
    for ours, oracle in (
        (fit_predictor(Forest(5, random_state=0), sample), forest),
        (fit_predictor(Forest(5, 3, 1), weighted), leafy.fit(sample.x, sample.y, weighted.weights)),
        (copy_boosted_trees(booster), booster),
        (fit_predictor(StandardisedLogistic(), sample), logistic),
    ):
        assert ours.predict(new)[1] == pytest.approx(oracle.predict_proba(new), abs=1e-3)


@pytest.mark.parametrize("model", ["auto", "forest"])
def test_a_model_is_the_same_on_any_number_of_cores(model, monkeypatch):
    monkeypatch.setattr(threads, "usable_cores", lambda: 4)
    alone, columns, _ = fitted(model)
    together, _, _ = threads.on_cores(4, fitted.__wrapped__, model)
    rows = np.arange(17_000) % 200  # more than one batch
    scores = threads.on_cores(4, together.predict, columns, rows)[1]
    assert np.array_equal(scores, alone.predict(columns, rows)[1])


def test_a_vote_goes_to_the_majority_and_a_tie_to_the_higher_mean_score():
    def sure_of(*logits):
        return Linear(np.zeros((1, 2)), np.array(logits, float))

    weak, strong, x = sure_of(0.1, 0), sure_of(0, 9), np.zeros((1, 1))
    assert Vote((weak, weak, strong)).predict(x)[0] == 0
    assert Vote((weak, strong)).predict(x)[0] == 1


@cache
def fitted(model):
    random = np.random.default_rng(0)
    gold = np.tile([0] * 7 + [1, 1, 3], 20)
    numbers = np.where(random.random(200) < 0.1, np.nan, gold + random.normal(0, 0.2, 200))
    words = Column("word", codes=random.integers(-1, 3, 200), names=("a", "b", "c"))
    table = TrainingTable(
        [Column("x", numbers), words], *[np.arange(100), gold[:100]], np.arange(100) // 20, "ABCD"
    )
    few = {"forest": {"trees": 5}, "boosting": {"rounds": 10}}
    return fit_classifier(table, PipelineSpec(model, "ensemble", few), 0)[0], table.columns, gold


@pytest.mark.parametrize("model", MODELS.ids)
def test_every_model_learns_and_predicts_the_same_once_stored(model):
    classifier, columns, gold = fitted(model)
    predicted, scores = classifier.predict(columns, np.arange(100, 200))
    assert np.mean(predicted == gold[100:]) > 0.7 and (predicted == 3).any()
    assert scores.sum(axis=1) == pytest.approx(1, abs=1e-4)
    assert not scores[:, 2].any()  # a class without training rows
    loaded = codec.unpack(codec.pack(classifier), Classifier)
    loaded.check()
    assert np.array_equal(loaded.predict(columns, np.arange(100, 200))[1], scores)


@pytest.mark.parametrize("model", MODELS.ids)
def test_any_array_that_is_cut_short_or_spoilt_is_refused(model):
    text, arrays = codec.encode(fitted(model)[0])
    for index, array in list(enumerate(arrays))[:30]:
        spoilt = np.full_like(array, np.nan if array.dtype.kind == "f" else 10**6)
        for damaged in (array[:-1], spoilt):
            parts = [*arrays[:index], damaged, *arrays[index + 1 :]]
            with pytest.raises(ValueError, match=r"array|tree"):
                codec.decode(text, Classifier, parts.__getitem__).check()


def test_a_tree_that_loops_is_refused(blobs):
    forest = fit_predictor(Forest(1), blobs())
    with pytest.raises(ValueError, match="outside itself"):
        msgspec.structs.replace(forest, children=forest.children * 0).check(4, 3)


def test_the_blend_trusts_the_informative_part_and_undoes_its_bias():
    random = np.random.default_rng(0)
    y = np.repeat([0, 1], [900, 100])
    biased = np.eye(2)[y] + random.normal(0, 0.5, (1000, 2)) + [1, 0]
    weights, shares, offsets = fit_weights(np.stack([biased, random.normal(size=(1000, 2))]), y)
    predicted = (weights[0] * biased + offsets).argmax(axis=1)
    assert shares[0] > 0.85
    assert predicted[y == 1].mean() == pytest.approx(1 - predicted[y == 0].mean(), abs=0.06)


def test_encoding_learns_from_the_given_rows_alone():
    numbers = Column("x", np.array([0, 2, 10, np.nan, 1e300, np.inf]))
    words = Column("w", codes=np.array([1, 1, 0, -1, 2, 0]), names=("a", "b", "new"))
    features = [learn_encoding(each, np.arange(4)) for each in (numbers, words)]
    assert encode(features, [numbers, words], np.arange(6)) == pytest.approx(
        np.array(
            [
                [-0.2, 0, 1, 0, 0],
                [0, 0, 1, 0, 0],
                [0.8, 0, 0, 1, 0],
                [0, 1, 0, 0, 1],
                [1e6, 0, 0, 0, 0],
                [0, 1, 0, 1, 0],
            ]
        )
    )


def test_standardising_works_within_each_group():
    column = Column("x", np.array([1, 3, np.nan, 100, 300, 0.1, 0.1, 0.1]))
    found = standardised(column, np.array([0, 0, 0, 1, 1, 2, 2, 2])).numbers
    assert found == pytest.approx([-1, 1, np.nan, -1, 1, 0, 0, 0], nan_ok=True)
