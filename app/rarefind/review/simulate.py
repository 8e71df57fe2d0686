"""The window's review loop, replayed by a reviewer who knows the answers."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from math import ceil

import numpy as np

from rarefind.core.errors import UserError
from rarefind.core.progress import report
from rarefind.data.checking import as_exported
from rarefind.data.corpus import Corpus
from rarefind.data.document import Document
from rarefind.data.finds import NEAR
from rarefind.data.labels import source_labels
from rarefind.data.log import Log
from rarefind.review.annotations import Annotations
from rarefind.review.spans.accepting import Remedy
from rarefind.review.spans.items import SpanItems
from rarefind.review.spans.loop import SpanReview
from rarefind.text.rankers import AUTO, RANKERS

RECALLS = (0.8, 0.9, 0.95)
# A review is given up after so many decisions in a row without a find: this many for each target,
_FRUITLESS_PER_TARGET = 4
_FEWEST_FRUITLESS = 2000  # and at least a long day's work


@dataclass(frozen=True, eq=False)
class Simulation:
    targets: int
    finds: np.ndarray  # the number of the decision that found each, counted from 1
    decisions: int

    def decisions_to(self, recall: float) -> int | None:
        needed = ceil(round(recall * self.targets, 6))
        return int(self.finds[needed - 1]) if needed <= len(self.finds) else None


class SimulatedReviewer:
    """Accepts a proposal within NEAR tokens of a start not yet found, and rejects the others.

    Each find gets its true start, and its true end if the labels have one. The reviewer sees just
    the text that people have checked, since it could not rule on the rest, and the review is told
    nothing of that checking.
    """

    def __init__(self, corpus: Corpus, name: str, known: int, seed: int, model: str = AUTO) -> None:
        self.corpus = checked_part(as_exported(corpus, [name], {}))
        labels = source_labels(self.corpus, name)
        self.gold, self._stops = labels.starts, labels.stops
        if not 1 <= known <= len(self.gold):
            raise UserError(
                f"The checked text holds {len(self.gold):,} examples of “{name}”, so a review "
                f"cannot start from {known:,}. Start from at least one, and no more than that."
            )
        blank = replace(
            self.corpus,
            spans=corpus.spans[:0],
            span_bounds=np.zeros_like(self.corpus.span_bounds),
            label_names=(),
            checked=corpus.checked[:0],
        )
        self.review = SpanReview(Annotations(SpanItems(blank), Log()), name, RANKERS[model].hook)
        self._found = np.zeros(len(self.gold), bool)
        self.known = np.random.default_rng(seed).permutation(self.gold)[:known]

    def decisions(self, until: float = 1.0) -> Iterator[bool]:
        """Whether each decision was a find, up to a recall or for as long as there is hope."""
        patience = max(_FEWEST_FRUITLESS, _FRUITLESS_PER_TARGET * len(self.gold))
        needed, fruitless = ceil(round(until * len(self.gold), 6)), 0
        for index in np.searchsorted(self.gold, self.known).tolist():
            self.review.mark(self.gold[index], self._stops[index], Remedy.BOTH)
            self._found[index] = True
            yield True
        while self._found.sum() < needed and fruitless < patience:
            if self.review.training_due:
                train = self.review.training_task()
                self.review.offer(train())
            if self.review.current is None:
                return
            found = self._decide(self.review.current.start)
            fruitless = 0 if found else fruitless + 1
            yield found

    def _decide(self, proposed: int) -> bool:
        index = self._nearest(proposed)
        if index is None:
            self.review.reject()
            return False
        self.review.adjust(int(self.gold[index]), int(self._stops[index]))
        self.review.accept(Remedy.BOTH)
        self._found[index] = True
        return True

    def _nearest(self, token: int) -> int | None:
        document = self.corpus.document_of(token)
        near = range(*np.searchsorted(self.gold, [token - NEAR, token + NEAR + 1]))
        open_ = [
            index
            for index in near
            if not self._found[index] and self.corpus.document_of(self.gold[index]) == document
        ]
        return min(open_, key=lambda index: abs(self.gold[index] - token), default=None)


def simulate(
    corpus: Corpus,
    name: str,
    known: int,
    seed: int = 0,
    model: str = AUTO,
    until: float = RECALLS[-1],
) -> Simulation:
    """Run it on the executor."""
    reviewer = SimulatedReviewer(corpus, name, known, seed, model)
    targets = len(reviewer.gold)
    finds: list[int] = []
    for count, found in enumerate(reviewer.decisions(until), 1):
        if found:
            finds.append(count)
        if count % 20 == 0:
            report(f"{len(finds):,} found in {count:,} decisions", len(finds) / (until * targets))
    return Simulation(targets, np.array(finds), count)


def checked_part(corpus: Corpus) -> Corpus:
    """A corpus with a document for each checked stretch."""
    if np.diff(corpus.checked).sum() == len(corpus.codes):
        return corpus
    stretches = []
    for document in corpus.documents():
        for first, stop in document.checked:
            spans = tuple(
                replace(span, start=span.start - first, end=min(span.end, stop) - first)
                for span in document.spans
                if first <= span.start < stop
            )
            name, text = f"{document.id} {first}", document.text[first:stop]
            stretches.append(Document(name, text, spans, ((0, len(text)),), document.fields))
    return Corpus.of(stretches)
