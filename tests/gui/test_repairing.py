"""Sound on the Data page: from a doubtful track to its repair, the next run and the figure."""

import numpy as np
import pandas as pd
import pytest
from PySide6.QtCore import Qt

from rarefind.data.repairs import RepairKind, standing
from rarefind.experiments.study import gather
from rarefind.gui.data.page import DataPage
from rarefind.gui.speech.browser import DOUBTS, REPAIRS
from tests.gui.test_sound_view import click
from tests.speech.making import TONES, WORDS, buzz, recording


@pytest.fixture
def tabs(window, settle, qtbot, tmp_path):
    """In one of the recordings, “young” is an octave too low."""
    slip = buzz(2, lambda time: np.where((time > 0.6) & (time < 1.0), 100, 200))
    for edge in (0.55, 1.0):  # across a stop, the tracker cannot smooth the leap away
        slip[round(16_000 * edge) :][:800] = 0
    recording(tmp_path / "talk" / "ann" / "a.wav", WORDS, TONES, samples=slip)
    recording(tmp_path / "talk" / "bob" / "a.wav", WORDS, TONES)
    with qtbot.waitActive(window):
        window.activateWindow()
    window.workspace.open([tmp_path / "talk"])
    settle()
    return window.view(DataPage).recordings


def test_a_doubt_is_repaired_by_key_and_everything_follows(tabs, settle, qtbot, answer, tmp_path):
    browser, workspace = tabs.browser, tabs.workspace
    canvas = browser.sound.canvas

    def press(key):
        browser.rows.setFocus()
        qtbot.keyClick(browser.rows, key)
        settle()

    def cells():
        return [browser.rows.model().index(0, column).data() for column in (0, 1)]

    def studied_peak():
        decisions = workspace.project.log.in_force()
        table = gather(workspace.recipe(), workspace.executor, decisions).data
        return table["pitch_max"].numbers[1]

    browser.lists.setCurrentIndex(DOUBTS)
    settle()
    assert cells()[0] == "Double? (O)"
    assert "leaps" in cells()[1]
    assert canvas.selection == pytest.approx((0.6, 1.0), abs=0.03)
    peak = studied_peak()
    press(Qt.Key.Key_O)
    assert canvas.excerpt.pitch_at(0.8) == pytest.approx(200, rel=0.01)
    assert (cells()[0], browser.lists.tabText(DOUBTS)) == ("✓ Pitch doubled", "Doubtful pitch (0)")
    assert studied_peak() - peak == pytest.approx(12, abs=1)
    press(Qt.Key.Key_Z)
    assert canvas.excerpt.pitch_at(0.8) == pytest.approx(100, rel=0.01)
    assert studied_peak() == peak

    browser.buttons[RepairKind.DOUBLE].click()
    settle()
    click(canvas, 1.3, lane=0)
    press(Qt.Key.Key_X)
    assert [browser.row_sounds.table["label"].text(row) for row in (1, 2)] == ["unaccented", ""]
    answer(choose_destination=tmp_path / "view.svg")
    browser.sound.save_figure.click()
    settle()
    assert "lawyers" in (tmp_path / "view.svg").read_text("utf-8")

    tabs.tabs.setCurrentWidget(tabs.contours)
    settle()
    contours = tabs.contours.get()
    assert contours.chart.content.key == ("accented (n = 3)", "unaccented (n = 2)")
    answer(choose_destination=tmp_path / "long.csv")
    contours.save_table.click()
    settle()
    own = pd.read_csv(tmp_path / "long.csv").query("speaker == 'ann' and time_percent == 50")
    assert own.word.tolist() == ["many", "young"]
    assert own.f0_hz.tolist() == pytest.approx([200, 200], rel=0.01)

    tabs.tabs.setCurrentWidget(browser)
    browser.lists.setCurrentIndex(REPAIRS)
    browser.take_back.click()
    settle()
    assert [each.value for each in standing(workspace.project.log.in_force())] == ["Token excluded"]
