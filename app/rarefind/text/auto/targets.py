"""What the labels say about each position, and samples of positions to learn from."""

from dataclasses import dataclass

import numpy as np

from rarefind.core.progress import checkpoint
from rarefind.data.corpus import Corpus
from rarefind.data.labels import Labels
from rarefind.data.ranges import cut, merge_ranges, total_length, union
from rarefind.text.auto.features import TokenFeatures, around
from rarefind.text.auto.folds import InnerFolds
from rarefind.text.auto.linear import LinearModel
from rarefind.text.auto.model import LONGEST_SPAN
from rarefind.text.auto.word_classes import WordClasses

_UNCHECKED_WEIGHT = 0.1  # as a negative: such text mostly holds no start, but may
_SAMPLED_PIECE = 200  # tokens, so that the context read around a piece is a small part of it
# After a start whose end is unknown, so many tokens count as inside, and so many as unknown.
_SURELY_INSIDE, _PERHAPS_INSIDE = 10, 60
_MORE_EPOCHS_UNDER = (100, 500)  # starts: an epoch over few of them makes few updates
_FEWEST_RUNS, _LONGEST_RUN, _RUNS_IN_TURN = 2000, 16, 64  # see `_shuffled`


@dataclass(frozen=True, eq=False)
class TrainingData:
    """All that training may look at."""

    corpus: Corpus
    labels: Labels
    background: np.ndarray  # unchecked ranges that stand in for negatives
    folds: InnerFolds
    random: np.random.Generator
    classes: WordClasses

    @property
    def text(self) -> np.ndarray:
        return merge_ranges(np.vstack([self.labels.checked, self.background]))

    @property
    def decided(self) -> np.ndarray:
        """The tokens that were marked as a start, or rejected as one."""
        return union(self.labels.starts, self.labels.rejected)

    @property
    def spans(self) -> np.ndarray:
        """Those with a known end, within their document."""
        starts, stops = self.labels.spans.T
        return np.column_stack([starts, np.minimum(stops, self.corpus.document_stop(starts))])

    def openings(self, following: int) -> np.ndarray:
        """Each start whose end is unknown, with the tokens that follow it."""
        endless = self.labels.starts[self.labels.stops <= self.labels.starts]
        return around(self.corpus, endless, 0, following)

    def sample(self, ranges: np.ndarray, tokens: int) -> np.ndarray:
        """Random pieces of the ranges, with about so many tokens in all."""
        pieces = cut(ranges, _SAMPLED_PIECE)
        return pieces[self.random.random(len(pieces)) * total_length(pieces) < tokens]


class Targets:
    """For each position a weight: over 0 for a positive, under 0 for a negative, 0 if unknown.

    The features must hold every decided token.
    """

    def __init__(self, data: TrainingData, features: TokenFeatures) -> None:
        self._data, self._features = data, features
        self.folds = data.folds.by_position(features)
        self.checked = features.mask(data.labels.checked)
        self.decided = features.positions(data.decided)
        self._negative = np.zeros(features.size, np.float32)
        self._negative[features.mask(data.background)] = -_UNCHECKED_WEIGHT
        self._negative[self.checked] = -1
        self.starts = self._negative.copy()
        self.starts[self.decided] = -1
        self.starts[features.positions(data.labels.starts)] = 1

    def insides(self) -> np.ndarray:
        spans, targets = self._data.spans, self._known_negatives()
        targets[self._mask(spans)] = 0
        spans[:, 1] = np.minimum(spans[:, 1], spans[:, 0] + LONGEST_SPAN)
        targets[self._mask(np.vstack([spans, self._data.openings(_SURELY_INSIDE - 1)]))] = 1
        return targets

    def ends(self) -> np.ndarray:
        """A span's end is the position after its last token."""
        stops = self._data.spans[:, 1]
        if not len(stops):
            return np.zeros_like(self._negative)
        targets, is_last = self._known_negatives(), self._mask(np.column_stack([stops - 1, stops]))
        targets[np.roll(is_last, 1)] = 1
        return targets

    def sample(self, mask: np.ndarray, most: int) -> np.ndarray:
        """Up to `most` of the positions of a mask, in random order."""
        positions = np.flatnonzero(mask)
        return self._data.random.choice(positions, min(most, len(positions)), replace=False)

    def train(
        self, model: LinearModel, targets: np.ndarray, *samples: np.ndarray, epochs: int
    ) -> np.ndarray:
        """The model's weights, from the positions in any of the samples."""
        checkpoint()
        epochs *= 1 + sum(len(self._data.labels.starts) < few for few in _MORE_EPOCHS_UNDER)
        positions = union(*samples)
        positions = positions[targets[positions] != 0]
        order = np.concatenate([self._shuffled(positions) for _ in range(epochs)])
        return model.train(self._features, order, self.folds[order], targets[order])

    def _shuffled(self, positions: np.ndarray) -> np.ndarray:
        """Short runs of neighbours in random order, several read in turn. After a full shuffle,
        training keeps waiting for memory and takes twice as long."""
        run = int(np.clip(len(positions) // _FEWEST_RUNS, 1, _LONGEST_RUN))
        padded = np.pad(positions, (0, -len(positions) % (run * _RUNS_IN_TURN)), constant_values=-1)
        runs = self._data.random.permutation(padded.reshape(-1, run))
        order = runs.reshape(-1, _RUNS_IN_TURN, run).transpose(0, 2, 1).ravel()
        return order[order >= 0]

    def _known_negatives(self) -> np.ndarray:
        return np.where(self._mask(self._data.openings(_PERHAPS_INSIDE)), 0, self._negative)

    def _mask(self, ranges: np.ndarray) -> np.ndarray:
        return self._features.mask(merge_ranges(ranges))
