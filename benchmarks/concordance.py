"""The concordance in the real window, at nearly the most hits that a search may have.

    xvfb-run -a python -m benchmarks.concordance DATA

DATA holds `dispatch`. It takes about a minute once the corpus has been read.
"""

import argparse
import os
import tempfile
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from benchmarks.desk import Reviewer
from benchmarks.driver import driving
from rarefind.evaluation.charts import Sheet
from rarefind.gui.review.spans.hit_columns import AFTER, BEFORE, BOOK
from rarefind.report.sheets import as_markdown
from rarefind.review.spans.loop import SpanReview
from rarefind.review.spans.search import SearchMode


def main(data: Path) -> None:
    SpanReview.training_due = False  # type: ignore[assignment,method-assign]
    with driving() as driver:
        reviewer, lines = Reviewer(driver, data / "dispatch"), []
        rows, bar = reviewer.desk.list.rows, reviewer.desk.pane.toolbar
        steps: dict[str, Callable[[], object]] = {
            "Similar spellings of runaway": partial(reviewer.search, SearchMode.SIMILAR, "runaway"),
            "The word of": partial(reviewer.search, SearchMode.WORDS, "of"),
            "Widen": bar.concordance.click,
            **{
                f"Sort by {name}": partial(rows.sortByColumn, at, Qt.SortOrder.AscendingOrder)
                for name, at in (("left", BEFORE), ("right", AFTER), ("book", BOOK))
            },
            "Reject one": partial(QTest.keyClick, rows, Qt.Key.Key_R),
            "Scroll to the end": rows.scrollToBottom,
        }
        for name, step in steps.items():
            driver.take_stall()
            began, used = time.perf_counter(), time.thread_time()
            step()
            driver.settle()
            seconds, own = time.perf_counter() - began, round(1000 * (time.thread_time() - used))
            lines.append(
                (name, len(reviewer.review.queue), seconds, own, round(driver.take_stall()))
            )
    columns = "Step", "Hits", "Seconds", "The window's CPU, ms", "Longest stall, ms"
    print(as_markdown(Sheet("Concordance", columns, tuple(lines))))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    with tempfile.TemporaryDirectory() as home:
        os.environ["RAREFIND_HOME"] = home
        main(parser.parse_args().data)
