"""The label, group and dates of a table: the user's where given, else found, with the reasons."""

from dataclasses import dataclass

from rarefind.data.table import Table


@dataclass(frozen=True)
class Choices:
    label: str
    group: str  # empty for none


def choose(table: Table, label: str | None = None, group: str | None = None) -> Choices:
    label = table[table.default_label() if label is None else label].name
    return Choices(label, table.default_group() or "" if group is None else group)
