"""Bars and matrices, drawn in table views so that they scroll and work from the keyboard."""

from typing import Any

import numpy as np
from PySide6.QtCore import QAbstractTableModel, QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QPainter, QPen, QResizeEvent
from PySide6.QtWidgets import QStyle, QStyledItemDelegate, QStyleOptionViewItem, QTableView

from rarefind.evaluation.charts import Bars, Distribution, Matrix, mark_colour
from rarefind.gui.theme import blend, theme
from rarefind.gui.widgets.basics import tip
from rarefind.gui.widgets.rows import ROOT, Index
from rarefind.report.direction import in_english_order, in_own_order

CROWDED_PIXELS = 460
_ROOM_FOR_SHARES = 115  # pixels
_ROLE = Qt.ItemDataRole
_ALIGN = Qt.AlignmentFlag


class _Cells(QAbstractTableModel):
    """Gives the headers, and each cell in words for tooltips and screen readers."""

    def __init__(self, grid: "_Grid") -> None:
        super().__init__(grid)
        self._grid = grid

    def rowCount(self, parent: Index = ROOT) -> int:
        return len(self._grid.row_names)

    def columnCount(self, parent: Index = ROOT) -> int:
        return len(self._grid.column_names)

    def data(self, index: Index, role: int = _ROLE.DisplayRole) -> Any:
        if role not in (_ROLE.ToolTipRole, _ROLE.AccessibleTextRole):
            return None
        words = self._grid.describe(index.row(), index.column())
        return tip(words) if role == _ROLE.ToolTipRole else words

    def headerData(self, section: int, side: Qt.Orientation, role: int = _ROLE.DisplayRole) -> Any:
        across = side == Qt.Orientation.Horizontal
        names = self._grid.column_names if across else self._grid.row_names
        if section >= len(names) or role not in (_ROLE.DisplayRole, _ROLE.ToolTipRole):
            return None
        return tip(names[section]) if role == _ROLE.ToolTipRole else in_own_order(names[section])


class _Painter(QStyledItemDelegate):
    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        grid = self.parent()
        assert isinstance(grid, _Grid)
        painter.save()
        chosen = bool(option.state & QStyle.StateFlag.State_Selected)
        grid.paint_cell(painter, QRectF(option.rect), index.row(), index.column(), chosen)
        painter.restore()


class _Grid(QTableView):
    picked = Signal(int, int)
    row_heights = (18, 34)  # least and most
    least_width = 0

    def __init__(self) -> None:
        super().__init__()
        self.row_names: tuple[str, ...] = ()
        self.column_names: tuple[str, ...] = ()
        self._cells = _Cells(self)
        self.setModel(self._cells)
        self.setItemDelegate(_Painter(self))
        self.setShowGrid(False)
        self.setTabKeyNavigation(False)
        self.setCornerButtonEnabled(False)
        self.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        self.setHorizontalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        self.setVerticalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        for header in (self.horizontalHeader(), self.verticalHeader()):
            header.setSectionResizeMode(header.ResizeMode.Fixed)
            header.setTextElideMode(Qt.TextElideMode.ElideMiddle)
            header.setHighlightSections(False)
            header.setSectionsClickable(False)
            header.setMinimumSectionSize(12)
        self.verticalHeader().setDefaultAlignment(_ALIGN.AlignRight | _ALIGN.AlignVCenter)
        self.clicked.connect(lambda index: self.picked.emit(index.row(), index.column()))

    def describe(self, row: int, column: int) -> str:
        raise NotImplementedError

    def paint_cell(
        self, painter: QPainter, box: QRectF, row: int, column: int, chosen: bool
    ) -> None:
        raise NotImplementedError

    def set_names(self, rows: tuple[str, ...], columns: tuple[str, ...]) -> None:
        if (rows, columns) != (self.row_names, self.column_names):
            self._cells.beginResetModel()
            self.row_names, self.column_names = rows, columns
            self._cells.endResetModel()
            self.updateGeometries()  # or the names keep their old width, and push figures out
        self._fit()
        self.viewport().update()

    def sizeHint(self) -> QSize:
        # Beside a wrapping caption, a layout would take Qt's own large hint for the least size.
        return QSize(200, 3 * self.row_heights[0])

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        index = self.currentIndex()
        if (
            event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space)
            and index.isValid()
        ):
            self.picked.emit(index.row(), index.column())
        else:
            super().keyPressEvent(event)

    def _fit(self) -> None:
        side, top = self.verticalHeader(), self.horizontalHeader()
        rows, columns = max(1, len(self.row_names)), max(1, len(self.column_names))
        beside_cells = self.width() - columns * self.least_width - 4
        side.setMaximumWidth(int(np.clip(beside_cells, self.width() * 0.3, self.width() * 0.45)))
        side_width = min(side.sizeHint().width(), side.maximumWidth())
        spare = self.height() - (0 if top.isHidden() else top.sizeHint().height()) - 2
        height = int(np.clip(spare // rows, *self.row_heights))
        scroll_bar = self.verticalScrollBar().sizeHint().width() if height * rows > spare else 0
        side.setDefaultSectionSize(height)
        top.setDefaultSectionSize(
            max(self.least_width, (self.width() - side_width - scroll_bar - 2) // columns)
        )


class BarsGrid(_Grid):
    def __init__(self) -> None:
        super().__init__()
        self.horizontalHeader().hide()
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)

    def draw(self, chart: Bars) -> None:
        self.chart = chart
        self._captions = chart.labels()
        self._caption_width = max(
            map(self.fontMetrics().horizontalAdvance, self._captions), default=0
        )
        self._low, self._high = chart.extent()
        self.set_names(chart.names, ("",))

    def describe(self, row: int, column: int) -> str:
        words = f"{self.chart.names[row]}: {self._captions[row]}"
        if self.chart.intervals is not None and np.isfinite(self.chart.intervals[row]).all():
            words += "\n95% interval: {:.3f} to {:.3f}".format(*self.chart.intervals[row])
        return words

    def paint_cell(
        self, painter: QPainter, box: QRectF, row: int, column: int, chosen: bool
    ) -> None:
        chart, colours = self.chart, theme.colours
        if chosen:
            painter.fillRect(box, QColor(colours.accent_tint))
        caption_width = min(self._caption_width + 14, box.width() * 0.7)
        track = box.adjusted(4, box.height() * 0.2, -caption_width, -box.height() * 0.2)

        def x(value: float) -> float:
            share = (value - self._low) / (self._high - self._low)
            return track.left() + track.width() * min(max(share, 0), 1)

        painter.fillRect(track, QColor(colours.window))
        if np.isfinite(value := chart.values[row]):
            left, right = sorted((x(0), x(value)))
            width = max(right - left, 1.5 if value else 0)
            fill = blend(colours.surface, colours.accent, 0.72)
            painter.fillRect(QRectF(left, track.top(), width, track.height()), fill)
        painter.setPen(QPen(QColor(colours.text), 1))
        if chart.intervals is not None and np.isfinite(chart.intervals[row]).all():
            (low, high), middle = map(x, chart.intervals[row]), track.center().y()
            painter.drawLine(QPointF(low, middle), QPointF(high, middle))
            for end in (low, high) if chart.intervals[row, 1] <= self._high else (low,):
                painter.drawLine(QPointF(end, middle - 3), QPointF(end, middle + 3))
        caption = QRectF(track.right() + 8, box.top(), caption_width - 8, box.height())
        painter.drawText(caption, _ALIGN.AlignVCenter | _ALIGN.AlignLeft, self._captions[row])
        if chart.baseline:
            dash = box.height() / 4  # two to a row, so that they run on evenly from row to row
            for top in (box.top() + dash / 2, box.top() + dash * 2.5):
                mark = QRectF(round(x(chart.baseline.value)), top, 1, dash * 1.2)
                painter.fillRect(mark, QColor(colours.warning))


class DistributionGrid(_Grid):
    def __init__(self) -> None:
        super().__init__()
        self.horizontalHeader().setDefaultAlignment(_ALIGN.AlignLeft | _ALIGN.AlignVCenter)
        self.horizontalHeader().setTextElideMode(Qt.TextElideMode.ElideNone)

    def draw(self, chart: Distribution) -> None:
        self.chart, self._lengths = chart, chart.shares / (chart.shares.max(initial=0) or 1)
        headings = [chart.heading(column) for column in range(len(chart.classes))]
        width = self.fontMetrics().horizontalAdvance
        self.least_width = max(width(line) for lines in headings for line in (*lines, "00000")) + 12
        self.set_names(chart.values, tuple(in_english_order(each, "\n") for each in headings))

    def describe(self, row: int, column: int) -> str:
        chart = self.chart
        about = ", ".join(
            filter(None, (chart.classes[column], *chart.medians[column : column + 1]))
        )
        return (
            f"{chart.axis}: {chart.values[row]}\nClass: {about}\n"
            f"Rows: {chart.label(row, column) or 'none'}"
        )

    def paint_cell(
        self, painter: QPainter, box: QRectF, row: int, column: int, chosen: bool
    ) -> None:
        chart, colours = self.chart, theme.colours
        if chosen:
            painter.fillRect(box, QColor(colours.accent_tint))
        painter.fillRect(QRectF(box.left() + 4, box.top(), 1, box.height()), QColor(colours.border))
        if not (count := chart.counts[row, column]):
            return
        track = box.adjusted(5, 1, -4, -1)
        length = max(track.width() * self._lengths[row, column], 2)
        fill = blend(colours.surface, class_colour(chart.mark(column)).name(), 0.55)
        painter.fillRect(QRectF(track.left(), track.top(), length, track.height()), fill)
        width, text = self.fontMetrics().horizontalAdvance, chart.label(row, column)
        text = text if track.width() > _ROOM_FOR_SHARES else f"{count:,}"
        beside = length + width(text) + 4 <= track.width()
        painter.setPen(QColor(colours.text))
        painter.drawText(track.adjusted(4 + length * beside, 0, 4, 0), _ALIGN.AlignVCenter, text)


def class_colour(mark: int | None) -> QColor:
    """The first is the theme's own blue, which shows on a dark ground too."""
    return QColor(theme.colours.accent if mark == 0 else mark_colour(mark))


class MatrixGrid(_Grid):
    def draw(self, chart: Matrix) -> None:
        self.chart = chart
        self._shades = np.nan_to_num(chart.shades).clip(0, 1)
        self.row_heights = (38, 64) if chart.captions else (22, 56)
        width = self.fontMetrics().horizontalAdvance
        widest = np.unravel_index(np.nan_to_num(chart.values).argmax(), chart.values.shape)
        rows, columns = chart.rows, chart.columns
        heading = max(map(width, columns)) + 12
        if rows == columns and heading * len(columns) > CROWDED_PIXELS:
            # Names cut down to a cell's width all look alike, so the rows give their numbers.
            columns = tuple(str(number) for number in range(1, len(rows) + 1))
            rows = tuple(map("\u2068{}\u2069  {}".format, rows, columns))
            heading = width(columns[-1]) + 12
        # Methods and data sets are known only by their names, so those scroll before they are cut.
        kept = min(heading, 110 if chart.style == "score" and len(columns) > 7 else 46)
        self.least_width = max(width(chart.text(*map(int, widest))) + 8, kept)
        self.set_names(rows, columns)

    def describe(self, row: int, column: int) -> str:
        chart = self.chart
        return (
            f"{chart.row_axis}: {chart.rows[row]}\n{chart.column_axis}: {chart.columns[column]}\n"
            + chart.label(row, column)
        )

    def paint_cell(
        self, painter: QPainter, box: QRectF, row: int, column: int, chosen: bool
    ) -> None:
        colours = theme.colours
        box = box.adjusted(1, 1, -1, -1)
        fill = blend(colours.window, colours.accent, self._shades[row, column])
        painter.fillRect(box, fill)
        if chosen:
            painter.setPen(QPen(QColor(colours.warning), 2))
            painter.drawRect(box.adjusted(1, 1, -1, -1))
        ink = "#FFFFFF" if fill.lightnessF() < 0.47 else "#10151B"
        painter.setPen(QColor(colours.muted if self.chart.values[row, column] == 0 else ink))
        painter.drawText(box, _ALIGN.AlignCenter, self.chart.label(row, column))
