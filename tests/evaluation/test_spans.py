import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.optimize import linear_sum_assignment
from scipy.stats import binomtest
from sklearn.metrics import fbeta_score, precision_recall_curve

from rarefind.evaluation import spans

STARTS = st.sets(st.integers(0, 59), max_size=20).map(lambda found: np.array(sorted(found), int))


@given(STARTS, STARTS, st.integers(0, 6))
def test_matching_pairs_as_many_as_an_assignment_solver(gold, proposed, within):
    allowed = (abs(gold[:, None] - proposed) <= within) & (gold[:, None] // 20 == proposed // 20)
    found, right = spans.match_starts(gold, proposed, np.array([0, 20, 40, 60]), within)
    assert found.sum() == right.sum() == allowed[linear_sum_assignment(allowed, True)].sum()


@pytest.mark.parametrize("beta", [1, 2])
def test_scores_at_each_threshold_equal_scikit_learns(beta):
    rng = np.random.default_rng(0)
    right = rng.random(200) < 0.3
    scores = (rng.random(200) + right / 2).round(1)
    levels, tallies = spans.threshold_tallies(scores, right, right.sum())
    precision, recall, thresholds = precision_recall_curve(right, scores)
    f = [fbeta_score(right, scores >= level, beta=beta) for level in thresholds]
    assert levels[::-1] == pytest.approx(thresholds)
    expected = np.column_stack([precision[:-1], recall[:-1], f])
    assert spans.precision_recall_f(tallies, beta)[::-1] == pytest.approx(expected)


def test_a_document_with_only_false_alarms_counts_as_zero_and_an_empty_one_not_at_all():
    tallies = np.array([[1, 0, 1], [0, 3, 0], [0, 0, 0]])
    assert spans.scores_of(spans.document_terms(tallies).sum(0)) == pytest.approx(
        [1 / 2, 1 / 4, 1 / 3]
    )
    assert spans.scores_of(tallies.sum(0)) == pytest.approx([1 / 4, 1 / 2, 1 / 3])


@pytest.mark.parametrize("books", [6, 28])
def test_the_interval_covers_the_truth_when_books_differ(books):
    rng = np.random.default_rng(0)

    def draw(count):
        starts = rng.poisson(50, count)
        hits = rng.binomial(starts, rng.beta(4, 3, count))
        return np.column_stack([hits, rng.poisson(rng.gamma(2, 5, count)), starts - hits])

    truth = spans.scores_of(draw(100_000).sum(0))[2]
    ends = np.array([spans.intervals(draw(books))[2] for _ in range(200)])
    assert 0.9 <= ((ends[:, 0] <= truth) & (truth <= ends[:, 1])).mean() < 1


def test_a_few_perfect_groups_leave_as_much_doubt_as_their_count_of_starts():
    tallies = np.array([[2, 0, 0], [1, 0, 0], [3, 0, 0]])
    starts, documents = (binomtest(n, n).proportion_ci(method="wilson").low for n in (6, 3))
    expected = np.array([[starts, 1], [starts, 1], [2 * starts / (1 + starts), 1]])
    assert spans.intervals(tallies) == pytest.approx(expected, abs=1e-4)
    averaged = spans.intervals(spans.document_terms(tallies))
    assert averaged[2] == pytest.approx([documents, 1], abs=1e-4)


def test_the_crossover_is_where_filtering_last_stops_paying():
    rates = np.array([0.01, 0.1, 0.25, 0.75])
    assert spans.crossover(rates, np.array([0.3, -0.1, 0.1, -0.1])) == pytest.approx(0.5)
    assert spans.crossover(rates, np.array([0.3, -0.1, 0.1, 0.1])) is None
    assert spans.crossover(rates, np.zeros(4)) is None
