"""Stretches of text of a size to be read at once."""

import numpy as np

from rarefind.data.corpus import Corpus
from rarefind.data.finds import NEAR
from rarefind.data.ranges import between
from rarefind.data.tokens import PARAGRAPH_START, PUNCTUATION

PAGE = 140  # tokens
BEFORE, AFTER = 35, 75  # tokens around an item that one can take in with it
LONGEST_PARAGRAPH = 600  # as long as any span that a model proposes
_LONGEST_OPENING = 20  # tokens in which a span's first few words are sought


def document_range(corpus: Corpus, token: int) -> tuple[int, int]:
    document = int(corpus.document_of(token))
    first, stop = corpus.token_bounds[document : document + 2].tolist()
    return first, stop


def held_ranges(
    corpus: Corpus, starts: np.ndarray, stops: np.ndarray, guesses: np.ndarray | int = -1
) -> np.ndarray:
    """The text that each span is taken to hold. Without a stop, that is the NEAR words after its
    start, whatever punctuation lies between them, or as far as its end is guessed."""
    ahead = corpus.tokens.shapes.take(starts[:, None] + np.arange(1, _LONGEST_OPENING), mode="clip")
    words_so_far = np.cumsum((ahead & PUNCTUATION) == 0, axis=1, dtype=np.int8)
    last_word = starts + 1 + (words_so_far < NEAR).sum(axis=1)
    opening = np.minimum(last_word + 1, corpus.token_bounds[corpus.document_of(starts) + 1])
    return np.column_stack([starts, np.where(stops < 0, np.maximum(opening, guesses), stops)])


def paragraph_start(corpus: Corpus, token: int, within: int = LONGEST_PARAGRAPH) -> int:
    first = max(document_range(corpus, token)[0], token - within)
    opening = np.flatnonzero(corpus.tokens.shapes[first : token + 1] & PARAGRAPH_START)
    return first + int(opening.max(initial=0))


def paragraph_end(corpus: Corpus, token: int, within: int = LONGEST_PARAGRAPH) -> int:
    stop = min(document_range(corpus, token)[1], token + within)
    opening = np.flatnonzero(corpus.tokens.shapes[token + 1 : stop] & PARAGRAPH_START)
    return int((token + 1 + opening).min(initial=stop))


def span_end(corpus: Corpus, token: int) -> int:
    """The end of its paragraph or, if that is a heading of one word, of the paragraph below."""
    stop = paragraph_end(corpus, token)
    shapes = corpus.tokens.shapes[token:stop]
    is_heading = shapes[0] & PARAGRAPH_START and (shapes[1:] & PUNCTUATION).all()
    runs_on = is_heading and stop < document_range(corpus, token)[1]
    return paragraph_end(corpus, stop) if runs_on else stop


def whole_paragraphs(corpus: Corpus, tokens: np.ndarray) -> np.ndarray:
    """(n, 2) ranges. A token whose paragraph is too long for a span has itself, and no end."""
    found = np.column_stack([tokens, np.full(len(tokens), -1)])
    for row, token in enumerate(tokens.tolist()):
        first, stop = paragraph_start(corpus, token), paragraph_end(corpus, token)
        if stop - first < LONGEST_PARAGRAPH:
            found[row] = first, stop
    return found


def paragraph_at(corpus: Corpus, token: int) -> tuple[int, int]:
    """The token's paragraph, cut short where it runs far from it."""
    return paragraph_start(corpus, token, BEFORE), paragraph_end(corpus, token, AFTER)


def pages(corpus: Corpus) -> np.ndarray:
    """(n, 2) ranges that cover every document, breaking at a paragraph where one is close."""
    bounds = corpus.token_bounds
    breaks = np.arange(0, bounds[-1], PAGE)
    documents = corpus.document_of(breaks)
    roomy = (breaks - bounds[documents] > PAGE // 2) & (bounds[documents + 1] - breaks > PAGE // 2)
    breaks = breaks[roomy]
    ahead = corpus.tokens.shapes[breaks[:, None] + np.arange(PAGE // 3)] & PARAGRAPH_START
    return between(np.union1d(bounds, breaks + ahead.argmax(axis=1)))
