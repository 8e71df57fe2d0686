"""`rarefind features`: measure recordings, and write a row for each item."""

import argparse
from dataclasses import replace
from pathlib import Path

from rarefind.cli import speech
from rarefind.cli.console import print_notes, working
from rarefind.data.source import Source
from rarefind.experiments.speech.bench import list_problems, load_recordings
from rarefind.formats.destinations import check_destinations
from rarefind.formats.writing import write_sheet, write_table


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("data", type=Path, metavar="DATA", help="a folder or ZIP of recordings")
    parser.add_argument("--out", type=Path, required=True, metavar="FILE", help="CSV, XLSX or ARFF")
    parser.add_argument(
        "--problems", type=Path, metavar="FILE", help="list all that was left out, as CSV or XLSX"
    )
    speech.add_options(parser)


def execute(arguments: argparse.Namespace) -> int:
    source = replace(Source.at(arguments.data), speech=speech.options(arguments))
    check_destinations((arguments.out, arguments.problems), source)
    with working() as executor:
        table = load_recordings(source, executor)
        notes = write_table(arguments.out, table, source)
        if arguments.problems:
            rows = [(p.kind, p.file, p.time, p.detail) for p in list_problems(source, executor)]
            write_sheet(arguments.problems, ("problem", "file", "time", "detail"), rows)
    print_notes((*table.notes, *notes))
    return 0
