"""Decisions that project format 1 stored keep their meaning."""

import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from rarefind.core import codec
from rarefind.core.errors import UserError
from rarefind.data.decisions import Action, Decision, Subject
from rarefind.project import review_records
from rarefind.project.project import Project

RELEASED = Path(__file__).with_name("released") / "1"
# What format 1 wrote, and then the subject, model, in_bulk, from_colleague and end_guessed meant.
MEANINGS = [
    ({}, (Subject.SPAN, "", False, False, False)),
    ({"end": 0, "model": "Auto", "value": "b"}, (Subject.ROW, "Auto", False, False, False)),
    ({"model": "m", "origin": 3}, (Subject.SPAN, "m", False, False, None)),
    ({"model": "m (accept all)", "origin": 3}, (Subject.SPAN, "m", True, False, True)),
    ({"model": "search for a (accept all)"}, (Subject.SPAN, "search for a", True, False, False)),
    ({"model": "settled with A"}, (Subject.SPAN, "settled with A", False, True, False)),
    (
        {"model": "settled with A (accept all)", "origin": 3},
        (Subject.SPAN, "settled with A", True, True, True),
    ),
]


def meaning(decision):
    fields = ("subject", "model", "in_bulk", "from_colleague", "end_guessed")
    return tuple(getattr(decision, field) for field in fields)


def released_with(tmp_path, changes):
    """The released project, with more decisions like its first and a colleague who made them."""
    path = Path(shutil.copy(RELEASED / "texts.rarefind", tmp_path))
    with closing(sqlite3.connect(path)) as database, database:
        entry = json.loads(database.execute("SELECT entry FROM decision_log").fetchone()[0])
        entry["decisions"] = [entry["decisions"][0] | each for each in changes]
        database.execute("INSERT INTO decision_log (entry) VALUES (?)", [json.dumps(entry)])
        colleague = {"name": "A", "decisions": entry["decisions"], "from_project": True}
        database.execute(
            "INSERT INTO desk_records VALUES ('colleague', 'A', ?)", [codec.pack(colleague)]
        )
    return path


@pytest.mark.parametrize("read_only", [False, True])
def test_the_log_and_imported_colleagues_are_upgraded(tmp_path, read_only):
    path = released_with(tmp_path, [stored for stored, _ in MEANINGS])
    with Project(path, read_only) as project:
        colleague = review_records.colleagues(project).all()["A"]
        for decisions in (project.log.steps[-1], colleague.decisions):
            assert list(map(meaning, decisions)) == [meant for _, meant in MEANINGS]


def test_a_new_decision_is_not_read_by_the_old_rules(tmp_path):
    path = released_with(tmp_path, [{}])
    with Project(path) as project:
        model = "settled with care (accept all)"
        step = project.log.record(
            [Decision(Action.ACCEPT, "x", "d0", 3, 3, model=model, anchor=b"\xff")]
        )
    with Project(path) as project:
        assert project.log.steps[-1] == step
        assert meaning(step[0]) == (Subject.SPAN, model, False, False, False)


@pytest.mark.parametrize("damage", [{"model": 3}, {"end": "x"}, {"action": "eat"}])
def test_a_damaged_old_decision_is_refused(tmp_path, damage):
    with pytest.raises(UserError, match="damaged at entry 4"):
        Project(released_with(tmp_path, [damage]))
