"""The project's comparisons: the one under way, or else the one on show."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from PySide6.QtCore import QObject, Signal

from rarefind.core.errors import Cancelled
from rarefind.data.source import Source
from rarefind.experiments.cluster import cluster_or
from rarefind.experiments.comparison.running import Check, Dataset, plan_comparison
from rarefind.experiments.study import slow_warning
from rarefind.experiments.study_type import StudyData
from rarefind.gui.settings import setting
from rarefind.gui.workspace import Workspace
from rarefind.project.comparisons import load_comparison, run_and_save, saved_comparisons


class ComparisonRunner(QObject):
    changed = Signal()

    def __init__(
        self, workspace: Workspace, parent: QObject, check: Check = lambda *_: None
    ) -> None:
        super().__init__(parent)
        self._workspace, self._project = workspace, workspace.project
        self._check = check
        self.datasets: Sequence[Dataset] = ()
        self.count = len(saved_comparisons(self._project))
        self.position = self.count - 1
        if self.count:
            self.show(self.position)

    @property
    def unfinished(self) -> bool:
        return not all(each.done for each in self.datasets)

    def show(self, position: int) -> None:
        work = partial(load_comparison, self._project, position)
        show = partial(self._advance, position)
        self._workspace.jobs.start(work, show, title="Opening the comparison", replaces=self)

    def start(self, datasets: Sequence[Dataset]) -> None:
        """Resumes the one on show, if that is the very same and has not finished."""
        if self.unfinished and [d.recipe for d in datasets] == [d.recipe for d in self.datasets]:
            self.resume()
        else:
            self._plan(self.count, lambda: datasets)

    def resume(self) -> None:
        """From what was saved, which a cancelled job may have added to after its last report."""
        self._plan(self.position, partial(load_comparison, self._project, self.position))

    def _plan(self, position: int, asked: Callable[[], Sequence[Dataset]]) -> None:
        workspace, log = self._workspace, self._project.log
        allows = workspace.studies.guard.check()

        def check(source: Source, study_data: StudyData) -> None:
            self._check(source, study_data)
            if not allows(source, study_data):
                raise Cancelled

        def plan() -> list[Dataset]:
            datasets = asked()
            decisions = log.in_force(datasets[0].recipe.decisions)
            return plan_comparison(datasets, workspace.executor, decisions, check)

        run = partial(self._run, position)
        workspace.studies.follow(workspace.jobs.start(plan, run, title="Planning", replaces=self))

    def _run(self, position: int, planned: list[Dataset]) -> None:
        workspace, project, scheduler = self._workspace, self._project, setting("scheduler")
        local, decisions = workspace.executor, project.log.in_force(planned[0].recipe.decisions)
        warning = slow_warning([each.run for each in planned if each.run], local)
        if warning and not workspace.studies.allow_long_run(warning):
            return

        def work() -> Iterator[list[Dataset]]:
            with cluster_or(local, scheduler) as executor:
                yield from run_and_save(project, position, planned, local, executor, decisions)

        advance = partial(self._advance, position)
        workspace.studies.follow(
            workspace.jobs.start(work, title="Comparing", on_item=advance, owner=self)
        )

    def _advance(self, position: int, datasets: list[Dataset]) -> None:
        saved_before = [each.run_id for each in self.datasets]
        had_results = position == self.position and any(d.done and d.run_id for d in self.datasets)
        self.position, self.datasets = position, datasets
        self.count = max(self.count, position + 1)
        if saved_before != [each.run_id for each in datasets]:
            self._workspace.studies.list_runs()
        done = [each.run_id for each in datasets if each.done and each.run_id]
        opened = self._workspace.studies.opened
        # An older run left on show would be taken for the new results, and reported.
        if done and (not opened or (not had_results and opened.id < done[0])):
            self._workspace.studies.show(done[0])
        self.changed.emit()
