"""The events that Qt gives on a Mac, sent here by hand."""

import sys
from functools import partial
from pathlib import Path

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QFileOpenEvent, QKeyEvent
from PySide6.QtWidgets import QApplication, QWidget

from rarefind.gui.review import keys
from rarefind.gui.shell.finder import FinderRequests


def test_a_macs_arabic_keyboard_and_delete_key_decide_as_others_do(qtbot, monkeypatch):
    qtbot.addWidget(widget := QWidget())
    wanted, pressed = [keys.ACCEPT, keys.UNDO, keys.CHECK, keys.MISSED, keys.CLEAR], []
    keys.Keyboard({key: partial(pressed.append, key) for key in wanted}, widget)
    typed = zip([*map(ord, "شظرو"), Qt.Key.Key_Backspace], [0, 6, 45, 46, 51], strict=True)
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", "darwin")
        for code, place in typed:
            event = QKeyEvent(QEvent.Type.KeyPress, code, Qt.KeyboardModifier(0), 0, place, 0)
            QApplication.sendEvent(widget, event)
    assert pressed == wanted


def test_files_from_finder_open_together_but_pythons_arguments_do_not(qtbot, monkeypatch):
    monkeypatch.setattr(sys, "orig_argv", ["python", "bin/rarefind"])
    qtbot.addWidget(widget := QWidget())
    opened = []
    widget.installEventFilter(FinderRequests(opened.append, widget))
    paths = [Path(name).absolute() for name in ("bin/rarefind", "a.txt", "b.txt")]
    for path in paths:
        QApplication.sendEvent(widget, QFileOpenEvent(str(path)))
    qtbot.waitUntil(lambda: bool(opened))
    assert opened == [paths[1:]]
