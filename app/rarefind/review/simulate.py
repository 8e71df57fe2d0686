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
DECISIONS_PER_TARGET = 4  # after which a review is given up, unless it is still very short
_SHORT = 500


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

    It marks starts only. It sees just the text that people have checked, since it could not rule
    on the rest, and the review is told nothing of that checking.
    """

    def __init__(self, corpus: Corpus, name: str, known: int, seed: int, model: str = AUTO) -> None:
        self.corpus = checked_part(as_exported(corpus, [name], {}))
        self.gold = source_labels(self.corpus, name).starts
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

    def decisions(self) -> Iterator[bool]:
        """Whether each decision was a find, for as long as the review has something to offer."""
        review = self.review
        self._found[np.searchsorted(self.gold, self.known)] = True
        for start in self.known.tolist():
            review.mark(start, remedy=Remedy.BOTH)
            yield True
        while True:
            if review.training_due:
                train = review.training_task()
                review.offer(train())
            if review.current is None:
                return
            index = self._nearest(review.current.start)
            if index is None:
                review.reject()
            else:
                review.adjust(int(self.gold[index]), -1)
                review.accept(Remedy.BOTH)
                self._found[index] = True
            yield index is not None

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
    for count, found in enumerate(reviewer.decisions(), 1):
        if found:
            finds.append(count)
        if count % 20 == 0:
            report(f"{len(finds):,} found in {count:,} decisions", len(finds) / (until * targets))
        if len(finds) >= until * targets or count >= max(_SHORT, DECISIONS_PER_TARGET * targets):
            break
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
