"""Files that a Mac hands to the running program, as when they are dropped on its Dock icon."""

import sys
from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QEvent, QObject, QTimer
from PySide6.QtGui import QFileOpenEvent


class FinderRequests(QObject):
    """An event filter for the application. Files come one by one, and are opened together."""

    def __init__(self, open_paths: Callable[[list[Path]], object], parent: QObject) -> None:
        super().__init__(parent)
        self._open_paths = open_paths
        self._paths: list[Path] = []
        # macOS also sends the words of Python's own command line.
        self._arguments = {Path(word).absolute() for word in sys.orig_argv}

    def eventFilter(self, _: QObject, event: QEvent) -> bool:
        if not (isinstance(event, QFileOpenEvent) and event.file()):
            return False
        if (path := Path(event.file()).absolute()) in self._arguments:
            self._arguments.remove(path)
        else:
            self._paths.append(path)
            QTimer.singleShot(0, self, self._open)
        return True

    def _open(self) -> None:
        paths, self._paths = self._paths, []
        if paths:
            self._open_paths(paths)
