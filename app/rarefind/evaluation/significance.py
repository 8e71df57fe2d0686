"""Whether one configuration really scores higher than another on the same items.

A paired permutation test that swaps whole groups, since the items of one speaker or book are not
independent. All pairs are tested at once, with Westfall and Young's step-down correction, so the
verdicts hold even for a winner that was picked after seeing the scores.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import combinations

import numpy as np

LEVEL = 0.05
FEWEST_GROUPS = 6  # with fewer, even a clean sweep is likelier than LEVEL by chance
MAX_BLOCKS = 500  # more groups are pooled into this many, which keeps the test valid and quick
_EXACT_UP_TO = 12  # groups
_DRAWS, _BATCH = 2000, 200


@dataclass(frozen=True)
class Comparison:
    difference: float  # the first's score less the second's
    p: float  # two-sided, and corrected for all the pairs

    @property
    def verdict(self) -> str:
        """Of the first against the second."""
        if self.p > LEVEL:
            return "no clear difference"
        return "better" if self.difference > 0 else "worse"


def compare_all(
    counts: np.ndarray, score: Callable[[np.ndarray], np.ndarray]
) -> dict[tuple[int, int], Comparison]:
    """Every ordered pair of configurations.

    `counts` is (configurations, groups, tallies), such as hits, false alarms and misses.
    `score` turns tallies summed over groups, an array (..., tallies), into scores (...).
    """
    pairs = list(combinations(range(len(counts)), 2))
    if not pairs:
        return {}
    blocks = np.zeros((len(counts), min(counts.shape[1], MAX_BLOCKS), counts.shape[2]))
    np.add.at(blocks.swapaxes(0, 1), np.arange(counts.shape[1]) % MAX_BLOCKS, counts.swapaxes(0, 1))
    totals = blocks.sum(axis=1)
    moved = np.concatenate([swaps @ blocks for swaps in _swaps(blocks.shape[1])], axis=1)

    def differences(a: int, b: int) -> np.ndarray:
        shift = moved[b] - moved[a]
        return score(totals[a] + shift) - score(totals[b] - shift)

    swapped = np.array([differences(a, b) for a, b in pairs])
    observed = swapped[:, 0]
    spread = np.sqrt((swapped**2).mean(axis=1, keepdims=True))
    sizes = np.abs(swapped) / np.maximum(spread, 1e-9)
    order = np.argsort(sizes[:, 0])
    largest_so_far = np.maximum.accumulate(sizes[order])
    p = (largest_so_far >= sizes[order, :1] - 1e-6).mean(axis=1)
    p = np.maximum.accumulate(p[::-1])[::-1]

    found = {}
    for index, corrected in zip(order, p.tolist(), strict=True):
        a, b = pairs[index]
        found[a, b] = Comparison(float(observed[index]), corrected)
        found[b, a] = Comparison(-float(observed[index]), corrected)
    return found


def _swaps(groups: int) -> Iterator[np.ndarray]:
    """Batches of rows of 0 and 1 that say which groups change sides. The first row swaps none."""
    if groups <= _EXACT_UP_TO:
        yield (np.arange(2**groups)[:, None] >> np.arange(groups)) & 1
        return
    random = np.random.default_rng(0)
    for first in range(0, _DRAWS, _BATCH):
        swaps = random.integers(0, 2, (_BATCH, groups))
        if first == 0:
            swaps[0] = 0
        yield swaps


def describe_test(groups: int, noun: str) -> str:
    """A footnote for verdicts. `noun` names what was swapped, in the plural."""
    if groups < FEWEST_GROUPS:
        return (
            f"With only {groups} {noun}, no difference can be shown to be real: "
            f"that takes at least {FEWEST_GROUPS}."
        )
    return (
        f"Verdicts come from a paired permutation test over {groups:,} {noun}, "
        "at the 5% level, corrected for comparing every pair."
    )
