"""The Review page's running score against the corrections made so far."""

import numpy as np
import pytest

from rarefind.evaluation.scored import Scored
from rarefind.experiments.tables.cases import corrected_recall


@pytest.mark.parametrize(
    ("value", "expected"),
    [("a", None), ("b", (1 + 2 / 3) / 2), ("merged into b", (1 + 2 / 3) / 2), ("new", 3 / 4)],
)
def test_a_class_outside_the_study_only_takes_its_row_out(value, expected):
    gold, predicted, rows = np.array([0, 0, 1, 1]), np.array([1, 0, 1, 0]), np.arange(4)
    scored = Scored(("a", "b"), rows, gold, predicted, np.eye(2)[predicted], rows)
    assert corrected_recall(scored, {0: value}, {"merged into b": "b"}) == pytest.approx(expected)
