"""Arithmetic on ranges: (n, 2) arrays of half-open [first, stop) tokens, offsets or times.

Ranges are *ordered* if they ascend and do not overlap. Ordered ranges may touch, and are never
joined for that, because two that touch may lie in different documents.
"""

from collections.abc import Iterable, Sequence

import numpy as np

NO_RANGES = np.zeros((0, 2), np.int64)


def as_ranges(pairs: Iterable[Sequence[int]]) -> np.ndarray:
    return np.array(list(pairs), np.int64).reshape(-1, 2)


def between(bounds: np.ndarray) -> np.ndarray:
    """The range from each bound to the next."""
    return np.column_stack([bounds[:-1], bounds[1:]])


def runs_of(mask: np.ndarray) -> np.ndarray:
    """The stretches in which a mask is true."""
    return np.flatnonzero(np.diff(mask, prepend=False, append=False)).reshape(-1, 2)


def lengths(ranges: np.ndarray) -> np.ndarray:
    return ranges[:, 1] - ranges[:, 0]


def total_length(ranges: np.ndarray) -> int:
    return int(lengths(ranges).sum())


def members(ranges: np.ndarray) -> np.ndarray:
    """Every whole number in each range, one range after another."""
    sizes = lengths(ranges)
    preceding = np.cumsum(sizes) - sizes
    numbers = np.repeat(ranges[:, 0] - preceding, sizes)
    numbers += np.arange(len(numbers))
    return numbers


def union(*arrays: np.ndarray) -> np.ndarray:
    """Numbers from 0 up, in order and each once. np.unique hashes them, several times slower."""
    numbers = np.sort(np.concatenate(arrays))
    return numbers[np.diff(numbers, prepend=-1) > 0]


def cut(ranges: np.ndarray, size: int) -> np.ndarray:
    """Each range in pieces of `size`, and a shorter one for what is left over."""
    counts = (lengths(ranges) + size - 1) // size
    place_in_range = members(np.column_stack([np.zeros_like(counts), counts]))
    firsts = np.repeat(ranges[:, 0], counts) + size * place_in_range
    return np.column_stack([firsts, np.minimum(firsts + size, np.repeat(ranges[:, 1], counts))])


def merge_ranges(ranges: np.ndarray) -> np.ndarray:
    """Any ranges as ordered ones: empty ones dropped, overlapping ones made one."""
    ranges = ranges[ranges[:, 1] > ranges[:, 0]]
    if len(ranges) < 2:
        return ranges
    ranges = ranges[np.argsort(ranges[:, 0], kind="stable")]
    reach = np.maximum.accumulate(ranges[:, 1])
    apart = ranges[1:, 0] >= reach[:-1]
    return np.column_stack([ranges[np.r_[True, apart], 0], reach[np.r_[apart, True]]])


def subtract_ranges(ranges: np.ndarray, holes: np.ndarray) -> np.ndarray:
    ranges, holes = merge_ranges(ranges), merge_ranges(holes)
    pieces = between(np.union1d(ranges, holes))
    return pieces[in_ranges(ranges, pieces[:, 0]) & ~in_ranges(holes, pieces[:, 0])]


def intersect_ranges(ranges: np.ndarray, others: np.ndarray) -> np.ndarray:
    return subtract_ranges(ranges, subtract_ranges(ranges, others))


def in_ranges(ordered: np.ndarray, positions: np.ndarray) -> np.ndarray:
    """Whether each position lies in one of the ordered ranges."""
    return np.searchsorted(ordered.ravel(), positions, "right") % 2 == 1


def range_of(ordered: np.ndarray, positions: np.ndarray) -> np.ndarray:
    """The index of the range that holds each position; else of the one before it, or -1."""
    return np.searchsorted(ordered[:, 0], positions, "right") - 1


def starts_in(ranges: np.ndarray, starts: np.ndarray) -> np.ndarray:
    """How many of the ascending `starts` each range holds."""
    return lengths(np.searchsorted(starts, ranges))


def overlaps_ranges(ranges: np.ndarray, others: np.ndarray) -> np.ndarray:
    """Whether each range shares a position with any of the others."""
    others = merge_ranges(others)
    begun = np.searchsorted(others[:, 0], ranges[:, 1])
    ended = np.searchsorted(others[:, 1], ranges[:, 0], "right")
    return (begun > ended) & (lengths(ranges) > 0)


def covered_by(ranges: np.ndarray, others: np.ndarray) -> np.ndarray:
    """Whether the others, together, hold every position of each range."""
    return ~overlaps_ranges(ranges, subtract_ranges(ranges, others))
