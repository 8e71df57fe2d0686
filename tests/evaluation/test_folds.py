import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from rarefind.evaluation.folds import stratified_folds

class_counts = st.lists(st.integers(1, 1500), min_size=2, max_size=5)


@given(class_counts, st.integers(2, 10), st.integers(0, 99))
def test_each_class_is_shared_out_evenly(counts, folds, seed):
    classes = np.repeat(np.arange(len(counts)), counts)
    fold_of = stratified_folds(classes, np.arange(len(classes)), folds, seed)
    for label, count in enumerate(counts):
        sizes = np.bincount(fold_of[classes == label], minlength=folds)
        assert np.ptp(sizes) <= (1 if count < 100 else 2)


@given(st.integers(2, 30), st.integers(0, 99), st.data())
def test_groups_stay_whole_and_no_fold_is_empty(groups, seed, data):
    random = np.random.default_rng(seed)
    units = np.append(np.arange(groups), random.integers(groups, size=200)) * 7
    folds = data.draw(st.integers(2, groups))
    fold_of = stratified_folds(random.integers(3, size=len(units)), units, folds, seed)
    assert set(fold_of) == set(range(folds))
    assert len(set(zip(units, fold_of, strict=True))) == groups


def test_another_seed_puts_other_groups_together():
    units = np.repeat(np.arange(12), np.arange(20, 32))
    first, second = (stratified_folds(units % 2, units, 3, seed) for seed in (0, 1))
    assert ((first[:, None] == first) != (second[:, None] == second)).any()
