"""Corrections follow their rows through what people do to a table. The tables are synthetic."""

from dataclasses import replace

import numpy as np
import pandas as pd
import pytest

from rarefind.core.executor import InlineExecutor
from rarefind.data.decisions import Action
from rarefind.data.row_hashes import fingerprints
from rarefind.data.row_verdicts import decide_row, place_rows
from rarefind.data.source import Source
from rarefind.experiments.datasets import load

CORRECTED = [3, 40, 41, 150, 299]


def patients(seed=0, rows=300):
    rng = np.random.default_rng(seed)
    return pd.DataFrame(
        {
            "sex": rng.choice(["male", "female"], rows),
            "age": rng.integers(20, 90, rows),
            "weight": rng.normal(75, 12, rows).round(2),
            "ward": rng.integers(1, 9, rows),
            "glucose": rng.normal(100, 20, rows).round(3),
            "smokes": rng.choice(["never", "once", "daily"], rows),
            "pulse": rng.integers(50, 110, rows),
            "outcome": rng.choice(["well", "ill"], rows, p=[0.8, 0.2]),
        }
    )


def with_cell(frame, row, column, value):
    frame = frame.astype({column: object})
    frame.loc[row, column] = value
    return frame


EDITS = {
    "a column added first": lambda f: f.assign(number=range(len(f)))[["number", *f]],
    "a column added last": lambda f: f.assign(comment="seen"),
    "a column removed": lambda f: f.drop(columns="pulse"),
    "a column renamed": lambda f: f.rename(columns={"weight": "Weight in the morning"}),
    "the class column renamed": lambda f: f.rename(columns={"outcome": "state"}),
    "numbers retyped as text": lambda f: with_cell(f, 7, "ward", "annexe"),
    "columns in another order": lambda f: f[list(f)[::-1]],
    "rows sorted": lambda f: f.sort_values("weight"),
    "rows sorted and a column added": lambda f: f.sort_values("weight").assign(comment="seen"),
    "rows removed": lambda f: f.drop(index=range(50, 80)),
    "a correction typed into the file": lambda f: with_cell(f, 40, "outcome", "ill"),
}
EDITS_THAT_NEED_ANCHORS = {
    "numbers rounded": lambda f: f.round(1),
    "words in capitals": lambda f: f.assign(sex=f.sex.str.upper()),
    "a cell of a corrected row mended": lambda f: with_cell(f, 150, "age", 19),
    "sorted, renamed and added to": lambda f: (
        f.sort_values("age").rename(columns=str.title).assign(comment="seen")
    ),
}


@pytest.fixture
def read(tmp_path):
    def read_frame(frame):
        frame.to_csv(tmp_path / "data.csv", index=False)
        return load(Source.at(tmp_path / "data.csv"), InlineExecutor())

    return read_frame


def corrections(table, project_format):
    decisions = [decide_row(table, "outcome", r, Action.RELABEL, value="ill") for r in CORRECTED]
    if project_format == 2:
        return decisions
    hashes = fingerprints(table.columns, np.array(CORRECTED)).tolist()
    return [
        replace(d, item=f"{h:016x}", anchor=b"") for d, h in zip(decisions, hashes, strict=True)
    ]


@pytest.mark.parametrize(
    ("name", "project_format"),
    [(name, 1) for name in EDITS] + [(name, 2) for name in EDITS | EDITS_THAT_NEED_ANCHORS],
)
def test_corrections_follow_their_rows(read, name, project_format):
    decisions = corrections(read(patients()), project_format)
    edited = (EDITS | EDITS_THAT_NEED_ANCHORS)[name](patients())
    places = place_rows(read(edited), decisions)
    assert [row for row, _ in places] == edited.index.get_indexer(CORRECTED).tolist()
    assert {column for _, column in places} == {"outcome", "Outcome", "state"} & set(edited)


@pytest.mark.parametrize("project_format", [1, 2])
def test_a_deleted_rows_correction_goes_to_no_other(read, project_format):
    decisions = corrections(read(patients()), project_format)
    places = place_rows(read(patients().drop(index=40)), decisions)
    assert [row for row, _ in places] == [3, -1, 40, 149, 298]


@pytest.mark.parametrize("project_format", [1, 2])
@pytest.mark.parametrize("seed", range(1, 6))
def test_no_correction_applies_to_other_patients(read, project_format, seed):
    decisions = corrections(read(patients()), project_format)
    assert {row for row, _ in place_rows(read(patients(seed)), decisions)} == {-1}


@pytest.mark.parametrize("project_format", [1, 2])
def test_a_no_break_space_makes_no_second_value_and_loses_no_correction(read, project_format):
    frame = patients().assign(town=["San Juan", "Lima"] * 150)
    frame.loc[CORRECTED[:3], "town"] = "San\xa0Juan"
    table = read(frame)
    assert table["town"].names == ("San Juan", "Lima")
    assert table["town"].text(CORRECTED[0]) == "San Juan"

    # As it was read when the two were kept apart.
    codes, names = pd.factorize(frame["town"])
    town = replace(table["town"], codes=codes.astype(np.int32), names=tuple(names))
    decisions = corrections(replace(table, columns=(*table.columns[:-1], town)), project_format)
    assert [row for row, _ in place_rows(table, decisions)] == CORRECTED
