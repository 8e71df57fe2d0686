"""The Review page: the things behind a run's numbers and, for texts, the review desk."""

from functools import partial

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QStackedWidget, QTabWidget

from rarefind.data.table import Table
from rarefind.gui.review.chunks.page import ChunksPage
from rarefind.gui.review.desk.page import DeskPage
from rarefind.gui.review.rows.page import RowsPage
from rarefind.gui.studies import Selection
from rarefind.gui.views import SelectionView, View
from rarefind.gui.widgets.basics import Placeholder, button, column, tabs
from rarefind.gui.widgets.lazy import Lazy
from rarefind.gui.workspace import Workspace


class ReviewPage(View):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self.behind = _BehindTheNumbers(workspace)
        self.tabs: QTabWidget | None = None
        if not isinstance(workspace.data, Table):
            self.desk = Lazy(partial(DeskPage, workspace))
            self.tabs = tabs({"Review desk": self.desk, "A study's finds and errors": self.behind})
        self.setLayout(column(self.tabs or self.behind))

    def show_selection(self, selection: Selection) -> None:
        self.behind.show_selection(selection)
        if self.tabs:
            self.tabs.setCurrentWidget(self.behind)


class _BehindTheNumbers(QStackedWidget):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._studies = workspace.studies
        self._selection: Selection | None = None
        self._shown_then: int | None = None
        page = RowsPage if isinstance(workspace.data, Table) else ChunksPage
        self.view: Lazy[SelectionView] = Lazy(partial(page, workspace))
        go = button(
            "Go to Experiment", partial(workspace.page_wanted.emit, "experiment"), "primary"
        )
        advice = "Run a study first. Every cell, bar and point of its results then leads here."
        self.addWidget(Placeholder("Nothing to look behind yet", advice, go))
        self.addWidget(self.view)
        self._studies.shown_changed.connect(self._follow_the_run)

    def show_selection(self, selection: Selection) -> None:
        self._selection, self._shown_then = selection, self._shown_id()
        self.setCurrentWidget(self.view)
        self.view.get().show_selection(selection)

    def showEvent(self, _: QShowEvent) -> None:
        if self._shown_then != self._shown_id():
            self._selection = None
        self._follow_the_run()

    def _shown_id(self) -> int | None:
        return self._studies.shown.id if self._studies.shown else None

    def _follow_the_run(self) -> None:
        """With nothing picked, show the configuration that was last in view."""
        study = self._studies.shown
        if study and self._selection is None and self.isVisible():
            offered = filter(None, (self._studies.in_view, *study.run.plan.configurations))
            finished = filter(study.run.finished, offered)
            if configuration := next(finished, None):
                self.show_selection(Selection(study, configuration))
