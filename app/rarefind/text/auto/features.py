"""Hashed attributes of the tokens that a model is to read, gathered from all over a corpus.

A *token* is a number in the corpus; a *position* is an index into the arrays here. Padding keeps
documents apart, so that no loop needs to know where one ends.
"""

from enum import IntEnum
from functools import cache, cached_property
from itertools import chain
from string import whitespace

import numpy as np

from rarefind.data.corpus import Corpus
from rarefind.data.ranges import lengths, members, merge_ranges, range_of
from rarefind.data.tokens import (
    AFTER_PUNCTUATION,
    AFTER_STOP,
    HYPHENS,
    LONGEST_LIGATURE,
    PARAGRAPH_START,
    normalise_character,
)
from rarefind.text.auto import kernels
from rarefind.text.auto.kernels import read_only
from rarefind.text.auto.word_classes import WordClasses

PADDING = 128 | PARAGRAPH_START  # a shape that no token has, since none sets the top bit
_RECENT_WORDS = 1 << 16  # slots in the table of words whose spellings are already hashed


class Attribute(IntEnum):
    WORD = 0
    SHAPE = 1
    SHAPE_TRIGRAM = 2  # with the shapes of both neighbours
    BIGRAM = 3  # this word and the next
    PLACED_WORD = 4  # with whether it opens a paragraph, a sentence or a clause
    LETTERS = 5  # from here on, in the order of `kernels.hash_spellings`
    LETTERS_BUT_FIRST = 6
    PREFIX = 7  # letters 1 to 3
    PREFIX_BUT_FIRST = 8  # letters 2 to 4
    OUTLINE = 9  # letters 1 and 2, and the last
    BROAD_CLASS = 10  # from here on, only for a detector that has word classes
    MIDDLE_CLASS = 11
    NARROW_CLASS = 12
    NARROWEST_CLASS = 13
    CLASS_BIGRAM = 14  # the broad classes of this word and the next


def around(corpus: Corpus, tokens: np.ndarray, before: int, after: int) -> np.ndarray:
    return widened(corpus, np.column_stack([tokens, tokens + 1]), before, after)


def widened(corpus: Corpus, ranges: np.ndarray, before: int, after: int) -> np.ndarray:
    """Each range with its context, as far as its document goes."""
    documents = corpus.document_of(ranges[:, 0])
    firsts = np.maximum(ranges[:, 0] - before, corpus.token_bounds[documents])
    stops = np.minimum(ranges[:, 1] + after, corpus.token_bounds[documents + 1])
    return np.column_stack([firsts, stops])


class TokenFeatures:
    def __init__(
        self,
        corpus: Corpus,
        ranges: np.ndarray,
        padding: int,
        classes: WordClasses | None = None,
        words_only: bool = False,
    ):
        """`ranges` include their context. No model may read further than `padding` beyond it.

        `words_only` leaves out the attributes from BIGRAM on, which the screen does not read.
        """
        self.corpus, self.few_examples = corpus, bool(classes and classes.few_examples)
        self.runs = np.ascontiguousarray(merge_ranges(ranges), np.int64)
        bounds, sizes = corpus.token_bounds, lengths(self.runs)
        opens_document, closes_document = (bounds[bounds.searchsorted(self.runs)] == self.runs).T
        padded = opens_document | np.roll(closes_document, 1)
        padded[:1] = True
        gaps = padding * padded
        self._run_positions = np.cumsum(gaps + sizes) - sizes
        self._shifts = self._run_positions - self.runs[:, 0]
        self.size = int(gaps.sum() + sizes.sum()) + padding + 1

        count = len(Attribute) if classes else Attribute.BROAD_CLASS
        count = Attribute.BIGRAM if words_only else count
        self.attributes = np.zeros((count, self.size), np.uint32)
        self.shapes = np.full(self.size, PADDING, np.uint8)
        self._hash_words_and_shapes()
        if not words_only:
            self._hash_the_rest()
        if classes:
            self._hash_classes(classes)

    # The multipliers in these three are arbitrary odd numbers, on which saved models depend.
    def _hash_words_and_shapes(self) -> None:
        words, shapes, trigrams = self.attributes[: Attribute.BIGRAM]
        source = read_only(self.corpus.tokens.ids), read_only(self.corpus.tokens.shapes)
        kernels.copy_runs(*source, self.runs, self._run_positions, words, self.shapes)
        np.multiply(self.shapes, np.uint32(0x9E3779B1), out=shapes)
        trigrams[1:-1] = shapes[:-2] * 16411 + shapes[1:-1] * 263 + shapes[2:] + 7717

    def _hash_the_rest(self) -> None:
        words, tokens = self.attributes[Attribute.WORD], self.corpus.tokens
        self.attributes[Attribute.BIGRAM, :-1] = words[:-1] * 31 + words[1:]
        opening = self.shapes & (PARAGRAPH_START | AFTER_PUNCTUATION | AFTER_STOP)
        self.attributes[Attribute.PLACED_WORD] = words * 3 + opening * np.uint32(977)
        text = map(read_only, (self.corpus.codes, tokens.starts, tokens.ends))
        wanted = words, members(self.runs), self.filled
        recent = np.zeros(_RECENT_WORDS, np.int32)
        spellings = self.attributes[Attribute.LETTERS : Attribute.BROAD_CLASS]
        kernels.hash_spellings(*text, normalised_letters(), *wanted, recent, spellings)

    def _hash_classes(self, classes: WordClasses) -> None:
        levels = self.attributes[Attribute.BROAD_CLASS : Attribute.CLASS_BIGRAM]
        rows = classes.rows(self.attributes[Attribute.WORD])
        for level, hashes in zip(levels, classes.hashes, strict=True):
            hashes.take(rows, out=level, mode="clip")
        self.attributes[Attribute.CLASS_BIGRAM, :-1] = levels[0, :-1] * 31 + levels[0, 1:]

    @cached_property
    def filled(self) -> np.ndarray:
        """The positions that hold a token."""
        return members(self.position_ranges(self.runs))

    def positions(self, tokens: np.ndarray) -> np.ndarray:
        """Of tokens that were gathered."""
        return tokens + self._shifts[range_of(self.runs, tokens)]

    def tokens(self, positions: np.ndarray) -> np.ndarray:
        runs = np.searchsorted(self._run_positions, positions, "right") - 1
        return positions - self._shifts[runs]

    def position_ranges(self, ranges: np.ndarray) -> np.ndarray:
        """Of token ranges that each lie within one run."""
        return ranges + self._shifts[range_of(self.runs, ranges[:, 0]), None]

    def step_function(self, edges: np.ndarray, values: np.ndarray) -> np.ndarray:
        """A value for each position: `values[i]` for tokens from `edges[i - 1]` to `edges[i]`."""
        runs = np.maximum(range_of(self.runs, edges), 0)
        steps = np.clip(edges, *self.runs[runs].T) + self._shifts[runs]
        return np.repeat(values, np.diff(steps, prepend=0, append=self.size))

    def mask(self, ordered: np.ndarray) -> np.ndarray:
        """Which positions hold a token of the ordered ranges."""
        alternating = np.arange(ordered.size + 1) % 2 == 1
        return self.step_function(ordered.ravel(), alternating) & (self.shapes != PADDING)


@cache
def normalised_letters() -> np.ndarray:
    """Each character's letters as models see them: none for a mark, several for a ligature.

    What may break a word at the end of a line is negative, and counts only as a token by itself.
    """
    letters = np.zeros((0x10000, LONGEST_LIGATURE), np.int32)
    letters[:, 0] = np.arange(len(letters))
    east_asian = range(0x3400, 0xF900)  # most of the table, and each has only one form
    for code in chain(range(east_asian.start), range(east_asian.stop, len(letters))):
        for part, letter in enumerate(normalise_character(chr(code)) or "\0"):
            letters[code, part] = ord(letter)
    letters[list(map(ord, HYPHENS + whitespace)), 0] *= -1
    return letters
