"""One click for the six ToBI tasks under every strategy."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QModelIndex
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QCheckBox

from rarefind.core.errors import UserError
from rarefind.data.source import Source
from rarefind.experiments.comparison.running import Dataset
from rarefind.experiments.speech import six_tasks
from rarefind.experiments.speech.applying import apply_to_recordings, as_predicted
from rarefind.experiments.study import gather, train_model
from rarefind.experiments.views.pages import CaseRequest
from rarefind.gui.comparison.results import ComparisonResults
from rarefind.gui.comparison.runner import ComparisonRunner
from rarefind.gui.experiment.run_button import RunButton
from rarefind.gui.speech import exports
from rarefind.gui.studies import Selection, Study
from rarefind.gui.views import View
from rarefind.gui.widgets import dialogs
from rarefind.gui.widgets.basics import (
    STRETCH,
    Banner,
    Choice,
    button,
    column,
    label,
    panel,
    row,
    tabs,
)
from rarefind.gui.widgets.charts import SheetView
from rarefind.gui.widgets.lazy import Lazy
from rarefind.gui.workspace import Workspace
from rarefind.project.comparisons import group_runs
from rarefind.report.tobi_tasks import write_tasks_report
from rarefind.review.rows.transcribing import ANNOTATE
from rarefind.speech.tasks import TASKS
from rarefind.tables.models import AUTO, MODELS, PAPER_MODEL

RUN = "Run all six tasks"
ABOUT = "One run tries six ways of balancing the classes, on each task that has labels."
TITLE = "Six tasks: "
LABELLED = "labelled recordings"  # remembered: the folder that was last written


class SixTasks(View):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self.runner = ComparisonRunner(workspace, self, six_tasks.check_classes)
        self._log = workspace.project.log
        self.model = Choice("Model", [(m.name, m.id) for m in MODELS if m.id != AUTO], 16)
        self.model.choose(PAPER_MODEL)
        self.corrected = QCheckBox("Use my decisions as labels")
        self.corrected.setChecked(True)
        self.run_button = RunButton(RUN, workspace.studies, self._run)
        self.stale, self.labelled = Banner("warning"), Banner()
        self._labelling: Path | None = None
        about = f"{exports.ABOUT} Words that have no labels are predicted too."
        self.export = button("Export TextGrids…", self._export, about=about)
        self.report = button("Save a report…", self._save_report, about="Of all six tasks")
        self.annotate = button(
            "Label them with the model’s help", partial(workspace.open_review, ANNOTATE)
        )
        self.label_new = button(
            "Label new recordings…",
            self._label_new,
            about="Train each task's best strategy on all of these recordings, with your "
            "corrections, and write tones and breaks for recordings that have only words.",
        )
        self.sheets = {
            tasks: SheetView(workspace) for tasks in (six_tasks.DETECTION, six_tasks.CLASSIFICATION)
        }
        for tasks, sheet in self.sheets.items():
            for signal in (sheet.rows.clicked, sheet.rows.activated):
                signal.connect(partial(self._review, tasks))
        choices = self.run_button, label("Model", "muted"), self.model, self.corrected
        bar = row(*choices, STRETCH, self.report, self.export, self.label_new)
        self._advice, self._unlabelled = label(role="muted", wrap=True), label()
        sheets = row(*((sheet, 1) for sheet in self.sheets.values()))
        self.ranks = Lazy(self._make_ranks)
        paper = panel(column((sheets, 1), row((self._advice, 1), self._unlabelled, self.annotate)))
        self.tabs = tabs({"The paper's tables": paper, "Over all tasks": self.ranks})
        self.setLayout(column(bar, self.stale, self.labelled, (self.tabs, 1)))
        workspace.saved.connect(self._note_labelled)
        self.runner.changed.connect(self._follow)
        workspace.studies.busy_changed.connect(self._draw)
        self._draw()
        if not self.runner.count:
            self._group_earlier_runs()

    def _make_ranks(self) -> ComparisonResults:
        results = ComparisonResults(self.workspace, self.runner)
        results.run_wanted.connect(self._open)
        return results

    def showEvent(self, _: QShowEvent) -> None:
        self._draw()

    @property
    def datasets(self) -> dict[str, Dataset]:
        """By task, those of the comparison on show that are of the data as it is read now."""
        ours, found = self.workspace.source, {}
        for dataset in self.runner.datasets:
            source = dataset.recipe.source
            task = source.speech.task or ""
            wanted = six_tasks.options_for(task, ours.speech), ours.options.checked
            if (source.speech, source.options.checked) == wanted:
                found[task] = dataset
        return found

    def _group_earlier_runs(self) -> None:
        """Projects from before comparisons have only a titled run of each task."""
        newest = {saved.title: saved.id for saved in reversed(self.workspace.studies.saved)}
        if ids := {t.name: newest[title] for t in TASKS if (title := TITLE + t.name) in newest}:
            work = partial(group_runs, self.workspace.project, ids)
            self.workspace.jobs.start(work, lambda _: self.runner.show(0), owner=self)

    def _run(self) -> None:
        position = self._log.position if self.corrected.isChecked() and self._log.can_undo else 0
        recipe = self.workspace.recipe(models=(self.model.value(),), decisions=position)
        self.runner.start(six_tasks.task_datasets(recipe))

    def _follow(self) -> None:
        for dataset in self.datasets.values():
            self.model.choose(dataset.recipe.models[0])
        self._draw()

    def _draw(self) -> None:
        if not self.workspace.opener.current:  # the project is closing
            return
        busy, datasets = self.workspace.studies.busy, self.datasets
        started = [each for each in datasets.values() if each.run_id]
        self.model.setEnabled(not busy)
        for each in (self.report, self.export, self.label_new):
            each.setEnabled(bool(started) and not busy)
        self.corrected.setVisible(self._log.can_undo)
        corrected = {each.recipe.decisions for each in started}
        stale = any(self._log.in_force(position) != self._log.in_force() for position in corrected)
        self.stale.say("These scores do not follow your latest decisions. Run again." * stale)
        folder = Path(self.workspace.project.recall(LABELLED, str, ""))
        there = bool(folder.name) and folder.is_dir()
        self.labelled.say(f"The newly labelled recordings are in “{folder.name}”." * there)
        if there:
            self.labelled.offer("Hear and correct them", partial(self._review_labelled, folder))
        advice = "Click a score to see and hear the words behind it."
        if any(corrected):
            advice = f"{six_tasks.CORRECTED} {advice}"
        if started and started[0].run:
            advice = f"{six_tasks.how_tested(started[0].run.plan.recipe)} {advice}"
        self._advice.setText(advice if started else ABOUT)
        left = six_tasks.unlabelled_words(datasets)
        self._unlabelled.setText(f"Words without labels: {left:,}" * bool(left and not stale))
        self.annotate.setVisible(bool(left))
        for tasks, sheet in self.sheets.items():
            sheet.show_sheet(six_tasks.six_task_sheet(tasks, datasets))

    def _review(self, tasks: tuple[str, ...], index: QModelIndex) -> None:
        line = int(self.sheets[tasks].rows.items[index.row()])
        dataset = self.datasets.get(tasks[index.column() - 1]) if index.column() else None
        if dataset and dataset.run and dataset.run_id and line < len(six_tasks.BALANCES):
            configuration = six_tasks.configuration_of(dataset.run, six_tasks.BALANCES[line])
            if configuration:
                self._open(CaseRequest(dataset.run_id, configuration, None))

    def _open(self, wanted: CaseRequest) -> None:
        workspace = self.workspace

        def select(study: Study) -> None:
            if study.run.finished(wanted.configuration):
                workspace.selected.emit(Selection(study, wanted.configuration))

        workspace.jobs.start(
            partial(workspace.studies.load_study, wanted.run_id), select, replaces=self
        )

    def _save_report(self) -> None:
        workspace, datasets = self.workspace, self.datasets
        stem, kinds = f"{workspace.project.path.stem} ToBI tasks", {"Web page": ".html"}
        if not (path := dialogs.choose_destination(self, "Save the report", stem, kinds)):
            return

        def write() -> None:
            data = {
                task: workspace.studies.load_study(each.run_id).study_data
                for task, each in datasets.items()
                if each.run_id
            }
            workspace.executor.call(write_tasks_report, datasets, data, path)

        workspace.export(path, write)

    def _export(self) -> None:
        ids = [each.run_id for each in self.datasets.values() if each.run_id]
        exports.save_tasks(self, self.workspace, self.workspace.source, ids, {})

    def _label_new(self) -> None:
        folder = dialogs.choose_folder(self, "Choose the folder of the new recordings")
        if folder and Source.at(folder).paths == self.workspace.source.paths:
            self._export()  # copies labelled anew would leave the corrections behind
            return
        if folder is None or not (out := exports.new_folder_for(self, Source.at(folder))):
            return
        executor, decisions = self.workspace.executor, self.workspace.project.log.in_force()
        recipes = six_tasks.best_recipes(each.run for each in self.datasets.values())
        if not recipes:
            raise UserError("No task has finished yet. Run the six tasks first.")

        def work() -> tuple[str, ...]:
            trained = (train_model(r, gather(r, executor, decisions), executor) for r in recipes)
            models = [each.model for each in trained]
            return apply_to_recordings(models, Source.at(folder), out, executor, with_sound=True)

        self._labelling = out
        self.workspace.export(out, work, folder)

    def _note_labelled(self, path: Path) -> None:
        if path == self._labelling:
            self.workspace.project.remember(LABELLED, str(path))
            self._draw()

    def _review_labelled(self, folder: Path) -> None:
        """They are another corpus, so they get a project of their own."""
        workspace = self.workspace
        review = partial(workspace.open_review, ANNOTATE)
        workspace.jobs.start(
            partial(workspace.executor.call, as_predicted, folder),
            lambda source: workspace.open_source(source, review),
        )
