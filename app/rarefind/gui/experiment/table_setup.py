"""The choices for a table study."""

from dataclasses import replace
from functools import partial

from PySide6.QtWidgets import QCheckBox

from rarefind.core.errors import UserError
from rarefind.data.class_column import BLANK, default_classes
from rarefind.data.table import Table
from rarefind.experiments.recipe import Recipe, TableOptions
from rarefind.experiments.study_type import StudyData
from rarefind.experiments.tables.planning import DEFAULT_MODELS
from rarefind.experiments.tables.preparing import screen_columns, typed_classes
from rarefind.experiments.tables.view import RETRAINED_RATES
from rarefind.gui.experiment.editors import ClassesEditor, ColumnsEditor
from rarefind.gui.experiment.setup import SetupPanel, TestingForm
from rarefind.gui.experiment.tuning_setup import TuningFoldout
from rarefind.gui.widgets.basics import (
    STRETCH,
    Choice,
    Foldout,
    button,
    card,
    column,
    label,
    literal,
    panel,
    row,
    tip,
)
from rarefind.gui.widgets.methods import MethodPanel
from rarefind.gui.workspace import Workspace
from rarefind.tables.models import AUTO, MODELS
from rarefind.tables.screening import Screened
from rarefind.tables.strategies import PAPER_STRATEGIES, STRATEGIES
from rarefind.tables.timeline import ROW_ORDER


class StrategyPanel(MethodPanel):
    def __init__(self) -> None:
        super().__init__("Balancing", STRATEGIES, PAPER_STRATEGIES)

    def added_to(self, recipe: Recipe) -> Recipe:
        models, balances = recipe.models, self.ticked()
        if not balances and models != (AUTO,):
            raise UserError("Tick at least one way of balancing, even if it is “No balancing”.")
        if (models, balances) == (DEFAULT_MODELS, PAPER_STRATEGIES):
            models = balances = ()  # lets the plan leave out what would take long
        return replace(
            recipe,
            models=models,
            balances=() if models == (AUTO,) else balances,
            parameters=recipe.parameters | self.parameters(),
        )

    def set_recipe(self, recipe: Recipe) -> None:
        self.set_ticked([each for each in recipe.balances if each != AUTO] or PAPER_STRATEGIES)
        self.set_parameters(recipe.parameters)


class TableSetupPanel(SetupPanel):
    def __init__(self, workspace: Workspace) -> None:
        about = "Drop rows until the smallest class has each of these shares."
        testing_form = TestingForm(True, RETRAINED_RATES, about)
        super().__init__(workspace, MODELS, DEFAULT_MODELS, testing_form)
        assert isinstance(workspace.data, Table)
        self._table, self._label = workspace.data, workspace.label
        self._options = TableOptions()
        self.strategies, self.tuning = StrategyPanel(), TuningFoldout(self.models)
        self.columns = button("Columns…", self._screen, about="Choose what the models learn from")
        self.classes = button("Classes…", self._count, about="Merge, rename or drop classes")
        self.changes = label(role="muted", wrap=True)
        self.standardise = QCheckBox()
        self.standardise.setToolTip(
            tip("Turn each number into a z-score within its group, so that groups look alike.")
        )
        self.time = Choice("Dates", width=10)
        self.time.setToolTip(tip("Folds are blocks of time, in the order of this column."))
        self.past_only = QCheckBox("Train on the past only")
        self.past_only.setToolTip(tip("Predict each block of time from earlier blocks alone."))
        self.second_group = Choice("Second group", width=10)
        self.second_group.setToolTip(tip("Kept apart as well, as sentences are beside speakers."))
        self._offer_columns(self._options)
        dates = row(label("Dates", "muted"), (self.time, 1))
        second = row(label("Second group", "muted"), (self.second_group, 1))
        testing = panel(column(self.testing, dates, self.past_only, second))
        self.more = Foldout("Testing", testing)
        data = row(self.columns, self.classes), self.changes, self.standardise, self.more
        cards = self.models, self.strategies, card("", column(*data, self.tuning, gap=6))
        self.setLayout(column(*cards, STRETCH, gap=6))
        workspace.choice_changed.connect(self._follow_choice)
        self.restore()

    def recipe(self) -> Recipe:
        recipe = self.tuning.added_to(self.strategies.added_to(super().recipe()))
        if gone := [name for name in self._options.exclude if not self._table.find(name)]:
            raise UserError(  # it may only have been renamed, and must not slip back in
                f"You left out the column “{gone[0]}”, which the table no longer has. Press "
                "Columns… to choose again."
            )
        return replace(recipe, table=self._chosen_options())

    def set_recipe(self, recipe: Recipe) -> None:
        self._offer_columns(recipe.table)
        super().set_recipe(recipe)
        self.strategies.set_recipe(recipe)
        self.tuning.set_recipe(recipe)
        self.standardise.setChecked(recipe.table.standardise_by_group)
        self.more.toggle.setChecked(
            bool(recipe.base_rates or recipe.test or recipe.table.past_only)
        )
        rare = recipe.table.rare_class if recipe.base_rates else None
        options = replace(
            recipe.table, rare_class=rare, threshold=None, version_1=False, calibrate=True
        )
        classes = self._table.find(recipe.label or "")
        if recipe.table.version_1 and classes:  # the first release took every value for a class
            changed = [
                n for n, usual in default_classes(classes).items() if n not in (usual, BLANK)
            ]
            options = replace(options, rename={name: name for name in changed} | options.rename)
        self._change(options)
        if recipe.label and classes:  # else it has only been renamed
            self._label = recipe.label
            self._follow_label()

    def changed(self) -> None:
        super().changed()
        self._show_state()

    def _offer_columns(self, options: TableOptions) -> None:
        for choice, chosen, extra in (
            (self.time, options.time, [ROW_ORDER]),
            (self.second_group, options.second_group, []),
        ):
            names = dict.fromkeys(filter(None, (*self._table.names, *extra, chosen)))
            choice.offer([("Automatic", None), ("None", ""), *((n, n) for n in names)], chosen)
        self.past_only.setChecked(options.past_only)

    def _chosen_options(self) -> TableOptions:
        return replace(
            self._options,
            standardise_by_group=self.standardise.isEnabled() and self.standardise.isChecked(),
            time=self.time.value(),
            past_only=self.past_only.isChecked(),
            second_group=self.second_group.value(),
        )

    def _change(self, options: TableOptions) -> None:
        self._options = options
        self.changed()

    def _follow_choice(self) -> None:
        self.second_group.choose(None)
        self._follow_label()

    def _follow_label(self) -> None:
        same_label, self._label = self._label == self.workspace.label, self.workspace.label
        self._change(self._options if same_label else TableOptions(exclude=self._options.exclude))

    def _show_state(self) -> None:
        group, options = self.workspace.group, self._options
        self.strategies.setEnabled(self.models.ticked() != (AUTO,))
        self.standardise.setEnabled(bool(group))
        self.standardise.setText(literal(f"Standardise by {group[:20] or 'group'}"))
        changes = {
            "Columns left out": len(options.exclude),
            "Columns put back": len(options.include),
            "Classes named": len(options.rename),
            "Classes dropped": len(options.drop),
            "Base rate of": options.rare_class,
        }
        self.changes.setText(" ".join(f"{what}: {n}." for what, n in changes.items() if n))
        self.changes.setVisible(any(changes.values()))

    def _screen(self) -> None:
        workspace = self.workspace
        options = self._chosen_options()
        exclude, include = (
            tuple(filter(self._table.find, names)) for names in (options.exclude, options.include)
        )
        recipe = workspace.recipe(table=replace(options, exclude=exclude, include=include))
        work = partial(workspace.executor.call, screen_columns, recipe, StudyData(self._table))
        workspace.jobs.start(
            work, self._edit_columns, title="Looking at the columns", replaces=self
        )

    def _edit_columns(self, columns: tuple[Screened, ...]) -> None:
        options = self._options
        editor = ColumnsEditor(self, columns, options.exclude, options.include)
        editor.accepted.connect(
            lambda: self._change(
                replace(options, exclude=editor.departures(False), include=editor.departures(True))
            )
        )
        editor.open()

    def _count(self) -> None:
        work = partial(typed_classes, self.workspace.recipe(), self._table)
        self.workspace.jobs.start(work, self._edit_classes, replaces=self)

    def _edit_classes(self, found: tuple[dict[str, int], dict[str, str]]) -> None:
        sizes, defaults = found
        options = replace(self._options, rare_class=None)
        editor = ClassesEditor(self, sizes, options.rename, options.drop, defaults)
        editor.accepted.connect(
            lambda: self._change(replace(options, rename=editor.renamed(), drop=editor.dropped()))
        )
        editor.open()
