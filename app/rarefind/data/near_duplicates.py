"""Documents that repeat another, word for word or nearly: copies, reprints and OCR variants.

Each document is known by a sample of its shingles (runs of a few tokens), chosen by their hashes,
as in Broder's "On the Resemblance and Containment of Documents". It repeats another that holds
half of the sample. So an excerpt repeats its source, and the work is one pass over the text.
"""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from rarefind.core import cache
from rarefind.data.corpus import Corpus
from rarefind.data.ranges import between, lengths, members, union

SHINGLE = 4  # tokens; three are often shared by chance, and with five OCR's errors spoil too many
SHARED = 0.5  # as much as survives when one word in seven is changed
_SAMPLE = 32  # shingles of a document, on average
_CANDIDATES = 8  # documents that each shingle nominates
# Shingles in more than a third of the documents, and more than three, are a masthead or a licence.
_BOILERPLATE_SHARE, _BOILERPLATE_FEWEST = 1 / 3, 3
_SHORTEST_EXCERPT = 30  # tokens; a shorter text may lie in a long one by chance
_BATCH = 1 << 15  # tokens hashed at a time: few, since the window's process keeps what this takes
_SLOTS_PER_SHINGLE, _MOST_SLOTS = 32, 1 << 24
_MIXER = np.uint64(0x9E3779B97F4A7C15)


@dataclass(frozen=True, eq=False)
class NearDuplicates:
    """A document is paired with some of those that it repeats: enough to link them all."""

    pairs: np.ndarray  # (n, 2): a document, and one that holds most of it


def near_duplicates(corpus: Corpus) -> np.ndarray:
    """The `pairs`, kept in the cache if the corpus is."""
    if key := cache.key_of(corpus):
        key = cache.make_key("near duplicates", key)
        return cache.cached(key, NearDuplicates, lambda: _search(corpus)).pairs
    return _search(corpus).pairs


def components(count: int, pairs: np.ndarray) -> np.ndarray:
    """For each of `count` things, the lowest that a chain of pairs links it to."""
    from scipy.sparse import coo_array, csgraph

    links = coo_array((np.ones(len(pairs)), pairs.T), (count, count))
    component = csgraph.connected_components(links, directed=False)[1]
    return np.unique(component, return_index=True)[1][component]


def _search(corpus: Corpus) -> NearDuplicates:
    count, sizes = len(corpus), np.diff(corpus.token_bounds)
    owners, shingles, holdings = _samples(corpus)
    first_holding = np.searchsorted(holdings, np.arange(shingles.max(initial=0) + 2) * count)
    holders = between(first_holding)[shingles]  # for each sampled shingle, its rows of `holdings`

    # A document is judged without its boilerplate, unless it has nothing else.
    is_own = lengths(holders) <= max(_BOILERPLATE_SHARE * count, _BOILERPLATE_FEWEST)
    has_own = np.bincount(owners, is_own, count) > 0
    kept = is_own | ~has_own[owners]
    owners, shingles, holders = owners[kept], shingles[kept], holders[kept]
    samples = between(np.searchsorted(owners, np.arange(count + 1)))

    holders[:, 1] = np.minimum(holders[:, 1], holders[:, 0] + _CANDIDATES)
    nominees = holdings[members(holders)] % count
    nominated, votes = np.unique(
        np.repeat(owners, lengths(holders)) * count + nominees, return_counts=True
    )
    copies, originals = np.divmod(nominated, count)
    is_excerpt = sizes[originals] * SHARED > sizes[copies]
    likely = (copies != originals) & (4 * votes >= SHARED * lengths(samples)[copies])
    likely &= ~is_excerpt | (sizes[copies] >= _SHORTEST_EXCERPT)
    copies, originals = copies[likely], originals[likely]

    asked = lengths(samples[copies])
    wanted = shingles[members(samples[copies])] * count + np.repeat(originals, asked)
    is_held = holdings[np.searchsorted(holdings, wanted).clip(max=len(holdings) - 1)] == wanted
    shared = np.bincount(np.repeat(np.arange(len(copies)), asked), is_held, len(copies))
    repeats = shared >= asked * np.where(has_own[copies], SHARED, 1)
    return NearDuplicates(np.column_stack([copies, originals])[repeats])


def _samples(corpus: Corpus) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """The document and the number of each sampled shingle, by document; and, in order, every
    `shingle * len(corpus) + document` where a document holds one of those."""
    count = len(corpus)
    rates = _SAMPLE / np.diff(corpus.token_bounds).clip(min=1)
    nothing = np.zeros(0, np.int64), np.zeros(0, np.uint64)
    sampled = [nothing]
    for documents, hashes in _shingles(corpus):
        chosen = hashes < rates[documents] * 2.0**64
        sampled.append((documents[chosen], hashes[chosen]))
    owners, hashes = map(np.concatenate, zip(*sampled, strict=True))
    known, numbers = np.unique(hashes, return_inverse=True)
    owners, numbers = np.divmod(union(owners * len(known) + numbers), max(len(known), 1))

    # Most shingles are in no sample, and a table of bits turns them away without a search.
    may_be_known = np.zeros(min(_SLOTS_PER_SHINGLE * len(known) + 1, _MOST_SLOTS), bool)
    may_be_known[known % len(may_be_known)] = True
    holdings = [nothing[0]]
    for documents, hashes in _shingles(corpus):
        passed = np.flatnonzero(may_be_known[hashes % len(may_be_known)])
        at = np.searchsorted(known, hashes[passed]).clip(max=len(known) - 1)
        holdings.append((at * count + documents[passed])[known[at] == hashes[passed]])
    return owners, numbers, union(np.concatenate(holdings))


def _shingles(corpus: Corpus) -> Iterator[tuple[np.ndarray, np.ndarray]]:
    """In batches, each token's document and the hash of the shingle that begins there."""
    ids, bounds = corpus.tokens.ids, corpus.token_bounds
    for first in range(0, len(ids), _BATCH):
        stop = min(first + _BATCH, len(ids))
        low, high = np.searchsorted(bounds, [first, stop - 1], "right")
        sizes = np.diff(bounds[low - 1 : high + 1].clip(first, stop))
        documents = np.repeat(np.arange(low - 1, high), sizes)
        left = bounds[documents + 1] - np.arange(first, stop)
        following = np.pad(ids[first : stop + SHINGLE], (0, SHINGLE))
        hashes = np.zeros(stop - first, np.uint64)
        for offset in range(SHINGLE):
            hashes += following[offset : offset + len(hashes)] * (left > offset)
            hashes *= _MIXER
            hashes ^= hashes >> np.uint64(32)
        yield documents, hashes
