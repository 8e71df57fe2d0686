"""`rarefind compare`: many data sets under many methods."""

import argparse
from collections import deque
from dataclasses import replace
from pathlib import Path

from rarefind.cli import run
from rarefind.cli.console import print_json, print_notes, print_sheet, working
from rarefind.cli.studies import or_none
from rarefind.core.errors import UserError
from rarefind.core.executor import Executor
from rarefind.core.files import PROJECT_SUFFIX
from rarefind.data.source import Source
from rarefind.experiments.cluster import cluster_or
from rarefind.experiments.comparison import pages
from rarefind.experiments.comparison.running import (
    Dataset,
    calibrating,
    check_studied,
    datasets_in,
    plan_comparison,
    run_comparison,
    with_own_columns,
)
from rarefind.experiments.comparison.score_table import ScoreTable
from rarefind.experiments.recipe import Recipe, save_recipe
from rarefind.experiments.study import slow_warning
from rarefind.formats.destinations import check_destinations
from rarefind.project.comparisons import load_comparison, run_and_save, saved_comparisons
from rarefind.project.project import Project
from rarefind.report.comparison import write_comparison
from rarefind.report.exports import FIGURE_KINDS, SHEET_KINDS, check_suffix, export
from rarefind.report.predictions import write_compared_predictions

RESUME_HELP = f"keep each result in this {PROJECT_SUFFIX} file, and carry on from what it holds"


def configure(parser: argparse.ArgumentParser) -> None:
    run.configure(parser)
    add = parser.add_argument
    add("more", nargs="*", type=Path, metavar="DATA", help="a folder of tables counts as them all")
    for option, what in (("--label-of", "class column"), ("--group-of", "group, or none")):
        about = f"one data set's {what}. Repeat it for others"
        add(option, nargs=2, action="append", default=[], metavar=("SET", "COLUMN"), help=about)
    add("--table", type=Path, metavar="FILE", help="write the scores: .tex, .csv, .xlsx or .md")
    add("--diagram", type=Path, metavar="FILE", help="draw the mean ranks: .pdf, .svg or .png")
    add("--resume", type=Path, metavar="PROJECT", help=RESUME_HELP)


def execute(arguments: argparse.Namespace) -> int:
    recipe = _recipe_from(arguments)
    outputs = arguments.report, arguments.save_recipe, arguments.table, arguments.diagram
    check_destinations(
        (*outputs, arguments.predictions), recipe.source, recipe.test, arguments.recipe
    )
    for path, kinds in ((arguments.table, SHEET_KINDS), (arguments.diagram, FIGURE_KINDS)):
        if path:
            check_suffix(path, list(kinds.values()))
    with working() as local:
        shows_scores = bool(arguments.json or arguments.predictions)
        asked = datasets_in(calibrating(recipe, shows_scores), local)
        groups = {name: or_none(group) for name, group in arguments.group_of}
        asked = with_own_columns(asked, dict(arguments.label_of), groups)
        if arguments.resume:
            datasets = _run_in_project(arguments, recipe, asked, local)
        else:
            datasets = _plan(asked, local)
            with cluster_or(local, arguments.scheduler) as executor:
                for number, dataset in run_comparison(tuple(datasets), local, executor):
                    datasets[number] = dataset
    score_table = ScoreTable(datasets)
    try:
        _print_results(score_table, arguments.json)
    finally:  # the files are written even if the results cannot be printed
        if arguments.save_recipe:
            save_recipe(recipe, arguments.save_recipe)
        if score_table.tests and arguments.report:
            write_comparison(datasets, arguments.report)
        if score_table.tests and arguments.table:
            export(pages.score_sheet(score_table), arguments.table)
        if score_table.tests and arguments.diagram:
            export(pages.diagram(score_table), arguments.diagram)
        if score_table.tests and arguments.predictions:
            with working() as local:
                print_notes(write_compared_predictions(datasets, arguments.predictions, local))
    return int(any(each.problem or (each.run and each.run.failures) for each in datasets))


def _recipe_from(arguments: argparse.Namespace) -> Recipe:
    paths = [*filter(None, [arguments.data]), *arguments.more]
    if arguments.project or any(path.suffix.lower() == PROJECT_SUFFIX for path in paths):
        raise UserError("Name the data to compare, not a project. To carry one on, add --resume.")
    recipe, _ = run.recipe_from(arguments)
    wanted = tuple(dict.fromkeys(Source.at(*paths).paths)) or recipe.source.paths
    for path in wanted:
        if not Path(path).exists():
            raise UserError(f"{path} was not found. Check the name.")
    return replace(recipe, source=replace(recipe.source, paths=wanted))


def _plan(asked: list[Dataset], local: Executor) -> list[Dataset]:
    planned = plan_comparison(asked, local)
    check_studied(planned)
    runs = [each.run for each in planned if each.run]
    print_notes(filter(None, [slow_warning(runs, local)]))
    return planned


def _run_in_project(
    arguments: argparse.Namespace, recipe: Recipe, asked: list[Dataset], local: Executor
) -> list[Dataset]:
    path = arguments.resume
    if path.suffix.lower() != PROJECT_SUFFIX:
        raise UserError(f"End the name {path.name} with {PROJECT_SUFFIX}.")
    with Project(path) if path.exists() else Project.create(path, recipe.source) as project:
        recipes = [[each.recipe for each in saved] for saved in saved_comparisons(project)]
        wanted = [each.recipe for each in asked]
        if (fuller := [calibrating(each, True) for each in wanted]) in recipes:
            wanted = fuller
        elif wanted not in recipes and [calibrating(each, False) for each in wanted] in recipes:
            print_notes(["The saved results have no probabilities, so they are made again."])
        position = recipes.index(wanted) if wanted in recipes else len(recipes)
        planned = _plan(load_comparison(project, position) if wanted in recipes else asked, local)
        with cluster_or(local, arguments.scheduler) as executor:
            (datasets,) = deque(run_and_save(project, position, planned, local, executor), maxlen=1)
    return datasets


def _print_results(score_table: ScoreTable, as_json: bool) -> None:
    for dataset in score_table.datasets:
        print_notes(
            f"{dataset.name}: {note}" for note in (dataset.run.notes if dataset.run else ())
        )
    print_notes(score_table.left_out)
    if as_json:
        print_json(score_table.summary())
    elif score_table.tests:
        for sheet in (pages.score_sheet(score_table), pages.rank_sheet(score_table)):
            print_sheet(sheet)
            print()
        print(score_table.conclusion)
