"""A decision that no longer fits the data stops a run or an export until the user knows."""

import pytest

from rarefind.cli.main import main
from rarefind.data.decisions import Action
from rarefind.data.row_verdicts import decide_row
from rarefind.gui.widgets import dialogs

ROWS = [f"{n * 37 % 101}.5,{n * n % 53},{n * 7 % 31},{'ab'[n % 3 == 0]}" for n in range(60)]


@pytest.fixture
def project(window, settle, tmp_path):
    """Two rows are relabelled. Then one is deleted from the file, and a column is added."""
    workspace, path = window.workspace, tmp_path / "data.csv"
    path.write_text("\n".join(["x,y,z,label", *ROWS]))
    workspace.open([path])
    settle()
    workspace.project.log.record(
        [decide_row(workspace.data, "label", row, Action.RELABEL, value="b") for row in (1, 2)]
    )
    workspace.close_project()
    path.write_text("\n".join(["x,y,z,label,seen", *(f"{row},yes" for row in ROWS[:1] + ROWS[2:])]))
    workspace.open([path])
    settle()
    return workspace.project.path


def test_an_export_waits_until_the_user_has_been_told(
    window, settle, project, tmp_path, monkeypatch
):
    questions, answers, out = [], [None, 0], tmp_path / "elsewhere.csv"
    monkeypatch.setattr(dialogs, "ask", lambda _, q, __: questions.append(q) or answers.pop(0))
    written = []
    for _ in range(3):
        window.workspace.export(out, out.touch)
        settle()
        written.append(out.exists())
    assert written == [False, True, True]
    assert len(questions) == 2
    assert questions[0].startswith("1 of your decisions") and "Row 2 (37.5, 1, 7" in questions[0]


@pytest.mark.parametrize(("goes_on", "runs"), [(False, 0), (True, 1)])
def test_a_run_starts_only_if_the_user_goes_on(window, settle, project, answer, goes_on, runs):
    answer(confirm=goes_on)
    workspace = window.workspace
    position = workspace.project.log.position
    workspace.studies.start(workspace.recipe(models=("logistic",), decisions=position))
    settle()
    assert len(workspace.studies.saved) == runs


def test_the_command_line_stops_unless_told_to_go_on(project, tmp_path, capsys):
    out = tmp_path / "corrected.csv"
    command = ["convert", str(project), "--out", str(out)]
    assert main(command) == 2
    assert "Row 2 (37.5, 1, 7" in capsys.readouterr().err and not out.exists()
    assert main([*command, "--skip-unplaced"]) == 0
    labels = [line.split(",")[3] for line in out.read_text("utf-8-sig").splitlines()[1:4]]
    assert labels == ["b", "b", "b"]  # the second was “a” in the file
