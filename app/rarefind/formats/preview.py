"""The top of a source's first file that options bear on, as they would split it."""

from contextlib import suppress
from dataclasses import dataclass
from itertools import islice

from rarefind.core.errors import UserError
from rarefind.data.source import Source
from rarefind.formats.contents import source_contents, source_entries
from rarefind.formats.input_file import lines_of
from rarefind.formats.registry import imported

ROWS, COLUMNS, LINE_CHARACTERS = 50, 40, 300


@dataclass(frozen=True)
class FilePreview:
    options: tuple[str, ...]  # the ReadOptions that bear on its format
    rows: list[list[str]]
    sheets: tuple[str, ...] = ()
    label_sources: tuple[str, ...] = ()


def preview(source: Source) -> FilePreview:
    files = source_contents(source, source_entries(source)).files
    file = next((each for each in files if each.format.options), files[0])
    found, rows = file.format, list[list[str]]()
    if found.kind == "speech":
        return FilePreview((), rows)
    if found.previewer:
        rows = [row[:COLUMNS] for row in islice(imported(found.previewer)(file), ROWS)]
    elif not found.binary:
        rows = [[line[:LINE_CHARACTERS]] for line in lines_of(file.head())[:ROWS]]
    sheets = imported(found.sheets)(file) if found.sheets else ()
    label_sources = ()
    if found.label_sources:
        with suppress(UserError):  # the other options may yet make it readable
            label_sources = imported(found.label_sources)(file)
    return FilePreview(found.options, rows, tuple(sheets), tuple(label_sources))
