"""What the choices for every type of study have in common."""

import re
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from PySide6.QtCore import QTimer, Signal
from PySide6.QtWidgets import (
    QAbstractSpinBox,
    QCheckBox,
    QComboBox,
    QFormLayout,
    QLineEdit,
    QSpinBox,
    QWidget,
)

from rarefind.core.errors import UserError
from rarefind.core.methods import Catalogue
from rarefind.data.source import Source
from rarefind.evaluation.folds import DEFAULT_FOLDS
from rarefind.experiments.recipe import Recipe, as_it_ran
from rarefind.experiments.study import data_kind
from rarefind.gui.views import View
from rarefind.gui.widgets import dialogs
from rarefind.gui.widgets.basics import Choice, label, named, tip
from rarefind.gui.widgets.methods import MethodPanel, ParameterForm
from rarefind.gui.workspace import Workspace
from rarefind.project.runs import latest_recipe

PAUSE_MILLISECONDS = 150  # after the last change, so that a burst of them counts as one
_WAYS = [
    ("Cross-validation", "folds"),
    ("One group at a time", "groups"),
    ("Another file…", "file"),
    ("Another folder…", "folder"),
]


class SetupPanel(View):
    """The cards on the left of the Experiment page. The project remembers what is chosen.

    Each type of study adds its own cards, and then calls `restore`.
    """

    hindered = Signal(bool)  # whether it shows why no study can run

    def __init__(
        self, workspace: Workspace, models: Catalogue, defaults: Sequence[str], form: "TestingForm"
    ) -> None:
        super().__init__(workspace)
        self._default_models, self.testing = defaults, form
        self.models = MethodPanel("Models", models, defaults, workspace.jobs)
        assert workspace.data is not None
        self._data, self._project = workspace.data, workspace.project
        self._kind = data_kind(workspace.data)
        self._remembered: Recipe | None = None
        self.pause = QTimer(self, singleShot=True, interval=PAUSE_MILLISECONDS)
        self.pause.timeout.connect(self._remember)
        workspace.closing.connect(self._close)

    def restore(self) -> None:
        """As it was left or, in a project that kept nothing, as its latest run was set up."""
        for box in self.findChildren(QCheckBox):
            box.toggled.connect(self.changed)
        for choice in self.findChildren(QComboBox):
            choice.activated.connect(self.changed)
        for editor in self.findChildren(QAbstractSpinBox):
            editor.valueChanged.connect(self.changed)  # type: ignore[attr-defined]
        for form in self.findChildren(ParameterForm):
            form.changed.connect(self.changed)
        self.testing.changed.connect(self.changed)
        self._remembered = self._project.recall(f"{self._kind} setup", Recipe | None, None)
        if self._remembered:
            self.set_recipe(self._remembered)
        elif latest := latest_recipe(self._project, self._kind):
            self.set_recipe(as_it_ran(latest))
        self.changed()

    def changed(self) -> None:
        self.pause.start()

    def _remember(self) -> None:
        if self.workspace.data is not self._data:  # this panel is about to be deleted
            return
        try:
            recipe = self.recipe()
        except UserError:  # the last choices that made a study are kept
            return
        if recipe != self._remembered:
            self._project.remember(f"{self._kind} setup", recipe)
            self._remembered = recipe

    def _close(self) -> None:
        if self.pause.isActive():
            self.pause.stop()
            self._remember()

    def recipe(self) -> Recipe:
        """Raises UserError if the choices make no study."""
        if not (models := self.models.ticked()):
            raise UserError("Tick at least one model.")
        parameters = self.models.parameters()
        return self.workspace.recipe(models=models, parameters=parameters, **self.testing.choices())

    def set_recipe(self, recipe: Recipe) -> None:
        self.models.set_ticked(recipe.models or self._default_models)
        self.models.set_parameters(recipe.parameters)
        self.testing.set_recipe(recipe)


class TestingForm(QWidget):
    """By folds or on other data, and at which base rates."""

    changed = Signal()  # the way or the rates

    def __init__(self, repeats: bool, usual_rates: Sequence[float], rates_about: str) -> None:
        super().__init__()
        self._offers_repeats, self._usual_rates = repeats, usual_rates
        self.way = Choice("Test by", _WAYS, 10)
        self.folds = QSpinBox(minimum=2, maximum=1000)
        self.folds.setToolTip(tip("There are fewer if there are fewer groups."))
        self.repeats = QSpinBox(minimum=1, maximum=100)
        self.seed = QSpinBox(maximum=2**31 - 1)
        self.seed.setToolTip(tip("Another seed deals other folds and draws other samples."))
        self._form = QFormLayout(self)
        self._form.setContentsMargins(0, 0, 0, 0)
        editors = self.way, self.folds, self.repeats, self.seed
        for name, editor in zip(("Test by", "Folds", "Repeats", "Seed"), editors, strict=True):
            editor.setAccessibleName(name)
            self._form.addRow(label(name, "muted"), editor)
        self.sweep = QCheckBox("Retrain at other base rates")
        self.rates = named("Base rates", QLineEdit(placeholderText="such as 1, 5, 20"))
        for each in (self.sweep, self.rates):
            each.setToolTip(tip(rates_about))
        self._form.addRow(self.sweep)
        self._form.addRow(label("Rates, %", "muted"), self.rates)
        self.sweep.toggled.connect(self._show_rates)
        self.set_recipe(Recipe(Source(())))
        self.way.activated.connect(self._choose_way)
        self.rates.textChanged.connect(self.changed)

    def choices(self) -> dict[str, Any]:
        """For `Workspace.recipe`."""
        way = self.way.value()
        return {
            "folds": self.folds.value() if way == "folds" else None,
            "leave_one_group_out": way == "groups",
            "repeats": self.repeats.value() if way == "folds" else 1,
            "test": way if isinstance(way, Source) else None,
            "seed": self.seed.value(),
            "base_rates": _percentages(self.rates.text()) if self.sweep.isChecked() else (),
        }

    def set_recipe(self, recipe: Recipe) -> None:
        self.folds.setValue(recipe.folds or DEFAULT_FOLDS)
        self.repeats.setValue(recipe.repeats)
        self.seed.setValue(recipe.seed)
        rates = recipe.base_rates or self._usual_rates
        self.rates.setText(", ".join(f"{100 * rate:g}" for rate in rates))
        self.sweep.setChecked(bool(recipe.base_rates))
        self._show_rates()
        self._show(recipe.test or ("groups" if recipe.leave_one_group_out else "folds"))

    def _show_rates(self) -> None:
        self._form.setRowVisible(self.rates, self.sweep.isChecked())

    def _choose_way(self) -> None:
        way = self.way.value()
        if way in ("file", "folder"):
            choose = dialogs.choose_file if way == "file" else dialogs.choose_folder
            path: Path | None = choose(self, "Choose the test data")
            way = Source.at(path) if path else "folds"
        self._show(way)
        self.changed.emit()

    def _show(self, way: str | Source) -> None:
        self.way.offer([*([(way.name, way)] if isinstance(way, Source) else []), *_WAYS], way)
        self._form.setRowVisible(self.folds, way == "folds")
        self._form.setRowVisible(self.repeats, way == "folds" and self._offers_repeats)


def _percentages(text: str) -> tuple[float, ...]:
    # A comma with no space after it may be a decimal comma, so it is refused, not guessed at.
    parts = filter(None, re.split(r"[,;]?\s+|[;%]", text.strip(" ,").replace("%,", "% ")))
    try:
        numbers = [float(part) for part in parts]
    except ValueError:
        numbers = [0]
    if not all(0 < number < 100 for number in numbers):
        raise UserError(
            "Write the base rates as percentages between 0 and 100, with a space after each comma "
            "and a point for decimals, such as 0.5, 5, 20."
        )
    return tuple(number / 100 for number in numbers)
