"""The tabs of a study's results: a few that are always there, and a last that offers the rest."""

from collections.abc import Mapping
from functools import partial

from PySide6.QtWidgets import QGridLayout, QTabWidget, QWidget

from rarefind.gui.theme import GAP
from rarefind.gui.widgets.basics import STRETCH, column, literal, panel, tile

MORE = "More results…"


class ResultTabs(QTabWidget):
    def __init__(self, pages: Mapping[str, QWidget], further: Mapping[str, str]) -> None:
        """`further` has a line about each of the pages that is a tab only once it is asked for."""
        super().__init__()
        self._further = {pages[title] for title in further}
        self._asked_for: QWidget | None = None
        self._first_alone = False
        self.tiles = {
            title: tile(title, about, partial(self.setCurrentWidget, pages[title]))
            for title, about in further.items()
        }
        grid = QGridLayout()
        for number, each in enumerate(self.tiles.values()):
            grid.addWidget(each, *divmod(number, 2))
        for title, page in {**pages, MORE: panel(column(grid, STRETCH))}.items():
            page.setContentsMargins(0, GAP, 0, 0)
            self.addTab(page, literal(title))
        self.currentChanged.connect(self._show_tabs)
        self._show_tabs()

    def show_first_alone(self, alone: bool) -> None:
        self._first_alone = alone
        if alone:
            self.setCurrentIndex(0)
        self._show_tabs()

    def _show_tabs(self) -> None:
        if self.currentWidget() in self._further:
            self._asked_for = self.currentWidget()
        self.setTabVisible(self.currentIndex(), True)  # first, or Qt would turn to another
        for index in range(1, self.count()):
            page = self.widget(index)
            usual = not self._first_alone and (page not in self._further or page is self._asked_for)
            self.setTabVisible(index, usual or page is self.currentWidget())
