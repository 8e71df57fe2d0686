"""Match what plainly matches, refuse what does not, and give no class to what was not measured."""

import csv
import unicodedata
from dataclasses import replace
from pathlib import Path

import numpy as np
import openpyxl
import pytest

from rarefind.core.errors import UserError
from rarefind.core.executor import InlineExecutor
from rarefind.data.source import Source
from rarefind.experiments.recipe import Recipe, TableOptions
from rarefind.experiments.study import apply_model, gather, summary, train_model
from rarefind.formats.tables.common.spreadsheets import write_csv
from rarefind.project.model_file import load_model

ROWS = 200
_random = np.random.default_rng(0)
SEX, PITCH = _random.choice(["male", "female"], ROWS), _random.uniform(900, 2500, ROWS).round()
DATA = {
    "sex": SEX,
    "f0": [f"{value:g} Hz" for value in PITCH],
    "home town": _random.choice(["Köln", "São Paulo", *(f"town {n}" for n in range(20))], ROWS),
    "smokes": _random.choice([0, 1], ROWS),
    "height": _random.normal(170, 8, ROWS).round(1),
    "label": np.where((SEX == "female") & (PITCH > 1400), "yes", "no"),
}


def write(path, columns, rows=slice(None)):
    path.parent.mkdir(exist_ok=True)
    cells = [np.asarray(values)[rows].tolist() for values in columns.values()]
    write_csv(path, list(columns), zip(*cells, strict=True))
    return path


def changed(without="", **columns):
    return {name: values for name, values in (DATA | columns).items() if name != without}


def fit(path, **choices):
    recipe, inline = (
        Recipe(Source.at(path), "label", models=("forest",), **choices),
        InlineExecutor(),
    )
    return train_model(recipe, gather(recipe, inline), inline)


@pytest.fixture(scope="module")
def model(tmp_path_factory):
    return fit(write(tmp_path_factory.mktemp("training") / "t.csv", DATA), group="")


@pytest.fixture
def applied(model, tmp_path):
    def run(new, trained=model):
        path = write(tmp_path / "new.csv", new) if isinstance(new, dict) else new
        notes = apply_model(trained, Source.at(path), tmp_path / "out.csv", InlineExecutor())
        with (tmp_path / "out.csv").open(encoding="utf-8-sig", newline="") as file:
            rows = list(csv.DictReader(file))
        return {name: [row[name] for row in rows] for name in rows[0]}, " ".join(notes)

    return run


def as_format_1(trained):
    return replace(trained, model=replace(trained.model, summaries=()))


ALIKE = {
    "letter case": changed(sex=np.char.title(SEX)),
    "spaces": changed(sex=[f" {each.upper()}\xa0" for each in SEX]),
    "full width": changed(sex=[each.replace("m", "ｍ") for each in SEX]),
    "accents": DATA | {"home town": [unicodedata.normalize("NFD", t) for t in DATA["home town"]]},
    "column names": {name.upper().replace(" ", "_"): DATA[name] for name in reversed(DATA)},
    "no label": changed("label"),
    "kHz": changed(f0=[f"{value / 1000} kHz" for value in PITCH]),
    "mixed units": changed(f0=[f"{v / 1000}KHz" if v % 2 else f"{v:g} hz" for v in PITCH]),
    "some units": changed(f0=[f"{v / 1000} kHz" if v % 20 == 0 else f"{v:.2f}" for v in PITCH]),
    "unit in the header": changed("f0") | {"f0 (kHz)": PITCH / 1000},
    "unit in the name": changed("f0", f0_khz=PITCH / 1000),
    "no unit": changed(f0=PITCH),
}


@pytest.mark.parametrize("form", ALIKE)
def test_what_plainly_matches_is_predicted_alike_and_its_cells_are_kept(applied, form):
    new = ALIKE[form]
    out, _ = applied(new)
    assert out["predicted"] == list(DATA["label"])
    assert all(out[name] == list(map(str, new[name])) for name in new)


def test_a_row_of_units_is_converted(applied):
    new = {n: ["[kHz]" if n == "f0" else "", *v] for n, v in changed(f0=PITCH / 1000).items()}
    assert applied(new)[0]["predicted"] == list(DATA["label"])


UNLIKE = {
    "initials": (changed(sex=[each[0].upper() for each in SEX]), "“sex” has .*“M”.*“male”"),
    "one initial": (changed(sex=np.where(SEX == "male", SEX, "F")), "“sex” has “F”"),
    "a typo": (changed(sex=["mael", *SEX[1:]]), "“sex” has “mael” in 1 of"),
    "numbers for words": (changed(sex=(SEX == "male") * 1), "“sex” has .*“1”"),
    "words for numbers": (changed(smokes=["yes", "no"] * 100), "“smokes” holds text"),
    "a slip": (changed(height=["17o", *DATA["height"][1:]]), "“17o” in data row 1,"),
    "other towns": (DATA | {"home town": [f"city {n}" for n in range(ROWS)]}, "“home town” has"),
    "larger": (changed(height=DATA["height"] * 10), "“height” is on another scale"),
    "smaller": (changed(f0=PITCH / 1000), "“f0” (has no unit, and )?is on another scale"),
    "partly smaller": (changed(f0=[*PITCH[:150], *PITCH[150:] / 1000]), "“f0” is on another"),
    "other zero": (changed(height=DATA["height"] + 273), "“height” is on another scale"),
    "empty": (changed(height=[""] * ROWS), "“height” is empty"),
    "all NA": (changed(sex=["NA"] * ROWS), "“sex” is empty"),
    "nearly empty": (changed(f0=["1000", *["?"] * 199]), "“f0” has values in only 1 of"),
}
ONLY_WITH_SUMMARIES = {
    "other unit": (changed(f0=[f"{v} mel" for v in PITCH]), "“f0” has values in “mel”.*“Hz”"),
    "inches": (changed(height=[f"{v / 2.54:.1f} in" for v in DATA["height"]]), "“height” is on"),
    "no class is so large": (changed(f0=PITCH * 2.6), "“f0” is on another scale"),
    "other codes": (changed(smokes=DATA["smokes"] + 1), "“smokes” has “2”"),
}


@pytest.mark.parametrize("form", UNLIKE | ONLY_WITH_SUMMARIES)
def test_what_does_not_match_is_refused(applied, model, form, tmp_path):
    new, message = (UNLIKE | ONLY_WITH_SUMMARIES)[form]
    for trained in [model, as_format_1(model)][: 1 + (form in UNLIKE)]:
        with pytest.raises(UserError, match=rf"new\.csv.*{message}"):
            applied(new, trained)
    assert not (tmp_path / "out.csv").exists()


def test_drift_and_a_few_new_values_are_normal(applied, model):
    towns = [*["Lagos", "Lima"] * 10, *DATA["home town"][20:]]
    heights = [*[""] * 60, *DATA["height"][60:] * 1.3]
    for trained in model, as_format_1(model):
        out, notes = applied(changed(f0=PITCH * 2, height=heights) | {"home town": towns}, trained)
        assert all(out["predicted"]) and "“Lagos”, “Lima” in “home town”" in notes


def test_any_one_row_can_be_classified_alone(applied, tmp_path):
    for row in np.argsort(PITCH)[[0, 1, -1]]:
        out, _ = applied(write(tmp_path / "one.csv", DATA, [row]))
        assert out["predicted"] == [DATA["label"][row]]


def test_rows_with_nothing_measured_keep_their_place_and_get_no_class(applied):
    new = {name: ["", "NA", "", *values[3:]] for name, values in changed("label").items()}
    new["sex"][2] = "male"
    out, notes = applied(new)
    assert out["predicted"] == ["", "", "", *DATA["label"][3:]]
    assert out["score yes"][:3] == ["", "", ""] and "in 3 rows of new.csv" in notes


@pytest.mark.parametrize("value", [-999, 999, 9999.9, 1700, -170])
def test_rows_with_an_impossible_value_get_no_class(applied, model, scored, value):
    heights = np.where(np.arange(ROWS) % 12 == 0, value, HELD_OUT["height"])
    for trained in model, as_format_1(model):
        out, notes = applied(changed(height=heights), trained)
        assert out["predicted"] == list(np.where(heights == value, "", DATA["label"]))
        assert "“height” is far outside anything trained on in 17 rows of new.csv" in notes
    assert np.sum(scored(changed(height=heights))["confusion"]) == ROWS - 17


def test_outliers_and_a_file_of_the_rare_class_alone_are_predicted(applied, tmp_path):
    random, rare = np.random.default_rng(0), np.arange(1000) < 12
    weight = np.where(rare, 160, 70) + random.normal(0, 8, 1000)
    data = {"weight": weight, "amount": random.lognormal(3, 1.5, 1000), "label": rare}
    trained = fit(write(tmp_path / "t.csv", data))
    amounts = [40 * data["amount"].max(), *data["amount"][1:12]]
    new = {"weight": [260, *weight[1:12] + 1], "amount": amounts}
    assert applied(new, trained)[0]["predicted"] == ["True"] * 12


def test_no_tick_is_an_answer(applied, tmp_path):
    ticks = {"fever": ["x", "", "", ""] * 10, "rash": ["", "x", "", ""] * 10}
    ticks |= {"id": range(40), "label": ["ill", "ill", "well", "well"] * 10}
    out, _ = applied(ticks, fit(write(tmp_path / "t.csv", ticks)))
    assert out["predicted"] == ticks["label"]


def test_spellings_in_training_are_one_value_unless_the_classes_differ(applied, tmp_path):
    genes = _random.choice(["AA", "Aa", "aa"], ROWS)
    sexes = [str.title(each) if row % 3 else each for row, each in enumerate(SEX)]
    labels = np.where((genes == "aa") | (SEX == "female"), "yes", "no")
    data = {"sex": sexes, "gene": genes, "x": PITCH, "label": labels}
    trained = fit(write(tmp_path / "t.csv", data), group="")
    sex, gene, _ = trained.model.classifier.features
    assert len(sex.categories) == 2 and len(gene.categories) == 3
    assert applied(data | {"sex": np.char.upper(SEX)}, trained)[0]["predicted"] == list(labels)


def test_a_group_too_small_to_standardise_gets_no_class(applied, tmp_path):
    data = changed(speaker=np.repeat(list("abcd"), 50))
    trained = fit(write(tmp_path / "t.csv", data), table=TableOptions(standardise_by_group=True))
    out, notes = applied(data | {"speaker": ["y", "y", *["z"] * 198]}, trained)
    assert [bool(each) for each in out["predicted"]] == [False] * 2 + [True] * 198
    assert "“y”" in notes
    with pytest.raises(UserError, match="needs 5 rows"):
        applied(data | {"speaker": range(ROWS)}, trained)


@pytest.fixture
def folder(tmp_path):
    write(tmp_path / "new" / "a.csv", DATA, slice(100))
    (tmp_path / "new" / "README.md").write_text("Two batches.")
    return tmp_path / "new"


def test_every_row_of_every_file_is_predicted(applied, folder):
    write(folder / "b.csv", ALIKE["column names"] | {"remark": ["x"] * ROWS}, slice(100, 150))
    write(folder / "c.csv", changed("label", f0=ALIKE["kHz"]["f0"]), slice(150, None))
    (folder / "d.csv").write_text(",".join(DATA))
    out, _ = applied(folder)
    assert out["predicted"] == list(DATA["label"])
    assert out["remark"] == [""] * 100 + ["x"] * 50 + [""] * 50
    assert out["f0"] == [*DATA["f0"][:150], *ALIKE["kHz"]["f0"][150:]]


@pytest.mark.parametrize("form", ["initials", "smaller", "empty"])
def test_one_unlike_file_among_others_is_named(applied, folder, form):
    write(folder / "b.csv", UNLIKE[form][0], slice(100, 104))
    with pytest.raises(UserError, match=r"In b\.csv"):
        applied(folder)


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("b.csv", b"sex,f0\nmale,1\n"),
        ("b.csv", b"sex,f0\nmale,1\nmale,2,3\nmale,4\n"),
        ("b.xlsx", b"PK\3\4"),
        ("b.sav", b"$FL2" + bytes(40)),
    ],
)
def test_a_file_that_cannot_be_used_is_refused(applied, folder, name, content):
    (folder / name).write_bytes(content)
    with pytest.raises(UserError, match=name):
        applied(folder)


def test_every_sheet_of_rows_is_predicted(applied, tmp_path):
    book, rows = openpyxl.Workbook(), list(zip(*(map(str, v) for v in DATA.values()), strict=True))
    sheets = {"key": [("column", "meaning"), ("f0", "pitch")]}
    sheets |= {"May": [tuple(DATA), *rows[:50]], "June": [tuple(DATA), *rows[50:]]}
    for title, cells in sheets.items():
        sheet = book.create_sheet(title)
        for row in cells:
            sheet.append(row)
    book.save(tmp_path / "new.xlsx")
    out, notes = applied(tmp_path / "new.xlsx")
    assert out["predicted"] == list(DATA["label"]) and "sheet “key”" in notes


@pytest.fixture
def scored(study, tmp_path):
    def run(test, training=DATA):
        path = write(tmp_path / "test.csv", test) if isinstance(test, dict) else test
        training = write(tmp_path / "t.csv", training)
        done = study(training, ("forest",), label="label", group="", test=Source.at(path))
        (result,) = summary(done)["results"]
        return result

    return run


HELD_OUT = changed(height=DATA["height"] + 0.01)  # so that no row is a training row's twin


def test_a_test_table_is_matched_and_its_unmeasured_rows_are_not_scored(scored):
    test = HELD_OUT | {"sex": np.char.title(SEX), "f0": ALIKE["kHz"]["f0"]}
    test = {name: [*values, ""] for name, values in test.items()}
    result = scored(test | {"label": [*np.char.upper(DATA["label"]), "YES"]})
    counts = [np.count_nonzero(DATA["label"] == name) for name in ("no", "yes")]
    assert result["classes"] == ["no", "yes"] and result["confusion"] == np.diag(counts).tolist()


def test_a_class_spelt_two_ways_in_training_is_one_class(scored):
    labels = [str.title(name) if row % 9 == 0 else name for row, name in enumerate(DATA["label"])]
    result = scored(HELD_OUT, changed(label=labels))
    assert result["classes"] == ["no", "yes"] and result["average_recall"] == 1


@pytest.mark.parametrize("form", ["initials", "smaller", "empty"])
def test_an_unlike_file_of_a_test_folder_is_refused(scored, folder, form):
    write(folder / "b.csv", UNLIKE[form][0], slice(100, 110))
    with pytest.raises(UserError, match=rf"In b\.csv.*{UNLIKE[form][1]}"):
        scored(folder)


def test_a_test_class_under_another_name_is_refused(scored):
    with pytest.raises(UserError, match=r"has “Y”, and in t\.csv it has “yes” instead"):
        scored(changed(label=np.where(DATA["label"] == "yes", "Y", "no")))


def test_a_study_of_a_folder_with_an_unreadable_table_is_refused(study, folder):
    (folder / "b.csv").write_text(",".join(DATA) + "\nmale,1\nmale,2\n")
    with pytest.raises(UserError, match=r"b\.csv"):
        study(folder)


@pytest.mark.parametrize(
    ("name", "content"),
    [("b.pdf", b"%PDF-1.7"), ("b.jsonl", b'{"text": "a"}\n{"text\n'), ("b.xml", b"<?xml?><a/>")],
)
def test_a_text_model_skips_no_file_that_holds_data(tmp_path, inline, name, content):
    trained = load_model(Path(__file__).parents[1] / "project/released/1/texts-crf.rarefind-model")
    (texts := tmp_path / "texts").mkdir()
    for other, text in {
        "a.txt": "Some news.",
        "README": "About.",
        "c.txt": "",
        "d.css": "a",
    }.items():
        (texts / other).write_text(text)
    apply_model(trained, Source.at(texts), tmp_path / "a.jsonl", inline)
    (texts / name).write_bytes(content)
    with pytest.raises(UserError, match=name):
        apply_model(trained, Source.at(texts), tmp_path / "b.jsonl", inline)
    assert (tmp_path / "a.jsonl").exists() and not (tmp_path / "b.jsonl").exists()
