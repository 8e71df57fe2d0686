"""`rarefind run`: compare models and balancing strategies."""

import argparse
from collections import deque
from dataclasses import replace
from pathlib import Path

from rarefind.cli import unplaced
from rarefind.cli.console import print_json, print_notes, print_sheet, working
from rarefind.cli.sources import source_from
from rarefind.cli.studies import add_study_arguments, given, names, study_from
from rarefind.data.decisions import Decision
from rarefind.evaluation.measures import MEASURES
from rarefind.experiments.cluster import cluster_or
from rarefind.experiments.recipe import Recipe, save_recipe
from rarefind.experiments.results import Run
from rarefind.experiments.study import (
    gather,
    plan_study,
    run_study,
    slow_warning,
    study_type_of,
    summary,
)
from rarefind.formats.destinations import check_destinations
from rarefind.report import predictions
from rarefind.report.exports import check_suffix
from rarefind.report.html import write_report

CURVE_HELP = "tables: train on shares of the rows too, to say whether more labels would help"


def rates(text: str) -> tuple[float, ...]:
    return tuple(float(r[:-1]) / 100 if r.endswith("%") else float(r) for r in names(text))


def configure(parser: argparse.ArgumentParser) -> None:
    add_study_arguments(parser)
    unplaced.add_option(parser)
    add = parser.add_mutually_exclusive_group().add_argument
    add("--folds", type=int, metavar="K")
    add("--leave-one-group-out", action="store_true", default=None)
    add("--test", type=Path, metavar="DATA", help="test on this, in place of folds")
    add = parser.add_argument
    add("--repeats", type=int, metavar="N", help="deal the folds this many times")
    add(
        "--base-rates", type=rates, metavar="R,R", help="train again at each rate, such as 0.01,0.1"
    )
    add("--learning-curve", action="store_true", default=None, help=CURVE_HELP)
    add("--scheduler", metavar="ADDRESS", help="run the folds on a Dask cluster")
    add("--report", type=Path, metavar="FILE", help="write an HTML report")
    add("--examples", action="store_true", help="quote errors, and name groups, in the report")
    add("--predictions", type=Path, metavar="FILE", help="write the held-out ones: .csv or .xlsx")
    add("--rank-by", type=str.lower, metavar="M", help=f"tables: {', '.join(MEASURES.ids)}")
    add("--save-recipe", type=Path, metavar="FILE", help="write the recipe that repeats this study")
    add("--json", action="store_true")


def recipe_from(arguments: argparse.Namespace) -> tuple[Recipe, tuple[Decision, ...]]:
    recipe, decisions = study_from(arguments)
    if arguments.predictions:
        check_suffix(arguments.predictions, list(predictions.KINDS.values()))
    testing = given(
        folds=arguments.folds,
        leave_one_group_out=arguments.leave_one_group_out,
        test=arguments.test and source_from(arguments, arguments.test),
    )
    if testing:  # one way of testing replaces whichever a saved recipe has
        recipe = replace(recipe, folds=None, leave_one_group_out=False, test=None)
    choices = given(
        repeats=arguments.repeats,
        base_rates=arguments.base_rates,
        rank_by=arguments.rank_by,
        learning_curve=arguments.learning_curve,
    )
    return replace(recipe, **testing, **choices), decisions


def execute(arguments: argparse.Namespace) -> int:
    recipe, decisions = recipe_from(arguments)
    outputs = (arguments.report, arguments.save_recipe, arguments.predictions)
    check_destinations(outputs, recipe.source, recipe.test, arguments.recipe)
    with working() as local:
        study_data = gather(recipe, local, decisions)
        recipe = unplaced.settle(arguments, recipe, study_data, local)
        planned = plan_study(recipe, study_data, local)
        print_notes(
            [*study_data.data.notes, *planned.notes, *filter(None, [slow_warning(planned, local)])]
        )
        with cluster_or(local, arguments.scheduler) as executor:
            (run,) = deque(run_study(planned, study_data, executor), maxlen=1)
    try:
        _print_results(run, len(planned.notes), arguments.json)
    finally:  # the files are written even if the results cannot be printed
        if arguments.save_recipe:
            save_recipe(run.plan.recipe, arguments.save_recipe)
        if arguments.report and run.results:
            write_report(run, study_data, arguments.report, arguments.examples)
        if arguments.predictions and run.results:
            print_notes(predictions.write_predictions(run, study_data, arguments.predictions))
    return 1 if run.failures else 0


def _print_results(run: Run, notes_printed: int, as_json: bool) -> None:
    study_type = study_type_of(run.kind)
    print_notes(run.notes[notes_printed:])
    print_notes(
        f"{study_type.name(each.configuration)} failed: {each.message}" for each in run.failures
    )
    if as_json:
        print_json(summary(run))
    else:
        for number, sheet in enumerate(study_type.ranking(run).sheets()):
            print(end="\n" * bool(number))
            print_sheet(sheet)
