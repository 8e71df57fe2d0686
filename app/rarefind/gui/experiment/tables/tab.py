"""What the tabs of a table study's results have in common."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace

from rarefind.evaluation.scored import Scored
from rarefind.experiments.recipe import Configuration, Recipe
from rarefind.experiments.tables.picking import Pick, chained
from rarefind.experiments.tables.records import TableRun
from rarefind.experiments.tables.scoring import Standing, pooled, standings
from rarefind.gui.experiment.tab import ResultsTab
from rarefind.gui.studies import Selection, Study
from rarefind.gui.widgets.basics import Choice

Choose = Callable[[Configuration], None]


@dataclass(frozen=True, eq=False)
class Focus:
    study: Study
    merges: Mapping[str, str]
    ranked: list[Standing]
    standing: Standing  # of the configuration in view
    scored: Scored

    @property
    def run(self) -> TableRun:
        return self.study.run

    @property
    def configuration(self) -> Configuration:
        return self.standing.configuration

    @property
    def rivals(self) -> list[Standing]:
        """Those at the same base rate, the best first."""
        rate = self.configuration.base_rate
        return [each for each in self.ranked if each.configuration.base_rate == rate]

    @property
    def rare_class(self) -> str:
        name = self.run.plan.recipe.table.rare_class
        assert name is not None
        return self.merges.get(name, name)

    def turned_to(self, wanted: Configuration | None) -> "Focus":
        return _focus(self.study, self.merges, self.ranked, wanted)

    def recipe_alone(self, merged: bool = False) -> Recipe:
        """The study's recipe, for the configuration in view alone, at the natural base rate."""
        recipe, chosen = self.run.plan.recipe, self.configuration
        options = recipe.table
        if merged:
            renamed = chained(options.rename, self.merges)
            options = replace(options, rename=renamed, rare_class=self.rare_class)
        return replace(
            recipe, models=(chosen.model,), balances=(chosen.balance,), base_rates=(), table=options
        )

    def selection(self, pick: Pick, configuration: Configuration | None = None) -> Selection:
        detail = replace(pick, merges=self.merges)
        return Selection(self.study, configuration or self.configuration, subset=detail)


def focus_on(study: Study, merges: Mapping[str, str], wanted: Configuration | None) -> Focus | None:
    """On the wanted configuration or, failing that, the best. None until there are results."""
    ranked = standings(study.run, merges)
    return _focus(study, merges, ranked, wanted) if ranked else None


def _focus(
    study: Study, merges: Mapping[str, str], ranked: list[Standing], wanted: Configuration | None
) -> Focus:
    standing = max(ranked, key=lambda each: (each.configuration == wanted, each.finished))
    scored = pooled(study.run, standing.configuration)
    assert scored
    return Focus(study, merges, ranked, standing, scored.merged(merges))


class Tab(ResultsTab[Focus]):
    def review(self, pick: Pick, configuration: Configuration | None = None) -> None:
        self.workspace.selected.emit(self.drawn.selection(pick, configuration))


class ClassChoice(Choice):
    """Starts on the rare class."""

    def __init__(self, name: str) -> None:
        super().__init__(name)
        self._classes: tuple[str, ...] = ()

    def target(self, focus: Focus) -> int:
        if focus.scored.classes != self._classes:
            self._classes = focus.scored.classes
            self.setMinimumContentsLength(min(max(map(len, self._classes)) + 2, 40))
            self.offer([(name, name) for name in self._classes], focus.rare_class)
        return self.currentIndex()
