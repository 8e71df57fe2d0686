"""Whether predictions beat chance, even if they are the best of several tries.

Under chance, a group's predictions would suit any other group's labels as well as its own. The
test asks how rarely such a reshuffle would reach the Average Recall that was measured. It must be
rare both for single rows and for whole groups. Tails come from a bound, not from random draws,
since a correction for many tries needs tails too small to draw.
"""

from math import erfc, exp, inf, log, log1p, sqrt

import numpy as np

from rarefind.data.ranges import in_ranges, lengths, range_of, starts_in
from rarefind.evaluation.classes import cross_counts

# In cross-validation each of two rows helps to predict the other, so that their lucky likeness
# counts twice. That up to doubles the variance of a score on noise.
CROSS_VALIDATED_VARIANCE = 2
_MAX_BLOCKS = 100  # more groups are pooled into this many
_LEAST_FREEDOM = 3  # with fewer degrees, no result of two or three groups could ever count
_TILTS = np.geomspace(0.05, 50, 60)  # tried in the bound, as multiples of a normal curve's best


def chance_p(gold: np.ndarray, predicted: np.ndarray, groups: np.ndarray, repeats: float) -> float:
    """It errs on the high side. Each row has `repeats` predictions."""
    present = np.bincount(gold, minlength=predicted.max() + 1) > 0
    classes, numbers = len(present), np.cumsum(np.bincount(groups) > 0)
    confusion = cross_counts(gold, predicted, (classes, classes)) / repeats
    sizes = confusion.sum(axis=1)
    worth = present / np.maximum(sizes, 1e-9)  # of a hit, in the sum of the recalls
    gain = confusion.diagonal() @ worth - 1
    if present.sum() < 2 or gain < 1e-9:
        return 1.0
    # Rows of one class are alike, and so are rows with one prediction.
    odds = confusion.sum(axis=0) / sizes.sum()
    p = _tail(_surprise(gain, np.diag(worth) - present / sizes.sum(), sizes, odds, 0), inf)
    if 1 < numbers[-1] < round(sizes.sum()):
        blocks, right = numbers[groups] % min(numbers[-1], _MAX_BLOCKS), gold == predicted
        shape = blocks.max() + 1, classes
        totals, flagged = (
            cross_counts(blocks, each, shape) / repeats for each in (gold, predicted)
        )
        hits = cross_counts(blocks[right], gold[right], shape) / repeats
        p = max(p, _by_group(gain, hits * worth, totals, flagged, worth))
    return p


def starts_chance_p(
    gold: np.ndarray,
    found: np.ndarray,
    proposed: np.ndarray,
    passages: np.ndarray,
    groups: np.ndarray,
    within: int,
) -> float:
    """For proposed starts. `found` masks the known ones; `groups` are those of the passages.

    Guessing words at random would be too easy to beat: where whole documents are labelled, every
    start is a first word. So under chance, a passage's proposals would suit another passage as
    well as its own. There are two ways to beat that, and the smaller p is doubled to allow for it.
    """
    if not found.any():
        return 1.0
    # By telling which passages hold a start.
    labelled = starts_in(passages, gold) > 0
    flagged = starts_in(passages, proposed) > 0
    flagged[labelled] = starts_in(passages[labelled], gold[found]) > 0
    which = chance_p(labelled.astype(int), flagged.astype(int), groups, 1)
    # Or, even if all do, by telling where. Lucky hits vary no more than a Poisson count.
    hits, expected = found.sum(), _lucky_hits(gold, proposed, passages, groups, within)
    surprise = hits * log(hits / expected) - hits + expected if hits > expected > 0 else 0
    return min(1.0, 2 * min(which, _tail(surprise, inf)))


def _lucky_hits(
    gold: np.ndarray, proposed: np.ndarray, passages: np.ndarray, groups: np.ndarray, within: int
) -> float:
    """Expected if each proposal moved to the same word of any passage of its group."""
    stride = int(lengths(passages).max()) + 1

    def places(tokens: np.ndarray) -> np.ndarray:
        """One number for a group and a position within a passage."""
        tokens = tokens[in_ranges(passages, tokens)]
        holder = range_of(passages, tokens)
        return groups[holder].astype(np.int64) * stride + tokens - passages[holder, 0]

    targets = places((gold[:, None] + np.arange(-within, within + 1)).ravel())
    proposals = starts_in(np.column_stack([targets, targets + 1]), np.sort(places(proposed)))
    group_ends = (targets // stride + 1) * stride
    long_enough = starts_in(
        np.column_stack([targets, group_ends]), np.sort(places(passages[:, 1] - 1))
    )
    return float((proposals / long_enough).sum())


def _by_group(
    gain: float, credit: np.ndarray, totals: np.ndarray, flagged: np.ndarray, worth: np.ndarray
) -> float:
    """The gain has a part between groups, from predicting the classes that a group has most of,
    and a part within them. The first is reshuffled. The second is as uncertain as the groups'
    parts are unlike, so a few groups that agree suffice, unless each has only one class."""
    sizes = totals.sum(axis=1, keepdims=True)
    habits, at_stake = flagged / sizes, totals * worth
    within = (credit - at_stake * habits).sum(axis=1)
    room = (at_stake * (1 - totals / sizes)).sum(axis=1)  # `within`, if all were right
    shares = room / max(room.sum(), 1e-9)
    lumpiness = shares @ shares  # 1 / the effective number of groups
    variance, freedom = 0.0, inf
    odds = sizes[:, 0] / sizes.sum()
    outcomes = (at_stake - odds[:, None] * (worth > 0)) @ habits.T
    if 0 < lumpiness < 0.9:
        variance = ((within - shares * within.sum()) ** 2).sum() / (1 - lumpiness)
    if variance > 1e-12:
        between = _centred(outcomes, odds) ** 2 @ odds
        # Satterthwaite's degrees of freedom: only the part within groups is estimated.
        freedom = max(1 / lumpiness - 1, _LEAST_FREEDOM) * (1 + between.sum() / variance) ** 2
    return _tail(_surprise(gain, outcomes, np.ones(len(sizes)), odds, variance), freedom)


def _surprise(
    gain: float, outcomes: np.ndarray, times: np.ndarray, odds: np.ndarray, variance: float
) -> float:
    """Chernoff's exponent for a sum that reaches `gain`; z² / 2 if the sum were normal.

    The sum has `times` draws from each row of `outcomes`, at the `odds` of the columns, and a
    normal term of that `variance`.
    """
    outcomes, chances = _centred(outcomes, odds)[:, odds > 0], odds[odds > 0]
    tilts = _TILTS * gain / max(times @ outcomes**2 @ chances + variance, 1e-12)
    highest = outcomes.max(axis=1)
    below = np.exp(tilts[:, None, None] * (outcomes - highest[:, None])) @ chances
    cumulants = (np.log(below) + tilts[:, None] * highest) @ times + variance * tilts**2 / 2
    return max(0.0, float((tilts * gain - cumulants).max()))


def _centred(outcomes: np.ndarray, odds: np.ndarray) -> np.ndarray:
    return outcomes - (outcomes @ odds)[:, None]


def _tail(surprise: float, freedom: float) -> float:
    """The strictest of three: Chernoff's bound, which holds for few rows; the normal tail with the
    variance of cross-validation, two-sided as the interval is; and Student's, for few groups."""
    tails = [exp(-surprise), erfc(sqrt(surprise / CROSS_VALIDATED_VARIANCE))]
    if freedom < inf:
        as_normal = (freedom - 0.5) * log1p(2 * surprise / freedom)  # squared
        tails.append(erfc(sqrt(as_normal / 2)) / 2)
    return max(tails)
