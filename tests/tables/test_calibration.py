import shutil
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
from scipy.special import expit, logit, softmax

from rarefind.data.table import Column
from rarefind.evaluation.scored import Scored
from rarefind.project import runs
from rarefind.project.project import Project
from rarefind.tables.calibration import OutOfFold, fit_calibration
from rarefind.tables.fitting import TrainingTable, fit_classifier
from rarefind.tables.models import MODELS
from rarefind.tables.pipelines import PipelineSpec
from rarefind.tables.strategies import STRATEGIES
from tests.experiments.views import view_of

FEW = {"forest": {"trees": 20}, "boosting": {"rounds": 20}}


def fitted(x, gold, training, model="logistic", balance="weight", units=None):
    columns = [Column(f"x{index}", values) for index, values in enumerate(x.T)]
    rows, units = np.arange(training), np.arange(training) if units is None else units[:training]
    table = TrainingTable(columns, rows, gold[rows], units, "ABCDEFGH"[: gold.max() + 1])
    classifier, _ = fit_classifier(table, PipelineSpec(model, balance, FEW), 0)
    return classifier, columns, np.arange(training, len(gold))


def normal_classes(shares, rows=5000):
    """With each row's true probabilities, by Bayes' rule."""
    random = np.random.default_rng(0)
    gold, means = random.choice(len(shares), rows, p=shares), 1.3 * np.eye(len(shares))
    x = means[gold] + random.normal(size=(rows, len(shares)))
    return x, gold, softmax(x @ means + np.log(shares), axis=1)


@pytest.mark.parametrize("shares", [(0.93, 0.07), (0.7, 0.2, 0.06, 0.04)])
@pytest.mark.parametrize(
    "methods",
    [(each, "over") for each in MODELS.ids] + [("linear-svm", each) for each in STRATEGIES.ids],
)
def test_scores_are_probabilities_and_the_classes_stay(shares, methods):
    x, gold, truth = normal_classes(shares)
    classifier, columns, new = fitted(x, gold, 1000, *methods)
    predicted, scores = classifier.predict(columns, new)
    base_rates = np.bincount(gold[:1000]) / 1000
    assert scores.mean(axis=0) == pytest.approx(base_rates, abs=0.02)
    # Unbalanced, the SVM may learn nothing, and then the base rate is all that it can say.
    most = 1.02 if methods[1] == "none" else 0.6
    assert ((scores - truth[new]) ** 2).mean() < most * ((base_rates - truth[new]) ** 2).mean()
    assert np.array_equal(predicted, replace(classifier, calibration=None).predict(columns, new)[0])


def test_the_curve_undoes_a_known_distortion_from_a_balanced_sample():
    _, gold, truth = normal_classes((0.9, 0.1), 40_000)
    boasted = expit(0.5 * logit(truth) + [-1.1, 1.1])
    some = np.r_[np.flatnonzero(gold == 0)[:3000], np.flatnonzero(gold == 1)[:3000]]
    curve = fit_calibration(OutOfFold(gold[some], boasted[some]), np.bincount(gold))
    assert np.abs(curve.probabilities(boasted) - truth).mean() < 0.005


@pytest.mark.parametrize("model", ["auto", "forest"])
def test_inner_folds_keep_groups_whole(model):
    """Each person's rows are alike and their class is random, so nothing tells a new person's."""
    random = np.random.default_rng(0)
    units = np.repeat(np.arange(160), 10)
    x = random.normal(size=(160, 4))[units] + random.normal(0, 0.01, (1600, 4))
    gold = random.integers(2, size=160)[units]
    classifier, columns, new = fitted(x, gold, 600, model, units=units)
    assert np.abs(classifier.predict(columns, new)[1] - 0.5).mean() < 0.12


@pytest.mark.parametrize("model", ["auto", "linear-svm", "forest"])
@pytest.mark.parametrize("counts", [(200, 40, 1), (200, 2), (60, 1), (1, 1)])
def test_a_tiny_class_keeps_its_base_rate(model, counts):
    gold = np.tile(np.repeat(np.arange(len(counts)), counts), 20)
    x = np.random.default_rng(0).normal(size=(len(gold), 3))
    classifier, columns, new = fitted(x, gold, sum(counts), model, "smote")
    means = classifier.predict(columns, new)[1].mean(axis=0)
    assert means == pytest.approx(np.array(counts) / sum(counts), rel=0.05, abs=0.015)


def test_a_threshold_is_a_probability_or_a_score_on_the_old_scale():
    x, gold, _ = normal_classes((0.9, 0.1))
    classifier, columns, new = fitted(x, gold, 500)
    old = replace(classifier, calibration=None)
    for its_scale, is_probability in ((classifier, True), (old, False)):
        predicted, _ = classifier.predict(columns, new, (1, 0.3), is_probability)
        assert np.array_equal(predicted == 1, its_scale.predict(columns, new)[1][:, 1] >= 0.3)


def test_errors_are_ordered_by_the_evidence_and_not_by_the_base_rate():
    # Among rows at 5%: a false alarm at 45%, a miss at 4%, and a false alarm at 6%.
    rare = np.r_[0.45, 0.04, 0.06, np.full(97, 0.046)]
    rows = np.arange(100)
    gold, predicted = 1 * (rows == 1), 1 * (rare > 0.05)
    found = Scored(("a", "b"), rows, gold, predicted, np.c_[1 - rare, rare], rows, calibrated=True)
    assert found.confident_errors().tolist() == [0, 1, 2]


def test_a_run_from_before_calibration_is_not_shown_with_probabilities(tmp_path):
    released = Path(__file__).parents[1] / "project" / "released" / "1" / "table.rarefind"
    with Project(Path(shutil.copy(released, tmp_path))) as project:
        (run,) = (runs.load_run(project, each.id) for each in runs.saved_runs(project))
    assert view_of(run).tradeoff().axis.startswith("Uncalibrated score")
