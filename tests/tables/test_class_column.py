"""Which column is the class, and which cells are classes. All data is synthetic."""

import json

import numpy as np
import pytest

from rarefind.cli.main import main
from rarefind.core.errors import UserError
from rarefind.data.source import Source
from rarefind.experiments.recipe import TableOptions

X = np.random.default_rng(0).normal(size=(3, 120))


def column(values):
    return np.resize(values.split("|"), 120)


def sizes(made, rows=None):
    counts = made.setup.counts(rows or made.setup.training).tolist()
    return dict(zip(made.setup.classes, counts, strict=True))


@pytest.mark.parametrize(
    ("values", "expected"),
    [
        ("0|1|NA|NA", {"0": 30, "1": 30}),
        ("ill|well|?|n/a|-|TBD|unknown|.|NULL|—", {"ill": 12, "well": 12}),
        ("None|mild|NA", {"None": 40, "mild": 40}),
        ("0|1|1.0|1.0|0.0|0.0", {"0": 60, "1": 60}),
        ("1.1|1.10|4-|4", {"1.1": 30, "1.10": 30, "4-": 30, "4": 30}),
        ("+|-|?", {"+": 40, "-": 40}),
        ("-|+|++|NA", {"+": 30, "-": 30, "++": 30}),
        ("x|-", {"x": 60, "-": 60}),
        ("known|unknown", {"known": 60, "unknown": 60}),
        (".|,|?|none", {".": 30, ",": 30, "?": 30, "none": 30}),
        ("Na|K|Ca", {"Na": 40, "K": 40, "Ca": 40}),
        ("Y|Y|y|N|N|n|maybe|NA", {"Y": 45, "N": 45, "maybe": 15}),
    ],
)
def test_marks_for_no_label_are_no_class_and_real_classes_are(plan, save, values, expected):
    assert sizes(plan(save(x=X[0], label=column(values)))) == expected


def test_codes_in_another_letter_case_stay_apart_with_a_note(plan, save):
    made = plan(save(x=X[0], label=column("H*|h*|L*")))
    assert len(made.setup.classes) == 3 and sum("letter case" in n for n in made.notes) == 1
    assert any("merge them under Experiment ▸ Classes…" in note for note in made.notes)


def test_the_notes_state_the_users_merges(plan, save):
    options = TableOptions(rename={"h*": "H*", "L*": "L*"}, drop=("X*",))
    notes = " ".join(plan(save(x=X[0], label=column("H*|h*|L*|X*")), table=options).notes)
    assert "kept apart" not in notes
    assert "We counted “h*” as “H*”. We left out the rows of “X*”." in notes


def test_the_user_can_keep_a_mark_a_blank_or_a_spelling(plan, save, capsys):
    path = save(x=X[0], label=column("ill|ill|Ill|well|NA|"))
    kept = ("--keep", "NA", "--keep", "Ill", "--rename", "(blank)=well")
    quick = ("--model", "logistic", "--balance", "none", "--json")
    assert main(["run", str(path), *kept, *quick]) == 0
    (result,) = json.loads(capsys.readouterr().out)["results"]
    rows = dict(zip(result["classes"], map(sum, result["confusion"]), strict=True))
    assert rows == {"ill": 40, "well": 40, "Ill": 20, "NA": 20}
    as_released = plan(path, table=TableOptions(version_1=True))
    assert sizes(as_released) == {"ill": 40, "well": 20, "Ill": 20, "NA": 20}


def test_a_column_of_ticks_is_the_class_once_blank_is_one(plan, save):
    path = save(x=X[0], smokes=column("yes|no"), ill=column("x||||X|"))
    with pytest.raises(UserError, match=r'“ill” has only one class.*--keep "\(blank\)"'):
        plan(path)
    test = Source.at(save("test.csv", x=X[1], smokes=column("yes|no"), ill=column("x||")))
    made = plan(path, test=test, table=TableOptions(rename={"(blank)": "no"}))
    assert sizes(made) == {"no": 80, "x": 40} == sizes(made, made.setup.test)


def test_a_test_table_has_the_marks_and_classes_of_the_training_table(plan, save):
    test = Source.at(save("test.csv", x=X[1], label=column("1.0|-|NA")))
    made = plan(save(x=X[0], label=column("0|1|-")), test=test)
    assert sizes(made, made.setup.test) == {"0": 0, "1": 40}


def test_years_and_stray_remarks_are_not_the_class(plan, save):
    kind, place = column("u|v|w"), column("east|west|west|north")
    remarks = [["cracked", "not weighed", f"see page {n}"][n % 3] * (n < 12) for n in range(120)]
    for last in ({"season": column("2007|2008|2008|2009|2009")}, {"anything else": remarks}):
        assert plan(save(bird=kind, place=place, x=X[0], **last)).recipe.label == "bird"
    barely_begun = [["u", "v"][n % 2] * (n < 12) for n in range(120)]
    assert plan(save(x=X[0], y2=X[1], place=place, bird=barely_begun)).recipe.label == "bird"
