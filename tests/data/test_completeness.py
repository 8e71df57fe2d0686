import numpy as np
import pytest

from rarefind.data.completeness import worked_on


def scattered(first, stop, count, seed=0):
    return np.random.default_rng(seed).uniform(first, stop, count)


def test_marks_in_the_first_two_minutes_of_twenty():
    assert worked_on(scattered(0, 120, 150), 1200.0, 2.0).tolist() == [[0, 120]]


def test_stretches_apart_and_an_unread_beginning():
    marks = np.r_[300:400:2, 900:1000:3]
    assert worked_on(marks, 1000).tolist() == [[300, 399], [900, 1000]]


@pytest.mark.parametrize(("read", "count"), [(3, 60), (10, 20), (90, 100)])
def test_a_trailing_block_of_documents(read, count):
    assert worked_on(np.arange(read), count).tolist() == [[0, read]]


@pytest.mark.parametrize("count", [1, 2, 5, 40, 2000])
def test_marks_at_random_leave_everything_read(count):
    whole = [worked_on(scattered(0, 1e5, count, seed), 1e5).tolist() for seed in range(100)]
    assert whole.count([[0, 1e5]]) >= 99


def test_regular_bursts_are_not_stretches_of_work():
    marks = (np.arange(50)[:, None] * 1000 + np.arange(500, 504)).ravel()
    assert worked_on(marks, 50_000).tolist() == [[0, 50_000]]


def test_nothing_was_worked_on_without_marks():
    assert worked_on(np.zeros(0), 10).shape == (0, 2)
