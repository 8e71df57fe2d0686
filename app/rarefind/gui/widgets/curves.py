"""Line charts, drawn by pyqtgraph."""

import html
from typing import Any

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QPainter, QPen

from rarefind.evaluation.charts import FEW_POINTS, SERIES_COLOURS, Line, Lines
from rarefind.gui.theme import theme
from rarefind.report.sheets import html_sentence

MAX_POINTS = 600  # more than a plot's width can show
PICK_PIXELS = 14
_DASHES = (
    Qt.PenStyle.SolidLine,
    Qt.PenStyle.DashLine,
    Qt.PenStyle.DashDotLine,
    Qt.PenStyle.DotLine,
)
_SYMBOLS = ("o", "s", "t1", "d", "t", "p", "+")


class LinesPlot(pg.PlotWidget):
    picked = Signal(int, int)  # a line, and a point of it
    mark_moved = Signal(float)

    def __init__(
        self, draggable: bool = False, legend_beside: bool = False, with_legend: bool = True
    ) -> None:
        super().__init__(background=theme.colours.surface, enableMenu=False)
        self.setFrameShape(self.Shape.NoFrame)
        self.hideButtons()
        self.disableAutoRange()
        self.chart: Lines | None = None
        self.setRenderHint(QPainter.RenderHint.Antialiasing)
        self.setMouseEnabled(False, False)
        self.showGrid(True, True, 0.45)
        for side in ("left", "bottom"):
            self.getAxis(side).enableAutoSIPrefix(False)
            self.getAxis(side).setStyle(maxTickLevel=0)
        self._legend = pg.LegendItem(horSpacing=18, verSpacing=-6)
        self._most_columns = 1 if legend_beside else 4
        self.plotItem.layout.addItem(self._legend, *((2, 3) if legend_beside else (4, 1)))
        self._with_legend = with_legend
        self._drawn: list[Any] = []
        self.mark = pg.InfiniteLine(movable=draggable, label="", labelOpts={"position": 0.06})
        self.mark.sigPositionChangeFinished.connect(self._announce_mark)
        self.addItem(self.mark, ignoreBounds=True)
        self.mark.setZValue(10)
        self.scene().sigMouseClicked.connect(self._pick)
        theme.changed.connect(self._restyle)

    def draw(self, chart: Lines) -> None:
        self.chart = chart
        for item in self._drawn:
            self.removeItem(item)
        self._drawn = []
        self._legend.clear()
        self._legend.setLabelTextColor(theme.colours.text)
        longest = max((len(line.name) for line in chart.lines), default=1)
        fitting = self.width() // (7 * longest + 70)
        self._legend.setColumnCount(int(np.clip(fitting, 1, self._most_columns)))
        self.setBackground(theme.colours.surface)
        for side, name in (("bottom", chart.x_axis), ("left", chart.y_axis)):
            self.getAxis(side).setPen(theme.colours.border)
            self.getAxis(side).setTextPen(theme.colours.muted)
            self.setLabel(side, html_sentence(name), color=theme.colours.muted)
        for number, line in enumerate(chart.lines):
            self._draw_line(number, line, named=self._with_legend and len(chart.lines) > 1)
        for item in self._drawn:
            self.addItem(item)
        if self._most_columns == 1:  # or it is stretched to the height of the plot
            self._legend.setMaximumHeight(22 * len(chart.lines))
        self._set_ranges(chart)
        self._draw_mark(chart)

    def _restyle(self) -> None:
        if self.chart:
            self.draw(self.chart)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        step = {Qt.Key.Key_Left: -1, Qt.Key.Key_Right: 1}.get(Qt.Key(event.key()))
        if step and self.mark.movable:
            low, high = self.viewRange()[0]
            self.mark.setValue(self.mark.value() + step * (high - low) / 50)
            self._announce_mark()
        else:
            super().keyPressEvent(event)

    def _across(self, x: Any) -> Any:
        return np.log10(np.maximum(x, 1e-12)) if self.chart and self.chart.log_x else x

    def _pen(self, colour: str, width: float, style: Qt.PenStyle) -> QPen:
        # Its width is in the screen's own pixels, which are smaller at high DPI.
        return pg.mkPen(colour, width=width * self.devicePixelRatioF(), style=style)

    def _draw_line(self, number: int, line: Line, named: bool) -> None:
        kept = np.unique(np.linspace(0, len(line.x) - 1, min(len(line.x), MAX_POINTS)).astype(int))
        x, colour = self._across(line.x[kept]), _colour(number)
        if line.band is not None:
            wash = QColor(colour)
            wash.setAlpha(40)
            band, lone = line.band_and_whiskers(self.chart.y_limit if self.chart else None)
            edges = (pg.PlotCurveItem(x, edge, connect="finite") for edge in band[kept].T)
            self._drawn.append(pg.FillBetweenItem(*edges, brush=wash))
            ends = np.repeat(self._across(line.x[lone]), 2), line.band[lone].ravel()
            pen = self._pen(colour, 1, Qt.PenStyle.SolidLine)
            self._drawn += [pg.PlotCurveItem(*ends, connect="pairs", pen=pen)] * bool(len(lone))
        has_points = line.points and np.isfinite(x + line.y[kept]).any()  # else pyqtgraph warns
        curve = pg.PlotDataItem(
            x,
            line.y[kept],
            pen=series_pen(number, (1.25 if line.thin else 2) * self.devicePixelRatioF()),
            symbol=_SYMBOLS[number % len(_SYMBOLS)] if has_points else None,
            symbolBrush=colour,
            symbolPen=None,
            symbolSize=8 if len(x) <= FEW_POINTS else 5,
            connect="finite",
            stepMode="left" if line.steps else None,
            antialias=True,
        )
        self._drawn.append(curve)
        if named:
            self._legend.addItem(curve, html.escape(line.name))

    def _set_ranges(self, chart: Lines) -> None:
        low, high = chart.x_extent()
        padding = 0.1 if chart.x_ticks else 0.03  # a label that would jut out is not drawn
        self.setXRange(self._across(low), self._across(high), padding=padding)
        self.mark.setBounds((self._across(low), self._across(high)))
        ticks = chart.log_ticks() if chart.log_x else chart.x_ticks
        placed = [(self._across(at), text) for at, text in ticks]
        self.getAxis("bottom").setTicks([placed] if chart.log_x or ticks else None)
        if chart.y_limit is None:
            self.enableAutoRange(axis="y")
        else:
            self.setYRange(0, chart.y_limit, padding=0.04)

    def _draw_mark(self, chart: Lines) -> None:
        self.mark.setVisible(chart.mark is not None)
        if chart.mark and not self.mark.moving:
            self.mark.setPen(self._pen(theme.colours.text, 1.5, Qt.PenStyle.DotLine))
            self.mark.setHoverPen(self._pen(theme.colours.text, 4, Qt.PenStyle.SolidLine))
            self.mark.setValue(self._across(chart.mark.value))
            self.mark.label.setColor(theme.colours.text)
            self.mark.label.setFormat(chart.mark.name.replace("{", "{{").replace("}", "}}"))

    def _announce_mark(self) -> None:
        at = float(self.mark.value())
        self.mark_moved.emit(10**at if self.chart and self.chart.log_x else at)

    def _pick(self, click: Any) -> None:
        view = self.getViewBox()
        at, (per_x, per_y) = view.mapSceneToView(click.scenePos()), view.viewPixelSize()
        nearest = []
        for number, line in enumerate(self.chart.lines if self.chart else ()):
            pixels = np.hypot((self._across(line.x) - at.x()) / per_x, (line.y - at.y()) / per_y)
            if (pixels < PICK_PIXELS).any():
                nearest.append((np.nanmin(pixels), number, int(np.nanargmin(pixels))))
        if nearest:
            self.picked.emit(*min(nearest)[1:])


def series_pen(number: int, width: float) -> QPen:
    return pg.mkPen(_colour(number), width=width, style=_DASHES[number % len(_DASHES)])


def _colour(number: int) -> str:
    """The first is the theme's own blue, which shows on a dark ground too."""
    return SERIES_COLOURS[number % len(SERIES_COLOURS)] if number else theme.colours.accent
