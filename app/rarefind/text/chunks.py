"""Chunks: (n, 2) half-open token ranges, in order, of at most some fixed size."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from rarefind.data.corpus import Corpus
from rarefind.data.labels import Labels
from rarefind.data.ranges import in_ranges, intersect_ranges, lengths

SIZES = (25, 50, 75, 100)  # those that Muther and Smith tried
_BATCH_TOKENS = 500_000  # bounds the memory of a grid


def default_size(corpus: Corpus) -> int:
    """Muther and Smith's choices for Arabic and for English."""
    in_arabic = np.diff(corpus.token_bounds)[corpus.arabic].sum()
    return 75 if 2 * in_arabic > len(corpus.tokens) else 100


def rejoin(chunks: np.ndarray, kept: np.ndarray, ranges: np.ndarray) -> np.ndarray:
    """The kept chunks of `ranges`, with neighbours from the same range made one."""
    chunks = chunks[kept]
    after_gap = chunks[:, 0] != np.roll(chunks[:, 1], 1)
    opens = after_gap | np.isin(chunks[:, 0], ranges[:, 0])
    closes = np.roll(opens, -1)
    return np.column_stack([chunks[opens, 0], chunks[closes, 1]])


def grid(chunks: np.ndarray, width: int = 0) -> tuple[np.ndarray, np.ndarray]:
    """Token numbers with a row for each chunk, and a mask of those that are not padding."""
    tokens = chunks[:, :1] + np.arange(width or lengths(chunks).max(initial=0))
    return np.minimum(tokens, chunks[:, 1:] - 1), tokens < chunks[:, 1:]


def batches(chunks: np.ndarray) -> Iterator[np.ndarray]:
    """Runs of chunks small enough to be worked on as one grid."""
    step = max(1, _BATCH_TOKENS // lengths(chunks).max(initial=1))
    return (chunks[first : first + step] for first in range(0, len(chunks), step))


def labels_inside(labels: Labels, ranges: np.ndarray) -> Labels:
    """Only what is known inside `ranges`, which are ordered."""
    kept = in_ranges(ranges, labels.starts)
    return replace(
        labels,
        starts=labels.starts[kept],
        stops=np.where(in_ranges(ranges, labels.stops - 1), labels.stops, -1)[kept],
        origins=labels.origins[kept],
        checked=intersect_ranges(labels.checked, ranges),
        rejected=labels.rejected[in_ranges(ranges, labels.rejected)],
    )
