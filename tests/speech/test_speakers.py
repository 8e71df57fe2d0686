"""Who speaks, where the names or a labels file hold it."""

import pytest

from rarefind.core.errors import UserError
from rarefind.speech.speakers import speakers_by
from tests.speech.making import buzz, recording, texts

PITCHES = {"07": 95, "12": 150, "31": 240}


def speak(folder, name):
    """Three voices say four things each. Gives the recordings' names, each with its voice."""
    voices = {}
    for voice, hertz in PITCHES.items():
        for item in range(4):
            fields = {"voice": voice, "item": item, "mood": ("calm", "sad")[item % 2]}
            path = name.format(**fields, serial=len(voices)) + ".wav"
            samples = buzz(0.3, lambda time, base=hertz + item: base + 20 * time)
            recording(folder / path, samples=samples)
            voices[path] = voice
    return voices


def labelled(folder, voices, column=None):
    rows = [f"{name},{('calm', 'sad')[n % 2]},{voices[name]}" for n, name in enumerate(voices)]
    lines = [f"file,label,{column}", *rows]
    kept = lines if column else [line.rpartition(",")[0] for line in lines]
    (folder / "labels.csv").write_text("\n".join(kept))


def same_speakers(table, voices):
    pairs = set(zip(texts(table, "speaker"), map(voices.get, texts(table, "file")), strict=True))
    return len(pairs) == len(table["speaker"].names) == len(PITCHES)


@pytest.mark.parametrize(
    "name",
    [
        "contour_{voice}_{item}",
        "phon_R01_S{voice}_{item}",
        "{item}-{mood}-{voice}",
        "{mood}/take{item} {voice}",
        "sentence{item}/{voice}",
    ],
)
def test_speakers_are_found_wherever_the_name_holds_them(name, folder, read):
    voices = speak(folder, name)
    labelled(folder, voices)
    assert same_speakers(read(), voices)


@pytest.mark.parametrize("column", ["Participant", "Versuchsperson"])
def test_speakers_are_found_in_a_column_of_any_name(column, folder, read):
    voices = speak(folder, "{serial}")
    labelled(folder, voices, column)
    assert same_speakers(read(), voices)


def test_a_cut_may_be_given():
    names = ["x/phon_R01_S01_1.wav", "x/phon_R01_S02_1.wav"]
    for rule in ("part 3 of file", "part 3", "characters 10-12 of name"):
        assert speakers_by(rule, names) == ["S01", "S02"]
    with pytest.raises(UserError, match=r"phon_R01_S01_1\.wav has none"):
        speakers_by("part 9 of file", names)
    with pytest.raises(UserError, match="part 2 of file"):
        speakers_by("voice", names)
