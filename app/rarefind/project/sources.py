"""Keeping track of a project's data when it moves or changes. Sources are never written to."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from rarefind.data.source import Source, SourceFile
from rarefind.project.project import Project


def missing_paths(source: Source) -> list[str]:
    return [path for path in source.paths if not Path(path).exists()]


def found_again(project: Project, source: Source) -> Source:
    """A project sent with its data, or moved with it, finds the data beside itself."""
    beside = {
        # The project may come from a system with the other kind of separator.
        path: project.path.with_name(path.replace("\\", "/").rpartition("/")[2] or "data")
        for path in missing_paths(source)
    }
    return moved(source, {old: str(new) for old, new in beside.items() if new.exists()})


def moved(source: Source, moves: dict[str, str]) -> Source:
    return replace(source, paths=tuple(moves.get(path, path) for path in source.paths))


def relocated(project: Project, source: Source) -> Source:
    """An earlier recipe's source, where it is now."""
    return moved(source, project.recall("moves", dict[str, str], {}))


def record_source(project: Project, source: Source, files: Sequence[SourceFile]) -> list[str]:
    """Note what was just read. Returns the names of the files changed or gone since last time."""
    earlier = project.source
    known = project.recall("files", list[SourceFile], list(files))
    if moves := {
        old: new
        for old, new in zip(earlier.paths, source.paths, strict=False)
        if old not in source.paths
    }:
        past: dict[str, str] = project.recall("moves", dict[str, str], {})
        project.remember("moves", {old: moves.get(new, new) for old, new in past.items()} | moves)
    project.remember("source", source)
    project.remember("files", files)
    hashes = {file.sha256 for file in files}
    return [file.name for file in known if file.sha256 not in hashes]
