import pytest

from benchmarks.desk_kills import kill_while_deciding
from rarefind.core.errors import UserError
from rarefind.data.decisions import Action, Decision
from rarefind.data.source import Source
from rarefind.project.project import Project


@pytest.fixture
def path(tmp_path):
    Project.create(tmp_path / "p.rarefind", Source.at(tmp_path)).close()
    return tmp_path / "p.rarefind"


def accept(start, note=""):
    return Decision(Action.ACCEPT, "x'; --", "كتاب", start, start + 1, note=note)


def starts(project):
    return [decision.start for decision in project.log.in_force()]


def test_undo_and_redo_cross_restarts(path):
    with Project(path) as project:
        project.log.who = "Reader"
        project.log.record([accept(1)])
        step = project.log.record([accept(2, "😀\r\n"), accept(3)])
    with Project(path) as project:
        assert project.log.undo() == step
    with Project(path) as project:
        assert starts(project) == [1]
        assert project.log.redo() == step
        assert (step[0].who, step[0].when[-6:]) == ("Reader", "+00:00")
    with Project(path) as project:
        assert (starts(project), project.log.position) == ([1, 2, 3], 4)


def test_a_full_disk_refuses_the_decision_and_loses_nothing(path):
    with Project(path) as project:
        project.log.record([accept(1)])
        project.query("PRAGMA max_page_count = 1")
        with pytest.raises(UserError, match="disk is full"):
            project.log.record([accept(2, "long " * 5000)])
        assert starts(project) == [1]
        project.query("PRAGMA max_page_count = 100000")
        project.log.record([accept(3)])
    with Project(path) as project:
        assert starts(project) == [1, 3]


def test_a_second_writer_is_told_and_the_first_goes_on(path):
    with Project(path) as project:
        with pytest.raises(UserError, match="another Rarefind window"):
            Project(path)
        project.log.record([accept(1)])
        with Project(path, read_only=True) as reader:
            assert starts(reader) == [1]


@pytest.mark.parametrize("entry", ["{", '{"move": "undo", "who": "", "when": ""}'])
def test_a_damaged_log_is_named(path, entry):
    with Project(path) as project, project.transaction() as database:
        database.execute("INSERT INTO decision_log VALUES (1, ?)", [entry])
    with pytest.raises(UserError, match="damaged at entry 1"):
        Project(path)


def test_kills_lose_no_confirmed_decision(path):
    outcome = kill_while_deciding(path, kills=3)
    assert outcome.confirmed > 0
    assert (outcome.lost, outcome.damaged) == (0, 0)
