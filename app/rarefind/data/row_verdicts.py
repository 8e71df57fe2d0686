"""Decisions about a table's rows. A row is known by what it holds, so sorting loses nothing."""

import zlib
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from rarefind.data.decisions import Action, Decision
from rarefind.data.table import Column, Table

QUOTED_COLUMNS = 6


@dataclass(frozen=True)
class RowVerdicts:
    standing: dict[int, Decision]  # the latest verdict on each row
    notes: dict[int, str]
    lost: tuple[Decision, ...]  # their rows are gone or edited


def decide_row(table: Table, label: str, row: int, action: Action, **details: Any) -> Decision:
    """`table` is the table as read, not one that is already relabelled."""
    columns = _naming(table)
    return Decision(
        action,
        _scope(table, label),
        f"{fingerprints(columns, np.array([row]))[0]:016x}",
        int(row),
        quote=", ".join(column.text(row) for column in columns[:QUOTED_COLUMNS]),
        **details,
    )


def row_verdicts(table: Table, label: str, decisions: Sequence[Decision]) -> RowVerdicts:
    name = _scope(table, label)
    relevant = [each for each in decisions if each.label == name and not each.about_text]
    standing, notes, lost = {}, {}, []
    for decision, row in zip(relevant, _locate(table, relevant), strict=True):
        if row < 0:
            lost.append(decision)
        elif decision.action == Action.NOTE:
            notes[row] = decision.note
        else:
            standing[row] = decision
            if decision.note:
                notes[row] = decision.note
    standing = {row: d for row, d in standing.items() if d.action != Action.WITHDRAW}
    return RowVerdicts(standing, notes, tuple(lost))


def relabelled(table: Table, label: str, decisions: Sequence[Decision]) -> Table:
    """The table with its corrected classes; the very same object if there are none."""
    verdicts = row_verdicts(table, label, decisions).standing
    classes = {row: d.value for row, d in verdicts.items() if d.action == Action.RELABEL}
    if not classes:
        return table
    old = table[label]
    codes, names = old.categories()
    codes, names = codes.copy(), tuple(dict.fromkeys((*names, *classes.values())))
    codes[list(classes)] = [names.index(name) for name in classes.values()]
    new = replace(old, numbers=None, codes=codes, names=names)
    return replace(table, columns=tuple(new if c is old else c for c in table.columns))


def _locate(table: Table, decisions: Sequence[Decision]) -> list[int]:
    """The row that each decision is about now; -1 if none, or several, hold what it held."""
    if not decisions or not len(table):
        return [-1] * len(decisions)
    columns = _naming(table)
    rows = np.clip([decision.start for decision in decisions], 0, len(table) - 1)
    wanted = np.array([int(decision.item, 16) for decision in decisions], np.uint64)
    moved = fingerprints(columns, rows) != wanted
    if moved.any():
        everything = fingerprints(columns, np.arange(len(table)))
        known, firsts, counts = np.unique(everything, return_index=True, return_counts=True)
        at = np.searchsorted(known, wanted[moved]).clip(max=len(known) - 1)
        rows[moved] = np.where((known[at] == wanted[moved]) & (counts[at] == 1), firsts[at], -1)
    return rows.tolist()


def _scope(table: Table, label: str) -> str:
    """The tasks on one set of recordings share their rows and the name of their class column."""
    return table.speech.target if table.speech else table[label].name


def _naming(table: Table) -> Sequence[Column]:
    """A stretch of a recording stays itself when its features are measured anew."""
    return [table[name] for name in ("file", "start", "end")] if table.speech else table.columns


def fingerprints(columns: Sequence[Column], rows: np.ndarray) -> np.ndarray:
    """A 64-bit hash of each row's cells, whatever the order of the columns."""
    total = np.zeros(len(rows), np.uint64)
    for column in columns:
        if column.numbers is not None:
            numbers = column.numbers[rows].astype(np.float64)
            values = np.where(np.isnan(numbers), np.nan, numbers).view(np.uint64)
        else:
            codes, names = column.categories()
            used, places = np.unique(codes[rows], return_inverse=True)
            sums = [zlib.crc32(names[code].encode()) if code >= 0 else 0 for code in used.tolist()]
            values = np.array(sums, np.uint64)[places]
        total += _mix(_mix(values) + np.uint64(zlib.crc32(column.name.encode())))
    return total


def _mix(values: np.ndarray) -> np.ndarray:
    values = (values ^ (values >> 30)) * np.uint64(0xBF58476D1CE4E5B9)
    values = (values ^ (values >> 27)) * np.uint64(0x94D049BB133111EB)
    return values ^ (values >> 31)
