"""A trained tagger with its first pass, as a model file keeps it."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

import numpy as np

from rarefind.core import codec
from rarefind.data.corpus import Corpus
from rarefind.data.proposals import Proposals
from rarefind.data.ranges import between, cut
from rarefind.text.retrieval import MAX_CHUNK, Retriever
from rarefind.text.split import Training
from rarefind.text.taggers import TAGGERS


@dataclass(frozen=True, eq=False)
class TextModel:
    label: str
    tagger: str
    packed: np.ndarray  # the bytes of the tagger's own model
    size: int  # of a chunk
    retriever: Retriever | None = None  # None tags every chunk
    threshold: float | None = None  # of the score; None leaves the choice to the tagger

    @classmethod
    def of(cls, tagger: str, training: Training, fitted: object) -> "TextModel":
        packed = np.frombuffer(codec.pack(fitted), np.uint8)
        return cls(training.split.labels.name, tagger, packed, training.size)

    @cached_property
    def fitted(self) -> Any:
        return codec.unpack(self.packed.tobytes(), TAGGERS[self.tagger].hook.model_type)

    def check(self) -> None:
        if self.tagger not in TAGGERS.ids or not 0 < self.size <= MAX_CHUNK:
            raise ValueError("its tagger is unknown")
        self.fitted.check()
        if self.retriever:
            self.retriever.check()


def find(model: TextModel, corpus: Corpus) -> Proposals:
    """In every document, checked or not. For workers only."""
    tagger, ranges = TAGGERS[model.tagger].hook, between(corpus.token_bounds)
    ranges = cut(ranges, model.size) if tagger.chunked else ranges[ranges[:, 1] > ranges[:, 0]]
    if model.retriever and len(ranges):
        from rarefind.text.retrieval_scoring import score_chunks

        ranges = ranges[score_chunks(model.retriever, corpus, ranges) >= model.retriever.threshold]
    found = tagger.tag(model.fitted, corpus, ranges)
    chosen = found.chosen if model.threshold is None else found.scores >= model.threshold
    # Each end is guessed by itself, and must stop short of the next span that is marked.
    marked = np.append(found.starts[chosen], len(corpus.tokens))
    following = marked[np.searchsorted(marked, found.starts, "right")]
    return replace(found, stops=np.minimum(found.stops, following), chosen=chosen)
