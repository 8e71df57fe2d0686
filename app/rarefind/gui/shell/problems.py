"""How problems reach the user: a banner for what they can fix, a dialog and a log for the rest."""

import traceback
from contextlib import suppress
from datetime import datetime

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QMessageBox, QWidget

from rarefind import __version__
from rarefind.core.errors import UserError, WorkerError
from rarefind.core.folders import settings_folder
from rarefind.gui.widgets.basics import Banner, column
from rarefind.project.project import Restorable


class Problems(QWidget):
    restorable = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self.error, self.warning = Banner("error", closable=True), Banner("warning", closable=True)
        self.notice = Banner("warning", closable=True)  # about the project's file; see `safety`
        self._banners = (self.notice, self.error, self.warning)
        self.setLayout(column(*self._banners))
        self.unexpected: list[str] = []
        self._dialog: QMessageBox | None = None
        for banner in self._banners:
            banner.changed.connect(self._fit)
        self._fit()

    def clear(self) -> None:
        self.error.say("")
        self.warning.say("")

    def show_error(self, error: BaseException) -> None:
        if isinstance(error, UserError | WorkerError):
            log = getattr(error, "log", "")
        else:
            log = "".join(traceback.format_exception(error))
        if isinstance(error, Restorable):
            self.restorable.emit(error)
            return
        if not log:
            self.error.say(str(error))
            return
        self.unexpected.append(log)
        path = settings_folder() / "errors.log"
        with suppress(OSError):
            path.parent.mkdir(parents=True, exist_ok=True)
            with path.open("a", encoding="utf-8") as file:
                file.write(
                    f"{datetime.now():%F %T} Rarefind {__version__}\n{self.unexpected[-1]}\n"
                )
        if self._dialog is None:
            self._dialog = QMessageBox(QMessageBox.Icon.Warning, "Rarefind", "", parent=self)
            self._dialog.setTextFormat(Qt.TextFormat.PlainText)
        self._dialog.setText(
            f"Something went wrong that should not have: {str(error)[:300]}\n\nEverything you had "
            f"decided is saved. If you report this, please send the log in {path}."
        )
        self._dialog.setDetailedText(self.unexpected[-1])
        self._dialog.open()

    def _fit(self) -> None:
        self.setVisible(not all(banner.isHidden() for banner in self._banners))
