"""One long PDF or folder of OCR, opened in the real window. `benchmarks.reading` runs this.

python -m benchmarks.long_print SOURCE
"""

import json
import sys
import time
from itertools import pairwise
from pathlib import Path

from PySide6.QtCore import Qt, QTimer
from PySide6.QtTest import QTest

from benchmarks.driver import driving
from rarefind.gui.review.page import ReviewPage
from rarefind.review.queues import QueueKind

JUMPS = 10  # to pages all through the text, of which the image is drawn


def main() -> None:
    with driving() as driver:
        workspace, told = driver.workspace, {}

        def note_progress() -> None:
            for job in workspace.jobs.running:
                told.setdefault((job.stage, job.fraction), time.perf_counter())

        clock = QTimer(interval=20, timeout=note_progress)
        driver.settle()
        driver.take_stall()
        clock.start()
        began = time.perf_counter()
        workspace.open([Path(sys.argv[1])])
        driver.settle()
        ended = time.perf_counter()
        times = [began, *told.values(), ended]
        figures = {
            "seconds": ended - began,
            "silence": max(b - a for a, b in pairwise(times)),
            "stall": driver.take_stall(),
            "tokens": len(workspace.data.tokens),
        }
        driver.window.go("review")
        driver.settle()
        page = driver.window.view(ReviewPage)
        QTest.keyClicks(page.new_name, "notice")
        QTest.keyClick(page.new_name, Qt.Key.Key_Return)
        panel = page.frame.go("Review").pane.page
        driver.settle()
        driver.take_stall()
        waits = []
        for token in range(0, figures["tokens"], figures["tokens"] // JUMPS + 1):
            began = time.perf_counter()
            page.session.do(page.session.review.show, QueueKind.PAGES, token)
            driver.until(lambda: panel.view.outlines or not workspace.jobs.running)
            assert panel.view.outlines, panel.remark.text()
            waits.append(time.perf_counter() - began)
        figures |= {"image": sorted(waits)[len(waits) // 2], "image stall": driver.take_stall()}
    print(json.dumps(figures))


if __name__ == "__main__":
    main()
