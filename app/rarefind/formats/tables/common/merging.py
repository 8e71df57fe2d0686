"""The tables of a source made one, with the user's corrections."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from itertools import chain

import numpy as np

from rarefind.core.wording import listed
from rarefind.data.source import ReadOptions
from rarefind.data.spelling import unified
from rarefind.data.table import Column, Table
from rarefind.formats.names import column_places
from rarefind.formats.tables.common.measurements import (
    OtherUnit,
    alike_in_size,
    in_unit,
    unreadable_cells,
)
from rarefind.formats.tables.common.numbers import AmbiguousNumber

SHARED_COLUMNS = 0.75  # of the wider table's, for two tables to be about the same things
SIDE_TABLES = 0.1  # of the cells; other tables that are no more, such as a codebook, are left out
_NO_BREAK_SPACE = re.compile("[\xa0\u2007\u202f]")


def combine_tables(tables: Sequence[Table], options: ReadOptions) -> tuple[Table, list[str]]:
    """The tables that go together, one below another, and why each other was left out."""
    counts, rows = Counter[tuple[str, ...]](), Counter[tuple[str, ...]]()
    for table in tables:
        counts[table.names] += 1
        rows[table.names] += len(table)
    main = max(tables, key=lambda t: (counts[t.names], rows[t.names] * len(t.names)))
    belongs = {table: related(main, table) for table in tables}
    joined, others = [t for t in tables if belongs[t]], [t for t in tables if not belongs[t]]
    left_out = [f"{t.files[0].name} has other columns than {main.files[0].name}." for t in others]
    table = with_roles(_joined(main, joined) if len(joined) > 1 else main, options)
    table = replace(table, columns=tuple(map(_with_spaces_alike, table.columns)))
    if options.new_column and options.new_column not in table.names:
        blank = Column(options.new_column, None, np.full(len(table), -1, np.int32))
        table = replace(table, columns=(*table.columns, blank), declared_label=blank.name)
    if sum(map(cells, others)) > SIDE_TABLES * cells(table):
        fault = (
            f"{main.files[0].name} and {others[0].files[0].name} have different columns, so they "
            "cannot be studied as one table. Open one of them, or put each kind in its own folder."
        )
        table = replace(table, faults=(*table.faults, fault))
    return table, left_out


def side_by_side(
    tables: Sequence[Table], first: Sequence[str], units_aside: bool = True
) -> dict[str, list[Column | None]]:
    """Every column of any table, from the `first` on, as each of the tables has it."""
    found: dict[str, list[Column | None]] = {name: [None] * len(tables) for name in first}
    for index, table in enumerate(tables):
        names = list(found)
        places = column_places(table.names, names, units_aside)
        for column, place in zip(table.columns, places, strict=True):
            name = names[place] if place >= 0 else column.name
            found.setdefault(name, [None] * len(tables))[index] = column
    return found


def stacked(name: str, parts: Sequence[Column | None], sizes: Sequence[int]) -> Column:
    """One column below another, with gaps for a part that is absent."""
    if len(parts) == 1 and parts[0] is not None:
        return replace(parts[0], name=name)
    filled = [
        Column(name, np.full(size, np.nan)) if part is None else part
        for part, size in zip(parts, sizes, strict=True)
    ]
    measured = [part.numbers for part in filled if part.numbers is not None]
    column = Column(
        name,
        np.concatenate(measured) if len(measured) == len(parts) else None,
        identifies=any(part.identifies for part in filled),
        unit=next((part.unit for part in filled if part.unit), ""),
    )
    if all(part.codes is None for part in filled):
        return column
    positions: dict[str, int] = {}
    codes = [
        np.array([*(positions.setdefault(n, len(positions)) for n in names), -1], np.int32)[own]
        for own, names in map(Column.categories, filled)
    ]
    return replace(column, codes=np.concatenate(codes), names=tuple(positions))


def with_roles(table: Table, options: ReadOptions) -> Table:
    categorical = {table[name].name for name in options.categorical}
    identifiers = {table[name].name for name in options.identifiers}
    prose = {table[name].name for name in options.prose}

    def corrected(column: Column) -> Column:
        if column.name in categorical | prose:
            return Column(column.name, None, *column.categories(), prose=column.name in prose)
        return replace(column, identifies=True) if column.name in identifiers else column

    return replace(table, columns=tuple(map(corrected, table.columns)))


def _with_spaces_alike(column: Column) -> Column:
    """Nobody can see whether a space is a no-break one, so that makes no second value."""
    if not any(map(_NO_BREAK_SPACE.search, column.names)):
        return column
    codes, names = unified(*column.categories(), lambda name: _NO_BREAK_SPACE.sub(" ", name))
    return replace(column, codes=codes, names=names)


def cells(table: Table) -> int:
    return len(table) * len(table.columns)


def related(main: Table, other: Table) -> bool:
    narrower, wider = sorted((len(main.names), len(other.names)))
    if 0 in (main.understood.header_row, other.understood.header_row):
        # Their names are only places, so it falls to the contents to tell.
        pairs = zip(main.columns, other.columns, strict=False)
        alike = sum((a.name, a.role) == (b.name, b.role) for a, b in pairs)
        return narrower == wider and alike > SHARED_COLUMNS * wider
    shared = np.count_nonzero(column_places(other.names, main.names) >= 0)
    return bool(shared >= wider * (0.5 if shared == narrower else SHARED_COLUMNS))


def _joined(main: Table, tables: Sequence[Table]) -> Table:
    files, sizes = [table.files[0].name for table in tables], tuple(map(len, tables))
    columns, faults, partial = [], list[str](), []
    for name, parts in side_by_side(tables, main.names).items():
        unit = main[name].unit if name in main.names else ""
        columns.append(stacked(name, _in_one_unit(parts, unit, files, faults), sizes))
        if lacking := [file for file, part in zip(files, parts, strict=True) if part is None]:
            partial.append((name, lacking[0]))
    notes = [f"The rows of {len(tables):,} files are joined, one below another."]
    if partial:
        notes.append(
            f"Only some files have {listed(name for name, _ in partial)}. The cells are left "
            f"empty for the others, such as {partial[0][1]}."
        )
    return replace(
        main,
        columns=tuple(columns),
        notes=(*chain.from_iterable(table.notes for table in tables), *notes),
        files=tuple(file for table in tables for file in table.files),
        file_rows=sizes,
        faults=tuple(faults),
    )


def _in_one_unit(
    parts: Sequence[Column | None], unit: str, files: Sequence[str], faults: list[str]
) -> list[Column | None]:
    """A column of numbers, in one unit throughout the files; else a fault says why not."""
    measured = [p for p in parts if p and p.numbers is not None and not np.isnan(p.numbers).all()]
    if not measured:
        return list(parts)
    unit = unit or next((part.unit for part in measured if part.unit), "")
    example = next((p.numbers for p in measured if p.unit == unit), None)

    def converted(part: Column, file: str) -> Column:
        place = f"In {file}, the column “{part.name}”"
        try:
            # A short file may not have shown that its cells are numbers.
            numbers = in_unit(part, unit) if part.numbers is None or part.unit != unit else part
        except AmbiguousNumber:
            return part
        except OtherUnit as error:
            faults.append(
                f"{place} is in “{error.args[0]}”, but other files have it in “{unit}”. "
                "Give it in one unit throughout."
            )
            return part
        if part.numbers is None:
            return part if unreadable_cells(numbers) else numbers
        if (
            unit
            and not part.unit
            and example is not None
            and not alike_in_size(part.numbers, example)
        ):
            faults.append(
                f"{place} has no unit, and is on another scale than where it is in “{unit}”. "
                "Give its unit in the header, in brackets."
            )
        return numbers

    return [part and converted(part, file) for part, file in zip(parts, files, strict=True)]
