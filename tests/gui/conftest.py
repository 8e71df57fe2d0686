import sys

import pytest
from PySide6.QtCore import QCoreApplication, QEvent, QTimer
from PySide6.QtWidgets import QApplication

from rarefind.core.errors import UserError
from rarefind.gui.application import open_window
from rarefind.gui.deferred import nothing_deferred
from rarefind.gui.jobs import JobThread
from rarefind.gui.widgets import dialogs

PATIENCE = 120_000


@pytest.fixture
def window(qtbot, processes, tmp_path, monkeypatch):
    """The real window. The test fails on an unexpected error or dialog, or a stray thread."""
    monkeypatch.setenv("RAREFIND_HOME", str(tmp_path / "home"))
    made = open_window(processes)
    made.showNormal()  # the offscreen platform's screen is small, so it opens maximised
    made.resize(1366, 768)
    fail_the_test = sys.excepthook

    def handle(kind, error, trace):
        if isinstance(error, UserError):
            made.problems.show_error(error)
        else:
            fail_the_test(kind, error, trace)

    def refuse_a_dialog():
        if dialog := QApplication.activeModalWidget():
            dialog.close()
            raise AssertionError(f"Nobody answered {dialog}")

    sys.excepthook = handle
    QTimer(made, interval=PATIENCE, timeout=refuse_a_dialog).start()
    yield made
    made.workspace.jobs.cancel_all(wait=0)  # or closing would ask about an unfinished export
    made.close()
    qtbot.waitUntil(lambda: not made.workspace.jobs.running, timeout=PATIENCE)
    sys.excepthook = fail_the_test
    unexpected = made.problems.unexpected
    made.deleteLater()
    QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    assert not unexpected, unexpected[0]
    qtbot.waitUntil(lambda: not any(thread.busy for thread in JobThread.started))


@pytest.fixture
def settle(qtbot, window):
    """Wait until the window has nothing left to do."""

    def wait():
        for _ in range(3):
            qtbot.wait(5)
            qtbot.waitUntil(
                lambda: not window.workspace.jobs.running and nothing_deferred(), timeout=PATIENCE
            )

    return wait


@pytest.fixture
def answer(monkeypatch):
    """`answer(choose_destination=path)` makes that dialog return `path`."""

    def patch(**answers):
        for name, value in answers.items():
            monkeypatch.setattr(dialogs, name, lambda *_, value=value, **__: value)

    return patch
