"""Widgets made when they are first needed, so that opening data never stalls the window."""

from collections.abc import Callable
from typing import Generic, TypeVar

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from rarefind.gui.deferred import after_dialogs, defer
from rarefind.gui.widgets.basics import column

W = TypeVar("W", bound=QWidget)


class Lazy(QWidget, Generic[W]):
    def __init__(self, make: Callable[[], W]) -> None:
        super().__init__()
        self._make = make
        self._layout = column()
        self.setLayout(self._layout)
        self.made: W | None = None

    def get(self) -> W:
        if self.made is None:
            self.made = self._make()
            self._layout.addWidget(self.made)
        return self.made

    def discard(self) -> None:
        """The widget is made afresh when it is next shown or asked for."""
        if self.made is not None:
            self.made.hide()
            after_dialogs(self.made, self.made.deleteLater)
            self.made = None

    def showEvent(self, _: QShowEvent) -> None:
        if self.made is None:
            defer(self, self._make_if_in_sight)

    def _make_if_in_sight(self) -> None:
        if self.isVisible():
            self.get()
