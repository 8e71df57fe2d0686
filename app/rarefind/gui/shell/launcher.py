"""An icon to start Rarefind from, for people who would rather not open a terminal again."""

import re
import shlex
import sys
from pathlib import Path

import platformdirs
from PySide6.QtCore import QFile

from rarefind.core.errors import UserError
from rarefind.core.files import replacing
from rarefind.core.folders import RESOURCES


def install_launcher() -> Path:
    if (installed := Path(sys.prefix, "Rarefind.exe")).is_file():  # by the Windows installer
        path = platformdirs.user_desktop_path() / "Rarefind.lnk"
        if not QFile.link(str(installed), str(path)):
            raise UserError(f"{path} could not be written.")
        return path
    if sys.platform == "win32":
        path = platformdirs.user_desktop_path() / "Rarefind.cmd"
        python = str(Path(sys.executable).with_name("pythonw.exe")).replace("%", "%%")
        text = f'@chcp 65001 >nul\n@start "" "{python}" -m rarefind %*\n'
    elif sys.platform == "darwin":
        path = platformdirs.user_desktop_path() / "Rarefind.command"
        text = f"#!/bin/sh\nexec {shlex.quote(sys.executable)} -m rarefind\n"
    else:
        path = platformdirs.user_data_path("applications") / "rarefind.desktop"
        # Desktop entries escape twice: once within quotes, and once as a value.
        python = re.sub(r'(["`$\\])', r"\\\1", sys.executable).replace("\\", "\\\\")
        text = (
            "[Desktop Entry]\nType=Application\nName=Rarefind\n"
            "Comment=Find and classify rare things\nCategories=Education;Science;\n"
            f'Exec="{python.replace("%", "%%")}" -m rarefind %F\n'
            f"Icon={RESOURCES / 'icons' / 'rarefind.svg'}\n"
        )
    path.parent.mkdir(parents=True, exist_ok=True)
    with replacing(path) as draft:
        draft.write_text(text, "utf-8")
        draft.chmod(0o755)
    return path
