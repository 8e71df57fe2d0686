from datetime import date, time

import openpyxl
from hypothesis import given
from hypothesis import strategies as st

from rarefind.core.executor import InlineExecutor
from rarefind.data.source import Source
from rarefind.experiments.datasets import stream
from rarefind.review.items import Filter
from rarefind.review.spans.items import SpanItems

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


def test_a_row_for_a_folder_serves_its_pages_which_are_still_told_apart(save, read):
    pages = {f"{book}/alto/{n}.txt": f"{book} {n}" for book in ("hay", "rain") for n in (1, 2)}
    rows = "file,title,author\nHay/,On Hay,Ann\nrain,On Rain,Bo\nrain/alto/2.txt,,Cy\n"
    corpus = read(save(pages | {"list.csv": rows}))
    cited = [corpus.citation(start) for start in corpus.text_bounds[:-1]]
    assert cited == ["Ann, On Hay, 1", "Ann, On Hay, 2", "Bo, On Rain, 1", "Cy, On Rain, 2"]
    assert not any("no row" in note for note in corpus.notes)


def listed(save, column, cells):
    rows = "".join(f'{n}.txt,"{cell}"\n' for n, cell in enumerate(cells))
    texts = {f"{n}.txt": f"Text {n}" for n in range(len(cells))}
    return save(texts | {"list.csv": f"file,{column}\n{rows}"})


def test_one_author_has_one_spelling(save, read):
    corpus = read(listed(save, "author", ["roe, ann", "Ann Roe", "Roe, Ann", "Ann Roe", "Roe, A."]))
    assert corpus.fields["author"] == (*["Ann Roe"] * 4, "Roe, A.")
    assert any("“roe, ann”" in note for note in corpus.notes)


def test_dates_written_in_several_ways_are_filtered_and_cited_rightly(save, read):
    dates = {
        **{"20/12/1817": "1817-12-20", "3/4/1817": "1817-04-03", "July 1814": "1814-07"},
        **{"Sept. 2nd, 1830": "1830-09-02", "c. 1811": "1811", "1818-19": "1818"},
        **{"[2 May 1805?]": "1805", "n.d.": "n.d."},
    }
    corpus = read(listed(save, "date", dates))
    assert corpus.fields["date"] == tuple(dates.values())
    cited = [corpus.citation(start).partition(", ")[2] for start in corpus.text_bounds[3:-1]]
    assert cited == ["1830-09-02", "c. 1811", "1818-19", "[2 May 1805?]", "n.d."]
    items, firsts = SpanItems(corpus), corpus.token_bounds[:-1]
    assert items.passing(Filter(since="1812"), firsts).tolist() == [1, 1, 1, 1, 0, 1, 0, 0]
    assert items.dates[-1] == "1830-09-02"


def test_a_workbooks_dates_before_1900_are_dates(save, read):
    book = openpyxl.Workbook()
    book.active.append(["file", "date", "hour", "debt"])
    for n, day in enumerate([date(1817, 12, 20), date(1899, 12, 29), date(1939, 1, 2)], 1):
        book.active.append([f"{n}.txt", day, time(9, 30), -5])
    folder = save(LETTERS)
    book.save(folder / "list.xlsx")
    fields = read(folder).fields
    assert fields["date"] == ("1817-12-20", "1899-12-29", "1939-01-02")
    assert (fields["hour"][0], fields["debt"][0]) == ("09:30:00", "-5")
