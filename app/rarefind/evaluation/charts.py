"""Charts and result tables as plain numbers. The window and the report only draw them.

Every string is plain text, never markup.
"""

from dataclasses import dataclass
from typing import Literal

import numpy as np

Cell = str | int | float | None


@dataclass(frozen=True)
class Mark:
    """A reference line, such as the chance level or a threshold."""

    value: float
    name: str


@dataclass(frozen=True, eq=False)
class Bars:
    """Horizontal bars, the first at the top."""

    title: str
    axis: str
    names: tuple[str, ...]
    values: np.ndarray
    intervals: np.ndarray | None = None  # (n, 2)
    captions: tuple[str, ...] = ()  # written beside each bar in place of its value
    baseline: Mark | None = None
    limit: float | None = 1.0  # where the axis ends; None fits it to the values


@dataclass(frozen=True, eq=False)
class Line:
    name: str
    x: np.ndarray
    y: np.ndarray
    band: np.ndarray | None = None  # (n, 2)
    points: bool = False  # mark each point, for a few measured ones


@dataclass(frozen=True, eq=False)
class Lines:
    title: str
    x_axis: str
    y_axis: str
    lines: tuple[Line, ...]
    log_x: bool = False
    y_limit: float | None = 1.0
    mark: Mark | None = None  # on the x axis


@dataclass(frozen=True, eq=False)
class Matrix:
    title: str
    row_axis: str
    column_axis: str
    rows: tuple[str, ...]
    columns: tuple[str, ...]
    values: np.ndarray  # NaN leaves a cell empty
    shades: np.ndarray  # from 0 to 1
    style: Literal["count", "share", "score"] = "count"
    captions: tuple[tuple[str, ...], ...] = ()  # a second line in each cell

    def text(self, row: int, column: int) -> str:
        value = self.values[row, column]
        pattern = {"count": ",.0f", "share": ".0%", "score": ".3f"}[self.style]
        return "" if np.isnan(value) else format(value, pattern)


@dataclass(frozen=True)
class Sheet:
    title: str
    columns: tuple[str, ...]
    rows: tuple[tuple[Cell, ...], ...]
    footnote: str = ""


Chart = Bars | Lines | Matrix

# Okabe and Ito's colours, which stay apart for colour-blind readers.
SERIES_COLOURS = ("#0072B2", "#E69F00", "#009E73", "#D55E00", "#CC79A7", "#56B4E9", "#8C8C8C")


def cell_text(cell: Cell) -> str:
    if isinstance(cell, float):
        return "" if np.isnan(cell) else f"{cell:.3f}"
    return f"{cell:,}" if isinstance(cell, int | np.integer) else cell or ""
