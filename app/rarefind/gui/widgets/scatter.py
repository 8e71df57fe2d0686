"""A scatter plot, drawn by pyqtgraph, whose points and boxes are picked by mouse or keyboard."""

import html
from functools import partial
from typing import Any

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QResizeEvent
from PySide6.QtWidgets import QApplication, QGraphicsRectItem

from rarefind.evaluation.charts import Layer, Scatter
from rarefind.gui.deferred import defer
from rarefind.gui.theme import theme
from rarefind.gui.widgets.curves import PICK_PIXELS
from rarefind.gui.widgets.grids import class_colour
from rarefind.report.direction import in_english_order, in_own_order
from rarefind.report.sheets import html_sentence

_SYMBOLS = ("o", "t1", "s", "d", "t", "+", "star", "p", "t2", "t3", "h")
_STEPS = 50  # presses of an arrow from one side to the other
_AT_ONCE = 5000  # points, between which the window goes on working
_K = Qt.Key
_ARROWS = {_K.Key_Left: (-1, 0), _K.Key_Right: (1, 0), _K.Key_Up: (0, 1), _K.Key_Down: (0, -1)}


class ScatterPlot(pg.PlotWidget):
    picked = Signal(int, int)  # a point, and 0
    boxed = Signal(object)  # a charts.Box

    def __init__(self) -> None:
        self.chart: Scatter | None = None
        super().__init__(enableMenu=False)
        self.setFrameShape(self.Shape.NoFrame)
        self.hideButtons()
        self.disableAutoRange()
        self.setMouseEnabled(False, False)
        self.showGrid(True, True, 0.3)
        self.setCursor(Qt.CursorShape.CrossCursor)
        self._legend = pg.LegendItem(verSpacing=-4)
        self.plotItem.layout.addItem(self._legend, 2, 3)
        self._drawn: list[Any] = []
        self._cursor = QPointF()
        self._anchor: QPointF | None = None  # the corner at which a box began
        self._point: int | None = None
        self._box = QGraphicsRectItem()
        self._ring = pg.ScatterPlotItem(size=17, brush=None)
        self._cross = pg.ScatterPlotItem(size=13, symbol="+", pen=None)
        for item in (self._box, self._ring, self._cross):
            item.setZValue(10)
            self.addItem(item, ignoreBounds=True)
        theme.changed.connect(self._restyle)

    def draw(self, chart: Scatter) -> None:
        self.chart, colours = chart, theme.colours
        for item in self._drawn:
            self.removeItem(item)
        self._drawn = []
        self.setBackground(colours.surface)
        self._legend.clear()
        self._legend.setLabelTextColor(colours.text)
        self._legend.setMaximumHeight(24 * len(chart.layers))
        for side, axis in (("bottom", chart.x), ("left", chart.y)):
            self.getAxis(side).setPen(colours.border)
            self.getAxis(side).setTextPen(colours.muted)
            self.getAxis(side).setZValue(-1)
            self.getAxis(side).setStyle(hideOverlappingLabels=False)  # or those at the ends go
            self.setLabel(side, html_sentence(axis.name), color=colours.muted)
        for layer in reversed(chart.layers):
            sample = pg.ScatterPlotItem(
                **_style(layer) | {"size": 10, "brush": class_colour(layer.mark)}
            )
            self._legend.addItem(sample, html.escape(in_english_order(layer.key)))
        self._legend.setEnabled(False)  # or a click would hide a sample
        for layer in chart.layers:
            for first in range(layer.points.start, layer.points.stop, _AT_ONCE):
                some = slice(first, min(first + _AT_ONCE, layer.points.stop))
                defer(self, partial(self._draw_points, self._drawn, layer, some))
        self.setRange(xRange=chart.x.extent, yRange=chart.y.extent, padding=0)
        self._fit_ticks()
        self._box.setPen(pg.mkPen(colours.text, style=Qt.PenStyle.DashLine))
        self._ring.setPen(pg.mkPen(colours.text, width=2))
        self._cross.setBrush(colours.text)
        self._cursor, self._anchor = QPointF(sum(chart.x.extent), sum(chart.y.extent)) / 2, None
        self._show(None)

    def _draw_points(self, drawn: list[Any], layer: Layer, some: slice) -> None:
        if self.chart and drawn is self._drawn:  # or another chart has come since
            x, y = self.chart.x.places[some], self.chart.y.places[some]
            drawn.append(item := pg.ScatterPlotItem(x, y, **_style(layer)))
            # Kept as a picture, so that moving the pointer does not draw every point again.
            item.setCacheMode(item.CacheMode.DeviceCoordinateCache)
            self.addItem(item, ignoreBounds=True)

    def _restyle(self) -> None:
        if self.chart:
            self.draw(self.chart)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit_ticks()

    def _fit_ticks(self) -> None:
        if chart := self.chart:
            letters = (self.width() - 260) / self.fontMetrics().horizontalAdvance("0")
            lines = (self.height() - 50) / self.fontMetrics().height()
            for side, ticks in (("bottom", chart.x.across(letters)), ("left", chart.y.up(lines))):
                self.getAxis(side).setTicks([[(at, in_own_order(text)) for at, text in ticks]])

    def mousePressEvent(self, event: QMouseEvent) -> None:
        inside = self.getViewBox().sceneBoundingRect().contains(event.position())
        if inside and event.button() == Qt.MouseButton.LeftButton:
            self._cursor = self._anchor = self._place(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._cursor = self._place(event)
        self._anchor = self._anchor if event.buttons() else None
        self._show(self._nearest(PICK_PIXELS))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if self._anchor is not None:
            self._cursor, view = self._place(event), self.getViewBox()
            moved = event.position() - view.mapViewToScene(self._anchor)
            if moved.manhattanLength() < QApplication.startDragDistance():
                self._anchor = None
            self._show(self._nearest(PICK_PIXELS))
            self._announce()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, chart = _K(event.key()), self.chart
        if chart and key in _ARROWS:
            if not event.modifiers() & Qt.KeyboardModifier.ShiftModifier:
                self._anchor = None
            elif self._anchor is None:
                self._anchor = self._cursor
            now, extents = (self._cursor.x(), self._cursor.y()), (chart.x.extent, chart.y.extent)
            moves = zip(now, _ARROWS[key], extents, strict=True)
            x, y = (np.clip(at + by * np.ptp(ends) / _STEPS, *ends) for at, by, ends in moves)
            self._cursor = QPointF(x, y)
            self._show(self._nearest(np.inf), cross=True)
        elif chart and key in (_K.Key_PageDown, _K.Key_PageUp):
            at = ((self._point or 0) + (1 if key == _K.Key_PageUp else -1)) % len(chart.rows)
            self._cursor, self._anchor = QPointF(chart.x.places[at], chart.y.places[at]), None
            self._show(at)
        elif key in (_K.Key_Return, _K.Key_Enter, _K.Key_Space):
            self._announce()
        elif key == _K.Key_Escape:
            self._anchor = None
            self._show(None)
        else:
            event.ignore()

    def _place(self, event: QMouseEvent) -> QPointF:
        return self.getViewBox().mapSceneToView(event.position())

    def _nearest(self, within: float) -> int | None:
        """Among points as good as equally near, the one on top."""
        if not self.chart:
            return None
        per_x, per_y = self.getViewBox().viewPixelSize()
        x, y = self.chart.x.places - self._cursor.x(), self.chart.y.places - self._cursor.y()
        pixels = np.hypot(x / per_x, y / per_y)
        for layer in reversed(self.chart.layers):
            own = pixels[layer.points]
            if own.min() <= min(max(pixels.min(), layer.size / 2), within):
                return layer.points.start + int(own.argmin())
        return None

    def _show(self, point: int | None, cross: bool = False) -> None:
        chart, anchor, said = self.chart, self._anchor, ""
        self._point = point = point if anchor is None else None
        if anchor is not None:
            self._box.setRect(QRectF(anchor, self._cursor).normalized())
        if chart and point is not None:
            self._ring.setData([chart.x.places[point]], [chart.y.places[point]])
            said = chart.describe(point)
        self._cross.setData([self._cursor.x()], [self._cursor.y()])
        self._box.setVisible(anchor is not None)
        self._ring.setVisible(point is not None)
        self._cross.setVisible(cross)
        self.setTitle(html_sentence(said) or " ", color=theme.colours.text, size="9pt")
        self.setAccessibleDescription(said)

    def _announce(self) -> None:
        if self._anchor is not None:
            box, self._anchor = self._box.rect(), None
            self.boxed.emit((box.left(), box.right(), box.top(), box.bottom()))
        elif self._point is not None:
            self.picked.emit(self._point, 0)


def _style(layer: Layer) -> dict[str, Any]:
    fill = class_colour(layer.mark)
    fill.setAlphaF(layer.opacity)
    symbol = "x" if layer.mark is None else _SYMBOLS[layer.mark]
    rim = pg.mkPen(fill.darker(220), width=0.7) if layer.opacity > 0.8 else None
    return {"symbol": symbol, "size": layer.size, "brush": fill, "pen": rim}
