"""The options that `run` and `train` share, and the recipe that they describe."""

import argparse
from dataclasses import replace
from pathlib import Path

import msgspec

from rarefind.cli.sources import (
    add_source_arguments,
    names,
    overridden,
    source_from,
    without_copies,
)
from rarefind.core.errors import UserError
from rarefind.core.methods import Catalogue, Setting, Value
from rarefind.data.decisions import Decision
from rarefind.evaluation.measures import MEASURES, SAVINGS
from rarefind.experiments.recipe import Recipe, load_recipe
from rarefind.experiments.tables.planning import with_usual_lists
from rarefind.project.project import SUFFIX, Project
from rarefind.project.sources import found_again, missing_paths
from rarefind.tables.models import MODELS
from rarefind.tables.selection import CRITERIA, SELECTION
from rarefind.tables.strategies import STRATEGIES
from rarefind.text.taggers import TAGGERS
from rarefind.text.training_sets import FILTERS, TRAINING_SETS

GROUP_HELP = (
    'what folds keep together: a column or field, "file name", a cut such as "part 3 of name", '
    '"parts 1-2 of name" or "characters 1-4 of name", or none'
)
COST_HELP = "what a mistake costs, where any other costs 1. Costs then set the decisions"
SET_HELP = "a parameter. For tables, a list such as 0.1,1,10 is tuned inside the folds"
KEEP_HELP = 'a class as typed: NA, "(blank)", or a spelling that would be merged with another'


def or_none(text: str) -> str:
    return "" if text == "none" else text


def ids(text: str) -> tuple[str, ...]:
    return names(text.lower())


def add_study_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("data", nargs="?", type=Path, metavar="DATA", help="a file, folder, ZIP or project")
    add("--label", metavar="L", help="the class column, or the span type")
    add("--group", type=or_none, metavar="G", help=GROUP_HELP)
    add("--model", type=ids, metavar="M", help=_choices(MODELS, TAGGERS))
    add("--balance", type=ids, metavar="B", help=_choices(STRATEGIES, TRAINING_SETS))
    add("--filter", type=ids, metavar="F", help=f"text: {', '.join(FILTERS.ids)}")
    add("--seed", type=int, metavar="N")
    add("--set", action="append", default=[], metavar="METHOD.NAME=VALUE", help=SET_HELP)
    add("--recipe", type=Path, metavar="FILE", help="start from a saved recipe")
    add("--project", type=Path, metavar="FILE", help="the project whose decisions a recipe uses")
    add = parser.add_argument_group("tables").add_argument
    add("--exclude", type=names, metavar="C,C", help="columns to leave out")
    add("--include", type=names, metavar="C,C", help="columns to use although they look unfair")
    add("--rename", action="append", metavar="OLD=NEW", help="rename a class, or merge it")
    add("--keep", action="append", default=[], metavar="CLASS", help=KEEP_HELP)
    add("--drop", action="append", metavar="CLASS", help="leave out a class")
    add("--standardise-by-group", action="store_true", default=None)
    add("--second-group", type=or_none, metavar="G", help="kept apart as well, or none")
    add("--time", type=or_none, metavar="C", help="the dates whose blocks are the folds, or none")
    add("--past-only", action="store_true", default=None, help="train on earlier rows alone")
    add("--rare-class", metavar="CLASS", help="the class whose base rate is swept")
    add("--cost", action="append", nargs=3, metavar=("CLASS", "TAKEN_FOR", "COST"), help=COST_HELP)
    add("--tune", action="store_true", help="tune the models over the usual lists of values")
    measures = [each for each in MEASURES.ids if each != SAVINGS]
    add("--tune-by", type=str.lower, metavar="M", help=", ".join(measures))
    add(
        "--select", metavar="K,K", help="keep the best K columns; a list is tuned, and may hold all"
    )
    add("--select-by", type=str.lower, choices=CRITERIA)
    add_source_arguments(parser)


def _choices(tables: Catalogue, text: Catalogue) -> str:
    return f"tables: {', '.join(tables.ids)}; text: {', '.join(text.ids)}"


def given(**choices: object) -> dict:
    return {name: value for name, value in choices.items() if value is not None}


def study_from(arguments: argparse.Namespace) -> tuple[Recipe, tuple[Decision, ...]]:
    """The recipe, and the decisions that correct its labels."""
    recipe, decisions = _starting_point(arguments)
    rename = {name: name for name in arguments.keep} | dict(map(_renaming, arguments.rename or ()))
    table = given(
        exclude=arguments.exclude,
        include=arguments.include,
        rename=rename or None,
        drop=arguments.drop and tuple(arguments.drop),
        standardise_by_group=arguments.standardise_by_group,
        rare_class=arguments.rare_class,
        second_group=arguments.second_group,
        time=arguments.time,
        past_only=arguments.past_only,
    )
    parameters = {method: dict(values) for method, values in recipe.parameters.items()}
    for method, name, value in map(_parameter, arguments.set):
        parameters.setdefault(method, {})[name] = value
    if selection := given(
        columns=arguments.select and _setting(arguments.select), by=arguments.select_by
    ):
        parameters[SELECTION.id] = parameters.get(SELECTION.id, {}) | selection
    if arguments.select_by and "columns" not in parameters[SELECTION.id]:
        raise UserError("--select-by needs the number of columns to keep, such as --select 10.")
    choices = given(
        label=arguments.label,
        group=arguments.group,
        models=arguments.model,
        balances=arguments.balance,
        filters=arguments.filter,
        seed=arguments.seed,
        tune_by=arguments.tune_by,
        costs=arguments.cost and _costs(arguments.cost),
    )
    recipe = replace(recipe, parameters=parameters, table=replace(recipe.table, **table), **choices)
    return with_usual_lists(recipe) if arguments.tune else recipe, decisions


def _starting_point(arguments: argparse.Namespace) -> tuple[Recipe, tuple[Decision, ...]]:
    data, project_path = arguments.data, arguments.project
    if data and data.suffix.lower() == SUFFIX:
        data, project_path = None, data
    recipe = load_recipe(arguments.recipe) if arguments.recipe else None
    source = source_from(arguments, *filter(None, [data]))
    if recipe:
        recipe = replace(recipe, source=overridden(recipe.source, source))
    elif data:
        # A project's decisions may lie in any of the copies.
        recipe = Recipe(source if project_path else without_copies(source))
    if project_path:
        with Project(project_path, read_only=True) as project:
            if recipe is None:
                source = overridden(found_again(project, project.source), source)
                recipe = Recipe(source, *project.choice, decisions=project.log.position)
            elif not data and missing_paths(recipe.source):
                paths = found_again(project, project.source).paths
                recipe = replace(recipe, source=replace(recipe.source, paths=paths))
            return recipe, project.log.in_force(recipe.decisions)
    if recipe is None:
        raise UserError("Name the data to use, or a saved recipe with --recipe.")
    if recipe.decisions:
        raise UserError("This recipe uses a project's decisions. Name that with --project.")
    return recipe, ()


def _renaming(text: str) -> tuple[str, str]:
    old, _, new = text.rpartition("=")
    if not (old and new):
        raise UserError(f"--rename {text}: write it as OLD=NEW.")
    return old, new


def _costs(cells: list[list[str]]) -> dict[str, dict[str, float]]:
    costs: dict[str, dict[str, float]] = {}
    for labelled, predicted, cost in cells:
        try:
            costs.setdefault(labelled, {})[predicted] = float(cost)
        except ValueError:
            raise UserError(
                f"--cost {labelled} {predicted} {cost}: end it with a number."
            ) from None
    return costs


def _parameter(text: str) -> tuple[str, str, Setting]:
    place, _, value = text.partition("=")
    method, _, name = place.partition(".")
    if not (method and name and value):
        raise UserError(f"--set {text}: write it as METHOD.NAME=VALUE, such as forest.trees=50.")
    return method, name, _setting(value)


def _setting(text: str) -> Setting:
    """As in every other option, a comma parts values and a point marks decimals."""
    values = tuple(map(_value, names(text)))
    return values[0] if len(values) == 1 else values


def _value(text: str) -> Value:
    try:
        return msgspec.json.decode(text, type=bool | int | float)
    except ValueError:
        return text
