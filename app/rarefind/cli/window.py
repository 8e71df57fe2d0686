"""`rarefind [DATA | PROJECT]`: open the window, or say why it cannot open."""

import argparse
import os
import sys
from pathlib import Path

from rarefind.core.errors import UserError
from rarefind.core.files import PROJECT_SUFFIX
from rarefind.gui.display import NO_DISPLAY, alert, missing_library


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("paths", nargs="*", type=Path, metavar="DATA", help="data or a project")


def execute(arguments: argparse.Namespace) -> int:
    try:
        return _open_window(arguments.paths)
    except Exception as error:
        alert(str(error))
        raise


def _open_window(paths: list[Path]) -> int:
    for path in paths:
        if not path.exists() and path.suffix.lower() != PROJECT_SUFFIX:  # that may have a backup
            raise UserError(f"“{path}” is neither a file nor a command. See rarefind --help.")
    screens = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    if sys.platform == "linux" and not any(map(os.environ.get, screens)):
        raise UserError(NO_DISPLAY)
    try:
        from rarefind.gui.application import run_window
    except ImportError as error:
        raise UserError(missing_library(str(error))) from error
    return run_window(paths)
