import csv

import numpy as np
import pytest
from sklearn.metrics import balanced_accuracy_score

from rarefind.core.errors import UserError
from rarefind.core.methods import Method, deferred
from rarefind.data.source import Source
from rarefind.experiments.recipe import Recipe, TableOptions
from rarefind.experiments.study import apply_model, gather, train_model
from rarefind.project.model_file import load_model, save_model
from rarefind.tables.estimators.base import PlainClassifier
from rarefind.tables.models import MODELS, ModelHook
from rarefind.tables.predictors import Linear


@pytest.fixture
def columns():
    random = np.random.default_rng(0)
    rare = np.arange(120) % 6 == 0
    return {
        "speaker": np.repeat(["a", "b", "c"], 40),
        "pitch": np.repeat([100, 200, 300], 40) + 4 * rare + random.normal(size=120),
        "place": random.choice(["first", "last"], 120),
        "label": np.where(rare, "03", "3"),
    }


@pytest.fixture
def predict(inline, save, columns, tmp_path):
    def run(new, model="linear-svm", **options):
        table = TableOptions(standardise_by_group=True, **options)
        recipe = Recipe(Source.at(save(**columns)), models=(model,), table=table)
        save_model(train_model(recipe, gather(recipe, inline), inline), tmp_path / "model")
        model, out = load_model(tmp_path / "model"), tmp_path / "out.csv"
        notes = apply_model(model, Source.at(save("new.csv", **new)), out, inline)
        with out.open(encoding="utf-8-sig") as file:
            return list(csv.DictReader(file)), notes

    return run


def test_columns_match_by_name_and_a_new_speaker_is_standardised(predict, columns):
    new = {
        "label": columns["label"][:40],
        "extra": np.arange(40),
        "Place": ["middle", *columns["place"][1:40]],
        "pitch": 2 * columns["pitch"][:40] + 500,
        "speaker": ["z"] * 40,
    }
    rows, notes = predict(new)
    assert list(rows[0]) == [*new, "predicted", "score 3", "score 03"]
    assert [row["label"] for row in rows] == list(new["label"])
    assert np.mean([row["predicted"] == row["label"] for row in rows]) > 0.9
    assert "“middle”" in notes[0]


def test_labelled_rows_are_scored(predict, columns):
    labels = np.concatenate([[""] * 10, columns["label"][10:60], np.roll(columns["label"][60:], 1)])
    rows, notes = predict(columns | {"label": labels}, rename={"03": "rare"})
    gold = [row["label"].replace("03", "rare") for row in rows[10:]]
    expected = balanced_accuracy_score(gold, [row["predicted"] for row in rows[10:]])
    assert "in the 110 predicted rows" in notes[-1] and f"is {expected:.3f}:" in notes[-1]
    _, notes = predict({name: cells for name, cells in columns.items() if name != "label"})
    assert not any(note.startswith("Against") for note in notes)


def test_the_threshold_is_kept(predict, columns):
    rows, notes = predict(columns, threshold=0.02)
    overruled = sum(float(row[f"score {row['predicted']}"]) < 0.5 for row in rows)
    assert notes[0].startswith(f"In {overruled} rows") and "follows your threshold" in notes[0]
    flagged = [row["predicted"] == "03" for row in rows]
    assert flagged == [float(row["score 03"]) >= 0.02 for row in rows]
    assert 30 < sum(flagged) < 120


def test_a_missing_column_is_named(predict, columns):
    with pytest.raises(UserError, match=r"new\.csv lacks the column “pitch”"):
        predict({name: columns[name] for name in ("speaker", "place")})


def test_words_among_numbers_are_named(predict, columns):
    with pytest.raises(UserError, match="“pitch” holds text, such as “high”"):
        predict(columns | {"pitch": ["1.5", "high", "low"] * 40})


class NearestMean(PlainClassifier):
    def _fit(self, data):
        means = np.array([data.x[rows].mean(axis=0) for rows in data.rows_by_class()])
        return Linear(means.T, -(means**2).sum(axis=1) / 2)


def test_a_new_classifier_needs_only_its_class_and_an_entry(predict, columns, monkeypatch):
    for name, make in {
        "new": NearestMean,
        "bare": deferred("sklearn.naive_bayes:GaussianNB"),
    }.items():
        monkeypatch.setitem(MODELS._methods, name, Method(name, name, "", ModelHook(make)))
    rows, _ = predict(columns, "new")
    assert np.mean([row["predicted"] == row["label"] for row in rows]) > 0.85
    with pytest.raises(UserError, match="studied, but not saved"):
        predict(columns, "bare")
