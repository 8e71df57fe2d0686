"""What a kind of data supplies to the Experiment and Review pages."""

from PySide6.QtWidgets import QWidget

from rarefind.experiments.recipe import Configuration, Recipe
from rarefind.gui.studies import Selection, Study
from rarefind.gui.workspace import Workspace


class View(QWidget):
    """Made afresh whenever the data changes, so `workspace.data` is there and stays the same.

    Connect signals to a view's own methods, not to lambdas, so that they end with it, and start
    its jobs with `owner=self`, so that no answer comes after it has gone.
    """

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self.workspace = workspace


class SetupView(View):
    """The cards on the left of the Experiment page, in a column 290 pixels wide."""

    def recipe(self) -> Recipe:
        """From `workspace.recipe(...)`. Raises UserError if the choices make no study."""
        raise NotImplementedError

    def set_recipe(self, recipe: Recipe) -> None:
        raise NotImplementedError


class ResultsView(View):
    def show_study(self, study: Study) -> None:
        """Called first with no results, then every few folds, then with `running` false."""
        raise NotImplementedError

    def chosen(self) -> tuple[Configuration, Recipe] | None:
        """The configuration in view, and the recipe that trains it on everything."""
        raise NotImplementedError


class SelectionView(View):
    def show_selection(self, selection: Selection) -> None:
        raise NotImplementedError
