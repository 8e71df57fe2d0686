"""What the window remembers from one start to the next."""

from pathlib import Path

from PySide6.QtCore import QSettings

from rarefind.core.folders import settings_folder

RECENT_PROJECTS = 8


def settings() -> QSettings:
    return QSettings(str(settings_folder() / "settings.ini"), QSettings.Format.IniFormat)


def setting(key: str, default: str = "") -> str:
    return str(settings().value(key, default))


def recent_projects() -> list[Path]:
    return [path for path in map(Path, setting("recent").splitlines()) if path.is_file()]


def add_recent_project(path: Path) -> None:
    paths = list(dict.fromkeys([path, *recent_projects()]))[:RECENT_PROJECTS]
    settings().setValue("recent", "\n".join(map(str, paths)))
