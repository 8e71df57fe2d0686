"""Tables read for a model to classify: every sheet and every row, with the cells as typed."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from rarefind.data.source import SourceFile
from rarefind.data.table import Column, Table
from rarefind.formats.input_file import InputFile
from rarefind.formats.registry import imported
from rarefind.formats.tables.common.measurements import SIGN
from rarefind.formats.tables.common.numbers import MISSING, is_number
from rarefind.formats.tables.common.raw_table import NoRowsError, RawTable

SPELT_BYTES = 16 << 20  # in a larger table, keeping 1.50 apart from 1.5 takes too much memory


@dataclass(frozen=True, eq=False)
class VerbatimTable:
    name: str  # of its file, and its sheet if there are several
    table: Table
    original: Table  # to write out again


def read_verbatim(file: InputFile, as_text: bool, notes: list[str]) -> Iterator[VerbatimTable]:
    """Unless it is to be written `as_text`, the original has numbers wherever none is lost."""
    sheets = [file.options.sheet]
    if file.format.sheets and not file.options.sheet:
        shown = imported(file.format.sheets)(file)
        sheets = [name for name, has_table in shown.items() if has_table] or sheets
    for sheet in sheets:
        own = replace(file, options=replace(file.options, sheet=sheet), verbatim=True, notes=[])
        try:
            raw: RawTable = own.read()
        except NoRowsError as error:
            notes.append(f"Left out: {error}")
            continue
        files = (SourceFile(file.name, ""),)
        table = replace(raw.to_table(own), files=files, format=file.format.name)
        if as_text and file.entry.size <= SPELT_BYTES:
            original = raw.as_typed(table)
        else:
            original = replace(table, columns=tuple(map(_without_loss, table.columns)))
        notes += own.notes
        name = f"{file.name}, sheet “{sheet}”" if len(sheets) > 1 else file.name
        yield VerbatimTable(name, table, original)


def _without_loss(column: Column) -> Column:
    """A number alone would lose the unit of “1.5 kHz”, or all of “<5”."""
    spelt = (name for name in column.names if name.lower() not in MISSING)
    only_numbers = all(is_number(name) and not SIGN.search(name) for name in spelt)
    return column if only_numbers else replace(column, numbers=None)
