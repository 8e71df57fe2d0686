"""Finding anchored rows in a table that has changed: first its columns, then each row."""

import math
from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from statistics import median_high

import numpy as np

from rarefind.data.cells import Cells, cells_of, rows_like
from rarefind.data.row_anchors import Cell, RowAnchor
from rarefind.data.table import Table

# Bits by which a match must be rarer than one row of the table, lest it be chance.
SURE_BITS = 12
FAMILIAR_BITS = 4  # enough where the columns' statistics show the table to be the same one
# Those statistics move by about this many standard errors when a tenth of the rows come or go.
FAMILIAR_ERRORS = 0.5
ALIKE = 0.3  # the furthest, in spreads, that a renamed column's statistics may have moved
FEW_ROWS = 20  # too few for statistics to tell tables apart
CELLS_PER_EDIT = 5

Columns = dict[str, Cells]  # by their former names


@dataclass(frozen=True)
class Sought:
    anchor: RowAnchor
    row: int  # where it was
    given: frozenset[float]  # classes that it was given, which may have been typed into the file


def find_rows(table: Table, sought: Sequence[Sought]) -> tuple[list[int], str | None]:
    """The rows, or -1, and the class column's name now. All were anchored in one table."""
    best: tuple[list[int], str | None] = [-1] * len(sought), None
    tried: list[Columns] = []
    named = {cells.name.casefold(): at for at, cells in enumerate(cells_of(table))}
    # Names mislead where a file has no header, and positions once a column is added.
    hints: tuple[Callable[[Cell], int | None], ...] = (
        lambda cell: named.get(cell.name.casefold()),
        lambda _: None,
        lambda cell: cell.position if cell.position < len(table.columns) else None,
    )
    label = sought[0].anchor.cells[0].name
    for hint in hints:
        if -1 not in best[0]:
            break
        if (columns := _columns(table, sought, hint)) not in tried and label in columns:
            tried.append(columns)
            rows = _Search(columns, sought, len(table)).rows()
            if rows.count(-1) < best[0].count(-1):
                best = rows, columns[label].name
    return best


def _columns(table: Table, sought: Sequence[Sought], hint: Callable[[Cell], int | None]) -> Columns:
    """Each former column is the hinted one or else the most alike, if that has its values."""
    now, former = cells_of(table), _former(sought)
    seen: dict[str, list[float]] = defaultdict(list)
    for each in sought[:20]:
        seen[each.anchor.cells[0].name] += each.given
    for each in sought:
        for cell in each.anchor.cells:
            if len(seen[cell.name]) < 60:
                seen[cell.name] += (
                    v for v in (cell.value, cell.above, cell.below) if v is not None
                )
    mean, spread, digest = np.array([(c.mean, c.spread, c.digest) for c in now]).T
    offers = []
    for name, cell in former.items():
        moved = _moved(cell, mean, spread)
        if (hinted := hint(cell)) is not None:
            offers.append((-2.0, name, hinted))
        cost = np.where(digest == cell.digest, -1, moved)
        cost += 1e-9 * np.abs(np.arange(len(now)) - cell.position)
        offers += [(cost[at], name, at) for at in np.argsort(cost)[:8].tolist() if cost[at] < ALIKE]
    found: dict[str, int] = {}
    taken = set()
    for _, name, at in sorted(offers):
        if name not in found and at not in taken:
            held = sum(now[at].count(value) > 0 for value in seen[name])
            if 3 * held >= len(seen[name]):
                found[name] = at
                taken.add(at)
    return {name: now[at] for name, at in found.items()}


def _former(sought: Sequence[Sought]) -> dict[str, Cell]:
    return {cell.name: cell for each in sought for cell in each.anchor.cells}


def _moved(cell: Cell, mean: np.ndarray | float, spread: np.ndarray | float) -> np.ndarray:
    apart = np.abs(mean - cell.mean) + np.abs(spread - cell.spread)
    return apart / (np.maximum(spread, cell.spread) + 1e-9 * abs(cell.mean) + 1e-30)


class _Search:
    def __init__(self, columns: Columns, sought: Sequence[Sought], rows: int) -> None:
        self._columns, self._sought, self._rows = columns, sought, rows
        label = sought[0].anchor.cells[0].name
        pairs = [
            (cell, columns[name])
            for name, cell in _former(sought).items()
            if name in columns and name != label and cell.spread
        ]
        intact = [old.digest == new.digest for old, new in pairs]
        self._in_order = 2 * sum(intact) > len(intact)
        errors = [float(_moved(old, new.mean, new.spread)) * rows**0.5 for old, new in pairs]
        self._familiar = bool(pairs) and median_high(errors) < FAMILIAR_ERRORS

    def rows(self) -> list[int]:
        found = [self._find(each) for each in self._sought]
        evidence = [max(bits, 0) for row, bits in found if row >= 0]
        # A match that could be chance stands only if this is plainly the same table.
        same_table = 2 * len(evidence) >= len(found) and (
            self._familiar or self._in_order or self._rows < FEW_ROWS or sum(evidence) >= SURE_BITS
        )
        rows = [row if same_table or bits >= SURE_BITS else -1 for row, bits in found]
        claims = np.bincount(np.array(rows) + 1)
        return [row if claims[row + 1] == 1 else -1 for row in rows]

    def _find(self, sought: Sought) -> tuple[int, float]:
        """The row or -1, and by how many bits such a match is rarer than one row of the table."""
        kept = [
            (bit, cell, self._columns[cell.name])
            for bit, cell in enumerate(sought.anchor.cells)
            if cell.name in self._columns
        ]
        if len(kept) < 2:
            return -1, 0
        row, one_row = _Row(sought, kept), math.log2(self._rows)
        unmoved = self._in_order and sought.row < self._rows
        if unmoved and not row.misses(np.array([sought.row]))[0]:
            return sought.row, SURE_BITS
        most_edits = min(max(1, len(kept) // CELLS_PER_EDIT), len(kept) - 2)
        for edits in sorted({0, min(1, most_edits), most_edits}):
            rows = rows_like([(cells, cell.value) for _, cell, cells in kept[1:]], edits)
            if len(best := row.best(rows)) == 1 and row.singled_out(best[0]):
                bits = row.bits(best[0]) - one_row
                whole = not row.misses(best)[0] and row.lookalikes_known(best[0])
                if whole or bits >= (FAMILIAR_BITS if self._familiar else SURE_BITS):
                    return int(best[0]), bits
            between, bits = row.between_its_neighbours(rows)
            if len(between) == 1 and bits - one_row >= SURE_BITS:
                return int(between[0]), bits - one_row
            if unmoved and sought.row in between:
                return sought.row, 0
        return -1, 0


class _Row:
    """One anchor against the columns that are left of it. Cells are bits of a mask."""

    def __init__(self, sought: Sought, kept: list[tuple[int, Cell, Cells]]) -> None:
        self._anchor, self._given, self._kept = sought.anchor, sought.given, kept

    def misses(self, rows: np.ndarray) -> np.ndarray:
        """For each row, the cells that it does not hold. A class given to it counts as held."""
        masks = np.zeros(len(rows), np.int32)
        for bit, cell, cells in self._kept:
            masks |= (~cells.agree(rows, cell.value)).astype(np.int32) << bit
        typed = np.isin(self._kept[0][2].values[rows], list(self._given))
        return np.where(typed, masks & ~1, masks)

    def best(self, rows: np.ndarray) -> np.ndarray:
        """Those with the fewest edits and, of these, any that still have their class."""
        _, cell, classes = self._kept[0]
        cost = 2 * np.bitwise_count(self.misses(rows)) + (classes.values[rows] != cell.value)
        return rows[cost == cost.min()] if len(rows) else rows

    def singled_out(self, row: int) -> bool:
        """No lookalike would fit as well as this row does, had the row itself been deleted."""
        same, rounded = self._agreement(row)
        return all(at_all & same or far & rounded for at_all, far in self._anchor.lookalikes)

    def lookalikes_known(self, row: int) -> bool:
        same, rounded = self._agreement(row)
        return len(self._anchor.cells) - (same | rounded).bit_count() < self._anchor.listed_below

    def bits(self, row: int) -> float:
        return sum(c.bits(cell.value) for _, cell, c in self._kept if c.agree(row, cell.value))

    def between_its_neighbours(self, rows: np.ndarray) -> tuple[np.ndarray, float]:
        """The rows with the same rows above and below them, and how much that says of the first."""
        misses, bits, last = self.misses(rows), 0.0, len(self._kept[0][2].values) - 1
        for step, side in ((-1, "above"), (1, "below")):
            if getattr(self._kept[0][1], side) is None:
                continue
            fits = (rows + step >= 0) & (rows + step <= last)
            for bit, cell, cells in self._kept[1:]:
                agrees = cells.agree((rows + step).clip(0, last), getattr(cell, side))
                fits &= agrees | (misses >> bit & 1 > 0)  # as in a column of new row numbers
                bits += cells.bits(getattr(cell, side)) if (agrees & fits).any() else 0
            rows, misses = rows[fits], misses[fits]
        return rows, bits + self.bits(rows[0]) if len(rows) else 0

    def _agreement(self, row: int) -> tuple[int, int]:
        same = sum(1 << bit for bit, cell, c in self._kept if c.values[row] == cell.value)
        return same, sum(1 << bit for bit, cell, c in self._kept if c.agree(row, cell.value))
