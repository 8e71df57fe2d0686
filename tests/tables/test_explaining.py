"""What pushed a prediction, against exact Shapley values and planted causes. All is synthetic."""

from dataclasses import replace
from itertools import combinations
from math import comb

import numpy as np
import pytest

from rarefind.core.errors import UserError
from rarefind.data.source import Source
from rarefind.data.table import Column
from rarefind.experiments.recipe import TableOptions
from rarefind.experiments.study import gather
from rarefind.experiments.tables import explaining
from rarefind.experiments.tables.explaining import explain_prediction
from rarefind.tables import shapley
from rarefind.tables.fitting import TrainingTable, fit_classifier
from rarefind.tables.pipelines import PipelineSpec
from rarefind.tables.prose import learn_words, word_shares
from rarefind.tables.shapley import DividedRow, Part, explain

ROWS = 125


def fitted(columns, gold, model):
    rows = np.arange(len(gold))
    training = TrainingTable(columns, rows, gold.astype(int), rows, ("no", "yes"))
    return fit_classifier(training, PipelineSpec(model, "weight"), 0)[0], training


def test_a_linear_score_is_divided_into_its_terms():
    random = np.random.default_rng(0)
    weights, row, starts = random.normal(size=6), random.normal(size=6), random.normal(size=(9, 6))
    divided = DividedRow([*map(Part, "abcd")], row, np.array([0, 1, 1, 1, 2, 3]), np.zeros((0, 6)))
    found = shapley.shapley(lambda x: x @ weights, divided, starts, random)
    terms = np.bincount(divided.owners, weights * (row - starts.mean(axis=0)))
    assert [found.pushes[each] for each in divided.parts] == pytest.approx(terms)


def test_pushes_are_the_exact_shapley_values_within_their_margin():
    random = np.random.default_rng(1)
    x, colours = random.normal(size=(3, ROWS)), random.integers(3, size=ROWS, dtype=np.int32)
    x[2, ::7] = np.nan
    columns = [*map(Column, "abc", x), Column("colour", None, colours, ("red", "green", "blue"))]
    gold = (x[0] > 0) & (x[1] > -0.5) & (colours > 0)
    classifier, training = fitted(columns, gold, "forest")
    row = int(gold.argmax())

    def worth(kept):
        """The mean score once these columns hold the row's value in every row."""
        same = np.full(ROWS, row)
        changed = [
            replace(c, **{"codes" if c.numbers is None else "numbers": c.values[same]})
            if c in kept
            else c
            for c in columns
        ]
        return classifier.predict(changed, training.rows)[1][:, 1].mean()

    found = explain(classifier, training, columns, row, [1])
    for column in columns:
        others = [each for each in columns if each is not column]
        subsets = (kept for size in range(4) for kept in combinations(others, size))
        exact = sum((worth((*s, column)) - worth(s)) / (4 * comb(3, len(s))) for s in subsets)
        assert found.pushes[Part(column.name)] == pytest.approx(exact, abs=min(found.margin, 0.02))
    assert (found.score, found.usual) == pytest.approx((worth(columns), worth(())), abs=1e-5)
    assert sum(found.pushes.values()) == pytest.approx(found.score - found.usual)


def texts_of(gold):
    random, words = np.random.default_rng(2), [f"word{letter}" for letter in "abcdefghijkl"]
    said = [" ".join(random.choice(words, 6)) + " prize 0800" * bool(each) for each in gold]
    return Column("text", None, np.arange(len(gold), dtype=np.int32), tuple(said), prose=True)


def test_the_shares_of_a_texts_words_add_up_to_its_score():
    rows = np.arange(40)
    column = texts_of(rows % 2)
    model, _ = learn_words(column, rows, rows % 2, rows, 0)
    shares = {word: share for word, _, share in word_shares(model, column.text(1), 100)}
    assert sum(shares.values()) + model.bias == pytest.approx(model.scores(column, rows)[1], 1e-4)
    assert shares.keys() == {*column.text(1).split(), "4-digit number"}


def test_the_planted_words_push_most():
    gold = np.arange(ROWS) % 4 == 0
    columns = [Column("noise", np.random.default_rng(0).random(ROWS)), texts_of(gold)]
    classifier, training = fitted(columns, gold, "logistic")
    found = explain(classifier, training, columns, 0, [1])
    assert {part.word for part in [*found.pushes][:3]} == {"prize", "0800", "4-digit number"}
    assert found.score == pytest.approx(classifier.predict(columns, np.array([0]))[1][0, 1], 1e-4)


def test_an_encoders_columns_push_as_one_and_too_many_others_are_refused(monkeypatch):
    monkeypatch.setattr(shapley, "MAX_PARTS", 3)
    x = np.random.default_rng(0).random((4, ROWS))
    columns = [Column(f"encoder_mean_1_{n}", each) for n, each in enumerate(x)]
    found = explain(*fitted(columns, x[0] > 0.5, "naive-bayes"), columns, 0, [1])
    assert [*found.pushes] == [Part(shapley.ENCODER)]
    columns = [*map(Column, "abcd", x)]
    with pytest.raises(UserError, match="at most 3 columns"):
        explain(*fitted(columns, x[0] > 0.5, "naive-bayes"), columns, 0, [1])


@pytest.fixture
def planted(save):
    def write(name="table.csv", seed=0):
        x = np.random.default_rng(seed).normal(size=(4, ROWS)).round(3)
        label = np.where(x[2] + x[3] / 4 > 0.7, "rare", "usual")
        return save(
            name, a=x[0], b=x[1], cause=x[2], group=np.arange(ROWS) % 5 + 5 * seed, label=label
        )

    return write


def likeliest_rare(run, inline):
    result = run.results[-1]
    at = result.predictions.scores[:, 1].argmax()
    asked = run, gather(run.plan.recipe, inline), result, result.predictions.rows[at], [1]
    return asked, result.predictions.scores[at, 1]


@pytest.mark.parametrize(
    ("model", "balance", "choices"),
    [
        ("auto", "auto", {}),
        ("tree", "ensemble", {"repeats": 2, "seed": 5}),
        ("knn", "smote", {"base_rates": (0.2,)}),
        ("linear-svm", "under", {"table": TableOptions(standardise_by_group=True)}),
        ("logistic", "weight", {"test": True, "table": TableOptions(calibrate=False)}),
    ],
)
def test_the_folds_own_model_is_explained(planted, study, inline, model, balance, choices):
    testing = {"test": Source.at(planted("test.csv", 1))} if "test" in choices else {"folds": 2}
    run = study(planted(), (model,), (balance,), **choices | testing)
    asked, score = likeliest_rare(run, inline)
    found = explain_prediction(*asked)
    assert found.score == pytest.approx(score, abs=1e-5)
    assert found.pushes[Part("cause")] > (found.score - found.usual) / 2 > 0


def test_a_model_is_fitted_once_and_never_stands_in_for_another(
    planted, study, inline, monkeypatch
):
    (run, study_data, result, *rest), _ = likeliest_rare(study(planted(), folds=2), inline)
    other = replace(result.predictions, scores=result.predictions.scores**2)
    with pytest.raises(UserError, match="no longer gives the run's scores"):
        explain_prediction(run, study_data, replace(result, predictions=other), *rest)
    first = explain_prediction(run, study_data, result, *rest)
    monkeypatch.delattr(explaining, "fit_classifier")
    assert explain_prediction(run, study_data, result, *rest) == first
