"""Rows that nothing names as a group or dates, but that lie in runs of near duplicates."""

from collections.abc import Sequence

import numpy as np

from rarefind.data.table import Column
from rarefind.tables.anova import centred, variables_of
from rarefind.tables.keys import MANY_GROUPS, SAMPLE_ROWS

# Of a column's variance, how much closer neighbours are than distant rows. Real benchmark tables
# reach .41 in half their columns, and repeated recordings of patients give about .6.
_IN_RUNS, _CLEARLY_IN_RUNS = 0.45, 0.6  # needed of most columns, or of any four
_FEWEST_ROWS, _FEWEST_VALUES = 40, 10  # fewer rows vary by chance, and fewer values are categories
_FAR = 5  # a distant row is a fifth of its stratum away
_MOST_COLUMNS, _MOST_RUNS, _STRETCHES = 40, 100, 20  # enough to judge by, and for ten even blocks


def lie_in_runs(columns: Sequence[Column], gold: np.ndarray, rows: np.ndarray) -> bool:
    """Whether neighbours among `rows` are alike, beyond their class and any sorting."""
    if len(rows) < _FEWEST_ROWS:
        return False
    rows = rows[np.argsort(gold[rows], kind="stable")]
    if len(rows) > SAMPLE_ROWS:  # sampled in stretches, so that neighbours stay together
        parts = np.array_split(rows, _STRETCHES)
        rows = np.concatenate([part[: SAMPLE_ROWS // _STRETCHES] for part in parts])
    columns = columns[:: 1 + len(columns) // _MOST_COLUMNS]
    strata = np.diff(gold[rows], prepend=-1) != 0
    for column in columns:
        changes = np.diff(np.nan_to_num(column.values[rows], nan=-1), prepend=0) != 0
        if changes.sum() <= MANY_GROUPS:
            strata = strata | changes
    variables = _measurements(columns, rows)
    # Duplicates are kept in one fold anyway.
    kept = np.diff(variables, prepend=-1).any(axis=0)
    if len(variables) < 2 or kept.sum() < max(_FEWEST_ROWS, 4 * strata.sum()):
        return False
    strata, variables = np.cumsum(strata)[kept], variables[:, kept]
    # A column that the rows are sorted by, first or second, nearly always steps one way.
    steps = np.sign(np.diff(variables))
    is_key = np.abs(steps.sum(axis=1)) >= 0.6 * np.abs(steps).sum(axis=1)
    if np.count_nonzero(~is_key) < 2:
        return False
    key_orders = [np.lexsort((key, strata)) for key in variables[is_key]]
    variables = centred(variables[~is_key], strata)
    variables /= variables.std(axis=1, keepdims=True) + 1e-12

    def semivariance(ones: np.ndarray, others: np.ndarray) -> np.ndarray:
        paired = np.append(strata, -1)[others.clip(max=len(strata))] == strata[ones]
        return ((variables[:, ones[paired]] - variables[:, others[paired]]) ** 2).mean(axis=1) / 2

    rows = np.arange(len(strata))
    far = semivariance(rows, rows + np.bincount(strata)[strata] // _FAR + 1)
    for order in key_orders:  # what sorting alone would make of the neighbours
        far = np.minimum(far, semivariance(order[:-1], order[1:]))
    # Odd and even rows are taken apart, since the runs may be pairs.
    near = min((semivariance(half, half + 1) for half in (rows[::2], rows[1::2])), key=np.sum)
    closeness = np.minimum(far, 1) - near
    chance = 6 / np.sqrt(len(strata))  # six standard errors, which matter only in a short table
    in_most = np.mean(closeness >= max(_IN_RUNS, chance)) > 0.5
    return bool(in_most or np.count_nonzero(closeness >= max(_CLEARLY_IN_RUNS, chance)) >= 4)


def run_positions(columns: Sequence[Column], gold: np.ndarray, rows: np.ndarray) -> np.ndarray:
    """For each of `rows`, where its run begins, so that blocks can end where the runs do."""
    positions = np.arange(len(rows))
    variables = _measurements(columns[:: 1 + len(columns) // _MOST_COLUMNS], rows)
    starts = np.maximum.accumulate(positions * _change_points(variables))
    class_starts = np.flatnonzero(np.diff(gold[rows], prepend=-1))
    if len(class_starts) > len(np.unique(gold[rows])):
        return starts
    # The rows are sorted by class, so every block takes its share of each.
    stretch = np.searchsorted(class_starts, positions, "right") - 1
    first, size = class_starts[stretch], np.diff(class_starts, append=len(rows))[stretch]
    return (starts - first).clip(0) / size * len(rows)


def _change_points(variables: np.ndarray) -> np.ndarray:
    """A mask of the rows at which a run begins, as a regression tree on the position finds them."""
    from sklearn.tree import DecisionTreeRegressor

    count = variables.shape[1]
    if not len(variables) or count < _FEWEST_ROWS:
        return np.ones(count, bool)
    # With each variable in units of its noise, a penalty like BIC's stops the tree at real changes.
    noise = np.quantile(np.abs(np.diff(variables)), 0.7, axis=1, keepdims=True) + 0.01
    targets, positions = (variables / noise).T, np.arange(count)[:, None]
    tree = DecisionTreeRegressor(
        max_leaf_nodes=_MOST_RUNS, min_impurity_decrease=np.log(count) / count
    ).fit(positions, targets)
    changes = np.diff(tree.apply(positions), prepend=-1) != 0
    residuals = targets - tree.predict(positions).reshape(targets.shape)
    if changes.sum() > 2 and np.sum(residuals[1:] * residuals[:-1]) < 0.1 * np.sum(residuals**2):
        return changes
    # The runs are too many or too short for the tree, so each stretch ends at its largest jump.
    jumps = np.append(0, (np.diff(targets, axis=0) ** 2).sum(axis=1))
    stretches = np.array_split(np.arange(count), _STRETCHES)
    return np.isin(np.arange(count), [part[jumps[part].argmax()] for part in stretches])


def _measurements(columns: Sequence[Column], rows: np.ndarray) -> np.ndarray:
    numeric = [column for column in columns if column.numbers is not None]
    sample = rows[:: 1 + len(rows) // SAMPLE_ROWS]
    varied = [c for c in numeric if len(np.unique(c.values[sample])) >= _FEWEST_VALUES]
    return variables_of(varied, rows)[0]
