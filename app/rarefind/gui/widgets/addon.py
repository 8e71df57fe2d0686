"""Offering the neural add-on wherever a method needs it."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QPushButton, QWidget

from rarefind.core.addon import Needs
from rarefind.core.installing import install
from rarefind.core.methods import Method
from rarefind.gui.jobs import Jobs
from rarefind.gui.widgets import dialogs
from rarefind.gui.widgets.basics import tip

INSTALL = "Install the add-on…"
_TITLE = "Installing the add-on"


def offer_install(
    parent: QWidget, jobs: Jobs, feature: str, needs: Needs, then: Callable[[], object]
) -> None:
    """Say the size, install in a job if the user agrees, and call `then` once it is usable.

    The job goes on if `parent` is deleted, but `then` is not called.
    """
    question = (
        f"{feature} needs {needs.lacking}. {needs.cost()}\n\n"
        "You can go on working meanwhile. None of your data is sent anywhere."
    )
    answers = ["Download and install", *["Use a model folder…"] * needs.lacks_model]
    answer, folder = dialogs.ask(parent, question, answers), None
    if answer == 1 and needs.model:
        folder = dialogs.choose_folder(parent, f"Choose the folder that holds {needs.model.name}")
    if answer == 0 or folder:
        job = jobs.start(partial(install, needs, folder), title=_TITLE)
        job.lasting = True
        job.done.connect(_Caller(parent, then).call)


class _Caller(QObject):
    """Qt drops a connection to it when its parent is deleted."""

    def __init__(self, parent: QObject, action: Callable[[], object]) -> None:
        super().__init__(parent)
        self._action = action

    def call(self, _: object) -> None:
        self._action()


class InstallButton(QPushButton):
    """Shown while its method lacks something, whichever button ends up installing that."""

    installed = Signal()
    installed_here = Signal()  # after `installed`, if this is the button that was pressed

    def __init__(self, method: Method, jobs: Jobs) -> None:
        super().__init__(INSTALL, autoDefault=False)
        assert method.needs
        self._needs, self._jobs = method.needs, jobs
        self.setProperty("role", "link")
        self.setAccessibleName(f"Install what {method.name} needs")
        self.setToolTip(tip(f"{method.name} needs {self._needs.lacking}. {self._needs.cost()}"))
        self.clicked.connect(
            lambda: offer_install(self, jobs, method.name, self._needs, self._finish)
        )
        jobs.changed.connect(self._refresh)
        self._refresh()

    def _finish(self) -> None:
        self._refresh()
        self.installed_here.emit()

    def _refresh(self) -> None:
        busy = any(job.title == _TITLE for job in self._jobs.running)
        self.setEnabled(not busy)
        self.setText("Installing…" if busy else INSTALL)
        if not self._needs.lacking:
            self.hide()
            self.installed.emit()
