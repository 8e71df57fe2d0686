"""A repair to pitch, as the Review page, History and a later study follow it."""

import numpy as np
import pytest

from rarefind.data.repairs import Repair, RepairKind, decide_repair
from rarefind.experiments.speech.dataset import open_dataset
from tests.gui.test_review_study import Reviewer


def test_the_track_history_and_the_next_study_follow_a_repair(qtbot, window, settle, tmp_path):
    def drawn():
        settle()
        excerpt = user.page.desk.pane.inspector.sound.canvas.excerpt
        return np.nanmedian(excerpt.pitch)

    user, workspace = Reviewer(qtbot, window, settle, tmp_path), window.workspace
    user.study("words")
    before = drawn()
    recordings = open_dataset(workspace.source, workspace.executor).recordings.recordings
    halved = [decide_repair(each, Repair(RepairKind.HALVE, 0, each.seconds)) for each in recordings]
    workspace.project.log.record(halved)
    workspace.decisions_changed.emit()
    assert drawn() == pytest.approx(before / 2)

    history = user.page.frame.go("History")
    settle()
    history.rows.select_item(0)
    history.withdraw.click()
    settle()
    history.rows.select_item(1)
    history.open.click()
    settle()
    assert user.page.desk.pane.inspector.sound.title.text() == recordings[1].name

    user.run_again()
    notes = workspace.studies.shown.run.notes
    assert notes[0] == f"This uses repaired pitch ({len(recordings) - 1} repairs)."
