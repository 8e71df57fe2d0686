"""Muther and Smith's BiLSTM, kept as plain arrays. PyTorch is imported only when it runs."""

from contextlib import AbstractContextManager
from dataclasses import dataclass

import numpy as np

from rarefind.data.corpus import Corpus
from rarefind.text.candidates import Candidates
from rarefind.text.retrieval import MAX_CHUNK
from rarefind.text.split import Training


@dataclass(frozen=True, eq=False)
class Lstm:
    width: int  # every chunk is padded to it, so that a score never depends on the batch
    hidden: int
    words: np.ndarray  # token ids
    vectors: np.ndarray  # a row for padding, one for unknown words, then one for each word
    weights: np.ndarray  # the other parameters, end to end

    def check(self) -> None:
        if not (
            0 < self.width <= MAX_CHUNK
            and self.hidden > 0
            and self.words.dtype == np.uint32
            and self.words.shape == np.unique(self.words).shape
            and self.vectors.dtype == self.weights.dtype == np.float32
            and self.vectors.shape[:-1] == (len(self.words) + 2,)
            and self.weights.shape
            == (8 * self.hidden * (self.vectors.shape[1] + self.hidden + 2) + 2 * self.hidden + 1,)
            and np.isfinite(self.vectors.sum() + self.weights.sum())
        ):
            raise ValueError("its BiLSTM is inconsistent")


def ready(training: Training) -> AbstractContextManager[None]:
    from rarefind.text import device, glove

    glove.vectors_for(training)
    return device.taking_turns()


def fit(training: Training) -> Lstm:
    from rarefind.text import network

    return network.fit(training)


def tag(model: Lstm, corpus: Corpus, chunks: np.ndarray) -> Candidates:
    from rarefind.text import network

    return network.tag(model, corpus, chunks)
