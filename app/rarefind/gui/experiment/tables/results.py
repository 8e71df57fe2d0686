"""A table study's results: which configuration is in view, which classes are merged, the tabs."""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial

from PySide6.QtWidgets import QStackedWidget

from rarefind.experiments.recipe import Configuration, Recipe
from rarefind.gui.experiment.editors import MergeButton
from rarefind.gui.experiment.tables.compare import Compare
from rarefind.gui.experiment.tables.curves import BaseRate, Threshold
from rarefind.gui.experiment.tables.scores import (
    ClassesAndGroups,
    FeaturesAndErrors,
    Measures,
    Overview,
)
from rarefind.gui.experiment.tables.tab import Focus, Tab, focus_on
from rarefind.gui.studies import Study
from rarefind.gui.views import ResultsView
from rarefind.gui.widgets.basics import (
    Choice,
    ElidedLabel,
    Placeholder,
    column,
    label,
    panel,
    row,
    tabs,
)
from rarefind.gui.widgets.lazy import Lazy
from rarefind.gui.workspace import Workspace

_TABS: dict[str, type[Tab]] = {
    "Overview": Overview,
    "Grid and measures": Measures,
    "Classes and groups": ClassesAndGroups,
    "Threshold": Threshold,
    "Base rate": BaseRate,
    "Features and errors": FeaturesAndErrors,
    "Compare": Compare,
}


class TableResults(ResultsView):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self._study: Study | None = None
        self._picked: Configuration | None = None  # None follows the best
        self._merges: Mapping[str, str] = {}
        self.focus: Focus | None = None
        self.method = Choice("Configuration in view", width=30)
        self.score = ElidedLabel(role="heading")
        self.merge = MergeButton()
        self.method.activated.connect(lambda: self.choose(self.method.value()))
        self.merge.merged.connect(self._merge)
        self.pages = {kind: Lazy(partial(self._make, kind)) for kind in _TABS.values()}
        self.tabs = tabs({title: self.pages[kind] for title, kind in _TABS.items()})
        top = row(label("In view", "muted"), self.method, (self.score, 1), self.merge)
        self._waiting = Placeholder("", "")
        self._stack = QStackedWidget()
        self._stack.addWidget(self._waiting)
        self._stack.addWidget(panel(column(top, (self.tabs, 1), gap=4)))
        self.setLayout(column(self._stack))

    def show_study(self, study: Study) -> None:
        if self._study is None or study.id != self._study.id:
            self._begin(study)
        self._study = study
        self._refocus()

    def choose(self, configuration: Configuration) -> None:
        self._picked = configuration
        self._refocus()

    def chosen(self) -> tuple[Configuration, Recipe] | None:
        if not (focus := self.focus):
            return None
        recipe, tab = focus.recipe_alone(), self.pages[Threshold].made
        if isinstance(tab, Threshold) and not focus.merges and (threshold := tab.threshold(focus)):
            options = replace(
                recipe.table,
                rare_class=threshold[0],
                threshold=threshold[1],
                threshold_is_probability=focus.scored.calibrated,
            )
            recipe = replace(recipe, table=options)
        return focus.configuration, recipe

    def _begin(self, study: Study) -> None:
        """Nothing of another run may stay in sight, so the tabs are made afresh."""
        self.focus = self._picked = None
        self._merges = {}
        self._wait("Working on the first fold…" if study.running else "Scoring…", "")
        for page in self.pages.values():
            if page.made:
                self.workspace.jobs.cancel(page.made)
            page.discard()

    def _wait(self, title: str, advice: str) -> None:
        self._waiting.title.setText(title)
        self._waiting.advice.setText(advice)
        self._stack.setCurrentWidget(self._waiting)

    def _make(self, kind: type[Tab]) -> Tab:
        tab = kind(self.workspace, self.choose)
        if self.focus:
            tab.aim(self.focus)
        return tab

    def _merge(self, merges: Mapping[str, str]) -> None:
        self._merges = merges
        self._refocus()

    def _refocus(self) -> None:
        focus, study = self.focus, self._study
        assert study
        if focus and (focus.study, focus.merges) == (study, self._merges):
            self.workspace.jobs.start(
                partial(focus.turned_to, self._picked), self._show, replaces=self
            )
        else:
            work = partial(focus_on, study, self._merges, self._picked)
            self.workspace.jobs.start(work, self._show, replaces=self)

    def _show(self, focus: Focus | None) -> None:
        self.focus = focus
        if focus is None:
            if self._study and self._study.run.failures and not self._study.running:
                self._wait("Nothing finished", "The message above says why.")
            return
        if not self.method.view().isVisible():
            options = [(each.name, each.configuration) for each in focus.ranked]
            self.method.offer(options, focus.configuration)
        so_far = "" if focus.standing.finished else ", so far"
        self.score.setText(f"Average Recall {focus.standing.score_text}{so_far}")
        self.merge.offer(focus.run.plan.setup, focus.merges)
        self._stack.setCurrentIndex(1)
        for page in self.pages.values():
            if page.made:
                page.made.aim(focus)
