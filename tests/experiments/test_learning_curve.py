"""Learning curves, on synthetic tables."""

import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st
from sklearn.metrics import balanced_accuracy_score
from sklearn.naive_bayes import GaussianNB
from sklearn.neighbors import KNeighborsClassifier

from rarefind.api.arguments import study_request
from rarefind.experiments.study import plan_study, run_study, summary
from rarefind.experiments.tables.shares import halves
from rarefind.experiments.tables.splits import split
from tests.experiments.views import page_of, view_of


def table(rows, width, shift, groups=0):
    random = np.random.default_rng(0)
    rare = random.permutation(rows) < rows // 4
    frame = pd.DataFrame(random.normal(size=(rows, width)) + shift * rare[:, None]).add_prefix("x")
    if groups:
        frame["speaker"] = [f"s{each}" for each in random.integers(groups, size=rows)]
    return frame.assign(label=np.where(rare, "rare", "usual"))


@pytest.fixture
def study(inline):
    def run(frame, **choices):
        usual = {"models": "naive-bayes", "balances": "none", "folds": 4, "learning_curve": True}
        request = study_request(frame, usual | choices)
        study_data = request.gather(inline)
        planned = plan_study(request.recipe, study_data, inline)
        return list(run_study(planned, study_data, inline))[-1]

    return run


def curve_of(run):
    return summary(run)["results"][0]["learning_curve"]


@given(st.integers(40, 200), st.integers(2, 20), st.integers(0, 99))
def test_halves_are_nested_and_keep_groups_whole_and_classes_in_proportion(rows, rare, seed):
    gold = (np.arange(rows) < rare).astype(int)
    before = np.arange(rows)
    for kept in halves(gold, np.arange(rows), seed):
        assert set(kept) < set(before)
        assert np.abs(np.bincount(gold[kept]) - np.bincount(gold[before]) / 2).max() <= 0.5
        before = kept
    assert len(before) < rows
    groups = np.arange(rows) % 9
    for kept in halves(gold, groups, seed):
        assert len(kept) == np.isin(groups, groups[kept]).sum()


def test_each_point_is_what_a_plain_loop_gives_and_nothing_else_changes(study):
    frame, choices = table(240, 3, 1), {"models": GaussianNB(), "balances": ["none", "weight"]}
    run = study(frame, **choices)
    x, y = frame.filter(like="x").to_numpy(), run.plan.setup.training.gold
    predicted = np.zeros((5, len(y)), int)
    for fold in range(4):
        train, test = split(run.plan.recipe, run.plan.setup, fold, None)
        parts = halves(y[train], run.plan.setup.training.duplicates[train], fold)
        for at, rows in enumerate([train, *(train[each] for each in parts)]):
            predicted[at, test] = GaussianNB().fit(x[rows], y[rows]).predict(x[test])
    points = curve_of(run)["points"][::-1]
    assert [p["value"] for p in points] == pytest.approx(
        [balanced_accuracy_score(y, each) for each in predicted]
    )
    assert [p["rows"] for p in points[:3]] == [180, 90, 45]
    plain = summary(study(frame, **choices, learning_curve=False))["results"]
    for ours, theirs in zip(summary(run)["results"], plain, strict=True):
        unlike = {"seconds": 0, "learning_curve": None}
        assert ours | unlike == theirs | unlike


@pytest.mark.parametrize(
    ("shape", "verdict", "said"),
    [
        ((400, 200, 0.3), "still rising", "150 to 300 training rows"),
        ((2000, 1, 3), "levelled off", "would add little"),
        ((80, 2, 1.5), "cannot tell", "95% interval"),
        ((400, 3, 0), "cannot tell", "no better than chance"),
        ((2000, 1, 3, 4), "cannot tell", "takes 6 values of “speaker”, and there are 4"),
        (
            (2000, 1, 3, 16),
            "levelled off",
            "(“speaker”) would add little to this method. Going from 6 groups to 12",
        ),
    ],
)
def test_the_verdict(study, shape, verdict, said):
    run = study(table(*shape), group="speaker" * (len(shape) > 3))
    assert curve_of(run)["verdict"] == verdict
    assert said in page_of("More labels?", run).text


@pytest.mark.parametrize(("shift", "methods"), [(0, 2), (3, 1)])
def test_a_method_at_chance_is_still_judged_among_its_rivals(study, shift, methods):
    run = study(table(80, 2, shift), balances=["none", "weight"], learning_curve=False)
    assert len(view_of(run).curve_recipe().balances) == methods


def test_a_model_that_needs_more_rows_only_shortens_its_curve(study):
    run = study(table(200, 2, 3), models=KNeighborsClassifier(20))
    assert [each["share"] for each in curve_of(run)["points"]] == [0.25, 0.5, 1]
