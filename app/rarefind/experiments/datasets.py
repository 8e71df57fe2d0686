"""A source, loaded: read in workers, kept in the cache, and shared from there."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from posixpath import dirname
from typing import TypeVar

from rarefind.core import cache
from rarefind.core.errors import UserError
from rarefind.core.executor import Executor
from rarefind.core.progress import report
from rarefind.core.wording import listed
from rarefind.data.corpus import Corpus
from rarefind.data.source import EACH_FILE, Source, SpeechOptions
from rarefind.data.table import Table
from rarefind.formats.contents import SourceContents, nothing_read, source_contents, source_entries
from rarefind.formats.entries import FileEntry, suffix_of
from rarefind.formats.input_file import InputFile
from rarefind.formats.reading import read_shard, read_tabular, with_settled_options
from rarefind.formats.refusals import left_out_notes
from rarefind.formats.shards import is_long_table, shards
from rarefind.formats.signatures import HEAD_BYTES
from rarefind.formats.tables.common.merging import combine_tables
from rarefind.formats.tables.common.separate import (
    classes_guessed,
    dataset_names,
    why_separate,
    without_predictions,
)
from rarefind.formats.texts.common.merging import combine_texts

T = TypeVar("T")
ALIKE_NOTES = 3  # more than these about different files are told as one
_OR_MOVE = "If it is not part of the data, take it out of the folder."


def dataset_entries(source: Source) -> list[FileEntry]:
    """The source's files, or those of the one data set in it that is asked for."""
    entries, name = source_entries(source), source.options.dataset
    if name in (None, "", EACH_FILE):
        return entries
    if not (own := [entry for entry in entries if name in (entry.name, dirname(entry.name))]):
        raise UserError(f"{source.name} holds no “{name}”. Name one of its files or folders.")
    return own


def load(source: Source, executor: Executor) -> Table | Corpus:
    entries = dataset_entries(source)
    key = cache.make_key("source", entries, source.options)
    if source.speech == SpeechOptions():
        for kind in (Corpus, Table):
            if (found := cache.fetch(f"{key}-{kind.__name__}", kind)) is not None:
                return found  # type: ignore[return-value]
        report(f"Reading {source.name}")
        contents = _settled(source_contents(source, entries), executor)
        if contents.kind == "table":
            return executor.call(_load_tables, source, contents, key)
        if contents.kind == "corpus":
            notes: list[str] = []
            parts = list(_read_shards(source, contents, _same, executor, notes, streaming=False))
            return _keep_corpus(source, contents, parts, notes, key)
    from rarefind.experiments.speech import load_recordings

    return load_recordings(source, executor, entries)


def load_for(
    source: Source, executor: Executor, label: str | None = None, as_texts: bool = False
) -> tuple[Source, Table | Corpus]:
    """A table with a `text` column can be read as rows or as texts. Unless the source says which,
    it is read in the way that has the label, or `as_texts`. Also gives the source that says so."""
    data = load(source, executor)
    if source.options.text_column is not None:
        return source, data
    if isinstance(data, Table):
        text = data.find("text")
        if text is None or not (as_texts or (label and not _has_label(data, label))):
            return source, data
        column = text.name
    elif data.understood.text_column and label and not (as_texts or _has_label(data, label)):
        column = ""
    else:
        return source, data
    other = replace(source, options=replace(source.options, text_column=column))
    with suppress(UserError):
        found = load(other, executor)
        if as_texts or (label and _has_label(found, label)):
            return other, found
    return source, data


def _has_label(data: Table | Corpus, label: str) -> bool:
    if isinstance(data, Table):
        return data.find(label) is not None
    return label.casefold() in map(str.casefold, data.label_names)


def stream(
    source: Source, function: Callable[[Corpus], T], executor: Executor, notes: list[str]
) -> Iterator[T]:
    """`function` of each shard of a corpus, in order, in memory that does not grow with it.

    Workers read the shards and call the function. `notes` is filled in at the end. A file that
    holds data and cannot be read is refused, not left out.
    """
    contents = _settled(source_contents(source, dataset_entries(source)), executor)
    if contents.kind == "speech":
        raise UserError(f"{source.name} holds recordings, not texts. Choose texts.")
    _refuse_unread([reason for _, reason in contents.unread])
    yield from _read_shards(source, contents, function, executor, notes, streaming=True)


def tables_in(source: Source) -> tuple[list[InputFile], list[str]] | None:
    """Every file of rows, and notes on the other files; None for recordings."""
    if source.speech != SpeechOptions():
        return None
    contents = source_contents(source, dataset_entries(source), for_tables=True)
    if contents.kind == "speech":
        return None
    if contents.kind != "table":
        raise UserError(f"This model classifies the rows of a table, but {source.name} is a text.")
    _refuse_unread([reason for _, reason in contents.unread])
    return contents.files, _summary(contents, (), contents.left_out)


def _refuse_unread(reasons: Sequence[str]) -> None:
    if reasons:
        raise UserError(f"{reasons[0]} {_OR_MOVE}")


def _read_shards(
    source: Source,
    contents: SourceContents,
    function: Callable[[Corpus], T],
    executor: Executor,
    notes: list[str],
    streaming: bool,
) -> Iterator[T]:
    files, left_out, found = contents.files, list(contents.left_out), list[str]()
    if {file.format.kind for file in files} == {"corpus", "table"}:
        files, found = executor.call(_with_catalogues, files)
    total = sum(file.entry.size for file in files)
    done = documents = 0
    work = partial(_read_and_call, function)
    files = [executor.call(with_settled_options, p) if is_long_table(p) else p for p in files]
    for values, count, size, read, refused in executor.map(work, shards(files)):
        done, documents = done + size, documents + count
        found += read
        left_out += refused
        if streaming and len(files) > 1:
            _refuse_unread(refused)
        report(f"Reading {source.name}", min(done / total, 1))
        yield from values
    if not documents:
        raise nothing_read(source, left_out[::-1])
    notes += _summary(contents, found, left_out)


def _settled(contents: SourceContents, executor: Executor) -> SourceContents:
    """A spreadsheet outweighs a text or two, unless it is their catalogue."""
    texts = contents.as_texts
    return texts if texts and executor.call(_lists_the_texts, texts.files) else contents


def _lists_the_texts(files: list[InputFile]) -> bool:
    from rarefind.formats.catalogue import lists_the_texts

    return lists_the_texts(files)


def _with_catalogues(files: list[InputFile]) -> tuple[list[InputFile], list[str]]:
    from rarefind.formats.catalogue import with_catalogues

    return with_catalogues(files)


def _read_and_call(
    function: Callable[[Corpus], T], shard: list[InputFile]
) -> tuple[list[T], int, int, tuple[str, ...], list[str]]:
    corpus, refused = read_shard(shard)
    size = sum(len(p.part.text.encode()) if p.part else p.entry.size for p in shard)
    return [function(corpus)] if len(corpus) else [], len(corpus), size, corpus.notes, refused


def _same(corpus: Corpus) -> Corpus:
    return corpus


def _keep_corpus(
    source: Source, contents: SourceContents, parts: list[Corpus], notes: list[str], key: str
) -> Corpus:
    if not any(len(part.tokens) for part in parts):
        advice = notes[-1] if notes else "Choose a file that holds your texts."
        raise UserError(f"{source.name} holds no words. {advice}")
    corpus = combine_texts(parts, notes)
    while parts:  # freeing them all in one call would hold up the window's thread
        parts.pop()
    return cache.store(f"{key}-Corpus", replace(corpus, format=contents.formats_of(corpus.files)))


def _load_tables(source: Source, contents: SourceContents, key: str) -> Table | Corpus:
    from rarefind.formats.tables.common.raw_table import NoRowsError

    found, left_out, unread = [], list(contents.left_out), list(contents.unread)
    for file in contents.files:
        try:
            found.append(read_tabular(file))
        except UserError as error:
            left_out.append(str(error))
            unread += [] if isinstance(error, NoRowsError) else [(file.entry, str(error))]
    if not found:
        raise nothing_read(source, left_out[::-1])
    corpora = [part for part in found if isinstance(part, Corpus)]
    others = [part for part in found if isinstance(part, Table)]
    if len(corpora) >= len(others):
        left_out += [f"{table.files[0].name} has no text column." for table in others]
        notes = _summary(contents, [note for part in corpora for note in part.notes], left_out)
        return _keep_corpus(source, contents, corpora, notes, key)
    others, outputs = without_predictions(others)
    left_out += outputs
    wanted = source.options.dataset
    why = (
        "Each file is read apart"
        if wanted == EACH_FILE
        else wanted is None and why_separate(others)
    )
    if why and len(names := dataset_names(others)) > 1:
        names += [*(part.files[0].name for part in corpora), *(entry.name for entry, _ in unread)]
        table = _first_of_many(source, others, names, why, _summary(contents, (), left_out))
        return cache.store(f"{key}-Table", replace(table, format=contents.formats_of(table.files)))
    table, unlike = combine_tables(others, source.options)
    left_out += [*unlike, *(f"{part.files[0].name} holds texts." for part in corpora)]
    faults = [f"{why} {_OR_MOVE}" for entry, why in unread if _is_part_of(table, entry)]
    notes = _summary(contents, (*table.faults, *table.notes), left_out)
    table = replace(table, notes=tuple(notes), faults=(*faults, *table.faults))
    return cache.store(f"{key}-Table", replace(table, format=contents.formats_of(table.files)))


def _first_of_many(
    source: Source, tables: list[Table], names: list[str], why: str, notes: list[str]
) -> Table:
    """It stands for them all, and cannot be studied itself."""
    fault = (
        f"{why}, so {source.name} is {len(names)} data sets, not one table. Compare them, in the "
        "window or with “rarefind compare”, or open one of them."
    )
    files = tuple(file for table in tables for file in table.files)
    if passed := [f.name for f in files if not {f.name, dirname(f.name)} & {*names}]:
        notes = [*notes, f"Left out {listed(passed)}, in which no class was found."]
    many = replace(
        tables[0], files=files, datasets=tuple(names), classes_guessed=classes_guessed(tables)
    )
    return replace(many, notes=(fault, *notes), faults=(fault,))


def _is_part_of(table: Table, unread: FileEntry) -> bool:
    """Whether a file that could not be read is plainly more of the table's rows, not a stray."""
    if any(suffix_of(file.name) == unread.suffix for file in table.files):
        return True
    with suppress(UserError):
        head, names = unread.head(HEAD_BYTES).decode(errors="ignore").casefold(), table.names[:100]
        return sum(name.casefold() in head for name in names) > len(names) / 2
    return False


def _summary(contents: SourceContents, notes: Sequence[str], left_out: Sequence[str]) -> list[str]:
    """Files that were left out come first. What is said of many files is said once."""
    alike = defaultdict(list)
    for note in dict.fromkeys(notes):
        alike[re.sub(r"[\d,]+", "", note.partition(": ")[2]) or note].append(note)
    summary = left_out_notes(left_out, contents.names)
    for group in alike.values():
        many = len(group) > ALIKE_NOTES
        summary += [f"{group[0]} Likewise in {len(group) - 1:,} more places."] if many else group
    return summary
