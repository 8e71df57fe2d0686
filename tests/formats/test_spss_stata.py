import sys
from pathlib import Path

import pandas as pd
import pyreadstat
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rarefind.core.errors import UserError
from tests.formats.contents import cells

SAMPLE = Path(__file__).parents[1] / "inputs" / "table.sav"


def test_spss_labels_name_the_categories_and_declared_values_are_missing(fresh, read):
    frame = pd.DataFrame(
        {"age": [30, 99, 41], "agree": [1, 3, 5], "town": ["a", "x", "b"], "label": [1, 9, 2]}
    )
    labels = {
        "age": {99: "refused"},
        "agree": {1: "not at all", 5: "fully"},
        "town": {"a": "Århus"},
        "label": {1: "ill", 2: "ill", 9: "not asked"},
    }
    missing = {"age": [{"lo": 90, "hi": 99}], "town": ["x"], "label": [9]}
    path = fresh() / "t.sav"
    pyreadstat.write_sav(frame, path, variable_value_labels=labels, missing_ranges=missing)
    table = read(path)
    assert cells(table)["age"] == [30, None, 41] and cells(table)["agree"] == [1, 3, 5]
    assert table["town"].sizes() == {"b": 1, "Århus": 1}
    assert table["label"].sizes() == {"ill (1)": 1, "ill (2)": 1}
    (note,) = table.notes
    assert "“agree”" in note


@settings(max_examples=4)
@given(
    st.lists(st.tuples(st.none() | st.floats(-1e9, 1e9), st.sampled_from(["é", "no"])), min_size=1),
    st.sampled_from([114, 118]),
)
def test_what_pandas_writes_for_stata_is_read_back(fresh, read, rows, version):
    frame = pd.DataFrame(rows, columns=["x", "label"]).astype({"x": float, "label": "category"})
    frame.to_stata(path := fresh() / "t.dta", write_index=False, version=version)
    assert list(zip(*cells(read(path)).values(), strict=True)) == rows


def test_a_file_cut_short_is_refused(read, parse):
    assert len(read(SAMPLE)) == 40
    with pytest.raises(UserError, match="could not be read as SPSS"):
        parse("t.sav", SAMPLE.read_bytes()[:-40])


@pytest.mark.skipif(sys.platform == "win32", reason="there it reads the columns before the damage")
def test_a_file_that_crashes_the_library_is_refused(fresh, parse):
    frame = pd.DataFrame({"x": [0.5, None], "word": ["a", "é"], "label": [1, 2]})
    labels = {"label": {1: "yes", 2: "no"}}
    pyreadstat.write_sav(frame, path := fresh() / "t.sav", variable_value_labels=labels)
    data = path.read_bytes()
    with pytest.raises(UserError, match="could not be read as SPSS"):
        parse("t.sav", data[:244] + b"\xff" * 4 + data[248:])  # within the last variable's record
