"""95% intervals for any measure, and for a difference, by leaving out one group at a time."""

from collections.abc import Callable

import numpy as np

Statistic = Callable[[np.ndarray], np.ndarray]


def measure_interval(tallies: np.ndarray, statistic: Statistic, step: float) -> tuple[float, float]:
    """`tallies` is (groups, kinds). `step` is how far one rare row can move the measure."""
    return _interval(_left_out(tallies[tallies.any(axis=1)], statistic), step)


def difference_interval(
    first: np.ndarray, second: np.ndarray, statistic: Statistic, step: float
) -> tuple[float, float]:
    """Of the first less the second, which were tested on the same groups."""
    used = first.any(axis=1) | second.any(axis=1)
    return _interval(_left_out(first[used], statistic) - _left_out(second[used], statistic), step)


def _left_out(tallies: np.ndarray, statistic: Statistic) -> np.ndarray:
    """The measure of all the groups, and then without each."""
    total = tallies.sum(axis=0)
    return statistic(np.vstack([total, total - tallies]))


def _interval(values: np.ndarray, step: float) -> tuple[float, float]:
    """Student's t, with fewer degrees of freedom where a few groups make most of the variance.

    It supposes one more rare row that went the other way, so a perfect score still has a width.
    """
    from scipy.special import stdtrit

    value, without, groups = values[0], values[1:], len(values) - 1
    if groups < 2 or not np.isfinite(values).all():
        return np.nan, np.nan
    squares = (without - without.mean()) ** 2 * (groups - 1) / groups
    variance = squares.sum() + step**2
    if variance < 1e-24:
        return float(value), float(value)
    unevenness = ((squares - squares.mean()) ** 2).sum() / variance**2
    freedom = min(groups - 1, 2 / max(unevenness, 1e-9))  # Satterthwaite's
    reach = stdtrit(freedom, 0.975) * np.sqrt(variance)
    return float(value - reach), float(value + reach)
