"""Muther and Smith's BiLSTM, kept as plain arrays. PyTorch is imported only when it runs."""

from contextlib import AbstractContextManager
from dataclasses import dataclass

import numpy as np

from rarefind.data.corpus import Corpus
from rarefind.data.proposals import Proposals
from rarefind.text.retrieval import MAX_CHUNK
from rarefind.text.split import Training
from rarefind.text.validation import are_keys, are_weights


@dataclass(frozen=True, eq=False)
class Lstm:
    width: int  # every chunk is padded to it, so that a score never depends on the batch
    hidden: int
    words: np.ndarray  # token ids
    vectors: np.ndarray  # a row for padding, one for unknown words, then one for each word
    weights: np.ndarray  # the other parameters, end to end

    def check(self) -> None:
        dimensions = self.vectors.shape[-1] if self.vectors.ndim else 0
        # Four gates in each of two directions, with two biases each; then the output layer.
        parameters = 2 * 4 * self.hidden * (dimensions + self.hidden + 2) + 2 * self.hidden + 1
        if not (
            0 < self.width <= MAX_CHUNK
            and min(self.hidden, dimensions) > 0
            and are_keys(self.words, np.uint32)
            and are_weights(self.vectors, np.float32, (len(self.words) + 2, dimensions))
            and are_weights(self.weights, np.float32, (parameters,))
        ):
            raise ValueError("its BiLSTM is inconsistent")


def ready(training: Training) -> AbstractContextManager[None]:
    from rarefind.text import device, glove

    glove.vectors_for(training)
    return device.exclusive_gpu()


def fit(training: Training) -> Lstm:
    from rarefind.text import lstm_network

    return lstm_network.fit(training)


def tag(model: Lstm, corpus: Corpus, chunks: np.ndarray) -> Proposals:
    from rarefind.text import lstm_network

    return lstm_network.tag(model, corpus, chunks)
