"""How many of the finds that were accepted in bulk are wrong: a random sample, judged singly."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import IntEnum
from math import ceil

import numpy as np

from rarefind.data.document import Origin
from rarefind.data.labels import Labels
from rarefind.review.audit_posterior import DRAWS

ENDS = 0.025, 0.975  # of a 95% interval
SUPPOSED_ERROR = 0.1  # wrong or missed for each find, in an outlook before there is a sample
_FINDS_A_MINUTE = 8
_MOST_SKIPPED = 0.1  # of the beginning of a sample; beyond that, the rest were picked by hand
_JEFFREYS = 0.5


class BulkOutcome(IntEnum):
    """What has become of a find that was accepted in bulk."""

    UNJUDGED = 0
    RIGHT = 1
    WRONG = 2
    DROPPED = 3  # undone or deferred: it no longer counts, and nobody has ruled on it


@dataclass(frozen=True, eq=False)
class BulkSample:
    """Those that one draw took in, shuffled, so that any first part of them is a sample."""

    starts: np.ndarray
    asked: int  # how many of the first are to be judged

    def as_it_stands(self, labels: Labels) -> tuple["BulkSample", ...]:
        """If many were undone, whether drawn or not, it is still a sample of the rest."""
        dropped = outcomes(self.starts, labels) == BulkOutcome.DROPPED
        if dropped[self.asked :].sum() <= _MOST_SKIPPED * (len(dropped) - self.asked):
            return (self,)
        rest = BulkSample(self.starts[~dropped], int((~dropped[: self.asked]).sum()))
        return rest, BulkSample(self.starts[dropped], 0)


def in_bulk(labels: Labels) -> np.ndarray:
    return labels.starts[labels.origins == Origin.BULK]


def outcomes(starts: np.ndarray, labels: Labels) -> np.ndarray:
    """A find whose start was moved is right, since it is the number of finds that is at stake."""
    conditions = {
        BulkOutcome.UNJUDGED: np.isin(starts, in_bulk(labels)),
        BulkOutcome.RIGHT: np.isin(starts, labels.starts) | np.isin(starts, labels.moved),
        BulkOutcome.WRONG: np.isin(starts, labels.rejected) | labels.is_checked(starts),
    }
    return np.select([*conditions.values()], [*conditions], BulkOutcome.DROPPED)


def undrawn(samples: Sequence[BulkSample], starts: np.ndarray) -> np.ndarray:
    return np.setdiff1d(starts, np.concatenate([starts[:0], *(each.starts for each in samples)]))


def extended(
    samples: Sequence[BulkSample], labels: Labels, count: int, seed: int
) -> tuple[BulkSample, ...]:
    """With `count` to be judged. Finds accepted since the last draw are a stratum of their own,
    and the least audited strata go first."""
    orders = [each.starts for each in samples]
    if len(new := undrawn(samples, in_bulk(labels))):
        orders.append(np.random.default_rng(seed).permutation(new))
    waiting = [np.flatnonzero(outcomes(each, labels) == BulkOutcome.UNJUDGED) for each in orders]
    shares = [rows / len(each) for rows, each in zip(waiting, orders, strict=True)]
    reach = np.concatenate([[], *shares])
    strata = np.repeat(np.arange(len(orders)), [len(rows) for rows in waiting])
    taken = np.bincount(strata[np.argsort(reach, kind="stable")[:count]], minlength=len(orders))
    before = [*(each.asked for each in samples), 0]
    return tuple(
        BulkSample(each, int(rows[more - 1]) + 1 if more else asked)
        for each, rows, more, asked in zip(orders, waiting, taken, before, strict=False)
    )


def asked(samples: Sequence[BulkSample]) -> np.ndarray:
    """The starts to judge."""
    return np.concatenate([np.zeros(0, np.int64), *(each.starts[: each.asked] for each in samples)])


def sampled(became: np.ndarray) -> np.ndarray:
    """Of outcomes in the order of the draw, the beginning that has been gone through. A verdict
    further on says nothing of the others, since wrong finds catch the eye."""
    judged = np.isin(became, (BulkOutcome.RIGHT, BulkOutcome.WRONG))
    seen = np.cumsum(judged | (became == BulkOutcome.DROPPED))
    thorough = judged & (seen >= (1 - _MOST_SKIPPED) * np.arange(1, len(became) + 1))
    return became[: np.flatnonzero(thorough).max(initial=-1) + 1]


def wrong_among(
    became: np.ndarray, sample: np.ndarray, random: np.random.Generator, *meant: BulkOutcome
) -> np.ndarray:
    """(3, DRAWS): the fewest, the likeliest and the most that are wrong of the finds with some
    outcome. The three differ by those that were skipped or dropped, which may be any."""
    unjudged, _, known_wrong, dropped = np.bincount(became, minlength=len(BulkOutcome))
    count = np.isin(became, meant).sum()
    _, right, wrong, _ = np.bincount(sample, minlength=len(BulkOutcome))
    if not right + wrong:
        return np.repeat([[0], [0], [count]], DRAWS, axis=1)
    skipped, beyond = len(sample) - right - wrong, len(became) - len(sample)
    found = []
    for share in (0, wrong / (right + wrong), 1):
        errors = wrong + share * skipped
        rates = random.beta(errors + _JEFFREYS, len(sample) - errors + _JEFFREYS, DRAWS)
        found.append(errors + random.binomial(beyond, rates) - known_wrong)
    fewest, likeliest, most = found
    others = unjudged + dropped - count
    return np.clip([fewest - others, likeliest * count / max(count + others, 1), most], 0, count)


def outlook(labels: Labels, count: int, judged: int, wrong: int) -> str:
    """How narrow a range it will buy to judge so many, after `judged` of which some were wrong."""
    left = len(in_bulk(labels)) - count
    minutes = ceil(count / _FINDS_A_MINUTE)
    cost = f"That takes about {minutes:,} minute{'s' * (minutes > 1)}."
    if left <= 0:
        return f"{cost} It is all of them, so no doubt will be left."
    rate, size = (wrong + 1) / (judged + 1 / SUPPOSED_ERROR), judged + count
    random = np.random.default_rng(0)
    rates = random.beta(rate * size + _JEFFREYS, (1 - rate) * size + _JEFFREYS, 10 * DRAWS)
    low, high = np.quantile(random.binomial(left, rates), ENDS)
    return (
        f"{cost} If {rate:.0%} turn out wrong, expect a range of about {low:,.0f} to {high:,.0f} "
        f"wrong among the other {left:,}."
    )
