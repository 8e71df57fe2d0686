"""Exports, in the format that the file's name asks for. Each returns notes on what it cannot hold.

A file appears whole or not at all, and never in the place of a source.
"""

from collections.abc import Collection, Iterable, Iterator, Sequence
from contextlib import nullcontext
from pathlib import Path

from rarefind.core.errors import UserError
from rarefind.core.files import replacing
from rarefind.core.progress import checkpoint
from rarefind.data.document import Document
from rarefind.data.source import Source
from rarefind.data.table import Table
from rarefind.formats.destinations import check_destination
from rarefind.formats.registry import DataKind, exports, imported
from rarefind.formats.tables.common.spreadsheets import Rows, write_csv, write_xlsx


def write_table(path: Path, table: Table, source: Source | None = None) -> tuple[str, ...]:
    return _write("table", path, table, source)


def write_documents(
    path: Path, documents: Iterable[Document], source: Source | None = None
) -> tuple[str, ...]:
    return _write("corpus", path, _cancellable(documents), source)


def write_tagged_copies(
    path: Path, documents: Iterable[Document], source: Source, labels: Collection[str] = ()
) -> tuple[str, ...]:
    """The source's mARkdown files with the documents' spans tagged, as a ZIP or a new folder."""
    from rarefind.formats.texts.openiti import writer

    check_destination(path, source, folder=True)
    return tuple(writer.write(path, _cancellable(documents), source, labels))


def write_sheet(path: Path, header: Sequence[str], rows: Rows) -> None:
    if path.suffix.lower() not in (".csv", ".tsv", ".xlsx"):
        raise _unknown(path, (".csv", ".xlsx"))
    with replacing(path) as draft:
        if path.suffix.lower() == ".xlsx":
            write_xlsx(draft, {"Sheet1": (header, rows)})
        else:
            write_csv(draft, header, rows)


def _write(kind: DataKind, path: Path, data: object, source: Source | None) -> tuple[str, ...]:
    export = next((each for each in exports(kind) if path.suffix.lower() in each.suffixes), None)
    if export is None:
        raise _unknown(path, (f"{each.suffixes[0]} ({each.name})" for each in exports(kind)))
    check_destination(path, source, folder=export.several_files)
    with nullcontext(path) if export.several_files else replacing(path) as draft:
        return tuple(imported(export.writer)(draft, data) or ())


def _unknown(path: Path, suffixes: Iterable[str]) -> UserError:
    return UserError(f"{path.name} names no format for this. End it in {', '.join(suffixes)}.")


def _cancellable(documents: Iterable[Document]) -> Iterator[Document]:
    for document in documents:
        checkpoint()
        yield document
