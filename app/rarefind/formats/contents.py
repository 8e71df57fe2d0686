"""What a source holds: which of its files to read, as what, and which to leave out."""

import re
from collections import Counter
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path, PurePosixPath

from rarefind.core.errors import UserError
from rarefind.core.progress import checkpoint
from rarefind.data.source import Source, SourceFile
from rarefind.formats.entries import FileEntry, list_entries
from rarefind.formats.input_file import InputFile
from rarefind.formats.names import unique_names
from rarefind.formats.recognise import ABOUT_THE_DATA, recognise
from rarefind.formats.registry import FORMATS
from rarefind.formats.speech import sound, textgrid
from rarefind.formats.texts.openiti import locations

_LOCATIONS = "*aggedLocations.json"
# In a mixed folder, notes and settings are the likeliest strays, and marked-up texts the least.
_WEIGHTS = {"plain": 2, "json": 2} | dict.fromkeys(
    ("tei", "openiti", "conll", "brat", "webanno"), 6
)

# Of files that hold data, whether or not they can be read. Pictures and programs do not.
_TABLE_SUFFIXES = {".dat", ".data", ".zip", ".sav", ".dta", ".rds", ".numbers", ".jsonl"}.union(
    *(each.suffixes.split() for each in FORMATS.values() if each.kind == "table")
)
_TEXT_SUFFIXES = {".txt", ".json", ".pdf", ".doc", ".docx", ".odt", ".rtf", ".html", ".htm"}.union(
    *(each.suffixes.split() for each in FORMATS.values() if each.kind == "corpus")
)


@dataclass(frozen=True)
class Survey:
    kind: str  # corpus, table or speech
    passages: list[InputFile]
    left_out: list[str]  # why, for each file
    unread: list[tuple[FileEntry, str]]  # those of them that may hold data, each with its reason

    def formats_of(self, files: Iterable[SourceFile]) -> str:
        read = {file.name for file in files}
        found = (FORMATS[p.format].name for p in self.passages if p.name in read)
        return ", ".join(dict.fromkeys(found))


def source_entries(source: Source) -> list[FileEntry]:
    """The source's files, and those beside them without which they would be misread."""
    entries = list_entries([*source.paths, *companions(source.paths)])
    if not entries:
        raise UserError(f"{source.name} holds no files. Choose the folder that holds your data.")
    names = unique_names([entry.name for entry in entries])
    # Only the stem changes, since the suffix tells the format.
    return [
        entry
        if name == entry.name
        else replace(entry, name=f"{name.rpartition(' ')[2]} {entry.name}")
        for entry, name in zip(entries, names, strict=True)
    ]


def survey(source: Source, entries: list[FileEntry], for_tables: bool = False) -> Survey:
    """A mixed folder is taken for what most of it is, unless its tables are what is wanted."""
    named = {str(Path(path)) for path in source.paths}
    found: list[InputFile] = []
    left_out: list[str] = []
    unread = []
    for entry in entries:
        checkpoint()
        try:
            alone = len(entries) == 1 or (entry.member is None and entry.path in named)
            found.append(InputFile(entry, recognise(entry, alone), source.options))
        except UserError as error:
            left_out.append(str(error))
            unread.append((entry, str(error)))
    found = _with_companions(found, left_out)
    if not found:
        raise nothing_read(source, left_out)

    weights = Counter[str]()
    for passage in found:
        weights[FORMATS[passage.format].kind] += _WEIGHTS.get(passage.format, 3)
    kind = max(("speech", "corpus", "table"), key=lambda kind: weights[kind])
    if for_tables and kind == "corpus" and weights["table"]:
        kind = "table"
    noun = "texts" if kind == "corpus" else "tables"
    for passage in found:
        if FORMATS[passage.format].kind not in (kind, "table"):
            name = FORMATS[passage.format].name
            left_out.append(f"{passage.name} ({name}) does not go with the {noun}.")
            unread.append((passage.entry, left_out[-1]))
    # Tables stay in until they are read, since one with a text column is a corpus.
    passages = [p for p in found if FORMATS[p.format].kind in (kind, "table")]
    suffixes = _TABLE_SUFFIXES | {passage.entry.suffix for passage in passages}
    suffixes |= _TEXT_SUFFIXES if kind == "corpus" else set()
    return Survey(kind, passages, left_out, [u for u in unread if _may_hold_data(u[0], suffixes)])


def _may_hold_data(entry: FileEntry, suffixes: set[str]) -> bool:
    if entry.suffix not in suffixes or ABOUT_THE_DATA.fullmatch(entry.name.rpartition("/")[2]):
        return False
    with suppress(UserError):
        return bool(entry.head(1024).strip(b"\xef\xbb\xbf \t\r\n"))
    return True


def nothing_read(source: Source, reasons: list[str]) -> UserError:
    if len(reasons) == 1:
        return UserError(reasons[0])
    first = reasons[0] if reasons else "It holds no text and no table."
    return UserError(f"Nothing in {source.name} could be read. {first}")


def companions(paths: Iterable[str]) -> list[str]:
    """Files outside the paths that they cannot be read rightly without."""
    lists_in = cache(lambda folder: list(folder.glob(_LOCATIONS)))  # paths often share a folder
    found = (other for path in map(Path, paths) for other in _companions_of(path, lists_in))
    return list(dict.fromkeys(map(str, found)))


def _companions_of(path: Path, lists_in: Callable[[Path], list[Path]]) -> list[Path]:
    suffix = path.suffix.lower()
    if suffix in (".txt", ".ann") and path.is_file():
        other = path.with_suffix(".ann" if suffix == ".txt" else ".txt")
        if other.is_file():
            return [other]
    if (sound.is_sound(path.name) or textgrid.is_textgrid(path.name)) and path.is_file():
        wanted = (textgrid.SUFFIX,) if sound.is_sound(path.name) else sound.SUFFIXES
        return [other for other in map(path.with_suffix, wanted) if other.is_file()][:1]
    lists = (found for folder in path.parents[:2] for found in lists_in(folder))
    nearest = next(lists, None)
    return [nearest] if nearest and any(map(_is_book, list_entries([str(path)]))) else []


def _is_book(entry: FileEntry) -> bool:
    with suppress(UserError):
        return recognise(entry) == "openiti"
    return False


def _with_companions(found: list[InputFile], left_out: list[str]) -> list[InputFile]:
    annotations = {_stem(p.entry): p.entry for p in found if p.format == "annotations"}
    lists = [p.entry for p in found if p.format == "locations"]
    passages = []
    for passage in found:
        if passage.entry.suffix == ".txt" and _stem(passage.entry) in annotations:
            passage = replace(
                passage, format="brat", companion=annotations.pop(_stem(passage.entry))
            )
        elif passage.format == "openiti":
            passage = replace(passage, companion=_locations_of(passage.entry, lists))
        if FORMATS[passage.format].kind != "companion":
            passages.append(passage)
    left_out += [f"{entry.name} has no .txt file beside it." for entry in annotations.values()]
    if lists and not passages:
        left_out.append(f"{lists[0].name} only lists checked lines. Open the folder of books.")
    return passages


def _locations_of(book: FileEntry, lists: list[FileEntry]) -> FileEntry | None:
    """The nearest file above the book, which may leave it unchecked, or else any that lists it."""
    above = [entry for entry in lists if entry.location.parent in book.location.parents]
    listing = (entry for entry in lists if locations.lists(entry, book.name))
    return max(above, key=lambda e: len(e.location.parts)) if above else next(listing, None)


def _stem(entry: FileEntry) -> PurePosixPath:
    return entry.location.with_name(re.sub(r"(?i)\.\w+(\.gz)?$", "", entry.location.name) or "_")
