"""What a kind of data supplies to the Experiment and Review pages."""

from PySide6.QtWidgets import QWidget

from rarefind.gui.studies import Selection
from rarefind.gui.workspace import Workspace


class View(QWidget):
    """Made afresh whenever the data changes, so `workspace.data` is there and stays the same.

    Connect signals to a view's own methods, not to lambdas, so that they end with it, and start
    its jobs with `owner=self`, so that no answer comes after it has gone.
    """

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self.workspace = workspace


class SelectionView(View):
    def show_selection(self, selection: Selection) -> None:
        raise NotImplementedError
