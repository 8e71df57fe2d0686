"""The Data page's tabs of columns on large synthetic tables, beside pandas' own summaries.

python -m benchmarks.columns [--scale 1]
"""

import argparse
import os
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

import numpy as np
import pandas as pd
from PySide6.QtWidgets import QTabWidget

from benchmarks.driver import Driver, driving
from rarefind.evaluation.charts import Cell, Sheet
from rarefind.gui.data.page import DataPage
from rarefind.report.sheets import as_markdown


def synthetic(rows: int, width: int) -> pd.DataFrame:
    """One row in a hundred is rare, and a third of the columns have long tails."""
    random = np.random.default_rng(0)
    rare = random.random(rows) < 0.01
    x = random.normal(size=(rows, width)) + np.outer(rare, random.normal(size=width))
    x[:, ::3] = np.exp(2 * x[:, ::3])
    x[random.random(rows) < 0.05, 1] = np.nan
    return pd.DataFrame(x.round(4)).add_prefix("x").assign(label=np.where(rare, "rare", "common"))


def steps(driver: Driver, frame: pd.DataFrame, path: Path) -> Iterator[tuple[Cell, ...]]:
    began = time.perf_counter()
    frame.groupby("label").describe()
    yield "pandas: describe by class", time.perf_counter() - began, None
    frame.to_parquet(path)
    driver.workspace.open([path])
    driver.settle()
    tabs = driver.window.view(DataPage).findChildren(QTabWidget)[0]

    def show(at: int) -> object:
        tabs.setCurrentIndex(at)
        driver.settle()
        return tabs.currentWidget().made

    for name, step in {
        "Columns": lambda: show(1),
        "Another column": lambda: show(1).card("Columns").rows.selectRow(3),
        "Scatter plot": lambda: show(2),
        "A box around all": lambda: show(2).card("“").drawing.boxed.emit((-9, 99, -9, 99)),
    }.items():
        driver.take_stall()
        began = time.perf_counter()
        step()
        driver.settle()
        yield name, time.perf_counter() - began, round(driver.take_stall())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--scale", type=float, default=1)
    scale, lines = parser.parse_args().scale, []
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        os.environ["RAREFIND_HOME"] = folder
        with driving() as driver:
            for rows, width in ((int(1e6 * scale), 50), (2000, int(2000 * scale))):
                found = steps(driver, synthetic(rows, width), Path(folder, f"{rows}.parquet"))
                lines += [(f"{rows:,} × {width:,}", *line) for line in found]
    print(as_markdown(Sheet("", ("Table", "Step", "Seconds", "Longest stall, ms"), tuple(lines))))


if __name__ == "__main__":
    main()
