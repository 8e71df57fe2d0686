"""A table about the recordings, where the classes come from tiers. The sound is synthetic."""

from tests.speech.making import TONES, WORDS, recording, texts


def test_its_columns_come_with_every_word_and_a_table_of_words_does_not(read, tmp_path):
    folder = tmp_path / "corpus"
    for name in ("s1", "s2", "s3"):
        recording(folder / f"{name}.wav", WORDS, TONES)
    (folder / "a.csv").write_text("file,f0,repaired\ns1.wav,100,no\ns1.wav,110,no\n")
    (folder / "log.csv").write_text("Recording,Condition,label\ns2,question,x\ns1,statement,y\n")
    table = read(folder)
    assert texts(table, "Condition") == ["statement"] * 3 + ["question"] * 3 + [""] * 3
    assert texts(table, "label") == ["accented", "unaccented", "accented"] * 3
    assert table["Condition"].identifies and table["label (labels file)"].identifies
    assert "f0" not in table.names
