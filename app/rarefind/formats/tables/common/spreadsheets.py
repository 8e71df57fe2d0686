"""Writing rows for a spreadsheet, as CSV or XLSX. Text stays text, never a formula."""

import csv
import math
import re
from collections.abc import Iterable, Sequence
from itertools import chain
from pathlib import Path

import numpy as np

from rarefind.core.errors import UserError
from rarefind.core.progress import checkpoint

GUARDED = r"'*[=+\-@\t\r]"  # what a spreadsheet would run, with any apostrophes before it
HARMLESS = r"^'*[-+][0-9.,eE+\-]*'?$"
MAX_ROWS, MAX_COLUMNS, MAX_CELL = 1_048_576, 16_384, 32_767  # Excel's

Value = str | int | float | None
Rows = Iterable[Sequence[Value]]

_NEEDS_GUARD = re.compile(f"(?!{HARMLESS[1:-1]}\\Z){GUARDED}")


def write_csv(path: Path, header: Sequence[str], rows: Rows) -> None:
    """With the mark by which Excel knows UTF-8. Without it, Excel garbles all but ASCII."""
    separator = "\t" if path.suffix.lower() == ".tsv" else ","
    with path.open("w", encoding="utf-8-sig", newline="") as stream:
        writer = csv.writer(stream, delimiter=separator)
        for number, row in enumerate(chain([header], rows)):
            writer.writerow(map(_csv_cell, row))
            if number % 1000 == 0:
                checkpoint()


def write_xlsx(path: Path, sheets: dict[str, tuple[Sequence[str], Rows]]) -> None:
    import xlsxwriter

    with (
        path.open("wb") as stream,
        xlsxwriter.Workbook(stream, {"constant_memory": True, "use_zip64": True}) as book,
    ):
        plain, bold = book.add_format(), book.add_format({"bold": True})
        for title, (header, rows) in sheets.items():
            sheet = book.add_worksheet(title)
            sheet.freeze_panes(1, 0)
            sheet.set_column(0, len(header), 16)
            for number, row in enumerate(chain([header], rows)):
                checkpoint()
                _check_fits(number, row)
                for index, value in enumerate(row):
                    if isinstance(value, str) and value.startswith("<r>"):
                        # XlsxWriter would take it for markup of its own.
                        sheet.write_rich_string(number, index, "<", plain, value[1:])
                    elif isinstance(value, str):
                        sheet.write_string(number, index, value, None if number else bold)
                    elif value is not None and math.isfinite(value):
                        sheet.write_number(number, index, value)


def _csv_cell(value: Value) -> Value:
    if isinstance(value, str):
        return f"'{value}" if _NEEDS_GUARD.match(value) else value
    return None if isinstance(value, float | np.floating) and math.isnan(value) else value


def _check_fits(number: int, row: Sequence[Value]) -> None:
    longest = max((len(value) for value in row if isinstance(value, str)), default=0)
    if number >= MAX_ROWS or len(row) > MAX_COLUMNS or longest > MAX_CELL:
        raise UserError(
            f"Excel holds at most {MAX_ROWS:,} rows, {MAX_COLUMNS:,} columns and {MAX_CELL:,} "
            f"characters in a cell, and row {number + 1:,} goes past that. Export as CSV instead."
        )
