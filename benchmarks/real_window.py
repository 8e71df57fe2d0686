"""Both papers' studies in the window, on real data: the longest stall, and how soon Cancel works.

python -m benchmarks.real_window DATA_FOLDER
"""

import os
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

from benchmarks.driver import Driver, driving
from rarefind.evaluation.charts import Sheet
from rarefind.gui.experiment.page import ExperimentPage
from rarefind.report.sheets import as_markdown

PAPER = {"models": ("crf",), "balances": ("retrieval",), "filters": ("retrieved",), "folds": 2}
STUDIES = {
    "tables/page.blocks.arff": (None, {}),
    "isnads/labelled": ("isnad", PAPER),
    "dispatch": ("obit", PAPER),
}
COLUMNS = ("Data", "Step", "Seconds", "Longest stall, ms")


def steps(driver: Driver, path: Path, label: str | None, choices: dict) -> Iterator[str]:
    """Yields the name of each step as it ends."""
    workspace = driver.workspace
    workspace.open([path])
    driver.settle()
    workspace.choose(label)
    driver.window.go("experiment")
    driver.settle()
    yield "Open"
    run = driver.window.view(ExperimentPage).run_button
    run.click()
    driver.wait(4)
    assert workspace.studies.busy
    yield "Begin the default study"
    run.click()
    driver.until(lambda: not workspace.studies.busy)
    yield "Cancel"
    workspace.studies.start(workspace.recipe(**choices))
    driver.settle()
    assert workspace.studies.shown.run.complete
    yield "Run a study"
    driver.visit_every_tab()
    yield "See every tab"


def main(data: Path) -> None:
    rows = []
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(RAREFIND_HOME=home, RAREFIND_CACHE=str(Path(home, "cache")))
        with driving() as driver:
            driver.settle()
            for name, (label, choices) in STUDIES.items():
                began = time.perf_counter()
                for step in steps(driver, data / name, label, choices):
                    rows.append(
                        (name, step, time.perf_counter() - began, round(driver.take_stall()))
                    )
                    began = time.perf_counter()
            assert not driver.window.problems.unexpected
    print(as_markdown(Sheet("The window on real data", COLUMNS, tuple(rows))))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
