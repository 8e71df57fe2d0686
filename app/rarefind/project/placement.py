"""Which project some data belongs to, when the user simply opens the data."""

import os
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import astuple, dataclass, replace
from enum import IntEnum
from pathlib import Path, PurePosixPath

from rarefind.core.errors import UserError
from rarefind.core.executor import Executor
from rarefind.core.files import SAMPLE_SUFFIX
from rarefind.core.folders import projects_folder
from rarefind.core.progress import checkpoint
from rarefind.data.source import Source, SourceFile
from rarefind.experiments.datasets import load
from rarefind.formats.contents import source_entries
from rarefind.project import backups, sources
from rarefind.project.fingerprint import containment, fingerprint
from rarefind.project.project import SUFFIX, Project, Restorable
from rarefind.project.project_file import unused_path

# Shares of the files, or of the fingerprint, that two lots of data have in common.
NEARLY_ALL, MOST, HALF, LITTLE = 0.9, 0.7, 0.5, 0.2


class Resemblance(IntEnum):
    OTHER = 0
    DISPLACED = 1  # other data lies where the project's was
    PERHAPS = 2  # for the user to say
    SAME = 3


@dataclass(frozen=True)
class KnownProject:
    """What a project records about its data."""

    path: Path
    source: Source
    files: list[SourceFile]
    fingerprint: list[int]
    former_places: set[Path]
    worked_on: bool
    backup: backups.Backup | None  # where this was read, if the project is damaged or missing


@dataclass(frozen=True)
class ProjectMatch:
    project: KnownProject
    fit: Resemblance
    source: Source  # the data, as that project would read it


def new_project_path(source: Source) -> Path:
    return unused_path(projects_folder(), Path(source.paths[0]).resolve().stem[:80] or "Project")


def match_project(
    source: Source, recent: Sequence[Path], executor: Executor
) -> ProjectMatch | None:
    """The likeliest project, if any. Reading options that `source` states replace the project's."""
    # A sample for a second reader has the words of the texts that it is from, and is not them.
    projects = [p for p in _known_projects(recent) if _is_sample(p.source) == _is_sample(source)]
    if not projects:
        return None
    files, own_fingerprint = _identity(source, projects, executor)
    fits = [(_fit(source, files, own_fingerprint, project), project) for project in projects]
    # Of equals, max takes the first, which is the one used last.
    fit, best = max(fits, key=lambda pair: (pair[0], not pair[1].backup, pair[1].worked_on))
    if fit == Resemblance.OTHER:
        return None
    paths = _paths_as_recorded(source, files, best)
    if source != Source(source.paths):
        return ProjectMatch(best, fit, replace(source, paths=paths))
    found = sources.moved(best.source, sources.moves_between(best.source.paths, paths))
    return ProjectMatch(best, fit, replace(found, paths=paths))


def _is_sample(source: Source) -> bool:
    return source.paths[0].endswith(SAMPLE_SUFFIX)


def _known_projects(recent: Sequence[Path]) -> Iterator[KnownProject]:
    """Those used last come first. Backups remember projects that are kept anywhere."""
    backed_up = {backup.path.parent: backup for backup in backups.everything()}.values()
    others = [*(backup.project for backup in backed_up), *projects_folder().glob(f"[!.]*{SUFFIX}")]
    for path in dict.fromkeys(path.resolve() for path in [*recent, *others]):
        checkpoint()
        try:
            if path.is_file():
                yield _known(path, None)
                continue
        except Restorable:
            pass
        except UserError:
            continue
        for backup in backups.of(path)[:1]:
            with suppress(UserError):
                yield _known(path, backup)


def _known(path: Path, backup: backups.Backup | None) -> KnownProject:
    work = "SELECT 1 FROM decision_log UNION ALL SELECT 1 FROM runs LIMIT 1"
    with Project(backup.path if backup else path, read_only=True) as project:
        return KnownProject(
            path,
            project.source,
            sources.recorded_files(project),
            project.recall("fingerprint", list[int], []),
            _resolved(list(sources.recorded_moves(project))),
            bool(project.query(work)),
            backup,
        )


def _identity(
    source: Source, projects: list[KnownProject], executor: Executor
) -> tuple[Sequence[SourceFile], list[int]]:
    """The files and fingerprint, read if possible with the options of a project that lies there."""
    near = [each.source for each in projects if _within(source, each.source)][:1]
    stated = source != Source(source.paths)
    for reading in (*(() if stated else near), source):
        with suppress(UserError):
            data = load(replace(reading, paths=source.paths), executor)
            return data.files, fingerprint(data)
    with suppress(UserError):  # it may be readable only with its project's options
        return sources.hashed(source_entries(source)), []
    return [], []


def _fit(
    source: Source, files: Sequence[SourceFile], own_fingerprint: list[int], project: KnownProject
) -> Resemblance:
    new, old = sources.contents(files), sources.contents(project.files)
    shared = len(new & old) / max(len(new), len(old), 1)
    alike = containment(own_fingerprint, project.fingerprint)
    if _in_place(source, files, project):
        unrelated = not shared and alike is not None and alike < LITTLE
        return Resemblance.DISPLACED if unrelated else Resemblance.SAME
    if shared == 1:
        return Resemblance.SAME
    if _within(source, project.source):  # only a part of its data
        return Resemblance.PERHAPS if shared > HALF else Resemblance.OTHER
    gone = bool(sources.missing_paths(project.source))
    if shared >= NEARLY_ALL or (shared > HALF and (gone or _within(project.source, source))):
        return Resemblance.SAME
    if (alike or 0) >= NEARLY_ALL and len(files) == len(project.files):  # saved anew
        moved = gone and _names(files) == _names(project.files)
        return Resemblance.SAME if moved else Resemblance.PERHAPS
    could_be = gone or _resolved(source.paths) <= project.former_places
    if shared > HALF or (could_be and (shared == HALF or (alike or 0) >= MOST)):
        return Resemblance.PERHAPS
    return Resemblance.OTHER


def _in_place(source: Source, files: Sequence[SourceFile], project: KnownProject) -> bool:
    """Whether the project's own paths lead to these very files, whatever they now hold."""
    given, own = source.paths, project.source.paths
    if _resolved(given) == _resolved(own[: len(given)]):  # more may have been added to it
        return True
    if _within(source, project.source):
        return bool(project.files) and _names(files) >= _names(project.files)
    present = _within(project.source, source) and not sources.missing_paths(project.source)
    return present and _names(files) == _names(project.files)


def _paths_as_recorded(
    source: Source, files: Sequence[SourceFile], project: KnownProject
) -> tuple[str, ...]:
    """The given files, named and ordered as the project had them, so that its runs still fit."""
    given, own = source.paths, project.source.paths
    all_there = not sources.missing_paths(project.source)
    if _in_place(source, files, project) and (all_there or len(own) > len(given)):
        return own
    by_name = {Path(path).name: path for path in given}
    if len(by_name) == len(given) and sorted(by_name) == sorted(Path(p).name for p in own):
        return tuple(by_name[Path(path).name] for path in own)
    with suppress(UserError, ValueError):  # ValueError: they are on several drives
        names = {entry.path: entry.name for entry in source_entries(source)}
        if len(own) == 1 and len(given) > 1:
            folder = Source((os.path.commonpath(given),))
            if {entry.path for entry in source_entries(folder)} == names.keys():
                return folder.paths
        elif len(own) == len(names) == len(files) > 1:
            hashes = {file.name: file.sha256 for file in files}
            order = {key: n for n, file in enumerate(project.files) for key in astuple(file)}

            def position(path: str) -> int:
                return order.get(hashes.get(names[path], ""), order.get(names[path], len(own)))

            return tuple(sorted(names, key=position))
    return given


def _within(part: Source, whole: Source) -> bool:
    places = _resolved(whole.paths)
    return all(places & {path, *path.parents} for path in _resolved(part.paths))


def _resolved(paths: Sequence[str]) -> set[Path]:
    return {Path(os.path.realpath(path)) for path in paths}


def _names(files: Sequence[SourceFile]) -> Counter[str]:
    return Counter(PurePosixPath(file.name).name for file in files)
