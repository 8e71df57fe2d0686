"""A recipe for a table, turned into configurations on identical folds."""

from collections.abc import Collection
from dataclasses import replace

import numpy as np

from rarefind.core.errors import UserError
from rarefind.core.executor import Executor
from rarefind.core.wording import listed
from rarefind.data.table import Table
from rarefind.evaluation.classes import smallest_class
from rarefind.evaluation.folds import check_seed
from rarefind.evaluation.measures import AVERAGE_RECALL, MEASURES, SAVINGS
from rarefind.experiments.recipe import Configuration, Recipe
from rarefind.experiments.results import Plan
from rarefind.experiments.study_type import StudyData
from rarefind.experiments.tables.criteria import check_criteria, needs_calibration
from rarefind.experiments.tables.preparing import prepare
from rarefind.experiments.tables.records import Setup
from rarefind.experiments.tables.shares import share_seconds
from rarefind.experiments.tables.splits import with_folds
from rarefind.experiments.tables.tuning import describe_tuning, method_of, tuned_lists
from rarefind.tables.encoding import MAX_CATEGORIES
from rarefind.tables.models import AUTO, MODELS, PAPER_MODEL
from rarefind.tables.pipelines import PipelineSpec, TrainingSize
from rarefind.tables.strategies import PAPER_STRATEGIES, STRATEGIES

DEFAULT_MODELS = (AUTO, PAPER_MODEL)
LONG_SECONDS = 600  # of one core: a strategy that nobody asked for is left out past this


def plan(recipe: Recipe, study_data: StudyData[Table], executor: Executor) -> Plan[Setup]:
    check_choices(recipe, study_data.estimators)
    return executor.call(_plan, recipe, study_data)


def check_choices(recipe: Recipe, callers_own: Collection[str] = ()) -> None:
    for model in set(recipe.models) - {*callers_own}:
        MODELS[model]
    for balance in set(recipe.balances) - {AUTO, *callers_own}:
        STRATEGIES[balance]
    for name, given in recipe.parameters.items():
        method_of(name).lists(given)
    if recipe.filters:
        raise UserError(f"{recipe.source.name} is a table, and filters apply only to texts.")
    if wrong := [rate for rate in recipe.base_rates if not 0 < rate < 1]:
        raise UserError(f"A base rate must be between 0 and 1, such as 0.05, not {wrong[0]:g}.")
    MEASURES[recipe.rank_by or AVERAGE_RECALL]
    if MEASURES[recipe.tune_by or AVERAGE_RECALL].id == SAVINGS:
        raise UserError("Costs act on probabilities, so tune by brier-skill, not by savings.")
    check_seed(recipe.seed)


def with_usual_lists(recipe: Recipe) -> Recipe:
    """For each setting of its models that has such a list, and was not given a value."""
    parameters = dict(recipe.parameters)
    models = (MODELS[each] for each in recipe.models or DEFAULT_MODELS if each in MODELS.ids)
    lists = {model.id: model.usual_lists for model in models if model.usual_lists}
    if not lists:
        raise UserError("There is nothing to tune. Name a model for tables that has settings.")
    for model, usual in lists.items():
        parameters[model] = usual | parameters.get(model, {})
    return replace(recipe, parameters=parameters)


def tuning_measure(recipe: Recipe) -> str:
    """Savings come from good probabilities, whatever the costs are later set to."""
    ranking = "brier-skill" if recipe.rank_by == SAVINGS else recipe.rank_by
    return recipe.tune_by or ranking or AVERAGE_RECALL


def pipeline_spec(
    recipe: Recipe, study_data: StudyData[Table], configuration: Configuration
) -> PipelineSpec:
    model, balance = configuration.model, configuration.balance
    return PipelineSpec(
        model,
        balance,
        recipe.parameters,
        study_data.estimators,
        recipe.table.calibrate,
        tuning_measure(recipe),
        recipe.table.rare_class,
    )


def training_size(recipe: Recipe, setup: Setup, table: Table) -> TrainingSize:
    """About what one fold's model learns from."""
    counts = setup.counts(setup.training) * (1 - 1 / recipe.folds if recipe.folds else 1)
    columns = [table[name] for name in setup.features]
    texts = [column for column in columns if column.numbers is None and not column.is_prose]
    width = len(setup.features) + sum(min(len(c.names), MAX_CATEGORIES) - 1 for c in texts)
    width += sum(column.is_prose for column in columns) * (len(counts) - 1) * (len(counts) > 2)
    return TrainingSize(np.ceil(counts[counts > 0]).astype(int), width, len(texts))


def with_rare_class(recipe: Recipe, setup: Setup, notes: list[str]) -> Recipe:
    rare = recipe.table.rare_class
    if rare is None:
        rare = setup.classes[smallest_class(setup.counts(setup.training))]
        if recipe.base_rates:
            notes.append(f"The base rate is that of the smallest class, “{rare}”.")
    elif rare not in setup.classes:
        raise UserError(f"There is no class “{rare}”. The classes are {listed(setup.classes, 30)}.")
    return replace(recipe, table=replace(recipe.table, rare_class=rare))


def _plan(recipe: Recipe, study_data: StudyData[Table]) -> Plan[Setup]:
    recipe, setup, notes = prepare(recipe, study_data)
    recipe, setup = with_folds(recipe, setup, study_data.data, notes)
    recipe = with_rare_class(recipe, setup, notes)
    check_criteria(recipe, setup)
    if needs_calibration(recipe):
        recipe = replace(recipe, table=replace(recipe.table, calibrate=True))
    folds = (recipe.folds or 1) * recipe.repeats
    size = training_size(recipe, setup, study_data.data)

    def seconds(model: str, balance: str) -> float:
        spec = pipeline_spec(recipe, study_data, Configuration(model, balance))
        return folds * (spec.seconds(size) + recipe.learning_curve * share_seconds(spec, size))

    models = tuple(dict.fromkeys(recipe.models or DEFAULT_MODELS))
    balances = tuple(dict.fromkeys(b for b in recipe.balances if b != AUTO))
    if not balances and models != (AUTO,):
        balances = PAPER_STRATEGIES
        slow = [b for b in balances if b != "weight" and seconds(PAPER_MODEL, b) > LONG_SECONDS]
        if slow and not recipe.models:
            balances = tuple(b for b in balances if b not in slow)
            notes.append(f"Left out {listed(slow)}, which would take long. Ask for them by name.")
    if not recipe.models:
        notes.append(f"The models are {listed(MODELS[each].name for each in DEFAULT_MODELS)}.")

    pairs = [(m, b) for m in models for b in ((AUTO,) if m == AUTO else balances)]
    rates: list[float | None] = [*sorted(set(recipe.base_rates))] or [None]
    configurations = tuple(Configuration(m, b, None, rate) for m, b in pairs for rate in rates)
    recipe = replace(recipe, models=models, balances=balances)
    if tuned_lists(recipe):  # it stays, though the user ranks the results by another measure
        recipe = replace(recipe, tune_by=tuning_measure(recipe))
    notes += describe_tuning(recipe, len(setup.features))
    return Plan(
        recipe,
        configurations,
        folds,
        setup,
        tuple(notes),
        tuple(seconds(each.model, each.balance) for each in configurations),
    )
