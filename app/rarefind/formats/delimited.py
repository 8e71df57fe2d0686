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
import pyarrow.csv

from rarefind.core.errors import UserError
from rarefind.formats.columns import Cells
from rarefind.formats.decoding import decode
from rarefind.formats.grid import (
    HEAD_ROWS,
    Grid,
    check_size,
    filled,
    find_start,
    from_rows,
    make_grid,
)
from rarefind.formats.passage import Passage
from rarefind.formats.separators import (
    SPACES,
    find_separator,
    never_quotes,
    pads_quotes,
    split_rows,
)
from rarefind.formats.sheets import GUARDED, HARMLESS

HEAD_BYTES = 1 << 20
BATCH_ROWS = 20_000


def read(passage: Passage) -> Grid:
    data, encoding = utf8(passage)
    head = data[:HEAD_BYTES].decode(errors="ignore")
    separator = passage.options.separator or find_separator(head, passage.entry.suffix)
    if len(separator) != 1 or separator in '"\r\n':
        raise UserError(f"The separator must be one character, not “{separator}”.")
    first_rows = list(
        islice(split_rows(head, separator), HEAD_ROWS + (passage.options.header_row or 0))
    )
    rows = [row for _, row in first_rows]
    if len(data) > HEAD_BYTES and 2 < len(rows) < HEAD_ROWS:
        rows.pop()  # cut short
    if rows and rows[0] and re.fullmatch("sep=.?", separator.join(rows[0]).strip()):
        rows[0] = []
    start, has_header = find_start(rows, passage)
    header = rows[start] if has_header else None
    body = [row for row in rows[start + has_header :] if filled(row)]
    if header and len(body) > 1 and all(len(row) == len(header) + 1 and row[-1] for row in body):
        passage.note("the header is one name short, so the first column is taken to name rows.")
        header = ["row", *header]
    width = len(header or rows[start])
    check_size(passage.name, 1, width)

    skipped = first_rows[start + has_header - 1][0] if start + has_header else 0
    regular = not (pads_quotes(head, separator) or never_quotes(head, separator))
    regular &= separator != SPACES or not re.search(r"\t|  | [\r\n]|\n ", head)
    columns = read_regular(after_lines(data, skipped), width, separator) if regular else None
    if columns is None:
        columns = _read_carefully(data.decode(), separator, skipped, width, passage)
    if b"'" in data:
        columns = [_unguarded(cells) for cells in columns]
    understood = replace(
        passage.options, separator=separator, header_row=(start + 1) * has_header, encoding=encoding
    )
    return make_grid(header, columns, understood, passage)


def utf8(passage: Passage) -> tuple[bytes, str]:
    """The file in UTF-8, and the encoding that it came in."""
    if passage.part:
        return passage.part.text.encode(), "utf-8"
    data = passage.entry.read()
    encoding = passage.encoding(data)
    if encoding == "utf-8" and data.isascii():
        return data, encoding
    return decode(data, passage.name, encoding).encode(errors="replace"), encoding


def after_lines(data: bytes, count: int) -> memoryview:
    ends = list(islice(re.finditer(rb"\r\n?|\n|\Z", data), count))
    return memoryview(data)[ends[-1].end() if ends else 0 :]


def read_regular(
    body: memoryview, width: int, separator: str, quote: str = '"', skip_empty: bool = False
) -> list[Cells] | None:
    """The cells, if every line is one row of `width` of them."""
    data, start = body.obj, len(body.obj) - len(body)  # type: ignore[arg-type]
    assert isinstance(data, bytes)
    quoted = data.find(quote.encode(), start) >= 0
    if not separator.isascii() or (quoted and data.count(quote.encode(), start) % 2):
        return None
    names = [str(index) for index in range(width)]
    try:
        table = pyarrow.csv.read_csv(
            pa.py_buffer(body),
            pyarrow.csv.ReadOptions(column_names=names, block_size=max(1 << 22, width << 14)),
            pyarrow.csv.ParseOptions(
                delimiter=separator, quote_char=quote, ignore_empty_lines=skip_empty
            ),
            pyarrow.csv.ConvertOptions(
                check_utf8=False, column_types=dict.fromkeys(names, pa.string())
            ),
        )
    except (pa.ArrowInvalid, ValueError):
        return None
    if (
        quoted
        and not skip_empty
        and table.num_rows != data.count(b"\n", start) + (not data.endswith(b"\n"))
    ):
        return None
    return table.columns


def _read_carefully(
    text: str, separator: str, skipped: int, width: int, passage: Passage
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
    text: str, separator: str, skipped: int, width: int, passage: Passage
) -> Iterator[list[str]]:
    remark: UserError | None = None  # a line of one cell is a remark if no data follows it
    previous = 0
    try:
        for last, row in split_rows(text, separator, strict=True):
            line, previous = previous + passage.first_line, last
            if last <= skipped or not filled(row):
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
    if not pc.any(pc.starts_with(cells, "'")).as_py():
        return cells
    guarded = pc.and_not(
        pc.match_substring_regex(cells, f"^'{GUARDED}"), pc.match_substring_regex(cells, HARMLESS)
    )
    return pc.if_else(guarded, pc.utf8_slice_codeunits(cells, 1), cells)
