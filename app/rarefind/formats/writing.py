"""Exports, in the format that the file's name asks for. Each returns notes on what it cannot hold.

A file appears whole or not at all, and never in the place of a source.
"""

from collections.abc import Collection, Iterable, Iterator, Sequence
from importlib import import_module
from pathlib import Path

from rarefind.core.errors import UserError
from rarefind.core.files import replacing
from rarefind.core.progress import checkpoint
from rarefind.data.document import Document
from rarefind.data.source import Source
from rarefind.data.table import Column, Table
from rarefind.formats.destinations import check_destination
from rarefind.formats.registry import DOCUMENT_EXPORTS, TABLE_EXPORTS
from rarefind.formats.tables.common.spreadsheets import Rows, Value, write_csv, write_xlsx


def write_documents(
    path: Path, documents: Iterable[Document], source: Source | None = None
) -> tuple[str, ...]:
    suffix = path.suffix.lower()
    export = next((e for e in DOCUMENT_EXPORTS if suffix in e.suffixes), None)
    if export is None:
        raise _unknown(path, (f"{e.suffixes[0]} ({e.name})" for e in DOCUMENT_EXPORTS))
    check_destination(path, source, folder=export.name == "brat")
    module, function = export.writer.rsplit(".", 1)
    write = getattr(import_module(f"rarefind.formats.{module}"), function)
    if export.name == "brat":
        return tuple(write(path, _cancellable(documents)))
    with replacing(path) as draft:
        return tuple(write(draft, _cancellable(documents)))


def write_tagged_copies(
    path: Path, documents: Iterable[Document], source: Source, labels: Collection[str] = ()
) -> tuple[str, ...]:
    """The source's mARkdown files with the documents' spans tagged, as a ZIP or a new folder."""
    from rarefind.formats.texts.openiti import writer

    check_destination(path, source, folder=True)
    return tuple(writer.write(path, _cancellable(documents), source, labels))


def write_table(path: Path, table: Table, source: Source | None = None) -> tuple[str, ...]:
    from rarefind.formats.tables import arff, parquet
    from rarefind.formats.tables.common import columns

    suffix = path.suffix.lower()
    if suffix not in (*TABLE_EXPORTS.values(), ".tsv"):
        raise _unknown(path, TABLE_EXPORTS.values())
    check_destination(path, source)
    with replacing(path) as draft:
        if suffix == ".xlsx":
            typed = columns.typed_for_export(table)
            rows = _with_numbers(typed, columns.spelt_rows(typed))
            write_xlsx(draft, {"Table": (table.names, rows)})
        elif suffix in (".csv", ".tsv"):
            write_csv(draft, table.names, columns.spelt_rows(table.columns))
        else:
            (arff if suffix == ".arff" else parquet).write(draft, table)
    return ()


def write_sheet(path: Path, header: Sequence[str], rows: Rows) -> None:
    """For people to read, so a CSV file gets the mark by which Excel knows UTF-8."""
    if path.suffix.lower() not in (".csv", ".tsv", ".xlsx"):
        raise _unknown(path, (".csv", ".xlsx"))
    with replacing(path) as draft:
        if path.suffix.lower() == ".xlsx":
            write_xlsx(draft, {"Sheet1": (header, rows)})
        else:
            write_csv(draft, header, rows, "utf-8-sig")


def _unknown(path: Path, suffixes: Iterable[str]) -> UserError:
    return UserError(f"{path.name} names no format for this. End it in {', '.join(suffixes)}.")


def _cancellable(documents: Iterable[Document]) -> Iterator[Document]:
    for document in documents:
        checkpoint()
        yield document


def _with_numbers(columns: Sequence[Column], rows: Iterable[Sequence[str]]) -> Rows:
    def value(cell: str, column: Column) -> Value:
        return None if not cell else cell if column.numbers is None else float(cell)

    return (list(map(value, row, columns)) for row in rows)
