"""The Data page's tabs of a table's columns and its scatter plot."""

from collections.abc import Callable
from functools import lru_cache, partial

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from rarefind.data.decisions import Decision
from rarefind.data.table import Table
from rarefind.experiments.columns.pages import SurveyView, columns_page, scatter_page
from rarefind.experiments.columns.survey import Survey, survey
from rarefind.experiments.speech import with_corrections
from rarefind.experiments.views.pages import Card, Choices, Notice, Page, Response
from rarefind.gui.experiment.tab import PageView
from rarefind.gui.widgets.lazy import Lazy
from rarefind.gui.workspace import Workspace

Surveyor = Callable[[str, str, tuple[Decision, ...]], tuple[Table, Survey]]
_WAITING = Page([[Card(Notice("Looking at the columns…", ""))]])


def column_tabs(workspace: Workspace) -> dict[str, QWidget]:
    """Nothing is worked out until one is opened, and then both share it."""
    data, source, executor = workspace.data, workspace.source, workspace.executor
    assert isinstance(data, Table)

    @lru_cache(maxsize=1)
    def surveyed(label: str, group: str, decisions: tuple[Decision, ...]) -> tuple[Table, Survey]:
        table = with_corrections(data, source, decisions, executor)
        return table, executor.call(survey, table, label or table.default_label(), group, decisions)

    pages = {"Columns": columns_page, "Scatter plot": scatter_page}
    return {
        title: Lazy(partial(ColumnsView, workspace, surveyed, page))
        for title, page in pages.items()
    }


class ColumnsView(PageView):
    def __init__(
        self, workspace: Workspace, surveyed: Surveyor, page: Callable[[SurveyView], Page]
    ) -> None:
        super().__init__(workspace)
        self._surveyed, self._make_page = surveyed, page
        self._choices: Choices = {}
        self._stale = True
        self.show_page(_WAITING)
        self.responded.connect(self._respond)
        workspace.choice_changed.connect(self._refresh)
        workspace.decisions_changed.connect(self._refresh)

    def showEvent(self, _: QShowEvent) -> None:
        if self._stale:
            self._refresh()

    def _respond(self, response: Response) -> None:
        if response.rows:
            self.workspace.selected.emit(response.rows)
        elif (choices := {**self._choices, **response.choices}) != self._choices:
            self._choices = choices
            self._refresh()

    def _refresh(self) -> None:
        self._stale = not self.isVisible()
        if self._stale:
            return
        workspace, choices = self.workspace, self._choices
        asked = workspace.label or "", workspace.group, tuple(workspace.project.log.in_force())

        def look() -> Page:
            return self._make_page(SurveyView(*self._surveyed(*asked), choices, workspace.executor))

        workspace.jobs.start(look, self.show_page, title="Looking at the columns", replaces=self)
