"""Rows known by a hash of their cells, and found again by it or by their first few cells.

Decisions in projects of the first format have nothing else.
"""

import math
import zlib
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from rarefind.data.cells import Cells, cells_of, rows_like, value_of
from rarefind.data.decisions import Action, Decision
from rarefind.data.table import Column, Table

QUOTED_COLUMNS = 6
PROBES = 8  # decisions from which to learn where the quoted columns are now
SEARCHED_COLUMNS = 200
MOST_CLASSES = 100
SURE_BITS = 8  # by which quoted cells must be rarer than one row of the table
_MULTIPLIERS = (0xBF58476D1CE4E5B9, 0x94D049BB133111EB)


def fingerprints(columns: Sequence[Column], rows: np.ndarray) -> np.ndarray:
    """A 64-bit hash of each row's cells, whatever the order of the columns."""
    total = np.zeros(len(rows), np.uint64)
    for column in columns:
        total += _term(_values(column, rows), _checksum(column.name))
    return total


def quoted(columns: Sequence[Column], row: int) -> str:
    return ", ".join(column.text(row) for column in columns[:QUOTED_COLUMNS])


def unchanged_rows(columns: Sequence[Column], decisions: Sequence[Decision]) -> list[int]:
    """The row that holds just what each decision's did; -1 if none does, or several elsewhere."""
    rows = np.clip([decision.start for decision in decisions], 0, len(columns[0]) - 1)
    wanted = _hashes(decisions)
    moved = fingerprints(columns, rows) != wanted
    if moved.any():
        everything = fingerprints(columns, np.arange(len(columns[0])))
        known, firsts, counts = np.unique(everything, return_index=True, return_counts=True)
        at = np.searchsorted(known, wanted[moved]).clip(max=len(known) - 1)
        rows[moved] = np.where((known[at] == wanted[moved]) & (counts[at] == 1), firsts[at], -1)
    return rows.tolist()


def find_hashed(table: Table, decisions: Sequence[Decision]) -> tuple[list[int], str | None]:
    """The rows, or -1, and the class column's name now. All are about one class column."""
    given = {value_of(d.value) for d in decisions if d.action == Action.RELABEL}
    column = _class_column(table, decisions, given)
    if column is None:
        return [-1] * len(decisions), None
    columns = _renamed(table, column, decisions[0].label)
    if (rows := unchanged_rows(columns, decisions)) == [decision.start for decision in decisions]:
        return rows, column.name
    rows = unchanged_rows(_without_added(columns, decisions), decisions)
    quotes = _Quotes(table, decisions)
    for at, decision in enumerate(decisions):
        # The classes may have been renamed, and then the one given means nothing.
        class_exists = not decision.value or _holds(table, column, {value_of(decision.value)})
        if rows[at] < 0 and class_exists:
            rows[at] = quotes.row(at)
    # In another table with little variety, a few rows will be the same by chance.
    variety = sum(math.log2(cells.variety) for cells in cells_of(table)) - math.log2(len(table))
    if 2 * rows.count(-1) > len(rows) and variety < SURE_BITS:
        rows = [-1] * len(rows)
    return rows, column.name


def _class_column(table: Table, decisions: Sequence[Decision], given: set[float]) -> Column | None:
    """The column of that name; or else the one that gives the old hashes under that name."""
    label = decisions[0].label
    named = table.find(label)
    # With no header, a name passes to another column when one is added.
    if named and (not given or _holds(table, named, given)):
        return named
    for column in table.columns:
        few_values = _cells(table, column).variety <= MOST_CLASSES
        if few_values and max(unchanged_rows(_renamed(table, column, label), decisions)) >= 0:
            return column
    return None


def _without_added(columns: list[Column], decisions: Sequence[Decision]) -> list[Column]:
    """The hash is a sum over the columns, so one that was added can be taken out again."""
    rows = np.arange(len(columns[0]))
    total, wanted = fingerprints(columns, rows), _hashes(decisions)
    if not np.isin(wanted, total).any():
        for added in columns:
            if np.isin(total - fingerprints([added], rows), wanted).any():
                return [column for column in columns if column is not added]
    return columns


def _hashes(decisions: Sequence[Decision]) -> np.ndarray:
    return np.array([int(decision.item, 16) for decision in decisions], np.uint64)


def _renamed(table: Table, column: Column, name: str) -> list[Column]:
    return [replace(each, name=name) if each is column else each for each in table.columns]


def _holds(table: Table, column: Column, values: set[float]) -> bool:
    return bool(np.isin(_cells(table, column).values, list(values)).any())


def _cells(table: Table, column: Column) -> Cells:
    return cells_of(table)[table.names.index(column.name)]


class _Quotes:
    """The quoted cells of some decisions, against the columns that now seem to hold them."""

    def __init__(self, table: Table, decisions: Sequence[Decision]) -> None:
        self._size, self._starts = len(table), [decision.start for decision in decisions]
        with_commas = {name for c in table.columns for name in c.names if ", " in name}
        values = [_split(decision.quote, with_commas) for decision in decisions]
        columns = self._columns(cells_of(table)[:SEARCHED_COLUMNS], values)
        # Columns sought further afield are the likelier to agree by chance.
        places = [cells_of(table).index(cells) for cells in columns.values()]
        surprises = len(values[0]) - len(places) + np.count_nonzero(np.diff([-1, *places]) != 1)
        self._sure = SURE_BITS + surprises * math.log2(len(table.columns))
        self._wanted = [
            [(c, own[at]) for at, c in columns.items() if at < len(own)] for own in values
        ]
        self._like = [rows_like(w, 0) if w else np.arange(self._size) for w in self._wanted]
        self._is_key = _tell_rows_apart(list(columns.values()))
        unmoved = [at for at, start in enumerate(self._starts) if start in self._like[at]]
        evidence = sum(self._bits_in_place(at) for at in unmoved)
        self._in_order = 5 * len(unmoved) >= 4 * len(decisions) and evidence >= self._sure

    def row(self, at: int) -> int:
        """By its quotation alone, or -1."""
        start, wanted, rows = self._starts[at], self._wanted[at], self._like[at]
        if self._in_order and start in rows:
            return start
        if not len(rows) and len(wanted) > 2:
            rows = rows_like(wanted, 1)
        if len(rows) != 1 or not (self._is_key or rows[0] == start):
            return -1
        if rows[0] == start and self._in_order and self._bits_in_place(at) >= SURE_BITS / 2:
            return start
        bits = sum(cells.bits(value) for cells, value in wanted if cells.agree(rows[0], value))
        return int(rows[0]) if bits >= math.log2(self._size) + self._sure else -1

    def _bits_in_place(self, at: int) -> float:
        """That the quoted cells are still in their row. A row's number is there in any table."""
        start = self._starts[at]
        held = [(c, v) for c, v in self._wanted[at] if c.agree(start, v)]
        return sum(c.bits(v) for c, v in held if c.count(v) > 1 or v not in (start, start + 1))

    def _columns(self, now: Sequence[Cells], values: list[list[float]]) -> dict[int, Cells]:
        """For each quoted place, the column that holds its values in the likeliest rows."""
        distinct = list(dict(zip(self._starts, values, strict=True)).items())
        probes = [(self._likeliest(now, *each), each[1]) for each in distinct[:PROBES]]
        found: dict[int, int] = {}
        for place in range(QUOTED_COLUMNS):
            expected = max(found.values(), default=-1) + 1
            asked = [(row, own[place]) for row, own in probes if place < len(own)]
            votes = {
                at: sum(bool(cells.agree(row, value)) for row, value in asked)
                for at, cells in enumerate(now)
                if at not in found.values()
            }
            best = min(votes, key=lambda at: (-votes[at], abs(at - expected)), default=None)
            if best is not None and 2 * votes[best] > len(asked):
                found[place] = best
        return {place: now[at] for place, at in found.items()}

    def _likeliest(self, now: Sequence[Cells], start: int, values: list[float]) -> int:
        """The row that holds most of the values in any of its columns; its old one if that does."""
        held = np.zeros(self._size, np.int8)
        for value in values:
            anywhere = np.zeros(self._size, bool)
            for cells in now:
                if cells.count(value) and (cells.fractional or not value % 1):
                    anywhere[cells.rows_with(value)] = True
            held += anywhere
        return start if start < self._size and held[start] == held.max() else int(held.argmax())


def _split(quote: str, with_commas: set[str]) -> list[float]:
    parts, values = quote.split(", "), []
    while parts:
        lengths = range(len(parts), 1, -1)
        length = next((n for n in lengths if ", ".join(parts[:n]) in with_commas), 1)
        values.append(value_of(", ".join(parts[:length])))
        del parts[:length]
    return values


def _tell_rows_apart(columns: list[Cells]) -> bool:
    """If they do not, a lookalike of a deleted row could pass for it."""
    if not columns:
        return False
    total = sum(_term(cells.values.view(np.uint64), at) for at, cells in enumerate(columns))
    return len(np.unique(total)) >= 0.99 * len(columns[0].values)


def _values(column: Column, rows: np.ndarray) -> np.ndarray:
    if column.numbers is not None:
        numbers = column.numbers[rows].astype(np.float64)
        return np.where(np.isnan(numbers), np.nan, numbers).view(np.uint64)
    codes, names = column.categories()
    used, places = np.unique(codes[rows], return_inverse=True)
    sums = [_checksum(names[code]) if code >= 0 else 0 for code in used.tolist()]
    return np.array(sums, np.uint64)[places]


def _checksum(text: str) -> int:
    return zlib.crc32(text.encode())


def _term(values: np.ndarray, key: int) -> np.ndarray:
    return _mix(_mix(values) + np.uint64(key))


def _mix(values: np.ndarray) -> np.ndarray:
    values = (values ^ (values >> 30)) * np.uint64(_MULTIPLIERS[0])
    values = (values ^ (values >> 27)) * np.uint64(_MULTIPLIERS[1])
    return values ^ (values >> 31)
