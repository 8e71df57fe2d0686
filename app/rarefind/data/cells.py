"""A table's cells as floats that stay the same when a column is retyped or its cells respelt."""

import math
import zlib
from contextlib import suppress
from functools import cached_property
from weakref import WeakKeyDictionary

import numpy as np

from rarefind.data.table import Column, Table

EMPTY = -(2.0**52)  # a text is this less its checksum, so it lies below any likely number
SAMPLE = 1024  # rows that tell how varied a column is, and how finely it is written
_DIGITS = 15  # all that a spreadsheet keeps
_MOST_ROOM = 256
_MISSING = ("", "na", "n/a", "?", "null")

_CELLS: WeakKeyDictionary[Table, tuple["Cells", ...]] = WeakKeyDictionary()


def value_of(text: str) -> float:
    plain = " ".join(text.casefold().split())
    if plain in _MISSING:
        return EMPTY
    with suppress(ValueError):
        number = float(plain.replace(",", "."))
        return number + 0.0 if EMPTY < number < math.inf else EMPTY
    return EMPTY - zlib.crc32(plain.encode(errors="replace"))


def cells_of(table: Table) -> tuple["Cells", ...]:
    """Kept for as long as the table is, since every decision asks."""
    if table not in _CELLS:
        _CELLS[table] = tuple(map(Cells, table.columns))
    return _CELLS[table]


class Cells:
    """Of one column. Its mean and spread outlast sorting, rounding and a new name."""

    def __init__(self, column: Column) -> None:
        self.name = column.name
        if column.numbers is None:
            codes, names = column.categories()
            self.values = np.array([*map(value_of, names), EMPTY])[codes]
        else:
            usable = np.isfinite(column.numbers)
            self.values = np.asarray(column.numbers, np.float64)
            if not usable.all():
                self.values = np.where(usable, self.values, EMPTY)
        numbers, texts = self.values[self.values > EMPTY], self.values[self.values < EMPTY]
        measured = numbers if len(numbers) >= len(texts) else (EMPTY - texts) / 2**32
        measured = measured.clip(max=-EMPTY) if len(measured) else np.zeros(1)
        self.mean, self.spread = float(measured.mean()), float(measured.std())
        self.digest = zlib.crc32((self.values + 0.0).data)  # the same only in the same order
        self._sample = np.unique(self.values[:: len(self.values) // SAMPLE + 1])
        self.variety = len(self._sample)
        self.fractional = bool((self._sample % 1).any())

    def agree(self, rows: np.ndarray | int, value: float) -> np.ndarray:
        """Which rows hold `value`, as far as this column's rounding lets one tell."""
        return np.abs(self.values[rows] - value) <= self._slack(value)

    def count(self, value: float) -> int:
        first, stop = self._range(value)
        return stop - first

    def rows_with(self, value: float) -> np.ndarray:
        return self._order[slice(*self._range(value))]

    def bits(self, value: float) -> float:
        """How much it says about a row that it holds this value."""
        (first, stop), ordered = self._range(value), self._sorted
        bits = math.log2(len(ordered) / max(stop - first, 1))
        if stop - first != 1 or not 0 < first < len(ordered) - 1:
            return bits
        # Where values are sparse and uneven, as measurements are, even one match is unlikely.
        gaps = np.diff(ordered[first - 1 : stop + 1])
        room = 1 if np.isclose(*gaps) else gaps.mean() / max(2 * self._slack(value), 1e-12)
        return bits + (math.log2(np.clip(room, 1, _MOST_ROOM)) if value > EMPTY else 0)

    def _range(self, value: float) -> tuple[int, int]:
        slack, ordered = self._slack(value), self._sorted
        first, stop = ordered.searchsorted(value - slack), value + slack
        return int(first), int(ordered.searchsorted(stop, "right"))

    def _slack(self, value: float) -> float:
        if value <= EMPTY or value == 0:
            return 0.0
        decimals, digits = self._precision
        place = -decimals
        if value % 1 or abs(value) >= 1e11:  # spreadsheets write long numbers as 1.23457E+11
            place = max(place, math.floor(math.log10(abs(value))) + 1 - digits)
        return 0.5001 * 10.0**place

    @cached_property
    def _precision(self) -> tuple[int, int]:
        """The decimals and the significant digits that suffice for nearly all of its numbers."""
        numbers = self._sample[(self._sample > EMPTY) & (self._sample != 0)]
        written = [f"{abs(n):.{_DIGITS - 1}e}".split("e") for n in numbers[:: self._step].tolist()]
        digits = [len(mantissa.replace(".", "").rstrip("0")) for mantissa, _ in written]
        decimals = [
            count - 1 - int(power) for count, (_, power) in zip(digits, written, strict=True)
        ]
        if not written:
            return 0, _DIGITS
        most = len(written) * 9 // 10  # a cell typed in since may have more
        return max(sorted(decimals)[most], 0), sorted(digits)[most]

    @property
    def _step(self) -> int:
        return self.variety // 64 + 1

    @cached_property
    def _sorted(self) -> np.ndarray:
        return np.sort(self.values)

    @cached_property
    def _order(self) -> np.ndarray:
        return np.argsort(self.values).astype(np.int32)


def rows_like(wanted: list[tuple[Cells, float]], edits: int) -> np.ndarray:
    """The rows that hold all of these values but at most `edits`, in order."""
    wanted = sorted(wanted, key=lambda pair: pair[0].count(pair[1]))
    # Such a row holds one of any `edits + 1` values, and the rarest are quickest to look up.
    parts = [cells.rows_with(value) for cells, value in wanted[: edits + 1]]
    rows = np.unique(np.concatenate(parts)) if edits else parts[0]
    misses = np.zeros(len(rows), np.int8)
    for cells, value in wanted:
        misses += ~cells.agree(rows, value)
        rows, misses = rows[misses <= edits], misses[misses <= edits]
    return np.sort(rows)
