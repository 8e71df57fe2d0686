"""The project's runs: the one under way, and the one on show."""

from collections import deque
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import partial

from PySide6.QtCore import QObject, QTimer, Signal

from rarefind.core.errors import NothingToTestError, UserError
from rarefind.core.executor import Executor
from rarefind.experiments.cluster import cluster_or
from rarefind.experiments.recipe import Configuration, Recipe
from rarefind.experiments.results import Run
from rarefind.experiments.study import (
    DataKind,
    gather,
    leads_to_data,
    plan_study,
    run_study,
    slow_warning,
)
from rarefind.experiments.study_type import StudyData
from rarefind.experiments.tables.tuning import tuning_title
from rarefind.experiments.views.pages import Choices, KeptChoices
from rarefind.gui.jobs import Job, Jobs, Problem
from rarefind.gui.settings import setting
from rarefind.gui.unplaced import Guard
from rarefind.project import runs
from rarefind.project.project import Project
from rarefind.tables.models import MODELS
from rarefind.text.taggers import TAGGERS

REDRAW_MILLISECONDS = 300


@dataclass(frozen=True, eq=False)
class Study:
    """A run with the data that it was made from."""

    id: int
    run: Run
    study_data: StudyData
    running: bool = False


@dataclass(frozen=True, eq=False)
class OutdatedRun:
    """A run whose data has changed, so that only its scores can be shown."""

    id: int
    run: Run


@dataclass(frozen=True, eq=False)
class Selection:
    """The things behind a cell, bar or point."""

    study: Study
    configuration: Configuration
    subset: object = None  # in the study type's own terms; None is the errors


class Studies(QObject):
    list_changed = Signal()
    shown_changed = Signal()  # another study is on show, or the same one has more folds
    updated = Signal(object)  # the Study under way, whether on show or not
    busy_changed = Signal()
    untestable = Signal(str)  # why the study that was asked for has nothing to be tested on
    progressed = Signal(object)  # each Progress of the study under way

    def __init__(self, executor: Executor, jobs: Jobs, parent: QObject) -> None:
        super().__init__(parent)
        self._executor, self._jobs = executor, jobs
        self._project: Project | None = None
        self._kind: DataKind | None = None
        self._waiting: deque[tuple[Recipe, str]] = deque()
        self._job: Job | None = None
        self._live: Study | None = None
        self._redraw = QTimer(self, singleShot=True, interval=REDRAW_MILLISECONDS)
        self._redraw.timeout.connect(self._publish)
        self.saved: list[runs.SavedRun] = []
        self.opened: Study | OutdatedRun | None = None  # the run on show
        self.in_view: Configuration | None = None  # when the results were last in sight
        self.guard = Guard(executor, self)
        self.allow_long_run: Callable[[str], bool] = lambda warning: True

    @property
    def shown(self) -> Study | None:
        """The run on show, if it still leads to its data."""
        return self.opened if isinstance(self.opened, Study) else None

    @property
    def busy(self) -> bool:
        return self._job is not None

    def is_running(self, run_id: int | None) -> bool:
        """While a comparison is under way, any run may be."""
        return self.busy and (self._live is None or self._live.id == run_id)

    def latest_errors(self) -> Selection | None:
        """Of the run on show, and of the configuration that was last in view if it has finished."""
        if study := self.shown:
            offered = filter(None, (self.in_view, *study.run.plan.configurations))
            if configuration := next(filter(study.run.finished, offered), None):
                return Selection(study, configuration)
        return None

    def kept_choices(self, study: Study) -> Choices:
        """Those made in its results, such as costs."""
        assert self._project
        return self._project.recall(_memory_key(study), KeptChoices, {})

    def keep_choices(self, study: Study, choices: Choices) -> None:
        assert self._project
        kept = {k: v for k, v in choices.items() if k in KeptChoices.__annotations__}
        self._project.remember(_memory_key(study), kept)

    def attach(self, project: Project | None) -> None:
        self._project, self._job, self._live = project, None, None
        self.guard.project = project
        self._waiting.clear()
        self._show_newest()
        self.busy_changed.emit()

    def read_as(self, kind: DataKind) -> None:
        """A table can be read again as texts, and then its runs no longer lead to its rows."""
        changed, self._kind = kind != self._kind, kind
        if changed and (found := self.opened):
            self._display(None)
            self.show(found.id)

    def start(self, recipe: Recipe, title: str = "") -> None:
        """Run a recipe, after any that were started before it."""
        self._waiting.append((recipe, title))
        if not self.busy:
            self._plan_next()

    def cancel(self) -> None:
        if self._job:
            self._job.cancel()

    def show(self, run_id: int) -> None:
        if self._live and self._live.id == run_id:
            self._display(self._live)
            return

        def display(found: Study | OutdatedRun) -> None:
            if found.run.plan.configurations:
                self._display(found)
            else:  # the window closed before any of it had finished
                self.delete(run_id)

        work = partial(self.load, run_id)
        self._jobs.start(work, display, title="Opening the run", replaces=self)

    def delete(self, run_id: int) -> None:
        assert self._project
        runs.delete_run(self._project, run_id)
        self._show_newest()

    def load(self, run_id: int) -> Study | OutdatedRun:
        """For a job's thread."""
        assert self._project
        run = runs.load_run(self._project, run_id)
        try:
            study_data = self._gather(run.plan.recipe)
        except UserError:
            return OutdatedRun(run_id, run)
        if leads_to_data(run, study_data):
            return Study(run_id, run, study_data)
        return OutdatedRun(run_id, run)

    def load_study(self, run_id: int) -> Study:
        """For a job's thread. A saved run that still leads to its data, to compare with, say."""
        if isinstance(found := self.load(run_id), Study) and found.run.kind == self._kind:
            return found
        raise UserError(f"The data has changed since run {run_id}. Run it again.")

    def _gather(self, recipe: Recipe) -> StudyData:
        assert self._project
        return gather(recipe, self._executor, self._project.log.in_force(recipe.decisions))

    def _display(self, found: Study | OutdatedRun | None) -> None:
        self._jobs.cancel(self)
        if found and found.run.kind != self._kind:
            found = OutdatedRun(found.id, found.run)
        self.opened = found
        self.shown_changed.emit()

    def list_runs(self) -> None:
        self.saved = runs.saved_runs(self._project) if self._project else []
        self.list_changed.emit()

    def _show_newest(self) -> None:
        self.list_runs()
        self._display(None)
        if self.saved:
            self.show(self.saved[0].id)

    def _plan_next(self) -> None:
        recipe, title = self._waiting.popleft()
        allows = self.guard.check()

        def plan() -> tuple[Run, StudyData] | None:
            study_data = self._gather(recipe)
            if not allows(recipe.source, study_data):
                return None
            return plan_study(recipe, study_data, self._executor), study_data

        def run(made: tuple[Run, StudyData] | None) -> None:
            if made:
                self._run(title, *made)
            else:
                self._waiting.clear()

        self.follow(self._jobs.start(plan, run, title="Planning", on_error=self._refuse))

    def _refuse(self, problem: Problem) -> None:
        if isinstance(problem, NothingToTestError):
            self.untestable.emit(str(problem))
        else:
            self._jobs.failed.emit(problem)

    def _run(self, title: str, run: Run, study_data: StudyData) -> None:
        project, scheduler = self._project, setting("scheduler")
        assert project
        if (warning := slow_warning(run, self._executor)) and not self.allow_long_run(warning):
            return

        def work() -> Iterator[Study]:
            with cluster_or(self._executor, scheduler) as executor:
                run_id, before = runs.begin_run(project, run, title or _title(run, study_data)), run
                yield Study(run_id, run, study_data, running=True)
                for after in run_study(run, study_data, executor):
                    runs.extend_run(project, run_id, before, after)
                    yield Study(run_id, before := after, study_data, running=True)

        self.follow(self._jobs.start(work, title="Running the study", on_item=self._advance))

    def follow(self, job: Job) -> None:
        """Makes it the work under way, which Cancel stops."""
        self._job = job
        job.progressed.connect(self.progressed)
        job.ended.connect(partial(self._finish, job))
        self.busy_changed.emit()

    def _advance(self, study: Study) -> None:
        first, self._live = self._live is None, study
        if first:
            self.list_runs()
            self._display(study)
        elif len(study.run.results) == 1:
            self._publish()
        elif not self._redraw.isActive():
            self._redraw.start()

    def _publish(self) -> None:
        if self._live:
            self.updated.emit(self._live)
            if self.opened and self.opened.id == self._live.id:
                self._display(self._live)

    def _finish(self, job: Job) -> None:
        if job is not self._job:
            return
        self._job = None
        if job.cancelled:
            self._waiting.clear()
        self.busy_changed.emit()
        if live := self._live:
            kept = live.run.without_unfinished()
            self._live = replace(live, run=kept, running=False)
            if kept.plan.configurations:
                self._publish()
            self._live = None
            if not kept.plan.configurations:
                self.delete(live.id)
        if self._waiting:
            self._plan_next()


def _memory_key(study: Study) -> str:
    """A deleted run's number may be given out again."""
    return f"choices for run {study.id} of {study.run.provenance.started}"


def _title(run: Run, study_data: StudyData) -> str:
    speech = study_data.data.speech if run.kind == "table" else None
    recipe, count = run.plan.recipe, len(run.plan.configurations)
    methods = MODELS if run.kind == "table" else TAGGERS
    ids = dict.fromkeys(each.model for each in run.plan.configurations)
    models = ", ".join(methods[each].name for each in ids)
    groups = " and ".join(filter(None, (recipe.unit, recipe.table.second_group)))
    subject = f"{speech.target if speech else recipe.label}" + f" by {groups}" * bool(groups)
    title = f"{subject}: {models} ({count} in all){tuning_title(run)}"
    corrections = run.provenance.corrections
    return f"{title}, {corrections.title}" if corrections and corrections.title else title
