"""Keeping windows on a small screen."""

from PySide6.QtCore import QByteArray, QMargins, QSize, Qt
from PySide6.QtWidgets import QWidget

# What 1366x768 leaves at 125% scaling, under a title bar and above a taskbar, with a little spare.
SMALLEST = QSize(1024, 520)
USUAL = QSize(1366, 768)
# A window's own frame is not known until it has been shown.
_FRAME = QMargins(4, 36, 4, 4)


def _room(window: QWidget) -> QSize:
    return window.screen().availableSize().shrunkBy(_FRAME)


def resize_within_screen(dialog: QWidget, width: int, height: int) -> None:
    dialog.resize(QSize(width, height).boundedTo(_room(dialog)))


def place_window(window: QWidget, saved: object) -> None:
    """As it was `saved`, or at the usual size. Where that would not fit, it fills the screen."""
    window.setMinimumSize(SMALLEST)  # or else a crowded page could push it off the screen
    if not (isinstance(saved, QByteArray) and window.restoreGeometry(saved)):
        window.resize(USUAL)
    if (fitting := window.size().boundedTo(_room(window))) != window.size():
        window.resize(fitting)
        window.setWindowState(Qt.WindowState.WindowMaximized)
