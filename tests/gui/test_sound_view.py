"""Zooming and moving along a recording."""

import numpy as np
import pytest
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QWheelEvent
from PySide6.QtWidgets import QApplication

from rarefind.data.source import Source
from rarefind.experiments.speech.dataset import open_dataset
from rarefind.gui.speech.sound_view import SoundView
from tests.speech.making import TONES, WORDS, buzz, recording


@pytest.fixture
def show(window, settle, qtbot, inline, tmp_path):
    view = SoundView(window.workspace.jobs)
    qtbot.addWidget(view)
    view.resize(800, 400)
    view.show()

    def shown(samples, focus):
        recording(tmp_path / "talk" / "a.wav", WORDS, TONES, samples=samples)
        view.show_place(open_dataset(Source.at(tmp_path / "talk"), inline), 0, focus)
        settle()
        view.grab()
        return view

    return shown


def turn_wheel(canvas, height, across, along):
    at, nothing = QPointF(400, height * canvas.height()), Qt.KeyboardModifier.NoModifier
    turn = QPoint(), QPoint(across, along), Qt.MouseButton.NoButton, nothing
    event = QWheelEvent(at, canvas.mapToGlobal(at), *turn, Qt.ScrollPhase.NoScrollPhase, False)
    QApplication.sendEvent(canvas.viewport(), event)


@pytest.mark.parametrize("height", [0.4, 0.85], ids=["over the sound", "over the tiers"])
def test_the_wheel_zooms_and_moves_within_the_recording(height, show, settle):
    canvas = show(buzz(8), (4.0, 4.5)).canvas
    assert canvas.times == pytest.approx((3, 5.5))
    turn_wheel(canvas, height, -120, 0)
    assert canvas.times == pytest.approx((3.25, 5.75))
    turn_wheel(canvas, height, 0, 120)
    assert 3.25 < canvas.times[0] < canvas.times[1] < 5.75
    for _ in range(12):
        turn_wheel(canvas, height, 0, -120)
    settle()
    assert (canvas.excerpt.start, canvas.excerpt.end) == pytest.approx((0, 8))


@pytest.mark.parametrize("samples", [np.zeros(0), np.zeros(8000), buzz(0.5)], ids=len)
def test_a_word_past_the_end_of_its_sound_is_drawn(samples, show):
    view = show(samples, (1.0, 1.6))
    assert (view.canvas.excerpt.start, view.canvas.excerpt.end) == pytest.approx((0, 1.6))
    for _ in range(20):
        view.zoom(0.5)
    assert view.canvas.times == pytest.approx((1.275, 1.325), abs=0.01)
