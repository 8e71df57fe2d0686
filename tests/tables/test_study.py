from pathlib import Path

import numpy as np
import pytest

from rarefind.core.errors import UserError
from rarefind.core.executor import InlineExecutor
from rarefind.data.source import Source
from rarefind.experiments.datasets import load
from rarefind.experiments.recipe import TableOptions
from rarefind.experiments.study import gather, summary
from rarefind.experiments.study_type import StudyData
from rarefind.experiments.tables import pooled
from rarefind.experiments.tables.charts import feature_bars
from rarefind.experiments.tables.scoring import TableRanking
from rarefind.experiments.tables.splits import split
from rarefind.tables.models import MODELS
from rarefind.tables.pipelines import PipelineSpec, TrainingSize
from rarefind.tables.strategies import STRATEGIES
from tests.experiments.views import page_of, report_of

INPUTS = Path(__file__).parents[1] / "inputs"
QUICK = {"forest": {"trees": 8}, "boosting": {"rounds": 3}}


@pytest.fixture
def columns():
    """Eight speakers, each with a pitch of their own, and a rare class that is higher."""
    random = np.random.default_rng(0)
    speaker, kind = np.arange(400) % 8, random.choice(3, 400, p=[0.8, 0.13, 0.07])
    return {
        "speaker": [f"s{each}" for each in speaker],
        "pitch": 10 * speaker + 3 * (kind == 2) + random.normal(size=400),
        "length": 1.5 * (kind == 1) + random.normal(size=400),
        "noise": random.normal(size=400),
        "label": np.array(["H*", "!H*", "L*"])[kind],
    }


def recall(run, index=0):
    return pooled(run, run.plan.configurations[index]).average_recall


def test_the_default_study_is_auto_and_the_papers_svm_by_speaker(plan, save, columns):
    made = plan(save(**columns))
    assert [(c.model, c.balance) for c in made.configurations] == [
        ("auto", "auto"),
        *(
            ("linear-svm", each)
            for each in ("none", "weight", "under", "over", "smote", "ensemble")
        ),
    ]
    assert (made.recipe.label, made.recipe.group, made.folds) == ("label", "speaker", 8)
    assert made.setup.features == ("pitch", "length", "noise")


def test_weighting_beats_no_balancing_and_the_verdict_says_so(study, save, columns):
    options = TableOptions(standardise_by_group=True)
    run = study(save(**columns), balances=("none", "weight"), table=options)
    best, other = TableRanking(run).scores
    assert (best.configuration.balance, other.verdict) == ("weight", "worse")
    assert best.interval[0] < best.value < best.interval[1]
    assert best.value > recall(study(save(**columns))) + 0.1
    assert feature_bars(run, best.configuration).names[-1] == "noise"
    assert page_of("Compare", run, configuration=other.configuration).text.startswith(
        "The other is"
    )


def test_a_planned_recipe_repeats_exactly_in_other_processes(study, save, columns, processes):
    first = study(save(**columns), balances=("under",), folds=3, repeats=2, seed=5)
    recipe = first.plan.recipe
    choices = {name: value for name, value in vars(recipe).items() if name != "source"}
    second = study(recipe.source.paths[0], executor=processes, **choices)
    ours, theirs = (pooled(run, run.plan.configurations[0]) for run in (first, second))
    assert np.array_equal(ours.scores, theirs.scores)
    assert np.bincount(ours.rows).tolist() == [2] * 400
    assert ours.tallies()[1].sum() == 400


@pytest.mark.parametrize("model", ["linear-svm", "auto"])
def test_a_row_is_predicted_without_the_other_test_rows(study, save, columns, model):
    train = save(**{name: values[:120] for name, values in columns.items()})
    test = {name: np.array(values[300:]) for name, values in columns.items()}
    test["speaker"] = np.char.add("other ", test["speaker"])
    before = study(train, (model,), ("smote",), test=Source.at(save("a.csv", **test)))
    test["pitch"][1:] *= 3
    test["label"] = test["label"][::-1]
    after = study(train, (model,), ("smote",), test=Source.at(save("b.csv", **test)))
    first, second = (run.results[0].predictions for run in (before, after))
    assert first.scores[0] == pytest.approx(second.scores[0], abs=1e-6)
    assert sum(first.blend.values()) == pytest.approx(int(model == "auto"))


def test_noise_scores_at_chance_under_every_strategy(study, save):
    random = np.random.default_rng(0)
    noise = {name: random.normal(size=900) for name in "abc"}
    path = save(**noise, label=random.choice(["x", "y"], 900, p=[0.8, 0.2]))
    run = study(path, ("linear-svm", "forest"), STRATEGIES.ids, folds=3, parameters=QUICK)
    assert [each.value for each in TableRanking(run).scores] == pytest.approx([0.5] * 20, abs=0.06)


def test_a_base_rate_thins_the_rare_class_or_the_rest(study, save, columns):
    run = study(save(**columns), base_rates=(0.5, 0.02, 0.0001), folds=2)
    failed, *results = summary(run)["results"]
    assert "too few rows" in failed["error"]
    for result in results:
        counts = np.sum(result["confusion"], axis=1)
        assert counts[2] / counts.sum() == pytest.approx(result["base_rate"], abs=0.003)


def test_runs_on_other_folds_are_not_tested_against_each_other(study, save, columns):
    runs = [study(save(**columns), folds=folds) for folds in (2, 3)]
    assert "no paired test" in page_of("Compare", runs[0], None, runs[1]).text


def test_leaving_out_a_column_keeps_the_folds_so_that_runs_can_be_compared(study, save, columns):
    path = save(**columns)
    runs = [study(path, group="", table=TableOptions(exclude=each)) for each in ((), ("length",))]
    assert page_of("Compare", runs[0], None, runs[1]).text.startswith("The one in view is better")


@pytest.mark.parametrize("name", ["semicolons.csv", "sparse-quoted.arff"])
def test_three_rows_are_enough_to_finish(study, name):
    run = study(INPUTS / name, MODELS.ids, STRATEGIES.ids, parameters=QUICK)
    assert run.complete and not run.failures
    assert all(np.isfinite(result.predictions.scores).all() for result in run.results)


def test_identifiers_and_giveaways_are_set_aside_unless_included(plan, save, columns):
    shuffled, label = np.random.default_rng(0).permutation(400), columns["label"]
    suspects = {
        "n": shuffled,
        "name": [f"item {n}" for n in shuffled],
        "patientID": shuffled % 90,
        "code": np.unique(label, return_inverse=True)[1],
        "valid": shuffled % 2,
    }
    path = save(**suspects, **columns)
    made = plan(path)
    assert made.setup.features == ("valid", "pitch", "length", "noise")
    assert "Set aside “code”: it gives the label away." in made.notes
    options = TableOptions(include=("code",), exclude=("Noise", "valid"))
    assert plan(path, table=options).setup.features == ("code", "pitch", "length")


def test_a_coarser_label_among_the_features_is_pointed_out(plan, save, columns):
    made = plan(save(high=np.where(columns["label"] == "L*", "no", "yes"), **columns))
    assert any(note.startswith("Check “high”") for note in made.notes)


def test_a_column_that_is_filled_for_one_class_alone_gives_it_away(plan, save, columns):
    rare = columns["label"] == "L*"
    dose = [
        f"{value}" if filled else "" for value, filled in zip(columns["noise"], rare, strict=True)
    ]
    made = plan(save(dose=dose, pitch=columns["pitch"], label=rare.astype(int)))
    assert made.setup.features == ("pitch",)


def test_the_places_of_speech_are_never_features(plan, save, columns):
    places = {"file": ["a", "b"] * 200, "start": columns["noise"], "end": columns["length"]}
    path = save(**places, word=["x", "y", "z", "x"] * 100, **columns)
    made = plan(path, group="", table=TableOptions(include=("word",)))
    assert made.setup.features == ("pitch", "length", "noise")


def test_classes_are_merged_and_dropped(plan, save, columns):
    path = save(**columns)
    merged = plan(path, table=TableOptions(rename={"!H*": "H*", "L*": "low"})).setup
    assert merged.classes == ("H*", "low")
    dropped = plan(path, table=TableOptions(drop=("!H*",))).setup
    assert ((dropped.fold_of[0] < 0) == (columns["label"] == "!H*")).all()


def test_a_copy_in_another_group_is_not_trained_on(plan, save, columns):
    for name in ("pitch", "length", "noise"):
        columns[name][1] = columns[name][0]
    made = plan(save(**columns))
    training, held_out = split(made.recipe, made.setup, made.setup.fold_of[0, 0], None)
    assert 0 in held_out and 1 not in training and 9 in training


def test_a_few_categories_are_not_taken_for_copies(study, save):
    colour = np.array(["red", "green", "blue"])[np.arange(60) % 3]
    assert recall(study(save(colour=colour, label=np.where(colour == "red", "y", "n")))) == 1


@pytest.mark.parametrize(
    ("choices", "message"),
    [
        ({"label": "pitch"}, "does not look like a class"),
        ({"label": "nope"}, "no column “nope”"),
        ({"group": "label"}, "both the class and the group"),
        ({"folds": 1}, "from 2"),
        ({"models": ("crf",)}, "no model for tables “crf”"),
        ({"base_rates": (5.0,)}, "between 0 and 1"),
        ({"group": "", "leave_one_group_out": True}, "at least two groups"),
        ({"table": TableOptions(drop=("H*", "L*"))}, "only one class, “!H\\*”"),
        ({"table": TableOptions(exclude=("pitch", "length", "noise"))}, "no column left"),
        ({"parameters": {"smote": {"neighbours": 0}}}, "Neighbours"),
    ],
)
def test_mistakes_are_named(plan, save, columns, choices, message):
    with pytest.raises(UserError, match=message):
        plan(save(**columns), **choices)


def test_an_rbf_svm_on_a_million_rows_is_expected_to_take_hours():
    size = TrainingSize(np.array([800_000, 100_000]), 50, 0)
    assert (
        PipelineSpec("rbf-svm", "weight").seconds(size)
        > 3600
        > PipelineSpec("auto", "").seconds(size)
    )


def test_a_tiny_class_stops_no_strategy(study):
    run = study(INPUTS / "tiny-class.csv", balances=STRATEGIES.ids, folds=4)
    assert run.complete and not run.failures
    assert all(np.isfinite(result.predictions.scores).all() for result in run.results)
    notes = " ".join(run.notes)
    assert "“X*?” is too small to be both learned and tested" in notes
    assert "SMOTE lowered k" in notes


def test_every_model_and_strategy_takes_gaps_and_words(study, inline):
    path = INPUTS / "gaps-and-words.csv"
    run = study(path, MODELS.ids, STRATEGIES.ids, folds=2, parameters=QUICK)
    assert len(run.results) == 2 * 81 and not run.failures
    assert "Set aside “empty”: it has no values." in run.notes
    found = report_of(run, StudyData(load(Source.at(path), inline)))
    assert "2-fold" in found.methods and "Auto blended" in found.methods
    assert len(TableRanking(run).sheet().rows) == 81


def test_smote_runs_on_categories_alone(study):
    run = study(INPUTS / "only-categories.csv", balances=("smote",), folds=3)
    assert not run.failures and "categorical form" in run.notes[-1]


def test_rows_that_were_already_oversampled_do_not_flatter_a_forest(study):
    run = study(INPUTS / "repeated-rows.csv", ("forest",), ("none",), parameters=QUICK)
    assert recall(run) < 0.65
    assert any("Identical rows stay in one fold" in note for note in run.notes)


def test_the_methods_paragraph_claims_only_what_was_done(save, study):
    path = save(x=np.arange(60) / 7, label=np.arange(60) // 40)

    def methods(*balances):
        run = study(path, balances=balances, folds=2)
        return report_of(run, gather(run.plan.recipe, InlineExecutor())).methods

    compared = methods("none", "under")
    assert "No balancing and Undersampling." in compared
    assert "swaps rows" in compared and "groups" not in compared
    assert "permutation test" not in methods("none")
