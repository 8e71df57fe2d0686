"""The ranks, scores and tests of the comparison on show."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QStackedWidget

from rarefind.core.errors import UserError
from rarefind.evaluation.measures import MEASURES
from rarefind.experiments.comparison.pages import TABS, ComparisonView, score_sheet
from rarefind.experiments.comparison.running import Dataset
from rarefind.experiments.comparison.score_table import ScoreTable
from rarefind.experiments.tables.planning import tuning_measure
from rarefind.experiments.views.pages import Choices, Response
from rarefind.gui.comparison.runner import ComparisonRunner
from rarefind.gui.experiment.tab import PageView
from rarefind.gui.views import View
from rarefind.gui.widgets import dialogs
from rarefind.gui.widgets.basics import Banner, Choice, Placeholder, button, column, row, tabs
from rarefind.gui.workspace import Workspace
from rarefind.report import predictions
from rarefind.report.comparison import write_comparison
from rarefind.report.exports import SHEET_KINDS, export

ABOUT = "Each method is tested on each data set, and then they are ranked over them all."


class ComparisonResults(View):
    run_wanted = Signal(object)  # a CaseRequest

    def __init__(self, workspace: Workspace, runner: ComparisonRunner) -> None:
        super().__init__(workspace)
        self._runner = runner
        self._choices: Choices = {}
        self._scored: list[Dataset] | None = None  # those that had ended at the last scoring
        self.score_table: ScoreTable | None = None
        self.picker = Choice("Comparison on show")
        self.picker.activated.connect(lambda: runner.show(self.picker.value()))
        self.table_button = button("Save the table…", self._save_table, about="LaTeX, or a sheet")
        self.report_button = button("Save a report…", self._save_report)
        self.predictions_button = button(
            "Save the predictions…", self._save_predictions, about="Of every held-out row"
        )
        self._saving = self.table_button, self.predictions_button, self.report_button
        self.progress, self.left_out = Banner("info"), Banner("warning")
        self.pages = {tab.title: PageView(workspace) for tab in TABS}
        for page in self.pages.values():
            page.responded.connect(self._respond)
        self.tabs = tabs(self.pages)
        self.tabs.currentChanged.connect(self._draw)
        self._empty, self._stack = Placeholder("", ""), QStackedWidget()
        for each in (self._empty, self.tabs):
            self._stack.addWidget(each)
        top = row((self.picker, 1), *self._saving)
        self.setLayout(column(top, self.progress, self.left_out, (self._stack, 1)))
        runner.changed.connect(self._follow)
        workspace.studies.busy_changed.connect(self._follow)
        self._follow()

    def _follow(self) -> None:
        runner, busy = self._runner, self.workspace.studies.busy
        datasets, ended = runner.datasets, [each for each in runner.datasets if each.done]
        if self.picker.count() != runner.count or self.picker.value() != runner.position:
            offered = [(f"Comparison {n + 1}", n) for n in reversed(range(runner.count))]
            self.picker.offer(offered or [("No comparisons yet", None)], runner.position)
        self.picker.setEnabled(bool(runner.count) and not busy)
        said = f"{len(ended)} of {len(datasets)} data sets are done"
        if not runner.unfinished:
            self.progress.say("")
        elif busy:
            now = next(each.name for each in datasets if not each.done)
            self.progress.say(f"{said}, and the ranks are of those. Working on {now}…")
        else:
            self.progress.say(f"{said}, and the ranks are of those. The rest can still be run.")
            self.progress.offer("Resume", runner.resume)
        if ended != self._scored:
            if not set(self._scored or ()) <= set(ended) or not ended:  # it is another comparison
                self._show(None)
            self._scored = ended
            if datasets:
                self._rank()
        self._empty.title.setText(
            "Working…" if busy else "Nothing to rank" if ended else "Press Run"
        )
        self._empty.advice.setText("Ranks appear as data sets finish." if busy else ABOUT)

    def _rank(self) -> None:
        work = partial(ScoreTable, self._runner.datasets, self._choices.get("rank_by"))
        self.workspace.jobs.start(work, self._show, replaces=self)

    def _show(self, score_table: ScoreTable | None) -> None:
        self.score_table = score_table if score_table and score_table.tests else None
        self.left_out.say("\n".join(score_table.failures) if score_table else "")
        for each in self._saving:
            each.setEnabled(bool(self.score_table))
        self._stack.setCurrentWidget(self.tabs if self.score_table else self._empty)
        self._draw()

    def _draw(self) -> None:
        if self.score_table:
            tab = TABS[self.tabs.currentIndex()]
            self.pages[tab.title].show_page(
                tab.page(ComparisonView(self.score_table, self._choices))
            )

    def _respond(self, response: Response) -> None:
        if response.cases:
            self.run_wanted.emit(response.cases)
        measure = response.choices.get("rank_by")
        if measure and self.score_table and self.score_table.lacks(measure):
            self._draw()  # which puts the list back
            self._run_again(measure)
        elif response.choices:
            self._choices = {**self._choices, **response.choices}
            if "rank_by" in response.choices:
                self._rank()
            else:
                self._draw()

    def _run_again(self, measure: str) -> None:
        why = f"{MEASURES[measure].name} needs probabilities, which were skipped to save time."
        if self.workspace.studies.busy:
            raise UserError(f"{why} Choose it again when the work under way has ended.")
        question = f"{why} Run it again with them? That takes two or three times as long."
        if dialogs.confirm(self, question, "Run again"):
            self._choices = {**self._choices, "rank_by": measure}
            self._runner.start([_for_measure(each, measure) for each in self._runner.datasets])

    def _save_table(self) -> None:
        assert self.score_table
        workspace, sheet = self.workspace, score_sheet(self.score_table)
        kinds = {"LaTeX": SHEET_KINDS["LaTeX"]} | SHEET_KINDS
        if path := dialogs.choose_destination(self, "Save the table", self._stem("scores"), kinds):
            workspace.export(path, partial(workspace.executor.call, export, sheet, path))

    def _save_report(self) -> None:
        assert self.score_table
        workspace, kinds = self.workspace, {"Web page": ".html"}
        write = partial(workspace.executor.call, write_comparison, self.score_table.datasets)
        if path := dialogs.choose_destination(self, "Save the report", self._stem("report"), kinds):
            workspace.export(path, partial(write, path))

    def _save_predictions(self) -> None:
        workspace, datasets, stem = self.workspace, self._runner.datasets, self._stem("predictions")
        decisions = workspace.project.log.in_force(datasets[0].recipe.decisions)
        write = partial(predictions.write_compared_predictions, datasets)
        if path := dialogs.choose_destination(
            self, "Save the predictions", stem, predictions.KINDS
        ):
            workspace.export(path, partial(write, path, workspace.executor, decisions))

    def _stem(self, what: str) -> str:
        return f"{self.workspace.project.path.stem} {what} {self._runner.position + 1}"


def _for_measure(dataset: Dataset, measure: str) -> Dataset:
    """Ranked by another measure, but tuned for the same one as before."""
    recipe = dataset.recipe
    return Dataset(dataset.name, replace(recipe, rank_by=measure, tune_by=tuning_measure(recipe)))
