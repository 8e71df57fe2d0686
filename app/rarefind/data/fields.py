"""The fields that a person has added to the finds of one span type, and their values."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import StrEnum

import numpy as np

from rarefind.data.decisions import ON_FIELDS, Action, Decision
from rarefind.data.verdicts import doing


class FieldKind(StrEnum):
    CATEGORY = "category"
    NAME = "name"  # any text
    NUMBER = "number"


@dataclass
class FindField:
    name: str
    kind: FieldKind
    categories: tuple[str, ...]  # in the order of the number keys
    defined_by: list[int]  # the decisions that added and changed it
    # By a find's first token. A rejected find keeps its value, in case it is accepted again.
    values: dict[int, str] = field(default_factory=dict)
    coded_by: dict[int, int] = field(default_factory=dict)  # the latest decision on each

    def code(self, first: int, value: str, index: int) -> None:
        if self.kind is FieldKind.CATEGORY and value and value not in self.categories:
            self.categories += (value,)
        if first >= 0:
            self.values[first], self.coded_by[first] = value, index
            if not value:
                del self.values[first]

    def relist(self, typed: Sequence[str]) -> None:
        """A category that is no longer listed takes the name in its place if that is new, or is
        listed twice to merge the two. Otherwise it is dropped."""
        moved = {each for each in self.categories if typed.count(each) == 1}
        pairs = zip(self.categories, typed, strict=False)
        now = {old: new for old, new in pairs if new not in moved} | {each: each for each in typed}
        self.values = {first: now[old] for first, old in self.values.items() if now.get(old)}
        self.categories = tuple(dict.fromkeys(filter(None, typed)))


def fields_of(
    decisions: Sequence[Decision], placed: np.ndarray, among: np.ndarray | None = None
) -> dict[str, FindField]:
    """By name, in the order they were added. `among` are the indices of one span type's
    decisions, if there are others."""
    rows = np.arange(len(placed)) if among is None else among
    rows = rows[doing(placed, Action.CODE, *ON_FIELDS)[rows]]
    fields: dict[str, FindField] = {}
    for index, first in zip(rows.tolist(), placed["first"][rows].tolist(), strict=True):
        decision = decisions[index]
        known = fields.get(decision.field)
        if known is None:
            if decision.action is Action.ADD_FIELD:
                name, kind = decision.field, FieldKind(decision.value)
                fields[name] = FindField(name, kind, decision.categories, [index])
        elif decision.action is Action.CODE:
            known.code(first, decision.value, index)
        elif decision.action is Action.REMOVE_FIELD:
            del fields[known.name]
        elif decision.action is Action.CHANGE_FIELD:
            known.name = decision.value
            known.defined_by.append(index)
            if known.kind is FieldKind.CATEGORY:
                known.relist(decision.categories)
            fields = {each.name: each for each in fields.values()}
    return fields
