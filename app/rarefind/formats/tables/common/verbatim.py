"""Tables read for a model to classify: every sheet and every row, with the cells as typed."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from rarefind.data.source import SourceFile
from rarefind.data.table import Column, Table
from rarefind.formats.input_file import InputFile
from rarefind.formats.registry import FORMATS
from rarefind.formats.tables.common.measurements import SIGN
from rarefind.formats.tables.common.numbers import MISSING, is_number
from rarefind.formats.tables.common.raw_table import Grid, NoRows
from rarefind.formats.tables.excel import sheets_with_tables


@dataclass(frozen=True, eq=False)
class VerbatimTable:
    name: str  # of its file, and its sheet if there are several
    table: Table
    original: Table  # to write out again


def read_verbatim(passage: InputFile, as_text: bool, notes: list[str]) -> Iterator[VerbatimTable]:
    """Unless it is to be written `as_text`, the copy has numbers where cells hold nothing else."""
    sheets = [passage.options.sheet]
    if passage.format == "excel" and not passage.options.sheet:
        sheets = [*sheets_with_tables(passage)] or sheets
    for sheet in sheets:
        options = replace(passage.options, sheet=sheet)
        own = replace(passage, options=options, verbatim=True, notes=[])
        passage.entry.check_size(passage.entry.size)
        try:
            grid: Grid = FORMATS[passage.format].read(own)
        except NoRows as error:
            notes.append(f"Left out: {error}")
            continue
        files, format_name = (SourceFile(passage.name, ""),), FORMATS[passage.format].name
        table = replace(grid.to_table(own), files=files, format=format_name)
        copy = replace(table, columns=tuple(map(_without_loss, table.columns)))
        if as_text and own.keeps_spelling:
            copy = grid.as_typed(table)
        notes += own.notes
        name = f"{passage.name}, sheet “{sheet}”" if len(sheets) > 1 else passage.name
        yield VerbatimTable(name, table, copy)


def _without_loss(column: Column) -> Column:
    """A number alone would lose the unit of “1.5 kHz”, or all of “<5”."""
    spelt = (name for name in column.names if name.lower() not in MISSING)
    only_numbers = all(is_number(name) and not SIGN.search(name) for name in spelt)
    return column if only_numbers else replace(column, numbers=None)
