"""The KITAB project's list of the lines of each book that a person has checked."""

import json
import re
from dataclasses import dataclass, field, replace
from functools import lru_cache

import msgspec

from rarefind.core.errors import UserError
from rarefind.formats.decoding import decode
from rarefind.formats.entries import FileEntry
from rarefind.formats.input_file import InputFile

FILE = "isnadTaggedLocations.json"
_LAST_LINE = 2**31


@dataclass(frozen=True)
class CheckedLines:
    """Half-open ranges of line numbers, counted from 1."""

    checked: list[tuple[int, int]] = field(default_factory=list)
    confirmed: list[tuple[int, int]] = field(default_factory=list)  # right tags, but maybe not all


class _Record(msgspec.Struct, rename="camel"):
    full_uri: str = msgspec.field(name="fullURI", default="")
    text: str = ""
    tagged_sections: list[tuple[int, int]] = []
    confirmed_sections: list[tuple[int, int]] = []


def attach(lists: list[FileEntry], files: list[InputFile], left_out: list[str]) -> list[InputFile]:
    """A book takes the nearest list above it, which may leave it unchecked, or any that has it."""

    def list_for(book: FileEntry) -> FileEntry | None:
        if above := [entry for entry in lists if entry.location.parent in book.location.parents]:
            return max(above, key=lambda entry: len(entry.location.parts))
        return next((entry for entry in lists if _records_of(entry, book.name)), None)

    if not files:
        left_out.append(f"{lists[0].name} only lists checked lines. Open the folder of books.")
    return [
        replace(file, companion=list_for(file.entry)) if file.format_id == "openiti" else file
        for file in files
    ]


def checked_lines(locations: FileEntry, book: FileEntry) -> CheckedLines:
    # KITAB keeps the machine's copy of each book under the same name as the reviewed one.
    unreviewed = book.location.parent.name.lower().startswith("auto tags")
    records = [] if unreviewed else _records_of(locations, book.name)

    def bounded(ranges: list[list[tuple[int, int]]]) -> list[tuple[int, int]]:
        return [(min(abs(a), _LAST_LINE), min(abs(b), _LAST_LINE)) for r in ranges for a, b in r]

    return CheckedLines(
        bounded([record.tagged_sections for record in records]),
        bounded([record.confirmed_sections for record in records]),
    )


def record_line(book: str, lines: CheckedLines) -> bytes:
    return msgspec.json.encode(_Record(book, "", lines.checked, lines.confirmed)) + b"\n"


def _records_of(locations: FileEntry, book: str) -> list[_Record]:
    """By the file's name if that is listed, since copies tagged by colleagues share a version."""
    records, name = _index(locations), book.rpartition("/")[2]
    return records.get(book) or records.get(name) or records.get(f"/{_version(name)}", [])


@lru_cache(maxsize=8)
def _index(locations: FileEntry) -> dict[str, list[_Record]]:
    index: dict[str, list[_Record]] = {}
    for record in _records(locations):
        for key in (record.full_uri, f"/{_version(record.full_uri or record.text)}"):
            index.setdefault(key, []).append(record)
    return index


def _version(name: str) -> str:
    """JK011291 from 0303IbnSufyanNasawi.Arbacuna.JK011291-ara1.completed, or from JK_011291."""
    found = re.search(r"([^.]{1,80})-[a-z]{3}[0-9]", name)
    return (found[1] if found else name).replace("_", "").lower()


def _records(locations: FileEntry) -> list[_Record]:
    """The file is JSON Lines despite its name, but a JSON list is taken too."""
    text, records, position = decode(locations.read(), locations.name), [], 0
    try:
        while record := re.compile(r"\{").search(text, position):
            position = record.start()
            value, end = json.JSONDecoder().raw_decode(text, position)
            records.append(msgspec.convert(value, _Record))
            position = end
    except (ValueError, RecursionError, msgspec.ValidationError) as error:
        line = text.count("\n", 0, position) + 1
        raise UserError(
            f"{locations.name}, line {line:,}: {error}. Each line should be like "
            '{"fullURI": "the book\'s file name", "taggedSections": [[1, 400]]}.'
        ) from error
    return records
