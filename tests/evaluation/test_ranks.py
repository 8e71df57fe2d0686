from itertools import combinations

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays
from scipy import stats

from rarefind.evaluation.ranks import cliques, complete_part, holm, rank_tests


def test_the_tests_are_scipys():
    scores = np.random.default_rng(0).normal(size=(14, 4)) + np.array([0, 0.2, 1, 2])
    found = rank_tests(scores)
    assert (found.statistic, found.p) == pytest.approx(tuple(stats.friedmanchisquare(*scores.T)))
    assert found.mean_ranks == pytest.approx(((-scores).argsort().argsort() + 1).mean(axis=0))
    plain = {pair: stats.wilcoxon(*scores.T[[*pair]]).pvalue for pair in combinations(range(4), 2)}
    floor = 0
    for step, pair in enumerate(sorted(plain, key=plain.get)):
        floor = max(floor, min(1, (6 - step) * plain[pair]))
        assert found.wilcoxon[pair] == found.wilcoxon[pair[::-1]] == pytest.approx(floor)
    # Nemenyi's q for four methods is 2.569.
    assert found.critical_difference == pytest.approx(2.569 * np.sqrt(20 / 84), abs=1e-3)
    gaps = np.abs(found.mean_ranks[:, None] - found.mean_ranks)
    assert np.array_equal(found.differ(found.nemenyi), gaps > found.critical_difference)
    assert found.differ(found.nemenyi).any()


def test_ties_share_a_rank_even_after_rounding_error():
    found = rank_tests(np.array([[0.1 + 0.2, 0.3, 0.1], [1, 2, 3]]))
    assert found.ranks.tolist() == [[1.5, 1.5, 3], [3, 2, 1]]
    assert (found.wins[1, 0], found.ties[1, 0], found.wins[0, 1]) == (1, 1, 0)


@pytest.mark.parametrize("scores", [np.ones((5, 3)), np.eye(3)[:1], np.eye(3)[:, :1]])
def test_too_little_to_test_shows_no_difference(scores):
    found = rank_tests(scores)
    assert found.p == 1 and not found.differ(found.nemenyi).any()


def test_two_methods_get_wilcoxons_test():
    scores = np.c_[np.arange(1, 9), np.zeros(8)]
    assert rank_tests(scores).p == pytest.approx(2 / 2**8)
    assert holm(np.array([0.04, 0.01, 0.9])) == pytest.approx([0.08, 0.03, 0.9])


@given(arrays(bool, (6, 6)))
def test_bars_are_the_longest_runs_without_a_difference(marks):
    differ = np.triu(marks, 1) | np.triu(marks, 1).T
    runs = [(a, b) for a, b in combinations(range(6), 2) if not differ[a : b + 1, a : b + 1].any()]
    longest = [r for r in runs if not any(o != r and o[0] <= r[0] and r[1] <= o[1] for o in runs)]
    assert cliques(differ) == longest


@given(arrays(float, (5, 4), elements=st.sampled_from([1.0, 1.0, 1.0, np.nan])))
def test_what_is_ranked_has_no_gap(scores):
    assert not np.isnan(scores[np.ix_(*complete_part(scores))]).any()


def test_a_gap_costs_whichever_of_its_data_set_and_method_has_fewer_scores():
    scores = np.ones((4, 3))
    scores[0, 0] = np.nan
    assert complete_part(scores) == ([1, 2, 3], [0, 1, 2])
    scores[1, 0] = np.nan
    assert complete_part(scores) == ([0, 1, 2, 3], [1, 2])
