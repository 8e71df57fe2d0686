"""Where a project goes when the user simply opens some data."""

from contextlib import suppress
from itertools import count
from pathlib import Path

from rarefind.core.errors import UserError
from rarefind.core.folders import projects_folder
from rarefind.data.source import Source
from rarefind.project.project import SUFFIX, Project


def project_path_for(source: Source) -> Path:
    """The project already made for these files, or else a name that is free."""
    stem = Path(source.paths[0]).stem[:80] or "Project"
    for number in count(1):
        path = projects_folder() / f"{stem}{f' {number}' if number > 1 else ''}{SUFFIX}"
        if not path.exists():
            break
        with suppress(UserError), Project(path, read_only=True) as project:
            if project.source.paths[: len(source.paths)] == source.paths:
                break
    return path
