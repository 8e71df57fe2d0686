"""A chart or a result table on a card, with its title and its Export menu."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

import numpy as np
from PySide6.QtWidgets import QApplication, QFrame, QMenu, QToolButton, QWidget

from rarefind.evaluation.charts import Bars, Chart, Lines, Matrix, Sheet, cell_text
from rarefind.gui.deferred import defer
from rarefind.gui.widgets import dialogs
from rarefind.gui.widgets.basics import ElidedLabel, column, icon_button, label, row, tip
from rarefind.gui.widgets.curves import LinesPlot
from rarefind.gui.widgets.grids import BarsGrid, DistributionGrid, MatrixGrid
from rarefind.gui.widgets.panels import PanelsPlot
from rarefind.gui.widgets.rank_diagram import RankCanvas
from rarefind.gui.widgets.rows import Field, RowsView
from rarefind.gui.widgets.scatter import ScatterPlot
from rarefind.gui.workspace import Workspace
from rarefind.report import sheets
from rarefind.report.direction import isolated
from rarefind.report.exports import FIGURE_KINDS, SHEET_KINDS, export
from rarefind.report.latex import as_latex

Drawing = (
    BarsGrid | MatrixGrid | LinesPlot | PanelsPlot | RankCanvas | DistributionGrid | ScatterPlot
)


class _Card(QFrame):
    def __init__(self, workspace: Workspace, *controls: QWidget) -> None:
        super().__init__()
        self._workspace = workspace
        self.content: Any = None
        self.title, self.caption = ElidedLabel(role="heading"), label(role="muted", wrap=True)
        self.menu = QMenu(self)
        exporter = icon_button("export", "Export")
        exporter.setMenu(self.menu)
        exporter.setPopupMode(QToolButton.ToolButtonPopupMode.InstantPopup)
        self._layout = column(
            row((self.title, 1), *controls, exporter), self.caption, gap=4, margin=10
        )
        self.setLayout(self._layout)
        self.setProperty("role", "card")

    def _describe(self, content: Chart | Sheet, caption: str) -> None:
        self.content = content
        self.title.setText(isolated(content.title))
        self.title.setToolTip(tip(content.title))
        self.caption.setText(isolated(caption))
        self.caption.setVisible(bool(caption))

    def save(self, kinds: dict[str, str], numbers: Sheet | None = None) -> None:
        content, workspace = numbers or self.content, self._workspace
        if content and (path := dialogs.choose_destination(self, "Export", content.title, kinds)):
            workspace.export(path, partial(workspace.executor.call, export, content, path))


class ChartView(_Card):
    """Of bars, unless it is given another `drawing`. `controls` sit beside the title."""

    def __init__(
        self, workspace: Workspace, *controls: QWidget, drawing: Drawing | None = None
    ) -> None:
        super().__init__(workspace, *controls)
        self.drawing: Any = drawing or BarsGrid()
        self.picked = self.drawing.picked  # (bar, 0), (row, column) or (line, point)
        self._layout.insertWidget(1, self.drawing, 1)
        self.setMinimumSize(220, 150)
        self.menu.addAction("Save the figure…", partial(self.save, FIGURE_KINDS))
        self.menu.addAction("Save its numbers…", lambda: self.save(SHEET_KINDS, self._numbers))
        self._numbers: Sheet | None = None

    def show_chart(self, chart: Chart, numbers: Sheet | None = None) -> None:
        """`numbers` may say more than is drawn, and their footnote goes under the chart."""
        self._numbers = numbers
        self._describe(chart, f"{_caption(chart)} {numbers.footnote if numbers else ''}".strip())
        self.drawing.setAccessibleName(chart.title)
        if isinstance(chart, Lines):  # its legend is fitted to the width, so the layout comes first
            defer(self, partial(self.drawing.draw, chart))
        else:
            self.drawing.draw(chart)


def _caption(chart: Chart) -> str:
    if isinstance(chart, Matrix):
        return f"Rows: {chart.row_axis}. Columns: {chart.column_axis}."
    if isinstance(chart, Lines):
        return ""
    if not isinstance(chart, Bars):
        return chart.caption
    caption = chart.axis + (", with 95% intervals." if chart.intervals is not None else ".")
    return caption + (f" Dashed line: {chart.baseline.name}." if chart.baseline else "")


class SheetView(_Card):
    """`rows.current_changed` and `rows.item_activated` give positions in `sheet.rows`."""

    def __init__(self, workspace: Workspace, *controls: QWidget) -> None:
        super().__init__(workspace, *controls)
        self.rows = RowsView("Results", workspace.jobs)
        self._layout.insertWidget(1, self.rows, 1)
        self.menu.addAction("Copy", partial(self._copy_as, sheets.as_tab_separated))
        self.menu.addAction("Copy as Markdown", partial(self._copy_as, sheets.as_markdown))
        self.menu.addAction("Copy as LaTeX", partial(self._copy_as, as_latex))
        self.menu.addAction("Save…", partial(self.save, SHEET_KINDS))

    def show_sheet(self, sheet: Sheet) -> None:
        self._describe(sheet, sheet.footnote)
        self.rows.setAccessibleName(sheet.title)
        # Stretching a column of numbers would carry them far from the rest.
        self.rows.horizontalHeader().setStretchLastSection(not sheet.is_numeric(-1))
        fields = [_field(sheet, i) for i in range(len(sheet.columns))]
        # Long names give way to a few columns of numbers, rather than push them out of sight.
        if 1 < len(fields) <= 5 and not fields[0].right and all(f.right for f in fields[1:]):
            fields[0] = replace(fields[0], stretch=True)
        self.rows.show_rows(fields, len(sheet.rows))

    def _copy_as(self, write: Callable[[Sheet], str]) -> None:
        if self.content:
            QApplication.clipboard().setText(write(self.content))


def _field(sheet: Sheet, position: int) -> Field:
    cells = [line[position] for line in sheet.rows]
    numeric = sheet.is_numeric(position)

    def keys(items: np.ndarray) -> np.ndarray:
        if numeric:
            return np.array(cells, float)[items]
        return np.unique([cell_text(cell) for cell in cells], return_inverse=True)[1][items]

    return Field(sheet.columns[position], lambda item: cell_text(cells[item]), keys, right=numeric)
