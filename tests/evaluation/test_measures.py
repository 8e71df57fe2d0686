from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from imblearn.metrics import geometric_mean_score
from sklearn import metrics
from sklearn.calibration import calibration_curve

from rarefind.evaluation.curves import ClassScores, calibration_bins
from rarefind.evaluation.jackknife import difference_interval
from rarefind.evaluation.measures import MEASURES, Outcomes
from rarefind.evaluation.scored import Scored


def outcomes_of(seed, classes, rows=90):
    """With many tied scores, and sometimes a class that is never predicted."""
    random = np.random.default_rng(seed)
    gold = np.r_[np.arange(classes), random.geometric(0.5, rows - classes).clip(1, classes) - 1]
    votes = random.integers(1, 5, (rows, classes)) + np.eye(classes)[gold] * (seed % 4)
    predicted = votes.argmax(axis=1).clip(0, classes - 1 - (seed % 5 == 0))
    scores, numbers = votes / votes.sum(axis=1, keepdims=True), np.arange(rows)
    scored = Scored(tuple("abcde"[:classes]), numbers, gold, predicted, scores, numbers % 7, True)
    return Outcomes(scored, classes - 1, {"b": {"a": 5.0}})


def by_the_libraries(outcomes):
    scored, rare = outcomes.scored, outcomes.rare
    pair, classes = (scored.gold, scored.predicted), np.arange(rare + 1)
    areas = np.eye(rare + 1)[scored.gold], scored.scores
    areas = areas if rare > 1 else (scored.gold, scored.scores[:, 1])
    of_rare = {"labels": [rare], "average": "macro", "zero_division": 0}

    def cost(predicted):
        return (scored.gold != predicted).sum() + 4 * ((scored.gold == 1) & (predicted == 0)).sum()

    return {
        "average-recall": metrics.balanced_accuracy_score(*pair),
        "roc-auc": metrics.roc_auc_score(*areas),
        "average-precision": metrics.average_precision_score(*areas),
        "mcc": metrics.matthews_corrcoef(*pair),
        "g-mean": geometric_mean_score(*pair),
        "kappa": metrics.cohen_kappa_score(*pair),
        "brier-skill": metrics.d2_brier_score(scored.gold, scored.scores),
        "rare-precision": metrics.precision_score(*pair, **of_rare),
        "rare-f": metrics.f1_score(*pair, **of_rare),
        "accuracy": metrics.accuracy_score(*pair),
        "mutual-information": metrics.mutual_info_score(*pair) / np.log(2),
        "savings": 1 - cost(scored.predicted) / min(map(cost, classes)),
    }


@settings(max_examples=25)
@given(st.integers(0, 999), st.integers(2, 5))
def test_every_measure_is_the_librarys(seed, classes):
    outcomes = outcomes_of(seed, classes)
    ours = {each.id: each.hook.value(outcomes) for each in MEASURES}
    assert ours == pytest.approx(by_the_libraries(outcomes), abs=1e-9)


def test_repeated_folds_narrow_no_interval():
    once = outcomes_of(1, 3)
    arrays = ("rows", "gold", "predicted", "scores", "units")
    tripled = {name: np.concatenate([getattr(once.scored, name)] * 3) for name in arrays}
    thrice = replace(once, scored=replace(once.scored, **tripled))
    for each in MEASURES:
        assert each.hook.interval(thrice) == pytest.approx(each.hook.interval(once)), each.id


def test_the_curves_are_scikit_learns():
    scored = outcomes_of(2, 2, rows=200).scored
    gold, scores = scored.gold, scored.scores[:, 1]
    thresholds, alarms, recall = ClassScores(scores, gold == 1).roc()
    expected = metrics.roc_curve(gold, scores, drop_intermediate=False)
    assert np.allclose([alarms, recall, thresholds], expected)
    for strategy in ("uniform", "quantile"):
        means, targets, rows = calibration_bins(scores, gold == 1, strategy == "quantile")
        expected = calibration_curve(gold, scores, n_bins=10, strategy=strategy)
        assert np.allclose([targets / rows, means], expected)


@pytest.mark.parametrize(
    ("area", "oracle"),
    [
        (ClassScores.roc_area, metrics.roc_auc_score),
        (ClassScores.average_precision, metrics.average_precision_score),
    ],
)
def test_a_rows_influence_is_the_effect_of_its_weight(area, oracle):
    scored = outcomes_of(2, 2, rows=20).scored
    gold, scores = scored.gold, scored.scores[:, 1]
    value, influence = area(ClassScores(scores, gold == 1))
    nudged = [oracle(gold, scores, sample_weight=1 + 1e-6 * row) for row in np.eye(20)]
    assert influence == pytest.approx((np.array(nudged) - value) / 1e-6, abs=1e-5)


@pytest.mark.parametrize("measure", ["average-recall", "mcc", "roc-auc"])
def test_the_interval_of_a_difference_covers_only_if_it_respects_groups(measure):
    """Two models are equally good in truth, but each suits other speakers."""
    random, hook, rows = np.random.default_rng(0), MEASURES[measure].hook, np.arange(800)
    gold, speakers = (rows % 5 == 0).astype(int), rows // 80

    def model():
        evidence = (gold - 0.5) * random.normal(1.5, 1, 10)[speakers] + random.normal(size=800)
        scores = np.column_stack([-evidence, evidence])
        return Scored(("a", "b"), rows, gold, scores.argmax(axis=1), scores, speakers)

    def covers(pair, units):
        pair = [Outcomes(replace(each, units=units), 1, {}) for each in pair]
        step = hook.step(pair[0])
        low, high = difference_interval(*map(hook.tallies, pair), hook.statistic, step)
        return low <= 0 <= high

    pairs = [(model(), model()) for _ in range(150)]
    assert 0.92 <= np.mean([covers(pair, speakers) for pair in pairs]) < 1
    assert np.mean([covers(pair, rows) for pair in pairs]) < 0.8
