"""Rows of which many can be selected, and which stay sorted when they are listed anew."""

from collections.abc import Sequence

import numpy as np
from PySide6.QtCore import QItemSelection, QItemSelectionModel, Qt, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QHeaderView, QTableView

from rarefind.data.ranges import as_ranges, members, runs_of
from rarefind.gui.jobs import Jobs
from rarefind.gui.widgets.rows import Field, RowsView, in_order

WIDEST_COLUMN, LEAST_STRETCHED = 150, 240  # pixels
TRIMMED = 12  # from the usual padding, so that more columns are in sight
MOST_RUNS = 200

Sorting = tuple[str, Qt.SortOrder] | None  # by a column's name


def as_sorted(fields: Sequence[Field], items: np.ndarray, sorting: Sorting) -> np.ndarray:
    """For a job."""
    for field in fields:
        if sorting and field.name == sorting[0] and field.keys:
            return in_order(items, field.keys, sorting[1])
    return items


class SelectableRows(RowsView):
    selection_changed = Signal()

    def __init__(self, name: str, jobs: Jobs) -> None:
        super().__init__(name, jobs)
        self.setSelectionMode(QTableView.SelectionMode.ExtendedSelection)
        # A header that shares the selection asks of every selected row whenever it is painted.
        for header in (self.horizontalHeader(), self.verticalHeader()):
            header.setSelectionModel(QItemSelectionModel(self.model(), self))
        self.selectionModel().selectionChanged.connect(self.selection_changed)

    @property
    def sorting(self) -> Sorting:
        header, fields = self.horizontalHeader(), self._model.fields
        at = header.sortIndicatorSection()
        return (fields[at].name, header.sortIndicatorOrder()) if 0 <= at < len(fields) else None

    def selected_items(self) -> np.ndarray:
        """In the order shown."""
        selection = self.selectionModel().selection()
        parts = (selection.at(at) for at in range(selection.size()))
        return self.items[np.unique(members(as_ranges((p.top(), p.bottom() + 1) for p in parts)))]

    def select_rows(self, wanted: np.ndarray) -> None:
        """By a mask. Qt is slow with very many separate runs, so those are not selected."""
        selection, index, runs = QItemSelection(), self.model().index, runs_of(wanted)
        if 0 < len(runs) <= MOST_RUNS:
            for top, stop in runs.tolist():
                selection.select(index(top, 0), index(stop - 1, len(self._model.fields) - 1))
            self.selectionModel().select(
                selection, QItemSelectionModel.SelectionFlag.ClearAndSelect
            )

    def go_to(self, row: int) -> None:
        """Whatever modifier keys are down, as they may be to type a digit."""
        if len(self.items):
            flag, across = QItemSelectionModel.SelectionFlag, self.horizontalScrollBar().value()
            index = self.model().index(min(max(row, 0), len(self.items) - 1), 0)
            self.selectionModel().setCurrentIndex(index, flag.ClearAndSelect | flag.Rows)
            self.horizontalScrollBar().setValue(across)

    def show_sorted(self, fields: Sequence[Field], items: np.ndarray, sorting: Sorting) -> None:
        """`items` are in that order already."""
        down, header = self.verticalScrollBar().value(), self.horizontalHeader()
        self.show_rows(fields, items)
        names = [field.name for field in fields]
        if sorting and sorting[0] in names:
            header.blockSignals(True)
            header.setSortIndicator(names.index(sorting[0]), sorting[1])
            header.blockSignals(False)
        self.updateGeometries()
        self.verticalScrollBar().setValue(down)

    def reword(self, fields: Sequence[Field]) -> None:
        """The same rows and columns say something else, and stay selected."""
        self._model.fields = fields
        self.viewport().update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._stretch()

    def _fit_columns(self) -> None:
        super()._fit_columns()
        self.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Interactive)
        for at in range(len(self._model.fields)):
            self.setColumnWidth(at, min(self.columnWidth(at) - TRIMMED, WIDEST_COLUMN))
        self._stretch()

    def _stretch(self) -> None:
        """Qt's own stretching would let many columns squeeze this one out of sight."""
        for at, field in enumerate(self._model.fields):
            if field.stretch:
                others = self.horizontalHeader().length() - self.columnWidth(at)
                self.setColumnWidth(at, max(self.viewport().width() - others, LEAST_STRETCHED))
