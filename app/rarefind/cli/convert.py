"""`rarefind convert`: write data, or a project's corrected labels, in another format."""

import argparse
from pathlib import Path

from rarefind.cli import unplaced
from rarefind.cli.console import print_notes, working
from rarefind.cli.sources import add_source_arguments, source_from, without_copies
from rarefind.data.decisions import Decision
from rarefind.experiments.datasets import load_for
from rarefind.experiments.speech import with_corrections
from rarefind.experiments.study_type import StudyData
from rarefind.formats.destinations import check_destination
from rarefind.formats.registry import export_choices, export_suffixes
from rarefind.project.project import SUFFIX, Project
from rarefind.project.sources import found_again
from rarefind.review.conversion import convert


def configure(parser: argparse.ArgumentParser) -> None:
    texts = ", ".join(f"{suffix} ({name})" for name, suffix in export_choices("corpus").items())
    add = parser.add_argument
    add("data", type=Path, metavar="DATA", help="a file, folder, ZIP or project")
    add("--label", metavar="L", help="the one span type to keep, or the class column")
    add(
        "--out",
        type=Path,
        required=True,
        metavar="FILE",
        help=f"texts: {texts}; tables: {', '.join(export_choices('table').values())}",
    )
    add("--tagged-copies", action="store_true", help="copy mARkdown with tags, to a ZIP or folder")
    unplaced.add_option(parser)
    add_source_arguments(parser)


def execute(arguments: argparse.Namespace) -> int:
    decisions: tuple[Decision, ...] = ()
    source = source_from(arguments, arguments.data)
    if arguments.data.suffix.lower() == SUFFIX:
        with Project(arguments.data, read_only=True) as project:
            source, decisions = found_again(project, project.source), project.log.in_force()
    else:
        source = without_copies(source)
    check_destination(arguments.out, source, folder=True)
    with working() as executor:
        for_texts = {*export_suffixes("corpus")} - {*export_suffixes("table")}
        as_texts = arguments.out.suffix.lower() in for_texts or any(d.about_text for d in decisions)
        source, data = load_for(source, executor, arguments.label, as_texts)
        data = with_corrections(data, source, decisions, executor)
        unplaced.check(arguments, source, StudyData(data, None, decisions), executor)
        notes = convert(
            data, source, arguments.out, arguments.label, decisions, arguments.tagged_copies
        )
    print_notes((*data.notes, *notes))
    return 0
