"""Seconds from launch to the window, and from a click on a sample to its first chart.

Run by `benchmarks.everything`: python -m benchmarks.first_start SAMPLE_NUMBER LAUNCH_TIME
"""

import sys
import time
from collections.abc import Callable

from PySide6.QtCore import QEvent, QObject, QTimer

from benchmarks.driver import driving
from rarefind.gui.application import warm_up_while_idle
from rarefind.gui.widgets.basics import ElidedLabel


class AfterFirstPaint(QObject):
    def __init__(self, parent: QObject, action: Callable[[], None]) -> None:
        super().__init__(parent)
        self._action = action

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Paint:
            watched.removeEventFilter(self)
            QTimer.singleShot(0, self._action)
        return False


def main(number: int, launched: float) -> None:
    with driving() as driver:
        tile, shown = driver.window.welcome.tiles[number], list[float]()

        def click() -> None:
            shown.append(time.time())
            driver.take_stall()
            tile.click()

        # The click comes as soon as the window is painted.
        tile.installEventFilter(AfterFirstPaint(tile, click))
        warm_up_while_idle(driver.workspace)
        driver.until(lambda: any(map(has_a_result, driver.window.findChildren(ElidedLabel))))
        (clicked,) = shown
        print(f"{clicked - launched:.2f} | {time.time() - clicked:.2f} | {driver.take_stall():.0f}")


def has_a_result(title: ElidedLabel) -> bool:
    chart = getattr(title.parent(), "content", None)
    values = getattr(chart, "values", ())
    return title.isVisible() and any(value > 0 for value in getattr(values, "flat", ()))


if __name__ == "__main__":
    main(int(sys.argv[1]), float(sys.argv[2]))
