"""A dialog or menu that is open when data finishes loading keeps the page that it belongs to."""

import pytest
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication, QLabel, QMenu
from shiboken6 import isValid

from rarefind.gui.speech.recordings import ANOTHER_FILE, RecordingsPanel
from rarefind.gui.widgets import dialogs
from rarefind.gui.widgets.lazy import Lazy
from tests.speech.making import TONES, WORDS, recording


def choose_a_labels_file(panel):
    panel.target.choose(ANOTHER_FILE)
    panel.target.activated.emit(panel.target.currentIndex())


def open_a_menu(panel):
    menu = QMenu(panel)
    menu.addAction("Copy")
    menu.exec()


def close_what_is_open():
    (QApplication.activePopupWidget() or QApplication.activeModalWidget()).close()


@pytest.mark.parametrize(
    "ask",
    [
        choose_a_labels_file,
        open_a_menu,
        lambda panel: dialogs.choose_destination(panel, "Save", "rows", {"CSV": ".csv"}),
        lambda panel: dialogs.confirm(panel, "Go on?", "Yes"),
    ],
)
def test_loaded_data_waits_for_the_answer(ask, window, settle, qtbot, tmp_path):
    workspace, seen = window.workspace, []
    for name in ("first", "second"):
        recording(tmp_path / name / "a.wav", WORDS, TONES)
    workspace.open([tmp_path / "first"])
    settle()
    panel = window.view(RecordingsPanel)
    settle()
    workspace.open([tmp_path / "second"])
    loading = workspace.jobs.running[-1]

    def answer_late():
        loading.wait(120)
        qtbot.wait(300)
        seen.append((workspace.source.name, isValid(panel)))
        close_what_is_open()

    QTimer.singleShot(0, answer_late)
    ask(panel)
    assert seen == [("first", True)]
    settle()
    assert workspace.source.name == "second"


def test_backups_are_not_offered_over_another_dialog(window, settle, qtbot):
    window.safety.choose_backup()
    looking, seen = window.workspace.jobs.running[-1], []

    def answer_late():
        looking.wait(120)
        qtbot.wait(100)
        seen.append(looking.running)
        close_what_is_open()

    QTimer.singleShot(0, answer_late)
    dialogs.confirm(window, "Go on?", "Yes")
    settle()
    assert seen == [True] and "no backups yet" in window.problems.warning.message.text()


def test_a_view_that_is_replaced_outlives_its_dialog(qtbot):
    lazy, seen = Lazy(QLabel), []
    qtbot.addWidget(lazy)
    view = lazy.get()

    def replace_it():
        lazy.discard()
        QTimer.singleShot(300, lambda: (seen.append(isValid(view)), close_what_is_open()))

    QTimer.singleShot(0, replace_it)
    assert not dialogs.confirm(view, "Go on?", "Yes")
    assert seen == [True]
    qtbot.waitUntil(lambda: not isValid(view))
