"""A spreadsheet that lists the texts beside it, with their titles, dates, authors and so on."""

import posixpath
import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace

from rarefind.core.errors import UserError
from rarefind.data.citations import CITED_FIELDS
from rarefind.data.table import Column
from rarefind.formats.input_file import InputFile
from rarefind.formats.tables.common.columns import Cells, texts_of
from rarefind.formats.tables.common.raw_table import RawTable
from rarefind.formats.texts.spreadsheet.reader import text_column

MAX_BYTES = 100 << 20  # a larger table is not tried as a catalogue
MAX_COLUMNS = 200
_KNOWN = (*CITED_FIELDS, "group", "speaker")  # fields that are used by name
_TAKEN = ("file", "id")  # these always tell a document's own file and id
_NAMES_FILES = re.compile("file|path|doc|name", re.IGNORECASE)


def with_catalogues(files: Sequence[InputFile]) -> tuple[list[InputFile], list[str]]:
    """The files without the catalogues, each with the fields listed for it; and notes."""
    texts = [file for file in files if file.format.kind != "table"]
    index = _index([file.name for file in texts])
    fields: dict[str, dict[str, str]] = defaultdict(dict)
    kept, notes = [], []
    for file in files:
        found = _rows_by_file(file, index, len(texts)) if file.format.kind == "table" else None
        if found is None:
            kept.append(file)
            continue
        rows, unmatched = found
        for name, own in rows.items():
            for key in own[0]:
                values = dict.fromkeys(row[key] for row in own if row[key])
                if len(values) > 1:
                    notes.append(f"{file.name}: its rows for {name} differ, so “{key}” is not set.")
                elif values:
                    fields[name][key] = next(iter(values))
        columns = ", ".join(next(iter(rows.values()))[0])
        notes.append(f"{file.name} gives {len(rows):,} of the {len(texts):,} files: {columns}.")
        if unlisted := [text.name for text in texts if text.name not in rows]:
            notes.append(f"{file.name} has no row for {len(unlisted):,}, such as {unlisted[0]}.")
        if unmatched:
            notes.append(
                f"In {file.name}, {len(unmatched):,} of the rows name no file or several, "
                f"such as “{unmatched[0]}”. Give the file's name, with its folder if need be."
            )
    return [replace(file, listed=tuple(fields[file.name].items())) for file in kept], notes


def lists_the_texts(files: Sequence[InputFile]) -> bool:
    """Whether every table is plainly a catalogue, and not data that happens to name a file."""
    texts = [file for file in files if file.format.kind != "table"]
    index = _index([file.name for file in texts])
    suffixes = tuple({file.entry.suffix for file in texts} - {""})
    for table in (file for file in files if file.format.kind == "table"):
        rows, unmatched = _rows_by_file(table, index, len(texts)) or ({}, [])
        if not rows or sum(not cell.lower().endswith(suffixes) for cell in unmatched) > len(rows):
            return False
    return True


def _rows_by_file(
    table: InputFile, index: dict[str, set[str]], count: int
) -> tuple[dict[str, list[dict[str, str]]], list[str]] | None:
    """The rows for each file, and the names that fit none. None if it is not a catalogue."""
    if table.entry.size > MAX_BYTES:
        return None
    try:
        raw: RawTable = replace(table, notes=[]).read()
        if not 1 < len(raw.names) <= MAX_COLUMNS or text_column(raw):
            return None
    except UserError:  # it is left out later, with the reason
        return None
    cells = {
        name: [cell.strip() for cell in _texts(column)]
        for name, column in zip(raw.names, raw.columns, strict=True)
    }
    named = {name: [_file_named(cell, index) for cell in column] for name, column in cells.items()}

    def fit(name: str) -> tuple[bool, int]:
        """A column that numbers the rows fits files named 1, 2 and 3 too."""
        files = len(set(named[name]) - {""})
        enough = 2 * files >= max(min(count, len(named[name])), 1)
        return enough and bool(_NAMES_FILES.search(name)), files * enough

    key = max(named, key=fit)
    files = fit(key)[1]
    if not files or sum(map(bool, named[key])) > 2 * files:  # a list of finds names each often
        return None
    keys = cells.pop(key)
    names = _field_names(list(cells))
    rows = defaultdict(list)
    for file, *row in zip(named[key], *cells.values(), strict=True):
        if file:
            rows[file].append(dict(zip(names, row, strict=True)))
    return rows, [cell for cell, file in zip(keys, named[key], strict=True) if cell and not file]


def _texts(column: Column | Cells) -> list[str]:
    if isinstance(column, Column):
        return [column.text(row) for row in range(len(column))]
    return texts_of(column)


def _field_names(columns: list[str]) -> list[str]:
    lowered = [name.lower() for name in columns]
    renamed = {name: name for name in _KNOWN} | {name: f"listed {name}" for name in _TAKEN}
    if "date" not in lowered:
        renamed["year"] = "date"
    return [renamed.get(lower, name) for lower, name in zip(lowered, columns, strict=True)]


def _index(names: Sequence[str]) -> dict[str, set[str]]:
    """The files that go by each ending of a path, with its suffix or without."""
    index = defaultdict(set)
    for name in names:
        for ending in _endings(name):
            index[ending].add(name)
            index[posixpath.splitext(ending)[0]].add(name)
    return dict(index)


def _file_named(cell: str, index: dict[str, set[str]]) -> str:
    """By the longest ending of the path that is known, unless several files have it."""
    found = next((index[ending] for ending in _endings(cell[-1000:]) if ending in index), set())
    return next(iter(found)) if len(found) == 1 else ""


def _endings(path: str) -> Iterator[str]:
    parts = re.split(r"[/\\]", unicodedata.normalize("NFC", path).casefold())
    # The end of a date such as 3/4/12 is not the name of a file.
    starts = range(len(parts)) if "." in parts[-1] or not parts[0].isdigit() else [0]
    return ("/".join(parts[start:]) for start in starts)
