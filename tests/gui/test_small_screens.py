"""The window on a small laptop: it stays on the screen, and a page has one next step."""

import pytest
from PySide6.QtCore import QMargins, QRect, QSize
from PySide6.QtWidgets import QPushButton, QTextEdit, QWidget

from rarefind.core.folders import SAMPLES
from rarefind.gui.experiment.page import ExperimentPage
from rarefind.gui.experiment.result_tabs import MORE
from rarefind.gui.widgets.basics import Unsqueezed, column, label, panel
from rarefind.gui.widgets.screen import place_window, resize_within_screen

TITLE_BAR = QMargins(0, 31, 0, 0)
INSIDE_AT_125_PER_CENT = QSize(1093, 540)


@pytest.fixture
def small_window(qtbot, monkeypatch):
    monkeypatch.setattr("rarefind.gui.widgets.screen.SMALLEST", QSize(300, 200))
    qtbot.addWidget(made := QWidget())
    return made


def test_a_first_window_fills_a_screen_that_is_too_small_for_it(small_window, monkeypatch):
    monkeypatch.setattr(
        "rarefind.gui.widgets.screen.USUAL", small_window.screen().availableSize().toTuple()
    )
    place_window(small_window, None)
    assert small_window.isMaximized()


@pytest.mark.parametrize("saved", [QRect(40, 60, 5000, 3000), QRect(700, 700, 600, 500)])
def test_a_saved_window_comes_back_with_room_for_its_title_bar(small_window, saved):
    small_window.setGeometry(saved)
    place_window(small_window, small_window.saveGeometry())
    framed = QRect(small_window.pos(), small_window.size().grownBy(TITLE_BAR))
    assert small_window.screen().availableGeometry().contains(framed)


def test_a_dialog_keeps_its_size_unless_the_screen_is_smaller(small_window):
    resize_within_screen(small_window, 400, 9000)
    assert small_window.width() == 400
    assert small_window.height() + TITLE_BAR.top() <= small_window.screen().availableSize().height()


def test_a_study_fits_with_its_tabs_in_sight_and_one_next_step(window, settle):
    window.resize(INSIDE_AT_125_PER_CENT)
    window.workspace.open([SAMPLES / "accents.csv"])
    settle()
    window.go("experiment")
    quick = window.workspace.recipe(models=("naive-bayes",), balances=("none",), folds=2)
    window.workspace.studies.start(quick)
    settle()
    page = window.view(ExperimentPage)
    tabs = page.runs.results.get().tabs

    def titles():
        return [tabs.tabText(at) for at in range(tabs.count()) if tabs.isTabVisible(at)]

    def emphasised():
        buttons = [each for each in window.findChildren(QPushButton) if each.isVisible()]
        return [each.text() for each in buttons if each.property("role") == "primary"]

    usual, steps = titles(), {"": emphasised()}
    assert usual == ["Overview", "Measures", "Threshold", "Compare", MORE]
    for title, tile in tabs.tiles.items():
        tile.click()
        settle()
        assert titles() == [*usual[:-1], title, MORE] and tabs.tabText(tabs.currentIndex()) == title
        assert tabs.tabBar().sizeHint().width() <= tabs.width()
        steps[title] = emphasised()
    assert (steps[""], steps["Costs"]) == (["Run"], ["Set the costs…"])
    assert {len(each) for each in steps.values()} == {1}
    assert window.size() == INSIDE_AT_125_PER_CENT


@pytest.mark.parametrize(("height", "scrolls"), [(300, False), (150, True)])
def test_a_pane_scrolls_only_when_its_parts_would_overlap(qtbot, height, scrolls):
    plot = QTextEdit(minimumHeight=200)
    plot.sizeHint = lambda: QSize(600, 600)  # it would like more, as a chart does
    qtbot.addWidget(area := Unsqueezed(panel(column(plot, label("A caption", wrap=True)))))
    area.resize(400, height)
    area.show()
    assert (area.verticalScrollBar().maximum() > 0) == scrolls and plot.height() >= 200
