"""Workbooks: XLSX, and Excel's and LibreOffice's other formats."""

import datetime
import io
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import Any

from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from rarefind.core.errors import Cancelled, UserError
from rarefind.formats.input_file import InputFile
from rarefind.formats.tables.common.numbers import decimal_mark
from rarefind.formats.tables.common.raw_table import (
    HEAD_ROWS,
    Grid,
    check_size,
    find_start,
    from_rows,
    make_grid,
)


def read(passage: InputFile) -> Grid:
    sheets, sheet, values = read_sheet(passage)
    if len(sheets) > 1 and not passage.options.sheet:
        passage.note(f"sheet “{sheet}” was read. Its sheets are: {', '.join(sheets)}.")
    # Real numbers are spelt to agree with any that were typed as text.
    typed = (value for row in values[:30] for value in row[:200] if isinstance(value, str))
    decimal = passage.options.decimal or decimal_mark(typed) or "."
    rows = [[cell_text(value, decimal) for value in row] for row in values]
    start, has_header = find_start(rows[: HEAD_ROWS + (passage.options.header_row or 0)], passage)
    understood = replace(
        passage.options, sheet=sheet, header_row=(start + 1) * has_header, decimal=decimal
    )
    columns = from_rows(rows[start + has_header :], len(rows[start]))
    return make_grid(rows[start] if has_header else None, columns, understood, passage)


def read_sheet(passage: InputFile) -> tuple[list[str], str, list[list[object]]]:
    """The sheets' names, and the name and values of the chosen one, or the first with a table."""
    with _explained(passage.name):
        book = _workbook(passage)
        names = [
            sheet.name
            for sheet in sorted(
                book.sheets_metadata, key=lambda s: s.visible != SheetVisibleEnum.Visible
            )
            if sheet.typ == SheetTypeEnum.WorkSheet
        ]
        if chosen := passage.options.sheet:
            name = next((n for n in names if n.casefold() == chosen.strip().casefold()), None)
            if name is None:
                raise UserError(
                    f"{passage.name} has no sheet “{chosen}”. It has: {', '.join(names)}."
                )
        else:
            sheets = (book.get_sheet_by_name(each, load_merged_cells=False) for each in names)
            name = next((s.name for s in sheets if s.height > 1 and s.width > 1), names[0])
        merges = passage.entry.suffix not in (".ods", ".xlsb")
        sheet = book.get_sheet_by_name(name, load_merged_cells=merges)
        last_row, last_column = sheet.end or (-1, -1)
        check_size(passage.name, last_row + 1, last_column + 1)
        values: list[list[Any]] = sheet.to_python(skip_empty_area=False)
        # A speaker or a class merged down several rows belongs to each of them.
        for (top, left), (bottom, right) in (merges and sheet.merged_cell_ranges) or ():
            for row in values[top + 1 : bottom + 1] if left == right <= last_column else ():
                row[left] = values[top][left]
        return names, name, values


def sheets_with_tables(passage: InputFile) -> list[str]:
    with _explained(passage.name):
        book = _workbook(passage)
        shown = (
            book.get_sheet_by_name(sheet.name, load_merged_cells=False)
            for sheet in book.sheets_metadata
            if sheet.typ == SheetTypeEnum.WorkSheet and sheet.visible == SheetVisibleEnum.Visible
        )
        return [sheet.name for sheet in shown if sheet.height > 1 and sheet.width > 1]


def _workbook(passage: InputFile) -> CalamineWorkbook:
    data = passage.entry.read()
    if data.startswith(b"PK"):
        members = zipfile.ZipFile(io.BytesIO(data)).infolist()
        passage.entry.check_expansion(sum(member.file_size for member in members))
    return CalamineWorkbook.from_filelike(io.BytesIO(data))


def cell_text(value: object, decimal: str = ".") -> str:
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
