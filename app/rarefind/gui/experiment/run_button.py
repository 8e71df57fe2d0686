"""The button that starts a study or a comparison."""

from collections.abc import Callable

from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QPushButton

from rarefind.gui.studies import Studies
from rarefind.gui.widgets.basics import tip
from rarefind.gui.widgets.key_names import CTRL


class RunButton(QPushButton):
    """While any study is under way, it cancels that."""

    def __init__(self, text: str, studies: Studies, start: Callable[[], object]) -> None:
        super().__init__(autoDefault=False)
        self._studies, self._start = studies, start
        self.setProperty("role", "primary")
        self.setToolTip(tip(f"{CTRL}+R"))
        QShortcut(QKeySequence("Ctrl+R"), self, self.click)
        self.clicked.connect(self._run_or_cancel)
        studies.busy_changed.connect(self._show_busy)
        self.rename(text)

    def rename(self, text: str) -> None:
        self._idle_text = text
        self._show_busy()

    def _show_busy(self) -> None:
        self.setText("Cancel" if self._studies.busy else self._idle_text)

    def _run_or_cancel(self) -> None:
        if self._studies.busy:
            self._studies.cancel()
        else:
            self._start()
