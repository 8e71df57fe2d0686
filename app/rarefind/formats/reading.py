"""Reading the files of a source. Everything here runs in a worker."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import TypeVar

from rarefind.core.errors import UserError
from rarefind.data.citations import overruled
from rarefind.data.corpus import Corpus
from rarefind.data.document import Document
from rarefind.data.recordings import Annotation
from rarefind.data.source import ReadOptions, SourceFile
from rarefind.data.table import Table
from rarefind.formats.entries import FileEntry, suffix_of
from rarefind.formats.input_file import InputFile
from rarefind.formats.recognise import recognise
from rarefind.formats.registry import FORMATS, format_with_suffix, imported
from rarefind.formats.shards import first_part

Data = TypeVar("Data", Table, Corpus)


def read_table(entry: FileEntry, options: ReadOptions) -> Table:
    file = InputFile(entry, recognise(entry), replace(options, text_column=""))
    if file.format.kind != "table":
        raise UserError(f"{entry.name} is not a table. Choose a CSV or Excel file.")
    table = read_tabular(file)
    assert isinstance(table, Table)
    return table


def read_tabular(file: InputFile) -> Table | Corpus:
    """A table, or the corpus in it if it has a text column."""
    from rarefind.formats.texts.spreadsheet import reader

    raw = file.read()
    if not (column := reader.text_column(raw)) or reader.classifies_rows(raw, column, file):
        return _with_origin(raw.to_table(file), [file])
    corpus = Corpus.of(reader.documents(raw, column, file))
    understood = replace(raw.understood, text_column=column)
    return _with_origin(replace(corpus, understood=understood), [file])


def with_settled_options(file: InputFile) -> InputFile:
    """A long table with its layout settled by its first rows, so that all its parts read alike."""
    from rarefind.formats.texts.spreadsheet import reader

    try:
        raw = first_part(file).read()
        column = reader.text_column(raw)
    except UserError:  # read whole, it is left out for the same reason, and the other files load
        return file
    options = replace(raw.understood, encoding=file.options.encoding, text_column=column)
    return replace(file, options=options)


def read_shard(shard: Sequence[InputFile]) -> tuple[Corpus, list[str]]:
    """The corpus, and why any file was left out. A fault in a part of a file is raised."""
    documents: list[Document] = []
    read, refused = [], []
    for file in shard:
        try:
            documents += _documents(file)
            read.append(file)
        except UserError as error:
            if file.part:
                raise
            refused.append(str(error))
    return _with_origin(replace(Corpus.of(documents), understood=shard[0].options), read), refused


def is_annotation(name: str) -> bool:
    """Whether a file labels a recording."""
    key = format_with_suffix(suffix_of(name))
    return bool(key and FORMATS[key].kind == "speech" and FORMATS[key].reader)


def read_annotation(name: str, path: Path) -> Annotation:
    key = format_with_suffix(suffix_of(name))
    assert key
    return imported(FORMATS[key].reader)(path)


def _documents(file: InputFile) -> list[Document]:
    found = file.read()
    if file.format.kind == "table":
        from rarefind.formats.texts.spreadsheet import reader

        if not (column := reader.text_column(found)):
            raise UserError(f"{file.name} is a table with no text column, not a text.")
        found = reader.documents(found, column, file)
    documents = list(found)
    if not documents and not file.part:
        raise UserError(f"{file.name} holds no text. Choose a file that holds your data.")
    listed = dict(file.listed)
    if file.format.document == "file":
        return [replace(each, fields=overruled(each.fields, listed)) for each in documents]
    return [replace(each, fields=listed | each.fields) for each in documents]  # a row knows better


def _with_origin(data: Data, files: Sequence[InputFile]) -> Data:
    """With the notes on its files, and their hashes."""
    first_parts = [file for file in files if not file.part or file.part.number == 1]
    entries = (entry for file in first_parts for entry in (file.entry, file.companion) if entry)
    hashes = tuple(SourceFile(entry.name, entry.sha256()) for entry in dict.fromkeys(entries))
    notes = dict.fromkeys(note for file in files for note in file.notes)
    return replace(data, notes=tuple(notes), files=hashes)
