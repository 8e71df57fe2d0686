"""The dialog in which a person lists their scheme's tones and breaks, with a key for each."""

from collections.abc import Mapping

from PySide6.QtWidgets import (
    QDialog,
    QDialogButtonBox,
    QHeaderView,
    QTableWidget,
    QTableWidgetItem,
    QWidget,
)

from rarefind.core.errors import UserError
from rarefind.gui.theme import MARGIN
from rarefind.gui.widgets.basics import STRETCH, Banner, Choice, button, column, label, named, row
from rarefind.gui.widgets.screen import resize_within_screen
from rarefind.speech.inventory import FREE_KEYS, Inventory, Symbol, SymbolKind

_ABOUT = (
    "An accent lies inside a word, and an edge tone or a break at its end. An edge tone that "
    "names a break always gets that break. Labels that you have given stay as they are. "
    f"A label's key is one of {' '.join(sorted(FREE_KEYS))}; Add picks one that is not in use."
)
_COLUMNS = "Label", "Kind", "Key", "Goes with break"
_LABEL, _KIND, _KEY, _BREAK = range(len(_COLUMNS))


class InventoryDialog(QDialog):
    def __init__(
        self, parent: QWidget, inventory: Inventory, schemes: Mapping[str, Inventory]
    ) -> None:
        super().__init__(parent)
        self.setWindowTitle("Tones and breaks")
        self.schemes = Choice("Start from", [("Start from…", None), *schemes.items()], 22)
        self.schemes.activated.connect(lambda: self._fill(self.schemes.value() or inventory))
        self.table = named("Tones and breaks", QTableWidget(0, len(_COLUMNS)))
        self.table.setHorizontalHeaderLabels(_COLUMNS)
        self.table.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        self.table.verticalHeader().hide()
        self.table.setTabKeyNavigation(False)
        self.add, self.remove = button("Add", self._add), button("Remove", self._remove)
        self.problem = Banner("error")
        standard = QDialogButtonBox.StandardButton
        answers = QDialogButtonBox(standard.Ok | standard.Cancel)
        answers.accepted.connect(self.accept)
        answers.rejected.connect(self.reject)
        editing = row(self.schemes, STRETCH, self.add, self.remove)
        parts = label(_ABOUT, "muted", True), editing, (self.table, 1), self.problem, answers
        self.setLayout(column(*parts, margin=MARGIN))
        resize_within_screen(self, 620, 600)
        self._fill(inventory)

    def inventory(self) -> Inventory:
        def text(line: int, place: int) -> str:
            cell = self.table.item(line, place)
            return cell.text().strip() if cell else ""

        symbols = []
        for line in filter(lambda line: text(line, _LABEL), range(self.table.rowCount())):
            kind = self.table.cellWidget(line, _KIND)
            assert isinstance(kind, Choice)
            index = text(line, _BREAK) if kind.value() is SymbolKind.EDGE else ""
            symbols.append(
                Symbol(text(line, _LABEL), kind.value(), text(line, _KEY).upper(), index)
            )
        return Inventory(tuple(symbols))

    def accept(self) -> None:
        try:
            self.inventory().check()
        except UserError as error:
            self.problem.say(str(error))
        else:
            super().accept()

    def _fill(self, inventory: Inventory) -> None:
        self.table.setRowCount(0)
        for symbol in inventory.symbols:
            self._append(symbol)

    def _append(self, symbol: Symbol) -> None:
        line, kind = self.table.rowCount(), Choice("Kind", [(k.value, k) for k in SymbolKind], 8)
        kind.choose(symbol.kind)
        self.table.insertRow(line)
        self.table.setCellWidget(line, _KIND, kind)
        for place, text in ((_LABEL, symbol.label), (_KEY, symbol.key), (_BREAK, symbol.index)):
            self.table.setItem(line, place, QTableWidgetItem(text))

    def _add(self) -> None:
        taken = {each.key for each in self.inventory().symbols}
        self._append(
            Symbol("", SymbolKind.ACCENT, next((k for k in FREE_KEYS if k not in taken), ""))
        )
        self.table.setCurrentCell(self.table.rowCount() - 1, _LABEL)
        self.table.setFocus()
        self.table.edit(self.table.currentIndex())

    def _remove(self) -> None:
        self.table.removeRow(self.table.currentRow())
