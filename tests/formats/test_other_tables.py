import io
from pathlib import Path

import arff as liac
import numpy as np
import openpyxl
import pyarrow as pa
import pyarrow.parquet as pq
import pytest
from hypothesis import given
from hypothesis import strategies as st

from rarefind.core.errors import UserError
from tests.formats.contents import cells, typed

INPUTS = Path(__file__).parents[1] / "inputs"
HEADER = "@relation r\n@attribute x numeric\n@attribute c {a,'b c'}\n@data\n"
FINITE = st.floats(allow_nan=False, allow_infinity=False)


def test_the_awkward_inputs(read):
    assert cells(read(INPUTS / "sparse-quoted.arff")) == {
        "a": [2.5, 0, 0],
        "b": [0, 4, 0],
        "class": ["class, B", "class A", "class A"],
    }
    smile = read(INPUTS / "arff-named.csv")
    assert cells(smile)["emotion"] == [None, None] and smile["name"].identifies


@pytest.mark.parametrize(
    "rows",
    [
        "1.5,a\n?,'b c'\n",
        '% comment\n\n 1.5 , a % why\r\n ? ,"b c"',
        "1.5 a\n?\t'b c'\n",
        "1.5,a,{3}\n{0 ?,1 'b c'},{2}\n",
        "1.5,a\n?,b c\n%\n",
    ],
)
def test_arff_rows_in_every_form(parse, rows):
    assert cells(parse("t.arff", HEADER + rows)) == {"x": [1.5, None], "c": ["a", "b c"]}


def test_arff_strings_dates_and_a_quoted_question_mark(parse):
    table = parse(
        "t.arff",
        "@RELATION r\n@ATTRIBUTE 's t' STRING\n@ATTRIBUTE d DATE \"yyyy-MM-dd HH:mm\"\n"
        "@ATTRIBUTE c{'?',\n  NA} % two\n@DATA\n'it\\'s\\n5%','1999-01-02 10:30','?'\n?,?,NA\n",
    )
    assert cells(table) == {
        "s t": ["it's\n5%", None],
        "d": ["1999-01-02 10:30", None],
        "c": ["?", "NA"],
    }


def test_keel_names_its_class_column(parse):
    text = "@relation r\n@attribute y {p, n}\n@attribute x real[0.0,1.0]\n@inputs x\n@outputs y\n"
    table = parse("t.dat", text + "@data\np, 0.5\nn, <null>\n")
    assert table.default_label() == "y" and cells(table)["x"] == [0.5, None]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (HEADER + "1,a\n2,z\n", "line 6: “z” in “c” is not among its declared values"),
        (HEADER + "1,a\n\nx,a\n", "line 7: “x” in “x” is not a number"),
        (HEADER + "1,a,a\n", "line 5: this row has 3 values"),
        (HEADER + "{7 1}\n", "line 5: a sparse row"),
        (HEADER + "1,'a\n", "line 5: a quotation mark"),
        (HEADER, "no rows"),
        ("@relation r\n@attribute bag relational\n@data\n1\n", "line 2.*relational"),
    ],
)
def test_bad_arff_is_refused_with_the_line(parse, text, message):
    with pytest.raises(UserError, match=message):
        parse("t.arff", text)


@given(st.lists(st.tuples(st.none() | FINITE, st.text("ab ,'\"%\\\né", min_size=1)), min_size=1))
def test_arff_from_another_writer(parse, rows):
    attributes = [("x", "NUMERIC"), ("s", "STRING")]
    text = liac.dumps({"relation": "r", "attributes": attributes, "data": rows})
    assert list(zip(*cells(parse("t.arff", text)).values(), strict=True)) == rows


def test_libsvm_agrees_with_scikit_learn(parse):
    from sklearn.datasets import load_svmlight_file

    text = "# made by hand\n+1 qid:3 1:0.5 4:-2e-3 # why\n-1 qid:4 2:7\n-1 qid:4\n"
    table = parse("heart", text)
    expected = load_svmlight_file(io.BytesIO(text.encode()))[0].toarray()
    assert np.array_equal(np.column_stack([c.numbers for c in table.columns[:4]]), expected)
    assert typed(table["label"]) == ["+1", "-1", "-1"] and table.default_group() == "group"
    with pytest.raises(UserError, match="line 2"):
        parse("t.svm", "1 1:2\n1 1:x\n")
    with pytest.raises(UserError, match="columns"):
        parse("t.svm", "1 999999999:1\n")


def test_a_workbook_with_a_cover_sheet_and_a_title(parse):
    book = openpyxl.Workbook()
    book.active.append(["About this file"])
    for title, last in (("March", "NA"), ("April", True)):
        sheet = book.create_sheet(title)
        for row in [["Pitch"], [], ["id", "x", "label"], ["007", 1.234, 1], ["008", "0,5", last]]:
            sheet.append(row)
    book.save(saved := io.BytesIO())
    table = parse("t.xlsx", saved.getvalue())
    assert typed(table["id"]) == ["007", "008"] and typed(table["label"]) == ["1", "NA"]
    assert cells(table)["x"] == [1.234, 0.5] and "sheet “March”" in table.notes[0]
    assert typed(parse("t.xlsx", saved.getvalue(), sheet="april")["label"]) == ["1", "TRUE"]
    with pytest.raises(UserError, match=r"no sheet “May”\. It has: Sheet, March, April"):
        parse("t.xlsx", saved.getvalue(), sheet="May")


def test_a_cell_merged_down_several_rows_fills_them(parse):
    book = openpyxl.Workbook()
    for row in [["speaker", "x"], ["Ann", 1], [None, 2], ["Bo", 3]]:
        book.active.append(row)
    book.active.merge_cells("A2:A3")
    book.save(saved := io.BytesIO())
    assert typed(parse("t.xlsx", saved.getvalue())["speaker"]) == ["Ann", "Ann", "Bo"]


def test_parquet(parse):
    columns = {"x": [0.5, None], "id": [2**60 + 1, 3], "ok": [True, None], "label": ["NA", "1"]}
    pq.write_table(pa.table(columns | {"__index_level_0__": [0, 1]}), saved := io.BytesIO())
    table = parse("t.parquet", saved.getvalue())
    assert table.names == tuple(columns) and cells(table)["x"] == [0.5, None]
    assert typed(table["id"]) == [str(2**60 + 1), "3"] and typed(table["label"]) == ["NA", "1"]


@pytest.mark.parametrize("name", ["t.xlsx", "t.parquet", "t.zip", "t.csv.gz"])
def test_a_file_that_is_not_what_its_name_says(parse, name):
    with pytest.raises(UserError, match=name[:5]):
        parse(name, "just some words")
