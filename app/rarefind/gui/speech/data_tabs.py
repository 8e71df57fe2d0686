"""The middle of the Data page, for recordings."""

from PySide6.QtWidgets import QWidget

from rarefind.data.table import Table
from rarefind.experiments.speech.mean_contours import class_column
from rarefind.experiments.speech.row_sounds import RowSounds
from rarefind.gui.data.columns import column_tabs
from rarefind.gui.speech.browser import SoundBrowser
from rarefind.gui.speech.contours import ContoursView
from rarefind.gui.views import View
from rarefind.gui.widgets.basics import column, panel, tabs
from rarefind.gui.widgets.lazy import Lazy
from rarefind.gui.workspace import Workspace


class RecordingsTabs(View):
    def __init__(
        self, workspace: Workspace, classes: QWidget, notes: QWidget, features: QWidget
    ) -> None:
        super().__init__(workspace)
        self.browser = SoundBrowser(workspace, classes)
        self.contours = Lazy(self._make_contours)
        pages: dict[str, QWidget] = {"Sound": self.browser, "Mean contours": self.contours}
        pages |= {"Notes": panel(column(notes)), "Features": features}
        self.tabs = tabs(pages | column_tabs(workspace))
        self.setLayout(column(self.tabs))
        self.browser.rows_changed.connect(self._follow_rows)

    def show_table(self, corrected: Table, notes: int) -> None:
        self.tabs.setTabText(2, f"Notes ({notes:,})")
        self.browser.show_table(corrected)

    def _make_contours(self) -> ContoursView:
        view = ContoursView(self.workspace)
        if rows := self.browser.row_sounds:
            _show(view, rows)
        return view

    def _follow_rows(self, rows: RowSounds) -> None:
        if self.contours.made:
            _show(self.contours.made, rows)


def _show(view: ContoursView, rows: RowSounds) -> None:
    view.show_rows(rows, [class_column(rows.table)])
