"""A project's decisions against its data as it is now, for every command that takes a project."""

import argparse
from dataclasses import replace

from rarefind.cli.console import print_notes
from rarefind.core.errors import UserError
from rarefind.core.executor import Executor
from rarefind.data.source import Source
from rarefind.data.unplaced import explained
from rarefind.experiments.corrections import unplaced
from rarefind.experiments.recipe import Recipe
from rarefind.experiments.study_type import StudyData
from rarefind.project.choices import choice_in
from rarefind.project.project import SUFFIX, Project

OPTION = "--skip-unplaced"


def add_option(parser: argparse.ArgumentParser) -> None:
    about = "go on without those of a project's decisions that no longer fit its data"
    parser.add_argument(OPTION, action="store_true", help=about)


def check(
    arguments: argparse.Namespace, source: Source, study_data: StudyData, executor: Executor
) -> None:
    """Refuse to go on without any of `study_data.decisions`, unless told to."""
    if lost := unplaced(source, study_data, study_data.decisions, executor):
        told = explained(lost, source.name)
        if not arguments.skip_unplaced:
            raise UserError(f"{told}\n\nPut the data back, or add {OPTION} to go on without them.")
        print_notes([told])


def settle(
    arguments: argparse.Namespace, recipe: Recipe, study_data: StudyData, executor: Executor
) -> Recipe:
    """Check a study's decisions, and give it the label that they were made under."""
    check(arguments, recipe.source, study_data, executor)
    paths = filter(None, (arguments.data, arguments.project))
    path = next((each for each in paths if each.suffix.lower() == SUFFIX), None)
    if path and not arguments.recipe:
        with Project(path, read_only=True) as project:
            label, group = choice_in(project, study_data.data)
        group = group if arguments.group is None else recipe.group
        return replace(recipe, label=arguments.label or label, group=group)
    return recipe
