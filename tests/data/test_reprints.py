"""Grouping reprints, on synthetic notices."""

from dataclasses import replace

import numpy as np
import pytest
from sklearn.metrics.cluster import pair_confusion_matrix

from rarefind.data.reprints import reprint_groups
from tests.data.reprinting import formula_notices, misread, printed

REWARD = (
    "Ten dollars reward.\n--Left my house on Sunday night, a tall man named Gilbert, about thirty "
    "years old, who had on a brown coat and a straw hat. I will pay the above reward to whoever "
    "brings him to my store, near the old market."
)
CHAIN = "حدثنا محمد بن يوسف قال حدثنا سفيان عن منصور عن ابراهيم عن علقمة عن عبد الله قال"


def grouped(*notices, ends="known"):
    return reprint_groups(*printed(notices, ends, np.random.default_rng(0))).tolist()


@pytest.mark.parametrize("ends", ["known", "guessed", "unknown"])
def test_misread_copies_are_grouped_and_notices_of_one_formula_are_not(ends):
    random = np.random.default_rng(0)
    notices, truth = formula_notices(150, random), random.integers(150, size=500)
    groups = grouped(*(misread(notices[at], 0.03, random) for at in truth), ends=ends)
    (_, false), (missed, right) = pair_confusion_matrix(truth, groups)
    assert 2 * right / (2 * right + false + missed) >= 0.95


@pytest.mark.parametrize(
    "copy",
    [
        REWARD.upper().replace("\n--", " "),
        REWARD.replace("a tall man", "a man"),
        REWARD.replace("store", "shop"),
        REWARD.replace("named", "narned"),
        REWARD.removeprefix("Ten dollars "),
        REWARD + "\nCountry papers please copy, and send their bills to this office.",
    ],
)
def test_a_small_edit_leaves_a_reprint(copy):
    assert grouped(REWARD, CHAIN, copy) == [0, 1, 0]


@pytest.mark.parametrize(
    ("notice", "other"),
    [
        (REWARD, REWARD.replace("Gilbert", "Moses")),
        (CHAIN, CHAIN.replace("منصور", "الاعمش")),
        (CHAIN, CHAIN.replace("عن علقمة", "عن علقمة عن مسروق")),
    ],
)
def test_another_name_makes_another_notice(notice, other):
    assert grouped(notice, other, other, notice) == [0, 1, 1, 0]


def test_a_copy_without_an_end_joins_one_that_has_it():
    corpus, labels = printed([CHAIN, REWARD, CHAIN, REWARD], "known", np.random.default_rng(0))
    labels = replace(labels, stops=np.where([True, False, False, True], labels.stops, -1))
    assert reprint_groups(corpus, labels).tolist() == [0, 1, 0, 1]


def test_a_heading_or_a_name_that_recurs_is_no_reprint():
    assert grouped("For sale", "For sale", "!", "!") == [0, 1, 2, 3]
    assert grouped(REWARD) == [0]
