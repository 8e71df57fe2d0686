"""Rows known by a hash of their cells, and found again by it and by their first few cells.

Decisions in projects of the first format have nothing else. The hash is a sum over the columns,
so a row still proves itself after columns are added, or after one is renamed or retyped.
"""

import math
import zlib
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace

import numpy as np

from rarefind.data.cells import EMPTY, Cells, cells_of, rows_like, value_of
from rarefind.data.decisions import Action, Decision
from rarefind.data.table import Column, Table

QUOTED_COLUMNS = 6
PROBES = 8  # decisions from which to learn where the quoted columns are now
SEARCHED_COLUMNS = 200
SEARCHED_CELLS = 200_000  # in a larger table, only rows with the quoted cells are hashed
CLASS_COLUMNS = 15  # at each end of the table, among which a renamed one is sought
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
    wanted = np.array([int(decision.item, 16) for decision in decisions], np.uint64)
    moved = fingerprints(columns, rows) != wanted
    if moved.any():
        everything = fingerprints(columns, np.arange(len(columns[0])))
        known, firsts, counts = np.unique(everything, return_index=True, return_counts=True)
        at = np.searchsorted(known, wanted[moved]).clip(max=len(known) - 1)
        rows[moved] = np.where((known[at] == wanted[moved]) & (counts[at] == 1), firsts[at], -1)
    return rows.tolist()


def find_hashed(table: Table, decisions: Sequence[Decision]) -> tuple[list[int], str | None]:
    """The rows, or -1, and the class column's name now. All are about one class column."""
    rows, label = unchanged_rows(table.columns, decisions), decisions[0].label
    named = table.find(label)
    if named and rows == [decision.start for decision in decisions]:
        return rows, named.name
    quotes = _Quotes(table, decisions)
    given = {value_of(d.value) for d in decisions if d.action == Action.RELABEL}
    # With no header, a name passes to another column when one is added.
    if named and (max(rows) >= 0 or not given or _holds(table, named, given)):
        options = [named]
    else:
        ends = dict.fromkeys((*table.columns[:CLASS_COLUMNS], *table.columns[-CLASS_COLUMNS:]))
        options = [column for column in ends if _could_be_class(table, column, given)]
    proofs = [_proven(table, option, decisions, quotes.candidates) for option in options]
    counts = [sum(bool(found) and kept for found, kept in proof) for proof in proofs]
    for at, option in enumerate(options):  # of two that explain it, one may need no other change
        renamed = [replace(c, name=label) if c is option else c for c in table.columns]
        counts[at] += len(options) > 1 and max(unchanged_rows(renamed, decisions)) >= 0
    chosen = int(np.argmax(counts or [0]))
    # Many a column holds a 0 or a 1, but a word is evidence in itself.
    evident = options == [named] or any(counts) or min(given, default=0) < EMPTY
    if not options or counts.count(counts[chosen]) > 1 or not evident:
        return [-1] * len(rows), None
    column, proof, unchanged = options[chosen], proofs[chosen], [row >= 0 for row in rows]
    in_order = all(
        d.start in found for d, (found, _) in zip(decisions, proof, strict=True) if found
    )
    for at, (decision, (found, kept)) in enumerate(zip(decisions, proof, strict=True)):
        if in_order and decision.start in found:
            rows[at] = decision.start
        elif rows[at] < 0:
            rows[at] = quotes.row(at) if not found else min(found) if len(found) == 1 else -1
        # The classes may have been renamed, and then the one given means nothing.
        if (
            decision.value
            and not (kept or unchanged[at])
            and not _holds(table, column, {value_of(decision.value)})
        ):
            rows[at] = -1
    # In another table with little variety, a few rows will be the same by chance.
    variety = sum(math.log2(cells.variety) for cells in cells_of(table)) - math.log2(len(table))
    if 2 * rows.count(-1) > len(rows) and variety < SURE_BITS:
        rows = [-1] * len(rows)
    return rows, column.name


def _holds(table: Table, column: Column, values: set[float]) -> bool:
    return bool(np.isin(_cells(table, column).values, list(values)).any())


def _could_be_class(table: Table, column: Column, given: set[float]) -> bool:
    few = _cells(table, column).variety <= min(MOST_CLASSES, len(table) // 2 + 1)
    return few and (not given or _holds(table, column, given))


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
        searched = np.full(self._size, self._size * len(table.columns) <= SEARCHED_CELLS)
        for rows in (np.clip(self._starts, 0, self._size - 1), *self._like):
            searched[rows] = True
        self.candidates = np.flatnonzero(searched)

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


def _proven(
    table: Table, label: Column, decisions: Sequence[Decision], rows: np.ndarray
) -> list[tuple[set[int], bool]]:
    """For each decision, the rows that give its hash, and whether with `label` as it was."""
    wanted = np.unique(np.array([int(decision.item, 16) for decision in decisions], np.uint64))
    found: dict[int, set[int]] = defaultdict(set)
    kept = set()
    for hashes, same_label in _former_hashes(table, label, decisions[0].label, rows, wanted):
        for at in np.flatnonzero(np.isin(hashes, wanted)).tolist():
            found[int(hashes[at])].add(int(rows[at]))
            kept |= {int(hashes[at])} if same_label else set()
    return [(found[item], item in kept) for item in (int(d.item, 16) for d in decisions)]


def _former_hashes(
    table: Table, label: Column, name: str, rows: np.ndarray, wanted: np.ndarray
) -> Iterator[tuple[np.ndarray, bool]]:
    """The rows' hashes before each change that can be undone, with `label` called `name`."""
    columns = [replace(c, name=name) if c is label else c for c in table.columns]
    total, passed = fingerprints(columns, rows), np.zeros(len(rows), np.uint64)
    for column, cells in zip(columns, cells_of(table), strict=True):
        values, key = _values(column, rows), _checksum(column.name)
        is_label, term = cells.name == label.name, _term(values, key)
        rest, passed = total - term, passed + term
        for without_added in (rest, passed, total - passed):
            yield without_added, not is_label or without_added is passed
        if column.numbers is None:
            numbers = np.where(cells.values[rows] > EMPTY, cells.values[rows], np.nan)
            yield rest + _term(numbers.view(np.uint64), key), True
        else:
            texts = [_checksum(column.text(row)) for row in rows[: 100 * MOST_CLASSES].tolist()]
            yield rest[: len(texts)] + _term(np.array(texts, np.uint64), key), True
        if is_label:  # a correction typed into the file
            for former in np.unique(_values(column, np.arange(len(table))))[:MOST_CLASSES]:
                yield rest + _term(np.array([former]), key), True
            continue
        mixed = _mix(values)
        keys = np.concatenate([_unmix(each - rest) - mixed for each in wanted[:3]])
        for former in np.unique(keys[keys < 2**32]).tolist():  # the checksum of a former name
            yield rest + _term(values, former), True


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


def _unmix(values: np.ndarray) -> np.ndarray:
    first, second = (np.uint64(pow(multiplier, -1, 2**64)) for multiplier in _MULTIPLIERS)
    values = (values ^ (values >> 31) ^ (values >> 62)) * second
    values = (values ^ (values >> 27) ^ (values >> 54)) * first
    return values ^ (values >> 30) ^ (values >> 60)
