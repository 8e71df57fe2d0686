"""A search's hits as a concordancer has them: by their spelling, and in order of their context."""

from collections.abc import Collection
from dataclasses import dataclass

import numpy as np

from rarefind.data.corpus import Corpus
from rarefind.data.proposals import Proposals
from rarefind.data.tokens import PUNCTUATION, whole_word
from rarefind.review.spans import search
from rarefind.review.spans.passages import document_range
from rarefind.review.spans.search import SearchMode

MOST_SPELLINGS = 200  # that are named; nobody would go through more
SORTED_WORDS = 3  # of context, as concordancers have it
CONTEXT_TOKENS = 14  # more than the widest column has room for
_MULTIPLIER = np.uint64(0x9E3779B97F4A7C15)


@dataclass(frozen=True, eq=False)
class Concordance:
    query: str
    mode: SearchMode
    hits: Proposals
    spellings: dict[str, int]  # the commonest, in order, with their counts
    spelling_of: np.ndarray  # for each hit, its place in that order

    @classmethod
    def of(cls, corpus: Corpus, query: str, mode: SearchMode) -> "Concordance":
        hits = search.search(corpus, query, mode)
        _, firsts, kinds, counts = np.unique(
            _wordings(corpus, hits), return_index=True, return_inverse=True, return_counts=True
        )
        order = np.lexsort((firsts, -counts))
        spellings = {
            _spelling(corpus, hits.starts[firsts[at]], hits.stops[firsts[at]]): int(counts[at])
            for at in order[:MOST_SPELLINGS]
        }
        return cls(query, mode, hits, spellings, np.argsort(order)[kinds])

    @property
    def unnamed(self) -> int:
        """Hits in spellings too rare to be named."""
        return len(self.hits) - sum(self.spellings.values())

    def without(self, spellings: Collection[str]) -> Proposals:
        dropped = [at for at, each in enumerate(self.spellings) if each in spellings]
        return self.hits[~np.isin(self.spelling_of, dropped)] if dropped else self.hits


def _wordings(corpus: Corpus, hits: Proposals) -> np.ndarray:
    """A hash of each hit's words. Punctuation between them makes no other spelling."""
    hashes = np.zeros(len(hits), np.uint64)
    for step in range(int((hits.stops - hits.starts).max(initial=0))):
        rows = np.flatnonzero(hits.starts + step < hits.stops)
        at = hits.starts[rows] + step
        counted = ((corpus.tokens.shapes[at] & PUNCTUATION) == 0) | (step == 0)
        rows, at = rows[counted], at[counted]
        hashes[rows] = hashes[rows] * _MULTIPLIER + corpus.tokens.ids[at]
    return hashes


def _spelling(corpus: Corpus, first: int, stop: int) -> str:
    others = (at for at in range(first + 1, stop) if not corpus.tokens.shapes[at] & PUNCTUATION)
    return " ".join(whole_word(corpus.words(at, at + 1)) for at in (first, *others)).lower()


def line(corpus: Corpus, first: int, stop: int) -> tuple[str, str, str]:
    """What comes before a hit, the hit, and what follows, all within its document."""
    begins, ends = document_range(corpus, first)
    starts, stops = corpus.tokens.starts, corpus.tokens.ends
    edges = (
        starts[max(begins, first - CONTEXT_TOKENS)],
        *(starts[first], stops[stop - 1]),
        stops[min(ends, stop + CONTEXT_TOKENS) - 1],
    )
    before, hit, after = (" ".join(corpus.text(*edges[at : at + 2]).split()) for at in range(3))
    return before, hit, after


def alphabetical_ranks(corpus: Corpus, tokens: np.ndarray, step: int, skip: bool) -> np.ndarray:
    """Each token's place when all are in order of the words met in going `step` from it, which
    with `skip` do not include its own. Punctuation is passed over. Call it in a worker."""
    known = search.vocabulary(corpus)
    by_id = np.argsort(known.ids)
    alphabet = np.argsort(sorted(range(len(known.words)), key=known.words.__getitem__))[by_id]
    documents = corpus.document_of(tokens)
    begins, ends = corpus.token_bounds[documents], corpus.token_bounds[documents + 1]
    at, keys = tokens - step * (not skip), []
    for _ in range(SORTED_WORDS):
        at = at + step
        for _ in range(search.MAX_PUNCTUATION):
            at = at + step * ((corpus.tokens.shapes.take(at, mode="clip") & PUNCTUATION) > 0)
        words = np.searchsorted(known.ids[by_id], corpus.tokens.ids.take(at, mode="clip"))
        keys.append(np.where((begins <= at) & (at < ends), alphabet[words], -1))
    ranks = np.empty(len(tokens), np.int32)
    ranks[np.lexsort(keys[::-1])] = np.arange(len(tokens))
    return ranks
