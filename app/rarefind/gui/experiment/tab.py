"""A tab of results whose numbers are worked out off the window's thread, while it is in sight."""

from collections.abc import Callable
from typing import Any, Generic, TypeVar

from PySide6.QtGui import QShowEvent

from rarefind.experiments.recipe import Configuration
from rarefind.gui.views import View
from rarefind.gui.workspace import Workspace

Focus = TypeVar("Focus")


class ResultsTab(View, Generic[Focus]):
    """A focus is a study with its standings and the configuration in view."""

    def __init__(self, workspace: Workspace, choose: Callable[[Configuration], None]) -> None:
        super().__init__(workspace)
        self.choose = choose
        self.drawn: Focus  # what the widgets show; they stay disabled until there is one
        self._wanted: Focus | None = None
        self._stale = False
        self.setEnabled(False)

    def work(self, focus: Focus) -> Callable[[], Any]:
        """Read the tab's controls, and return what the job is to do."""
        raise NotImplementedError

    def draw(self, made: Any) -> None:
        raise NotImplementedError

    def aim(self, focus: Focus) -> None:
        self._wanted = focus
        self.refresh()

    def refresh(self) -> None:
        focus, self._stale = self._wanted, not self.isVisible()
        if focus is None or self._stale:
            return

        def draw(made: Any) -> None:
            self.drawn = focus
            self.setEnabled(True)
            self.draw(made)

        self.workspace.jobs.start(self.work(focus), draw, replaces=self)

    def showEvent(self, _: QShowEvent) -> None:
        if self._stale:
            self.refresh()
