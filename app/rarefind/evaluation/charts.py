"""Charts and result tables as plain numbers. The window and the report only draw them.

Every string is plain text, never markup.
"""

from dataclasses import dataclass, replace
from typing import Literal

import numpy as np

from rarefind.core.wording import shortened

Cell = str | int | float | None
FEW_POINTS = 30  # a line with more has them drawn smaller
MOST_PANELS_ACROSS = 4
FEW_CLASSES = 4
MARKS = 11  # shapes of points that can be told apart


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
        reach = span * (1 if len(self.panels) == 1 else 0.5)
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
        if np.isnan(value):
            return ""
        patterns = {"count": ",.0f", "score": ".3f", "number": ",g"}
        return share_text(value) if self.style == "share" else format(value, patterns[self.style])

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
    summaries: int = 0  # how many of the last rows sum up the others

    @property
    def marked_footnote(self) -> str:
        """Where the bold is shown."""
        return f"{self.footnote} {'Bold marks the best in each row.' * bool(self.bold)}".strip()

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


@dataclass(frozen=True, eq=False)
class Distribution:
    """A histogram for each class, side by side, with the values running down."""

    title: str
    axis: str
    values: tuple[str, ...]
    classes: tuple[str, ...]
    labelled: int  # how many of those are real classes; one more stands for unlabelled rows
    counts: np.ndarray  # (values, classes)
    sizes: np.ndarray  # the rows of each class
    medians: tuple[str, ...] = ()
    caption: str = ""

    @property
    def shares(self) -> np.ndarray:
        return self.counts / self.sizes

    def mark(self, column: int) -> int | None:
        return None if column == self.labelled > 0 else column

    def heading(self, column: int) -> list[str]:
        """Brief among many classes, or the rarest would be pushed out of sight."""
        if len(self.classes) > FEW_CLASSES:
            return [_short_name(self.classes[column], 10), f"({self.sizes[column]:,})"]
        rows = f"{self.sizes[column]:,} row" + "s" * int(self.sizes[column] != 1)
        return [_short_name(self.classes[column], 18), rows, *self.medians[column : column + 1]]

    def label(self, row: int, column: int) -> str:
        count = self.counts[row, column]
        return f"{count:,} ({share_text(count / self.sizes[column])})" if count else ""


@dataclass(frozen=True, eq=False)
class Axis:
    """Of a scatter plot. Its steps may stand for categories or widen, so only its ticks tell."""

    name: str
    places: np.ndarray  # of each point
    cells: tuple[Cell, ...]  # each point's value
    ticks: tuple[tuple[float, str], ...]
    extent: tuple[float, float]

    def across(self, letters: float) -> list[tuple[float, str]]:
        """The ticks that fit side by side in so many letters."""
        room = letters / np.ptp(self.extent)
        categories = all(at % 1 for at, _ in self.ticks)  # each is named, if that can be read
        longest = max(int(room) - 1, 7) if categories else 20
        ticks = [(at, _short_name(text, longest)) for at, text in self.ticks]
        return _spaced(ticks, (max(len(text) for _, text in ticks) + 1) / room)

    def up(self, lines: float) -> list[tuple[float, str]]:
        ticks = [(at, _short_name(text, 24)) for at, text in self.ticks]
        return _spaced(ticks, np.ptp(self.extent) / lines)


def _spaced(ticks: list[tuple[float, str]], apart: float) -> list[tuple[float, str]]:
    """Every few of them, and that of the gaps, which lies below 0."""
    gaps, steps = [t for t in ticks if t[0] < 0], [t for t in ticks if t[0] >= 0]
    clear = gaps[0][0] + apart if gaps else 0
    return gaps + [tick for tick in steps[:: int(np.ceil(apart))] if tick[0] >= clear]


@dataclass(frozen=True)
class Layer:
    """The points of one class."""

    name: str
    mark: int | None  # its shape and colour, of `MARKS`; None for unlabelled rows
    points: slice
    rows: int  # which may be more than are drawn

    @property
    def drawn(self) -> int:
        return int(self.points.stop - self.points.start)

    @property
    def key(self) -> tuple[str, str]:
        part = f"{self.drawn:,} of " * (self.drawn < self.rows)
        return _short_name(self.name, 22), f"({part}{self.rows:,})"

    @property
    def size(self) -> int:
        """In pixels."""
        return (7 if self.drawn <= 150 else 5 if self.drawn <= 5000 else 4) + 2 * bool(self.mark)

    @property
    def opacity(self) -> float:
        if not self.mark:
            return 0.6 if self.drawn <= 1000 else 0.4
        return 0.95 if self.drawn <= 1000 else 0.65 if self.drawn <= 5000 else 0.3


Box = tuple[float, float, float, float]  # places: the least and most x, and then y


@dataclass(frozen=True, eq=False)
class Scatter:
    title: str
    x: Axis
    y: Axis
    rows: np.ndarray  # of the table, for each point
    layers: tuple[Layer, ...]  # the last is drawn on top
    caption: str = ""

    def describe(self, point: int) -> str:
        def value(axis: Axis) -> str:
            cell = axis.cells[point]
            text = f"{cell:.7g}" if isinstance(cell, float) else cell_text(cell) or "missing"
            return f"{_short_name(axis.name, 20)} {_short_name(text, 20)}"

        name = _short_name(next(each.name for each in self.layers if point < each.points.stop), 20)
        return f"Row {self.rows[point] + 1:,}, “{name}”: {value(self.x)}, {value(self.y)}"


Chart = Bars | Lines | Matrix | Panels | RankDiagram | Distribution | Scatter

# Okabe and Ito's colours, which stay apart for colour-blind readers.
SERIES_COLOURS = ("#0072B2", "#E69F00", "#009E73", "#D55E00", "#CC79A7", "#56B4E9", "#8C8C8C")


def mark_colour(mark: int | None) -> str:
    """Of a class. Grey is kept for rows that have none."""
    return SERIES_COLOURS[-1 if mark is None else mark % (len(SERIES_COLOURS) - 1)]


def _short_name(name: str, most: int) -> str:
    return shortened(" ".join(name.split()), most)


def share_text(share: float) -> str:
    """Never 0% for a few, nor 100% for nearly all."""
    if 0 < min(share, 1 - share) < 0.005:
        return "<1%" if share < 0.5 else ">99%"
    return f"{share:.0%}"


def percent(rate: float) -> str:
    return f"{100 * rate:.3g}%"


def cell_text(cell: Cell) -> str:
    if isinstance(cell, float):
        return "" if np.isnan(cell) else f"{cell:.3f}"
    return f"{cell:,}" if isinstance(cell, int | np.integer) else cell or ""
