import warnings

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from sklearn import metrics

from rarefind.evaluation import classes as measures
from rarefind.evaluation.curves import precision_at_base_rates, precision_recall
from rarefind.evaluation.scored import Scored, overruled
from rarefind.experiments.tables.charts import class_bars


def scored(gold, predicted, scores=None, classes="ABCD", rows=None):
    gold, predicted = (np.array([classes.index(c) for c in each]) for each in (gold, predicted))
    rows = np.arange(len(gold)) if rows is None else np.array(rows)
    scores = np.eye(len(classes))[predicted] if scores is None else np.array(scores)
    return Scored(tuple(classes), rows, gold, predicted, scores, rows)


@given(st.lists(st.tuples(*[st.sampled_from("ABCD")] * 2), min_size=2, max_size=40))
def test_measures_agree_with_scikit_learn(pairs):
    gold, predicted = map(list, zip(*pairs, strict=True))
    confusion = scored(gold, predicted).confusion
    with warnings.catch_warnings(action="ignore"):
        recall = metrics.balanced_accuracy_score(gold, predicted)
    f = metrics.f1_score(gold, predicted, labels=[*"ABCD"], average=None, zero_division=np.nan)
    assert measures.average_recall(confusion) == pytest.approx(recall)
    assert measures.f_scores(confusion) == pytest.approx(f, nan_ok=True)
    assert measures.accuracy(confusion) == pytest.approx(metrics.accuracy_score(gold, predicted))
    bits = metrics.mutual_info_score(gold, predicted) / np.log(2)
    assert measures.mutual_information(confusion) == pytest.approx(bits, abs=1e-9)


def test_always_predicting_the_majority_scores_one_half():
    assert scored("A" * 90 + "B" * 10, "A" * 100).average_recall == 0.5


def test_a_class_that_is_only_predicted_has_no_examples():
    found = scored("AABB", "ACBB", classes="ABC")
    assert found.average_recall == 0.75
    bars = class_bars(found)
    assert (bars.captions[2], bars.baseline.value) == ("no examples", 0.5)


def test_the_entropy_of_the_papers_five_emotions():
    counts = np.array([88, 209, 559, 67, 72])
    assert measures.entropy(counts) == pytest.approx(1.78, abs=0.01)
    assert measures.even_entropy(counts) == pytest.approx(2.32, abs=0.005)


def test_merging_classes_forgives_confusions_between_them():
    merged = scored("AABBC", "ABAAA", classes="ABC").merged({"B": "A"})
    assert merged.classes == ("A", "C")
    assert merged.confusion.tolist() == [[4, 0], [1, 0]]
    assert merged.scores.tolist() == [[1, 0]] * 5


def test_a_threshold_gives_and_takes_the_class():
    scores = np.array([[0.5, 0.3, 0.2], [0.1, 0.2, 0.7], [0.2, 0.35, 0.45]])
    predicted = np.array([0, 2, 2])
    assert overruled(predicted, scores, 2, scores[:, 2] >= 0.2).tolist() == [2, 2, 2]
    assert overruled(predicted, scores, 2, scores[:, 2] >= 0.5).tolist() == [0, 2, 1]


def test_confident_errors_come_first_and_once_for_each_row():
    scores = [[0.4, 0.6], [0.1, 0.9], [0.9, 0.1], [0.2, 0.8]]
    found = scored("AAAA", "BBAB", scores, "AB", rows=[0, 1, 2, 1])
    assert found.confident_errors().tolist() == [1, 0]


def test_the_precision_recall_curve_agrees_with_scikit_learn():
    random = np.random.default_rng(0)
    is_target = random.random(150) < 0.2
    scores = (random.random(150) + 0.4 * is_target).round(1)
    precision, recall, thresholds = metrics.precision_recall_curve(is_target, scores)
    expected = np.array([thresholds, precision[:-1], recall[:-1]])
    assert np.array(precision_recall(scores, is_target)) == pytest.approx(expected)


def test_reweighting_is_the_same_as_repeating_the_rare_rows():
    confusion = np.array([[70, 5, 10], [3, 9, 3], [2, 1, 7]])
    tripled = confusion * [[1], [1], [3]]
    found = precision_at_base_rates(confusion, 2, np.array([10 / 110, 30 / 130]))
    assert found == pytest.approx([measures.precisions(each)[2] for each in (confusion, tripled)])
