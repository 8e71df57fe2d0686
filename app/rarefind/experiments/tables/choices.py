"""The label, group and dates of a table: the user's where given, else found, with the reasons."""

from dataclasses import dataclass, replace

import numpy as np

from rarefind.core.errors import UserError
from rarefind.data.spelling import unified
from rarefind.data.table import Table
from rarefind.tables.groups import FEWEST_GROUPS, Tie, crosses, find_ties
from rarefind.tables.screening import is_from_speech
from rarefind.tables.timeline import drift, find_time, times_of, times_of_groups

NO_GROUP = "(not given)"


@dataclass(frozen=True)
class Choices:
    label: str
    group: str  # empty for none
    time: str  # likewise
    second_group: str  # likewise; it crosses the first, as sentences cross speakers
    notes: tuple[str, ...]  # on each that was chosen for the user


def choose(
    table: Table,
    label: str | None = None,
    group: str | None = None,
    time: str | None = None,
    second_group: str | None = None,
) -> Choices:
    notes: list[str] = []
    if label is None:
        label = table[table.default_label()].name
        likeliest = label != table.declared_label and label.casefold() not in ("label", "class")
        why = ", the likeliest by its values, place and name"
        notes.append(f"The class is the column “{label}”{why * likeliest}.")
    label = table[label].name
    # Of recordings, the speaker is the group, and times are places within a recording.
    searched = not (table.speech or is_from_speech(table))
    dates = find_time(table, label) if searched else ""
    needs_ties = group is None or (group and second_group is None)
    ties = find_ties(table, label, (dates, time or "")) if searched and needs_ties else []

    group = _default_group(table, label, ties, notes) if group is None else group
    group = group and table[group].name
    if time is None:
        time = "" if second_group else _default_time(table, label, group, dates, notes)
    time = time and table[time].name
    if second_group is None:
        second_group = _default_second(table, group, ties, notes) if group and not time else ""
    second_group = second_group and table[second_group].name
    for name, role in ((group, "group"), (second_group, "group"), (time, "dates")):
        if name == label:
            raise UserError(f"“{label}” cannot be both the class and the {role}. Choose another.")
    if second_group and (time or not group):
        raise UserError("A second group needs a first one, and cannot go with blocks of time.")
    return Choices(label, group, time, second_group, tuple(notes))


def explained(table: Table, label: str | None, group: str | None) -> Choices:
    """As `choose`, with the reasons for a label or group that is what would have been chosen."""
    label = None if label == table.default_label() else label
    usual = choose(table, label)
    if group in (None, usual.group):
        return usual
    if group == usual.label:  # as it may be for a moment, while the user changes both
        return replace(usual, group="", notes=())
    own = choose(table, label, group)
    if not usual.group:
        return own
    return replace(
        own,
        notes=(*own.notes, f"“{usual.group}” ties rows together, and would be the default group."),
    )


def reserved_columns(table: Table, *names: str | None) -> tuple[str, ...]:
    """The label, the dates, and the group or what it is cut from, are never features."""
    return tuple(table.origin(name) for name in names if name)


def groups_of(table: Table, group: str | None) -> tuple[np.ndarray | None, tuple[str, ...]]:
    """Rows without a group make one of their own, since they may all be one speaker's."""
    if not group or table.find(group) is None:
        return None, ()
    codes, names = unified(*table[group].categories())
    if (codes < 0).any():
        return np.where(codes < 0, len(names), codes).astype(np.int32), (*names, NO_GROUP)
    return codes, names


def _default_group(table: Table, label: str, ties: list[Tie], notes: list[str]) -> str:
    named = table.default_group()
    if named and named != label:
        # A “group” with two or three values may well be the arms of a trial.
        arms = named.casefold() == "group" and len(table[named].categories()[1]) < FEWEST_GROUPS
        if not (arms and ties):
            notes.append(f"Rows are grouped by the column “{named}”.")
            return named
    if not ties:
        return ""
    notes.append(f"Rows are grouped by “{ties[0].name}”: {ties[0].reason}.")
    return ties[0].name


def _default_second(table: Table, group: str, ties: list[Tie], notes: list[str]) -> str:
    for tie in ties:
        if tie.flatters and crosses(tie.key, table[group]):
            notes.append(f"“{tie.name}” is kept apart as well: {tie.reason}.")
            return tie.name
    return ""


def _default_time(table: Table, label: str, group: str, dates: str, notes: list[str]) -> str:
    if not dates or (group and table.origin(group) == dates):
        return ""
    groups, names = groups_of(table, group)
    if groups is not None and len(names) > 1:
        times, gold = times_of(table, dates)[0], table[label].categories()[0]
        if times_of_groups(times, groups) is None and not drift(times, gold, groups):
            notes.append(
                f"The folds ignore “{dates}”: each “{group}” spans much of the time, and the "
                "class does not drift with it."
            )
            return ""
    notes.append(f"Rows are dated by “{dates}”, so blocks of time are kept whole.")
    return dates
