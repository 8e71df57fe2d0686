"""Units in cells, rows and headers, and the tables of a folder made one."""

import pytest

from rarefind.formats.tables.common.units import factor
from tests.formats.contents import cells, typed


@pytest.mark.parametrize(
    ("unit", "wanted", "expected"),
    [
        ("kHz", "Hz", 1000),
        ("KHZ", "hz", 1000),
        ("µs", "ms", 0.001),
        ("min", "sec", 60),
        ("in", "cm", 2.54),
        ("mg/dL", "g/l", 0.01),
        ("km/h", "m/s", 1 / 3.6),
        ("mW", "MW", 1e-9),
        ("USD", "$", 1),
        ("Widgets", "widgets", 1),
        ("mSv", "MSv", None),
        ("€", "$", None),
        ("°F", "°C", None),
        ("m", "min", None),
    ],
)
def test_factors(unit, wanted, expected):
    assert factor(unit, wanted) == (expected and pytest.approx(expected))


@pytest.mark.parametrize(
    ("header", "column", "unit", "numbers"),
    [
        ("x", ["0.5 s", "250 ms", "1.5 s"], "s", [0.5, 0.25, 1.5]),
        ("x", ["1,5 kHz", "900 Hz", "NA", "800Hz"], "Hz", [1500, 900, None, 800]),
        ("x", ["1.5e3 Hz", "900.5", "800"], "Hz", [1500, 900.5, 800]),
        ("x (Hz)", ["1.5 kHz", "900", "800"], "Hz", [1500, 900, 800]),
        ("x", ["(ms)", "1", "2"], "ms", [1, 2]),
        ("x", ["5%", "7.5 %"], "%", [5, 7.5]),
        ("x", ["$5", "-$7.5"], "$", [5, -7.5]),
        ("x (left)", ["1", "2"], "", [1, 2]),
    ],
)
def test_a_column_is_in_one_unit(parse, header, column, unit, numbers):
    rows = "".join(f"{cell};{'' if '(' in cell else 'a'}\n" for cell in column)
    table = parse("t.csv", f"{header};label\n{rows}")
    assert (table[header].unit, cells(table)[header]) == (unit, numbers)


@pytest.mark.parametrize("column", [["$5", "€5"], ["1500", "1400", "1.5 kHz"], ["50%", "0.4"]])
def test_numbers_that_are_not_in_one_unit_are_not_read_as_if_they_were(parse, column):
    table = parse("t.csv", "x,label\n" + "".join(f"{cell},a\n" for cell in column))
    assert table["x"].numbers is None and typed(table["x"]) == column


def test_a_first_row_with_words_for_numbers_is_not_taken_for_units(parse):
    assert len(parse("t.csv", "x,y,label\nlow,,a\n1,2,a\n3,4,b\n5,6,b\n")) == 4


def test_measurements_with_one_word_for_many_gaps_stay_numbers(parse):
    rows = "".join(f"{100 + n},a\nunvoiced,b\n" for n in range(50))
    assert cells(parse("t.csv", "f0,label\n" + rows))["f0"][:3] == [100, None, 101]


ROWS = "f0 (Hz),dur,word,label\n" + "1200,0.5,a,x\n" * 30


def test_a_folder_keeps_every_row_in_one_unit(save, read):
    files = {
        "a.csv": ROWS,
        "b.csv": "Label,F0 [kHz],Dur,Word,remark\ny,1.5,0.25,b,good\n",
        "c.csv": "f0,dur,word\n2 kHz,NA,c\n",
        "codebook.csv": "column,meaning\nf0,pitch\ndur,length\n",
    }
    table = read(save(files))
    assert {name: values[29:] for name, values in cells(table).items()} == {
        "f0 (Hz)": [1200, 1500, 2000],
        "dur": [0.5, 0.25, None],
        "word": ["a", "b", "c"],
        "label": ["x", "y", None],
        "remark": [None, "good", None],
    }
    assert table.file_rows == (30, 1, 1) and not table.faults


@pytest.mark.parametrize(
    ("other", "fault"),
    [
        ("age,fare,word,label\n" + "1,2,a,x\n" * 9, "a.csv and b.csv have different columns"),
        (ROWS + "1,2\n1,2,a,x\n", "b.csv, line 32"),
        ("f0 (mel),dur,word,label\n1,2,a,x\n", "is in “mel”, but other files have it in “Hz”"),
        ("f0,dur,word,label\n1.5,2,a,x\n", "has no unit, and is on another scale"),
    ],
)
def test_a_folder_that_cannot_be_one_table_says_why(save, read, other, fault):
    (found,) = read(save({"a.csv": ROWS, "b.csv": other})).faults
    assert fault in found


def test_tables_without_headers_are_not_joined_by_place_alone(save, read):
    table = read(save({"a.csv": "1,2,3,a\n4,5,6,a\n" * 4, "b.csv": "1,2,3,4,b\n4,5,6,7,b\n"}))
    assert len(table) == 8 and table.faults
