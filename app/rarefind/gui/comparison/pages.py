"""Experiment and Review, for a folder of different data sets."""

from dataclasses import replace
from functools import partial

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QCheckBox

from rarefind.core.errors import UserError
from rarefind.data.table import Table
from rarefind.experiments.comparison.running import calibrating
from rarefind.experiments.recipe import Recipe
from rarefind.experiments.tables.planning import DEFAULT_MODELS
from rarefind.experiments.tables.view import RETRAINED_RATES
from rarefind.experiments.views.pages import CaseRequest
from rarefind.gui.comparison.datasets import all_datasets, included_datasets, open_alone
from rarefind.gui.comparison.results import ComparisonResults
from rarefind.gui.comparison.runner import ComparisonRunner
from rarefind.gui.experiment.page import SETUP_WIDTH
from rarefind.gui.experiment.run_button import RunButton
from rarefind.gui.experiment.runs import RunsPane
from rarefind.gui.experiment.setup import SetupPanel, TestingForm
from rarefind.gui.experiment.table_setup import StrategyPanel
from rarefind.gui.experiment.tuning_setup import TuningFoldout
from rarefind.gui.studies import Selection
from rarefind.gui.theme import MARGIN
from rarefind.gui.views import View
from rarefind.gui.widgets.basics import (
    STRETCH,
    Foldout,
    Placeholder,
    button,
    card,
    column,
    emphasise,
    literal,
    panel,
    row,
    scrolling,
    tabs,
    tip,
)
from rarefind.gui.widgets.lazy import Lazy
from rarefind.gui.workspace import Workspace
from rarefind.tables.models import MODELS


class ComparisonSetupPanel(SetupPanel):
    def __init__(self, workspace: Workspace) -> None:
        about = "Drop rows until each smallest class has each of these shares."
        super().__init__(
            workspace, MODELS, DEFAULT_MODELS, TestingForm(True, RETRAINED_RATES, about)
        )
        self.strategies, self.tuning = StrategyPanel(), TuningFoldout(self.models)
        self.probabilities = QCheckBox("Probabilities too (slower)")
        self.probabilities.setToolTip(tip("To rank by ROC area, average precision or Brier skill."))
        testing = card("", self.probabilities, Foldout("Testing", self.testing), self.tuning)
        self.setLayout(column(self.models, self.strategies, testing, STRETCH, gap=6))
        self.restore()

    def recipe(self) -> Recipe:
        recipe = replace(super().recipe(), label=None, group=None)
        recipe = calibrating(recipe, self.probabilities.isChecked())
        return self.tuning.added_to(self.strategies.added_to(recipe))

    def set_recipe(self, recipe: Recipe) -> None:
        super().set_recipe(recipe)
        self.strategies.set_recipe(recipe)
        self.tuning.set_recipe(recipe)
        self.probabilities.setChecked(recipe.table.calibrate)


class ComparisonPage(View):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        assert isinstance(workspace.data, Table)
        self._wanted: CaseRequest | None = None
        self.runner = ComparisonRunner(workspace, self)
        self.setup = Lazy(partial(ComparisonSetupPanel, workspace))
        self.results = ComparisonResults(workspace, self.runner)
        self.results.run_wanted.connect(self._open_run)
        self.runs = RunsPane(workspace, lambda: 0)
        self.runs.recipe_wanted.connect(self._adopt)
        self._count = len(workspace.data.datasets)
        self.run_button = RunButton("", workspace.studies, self._run)
        self.run_button.setMinimumHeight(36)
        self.runs.next_step_offered.connect(lambda other: emphasise(self.run_button, not other))
        left = panel(column((scrolling(self.setup), 1), self.run_button))
        left.setFixedWidth(SETUP_WIDTH)
        self.tabs = tabs({"All data sets": self.results, "One data set": self.runs})
        self.tabs.currentChanged.connect(self._show_a_run)
        self.setLayout(row(left, (self.tabs, 1), gap=MARGIN - 4))
        workspace.choice_changed.connect(self._count_included)
        workspace.studies.shown_changed.connect(self._bring_into_view)
        self._count_included()

    def _run(self) -> None:
        if not (datasets := included_datasets(self.workspace, self.setup.get().recipe())):
            raise UserError("Every data set is left out. Include some, on the Data page.")
        self.tabs.setCurrentWidget(self.results)
        self.runner.start(datasets)

    def _count_included(self) -> None:
        included = len(included_datasets(self.workspace, self.workspace.recipe()))
        some = "all" if included == self._count else f"{included} of"
        self.run_button.rename(f"Run on {some} {self._count} data sets")

    def _adopt(self, recipe: Recipe) -> None:
        self.setup.get().set_recipe(recipe)

    def _open_run(self, wanted: CaseRequest) -> None:
        self._wanted = wanted
        self.tabs.setCurrentWidget(self.runs)
        self.workspace.studies.show(wanted.run_id)

    def _show_a_run(self) -> None:
        if self.tabs.currentWidget() is self.results:
            emphasise(self.run_button, True)
        studies = self.workspace.studies
        if not self._wanted and studies.saved:  # afresh, since it may have gained results
            studies.show(studies.opened.id if studies.opened else studies.saved[0].id)

    def _bring_into_view(self) -> None:
        wanted, shown = self._wanted, self.workspace.studies.shown
        if wanted and shown and shown.id == wanted.run_id:
            self._wanted = None
            score_table = self.results.score_table
            measure = {o.key: o.value for o in score_table.measure_options} if score_table else {}
            self.runs.results.get().choose(configuration=wanted.configuration, **measure)


class ReviewElsewherePage(View):
    """Benchmarks often share rows, so a verdict in one project could land in the wrong table."""

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self._recipe = Recipe(workspace.source)
        self.open = button("", self._open, "primary")
        advice = (
            "Each data set keeps its corrections in a project of its own. This one stays saved."
        )
        self.setLayout(column(Placeholder("Review one data set at a time", advice, self.open)))

    def showEvent(self, _: QShowEvent) -> None:
        self.show_selection(None)

    def show_selection(self, _: Selection | None) -> None:
        shown = self.workspace.studies.shown
        recipes = [each.recipe for each in all_datasets(self.workspace, self.workspace.recipe())]
        source = (shown.run.plan.recipe if shown else recipes[0]).source
        self._recipe = next((each for each in recipes if each.source == source), Recipe(source))
        self.open.setText(literal(f"Open {source.options.dataset or source.name}"))

    def _open(self) -> None:
        open_alone(self.workspace, self._recipe)
