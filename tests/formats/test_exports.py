import csv
import json
import zipfile
from dataclasses import replace

import arff as liac
import numpy as np
import openpyxl
import pytest
from hypothesis import given
from hypothesis import strategies as st

from rarefind.core.errors import UserError
from rarefind.data.corpus import Corpus
from rarefind.data.document import Document, Origin, Span
from rarefind.data.source import Source
from rarefind.data.table import Column, Table
from rarefind.formats.destinations import write_zip_or_folder
from rarefind.formats.registry import export_choices, export_suffixes
from rarefind.formats.writing import write_documents, write_sheet, write_table
from tests.formats.contents import cells, typed

SUFFIXES = list(export_choices("corpus").values())
PIECES = [
    "Died",
    " ",
    "\r\n",
    "\n",
    "\r",
    "\t",
    "😀",
    "e\u0301",
    "حَدَّثَنَا",
    "\u202b",
    "\ufeff",
    "\u2028",
]
PIECES += [
    "=",
    "'",
    '"',
    ",",
    ";",
    "<r>",
    "</r>",
    "&amp;",
    "_x000D_",
    "#",
    "%41",
    "\\",
    "|",
    "_",
    "7",
]
LABELS = ["obit", "<s>", "=1+1", "L-H%", "a b", "None", "1", "سند", "Unchecked", "O", "@x", "007"]


@st.composite
def documents(draw, overlapping):
    text = "".join(
        draw(st.permutations(["w", *draw(st.lists(st.sampled_from(PIECES), max_size=9))]))
    )
    offsets = st.integers(0, len(text))
    edges = sorted(draw(st.sets(offsets, max_size=6)))
    ranges = list(zip(edges[::2], edges[1 + overlapping :: 2], strict=False))
    ranges += list(zip(edges[1::2], edges[2::2], strict=False))
    spans = [
        Span(
            a, b, draw(st.sampled_from(LABELS)), draw(st.booleans()), draw(st.sampled_from(Origin))
        )
        for a, b in ranges
        if overlapping or not (text[a].isspace() or text[b - 1].isspace())
    ]
    edges = sorted(draw(st.just({0, len(text)}) | st.sets(offsets, max_size=4)))
    checked = tuple(zip(edges[::2], edges[1::2], strict=False))
    fields = {"file": "a.xml", "group": "=g", "title": "Tonhöhe, <1>"}
    predicted = (Span(0, len(text), "obit", score=0.5),) * draw(st.booleans())
    return Document("", text, tuple(spans), checked, fields, ((0, "p. 1"),), predicted)


@pytest.mark.parametrize("suffix", SUFFIXES)
@given(data=st.data())
def test_every_export_imports_again(fresh, read, suffix, data):
    drawn = data.draw(st.lists(documents(overlapping=suffix != ".conll"), min_size=1, max_size=3))
    written = [replace(document, id=f"00{number}") for number, document in enumerate(drawn)]
    write_documents(path := fresh() / f"out{suffix}", written)
    for before, after in zip(Corpus.of(written).documents(), read(path).documents(), strict=True):
        assert (after.text, after.spans, after.checked) == (
            before.text,
            before.spans,
            before.checked,
        )
        assert after == before or suffix == ".zip"


def test_a_text_longer_than_a_spreadsheet_cell(tmp_path, read):
    long = Document("a", "😀 word " * 9000, (Span(2, 6, "x"),), ((0, 40),))
    write_documents(tmp_path / "a.xlsx", [long, Document("b", "Short")])
    assert [(d.text, d.spans) for d in read(tmp_path / "a.xlsx").documents()] == [
        (long.text, long.spans),
        ("Short", ()),
    ]


def test_predictions_stand_apart_from_labels(tmp_path):
    document = Document("a", "Ann died", predicted=(Span(4, 8, "obit", score=0.75),))
    for suffix in (".jsonl", ".json", ".conll", ".xlsx"):
        write_documents(tmp_path / f"a{suffix}", [document])
    record = json.loads((tmp_path / "a.jsonl").read_text())
    assert record == {"id": "a", "text": "Ann died", "predicted": [[4, 8, "obit", 0.75]]}
    (task,) = json.loads((tmp_path / "a.json").read_text())
    assert not task["annotations"] and task["predictions"][0]["result"][0]["score"] == 0.75
    assert "died\t|\tB-obit\tO\n" in (tmp_path / "a.conll").read_text()
    listed = list(openpyxl.load_workbook(tmp_path / "a.xlsx")["Spans"].values)[1]
    assert listed[2:] == ("predicted", "obit", 0.75, 4, 8, "died", "no")


def test_an_export_says_what_it_cannot_hold(tmp_path):
    nested = Document("a", "Ann Lee\x0c", (Span(0, 7, "x"), Span(0, 3, "y")), ((0, 3),))
    overlap, unchecked = write_documents(tmp_path / "a.conll", [nested])
    assert "overlap" in overlap and "unchecked" in unchecked
    assert "control characters" in write_documents(tmp_path / "a.xml", [nested])[0]


def text_column(name, values):
    names = tuple(dict.fromkeys(values))
    return Column(name, None, np.array([names.index(v) for v in values], np.int32), names)


CLASSES = st.sampled_from(
    [*LABELS, "NA", "?", "-1", "+1", "'-1'", "'=x", "a,b", 'it\'s "so"', "4-"]
)
NUMBERS = st.floats(-1e9, 1e9).map(lambda x: round(x, 5)) | st.just(np.nan)


@pytest.mark.parametrize("suffix", export_suffixes("table"))
@given(rows=st.lists(st.tuples(NUMBERS, CLASSES), max_size=6))
def test_every_table_export_imports_again(fresh, read, suffix, rows):
    numbers, classes = zip((0.5, "first"), *rows, strict=True)
    table = Table((Column("f 0", np.array(numbers)), text_column("label", classes)))
    write_table(path := fresh() / f"t{suffix}", table)
    assert cells(read(path)) == cells(table)


def test_exports_as_other_programs_read_them(parse, tmp_path):
    table = parse("t.csv", "id,x,label\n007,1.5,=1+1\n012,NA,<s>\n013,-2,L-H%\n")
    for suffix in (".csv", ".xlsx", ".arff"):
        write_table(tmp_path / f"t{suffix}", table)
    assert liac.loads((tmp_path / "t.arff").read_text())["data"] == [
        ["007", 1.5, "=1+1"],
        ["012", None, "<s>"],
        ["013", -2, "L-H%"],
    ]
    row = openpyxl.load_workbook(tmp_path / "t.xlsx").active[2]
    assert [(c.value, c.data_type) for c in row] == [("007", "s"), (1.5, "n"), ("=1+1", "s")]
    assert list(csv.reader((tmp_path / "t.csv").read_text().splitlines()))[1:] == [
        ["007", "1.5", "'=1+1"],
        ["012", "NA", "<s>"],
        ["013", "-2", "L-H%"],
    ]


def test_a_numeric_class_is_nominal_for_weka(parse, tmp_path):
    write_table(tmp_path / "t.arff", parse("t.csv", "x,label\n1,3\n2,4\n"))
    assert liac.loads((tmp_path / "t.arff").read_text())["attributes"][1] == ("label", ["3", "4"])


def test_a_sheet_for_people_opens_in_excel(tmp_path, read):
    write_sheet(tmp_path / "a.csv", ["word", "score"], [["قال", 0.5], ["@x", float("nan")]])
    assert (tmp_path / "a.csv").read_bytes() == "\ufeffword,score\r\nقال,0.5\r\n'@x,\r\n".encode()
    assert typed(read(tmp_path / "a.csv")["word"]) == ["قال", "@x"]


def test_a_source_is_never_replaced_or_added_to(save):
    folder = save({"a.jsonl": "kept"})
    for source, name in ((folder, "a.jsonl"), (folder / "a.jsonl", "a.jsonl"), (folder, "b.jsonl")):
        with pytest.raises(UserError, match="Choose another"):
            write_documents(folder / name, [Document("a", "new")], Source.at(source))
    assert [path.read_text() for path in folder.iterdir()] == ["kept"]


@pytest.mark.parametrize("suffix", [*SUFFIXES, ""])
def test_an_export_that_fails_leaves_nothing(tmp_path, suffix):
    def failing():
        yield Document("a", "Words")
        raise UserError("broken")

    with pytest.raises(UserError, match="broken"):
        write_documents(tmp_path / f"out{suffix}", failing())
    assert not list(tmp_path.iterdir())


def test_names_cannot_lead_out_of_a_zip_or_folder(tmp_path):
    write_zip_or_folder(tmp_path / "out", [("../../a.txt", b"x")])
    write_zip_or_folder(tmp_path / "out.zip", [("/../a.txt", b"x")])
    assert (tmp_path / "out" / "a.txt").exists()
    assert zipfile.ZipFile(tmp_path / "out.zip").namelist() == ["a.txt"]


def test_decimal_commas_are_exported_as_points(parse, read, tmp_path):
    table = parse("t.csv", "x;n;label\n1,234;1.500;a\n0,5;2.000;b\n")
    write_table(tmp_path / "t.csv", table)
    assert cells(read(tmp_path / "t.csv")) == {
        "x": [1.234, 0.5],
        "n": [1500, 2000],
        "label": ["a", "b"],
    }
