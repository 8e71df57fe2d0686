"""A spreadsheet that lists the texts beside it, with their titles, dates, authors and so on."""

import posixpath
import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import PurePosixPath

from rarefind.core.errors import UserError
from rarefind.core.wording import listed
from rarefind.data.citations import CITED_FIELDS
from rarefind.formats.input_file import InputFile
from rarefind.formats.tables.common.columns import cell_texts
from rarefind.formats.tables.common.raw_table import RawTable
from rarefind.formats.texts.spreadsheet.reader import text_column

MAX_BYTES = 100 << 20  # a larger table is not tried as a catalogue
MAX_COLUMNS = 200
_KNOWN = (*CITED_FIELDS, "group", "speaker")  # fields that are used by name
_TAKEN = ("file", "id")  # these always tell a document's own file and id
_NAMES_FILES = re.compile("file|folder|path|doc|name", re.IGNORECASE)
_NAMED = 5  # in a note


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
        unlisted = [text.name for text in texts if rows.keys().isdisjoint(_holders(text.name))]
        count = len(texts) - len(unlisted)
        notes.append(f"{file.name} lists {count:,} of the {len(texts):,} files, with: {columns}.")
        if unlisted:
            notes.append(f"{file.name} has no row for {listed(unlisted, _NAMED)}.")
        if unmatched:
            notes.append(
                f"{file.name} has rows that fit no text, or several: {listed(unmatched, _NAMED)}. "
                "Give the name of a file or a folder, with the folder above if need be."
            )
    notes += _respell_authors(list(fields.values()))
    return [replace(file, listed=_listed_for(file.name, fields)) for file in kept], notes


def _holders(name: str) -> list[str]:
    """A file's folders from the outermost, each ending in a slash, and then the file."""
    return [*(name[: slash.end()] for slash in re.finditer("/", name)), name]


def _listed_for(name: str, fields: dict[str, dict[str, str]]) -> tuple[tuple[str, str], ...]:
    own = {k: v for holder in _holders(name) for k, v in fields.get(holder, {}).items()}
    if (own.keys() - fields.get(name, {}).keys()) & {"title", "citation"}:
        own["original file"] = PurePosixPath(name).stem
    return tuple(own.items())


def _respell_authors(rows: list[dict[str, str]]) -> list[str]:
    """`Roe, Ann`, `roe, ann` and `Ann Roe` are one person, spelt as in most rows."""
    spellings: dict[tuple[str, ...], Counter[str]] = defaultdict(Counter)

    def person(name: str) -> Counter[str]:
        surname, _, rest = name.casefold().partition(",")
        return spellings[tuple(f"{rest} {surname}".replace(".", " ").split())]

    named = [row for row in rows if "author" in row]
    for row in named:
        person(row["author"])[row["author"]] += 1
    changed = {}
    for row in named:
        counts = person(row["author"])
        usual = max(counts, key=lambda name: (not name.islower(), counts[name]))
        if usual != row["author"]:
            changed[row["author"]], row["author"] = usual, usual
    if not changed:
        return []
    usual = listed(dict.fromkeys(changed.values()), _NAMED)
    return [f"Authors' names are made to agree: {listed(changed, _NAMED)} as {usual}."]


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
    """The rows by file or folder, and the names that fit none. None if it is not a catalogue."""
    if table.entry.size > MAX_BYTES:
        return None
    try:
        raw: RawTable = replace(table, notes=[]).read()
        if not 1 < len(raw.names) <= MAX_COLUMNS or text_column(raw):
            return None
    except UserError:  # it is left out later, with the reason
        return None
    cells = {
        name: [cell.strip() for cell in cell_texts(column)]
        for name, column in zip(raw.names, raw.columns, strict=True)
    }
    named = {name: [_file_named(cell, index) for cell in column] for name, column in cells.items()}

    def fit(name: str) -> tuple[bool, int]:
        """A column that numbers the rows fits files named 1, 2 and 3 too."""
        found = set(named[name]) - {""}
        # Folders are often named for a class or an author, which a table of data may list too.
        files = len(found if _NAMES_FILES.search(name) else [f for f in found if f[-1] != "/"])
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


def _field_names(columns: list[str]) -> list[str]:
    lowered = [name.lower() for name in columns]
    renamed = {name: name for name in _KNOWN} | {name: f"listed {name}" for name in _TAKEN}
    if "date" not in lowered:
        renamed["year"] = "date"
    return [renamed.get(lower, name) for lower, name in zip(lowered, columns, strict=True)]


def _index(names: Sequence[str]) -> dict[str, set[str]]:
    """The files, or else folders, that go by each ending of a path, with a suffix or without."""
    index = defaultdict(set)
    for name in names:
        for ending in _endings(name):
            index[ending].add(name)
            index[posixpath.splitext(ending)[0]].add(name)
    folders = defaultdict(set)
    for folder in {holder for name in names for holder in _holders(name)[:-1]}:
        for ending in _endings(folder.removesuffix("/")):
            folders[ending].add(folder)
    return dict(folders | index)


def _file_named(cell: str, index: dict[str, set[str]]) -> str:
    """By the longest ending of the path that is known, unless several files have it."""
    endings = _endings(cell[-1000:].rstrip("/\\"))
    found = next((index[ending] for ending in endings if ending in index), set())
    return next(iter(found)) if len(found) == 1 else ""


def _endings(path: str) -> Iterator[str]:
    parts = re.split(r"[/\\]", unicodedata.normalize("NFC", path).casefold())
    # The end of a date such as 3/4/12 is not the name of a file.
    starts = range(len(parts)) if "." in parts[-1] or not parts[0].isdigit() else [0]
    return ("/".join(parts[start:]) for start in starts)
