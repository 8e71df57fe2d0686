"""Numbers typed with their units, such as “1.5 kHz” and “900 Hz”, brought to one unit."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from rarefind.data.table import Column
from rarefind.formats.tables.common.numbers import (
    FEW_NUMBERS,
    MISSING,
    all_plain,
    is_number,
    parse_numbers,
)
from rarefind.formats.tables.common.units import factor, is_unit

_SAMPLE = 1000
_APART = 10  # numbers with no unit, so many times beyond those with one, are not in that unit
_AFTER = re.compile(r"([^a-zA-Z]{0,40}\d(?:[eE][-+]?\d+)?)\s?((?:[^\W\d_]|[°/]){1,12})")
SIGN = re.compile("[$€£¥%]")


class OtherUnit(Exception):
    """Its arguments are a unit, and the one that it cannot be converted to."""


@dataclass(frozen=True, eq=False)
class Measurements:
    values: np.ndarray
    readable: np.ndarray  # whether each cell is a number, or a mark for a missing one
    unit: str


def read_measurements(
    cells: Sequence[str], decimal: str | None, certain: bool, stated: str, expected: bool = False
) -> Measurements:
    """A cell with no unit is in the `stated` one, if any. See `parse_numbers` for the marks.

    Unless numbers are `expected`, a few whole ones with letters after them are names, as “2nd” is.
    """
    bare, units = _split(cells, expected)
    values, readable = parse_numbers(bare, decimal, certain)
    written = Counter(filter(None, units))
    if not written:
        return Measurements(values, readable, stated)
    unit = written.most_common(1)[0][0]
    has_unit = np.array(list(map(bool, units)))
    without = ~has_unit & ~np.isnan(values)
    if stated and (without.any() or factor(unit, stated)):
        unit = stated
    factors = {each: _factor(each, unit) for each in written}
    values = values * [factors.get(each, 1) for each in units]
    if not stated and not alike_in_size(values[without], values[has_unit]):
        values[has_unit], readable[has_unit], unit = np.nan, False, ""
    return Measurements(values, readable, unit)


def in_unit(column: Column, unit: str, decimal: str | None = None) -> Column:
    """The column as numbers in a unit, or in its own if either has none. Raises OtherUnit.

    Whatever is not a number is missing; `unreadable_cells` lists those cells.
    """
    if column.numbers is None or unreadable_cells(column):
        codes, names = column.categories()
        read = read_measurements(names, decimal, False, column.unit or unit, expected=True)
        numbers = np.append(read.values, np.nan)[codes]
        if column.numbers is not None and column.unit in ("", read.unit):
            numbers = np.where(np.isnan(column.numbers), numbers, column.numbers)
        column = replace(column, numbers=numbers, unit=read.unit)
    if not (column.unit and unit) or column.unit == unit:
        return column
    assert column.numbers is not None
    return replace(column, numbers=column.numbers * _factor(column.unit, unit), unit=unit)


def unreadable_cells(column: Column) -> list[str]:
    """In a column of numbers, the cells that are neither a number nor a mark for a missing one."""
    if column.codes is None or column.numbers is None:
        return []
    unread = np.unique(column.codes[np.isnan(column.numbers) & (column.codes >= 0)])
    return [column.names[code] for code in unread if column.names[code].lower() not in MISSING]


def alike_in_size(some: np.ndarray, others: np.ndarray) -> bool:
    """Whether the two could be in one unit."""
    some, others = (np.abs(each[np.nan_to_num(each) != 0]) for each in (some, others))
    if not len(some) or not len(others):
        return True
    return bool(some.min() < _APART * others.max() and others.min() < _APART * some.max())


def _factor(unit: str, wanted: str) -> float:
    found = factor(unit, wanted)
    if found is None:
        raise OtherUnit(unit, wanted)
    return found


def _split(cells: Sequence[str], expected: bool) -> tuple[list[str], list[str]]:
    """The cells without their units, and the unit of each."""
    head = cells[:_SAMPLE]
    if all_plain(cells) or not any(is_number(c) or _AFTER.fullmatch(c) for c in head):
        return list(cells), []
    parts = [_number_and_unit(cell) for cell in cells]
    if not (expected or len(cells) > FEW_NUMBERS or any(re.search("[.,]", c) for c in cells)):
        parts = [(cell, "") for cell in cells]
    elif not all(unit or cell.lower() in MISSING for cell, unit in parts):
        # Letters after only some of the numbers may be anything, unless they spell a unit.
        parts = [p if is_unit(p[1]) else (cell, "") for p, cell in zip(parts, cells, strict=True)]
    signs = (SIGN.search(cell) if is_number(cell) else None for cell in cells)
    units = [sign[0] if sign else unit for sign, (_, unit) in zip(signs, parts, strict=True)]
    return [number for number, _ in parts], units


def _number_and_unit(cell: str) -> tuple[str, str]:
    found = _AFTER.fullmatch(cell)
    return (found[1], found[2]) if found and is_number(found[1]) else (cell, "")
