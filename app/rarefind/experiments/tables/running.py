"""Training and testing each configuration on each fold."""

from collections.abc import Iterator, Sequence
from contextlib import closing
from dataclasses import replace
from functools import cache
from time import perf_counter

import numpy as np

from rarefind.core.executor import Executor, Task
from rarefind.core.progress import report
from rarefind.core.threads import on_cores
from rarefind.data.table import Column, Table
from rarefind.experiments.recipe import Configuration, Recipe
from rarefind.experiments.results import Failure, FoldResult, Plan
from rarefind.experiments.study_type import StudyData
from rarefind.experiments.tables.matching import features_to_test, own_features
from rarefind.experiments.tables.planning import pipeline_spec, training_size
from rarefind.experiments.tables.records import Predictions, Setup
from rarefind.experiments.tables.scoring import configuration_name
from rarefind.experiments.tables.shares import fit_shares
from rarefind.experiments.tables.splits import split
from rarefind.tables.fitting import fit_classifier
from rarefind.tables.importance import permutation_importance, word_importance
from rarefind.tables.pipelines import PipelineSpec
from rarefind.tables.rules import rules_of
from rarefind.tables.training_rows import TrainingTable


def run_folds(
    plan: Plan[Setup], study_data: StudyData[Table], executor: Executor
) -> Iterator[FoldResult[Predictions] | Failure]:
    recipe, setup = plan.recipe, plan.setup
    size = training_size(recipe, setup, study_data.data)
    tables = study_data.data, study_data.test
    failed: set[Configuration] = set()

    def tasks() -> Iterator[Task]:
        remaining = len(plan.configurations) * plan.folds
        for index in np.argsort(plan.estimates, kind="stable"):
            configuration = plan.configurations[index]
            spec = pipeline_spec(recipe, study_data, configuration)
            memory = spec.memory(size)
            for fold in range(plan.folds):
                # The last folds take the cores that there are no more folds for.
                cores, remaining = executor.workers // remaining, remaining - 1
                if configuration not in failed:
                    report(f"{configuration_name(configuration)}: fold {fold + 1} of {plan.folds}")
                    arguments = recipe, setup, *tables, configuration, spec, fold
                    yield Task(on_cores, (cores, _run_fold, *arguments), configuration, memory)

    with closing(executor.run(tasks())) as outcomes:
        for outcome in outcomes:
            if error := outcome.error:
                failed.add(outcome.task.tag)
                yield Failure(outcome.task.tag, str(error), getattr(error, "log", ""))
            else:
                yield outcome.value


def training_table(recipe: Recipe, setup: Setup, table: Table, rows: np.ndarray) -> TrainingTable:
    columns = own_features(recipe, setup.features, table)
    training = setup.training
    return TrainingTable(
        columns,
        rows,
        training.gold[rows],
        training.units[rows],
        setup.classes,
        training.duplicates[rows],
        None if training.blocks is None else training.blocks[rows],
        recipe.table.past_only,
    )


def fold_inputs(
    recipe: Recipe,
    setup: Setup,
    table: Table,
    test: Table | None,
    configuration: Configuration,
    fold: int,
) -> tuple[TrainingTable, Sequence[Column], np.ndarray, int]:
    """What a fold learns from, the columns and rows that it is tested on, and its seed."""
    rows, held_out = split(recipe, setup, fold, configuration.base_rate)
    training = training_table(recipe, setup, table, rows)
    columns = training.columns
    if test is not None:
        columns = features_to_test(recipe, setup.features, table, test)
    return training, columns, held_out, recipe.seed * 1_000_003 + fold


def _run_fold(
    recipe: Recipe,
    setup: Setup,
    table: Table,
    test: Table | None,
    configuration: Configuration,
    spec: PipelineSpec,
    fold: int,
) -> FoldResult[Predictions]:
    training, columns, held_out, seed = fold_inputs(recipe, setup, table, test, configuration, fold)
    if spec.estimators:  # a caller's own might refuse the toy, so they are only imported
        replace(spec, parameters={}).build((), seed)
    else:
        warm_up(configuration.model, configuration.balance)
    began = perf_counter()
    classifier, notes = fit_classifier(training, spec, seed)
    predicted, scores = classifier.predict(columns, held_out)
    seconds = perf_counter() - began

    gold = setup.held_out.gold[held_out]
    predictions = Predictions(
        held_out.astype(np.int32),
        predicted,
        scores,
        importance=permutation_importance(classifier, columns, held_out, gold, seed),
        blend=classifier.blend,
        calibrated=classifier.calibration is not None,
        words=word_importance(classifier, columns, held_out, gold),
        chosen=classifier.chosen,
        kept=classifier.kept if len(classifier.kept) < len(columns) else None,
    )
    if recipe.learning_curve:
        shares = fit_shares(setup.training, training, spec, seed, columns, predictions)
        predictions = replace(predictions, shares=tuple(shares))
    if spec.model.hook.has_rules and fold == 0 and configuration.base_rate is None:
        # Each fold's tree differs, so the one to read is the one that would be saved.
        whole = training_table(recipe, setup, table, setup.training.labelled)
        tree, _ = fit_classifier(whole, replace(spec, calibrate=False), recipe.seed)
        rules = rules_of(tree, whole.columns, whole.rows, whole.gold, setup.classes)
        predictions = replace(predictions, rules=rules)
    return FoldResult(configuration, fold, seconds, predictions, notes)


@cache
def warm_up(model: str, balance: str) -> None:
    """Imports and compiles on a toy, so that the first fold's time is fair to compare."""
    rows = np.arange(12)
    toy = TrainingTable([Column("x", rows / 12)], rows, rows // 8, rows, ("a", "b"))
    fit_classifier(toy, PipelineSpec(model, balance), 0)[0].predict(toy.columns, rows)
