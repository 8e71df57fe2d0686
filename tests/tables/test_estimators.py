"""scikit-learn's and imbalanced-learn's common checks, over every estimator and sampler of ours."""

import inspect
import pkgutil
from functools import partial
from importlib import import_module

import numpy as np
import pandas as pd
import pytest
from imblearn.utils import estimator_checks as imblearn_checks
from sklearn import config_context
from sklearn.base import BaseEstimator, clone, is_classifier
from sklearn.datasets import make_blobs
from sklearn.metrics import balanced_accuracy_score
from sklearn.model_selection import GridSearchCV, GroupKFold
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler
from sklearn.utils import estimator_checks as sklearn_checks

from rarefind.tables import estimators
from rarefind.tables.auto import base_models, fitting
from rarefind.tables.estimators.auto import AutoClassifier
from rarefind.tables.estimators.logistic import StandardisedLogistic
from rarefind.tables.models import MODELS
from rarefind.tables.strategies import STRATEGIES

QUICK = {"trees": 10, "rounds": 10, "estimator": StandardisedLogistic(), "random_state": 0}
REPEATS = "check_sample_weight_equivalence_on_dense_data"
SUBSETS, TRAIN = "check_methods_subset_invariance", "check_classifiers_train"
FLOAT32 = "Kernels in float32 round by the size of the batch, and the check allows only 1e-7."
EXCEPTIONS = {
    "AutoClassifier": {
        TRAIN: "It predicts for Average Recall, not the likeliest.",
        SUBSETS: FLOAT32,
    },
    "BlendClassifier": {SUBSETS: FLOAT32},
    "LinearSVM": {
        TRAIN: "As in SVC, the pairs' vote may differ from the top score.",
        REPEATS: "As in SVC, Platt's sigmoids count each row once.",
    },
    "RbfSVM": {REPEATS: "As in SVC, the scale and gamma count each row once.", SUBSETS: FLOAT32},
    "StandardisedLogistic": {REPEATS: "Standardising counts each row once."},
    "NearestRows": {REPEATS: "Standardising counts each row once."},
    "NaiveBayes": {REPEATS: "The smoothing counts each row once."},
    "DecisionTree": {REPEATS: "The fewest rows in a leaf counts each row once."},
    "Forest": {REPEATS: "As in scikit-learn's forest, the random draws differ."},
}


def every_estimator():
    for found in pkgutil.iter_modules(estimators.__path__, f"{estimators.__name__}."):
        for _, kind in inspect.getmembers(import_module(found.name), inspect.isclass):
            ours = kind.__module__ == found.name and not found.name.endswith(".base")
            if ours and issubclass(kind, BaseEstimator):
                made = kind()
                yield made.set_params(**{k: v for k, v in QUICK.items() if k in made.get_params()})


ALL = list(every_estimator())


def exceptions(estimator):
    return EXCEPTIONS.get(type(estimator).__name__, {})


@pytest.fixture
def small_auto(monkeypatch):
    """The checks fit `auto` some two hundred times, so it grows fewer trees."""
    monkeypatch.setattr(fitting, "PARTITIONS", 1)
    monkeypatch.setattr(base_models, "BOOSTING_ROUNDS", (2, 2))


@pytest.mark.filterwarnings("ignore")
@sklearn_checks.parametrize_with_checks(ALL, expected_failed_checks=exceptions)
def test_scikit_learns_checks(estimator, check, small_auto):
    check(estimator)


@pytest.mark.filterwarnings("ignore")
@pytest.mark.parametrize(
    ("estimator", "check"),
    [pair for each in ALL for pair in imblearn_checks.estimator_checks_generator(each)],
    ids=lambda each: each.func.__name__ if isinstance(each, partial) else type(each).__name__,
)
def test_imbalanced_learns_checks(estimator, check, small_auto):
    check(estimator)


@pytest.mark.parametrize("estimator", [e for e in ALL if {TRAIN, SUBSETS} & {*exceptions(e)}])
def test_the_excepted_checks_fail_only_for_the_reasons_given(estimator, small_auto, monkeypatch):
    x, y = make_blobs(60, random_state=0)
    fitted = clone(estimator).fit(x, y)
    one_by_one = np.vstack([fitted.predict_proba([row]) for row in x[:10]])
    assert one_by_one == pytest.approx(fitted.predict_proba(x)[:10], abs=1e-3)
    monkeypatch.setattr(type(estimator), "predict_proba", property(), raising=False)
    sklearn_checks.check_classifiers_train(type(estimator).__name__, estimator)


@pytest.mark.parametrize("method", [*MODELS, *STRATEGIES], ids=lambda method: method.id)
def test_an_entry_and_its_estimator_have_the_same_defaults(method):
    assert repr(method.hook.make(**method.settings())) == repr(method.hook.make())


def test_every_model_is_checked():
    checked = {type(each) for each in ALL if is_classifier(each)}
    assert checked > {type(method.hook.make()) for method in MODELS}


def test_auto_takes_text_dates_and_gaps_and_keeps_the_base_rate():
    random = np.random.default_rng(0)
    ill = random.random(3000) < 0.1
    frame = pd.DataFrame(
        {
            "dose": pd.array(np.where(random.random(3000) < 0.1, np.nan, random.normal(size=3000))),
            "ward": np.where(ill ^ (random.random(3000) < 0.1), "north", None),
            "seen": pd.Timestamp("2020") + pd.to_timedelta(random.normal(2 * ill), "D"),
        }
    )
    y = np.where(ill, "ill", "well")
    model = AutoClassifier().fit(frame[:600], y[:600])
    assert balanced_accuracy_score(y[600:], model.predict(frame[600:])) > 0.85
    assert model.predict_proba(frame[600:])[:, 0].mean() == pytest.approx(0.1, abs=0.03)
    with pytest.raises(ValueError, match="dose holds text"):
        model.predict(frame.assign(dose="high"))


@pytest.mark.parametrize("routing", [False, True])
def test_groups_reach_autos_inner_folds_through_a_search(routing, small_auto):
    """Each person's rows are alike and their class is random, so nothing tells a new person's."""
    random = np.random.default_rng(0)
    person = np.repeat(np.arange(400), 8)
    x = random.normal(size=(400, 4))[person] + random.normal(0, 0.01, (3200, 4))
    y, known = random.integers(2, size=400)[person], person < 150
    with config_context(enable_metadata_routing=routing):
        auto = AutoClassifier().set_fit_request(groups=True) if routing else AutoClassifier()
        pipeline = make_pipeline(StandardScaler(), auto)
        search = GridSearchCV(pipeline, {"standardscaler__with_std": [True]}, cv=GroupKFold(2))
        inner = {} if routing else {"autoclassifier__groups": person[known]}
        search.fit(x[known], y[known], groups=person[known], **inner)
    ungrouped = AutoClassifier().fit(x[known], y[known])
    assert np.abs(search.predict_proba(x[~known]) - 0.5).mean() < 0.12
    assert np.abs(ungrouped.predict_proba(x[~known]) - 0.5).mean() > 0.2


def test_auto_learns_a_table_with_few_combinations_of_values():
    random = np.random.default_rng(0)
    x = random.integers(2, size=(400, 2))
    y = random.random(400) < np.where(x[:, 0] == x[:, 1], 0.02, 0.5)
    fitted, combinations = AutoClassifier().fit(x, y), [[0, 0], [1, 1], [0, 1], [1, 0]]
    assert fitted.predict(combinations).tolist() == [False, False, True, True]
    assert fitted.predict_proba(combinations)[:, 1] == pytest.approx([0, 0, 0.5, 0.5], abs=0.12)
