"""Ranking by any measure, and deciding by costs, from the command line and from Python."""

import base64
import json
import re

import numpy as np
import pandas as pd
import pytest
from lxml import html
from sklearn import metrics

import rarefind
from rarefind.cli.main import main
from rarefind.core.executor import InlineExecutor
from rarefind.evaluation.costs import describe_costs
from rarefind.evaluation.measures import MEASURES
from rarefind.experiments.tables import STUDY_TYPE
from tests.experiments.views import page_of, view_of

QUICK = {"models": "logistic", "balances": ["none", "weight"], "folds": 2}
WORDS = ["--model", "logistic", "--balance", "none,weight", "--folds", "2"]
COSTS = {1: {0: 9}}  # so a row is flagged from a probability of 0.1


@pytest.fixture(autouse=True)
def in_this_process(monkeypatch):
    for module in ("api", "cli.console"):
        monkeypatch.setattr(f"rarefind.{module}.ProcessExecutor", InlineExecutor)


def patients(seed=0, signal=1.0):
    """Synthetic."""
    random = np.random.default_rng(seed)
    ill = (random.random(600) < 0.1).astype(int)
    return pd.DataFrame(
        {
            "patient": [f"Name{number % 40}" for number in range(600)],
            "pulse": random.normal(size=600) + signal * ill,
            "weight": random.normal(size=600),
            "label": ill,
        }
    )


def test_any_measure_ranks_and_every_tab_follows():
    results = rarefind.run(patients(), group="patient", rank_by="roc-auc", **QUICK)
    for scores in results.scores:
        rows = results.predictions.query(f"balance == '{scores['balance']}'")
        assert scores["roc_auc"] == pytest.approx(
            metrics.roc_auc_score(rows.label, rows["score 1"])
        )
        assert scores["mcc"] == pytest.approx(metrics.matthews_corrcoef(rows.label, rows.predicted))
        assert scores["above_chance"]  # even the one that hardly ever predicts the rare class
    ahead, behind = sorted(results.scores, key=lambda scores: -scores["roc_auc"])
    low, high = behind["difference_interval"]
    assert low < behind["difference_from_best"] < high and "difference_interval" not in ahead
    assert behind["difference_from_best"] == pytest.approx(behind["roc_auc"] - ahead["roc_auc"])

    for measure in set(MEASURES.ids) - {"savings"}:
        view = view_of(results.run, results.study_data, rank_by=measure)
        assert view.score.value == pytest.approx(results.table[measure.replace("-", "_")].max())
        assert view.score.interval[0] < view.score.value < view.score.interval[1]
        assert all(tab.page(view).cards for tab in STUDY_TYPE.tabs)
    assert view_of(results.run, rank_by="accuracy").configuration.balance == "none"
    assert view_of(results.run, rank_by="g-mean").configuration.balance == "weight"
    merged = view_of(results.run, merges={"1": "0"})  # one class has no ROC curve
    assert merged.ranking.measure == "Average Recall"


def test_noise_beats_chance_by_no_measure():
    run = rarefind.run(patients(signal=0), group="patient", **QUICK).run
    for measure in MEASURES.ids:
        ranking = view_of(run, rank_by=measure, costs={"1": {"0": 9}}).ranking
        assert ranking.measure == MEASURES[measure].name
        assert all(score.at_chance for score in ranking.scores)


def test_costs_set_the_decisions_of_a_study_and_of_a_saved_model(tmp_path):
    frame, path = patients(), tmp_path / "m.rarefind-model"
    results = rarefind.run(frame, costs=COSTS, rank_by="savings", **QUICK)
    rows, scores = results.predictions.query("balance == 'none'"), results.scores[0]
    assert (rows.predicted == (rows["score 1"] > 0.1)).all() and 100 < rows.predicted.sum() < 400
    (_, alarms), (misses, _) = metrics.confusion_matrix(rows.label, rows.predicted)
    cheapest = min(9 * frame.label.sum(), 600 - frame.label.sum())
    assert scores["savings"] == pytest.approx(1 - (alarms + 9 * misses) / cheapest)
    own = page_of("Costs", results.run, configuration=results.run.plan.configurations[0])
    by_costs, by_itself = own.cards[1].content.rows
    assert by_costs[-2:] == (misses, alarms) and by_costs[1] < by_itself[1]

    assert describe_costs(results.run.plan.recipe.costs).startswith("taking “1” for “0” cost 9 and")

    rarefind.train(frame, path, models="logistic", balances="none", costs=COSTS)
    model, new = rarefind.load_model(path), patients(1)
    assert np.array_equal(model.predict(new), model.predict_proba(new)[:, 1] > 0.1)


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("--rank-by auc", "roc-auc"),
        ("--rank-by savings", "--cost"),
        ("--cost ill 0 5", "“ill”"),
        ("--cost 1 0 much", "a number"),
        ("--cost 1 0 nan", "must be from 0"),
        ("--cost 1 0 0 --cost 0 1 0", "as good as any other"),
    ],
)
def test_mistaken_criteria_are_refused(words, cause, tmp_path, capsys):
    patients().to_csv(path := tmp_path / "p.csv", index=False)
    assert main(["run", str(path), *WORDS, *words.split()]) == 2
    assert cause in capsys.readouterr().err


def test_a_comparison_of_data_sets_ranks_by_the_measure_asked_for(tmp_path, capsys):
    paths = [str(tmp_path / f"{seed}.csv") for seed in range(2)]
    for seed, path in enumerate(paths):
        patients(seed).to_csv(path, index=False)
    table = tmp_path / "scores.tex"
    words = ["compare", *paths, *WORDS, "--json", "--table", str(table)]
    assert main([*words, "--rank-by", "accuracy"]) == 0
    assert json.loads(capsys.readouterr().out)["ranks"][0]["balance"] == "none"
    assert main([*words, "--rank-by", "brier-skill"]) == 0
    first = json.loads(capsys.readouterr().out)["datasets"][0]["results"][0]
    assert "Brier skill" in table.read_text() and f"{first['brier_skill']:.3f}" in table.read_text()


def test_a_report_quotes_rows_and_names_groups_only_if_asked(tmp_path):
    results, path = rarefind.run(patients(), group="patient", **QUICK), tmp_path / "r.html"

    def named_in(**asked):
        results.save_report(path, **asked)
        page = html.parse(path)
        figures = (base64.b64decode(src.partition(",")[2]) for src in page.xpath("//img/@src"))
        texts = " ".join(page.xpath("//body//text()")), b"".join(figures).decode()
        return [bool(re.search(r"Name\d", text)) for text in texts]

    assert named_in() == [False, False]
    assert named_in(examples=True) == [True, True]


def test_a_threshold_for_another_class_leaves_tuning_as_it_was_studied():
    depths = {"tree": {"depth": [1, 3, 8]}}
    choices = {"models": "tree", "balances": "none", "folds": 2, "parameters": depths}
    results = rarefind.run(patients(), group="patient", rank_by="rare-f", **choices)
    view = view_of(results.run, results.study_data, target="0")
    dragged = view.choosing(**view.drag(0.9).choices)
    studied, saved = (
        STUDY_TYPE.train(each.model_recipe(), results.study_data, InlineExecutor())[0]
        for each in (view, dragged)
    )
    assert saved.threshold == (saved.classes.index("0"), 0.9)
    assert saved.classifier.chosen == studied.classifier.chosen
