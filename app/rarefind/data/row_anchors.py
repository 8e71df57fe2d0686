"""What a decision keeps of its row: some telling cells, and how near other rows came to them."""

import zlib

import msgspec
import numpy as np

from rarefind.data.cells import EMPTY, Cells, cells_of, value_of
from rarefind.data.decisions import Decision
from rarefind.data.spoken_rows import on_test_recordings
from rarefind.data.table import Table

KEPT_CELLS = 14
MOST_CELLS = 24  # with those that tell the row from its lookalikes
NEAR = 4  # rows that differ in more cells than this are not lookalikes
MOST_LOOKALIKES = 16
CLOSE = 0.05  # of a column's spread: rounding may do away with a smaller difference


class Cell(msgspec.Struct, array_like=True, frozen=True):
    name: str  # these five describe its column
    position: int
    mean: float
    spread: float
    digest: int
    value: float
    above: float | None  # None at the table's edge
    below: float | None


class RowAnchor(msgspec.Struct, array_like=True, frozen=True):
    cells: tuple[Cell, ...]  # the class first
    # For each lookalike, a bit for each cell in which it differs: at all, and by more than CLOSE.
    lookalikes: tuple[tuple[int, int], ...]
    listed_below: int  # every row that differs in fewer cells than this is among them
    rows: int  # in the table
    class_existed: bool  # the class given to the row was one of the column's
    tested: bool  # the table was a study's test table, not the project's own


def table_digest(table: Table) -> str:
    """The same for as long as no cell and no name changes."""
    described = "".join(f"{cells.name}\n{cells.digest}\n" for cells in cells_of(table))
    return f"{zlib.crc32(described.encode(errors='replace')):08x}"


def anchor_row(table: Table, label: str, row: int, given: str, tested: bool) -> bytes:
    columns = cells_of(table)
    chosen = _telling(columns, table.names.index(label), row)
    lookalikes, listed_below = _lookalikes([columns[at] for at in chosen], row)

    def cell(position: int) -> Cell:
        own = columns[position]
        around = (
            float(own.values[at]) if 0 <= at < len(table) else None for at in (row - 1, row + 1)
        )
        value = float(own.values[row])
        return Cell(own.name, position, own.mean, own.spread, own.digest, value, *around)

    existed = bool(given) and bool((columns[chosen[0]].values == value_of(given)).any())
    anchor = RowAnchor(
        tuple(map(cell, chosen)), lookalikes, listed_below, len(table), existed, tested
    )
    return zlib.compress(msgspec.msgpack.encode(anchor))


def unpacked(anchor: bytes) -> RowAnchor | None:
    """None for a decision that has none, or a damaged one."""
    try:
        return msgspec.msgpack.decode(zlib.decompress(anchor), type=RowAnchor)
    except (zlib.error, ValueError):
        return None


def on_test_table(decision: Decision) -> bool:
    anchor = None if decision.about_text else unpacked(decision.anchor)
    return anchor.tested if anchor else on_test_recordings(decision)


def _telling(columns: tuple[Cells, ...], label: int, row: int) -> list[int]:
    """The class, the cells that say most about the row, and any that its lookalikes lack."""
    values = _row(columns, row)
    variety, mean, spread = np.array([(c.variety, c.mean, c.spread) for c in columns]).T
    # In a column of mostly zeros, the squared z-score of a one is about how rare it is.
    oddness = np.where(values > EMPTY, (values.clip(max=-EMPTY) - mean) / (spread + 1e-30), 0) ** 2
    rarity = np.where(values == EMPTY, 1, np.maximum(variety, oddness))
    ranked = [at for at in np.argsort(-rarity, kind="stable").tolist() if at != label]
    chosen, spare = [label, *ranked[: KEPT_CELLS - 1]], np.array(ranked[KEPT_CELLS - 1 :], int)
    if len(spare):
        rows, counts = _near([columns[at] for at in chosen], row)
        for other in rows[counts <= 2][:MOST_LOOKALIKES].tolist():
            differing = spare[_row(columns, other)[spare] != values[spare]]
            chosen += [at for at in differing[:2].tolist() if at not in chosen]
    return chosen[:MOST_CELLS]


def _row(columns: tuple[Cells, ...], row: int) -> np.ndarray:
    return np.array([cells.values[row] for cells in columns])


def _far(cells: Cells, rows: np.ndarray | slice, row: int) -> np.ndarray:
    if not cells.fractional or cells.values[row] <= EMPTY:
        return cells.values[rows] != cells.values[row]
    return np.abs(cells.values[rows] - cells.values[row]) > CLOSE * cells.spread


def _near(columns: list[Cells], row: int) -> tuple[np.ndarray, np.ndarray]:
    """The other rows that are far from this one in at most NEAR cells, and in how many."""
    counts = np.zeros(len(columns[0].values), np.uint8)
    for cells in columns[: NEAR + 3]:
        counts += _far(cells, slice(None), row)
    counts[row] = NEAR + 1
    rows = np.flatnonzero(counts <= NEAR)
    counts = counts[rows]
    for cells in columns[NEAR + 3 :]:
        counts += _far(cells, rows, row)
        rows, counts = rows[counts <= NEAR], counts[counts <= NEAR]
    order = np.argsort(counts, kind="stable")
    return rows[order], counts[order]


def _lookalikes(columns: list[Cells], row: int) -> tuple[tuple[tuple[int, int], ...], int]:
    rows, counts = _near(columns, row)
    at_all, far = np.zeros((2, len(rows)), np.int32)
    for bit, cells in enumerate(columns):
        at_all |= (cells.values[rows] != cells.values[row]).astype(np.int32) << bit
        far |= _far(cells, rows, row).astype(np.int32) << bit
    listed: list[tuple[int, int]] = []
    while len(counts) and len(listed) < MOST_LOOKALIKES:
        listed.append((int(at_all[0]), int(far[0])))
        # What rules out this one rules out all that differ in the same cells and more.
        left = (at_all & at_all[0] != at_all[0]) | (far & far[0] != far[0])
        at_all, far, counts = at_all[left], far[left], counts[left]
    return tuple(listed), int(counts[0]) if len(counts) else NEAR + 1
