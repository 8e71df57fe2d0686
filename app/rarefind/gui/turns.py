"""Slow steps on the window's thread, one at a time, with input and painting in between."""

from collections import deque
from collections.abc import Callable

from PySide6.QtCore import QObject, QTimer
from shiboken6 import isValid

PAUSE_MILLISECONDS = 2

_waiting: deque[tuple[QObject, Callable[[], object]]] = deque()


def in_turn(owner: QObject, step: Callable[[], object]) -> None:
    """The step is dropped if its owner is deleted first."""
    if not _waiting:
        QTimer.singleShot(PAUSE_MILLISECONDS, _take_turn)
    _waiting.append((owner, step))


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
