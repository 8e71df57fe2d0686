"""The part of the desk that differs between spans, rows and spoken words."""

from PySide6.QtWidgets import QWidget

from rarefind.gui.review.keys import Actions
from rarefind.gui.review.session import Session
from rarefind.gui.widgets.basics import Placeholder
from rarefind.gui.widgets.rows import Field, RowsView

END_OF_LIST = "That was the last in this list", "Press ↑ to go back, or Z to undo."


class Pane(QWidget):
    """Shows the item in hand, and supplies what the desk lays out around it."""

    toolbar: QWidget  # above the list and the pane
    empty: Placeholder  # in the pane's place when there is no item
    verdicts: Actions  # accept, reject and defer, as they are worded for these items
    own_keys: Actions  # whose buttons, if any, are in the pane
    list_share: float  # of the desk's width
    beside_reject: QWidget | None = None
    narrowing_controls: tuple[QWidget, ...] = ()  # which keep the focus when the list changes
    keyboard_focus: QWidget | None = None  # where the keys are typed, if not in the list

    def __init__(self, session: Session) -> None:
        super().__init__()
        self.session = session

    @property
    def gives_way(self) -> bool:
        """Whether the list is to have the whole desk for now."""
        return False

    def fields(self) -> list[Field]:
        """The list's columns, over rows of `queue.listed`."""
        raise NotImplementedError

    def fit_list(self, rows: RowsView) -> None:
        """Size the columns of a new list."""

    def come_back(self) -> None:
        """Stop giving way."""

    def redraw(self) -> None:
        """Called after every change, also while `empty` is shown."""
        raise NotImplementedError

    def take_focus(self) -> bool:
        """False unless the work begins elsewhere than at the keys."""
        return False
