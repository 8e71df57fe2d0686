"""Where the files that ship with Rarefind are, and where a user's own things go."""

import os
from importlib.resources import files
from pathlib import Path

import platformdirs

RESOURCES = Path(str(files("rarefind.resources")))
MANUAL = Path(str(files("rarefind.docs")))
SAMPLES = Path(str(files("rarefind.sample_data")))


def projects_folder() -> Path:
    return _home() or platformdirs.user_documents_path() / "Rarefind"


def settings_folder() -> Path:
    return _home() or platformdirs.user_config_path("rarefind", False)


def data_folder() -> Path:
    """Neither among documents, which sync programs manage, nor in the cache, which is deleted."""
    return (_home() or platformdirs.user_data_path("rarefind", False)).resolve()


def backups_folder() -> Path:
    return data_folder() / "backups"


def _home() -> Path | None:
    return Path(home) if (home := os.environ.get("RAREFIND_HOME")) else None
