"""Starting Praat, and asking where it is."""

from collections.abc import Callable
from pathlib import Path
from uuid import uuid4

from PySide6.QtCore import QProcess
from PySide6.QtWidgets import QWidget

from rarefind.core import cache
from rarefind.core.errors import UserError
from rarefind.gui.settings import setting, settings
from rarefind.gui.widgets import dialogs
from rarefind.gui.workspace import Workspace
from rarefind.speech.praat import SCRIPT, find_praat, program_at

_SETTING = "praat"
_NOT_FOUND = (
    "Praat was not found on this computer. It is free, from praat.org. "
    "If you have it, show where it is."
)


def choose_praat(parent: QWidget) -> Path | None:
    if (path := dialogs.choose_file(parent, "Choose the Praat program")) is None:
        return None
    if (program := program_at(path)) is None:
        raise UserError(f"{path.name} is not a program. Choose Praat itself.")
    settings().setValue(_SETTING, str(program))
    return program


def send_to_praat(parent: QWidget, workspace: Workspace, write: Callable[[Path], None]) -> None:
    """`write` puts a script into a folder, in a job."""
    program = find_praat(setting(_SETTING))
    if program is None and dialogs.confirm(parent, _NOT_FOUND, "Choose Praat…"):
        program = choose_praat(parent)
    if program is None:
        return

    def prepare() -> Path:
        cache.install(key := cache.make_key("praat", uuid4().hex), write)
        return cache.folder(key) / SCRIPT

    def start(script: Path) -> None:
        if not QProcess.startDetached(str(program), ["--send", str(script)])[0]:
            raise UserError(f"{program} could not be started. Choose Praat again.")
        workspace.said.emit("Opening in Praat, with a copy of the tiers")

    workspace.jobs.start(prepare, start, owner=parent)
