"""A model trained on all of a table, and its use on another."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np

from rarefind.core.errors import UserError
from rarefind.core.executor import Executor
from rarefind.core.threads import on_cores
from rarefind.core.wording import listed
from rarefind.data.source import Source, SpeechOptions
from rarefind.data.table import Column, Table
from rarefind.evaluation.scored import thresholded
from rarefind.experiments.datasets import load
from rarefind.experiments.kinds import Material
from rarefind.experiments.recipe import Configuration, Recipe
from rarefind.experiments.tables.matching import matched_columns, standardising_group
from rarefind.experiments.tables.planning import approach_of, check_choices, with_rare_class
from rarefind.experiments.tables.preparing import prepare
from rarefind.experiments.tables.running import examples_of
from rarefind.experiments.tables.standings import configuration_name, describe_blend
from rarefind.formats.writing import write_table
from rarefind.tables.classifier import Classifier, fit_classifier
from rarefind.tables.models import AUTO
from rarefind.tables.predictors import Prediction, require

PREDICTED = "predicted"
FEWEST_TO_STANDARDISE = 5  # rows of a group


@dataclass(frozen=True, eq=False)
class TableModel:
    classes: tuple[str, ...]
    classifier: Classifier
    standardise_by: str | None = None  # a column
    threshold: tuple[int, float] | None = None  # a class, and the score from which it is predicted
    speech: SpeechOptions | None = None  # how its table was made from recordings

    def check(self) -> None:
        require(self.classifier.classes == len(self.classes), "the number of classes is wrong")
        if self.threshold:
            require(0 <= self.threshold[0] < len(self.classes), "the threshold's class is unknown")
        self.classifier.check()


def train(
    recipe: Recipe, material: Material[Table], executor: Executor
) -> tuple[TableModel, tuple[str, ...]]:
    check_choices(recipe)
    if len(recipe.models) > 1 or len(recipe.balances) > 1:
        raise UserError("A saved model has one model and one strategy. Choose one of each.")
    if (threshold := recipe.table.threshold) is not None and not 0 <= threshold <= 1:
        raise UserError(f"The threshold must be from 0 to 1, not {threshold:g}.")
    recipe, material = replace(recipe, test=None), replace(material, test=None)
    return executor.call(on_cores, executor.workers, _train, recipe, material)


def predict_table(
    model: TableModel, table: Table, executor: Executor, where: str = "The table"
) -> Prediction:
    """Each row's class, as a position in `model.classes`, and its scores."""
    return executor.call(on_cores, executor.workers, _predict, model, table, where)


def apply(model: TableModel, source: Source, out: Path, executor: Executor) -> tuple[str, ...]:
    table = load(source, executor)
    if not isinstance(table, Table):
        raise UserError(f"This model classifies the rows of a table, but {source.name} is a text.")
    return executor.call(on_cores, executor.workers, _write_predictions, model, table, source, out)


def _train(recipe: Recipe, material: Material[Table]) -> tuple[TableModel, tuple[str, ...]]:
    recipe, setup, notes = prepare(recipe, material)
    (model,) = recipe.models or (AUTO,)
    balance = next((each for each in recipe.balances if each != AUTO), "weight")
    configuration = Configuration(model, AUTO if model == AUTO else balance)
    if model == AUTO and balance in recipe.balances:
        notes.append(f"Auto balances for itself. To use “{balance}”, name another model.")
    examples = examples_of(recipe, setup, material.data, setup.training.labelled)
    classifier, fit_notes = fit_classifier(
        examples, approach_of(recipe, configuration), recipe.seed
    )
    notes += [
        *fit_notes,
        f"Trained {configuration_name(configuration)} on {len(examples.rows):,} rows.",
    ]
    if classifier.blend:
        notes.append(describe_blend(classifier.blend))

    threshold = None
    if recipe.table.threshold is not None:
        rare = with_rare_class(recipe, setup, notes).table.rare_class
        threshold = setup.classes.index(rare), recipe.table.threshold
        notes.append(f"It predicts “{rare}” where that scores {threshold[1]:.3g} or more.")
    speech = material.data.speech
    trained = TableModel(setup.classes, classifier, standardising_group(recipe), threshold, speech)
    return trained, tuple(notes)


def _predict(model: TableModel, table: Table, where: str) -> Prediction:
    numeric = {feature.name: feature.categories is None for feature in model.classifier.features}
    columns = matched_columns(table, where, numeric, model.standardise_by)
    predicted, scores = model.classifier.predict(columns, np.arange(len(table)))
    if model.threshold:
        predicted = thresholded(predicted, scores, *model.threshold)
    return predicted, scores


def _write_predictions(
    model: TableModel, table: Table, source: Source, out: Path
) -> tuple[str, ...]:
    predicted, scores = _predict(model, table, source.name)
    added = [Column(PREDICTED, codes=predicted.astype(np.int32), names=model.classes)] + [
        Column(f"score {name}", its_scores.astype(np.float64).round(6))
        for name, its_scores in zip(model.classes, scores.T, strict=True)
    ]
    kept = _making_way(table.columns, {column.name for column in added})
    notes = write_table(out, replace(table, columns=(*kept, *added)), source)
    return (*_novelty_notes(model, table), *notes)


def _making_way(columns: Sequence[Column], names: set[str]) -> list[Column]:
    """Earlier predictions give up their names, and so do the ones before them."""
    earlier = {f"earlier {column.name}" for column in columns if column.name in names}
    kept = _making_way(columns, earlier) if earlier else columns
    return [replace(c, name=f"earlier {c.name}") if c.name in names else c for c in kept]


def _novelty_notes(model: TableModel, table: Table) -> list[str]:
    notes = []
    for feature in model.classifier.features:
        if feature.categories is not None:
            names = table[feature.name].categories()[1]
            if new := [name for name in names if name not in feature.categories]:
                notes.append(f"The model knows nothing of {listed(new)} in “{feature.name}”.")
    if model.standardise_by:
        codes, names = table[model.standardise_by].categories()
        sizes = np.bincount(codes + 1, minlength=len(names) + 1)[1:]
        if small := [names[i] for i in np.flatnonzero(sizes < FEWEST_TO_STANDARDISE)]:
            notes.append(
                f"The model standardises within each “{model.standardise_by}”, and {listed(small)} "
                "had too few rows for that. Do not rely on their predictions."
            )
    return notes
