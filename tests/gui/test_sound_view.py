"""Zooming, selecting and playing along a recording."""

import re

import numpy as np
import pytest
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QWheelEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QScrollBar

from rarefind.data.source import Source
from rarefind.experiments.speech.dataset import open_dataset
from rarefind.gui.speech import player
from rarefind.gui.speech.sound_view import SoundView
from rarefind.speech.intervals import room_for_labels
from tests.speech.making import TONES, WORDS, buzz, intervals, recording


@pytest.fixture
def show(window, settle, qtbot, inline, tmp_path):
    view = SoundView(window.workspace)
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


def place(canvas, time, lane=None):
    """Over the spectrogram, or else over a tier."""
    lanes = canvas.placed(canvas.lanes()[0])
    y = canvas.plot_area().top() + 120 if lane is None else lanes[lane].area.center().y()
    return QPoint(round(canvas.x_of(time)), round(y))


def click(canvas, time, lane=None, held=Qt.KeyboardModifier.NoModifier):
    QTest.mouseClick(canvas.viewport(), Qt.MouseButton.LeftButton, held, place(canvas, time, lane))


def drag(canvas, start, end, lane=None):
    viewport, left = canvas.viewport(), Qt.MouseButton.LeftButton
    QTest.mousePress(viewport, left, pos=place(canvas, start, lane))
    QTest.mouseMove(viewport, place(canvas, end, lane))
    QTest.mouseRelease(viewport, left, pos=place(canvas, end, lane))


def test_the_cursor_says_its_time_and_pitch_and_a_selection_is_played(show, settle, monkeypatch):
    played = []
    monkeypatch.setattr(
        player, "play", lambda samples, rate: played.append(len(samples) / rate) or ()
    )
    view = show(buzz(3), (1.0, 1.6))
    click(view.canvas, 0.8)
    seconds, hertz = re.match(r"([\d.]+) s, (\d+) Hz", view.readout.text()).groups()
    assert (float(seconds), int(hertz)) == (pytest.approx(0.8, abs=0.005), 150)
    drag(view.canvas, 1.3, 0.9)
    assert view.canvas.selection == pytest.approx((0.9, 1.3), abs=0.005)
    view.play_item.click()
    settle()
    assert played == [pytest.approx(0.4, abs=0.01)]


def test_a_click_takes_any_word_and_only_editable_tiers_are_dragged(show):
    canvas, clicks, drags = show(buzz(3), (1.0, 1.6)).canvas, [], []
    canvas.tier_clicked.connect(clicks.append)
    canvas.tier_dragged.connect(lambda hit, time: drags.append((hit.tier, hit.handle, time)))
    words, tones = canvas.lanes()[0][:2]
    start, end, word = next(each for each in words.members if each[2])
    click(canvas, (start + end) / 2, lane=0)
    assert (clicks[0].label, clicks[0].span, canvas.selection) == (word, *[(start, end)] * 2)
    drag(canvas, end, end + 0.1, lane=0)
    assert not drags
    canvas.editable = {words.name, tones.name}
    drag(canvas, end, end + 0.1, lane=0)
    drag(canvas, tones.starts[0], 0.05, lane=1)
    assert drags == [
        (words.name, end, pytest.approx(end + 0.1, abs=0.005)),
        (tones.name, tones.starts[0], pytest.approx(0.05, abs=0.005)),
    ]


def test_the_keys_select_and_the_scroll_bar_moves(show, settle):
    view = show(buzz(8), (0, 0))
    canvas, right = view.canvas, Qt.Key.Key_Right
    QTest.keyClick(canvas, right, Qt.KeyboardModifier.ControlModifier)
    start, end, _ = next(each for each in canvas.lanes()[0][0].members if each[2])
    assert canvas.selection == (start, end)
    QTest.keyClick(canvas, right, Qt.KeyboardModifier.ShiftModifier)
    assert canvas.selection == pytest.approx((start, end + 0.01))
    view.scroll_bar.triggerAction(QScrollBar.SliderAction.SliderToMaximum)
    settle()
    assert (canvas.excerpt.start, canvas.excerpt.end) == pytest.approx((7, 8), abs=0.002)


def test_any_tier_can_be_shown_or_hidden(show):
    view = show(buzz(3), (1.0, 1.6))
    before = [tier.name for tier in view.canvas.lanes()[0]]
    view.tiers.aboutToShow.emit()
    view.tiers.actions()[0].trigger()
    assert [tier.name for tier in view.canvas.lanes()[0]] == before[1:]


def test_the_label_of_a_sliver_spreads_into_the_blanks_beside_it():
    tones = intervals("tones", (0.9, ""), (1.0, "H*"), (1.4, ""), (1.6, "L-"), (2.0, "H%"))
    room = room_for_labels(tones, 0, 1.9)
    assert room[0.9, 1.0] == pytest.approx((0.7, 1.2))
    assert (room[1.4, 1.6], room[1.6, 2.0]) == ((1.4, 1.6), (1.6, 1.9))
