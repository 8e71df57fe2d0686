"""Stretches of text of a size to be read at once."""

import numpy as np

from rarefind.data.corpus import Corpus
from rarefind.data.tokens import PARAGRAPH_START

PAGE = 140  # tokens
BEFORE, AFTER, LONGEST_PARAGRAPH = 35, 75, 600


def document_range(corpus: Corpus, token: int) -> tuple[int, int]:
    document = int(corpus.document_of(token))
    first, stop = corpus.token_bounds[document : document + 2].tolist()
    return first, stop


def paragraph_end(corpus: Corpus, token: int, within: int = LONGEST_PARAGRAPH) -> int:
    stop = min(document_range(corpus, token)[1], token + within)
    opening = np.flatnonzero(corpus.tokens.shapes[token + 1 : stop] & PARAGRAPH_START)
    return int((token + 1 + opening).min(initial=stop))


def around(corpus: Corpus, token: int) -> tuple[int, int]:
    """The token's paragraph, cut short where it runs far from it."""
    first = max(document_range(corpus, token)[0], token - BEFORE)
    opening = np.flatnonzero(corpus.tokens.shapes[first : token + 1] & PARAGRAPH_START)
    return first + int(opening.max(initial=0)), paragraph_end(corpus, token, AFTER)


def pages(corpus: Corpus) -> np.ndarray:
    """(n, 2) ranges that cover every document, turning at a paragraph where one is close."""
    bounds = corpus.token_bounds
    turns = np.arange(0, bounds[-1], PAGE)
    documents = corpus.document_of(turns)
    roomy = (turns - bounds[documents] > PAGE // 2) & (bounds[documents + 1] - turns > PAGE // 2)
    turns = turns[roomy]
    ahead = corpus.tokens.shapes[turns[:, None] + np.arange(PAGE // 3)] & PARAGRAPH_START
    edges = np.union1d(bounds, turns + ahead.argmax(axis=1))
    return np.column_stack([edges[:-1], edges[1:]])


def are_read(checked: np.ndarray, firsts: np.ndarray, stops: np.ndarray) -> np.ndarray:
    """Whether each range is checked from end to end."""
    edges = np.concatenate([[0], checked.ravel()])
    covered = np.cumsum(np.diff(edges, prepend=0) * (np.arange(len(edges)) % 2 == 0))
    return np.interp(stops, edges, covered) - np.interp(firsts, edges, covered) == stops - firsts
