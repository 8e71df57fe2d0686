"""What ties a table's rows together, and which column is its class. All data is synthetic."""

from pathlib import Path

import numpy as np
import pytest

from rarefind.core.errors import UserError
from rarefind.data.cuts import parse_cut
from rarefind.data.source import Source
from rarefind.experiments.recipe import Recipe, TableOptions
from rarefind.experiments.study import gather
from rarefind.experiments.tables import pooled
from rarefind.experiments.tables.splits import split
from rarefind.experiments.tables.training import train

STUDIES = Path(__file__).parents[1] / "inputs" / "studies"


def people(count, rows, loyalty=1.0, seed=0):
    """Shuffled rows with features that mark the person, and a class that they tend to keep."""
    random = np.random.default_rng(seed)
    who = random.permutation(np.arange(count * rows) % count)
    marks = {n: 2 * random.normal(size=count)[who] + random.normal(size=len(who)) for n in "abcde"}
    own = random.permutation(count)[who] % 2
    return who, marks | {"label": np.where(random.random(len(who)) < loyalty, own, 1 - own)}


def kept_apart(made, who):
    folds = (split(made.recipe, made.setup, fold, None) for fold in range(made.folds))
    return not any(set(who[training]) & set(who[tested]) for training, tested in folds)


def test_labels_that_are_random_for_each_patient_score_near_chance(study):
    def recall(**choices):
        path, quick = STUDIES / "patient-leak.csv", {"forest": {"trees": 20}}
        run = study(path, ("forest",), parameters=quick, **choices)
        return pooled(run, run.plan.configurations[0]).average_recall

    assert recall() < 0.7 and recall(group="") > 0.9


@pytest.mark.parametrize("spell", [lambda n: f"k{n}", lambda n: 100 + n, lambda n: np.sin(n + 1)])
@pytest.mark.parametrize("shape", [(6, 100, 1), (40, 6, 1), (40, 12, 0.8), (1000, 2, 1)])
def test_people_are_found_whatever_their_name_type_and_number(plan, save, spell, shape):
    who, columns = people(*shape)
    made = plan(save(x7=[spell(n) for n in who], **columns))
    assert made.recipe.group == "x7" and made.setup.features == tuple("abcde")
    assert kept_apart(made, who) and any("grouped by “x7”" in note for note in made.notes)


def test_categories_and_rounded_measurements_stay_features(plan, save):
    random = np.random.default_rng(0)
    ward, age = random.integers(12, size=1500), random.integers(20, 80, 1500)
    risk = 2 * random.normal(size=12)[ward] + (age - 50) / 8
    columns = {
        "ward": [f"w{n}" for n in ward],
        "sex": random.choice(["f", "m"], 1500),
        "age": age,
        "decade": age // 10,
        "pulse": age + random.normal(size=1500),
        "dose": (age / 20 + random.normal(size=1500)).round(1),
    }
    made = plan(save(**columns, label=risk + random.logistic(size=1500) > 0))
    assert made.recipe.group == "" and made.setup.features == tuple(columns)


def test_copied_rows_make_no_measurement_a_group(plan, save):
    random = np.random.default_rng(0)
    columns = {name: np.tile(random.normal(size=60), 4) for name in "abc"}
    assert plan(save(**columns, label=np.arange(240) % 2)).recipe.group == ""


def test_the_person_is_preferred_to_their_traits(plan, save):
    who, columns = people(40, 6)
    made = plan(save(weight=70 + np.sin(who), age=20 + who * 7 % 31, code=who, **columns))
    assert made.recipe.group == "code"


@pytest.mark.parametrize(("site_sets_class", "group"), [(True, "site"), (False, "x")])
def test_a_site_is_the_group_if_it_ties_its_patients(plan, save, site_sets_class, group):
    who, columns = people(64, 5)
    site = who % 8
    if site_sets_class:
        columns |= {"label": site % 2, "a": columns["a"] + 9 * np.sin(site * 5)}
    made = plan(save(site=[f"s{n}" for n in site], x=[f"p{n}" for n in who], **columns))
    assert made.recipe.group == group and kept_apart(made, who)


def test_speakers_and_the_items_that_cross_them_are_both_kept_apart(plan, save):
    who, columns = people(12, 30)
    item = np.argsort(np.argsort(who, kind="stable")) % 30
    marks = {name: columns[name] + 3 * np.sin(item * (7 + ord(name))) for name in "abcde"}
    path = save(speaker=who, item=[f"i{n}" for n in item], **marks, label=item % 2)
    made = plan(path)
    assert (made.recipe.group, made.recipe.table.second_group) == ("speaker", "item")
    assert kept_apart(made, who) and kept_apart(made, item) and (made.setup.fold_of >= 0).all()
    assert not kept_apart(plan(path, table=TableOptions(second_group="")), item)


@pytest.mark.parametrize("pattern", ["phon_R01_S{0:02}_{1}", "take{1}-P{0}.wav", "S{0}T{1}"])
def test_a_person_inside_a_name_is_found(plan, save, pattern):
    who, columns = people(30, 6)
    made = plan(save(name=[pattern.format(n, row) for row, n in enumerate(who)], **columns))
    assert kept_apart(made, who) and len(made.setup.training.group_names) == 30


@pytest.mark.parametrize(
    "spell",
    [
        lambda n, visit: ("Cow {}", "COW {:02}", "cow{}", "cow #{}")[visit % 4].format(n),
        lambda n, visit: f"{n}.{visit}",
        lambda n, visit: (n + 90) * 100 + visit,
        lambda n, visit: (visit + 1) * 1000 + n,
        lambda n, visit: f"AB{n}{visit:02}",
    ],
)
@pytest.mark.parametrize("visits", [4, 11])
def test_a_person_is_found_however_their_rows_are_coded(plan, save, spell, visits):
    who, columns = people(40, visits)
    visit = np.argsort(np.argsort(who, kind="stable")) % visits
    made = plan(save(x7=list(map(spell, who, visit)), **columns))
    assert kept_apart(made, who) and len(made.setup.training.group_names) == 40


def test_a_person_whose_name_is_often_missing_is_still_the_group(plan, save):
    who, columns = people(500, 3)
    named = np.arange(len(who)) % 3 != 1
    made = plan(save(x7=np.where(named, [f"k{n}" for n in who], ""), **columns))
    assert made.recipe.group == "x7"
    assert kept_apart(made, np.where(named, who, -1 - np.arange(len(who))))


def in_order(who, columns, *keys):
    order = np.lexsort((who, *keys))
    return who[order], {name: values[order] for name, values in columns.items()}


@pytest.mark.parametrize(("name", "below"), [("x7", ""), ("x7", '"'), ("patient", "")])
@pytest.mark.parametrize("spell", ["P{}", "{}"])
def test_a_person_who_is_named_only_on_their_first_row(plan, save, name, below, spell):
    who, columns = in_order(*people(40, 7))
    cells = [below if row % 7 else spell.format(n) for row, n in enumerate(who)]
    path = save(**{name: cells}, **columns)
    for made in plan(path), plan(path, group=name):
        assert kept_apart(made, who) and len(made.setup.training.group_names) == 40
    as_released = plan(path, group=name, table=TableOptions(version_1=True))
    assert len(as_released.setup.training.group_names) == 41


@pytest.mark.parametrize("shape", [(43, 7), (9, 50), (300, 2)])
@pytest.mark.parametrize("layout", ["in turn", "by class", "shuffled and numbered"])
def test_people_whom_no_column_names_are_kept_apart_by_their_runs(plan, save, shape, layout):
    who, columns = people(*shape)
    columns |= {n: 2 * np.sin(who * 7.3 * ord(n)) + columns[n] / 9 for n in "cde"}
    if layout == "shuffled and numbered":
        columns["no"] = np.argsort(np.argsort(who, kind="stable"))
    else:
        who, columns = in_order(who, columns, columns["label"] * (layout == "by class"))
    made = plan(save(**columns))
    assert made.recipe.table.time == ("order of no" if "no" in columns else "row order")
    assert kept_apart(made, who) and (made.setup.fold_of >= 0).all()


@pytest.mark.parametrize(
    "keys", [["label"], ["size"], ["size", "label"], ["size", "kind"], ["a", "age"]]
)
def test_a_table_that_is_merely_sorted_has_no_groups_or_blocks(plan, save, keys):
    random = np.random.default_rng(0)
    size, kind = random.normal(size=600), random.integers(3, size=600)
    columns = {n: size + 3 * np.sin(kind * ord(n)) + random.normal(size=600) / 4 for n in "abcd"}
    columns |= {"size": size, "kind": kind, "label": size + random.normal(size=600) > 0.5}
    columns["age"] = (10 * size).round()
    _, columns = in_order(np.arange(600), columns, *map(columns.get, keys))
    remark = [f"note {row}" * (row % 17 == 0) for row in range(600)]
    made = plan(save(no=range(600), remark=remark, **columns))
    assert (made.recipe.group, made.recipe.table.time) == ("", "")


@pytest.mark.parametrize("seed", range(6))
def test_digits_of_measurements_and_scattered_results_are_no_groups(plan, save, seed):
    random = np.random.default_rng(seed)
    size = np.sort(random.normal(size=150))
    columns = {"weight": (70 + 15 * size).round(1), "salary": (42_000 + 2000 * size).round()}
    columns |= {"a": size + random.normal(size=150), "label": size > 0.3}
    result = [random.integers(5, 60) if n == 0 or random.random() < 0.3 else "" for n in range(150)]
    assert plan(save(result=result, **columns)).recipe.group == ""


@pytest.mark.parametrize("evenly", [True, False])
def test_numbers_that_pile_up_are_no_second_group(plan, save, evenly):
    who, columns = people(12, 40)
    random = np.random.default_rng(1)
    length = np.arange(480) % 16 if evenly else random.normal(8, 2.5, 480).round()
    marks = {name: columns[name] + 3 * np.sin(length * (7 + ord(name))) for name in "abcde"}
    made = plan(save(speaker=who, length=length, **marks, label=length % 2))
    assert made.recipe.table.second_group == "length" * evenly


@pytest.mark.parametrize(
    ("words", "kept"),
    [
        ("part 3 of name", "S01"),
        ("parts 2-3 of name", "R01_S01"),
        ("characters 1-4 of name", "phon"),
        ("last part of name", "12"),
        ("all but the last part of name", "phon_R01_S01"),
        ("all but the last 2 characters of name", "phon_R01_S01_"),
        ("last character of name", "2"),
        ("part 9 of name", ""),
    ],
)
def test_cuts_are_spoken_plainly(words, kept):
    cut, whole = parse_cut(words)
    assert (cut("phon_R01_S01_12"), cut.of(whole)) == (kept, words)


def test_a_file_for_each_person_or_sitting(plan, save, tmp_path):
    who, columns = people(8, 20)
    for person in range(8):
        for sitting in range(2):
            rows = np.flatnonzero(who == person)[sitting::2]
            save(f"p{person}_{sitting}.csv", **{n: v[rows] for n, v in columns.items()})
    for group in (None, "characters 1-2 of file name"):
        names = plan(tmp_path, group=group).setup.training.group_names
        assert names == tuple(f"p{person}" for person in range(8))


def test_a_group_in_the_test_file_is_not_trained_on(plan, save):
    who, columns = people(30, 6)
    columns["patient"] = who

    def part(name, rows):
        return save(name, **{each: values[rows] for each, values in columns.items()})

    odd = np.arange(len(who)) % 2 == 1
    train = part("train.csv", ~odd)
    made = plan(train, test=Source.at(part("test.csv", odd & (who < 8))))
    training, tested = split(made.recipe, made.setup, 0, None)
    assert set(who[~odd][training]) == set(who[~odd]) - set(who[odd & (who < 8)])
    assert len(tested) == np.count_nonzero(odd & (who < 8))
    with pytest.raises(UserError, match="both training and test rows"):
        plan(train, test=Source.at(part("all.csv", odd | ~odd)))


def test_copies_in_the_test_file_are_not_trained_on_however_many(plan, save):
    _, columns = people(100, 1)
    train = save(**columns)
    most = Source.at(save("most.csv", **{name: each[:70] for name, each in columns.items()}))
    made = plan(train, test=most)
    assert split(made.recipe, made.setup, 0, None)[0].tolist() == list(range(70, 100))
    with pytest.raises(UserError, match="is also in"):
        plan(train, test=Source.at(train))


def test_the_class_is_the_likeliest_column_not_the_last(plan, save):
    random = np.random.default_rng(0)
    flag, x = random.integers(2, size=90), random.normal(size=90)
    port, sex = random.choice(["S", "C", "Q", ""], 90), random.choice(["f", "m"], 90)
    kind = random.choice(["u", "v", "w"], 90)
    assert plan(save(n=range(90), lived=flag, sex=sex, x=x, port=port)).recipe.label == "lived"
    assert plan(save(x=x, ill=flag, y2=x**2)).recipe.label == "ill"
    assert plan(save(smokes=flag, x=x, fruit=kind)).recipe.label == "fruit"


def test_names_and_remarks_after_the_class_leave_it_the_last_place(plan, save):
    random = np.random.default_rng(0)
    arm, x = random.choice(["old drug", "new drug"], 90), random.normal(size=90)
    trial = {"arm": arm, "x": x, "worse": random.choice(["no", "no", "no", "yes", ""], 90)}
    for after in (
        {"Comments": ["ask the site"] * 5 + ["moved"] * 3 + [""] * 82},
        {"Bemerkung": ["verzogen", "nachfragen", "doppelt"] + [""] * 87},
        {"who": [f"name{number}" for number in range(90)], "unused": [""] * 90},
    ):
        assert plan(save(**trial, **after)).recipe.label == "worse"


def test_a_graded_sign_is_a_feature_and_a_respelt_label_is_not(plan, save):
    random = np.random.default_rng(0)
    ill = np.arange(300) < 24
    columns = {
        "sign": ill * random.integers(1, 4, 300),
        "code": np.where(ill, 7, 3),
        "cause": np.where(ill, random.choice(["fall", "fever"], 300), "none"),
        "x": random.normal(size=300),
    }
    path = save(**columns, label=ill)
    assert plan(path).setup.features == ("sign", "x")
    assert plan(path, table=TableOptions(version_1=True)).setup.features == ("x",)


def test_spellings_of_one_class_or_group_are_one(plan, save):
    speaker = ["Ann", "ann", "Bob", "Cy"] * 10
    made = plan(save(speaker=speaker, x=range(40), label=["yes", "Yes", "no", "no", "yes"] * 8))
    assert (made.setup.classes, made.folds) == (("yes", "no"), 3)


def with_gaps(who, share, seed=0):
    blank = np.random.default_rng(seed).random(len(who)) < share
    blank[0] = False  # as it is under merged cells
    return np.where(blank, "", np.char.add("p", who.astype(str))), blank


@pytest.mark.parametrize("shape", [(40, 10), (300, 2), (200, 3)])
@pytest.mark.parametrize("seed", range(3))
def test_rows_whose_group_is_missing_at_random_take_no_part(plan, save, shape, seed):
    who, columns = people(*shape, seed=seed)
    patient, blank = with_gaps(who, 0.35, seed)
    made = plan(save(patient=patient, **columns))
    assert kept_apart(made, who) and np.array_equal(made.setup.fold_of[0] < 0, blank)
    assert any(f"“patient” is empty in {blank.sum()} rows" in note for note in made.notes)


def test_a_saved_model_and_a_released_recipe_use_rows_without_a_group(plan, save, inline):
    who, columns = people(40, 10)
    path = save(patient=with_gaps(who, 0.3)[0], **columns)
    released = plan(path, group="patient", table=TableOptions(time="", version_1=True))
    assert (released.setup.fold_of >= 0).all()
    recipe = Recipe(Source.at(path), models=("logistic",))
    assert "on 400 rows" in " ".join(train(recipe, gather(recipe, inline), inline)[1])


def test_rows_without_a_group_do_not_leak_between_training_and_test_files(plan, save):
    who, columns = people(40, 10)
    columns["patient"], blank = with_gaps(who, 0.2)
    first = np.arange(400) < 200
    tested = np.where(blank, first, who < 10)
    ours, theirs = (
        save(name, **{key: values[rows] for key, values in columns.items()})
        for name, rows in (("train.csv", ~tested), ("test.csv", tested))
    )
    made = plan(ours, test=Source.at(theirs))
    training, held_out = split(made.recipe, made.setup, 0, None)
    assert set(who[~tested][training]) == set(range(10, 40))
    assert set(who[tested][held_out]) == set(range(10))


def test_where_only_twins_have_a_group_every_other_row_is_its_own(plan, save):
    who, columns = people(200, 2)
    made = plan(save(twins=np.where(who < 40, who, np.nan), **columns), group="twins")
    folds = made.setup.fold_of[0]
    assert made.setup.training.unit_count == 40 + 320 and np.bincount(folds).max() < 50
    assert all(np.ptp(folds[who == pair]) == 0 for pair in range(40))


def test_a_class_that_never_has_a_group_is_kept(plan, save):
    who, columns = people(40, 10)
    columns["label"] = np.where(who < 8, 2, columns["label"])
    made = plan(save(patient=np.where(who < 8, np.nan, who), **columns), group="patient")
    assert (made.setup.fold_of >= 0).all()


def test_merged_cells_whose_names_recur_are_still_filled_down(plan, save):
    who = np.arange(240) // 4 % 12
    names = [f"p{n}" * (row % 4 == 0) for row, n in enumerate(who)]
    made = plan(save(patient=names, **people(12, 20)[1]), group="patient")
    assert kept_apart(made, who) and (made.setup.fold_of >= 0).all()
