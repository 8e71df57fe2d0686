"""From what the user opened to a project and its data. Whatever reads a file is a job."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

from PySide6.QtCore import QObject, Signal

from rarefind.core.errors import UserError, WorkerError
from rarefind.core.executor import Executor
from rarefind.core.files import is_project
from rarefind.core.progress import checkpoint
from rarefind.data.corpus import Corpus
from rarefind.data.source import Source
from rarefind.data.table import Table
from rarefind.experiments.datasets import load_for
from rarefind.experiments.tables.choices import choose
from rarefind.formats.copies import each_text_once
from rarefind.gui.jobs import Job, Jobs, Problem
from rarefind.gui.settings import recent_projects
from rarefind.project import backups, sources
from rarefind.project.choices import choice_in
from rarefind.project.fingerprint import fingerprint
from rarefind.project.placement import ProjectMatch, Resemblance, match_project, new_project_path
from rarefind.project.project import SUFFIX, Project
from rarefind.project.runs import latest_recipe

Data = Table | Corpus
Choice = tuple[str | None, str]  # a label and a group
Then = Callable[[], object] | None


@dataclass(frozen=True)
class OpenedData:
    project: Project
    source: Source
    data: Data
    choice: Choice
    default_group: str
    fingerprint: list[int]
    loss: backups.Loss | None


class Opener(QObject):
    """What is open stays open unless an opening succeeds. A new one cancels the one before."""

    unreadable = Signal(object, object, object)  # a Source, the problem, and how to try another
    noticed = Signal(str, object)  # about a project that was passed over, and any backup of it
    backup_opened = Signal(object)

    def __init__(
        self, executor: Executor, jobs: Jobs, adopt: Callable[[OpenedData], object], parent: QObject
    ) -> None:
        super().__init__(parent)
        self._executor, self._jobs, self._adopt = executor, jobs, adopt
        self.current: Project | None = None
        # The window supplies these questions, whose answer may be None, for Cancel.
        self.ask: Callable[[str, Sequence[str]], int | None] = lambda *_: None
        self.locate: Callable[[str, Path | None], Path | None] = lambda *_: None

    def open(self, paths: Sequence[Path], then: Then = None) -> None:
        if paths[0].suffix == backups.SUFFIX:
            self.backup_opened.emit(backups.Backup(paths[0].resolve()))
        elif paths[0].suffix.lower() == SUFFIX or is_project(paths[0]):
            self._open_project(paths[0].resolve(), None, then)
        else:
            self.open_source(Source.at(*paths), then)

    def open_source(self, source: Source, then: Then = None) -> None:
        work = partial(match_project, source, recent_projects(), self._executor)
        self._start(work, partial(self._place, source, then), f"Reading {source.name}")

    def read(self, source: Source, target: Project | Path | None, then: Then = None) -> None:
        """Read the data of the open project, of the one at a path, or of a new one."""
        claimed: list[Project] = []

        def claim() -> Project:
            if self.current and target in (self.current, self.current.path):
                return self.current
            if isinstance(target, Path):
                claimed.append(Project(target))
            else:
                claimed.append(Project.create(new_project_path(source), source))
            return claimed[0]

        def work() -> OpenedData | Problem:
            try:
                as_texts = isinstance(target, Path) and _worked_on_as_texts(target)
                wanted = source if target else self._executor.call(each_text_once, source)
                read, data = load_for(wanted, self._executor, as_texts=as_texts)
                default_label, default_group = _defaults(data, self._executor)
            except (UserError, WorkerError) as problem:
                return problem
            hashes = fingerprint(data)
            checkpoint()
            project = claim()
            label, group = choice_in(project, data)
            choice = (label or default_label, default_group if group is None else group)
            loss = project.loss() if claimed else None
            return OpenedData(project, read, data, choice, default_group, hashes, loss)

        def finish(found: OpenedData | Problem) -> None:
            if isinstance(found, OpenedData):
                self._adopt(found)
                claimed.clear()
                if then:
                    then()
            else:
                retry = partial(self.read, target=target) if target else self.open_source
                self.unreadable.emit(source, found, partial(retry, then=then))

        def release() -> None:
            if claimed and claimed[0] is not self.current:
                claimed[0].close()

        self._start(work, finish, f"Reading {source.name}").ended.connect(release)

    def _start(self, work: Callable[[], Any], done: Callable[[Any], object], title: str) -> Job:
        job = self._jobs.start(work, done, title=title, replaces=self)
        job.rebuilds = True
        return job

    def _place(self, source: Source, then: Then, match: ProjectMatch | None) -> None:
        if match is None:
            self.read(source, None, then)
            return
        known = match.project

        def explain() -> None:
            if known.worked_on and (news := _passed_over(source, match)):
                self.noticed.emit(news, known.backup)
            if then:
                then()

        if known.backup or match.fit == Resemblance.DISPLACED:
            self.read(source, None, explain)
            return
        answer: int | None = 0
        if match.fit == Resemblance.PERHAPS:
            question = (
                f"{source.name} is partly the same as the data of your project "
                f"“{known.path.stem}”, which was at {known.source.paths[0]}.\n\nIs it that "
                "project’s data? If you carry on there, your decisions are matched to it."
            )
            answers = ("Carry on in that project", "Start a new project")
            answer = self.ask(question, answers) if known.worked_on else 1
        if answer == 0:
            self._open_project(known.path, match.source, then)
        elif answer == 1:
            self.read(source, None, then)

    def _open_project(self, path: Path, given: Source | None, then: Then) -> None:
        def look() -> tuple[Source, set[str]]:
            with Project(path, read_only=True) as project:
                known = sources.contents(sources.recorded_files(project))
                if given and not sources.missing_paths(given):
                    return given, known
                return sources.located(project, given or project.source), known

        def complete(found: tuple[Source, set[str]]) -> None:
            self._complete(path, *found, then)

        self._start(look, complete, f"Opening {path.name}")

    def _complete(self, path: Path, source: Source, known: set[str], then: Then) -> None:
        """Ask for whatever was not found."""
        if not (missing := sources.missing_paths(source)):
            self.read(source, path, then)
            return
        namesake = sources.beside(path, missing[0])
        if (found := self.locate(missing[0], namesake if namesake.exists() else None)) is None:
            return
        # Files that were together have probably moved together.
        together = {lost: sources.beside(found.absolute(), lost) for lost in missing[1:]}
        moves: sources.Moves = {lost: str(new) for lost, new in together.items() if new.exists()}
        moves[missing[0]] = str(found.absolute())

        def carry_on(held: set[str]) -> None:
            doubt = (
                f"{found.name} does not hold what this project last read. If it is the same data, "
                "edited since, your decisions are matched to it."
            )
            if held & known or found == namesake or not known or self.ask(doubt, ["Use it"]) == 0:
                self._complete(path, sources.moved(source, moves), known, then)

        self._start(partial(sources.contents_at, found), carry_on, f"Reading {found.name}")


def _worked_on_as_texts(path: Path) -> bool:
    """Such a project keeps its texts, even where its table would now be read as rows."""
    with suppress(UserError), Project(path, read_only=True) as project:
        decisions = project.log.in_force()
        return any(each.about_text for each in decisions) or bool(latest_recipe(project, "corpus"))
    return False


def _defaults(data: Data, executor: Executor) -> Choice:
    if isinstance(data, Table):
        found = executor.call(choose, data)
        return found.label, found.group or ""
    return data.default_label(), data.default_group() or ""


def _passed_over(source: Source, match: ProjectMatch) -> str:
    name, backup = match.project.path.name, match.project.backup
    if backup and match.fit != Resemblance.DISPLACED:
        return (
            f"This data had a project, {name}, which is now missing or damaged, so a new one has "
            f"been started. There is a backup of the old one from {backup.when}."
        )
    if backup:
        return ""
    return (
        f"{source.name} no longer holds the data of {name}, so a new project has been started. "
        f"Your earlier work is still in {match.project.path}."
    )
