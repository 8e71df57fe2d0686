"""The choices for tuning and for selecting columns, which are folded away until wanted."""

from dataclasses import replace

from rarefind.core.errors import UserError
from rarefind.evaluation.measures import AVERAGE_RECALL, MEASURES, SAVINGS
from rarefind.experiments.recipe import Recipe
from rarefind.gui.widgets.basics import Choice, Foldout, button, column, label, panel, row, tip
from rarefind.gui.widgets.methods import MethodPanel, ParameterForm
from rarefind.tables.selection import SELECTION


class TuningFoldout(Foldout):
    def __init__(self, models: MethodPanel) -> None:
        measure = Choice("Tune for", [(m.name, m.id) for m in MEASURES if m.id != SAVINGS], 10)
        measure.setToolTip(tip("The measure by which the training rows choose from each list."))
        selection = ParameterForm(SELECTION.parameters)
        about = "Try the usual values of each setting, inside the training folds."
        tune = button("Tune the ticked models", self._tune, about=about)
        content = column(tune, row(label("Tune for", "muted"), (measure, 1)), selection)
        super().__init__("Tuning and best columns", panel(content), SELECTION.about)
        self._models, self.measure, self.selection, self.tune = models, measure, selection, tune

    def added_to(self, recipe: Recipe) -> Recipe:
        selection, measure = self.selection.values(), self.measure.value()
        return replace(
            recipe,
            parameters=recipe.parameters | ({SELECTION.id: selection} if selection else {}),
            tune_by=None if measure == AVERAGE_RECALL else measure,
        )

    def set_recipe(self, recipe: Recipe) -> None:
        self.selection.set_values(recipe.parameters.get(SELECTION.id, {}))
        self.measure.choose(recipe.tune_by or AVERAGE_RECALL)
        self.toggle.setChecked(SELECTION.id in recipe.parameters or self.measure.currentIndex() > 0)

    def _tune(self) -> None:
        if not (tunable := [each for each in self._models.ticked() if each in self._models.forms]):
            raise UserError("The ticked models have no settings to tune. Auto tunes itself.")
        for each in tunable:
            self._models.unfold[each].setChecked(True)
            if not self._models.forms[each].has_list:
                self._models.forms[each].use_usual_lists()
