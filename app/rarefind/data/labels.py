"""What is known about one span type, by token: what models train on and are scored against."""

from dataclasses import dataclass, field, replace

import numpy as np

from rarefind.data.corpus import Corpus, merge_ranges


@dataclass(frozen=True, eq=False)
class Labels:
    """A token outside `checked` is unknown, not negative, unless it is a start or rejected."""

    name: str
    starts: np.ndarray  # ascending, without repeats
    stops: np.ndarray  # one past each span's last token; -1 where the end is unknown
    origins: np.ndarray  # of Origin
    checked: np.ndarray  # (n, 2) half-open ranges, in order, never across documents
    rejected: np.ndarray = field(default_factory=lambda: np.zeros(0, np.int64))

    def is_checked(self, tokens: np.ndarray) -> np.ndarray:
        return np.searchsorted(self.checked.ravel(), tokens, "right") % 2 == 1

    def within(self, corpus: Corpus, documents: np.ndarray) -> "Labels":
        """Only what is known of some documents, given as a mask: a fold's side, say."""
        kept = documents[corpus.document_of(self.starts)]
        return replace(
            self,
            starts=self.starts[kept],
            stops=self.stops[kept],
            origins=self.origins[kept],
            checked=self.checked[documents[corpus.document_of(self.checked[:, 0])]],
            rejected=self.rejected[documents[corpus.document_of(self.rejected)]],
        )


def source_labels(corpus: Corpus, name: str) -> Labels:
    """The labels that came with the files. A span that holds no token has no start to find."""
    number = corpus.label_names.index(name) if name in corpus.label_names else -1
    spans = corpus.spans[corpus.spans["label"] == number]
    starts, stops = corpus.token_at(spans["start"]), corpus.token_stop(spans["end"])
    holding = np.flatnonzero(starts < stops)
    kept = holding[np.unique(starts[holding], return_index=True)[1]]
    checked = np.column_stack(
        [corpus.token_at(corpus.checked[:, 0]), corpus.token_stop(corpus.checked[:, 1])]
    )
    return Labels(
        name,
        starts[kept],
        np.where(spans["end_known"], stops, -1)[kept],
        spans["origin"][kept],
        merge_ranges(checked),
    )
