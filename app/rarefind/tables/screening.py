"""Which columns are fit to be features: not identifiers, and not the label in disguise."""

import re
from dataclasses import dataclass, replace
from enum import Enum

import numpy as np

from rarefind.data.class_column import REMARKS_NAME
from rarefind.data.table import Column, Table
from rarefind.evaluation.classes import cross_counts
from rarefind.tables.prose import as_categories

SPEECH_COLUMNS = ("file", "speaker", "start", "end", "word")
ID_NAME = re.compile(r"(?:^|[\W_])(?i:id)$|[a-z]I[dD]$")
_FEWEST_ROWS = 20  # with fewer, a pattern may well be chance
_GIVEN_AWAY = 0.99  # Average Recall from looking up one column's value
_RESPELT = 0.97  # of each class have one value: a copy of the label, with a few slips


class Finding(Enum):
    NAMES_ROWS = "names the rows"
    EMPTY = "has no values"
    CONSTANT = "has the same value in every row"
    IDENTIFIER = "looks like an identifier"
    RECURS = "has the same texts in group after group"
    REMARKS = "holds occasional remarks, which may have been written knowing the class"
    GIVEAWAY = "gives the label away"
    PREDICTS = "nearly tells the class by itself"
    SEPARATES = "separates the classes perfectly by itself"
    FOLLOWS = "never varies within a class, as if made from the label"


_USED = (None, Finding.PREDICTS, Finding.SEPARATES, Finding.FOLLOWS)  # as a measurement may
_NEVER_USED = (Finding.NAMES_ROWS, Finding.EMPTY, Finding.CONSTANT, Finding.RECURS)


@dataclass(frozen=True)
class Screened:
    name: str
    finding: Finding | None
    used: bool  # unless the user says otherwise

    @property
    def may_be_used(self) -> bool:
        return self.finding not in _NEVER_USED


def screen(
    table: Table, gold: np.ndarray, reserved: tuple[str, ...], strict: bool = False
) -> tuple[Screened, ...]:
    """Every column but the reserved ones. `gold` is negative for rows that take no part.

    `strict` sets aside prose and whatever nearly tells the class, as recipes of version 1 expect.
    """
    rows = np.flatnonzero(gold >= 0)
    rows = rows[np.argsort(gold[rows], kind="stable")]
    naming = speech_columns(table)
    findings = {
        column.name: Finding.NAMES_ROWS
        if column.identifies or column.name.casefold() in naming
        else _examine(as_categories(column) if strict else column, rows, gold[rows])
        for column in table.columns
        if column.name not in reserved
    }
    for name, finding in findings.items():
        if finding in _USED and not strict and _holds_remarks(table[name]):
            findings[name] = Finding.REMARKS
    columns = [
        Screened(name, f, f in _USED and not (strict and f is Finding.PREDICTS))
        for name, f in findings.items()
    ]
    if any(column.used for column in columns):
        return tuple(columns)
    # Suspects that are all there is must be what the user meant to learn from.
    return tuple(replace(column, used=column.may_be_used) for column in columns)


def speech_columns(table: Table) -> set[str]:
    """Those that are no measurements. Ours has a labels file's columns before `start`."""
    if not is_from_speech(table):
        return set()
    names = [name.casefold() for name in table.names]
    start = names.index("start") if "start" in names else 0
    ours = (*names[:2], *names[start : start + 3]) == SPEECH_COLUMNS
    return {*SPEECH_COLUMNS, *(names[:start] if ours else ())}


def is_from_speech(table: Table) -> bool:
    return all(table.find(name) is not None for name in ("file", "start", "end"))


def _holds_remarks(column: Column) -> bool:
    """Text that most rows have is data, whatever it is called."""
    named = REMARKS_NAME.fullmatch(column.name)
    return bool(named and column.numbers is None and column.filled.mean() < 0.5)


def _examine(column: Column, rows: np.ndarray, gold: np.ndarray) -> Finding | None:
    """`rows` come class by class."""
    is_text = column.numbers is None
    values, known = column.values[rows], column.filled[rows]
    distinct = np.unique(values[known])
    if not len(distinct):
        return Finding.EMPTY
    if len(distinct) == 1 and known.all():
        return Finding.CONSTANT
    if column.is_prose:
        return None
    if is_identifier(column, rows):
        return Finding.IDENTIFIER
    if len(rows) < _FEWEST_ROWS:
        return None
    starts = np.flatnonzero(np.diff(gold, prepend=-1))
    few = len(distinct) <= (len(rows) // 5 if is_text else 2 * len(starts))
    if few or not known.all():
        codes = np.where(known, 1 + np.searchsorted(distinct, values) if few else 1, 0)
        counts = cross_counts(gold, codes, (gold.max() + 1, codes.max() + 1))[gold[starts]]
        if _lookup_recall(counts) >= _GIVEN_AWAY:
            return Finding.GIVEAWAY if _is_disguise(counts, is_text) else Finding.PREDICTS
    lows, highs = np.minimum.reduceat(values, starts), np.maximum.reduceat(values, starts)
    if (lows == highs).all():
        return Finding.FOLLOWS
    order = np.argsort(lows)
    apart = not is_text and (highs[order][:-1] < lows[order][1:]).all()
    return Finding.SEPARATES if apart else None


def is_identifier(column: Column, rows: np.ndarray) -> bool:
    values, known = column.values[rows], column.filled[rows]
    if (values[known] != values[known].round()).any():
        return False
    if ID_NAME.search(column.name):
        return True
    if column.numbers is None:
        return len(np.unique(values[known])) > max(known.sum() / 2, _FEWEST_ROWS // 2)
    # A row number, perhaps shuffled or with a few rows deleted.
    dense = len(values) >= _FEWEST_ROWS and len(values) - 1 <= np.ptp(values) < 1.25 * len(column)
    return bool(dense and len(np.unique(values)) == len(values))


def _is_disguise(counts: np.ndarray, is_text: bool) -> bool:
    """The label respelt, or divided more finely. `counts` is (classes, values), gaps first."""
    if (counts.max(axis=1) >= _RESPELT * counts.sum(axis=1)).all():
        return True
    if _lookup_recall(np.column_stack([counts[:, 0], counts[:, 1:].sum(axis=1)])) >= _GIVEN_AWAY:
        return True
    held = counts[:, 1:][:, counts[:, 1:].any(axis=0)]
    # Grades that rise from one class to the next are a measurement, however well they divide.
    graded = not is_text and np.count_nonzero(np.diff(held.argmax(axis=0))) < len(counts)
    return not graded and bool((np.count_nonzero(held, axis=0) == 1).all())


def _lookup_recall(counts: np.ndarray) -> float:
    """Average Recall from giving each value the class that most of its rows have."""
    wins = counts.argmax(axis=0) == np.arange(len(counts))[:, None]
    return float(((counts * wins).sum(axis=1) / counts.sum(axis=1)).mean())
