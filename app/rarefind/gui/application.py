"""Starting and ending the window's process."""

import os
import signal
import sys
from collections.abc import Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import QTimer, QtMsgType, qInstallMessageHandler
from PySide6.QtWidgets import QApplication

from rarefind.core import cache
from rarefind.core.executor import Executor
from rarefind.core.processes import ProcessExecutor
from rarefind.experiments.warm_up import STEPS
from rarefind.gui.display import alert, missing_library
from rarefind.gui.garbage import collect_on_this_thread
from rarefind.gui.shell.finder import FinderRequests
from rarefind.gui.shell.window import MainWindow
from rarefind.gui.theme import apply_theme, icon
from rarefind.gui.workspace import Workspace


def run_window(paths: Sequence[Path]) -> int:
    application = start_application()
    signal.signal(signal.SIGINT, lambda *_: application.closeAllWindows())
    with ProcessExecutor() as executor:
        window = open_window(executor)
        sys.excepthook = lambda _, error, __: window.problems.show_error(error)
        if sys.platform == "darwin":
            application.installEventFilter(FinderRequests(window.workspace.open, window))
        if paths:
            QTimer.singleShot(0, partial(window.workspace.open, paths))
        else:
            warm_up_while_idle(window.workspace)
        return application.exec()


def start_application() -> QApplication:
    # Qt aborts the process if it cannot reach the display; get a word in first.
    qInstallMessageHandler(partial(_explain_fatal, []))
    application = QApplication(["rarefind"])
    qInstallMessageHandler(None)
    application.setApplicationName("Rarefind")
    application.setDesktopFileName("rarefind")
    application.setWindowIcon(icon("rarefind"))
    application.styleHints().colorSchemeChanged.connect(lambda: apply_theme())
    # Painting calls into Python many times, and each call may wait this long for a job's thread.
    sys.setswitchinterval(0.0005)
    collect_on_this_thread(application)
    return application


def open_window(executor: Executor) -> MainWindow:
    cache.read_into_memory()
    apply_theme()
    window = MainWindow(executor)
    window.show()
    return window


def warm_up_while_idle(workspace: Workspace) -> None:
    """Use the seconds in which the user reads the first screen. Opening data cancels it."""

    def warm_up() -> None:
        for step in STEPS:
            workspace.executor.call(step)

    workspace.jobs.start(warm_up, on_error=lambda _: None)  # a study will meet and report it


def _explain_fatal(earlier: list[str], kind: QtMsgType, _: object, message: str) -> None:
    if kind == QtMsgType.QtFatalMsg:
        alert(problem := missing_library(next(iter(earlier), message)))
        print(f"rarefind: {problem}", file=sys.stderr)
        sys.stderr.flush()
        os._exit(2)
    earlier.append(message)
