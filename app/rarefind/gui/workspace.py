"""The open project and its data: the state that every page shares."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from PySide6.QtCore import QObject, Signal

from rarefind.core import cache
from rarefind.core.executor import Executor
from rarefind.core.wording import first_few
from rarefind.data.source import Source
from rarefind.experiments.recipe import Recipe
from rarefind.experiments.study import data_kind
from rarefind.formats.destinations import Input, check_destination
from rarefind.gui.jobs import Job, Jobs
from rarefind.gui.monitor import ProjectMonitor
from rarefind.gui.opening import Data, OpenedData, Opener, Then
from rarefind.gui.settings import add_recent_project
from rarefind.gui.studies import Studies
from rarefind.project.project import SUFFIX, Project
from rarefind.project.sources import record_source


class Workspace(QObject):
    closing = Signal()  # the pages are about to go: record whatever is half typed, at once
    data_changed = Signal()  # another project, or the same one read again
    choice_changed = Signal()  # the label or the group
    decisions_changed = Signal()  # emitted by whoever writes to `project.log`
    selected = Signal(object)  # a Selection or a RowRequest, for the Review page to show
    page_wanted = Signal(str)  # "data", "experiment" or "review"
    said = Signal(str)  # a passing confirmation
    saved = Signal(object)  # the path of a finished export
    warned = Signal(str)

    def __init__(self, executor: Executor) -> None:
        super().__init__()
        self.executor = executor
        self.jobs = Jobs(self)
        self.studies = Studies(executor, self.jobs, self)
        self.opener = Opener(executor, self.jobs, self._adopt, self)
        self.monitor = ProjectMonitor(self)
        self.source = Source(())
        self.data: Data | None = None
        self.label: str | None = None  # None only for a corpus that has no span type yet
        self.group = ""  # empty for no grouping
        self.default_group = ""  # the one found in the data
        self.wanted_section = ""  # until the Review page has shown it

    @property
    def project(self) -> Project:
        assert self.opener.current, "there is a project whenever there is data"
        return self.opener.current

    @property
    def exports(self) -> list[Job]:
        """Those still being written."""
        return [job for job in self.jobs.running if job.lasting and not job.cancelled]

    def recipe(self, **choices: Any) -> Recipe:
        """A recipe for the data, label and group now chosen."""
        return replace(Recipe(self.source, self.label, self.group), **choices)

    def choose(self, label: str | None = None, group: str | None = None) -> None:
        chosen = (self.label if label is None else label, self.group if group is None else group)
        if chosen != (self.label, self.group):
            self.project.remember("choice", chosen)
            self.label, self.group = chosen
            self.choice_changed.emit()

    def open_review(self, section: str) -> None:
        """Go to a section of the review of the project's own data."""
        self.wanted_section = section
        self.selected.emit(None)

    def export(self, path: Path, write: Callable[[], Any], *inputs: Input) -> Job:
        """Run a write as a job and say when it is done. `write` may return notes.

        `inputs` are whatever it reads besides the project's data.
        """

        def announce(notes: Sequence[str] | None) -> None:
            self.saved.emit(path)
            if notes:
                self.warned.emit("\n".join(notes))

        check_destination(path, self.source, *inputs, folder=True)
        if path.suffix != SUFFIX:  # a copy of the project holds every decision, placed or not
            write = self.studies.guard.before(write, self.source, self.data)
        job = self.jobs.start(write, announce, title=f"Saving {path.name}")
        job.lasting = True
        return job

    def open(self, paths: Sequence[Path], then: Then = None) -> None:
        """Open a project, or data. What is open now stays open unless this succeeds."""
        self.opener.open(paths, then)

    def open_source(self, source: Source, then: Then = None) -> None:
        self.opener.open_source(source, then)

    def reread(self, source: Source) -> None:
        """Keep the project, but with other files or other reading options."""
        self.opener.read(source, self.project)

    def close_project(self, check: bool = True) -> None:
        """With `check`, a project that can be saved nowhere stays open."""
        self.closing.emit()
        self._switch_to(None, check)
        self.source, self.data, self.label, self.group = Source(()), None, None, ""
        self.data_changed.emit()

    def _adopt(self, opened: OpenedData) -> None:
        project, data = opened.project, opened.data
        self.closing.emit()
        changed = record_source(project, opened.source, data.files)
        project.remember("fingerprint", opened.fingerprint)
        if project is not self.opener.current:
            self._switch_to(project)
        self.source, self.data = opened.source, data
        self.label, self.group = opened.choice
        self.default_group = opened.default_group
        self.studies.read_as(data_kind(data))
        add_recent_project(project.path)
        self.data_changed.emit()
        if opened.loss:
            self.opener.noticed.emit(str(opened.loss), opened.loss.backup)
        if changed:
            names = first_few(changed, 5)
            self.warned.emit(
                f"Changed or gone since this project last read them: {names}. Decisions are "
                "matched to the new contents, and any that no longer fit are listed on the Review "
                "page. Earlier runs keep their scores."
            )

    def _switch_to(self, project: Project | None, check: bool = True) -> None:
        old = self.opener.current
        if old and check:
            old.check_file()
        for job in self.jobs.running:
            if not job.lasting:
                job.cancel()
        if old:
            old.release()
            self.monitor.release()
            cache.let_go()
        self.opener.current = project
        if project:
            self.monitor.watch(project)
        self.studies.attach(project)
