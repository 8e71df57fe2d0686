"""Scoring proposed starts against known ones. Positions are ascending token numbers."""

from statistics import NormalDist

import numpy as np

RESAMPLES = 1000
_MAX_BLOCKS = 2000  # more groups are pooled into this many, which keeps resampling quick
_Z = 1.96  # the normal quantile of a 95% interval
# Student's t quantile is _Z plus these over powers of the degrees of freedom. The series spares
# the window, which calls this, from loading SciPy.
_T_SERIES = 2.372, 2.823


def match_starts(
    gold: np.ndarray, proposed: np.ndarray, token_bounds: np.ndarray, within: int = 0
) -> tuple[np.ndarray, np.ndarray]:
    """Masks of the gold starts that were found, and of the proposals that found them.

    They pair one to one, at most `within` tokens apart and never across documents. As many pair
    as can.
    """
    if not within:
        return np.isin(gold, proposed), np.isin(proposed, gold)
    documents = np.searchsorted(token_bounds, gold, "right") - 1
    firsts = np.searchsorted(proposed, np.maximum(gold - within, token_bounds[documents]))
    stops = np.searchsorted(proposed, np.minimum(gold + within + 1, token_bounds[documents + 1]))
    found, right = np.zeros(len(gold), bool), np.zeros(len(proposed), bool)
    free = 0
    for index, (first, stop) in enumerate(zip(firsts.tolist(), stops.tolist(), strict=True)):
        free = max(free, first)
        if free < stop:
            found[index] = right[free] = True
            free += 1
    return found, right


def share(part: np.ndarray, whole: np.ndarray) -> np.ndarray:
    """Zero where the whole is zero."""
    return part / np.where(whole > 0, whole, 1)


def precision_recall_f(tallies: np.ndarray, beta: float = 1) -> np.ndarray:
    """From (..., 3) hits, false alarms and misses."""
    hits, alarms, misses = np.moveaxis(np.asarray(tallies, float), -1, 0)
    weighted = (1 + beta**2) * hits
    f = share(weighted, weighted + beta**2 * misses + alarms)
    return np.stack([share(hits, hits + alarms), share(hits, hits + misses), f], axis=-1)


def document_terms(tallies: np.ndarray) -> np.ndarray:
    """Each document's precision, recall and F, then 1 if it counts towards their averages.

    As in Muther and Smith, a document with only false alarms counts, as zero.
    """
    return np.column_stack([precision_recall_f(tallies), tallies.any(axis=1)])


def scores_of(sums: np.ndarray) -> np.ndarray:
    """Precision, recall and F: pooled from summed tallies, or averaged from summed terms."""
    if sums.shape[-1] == 3:
        return precision_recall_f(sums)
    return share(sums[..., :3], sums[..., 3:])


def intervals(by_group: np.ndarray) -> np.ndarray:
    """95% intervals (3, 2) for `scores_of`, by resampling whole groups; NaN for a lone group."""
    by_group = by_group[by_group.any(axis=1)]
    count = min(len(by_group), _MAX_BLOCKS)
    if count < 2:
        return np.full((3, 2), np.nan)
    from_groups = np.arange(len(by_group)) % count
    blocks = np.column_stack([np.bincount(from_groups, column) for column in by_group.T])
    drawn = np.random.default_rng(0).integers(0, count, (RESAMPLES, count))
    drawn += np.arange(RESAMPLES)[:, None] * count
    times = np.bincount(drawn.ravel(), minlength=drawn.size).reshape(drawn.shape)
    # Resampling few groups understates the spread; Hesterberg's expanded percentiles make it up.
    freedom = count - 1
    t_quantile = _Z + _T_SERIES[0] / freedom + _T_SERIES[1] / freedom**2
    tail = NormalDist().cdf(-t_quantile * (count / freedom) ** 0.5)
    low, high = np.quantile(scores_of(times @ blocks), [tail, 1 - tail], axis=0)
    # Resampling sees no spread among groups that happen to score alike, however few their starts.
    least = _counting_intervals(by_group.sum(axis=0))
    if by_group.shape[1] != 3:  # a mean of scores varies less than one of ones and zeros
        least[~np.isclose(low, high)] = np.nan
    return np.column_stack([np.fmin(low, least[:, 0]), np.fmax(high, least[:, 1])])


def _counting_intervals(sums: np.ndarray) -> np.ndarray:
    """For `scores_of`, as if each start, or else each document, were an independent trial."""
    if len(sums) != 3:
        return wilson_interval(sums[:3], sums[3])
    hits, alarms, misses = sums
    ends = wilson_interval(hits, hits + np.array([alarms, misses, alarms + misses]))
    ends[2] = 2 * ends[2] / (1 + ends[2])  # F1 from the hits' share of all three
    return ends


def wilson_interval(successes: np.ndarray, trials: np.ndarray) -> np.ndarray:
    """95% intervals (..., 2) for shares."""
    spread = _Z * np.sqrt(successes * (1 - share(successes, trials)) + _Z**2 / 4)
    centre = successes + _Z**2 / 2
    return (np.array([centre - spread, centre + spread]) / (trials + _Z**2)).T.clip(0, 1)


def threshold_tallies(
    scores: np.ndarray, right: np.ndarray, targets: int
) -> tuple[np.ndarray, np.ndarray]:
    """Each distinct score, from the highest down, and the tallies with it as the threshold."""
    order = np.argsort(-scores, kind="stable")
    ends = np.flatnonzero(np.diff(scores[order], append=-np.inf))
    hits = np.cumsum(right[order])[ends]
    return scores[order][ends], np.column_stack([hits, ends + 1 - hits, targets - hits])


def crossover(rates: np.ndarray, gains: np.ndarray) -> float | None:
    """The base rate from which filtering gains nothing, there or at any higher rate measured.

    None if it pays at none, or still at the highest. Between two rates, interpolated in log odds.
    """
    paying = np.flatnonzero(gains > 0)
    if not len(paying) or (last := paying[-1]) == len(rates) - 1:
        return None
    low, high = np.log(rates[last : last + 2] / (1 - rates[last : last + 2]))
    odds = np.exp(low + (high - low) * gains[last] / (gains[last] - gains[last + 1]))
    return float(odds / (1 + odds))
