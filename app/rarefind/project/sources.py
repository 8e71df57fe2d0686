"""Keeping track of a project's data when it moves or changes. Sources are never written to."""

import hashlib
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cache
from pathlib import Path

from rarefind.core.errors import UserError
from rarefind.core.progress import checkpoint
from rarefind.data.source import Source, SourceFile
from rarefind.formats.contents import source_entries
from rarefind.formats.entries import FileEntry
from rarefind.project.project import Project

Moves = dict[str, str | list[str]]  # a folder may have become its files, or they a folder
SEARCHED_BYTES = 1 << 30  # of files under other names, in the search for one that was renamed
_EMPTY = hashlib.sha256().hexdigest()


def missing_paths(source: Source) -> list[str]:
    return [path for path in source.paths if not Path(path).exists()]


def recorded_files(project: Project) -> list[SourceFile]:
    return project.recall("files", list[SourceFile], [])


def contents(files: Sequence[SourceFile]) -> set[str]:
    """Their hashes. All empty files are alike, so they tell nothing."""
    return {file.sha256 for file in files} - {_EMPTY}


def hashed(entries: Sequence[FileEntry]) -> list[SourceFile]:
    files = []
    for entry in entries:
        checkpoint()
        with suppress(UserError):
            files.append(SourceFile(entry.name, entry.sha256()))
    return files


def beside(project: Path, path: str) -> Path:
    """Where `path` would be if it had been sent or moved with the project."""
    # The project may come from a system with the other kind of separator.
    return project.parent / (path.replace("\\", "/").rpartition("/")[2] or "data")


def contents_at(place: Path) -> set[str]:
    try:
        return contents(hashed(source_entries(Source.at(place))))
    except UserError:
        return set()


def located(project: Project, source: Source) -> Source:
    """Its data, known by content, beside the project or under a new name. This reads files."""
    known = contents(recorded_files(project))
    moves: Moves = {}

    @cache
    def share(place: Path) -> float:
        found = contents_at(place)
        whole = len(known) if len(source.paths) == 1 else len(found)
        return len(found & known) / max(whole, len(found) / 2, 1)  # stray files are allowed for

    for path in source.paths:
        old, best = Path(path), beside(project.path, path)
        if old.exists():  # but other data may have taken its place
            found = best.exists() and not best.samefile(old) and share(best) == 1 and not share(old)
        elif known:
            for place in _candidates(old, best, len(source.paths) == 1):
                best = max(best, place, key=share)
                if share(best) == 1:
                    break
            found = share(best) > 1 / 2
        else:  # the data has never been read, so there is only its name to go by
            found = best.exists()
        if found:
            moves[path] = str(best)
    return moved(source, moves)


def _candidates(old: Path, namesake: Path, any_name: bool) -> Iterator[Path]:
    """One of several files is sought by its name alone, since the others would pass for it."""
    yield namesake
    budget = SEARCHED_BYTES if any_name else 0
    for folder in dict.fromkeys([old.parent, namesake.parent]):
        for other in sorted(folder.glob("[!.]*")) if folder.is_absolute() else ():
            with suppress(OSError):
                size = other.stat().st_size
                if (inner := other / namesake.name).exists():
                    yield inner
                elif other.suffix == namesake.suffix and other.is_file() and size <= budget:
                    budget -= size
                    yield other


def found_again(project: Project, source: Source) -> Source:
    """As `located`, where there is nobody to ask about what is still missing."""
    source = located(project, source)
    for lost in missing_paths(source):
        namesake = beside(project.path, lost)
        other = f" {namesake} has its name, but not its contents." if namesake.exists() else ""
        raise UserError(
            f"The data of {project.path.name} is no longer at {lost}.{other} "
            "Put it beside the project, or open the project in the window and locate it."
        )
    return source


def moved(source: Source, moves: Moves) -> Source:
    places = (moves.get(path, path) for path in source.paths)
    paths = tuple(path for new in places for path in ([new] if isinstance(new, str) else new))
    speech = source.speech
    for old, new in moves.items():  # a file of classes goes with the folder that it is in or by
        if speech.labels and isinstance(new, str) and not Path(speech.labels).exists():
            for was, now in ((Path(old), Path(new)), (Path(old).parent, Path(new).parent)):
                if Path(speech.labels).is_relative_to(was):
                    speech = replace(speech, labels=str(now / Path(speech.labels).relative_to(was)))
                    break
    return replace(source, paths=paths, speech=speech)


def moves_between(old: Sequence[str], new: Sequence[str]) -> Moves:
    if len(old) != len(new) and not set(old) & set(new):
        return {**{path: [] for path in old}, old[0]: list(new)}
    return {was: now for was, now in zip(old, new, strict=False) if was not in new}


def recorded_moves(project: Project) -> Moves:
    return project.recall("moves", Moves, {})


def relocated(project: Project, source: Source) -> Source:
    """An earlier recipe's source, where it is now."""
    found = moved(source, recorded_moves(project))
    return found if found.paths else source


def record_source(project: Project, source: Source, files: Sequence[SourceFile]) -> list[str]:
    """Note what was just read. Returns the names of the files changed or gone since last time."""
    known = recorded_files(project)
    if moves := moves_between(project.source.paths, source.paths):
        earlier: Moves = {
            old: list(moved(moved(Source((old,)), recorded_moves(project)), moves).paths)
            for old in recorded_moves(project)
        }
        current = {old: new for old, new in (earlier | moves).items() if old not in source.paths}
        project.remember("moves", current)
    project.remember("source", source)
    project.remember("files", files)
    hashes = {file.sha256 for file in files}
    gone = (file.name for file in known if file.sha256 not in hashes)
    return [name for name in gone if name not in source.options.left_out]
