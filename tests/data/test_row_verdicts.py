from dataclasses import replace

import numpy as np

from rarefind.data.decisions import Action
from rarefind.data.row_verdicts import decide_row, relabelled, row_verdicts
from rarefind.data.source import SpeechOptions
from rarefind.data.table import Column, Table


def table_of(numbers, classes, *more):
    names = tuple(sorted(set(classes)))
    codes = np.array([names.index(name) for name in classes], np.int32)
    return Table((Column("x", np.array(numbers, float)), Column("y", None, codes, names), *more))


def classes(table):
    return "".join(map(table["y"].text, range(len(table))))


TABLE = table_of([1, 2, np.nan], "aab")


def test_the_latest_verdict_stands():
    steps = [decide_row(TABLE, "y", 1, Action.RELABEL, value=value) for value in "bc"]
    assert classes(relabelled(TABLE, "y", steps)) == "acb"
    steps.append(decide_row(TABLE, "y", 1, Action.NOTE, note="heard twice"))
    assert classes(relabelled(TABLE, "y", steps)) == "acb"
    steps.append(decide_row(TABLE, "y", 1, Action.WITHDRAW))
    assert relabelled(TABLE, "y", steps) is TABLE
    assert row_verdicts(TABLE, "y", steps).notes == {1: "heard twice"}


def test_a_verdict_follows_its_row_through_sorting():
    steps = [decide_row(TABLE, "y", 2, Action.RELABEL, value="c")]
    assert classes(relabelled(table_of([np.nan, 2, 1, 7], "baaa"), "y", steps)) == "caaa"


def test_a_verdict_on_a_replaced_row_is_listed_and_not_applied():
    steps = [decide_row(TABLE, "y", 1, Action.RELABEL, value="c")]
    edited = table_of([1, 2.5, np.nan], "aab")
    assert relabelled(edited, "y", steps) is edited
    assert row_verdicts(edited, "y", steps).lost == tuple(steps)


def test_a_stretch_of_a_recording_keeps_its_verdict_when_its_features_change():
    where = [
        Column("file", None, np.zeros(2, np.int32), ("a.wav",), identifies=True),
        Column("start", np.array([0.0, 0.4]), identifies=True),
        Column("end", np.array([0.4, 0.9]), identifies=True),
    ]
    accents = replace(table_of([1, 2], "aa", *where), speech=SpeechOptions(task="accent"))
    steps = [decide_row(accents, "y", 1, Action.RELABEL, value="b")]
    anew = replace(table_of([5, 6], "aa", *where), speech=accents.speech)
    assert classes(relabelled(anew, "y", steps)) == "ab"
    other_task = replace(anew, speech=SpeechOptions(task="intonational-boundary"))
    verdicts = row_verdicts(other_task, "y", steps)
    assert not verdicts.by_row and not verdicts.lost
