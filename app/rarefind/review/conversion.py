"""Data written in another format, with a person's decisions in it."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from rarefind.core.errors import UserError
from rarefind.data.checking import as_exported, completeness
from rarefind.data.corpus import Corpus
from rarefind.data.decisions import Decision
from rarefind.data.row_verdicts import decided_columns, relabelled
from rarefind.data.source import Source
from rarefind.data.table import Table
from rarefind.formats.writing import write_documents, write_table, write_tagged_copies
from rarefind.review.spans.finds import reviewed


def convert(
    data: Table | Corpus,
    source: Source,
    path: Path,
    label: str | None = None,
    decisions: Sequence[Decision] = (),
    tagged_copies: bool = False,
) -> tuple[str, ...]:
    """`label` keeps one span type of a corpus, or puts a table's class column last."""
    if isinstance(data, Table):
        if tagged_copies:
            raise UserError(f"{source.name} is a table. Only mARkdown can be copied with tags.")
        return write_table(path, _corrected(data, label, decisions), source)
    decided = {decision.label for decision in decisions}
    names = [data.span_type(label, decided)] if label else []
    if tagged_copies and not names:  # their list of checked lines can presume nothing
        ruled = {name: completeness(data, name).checked for name in data.label_names}
        data = as_exported(data, data.label_names, ruled)
    documents = reviewed(data, decisions, names).documents()
    if tagged_copies:
        return write_tagged_copies(path, documents, source, names)
    return write_documents(path, documents, source)


def _corrected(table: Table, label: str | None, decisions: Sequence[Decision]) -> Table:
    # Rows are sought in the table as it was read, for each class column alike.
    names = decided_columns(table, decisions).values()
    changed = {name: relabelled(table, name, decisions)[name] for name in names}
    table = replace(table, columns=tuple(changed.get(c.name, c) for c in table.columns))
    last = table[label] if label else None
    if last is None:
        return table
    others = (column for column in table.columns if column is not last)
    return replace(table, columns=(*others, last), declared_label=last.name)
