"""Putting a backup in its project's place."""

from contextlib import suppress
from pathlib import Path

from rarefind.core.errors import UserError
from rarefind.core.folders import projects_folder
from rarefind.project import backups
from rarefind.project.project_file import ProjectFile, unused_path


def restore(backup: backups.Backup) -> tuple[Path, Path | None]:
    """Returns the project's path, and the new name of the file that was there, if one was."""
    if not backup.is_whole():
        raise UserError(f"The backup {backup.path.name} is damaged. Choose another.")
    path, aside = backup.project, None
    if not path.parent.is_dir():
        path = unused_path(projects_folder(), path.stem)
        with suppress(OSError):  # taking the lock says what is wrong
            path.parent.mkdir(parents=True, exist_ok=True)
    file = ProjectFile(path)
    try:
        renamed = unused_path(path.parent, f"{path.stem} (before restoring)")
        if path.exists():
            aside = path.rename(renamed)
        with suppress(FileNotFoundError):  # SQLite would play an old journal into the new file
            Path(f"{path}-journal").rename(f"{renamed}-journal")
        backups.copy_out(backup, path)
    except OSError as error:
        raise UserError(
            f"{path} could not be set aside: {error.strerror or error}. "
            "Close any program that is using it, and try again."
        ) from error
    finally:
        file.release()
    return path, aside
