import csv
import io
from pathlib import Path
from unittest import mock

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from rarefind.core.errors import UserError
from rarefind.data.source import ReadOptions
from rarefind.experiments.tables.preparing import class_notes
from rarefind.formats.entries import list_entries
from rarefind.formats.input_file import InputFile
from rarefind.formats.tables import delimited
from rarefind.formats.tables.common import raw_table
from tests.formats.contents import cells, quotes, texts, typed

INPUTS = Path(__file__).parents[1] / "inputs"
CLEAN = "who,Tonhöhe,label\nAnn,0.5,yes\nBo,1250.25,no\nAnn,-3,no\n"
VALUES = {"who": ["Ann", "Bo", "Ann"], "Tonhöhe": [0.5, 1250.25, -3], "label": ["yes", "no", "no"]}
GERMAN = CLEAN.replace(",", ";").replace(".", ",")
AS_SAVED = {
    "crlf": CLEAN.replace("\n", "\r\n"),
    "cr": CLEAN.replace("\n", "\r"),
    "no last line end": CLEAN.rstrip(),
    "bom": CLEAN.encode("utf-8-sig"),
    "utf-16": CLEAN.replace(",", "\t").encode("utf-16"),
    "windows": CLEAN.encode("cp1252"),
    "tabs": CLEAN.replace(",", "\t"),
    "bars": CLEAN.replace(",", "|"),
    "aligned": CLEAN.replace(",", "   "),
    "stray spaces": CLEAN.replace(",", " , "),
    "padded quotes": CLEAN.replace(",yes", ', "yes"'),
    "decimal commas": GERMAN,
    "thousands": GERMAN.replace("1250", "1.250"),
    "quoted thousands": CLEAN.replace("1250.25", '"1,250.25"'),
    "typographic minus": CLEAN.replace("-", "−"),
    "accountant's minus": CLEAN.replace("-3", "(3)"),
    "decomposed accents": CLEAN.replace("ö", "o\u0308"),
    "units": CLEAN.replace("label\n", "label\n,Hz,\n"),
    "total": CLEAN + "Total,1247.75,\n",
    "declared separator": "sep=;\n" + GERMAN,
    "title": "Pitch in March\n\n" + CLEAN,
    "title with a comma": "Pitch, March\n" + CLEAN,
    "pasted together": CLEAN.replace("yes\n", "yes\nwho,Tonhöhe,label\n"),
    "padded title": "Pitch in March,,\n,,\n" + CLEAN,
    "empty rows": CLEAN.replace("no\n", "no\n\n,,\n"),
    "units in the cells": CLEAN.replace("5,", "5 Hz,").replace("-3", "-3hz"),
    "empty columns": "".join(f",{line},\n" for line in CLEAN.splitlines()),
    "trailing separators": CLEAN.replace("no\n", "no,\n"),
    "remark below": CLEAN + "\nMeasured with Praat\n",
}


@pytest.mark.parametrize("form", AS_SAVED)
def test_a_file_as_people_save_it_reads_like_a_clean_one(parse, form):
    assert cells(parse("t.csv", AS_SAVED[form])) == VALUES


def test_units_that_do_not_convert_and_numbered_classes_stay_text(parse):
    table = parse("t.csv", "length,x,place\n0.5 s,1,1st\n250 cm,2,2nd\n1.5 s,3,2nd\n")
    assert cells(table)["length"] == ["0.5 s", "250 cm", "1.5 s"]
    assert cells(table)["place"] == ["1st", "2nd", "2nd"]
    (note,) = table.notes
    assert "“length”" in note and "“s”" in note and "“cm”" in note


def test_the_awkward_inputs(read):
    german = read(INPUTS / "semicolons.csv")
    assert cells(german)["Dauer"] == [0.31, 0.12, 0.28]
    assert cells(german)["Tonhöhe"] == [210.5, 180, 150]
    gaps = read(INPUTS / "gaps-and-words.csv")
    assert np.isnan(gaps["f0"].numbers).sum() == 9 and gaps["pos"].numbers is None
    markup = read(INPUTS / "markup-labels.csv")["label"]
    assert markup.names == ("<unk>", "<s>a</s>", "=1+1", "L+H*")
    with pytest.raises(UserError, match=r"long-row\.csv, line 4: this row has 4 fields"):
        read(INPUTS / "long-row.csv")


@pytest.mark.parametrize("names", [["None", "NA", "4-", "1"], ["1", "2", "NA", "+1", "03", "1.0"]])
def test_class_names_stay_as_typed(parse, names):
    table = parse("t.csv", "x,label\n" + "".join(f"{i}.5,{n}\n" for i, n in enumerate(names)))
    assert list(table["label"].categories()[1]) == names


def test_identifiers_keep_their_spelling(parse):
    codes = [str(n) for n in range(100, 1500)] + ["007"]
    long = [str(2**60 + n) for n in range(len(codes))]
    table = parse(
        "t.csv", "a,b\n" + "".join(f"{a},{b}\n" for a, b in zip(codes, long, strict=True))
    )
    assert (typed(table["a"]), typed(table["b"])) == (codes, long)


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("1,2,a\n3,4,b\n", ("column 1", "column 2", "column 3")),
        ("ID_1 0.5 MIT\nID_2 0.25 NUC\n", ("column 1", "column 2", "column 3")),
        ("x,s,p\ny,s,e\nx,t,p\n", ("column 1", "column 2", "column 3")),
        ("pos,place,kind\nnoun,first,p\nverb,last,e\n", ("pos", "place", "kind")),
        ("0,1,2,label\n.5,.1,.2,a\n.4,.2,.1,b\n", ("0", "1", "2", "label")),
        ("400,410,420,kind\n.5,.1,.2,a\n.4,.2,.1,b\n", ("400", "410", "420", "kind")),
        ("1x,2,a\n3,4,b\n5,6,a\n", ("column 1", "column 2", "column 3")),
        ("x,x,label\n1,2,a\n3,4,b\n", ("x", "x (2)", "label")),
        ('"x" "label"\n"1" 0.5 "a"\n"2" 0.25 "b"\n', ("row", "x", "label")),
    ],
)
def test_the_header_is_found(parse, text, names):
    assert parse("t.txt", text).names == names


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "is empty"),
        ("\n \n", "is empty"),
        ("a,b,label\n", "no rows"),
        ("a,b,label\n1,2,x\n3,4\n5,6,y\n", "line 3: this row has 2 fields"),
        ("a,b,label\n1,2,x\nbroken\n5,6,y\n", "line 3: this row has 1 field,"),
        ('a,label\n1,"x\n2,y\n3,z\n', "line 2: a quotation mark"),
        ('a,label\n1,"x\n2,"y\n3,z\n', "line 2: a quotation mark"),
        ("a;label\n1,234;x\n2,500;y\n", "“1,234” the comma may mark decimals or thousands"),
        ("{\\rtf1 Died}", "is a Rich Text document"),
    ],
)
def test_bad_files_are_refused_with_the_cause(parse, text, message):
    with pytest.raises(UserError, match=message):
        parse("t.csv", text)


def test_options_overrule_what_is_worked_out(parse):
    text = "a;label\n1,234;x\n2,500;y\n"
    assert cells(parse("t.csv", text, decimal=","))["a"] == [1.234, 2.5]
    assert cells(parse("t.csv", text, decimal="."))["a"] == [1234, 2500]
    assert len(parse("t.csv", CLEAN, header_row=0)) == 4
    assert parse("t.csv", "units,Hz,-\n" + CLEAN, header_row=2).names == tuple(VALUES)
    assert parse("t.csv", "a:b\n1:x\n", separator=":").names == ("a", "b")
    assert parse("t.csv", "a,b\n1,čas\n".encode("cp1250"), encoding="cp1250")["b"].names == ("čas",)
    roles = parse("t.csv", CLEAN, categorical=("tonhöhe",), identifiers=("who",))
    assert [column.role for column in roles.columns] == ["identifier", "categories", "categories"]
    with pytest.raises(UserError, match="unknown encoding"):
        parse("t.csv", CLEAN, encoding="runes")


def test_a_slip_among_measurements_is_missing_and_named(parse):
    rows = [f"{n}.5,a" for n in range(30)]
    table = parse("t.csv", "\n".join(["x,label", *rows, "12..5,b"]))
    assert cells(table)["x"][-2:] == [29.5, None]
    assert "“12..5” in data row 31" in table.notes[0]


def test_codes_that_differ_only_in_case_are_named(parse):
    label = parse("t.csv", "x,label\n1,H*\n2,h*\n3,L*\n")["label"]
    assert "“H*” and “h*”" in class_notes(label, label)[0]


def test_text_may_follow_a_quotation_that_closes_on_its_line(parse):
    table = parse("t.csv", 'x,word\n1,"Oh" she said\n2,"two\nlines"\n')
    assert typed(table["word"]) == ["Oh she said", "two\nlines"]


def test_a_lone_quotation_mark_in_a_tab_separated_file_is_text(parse):
    assert typed(parse("t.tsv", 'x\tword\n1\t"Oh\n2\tdear\n')["word"]) == ['"Oh', "dear"]


@pytest.mark.parametrize("last", ["0.5", "NA", "oops"])
def test_a_long_file_read_in_batches_gives_the_same_numbers(parse, monkeypatch, last):
    monkeypatch.setattr(raw_table, "BATCH_CELLS", 1)
    numbers = np.random.default_rng(0).normal(size=3000).tolist()
    rows = "".join(f"{number!r},0{row % 3}\n" for row, number in enumerate(numbers))
    table = parse("t.csv", f"x,label\n{rows}{last},01\n")
    assert cells(table)["x"] == [*numbers, 0.5 if last == "0.5" else None]
    assert table["label"].names == ("00", "01", "02")


@given(
    st.lists(st.text('ab ,;"\n\té😀', max_size=6).map("w{}w".format), min_size=2, max_size=6),
    st.sampled_from(",;\t"),
    st.sampled_from([csv.QUOTE_MINIMAL, csv.QUOTE_ALL]),
)
def test_what_the_csv_module_writes_is_read_back(parse, words, separator, quoting):
    stream = io.StringIO()
    rows = [("x", "word", "label"), *((n, word, "y") for n, word in enumerate(words))]
    csv.writer(stream, delimiter=separator, quoting=quoting).writerows(rows)
    assert typed(parse("t.csv", stream.getvalue())["word"]) == words


def test_a_text_column_makes_a_corpus(parse):
    text = 'ID,Text,Label\na," Died, on Monday last",obit\nb,Flour is dear this week,\n'
    corpus = parse("t.csv", text)
    assert corpus.ids == ("a", "b")
    assert texts(corpus) == [" Died, on Monday last", "Flour is dear this week"]
    assert quotes(corpus) == [(" Died, on Monday last", "obit")]
    assert len(corpus.checked) == 1
    assert (
        texts(parse("t.csv", 'text\nFlour is dear\n"Died, on Monday last"'))[0] == "Flour is dear"
    )
    assert parse("t.csv", text, text_column="").names == ("ID", "Text", "Label")
    assert texts(parse("t.csv", "n,body\n1,Hi\n2,Ho\n", text_column="body")) == ["Hi", "Ho"]


@pytest.mark.parametrize(
    ("dates", "expected"),
    [
        (["23/10/1861", "01/02/1862"], ("1861-10-23", "1862-02-01")),
        (["Oct 23, 1861", "1862-02"], ("1861-10-23", "1862-02")),
        (["03/10/1861", "01/02/1862"], ("1861", "1862")),
    ],
)
def test_the_dates_of_texts_put_the_year_first(parse, dates, expected):
    rows = "".join(f"Some words of news;{date}\n" for date in dates)
    assert parse("t.csv", "text;date\n" + rows).fields["date"] == expected


def test_no_break_spaces_are_respelt_only_to_join_values_and_across_files(save, read):
    files = {
        "a.csv": "x,town\n1,La\xa0Paz\n2,San\xa0Juan\n",
        "b.csv": "x,town\n3,La Paz\n4,La Paz\n",
    }
    assert typed(read(save(files))["town"]) == ["La Paz", "San\xa0Juan", "La Paz", "La Paz"]


@pytest.mark.parametrize(
    ("name", "sizes"),
    [
        ("stray-quote.tsv", {"none": 8, "accent": 4}),
        ("weka-single-quotes.csv", {"none": 32, "accent": 8}),
        ("orange.tab", {"none": 18, "accent": 6}),
        ("dash-units-row.csv", {"none": 18, "accent": 6}),
    ],
)
def test_other_programs_tables_have_all_their_rows_and_no_more(read, name, sizes):
    table = read(INPUTS / name)
    assert table[table.default_label()].sizes() == sizes and len(table) == sum(sizes.values())


@given(st.lists(st.sampled_from(['"', '"Well', 'last"', "mill", "5'"]), min_size=2, max_size=8))
def test_no_quotation_marks_join_the_rows_of_a_tab_separated_file(parse, words):
    rows = "".join(f"{n}\t{word}\t{word}\tx\n" for n, word in enumerate(words))
    table = parse("t.tsv", "n\tword\tlemma\tlabel\n" + rows)
    assert typed(table["word"]) == typed(table["lemma"]) == words


def test_stray_marks_in_a_csv_are_text_but_a_quoted_paragraph_is_one_cell(parse):
    table = parse("t.csv", 'n,word\n1,"Well\n2,the\n3,last"\n4,"a, b"\n')
    assert typed(table["word"]) == ['"Well', "the", 'last"', "a, b"]
    assert "line 2" in table.notes[0]
    assert typed(parse("t.csv", 'n,word\n1,"Well\n2, the"\n3,x\n')["word"]) == ["Well\n2, the", "x"]


@given(st.lists(st.text("a ,'\"%\\\n", max_size=5).map("w {}w".format), min_size=2, max_size=5))
def test_wekas_quoting_is_undone(parse, words):
    escapes = str.maketrans({mark: f"\\{mark}" for mark in "'\"%\\"} | {"\n": "\\n"})
    rows = "".join(f"{n},'{word.translate(escapes)}',y\n" for n, word in enumerate(words))
    assert typed(parse("t.csv", "x,word,label\n" + rows)["word"]) == words


def test_apostrophes_are_not_taken_for_wekas_quotes(parse):
    table = parse("t.csv", "a,b,label\n'tis,dogs',x\nit,cats,y\n")
    assert typed(table["a"]) == ["'tis", "it"]


@pytest.mark.parametrize("name", ["t.tab", "t.csv"])
@pytest.mark.parametrize(
    "header",
    [
        "kind,n,code,who,skip,w\nyes no,continuous,d,string,c,c\nclass,unit=Hz,,,ignore,m\n",
        "cD#kind,C#n,D#code,S#who,i#skip,mC#w\n",
    ],
)
def test_oranges_header_gives_the_class_and_the_roles(parse, name, header):
    text = header + "yes,1.5,1,Ann,3,4\nno,?,2,Bo,5,6\n~,2.5,?,Cy,7,8\n"
    table = parse(name, text.replace(",", "\t") if name == "t.tab" else text)
    assert table.default_label() == "kind" and table["kind"].sizes() == {"no": 1, "yes": 1}
    roles = ["categories", "numbers", "categories", *["identifier"] * 3]
    assert [column.role for column in table.columns] == roles
    assert cells(table)["n"] == [1.5, None, 2.5] and table["code"].names == ("1", "2")


def test_letters_and_notes_of_music_are_not_an_orange_header(parse):
    table = parse("t.csv", "C#4,D#4\nc,d\nc,m\nd,d\n", header_row=1)
    assert table.names == ("C#4", "D#4") and len(table) == 3


def test_a_column_of_flags_beside_texts_is_a_label_of_its_own_name(parse):
    rows = "record,abstract,included\n7,On mills,1\n8,On salt,0\n9,On wool,\n"
    corpus = parse("t.csv", rows, text_column="abstract")
    assert quotes(corpus) == [("On mills", "included")]
    assert [bool(each.checked) for each in corpus.documents()] == [True, True, False]


@given(
    rows=st.lists(st.lists(st.text("a1. é#\"'", max_size=3), min_size=1, max_size=3), max_size=8),
    separator=st.sampled_from(",;\t"),
    end=st.sampled_from(["\n", "\r\n", "\r"]),
    regular=st.booleans(),
)
def test_a_large_table_is_read_as_a_small_one(tmp_path_factory, rows, separator, end, regular):
    if regular:
        rows = [[cell.replace('"', "").replace("'", "") for cell in (row * 3)[:3]] for row in rows]
    path = tmp_path_factory.mktemp("table") / "table.csv"
    lines = [["Title"], [], ["x", "y", "label"], *[["1", "2", "a"]] * 9, *rows]
    path.write_text(end.join(map(separator.join, lines)), "utf-8", newline="")

    def read(large_bytes):
        file = InputFile(list_entries([str(path)])[0], "csv", ReadOptions())
        try:
            with mock.patch.object(delimited, "LARGE_BYTES", large_bytes):
                return [column.to_pylist() for column in delimited.read(file).columns]
        except UserError as error:
            return str(error)

    assert read(20) == read(10_000)


@pytest.mark.parametrize("encoding", ["cp1252", "mac-roman", "cp850"])
def test_each_of_excels_western_encodings_is_recognised(parse, encoding):
    rows = "métier,cause\n" + "maçon,fièvre\ncuré,choléra\nboulangère,noyée\n" * 5
    assert parse("a.csv", rows.encode(encoding)).names == ("métier", "cause")
