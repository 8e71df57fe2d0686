"""A table view of any length: cells are asked for as they come into sight, and sorted by NumPy."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

import numpy as np
from PySide6.QtCore import (
    QAbstractTableModel,
    QModelIndex,
    QPersistentModelIndex,
    QSize,
    Qt,
    Signal,
)
from PySide6.QtWidgets import QHeaderView, QTableView

from rarefind.data.table import Column
from rarefind.gui.jobs import Jobs
from rarefind.gui.widgets.basics import tip
from rarefind.report.direction import in_own_order

Index = QModelIndex | QPersistentModelIndex
ROOT = QModelIndex()
MAX_CELL_CHARACTERS = 400
MEASURED_COLUMNS, MEASURED_ROWS, MAX_WIDTH = 40, 12, 320
SORTED_BYTES = 64 << 20

_SLICE = 20_000
_DISPLAY, _TOOLTIP = Qt.ItemDataRole.DisplayRole, Qt.ItemDataRole.ToolTipRole
_ALIGNMENT = Qt.ItemDataRole.TextAlignmentRole
_LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
_RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter


@dataclass(frozen=True)
class Field:
    """A column of the view. Items are whole numbers that mean something to the caller."""

    name: str
    text: Callable[[int], str]  # of one item
    keys: Callable[[np.ndarray], np.ndarray] | None = None  # of many, to sort by; off the thread
    right: bool = False
    stretch: bool = False
    longest: str = ""  # a text to leave room for, though the rows measured may lack it


def column_field(column: Column) -> Field:
    """A table's column, for a view whose items are row numbers."""

    def keys(rows: np.ndarray) -> np.ndarray:
        if column.numbers is not None:
            return column.numbers[rows]
        codes, names = column.categories()
        ranks = np.argsort(_alphabetical(names))
        return np.append(ranks, np.nan)[codes[rows]]

    return Field(column.name, column.short_text, keys, right=column.numbers is not None)


def listed_field(column: Column, rows: np.ndarray) -> Field:
    """For a view whose items are places in a list of some of the column's rows."""
    field = column_field(column)
    keys = field.keys
    assert keys
    return replace(field, text=lambda at: field.text(rows[at]), keys=lambda at: keys(rows[at]))


def text_field(name: str, texts: Sequence[str]) -> Field:
    """For a view whose items are places in `texts`."""
    return Field(name, texts.__getitem__, lambda at: np.argsort(_alphabetical(texts))[at])


def _alphabetical(names: Sequence[str]) -> np.ndarray:
    """As bytes of one width, which NumPy sorts without the GIL. Very many are cut short."""
    keys = np.zeros(len(names), f"S{np.clip(SORTED_BYTES // max(len(names), 1), 24, 1000)}")
    for start in range(0, len(names), _SLICE):
        some = names[start : start + _SLICE]
        keys[start : start + _SLICE] = [name.casefold().encode(errors="replace") for name in some]
    return np.argsort(keys, kind="stable")


def in_order(
    items: np.ndarray, keys: Callable[[np.ndarray], np.ndarray], order: Qt.SortOrder
) -> np.ndarray:
    sign = 1 if order == Qt.SortOrder.AscendingOrder else -1
    return items[np.argsort(sign * keys(items).astype(float), kind="stable")]


def right_to_left_cell(text: str) -> str:
    """Makes an elided cell lose its end rather than its beginning."""
    return "\u2067" + text


class _Model(QAbstractTableModel):
    def __init__(self, parent: QTableView) -> None:
        super().__init__(parent)
        self.fields: Sequence[Field] = ()
        self.items = np.zeros(0, np.int64)

    def replace(self, fields: Sequence[Field], items: np.ndarray) -> None:
        self.beginResetModel()
        self.fields, self.items = fields, items
        self.endResetModel()

    def rowCount(self, parent: Index = ROOT) -> int:
        return len(self.items)

    def columnCount(self, parent: Index = ROOT) -> int:
        return len(self.fields)

    def data(self, index: Index, role: int = _DISPLAY) -> Any:
        if role == _ALIGNMENT:
            return _RIGHT if self.fields[index.column()].right else _LEFT
        if role not in (_DISPLAY, _TOOLTIP):
            return None
        text = self.fields[index.column()].text(int(self.items[index.row()]))[:MAX_CELL_CHARACTERS]
        if role == _DISPLAY:
            return in_own_order(text.replace("\n", " "))
        return tip(text if len(text) > 20 else "")

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = _DISPLAY) -> Any:
        if orientation == Qt.Orientation.Vertical or section >= len(self.fields):
            return None
        field = self.fields[section]
        if role == _ALIGNMENT:
            return _RIGHT if field.right else _LEFT
        if role == _DISPLAY:
            return in_own_order(field.name)
        return tip(field.name) if role == _TOOLTIP else None


class _Header(QHeaderView):
    def sizeHint(self) -> QSize:
        # Qt's own measures every section at each change, which stalls on hundreds of columns.
        return QSize(0, self.fontMetrics().height() + 10)


class RowsView(QTableView):
    current_changed = Signal(int)  # the item, by mouse or keyboard
    item_activated = Signal(int)
    sorted = Signal()  # `items` are in a new order

    def __init__(self, name: str, jobs: Jobs) -> None:
        super().__init__()
        self._jobs = jobs
        self.is_sorted = False
        self._model = _Model(self)
        self.setHorizontalHeader(_Header(Qt.Orientation.Horizontal, self, sectionsClickable=True))
        self.setModel(self._model)
        self.setAccessibleName(name)
        self.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        self.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        self.setHorizontalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        self.setTabKeyNavigation(False)
        self.setShowGrid(False)
        self.setWordWrap(False)
        self.setAlternatingRowColors(True)
        self.verticalHeader().hide()
        self.verticalHeader().setDefaultSectionSize(self.fontMetrics().height() + 9)
        header = self.horizontalHeader()
        header.setHighlightSections(False)
        header.setSortIndicatorShown(True)
        header.sortIndicatorChanged.connect(self._sort)
        self.selectionModel().currentRowChanged.connect(self._announce)
        self.activated.connect(lambda index: self.item_activated.emit(int(self.items[index.row()])))

    @property
    def items(self) -> np.ndarray:
        """In the order shown."""
        return self._model.items

    def show_rows(self, fields: Sequence[Field], items: np.ndarray | int) -> None:
        """`items` may be a count, for 0, 1, 2 and so on."""
        self._jobs.cancel(self)
        self.is_sorted = False
        same_columns = [f.name for f in fields] == [f.name for f in self._model.fields]
        keep_widths = same_columns and len(self.items) >= MEASURED_ROWS
        self._model.replace(fields, items if isinstance(items, np.ndarray) else np.arange(items))
        self.horizontalHeader().setSortIndicator(-1, Qt.SortOrder.AscendingOrder)
        if not keep_widths:
            self._fit_columns()

    def current_item(self) -> int | None:
        index = self.currentIndex()
        return int(self.items[index.row()]) if index.isValid() else None

    def select_item(self, item: int) -> None:
        if len(found := np.flatnonzero(self.items == item)):
            self.selectRow(int(found[0]))

    def _announce(self) -> None:
        if (item := self.current_item()) is not None:
            self.current_changed.emit(item)

    def _fit_columns(self) -> None:
        header, width = self.horizontalHeader(), self.fontMetrics().horizontalAdvance
        sample = self.items[:: max(1, len(self.items) // MEASURED_ROWS)].tolist()
        for position, field in enumerate(self._model.fields[:MEASURED_COLUMNS]):
            mode = QHeaderView.ResizeMode
            header.setSectionResizeMode(
                position, mode.Stretch if field.stretch else mode.Interactive
            )
            if not field.stretch:
                texts = field.name, field.longest, *map(field.text, sample)
                widest = max(width(text[:60]) for text in texts)
                header.resizeSection(position, min(widest + 30, MAX_WIDTH))

    def _sort(self, position: int, order: Qt.SortOrder) -> None:
        if position < 0 or not (keys := self._model.fields[position].keys):
            return
        self._jobs.start(partial(in_order, self.items, keys, order), self._reorder, replaces=self)

    def _reorder(self, items: np.ndarray) -> None:
        current, across = self.current_item(), self.horizontalScrollBar().value()
        self._model.replace(self._model.fields, items)
        self.is_sorted = True
        self.sorted.emit()
        if current is not None:
            self.select_item(current)
        self.horizontalScrollBar().setValue(across)
