"""CSV, TSV and columns separated by spaces.

Arrow reads regular files. Anything that it stumbles over is read again by the csv module, which
is slower but knows the line of each row.
"""

import csv
import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice

import pyarrow as pa
import pyarrow.compute as pc

from rarefind.core.errors import UserError
from rarefind.formats.input_file import InputFile
from rarefind.formats.tables.common.columns import Cells, is_converted
from rarefind.formats.tables.common.numbers import MISSING, decimal_mark
from rarefind.formats.tables.common.raw_table import (
    HEAD_ROWS,
    MAX_CELLS,
    Grid,
    check_size,
    filled,
    find_start,
    from_rows,
    make_grid,
)
from rarefind.formats.tables.common.separators import (
    SPACES,
    find_separator,
    never_quotes,
    pads_quotes,
    split_rows,
)
from rarefind.formats.tables.common.spreadsheets import GUARDED, HARMLESS
from rarefind.formats.tables.regular_rows import Dialect, TextFile, read_regular

BATCH_ROWS = 20_000
_GAPS = {spelling for gap in MISSING for spelling in (gap, gap.upper(), gap.title())} | {"NaN"}
_COUNT = re.compile("-?(?:0|[1-9][0-9]{0,8})")
_PLAIN_NUMBER = re.compile(r" *[-+]?[0-9]*\.?[0-9]+(?:[eE][-+]?[0-9]+)? *")


def read(passage: InputFile) -> Grid:
    file = TextFile(passage)
    head = file.head.decode("utf-8-sig", "ignore")
    separator = passage.options.separator or find_separator(head, passage.entry.suffix)
    if len(separator) != 1 or separator in '"\r\n':
        raise UserError(f"The separator must be one character, not “{separator}”.")
    wanted = HEAD_ROWS + min(max(passage.options.header_row or 0, 0), MAX_CELLS)
    numbered = list(islice(split_rows(head, separator), wanted))
    rows = [row for _, row in numbered]
    if file.is_long and 2 < len(rows) < wanted:
        rows.pop()  # cut short
    if rows and re.fullmatch("sep=.?", separator.join(rows[0]).strip()):
        rows[0] = []
    start, has_header = find_start(rows, passage)
    header = rows[start] if has_header else None
    body = [row for row in rows[start + has_header :] if filled(row)]
    if header and len(body) > 1 and all(len(row) == len(header) + 1 and row[-1] for row in body):
        passage.note("the header is one name short, so the first column is taken to name rows.")
        header = ["row", *header]
    width = len(header or rows[start])
    check_size(passage.name, 1, width)

    skipped = numbered[start + has_header - 1][0] if start + has_header else 0
    columns = None
    if _is_regular(head[: 1 << 18], separator):
        converts = file.is_long and passage.options.decimal != "," and not passage.keeps_spelling
        numeric = _measurements(body, width) if converts else ()
        dialect = Dialect(width, separator, numeric, _GAPS, skip_empty=passage.verbatim)
        columns = _read_quickly(file, skipped, dialect)
    columns = columns or _read_carefully(file.text(), separator, skipped, width, passage)
    understood = replace(
        passage.options,
        separator=separator,
        header_row=(start + 1) * has_header,
        encoding=file.encoding,
    )
    return make_grid(header, [_unguarded(cells) for cells in columns], understood, passage)


def _is_regular(head: str, separator: str) -> bool:
    aligned = separator == SPACES and re.search(r"\t|  | [\r\n]|\n ", head)
    return not (aligned or pads_quotes(head, separator) or never_quotes(head, separator))


def _measurements(rows: list[list[str]], width: int) -> set[int]:
    """Columns whose spelling cannot matter: fractions, or counts that repeat as ids would not."""

    def is_measured(cells: tuple[str, ...]) -> bool:
        known = [cell for cell in cells if cell not in _GAPS]
        values = set(known)
        if len(values) <= len(rows) / 4 or not all(map(_PLAIN_NUMBER.fullmatch, values)):
            return False
        are_counts = len(values) < len(known) and all(map(_COUNT.fullmatch, values))
        return are_counts or decimal_mark(known[:20]) == "."

    columns = islice(zip(*rows, strict=False), width)
    return {index for index, cells in enumerate(columns) if is_measured(cells)}


def _read_quickly(file: TextFile, skipped: int, dialect: Dialect) -> list[Cells] | None:
    ends = [found.end() for found in islice(re.finditer(rb"\r\n?|\n|\Z", file.head), skipped)]
    start = max(ends, default=0)
    columns = read_regular(file, start, dialect)
    if columns is None and dialect.numeric:
        return read_regular(file, start, replace(dialect, numeric=()))
    return columns


def _read_carefully(
    text: str, separator: str, skipped: int, width: int, passage: InputFile
) -> list[Cells]:
    rows = _even_rows(text, separator, skipped, width, passage)
    batches = [from_rows([], width)]
    while batch := list(islice(rows, BATCH_ROWS)):
        batches.append(from_rows(batch, width))
    return [
        pa.chunked_array([chunk for cells in parts for chunk in cells.chunks], pa.string())
        for parts in zip(*batches, strict=True)
    ]


def _even_rows(
    text: str, separator: str, skipped: int, width: int, passage: InputFile
) -> Iterator[list[str]]:
    remark: UserError | None = None  # a line of one cell is a remark if no data follows it
    previous = 0
    try:
        for last, row in split_rows(text, separator, strict=True):
            line, previous = previous + passage.first_line, last
            if last <= skipped:
                continue
            if not filled(row):
                if passage.verbatim and len(row) >= width > 1 and not remark:
                    yield row
                continue
            if len(row) >= width and not filled(row[width:]):
                if remark:
                    raise remark
                yield row
            elif not row[0].startswith("#"):
                error = passage.error(
                    line,
                    f"this row has {len(row)} field{'s' * (len(row) > 1)}, but the table has "
                    f"{width} columns. Correct the row, or choose another separator or header row.",
                )
                if filled(row) > 1 or width == 1 or row[0].strip()[:1].isdigit():
                    raise error
                remark = remark or error
                passage.note(f"line {line:,} is taken for a remark below the table, and left out.")
    except csv.Error as error:
        raise passage.error(
            previous + passage.first_line,
            'a quotation mark opened here is not closed properly. Inside quotes, write " as "".',
        ) from error


def _unguarded(cells: Cells) -> Cells:
    """Without the apostrophe that keeps a spreadsheet from taking text for a formula."""
    if is_converted(cells) or not pc.any(pc.starts_with(cells, "'")).as_py():
        return cells
    guarded = pc.and_not(
        pc.match_substring_regex(cells, f"^'{GUARDED}"), pc.match_substring_regex(cells, HARMLESS)
    )
    return pc.if_else(guarded, pc.utf8_slice_codeunits(cells, 1), cells)
