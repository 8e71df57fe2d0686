"""The Experiment page: the choices on the left, the results on the right."""

from dataclasses import replace
from functools import partial

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QCheckBox, QWidget

from rarefind.data.table import Table
from rarefind.experiments.recipe import Recipe
from rarefind.gui.experiment.run_button import RunButton
from rarefind.gui.experiment.runs import RunsPane
from rarefind.gui.experiment.setup import SetupPanel
from rarefind.gui.experiment.table_setup import TableSetupPanel
from rarefind.gui.experiment.text_setup import TextSetupPanel
from rarefind.gui.speech.six_tasks import SixTasks
from rarefind.gui.theme import MARGIN
from rarefind.gui.views import View
from rarefind.gui.widgets.basics import column, emphasise, panel, row, scrolling, tabs, tip
from rarefind.gui.widgets.lazy import Lazy
from rarefind.gui.workspace import Workspace

SETUP_WIDTH = 296


class ExperimentPage(View):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        data = workspace.data
        self.setup: Lazy[SetupPanel] = Lazy(self._make_setup)
        self.runs = RunsPane(workspace, self._decisions)
        self.runs.recipe_wanted.connect(self._adopt)
        self.run_button = RunButton("Run", workspace.studies, self._run)
        self.run_button.setMinimumHeight(36)
        self.runs.next_step_offered.connect(lambda other: emphasise(self.run_button, not other))
        self.corrected = QCheckBox("Use my decisions as labels")
        self.corrected.setToolTip(
            tip("For runs and saved models. Scores against the original labels are shown too.")
        )
        self.corrected.hide()
        choices = column((scrolling(self.setup), 1), self.corrected, self.run_button)
        left = panel(choices)
        left.setFixedWidth(SETUP_WIDTH)
        study: QWidget = panel(row(left, (self.runs, 1), gap=MARGIN - 4))
        if isinstance(data, Table) and data.speech and data.speech.labels is None:
            six_tasks = Lazy(partial(SixTasks, workspace))
            study = self.tabs = tabs({"This task": study, "All six ToBI tasks": six_tasks})
        self.setLayout(column(study))

    def _make_setup(self) -> SetupPanel:
        kind = TableSetupPanel if isinstance(self.workspace.data, Table) else TextSetupPanel
        setup = kind(self.workspace)
        setup.hindered.connect(self.runs.follow_the_setup)
        return setup

    def showEvent(self, _: QShowEvent) -> None:
        decided = self.workspace.project.log.can_undo
        if decided and self.corrected.isHidden():
            self.corrected.setChecked(True)
        self.corrected.setVisible(decided)

    def _decisions(self) -> int:
        log = self.workspace.project.log
        return log.position if self.corrected.isChecked() and log.can_undo else 0

    def _run(self) -> None:
        recipe = replace(self.setup.get().recipe(), decisions=self._decisions())
        self.workspace.studies.start(recipe)

    def _adopt(self, recipe: Recipe) -> None:
        self.workspace.choose(recipe.label, recipe.group)
        self.setup.get().set_recipe(recipe)
