import numpy as np
import pytest
from scipy import stats

from benchmarks.tables_statistics import SCENARIOS, shifted, simulate
from rarefind.evaluation.intervals import recall_interval
from rarefind.evaluation.significance import compare_all


def total(sums):
    return sums[..., 0]


def test_one_pair_gets_the_exact_permutation_p():
    counts = np.random.default_rng(0).random((2, 9, 1)) + np.array([0.3, 0])[:, None, None]
    exact = stats.permutation_test(
        counts[..., 0], lambda a, b: a.sum() - b.sum(), permutation_type="samples"
    )
    assert compare_all(counts, total)[0, 1].p == pytest.approx(exact.pvalue)


@pytest.mark.parametrize(("groups", "verdict"), [(5, "no clear difference"), (6, "better")])
def test_a_clean_sweep_needs_six_groups(groups, verdict):
    counts = np.stack([np.ones((groups, 1)), np.zeros((groups, 1))])
    assert compare_all(counts, total)[0, 1].verdict == verdict


def test_identical_configurations_do_not_differ():
    assert compare_all(np.ones((2, 2000, 1)), total)[0, 1].p == 1


def test_many_comparisons_are_allowed_for_and_a_real_lead_survives():
    random = np.random.default_rng(0)
    lead = np.array([0] * 7 + [4])[:, None, None]
    found = [compare_all(random.normal(size=(8, 10, 1)) + lead, total) for _ in range(150)]
    false = [
        any(f[a, b].verdict == "better" for a in range(7) for b in range(7) if a != b)
        for f in found
    ]
    assert np.mean(false) <= 0.07
    assert np.mean([f[7, 0].verdict == "better" for f in found]) > 0.9


def test_one_class_of_independent_rows_gets_about_the_exact_interval():
    exact = stats.binomtest(30, 40).proportion_ci()
    assert recall_interval(np.array([[30]]), np.array([[40]])) == pytest.approx(exact, abs=0.02)


@pytest.mark.parametrize(
    "name", ["Nine skewed classes, the rare ones missed", "Five classes, 10 speakers who differ"]
)
def test_the_interval_covers_the_truth_without_being_vague(name):
    random, scenario = np.random.default_rng(0), SCENARIOS[name]
    truth = shifted(np.array(scenario[1]), scenario[3] * random.normal(size=(20_000, 1))).mean()
    low, high = np.array([simulate(scenario, random, 1)[0].interval() for _ in range(120)]).T
    assert np.mean((low <= truth) & (truth <= high)) >= 0.9
    assert np.mean(high - low) < 0.25
