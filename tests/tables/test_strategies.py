from dataclasses import replace

import numpy as np
import pytest
from sklearn.dummy import DummyClassifier

from rarefind.tables.estimators.adapter import fit_predictor
from rarefind.tables.matrix import TrainingMatrix
from rarefind.tables.pipelines import PipelineSpec
from rarefind.tables.strategies import STRATEGIES


def sets(name, sample, **settings):
    """What each model is given under a strategy."""
    given = []

    class Spy(DummyClassifier):
        def fit(self, x, y, sample_weight=None):
            given.append(TrainingMatrix(x, y, sample_weight, None))
            return super().fit(x, y)

    pipeline = PipelineSpec("logistic", name, {name: settings}).build(sample.one_hot_blocks, 0)
    if hasattr(pipeline, "steps"):
        pipeline.steps[-1] = "spy", Spy()
    else:
        pipeline = pipeline.set_params(estimator=Spy()) if name != "none" else Spy()
    fit_predictor(pipeline, sample)
    return given


@pytest.mark.parametrize(
    ("name", "settings", "expected"),
    [
        ("none", {}, [[100, 30, 5]]),
        ("weight", {}, [[100, 30, 5]]),
        ("under", {}, [[30, 30, 5]]),
        ("under", {"to_smallest": True}, [[5, 5, 5]]),
        ("over", {}, [[100, 100, 100]]),
        ("smote", {}, [[100, 100, 100]]),
        ("ensemble", {}, [[34, 30, 5], [33, 30, 5], [33, 30, 5]]),
    ],
)
def test_class_sizes_are_the_papers(blobs, name, settings, expected):
    sample, method = blobs((100, 30, 5)), STRATEGIES[name]
    assert [each.counts.tolist() for each in sets(name, sample, **settings)] == expected
    models, counts = method.hook.sizes(sample.counts, **method.settings(settings))
    assert (models, sorted(counts)) == (len(expected), sorted(expected[-1]))


def test_weights_even_the_classes_and_average_one(blobs):
    (weighted,) = sets("weight", blobs((100, 30, 5)))
    assert np.bincount(weighted.y, weighted.weights) == pytest.approx([45] * 3)


@pytest.mark.parametrize("name", ["over", "smote", "ensemble"])
def test_no_row_is_lost(blobs, name):
    sample = blobs()
    used = {(*x, y) for each in sets(name, sample) for x, y in zip(each.x, each.y, strict=True)}
    assert used >= {(*x, y) for x, y in zip(sample.x, sample.y, strict=True)}


def test_smote_invents_rows_between_those_of_the_class(blobs):
    sample = blobs((30, 2))
    (grown,) = sets("smote", sample)
    start, end = sample.x[sample.y == 1]
    along = (grown.x[grown.y == 1] - start) / (end - start)
    assert np.ptp(along, axis=1).max() < 1e-3
    assert along.min() >= 0 and along.max() <= 1 and len(np.unique(along[:, 0])) == 30


@pytest.mark.parametrize("numbers", [0, 2])
def test_smote_invents_only_categories_that_the_class_has(blobs, numbers):
    sample = blobs((40, 8))
    category = np.where(sample.y, 1 + np.arange(48) % 2, np.arange(48) % 4)
    x = np.hstack([sample.x[:, :numbers], np.eye(4)[category]], dtype=np.float32)
    (grown,) = sets("smote", replace(sample, x=x, one_hot_blocks=(slice(numbers, numbers + 4),)))
    assert {tuple(row) for row in grown.x[grown.y == 1, numbers:]} == {(0, 1, 0, 0), (0, 0, 1, 0)}
