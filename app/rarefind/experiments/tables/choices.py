"""The label, group and dates of a table: the user's where given, else found, with the reasons."""

from dataclasses import dataclass, replace

import numpy as np

from rarefind.core.errors import UserError
from rarefind.data.table import Table
from rarefind.tables.groups import GroupCandidate, crosses, find_groupings
from rarefind.tables.keys import FEWEST_GROUPS, key_column, run_starts
from rarefind.tables.screening import is_from_speech
from rarefind.tables.timeline import (
    drift,
    find_order,
    find_time,
    is_order,
    times_of,
    times_of_groups,
)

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
    past_only: bool = False,
) -> Choices:
    notes: list[str] = []
    if label is None:
        label = table[table.default_label()].name
        likeliest = label != table.declared_label and label.casefold() not in ("label", "class")
        why = ", the likeliest by its values, place and name"
        notes.append(f"The class is the column “{label}”{why * likeliest}.")
    label = table[label].name
    gold = _gold(table, label)
    # Of recordings, the speaker is the group, and times are places within a recording.
    searched = not (table.speech or is_from_speech(table))
    dates = find_time(table, label, gold) if searched else ""
    undecided = group is None or (second_group if group else time) is None
    skipped = dates, time or ""
    found = find_groupings(table, label, gold, skipped) if searched and undecided else []

    group = _default_group(table, label, found, notes) if group is None else group
    group = group and table[group].name
    if group and run_starts(table[group]) is not None:
        notes.append(f"An empty cell of “{group}” takes the value above it, as merged cells do.")
    if time is None and past_only:  # which needs the dates, whether or not the folds would
        time = dates
    elif time is None and searched and not (dates or group or found):
        if time := find_order(table, label, gold):
            notes.append(f"Neighbours by “{time}” are near duplicates, so blocks are kept whole.")
    elif time is None:
        time = "" if second_group else _default_time(table, gold, group, dates, notes)
    time = table[time].name if time and not is_order(table, time) else time or ""
    if second_group is None:
        second_group = _default_second(table, group, found, notes) if group and not time else ""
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
    return tuple(table.origin(name) for name in names if name and not is_order(table, name))


def groups_of(
    table: Table, group: str | None, as_typed: bool = False
) -> tuple[np.ndarray | None, tuple[str, ...]]:
    """Rows without a group make a last one, `NO_GROUP`. If they are most of the rows, as when
    only twins are given a number, each is a group by itself."""
    if not group or table.find(group) is None:
        return None, ()
    codes, names = (table[group] if as_typed else key_column(table[group])).categories()
    blank = codes < 0
    if not blank.any():
        return codes, names
    if as_typed or not names or blank.mean() <= 0.5:
        return np.where(blank, len(names), codes).astype(np.int32), (*names, NO_GROUP)
    alone = (f"{NO_GROUP} row {row + 1}" for row in np.flatnonzero(blank).tolist())
    codes = np.where(blank, len(names) + np.cumsum(blank) - 1, codes)
    return codes.astype(np.int32), (*names, *alone)


def _gold(table: Table, label: str) -> np.ndarray:
    """In a column of ticks, the rows without one are the other class."""
    codes, names = table[label].classes.categories()
    return codes + 1 if len(names) == 1 else codes


def _default_group(table: Table, label: str, found: list[GroupCandidate], notes: list[str]) -> str:
    named = table.default_group()
    if named and named != label:
        # A “group” with two or three values may well be the arms of a trial.
        arms = named.casefold() == "group" and len(table[named].categories()[1]) < FEWEST_GROUPS
        if not (arms and found):
            notes.append(f"Rows are grouped by the column “{named}”.")
            return named
    if not found:
        return ""
    notes.append(f"Rows are grouped by “{found[0].name}”: {found[0].reason}.")
    return found[0].name


def _default_second(table: Table, group: str, found: list[GroupCandidate], notes: list[str]) -> str:
    for each in found:
        if each.leaks and crosses(each.key, key_column(table[group])):
            notes.append(f"“{each.name}” is kept apart as well: {each.reason}.")
            return each.name
    return ""


def _default_time(table: Table, gold: np.ndarray, group: str, dates: str, notes: list[str]) -> str:
    if not dates or (group and table.origin(group) == dates):
        return ""
    groups, names = groups_of(table, group)
    if groups is not None and len(names) > 1:
        times = times_of(table, dates)[0]
        if times_of_groups(times, groups) is None and not drift(times, gold, groups):
            notes.append(
                f"The folds ignore “{dates}”: each “{group}” spans much of the time, and the "
                "class does not drift with it."
            )
            return ""
    notes.append(f"Rows are dated by “{dates}”, so blocks of time are kept whole.")
    return dates
