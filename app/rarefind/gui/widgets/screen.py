"""Keeping windows on a small screen."""

from PySide6.QtCore import QByteArray, QMargins, QSize, Qt
from PySide6.QtWidgets import QWidget

# What 1366x768 leaves at 125% scaling, under a title bar and above a taskbar, with a little spare.
SMALLEST = QSize(1024, 520)
USUAL = 1366, 768
# A window's own frame is not known until it has been shown.
_FRAME = QMargins(4, 36, 4, 4)


def _room(window: QWidget) -> QSize:
    return window.screen().availableSize().shrunkBy(_FRAME)


def resize_within_screen(dialog: QWidget, width: int, height: int) -> None:
    dialog.resize(QSize(width, height).boundedTo(_room(dialog)))


def place_window(window: QWidget, saved: object) -> None:
    """As it was `saved`, as far as that fits. A first window fills a small screen."""
    window.setMinimumSize(SMALLEST)  # or else a crowded page could push it off the screen
    if not (isinstance(saved, QByteArray) and window.restoreGeometry(saved)):
        resize_within_screen(window, *USUAL)
        if window.size() != QSize(*USUAL):
            window.setWindowState(Qt.WindowState.WindowMaximized)
    elif not (window.isMaximized() or window.isFullScreen()):
        # Qt's own fitting leaves too little room for the frame.
        resize_within_screen(window, window.width(), window.height())
        screen, spare = window.screen().availableGeometry(), _room(window) - window.size()
        x, y = screen.x() + spare.width(), screen.y() + spare.height()
        window.move(min(window.x(), x), min(window.y(), y))
