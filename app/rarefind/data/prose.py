"""Telling a column of prose from one of names, codes or categories, by its cells alone."""

from collections.abc import Sequence

import numpy as np

from rarefind.data.tokens import is_unspaced

_SAMPLE, _READ = 300, 400  # different cells, and characters of each
_FEWEST_TEXTS = 11
_MOST_COPIES = 5  # of the usual text: long answers that many rows give are categories
# So many of one kind make more than a name: words in lower case, words with capitals, words of a
# script that has no case, and characters of one that has no spaces.
_SMALL, _CAPITALISED, _CASELESS, _UNSPACED = 3, 7, 5, 8


def holds_prose(texts: Sequence[str], counts: Sequence[int] | np.ndarray) -> bool:
    """`texts` are a column's different values, and `counts` has the rows of each."""
    if len(texts) < _FEWEST_TEXTS or np.median(counts) > _MOST_COPIES:
        return False
    sample = texts[:: 1 + len(texts) // _SAMPLE]
    return bool(np.mean([sum(map(_share, text[:_READ].split())) for text in sample]) >= 1)


def _share(piece: str) -> float:
    """Of what it takes to be prose. What has a digit in it is a code, not a word."""
    if not piece.isascii() and (unspaced := sum(map(is_unspaced, piece))):
        return unspaced / _UNSPACED
    if any(map(str.isdigit, piece)) or not any(map(str.isalpha, piece)):
        return 0
    if piece.islower():
        return 1 / _SMALL
    return 1 / (_CASELESS if piece == piece.lower() else _CAPITALISED)
