"""Using a fitted first pass. For workers only; applying a model needs no learning library."""

from functools import lru_cache

import numpy as np
import pandas as pd
from scipy import sparse
from scipy.special import expit

from rarefind.data.corpus import Corpus
from rarefind.text.ngrams import count_known
from rarefind.text.retrieval import Retriever


def score_chunks(retriever: Retriever, corpus: Corpus, chunks: np.ndarray) -> np.ndarray:
    counts = count_known(corpus, chunks, retriever.bag.order, _vocabulary(retriever))
    return score_counts(retriever, counts)


def score_counts(retriever: Retriever, counts: sparse.csr_array) -> np.ndarray:
    """The counts have a column for each of the retriever's keys."""
    values = sparse.csr_array(
        (counts.data.astype(np.float32), counts.indices, counts.indptr), counts.shape
    )
    log_odds = values @ (retriever.idf * retriever.weights)
    if retriever.bag.tfidf:  # as if each row had length 1
        values.data **= 2
        lengths = np.sqrt(values @ retriever.idf**2)
        np.divide(log_odds, lengths, out=log_odds, where=lengths > 0)
    return expit(log_odds + np.float32(retriever.bias))


@lru_cache(maxsize=1)
def _vocabulary(retriever: Retriever) -> pd.Index:
    """Kept, since hashing it takes as long as scoring a shard."""
    return pd.Index(retriever.keys)
