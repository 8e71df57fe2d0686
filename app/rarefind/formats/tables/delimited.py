"""CSV, TSV and columns separated by spaces."""

import csv
import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice
from pathlib import Path

import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.csv as arrow_csv

from rarefind.core.errors import UserError
from rarefind.core.progress import checkpoint
from rarefind.data.table import Table
from rarefind.formats.decoding import SAMPLE_BYTES
from rarefind.formats.input_file import InputFile
from rarefind.formats.tables.common.columns import Cells, spelt_rows
from rarefind.formats.tables.common.raw_table import (
    HEAD_ROWS,
    MAX_CELLS,
    RawTable,
    check_size,
    declared_table,
    filled,
    find_start,
    orange_header,
    raw_table,
    to_columns,
)
from rarefind.formats.tables.common.separators import find_separator, split_rows
from rarefind.formats.tables.common.spreadsheets import GUARDED, HARMLESS, write_csv

LARGE_BYTES = 4 << 20

NumberedRows = Iterator[tuple[int, list[str]]]


def read(file: InputFile) -> RawTable:
    head = file.head()
    separator = _separator(file, head)
    wanted = HEAD_ROWS + min(max(file.options.header_row or 0, 0), MAX_CELLS)
    numbered = list(islice(split_rows(head, separator), wanted))
    rows = [row for _, row in numbered]
    if file.entry.size > SAMPLE_BYTES and 2 < len(rows) < wanted:
        rows.pop()  # cut short
    if rows and re.fullmatch("sep=.?", separator.join(rows[0]).strip()):
        rows[0] = []
    declared, header_rows = orange_header(rows, file)
    start, has_header = (0, True) if declared else find_start(rows, file)
    above = header_rows or start + has_header
    header = rows[start] if has_header else None
    body = [row for row in rows[above:] if filled(row)]
    if header and len(body) > 1 and all(len(row) == len(header) + 1 and row[-1] for row in body):
        file.note("the header is one name short, so the first column is taken to name rows.")
        header = ["row", *header]
    width = len(header or rows[start])
    check_size(file.name, 1, width)

    skipped, strays = numbered[above - 1][0] if above else 0, list[int]()
    may_be_plain = separator in ",;|\t" and f'{separator} "' not in head and not declared
    is_large = file.entry.size > LARGE_BYTES and width > 1
    columns = _plain_columns(file, separator, skipped, width) if may_be_plain and is_large else []
    if not columns:
        with file.open() as lines:
            all_rows = split_rows(head, separator, lines, strays.append)
            columns = to_columns(_data_rows(all_rows, skipped, width, file), width, file.name)
    columns = list(map(_unguarded, columns))
    if strays:
        file.note(
            f"the quotation mark in line {strays[0] + file.first_line - 1:,} is taken for text, "
            "since it would otherwise run cells or rows together."
        )
    header_row = start + 1 if has_header else 0
    options = replace(file.options, separator=separator, header_row=header_row)
    options = replace(options, encoding=file.encoding)
    if len(declared) == width:
        return declared_table(declared, columns, options, file)
    return raw_table(header, columns, options, file)


def first_rows(file: InputFile) -> Iterator[list[str]]:
    head = file.head()
    return (row for _, row in split_rows(head, _separator(file, head)))


def write(path: Path, table: Table) -> None:
    write_csv(path, table.names, spelt_rows(table.columns))


def _separator(file: InputFile, head: str) -> str:
    separator = file.options.separator or find_separator(head, file.entry.suffix)
    if len(separator) != 1 or separator in '"\r\n':
        raise UserError(f"The separator must be one character, not “{separator}”.")
    return separator


def _plain_columns(file: InputFile, separator: str, skipped: int, width: int) -> list[Cells]:
    """By Arrow, or none unless every row is whole and unquoted.

    With the csv module alone, loading a 200 MB table takes over twice as long.
    """
    names, tables = list(map(str, range(width))), list[pa.Table]()
    options = (
        arrow_csv.ReadOptions(column_names=names),
        arrow_csv.ParseOptions(delimiter=separator),
        arrow_csv.ConvertOptions(column_types=dict.fromkeys(names, pa.string())),
    )
    with file.open() as lines:
        for _ in range(skipped):
            lines.readline()
        while block := lines.read(LARGE_BYTES) + lines.readline():
            checkpoint()
            if '"' in block or "'" in block:
                return []
            try:
                tables.append(arrow_csv.read_csv(pa.BufferReader(block.encode()), *options))
            except ValueError:  # Arrow's errors are among these
                return []
            check_size(file.name, max(sum(map(len, tables)), 1), width)
    return pa.concat_tables(tables).columns if sum(map(len, tables)) else []


def _data_rows(
    rows: NumberedRows, skipped: int, width: int, file: InputFile
) -> Iterator[list[str]]:
    """Those below the `skipped` lines. Each has all the table's cells, or is refused."""
    remark: UserError | None = None  # a line of one cell is a remark if no data follows it
    previous = 0
    try:
        for last, row in rows:
            line, previous = previous + file.first_line, last
            if last <= skipped:
                continue
            if not any(map(str.strip, row)):
                if file.verbatim and len(row) >= width > 1 and not remark:
                    yield row
                continue
            if len(row) == width or (len(row) > width and not filled(row[width:])):
                if remark:
                    raise remark
                yield row
            elif not row[0].startswith("#"):
                error = file.error(
                    line,
                    f"this row has {len(row)} field{'s' * (len(row) > 1)}, but the table has "
                    f"{width} columns. Correct the row, or choose another separator or header row.",
                )
                if filled(row) > 1 or width == 1 or row[0].strip()[:1].isdigit():
                    raise error
                remark = remark or error
                file.note(f"line {line:,} is taken for a remark below the table, and left out.")
    except csv.Error as error:
        raise file.error(
            previous + file.first_line,
            'a quotation mark opened here is not closed properly. Inside quotes, write " as "".',
        ) from error


def _unguarded(cells: Cells) -> Cells:
    """Without the apostrophe that keeps a spreadsheet from taking text for a formula."""
    if not pc.any(pc.starts_with(cells, "'")).as_py():
        return cells
    guarded = pc.and_not(
        pc.match_substring_regex(cells, f"^'{GUARDED}"), pc.match_substring_regex(cells, HARMLESS)
    )
    return pc.if_else(guarded, pc.utf8_slice_codeunits(cells, 1), cells)
