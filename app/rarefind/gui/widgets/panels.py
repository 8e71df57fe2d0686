"""Line charts side by side, on the same axes and with one key."""

from functools import partial

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QIcon, QPainter, QPixmap
from PySide6.QtWidgets import QGridLayout, QListWidget, QListWidgetItem, QWidget

from rarefind.evaluation.charts import Panels
from rarefind.gui.deferred import defer
from rarefind.gui.theme import theme
from rarefind.gui.widgets.basics import (
    ElidedLabel,
    column,
    label,
    named,
    panel,
    row,
    scrolling,
    tip,
)
from rarefind.gui.widgets.curves import LinesPlot, series_pen
from rarefind.report.direction import isolated

_KEY_WIDTH, _PANEL_HEIGHT, _PANELS_ACROSS = 225, 190, 3
_SWATCH = QSize(30, 12)


class PanelsPlot(QWidget):
    picked = Signal(int, int)  # a line, and a point of it in any panel

    def __init__(self) -> None:
        super().__init__()
        self.chart: Panels | None = None
        self.plots: list[tuple[QWidget, ElidedLabel, LinesPlot]] = []  # slow to make, so kept
        self.key = named("Key", QListWidget())
        self.key.setIconSize(_SWATCH)
        self.key.setFixedWidth(_KEY_WIDTH)
        self.key.setStyleSheet("border: none")
        self.key.setTextElideMode(Qt.TextElideMode.ElideMiddle)
        self.key.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.key.setSelectionMode(QListWidget.SelectionMode.NoSelection)
        self._axes, self._grid = label(role="muted"), QGridLayout()
        self._axes.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._grid.setContentsMargins(0, 0, 0, 0)
        plots = scrolling(panel(self._grid))
        plots.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setLayout(row((column((plots, 1), self._axes, gap=2), 1), self.key))
        theme.changed.connect(self._draw_key)

    def draw(self, chart: Panels) -> None:
        self.chart, several = chart, len(chart.panels) > 1
        self._draw_key()
        self._axes.setText(f"Across: {chart.panels[0].x_axis}. Up: {chart.panels[0].y_axis}.")
        self._axes.setVisible(several)
        for frame, *_ in self.plots:
            frame.hide()
        for number in range(len(chart.panels)):
            defer(self, partial(self._draw_panel, chart, number))

    def _draw_key(self) -> None:
        self.key.clear()
        for number, name in enumerate(self.chart.key if self.chart else ()):
            swatch = QPixmap(_SWATCH)
            swatch.fill(Qt.GlobalColor.transparent)
            with QPainter(swatch) as painter:
                painter.setPen(series_pen(number, 2))
                painter.drawLine(swatch.rect().left(), 6, swatch.rect().right(), 6)
            QListWidgetItem(QIcon(swatch), isolated(name), self.key).setToolTip(tip(name))

    def _draw_panel(self, chart: Panels, number: int) -> None:
        if chart is not self.chart:
            return
        if number == len(self.plots):
            title, plot = ElidedLabel(), LinesPlot(with_legend=False)
            plot.picked.connect(self.picked)
            plot.setMinimumSize(120, _PANEL_HEIGHT)
            plot.setFocusPolicy(Qt.FocusPolicy.NoFocus)
            plot.wheelEvent = lambda event: event.ignore()  # the wheel scrolls the panels
            self.plots.append((panel(column(title, (plot, 1), gap=0)), title, plot))
        frame, title, plot = self.plots[number]
        lines, across = chart.panels[number], min(chart.across, _PANELS_ACROSS)
        self._grid.addWidget(frame, *divmod(number, across))
        for place in range(_PANELS_ACROSS):
            self._grid.setColumnStretch(place, int(place < across))
        title.setText(isolated(lines.title.replace("\n", ":  ")))
        title.setToolTip(tip(lines.title))
        title.setVisible(bool(lines.title))
        plot.draw(lines)
        plot.setYRange(*chart.y_extent(), padding=0)
        for side in ("left", "bottom"):
            plot.getAxis(side).showLabel(len(chart.panels) == 1)
        frame.show()
