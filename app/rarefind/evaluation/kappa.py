"""How far two readers agree on a choice among categories: Cohen's kappa, with an interval."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass

import numpy as np

from rarefind.evaluation import measures
from rarefind.evaluation.spans import wilson_interval

_DRAWS = 4000
_MOST_CELLS = 400  # of the table; with more categories, only the cells in use get a prior


@dataclass(frozen=True)
class Agreement:
    """Each figure is followed by the ends of its 95% interval."""

    count: int
    share: tuple[float, float, float]
    kappa: tuple[float, float, float] | None  # None if either reader never chose otherwise


def agreement(ones: Sequence[Hashable], others: Sequence[Hashable]) -> Agreement:
    """Kappa's interval is from the Dirichlet posterior of the table, with one case as its prior.
    Unlike a bootstrap's or a standard error's, it has a width when there is no disagreement."""
    numbers = {each: number for number, each in enumerate(dict.fromkeys([*ones, *others]))}
    table = np.zeros((len(numbers), len(numbers)))
    np.add.at(table, ([numbers[each] for each in ones], [numbers[each] for each in others]), 1)
    count, same = len(ones), np.trace(table)
    low, high = wilson_interval(same, np.array(count)).tolist()
    share = float(same / count), low, high
    if len(set(ones)) < 2 or len(set(others)) < 2:
        return Agreement(count, share, None)
    rows, columns = np.nonzero(table + (table.size <= _MOST_CELLS))
    cells = table[rows, columns]
    drawn = np.random.default_rng(0).dirichlet(cells + 1 / len(cells), _DRAWS)
    shares, one_hot = np.vstack([cells / count, drawn]), np.eye(len(numbers))
    in_tallies = np.hstack([one_hot[rows] * one_hot[columns], one_hot[rows], one_hot[columns]])
    kappa, *draws = measures.kappa(shares @ in_tallies).tolist()
    low, high = np.quantile(draws, [0.025, 0.975]).tolist()
    return Agreement(count, share, (kappa, min(low, kappa), max(high, kappa)))
