"""What the labels say about each column of an excerpt, and samples of it to learn from."""

from dataclasses import dataclass

import numpy as np

from rarefind.core.progress import checkpoint
from rarefind.data.corpus import Corpus
from rarefind.data.labels import Labels
from rarefind.data.ranges import cut, lengths, merge_ranges
from rarefind.text.auto.excerpt import Excerpt, around
from rarefind.text.auto.linear import Template
from rarefind.text.auto.model import LONGEST_SPAN
from rarefind.text.auto.parts import Parts

_PRESUMED = 0.1  # the weight of unchecked text, which mostly holds no start
_OPENING = 10  # tokens after a start that count as inside, if its end is unknown
_UNSURE = 60  # and how many may be
_INTERLEAVED = 64


def union(*arrays: np.ndarray) -> np.ndarray:
    """Of numbers from 0 up. Several times quicker than np.union1d, which hashes them."""
    numbers = np.sort(np.concatenate(arrays))
    return numbers[np.diff(numbers, prepend=-1) > 0]


@dataclass(frozen=True, eq=False)
class Teaching:
    """All that training may look at."""

    corpus: Corpus
    labels: Labels
    background: np.ndarray  # unchecked ranges that stand in for negatives
    parts: Parts
    random: np.random.Generator

    @property
    def text(self) -> np.ndarray:
        return merge_ranges(np.vstack([self.labels.checked, self.background]))

    @property
    def settled(self) -> np.ndarray:
        return union(self.labels.starts, self.labels.rejected)

    @property
    def spans(self) -> np.ndarray:
        """Those with a known end, within their document."""
        ended = self.labels.stops > self.labels.starts
        starts, bounds = self.labels.starts[ended], self.corpus.token_bounds
        limits = bounds[self.corpus.document_of(starts) + 1]
        return np.column_stack([starts, np.minimum(self.labels.stops[ended], limits)])

    def sample(self, ranges: np.ndarray, tokens: int) -> np.ndarray:
        """Random pieces of the ranges, with about so many tokens in all."""
        pieces = cut(ranges, 200)
        return pieces[self.random.random(len(pieces)) * lengths(pieces).sum() < tokens]


class Examples:
    """Labels by column: a weight that is positive for a target, negative if not, 0 if unknown.

    The excerpt must hold every settled token.
    """

    def __init__(self, teaching: Teaching, excerpt: Excerpt) -> None:
        self._teaching, self._excerpt, self._random = teaching, excerpt, teaching.random
        self.count = len(teaching.labels.starts)
        self.copies = teaching.parts.copies(excerpt)
        self.checked = excerpt.covered(teaching.labels.checked)
        self._negative = np.zeros(excerpt.width, np.float32)
        self._negative[excerpt.covered(teaching.background)] = -_PRESUMED
        self._negative[self.checked] = -1
        self.settled = excerpt.columns(teaching.settled)
        self.starts = self._negative.copy()
        self.starts[self.settled] = -1
        self.starts[excerpt.columns(teaching.labels.starts)] = 1

    def insides(self) -> np.ndarray:
        teaching = self._teaching
        opening = around(teaching.corpus, self._endless(), 0, _OPENING - 1)
        spans = teaching.spans
        spans[:, 1] = np.minimum(spans[:, 1], spans[:, 0] + LONGEST_SPAN)
        values = np.where(self._within(teaching.spans), 0, self._beyond_doubt())
        values[self._within(np.vstack([spans, opening]))] = 1
        return values

    def ends(self) -> np.ndarray:
        """A span's end is the column after its last token."""
        last = self._teaching.spans[:, 1] - 1
        if not len(last):
            return np.zeros_like(self._negative)
        values = self._beyond_doubt()
        values[np.roll(self._within(np.column_stack([last, last + 1])), 1)] = 1
        return values

    def draw(self, among: np.ndarray, most: int) -> np.ndarray:
        """Up to `most` of the columns of a mask, in order."""
        share = most / max(1, int(np.count_nonzero(among)))
        if share >= 1:
            return np.flatnonzero(among)
        gaps = self._random.geometric(share, int(1.05 * share * len(among)) + 1)
        columns = np.cumsum(gaps) - 1
        columns = columns[columns < len(among)]
        return columns[among[columns]]

    def train(
        self, template: Template, values: np.ndarray, passes: int, *columns: np.ndarray
    ) -> np.ndarray:
        checkpoint()
        passes *= 1 + (self.count < 500) + (self.count < 100)  # few examples need more
        chosen = union(*columns)
        chosen = chosen[values[chosen] != 0]
        order = np.concatenate([self._shuffled(chosen) for _ in range(passes)])
        return template.train(self._excerpt, order, self.copies[order], values[order])

    def _shuffled(self, columns: np.ndarray) -> np.ndarray:
        """In runs of neighbours, many interleaved: a full shuffle would keep waiting for memory."""
        run = int(np.clip(len(columns) // 2000, 1, 16))
        padded = np.pad(columns, (0, -len(columns) % (run * _INTERLEAVED)), constant_values=-1)
        runs = self._random.permutation(padded.reshape(-1, run))
        order = runs.reshape(-1, _INTERLEAVED, run).transpose(0, 2, 1).ravel()
        return order[order >= 0]

    def _endless(self) -> np.ndarray:
        labels = self._teaching.labels
        return labels.starts[labels.stops <= labels.starts]

    def _beyond_doubt(self) -> np.ndarray:
        unsure = around(self._teaching.corpus, self._endless(), 0, _UNSURE)
        return np.where(self._within(unsure), 0, self._negative)

    def _within(self, ranges: np.ndarray) -> np.ndarray:
        return self._excerpt.covered(merge_ranges(ranges))
