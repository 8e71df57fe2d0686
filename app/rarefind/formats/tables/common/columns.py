"""Cells as typed, to columns of numbers or text. Spellings that a number would lose are kept."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import TypeAlias

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from rarefind.core.progress import checkpoint
from rarefind.data.table import Column, Table, number_text
from rarefind.formats.input_file import InputFile
from rarefind.formats.names import tidy
from rarefind.formats.tables.common.measurements import Measurements, OtherUnit, read_measurements
from rarefind.formats.tables.common.numbers import FEW_NUMBERS, MISSING, AmbiguousNumber, is_number

SAMPLE = 1000
FEW_VALUES = 200  # a column with no more than this in the sample may be the classes or groups
MOSTLY_NUMBERS = 0.9
FEW_WORDS = 3  # among many numbers, so few stand for none, as “n.d.” and “unvoiced” do
_IDENTIFIER = re.compile("0[0-9]|[0-9]{16}")
_THOUSANDS = re.compile(r"(?<![0-9])[0-9]{1,3}\.[0-9]{3}(?![0-9eE])")

Cells: TypeAlias = pa.ChunkedArray


def finite(numbers: np.ndarray) -> np.ndarray:
    """No model can use infinity, so it counts as missing."""
    return np.where(np.isinf(numbers), np.nan, numbers)


def floats(cells: Cells | pa.Array) -> np.ndarray:
    """Raises ArrowInvalid unless every cell is a plain number or null."""
    return pc.cast(cells, pa.float64()).to_numpy(zero_copy_only=False)


def texts_of(cells: Cells | pa.Array, missing: str = "") -> list[str]:
    return cells.cast(pa.string()).fill_null(missing).to_pylist()


def cell_texts(cells: Cells | Column, count: int | None = None) -> list[str]:
    """Of a raw table's column, or of its first so many rows."""
    if isinstance(cells, Column):
        return [cells.text(row) for row in range(len(cells))[:count]]
    return texts_of(cells[:count])


def distinct(cells: Cells, trim: bool = True) -> tuple[np.ndarray, list[str]]:
    """Codes and names, without the spaces around each. Empty cells have the code -1."""
    encoded = pc.dictionary_encode(cells).combine_chunks()
    positions = {"": -1}
    found = encoded.dictionary.to_pylist()
    codes = [
        positions.setdefault(name, len(positions) - 1)
        for name in (map(tidy, found) if trim else found)
    ]
    rows = encoded.indices.fill_null(-1).to_numpy()
    return np.array([*codes, -1], np.int32).take(rows), list(positions)[1:]


def typed_for_export(table: Table) -> list[Column]:
    """For formats with types: numbers alone, except in the class column and in the likes of 007."""
    label = table.default_label()

    def typed(column: Column) -> Column:
        spelt = column.name == label or any(map(_IDENTIFIER.match, column.names))
        if column.numbers is None or spelt:
            return Column(column.name, None, *column.categories(), column.identifies)
        return Column(column.name, column.numbers)

    return [typed(column) for column in table.columns]


def to_arrow(column: Column) -> pa.Array:
    if column.codes is None:
        assert column.numbers is not None
        return pa.array(column.numbers, mask=np.isnan(column.numbers))
    names = list(column.names)
    if column.numbers is not None:  # exports use the decimal point, whatever the source did
        values = np.full(len(names) + 1, np.nan)
        values[column.codes] = column.numbers
        for index, name in enumerate(names):
            if "," in name or (_THOUSANDS.search(name) and abs(values[index]) >= 1000):
                unit = "" if is_number(name) else f" {column.unit}"
                names[index] = (
                    name if np.isnan(values[index]) else number_text(values[index]) + unit
                )
    return pa.array(names, pa.large_string()).take(pa.array(column.codes, mask=column.codes < 0))


def spelt_rows(columns: Sequence[Column], missing: str = "") -> Iterator[tuple[str, ...]]:
    """Each row as typed, or with numbers in the fewest digits that give them back."""
    arrays = [to_arrow(column) for column in columns]
    step = 100 + 50_000 // len(arrays)
    for start in range(0, len(arrays[0]), step):
        checkpoint()
        texts = (texts_of(array[start : start + step], missing) for array in arrays)
        yield from zip(*texts, strict=True)


def typed_column(
    name: str, cells: Cells, unit: str, decimal: str | None, file: InputFile
) -> Column:
    """`unit` is the header's, and `decimal` the mark that the rest of the file shows, if any."""
    if len(pc.unique(cells[:SAMPLE])) > FEW_VALUES:
        numbers = _plain_numbers(cells, decimal)
        if numbers is not None:
            return Column(name, numbers, unit=unit)
    codes, names = distinct(cells)
    text = Column(name, codes=codes, names=tuple(names), unit=unit)
    try:
        read = read_measurements(names, decimal, bool(file.options.decimal), unit)
    except AmbiguousNumber as error:
        raise error.explained(file.name, name) from error
    except OtherUnit as error:
        file.note(
            f"column “{name}” is not read as numbers, since some are in “{error.args[1]}” and "
            f"others in “{error.args[0]}”. If they are measurements, give them all in one unit."
        )
        return text
    if not _is_numeric(text, read, file):
        return text
    numbers = np.append(read.values, np.nan).take(codes)
    if all(map(str.__eq__, names, map(number_text, read.values.tolist()))):
        return Column(name, numbers, unit=read.unit)
    return replace(text, numbers=numbers, unit=read.unit)


def _plain_numbers(cells: Cells, decimal: str | None) -> np.ndarray | None:
    """The quick way, for measurements. None if the spelling needs a closer look."""
    if decimal == ",":
        if pc.any(pc.match_substring(cells, ".")).as_py():
            return None
        cells = pc.replace_substring(cells, ",", ".")
    cells = pc.utf8_trim_whitespace(cells)
    cells = pc.if_else(pc.is_in(pc.ascii_lower(cells), pa.array(MISSING)), None, cells)
    try:
        numbers = floats(cells)
    except pa.ArrowInvalid:
        return None
    head = numbers[:SAMPLE]
    if (np.isnan(head) | (head == np.floor(head))).all():  # perhaps identifiers, such as 007
        padded = pc.and_(pc.starts_with(cells, "0"), pc.greater(pc.binary_length(cells), 1))
        if pc.any(padded).as_py() or (np.abs(numbers) >= 2**53).any():
            return None
    return finite(numbers)


def _is_numeric(text: Column, read: Measurements, file: InputFile) -> bool:
    """Measurements with a few typos stay numbers; classes such as 1, 2, 4 and 4- are text."""
    (codes, names), values, readable = text.categories(), read.values, read.readable
    if readable.all():
        return not names or not np.isnan(values).all()
    numbers = int(np.count_nonzero(~np.isnan(values)))
    others = np.flatnonzero(np.append(~readable, False).take(codes))
    measured = numbers > FEW_NUMBERS or bool((values % 1 > 0).sum() > 3)
    first = f"The first is “{names[codes[others[0]]][:40]}” in data row {others[0] + 1:,}."
    share = 1 - len(others) / int(np.count_nonzero(codes >= 0))
    few_words = numbers > 2 * FEW_NUMBERS and np.count_nonzero(~readable) <= FEW_WORDS
    numeric = bool((measured and share >= MOSTLY_NUMBERS) or few_words)
    if numeric:
        file.note(
            f"column “{text.name}” holds numbers, but for {len(others):,} of its cells, which "
            f"count as missing. {first}"
        )
    elif measured and share > 0.3:
        file.note(
            f"column “{text.name}” is read as categories, since {len(others):,} of its cells "
            f"are not numbers. {first}"
        )
    return numeric
