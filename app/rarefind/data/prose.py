"""Telling a column of prose from one of names, codes or categories, by its cells alone."""

from collections.abc import Sequence

import numpy as np

from rarefind.data.tokens import is_unspaced

_SAMPLE, _READ = 300, 400  # different cells, and characters of each
_FEWEST_TEXTS = 11
_MOST_COPIES = 5  # of the usual text: long answers that many rows give are categories
# Few names have five words, and hardly any have three without a capital.
_WORDS, _SMALL_WORDS = 5, 3
_UNSPACED_WORD = 1.7  # characters, in a script without spaces


def holds_prose(texts: Sequence[str], counts: Sequence[int] | np.ndarray) -> bool:
    """`texts` are a column's different values, and `counts` has the rows of each."""
    if len(texts) < _FEWEST_TEXTS or np.median(counts) > _MOST_COPIES:
        return False
    sample = texts[:: 1 + len(texts) // _SAMPLE]
    words, small = np.mean([_word_counts(text[:_READ]) for text in sample], axis=0)
    return bool(words >= _WORDS or small >= _SMALL_WORDS)


def _word_counts(text: str) -> tuple[float, int]:
    """All its words, and those in lower case. What has a digit in it is a code, not a word."""
    words, small = 0.0, 0
    for piece in text.split():
        if unspaced := 0 if piece.isascii() else sum(map(is_unspaced, piece)):
            words += unspaced / _UNSPACED_WORD
        elif any(map(str.isalpha, piece)) and not any(map(str.isdigit, piece)):
            words, small = words + 1, small + piece.islower()
    return words, small
