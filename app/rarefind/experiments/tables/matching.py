"""The features of a study's table, and of its test table."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

import numpy as np

from rarefind.core.errors import UserError
from rarefind.core.wording import listed
from rarefind.data.spelling import counterparts
from rarefind.data.table import Column, Table
from rarefind.experiments.recipe import Recipe
from rarefind.experiments.tables.new_data import (
    Matched,
    as_features,
    checked_rows,
    classifiable,
    match,
)
from rarefind.formats.names import column_places
from rarefind.formats.tables.common.measurements import unreadable_cells
from rarefind.tables.feature_checks import FeatureSummary, summarise
from rarefind.tables.prose import as_categories

GAP_SAMPLE = 20_000  # rows are enough to tell how much is usually measured
STRAY_CLASSES = 0.05  # of the rows; more, in both tables, are a class under two names


def own_features(recipe: Recipe, features: Iterable[str], table: Table) -> list[Column]:
    return as_features(feature_columns(recipe, features, table), _groups(recipe, table))


def feature_columns(recipe: Recipe, features: Iterable[str], table: Table) -> list[Column]:
    columns = (table[name] for name in features)
    return list(map(as_categories, columns) if recipe.table.version_1 else columns)


def features_to_test(
    recipe: Recipe, features: Iterable[str], table: Table, test: Table
) -> list[Column]:
    matched = _matched(recipe, features, table, test)
    return as_features(matched.columns, matched.groups)


def standardising_group(recipe: Recipe) -> str | None:
    return recipe.group if recipe.table.standardise_by_group else None


def summaries_of(
    table: Table, features: Iterable[str], rows: np.ndarray, gold: np.ndarray
) -> tuple[FeatureSummary, ...]:
    columns = (table[name] for name in features)
    return tuple(
        summarise(column, rows, gold, bool(unreadable_cells(column))) for column in columns
    )


def usable_rows(
    recipe: Recipe, features: Sequence[str], table: Table, notes: list[str]
) -> np.ndarray:
    """A mask of the rows that have enough measured to take part."""
    _refuse_faults(table)
    summaries = _summaries(recipe, features, table, step=1 + len(table) // GAP_SAMPLE)
    own = Matched(summaries, [table[name] for name in features], _groups(recipe, table))
    return classifiable(own, recipe.source.name, "they take no part", notes)


def matched_test(
    recipe: Recipe, features: Sequence[str], table: Table, test: Table, notes: list[str]
) -> Table:
    """In the training table's names, units and classes. Unmeasured rows lose their class."""
    assert recipe.test and recipe.label
    _refuse_faults(test)
    matched = _matched(recipe, features, table, test)
    trusted = bool(test.speech) or recipe.table.version_1  # which is scored as it first was
    usable = checked_rows(matched, recipe.test.name, "they are not scored", notes, trusted)
    notes += (note for note in test.notes if note.startswith("Left out"))
    label = test[recipe.label]
    codes, names = label.categories()
    names = _as_trained(recipe, table[recipe.label], codes, names)
    replaced = {test.names[at] for at in column_places(features, test.names) if at >= 0}
    others = [c for c in test.columns if c is not label and c.name not in replaced]
    label = Column(label.name, None, np.where(usable, codes, -1).astype(np.int32), names)
    return replace(test, columns=(*matched.columns, *others, label))


def _groups(recipe: Recipe, table: Table) -> Column | None:
    return table[name] if (name := standardising_group(recipe)) else None


def _summaries(
    recipe: Recipe, features: Iterable[str], table: Table, step: int = 1
) -> tuple[FeatureSummary, ...]:
    assert recipe.label
    classes = table[recipe.label].categories()[0]
    rows = np.flatnonzero(classes >= 0)[::step]
    return summaries_of(table, features, rows, classes[rows])


def _matched(recipe: Recipe, features: Iterable[str], table: Table, test: Table) -> Matched:
    assert recipe.test
    summaries = _summaries(recipe, features, table)
    return match(summaries, [(recipe.test.name, test)], standardising_group(recipe))


def _refuse_faults(table: Table) -> None:
    if table.faults:
        raise UserError(table.faults[0])


def _as_trained(
    recipe: Recipe, trained: Column, codes: np.ndarray, names: Sequence[str]
) -> tuple[str, ...]:
    """The test table's class names, each spelt as in the training table."""
    assert recipe.test
    trained_codes, known = trained.categories()
    places = counterparts(names, known)[:-1]
    spelt = tuple(known[at] if at >= 0 else name for name, at in zip(names, places, strict=True))
    options = recipe.table
    settled = {*options.rename, *options.rename.values(), *options.drop}
    new = _many(codes, spelt, {*spelt} - {*known} - settled)
    absent = _many(trained_codes, known, {*known} - {*spelt} - settled)
    if new and absent:
        raise UserError(
            f"In {recipe.test.name}, the column “{trained.name}” has {listed(new)}, and in "
            f"{recipe.source.name} it has {listed(absent)} instead. Spell them alike in both."
        )
    return spelt


def _many(codes: np.ndarray, names: Sequence[str], among: set[str]) -> list[str]:
    """Those classes, if between them they have more than a few of the rows."""
    rows = np.isin(codes, [code for code, name in enumerate(names) if name in among])
    return sorted(among) if rows.sum() > STRAY_CLASSES * np.count_nonzero(codes >= 0) else []
