"""The open project and its data: the state that every page shares."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from PySide6.QtCore import QObject, Signal

from rarefind.core.errors import UserError
from rarefind.core.executor import Executor
from rarefind.data.corpus import Corpus
from rarefind.data.source import Source
from rarefind.data.table import Table
from rarefind.experiments.datasets import load
from rarefind.experiments.recipe import Recipe
from rarefind.experiments.study import kind_name
from rarefind.experiments.tables.choices import choose
from rarefind.formats.destinations import Input, check_destination
from rarefind.gui.jobs import Job, Jobs, Problem
from rarefind.gui.settings import add_recent_project
from rarefind.gui.studies import Studies
from rarefind.project.placement import project_path_for
from rarefind.project.project import SUFFIX, Project
from rarefind.project.sources import found_again, missing_paths, moved, record_source

Data = Table | Corpus
Choice = tuple[str | None, str]  # a label and a group


class Workspace(QObject):
    closing = Signal()  # the pages are about to go: record whatever is half typed, at once
    data_changed = Signal()  # another project, or the same one read again
    choice_changed = Signal()  # the label or the group
    decisions_changed = Signal()  # emitted by whoever writes to `project.log`
    selected = Signal(object)  # a studies.Selection, for the Review page to show
    page_wanted = Signal(str)  # "data", "experiment" or "review"
    said = Signal(str)  # a passing confirmation
    saved = Signal(object)  # the path of a finished export
    warned = Signal(str)
    unreadable = Signal(object, object, object)  # a Source, the problem, and how to try another

    def __init__(self, executor: Executor, locate: Callable[[str], Path | None]) -> None:
        """`locate` asks the user where a missing file or folder has gone."""
        super().__init__()
        self.executor = executor
        self.jobs = Jobs(self)
        self.studies = Studies(executor, self.jobs, self)
        self._locate = locate
        self._project: Project | None = None
        self.source = Source(())
        self.data: Data | None = None
        self.label: str | None = None  # None only for a corpus that has no span type yet
        self.group = ""  # empty for no grouping
        self.default_group = ""  # the one found in the data

    @property
    def project(self) -> Project:
        assert self._project, "there is a project whenever there is data"
        return self._project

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

    def export(self, path: Path, write: Callable[[], Any], *inputs: Input) -> Job:
        """Run a write as a job and say when it is done. `write` may return notes.

        `inputs` are whatever it reads besides the project's data.
        """

        def announce(notes: Sequence[str] | None) -> None:
            self.saved.emit(path)
            if notes:
                self.warned.emit("\n".join(notes))

        check_destination(path, self.source, *inputs, folder=True)
        job = self.jobs.start(write, announce, title=f"Saving {path.name}")
        job.lasting = True
        return job

    def open(self, paths: Sequence[Path], then: Callable[[], object] | None = None) -> None:
        """Open a project, or data. What is open now stays open unless this succeeds."""
        if paths[0].suffix.lower() == SUFFIX:
            self._open_project(paths[0], then)
        else:
            self.open_source(Source.at(*paths), then)

    def open_source(self, source: Source, then: Callable[[], object] | None = None) -> None:
        path = project_path_for(source)
        if path.exists():
            self._open_project(path, then, None if source == Source(source.paths) else source)
        else:
            self._read(source, lambda: Project.create(path, source), then)

    def reread(self, source: Source) -> None:
        """Keep the project, but with other files or other reading options."""
        self._read(source, lambda: self.project, None)

    def close_project(self) -> None:
        self.closing.emit()
        self._switch_to(None)
        self.source, self.data, self.label, self.group = Source(()), None, None, ""
        self.data_changed.emit()

    def _open_project(
        self, path: Path, then: Callable[[], object] | None, source: Source | None = None
    ) -> None:
        if source is None:
            with Project(path, read_only=True) as project:
                source = found_again(project, project.source)
        for lost in missing_paths(source):
            if (found := self._locate(lost)) is None:
                return
            source = moved(source, {lost: str(found.absolute())})

        def claim() -> Project:
            already_open = self._project and self._project.path == path.resolve()
            return self.project if already_open else Project(path)

        self._read(source, claim, then)

    def _read(
        self, source: Source, claim: Callable[[], Project], then: Callable[[], object] | None
    ) -> None:
        def work() -> tuple[Data, Choice]:
            data = load(source, self.executor)
            return data, _defaults(data, self.executor)

        def adopt(found: tuple[Data, Choice]) -> None:
            self._adopt(claim(), source, *found)
            if then:
                then()

        def fail(problem: Problem) -> None:
            self.unreadable.emit(source, problem, partial(self._read, claim=claim, then=then))

        self.jobs.start(work, adopt, title=f"Reading {source.name}", on_error=fail, replaces=self)

    def _adopt(self, project: Project, source: Source, data: Data, defaults: Choice) -> None:
        self.closing.emit()
        try:
            remembered = project.choice
            changed = record_source(project, source, data.files)
        except UserError:
            if project is not self._project:
                project.close()
            raise
        if project is not self._project:
            self._switch_to(project)
        self.source, self.data = source, data
        self.label, self.group = _choices(data, defaults, *remembered)
        self.default_group = defaults[1]
        self.studies.read_as(kind_name(data))
        add_recent_project(project.path)
        self.data_changed.emit()
        if changed:
            names = ", ".join(changed[:5]) + (", …" if len(changed) > 5 else "")
            self.warned.emit(
                f"Changed or gone since this project last read them: {names}. Decisions are "
                "matched to the new contents, and any that no longer fit are listed on the Review "
                "page. Earlier runs keep their scores."
            )

    def _switch_to(self, project: Project | None) -> None:
        for job in self.jobs.running:
            if not job.lasting:
                job.cancel()
        if self._project:
            self._project.close()
        self._project = project
        self.studies.attach(project)


def _defaults(data: Data, executor: Executor) -> Choice:
    if isinstance(data, Table):
        found = executor.call(choose, data)
        return found.label, found.group or ""
    return next(iter(data.span_counts()), None), data.default_group() or ""


def _choices(data: Data, defaults: Choice, label: str | None, group: str | None) -> Choice:
    """The remembered label and group where the data still has them, else the defaults."""
    if isinstance(data, Table):
        label = label if label in data.names else None
        group = None if group and data.find(group) is None else group
    elif group and group not in data.fields:
        group = None
    return label or defaults[0], defaults[1] if group is None else group
