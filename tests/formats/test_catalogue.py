from hypothesis import given
from hypothesis import strategies as st

from rarefind.core.executor import InlineExecutor
from rarefind.data.source import Source
from rarefind.experiments.datasets import stream

LETTERS = {"letters/1.txt": "Ann died", "letters/2.txt": "Bo wed", "letters/3.txt": "Cy left"}


def test_a_spreadsheet_gives_the_texts_beside_it_their_fields(save, read):
    rows = "2,1.txt,To Bo,23/10/1861,Ann\n1,C:\\letters\\2.TXT,To Cy,,Bo\n3,lost.txt,Lost,,Di\n"
    folder = save(LETTERS | {"list.csv": "id,File,Title,Date,Author\n" + rows})
    corpus = read(folder)
    assert corpus.ids == corpus.fields["file"] == tuple(LETTERS)
    assert corpus.fields["title"] == ("To Bo", "To Cy", "3")
    assert corpus.citation(0) == "Ann, To Bo, 1861-10-23"
    notes = " ".join(corpus.notes)
    assert "letters/3.txt" in notes and "“lost.txt”" in notes and "Left out" not in notes
    (streamed,) = stream(Source.at(folder), lambda part: part.fields, InlineExecutor(), [])
    assert streamed["author"] == corpus.fields["author"] == ("Ann", "Bo", "")


def test_no_text_gets_a_field_that_may_be_anothers(save, read):
    texts = {f"{name}.txt": f"Text {name}" for name in ("a/x", "b/x", "y", "z")}
    corpus = read(save(texts | {"list.csv": "file,author\nx,Ann\nb/x,Bo\ny,Cy\ny,Di\nz,Ed\n"}))
    assert corpus.fields["author"] == ("", "Bo", "", "Ed")
    assert any("rows for y.txt differ" in note for note in corpus.notes)


def test_another_table_is_still_left_out(save, read):
    corpus = read(save(LETTERS | {"prices.csv": "good,price\nflour,4.5\nsalt,2.5\n"}))
    assert "price" not in corpus.fields and corpus.notes[0].startswith("Left out: prices.csv")


@given(st.permutations(["Müller", "b.c", "007", "باب 1"]), st.sampled_from(["{}", "x/{}.txt"]))
def test_rows_find_their_files_in_any_order(save, read, names, form):
    rows = "".join(f"{form.format(name)},by {name}\n" for name in names)
    files = {f"{name}.txt": f"by {name}" for name in names}
    corpus = read(save(files | {"list.csv": "file,author\n" + rows}))
    assert [each.fields["author"] == each.text for each in corpus.documents()] == [True] * 4


def test_a_spreadsheet_beside_a_single_text_is_its_catalogue(save, read):
    rows = "file,author\nletter.txt,Ann\nlost.txt,Bo\nalso lost.txt,Cy\n"
    assert read(save({"letter.txt": "Di died", "list.csv": rows})).fields["author"] == ("Ann",)


def test_a_table_that_happens_to_name_a_text_stays_a_table(save, read):
    rows = "word,label\nnotes,a\nhay,b\nrain,a\nsalt,b\n"
    assert read(save({"notes.txt": "About it", "words.csv": rows})).names == ("word", "label")
