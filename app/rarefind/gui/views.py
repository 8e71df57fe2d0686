"""The base of every view of the open data."""

from PySide6.QtWidgets import QWidget

from rarefind.gui.workspace import Workspace


class View(QWidget):
    """Made afresh whenever the data changes, so `workspace.data` is there and stays the same.

    Connect signals to a view's own methods, not to lambdas, so that they end with it, and start
    its jobs with `owner=self`, so that no answer comes after it has gone.
    """

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self.workspace = workspace
