"""Slow steps on the window's thread, one at a time, with input and painting in between."""

from collections import deque
from collections.abc import Callable

from PySide6.QtCore import QObject, QTimer
from PySide6.QtWidgets import QApplication
from shiboken6 import isValid

PAUSE_MILLISECONDS = 2
WATCH_MILLISECONDS = 50  # between looks at whether a dialog is still open

_waiting: deque[tuple[QObject, Callable[[], object]]] = deque()


def defer(owner: QObject, step: Callable[[], object]) -> None:
    """The step is dropped if its owner is deleted first."""
    if not _waiting:
        QTimer.singleShot(PAUSE_MILLISECONDS, _run_next)
    _waiting.append((owner, step))


def dialog_is_open() -> bool:
    """Whether a dialog or menu is open. The code that opened it is then waiting to go on."""
    return bool(QApplication.activeModalWidget() or QApplication.activePopupWidget())


def after_dialogs(owner: QObject, step: Callable[[], object]) -> None:
    """Take a step that deletes widgets, once no dialog or menu is open that they may own."""

    def look(was_open: bool) -> None:
        # A dialog closes before its opener goes on, so it must be found closed twice.
        if (now := dialog_is_open()) or was_open:
            QTimer.singleShot(WATCH_MILLISECONDS, owner, lambda: look(now))
        else:
            step()

    look(False)


def nothing_deferred() -> bool:
    return not _waiting


def _run_next() -> None:
    owner, step = _waiting[0]
    try:
        if isValid(owner):
            step()
    finally:
        _waiting.popleft()
        if _waiting:
            QTimer.singleShot(PAUSE_MILLISECONDS, _run_next)
