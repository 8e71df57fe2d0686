"""The first pass of Muther and Smith: which chunks are likely to hold a start."""

from dataclasses import dataclass

import numpy as np

from rarefind.core.methods import Method, Parameter
from rarefind.data.ranges import cut
from rarefind.text.validation import are_keys, are_weights

ORDERS = (1, 2, 3)
MAX_CHUNK = 1000

RETRIEVAL = Method(
    "retriever",
    "First pass",
    "Retrieval: a bag-of-n-grams logistic regression that picks out likely passages.",
    None,
    (
        Parameter(
            "search",
            "Search for the best settings",
            "Try every chunk size (25, 50, 75, 100), n-gram order (1, 2, 3) and TF-IDF on and "
            "off in each fold, and keep the best F2 on training text. Some 15 times slower.",
            False,
        ),
        Parameter(
            "chunk_size",
            "Tokens in a passage",
            "Chunk size in tokens. 0 takes the paper's: 75 for Arabic, otherwise 100.",
            0,
            high=MAX_CHUNK,
        ),
        Parameter("order", "Longest phrase", "The n-gram order.", 2, ORDERS[0], ORDERS[-1]),
        Parameter("tfidf", "Favour rare words", "TF-IDF weighting, instead of plain counts.", True),
        Parameter(
            "threshold",
            "Threshold",
            "The score from which a chunk is retrieved. 0 takes the best F2 on training text.",
            0.0,
            high=1,
        ),
    ),
)


@dataclass(frozen=True)
class BagOfNgrams:
    """How text is cut and counted."""

    size: int
    order: int
    tfidf: bool

    def __str__(self) -> str:
        grams = ("unigrams", "bigrams", "trigrams")[self.order - 1]
        return f"{'TF-IDF' if self.tfidf else 'counts of'} {grams} in chunks of {self.size}"


@dataclass(frozen=True, eq=False)
class Retriever:
    bag: BagOfNgrams
    threshold: float
    keys: np.ndarray  # of n-grams
    idf: np.ndarray  # zero for an n-gram outside the vocabulary
    weights: np.ndarray
    bias: float

    def check(self) -> None:
        if not (
            self.bag.order in ORDERS
            and are_keys(self.keys, np.uint64)
            and are_weights(self.idf, np.float32, self.keys.shape)
            and are_weights(self.weights, np.float32, self.keys.shape)
            and are_weights(np.array(self.bias), np.float64, ())
        ):
            raise ValueError("its first pass is inconsistent")


@dataclass(frozen=True, eq=False)
class Retrieval:
    """A held-out score for each chunk of some ranges."""

    bag: BagOfNgrams
    threshold: float
    ranges: np.ndarray
    scores: np.ndarray

    @property
    def chunks(self) -> np.ndarray:
        return cut(self.ranges, self.bag.size)

    @property
    def retrieved(self) -> np.ndarray:
        return self.scores >= self.threshold
