"""The real window, driven from a script, with a watch on its event loop."""

import faulthandler
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from PySide6.QtCore import QEventLoop, Qt, QTimer
from PySide6.QtWidgets import QTabWidget, QWidget

from rarefind.core.processes import ProcessExecutor
from rarefind.gui.application import open_window, start_application
from rarefind.gui.deferred import nothing_deferred
from rarefind.gui.shell.window import MainWindow

TICK_MILLISECONDS = 5


class Driver:
    def __init__(self, window: MainWindow) -> None:
        self.window, self.workspace = window, window.workspace
        self._longest, self._last_tick = 0.0, time.perf_counter()
        self._clock = QTimer(interval=TICK_MILLISECONDS, timerType=Qt.TimerType.PreciseTimer)
        self._clock.timeout.connect(self._tick)
        self._clock.start()

    def _tick(self) -> None:
        now = time.perf_counter()
        self._longest, self._last_tick = max(self._longest, now - self._last_tick), now

    def take_stall(self) -> float:
        """The event loop's longest silence, in milliseconds, since this was last called."""
        self._tick()
        longest, self._longest = self._longest, 0.0
        return 1000 * longest

    def wait(self, seconds: float) -> None:
        loop = QEventLoop()
        QTimer.singleShot(int(1000 * seconds), loop.quit)
        loop.exec()

    def until(self, condition: Callable[[], object]) -> None:
        while not condition():
            self.wait(0.01)

    def settle(self) -> None:
        """Wait until no job or deferred step is left and none has followed on."""
        for _ in range(3):
            self.wait(0.01)
            self.until(lambda: not self.workspace.jobs.running and nothing_deferred())

    def visit_every_tab(self, look: Callable[[str], object] = lambda name: None) -> None:
        def visit(within: QWidget, name: str) -> None:
            self.settle()
            tabs = next(
                (each for each in within.findChildren(QTabWidget) if each.isVisible()), None
            )
            if tabs is None:
                look(name)
                return
            for index in range(tabs.count()):
                tabs.setCurrentIndex(index)
                visit(tabs.currentWidget(), f"{name} {tabs.tabText(index)}")

        for name, page in self.window.pages.items():
            self.window.go(name)
            visit(page, name)


@contextmanager
def driving() -> Iterator[Driver]:
    faulthandler.enable()
    application = start_application()
    with ProcessExecutor() as executor:
        window = open_window(executor)
        sys.excepthook = lambda _, error, __: window.problems.show_error(error)
        try:
            yield Driver(window)
        finally:
            sys.excepthook = sys.__excepthook__
            window.workspace.jobs.cancel_all(wait=0)
            window.close()
            application.processEvents()
