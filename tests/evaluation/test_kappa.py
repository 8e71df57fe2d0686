import numpy as np
import pytest
from hypothesis import assume, given
from hypothesis import strategies as st
from sklearn.metrics import cohen_kappa_score

from rarefind.evaluation.kappa import agreement


@given(st.lists(st.tuples(st.sampled_from("abc"), st.sampled_from("abd")), min_size=2))
def test_kappa_is_cohens_and_lies_in_its_interval(pairs):
    ones, others = zip(*pairs, strict=True)
    assume(len(set(ones)) > 1 < len(set(others)))
    kappa, low, high = agreement(ones, others).kappa
    assert kappa == pytest.approx(cohen_kappa_score(ones, others))
    assert -1 <= low <= kappa <= high <= 1 + 1e-9


@pytest.mark.parametrize(("shares", "kappa"), [([0.8, 0.2], 0.9), ([0.5, 0.3, 0.2], 0.5)])
def test_the_interval_covers_the_truth(shares, kappa):
    """A reader who copies with some chance, and otherwise guesses, has that chance as kappa."""
    random, covered = np.random.default_rng(0), []
    for _ in range(100):
        ones, guesses = random.choice(len(shares), (2, 50), p=shares)
        others = np.where(random.random(50) < kappa, ones, guesses)
        _, low, high = agreement(ones.tolist(), others.tolist()).kappa
        covered.append(low <= kappa <= high)
    assert np.mean(covered) >= 0.9


def test_there_is_no_kappa_without_a_choice():
    found = agreement([True] * 10, [True] * 9 + [False])
    assert found.kappa is None and found.share[0] == 0.9
