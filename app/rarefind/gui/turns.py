"""Slow steps on the window's thread, one at a time, with input and painting in between."""

from collections import deque
from collections.abc import Callable

from PySide6.QtCore import QObject, QTimer
from PySide6.QtWidgets import QApplication
from shiboken6 import isValid

PAUSE_MILLISECONDS = 2
WATCH_MILLISECONDS = 50  # between looks at whether a dialog is still open

_waiting: deque[tuple[QObject, Callable[[], object]]] = deque()


def in_turn(owner: QObject, step: Callable[[], object]) -> None:
    """The step is dropped if its owner is deleted first."""
    if not _waiting:
        QTimer.singleShot(PAUSE_MILLISECONDS, _take_turn)
    _waiting.append((owner, step))


def asking() -> bool:
    """Whether a dialog or menu is open. The code that opened it is then waiting to go on."""
    return bool(QApplication.activeModalWidget() or QApplication.activePopupWidget())


def when_answered(owner: QObject, step: Callable[[], object]) -> None:
    """Take a step that deletes widgets, once no dialog or menu is open that they may own."""

    def look(was_asking: bool) -> None:
        # A dialog closes before its opener goes on, so it must be found closed twice.
        if (now := asking()) or was_asking:
            QTimer.singleShot(WATCH_MILLISECONDS, owner, lambda: look(now))
        else:
            step()

    look(False)


def all_taken() -> bool:
    return not _waiting


def _take_turn() -> None:
    owner, step = _waiting[0]
    try:
        if isValid(owner):
            step()
    finally:
        _waiting.popleft()
        if _waiting:
            QTimer.singleShot(PAUSE_MILLISECONDS, _take_turn)
