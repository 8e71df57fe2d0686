"""The table of 50,000 finds in the real window: how long each step takes, and its longest stall.

python -m benchmarks.finds [--finds N]

The notices are synthetic, and each is printed about twice.
"""

import argparse
import os
import tempfile
import time
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from benchmarks import inputs
from benchmarks.driver import Driver, driving
from rarefind.data.fields import FieldKind
from rarefind.evaluation.charts import Sheet
from rarefind.gui.review.page import ReviewPage
from rarefind.report.sheets import as_markdown
from rarefind.review.spans import coding


def steps(driver: Driver, page: ReviewPage) -> Iterator[tuple[str, Callable[[], object]]]:
    yield "Open Results, and group the reprints", partial(page.frame.go, "Results")
    results, annotations = page.frame.go("Results"), page.session.annotations
    table, press = results.finds, partial(QTest.keyClick, results.finds.rows)
    field = coding.add_field(annotations, "notice", "Kind", FieldKind.CATEGORY, "ab")
    yield "Add a field", partial(page.session.do, annotations.record, [field])
    yield "Select all", table.rows.selectAll
    yield "Code all", partial(press, "1")
    table.rows.go_to(0)
    yield "Code one", partial(press, "2")
    sort = table.rows.horizontalHeader().setSortIndicator
    for at, column in enumerate(table.listing.fields):
        yield f"Sort by {column.name}", partial(sort, at, Qt.SortOrder.DescendingOrder)
    yield "Filter by words", partial(table.query.setText, "abc")
    yield "Filter by other words", partial(table.query.setText, "xy z")
    yield "Drop the filter", table.query.clear
    yield "Fold reprints", table.folded.click
    yield "Reject a group, and group anew", partial(press, "r")
    yield "Rates by quarter", partial(results.tabs.setCurrentIndex, 1)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--finds", type=int, default=50_000)
    count, rows = parser.parse_args().finds, []
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        os.environ["RAREFIND_HOME"] = folder
        path = inputs.notices(Path(folder), count)
        with driving() as driver:
            driver.workspace.open([path])
            driver.settle()
            driver.workspace.choose("notice")
            driver.window.go("review")
            driver.settle()
            for name, step in steps(driver, driver.window.view(ReviewPage)):
                driver.take_stall()
                began, working = time.perf_counter(), time.thread_time()
                step()
                driver.settle()
                seconds, busy = time.perf_counter() - began, time.thread_time() - working
                rows.append((name, seconds, round(1000 * busy), round(driver.take_stall())))
    columns = ("Step", "Seconds", "Window's thread, CPU ms", "Longest stall, ms")
    print(as_markdown(Sheet("", columns, tuple(rows))))


if __name__ == "__main__":
    main()
