"""One click for the six ToBI tasks under every strategy."""

from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import QModelIndex
from PySide6.QtGui import QKeySequence, QShortcut, QShowEvent
from PySide6.QtWidgets import QCheckBox

from rarefind.core.errors import UserError
from rarefind.data.source import Source
from rarefind.experiments.recipe import Recipe
from rarefind.experiments.speech import six_tasks
from rarefind.experiments.speech.applying import apply_to_recordings, as_predicted
from rarefind.experiments.study import gather, train_model
from rarefind.experiments.tables import pooled
from rarefind.gui.speech import exports
from rarefind.gui.studies import Selection, Study
from rarefind.gui.views import View
from rarefind.gui.widgets import dialogs
from rarefind.gui.widgets.basics import STRETCH, Banner, Choice, button, column, label, row
from rarefind.gui.widgets.charts import SheetView
from rarefind.gui.workspace import Workspace
from rarefind.review.rows.transcribing import ANNOTATE
from rarefind.speech.tobi import TASKS
from rarefind.tables.models import AUTO, MODELS, PAPER_MODEL

RUN = "Run all six tasks"
ABOUT = "One run tries six ways of balancing the classes, on each task that has labels."
TITLE = "Six tasks: "
SKIPPED = "skipped tasks"  # remembered, with the reasons
LABELLED = "labelled recordings"  # remembered: the folder that was last written


class SixTasks(View):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self.studies: dict[str, Study] = {}
        self._skipped: dict[str, str] = {}
        self._log = workspace.project.log
        self.model = Choice("Model", [(m.name, m.id) for m in MODELS if m.id != AUTO], 16)
        self.model.choose(PAPER_MODEL)
        self.corrected = QCheckBox("Use my decisions as labels")
        self.corrected.setChecked(True)
        self.run_button = button(RUN, self._run_or_cancel, "primary", "Ctrl+R")
        QShortcut(QKeySequence("Ctrl+R"), self.run_button, self.run_button.click)
        self.stale, self.labelled = Banner("warning"), Banner()
        self._labelling: Path | None = None
        self.export = button("Export TextGrids…", self._export, about=exports.ABOUT)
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
        bar = row(*choices, STRETCH, self.export, self.label_new)
        self._advice = label(role="muted")
        sheets = row(*((sheet, 1) for sheet in self.sheets.values()))
        self.setLayout(column(bar, self.stale, self.labelled, (sheets, 1), self._advice))
        workspace.saved.connect(self._note_labelled)
        workspace.studies.updated.connect(self._follow)
        workspace.studies.busy_changed.connect(self._draw)
        self._draw()
        self._restore()

    def showEvent(self, _: QShowEvent) -> None:
        self._draw()

    def _restore(self) -> None:
        """The newest saved run of each task, if it is of the data as it is read now."""
        newest = {saved.title: saved.id for saved in reversed(self.workspace.studies.saved)}
        ids = [newest[title] for task in TASKS if (title := TITLE + task.name) in newest]
        if ids:
            load = self.workspace.studies.load
            self.workspace.jobs.start(
                lambda: (load(each) for each in ids), on_item=self._follow, replaces=self
            )

    def _run_or_cancel(self) -> None:
        workspace = self.workspace
        if workspace.studies.busy:
            workspace.studies.cancel()
            return
        log = workspace.project.log
        position = log.position if self.corrected.isChecked() and log.can_undo else 0
        recipe = workspace.recipe(models=(self.model.value(),), decisions=position)
        decisions = log.in_force(position)
        self.studies, self._skipped = {}, {}
        self._draw()
        workspace.jobs.start(
            lambda: list(six_tasks.task_recipes(recipe, workspace.executor, decisions)),
            self._start,
            title="Preparing the six tasks",
            replaces=self,
        )

    def _start(self, planned: list[tuple[str, Recipe | str]]) -> None:
        self._skipped = {task: why for task, why in planned if isinstance(why, str)}
        self.workspace.project.remember(SKIPPED, self._skipped)
        for task, recipe in planned:
            if isinstance(recipe, Recipe):
                self.workspace.studies.start(recipe, TITLE + TASKS[task].name)
        self._draw()

    def _follow(self, study: object) -> None:
        if not isinstance(study, Study):
            return
        titles = {saved.id: saved.title for saved in self.workspace.studies.saved}
        source, ours = study.run.plan.recipe.source, self.workspace.source
        task = source.speech.task or ""
        wanted = six_tasks.options_for(task, ours.speech), ours.options.checked
        read_alike = (source.speech, source.options.checked) == wanted
        if read_alike and titles.get(study.id, "").startswith(TITLE):
            self.studies[task] = study
            self._skipped = self.workspace.project.recall(SKIPPED, dict[str, str], {})
            self.model.choose(next((c.model for c in study.run.plan.configurations), None))
            self._draw()

    def _draw(self) -> None:
        busy = self.workspace.studies.busy
        self.run_button.setText("Cancel" if busy else RUN)
        self.model.setEnabled(not busy)
        for each in (self.export, self.label_new):
            each.setEnabled(bool(self.studies) and not busy)
        self.corrected.setVisible(self._log.can_undo)
        corrected = {study.run.plan.recipe.decisions for study in self.studies.values()}
        stale = any(self._log.in_force(position) != self._log.in_force() for position in corrected)
        self.stale.say("These scores do not follow your latest decisions. Run again." * stale)
        folder = Path(self.workspace.project.recall(LABELLED, str, ""))
        there = bool(folder.name) and folder.is_dir()
        self.labelled.say(f"The newly labelled recordings are in “{folder.name}”." * there)
        if there:
            self.labelled.offer("Hear and correct them", partial(self._review_labelled, folder))
        advice = "Click a score to see and hear the words behind it. Each task is kept as a run."
        if any(corrected) and not stale:
            advice = f"These scores are against your corrected labels. {advice}"
        self._advice.setText(advice if self.studies else ABOUT)
        runs = {task: study.run for task, study in self.studies.items()}
        for tasks, sheet in self.sheets.items():
            sheet.show_sheet(six_tasks.six_task_sheet(tasks, runs, self._skipped))

    def _review(self, tasks: tuple[str, ...], index: QModelIndex) -> None:
        line = int(self.sheets[tasks].rows.items[index.row()])
        study = self.studies.get(tasks[index.column() - 1]) if index.column() else None
        if study and line < len(six_tasks.BALANCES):
            configuration = six_tasks.configuration_of(study.run, six_tasks.BALANCES[line])
            if configuration and study.run.finished(configuration):
                self.workspace.selected.emit(Selection(study, configuration))

    def _export(self) -> None:
        held_out = [
            (study.study_data.data, scored)
            for study in self.studies.values()
            if (best := six_tasks.best_configuration(study.run))
            and (scored := pooled(study.run, best))
        ]
        exports.save_textgrids(self, self.workspace, self.workspace.source, held_out)

    def _label_new(self) -> None:
        folder = dialogs.choose_folder(self, "Choose the folder of the new recordings")
        if folder is None or not (out := exports.new_folder_for(self, Source.at(folder))):
            return
        executor, decisions = self.workspace.executor, self.workspace.project.log.in_force()
        recipes = [
            replace(study.run.plan.recipe, balances=(best.balance,))
            for study in self.studies.values()
            if (best := six_tasks.best_configuration(study.run))
        ]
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
