"""Cells as typed, from text or a spreadsheet: where the data begins and ends."""

import re
from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import chain, dropwhile, islice, repeat

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from rarefind.core.errors import UserError
from rarefind.core.progress import checkpoint
from rarefind.data.source import ReadOptions
from rarefind.data.table import Column, Table
from rarefind.formats.input_file import InputFile
from rarefind.formats.names import tidy, unique_names
from rarefind.formats.tables.common import orange
from rarefind.formats.tables.common.columns import Cells, distinct, texts_of, typed_column
from rarefind.formats.tables.common.numbers import MISSING, decimal_mark, is_number
from rarefind.formats.tables.common.units import is_unit, split_name

HEAD_ROWS = 200  # among which the header is sought
SAMPLE_ROWS, SAMPLE_COLUMNS = 30, 200  # enough to show units, totals and the decimal mark
MAX_COLUMNS = 100_000
MAX_CELLS = 250_000_000
BATCH_CELLS, MIN_BATCH_ROWS = 100_000, 200  # a very wide table would be all overhead otherwise
_TOTAL = re.compile(r"(?:grand )?(?:totals?|sum|mean|average|summe|gesamt):?", re.IGNORECASE)

Row = Sequence[str]


@dataclass(frozen=True, eq=False)
class RawTable:
    names: list[str]
    columns: list[Cells | Column]  # a Column where the format has settled its type
    understood: ReadOptions
    declared_label: str | None = None
    units: Sequence[str] = ()  # from a row of them
    categorical: Collection[str] = ()  # the names of the columns that the file declares to be so
    identifiers: Collection[str] = ()

    def to_table(self, file: InputFile) -> Table:
        def typed(name: str, cells: Cells | Column, unit: str) -> Column:
            unit = unit or split_name(name)[1]
            if isinstance(cells, Column):
                return replace(cells, name=name, unit=unit)
            if name in self.categorical:
                codes, names = distinct(cells)
                text = Column(name, None, codes, tuple(names))
                return text.recoded(lambda value: "" if value in orange.MISSING else value)
            return typed_column(name, cells, unit, self.understood.decimal, file)

        columns = tuple(
            replace(column, identifies=True) if column.name in self.identifiers else column
            for column in map(typed, self.names, self.columns, self.units or repeat(""))
        )
        return Table(columns, understood=self.understood, declared_label=self.declared_label)

    def as_typed(self, table: Table) -> Table:
        """The table that was made of this, with its cells as text, just as they were."""

        def typed(column: Column, cells: Cells | Column) -> Column:
            if isinstance(cells, Column):
                return column
            codes, names = distinct(cells, trim=False)
            return Column(column.name, None, codes, tuple(names), column.identifies)

        return replace(table, columns=tuple(map(typed, table.columns, self.columns)))


class NoRowsError(UserError):
    """Leaving this table out loses nothing."""


def check_size(name: str, rows: int, columns: int) -> None:
    if columns > MAX_COLUMNS or rows * columns > MAX_CELLS:
        raise UserError(
            f"{name} has {rows:,} rows of {columns:,} columns. The most that is read is "
            f"{MAX_COLUMNS:,} columns and {MAX_CELLS:,} cells. Open a part of it."
        )
    if not rows or not columns:
        raise NoRowsError(f"{name} has no rows of data. Choose a file with a row for each item.")


def filled(row: Row) -> int:
    return sum(1 for cell in row if cell and not cell.isspace())


def to_columns(rows: Iterable[Row], width: int, name: str) -> list[Cells]:
    """The first `width` cells of each row. Only a batch of rows is held as Python strings."""
    rows, count = iter(rows), 0
    columns: list[list[pa.Array]] = [[] for _ in range(width)]
    while batch := list(islice(rows, max(BATCH_CELLS // width, MIN_BATCH_ROWS))):
        checkpoint()
        check_size(name, count := count + len(batch), width)
        for chunks, cells in zip(columns, zip(*batch, strict=False), strict=False):
            chunks.append(pa.array(cells, pa.string()))
    return [pa.chunked_array(chunks, pa.string()) for chunks in columns]


def find_start(rows: Sequence[Row], file: InputFile) -> tuple[int, bool]:
    """Which row the table starts at, below any titles, and whether that row is a header."""
    chosen = file.options.header_row
    if chosen:
        if not 0 < chosen <= len(rows) or not filled(rows[chosen - 1]):
            raise UserError(f"{file.name} has no header in row {chosen}. Choose another row.")
        return chosen - 1, True
    used = [index for index, row in enumerate(rows) if filled(row)]
    check_size(file.name, len(used), 1)
    usual = Counter(filled(rows[index]) for index in reversed(used)).most_common(1)[0][0]
    width = Counter(len(rows[index]) for index in reversed(used)).most_common(1)[0][0]

    def is_title(row: Row) -> bool:
        if row[0].startswith("#") and len(row) != width:
            return True
        count = filled(row)
        if count == 1 and usual > 1:  # but pandas leaves its first column unnamed
            return not (width == 2 and len(row) == 2 and not row[0].strip())
        return count < usual - 1 and (len(row) < width - 1 or _words(row) == count <= usual / 2)

    used = list(dropwhile(lambda index: is_title(rows[index]), used)) or used
    if len(used) > 2 and _is_better_header(rows[used[1]], rows[used[0]], rows[used[2]]):
        used = used[1:]
    first, body = rows[used[0]], [rows[index] for index in used[1:]]
    return used[0], chosen is None and _is_header(first, body)


def raw_table(
    header: Row | None, columns: list[Cells], understood: ReadOptions, file: InputFile
) -> RawTable:
    """Names the columns, and drops the empty rows and the unnamed empty columns."""
    blank = [_blank(cells) for cells in columns]
    unwanted = np.logical_and.reduce(blank) & (not file.verbatim)
    if header and len(header) > 1:  # files pasted together
        pairs = zip(columns, header, strict=True)
        unwanted |= np.logical_and.reduce([pc.equal(c, name).to_numpy() for c, name in pairs])
    if unwanted.any():
        columns = [cells.filter(~unwanted) for cells in columns]
    units = _row_of_units(columns) if header and columns else []
    if units:
        file.note("the row below the header is taken to give units.")
        columns = [cells[1:] for cells in columns]
    if header and columns and len(columns[0]) > (2 if units else 3):
        columns = _without_totals(columns, file)
    given = [tidy(" ".join(name.split())) for name in header or ()]
    given += [""] * (len(columns) - len(given))
    kept = [i for i, cells in enumerate(columns) if given[i] or not _blank(cells).all()]
    check_size(file.name, len(columns[0]) if columns else 0, len(kept))
    names = unique_names([given[i] or f"column {n}" for n, i in enumerate(kept, 1)])
    if header is None and file.options.header_row is None:
        file.note("the first row looks like data, so the columns are numbered.")
    columns = [columns[i] for i in kept]
    decimal = understood.decimal or decimal_mark(chain(*_sample_rows(columns)))
    if not decimal and understood.separator == ",":
        decimal = "."
    units = [units[i] for i in kept] if units else []
    understood = replace(understood, decimal=decimal)
    return RawTable(names, columns, understood, units=units)


def orange_header(rows: Sequence[Row], file: InputFile) -> tuple[list[orange.Declaration], int]:
    """Orange's declarations, if the table starts with them, and how many rows they take."""
    at_top = file.options.header_row in (None, 1)
    return orange.declarations(rows, file.entry.suffix) if at_top else ([], 0)


def declared_table(
    declared: list[orange.Declaration],
    columns: list[Cells],
    understood: ReadOptions,
    file: InputFile,
) -> RawTable:
    header = [tidy(each.name) or f"column {n}" for n, each in enumerate(declared, 1)]
    raw = raw_table(header, columns, understood, file)
    by_name = dict(zip(raw.names, declared, strict=False))
    aside = [name for name, each in by_name.items() if each.is_aside]
    if aside:
        file.note(f"its Orange header keeps these out of the features: {', '.join(aside[:20])}.")
    return replace(
        raw,
        declared_label=next((name for name, each in by_name.items() if "c" in each.flags), None),
        categorical={name for name, each in by_name.items() if each.type == "d"},
        identifiers=set(aside),
    )


def _words(row: Row) -> int:
    return sum(1 for cell in row if cell.strip().lower() not in MISSING and not is_number(cell))


def _is_better_header(row: Row, above: Row, below: Row) -> bool:
    """Whether a row is more of a header than the one above, which may be a title with commas."""
    return filled(above) < filled(row) == _words(row) and any(map(is_number, below))


def _is_header(first: Row, body: list[Row]) -> bool:
    """Each column votes: a word above numbers is a name; a value met again below is data."""
    if not body:
        return _words(first) > len(first) / 2
    cells = [cell.strip() for cell in first[:300]]
    others = [row for row in body if row != first]
    words_over_numbers = numbers = repeated = 0
    for index, cell in enumerate(cells):
        below = [row[index].strip() for row in others if index < len(row)]
        known = [value for value in below[:SAMPLE_ROWS] if value.lower() not in MISSING]
        if is_number(cell):
            numbers += 1
        elif cell.lower() not in MISSING:
            if cell in below:
                repeated += 1
            elif known and sum(map(is_number, known)) > 0.8 * len(known):
                words_over_numbers += 1
    if words_over_numbers or (not repeated and {"label", "class"} & {c.lower() for c in cells}):
        return not repeated or words_over_numbers >= repeated + bool(numbers)
    if numbers:  # as when pandas names the columns 0, 1, 2, or they stand for years
        steps = np.diff([int(cell) for cell in cells if cell.isdecimal() and len(cell) < 10])
        counts_up = len(steps) == numbers - 1 > 1 and steps.min() == steps.max() > 0
        return bool(counts_up and not repeated and (cells[0] == "0" or numbers < len(cells)))
    return repeated < len(cells) / 2


def _sample_rows(columns: list[Cells], start: int = 0) -> list[Row]:
    cells = (texts_of(column.slice(start, SAMPLE_ROWS)) for column in columns[:SAMPLE_COLUMNS])
    return list(zip(*cells, strict=True))


def _row_of_units(columns: list[Cells]) -> list[str]:
    """Each column's unit, if the first row gives units rather than data."""
    if len(columns[0]) < 2:
        return []
    first, *below = _sample_rows(columns)
    over_numbers, is_data = [], any(map(is_number, first))
    if filled(first) and not "".join(first).strip("-–— "):  # a dash says that there is no unit
        return [""] * len(columns)
    for cell, *rest in zip(first, *below, strict=True):
        known = [each for each in rest if each.strip().lower() not in MISSING]
        if known and all(map(is_number, known)):
            over_numbers.append(_unit_in(cell))
        elif _words([cell]) and cell in rest:
            is_data = True
    has_gap = filled(first) < len(first) or first[-1].strip() == "-"
    enough = len(below) > 2 and _words(over_numbers) >= 2 - has_gap
    if is_data or not (enough or any(map(is_unit, over_numbers))):
        return []
    return [_unit_in(texts_of(cells[:1])[0]) for cells in columns]


def _unit_in(cell: str) -> str:
    unit = cell.strip().strip("()[]").strip().removeprefix("in ")
    return "" if unit.lower() in MISSING else unit


def _without_totals(columns: list[Cells], file: InputFile) -> list[Cells]:
    start = max(len(columns[0]) - SAMPLE_ROWS, 0)
    rows = _sample_rows(columns, start)
    end = max((index for index, row in enumerate(rows) if filled(row)), default=0)
    above, last = rows[max(end - 7, 0) : end], rows[end]
    name = next((cell.strip() for cell in last if cell.strip()), "")
    only_sums = _words(last) == 1 and (filled(last) < len(last) or last[-1].strip() != name)
    if _TOTAL.fullmatch(name) and only_sums and not any(name in row for row in above):
        file.note(f"the last row, “{name}”, is taken to sum up the others, and left out.")
        columns = [cells[: start + end] for cells in columns]
    return columns


def _blank(cells: Cells) -> np.ndarray:
    return pc.equal(pc.binary_length(pc.utf8_trim_whitespace(cells)), 0).to_numpy()
