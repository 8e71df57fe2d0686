"""`rarefind features`: measure recordings, and write a row for each item."""

import argparse
from dataclasses import replace
from pathlib import Path

from rarefind.cli import unplaced
from rarefind.cli.console import print_notes, working
from rarefind.cli.sources import add_source_arguments, overridden, source_from
from rarefind.data.decisions import Decision
from rarefind.experiments.speech import with_corrections
from rarefind.experiments.speech.dataset import list_problems, load_recordings, open_dataset
from rarefind.experiments.speech.doubts import doubts_as_problems
from rarefind.experiments.study_type import StudyData
from rarefind.formats.destinations import check_destinations
from rarefind.formats.writing import write_sheet, write_table
from rarefind.project.project import SUFFIX, Project
from rarefind.project.sources import found_again


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "data", type=Path, metavar="DATA", help="a folder, ZIP or project of recordings"
    )
    parser.add_argument("--out", type=Path, required=True, metavar="FILE", help="CSV, XLSX or ARFF")
    parser.add_argument(
        "--problems",
        type=Path,
        metavar="FILE",
        help="list all that was left out, and doubtful pitch, as CSV or XLSX",
    )
    unplaced.add_option(parser)
    add_source_arguments(parser)


def execute(arguments: argparse.Namespace) -> int:
    source = source_from(arguments, arguments.data)
    decisions: tuple[Decision, ...] = ()
    if arguments.data.suffix.lower() == SUFFIX:
        with Project(arguments.data, read_only=True) as project:
            saved, decisions = found_again(project, project.source), project.log.in_force()
        source = overridden(saved, replace(source, paths=()))
    check_destinations((arguments.out, arguments.problems), source)
    with working() as executor:
        table = with_corrections(load_recordings(source, executor), source, decisions, executor)
        unplaced.check(arguments, source, StudyData(table, None, decisions), executor)
        notes = write_table(arguments.out, table, source)
        if arguments.problems:
            dataset = open_dataset(source, executor).repaired(decisions)
            problems = list_problems(dataset, table) + doubts_as_problems(dataset, executor)
            rows = [(p.kind, p.file, p.time, p.detail) for p in problems]
            write_sheet(arguments.problems, ("problem", "file", "time", "detail"), rows)
    print_notes((*table.notes, *notes))
    return 0
