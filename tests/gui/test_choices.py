"""The window, `inspect` and `run` choose one label, group and time. All data is synthetic."""

import json

import numpy as np
import pytest
from PySide6.QtCore import Qt

from rarefind.cli.main import main
from rarefind.gui.data.cutting import CutDialog
from rarefind.gui.data.page import CUT, DataPage
from rarefind.gui.experiment.editors import ClassesEditor
from rarefind.gui.experiment.page import ExperimentPage


@pytest.fixture
def visits(tmp_path):
    """Twenty people in turn, who are named only within `name`."""
    random = np.random.default_rng(0)
    marks, path = 3 * random.normal(size=(20, 3)), tmp_path / "visits.csv"
    lines = ["name,when,a,ill,b,c"]
    for row in range(120):
        a, b, c = marks[row // 6] + random.normal(size=3)
        when = np.datetime64("2021-01-01") + row
        lines.append(f"v_P{row // 6:02}_{row % 6},{when},{a},{row // 6 % 2},{b},{c}")
    path.write_text("\n".join(lines), encoding="utf-8")
    return path


def printed(capsys, *arguments):
    assert main([*map(str, arguments), "--json"]) == 0
    return json.loads(capsys.readouterr().out)


def test_all_make_the_same_choices_and_say_why(window, settle, visits, capsys):
    window.workspace.open([visits])
    settle()
    page = window.view(DataPage)
    found = printed(capsys, "inspect", visits)
    assert (found["label"], found["group"], found["time"]) == ("ill", "part 2 of name", "when")
    assert (page.label.value(), page.group.value()) == ("ill", "part 2 of name")
    reasons = page.reasons.text().split("\n\n")
    quick = ("run", visits, "--model", "logistic", "--balance", "none")
    assert len(reasons) == 3 and printed(capsys, *quick)["notes"][:3] == reasons
    notes = printed(capsys, *quick, "--group", "none", "--time", "none")["notes"]
    assert not set(reasons[1:]) & set(notes)


def test_a_group_is_cut_with_a_preview_and_the_past_is_trained_on(window, settle, visits):
    workspace = window.workspace
    workspace.open([visits])
    settle()
    page = window.view(DataPage)
    page.group.choose(CUT)
    page.group.activated.emit(page.group.currentIndex())
    dialog = page.findChild(CutDialog)
    dialog.first.setValue(1)
    settle()
    assert not dialog.ok.isEnabled()
    dialog.way.choose("characters")
    dialog.last.setValue(4)
    settle()
    assert dialog.summary.text() == "2 groups, of 60 each."
    assert dialog.groups.topLevelItem(1).text(0) == "v_P1"
    dialog.last.setValue(5)
    settle()
    dialog.ok.click()
    settle()
    assert workspace.group == page.group.value() == "characters 1-5 of name"

    window.go("experiment")
    settle()
    experiment = window.view(ExperimentPage)
    setup = experiment.setup.get()
    setup.models.set_ticked(["logistic"])
    setup.strategies.set_ticked(["weight"])
    setup.past_only.click()
    experiment.run_button.click()
    settle()
    run = workspace.studies.shown.run
    folds = run.plan.setup.fold_of[0]
    assert run.complete and folds[0] == -1 and (np.diff(folds) >= 0).all()
    assert (folds.reshape(20, 6).std(axis=1) == 0).all()


def test_a_blank_is_made_a_class_and_a_mark_stays_none(window, settle, tmp_path):
    path, cells = tmp_path / "ticks.csv", ["x", "x", "X", "", "", "NA"] * 10
    lines = [f"{np.sin(row * row):.3f},{cell}" for row, cell in enumerate(cells)]
    path.write_text("\n".join(["size,ill", *lines]), encoding="utf-8")
    window.workspace.open([path])
    settle()
    assert "Experiment ▸ Classes…" in window.view(DataPage).notes.text()
    window.go("experiment")
    settle()
    experiment = window.view(ExperimentPage)
    setup = experiment.setup.get()
    setup.classes.click()
    settle()
    editor = setup.findChild(ClassesEditor)
    ticked = {n for n, item in editor.ticks.items() if item.checkState() == Qt.CheckState.Checked}
    assert ticked == {"x", "X"} and editor.names["X"].text() == "x"
    editor.ticks["(blank)"].setCheckState(Qt.CheckState.Checked)
    editor.accept()
    setup.models.set_ticked(["logistic"])
    setup.strategies.set_ticked(["weight"])
    experiment.run_button.click()
    settle()
    made = window.workspace.studies.shown.run.plan.setup
    assert (made.classes, made.counts(made.training).tolist()) == (("x", "(blank)"), [30, 20])
