"""A reviewer who knows where every span starts and ends."""

from dataclasses import replace

import numpy as np

from rarefind.data.checking import as_exported
from rarefind.data.corpus import Corpus
from rarefind.data.document import Document
from rarefind.data.finds import NEAR
from rarefind.data.labels import source_labels
from rarefind.data.log import Log
from rarefind.review.annotations import Annotations
from rarefind.review.simulate import Reviewer
from rarefind.review.spans.accepting import Remedy
from rarefind.review.spans.items import SpanItems
from rarefind.review.spans.loop import SpanReview
from rarefind.text.rankers import AUTO, RANKERS


class SpanReviewer(Reviewer):
    """Accepts a proposal within NEAR tokens of a start not yet found, and rejects the others.

    Each find gets its true start, and its true end if the labels have one. The reviewer sees just
    the text that people have checked, since it could not rule on the rest, and the review is told
    nothing of that checking.
    """

    review: SpanReview

    def __init__(self, corpus: Corpus, name: str, known: int, seed: int, model: str = AUTO) -> None:
        self.corpus = checked_part(as_exported(corpus, [name], {}))
        labels = source_labels(self.corpus, name)
        self._stops = labels.stops
        blank = replace(
            self.corpus,
            spans=corpus.spans[:0],
            span_bounds=np.zeros_like(self.corpus.span_bounds),
            label_names=(),
            checked=corpus.checked[:0],
        )
        review = SpanReview(Annotations(SpanItems(blank), Log()), name, RANKERS[model].hook)
        held = f"The checked text holds {len(labels.starts):,} examples of “{name}”"
        super().__init__(review, labels.starts, known, seed, held)

    def _mark(self, index: int) -> None:
        self.review.mark(self.gold[index], self._stops[index], Remedy.BOTH)

    def _accept(self, index: int) -> None:
        self.review.adjust(int(self.gold[index]), int(self._stops[index]))
        self.review.accept(Remedy.BOTH)

    def _nearest(self, proposed: int) -> int | None:
        document = self.corpus.document_of(proposed)
        near = range(*np.searchsorted(self.gold, [proposed - NEAR, proposed + NEAR + 1]))
        open_ = [
            index
            for index in near
            if not self._found[index] and self.corpus.document_of(self.gold[index]) == document
        ]
        return min(open_, key=lambda index: abs(self.gold[index] - proposed), default=None)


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
