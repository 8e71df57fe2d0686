import shutil
from pathlib import Path

import numpy as np
import pytest

from rarefind.core.errors import UserError
from rarefind.data.recordings import Annotation
from rarefind.data.source import SpeechOptions
from rarefind.speech.alignment import align, words_of
from rarefind.speech.pairing import NameFinder, pair_by_length, pair_by_name
from rarefind.speech.speakers import propose_rule, speakers_by
from rarefind.speech.tasks import TASKS
from rarefind.speech.tiers import TierRoles, assign_roles
from rarefind.speech.tobi import tone_parts
from tests.speech.making import BREAKS, TONES, WORDS, intervals, points, recording, texts


def classes(tones, breaks=None):
    words = words_of(WORDS)
    unaligned = align(words, tones, breaks)
    return {task.id: [task.hook.classify(word) for word in words] for task in TASKS}, unaligned


@pytest.mark.parametrize("breaks", [BREAKS, None])
def test_the_six_tasks_with_breaks_given_or_implied(breaks):
    assert classes(TONES, breaks) == (
        {
            "accent": ["accented", "unaccented", "accented"],
            "accent-type": ["H*", "", "L+H*"],
            "intermediate-boundary": ["break 3", "break 0-2", ""],
            "intonational-boundary": ["break 0-3", "break 0-3", "break 4"],
            "phrase-accent": ["L-", "", ""],
            "boundary-tone": ["", "", "L-L%"],
        },
        [],
    )


def test_uncertain_breaks_count_as_their_level():
    found, _ = classes(TONES, points("breaks", (0.6, "3p"), (1.0, "2p"), (1.6, "4-")))
    assert found["intermediate-boundary"] == ["break 3", "break 0-2", ""]


def test_an_edge_tone_goes_to_the_word_end_nearby_or_else_to_its_own_word():
    found, unaligned = classes(points("tones", (0.63, "H-"), (1.25, "L-"), (1.3, "H%")))
    assert (found["phrase-accent"], found["boundary-tone"]) == (["H-", "", ""], ["", "", "L-H%"])
    assert not unaligned


def test_what_cannot_be_aligned_is_listed():
    tones = points("tones", (0.05, "H*"), (0.3, "L*"), (0.5, "H*"), (0.8, "cough"), (1.6, "L-L%"))
    found, unaligned = classes(tones, points("breaks", (0.8, "1"), (1.6, "1")))
    assert found["accent-type"] == ["L*", "", ""]
    assert [stray.time for stray in unaligned] == [0.05, 0.5, 0.8, 0.8, 1.6]
    assert "has break 1 but L-L%" in unaligned[-1].why


@pytest.mark.parametrize(
    ("label", "parts"),
    [
        (" l+h* ", {"accent": "L+H*"}),
        ("L + H*", {"accent": "L+H*"}),
        ("L*+HL-H%", {"accent": "L*+H", "phrase": "L-", "boundary": "H%"}),
        ("H* !H–L%", {"accent": "H*", "phrase": "!H-", "boundary": "L%"}),
        ("H+!H*", {"accent": "H+!H*"}),
        ("X*?", {"accent": "X*?"}),
        ("L*H", {"accent": "L*H"}),
        ("LH%", {"boundary": "LH%"}),
        ("%H", {}),
        ("H* HiF0", {"accent": "H*"}),
    ],
)
def test_tones_as_people_type_them(label, parts):
    assert dict(tone_parts(label)) == parts


def test_the_awkward_textgrid(folder, read):
    recording(folder / "awkward.wav")
    shutil.copy(Path(__file__).parents[1] / "inputs" / "awkward.TextGrid", folder)
    assert texts(read(), "word") == ["the", '"café"']
    assert texts(read(task="accent-type"), "label") == ["L+H*"]
    assert texts(read(task="intonational-boundary"), "label") == ["break 0-3", "break 4"]
    assert texts(read(task="boundary-tone"), "label") == ["L-H%"]
    assert not any("aligned" in note for note in read().notes)


def test_tiers_are_told_by_their_labels_before_their_names():
    tiers = (
        intervals("Word", (0.2, ""), (0.6, "F"), (1.0, "C"), (2.0, "C")),
        intervals("phones", (0.05, "EH1"), (0.1, "SH"), (0.16, "NG"), (2.0, "")),
        intervals("a", *zip(WORDS.ends, WORDS.labels, strict=True)),
        points("tone", (0.3, "H1"), (0.5, "L2")),
        points("b", *zip(TONES.ends, TONES.labels, strict=True)),
        points("c", (0.6, "3"), (1.0, "1")),
    )
    annotations = [Annotation((0, 2), tiers), Annotation((0, 2), (WORDS,))]
    assert assign_roles(annotations, SpeechOptions()) == [
        TierRoles("a", "b", "c"),
        TierRoles("words", None, None),
    ]
    corrected = assign_roles(annotations, SpeechOptions(words="word", breaks=""))
    assert corrected[0] == TierRoles("Word", "b", None)
    with pytest.raises(UserError, match="The tiers are: Word, phones"):
        assign_roles(annotations, SpeechOptions(tones="tobi"))
    with pytest.raises(UserError, match="“b” cannot hold both the words and the tones"):
        assign_roles(annotations, SpeechOptions(words="b"))


def test_a_tier_of_codes_is_not_taken_for_the_words():
    codes = intervals("a", *zip(WORDS.ends, ("", "lex", "lex", "lex", ""), strict=True))
    said = intervals("b", *zip(WORDS.ends, WORDS.labels, strict=True))
    for tiers in ((codes, said), (said, codes)):
        assert assign_roles([Annotation((0, 2), tiers)], SpeechOptions())[0].words == "b"


@pytest.mark.parametrize(
    ("names", "speakers"),
    [
        (["x/f1/wav/a.wav", "x/m2/wav/a.wav"], ["f1", "m2"]),
        (["f1_a.wav", "f1_b.wav", "m2_a.wav", "m2_b.wav"], ["f1", "f1", "m2", "m2"]),
        (["03a1.wav", "03b2.wav", "11a1.wav", "11b2.wav"], ["03", "03", "11", "11"]),
        (["take1.wav", "take2.wav"], ["take1", "take2"]),
    ],
)
def test_speakers_are_proposed(names, speakers):
    assert speakers_by(propose_rule(names), names) == speakers


@pytest.mark.parametrize("names", ["a_8 a_9 b_8 b_9 c_8 c_9 d_8", "a_1 a_2 b_3 b_4 c_5 c_6 d_7"])
def test_the_voices_vouch_for_names_that_seldom_repeat(names):
    names = [f"{name}.wav" for name in names.split()]
    noise = np.random.default_rng(0).normal(size=(7, 13))
    voices = np.repeat(np.random.default_rng(1).normal(0, 5, (4, 13)), 2, axis=0)[:7]
    assert propose_rule(names, voices=lambda: voices + noise) == "name"
    assert propose_rule(names, voices=lambda: noise) != "name"


def test_annotations_find_the_nearest_recording_of_their_name():
    sounds = ["wav/f1/a.wav", "wav/m2/a.wav", "b.mp3", "B.WAV", "f1/c.wav"]
    grids = ["tg/m2/a.TextGrid", "a.TextGrid", "b.TextGrid", "f1/c.TextGrid", "m2/c.TextGrid"]
    assert pair_by_name(sounds, grids) == {
        "tg/m2/a.TextGrid": "wav/m2/a.wav",
        "b.TextGrid": "B.WAV",
        "f1/c.TextGrid": "f1/c.wav",
    }


def test_an_annotation_never_takes_another_speakers_recording():
    sounds, grids = ["f1/a.wav", "m2/a.wav", "m2/b.wav"], ["f1/b.TextGrid", "m2/a.TextGrid"]
    assert pair_by_name(sounds, grids) == {"m2/a.TextGrid": "m2/a.wav"}


def test_unlike_names_pair_only_if_the_lengths_agree_and_there_is_no_rival():
    sounds = {"one.wav": 3.0, "two.wav": 4.0, "three.wav": 5.0}
    grids = {"one_x.TextGrid": 3.0, "two_x.TextGrid": 9.0, "three_a.TextGrid": 5.0}
    grids["three_b.TextGrid"] = 5.0
    assert pair_by_length(sounds, grids) == {"one_x.TextGrid": "one.wav"}


@pytest.mark.parametrize("written", ["f1/s.1.wav", "C:\\all\\f1\\S.1.wav", "f1/s.1", " f1/s.1.mp3"])
def test_a_table_may_name_a_recording_loosely(written):
    assert NameFinder(["m2/s.1.wav", "f1/s.1.wav", "f1/s.wav"]).find(written) == 1
