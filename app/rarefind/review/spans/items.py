"""A corpus's tokens as items, at each of which a span may start."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from rarefind.core.executor import Executor, InlineExecutor
from rarefind.data import anchors, verdicts
from rarefind.data.corpus import Corpus
from rarefind.data.decisions import Action, Decision
from rarefind.data.finds import NEAR
from rarefind.data.labels import Labels, source_labels
from rarefind.data.proposals import Proposals
from rarefind.review.items import OTHER_DATA, Filter, Items
from rarefind.review.spans import passages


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
        self.book_of = [t or f or i for t, f, i in zip(titles, files, corpus.ids, strict=True)]
        self.books = tuple(dict.fromkeys(self.book_of))
        self.dates = tuple(sorted(set(self.date_of) - {""}))
        self.mostly_right_to_left = bool(2 * corpus.right_to_left.sum() > len(corpus))
        self.pages = Proposals.of(*passages.pages(corpus).T)
        anchors.document_numbers(corpus)  # slow the first time, so better now than at the first key
        self._passing: dict[tuple[str, str, str], np.ndarray] = {}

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

    def passing(self, wanted: Filter, positions: np.ndarray) -> np.ndarray:
        key = book, since, until = wanted.book, wanted.since, wanted.until
        if key not in self._passing:
            dated = [_is_between(date, since, until) for date in self.date_of]
            named = [book in ("", own) for own in self.book_of]
            self._passing = {key: np.logical_and(dated, named)}
        return self._passing[key][self.document_of(positions)]


def _is_between(date: str, since: str, until: str) -> bool:
    if not date:
        return not (since or until)
    return since[: len(date)] <= date and date[: len(until)] <= until
