"""The words of a column's texts and their pairs, as hashes, in any script.

scikit-learn's vectorisers would not split Chinese, or match Arabic with and without its vowels.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from rarefind.data.tokens import NUMBER, ngram_hashes, to_codes, tokenise

MAX_CHARACTERS = 20_000  # of one text are read
_BATCH_CHARACTERS = 500_000  # bounds the memory that tokenising takes
_BETWEEN = "\n\n"  # no word is joined across it
LONGEST_NUMBER = 16  # digits. A term up to this stands for a number of that length


@dataclass(frozen=True, eq=False)
class Terms:
    """An entry for each occurrence in some texts."""

    ids: np.ndarray
    texts: np.ndarray  # the position of its text among those given
    starts: np.ndarray  # within that text
    ends: np.ndarray


def find_terms(texts: Sequence[str]) -> Terms:
    """Words and signs, neighbouring pairs, and each number's length: most numbers occur once."""
    texts = [text[:MAX_CHARACTERS] for text in texts]
    tokens = tokenise(to_codes(_BETWEEN.join(texts)))[0]
    offsets = np.cumsum([0, *(len(text) + len(_BETWEEN) for text in texts)])
    owners = np.searchsorted(offsets, tokens.starts, "right") - 1
    starts, ends = tokens.starts - offsets[owners], tokens.ends - offsets[owners]
    pairs, numbers = np.flatnonzero(np.diff(owners) == 0), np.flatnonzero(tokens.shapes & NUMBER)
    lengths = (ends - starts)[numbers].clip(1, LONGEST_NUMBER).astype(np.uint32)
    firsts = np.concatenate([np.arange(len(tokens)), pairs, numbers])
    lasts = np.concatenate([np.arange(len(tokens)), pairs + 1, numbers])
    ids = np.concatenate([tokens.ids, ngram_hashes(tokens.ids, 2)[pairs], lengths])
    return Terms(ids, owners[firsts], starts[firsts], ends[lasts])


def spelt(term: int, terms: Terms, texts: Sequence[str]) -> str:
    """As it first occurs in the texts, in lower case."""
    if term <= LONGEST_NUMBER:
        return f"{term}-digit number"
    at = np.argmax(terms.ids == term)
    return " ".join(texts[terms.texts[at]][terms.starts[at] : terms.ends[at]].lower().split())


def sizes(texts: Sequence[str]) -> np.ndarray:
    return np.array([min(len(text), MAX_CHARACTERS) + len(_BETWEEN) for text in texts], np.int64)


def text_batches(texts: Sequence[str]) -> Iterator[Sequence[str]]:
    cuts = np.flatnonzero(np.diff(np.cumsum(sizes(texts)) // _BATCH_CHARACTERS)) + 1
    for start, stop in zip([0, *cuts], [*cuts, len(texts)], strict=True):
        yield texts[start:stop]
