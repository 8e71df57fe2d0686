"""What the tabs of a text study's results have in common."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from rarefind.experiments.recipe import Configuration
from rarefind.experiments.text.cases import Wanted
from rarefind.experiments.text.scoring import ScoredStarts
from rarefind.experiments.text.sheets import Standings
from rarefind.gui.experiment.tab import ResultsTab
from rarefind.gui.studies import Selection, Study

Choose = Callable[[Configuration], None]


@dataclass(frozen=True, eq=False)
class Focus:
    study: Study
    standings: Standings
    configuration: Configuration  # the one in view

    @property
    def scored(self) -> ScoredStarts:
        return self.standings.of[self.configuration]

    @property
    def rivals(self) -> list[Configuration]:
        """Those at the same base rate, the best first."""
        return [c for c in self.standings.order if c.base_rate == self.configuration.base_rate]


class Tab(ResultsTab[Focus]):
    def review(self, wanted: Wanted, configuration: Configuration | None = None) -> None:
        focus = self.drawn
        detail = replace(wanted, measure=focus.standings.measure)
        selection = Selection(focus.study, configuration or focus.configuration, subset=detail)
        self.workspace.selected.emit(selection)
