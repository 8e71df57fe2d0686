"""A 95% interval for Average Recall that allows for tiny classes and for speakers who differ."""

import numpy as np

_DRAWS = 2000


def recall_interval(hits: np.ndarray, totals: np.ndarray) -> tuple[float, float]:
    """For the mean recall of the classes that have examples. Both arrays are (groups, classes).

    Each recall is drawn from its Beta posterior, with the counts deflated where groups disagree
    more than independent rows would. Each end also supposes one more row of the smallest class,
    against it, as Clopper and Pearson's interval does for a single class.
    """
    present = totals.sum(axis=0) > 0
    if not present.any():
        return np.nan, np.nan
    hits, totals = hits[:, present], totals[:, present]
    random = np.random.default_rng(0)
    deflation = _design_effects(hits, totals, random)[:, None]
    right, wrong = hits.sum(axis=0) / deflation, (totals - hits).sum(axis=0) / deflation
    classes = totals.shape[1]
    prior = 0.5 / classes
    extra = 0.5 * (np.arange(classes) == totals.sum(axis=0).argmin())
    low = np.quantile(random.beta(right + prior, wrong + prior + extra).mean(axis=1), 0.025)
    high = np.quantile(random.beta(right + prior + extra, wrong + prior).mean(axis=1), 0.975)
    measured = (hits.sum(axis=0) / totals.sum(axis=0)).mean()
    return float(min(low, measured)), float(max(high, measured))


def _design_effects(
    hits: np.ndarray, totals: np.ndarray, random: np.random.Generator
) -> np.ndarray:
    """Draws of the ratio of the variance between groups to that between independent rows."""
    sizes = totals.sum(axis=0)
    recalls = hits.sum(axis=0) / sizes
    independent = (recalls * (1 - recalls) / sizes).sum()
    influence = (totals / sizes).mean(axis=1)
    groups = 1 / (influence @ influence)  # fewer than there are, if some outweigh the others
    if groups < 1.1 or not independent or totals.sum(axis=1).max() <= 1:
        return np.ones(_DRAWS)
    residuals = ((hits - recalls * totals) / sizes).sum(axis=1)
    chi_squared = random.chisquare(max(groups - 1, 1), _DRAWS)
    return np.maximum(1, groups * (residuals @ residuals) / chi_squared / independent)
