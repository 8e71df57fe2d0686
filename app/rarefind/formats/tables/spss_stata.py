"""SPSS and Stata, with their value labels and missing values."""

import io
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any

import numpy as np
import pyarrow as pa
import pyreadstat

from rarefind.core.errors import UserError, WorkerError
from rarefind.core.processes import ProcessExecutor
from rarefind.data.table import Column, number_text
from rarefind.formats.input_file import InputFile
from rarefind.formats.names import tidy, unique_names
from rarefind.formats.tables.common.columns import Cells, finite
from rarefind.formats.tables.common.raw_table import MAX_CELLS, RawTable, check_size


def read_spss(file: InputFile) -> RawTable:
    return _read_apart(file, "read_sav")


def read_stata(file: InputFile) -> RawTable:
    return _read_apart(file, "read_dta")


def first_rows(file: InputFile) -> Iterator[list[str]]:
    table = file.read().to_table(file)
    yield list(table.names)
    yield from ([column.text(row) for column in table.columns] for row in range(len(table)))


def _read_apart(file: InputFile, function: str) -> RawTable:
    """In a process of its own, since some damaged files crash the library."""
    try:
        with ProcessExecutor(1) as executor:
            raw, notes = executor.call(_read, replace(file, notes=[]), function)
    except WorkerError as error:
        raise _unreadable(file, "it is damaged, or too large") from error
    file.notes.extend(notes)
    return raw


def _unreadable(file: InputFile, why: object) -> UserError:
    return UserError(
        f"{file.name} could not be read as {file.format.name} ({why}). "
        "Save it again, or export it as CSV."
    )


def _read(file: InputFile, function: str) -> tuple[RawTable, list[str]]:
    reader = getattr(pyreadstat, function)
    data, options = file.entry.read(), {"output_format": "dict", "encoding": file.options.encoding}
    try:
        _, about = reader(io.BytesIO(data), metadataonly=True, **options)
        width = about.number_columns
        check_size(file.name, about.number_rows or 1, width)
        file.entry.check_expansion(8 * width * (about.number_rows or 1))
        # The library leaves out the values that the file declares to be missing.
        values, about = reader(io.BytesIO(data), row_limit=MAX_CELLS // width + 1, **options)
    except (pyreadstat.ReadstatError, pyreadstat.PyreadstatError, ValueError, OverflowError) as why:
        raise _unreadable(file, why) from why
    check_size(file.name, min(map(len, values.values()), default=0), len(values))
    names = unique_names([name or "column" for name in values])
    columns = [
        _column(
            name,
            cells,
            about.variable_value_labels.get(name, {}),
            about.variable_measure.get(name) == "nominal",
            file,
        )
        for name, cells in values.items()
    ]
    return RawTable(names, columns, file.options), file.notes


def _column(
    name: str, cells: Sequence[Any], labels: Mapping[Any, str], is_nominal: bool, file: InputFile
) -> Cells | Column:
    if not all(isinstance(cell, int | float | None) for cell in cells):  # strings, dates or times
        texts = ["" if cell is None or isinstance(cell, float) else str(cell) for cell in cells]
        shown = _shown({str(code): label for code, label in labels.items()})
        return pa.chunked_array([[shown.get(text, text) for text in texts]], pa.string())
    column = Column(name, finite(np.array(cells, float)))
    shown = _shown({number_text(c): text for c, text in labels.items() if not isinstance(c, str)})
    used = set(column.categories()[1]) if shown else set()
    if not used & shown.keys():
        return column
    if is_nominal or used <= shown.keys():
        return column.recoded(lambda code: shown.get(code, code))
    example = min(used & shown.keys())
    file.note(
        f"column “{name}” is read as numbers, since only some have labels, such as {example} for "
        f"“{shown[example]}”. If that means no answer, declare it missing in {file.format.name}."
    )
    return column


def _shown(labels: Mapping[str, str]) -> dict[str, str]:
    """The label of each code. Codes that share one stay apart."""
    tidied = {code: tidy(label) for code, label in labels.items() if code and tidy(label)}
    counts = Counter(tidied.values())
    return {c: label if counts[label] == 1 else f"{label} ({c})" for c, label in tidied.items()}
