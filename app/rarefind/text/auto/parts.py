"""Training text in parts. Each copy of a model is blind to one part, and scores that one.

So later stages learn from scores like those that they will meet on new text.
"""

from dataclasses import dataclass

import numpy as np

from rarefind.data.corpus import Corpus
from rarefind.evaluation.folds import deal_groups
from rarefind.text.auto.excerpt import Excerpt
from rarefind.text.auto.kernels import COPIES


@dataclass(frozen=True, eq=False)
class Parts:
    edges: np.ndarray  # tokens at which the part changes
    numbers: np.ndarray  # one more than the edges

    def copies(self, excerpt: Excerpt) -> np.ndarray:
        """Which copy scores each column."""
        return excerpt.spread(self.edges, self.numbers)


WHOLE = Parts(np.zeros(0, np.int64), np.zeros(1, np.uint8))


def divide(corpus: Corpus, starts: np.ndarray, by_document: bool, seed: int) -> Parts:
    """Whole documents where the starts are spread over enough of them; else stretches."""
    documents, counts = np.unique(corpus.document_of(starts), return_counts=True)
    if by_document and counts.max() * 4 < len(starts):
        numbers = deal_groups(counts[:, None], COPIES, seed)
        return Parts(corpus.token_bounds[documents[1:]], numbers.astype(np.uint8))
    step = max(1, len(starts) // (30 * COPIES))
    edges = (starts[step - 1 : -1 : step] + 3 * starts[step::step]) // 4
    return Parts(edges, (np.arange(len(edges) + 1) % COPIES).astype(np.uint8))
