"""`rarefind apply`: add a saved model's predictions to new data."""

import argparse
from pathlib import Path

from rarefind.cli.console import print_notes, working
from rarefind.cli.sources import add_source_arguments, source_from
from rarefind.core.errors import UserError
from rarefind.core.executor import Executor
from rarefind.data.source import Source
from rarefind.experiments.cluster import cluster_or
from rarefind.experiments.study import Trained, apply_model
from rarefind.formats.destinations import check_destination
from rarefind.project.model_file import load_model


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "models", type=Path, nargs="+", metavar="MODEL", help="several only for ToBI tasks"
    )
    parser.add_argument("data", type=Path, metavar="DATA", help="a file, folder or ZIP")
    parser.add_argument("--out", type=Path, required=True, metavar="FILE")
    parser.add_argument("--scheduler", metavar="ADDRESS", help="tag on a Dask cluster")
    add_source_arguments(parser)


def execute(arguments: argparse.Namespace) -> int:
    source = source_from(arguments, arguments.data)
    check_destination(arguments.out, *arguments.models, source, folder=True)
    with working() as local, cluster_or(local, arguments.scheduler) as executor:
        trained = [local.call(load_model, path) for path in arguments.models]
        if len(trained) == 1:
            notes = apply_model(trained[0], source, arguments.out, executor)
        else:
            notes = _apply_together(trained, source, arguments.out, executor)
    print_notes(notes)
    return 0


def _apply_together(
    trained: list[Trained], source: Source, out: Path, executor: Executor
) -> tuple[str, ...]:
    from rarefind.experiments.speech.applying import apply_to_recordings

    if any(each.kind != "table" for each in trained):
        raise UserError("Give one model. Only those of the ToBI tasks can be applied together.")
    return apply_to_recordings([each.model for each in trained], source, out, executor)
