"""The methods beyond the paper's, against the libraries' own."""

import re
from dataclasses import replace

import numpy as np
import pytest
from imblearn.over_sampling import ADASYN, BorderlineSMOTE
from imblearn.under_sampling import EditedNearestNeighbours, TomekLinks
from sklearn.naive_bayes import CategoricalNB, GaussianNB
from sklearn.neighbors import KNeighborsClassifier
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler
from sklearn.tree import DecisionTreeClassifier

from rarefind.data.table import Column
from rarefind.experiments.tables.charts import rule_sheet
from rarefind.experiments.tables.scoring import TableRanking
from rarefind.tables.estimators.adapter import fit_predictor
from rarefind.tables.estimators.bayes import NaiveBayes
from rarefind.tables.estimators.neighbours import NearestRows
from rarefind.tables.estimators.trees import DecisionTree
from rarefind.tables.fitting import TrainingTable, fit_classifier
from rarefind.tables.pipelines import PipelineSpec
from rarefind.tables.rules import rules_of
from rarefind.tables.strategies import STRATEGIES


def resampled(name, x, y, **settings):
    return STRATEGIES[name].hook.make(**settings).fit_resample(x, y)


def test_scores_are_scikit_learns(blobs):
    sample, new = blobs(), blobs(seed=1).x
    for ours, oracle in (
        (NearestRows(), make_pipeline(StandardScaler(), KNeighborsClassifier())),
        (NaiveBayes(), make_pipeline(StandardScaler(), GaussianNB(var_smoothing=1e-3))),
        (DecisionTree(3, 5, 0), DecisionTreeClassifier(max_depth=3, min_samples_leaf=5)),
    ):
        oracle.set_params(**{"random_state": 0} if hasattr(oracle, "max_depth") else {})
        expected = oracle.fit(sample.x, sample.y).predict_proba(new)
        assert fit_predictor(ours, sample).predict(new)[1] == pytest.approx(expected, abs=1e-4)


def test_naive_bayes_counts_categories(blobs):
    sample = blobs()
    codes = (sample.x[:, :2] * 6).clip(0, 2).astype(int)
    x = np.eye(3, dtype=np.float32)[codes].reshape(-1, 6)
    ours = fit_predictor(NaiveBayes((slice(0, 3), slice(3, 6))), replace(sample, x=x))
    expected = CategoricalNB().fit(codes, sample.y).predict_proba(codes)
    assert ours.predict(x)[1] == pytest.approx(expected)


@pytest.mark.parametrize(
    ("name", "oracle"),
    [
        ("tomek", TomekLinks()),
        ("enn", EditedNearestNeighbours()),
        ("borderline", BorderlineSMOTE(random_state=0)),
        ("adasyn", ADASYN(random_state=0)),
    ],
)
def test_samplers_give_imbalanced_learns_rows(blobs, name, oracle):
    sample = blobs((90, 30))
    seed = {"random_state": 0} if hasattr(oracle, "random_state") else {}
    ours = {*map(tuple, resampled(name, sample.x, sample.y, **seed)[0])}
    theirs = {*map(tuple, oracle.fit_resample(sample.x, sample.y)[0])}
    assert len(ours) != 120
    # ADASYN's rounding leaves it a few rows off the size asked for.
    assert len(ours ^ theirs) <= (abs(len(theirs) - 180) if name == "adasyn" else 0)


@pytest.mark.parametrize("name", ["adasyn", "borderline"])
@pytest.mark.parametrize("apart", [1, 99])
def test_invented_rows_have_one_category_even_if_the_classes_lie_apart(blobs, name, apart):
    sample = blobs((40, 8), apart=apart)
    x = np.hstack([sample.x, np.eye(3)[np.arange(48) % 3]], dtype=np.float32)
    grown, y = resampled(name, x, sample.y, one_hot_blocks=(slice(4, 7),), random_state=0)
    assert np.bincount(y).tolist() == [40, 40] and len(np.unique(grown, axis=0)) == 80
    assert {*map(tuple, grown[:, 4:])} == {*map(tuple, np.eye(3))}


def test_cleaning_never_removes_a_whole_class():
    y = np.array([0, 1, 0, 2, 0, 1, 0])
    assert {*resampled("enn", np.arange(7.0)[:, None], y)[1]} == {0, 1, 2}


def test_noise_stays_at_chance(study, save):
    random = np.random.default_rng(1)
    noise = {name: random.normal(size=900) for name in "abc"}
    path = save(**noise, label=random.choice(["x", "y"], 900, p=[0.8, 0.2]))
    run = study(path, ("knn", "naive-bayes", "tree"), ("adasyn", "borderline", "enn"), folds=3)
    scores = TableRanking(run).scores
    assert len(scores) == 9 and all(each.at_chance for each in scores)


def test_rules_are_in_the_columns_own_units(study, save):
    pitch, word = np.tile(np.arange(100, 300, 10), 10), np.repeat(["noun", "verb"], 100)
    label = np.where((pitch > 240) & (word == "noun"), "high", "low")
    path = save(pitch=pitch, kind=word, n=np.random.default_rng(0).random(200), label=label)
    run = study(path, ("tree",), ("none",), group="", folds=2)
    first = rule_sheet(run, run.plan.configurations[0]).rows[0]
    assert first[:3] == ("high", 25, 25)
    assert re.fullmatch("pitch > 24[05] and kind is (“noun”|not “verb”)", first[3])


def test_following_the_rules_by_hand_gives_the_trees_predictions():
    random, rows = np.random.default_rng(0), np.arange(300)
    size = np.where(random.random(300) < 0.2, np.nan, 1.5 + random.random(300) / 100)
    codes, gold = random.integers(-1, 3, 300), random.integers(3, size=300)
    columns = [Column("size", size, unit="mm"), Column("kind", codes=codes, names=("a", "b", "c"))]
    spec = PipelineSpec("tree", "smote", {"tree": {"depth": 7}})
    tree, _ = fit_classifier(TrainingTable(columns, rows, gold, rows, "ABC"), spec, 0)

    def holds(condition, row):
        if match := re.fullmatch(r"(\w+) is (not )?(.*)", condition):
            text = columns[match[1] == "kind"].text(row)
            return ((f"“{text}”" if text else "missing") in match[3].split(" or ")) != bool(
                match[2]
            )
        if np.isnan(size[row]):
            return "or missing" in condition
        low = re.search(r"([\d.]+) mm <|> ([\d.]+) mm", condition)
        high = re.search(r"≤ ([\d.]+) mm", condition)
        return float(low[1] or low[2] if low else 0) < size[row] <= float(high[1] if high else 9)

    rules = rules_of(tree, columns, rows, gold)
    met = [[r.predicted for r in rules if all(holds(c, row) for c in r.conditions)] for row in rows]
    assert met == tree.predict(columns, rows)[0][:, None].tolist()
    assert len(rules) > 10 and sum(rule.rows for rule in rules) == 300
