"""What a source holds: which of its files to read, as what, and which to leave out."""

from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cache
from itertools import islice
from pathlib import Path

from rarefind.core.errors import UserError
from rarefind.core.progress import checkpoint, report
from rarefind.data.source import Source, SourceFile
from rarefind.formats.entries import FileEntry, list_entries
from rarefind.formats.input_file import InputFile
from rarefind.formats.names import unique_names
from rarefind.formats.recognise import describes_data, recognise
from rarefind.formats.refusals import IMAGE_SUFFIXES
from rarefind.formats.registry import FORMATS, OFTEN_STRAY, format_choices, imported

FILES_PER_REPORT = 500
# Of files that hold data, whether or not they can be read. Pictures and programs do not.
_TABLE_SUFFIXES = {".dat", ".data", ".zip", ".sav", ".dta", ".rds", ".numbers", ".jsonl"}.union(
    *(each.suffixes for each in FORMATS.values() if each.kind == "table")
)
_TEXT_SUFFIXES = {".txt", ".json", ".pdf", ".doc", ".docx", ".odt", ".rtf", ".html", ".htm"}.union(
    *(each.suffixes for each in FORMATS.values() if each.kind == "corpus")
)


@dataclass(frozen=True)
class SourceContents:
    kind: str  # corpus, table or speech
    files: list[InputFile]
    left_out: list[str]  # why, for each file
    unread: list[tuple[FileEntry, str]]  # those of them that may hold data, each with its reason
    names: frozenset[str]  # of all its files
    as_texts: "SourceContents | None" = None  # what it holds if its tables only list its texts

    def formats_of(self, files: Iterable[SourceFile]) -> str:
        read = {file.name for file in files}
        found = (file.format.name for file in self.files if file.name in read)
        return ", ".join(dict.fromkeys(found))


def source_entries(source: Source) -> list[FileEntry]:
    """The source's files, and those beside them without which they would be misread."""
    entries = list_entries([*source.paths, *companions(source.paths)])
    if not entries:
        raise UserError(f"{source.name} holds no files. Choose the folder that holds your data.")
    names = unique_names([entry.name for entry in entries])
    # The number goes in front, since the suffix tells the format.
    for index, name in enumerate(names):
        if name != entries[index].name:
            number = name.rpartition(" ")[2]
            entries[index] = replace(entries[index], name=f"{number} {entries[index].name}")
    return entries


def source_contents(
    source: Source, entries: list[FileEntry], for_tables: bool = False
) -> SourceContents:
    """A mixed folder is taken for what most of it is, unless its tables are what is wanted."""
    parts, folders = _parts_of_web_pages(entries)
    found, unread = _recognised(source, [entry for entry in entries if entry not in parts])
    if any(file.format.layout for file in found):
        unread = _without_scans(unread, found)
    left_out = [reason for _, reason in unread]
    if folders:
        more = f" and {len(folders) - 1:,} more" * (len(folders) > 1)
        left_out.append(f"what a browser saved beside a web page, in {folders[0]}{more}.")
    found, unwanted = _with_companions(found, left_out), set(source.options.left_out)
    found = [file for file in found if file.name not in unwanted]
    if not found:
        raise nothing_read(source, left_out)

    weights = Counter[str]()
    for file in found:
        weights[file.format.kind] += file.format.weight
    kind = max(("speech", "corpus", "table"), key=lambda kind: weights[kind])
    if for_tables and kind == "corpus" and weights["table"]:
        kind = "table"
    names = frozenset(entry.name for entry in entries)
    contents = _of_kind(kind, found, left_out, unread, names)
    if kind == "table" and weights["corpus"]:
        return replace(contents, as_texts=_of_kind("corpus", found, left_out, unread, names))
    return contents


def _parts_of_web_pages(entries: list[FileEntry]) -> tuple[set[FileEntry], list[str]]:
    """Browsers put the scripts, pictures and advertisements of `a.html` in `a_files`."""
    pages = (entry for entry in entries if entry.suffix in (".html", ".htm"))
    beside = {f"{page.name[: -len(page.suffix)]}_files" for page in pages}
    folders = {entry: entry.name.rpartition("/")[0] for entry in entries} if beside else {}
    parts = {entry: folder for entry, folder in folders.items() if folder in beside}
    return set(parts), list(dict.fromkeys(parts.values()))


def _without_scans(
    unread: list[tuple[FileEntry, str]], found: list[InputFile]
) -> list[tuple[FileEntry, str]]:
    """Beside OCR, pictures are its pages, unless there are more than it has files."""
    own = {file.entry.stem.name.casefold() for file in found}
    scans = {entry for entry, _ in unread if entry.suffix in IMAGE_SUFFIXES}
    if len({entry.stem.name for entry in scans}) > len(found):
        scans = {entry for entry in scans if entry.stem.name.casefold() in own}
    return [(entry, reason) for entry, reason in unread if entry not in scans]


def _of_kind(
    kind: str,
    found: list[InputFile],
    left_out: list[str],
    unread: list[tuple[FileEntry, str]],
    names: frozenset[str],
) -> SourceContents:
    left_out, unread = list(left_out), list(unread)
    files, noun = [], "texts" if kind == "corpus" else "tables"
    for file in found:
        # Tables stay in until they are read, since one with a text column is a corpus.
        if file.format.kind in (kind, "table"):
            files.append(file)
        else:
            left_out.append(f"{file.name} ({file.format.name}) does not go with the {noun}.")
            unread.append((file.entry, left_out[-1]))
    suffixes = _TABLE_SUFFIXES | {file.entry.suffix for file in files}
    suffixes |= _TEXT_SUFFIXES if kind == "corpus" else set()
    unread = [(entry, reason) for entry, reason in unread if _may_hold_data(entry, suffixes)]
    return SourceContents(kind, files, left_out, unread, names)


def _recognised(
    source: Source, entries: list[FileEntry]
) -> tuple[list[InputFile], list[tuple[FileEntry, str]]]:
    """A format that the user names holds for the files named, and for a folder's data files."""
    named, chosen = {str(Path(path)) for path in source.paths}, source.options.format
    if chosen and chosen not in format_choices():
        raise UserError(f"“{chosen}” is not a format. Choose from {', '.join(format_choices())}.")
    found, unread = [], []
    for number, entry in enumerate(entries, 1):
        checkpoint()
        if number % FILES_PER_REPORT == 0:
            report(f"Looking at file {number:,} of {len(entries):,}")
        alone = len(entries) == 1 or (entry.member is None and entry.path in named)
        try:
            key = chosen if chosen and alone else recognise(entry, alone)
            if chosen and key != chosen and FORMATS[key].weight == OFTEN_STRAY:
                raise UserError(f"{entry.name} is {FORMATS[key].name}, not the format chosen.")
        except UserError as error:
            unread.append((entry, str(error)))
        else:
            key = chosen if chosen and key in format_choices() else key
            found.append(InputFile(entry, key, source.options))
    return found, unread


def _with_companions(found: list[InputFile], left_out: list[str]) -> list[InputFile]:
    files = [file for file in found if file.format.kind != "companion"]
    for key, each in FORMATS.items():
        entries = [file.entry for file in found if file.format_id == key]
        if each.kind == "companion" and entries:
            files = imported(each.reader)(entries, files, left_out)
    return files


def _may_hold_data(entry: FileEntry, suffixes: set[str]) -> bool:
    if entry.suffix not in suffixes or describes_data(entry):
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
    glob = cache(lambda folder, pattern: list(folder.glob(pattern)))  # paths often share a folder
    found: list[Path] = []
    for path in map(Path, paths):
        if path.is_file():
            found += islice(filter(Path.is_file, _namesakes(path)), 1)
        for key, each in FORMATS.items():
            above = path.parents[:2] if each.list_above else ()
            lists = [other for folder in above for other in glob(folder, each.list_above)]
            if lists and any(_is_in_format(entry, key) for entry in list_entries([str(path)])):
                found.append(lists[0])
    return list(dict.fromkeys(map(str, found)))


def _namesakes(path: Path) -> Iterator[Path]:
    suffix = path.suffix.lower()
    for each in FORMATS.values():
        if suffix in each.beside:
            yield from map(path.with_suffix, each.suffixes)
        elif suffix in map(str.lower, each.suffixes):
            yield from map(path.with_suffix, each.beside)


def _is_in_format(entry: FileEntry, key: str) -> bool:
    with suppress(UserError):
        return recognise(entry) == key
    return False
