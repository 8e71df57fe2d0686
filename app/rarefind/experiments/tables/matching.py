"""A table's feature columns, and their counterparts in another table."""

from collections.abc import Iterable, Mapping

from rarefind.core.errors import UserError
from rarefind.core.wording import listed
from rarefind.data.table import Column, Table
from rarefind.experiments.recipe import Recipe
from rarefind.tables.encoding import standardised


def feature_columns(table: Table, names: Iterable[str], standardise_by: str | None) -> list[Column]:
    by_name = dict(zip(table.names, table.columns, strict=True))
    columns = [by_name[name] if name in by_name else table[name] for name in names]
    if not standardise_by:
        return columns
    groups = table[standardise_by].categories()[0] + 1
    return [standardised(column, groups) for column in columns]


def standardising_group(recipe: Recipe) -> str | None:
    return recipe.group if recipe.table.standardise_by_group else None


def matched_columns(
    table: Table, where: str, numeric: Mapping[str, bool], standardise_by: str | None
) -> list[Column]:
    """Another table's columns, for features that are known to be numbers or categories."""
    present, needed = set(table.names), [*numeric, *filter(None, [standardise_by])]
    if missing := [name for name in needed if name not in present and table.find(name) is None]:
        raise UserError(
            f"{where} lacks the column{'s' * (len(missing) > 1)} {listed(missing)}, which the "
            "model needs. Columns are matched by name, in any order."
        )
    measured = [name for name in numeric if numeric[name]]
    found = dict(zip(measured, feature_columns(table, measured, standardise_by), strict=True))
    for column in found.values():
        if column.numbers is None and column.names:
            words = [name for name in column.names if name.strip("+-.0123456789eE")]
            raise UserError(
                f"In {where}, the column “{column.name}” holds text, such as "
                f"“{(words or column.names)[0]}”, where the model needs numbers. "
                "Correct those cells or leave them empty."
            )
    return [found[name] if name in found else table[name] for name in numeric]


def columns_to_test(
    recipe: Recipe, features: Iterable[str], table: Table, test: Table
) -> list[Column]:
    assert recipe.test
    numeric = {c.name: c.numbers is not None for c in feature_columns(table, features, None)}
    return matched_columns(test, recipe.test.name, numeric, standardising_group(recipe))
