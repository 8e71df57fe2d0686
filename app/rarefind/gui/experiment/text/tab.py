"""What the tabs of a text study's results have in common."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any

from PySide6.QtGui import QShowEvent

from rarefind.experiments.recipe import Configuration
from rarefind.experiments.text.cases import Wanted
from rarefind.experiments.text.scoring import Scored
from rarefind.experiments.text.sheets import Standings
from rarefind.gui.studies import Selection, Study
from rarefind.gui.views import View
from rarefind.gui.workspace import Workspace

Choose = Callable[[Configuration], None]


@dataclass(frozen=True, eq=False)
class Focus:
    study: Study
    standings: Standings
    configuration: Configuration  # the one in view

    @property
    def scored(self) -> Scored:
        return self.standings.of[self.configuration]

    @property
    def rivals(self) -> list[Configuration]:
        """Those at the same base rate, the best first."""
        return [c for c in self.standings.order if c.base_rate == self.configuration.base_rate]


class Tab(View):
    """Its numbers are worked out off the window's thread, and only while it is in sight."""

    def __init__(self, workspace: Workspace, choose: Choose) -> None:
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

    def review(self, wanted: Wanted, configuration: Configuration | None = None) -> None:
        focus = self.drawn
        detail = replace(wanted, measure=focus.standings.measure)
        selection = Selection(focus.study, configuration or focus.configuration, detail=detail)
        self.workspace.selected.emit(selection)
