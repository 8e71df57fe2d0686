"""Cross-fitting: each linear model is trained once for each inner fold, without that fold.

Training text is scored by the weights that held it out, so later stages learn from scores like
those that they will meet on new text.
"""

from dataclasses import dataclass

import numpy as np

from rarefind.data.corpus import Corpus
from rarefind.evaluation.folds import deal_groups
from rarefind.text.auto.features import TokenFeatures
from rarefind.text.auto.kernels import FOLDS

_LARGEST_DOCUMENT = 1 / 4  # of the starts. Holding out more would leave too few to learn from.
_STRETCHES_PER_FOLD = 30  # where there are starts enough
_TAIL = 3 / 4  # of the way to the next start, so that a span stays in the fold of its own


@dataclass(frozen=True, eq=False)
class InnerFolds:
    edges: np.ndarray  # tokens at which the fold changes
    folds: np.ndarray  # one more than the edges

    def by_position(self, features: TokenFeatures) -> np.ndarray:
        return features.step_function(self.edges, self.folds)


ONE_FOLD = InnerFolds(np.zeros(0, np.int64), np.zeros(1, np.uint8))  # of a finished model


def inner_folds(corpus: Corpus, starts: np.ndarray, by_document: bool, seed: int) -> InnerFolds:
    """Whole documents where the starts are spread over enough of them; else stretches."""
    documents, counts = np.unique(corpus.document_of(starts), return_counts=True)
    if by_document and counts.max() < _LARGEST_DOCUMENT * len(starts):
        folds = deal_groups(counts[:, None], FOLDS, seed)
        return InnerFolds(corpus.token_bounds[documents[1:]], folds.astype(np.uint8))
    stretches = _STRETCHES_PER_FOLD * FOLDS
    step = max(1, len(starts) // stretches)
    lasts, following = starts[step - 1 : -1 : step], starts[step::step]
    edges = lasts + (_TAIL * (following - lasts)).astype(np.int64)
    if not len(edges):  # a lone fold's weights would learn nothing, and set no useful cutoff
        edges = np.linspace(0, len(corpus.tokens), stretches, dtype=np.int64)
    return InnerFolds(edges, (np.arange(len(edges) + 1) % FOLDS).astype(np.uint8))
