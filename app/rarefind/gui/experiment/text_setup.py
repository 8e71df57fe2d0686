"""The choices for a text study, and how long they would take."""

from dataclasses import replace

from PySide6.QtGui import QShowEvent

from rarefind.core.errors import UserError
from rarefind.experiments.recipe import Recipe
from rarefind.experiments.results import Plan
from rarefind.experiments.study import gather
from rarefind.experiments.text import STUDY_TYPE
from rarefind.experiments.text.base_rates import SWEEP
from rarefind.experiments.text.planning import DEFAULT_MODELS
from rarefind.gui.experiment.setup import SetupPanel, TestingForm
from rarefind.gui.jobs import Problem
from rarefind.gui.settings import setting, settings
from rarefind.gui.widgets.basics import STRETCH, Foldout, card, column, label, panel
from rarefind.gui.widgets.methods import MethodPanel, ParameterForm
from rarefind.gui.workspace import Workspace
from rarefind.text.retrieval import RETRIEVAL
from rarefind.text.taggers import TAGGERS
from rarefind.text.training_sets import FILTERS, TRAINING_SETS

PURPOSE = (
    "Run hides part of your labels, learns from the rest, and counts how many of the hidden ones "
    "it finds again. It changes nothing in your work."
)
_UNFOLDED = "text methods unfolded"


class TextSetupPanel(SetupPanel):
    def __init__(self, workspace: Workspace) -> None:
        about = "Thin the text until these shares of its passages hold a start."
        super().__init__(workspace, TAGGERS, DEFAULT_MODELS, TestingForm(False, SWEEP, about))
        self._sets_chosen = False  # until then, the plan leaves out any that would take long
        self.summary = label(role="muted", wrap=True)
        self.sets = MethodPanel("CRF and BiLSTM learn from", TRAINING_SETS, TRAINING_SETS.ids)
        self.filters = MethodPanel("and then look", FILTERS, FILTERS.ids)
        self.first_pass = ParameterForm(RETRIEVAL.parameters)
        first_pass = Foldout(RETRIEVAL.name, self.first_pass, RETRIEVAL.about)
        self.more = Foldout("Testing", self.testing)
        folded = panel(column(first_pass, self.more, gap=2))
        cards = self.models, self.sets, self.filters, card("", folded)
        self.methods = Foldout("Choose the methods", panel(column(*cards, gap=6)))
        self.methods.toggle.setChecked(setting(_UNFOLDED) == "True")
        self._purpose = card("How well can it be found?", label(PURPOSE, "muted", wrap=True))
        self._purpose.setHidden(self.methods.toggle.isChecked())
        self.methods.toggle.toggled.connect(self._unfold)
        self.setLayout(column(self._purpose, self.methods, self.summary, STRETCH, gap=6))

        self.pause.timeout.connect(self._estimate)
        for box in self.sets.boxes.values():
            box.clicked.connect(self._note_sets_chosen)
        self.restore()

    def recipe(self) -> Recipe:
        recipe = super().recipe()
        if self._chunked() and not (self.sets.ticked() and self.filters.ticked()):
            raise UserError(
                "Tick what the CRF or BiLSTM is to learn from, and where it is to look."
            )
        first_pass = {RETRIEVAL.id: values} if (values := self.first_pass.values()) else {}
        return replace(
            recipe,
            balances=self.sets.ticked() if self._sets_chosen else (),
            filters=self.filters.ticked(),
            parameters=recipe.parameters | first_pass,
        )

    def set_recipe(self, recipe: Recipe) -> None:
        super().set_recipe(recipe)
        self._sets_chosen = bool(recipe.balances)
        self.sets.set_ticked(recipe.balances or TRAINING_SETS.ids)
        self.filters.set_ticked(recipe.filters or FILTERS.ids)
        self.first_pass.set_values(recipe.parameters.get(RETRIEVAL.id, {}))
        self.more.toggle.setChecked(bool(recipe.base_rates or recipe.test))
        self.changed()

    def showEvent(self, _: QShowEvent) -> None:
        self.changed()  # the label, the group or the decisions may be others now

    def _unfold(self, shown: bool) -> None:
        settings().setValue(_UNFOLDED, str(shown))
        self._purpose.setHidden(shown)

    def _chunked(self) -> bool:
        return any(TAGGERS[model].hook.chunked for model in self.models.ticked())

    def _note_sets_chosen(self) -> None:
        self._sets_chosen = True

    def changed(self) -> None:
        for choices in (self.sets, self.filters, self.first_pass):
            choices.setEnabled(self._chunked())
        super().changed()

    def _estimate(self) -> None:
        workspace = self.workspace
        try:
            recipe = self.recipe()
        except UserError as problem:
            workspace.jobs.cancel(self)
            self._show_problem(problem)
            return

        def plan() -> Plan:
            study_data = gather(recipe, workspace.executor, workspace.project.log.in_force())
            return STUDY_TYPE.plan(recipe, study_data, workspace.executor)

        workspace.jobs.start(plan, self._show_plan, on_error=self._show_problem, replaces=self)

    def _show_problem(self, problem: Problem) -> None:
        self.summary.setText(str(problem))
        self.hindered.emit(True)

    def _show_plan(self, plan: Plan) -> None:
        self.hindered.emit(False)
        if not self._sets_chosen:
            self.sets.set_ticked(plan.recipe.balances)
        minutes = sum(plan.estimates) / min(self.workspace.executor.workers, plan.folds) / 60
        if minutes < 1:
            time = "under a minute"
        else:
            time = (
                f"about {minutes:.0f} min" if minutes < 90 else f"about {minutes / 60:,.0f} hours"
            )
        caveat = ", or far less on a GPU" if "lstm" in plan.recipe.models else ""
        self.summary.setText(f"Testing “{plan.setup.label}” should take {time}{caveat}.")
