"""A table's rows, and the role of each column."""

from dataclasses import replace

from PySide6.QtCore import QModelIndex

from rarefind.data.table import Column, Table
from rarefind.gui.views import View
from rarefind.gui.widgets.basics import STRETCH, Choice, card, column, label, row
from rarefind.gui.widgets.rows import RowsView, column_field
from rarefind.gui.workspace import Workspace

ROLE_NAMES = {
    "numbers": "numbers",
    "categories": "categories",
    "prose": "prose (learned from by its words)",
    "identifier": "names of rows (not learned from)",
    "text": "texts to search in",
}


class TablePreview(View):
    def __init__(self, workspace: Workspace, table: Table) -> None:
        super().__init__(workspace)
        self._table = table
        self.rows = RowsView("Rows", workspace.jobs)
        self._shown: Table | None = None
        self.show_table(table)
        self.column = Choice("Column", [(each.name,) * 2 for each in _in_order(table)], 14)
        self.role = Choice("What the column holds", width=22)
        self.column.currentIndexChanged.connect(self._show_role)
        self.role.activated.connect(self._change_role)
        self.rows.selectionModel().currentColumnChanged.connect(self._follow)
        self._show_role()
        roles = [label("Column"), self.column, label("holds"), self.role]
        heading = row(label("Rows", "heading"), STRETCH, *roles)
        self.setLayout(column(card("", heading, (self.rows, 1))))
        for part in roles:
            part.setVisible(bool(table.format))  # a table made from recordings has fixed roles

    def show_table(self, corrected: Table) -> None:
        if corrected is not self._shown:
            self._shown = corrected
            self.rows.show_rows([*map(column_field, _in_order(corrected))], len(corrected))

    def _follow(self, index: QModelIndex) -> None:
        if index.isValid():
            self.column.setCurrentIndex(index.column())

    def _show_role(self) -> None:
        chosen, options = self._table[self.column.value()], self.workspace.source.options
        recast = chosen.name in options.categorical and all(map(_is_numeric, chosen.names[:20]))
        unfit = ("text", "prose") if chosen.numbers is not None or recast else ("numbers",)
        roles = [role for role in ROLE_NAMES if role not in unfit]
        self.role.offer([(ROLE_NAMES[role], role) for role in roles], chosen.role)

    def _change_role(self) -> None:
        source, name, role = self.workspace.source, self.column.value(), self.role.value()

        def with_column(names: tuple[str, ...], wanted: bool) -> tuple[str, ...]:
            return (*(other for other in names if other != name), *[name] * wanted)

        options = replace(
            source.options,
            categorical=with_column(source.options.categorical, role == "categories"),
            identifiers=with_column(source.options.identifiers, role == "identifier"),
            prose=with_column(source.options.prose, role == "prose"),
            text_column=name if role == "text" else source.options.text_column,
        )
        if role != self._table[name].role:
            self.workspace.reread(replace(source, options=options))


def _is_numeric(cell: str) -> bool:
    """Perhaps with a unit, or a word for no value."""
    return len(cell.split()) < 3


def _in_order(table: Table) -> list[Column]:
    """A file keeps its own order. Of recordings, the class comes before the many measurements."""
    if not table.speech:
        return list(table.columns)
    label = table.default_label()
    return sorted(table.columns, key=lambda each: not (each.identifies or each.name == label))
