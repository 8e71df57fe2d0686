"""`rarefind add-on`: install the neural add-on, and a pretrained model if one is named."""

import argparse
import sys
from pathlib import Path

from rarefind.cli.console import working
from rarefind.core import addon
from rarefind.core.errors import UserError
from rarefind.core.installing import install


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("model", nargs="?", choices=addon.PRETRAINED, help="a model to download")
    parser.add_argument("--folder", type=Path, help="copy the model from this folder instead")
    parser.add_argument("--yes", action="store_true", help="download without asking")


def execute(arguments: argparse.Namespace) -> int:
    if arguments.folder and not arguments.model:
        raise UserError(f"Name the model that the folder holds: {', '.join(addon.PRETRAINED)}.")
    needs = addon.Needs(tuple(addon.PACKAGES), addon.PRETRAINED.get(arguments.model))
    download, _ = needs.sizes(downloading_model=not arguments.folder)
    if download:
        print(f"Installing {needs.lacking}. {needs.cost(not arguments.folder)}", file=sys.stderr)
        if not (arguments.yes or _agreed()):
            raise UserError("Nothing was installed. To go ahead without being asked, add --yes.")
    if needs.lacking or arguments.folder:
        with working():
            install(needs, arguments.folder)
    print(f"Installed. What Rarefind downloads is kept in {addon.addon_folder()}")
    return 0


def _agreed() -> bool:
    return sys.stdin.isatty() and input("Go ahead? [y/N] ").strip().lower() in ("y", "yes")
