"""Dialogs for choosing columns, for merging, renaming and dropping classes, and for costs."""

from collections.abc import Collection, Mapping, Sequence

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import (
    QDialog,
    QHeaderView,
    QLineEdit,
    QPushButton,
    QTableWidget,
    QTableWidgetItem,
    QWidget,
)

from rarefind.core.errors import UserError
from rarefind.evaluation.costs import Costs, check_costs, cost_matrix
from rarefind.experiments.tables.records import Setup
from rarefind.gui.theme import MARGIN
from rarefind.gui.widgets.basics import STRETCH, Banner, button, column, label, named, row, tip
from rarefind.gui.widgets.screen import resize_within_screen
from rarefind.tables.screening import Screened

_FLAG = Qt.ItemFlag
_TICKS = {True: Qt.CheckState.Checked, False: Qt.CheckState.Unchecked}


class _Editor(QDialog):
    def __init__(self, parent: QWidget, title: str, about: str, headers: Sequence[str]) -> None:
        super().__init__(parent)
        self.setWindowTitle(title)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        resize_within_screen(self, 560, 460)
        self.table = QTableWidget(0, len(headers))
        self.table.setAccessibleName(title)
        self.table.setHorizontalHeaderLabels(headers)
        self.table.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        self.table.horizontalHeader().setDefaultAlignment(Qt.AlignmentFlag.AlignLeft)
        self.table.verticalHeader().hide()
        self.table.setShowGrid(False)
        self.table.setTabKeyNavigation(False)
        self.tools = row()
        done = button("OK", self._finish, "primary")
        done.setDefault(True)
        answers = row(STRETCH, button("Cancel", self.reject), done)
        about_label = label(about, "muted", wrap=True)
        self.setLayout(column(about_label, self.tools, (self.table, 1), answers, margin=MARGIN))

    def put(self, line: int, place: int, text: str, tick: bool | None = None) -> QTableWidgetItem:
        item = QTableWidgetItem(text)
        item.setFlags(_FLAG.ItemIsEnabled | _FLAG.ItemIsSelectable)
        if tick is not None:
            item.setFlags(item.flags() | _FLAG.ItemIsUserCheckable)
            item.setCheckState(_TICKS[tick])
        self.table.setItem(line, place, item)
        return item

    def _finish(self) -> None:
        self.table.setFocus()  # commits a name that is still being typed
        self.accept()


class ColumnsEditor(_Editor):
    def __init__(
        self,
        parent: QWidget,
        columns: Sequence[Screened],
        exclude: Collection[str],
        include: Collection[str],
    ) -> None:
        about = (
            "Models learn from the ticked columns. The class and the group are never among them."
        )
        super().__init__(parent, "Columns", about, ("Column", "What we noticed"))
        self._columns = columns
        self.ticks: list[QTableWidgetItem] = []
        self.table.setRowCount(len(columns))
        for line, each in enumerate(columns):
            used = each.name not in exclude and (each.used or each.name in include)
            self.ticks.append(self.put(line, 0, each.name, used and each.may_be_used))
            if each.finding:
                self.put(line, 1, each.finding.value)
            if not each.may_be_used:
                self.ticks[-1].setFlags(_FLAG.NoItemFlags)
        self.search = named("Find columns", QLineEdit(placeholderText="Find columns"))
        self.search.textChanged.connect(self._filter)
        self.tools.addWidget(self.search, 1)
        self.tools.addWidget(button("Tick those shown", lambda: self.tick_shown(True)))
        self.tools.addWidget(button("Untick them", lambda: self.tick_shown(False)))

    def tick_shown(self, ticked: bool) -> None:
        for line, (each, item) in enumerate(zip(self._columns, self.ticks, strict=True)):
            if each.may_be_used and not self.table.isRowHidden(line):
                item.setCheckState(_TICKS[ticked])

    def departures(self, ticked: bool) -> tuple[str, ...]:
        """The columns that the user has ticked, or unticked, against what we would have done."""
        return tuple(
            each.name
            for each, item in zip(self._columns, self.ticks, strict=True)
            if item.checkState() == _TICKS[ticked] and each.used != ticked
        )

    def _filter(self, text: str) -> None:
        for line, each in enumerate(self._columns):
            self.table.setRowHidden(line, text.casefold() not in each.name.casefold())


class ClassesEditor(_Editor):
    """Without `dropped`, classes can only be renamed.

    `defaults` has the class of any value that is not its own, or "" if it stands for no class.
    """

    def __init__(
        self,
        parent: QWidget,
        sizes: Mapping[str, int],
        renamed: Mapping[str, str],
        dropped: Collection[str] | None = None,
        defaults: Mapping[str, str] | None = None,
    ) -> None:
        self._defaults = {name: name for name in sizes} | dict(defaults or {})
        about = "Give classes one name to merge them, or select them and press Merge. " + (
            "The scores follow at once, without retraining."
            if dropped is None
            else "Only ticked rows take part, so tick NA or (blank) if it is a class."
        )
        super().__init__(parent, "Classes", about, ("Class", "Rows", "Call it"))
        self.table.setSelectionBehavior(QTableWidget.SelectionBehavior.SelectRows)
        self.table.setRowCount(len(sizes))
        self.ticks: dict[str, QTableWidgetItem] = {}
        self.names: dict[str, QTableWidgetItem] = {}
        for line, (name, size) in enumerate(sizes.items()):
            usual = name if name in renamed else self._defaults[name]
            ticked = None if dropped is None else bool(usual) and not {name, usual} & {*dropped}
            self.ticks[name] = self.put(line, 0, name, ticked)
            self.put(line, 1, f"{size:,}")
            self.names[name] = item = self.put(line, 2, renamed.get(usual, usual or name))
            item.setFlags(item.flags() | _FLAG.ItemIsEditable)
        self.tools.addWidget(button("Merge the selected", self.merge_selected))
        self.tools.addWidget(button("Restore the names", self._restore))
        self.tools.addStretch(1)

    def merge_selected(self) -> None:
        selected = [item for item in self.names.values() if item.isSelected()]
        for item in selected[1:]:
            item.setText(selected[0].text())

    def renamed(self) -> dict[str, str]:
        typed = {name: item.text().strip() for name, item in self.names.items()}
        return {
            old: new
            for old, new in typed.items()
            if new not in ("", self._defaults[old]) and (self._defaults[old] or self._ticked(old))
        }

    def dropped(self) -> tuple[str, ...]:
        return tuple(name for name in self.ticks if self._defaults[name] and not self._ticked(name))

    def _ticked(self, name: str) -> bool:
        return self.ticks[name].checkState() == _TICKS[True]

    def _restore(self) -> None:
        for name, item in self.names.items():
            item.setText(self._defaults[name] or name)


class CostsEditor(_Editor):
    def __init__(self, parent: QWidget, classes: Sequence[str], costs: Costs) -> None:
        about = (
            "Type what each answer costs. If a miss is twenty times as bad as a false alarm, put "
            "20 where the rare class is taken for the common one."
        )
        super().__init__(parent, "Costs", about, [f"Taken for\n{name}" for name in classes])
        self._classes = classes
        if len(classes) > 4:
            resize_within_screen(self, 960, 520)
        self.table.setRowCount(len(classes))
        self.table.setVerticalHeaderLabels([f"Really {name}" for name in classes])
        self.table.verticalHeader().show()
        self.table.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        self.table.setShowGrid(True)
        self.cells: dict[tuple[str, str], QTableWidgetItem] = {}
        for line, prices in enumerate(cost_matrix(costs, classes).tolist()):
            for place, price in enumerate(prices):
                item = self.put(line, place, f"{price:.10g}")
                item.setFlags(item.flags() | _FLAG.ItemIsEditable)
                self.cells[classes[line], classes[place]] = item
        self.table.setCurrentCell(len(classes) - 1, 0)
        self.problem = Banner("warning")
        self.tools.addWidget(self.problem)

    def costs(self) -> Costs:
        costs: Costs = {}
        for (labelled, predicted), item in self.cells.items():
            try:
                costs.setdefault(labelled, {})[predicted] = float(item.text())
            except ValueError:
                raise UserError(f"“{item.text()}” is not a number such as 20 or 0.5.") from None
        check_costs(costs, self._classes)
        return costs

    def accept(self) -> None:
        try:
            self.costs()
        except UserError as error:
            self.problem.say(str(error))
        else:
            super().accept()


class MergeButton(QPushButton):
    """Merges classes in held-out predictions."""

    merged = Signal(object)  # new names by old

    def __init__(self) -> None:
        super().__init__("Merge classes…")
        self._setup: Setup
        self._merges: Mapping[str, str] = {}
        self.setToolTip(
            tip("See the scores with some classes as one. The models stay as they are.")
        )
        self.clicked.connect(self._edit)

    def offer(self, setup: Setup, merges: Mapping[str, str]) -> None:
        self._setup, self._merges = setup, merges
        self.setText(f"Merged classes ({len(merges)})…" if merges else "Merge classes…")

    def _edit(self) -> None:
        setup = self._setup
        sizes = dict(zip(setup.classes, setup.counts(setup.held_out).tolist(), strict=True))
        editor = ClassesEditor(self, sizes, self._merges)
        editor.accepted.connect(lambda: self.merged.emit(editor.renamed()))
        editor.open()
