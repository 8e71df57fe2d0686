"""The tables of a source made one, with the user's corrections and notes on what is odd."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from rarefind.data.source import ReadOptions
from rarefind.data.table import Column, Table
from rarefind.formats.names import case_notes


def combine(tables: Sequence[Table], options: ReadOptions) -> tuple[Table, list[str]]:
    """Tables with the commonest columns, one below another, and why each other was left out."""

    def heading(table: Table) -> frozenset[str]:
        return frozenset(name.casefold() for name in table.names)

    counts, rows = Counter(map(heading, tables)), Counter[frozenset[str]]()
    for table in tables:
        rows[heading(table)] += len(table)
    best = max(counts, key=lambda names: (counts[names], rows[names]))
    alike = [table for table in tables if heading(table) == best]
    left_out = [
        f"{table.files[0].name} has other columns than {alike[0].files[0].name}."
        for table in tables
        if heading(table) != best
    ]
    table = alike[0]
    if len(alike) > 1:
        table = replace(
            table,
            columns=tuple(_stacked([part[name] for part in alike]) for name in table.names),
            notes=tuple(note for part in alike for note in part.notes),
            files=tuple(file for part in alike for file in part.files),
        )
    table = _with_roles(table, options)
    chosen = filter(None, (table.default_label(), table.default_group()))
    notes = (note for name in chosen for note in case_notes(f"Column “{name}”", table[name].names))
    return replace(table, notes=(*table.notes, *notes)), left_out


def _stacked(parts: list[Column]) -> Column:
    measured = [part.numbers for part in parts if part.numbers is not None]
    numbers = np.concatenate(measured) if len(measured) == len(parts) else None
    if all(part.codes is None for part in parts):
        return replace(parts[0], numbers=numbers)
    positions: dict[str, int] = {}
    codes = [
        np.array([*(positions.setdefault(n, len(positions)) for n in names), -1], np.int32)[own]
        for own, names in map(Column.categories, parts)
    ]
    return replace(parts[0], numbers=numbers, codes=np.concatenate(codes), names=tuple(positions))


def _with_roles(table: Table, options: ReadOptions) -> Table:
    categorical = {table[name].name for name in options.categorical}
    identifiers = {table[name].name for name in options.identifiers}

    def corrected(column: Column) -> Column:
        if column.name in categorical:
            return Column(column.name, None, *column.categories())
        return replace(column, identifies=True) if column.name in identifiers else column

    return replace(table, columns=tuple(map(corrected, table.columns)))
