import shutil
from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from rarefind.data.decisions import Action
from rarefind.data.recordings import Annotation
from rarefind.data.row_verdicts import decide_row
from rarefind.data.source import Source, SpeechOptions
from rarefind.experiments.speech.corrections import unplaced_decisions, with_corrections
from rarefind.experiments.speech.dataset import open_dataset
from rarefind.experiments.speech.exporting import export_textgrids
from rarefind.speech.dialogues import voices_of
from tests.speech.making import as_praat_reads, buzz, elan, intervals, points, recording, texts

# Bob's first word is spoken during Ann's last.
ANN = intervals("", (0.4, "many"), (0.8, "young"), (1.2, "lawyers"), (2.0, ""))
BOB = intervals("", (0.8, ""), (1.2, "sold"), (1.6, "the"), (2.0, "mill"))
SETS = ANN, points("", (0.2, "H*"), (1.2, "L-L%")), BOB, points("", (1.8, "L*"), (2.0, "H-H%"))
NAMES = "Ann - words", "Ann - tones", "Bob - words", "Bob - tones"


def named(names, tiers=SETS):
    return tuple(replace(tier, name=name) for name, tier in zip(names, tiers, strict=True))


def microphones(mixing):
    time = np.arange(32_000) / 16_000
    ann, bob = buzz(2, lambda t: 230 + 0 * t), buzz(2, lambda t: 100 + 0 * t)
    return np.column_stack([ann * (time < 1.2), bob * (time > 0.8)]) @ np.array(mixing)


@pytest.mark.parametrize(
    ("names", "speakers"),
    [
        (NAMES, ["Ann", "Bob"]),
        (("words@A", "tones@A", "words@B", "tones@B"), ["A", "B"]),
        (("words - Ann", "tones - Ann", "words - Bob", "tones - Bob"), ["Ann", "Bob"]),
        (("F04_words", "F04_tones", "M11_words", "M11_tones"), ["F04", "M11"]),
        (("wordsA", "tonesA", "wordsB", "tonesB"), ["A", "B"]),
        (("words (Zoë)", "tones (Zoë)", "words (Li)", "tones (Li)"), ["Zoë", "Li"]),
        (("words", "tones", "words2", "tones2"), ["1", "2"]),
        (("words", "tones", "words", "tones"), ["1", "2"]),
        (("Ann", "Ann tones", "Bob", "Bob tones"), ["Ann", "Bob"]),
    ],
)
def test_each_speaker_gets_their_own_tiers_however_they_are_named(names, speakers):
    voices = voices_of(Annotation((0, 2), named(names)))
    assert [voice.name for voice in voices] == speakers
    assert [t.labels for v in voices for t in v.annotation.tiers] == [t.labels for t in SETS]
    assert [voice.annotation.tiers[1].name for voice in voices] == ["tones", "tones"]


@pytest.mark.parametrize(
    ("name", "tier"),
    [
        ("words@checked", intervals("", (0.45, "many"), (0.85, "young"), (1.3, "lawyers"))),
        ("words 2", intervals("", (0.4, ""), (0.8, "young"))),
        ("filler words", BOB),
        ("comments", BOB),
    ],
)
def test_one_speakers_further_tiers_make_no_dialogue(name, tier):
    assert not voices_of(Annotation((0, 2), named(("words", name), (ANN, tier))))


@given(st.lists(st.text("aB1 -@_(", max_size=5), min_size=4, max_size=4), st.booleans())
def test_no_tier_is_lost_whatever_the_names(names, worded):
    names = [name + " words" * (worded and at % 2 == 0) for at, name in enumerate(names)]
    if voices := voices_of(Annotation((0, 2), named(names))):
        kept = {label for voice in voices for t in voice.annotation.tiers for label in t.labels}
        assert {"many", "mill", "H*", "L*"} <= kept


def test_a_shared_tier_is_shared_out_and_a_mark_of_either_speaker_is_unknown(folder, read):
    tones = points("", (0.2, "H*"), (1.0, "H*"), (1.8, "L*"), (2.0, "L-L%"))
    tiers = named(("Ann - words", "Bob - words", "tones"), (ANN, BOB, tones))
    recording(folder / "a.wav", *tiers, samples=microphones(np.eye(2)))
    table = read()
    assert texts(table, "label") == ["accented", "unaccented", "", "", "unaccented", "accented"]
    assert any("could be either speaker's" in note for note in table.notes)


@pytest.mark.parametrize(
    ("mixing", "channels"),
    [
        ([[0.05, 1], [1, 0.05]], [1, 0]),
        ([[1, 0.005], [0.15, 0.1]], [0, 1]),  # Bob's microphone is turned down
        ([[1, 1], [1, 1]], [None, None]),
        ([[1], [1]], [None, None]),
    ],
)
def test_nobody_is_given_the_others_pitch(mixing, channels, folder, read, inline):
    recording(folder / "a.wav", *named(NAMES), samples=microphones(mixing))
    ann, bob = open_dataset(Source.at(folder), inline).sounds
    assert [ann.recording.channel, bob.recording.channel] == channels
    for sound, hertz in ((ann, 230), (bob, 100)):
        assert np.nanpercentile(sound.frames()[:, 0], (5, 95)) == pytest.approx(hertz, rel=0.03)
    table = read()
    assert texts(table, "speaker") == ["Ann"] * 3 + ["Bob"] * 3
    assert texts(table, "label")[2:4] == ["" if None in channels else "unaccented"] * 2


def test_a_channel_with_no_microphone_is_nobodys(folder, inline):
    recording(folder / "a.wav", *named(NAMES), samples=microphones([[1, 0], [0.2, 0]]))
    assert 1 not in [s.recording.channel for s in open_dataset(Source.at(folder), inline).sounds]


def test_placeholders_are_other_people_in_each_file_unless_a_rule_joins_them(folder, read):
    for name in "xy":
        recording(folder / f"{name}.wav", *named(("words@A", "tones@A", "words@B", "tones@B")))
    assert read()["speaker"].names == ("x: A", "x: B", "y: A", "y: B")
    assert len(read(speakers="folder")["speaker"].names) == 2
    assert texts(read(tier="tones@B"), "label")[-1] == "L*"


def test_a_labels_file_is_about_whole_files(folder, read):
    recording(folder / "a.wav", *named(("Ann - words", "Bob - words"), (ANN, BOB)))
    (folder / "labels.csv").write_text("file,label\na.wav,quarrel")
    assert texts(read(), "file") == ["a.wav"]


@pytest.mark.parametrize("from_elan", [False, True])
def test_a_correction_goes_to_its_speakers_tier(from_elan, folder, read, inline, tmp_path):
    recording(
        folder / "a.wav", *named(NAMES)[: 4 * (not from_elan)], samples=microphones(np.eye(2))
    )
    if from_elan:
        ann, bob = (
            [(round(a * 1e3), round(b * 1e3), t) for a, b, t in w.members] for w in SETS[::2]
        )
        elan(
            folder / "a.eaf",
            *(("A_words", "Ann", ann), ("A_tones", "Ann", [(0, 400, "H*")])),
            *(("B_words", "Bob", bob), ("B_tones", "Bob", [(1600, 2000, "L*")])),
        )
    table, source, out = read(), Source.at(folder), tmp_path / "out"
    sold = [decide_row(table, "label", 3, Action.RELABEL, value="accented")]
    expected = ["accented", "unaccented", "unaccented", "accented", "unaccented", "accented"]
    assert texts(with_corrections(table, source, sold, inline), "label") == expected
    export_textgrids(source, (), sold, out, inline)
    tiers = dict(as_praat_reads(out / "a.TextGrid"))
    assert tuple(tiers)[:4] == NAMES
    assert tiers["Ann - tones (corrected)"] == tiers["Ann - tones"]
    assert [mark[-1] for mark in tiers["Bob - tones (corrected)"] if mark[-1]][:2] == ["X*?", "L*"]
    shutil.copy(folder / "a.wav", out)
    assert texts(read(out), "label") == expected


def test_a_tier_named_in_full_is_one_speakers_and_can_be_corrected(folder, read, inline):
    recording(folder / "a.wav", *named(NAMES))
    source = Source((str(folder),), speech=SpeechOptions(tier="Ann - tones"))
    table = read(tier="Ann - tones")
    made = [decide_row(table, "label", 0, Action.RELABEL, value="L-L%")]
    assert texts(with_corrections(table, source, made, inline), "label")[0] == "L-L%"


def test_a_decision_made_before_the_file_was_split_is_found_again(folder, read, inline):
    recording(folder / "a.wav", *named(NAMES))
    before = read(speakers="one", words="Ann - words")
    made = [decide_row(before, "label", 2, Action.RELABEL, value="accented")]
    options = SpeechOptions(words="Ann - words", tones="Ann - tones")
    assert not unplaced_decisions(Source((str(folder),), speech=options), made, inline)


def test_participants_who_repeat_their_sentences_are_still_two_speakers():
    def turns(name, first):
        said = [(n + 1.0, "you went there" if n % 2 == first else "") for n in range(12)]
        return replace(intervals(f"utterance@{name[0]}", *said), speaker=name)

    voices = voices_of(Annotation((0, 12), (turns("Kim", 0), turns("Lee", 1))))
    assert [voice.name for voice in voices] == ["Kim", "Lee"]
