"""Tuning and feature selection, on synthetic tables."""

from argparse import ArgumentParser
from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from imblearn.over_sampling import RandomOverSampler
from imblearn.pipeline import make_pipeline
from scipy.stats import chi2_contingency, f_oneway
from scipy.stats.contingency import crosstab
from sklearn.feature_selection import SelectKBest
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import mutual_info_score
from sklearn.model_selection import GridSearchCV
from sklearn.naive_bayes import GaussianNB
from sklearn.preprocessing import StandardScaler

from rarefind.api.arguments import study_request
from rarefind.cli.studies import add_study_arguments, study_from
from rarefind.core.errors import UserError
from rarefind.core.typed_lists import as_typed, read_setting
from rarefind.data.source import Source
from rarefind.data.table import Column
from rarefind.experiments.recipe import Recipe, TableOptions, load_recipe, save_recipe
from rarefind.experiments.study import gather, plan_study, run_study, summary, train_model
from rarefind.experiments.tables import STUDY_TYPE, pooled, predict_table
from rarefind.experiments.tables.running import fold_inputs
from rarefind.experiments.tables.tuning import parameter_of, tuning_title
from rarefind.experiments.tables.tuning_charts import fold_sheet, value_sheet
from rarefind.experiments.views.tabs import reported
from rarefind.project.model_file import load_model, save_model
from rarefind.tables.fitting import fit_classifier
from rarefind.tables.pipelines import PipelineSpec
from rarefind.tables.selection import ranked_columns
from rarefind.tables.training_rows import Encoded, TrainingTable
from rarefind.tables.tuning import inner_folds, tune

COST, TREES = parameter_of(("logistic", "cost")), parameter_of(("forest", "trees"))


def table_of(x, gold, groups=None):
    rows = np.arange(len(gold))
    columns = [Column(f"x{at}", values) for at, values in enumerate(x.T)]
    return TrainingTable(
        columns, rows, gold, rows if groups is None else groups, "ABC"[: max(gold) + 1]
    )


def named(x):
    return {f"x{at}": values.round(4) for at, values in enumerate(x.T)}


def signal(seed=0, counts=(60, 25, 15), width=8):
    gold = np.repeat(np.arange(len(counts)), counts)
    x = np.random.default_rng(seed).normal(size=(len(gold), width))
    return x + 1.5 * np.eye(len(counts), width)[gold], gold


@pytest.mark.parametrize(
    ("measure", "scoring"), [("average-recall", "balanced_accuracy"), ("accuracy", "accuracy")]
)
def test_every_score_and_the_choice_match_grid_search(measure, scoring):
    """Each class divides evenly into the folds, so that a pooled score is also their mean."""
    (x, gold), costs, kept = signal(), (0.003, 1.0), (1, 3, 8)
    table, lists = table_of(x, gold), {"logistic": {"cost": costs}, "select": {"columns": kept}}
    chosen, _ = tune(table, PipelineSpec("logistic", "over", lists, tune_by=measure), 0)

    folds = [(np.flatnonzero(f.training), np.flatnonzero(f.scored)) for f in inner_folds(table, 0)]
    steps = SelectKBest(), RandomOverSampler(random_state=0), StandardScaler(), LogisticRegression()
    grid = {"selectkbest__k": kept, "logisticregression__C": costs}
    search = GridSearchCV(make_pipeline(*steps), grid, scoring=scoring, cv=folds).fit(x, gold)
    results = zip(search.cv_results_["params"], search.cv_results_["mean_test_score"], strict=True)
    expected = {(p["selectkbest__k"] % 8, p["logisticregression__C"]): s for p, s in results}
    assert dict(zip(chosen.tried, chosen.scores, strict=True)) == pytest.approx(expected)
    assert chosen.values == max(expected, key=expected.get) and len({*chosen.scores}) > 3


def test_wide_noise_stays_at_chance_in_the_folds_and_within_them(save, study):
    """Selecting before the folds scores about .8 here, in the inner folds as in the outer."""
    random = np.random.default_rng(0)
    path = save(**named(random.normal(size=(60, 300))), label=["a", "b"] * 30)
    parameters = {"select": {"columns": (10, 20)}}
    run = study(path, ("naive-bayes",), ("none",), folds=3, parameters=parameters)
    scored = pooled(run, run.plan.configurations[0])
    assert scored.average_recall < 0.63
    assert np.mean([each.predictions.chosen.scores for each in run.results]) < 0.63
    assert scored.scores.max(axis=1).mean() < 0.7  # nor does calibration see the selection


@pytest.mark.parametrize("balance", ["adasyn", "borderline", "tomek", "enn"])
def test_resampling_happens_within_the_inner_folds(balance):
    """Rows invented beside a scored one would lead one neighbour to it."""
    x, gold = np.random.default_rng(0).normal(size=(150, 10)), np.repeat([0, 1], [110, 40])
    spec = PipelineSpec("knn", balance, {"knn": {"neighbours": (1, 3)}})
    assert max(tune(table_of(x, gold), spec, 0)[0].scores) < 0.62


def test_inner_folds_do_not_reward_knowing_the_speaker(save, study):
    random, speaker = np.random.default_rng(0), np.arange(240) % 40
    x = random.normal(size=(40, 4))[speaker] + 0.05 * random.normal(size=(240, 4))
    path = save(**named(x), speaker=speaker, label=np.array(["a", "b"])[speaker % 2])
    parameters = {"knn": {"neighbours": (1, 41)}}
    run = study(path, ("knn",), folds=2, group="speaker", parameters=parameters)
    assert max(max(each.predictions.chosen.scores) for each in run.results) < 0.8


@pytest.mark.parametrize("past_only", [False, True])
@pytest.mark.parametrize("group", ["", "patient"])
def test_inner_folds_keep_time_and_groups_apart(save, plan, inline, past_only, group):
    x, _ = signal(counts=(200, 100), width=2)
    days = (np.datetime64("2020-01-01") + np.arange(300)).astype(str)
    patient, label = np.arange(300) % 23, np.where(np.arange(300) % 3, "a", "b")
    path = save(**named(x), day=days, patient=patient, label=label)
    made = plan(path, group=group, table=TableOptions(time="day", past_only=past_only))
    data, last = gather(made.recipe, inline).data, made.folds - 1
    table, *_ = fold_inputs(made.recipe, made.setup, data, None, made.configurations[0], last)
    folds, blocks = inner_folds(table, 0), made.setup.training.blocks
    assert len(folds) >= 4
    for fold in folds:
        learned, scored = table.rows[fold.training], table.rows[fold.scored]
        assert not {*blocks[learned]} & {*blocks[scored]}
        assert not (group and {*patient[learned]} & {*patient[scored]})
        assert not past_only or learned.max() < scored.min()


def test_copies_of_a_row_in_other_groups_are_not_learned_from():
    x, gold = signal()
    table = replace(table_of(x, gold, np.arange(100) % 10), duplicates=np.arange(100) // 2)
    for fold in inner_folds(table, 0):
        assert not {*table.duplicates[fold.training]} & {*table.duplicates[fold.scored]}


def test_tiny_classes_and_one_group_are_tuned_around_and_noted():
    spec = PipelineSpec("logistic", "smote", {"logistic": {"cost": (0.1, 1.0, 10.0)}})
    classifier, notes = fit_classifier(table_of(*signal(counts=(20, 10, 1))), spec, 0)
    assert classifier.chosen.scores and "have a say in tuning: “C”" in notes[0]
    classifier, notes = fit_classifier(table_of(*signal(counts=(20, 1))), spec, 0)
    assert classifier.chosen.values == (1.0,) and "middle value" in notes[0]
    _, notes = tune(table_of(*signal(counts=(20, 10)), np.zeros(30, int)), spec, 0)
    assert "tuning split its rows" in notes[0]


def test_columns_rank_as_the_usual_tests_rank_them():
    random, gold = np.random.default_rng(0), np.repeat([0, 1, 2], [150, 100, 50])

    def order(columns, by):
        rows = np.arange(300)
        encoded = Encoded.of(TrainingTable(columns, rows, gold, rows, "ABC"), 0, False)
        return ranked_columns(encoded.features, encoded.data, by).tolist()

    numbers = [random.normal(size=300) + shift * gold for shift in (0.1, 0.5, 0, 0.3)]
    levels = (2, 12, 3, 6)
    codes = [
        np.where(random.random(300) < 0.1 * n**0.5, gold % n, random.integers(n, size=300))
        for n in levels
    ]
    categories = [Column("c", None, c.astype(np.int32), tuple("abcdefghijkl")) for c in codes]
    columns = [*(Column("n", each) for each in numbers), *categories, Column("flat", np.ones(300))]
    p_values = [f_oneway(*(each[gold == k] for k in range(3))).pvalue for each in numbers]
    p_values += [chi2_contingency(crosstab(each, gold).count).pvalue for each in codes]
    assert order(columns, "f-test") == [*np.argsort(p_values), 8]
    gains = [mutual_info_score(c, gold) - (n - 1) / 300 for c, n in zip(codes, levels, strict=True)]
    assert order(categories, "information-gain") == np.argsort(gains)[::-1].tolist()
    spread = Column("spread", random.normal(size=300) * (1 + 5 * gold))  # with equal means
    assert order([columns[3], spread], "information-gain") == [1, 0]


def test_a_saved_model_is_tuned_and_needs_only_its_whole_columns(save, inline, tmp_path):
    random, label = np.random.default_rng(0), np.array(["a", "b", "c"])[np.arange(90) % 3]
    colour = np.where(label == "a", random.choice(["red", "pink"], 90), "blue")
    words = ["the", "cat", "sat", "on", "a", "mat", "with", "some", "dog", "near", "my", "barn"]
    said = [f"{' '.join(random.choice(words, 9))} {'fire' if c == 'b' else 'rain'}" for c in label]
    path = save(**named(random.normal(size=(90, 5))), colour=colour, said=said, label=label)
    parameters = {"select": {"columns": (1, 2)}, "tree": {"depth": (1, 3)}}
    recipe = Recipe(Source.at(path), models=("tree",), parameters=parameters)
    recipe = replace(recipe, table=TableOptions(include=("colour", "said")))
    save_model(train_model(recipe, gather(recipe, inline), inline), tmp_path / "m.rarefind-model")

    trained = load_model(tmp_path / "m.rarefind-model")
    assert "Columns kept = 2, Depth = 3" in " ".join(trained.notes)
    new = gather(Recipe(Source.at(save("new.csv", said=said, colour=colour, label=label))), inline)
    predicted, _ = predict_table(trained.model, new.data, inline)
    assert np.array(trained.model.classes)[predicted].tolist() == label.tolist()


@pytest.mark.parametrize("speakers", [0, 12])
def test_a_saved_model_is_tuned_and_calibrated_on_rows_alike_by_chance(save, inline, speakers):
    random = np.random.default_rng(0)
    a, b = random.choice(["x", "y"], (2, 600))
    rates = np.where(a == b, 0.02, 0.5)
    columns = {"a": a, "b": b, "label": np.where(random.random(600) < rates, "rare", "common")}
    if speakers:
        columns["speaker"] = [f"s{each}" for each in random.integers(speakers, size=600)]
    lists = {"tree": {"depth": (2, 1)}}
    recipe = Recipe(Source.at(save(**columns)), models=("tree",), parameters=lists)
    study_data = gather(recipe, inline)
    model = train_model(recipe, study_data, inline).model
    assert model.classifier.chosen.scores[0] > model.classifier.chosen.scores[1] + 0.2
    assert predict_table(model, study_data.data, inline)[1][:, 1] == pytest.approx(rates, abs=0.1)


def test_the_results_and_the_recipe_say_what_was_tuned(save, study, tmp_path):
    x, gold = signal()
    lists = {"logistic": {"cost": (1e-4, 1e-3, 1.0)}, "select": {"columns": 3}}
    path = save(**named(x), label=np.array(["a", "b", "c"])[gold])
    run = study(path, ("logistic",), ("none",), folds=3, parameters=lists, rank_by="brier-skill")
    (result,), configuration = summary(run)["results"], run.plan.configurations[0]
    assert result["chosen"] == [{"logistic.cost": 1.0}] * 3
    assert result["kept"] == {"x0": 3, "x1": 3, "x2": 3}
    assert [line[:2] for line in fold_sheet(run, configuration).rows] == [
        (n, "1") for n in (1, 2, 3)
    ]
    assert "try higher" in value_sheet(run, configuration).footnote
    assert tuning_title(run) == (
        ", tuned cost 0.0001/0.001/1, best 3 columns by f-test, for Brier skill"
    )
    save_recipe(run.plan.recipe, tmp_path / "recipe.json")
    assert load_recipe(tmp_path / "recipe.json") == run.plan.recipe


def test_a_callers_estimator_runs_under_a_tuned_strategy(save, inline):
    x, gold = signal(counts=(30, 15), width=2)
    lists = {"smote": {"neighbours": range(1, 3)}, "select": {"columns": [1, "all"]}}
    choices = {"models": [GaussianNB()], "balances": ["smote"], "parameters": lists, "folds": 2}
    request = study_request(save(**named(x), label=gold), choices)
    study_data = request.gather(inline)
    *_, run = run_study(plan_study(request.recipe, study_data, inline), study_data, inline)
    assert run.results[0].predictions.chosen.tried == ((1, 1), (1, 2), (0, 1), (0, 2))


def test_the_command_line_takes_lists(save):
    parser = ArgumentParser()
    add_study_arguments(parser)
    options = "--model tree --tune --set tree.depth=2,5 --select 3,all --tune-by MCC"
    path = save(x=[1, 2], label=["a", "b"])
    recipe, _ = study_from(parser.parse_args([str(path), *options.split()]))
    lists = {"tree": {"depth": (2, 5), "leaf": (2, 10, 30)}, "select": {"columns": (3, "all")}}
    assert (recipe.parameters, recipe.tune_by) == (lists, "mcc")


def test_the_grid_is_counted_in_the_estimate_and_has_a_limit(save, plan):
    x, gold = signal()
    path = save(**named(x), label=np.array(["a", "b", "c"])[gold])

    def seconds(**settings):
        choices = {"models": ("forest",), "balances": ("none",), "parameters": {"forest": settings}}
        return plan(path, **choices).estimates[0]

    assert 4 < seconds(leaf=(1, 2, 3, 4)) / seconds() < 8  # 20 fits more than the usual 4
    with pytest.raises(UserError, match="529 combinations"):
        seconds(leaf=tuple(range(1, 24)), trees=tuple(range(1, 24)))
    with pytest.raises(UserError, match="not 0"):
        seconds(leaf=(1, 0))


@pytest.mark.parametrize("balance", ["adasyn", "borderline"])
def test_a_fall_back_to_plain_smote_is_noted(balance):
    x, gold = signal(counts=(80, 20, 20), width=2)
    x[gold == 2] += 50
    _, notes = fit_classifier(table_of(x, gold), PipelineSpec("naive-bayes", balance), 0)
    assert len(notes) == 1 and "fell back to plain SMOTE for “C”" in notes[0]


def test_lists_are_read_as_people_type_them():
    for text in ("0.1, 1, 10", "0.1,1,10", "0,1; 1; 10", "0,1 1 10", "0,1, 1, 10,", "[.1 1 1e1 1]"):
        assert read_setting(COST, text) == (0.1, 1, 10), text
    assert [read_setting(COST, text) for text in ("0,5", " ", "1,5;2")] == [0.5, 1, (1.5, 2)]
    assert [read_setting(TREES, text) for text in ("1,000", "50,100")] == [1000, (50, 100)]
    assert read_setting(parameter_of(("select", "columns")), "5, All") == (5, 0)
    for parameter, text in ((COST, "1,5"), (COST, "1,000"), (COST, "1,10, 100"), (TREES, "1,500")):
        with pytest.raises(UserError, match="two ways"):
            read_setting(parameter, text)
    for parameter, text in ((COST, "0,1,1,10"), (COST, "nan"), (TREES, "1 000"), (TREES, "2.5")):
        with pytest.raises(UserError, match=parameter.name):
            read_setting(parameter, text)


@given(st.lists(st.integers(1, 10**8).map(lambda n: n / 10**4), min_size=2, unique=True))
def test_a_list_reads_back_as_it_is_shown(values):
    assert read_setting(COST, as_typed(COST, tuple(values))) == tuple(values)


@pytest.mark.parametrize("depth", [2, (1, 2)])
def test_a_trees_report_has_its_features_once(save, study, inline, depth):
    x, gold = signal()
    path = save(**named(x), label=np.array(["a", "b", "c"])[gold])
    run = study(path, ("tree",), folds=2, parameters={"tree": {"depth": depth}})
    view = STUDY_TYPE.view(STUDY_TYPE.ranking(run), gather(run.plan.recipe, inline))
    shown = *reported(view, STUDY_TYPE.tabs), *STUDY_TYPE.report(view).more_results
    assert [each.title for each in shown].count("The features that matter") == 1
