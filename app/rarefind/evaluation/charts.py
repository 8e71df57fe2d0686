"""Charts and result tables as plain numbers. The window and the report only draw them.

Every string is plain text, never markup.
"""

from dataclasses import dataclass, replace
from typing import Literal

import numpy as np

Cell = str | int | float | None
FEW_POINTS = 30  # a line with more has them drawn smaller
MOST_PANELS_ACROSS = 4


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

    def labels(self) -> tuple[str, ...]:
        return self.captions or tuple(map(cell_text, self.values.tolist()))

    def extent(self) -> tuple[float, float]:
        extra = () if self.intervals is None else self.intervals.ravel()
        values = np.r_[self.values, extra, 0, self.baseline.value if self.baseline else 0]
        values = values[np.isfinite(values)]
        return float(values.min()), self.limit or float(values.max()) or 1.0


@dataclass(frozen=True, eq=False)
class Line:
    name: str
    x: np.ndarray
    y: np.ndarray
    band: np.ndarray | None = None  # (n, 2)
    points: bool = False  # mark each point, for a few measured ones
    steps: bool = False  # each y holds from just past the x before it
    thin: bool = False  # it rests on little evidence

    def band_and_whiskers(self, top: float | None) -> tuple[np.ndarray, np.ndarray]:
        """The band to shade, and the points whose interval is a stroke instead: between two gaps
        a band has no width, and one that runs off the chart would cover its neighbours'."""
        assert self.band is not None
        known = np.isfinite(self.band[:, 1])
        shaded = np.pad(known & (self.band[:, 1] <= (top or np.inf)), 1)
        shaded = shaded[1:-1] & (shaded[:-2] | shaded[2:])
        return np.where(shaded[:, None], self.band, np.nan), np.flatnonzero(known & ~shaded)


@dataclass(frozen=True, eq=False)
class Lines:
    title: str
    x_axis: str
    y_axis: str
    lines: tuple[Line, ...]
    log_x: bool = False
    y_limit: float | None = 1.0
    mark: Mark | None = None  # on the x axis
    x_ticks: tuple[tuple[float, str], ...] = ()  # in place of numbers, such as dates

    def x_extent(self) -> tuple[float, float]:
        x = np.concatenate(
            [[self.mark.value] if self.mark else [], *(line.x for line in self.lines)]
        )
        x = x[np.isfinite(x) & (x > 0 if self.log_x else True)]
        if not len(x):
            return 0.01, 1.0
        low, high = float(x.min()), float(x.max())
        return (low, high) if low < high else (low / 2, high * 2 or 1.0)

    def log_ticks(self) -> list[tuple[float, str]]:
        """Round values in plain decimals, which readers prefer to powers of ten."""
        low, high = self.x_extent()
        decades = np.log10(high / low)
        steps = (1, 2, 5) if decades < 2.5 else (1, 3) if decades < 4 else (1,)
        ticks = (float(f"{step}e{power}") for power in range(-9, 10) for step in steps)
        shown = (tick for tick in ticks if low / 1.1 <= tick <= high * 1.1)
        return [(tick, np.format_float_positional(tick, trim="-")) for tick in shown]


@dataclass(frozen=True, eq=False)
class Panels:
    """Line charts on the same axes. Each has the same lines, in the order of the key."""

    title: str
    key: tuple[str, ...]
    panels: tuple[Lines, ...]
    caption: str = ""

    @property
    def across(self) -> int:
        return min(int(np.ceil(np.sqrt(len(self.panels)))), MOST_PANELS_ACROSS)

    def y_extent(self) -> tuple[float, float]:
        """Of the lines, with room for their bands. A wild band is cut, or it would flatten them."""
        lines = [line for each in self.panels for line in each.lines]
        y = np.concatenate([line.y for line in lines])
        if not np.isfinite(y).any():
            return 0.0, 1.0
        low, high = np.nanmin(y), np.nanmax(y)
        span = high - low or 1.0
        banded = np.concatenate(
            [y, *(line.band.ravel() for line in lines if line.band is not None)]
        )
        reach = span * (1 if len(self.panels) == 1 else 0.05)
        low, high = max(np.nanmin(banded), low - reach), min(np.nanmax(banded), high + reach)
        return float(low - 0.04 * span), float(high + 0.04 * span)


@dataclass(frozen=True, eq=False)
class Matrix:
    title: str
    row_axis: str
    column_axis: str
    rows: tuple[str, ...]
    columns: tuple[str, ...]
    values: np.ndarray  # NaN leaves a cell empty
    shades: np.ndarray  # from 0 to 1
    style: Literal["count", "share", "score", "number"] = "count"
    captions: tuple[tuple[str, ...], ...] = ()  # a second line in each cell

    def as_shares(self) -> "Matrix":
        """For a confusion matrix, which is shaded by each cell's share of its row."""
        return replace(self, values=self.shades, style="share")

    def text(self, row: int, column: int) -> str:
        value = self.values[row, column]
        if self.style == "share" and 0 < min(value, 1 - value) < 0.005:  # 0% would say "none"
            return "<1%" if value < 0.5 else ">99%"
        pattern = {"count": ",.0f", "share": ".0%", "score": ".3f", "number": ",g"}[self.style]
        return "" if np.isnan(value) else format(value, pattern)

    def label(self, row: int, column: int) -> str:
        caption = self.captions[row][column] if self.captions else ""
        return "\n".join(filter(None, (self.text(row, column), caption)))


@dataclass(frozen=True)
class Sheet:
    title: str
    columns: tuple[str, ...]
    rows: tuple[tuple[Cell, ...], ...]
    footnote: str = ""
    bold: frozenset[tuple[int, int]] = frozenset()  # (row, column), in LaTeX and HTML

    def is_numeric(self, column: int) -> bool:
        return not any(isinstance(row[column], str) for row in self.rows)

    def texts(self) -> list[list[str]]:
        """The header and then each row, with every cell on one line."""
        rows = (self.columns, *self.rows)
        return [[" ".join(cell_text(cell).split()) for cell in row] for row in rows]


Stroke = tuple[list[tuple[float, float]], bool]  # its points, and whether it is a thick bar
Lettering = tuple[float, float, str, str]  # x, y, the text, and its side that lies at x


@dataclass(frozen=True, eq=False)
class RankDiagram:
    """Demšar's critical-difference diagram, with the best method first."""

    title: str
    names: tuple[str, ...]
    ranks: np.ndarray
    cliques: tuple[tuple[int, int], ...]  # the first and last method that each bar joins
    critical_difference: float  # NaN where the test has none
    caption: str

    def layout(self) -> tuple[list[Stroke], list[Lettering], float]:
        """And its height. x runs from 0 to 1, with the names outside; y is in lines, downwards."""
        count, edge, axis = len(self.names), 0.03, 3.0

        def x(rank: float) -> float:
            return edge + (1 - 2 * edge) * (rank - 1) / max(count - 1, 1)

        strokes: list[Stroke] = [([(x(1), axis), (x(count), axis)], False)]
        texts: list[Lettering] = []
        for tick in range(1, count + 1, 1 + count // 21):
            strokes.append(([(x(tick), axis - 0.25), (x(tick), axis)], False))
            texts.append((x(tick), axis - 0.75, str(tick), "center"))
        if np.isfinite(gap := self.critical_difference):
            start, end = x(1), x(min(1 + gap, count))
            ends = [(start, 1.1), (start, 1.3), (end, 1.3), (end, 1.1)]
            strokes += [(ends, False)] if 1 + gap <= count else []
            texts.append((start, 0.6, f"CD = {gap:.2f}", "left"))
        for number, (first, last) in enumerate(self.cliques):
            y = axis + 0.5 + 0.4 * number
            bar = [(x(self.ranks[first]) - 0.004, y), (x(self.ranks[last]) + 0.004, y)]
            strokes.append((bar, True))
        top, half = axis + 1 + 0.4 * len(self.cliques), (count + 1) // 2
        for at, (name, rank) in enumerate(zip(self.names, self.ranks.tolist(), strict=True)):
            if at < half:
                y, end, text, side = top + at, 0.0, f"{name}  {rank:.2f} ", "right"
            else:
                y, end, text, side = top + count - 1 - at, 1.0, f" {rank:.2f}  {name}", "left"
            strokes.append(([(x(rank), axis), (x(rank), y), (end, y)], False))
            texts.append((end, y, text, side))
        return sorted(strokes, key=lambda stroke: stroke[1]), texts, top + half


Chart = Bars | Lines | Matrix | Panels | RankDiagram

# Okabe and Ito's colours, which stay apart for colour-blind readers.
SERIES_COLOURS = ("#0072B2", "#E69F00", "#009E73", "#D55E00", "#CC79A7", "#56B4E9", "#8C8C8C")


def percent(rate: float) -> str:
    return f"{100 * rate:.3g}%"


def cell_text(cell: Cell) -> str:
    if isinstance(cell, float):
        return "" if np.isnan(cell) else f"{cell:.3f}"
    return f"{cell:,}" if isinstance(cell, int | np.integer) else cell or ""
