"""The Python interface, as docs/python.md describes it."""

import json
import re
import shutil
import subprocess
import sys
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from imblearn import FunctionSampler
from imblearn.over_sampling import RandomOverSampler
from sklearn.dummy import DummyClassifier
from sklearn.linear_model import LinearRegression, RidgeClassifier
from sklearn.metrics import balanced_accuracy_score, f1_score
from sklearn.model_selection import GridSearchCV, GroupKFold
from sklearn.naive_bayes import GaussianNB, MultinomialNB
from sklearn.neighbors import KNeighborsClassifier
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

import rarefind
from rarefind.core.executor import InlineExecutor

ROOT = Path(__file__).parents[1]
QUICK = {"models": "logistic", "balances": "weight"}


@pytest.fixture(autouse=True)
def in_this_process(monkeypatch):
    """The two scripts below go through real workers."""
    monkeypatch.setattr("rarefind.api.ProcessExecutor", InlineExecutor)


@pytest.fixture
def frame():
    """Synthetic, with a column of each of pandas' usual types."""
    random = np.random.default_rng(0)
    y = (random.random(240) < 0.2).astype(int)
    return pd.DataFrame(
        {
            "speaker": np.arange(240) % 8,
            "pitch": np.where(random.random(240) < 0.1, np.nan, random.normal(2 * y).round(3)),
            "count": pd.array([*random.integers(9, size=239), None], "Int64"),
            "loud": random.random(240) < 0.3 + 0.4 * y,
            "town": pd.Categorical(random.choice(["Köln", "Oslo", None], 240)),
            "mixed": pd.Series(random.integers(3, size=240)).map({0: 1, 1: "two", 2: None}),
            "few": pd.arrays.SparseArray(random.integers(2, size=240)),
            "y": y,
        }
    )


@pytest.fixture
def texts():
    random = np.random.default_rng(0)
    words = [" ".join(random.choice([*"abcdefgh"], 60)) for _ in range(48)]
    heads = ["died" if n % 5 else "gone" for n in range(24)]
    texts = [f"{a} {head} {b}" for a, head, b in zip(words[::2], heads, words[1::2], strict=True)]
    labels = [[[120, 124, "obituary"]] if n % 7 else [] for n in range(24)]
    return pd.DataFrame({"id": [f"d{n}" for n in range(24)], "text": texts, "label": labels})


def script(text, folder):
    (folder / "script.py").write_text(text, "utf-8")
    done = subprocess.run([sys.executable, "script.py"], cwd=folder, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return done.stdout


def test_the_worked_example_runs(tmp_path):
    (example,) = re.findall(
        r"```python\n(.*?)```", (ROOT / "docs/python.md").read_text("utf-8"), re.S
    )
    (tmp_path / "sample_data").mkdir()
    shutil.copy(ROOT / "sample_data/accents.csv", tmp_path / "sample_data")
    script(
        f"{example}assert 'error' not in results.table and recalls.min() > 1 / y.nunique()",
        tmp_path,
    )
    assert "GaussianNB() + TomekLinks()" in (tmp_path / "report.html").read_text("utf-8")


def test_an_estimator_and_a_sampler_of_a_script_reach_the_workers(tmp_path, frame):
    frame.to_csv(tmp_path / "t.csv", index=False)
    printed = script(
        """
import numpy as np, rarefind
from sklearn.base import BaseEstimator

class Commonest(BaseEstimator):
    def fit(self, X, y):
        self.commonest_ = np.bincount(y).argmax()
    def predict(self, X):
        return np.full(len(X), self.commonest_)

class RareOnly(BaseEstimator):
    def fit_resample(self, X, y):
        return X[y == 1], y[y == 1]

found = rarefind.run("t.csv", label="y", models=Commonest(), balances=["none", RareOnly()], folds=2)
print(found.predictions.groupby("balance").predicted.mean().to_json())
""",
        tmp_path,
    )
    assert json.loads(printed) == {"none": 0, "RareOnly()": 1}


def test_a_frame_a_loaded_table_and_a_file_give_the_same_results(frame, tmp_path):
    frame.to_csv(path := tmp_path / "t.csv", index=False)
    expected, loaded = rarefind.run(path, label="y", **QUICK).predictions, rarefind.load(path)
    path.unlink()
    for data in (frame, frame.set_index("speaker"), rarefind.load(frame), loaded):
        pd.testing.assert_frame_equal(rarefind.run(data, label="y", **QUICK).predictions, expected)
    assert expected.label.tolist() == frame.y[expected.row].tolist()
    assert expected.group.tolist() == frame.speaker[expected.row].astype(str).tolist()


def test_the_predictions_add_up_to_the_table(frame):
    training, test = frame[frame.speaker < 5], frame[frame.speaker >= 5]
    for given in (test, rarefind.load(test)):
        results = rarefind.run(training, label="y", test=given, models="logistic")
        for entry in results.table.itertuples():
            found = results.predictions.query(f"balance == '{entry.balance}'")
            assert found.label.tolist() == test.y.tolist()
            recall = balanced_accuracy_score(found.label, found.predicted)
            assert entry.average_recall == pytest.approx(recall)


def test_texts_come_as_a_frame_and_their_predictions_add_up(texts, tmp_path):
    texts.to_json(path := tmp_path / "t.jsonl", orient="records", lines=True)
    choices = {"models": "crf", "balances": "all", "filters": "all", "folds": 2}
    results = rarefind.run(path, **choices)
    found = results.predictions
    assert 0.5 < results.table.f1[0] == pytest.approx(f1_score(found.label, found.predicted))
    true = found[found.label]
    assert (len(true), {*true.start}, {*true.text}) == (20, {120}, {"died", "gone"})
    for data in (texts, rarefind.load(path)):
        pd.testing.assert_frame_equal(rarefind.run(data, **choices).predictions, found)
    with pytest.raises(rarefind.UserError, match="only to tables"):
        rarefind.run(path, models=GaussianNB())


def test_anyones_classifier_is_studied_as_scikit_learn_would_fit_it(frame):
    frame = frame[["speaker", "pitch", "y"]].dropna()
    found = rarefind.run(frame, label="y", models=GaussianNB(), balances="none").predictions
    for _, fold in found.groupby("fold"):
        held_out = frame.iloc[fold.row]
        training = frame.drop(held_out.index)
        oracle = GaussianNB().fit(training[["pitch"]], training.y)
        assert fold.predicted.tolist() == oracle.predict(held_out[["pitch"]]).tolist()


def test_every_kind_of_classifier_works_under_every_strategy(frame):
    models = [
        MultinomialNB(),
        KNeighborsClassifier(),
        make_pipeline(StandardScaler(), RidgeClassifier()),
        GridSearchCV(RidgeClassifier(), {"alpha": [1]}, cv=GroupKFold(2)),
    ]
    balances = ["none", "weight", "ensemble"]
    table = rarefind.run(frame, label="y", models=models, balances=balances, folds=2).table
    (error,) = table.error.dropna()
    assert error.startswith("KNeighborsClassifier takes no sample_weight")
    assert table.model.nunique() == 4
    assert table.query("balance != 'none'").average_recall.min() > 0.6


def test_samplers_that_print_alike_stay_apart(frame):
    first = [FunctionSampler(func=lambda x, y, n=n: (x[:n], y[:n])) for n in (30, 90)]
    table = rarefind.run(frame, label="y", models="logistic", balances=first, folds=2).table
    assert table.balance.nunique() == table.average_recall.nunique() == 2


def test_a_callers_estimator_is_never_saved(frame, tmp_path):
    with pytest.raises(rarefind.UserError, match="studied, but not saved"):
        rarefind.train(frame, tmp_path / "m", label="y", models=GaussianNB())
    results = rarefind.run(frame, label="y", models=GaussianNB(), balances="none", folds=2)
    with pytest.raises(rarefind.UserError, match="studied, but not saved"):
        rarefind.save_recipe(results.run.plan.recipe, tmp_path / "r.json")
    assert not (tmp_path / "m").exists() and not (tmp_path / "r.json").exists()


def test_a_loaded_model_predicts_as_apply_does(frame, tmp_path):
    frame = frame.assign(y=1 - frame.y)  # so that the largest class does not sort first
    frame.to_csv(path := tmp_path / "t.csv", index=False)
    rarefind.train(frame, tmp_path / "m", label="y", **QUICK)
    model, loaded = rarefind.load_model(tmp_path / "m"), rarefind.load(path)
    with pytest.raises(rarefind.UserError, match="one of the files being read"):
        rarefind.apply(model, loaded, path)
    rarefind.apply(tmp_path / "m", path, tmp_path / "expected.csv")
    expected = pd.read_csv(tmp_path / "expected.csv")
    frame[:9].to_csv(path, index=False)  # what was loaded no longer depends on the file
    for data in (frame.iloc[:, ::-1], loaded):
        assert model.predict(data).tolist() == expected.predicted.tolist()
        scores = expected[[f"score {name}" for name in model.classes_]].to_numpy()
        assert model.predict_proba(data) == pytest.approx(scores, abs=1e-6)
        rarefind.apply(model, data, tmp_path / "out.csv")
        assert pd.read_csv(tmp_path / "out.csv").predicted.equals(expected.predicted)
    assert model.classes_.tolist() == [0, 1]
    with pytest.warns(UserWarning, match="given no class"):
        assert model.predict(frame.astype({"few": int}).reindex([0, -1])).tolist() == [
            expected.predicted[0],
            None,
        ]
    with pytest.raises(rarefind.UserError, match="lacks the column “pitch”"):
        model.predict(frame.drop(columns="pitch"))


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda f: rarefind.run(f.to_numpy()), "`data` must be a path.*not ndarray"),
        (lambda f: rarefind.run(f[:0]), "DataFrame is empty"),
        (lambda f: rarefind.run(f, f.y), "Name any other argument"),
        (lambda f: rarefind.run(f, label=f.y), "`label` cannot be"),
        (lambda f: rarefind.run(f, model="auto"), "Did you mean `models`"),
        (lambda f: rarefind.run(f, folds="3"), "`folds` cannot be '3'. Expected `int"),
        (lambda f: rarefind.run(f, base_rates=["5%"]), "`base_rates` cannot be"),
        (lambda f: rarefind.run(f, table=rarefind.TableOptions(exclude="a")), "table.exclude"),
        (lambda f: rarefind.run(f, test=3), "`test` must be a path"),
        (lambda f: rarefind.run(f, models=GaussianNB), r"Write GaussianNB\(\)"),
        (lambda f: rarefind.run(f, models=LinearRegression()), "scikit-learn classifiers"),
        (lambda f: rarefind.run(f, balances=GaussianNB()), "imbalanced-learn samplers"),
        (lambda f: rarefind.train(f, None), "`out` must be a path"),
        (lambda f: rarefind.apply(GaussianNB(), f, "out.csv"), "must be a path"),
        (lambda f: rarefind.load_recipe(3), "must be a path"),
        (lambda f: rarefind.save_recipe({}, "r.json"), "must be a Recipe"),
        (lambda f: rarefind.load(None), "not NoneType"),
    ],
)
def test_a_wrong_argument_is_named(frame, call, message):
    with pytest.raises(rarefind.UserError, match=message):
        call(frame)


@pytest.mark.parametrize("balance", ["none", "weight", "smote", "ensemble", "under"])
@pytest.mark.parametrize("names", [(1, 0), ("well", "ill"), (False, True)])
def test_a_callers_estimator_knows_the_classes_by_their_own_names(frame, names, balance):
    frame = frame.assign(y=np.array(names)[frame.y])
    constants = [DummyClassifier(strategy="constant", constant=name) for name in names]
    results = rarefind.run(frame, label="y", models=constants, balances=balance, folds=2)
    by_model = results.predictions.groupby("model", sort=False).predicted
    assert [set(predicted) for _, predicted in by_model] == [{name} for name in names]


def test_a_callers_sampler_knows_them_too(frame):
    frame = frame.assign(y=np.array(["well", "ill"])[frame.y])
    sampler = RandomOverSampler(sampling_strategy={"ill": 20_000})
    results = rarefind.run(frame, label="y", models="logistic", balances=sampler, folds=2)
    ill = results.predictions.query("label == 'ill'")
    assert (ill.predicted == "ill").mean() > 0.85


def test_a_duration_is_its_seconds():
    waits = pd.to_timedelta([1.5, None, 20], "h")
    table = rarefind.load(pd.DataFrame({"wait": waits, "y": [*"aba"]}))
    assert table["wait"].numbers == pytest.approx([5400, np.nan, 72_000], nan_ok=True)
