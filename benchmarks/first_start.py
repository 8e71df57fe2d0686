"""Seconds from launch to the window, and from a click on a sample to its first chart.

Run by `benchmarks.everything`: python -m benchmarks.first_start SAMPLE_NUMBER LAUNCH_TIME
"""

import sys
import time

from benchmarks.driver import driving
from rarefind.gui.application import warm_up_while_idle
from rarefind.gui.widgets.basics import ElidedLabel


def main(number: int, launched: float) -> None:
    with driving() as driver:
        driver.until(driver.window.windowHandle().isExposed)
        shown = time.time()
        warm_up_while_idle(driver.workspace)
        driver.take_stall()
        driver.window.welcome.tiles[number].click()
        driver.until(lambda: any(map(has_a_result, driver.window.findChildren(ElidedLabel))))
        print(f"{shown - launched:.2f} | {time.time() - shown:.2f} | {driver.take_stall():.0f}")


def has_a_result(title: ElidedLabel) -> bool:
    chart = getattr(title.parent(), "content", None)
    values = getattr(chart, "values", ())
    return title.isVisible() and any(value > 0 for value in getattr(values, "flat", ()))


if __name__ == "__main__":
    main(int(sys.argv[1]), float(sys.argv[2]))
