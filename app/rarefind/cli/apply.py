"""`rarefind apply`: add a saved model's predictions to new data."""

import argparse
from pathlib import Path

from rarefind.cli.console import print_notes, working
from rarefind.cli.sources import add_source_arguments, source_from
from rarefind.experiments.cluster import cluster_or
from rarefind.experiments.study import apply_model
from rarefind.formats.destinations import check_destination
from rarefind.project.model_file import load_model


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("model", type=Path, metavar="MODEL")
    parser.add_argument("data", type=Path, metavar="DATA", help="a file, folder or ZIP")
    parser.add_argument("--out", type=Path, required=True, metavar="FILE")
    parser.add_argument("--scheduler", metavar="ADDRESS", help="tag on a Dask cluster")
    add_source_arguments(parser)


def execute(arguments: argparse.Namespace) -> int:
    source = source_from(arguments, arguments.data)
    check_destination(arguments.out, arguments.model, source, folder=True)
    with working() as local, cluster_or(local, arguments.scheduler) as executor:
        trained = local.call(load_model, arguments.model)
        notes = apply_model(trained, source, arguments.out, executor)
    print_notes(notes)
    return 0
