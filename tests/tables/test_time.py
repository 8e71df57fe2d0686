"""Folds that are blocks of time. All data is synthetic."""

import json
from datetime import datetime, timedelta
from pathlib import Path

import numpy as np
import pytest

from rarefind.core.errors import UserError
from rarefind.data.source import Source
from rarefind.experiments.recipe import Recipe, TableOptions, load_recipe, save_recipe
from rarefind.experiments.study import gather, plan_study, summary
from rarefind.experiments.tables import pooled
from rarefind.experiments.tables.running import training_table
from rarefind.experiments.tables.splits import split

LEAK = Path(__file__).parents[1] / "inputs" / "studies" / "time-leak.csv"
ROWS = 400
ORDER = np.random.default_rng(0).permutation(ROWS)  # each row's place in time
PAST_ONLY = TableOptions(past_only=True)


def days(order=ORDER, hours=24):
    return [datetime(2019, 11, 20) + timedelta(hours=hours * int(n)) for n in order]


def drifting(order=ORDER):
    return {"x": np.random.default_rng(1).normal(size=len(order)), "label": order // 25 % 2}


def splits(made):
    return [split(made.recipe, made.setup, fold, None) for fold in range(made.folds)]


def test_drift_scores_near_chance(study):
    def recall(**choices):
        run = study(LEAK, ("forest",), parameters={"forest": {"trees": 15}}, **choices)
        return pooled(run, run.plan.configurations[0]).average_recall

    assert recall() < 0.6 and recall(table=TableOptions(time="")) > 0.7


@pytest.mark.parametrize(
    "spelling",
    [
        "%Y-%m-%d",
        "%d/%m/%Y",
        "%m/%d/%y %I:%M %p",
        "%d.%m.%Y %H:%M",
        "%Y-%m-%dT%H:%M:%S+02:00",
        "%d %b %Y",
        "%A, %B %d, %Y",
        "%a %b %d %H:%M:%S %Y",
        "%d-%b-%y",
        "%Y%m%d",
        "%m%d%Y",
        "%Y%m%d%H%M%S",
        1,
        1000,
    ],
)
def test_any_spelling_in_any_order_gives_blocks(plan, save, spelling):
    when = [
        day.strftime(spelling) if isinstance(spelling, str) else int(day.timestamp() * spelling)
        for day in days()
    ]
    made = plan(save(x3=when, **drifting()))
    assert made.recipe.table.time == "x3" and made.setup.features == ("x",)
    assert np.array_equal(made.setup.fold_of[0], ORDER // 40)


@pytest.mark.parametrize("step", [1, 7, 0.25])
def test_a_spreadsheets_serial_dates_give_blocks_and_a_salary_does_not(plan, save, step):
    random, serial = np.random.default_rng(0), 43_831 + step * ORDER
    walks = {name: random.normal(size=ROWS).cumsum()[ORDER] for name in "abc"}
    made = plan(save(x3=serial, **walks, label=drifting()["label"]))
    assert made.setup.training.group_names[0] == "from 2020-01-01"
    assert np.array_equal(made.setup.fold_of[0], ORDER // 40)
    wealth = {name: ORDER / 20 + random.normal(size=ROWS) for name in "abc"}
    assert plan(save(x3=serial, **wealth, label=wealth["a"] > 12)).recipe.table.time == ""


def test_a_date_that_is_given_only_where_it_changes_gives_blocks(plan, save):
    order = np.arange(ROWS)
    when = [f"{day:%Y-%m-%d}" * (row % 5 == 0) for row, day in enumerate(days(order))]
    assert np.array_equal(plan(save(when=when, **drifting(order))).setup.fold_of[0], order // 40)


def test_dates_spread_over_several_columns(plan, save):
    hourly, daily = days(hours=0.25), days()
    clock = {"day": [f"{d:%d/%m/%Y}" for d in hourly], "clock": [f"{d:%H:%M}" for d in hourly]}
    calendar = {part: [getattr(d, part) for d in daily] for part in ("year", "month", "day")}
    for columns in (clock, calendar):
        assert np.array_equal(plan(save(**columns, **drifting())).setup.fold_of[0], ORDER // 40)


def test_the_order_of_day_and_month_is_settled_by_the_steps_between_rows(plan, save):
    order = np.arange(36)
    for spelling in ("{0:02}/{1:02}/2020", "{1:02}/{0:02}/2020"):
        when = [spelling.format(1 + n % 12, 1 + n // 12) for n in order]
        made = plan(save(when=when, x=np.sin(order), label=order % 2), folds=3)
        assert np.array_equal(made.setup.fold_of[0], order // 12)


def test_blocks_are_the_units_of_intervals_and_inner_folds(study, save, inline):
    run = study(save(date=days(), **drifting()))
    scored = pooled(run, run.plan.configurations[0])
    assert np.array_equal(scored.units, ORDER[scored.rows] // 40)
    table = gather(run.plan.recipe, inline).data
    examples = training_table(run.plan.recipe, run.plan.setup, table, np.arange(ROWS))
    assert np.array_equal(examples.groups, ORDER // 40)


def test_training_on_the_past_waits_for_a_second_class(study, save):
    columns = drifting() | {"label": (ORDER >= 100) & (ORDER % 3 == 0)}
    run = study(save(date=days(), **columns), table=PAST_ONLY)
    assert not run.failures and run.plan.folds == 10
    for training, tested in splits(run.plan):
        assert set(ORDER[training]) == set(range(ORDER[tested].min()))
    assert np.sum(summary(run)["results"][0]["confusion"]) == ROWS - 103


def test_a_class_that_most_blocks_lack_is_still_scored(study, save):
    rare = np.isin(ORDER // 10, (3, 30))
    run = study(save(date=days(), x=drifting()["x"] + 9 * rare, label=rare))
    assert summary(run)["results"][0]["average_recall"] == 1


def test_rows_without_a_date_are_placed_by_their_order_or_left_out(plan, save):
    for order in (np.arange(ROWS), ORDER):
        when = [f"{day:%Y-%m-%d}" * (row % 20 != 7) for row, day in enumerate(days(order))]
        folds = plan(save(date=when, **drifting(order))).setup.fold_of[0]
        assert np.array_equal(folds[7::20], [-1] * 20 if order is ORDER else folds[6::20])


@pytest.mark.parametrize("who", [ORDER % 8, ORDER // 10], ids=["throughout", "in turn"])
def test_people_and_drift_are_both_kept_out_of_training(plan, save, who):
    made = plan(save(patient=who, date=days(), **drifting()))
    assert (made.recipe.group, made.recipe.table.time) == ("patient", "date")
    for training, tested in splits(made):
        assert not set(who[training]) & set(who[tested])
        assert not set(ORDER[training]) & set(range(ORDER[tested].min(), ORDER[tested].max()))
    assert sorted(np.concatenate([tested for _, tested in splits(made)])) == list(range(ROWS))
    again = plan(made.recipe.source.paths[0], folds=made.recipe.folds)
    assert np.array_equal(again.setup.fold_of, made.setup.fold_of)


def test_dates_that_tie_nothing_beyond_the_person_are_ignored(plan, save):
    made = plan(save(patient=ORDER % 20, date=days(), x=drifting()["x"], label=ORDER % 2))
    assert (made.recipe.group, made.recipe.table.time, made.folds) == ("patient", "", 10)


def test_large_numbers_and_a_date_of_one_class_are_not_the_time(plan, save):
    random = np.random.default_rng(0)
    label = random.integers(2, size=ROWS)
    ended = [f"{day:%Y-%m-%d}" * kept for day, kept in zip(days(), label, strict=True)]
    path = save(worth=random.uniform(1e9, 2e9, ROWS), ended=ended, label=label)
    assert plan(path).recipe.table.time == ""
    with pytest.raises(UserError, match="needs a column of dates"):
        plan(path, table=PAST_ONLY)


def test_the_period_of_a_test_file_is_not_trained_on(plan, save):
    order = np.arange(ROWS)
    train, held = save(date=days(order), **drifting(order)), np.arange(100, 200)
    test = Source.at(save("test.csv", date=days(held), x=np.sin(held), label=held % 2))
    made, past = plan(train, test=test), plan(train, test=test, table=PAST_ONLY)
    assert set(split(made.recipe, made.setup, 0, None)[0]) == set(order) - set(held)
    assert set(split(past.recipe, past.setup, 0, None)[0]) == set(range(100))


def test_a_recipe_from_before_blocks_of_time_keeps_its_shuffled_folds(plan, inline, tmp_path):
    shuffled, path = plan(LEAK, table=TableOptions(time="")), tmp_path / "recipe.json"

    def folds_of(recipe: Recipe):
        return plan_study(recipe, gather(recipe, inline), inline).plan.setup.fold_of

    save_recipe(shuffled.recipe, path)
    saved = json.loads(path.read_text())
    for field in ("time", "past_only", "second_group", "version_1"):
        del saved["table"][field]
    path.write_text(json.dumps(saved))
    assert np.array_equal(folds_of(load_recipe(path)), shuffled.setup.fold_of)
    save_recipe(plan(LEAK).recipe, path)
    assert np.array_equal(folds_of(load_recipe(path))[0], np.arange(1200) // 120)


def test_dates_that_are_all_missing_are_refused_beside_a_group(plan, save):
    path = save(patient=ORDER % 8, when=[""] * ROWS, **drifting())
    with pytest.raises(UserError, match="“when”"):
        plan(path, group="patient", table=TableOptions(time="when"))


def test_a_study_whose_dated_rows_have_one_class_is_refused(plan, save):
    columns = {"x": drifting()["x"], "label": np.arange(ROWS) % 4 == 0}
    when = [f"{day:%Y-%m-%d}" * bool(row % 4) for row, day in enumerate(days())]
    path = save(date=when, **columns)
    with pytest.raises(UserError, match="fewer than two classes are left"):
        plan(path, test=Source.at(path), table=TableOptions(time="date", past_only=True))
