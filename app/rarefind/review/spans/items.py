"""A corpus's tokens as items, at each of which a span may start."""

from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np

from rarefind.core.executor import Executor, InlineExecutor
from rarefind.data import anchors, verdicts
from rarefind.data.citations import ORIGINAL, WRITTEN_DATE
from rarefind.data.corpus import Corpus
from rarefind.data.dates import is_iso
from rarefind.data.decisions import Action, Decision
from rarefind.data.finds import NEAR
from rarefind.data.labels import Labels, source_labels
from rarefind.data.proposals import Proposals
from rarefind.review.items import OTHER_DATA, Filter, Items
from rarefind.review.spans import passages, signatures

MOST_VALUES = 5000  # of a field by which to filter; nobody picks from a longer list


class SpanItems(Items):
    near = NEAR
    audit_passage = 60  # a quarter of a minute's reading
    cluster_reach = 300  # a start in odd words most often stands among the others
    data: Corpus

    def __init__(self, corpus: Corpus) -> None:
        self.data, self.bounds, self.label_names = corpus, corpus.token_bounds, corpus.label_names
        blank = ("",) * len(corpus)
        titles, files, self.date_of = (
            corpus.fields.get(n, blank) for n in ("title", "file", "date")
        )
        written = zip(corpus.fields.get(WRITTEN_DATE, blank), self.date_of, strict=True)
        self.written_date_of = [own or date for own, date in written]  # such as “c. 1883”
        self.book_of = [t or f or i for t, f, i in zip(titles, files, corpus.ids, strict=True)]
        self.books = tuple(dict.fromkeys(self.book_of))
        self.dates = tuple(sorted(filter(is_iso, set(self.date_of))))
        self.fields = tuple(_fields_to_filter_by(corpus))
        self.mostly_right_to_left = bool(2 * corpus.right_to_left.sum() > len(corpus))
        self.pages = Proposals.of(*passages.pages(corpus).T)
        anchors.document_numbers(corpus)  # slow the first time, so better now than at the first key
        self._passing: dict[tuple[object, ...], np.ndarray] = {}

    def __getstate__(self) -> dict[str, Any]:
        return {"data": self.data, "bounds": self.bounds}  # all that a worker needs

    def place(
        self, decisions: Sequence[Decision], executor: Executor | None = None
    ) -> tuple[np.ndarray, list[str]]:
        placed = (executor or InlineExecutor()).call(verdicts.place, self.data, decisions)
        return placed, [each.label if each.about_text else OTHER_DATA for each in decisions]

    def decide(self, action: Action, name: str, first: int, stop: int, **details: Any) -> Decision:
        return anchors.decide(self.data, action, name, first, stop, **details)

    def given(self, name: str) -> Labels:
        return source_labels(self.data, name)

    def where(self, position: int) -> str:
        return self.data.where(int(self.data.tokens.starts[position]))

    def kinds(self, positions: np.ndarray) -> list[np.ndarray]:
        """Their books, and their first words."""
        books, _ = self.data.groups(self.data.default_group())
        return [books[self.document_of(positions)], self.data.tokens.ids[positions]]

    def passing(self, wanted: Filter, positions: np.ndarray) -> np.ndarray:
        key = book, since, until, fields = wanted.book, wanted.since, wanted.until, wanted.fields
        if key not in self._passing:
            dated = [_is_between(date, since, until) for date in self.date_of]
            named = [book in ("", own) for own in self.book_of]
            others = [[own == value for own in self.data.fields[name]] for name, value in fields]
            self._passing = {key: np.all([dated, named, *others], axis=0)}
        return self._passing[key][self.document_of(positions)]


def _fields_to_filter_by(corpus: Corpus) -> Iterator[tuple[str, tuple[str, ...]]]:
    """Those in which documents differ, the author first. Books and dates have their own place."""
    for name in sorted(corpus.fields, key=lambda name: name != "author"):
        values = set(corpus.fields[name])
        is_own = name in ("title", "date", "file") or name.startswith(ORIGINAL)
        if not (is_own or name.startswith(signatures.FIELD)) and 1 < len(values) <= MOST_VALUES:
            yield name, tuple(sorted(values, key=lambda value: (not value, value.casefold())))


def _is_between(date: str, since: str, until: str) -> bool:
    if not is_iso(date):
        return not (since or until)
    return since[: len(date)] <= date and date[: len(until)] <= until
