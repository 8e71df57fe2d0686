"""Which rows of a column of prose hold which words."""

from dataclasses import dataclass

import numpy as np

from rarefind.data.table import Column
from rarefind.evaluation.classes import cross_counts
from rarefind.experiments.columns.classes import RowClasses
from rarefind.tables.terms import find_terms, sizes, spelt, text_batches

_MOST_CHARACTERS, _MOST_TERMS = 3_000_000, 5000


@dataclass(frozen=True, eq=False)
class Words:
    """Of a sample of the rows, with an entry for each term that one of them holds."""

    rows: np.ndarray
    ids: np.ndarray  # of the commonest terms
    holders: np.ndarray  # positions in `rows`
    terms: np.ndarray  # positions in `ids`

    @classmethod
    def of(cls, column: Column, classes: RowClasses) -> "Words":
        usual = sizes(column.names[:: 1 + len(column.names) // 1000]).mean()
        rows = classes.sample(int(_MOST_CHARACTERS / usual))
        holders, ids = _held(column, rows)
        distinct, terms, counts = np.unique(ids, return_inverse=True, return_counts=True)
        commonest = np.argsort(-counts, kind="stable")[:_MOST_TERMS]
        places = np.full(len(distinct), -1)
        places[commonest] = np.arange(len(commonest))
        kept = places[terms] >= 0
        return cls(rows, distinct[commonest], holders[kept], places[terms][kept])

    def counts(self, classes: RowClasses) -> np.ndarray:
        """(terms, classes)"""
        shape = len(self.ids), len(classes.names)
        return cross_counts(self.terms, classes.codes[self.rows][self.holders], shape)

    def telling(self, classes: RowClasses, most: int) -> list[int]:
        """The terms most typical of each class in turn, the rarest first; else the commonest."""
        if classes.count < 2:
            return list(range(min(most, len(self.ids))))
        counts = self.counts(classes)[:, : classes.count]
        rows = np.bincount(classes.codes[self.rows])[: classes.count]
        shares, others = counts / rows, counts.sum(axis=1, keepdims=True) - counts
        elsewhere = (others + 1) / (rows.sum() - rows + 1)
        merit = shares * np.log(np.maximum(shares / elsewhere, 1)) * (counts > 1)
        best = np.argsort(-merit, axis=0, kind="stable")[:most, ::-1]
        chosen = list(dict.fromkeys(best.ravel().tolist()))[:most]
        return sorted(chosen, key=lambda term: -merit[term].argmax())

    def spelling(self, column: Column, term: int) -> str:
        texts = [column.text(self.rows[self.holders[np.argmax(self.terms == term)]])]
        return spelt(self.ids[term], find_terms(texts), texts)


def rows_with(column: Column, rows: np.ndarray, term_id: int) -> np.ndarray:
    return rows[_held(column, rows, term_id)[0]]


def _held(
    column: Column, rows: np.ndarray, only: int | None = None
) -> tuple[np.ndarray, np.ndarray]:
    """Each different pair of a position in `rows` and a term's id."""
    pairs, first = [], 0
    for batch in text_batches([column.text(row) for row in rows]):
        found = find_terms(batch)
        keys = (found.texts + first).astype(np.int64) << 32 | found.ids
        pairs.append(np.unique(keys if only is None else keys[found.ids == only]))
        first += len(batch)
    return np.divmod(np.concatenate(pairs), 1 << 32)
