"""A correction changes a tier, and so reaches every task."""

import csv
import json
import shutil

import numpy as np
import pytest

from rarefind.cli.main import main
from rarefind.data.decisions import Action
from rarefind.data.log import Log
from rarefind.data.row_verdicts import decide_row
from rarefind.data.source import Source, SpeechOptions
from rarefind.experiments.corrections import unplaced
from rarefind.experiments.recipe import Recipe
from rarefind.experiments.speech import unplaced_decisions
from rarefind.experiments.speech.exporting import export_textgrids
from rarefind.experiments.study import gather, plan_study
from rarefind.project.model_file import load_model
from rarefind.project.project import Project
from rarefind.review import history
from rarefind.review.annotations import Annotations
from rarefind.review.history import Fate
from rarefind.review.items import Item
from rarefind.review.rows.words import WordItems, WordReview
from rarefind.speech.tasks import TASKS
from tests.speech.making import (
    BREAKS,
    WORDS,
    as_praat_reads,
    buzz,
    grid,
    intervals,
    points,
    recording,
    texts,
)

TONES = points("tones", (0.4, "H*"), (0.59, "L-"), (1.2, "L+H*"), (1.6, "L-L%"))


def aimed(target, **more):
    return SpeechOptions(**more, **({"task": target} if target in TASKS.ids else {"tier": target}))


@pytest.fixture
def relabel(read):
    """The decision that gives a word of the first recording a class."""

    def decision(target, word, value):
        table = read(**vars(aimed(target)))
        return decide_row(
            table, "label", texts(table, "word").index(word), Action.RELABEL, value=value
        )

    return decision


@pytest.fixture
def corrected(folder, inline):
    def table(target, decisions, at=folder, **more):
        return gather(
            Recipe(Source((str(at),), speech=aimed(target, **more))), inline, decisions
        ).data

    return table


@pytest.fixture
def review_of(folder, corrected, inline):
    """Of a study that ran before the decisions were made."""

    def review(target, decisions):
        log, source = Log(), Source((str(folder),), speech=aimed(target))
        log.record(decisions)
        items = WordItems(corrected(target, ()), source, log.in_force(), inline)
        return WordReview(Annotations(items, log), items.name)

    return review


def shown_in(review):
    """The class that it shows for each word of the first recording."""
    rows = enumerate(
        zip(*(texts(review.items.data, n) for n in ("file", "word", "label")), strict=True)
    )
    now = {word: (review.correction(at), old) for at, (file, word, old) in rows if file == "a.wav"}
    return {word: old if new is None else new for word, (new, old) in now.items()}


def classes(table, file="a.wav"):
    rows = zip(*(texts(table, name) for name in ("file", "word", "label")), strict=True)
    return {word: label for name, word, label in rows if label and name == file}


CASES = [
    (("tones", "many", "L+H*"), "accent-type", {"many": "L+H*", "lawyers": "L+H*"}),
    (("accent-type", "lawyers", "h*?"), "accent-type", {"many": "H*", "lawyers": "H*"}),
    (("accent-type", "many", "L+H*"), "tones", {"many": "L+H*", "lawyers": "L+H*"}),
    (("accent", "many", "unaccented"), "accent-type", {"lawyers": "L+H*"}),
    (("accent", "young", "accented"), "accent-type", {"many": "H*", "lawyers": "L+H*"}),
    (("accent", "young", "H*"), "accent-type", {"many": "H*", "young": "H*", "lawyers": "L+H*"}),
    (("accent-type", "many", "unaccented"), "accent-type", {"lawyers": "L+H*"}),
    (
        ("accent-type", "many", "unaccented"),
        "accent",
        {"many": "unaccented", "young": "unaccented", "lawyers": "accented"},
    ),
    (("accent", "many", "creaky"), "accent", {"young": "unaccented", "lawyers": "accented"}),
    (("intonational-boundary", "lawyers", "break 0-3"), "boundary-tone", {}),
    (
        ("intonational-boundary", "lawyers", "break 0-3"),
        "intermediate-boundary",
        {"many": "break 3", "young": "break 0-2"},
    ),
    (("intonational-boundary", "many", "break 4"), "intermediate-boundary", {"young": "break 0-2"}),
    (("intermediate-boundary", "many", "break 0-2"), "phrase-accent", {}),
]


@pytest.mark.parametrize("breaks", [(), (BREAKS,)])
@pytest.mark.parametrize(("change", "target", "expected"), CASES)
def test_studies_and_exports_agree_on_a_correction(
    change, target, expected, breaks, folder, relabel, corrected, inline, tmp_path
):
    for name in "ab":
        recording(folder / f"{name}.wav", WORDS, TONES, *breaks)
    decisions = [relabel(*change)]
    before, after = corrected(target, ()), corrected(target, decisions)
    assert classes(after) == expected
    assert classes(after, "b.wav") == classes(before, "b.wav")
    assert texts(after, "start")[: len(before)] == texts(before, "start")

    export_textgrids(Source.at(folder), (), decisions, tmp_path / "out", inline)
    for sound in folder.glob("*.wav"):
        shutil.copy(sound, tmp_path / "out")
    again = target if target in TASKS.ids else f"{target} (corrected)"
    assert classes(corrected(again, (), tmp_path / "out")) == expected


@pytest.mark.parametrize("value", ["L*", "H8", "unaccented", "L*+H"])
@pytest.mark.parametrize("target", ["tones", "accent-type"])
def test_a_class_outside_the_task_is_not_added_to_a_study(target, value, folder, relabel, inline):
    for number in range(6):
        tones = points("tones", (0.4, "H*"), *[(0.8, "L*")][: number == 0], (1.2, "L+H*"))
        samples = buzz(2, lambda time, base=100 + 9 * number: base + 30 * time)
        recording(folder / f"{number}.wav", WORDS, tones, samples=samples)
    recipe = Recipe(Source((str(folder),), speech=aimed(target, commonest=2)), models=("logistic",))
    study_data = gather(recipe, inline, [relabel(target, "many", value)])
    setup = plan_study(recipe, study_data, inline).plan.setup
    assert dict(zip(setup.classes, setup.counts(setup.held_out), strict=True)) == {
        **{"L+H*": 6, "H*": 5}
    }


def test_a_word_corrected_into_the_task_is_measured_like_the_rest(folder, relabel, corrected):
    tones = points("tones", (0.4, "H*"), (0.8, "L*"), (1.2, "L+H*"))
    recording(folder / "a.wav", WORDS, tones, samples=buzz(2, lambda time: 120 + 40 * time))
    recording(folder / "b.wav", WORDS, TONES)
    table = corrected("accent-type", [relabel("tones", "young", "H*")], commonest=2)
    assert classes(table)["young"] == "H*"
    every = corrected("accent-type", ())
    for column in (each for each in table.columns if each.numbers is not None):
        np.testing.assert_allclose(column.numbers[-1], every[column.name].numbers[1], atol=1e-4)


def test_a_new_class_joins_once_there_is_enough_of_it(folder, read, corrected):
    for number in range(6):
        recording(folder / f"{number}.wav", WORDS, TONES)
    table = read(task="accent-type")
    made = [decide_row(table, "label", 2 * n, Action.RELABEL, value="L*") for n in range(5)]
    few = corrected("accent-type", made[:4])
    assert "L*" not in texts(few, "label")
    assert "outside this task: L* (4)" in few.notes[-1]
    assert texts(corrected("accent-type", made), "label").count("L*") == 5


def test_the_latest_correction_stands_whatever_it_was_made_under(folder, relabel, corrected):
    recording(folder / "a.wav", WORDS, intervals("tones", (0.6, "H*"), (1.0, "L*"), (1.6, "!H*")))
    made = [relabel("tones", "many", "L*"), relabel("accent-type", "many", "!H*")]
    for target in ("tones", "accent-type"):
        assert classes(corrected(target, made))["many"] == "!H*"
        assert classes(corrected(target, made[::-1]))["many"] == "L*"


UNACCENTED, RISE = ("accent", "many", "unaccented"), ("accent-type", "many", "L+H*")


@pytest.mark.parametrize(
    ("changes", "target", "expected", "overruled"),
    [
        ([UNACCENTED], "accent-type", "unaccented", []),
        ([UNACCENTED], "tones", "L-", []),
        ([UNACCENTED, RISE], "accent-type", "L+H*", [0]),
        ([UNACCENTED, RISE], "accent", "accented", [0]),
        ([RISE, UNACCENTED], "accent-type", "unaccented", [0]),
        ([UNACCENTED, ("tones", "many", "L+H*")], "accent-type", "L+H*", [0]),
        ([RISE, ("accent", "many", "accented")], "tones", "L+H*", []),
        ([RISE, ("phrase-accent", "many", "H-")], "accent-type", "L+H*", []),
        ([("accent", "many", "accented"), (*RISE[:2], "unaccented")], "accent", "unaccented", [0]),
        ([("intermediate-boundary", "many", "break 0-2")], "phrase-accent", "break 0-2", []),
        (
            [
                ("intonational-boundary", "many", "break 4"),
                ("intermediate-boundary", "many", "break 3"),
            ],
            "intonational-boundary",
            "break 0-3",
            [0],
        ),
    ],
)
def test_a_review_shows_what_the_next_study_reads(
    changes, target, expected, overruled, folder, relabel, corrected, review_of
):
    recording(folder / "a.wav", WORDS, TONES)
    made = [relabel(*change) for change in changes]
    review, studied = review_of(target, made), classes(corrected(target, made))
    assert shown_in(review)["many"] == expected
    assert studied.get("many", expected) == expected
    assert ("many" in studied) == (expected in (*texts(review.items.data, "label"),))
    assert history.fates(review.annotations).tolist() == [
        Fate.REVISED_LATER if at in overruled else Fate.IN_FORCE for at in range(len(made))
    ]
    assert review.tally()["corrected"] == 1


def test_another_tasks_correction_is_overruled_or_taken_back(folder, relabel, corrected, review_of):
    recording(folder / "a.wav", WORDS, TONES)
    review = review_of(
        "accent-type", [relabel(*UNACCENTED), relabel("accent", "young", "accented")]
    )
    decisions = review.annotations.log.in_force
    assert review.items.where(review.annotations.placed["first"][1]) == "a.wav, 0.60 s"
    review.revise(1, Action.WITHDRAW)
    assert classes(corrected("accent", decisions()))["young"] == "unaccented"
    review.visit(Item(0))
    review.confirm("H*")
    assert classes(corrected("accent-type", decisions()))["many"] == "H*"
    review.visit(Item(1))
    review.confirm("L+H*")
    assert review.annotations.decisions[-1].action is Action.ACCEPT


def test_an_export_keeps_what_shares_a_point_and_drops_every_accent_of_a_word(
    folder, relabel, inline, tmp_path
):
    tones = points("tones", (0.3, "%H H*"), (0.5, "!H*"), (1.6, "L*? L-L%"))
    recording(folder / "a.wav", WORDS, tones)
    made = [relabel("accent", "many", "unaccented"), relabel("boundary-tone", "lawyers", "H-H%")]
    export_textgrids(Source.at(folder), (), made, tmp_path / "out", inline)
    tiers = dict(as_praat_reads(tmp_path / "out" / "a.TextGrid"))
    assert tiers["tones (corrected)"] == [(0.3, "%H"), (1.6, "L*? H-H%")]


def test_an_exported_break_says_nothing_of_the_other_words(
    folder, relabel, corrected, inline, tmp_path
):
    recording(folder / "a.wav", WORDS, points("tones", (0.4, "H*")))
    made = [relabel("intonational-boundary", "young", "break 4")]
    export_textgrids(Source.at(folder), (), made, tmp_path / "out", inline)
    shutil.copy(folder / "a.wav", tmp_path / "out")
    assert classes(corrected("intonational-boundary", (), tmp_path / "out")) == {"young": "break 4"}


def test_only_a_decision_whose_word_is_gone_is_unplaced(folder, relabel, inline):
    recording(folder / "a.wav", WORDS, TONES)
    made = [relabel("accent", "young", "accented"), relabel("accent-type", "lawyers", "H*")]
    grid(
        folder / "a", intervals("words", (0.2, ""), (0.6, "many"), (1.0, "young"), (2.0, "")), TONES
    )
    source = Source((str(folder),), speech=aimed("phrase-accent"))
    assert unplaced_decisions(source, made, inline) == made[1:]


def test_features_of_a_project_hold_its_corrections(folder, relabel, tmp_path):
    recording(folder / "a.wav", WORDS, TONES)
    with Project.create(tmp_path / "p.rarefind", Source.at(folder)) as project:
        project.log.record([relabel("tones", "many", "unaccented")])
    out = tmp_path / "out.csv"
    assert (
        main(["features", str(tmp_path / "p.rarefind"), "--task", "accent", "--out", str(out)]) == 0
    )
    rows = csv.DictReader(out.read_text("utf-8-sig").splitlines())
    assert [row["label"] for row in rows] == ["unaccented", "unaccented", "accented"]


@pytest.mark.parametrize("tested", [False, True])
def test_a_correction_stays_on_its_side_of_a_test_folder_with_the_same_names(
    tested, folder, inline, tmp_path
):
    for place in (folder, tmp_path / "test"):
        recording(place / "a.wav", WORDS, TONES)
    recipe = Recipe(Source((str(folder),), speech=aimed("accent")), test=Source.at(place))
    read = gather(recipe, inline)
    table = read.test if tested else read.data
    made = [decide_row(table, "label", 0, Action.RELABEL, tested, value="unaccented")]
    study_data = gather(recipe, inline, made)
    found = [classes(each)["many"] == "unaccented" for each in (study_data.data, study_data.test)]
    assert found == [not tested, tested]
    assert unplaced(recipe.source, study_data, made, inline) == ()


def test_a_project_is_studied_converted_and_trained_under_another_task(
    folder, relabel, tmp_path, capsys
):
    for number in range(6):
        samples = buzz(2, lambda time, base=100 + 9 * number: base + 30 * time)
        recording(folder / f"{number}.wav", WORDS, TONES, samples=samples)
    path, source = str(tmp_path / "p.rarefind"), Source((str(folder),), speech=aimed("accent-type"))
    with Project.create(tmp_path / "p.rarefind", source) as project:
        project.log.record([relabel("tones", "many", "L+H*")])
    assert main(["run", path, "--model", "logistic", "--balance", "none", "--json"]) == 0
    summary = json.loads(capsys.readouterr().out)
    (result,) = summary["results"]
    counts = dict(zip(result["classes"], map(sum, result["confusion"]), strict=True))
    assert counts == {"H*": 5, "L+H*": 7}
    assert (summary["corrections"], summary["unplaced_decisions"]) == (1, 0)
    assert main(["convert", path, "--out", str(tmp_path / "out.csv")]) == 0
    rows = csv.DictReader((tmp_path / "out.csv").read_text("utf-8-sig").splitlines())
    assert [row["label"] for row in rows][:3] == ["L+H*", "L+H*", "H*"]
    assert (
        main(["train", path, "--model", "logistic", "--out", str(tmp_path / "m.rarefind-model")])
        == 0
    )
    assert load_model(tmp_path / "m.rarefind-model").provenance.corrections.count == 1
