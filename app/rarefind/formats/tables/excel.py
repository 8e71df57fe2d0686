"""Workbooks: XLSX, and Excel's and LibreOffice's other formats."""

import datetime
import io
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import Any

from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from rarefind.core.errors import Cancelled, UserError
from rarefind.data.table import Column, Table
from rarefind.formats.input_file import InputFile
from rarefind.formats.tables.common.columns import spelt_rows, typed_for_export
from rarefind.formats.tables.common.early_dates import early_dates
from rarefind.formats.tables.common.numbers import decimal_mark
from rarefind.formats.tables.common.raw_table import (
    HEAD_ROWS,
    RawTable,
    check_size,
    declared_table,
    find_start,
    orange_header,
    raw_table,
    to_columns,
)
from rarefind.formats.tables.common.spreadsheets import Value, write_xlsx


def read(file: InputFile) -> RawTable:
    names, sheet, values = _read_sheet(file)
    if len(names) > 1 and not file.options.sheet:
        file.note(f"sheet “{sheet}” was read. Its sheets are: {', '.join(names)}.")
    # Real numbers are spelt to agree with any that were typed as text.
    typed = (value for row in values[:30] for value in row[:200] if isinstance(value, str))
    decimal = file.options.decimal or decimal_mark(typed) or "."
    rows = [[_cell_text(value, decimal) for value in row] for row in values]
    declared, header_rows = orange_header(rows, file)
    if declared:
        understood = replace(file.options, sheet=sheet, header_row=1, decimal=decimal)
        columns = to_columns(rows[header_rows:], len(declared), file.name)
        return declared_table(declared, columns, understood, file)
    start, has_header = find_start(rows[: HEAD_ROWS + (file.options.header_row or 0)], file)
    header_row = start + 1 if has_header else 0
    understood = replace(file.options, sheet=sheet, header_row=header_row, decimal=decimal)
    columns = to_columns(rows[start + has_header :], len(rows[start]), file.name)
    return raw_table(rows[start] if has_header else None, columns, understood, file)


def first_rows(file: InputFile) -> Iterator[list[str]]:
    return (list(map(_cell_text, row)) for row in _read_sheet(file)[2])


def sheets(file: InputFile) -> dict[str, bool]:
    with _explained(file.name):
        book = _workbook(file)
        return {name: shown and _has_table(book, name) for name, shown in _sheets(book).items()}


def write(path: Path, table: Table) -> None:
    columns = typed_for_export(table)

    def value(cell: str, column: Column) -> Value:
        if not cell:
            return None
        return cell if column.numbers is None else float(cell)

    rows = (list(map(value, row, columns)) for row in spelt_rows(columns))
    write_xlsx(path, {"Table": (table.names, rows)})


def _read_sheet(file: InputFile) -> tuple[list[str], str, list[list[object]]]:
    """The sheets' names, and the name and values of the chosen one, or the first with a table."""
    with _explained(file.name):
        book = _workbook(file)
        names = list(_sheets(book))
        if chosen := file.options.sheet:
            name = next((n for n in names if n.casefold() == chosen.strip().casefold()), None)
            if name is None:
                raise UserError(f"{file.name} has no sheet “{chosen}”. It has: {', '.join(names)}.")
        else:
            name = next((each for each in names if _has_table(book, each)), names[0])
        merges = file.entry.suffix not in (".ods", ".xlsb")
        sheet = book.get_sheet_by_name(name, load_merged_cells=merges)
        last_row, last_column = sheet.end or (-1, -1)
        check_size(file.name, last_row + 1, last_column + 1)
        values: list[list[Any]] = sheet.to_python(skip_empty_area=False)
        has_times = any(isinstance(value, datetime.time) for row in values for value in row)
        if has_times and file.entry.head(2) == b"PK":
            for top, left, day in early_dates(file.entry.read(), name):
                if isinstance(values[top][left], datetime.time):
                    values[top][left] = day
        # A speaker or a class merged down several rows belongs to each of them.
        for (top, left), (bottom, right) in (merges and sheet.merged_cell_ranges) or ():
            if left == right <= last_column:
                for row in values[top + 1 : bottom + 1]:
                    row[left] = values[top][left]
        return names, name, values


def _sheets(book: CalamineWorkbook) -> dict[str, bool]:
    """Whether each worksheet is shown. The hidden ones come last."""
    worksheets = (sheet for sheet in book.sheets_metadata if sheet.typ == SheetTypeEnum.WorkSheet)
    shown = [(sheet.name, sheet.visible == SheetVisibleEnum.Visible) for sheet in worksheets]
    return dict(sorted(shown, key=lambda pair: not pair[1]))


def _has_table(book: CalamineWorkbook, name: str) -> bool:
    sheet = book.get_sheet_by_name(name, load_merged_cells=False)
    return sheet.height > 1 and sheet.width > 1


def _workbook(file: InputFile) -> CalamineWorkbook:
    data = file.entry.read()
    if data.startswith(b"PK"):
        members = zipfile.ZipFile(io.BytesIO(data)).infolist()
        file.entry.check_expansion(sum(member.file_size for member in members))
    return CalamineWorkbook.from_filelike(io.BytesIO(data))


def _cell_text(value: object, decimal: str = ".") -> str:
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, float):
        return repr(value).removesuffix(".0").replace(".", decimal)
    if isinstance(value, datetime.datetime):
        return value.isoformat(" ")
    return str(value)


@contextmanager
def _explained(name: str) -> Iterator[None]:
    try:
        yield
    except (UserError, Cancelled, KeyboardInterrupt):
        raise
    except BaseException as error:  # the library's panics are not Exceptions
        raise UserError(
            f"{name} is not a workbook that can be read ({error}). "
            "Open it in a spreadsheet, take off any password, and save it as XLSX or CSV."
        ) from error
