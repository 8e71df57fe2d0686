import shutil
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rarefind.core.errors import UserError
from rarefind.data.source import Source
from rarefind.experiments.speech.dataset import open_dataset
from rarefind.formats.speech.elan import read_elan
from tests.speech.making import TONES, WORDS, elan, grid, members, recording, texts

DEPENDENT = Path(__file__).parents[1] / "inputs" / "dependent.eaf"


def test_dependent_tiers_take_their_parents_times_and_no_time_is_made_up():
    annotation = read_elan(DEPENDENT)
    assert members(annotation) == [
        ("tones", [(0, 0.4, "H*")]),
        ("sentence", [(0, 1.4, "Many young lawyers.")]),
        ("words", [(0, 0.4, "many"), (0.4, 1.4, "young lawyers")]),
        ("morphs", [(0.4, 1.4, "lawyer -s")]),
    ]
    assert {tier.speaker for tier in annotation.tiers} == {"Zoë"}


def test_it_finds_the_sound_that_it_links_to_and_counts_from_that_origin(folder, read):
    shutil.copy(DEPENDENT, folder)
    recording(folder / "take 1.wav")
    table = read()
    assert (texts(table, "start"), texts(table, "label")[0]) == (["0.2", "0.6"], "accented")
    assert any("2 labels of “words” have no times of their own" in note for note in table.notes)


def test_a_textgrid_exported_from_it_is_preferred(folder, read):
    recording(folder / "a.wav")
    elan(folder / "a.eaf", ("words", "", [(0, 500, "old")]))
    grid(folder / "a", WORDS, TONES)
    assert texts(read(), "word") == ["many", "young", "lawyers"]


@given(st.lists(st.tuples(*[st.integers(0, 20)] * 2, st.text("a<&é𝄞", min_size=1)), max_size=6))
def test_every_label_is_kept_in_order_of_time_or_counted_as_left_out(tmp_path_factory, marks):
    elan(path := tmp_path_factory.mktemp("elan") / "a.eaf", ("x", "", marks))
    annotation = read_elan(path)
    found = annotation.tiers[0].members
    edges = [edge for *times, _ in found for edge in times]
    assert edges == sorted(edges)
    kept = [(round(a * 1000), round(b * 1000), t) for a, b, text in found for t in text.split()]
    lost = sum(int(fault.split()[0]) for fault in annotation.faults if "left out" in fault)
    assert set(kept) <= set(marks) and len(kept) + lost == len(marks)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("ANNOTATION_DOCUMENT", "html", "some other kind of XML"),
        ("milliseconds", "PAL-frames", "video frames"),
        ('"400"', '"0,4"', "“0,4” is not a time"),
        ('PARENT_REF="sentence"', 'PARENT_REF="tones"', "depends on itself"),
        ('ANNOTATION_REF="a2"', 'ANNOTATION_REF="a99"', "“a99” is referred to"),
        ('<?xml version="1.0" ', "\0", "the XML cannot be read"),
        ("</TIER>", "", "the XML cannot be read"),
    ],
)
def test_a_broken_file_is_refused_with_its_fault(old, new, message, tmp_path):
    (path := tmp_path / "a.eaf").write_text(DEPENDENT.read_text("utf-8").replace(old, new), "utf-8")
    with pytest.raises(UserError, match=message):
        read_elan(path)


def test_a_tier_is_one_choice_whoever_speaks_and_however_it_is_spelt(folder, read, inline):
    marks = [(200, 600, "H*"), (1000, 1600, "l*")]
    for name in ("Tune@Ann", "tune@Bob", "tune "):
        recording(folder / f"{name[-3:].strip()}.wav")
        elan(folder / f"{name[-3:].strip()}.eaf", (name, "", marks))
    (offered,) = open_dataset(Source.at(folder), inline).manifest.tiers
    assert read(tier=offered)["label"].sizes() == {"H*": 3, "L*": 3}
    assert read(tier="tune@Bob")["label"].sizes() == {"H*": 1, "L*": 1}


@pytest.mark.parametrize(("length", "target"), [(300, "tier function"), (400, "accent")])
def test_a_lone_tier_of_codes_is_predicted_but_a_repeated_sentence_is_not(
    folder, read, length, target
):
    marks = [(400 * n, 400 * n + length, ("ask", "tell")[n % 2]) for n in range(5)]
    for name in ("Ann", "Bob"):
        recording(folder / f"{name}.wav")
        elan(folder / f"{name}.eaf", (f"function@{name}", name, marks))
    assert read().speech.target == target
