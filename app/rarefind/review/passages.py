"""Stretches of text of a size to be read at once."""

import numpy as np

from rarefind.data.corpus import Corpus
from rarefind.data.tokens import PARAGRAPH_START

PAGE = 140  # tokens
BEFORE, AFTER = 35, 75


def document_range(corpus: Corpus, token: int) -> tuple[int, int]:
    document = int(corpus.document_of(token))
    first, stop = corpus.token_bounds[document : document + 2].tolist()
    return first, stop


def around(corpus: Corpus, token: int) -> tuple[int, int]:
    """The token's paragraph, cut short where it runs far from it."""
    begins, ends = document_range(corpus, token)
    first, stop = max(begins, token - BEFORE), min(ends, token + AFTER)
    opening = first + np.flatnonzero(corpus.tokens.shapes[first:stop] & PARAGRAPH_START)
    return int(opening[opening <= token].max(initial=first)), int(
        opening[opening > token].min(initial=stop)
    )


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
