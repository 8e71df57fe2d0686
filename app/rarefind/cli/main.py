"""Chooses the command, and turns errors into a message and an exit status."""

import argparse
import gc
import sys
from collections.abc import Sequence
from importlib import import_module

from rarefind import __version__
from rarefind.cli.streams import forgiving_streams
from rarefind.core.errors import UserError, WorkerError
from rarefind.core.files import PROJECT_SUFFIX

# Each is a module of this package with `configure(parser)` and `execute(arguments) -> status`.
# Only the chosen one is imported.
COMMANDS = {
    "inspect": "say what a file, folder or ZIP holds",
    "run": "compare models and balancing strategies",
    "compare": "rank models and strategies over many data sets",
    "train": "train a model on all of the data",
    "apply": "add a model's predictions to new data",
    "features": "turn recordings into a table",
    "convert": "write data or a project's labels in another format",
    "finds": "list the finds, with their citations, reprints and fields",
    "simulate": "replay the review loop against known labels",
    "add-on": "install the neural add-on, or a pretrained model",
}


def main(words: Sequence[str] | None = None) -> int:
    gc.set_threshold(100_000)  # as in the workers
    with forgiving_streams():
        return _execute(list(sys.argv[1:] if words is None else words))


def _execute(words: list[str]) -> int:
    if words and words[0] in COMMANDS:
        name = words.pop(0)
        parser = argparse.ArgumentParser(f"rarefind {name}", description=COMMANDS[name])
    else:
        name = "window"
        parser = _top_parser()
    command = import_module(f"rarefind.cli.{name.replace('-', '_')}")
    command.configure(parser)
    try:
        arguments = parser.parse_args(words)
        _mention_lost_work(arguments)
        return command.execute(arguments)
    except UserError as error:
        print(f"rarefind: {error}", file=sys.stderr)
        return 2
    except WorkerError as error:
        print(f"{error.log}\nrarefind: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130


def _mention_lost_work(arguments: argparse.Namespace) -> None:
    for path in filter(None, map(vars(arguments).get, ("data", "project"))):
        if path.suffix.lower() == PROJECT_SUFFIX:
            from rarefind.project.project import Project

            with Project(path, read_only=True) as project:
                if loss := project.loss():
                    print(f"Note: {loss} {loss.backup.advice}", file=sys.stderr)


def _top_parser() -> argparse.ArgumentParser:
    listed = "\n".join(f"  {name:<10}{about}" for name, about in COMMANDS.items())
    parser = argparse.ArgumentParser(
        "rarefind",
        usage="rarefind [DATA | PROJECT]\n       rarefind COMMAND ...",
        description="Find and classify rare things. With no command, opens the window.",
        epilog=f"commands (each has its own --help):\n{listed}",
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("--version", action="version", version=f"rarefind {__version__}")
    return parser
