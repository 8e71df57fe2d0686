"""Rows that are copies of one another, and so must not be both trained on and tested."""

from collections.abc import Sequence

import numpy as np

from rarefind.data.row_hashes import fingerprints
from rarefind.data.table import Column
from rarefind.evaluation.folds import straddling

# A text in more of the rows than both of these, such as “No comment”, is a stock answer.
STOCK_SHARE, STOCK_ROWS = 0.02, 10


def number_copies(tables: Sequence[Sequence[Column]]) -> np.ndarray:
    """A number for each row of some tables of features, shared by identical rows and by those with
    the same prose. It is their first row's, so that no fold hangs on a column's name or values."""
    prints = np.concatenate([fingerprints(each, np.arange(len(each[0]))) for each in tables])
    firsts = _first_alike(prints)
    prose = [parts for parts in zip(*tables, strict=True) if parts[0].is_prose]
    if not prose:
        return firsts
    from scipy.sparse import coo_array
    from scipy.sparse.csgraph import connected_components

    links = np.concatenate([firsts, *map(_first_with_same_text, prose)])
    rows = np.tile(np.arange(len(firsts)), 1 + len(prose))
    graph = coo_array((np.ones(len(rows)), (rows, links)), (len(firsts),) * 2)
    return _first_alike(connected_components(graph, directed=False)[1])


def recurs_across_groups(column: Column, groups: np.ndarray | None) -> bool:
    """Whether most texts are in several groups. Keeping both apart would leave nothing to learn."""
    if groups is None or not column.is_prose:
        return False
    return bool(straddling(_first_with_same_text([column]), groups).mean() > 0.5)


def _first_alike(values: np.ndarray) -> np.ndarray:
    _, firsts, kinds = np.unique(values, return_index=True, return_inverse=True)
    return firsts[kinds].astype(np.int32)


def _first_with_same_text(parts: Sequence[Column]) -> np.ndarray:
    """Case and spacing aside. A row with no text, or a stock one, is its own first."""
    hashes = np.concatenate(
        [
            np.array([*(hash("".join(name.casefold().split())) for name in names), hash("")])[codes]
            for codes, names in map(Column.categories, parts)
        ]
    )
    firsts = _first_alike(hashes)
    stock = np.bincount(firsts)[firsts] > max(STOCK_SHARE * len(firsts), STOCK_ROWS)
    return np.where(stock | (hashes == hash("")), np.arange(len(firsts)), firsts)
