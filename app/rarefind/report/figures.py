"""Charts drawn by Matplotlib, sized and lettered for a journal page."""

import io
import textwrap

import matplotlib as mpl
import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure, FigureBase
from matplotlib.lines import Line2D
from matplotlib.text import Text

from rarefind.evaluation.charts import (
    FEW_POINTS,
    SERIES_COLOURS,
    Bars,
    Chart,
    Distribution,
    Lines,
    Matrix,
    Panels,
    RankDiagram,
    Scatter,
    mark_colour,
)
from rarefind.report.direction import in_english_order, isolated
from rarefind.report.fonts import families_for
from rarefind.report.sound_figure import draw_sound
from rarefind.speech.excerpt import SoundFigure

WIDTH = 6.3  # inches: the text width of an A4 page
_DASHES, _MARKERS = ("-", "--", "-.", ":"), "os^DvpP"
_LONGEST_RANKED = 20  # letters of a name on one line
_POINTS = "o^sdvP*p><h"
_STYLE: dict = {
    "font.size": 8.5,
    "text.parse_math": False,  # a label with dollar signs is not a formula
    "text.usetex": False,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.formatter.useoffset": False,
    "pdf.fonttype": 42,  # journals refuse Type 3 fonts
    "svg.hashsalt": "rarefind",
}


def render(chart: Chart | SoundFigure, file_format: str) -> bytes:
    with mpl.rc_context(_STYLE):
        figure = Figure(layout="constrained")
        if isinstance(chart, SoundFigure):
            size = WIDTH, draw_sound(figure, chart)
        elif isinstance(chart, Panels):
            size = _panels(figure, chart)
        elif isinstance(chart, Distribution):
            size = _distribution(figure, chart)
        elif isinstance(chart, Scatter):
            size = _scatter(figure.add_subplot(), chart)
        elif isinstance(chart, Bars):
            size = _bars(figure.add_subplot(), chart)
        elif isinstance(chart, Matrix):
            size = _matrix(figure.add_subplot(), chart)
        elif isinstance(chart, RankDiagram):
            size = _ranks(figure.add_subplot(), chart)
        else:
            size = _lines(figure.add_subplot(), chart)
        figure.set_size_inches(size)
        figure.suptitle(textwrap.fill(isolated(chart.title), 80), fontsize=10)
        texts = figure.findobj(Text)
        families = families_for("".join(text.get_text() for text in texts))
        for text in texts:
            text.set_fontfamily(families)
        drawn = io.BytesIO()
        figure.savefig(drawn, format=file_format, dpi=300, bbox_inches="tight")
    return drawn.getvalue()


def _short(names: tuple[str, ...]) -> list[str]:
    cut = [name if len(name) <= 44 else f"{name[:24]}…{name[-19:]}" for name in names]
    return cut if len(set(cut)) == len(set(names)) else list(names)


def _bars(axes: Axes, chart: Bars) -> tuple[float, float]:
    places = np.arange(len(chart.names))
    axes.barh(places, chart.values, height=0.62, color="#5BA3CF")
    if chart.intervals is not None:
        middle, half = chart.intervals.mean(axis=1), np.ptp(chart.intervals, axis=1) / 2
        axes.errorbar(middle, places, xerr=half, fmt="none", ecolor="black", lw=0.8, capsize=2)
    label = chart.axis + ("" if chart.intervals is None else " (95% intervals)")
    if chart.baseline:
        axes.axvline(chart.baseline.value, color=SERIES_COLOURS[3], linestyle="--", lw=1)
        label += f"\nDashed line: {chart.baseline.name}"
    axes.set(xlim=chart.extent(), ylim=(len(places) - 0.4, -0.6), xlabel=isolated(label))
    axes.set_yticks(places, _short(chart.names))
    for place, text in enumerate(chart.labels()):
        axes.text(1.02, place, text, va="center", transform=axes.get_yaxis_transform())
    return WIDTH, 1.1 + 0.24 * len(places)


def _matrix(axes: Axes, chart: Matrix) -> tuple[float, float]:
    rows, columns = len(chart.rows), len(chart.columns)
    shades = np.nan_to_num(chart.shades)
    axes.pcolormesh(shades, cmap="Blues", vmin=-0.04, vmax=1.15, edgecolors="white", lw=0.5)
    size = 8.5 if columns <= 12 else 6
    for row, column in np.ndindex(rows, columns):
        if columns <= 12 or chart.values[row, column]:
            ink = "white" if shades[row, column] > 0.68 else "black"
            text = chart.label(row, column)
            axes.text(column + 0.5, row + 0.5, text, ha="center", va="center", c=ink, size=size)
    names = _short(chart.columns)
    crowded = max(map(len, names), default=0) * columns > 54
    slant: dict = {"rotation": 40, "ha": "right", "rotation_mode": "anchor"} if crowded else {}
    axes.set_xticks(np.arange(columns) + 0.5, names, **slant)
    axes.set_yticks(np.arange(rows) + 0.5, _short(chart.rows))
    axes.set(xlabel=chart.column_axis, ylabel=chart.row_axis, ylim=(rows, 0), frame_on=False)
    axes.tick_params(length=0)
    row_height = 0.42 if rows <= 12 else 0.22
    return max(WIDTH, 2.5 + 0.26 * columns), (2.2 if crowded else 1.1) + row_height * rows


def _distribution(figure: Figure, chart: Distribution) -> tuple[float, float]:
    classes, places = len(chart.classes), np.arange(len(chart.values))
    down = -(-classes // 6)
    across = -(-classes // down)
    grid = figure.subplots(down, across, sharex=True, sharey=True, squeeze=False).ravel()
    for column, axes in enumerate(grid[:classes]):
        colour = mark_colour(chart.mark(column))
        bars = axes.barh(places, 100 * chart.shares[:, column], height=0.85, color=colour)
        counts = [f"{count:,}" if count else "" for count in chart.counts[:, column]]
        axes.bar_label(bars, counts, padding=2, size=6.5)
        axes.set_title("\n".join(chart.heading(column)), fontsize=8, loc="left")
        axes.set_xlabel("% of its rows")
    for axes in grid[classes:]:
        axes.set_visible(False)
    longest = 100 * chart.shares.max(initial=0) or 100
    grid[0].set(xlim=(0, longest * (1.1 + 0.08 * across)), ylim=(len(places) - 0.4, -0.6))
    grid[0].set_yticks(places, _short(chart.values))
    grid[0].set_ylabel(isolated(chart.axis))
    figure.supxlabel(textwrap.fill(isolated(chart.caption), 110), fontsize=7)
    return WIDTH, 0.7 + down * (1 + 0.17 * len(places))


def _scatter(axes: Axes, chart: Scatter) -> tuple[float, float]:
    drawn = []
    for layer in chart.layers:
        marker = "X" if layer.mark is None else _POINTS[layer.mark]
        x, y = chart.x.places[layer.points], chart.y.places[layer.points]
        style: dict = {"c": mark_colour(layer.mark), "alpha": layer.opacity, "ls": "", "mew": 0}
        drawn += axes.plot(x, y, marker=marker, ms=0.55 * layer.size, **style)
    axes.set_xticks(*zip(*chart.x.across(60), strict=True))
    axes.set_yticks(*zip(*chart.y.up(24), strict=True))
    axes.set(xlim=chart.x.extent, ylim=chart.y.extent)
    axes.set(xlabel=isolated(chart.x.name), ylabel=isolated(chart.y.name))
    axes.grid(color="#E4E4E4", lw=0.5)
    keys = [in_english_order(layer.key) for layer in chart.layers]
    beside: dict = {"loc": "upper left", "bbox_to_anchor": (1, 1), "frameon": False}
    axes.legend(drawn[::-1], keys[::-1], markerscale=1.4, handletextpad=0, **beside)
    axes.figure.supxlabel(textwrap.fill(isolated(chart.caption), 110), fontsize=7)
    return WIDTH, 4.6


def _series_style(number: int) -> dict:
    colour, dash = SERIES_COLOURS[number % len(SERIES_COLOURS)], _DASHES[number % len(_DASHES)]
    return {"color": colour, "ls": dash, "lw": 1.3}


def _plot(axes: Axes, chart: Lines) -> list[Line2D]:
    drawn = []
    for number, line in enumerate(chart.lines):
        style = _series_style(number)
        colour = style["color"]
        marker = _MARKERS[number % len(_MARKERS)] if line.points else None
        size = 4 if len(line.x) <= FEW_POINTS else 2.5
        drawn += axes.plot(line.x, line.y, marker=marker, ms=size, **style)
        if line.thin:
            drawn[-1].set(linewidth=0.5, alpha=0.8)
        drawn[-1].set_drawstyle("steps-pre" if line.steps else "default")
        if line.band is not None:
            band, lone = line.band_and_whiskers(chart.y_limit)
            axes.fill_between(line.x, *band.T, color=colour, alpha=0.15, lw=0)
            axes.vlines(line.x[lone], *line.band[lone].T, color=colour, alpha=0.5, lw=0.8)
    axes.grid(color="#E4E4E4", lw=0.5)
    axes.set_axisbelow(True)
    return drawn


def _legend(figure: FigureBase, drawn: list[Line2D], names: list[str]) -> None:
    columns = 3 if max(map(len, names)) < 24 else 2
    figure.legend(drawn, names, loc="outside lower center", ncols=columns, frameon=False)


def _panels(figure: Figure, chart: Panels) -> tuple[float, float]:
    across, down = chart.across, -(-len(chart.panels) // chart.across)
    caption = textwrap.wrap(isolated(chart.caption), 118)
    heights = (
        max(2.8, 1.35 * down) + 0.6,
        0.17 * -(-len(chart.key) // 2) + 0.2,
        0.13 * len(caption) + 0.1,
    )
    plots, key, foot = figure.subfigures(3, height_ratios=heights, squeeze=False).ravel()
    grid = plots.subplots(down, across, sharex=True, sharey=True, squeeze=False).ravel()
    for axes, each in zip(grid, chart.panels, strict=False):
        _plot(axes, each)
        title = (textwrap.fill(isolated(line), 120 // across) for line in each.title.splitlines())
        axes.set_title("\n".join(title), fontsize=7)
    for number in range(len(chart.panels), len(grid)):
        grid[number].set_visible(False)
        grid[number - across].tick_params(labelbottom=True)
    grid[0].set(xlim=chart.panels[0].x_extent(), ylim=chart.y_extent())
    plots.supxlabel(chart.panels[0].x_axis, fontsize="medium")
    plots.supylabel(chart.panels[0].y_axis, fontsize="medium")
    samples = [Line2D([], [], **_series_style(number)) for number in range(len(chart.key))]
    _legend(key, samples, _short(chart.key))
    foot.text(0.02, 0.9, "\n".join(caption), fontsize=7, va="top")
    return WIDTH, sum(heights) + 0.3


def _lines(axes: Axes, chart: Lines) -> tuple[float, float]:
    drawn = _plot(axes, chart)
    if chart.x_ticks:
        axes.set_xticks(*zip(*chart.x_ticks, strict=True))
    if chart.log_x:
        axes.set_xscale("log")
        ticks = dict(chart.log_ticks())
        axes.set_xticks(list(ticks), ticks.values())
        axes.minorticks_off()
    names = _short(tuple(line.name for line in chart.lines))
    if chart.mark:
        drawn.append(axes.axvline(chart.mark.value, color="black", linestyle=":", lw=1))
        names.append(chart.mark.name)
    if chart.y_limit is not None:
        axes.set_ylim(0, chart.y_limit * 1.02)
    axes.set(xlabel=isolated(chart.x_axis), ylabel=isolated(chart.y_axis))
    if len(drawn) > 1:
        _legend(axes.figure, drawn, names)
    return WIDTH, 3.4 + 0.09 * len(drawn)


def _ranks(axes: Axes, chart: RankDiagram) -> tuple[float, float]:
    strokes, texts, lines = chart.layout()
    for points, is_bar in strokes:
        axes.plot(*zip(*points, strict=True), c="black", lw=2.5 if is_bar else 0.6)
    few = len(chart.names) <= 12
    # Long names take two lines, or they would leave the axis a third of the width.
    wrapped = few and max(map(len, chart.names)) > _LONGEST_RANKED
    for x, y, text, side in texts:
        text = text.replace(" + ", " \n + ", 1) if wrapped else text
        axes.text(x, y, text, ha=side, va="center", size=7.5 if few else 6, linespacing=1)
    axes.set(xlim=(0, 1), ylim=(lines, 0))
    axes.set_axis_off()
    axes.figure.supxlabel(textwrap.fill(chart.caption, 110), fontsize=7)
    return WIDTH, 0.7 + (0.27 if wrapped else 0.16) * lines
