"""`rarefind train`: train one model on all of the data, and save it."""

import argparse
from pathlib import Path

from rarefind.cli import unplaced
from rarefind.cli.console import print_notes, working
from rarefind.cli.studies import add_study_arguments, study_from
from rarefind.experiments.study import gather, train_model
from rarefind.formats.destinations import check_destination
from rarefind.project.model_file import save_model


def configure(parser: argparse.ArgumentParser) -> None:
    add_study_arguments(parser)
    unplaced.add_option(parser)
    parser.add_argument("--out", type=Path, required=True, metavar="MODEL")


def execute(arguments: argparse.Namespace) -> int:
    recipe, decisions = study_from(arguments)
    check_destination(arguments.out, recipe.source, recipe.test, arguments.recipe)
    with working() as executor:
        study_data = gather(recipe, executor, decisions)
        recipe = unplaced.settle(arguments, recipe, study_data, executor)
        trained = train_model(recipe, study_data, executor)
    save_model(trained, arguments.out)
    print_notes([*study_data.data.notes, *trained.notes])
    return 0
