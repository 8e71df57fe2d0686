import csv
import shutil

import numpy as np
import pytest

from rarefind.cli.main import main
from rarefind.core.errors import UserError, WorkerError
from rarefind.core.executor import Outcome
from rarefind.data.source import Source
from rarefind.experiments.datasets import load
from rarefind.experiments.speech import reading
from rarefind.experiments.speech.dataset import list_problems, open_dataset
from rarefind.formats.writing import write_table
from rarefind.tables.screening import screen
from tests.speech.making import (
    TONES,
    WORDS,
    buzz,
    experiment,
    grid,
    intervals,
    points,
    recording,
    texts,
)


def test_broken_and_unpaired_files_are_listed_and_the_rest_load(folder, read, inline):
    for name in ("good", "bad_grid", "bad_sound"):
        recording(folder / f"{name}.wav", WORDS, TONES)
    (folder / "bad_grid.TextGrid").write_text("not a TextGrid")
    (folder / "bad_sound.wav").write_bytes(b"RIFF and nothing more")
    grid(folder / "lonely", WORDS, TONES)
    recording(folder / "unbegun.wav", WORDS, points("tones"))
    table = read()
    assert texts(table, "file") == ["good.wav"] * 3 + ["unbegun.wav"] * 3
    assert texts(table, "label")[3:] == ["", "", ""]
    problems = list_problems(open_dataset(Source.at(folder), inline), read())
    assert [(p.file, p.kind.split()[-1]) for p in problems] == [
        ("bad_grid.TextGrid", "read"),
        ("bad_sound.wav", "read"),
        ("lonely.TextGrid", "recording"),
        ("bad_grid.wav", "annotation"),
        ("unbegun.wav", "needed"),
    ]
    paired = read(pairs=(("bad_grid.wav", "lonely.TextGrid"),), speaker_of=(("good.wav", "x"),))
    assert texts(paired, "speaker")[::3] == ["bad_grid", "x", "unbegun"]


def test_a_file_that_kills_its_reader_is_found_and_left_out(folder, read, inline, monkeypatch):
    for name in "abc":
        recording(folder / f"{name}.wav", WORDS, TONES)
    run = inline.run

    def dying(tasks):
        for task in tasks:
            fatal = task.function is reading._read_batch and any(
                entry.name == "b.TextGrid" for entry, _ in task.tag
            )
            yield from [Outcome(task, error=WorkerError("died"))] if fatal else run([task])

    monkeypatch.setattr(inline, "run", dying)
    assert texts(read(), "file")[::3] == ["a.wav", "c.wav"]


def test_a_zip_and_xwaves_files_give_the_table_of_the_folder(folder, read, tmp_path):
    recording(folder / "f1" / "a.wav", WORDS, TONES)
    recording(other := tmp_path / "xwaves" / "f1" / "a.wav")
    for suffix, tier in ((".words", WORDS), (".ton", TONES)):
        lines = (f"{end} 121 {label}\n" for end, label in zip(tier.ends, tier.labels, strict=True))
        other.with_suffix(suffix).write_text("#\n" + "".join(lines))
    packed = shutil.make_archive(tmp_path / "packed", "zip", tmp_path, "xwaves")
    expected, found = read(task="accent-type"), read(packed, task="accent-type")
    assert [texts(found, name) for name in found.names] == [
        texts(expected, name) for name in expected.names
    ]


def test_a_lone_file_finds_its_partner_beside_it(folder, read):
    recording(folder / "a.flac", WORDS, TONES)
    assert len(read(folder / "a.flac")) == len(read(folder / "a.TextGrid")) == 3


def test_namesakes_in_folders_opened_together_keep_their_own_labels(folder, inline):
    recording(folder / "f1" / "a.wav")
    recording(folder / "m2" / "a.wav", WORDS, TONES)
    table = load(Source.at(folder / "f1", folder / "m2"), inline)
    assert (table["file"].names, table["speaker"].names) == (("m2/a.wav",), ("m2",))


def test_an_edited_textgrid_is_read_again(folder, read):
    recording(folder / "a.wav", WORDS, TONES)
    assert texts(read(task="accent-type"), "label") == ["H*", "L+H*"]
    grid(folder / "a", WORDS, points("tones", (0.8, "L*")))
    assert texts(read(task="accent-type"), "label") == ["L*"]


def test_any_tier_can_be_the_target(folder, read):
    feet = intervals("feet", (0.2, ""), (0.4, " x\n"), (1.0, "x"), (1.3, "y"), (1.5, "y"), (2, "z"))
    ends = points("ends", (0.6, "La"), (1.0, "Ha"), (1.6, "Ha"))
    recording(folder / "a.wav", WORDS, feet, ends)
    table = read(tier="FEET", commonest=2)
    assert texts(table, "label") == ["x", "x", "y", "y"]
    assert texts(table, "word") == ["many", "young", "lawyers", "lawyers"]
    assert table["end"].numbers.tolist() == [0.4, 1.0, 1.3, 1.5]
    assert texts(read(tier="ends"), "word") == ["many", "young", "lawyers"]
    with pytest.raises(UserError, match="The tiers are: words, feet, ends"):
        read(tier="foot")


@pytest.fixture
def responses(folder):
    return experiment(folder)


@pytest.fixture
def moods(folder):
    rows = []
    for speaker, pitch in (("03", 110), ("11", 220)):
        for number in range(6):
            samples = buzz(0.4, lambda t, base=pitch + 9 * number: base + 20 * t)
            recording(folder / f"u{speaker}{number}.wav", samples=samples)
            rows.append(f"u{speaker}{number},{speaker},{'calm' if number < 3 else 'cross'}")
    (folder / "list.csv").write_text("\n".join(["id,speaker,mood", *rows, "gone,03,calm"]))
    return rows


def test_a_labels_file_is_found_and_features_are_standardised_by_speaker(moods, read):
    table = read()
    assert len(read(features="paper").columns) == 5 + 384 + 1
    assert texts(table, "speaker") == ["03"] * 6 + ["11"] * 6
    assert texts(table, "label")[2:4] == ["calm", "cross"]
    pitch = table["f0_mean"].numbers.reshape(2, 6)
    assert (*pitch.mean(axis=1), *pitch.std(axis=1)) == pytest.approx((0, 0, 1, 1), abs=1e-5)
    assert any("match no one recording (1): list.csv (gone)" in note for note in table.notes)


def test_a_class_that_belongs_to_the_speaker_is_not_standardised_away(moods, read):
    table = read(labels="list.csv", labels_column="speaker")
    assert table.speech.normalise == "none"
    assert np.diff(table["f0_mean"].numbers.reshape(2, 6).mean(axis=1)) > 9


def test_the_columns_are_chosen_and_the_others_are_never_features(
    responses, folder, read, inline, tmp_path
):
    assert texts(read(), "label")[:2] == ["fall", "rise"]  # by its name, although it is not last
    table = read(file_column="heard", labels_column="tune", speaker_column="who")
    assert texts(table, "speaker") == ["q"] * 6 + ["p"] * 6
    assert texts(table, "label")[:2] == ["rise", "fall"]
    assert texts(table, "word (labels file)")[:2] == ["w11", "w10"]
    write_table(tmp_path / "features.csv", table)
    for each in (table, load(Source.at(tmp_path / "features.csv"), inline)):
        screened = screen(each, each["label"].categories()[0], ("label",))
        used = {column.name for column in screened if column.used}
        assert used and used.isdisjoint({"born", "who", "said", "word (labels file)"})
    assert not any("README" in note for note in table.notes)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"speaker_column": "whom"}, "no column “whom”. The columns are: said, "),
        ({"labels_column": "tone"}, "no column “tone”"),
        ({"labels": "responses.txt", "file_column": "who"}, "“who” of responses.txt names none"),
        ({"task": "accent", "speaker_column": "who"}, "go with a labels file"),
    ],
)
def test_a_wrong_column_is_refused(options, message, responses, read):
    with pytest.raises(UserError, match=message):
        read(**options)


def test_a_labels_file_needs_no_header(moods, folder, read, tmp_path):
    (path := tmp_path / "bare.csv").write_text("\n".join(moods))
    assert texts(read(labels=str(path)), "label") == [row.split(",")[2] for row in moods]


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"task": "accents"}, "no ToBI task “accents”. Choose from accent, "),
        ({"task": "accent", "tier": "x"}, "only one of"),
        ({"task": "accent"}, "nothing to classify"),
        ({"labels": "nowhere.csv"}, "nowhere.csv was not found"),
        ({"speakers": "file", "normalise": "speaker"}, "at least 5 recordings"),
    ],
)
def test_mistakes_are_named(options, message, moods, read):
    with pytest.raises(UserError, match=message):
        read(**options)


def test_textgrids_without_sound_say_what_to_open(folder, read):
    grid(folder / "a", WORDS, TONES)
    with pytest.raises(UserError, match="folder that holds the sound"):
        read()


def test_the_features_command(folder, tmp_path, capsys):
    recording(folder / "a.wav", WORDS, points("tones", (0.05, "H*"), (0.4, "L*"), (1.2, "H*")))
    out, problems = tmp_path / "features.csv", tmp_path / "problems.csv"
    options = ["--task", "accent-type", "--out", str(out), "--problems", str(problems)]
    assert main(["features", str(folder), *options]) == 0
    header, *rows = csv.reader(out.read_text("utf-8-sig").splitlines())
    assert (*header[:5], header[-1]) == ("file", "speaker", "start", "end", "word", "label")
    assert [(row[4], row[-1]) for row in rows] == [("many", "L*"), ("lawyers", "H*")]
    assert "a.wav,0.05,H* is not in a word" in problems.read_text("utf-8")
    assert "words in “words”" in capsys.readouterr().err
