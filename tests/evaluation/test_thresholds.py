import numpy as np
import pytest
from scipy.special import expit, logit, ndtr
from sklearn.metrics import roc_curve

from rarefind.evaluation.thresholds import held_out_thresholds


def average_recall(flagged, is_target):
    return (flagged[is_target].mean() + 1 - flagged[~is_target].mean()) / 2


@pytest.mark.parametrize("apart", [0, 1])
@pytest.mark.parametrize("groups", [np.arange(200), np.arange(200) // 10, np.zeros(200)])
def test_the_best_looking_threshold_scores_what_it_would_on_new_items(apart, groups):
    random, measured = np.random.default_rng(0), []
    for _ in range(100):
        is_target = random.permutation(200) < 25
        scores = expit(random.normal(size=200) + apart * is_target)
        alarms, recalls, cuts = roc_curve(is_target, scores)
        chosen = cuts[1:][np.argmax((recalls - alarms)[1:])]
        flagged = scores >= held_out_thresholds(scores, is_target, groups, chosen)
        truth = (ndtr(logit(chosen)) + 1 - ndtr(logit(chosen) - apart)) / 2
        looks = average_recall(scores >= chosen, is_target)
        measured.append((looks - truth, average_recall(flagged, is_target) - truth))
    luck, left = np.mean(measured, axis=0)
    assert luck > 0.035 and abs(left) < 0.015


def test_a_higher_threshold_never_flags_more_and_a_group_shares_one():
    random = np.random.default_rng(0)
    is_target, groups = random.random(400) < 0.2, np.arange(400) // 20
    scores = expit(random.normal(size=400) + is_target)
    found = np.array(
        [held_out_thresholds(scores, is_target, groups, t) for t in np.linspace(0, 1, 30)]
    )
    assert (np.diff(found, axis=0) >= 0).all()
    assert (found[0] == 0).all() and (found[-1] == 1).all()
    assert not np.ptp(found.reshape(30, 20, 20), axis=2).any()


def test_a_class_with_one_item_or_none_keeps_the_chosen_threshold():
    scores, groups = np.array([0.1, 0.2, 0.9]), np.arange(3)
    assert held_out_thresholds(scores, scores > 0.5, groups, 0.4)[2] == 0.4
    assert (held_out_thresholds(scores, scores > 1, groups, 0.4) == 0.4).all()
