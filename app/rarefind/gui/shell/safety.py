"""Telling the user what has befallen a project, and restoring a backup."""

from contextlib import suppress
from functools import partial
from pathlib import Path

from PySide6.QtCore import QCoreApplication, QEvent, QObject, Qt, Signal
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QTreeWidget, QTreeWidgetItem, QWidget

from rarefind.core.errors import UserError
from rarefind.gui.settings import add_recent_project, setting, settings
from rarefind.gui.widgets import dialogs
from rarefind.gui.widgets.basics import Banner, column, label, named, tip
from rarefind.gui.workspace import Workspace
from rarefind.project import backups
from rarefind.project.project import Rescue, Restorable
from rarefind.project.restoring import restore

Listed = list[tuple[backups.Backup, Path, int, int]]  # with its project, decisions and runs
ABOUT = "The project goes back to how it was then. Its present file is kept, under another name."
_UNTOLD = "untold"  # a setting: what happened as the window was closing


class Safety(QObject):
    """Its banner stays until it is dismissed, even when the project closes."""

    moved = Signal()  # the open project is now saved in another file

    def __init__(self, window: QWidget, workspace: Workspace, banner: Banner) -> None:
        super().__init__(window)
        self._window, self._workspace, self._banner = window, workspace, banner
        workspace.monitor.rescued.connect(self._tell_of_rescue)
        workspace.monitor.troubled.connect(self.tell_of_trouble)
        workspace.opener.noticed.connect(self.tell)
        workspace.opener.backup_opened.connect(self._confirm)
        banner.say(setting(_UNTOLD))
        settings().remove(_UNTOLD)

    def tell(self, news: str, backup: backups.Backup | None = None) -> None:
        self._banner.say(news)
        if backup:
            self._banner.offer("Restore the backup…", partial(self._confirm, backup))

    def tell_of_trouble(self, error: UserError) -> None:
        if isinstance(error, Restorable):
            self.tell(error.problem, error.backup)
        else:
            self.tell(str(error))

    def check_before_quitting(self) -> bool:
        """Whether to quit. A rescue at this point is told of at the next start."""
        if self._workspace.data is None:
            return True
        seen = self._banner.message.text()
        try:
            self._workspace.project.check_file()
        except UserError as error:
            return dialogs.confirm(self._window, str(error), "Quit anyway")
        # The monitor may have made the rescue a moment ago, and its news is still on the way.
        QCoreApplication.sendPostedEvents(self, QEvent.Type.MetaCall)
        if (news := self._banner.message.text()) != seen:
            settings().setValue(_UNTOLD, news)
        return True

    def choose_backup(self) -> None:
        workspace = self._workspace
        work = partial(_listed, None if workspace.data is None else workspace.project.path)
        job = workspace.jobs.start(work, self._offer, title="Looking for backups", replaces=self)
        job.rebuilds = True  # restoring closes the project, under any dialog of its pages

    def _offer(self, listed: Listed) -> None:
        if listed:
            dialog = BackupsDialog(self._window, listed)
            dialog.chosen.connect(self._restore)
            dialog.open()
        else:
            self._workspace.warned.emit("There are no backups yet. They are made as you work.")

    def _tell_of_rescue(self, rescue: Rescue) -> None:
        add_recent_project(rescue.new)
        self.tell(str(rescue))
        self.moved.emit()

    def _confirm(self, backup: backups.Backup) -> None:
        question = f"Restore {backup.project.name} from its backup?\n\n{ABOUT}"
        if dialogs.confirm(self._window, question, "Restore"):
            self._restore(backup)

    def _restore(self, backup: backups.Backup) -> None:
        workspace = self._workspace

        def work() -> tuple[Path, Path | None]:
            workspace.monitor.wait()  # or its last backup would pass for the restored project's
            return restore(backup)

        def reopen(restored: tuple[Path, Path | None]) -> None:
            path, aside = restored
            kept = f" The file that it replaced is kept as {aside}." if aside else ""
            self.tell(f"{path.name} has been restored from its backup.{kept}")
            workspace.open([path])

        with suppress(OSError):
            backup.pin()  # or the backup made on closing might roll it out
        workspace.close_project()
        workspace.jobs.start(work, reopen, title=f"Restoring {backup.project.name}")


class BackupsDialog(QDialog):
    chosen = Signal(object)

    def __init__(self, parent: QWidget, listed: Listed) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle("Restore a backup")
        self._backups = [backup for backup, *_ in listed]
        self.list = named("Backups", QTreeWidget())
        self.list.setRootIsDecorated(False)
        self.list.setHeaderLabels(["Project", "Made", "Decisions", "Runs"])
        for backup, project, decisions, runs in listed:
            item = QTreeWidgetItem(
                self.list, [project.stem, backup.when, f"{decisions:,}", f"{runs:,}"]
            )
            item.setToolTip(0, tip(str(project)))
        for position, width in enumerate((280, 170, 100)):
            self.list.setColumnWidth(position, width)
        self.list.setCurrentIndex(self.list.model().index(0, 0))
        self.list.itemActivated.connect(self.accept)
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Cancel)
        buttons.addButton("Restore", QDialogButtonBox.ButtonRole.AcceptRole)
        buttons.accepted.connect(self.accept)
        buttons.rejected.connect(self.reject)
        self.setLayout(column(label(ABOUT, wrap=True), self.list, buttons, margin=14))
        self.resize(700, 400)

    def accept(self) -> None:
        if self.isVisible():  # Enter both activates the line and presses the button
            super().accept()
            self.chosen.emit(self._backups[self.list.currentIndex().row()])


def _listed(first: Path | None) -> Listed:
    found = [(each, each.project, *n) for each in backups.everything() if (n := each.counts())]
    return sorted(found, key=lambda line: line[1] != first)
