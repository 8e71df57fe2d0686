"""Looking after the open project on a thread of its own: checking its file, and backing it up."""

import time
from collections.abc import Callable
from threading import Event, Thread

from PySide6.QtCore import QObject, Signal

from rarefind.core.errors import UserError
from rarefind.project.project import Project

CHECK_SECONDS = 0.5
BACKUP_SECONDS = 180


class ProjectMonitor(QObject):
    """Not a job: it lasts as long as the project is open, and nothing may cancel it."""

    rescued = Signal(object)  # a project.Rescue
    troubled = Signal(object)  # a UserError: the project is damaged, or cannot be kept safe

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._closed = Event()
        self._threads: list[Thread] = []

    def watch(self, project: Project) -> None:
        """The monitor closes it after `release`, once it has made a last backup."""
        project.on_rescue = self.rescued.emit
        self._closed = Event()
        thread = Thread(target=self._watch, args=(project, self._closed), daemon=True)
        self._threads = [*filter(Thread.is_alive, self._threads), thread]
        thread.start()

    def release(self) -> None:
        self._closed.set()

    def wait(self) -> None:
        """For the last backups. No project may be open."""
        for thread in self._threads:
            thread.join()

    def _watch(self, project: Project, closed: Event) -> None:
        told = set()

        def attempt(act: Callable[[], object]) -> None:
            try:
                act()
            except Exception as error:  # the watch must outlive whatever goes wrong
                if str(error) not in told:
                    told.add(str(error))
                    unforeseen = UserError(f"{project.path.name} was not backed up: {error}")
                    self.troubled.emit(error if isinstance(error, UserError) else unforeseen)

        backed_up, due, last = (project.path, -1), 0.0, False
        with project:
            while True:
                attempt(project.check_file)
                now = (project.path, project.commits)
                if now != backed_up and (last or now[0] != backed_up[0] or time.monotonic() > due):
                    attempt(project.back_up)
                    backed_up, due = now, time.monotonic() + BACKUP_SECONDS
                if last:
                    return
                last = closed.wait(CHECK_SECONDS)
