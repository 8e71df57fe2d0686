import csv
import shutil
from pathlib import Path
from types import SimpleNamespace

import numpy as np
import pytest

from rarefind.cli.main import main
from rarefind.core.errors import UserError
from rarefind.core.folders import SAMPLES
from rarefind.data.decisions import Action
from rarefind.data.row_verdicts import decide_row
from rarefind.data.source import Source, SpeechOptions
from rarefind.evaluation.scored import Scored
from rarefind.experiments.comparison.running import plan_comparison
from rarefind.experiments.recipe import Recipe
from rarefind.experiments.speech import six_tasks
from rarefind.experiments.speech.applying import apply_to_recordings
from rarefind.experiments.speech.exporting import export_textgrids
from rarefind.experiments.speech.predicted import RowPredictions
from rarefind.experiments.speech.six_tasks import (
    CLASSIFICATION,
    check_classes,
    six_task_sheet,
    task_datasets,
)
from rarefind.experiments.study import apply_model, gather, train_model
from rarefind.project.model_file import save_model
from tests.speech.making import (
    BREAKS,
    TONES,
    WORDS,
    as_praat_reads,
    buzz,
    copy_of_sample,
    grid,
    intervals,
    points,
    recording,
    texts,
)


@pytest.fixture
def export(folder, read, inline, tmp_path):
    """Relabel (options, word, class) and give the added tiers, having checked the others."""

    def added(*changes, predictions=()):
        decisions = []
        for options, word, value in changes:
            table = read(**options)
            row = texts(table, "word").index(word)
            decisions.append(decide_row(table, "label", row, Action.RELABEL, value=value))
        export_textgrids(Source.at(folder), predictions, decisions, tmp_path / "out", inline)
        before, after = (as_praat_reads(f / "a.TextGrid") for f in (folder, tmp_path / "out"))
        assert after[: len(before)] == before
        return dict(after[len(before) :])

    return added


def stressed(*times):
    """A buzz with a loud syllable at each of these times."""
    seconds = np.arange(32_000) / 16_000
    return buzz(2) * (0.1 + sum(np.exp(-(((seconds - time) / 0.04) ** 2)) for time in times))


def near(time):
    return pytest.approx(time, abs=0.015)


def task(name):
    return {"task": name}


def test_corrections_of_every_task_meet_in_one_copy_of_each_tier(folder, export):
    tones = points("tones", (0.4, "H*"), (0.45, "HiF0"), (0.6, "L-"), (1.5, "H* L-"), (1.6, "L%"))
    recording(folder / "a.wav", WORDS, tones, BREAKS, samples=stressed(0.9))
    added = export(
        (task("accent-type"), "many", "L*"),
        (task("accent"), "many", "unaccented"),
        (task("accent"), "young", "accented"),
        (task("accent-type"), "lawyers", "!H*"),
        (task("boundary-tone"), "lawyers", "H-H%"),
        (task("phrase-accent"), "many", "!H-"),
        (task("intermediate-boundary"), "young", "break 3"),
    )
    assert added["tones (corrected)"] == [
        *((0.45, "HiF0"), (0.6, "!H-"), (near(0.9), "X*?"), (1.0, "X-?")),
        *((1.5, "!H* H-"), (1.6, "H%")),
    ]
    assert added["breaks (corrected)"] == [(0.6, "3"), (1.0, "3"), (1.6, "4")]
    assert (0.6, 1.0, "the label is wrong") in added["accent (verdicts)"]


def test_a_file_without_breaks_gets_those_that_its_tones_imply(folder, export):
    recording(folder / "a.wav", WORDS, TONES)
    added = export((task("intonational-boundary"), "young", "break 4"))
    assert added["breaks (corrected)"] == [(0.6, "3"), (1.0, "4"), (1.6, "4")]
    assert (1.0, "X-?X%?") in added["tones (corrected)"]


def test_a_tier_of_intervals_stays_one_and_takes_corrections_made_either_way(folder, export):
    feet = intervals("tones", (0.2, ""), (0.7, "H*"), (1.1, ""), (1.3, "L*H"), (2.0, ""))
    recording(folder / "a.wav", WORDS, feet)
    added = export(
        (task("accent"), "young", "accented"),
        (task("accent-type"), "many", "L*"),
        ({"tier": "tones"}, "lawyers", "H*L"),
    )
    assert [name for name in added if "corrected" in name] == ["tones (corrected)"]
    assert added["tones (corrected)"] == [
        *((0, 0.2, ""), (0.2, 0.7, "L*"), (0.7, 1.0, "X*?"), (1.0, 1.1, "")),
        *((1.1, 1.3, "H*L"), (1.3, 2, "")),
    ]


def test_intervals_become_points_where_a_new_accent_has_no_room(folder, export):
    recording(
        folder / "a.wav", WORDS, intervals("tones", (1.0, "H*"), (2.0, "")), samples=stressed(0.7)
    )
    added = export((task("accent"), "young", "accented"))
    assert added["tones (corrected)"] == [(0.5, "H*"), (near(0.7), "X*?")]


def test_every_file_gets_the_same_tiers_and_is_read_again_as_corrected(
    folder, export, read, tmp_path
):
    for name in "ab":
        recording(folder / f"{name}.wav", WORDS, TONES)
        recording(tmp_path / "again" / f"{name}.wav")
    export((task("accent-type"), "many", "L*"))
    changed, other = (dict(as_praat_reads(tmp_path / "out" / f"{n}.TextGrid")) for n in "ab")
    assert list(other) == list(changed)
    assert other["tones (corrected)"] == other["tones"]
    shutil.copytree(tmp_path / "out", tmp_path / "again", dirs_exist_ok=True)
    again = read(tmp_path / "again", task="accent-type")
    assert texts(again, "label") == ["L*", "L+H*", "H*", "L+H*"]


def test_added_tiers_are_alike_however_the_files_spell_or_lack_their_own(
    folder, export, read, tmp_path
):
    spellings = {"a": ("tones", "breaks"), "b": ("TONES ", "bi"), "c": ("ToBI",), "d": ()}
    for file, names in spellings.items():
        tones, breaks = [(0.4, "H*"), (1.2, "L*")], [(0.6, "1"), (1.0, "1"), (1.6, "4")]
        tiers = (points(name, *marks) for name, marks in zip(names, (tones, breaks), strict=False))
        recording(folder / f"{file}.wav", WORDS, *tiers)
        recording(tmp_path / "again" / f"{file}.wav")
    added = export(
        ({"tier": "tones"}, "lawyers", "!H*"),
        (task("accent-type"), "many", "L*"),
        (task("intonational-boundary"), "young", "break 4"),
    )
    assert list(added)[:2] == ["tones (corrected)", "breaks (corrected)"]
    for file, names in spellings.items():
        tiers = as_praat_reads(tmp_path / "out" / f"{file}.TextGrid")[1 + len(names) :]
        assert [name for name, _ in tiers] == list(added)
    assert dict(tiers)["breaks (corrected)"] == []
    shutil.copytree(tmp_path / "out", tmp_path / "again", dirs_exist_ok=True)
    for name, first in (
        ("accent-type", ["L*", "!H*"]),
        ("intonational-boundary", ["break 0-3", "break 4", "break 4"]),
    ):
        before, after = (texts(read(at, task=name), "label") for at in (folder, tmp_path / "again"))
        assert after == first + before[len(first) :]


def test_another_tier_is_corrected_and_predictions_fill_a_tier(folder, read, export):
    feet = intervals("feet", (0.2, ""), (0.4, "x"), (1.0, "x"), (2.0, ""))
    recording(folder / "a.wav", WORDS, feet, points("ends", (0.6, "La"), (1.0, "Ha")))
    added = export(
        ({"tier": "feet"}, "young", 'say "é"'),
        ({"tier": "ends"}, "many", "Ha"),
        predictions=[RowPredictions(read(tier="feet"), {0: "y"})],
    )
    assert [label for *_, label in added["feet (corrected)"]] == ["", "x", 'say "é"', ""]
    assert added["ends (corrected)"] == [(0.6, "Ha"), (1.0, "Ha")]
    assert added["feet (predicted)"] == [(0, 0.2, ""), (0.2, 0.4, "y"), (0.4, 2, "")]


def test_an_export_replaces_nothing(folder, inline, tmp_path):
    recording(folder / "a.wav", WORDS, TONES)
    grid(tmp_path / "earlier" / "a", WORDS)
    for out in (folder, folder / "new", tmp_path / "earlier"):
        with pytest.raises(UserError):
            export_textgrids(Source.at(folder), (), (), out, inline)
    assert len(as_praat_reads(tmp_path / "earlier" / "a.TextGrid")) == 1


def trained(source, inline):
    recipe = Recipe(source, models=("logistic",))
    return train_model(recipe, gather(recipe, inline), inline)


def test_models_label_a_voice_that_has_only_words(inline, tmp_path):
    known, new = copy_of_sample(tmp_path / "known"), tmp_path / "new"
    truth = {}
    for path in sorted((SAMPLES / "speech" / "voice4").glob("*.TextGrid"))[:3]:
        tones, words, _ = (members for _, members in as_praat_reads(path))
        grid(new / path.name, intervals("said", *((end, text) for _, end, text in words)))
        shutil.copy(path.with_suffix(".ogg"), new)
        accents = [time for time, tone in tones if "*" in tone]
        truth |= {(path.stem, a): any(a <= t < b for t in accents) for a, b, text in words if text}
    tasks = ("accent", "accent-type")
    models = [trained(Source((str(known),), speech=SpeechOptions(t)), inline) for t in tasks]

    apply_to_recordings([each.model for each in models], Source.at(new), tmp_path / "out", inline)
    found = {}
    for path in (tmp_path / "out").iterdir():
        tiers = dict(as_praat_reads(path))
        assert list(tiers) == ["said", "tones (predicted)"]
        assert {tone for _, tone in tiers["tones (predicted)"]} <= set(models[1].model.classes)
        for a, b, _ in (word for word in tiers["said"] if word[2]):
            found[path.stem, a] = any(a < time < b for time, _ in tiers["tones (predicted)"])
    assert found.keys() == truth.keys()
    assert sum(found[word] == truth[word] for word in truth) > 0.8 * len(truth)

    # A model of types alone cannot know which words are accented, and claims none.
    notes = apply_model(models[1], Source.at(new), tmp_path / "alone", inline)
    grids = [dict(as_praat_reads(path)) for path in (tmp_path / "alone").iterdir()]
    assert not any(tiers["tones (predicted)"] for tiers in grids)
    assert sum(len(tiers["accent-type, if any (predicted)"]) for tiers in grids) == len(truth)
    assert any("cannot tell which words" in note for note in notes)

    paths = [str(tmp_path / f"{name}.rarefind-model") for name in tasks]
    for model, path in zip(models, paths, strict=True):
        save_model(model, Path(path))
    assert main(["apply", *paths, str(new), "--out", str(tmp_path / "typed")]) == 0
    for path in (tmp_path / "out").iterdir():
        assert as_praat_reads(tmp_path / "typed" / path.name) == as_praat_reads(path)
    assert main(["apply", *paths[:1] * 2, str(new), "--out", str(tmp_path / "twice")]) == 2

    labelled = shutil.copytree(new, tmp_path / "labelled")
    for path in new.glob("*.TextGrid"):
        shutil.copy(SAMPLES / "speech" / "voice4" / path.name, labelled)
    apply_to_recordings([m.model for m in models], Source.at(labelled), tmp_path / "too", inline)
    for path in (tmp_path / "out").iterdir():
        assert as_praat_reads(tmp_path / "too" / path.name)[-1] == as_praat_reads(path)[-1]

    notes = apply_model(models[1], Source.at(new), tmp_path / "out.csv", inline)
    rows = list(csv.DictReader((tmp_path / "out.csv").read_text("utf-8-sig").splitlines()))
    assert len(rows) == len(truth)
    assert {row["predicted"] for row in rows} <= set(models[1].model.classes)
    assert any("A model of the task accent" in note for note in notes)


def test_new_recordings_are_normalised_as_the_training_ones_were(folder, inline, tmp_path):
    for number in range(12):
        samples = buzz(0.3, lambda time, base=100 + 7 * number: base + 30 * time)
        recording(folder / f"s{number % 2}_{number}.wav", samples=samples)
    rows = (f"s{number % 2}_{number},{'ab'[number > 5]}" for number in range(12))
    (folder / "labels.csv").write_text("\n".join(["file,label", *rows]))
    recording(tmp_path / "new" / "s0_0.wav")
    model = trained(Source.at(folder), inline)
    with pytest.raises(UserError, match="at least 5 recordings"):
        apply_model(model, Source.at(tmp_path / "new"), tmp_path / "out.csv", inline)


@pytest.mark.parametrize(
    ("task", "classes", "best"),
    [
        ("accent", ("accented", "unaccented"), "sparing"),
        ("accent-type", ("L*", "H*"), "eager"),
    ],
)
def test_tones_are_found_by_f1_and_typed_by_average_recall(task, classes, best, monkeypatch):
    rows = np.arange(100)
    gold = (rows >= 10).astype(int)
    # Average Recall .83 and F1 .40, against .80 and .75.
    predicted = {"eager": rows >= 40, "sparing": rows >= 6}
    scored = {
        name: Scored(classes, rows, gold, each.astype(int), np.zeros((100, 2)), rows)
        for name, each in predicted.items()
    }
    monkeypatch.setattr(six_tasks, "pooled", lambda _, name: scored[name])
    recipe = Recipe(Source(("corpus",), speech=SpeechOptions(task)))
    run = SimpleNamespace(plan=SimpleNamespace(recipe=recipe, configurations=[*scored]))
    assert six_tasks.best_configuration(run) == best


def test_a_task_with_too_little_data_says_so(folder, inline):
    for number in range(6):
        samples = buzz(2, lambda time, base=100 + 9 * number: base + 30 * time)
        tones = points("tones", (0.4, "H*"), (1.2, "L*"), (1.6, "L-L%"))
        recording(folder / f"{number}.wav", WORDS, tones, samples=samples)
    asked = task_datasets(Recipe(Source.at(folder), models=("logistic",)))
    planned = plan_comparison(asked, inline, check=check_classes)
    skipped = {each.recipe.source.speech.task: each for each in planned if each.problem}
    assert set(skipped) == {"intermediate-boundary", "phrase-accent", "boundary-tone"}
    sheet = six_task_sheet(CLASSIFICATION, skipped)
    assert sheet.rows[0][1:] == ("", "too little data", "too little data")
    assert "has 6 “L-L%”" in sheet.footnote
