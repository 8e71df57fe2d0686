"""Which rows of the table of finds are listed."""

from dataclasses import dataclass
from enum import Enum

import numpy as np

from rarefind.core.progress import checkpoint
from rarefind.data.corpus import Corpus
from rarefind.review.spans.find_table import BOOK, ColumnKey, FindTable, Holder
from rarefind.review.spans.search import normalise


class Showing(Enum):
    ALL = "All finds"
    NOT_CODED = "Not coded yet"
    BULK = "Accepted in bulk"
    GUESSED = "With a guessed end"
    REPRINTED = "Reprinted"


@dataclass(frozen=True, eq=False)
class PickedFinds:
    """Those behind a click: on a rate, a value or a group of reprints."""

    title: str
    starts: np.ndarray
    whole: bool = False  # no other filter hides any of them


class Quotations:
    """Finds' words as a search compares them. Each is worked out once, since that is slow."""

    def __init__(self, corpus: Corpus) -> None:
        self._corpus = corpus
        self._known: dict[tuple[int, int], str] = {}

    def of(self, ranges: np.ndarray) -> list[str]:
        wanted = list(map(tuple, ranges.tolist()))
        for each in wanted:
            if each not in self._known:
                checkpoint()
                self._known[each] = _plain(self._corpus.text(*each))
        return [self._known[each] for each in wanted]


@dataclass(frozen=True)
class FindFilter:
    words: str = ""
    showing: Showing = Showing.ALL
    field: str = ""  # the one that is being coded
    picked: PickedFinds | None = None
    folded: bool = False  # one row stands for each group of reprints

    def rows(self, table: FindTable, quotations: Quotations) -> np.ndarray:
        """By date."""
        kept = self._shown(table)
        if self.picked:
            kept = kept & np.isin(table.starts, self.picked.starts)
        if words := _plain(self.words).split():
            texts = quotations.of(table.read_offsets)
            for word in words:
                kept = kept & (np.array([word in t for t in texts], bool) | _beside(table, word))
        rows = table.by_date[kept[table.by_date]]
        return table.one_of_each(rows) if self.folded else rows

    def _shown(self, table: FindTable) -> np.ndarray:
        match self.showing:
            case Showing.BULK:
                return table.bulk
            case Showing.GUESSED:
                return table.guessed
            case Showing.REPRINTED:
                return table.copies > 1
            case Showing.NOT_CODED if self.field in table.fields:
                return ~table.values(ColumnKey(Holder.FIND, self.field))[1].filled
        return np.ones(len(table), bool)


def _beside(table: FindTable, word: str) -> np.ndarray:
    """Whether each find has the word in its book, its date, one of its fields or its note."""
    noted = [first for first, note in table.notes.items() if word in _plain(note)]
    found = np.isin(table.starts, noted)
    keys = [ColumnKey(Holder.DOCUMENT, name) for name in (BOOK, "date")]
    for key in (*keys, *(ColumnKey(Holder.FIND, name) for name in table.fields)):
        codes, names = table.values(key)[1].categories()
        found |= np.array([*(word in _plain(name) for name in names), False])[codes]
    return found


def _plain(text: str) -> str:
    return text.lower() if text.isascii() else normalise(text)
