"""A reviewer who knows the class of every row."""

from dataclasses import replace

import numpy as np

from rarefind.core.errors import UserError
from rarefind.core.wording import listed
from rarefind.data.log import Log
from rarefind.data.table import Column, Table
from rarefind.review.annotations import Annotations
from rarefind.review.items import Item
from rarefind.review.rows.loop import RowItems, RowReview
from rarefind.review.rows.ranker import RowRanker
from rarefind.review.simulate import Reviewer


class RowReviewer(Reviewer):
    """Sees only the rows that have a class, and the review is told none of those classes."""

    def __init__(self, table: Table, label: str, target: str, known: int, seed: int) -> None:
        classes = table[label].classes
        self.target = _spelt(table[label].meanings.get(target) or target, classes)
        rows = np.flatnonzero(classes.filled)
        blank = Column(classes.name, None, np.full(len(rows), -1, np.int32))
        others = (_taken(c, rows) for c in table.columns if c.name != table.origin(label))
        items = RowItems(Table((*others, blank)), blank.name, self.target)
        review = RowReview(Annotations(items, Log()), items.name, RowRanker)
        gold = np.flatnonzero(classes.values[rows] == classes.names.index(self.target))
        super().__init__(review, gold, known, seed, f"There are {len(gold):,} of “{self.target}”")

    def _mark(self, index: int) -> None:
        self.review.visit(Item(int(self.gold[index])))
        self.review.accept()

    def _nearest(self, proposed: int) -> int | None:
        return int(np.searchsorted(self.gold, proposed)) if proposed in self.gold else None

    def _accept(self, index: int) -> None:
        self.review.accept()


def _spelt(target: str, classes: Column) -> str:
    """In any letter case, and without the quotation marks that a shell takes off `'1'`."""
    names = list(classes.sizes())
    alike = [name for name in names if name.strip("'").casefold() == target.strip().casefold()]
    if target not in names and len(alike) != 1:
        raise UserError(f"There is no class “{target}” to find. The classes are {listed(names)}.")
    return target if target in names else alike[0]


def _taken(column: Column, rows: np.ndarray) -> Column:
    numbers, codes = (None if a is None else a[rows] for a in (column.numbers, column.codes))
    return replace(column, numbers=numbers, codes=codes)
