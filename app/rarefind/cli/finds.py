"""`rarefind finds`: the list that the Review page exports, a row for each find."""

import argparse
from pathlib import Path

from rarefind.cli import unplaced
from rarefind.cli.console import print_notes, working
from rarefind.cli.sources import (
    add_source_arguments,
    names,
    overridden,
    source_from,
    without_copies,
)
from rarefind.core.errors import UserError
from rarefind.data.corpus import Corpus
from rarefind.data.log import Step
from rarefind.experiments.datasets import load_for
from rarefind.experiments.study_type import StudyData
from rarefind.formats.destinations import check_destination
from rarefind.project import review_records
from rarefind.project.project import SUFFIX, Project
from rarefind.project.result_choices import ResultChoices
from rarefind.project.sources import found_again
from rarefind.review.spans.find_list import FindList
from rarefind.review.spans.find_table import ColumnKey, Holder

SUFFIXES = (".csv", ".tsv", ".xlsx")


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("data", type=Path, metavar="DATA", help="a file, folder, ZIP or project")
    add("--label", metavar="L", help="the span type; by default the project's, or the only one")
    add("--out", type=Path, required=True, metavar="FILE", help=", ".join(SUFFIXES))
    add("--inside", type=names, metavar="L,L", help="the span types inside a find to list")
    unplaced.add_option(parser)
    add_source_arguments(parser)


def execute(arguments: argparse.Namespace) -> int:
    if arguments.out.suffix.lower() not in SUFFIXES:
        raise UserError(f"End the name {arguments.out.name} with one of {', '.join(SUFFIXES)}.")
    if arguments.data.suffix.lower() != SUFFIX:
        return _write(arguments, None)
    with Project(arguments.data, read_only=True) as project:
        return _write(arguments, project)


def _write(arguments: argparse.Namespace, project: Project | None) -> int:
    source, label = source_from(arguments, arguments.data), arguments.label
    decisions: Step = ()
    if project:
        source = overridden(found_again(project, project.source), source_from(arguments))
        decisions, label = project.log.in_force(), label or project.choice[0]
    else:
        source = without_copies(source)
    check_destination(arguments.out, source)
    with working() as executor:
        source, corpus = load_for(source, executor, as_texts=True)
        if not isinstance(corpus, Corpus):
            raise UserError(f"{source.name} is a table, and only texts have finds to list.")
        decided = dict.fromkeys(each.label for each in decisions if each.about_text)
        known = list(dict.fromkeys([*decided, *corpus.span_counts()]))
        if not label and len(known) > 1:
            raise UserError(f"Choose a span type with --label, such as {', '.join(known[:8])}.")
        name = corpus.span_type(label or "".join(known), decided)
        unplaced.check(arguments, source, StudyData(corpus, None, decisions), executor)
        columns = ResultChoices.recalled(project, name).columns if project else None
        if arguments.inside is not None:
            inside = (corpus.span_type(each, decided) for each in arguments.inside)
            columns = tuple(ColumnKey(Holder.INSIDE, each) for each in inside)
        audit = review_records.audits(project).all().get(name) if project else None
        FindList(corpus, decisions, name, columns).write(arguments.out, source.name, audit)
    print_notes(corpus.notes)
    return 0
