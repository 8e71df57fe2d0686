"""Reading what a survey found. Everything here runs in a worker."""

from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from typing import TYPE_CHECKING

from rarefind.core.errors import UserError
from rarefind.data.corpus import Corpus
from rarefind.data.document import Document
from rarefind.data.source import ReadOptions, SourceFile
from rarefind.data.table import Table
from rarefind.formats.entries import FileEntry
from rarefind.formats.input_file import InputFile
from rarefind.formats.recognise import recognise
from rarefind.formats.registry import FORMATS
from rarefind.formats.shards import first_part

if TYPE_CHECKING:
    from rarefind.formats.tables.common.raw_table import Grid


def read_table(entry: FileEntry, options: ReadOptions) -> Table:
    passage = InputFile(entry, recognise(entry), replace(options, text_column=""))
    if FORMATS[passage.format].kind != "table":
        raise UserError(f"{entry.name} is not a table. Choose a CSV or Excel file.")
    table = read_tabular(passage)
    assert isinstance(table, Table)
    return table


def read_tabular(passage: InputFile) -> Table | Corpus:
    """A table, or the corpus in it if it has a text column."""
    from rarefind.formats.texts import text_tables

    passage.entry.check_size(passage.entry.size)
    with ThreadPoolExecutor(1) as aside:
        hashing = aside.submit(fingerprints, [passage])
        grid: Grid = FORMATS[passage.format].read(passage)
    files = hashing.result()
    if column := text_tables.text_column(grid):
        corpus = Corpus.of(text_tables.documents(grid, column, passage))
        understood = replace(grid.understood, text_column=column)
        return replace(corpus, notes=_notes([passage]), files=files, understood=understood)
    return replace(grid.to_table(passage), notes=_notes([passage]), files=files)


def with_layout(passage: InputFile) -> InputFile:
    """A long table with its layout settled by its first rows, so that all its parts read alike."""
    from rarefind.formats.texts import text_tables

    try:
        grid: Grid = FORMATS[passage.format].read(first_part(passage))
        column = text_tables.text_column(grid)
    except UserError:  # read whole, it is left out for the same reason, and the other files load
        return passage
    options = replace(grid.understood, encoding=passage.options.encoding, text_column=column)
    return replace(passage, options=options)


def read_shard(shard: Sequence[InputFile], hashed: bool = True) -> tuple[Corpus, list[str]]:
    """The corpus, and why any file was left out. A fault in a part of a file is raised."""
    documents: list[Document] = []
    read, refused = [], []
    for passage in shard:
        try:
            documents += read_documents(passage)
            read.append(passage)
        except UserError as error:
            if passage.part:
                raise
            refused.append(str(error))
    files = fingerprints(read) if hashed else ()
    corpus = Corpus.of(documents)
    return replace(corpus, notes=_notes(read), files=files, understood=shard[0].options), refused


def read_documents(passage: InputFile) -> list[Document]:
    found = FORMATS[passage.format].read(passage)
    if FORMATS[passage.format].kind == "table":
        from rarefind.formats.texts import text_tables

        if not (column := text_tables.text_column(found)):
            raise UserError(f"{passage.name} is a table with no text column, not a text.")
        found = text_tables.documents(found, column, passage)
    documents = list(found)
    if not documents and not passage.part:
        raise UserError(f"{passage.name} holds no text. Choose a file that holds your data.")
    return documents


def fingerprints(passages: Sequence[InputFile]) -> tuple[SourceFile, ...]:
    first = [passage for passage in passages if not passage.part or passage.part.number == 1]
    entries = dict.fromkeys(e for p in first for e in (p.entry, p.companion) if e)
    return tuple(SourceFile(entry.name, entry.sha256()) for entry in entries)


def _notes(passages: Sequence[InputFile]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(note for passage in passages for note in passage.notes))
