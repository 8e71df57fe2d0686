"""The parts of a corpus that a model is to read, laid side by side in columns.

Documents are kept apart by blank columns, so that no loop needs to know where one ends.
"""

from enum import IntEnum
from functools import cache, cached_property
from itertools import chain

import numpy as np

from rarefind.data.corpus import Corpus
from rarefind.data.ranges import lengths, members, merge_ranges, range_of
from rarefind.data.tokens import AFTER_PUNCTUATION, AFTER_STOP, PARAGRAPH_START, normalise_character
from rarefind.text.auto import kernels
from rarefind.text.auto.kernels import read_only

BLANK = 128 | PARAGRAPH_START  # the shape of a column outside any document


class Row(IntEnum):
    """What is known of each column, as a hash."""

    WORD = 0
    SHAPE = 1
    SHAPES = 2  # with those of both neighbours
    PAIR = 3  # this word and the next
    PLACED_WORD = 4  # with whether it opens a paragraph, a sentence or a clause
    WHOLE = 5  # from here on, the spellings of kernels.spell
    STEM = 6
    OPENING = 7
    SECOND = 8
    OUTLINE = 9


def around(corpus: Corpus, tokens: np.ndarray, before: int, after: int) -> np.ndarray:
    return widened(corpus, np.column_stack([tokens, tokens + 1]), before, after)


def widened(corpus: Corpus, ranges: np.ndarray, before: int, after: int) -> np.ndarray:
    """Each range with its context, as far as its document goes."""
    documents = corpus.document_of(ranges[:, 0])
    return np.column_stack(
        [
            np.maximum(ranges[:, 0] - before, corpus.token_bounds[documents]),
            np.minimum(ranges[:, 1] + after, corpus.token_bounds[documents + 1]),
        ]
    )


class Excerpt:
    def __init__(self, corpus: Corpus, ranges: np.ndarray, margin: int, plain: bool = False):
        """`ranges` include their context, of which no model reads more than `margin` columns.

        A plain excerpt has only words and shapes.
        """
        self.corpus = corpus
        self.runs = np.ascontiguousarray(merge_ranges(ranges), np.int64)
        at_edge = corpus.token_bounds[np.searchsorted(corpus.token_bounds, self.runs)] == self.runs
        gaps = margin * (at_edge[:, 0] | np.r_[True, at_edge[:-1, 1]][: len(at_edge)])
        sizes = lengths(self.runs)
        self._places = np.cumsum(gaps + sizes) - sizes
        self.width = int(gaps.sum() + sizes.sum()) + margin + 1
        self.rows = np.zeros((Row.PAIR if plain else len(Row), self.width), np.uint32)
        self.shapes = np.full(self.width, BLANK, np.uint8)

        tokens, words = corpus.tokens, self.rows[Row.WORD]
        given = map(read_only, (tokens.ids, tokens.shapes))
        kernels.copy_runs(*given, self.runs, self._places, words, self.shapes)
        shapes = self.rows[Row.SHAPE]
        np.multiply(self.shapes, np.uint32(0x9E3779B1), out=shapes)
        self.rows[Row.SHAPES, 1:-1] = shapes[:-2] * 16411 + shapes[1:-1] * 263 + shapes[2:] + 7717
        if not plain:
            self.rows[Row.PAIR, :-1] = words[:-1] * 31 + words[1:]
            placing = self.shapes & (PARAGRAPH_START | AFTER_PUNCTUATION | AFTER_STOP)
            self.rows[Row.PLACED_WORD] = words * 3 + placing * np.uint32(977)
            text = map(read_only, (corpus.codes, tokens.starts, tokens.ends))
            where = members(self.runs), self.filled, np.zeros(1 << 16, np.int32)
            kernels.spell(*text, _letters(), words, *where, self.rows[Row.WHOLE :])

    @cached_property
    def filled(self) -> np.ndarray:
        """The columns that hold a token."""
        return members(self.column_ranges(self.runs))

    def columns(self, tokens: np.ndarray) -> np.ndarray:
        """Of tokens that the excerpt holds."""
        return tokens + (self._places - self.runs[:, 0])[range_of(self.runs, tokens)]

    def tokens(self, columns: np.ndarray) -> np.ndarray:
        runs = np.searchsorted(self._places, columns, "right") - 1
        return columns - (self._places - self.runs[:, 0])[runs]

    def column_ranges(self, ranges: np.ndarray) -> np.ndarray:
        """Of ranges that each lie within one run."""
        firsts = self.columns(ranges[:, 0])
        return np.column_stack([firsts, firsts + lengths(ranges)])

    def spread(self, edges: np.ndarray, values: np.ndarray) -> np.ndarray:
        """A value for each column: `values[i]` for tokens from `edges[i - 1]` up to `edges[i]`."""
        runs = np.maximum(range_of(self.runs, edges), 0)
        inside = np.clip(edges - self.runs[runs, 0], 0, lengths(self.runs)[runs])
        return np.repeat(values, np.diff(self._places[runs] + inside, prepend=0, append=self.width))

    def covered(self, ranges: np.ndarray) -> np.ndarray:
        """Which columns hold a token of the ranges, which are in order and do not overlap."""
        inside = self.spread(ranges.ravel(), np.arange(ranges.size + 1) % 2 == 1)
        return inside & (self.shapes != BLANK)


@cache
def _letters() -> np.ndarray:
    """Each character as models see it; 0 for a mark. The scripts left out have one form."""
    letters = np.arange(0x10000)
    for code in chain(range(0x3400), range(0xF900, 0x10000)):
        letters[code] = sum(map(ord, normalise_character(chr(code))))
    return letters
