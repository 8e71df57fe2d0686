"""`rarefind [DATA | PROJECT]`: open the window, or say why it cannot open."""

import argparse
import os
import sys
from pathlib import Path

from rarefind.core.errors import UserError
from rarefind.core.files import PROJECT_SUFFIX


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("paths", nargs="*", type=Path, metavar="DATA", help="data or a project")


def execute(arguments: argparse.Namespace) -> int:
    for path in arguments.paths:
        if not path.exists() and path.suffix.lower() != PROJECT_SUFFIX:  # that may have a backup
            raise UserError(f"“{path}” is neither a file nor a command. See rarefind --help.")
    from rarefind.gui.display import NO_DISPLAY, missing_library

    screens = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    if sys.platform == "linux" and not any(map(os.environ.get, screens)):
        raise UserError(NO_DISPLAY)
    try:
        from rarefind.gui.application import run_window
    except ImportError as error:
        raise UserError(missing_library(str(error))) from error
    return run_window(arguments.paths)
