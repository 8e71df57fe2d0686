"""The audit of bulk finds and the corrected total, on synthetic reviews."""

import re
from dataclasses import replace

import numpy as np
import pytest

from rarefind.review import audit_bulk
from rarefind.review.audit import StoredAudit
from rarefind.review.total import corrected_total
from tests.review.auditing import COURSES, Auditor


def auditor(wrong=0.15, seed=0, missed=40):
    return Auditor.synthetic(600, wrong, missed, np.random.default_rng(seed), passages=4000)


@pytest.mark.parametrize("course", COURSES)
def test_the_interval_covers_the_true_total(course):
    covered = []
    for seed in range(30):
        review = auditor((0.02, 0.15, 0.4)[seed % 3], seed)
        course(review, (30, 100)[seed % 2], 200)
        low, _, high = review.total.corrected
        covered.append(low <= len(review.gold) <= high)
    assert np.mean(covered) >= 0.9


def test_it_says_which_error_has_not_been_audited():
    review = auditor()
    assert review.total.summary == (
        "No corrected total yet. 600 accepted in bulk are not audited. "
        "Missed ones are not audited, so the number missed is unknown."
    )
    review.audit_bulk(100)
    assert review.total.headline.startswith("Right finds: about")
    assert "in bulk" not in review.total.caveat and "Missed ones" in review.total.caveat
    review.audit_missed(200)
    assert review.total.headline.startswith("Corrected total") and not review.total.caveat
    before = review.total.corrected
    assert before.high - before.low < 150

    review = auditor()
    review.audit_missed(200)
    assert "600 accepted in bulk are not audited" in review.total.caveat
    assert review.total.corrected.low < 200 < 700 < review.total.corrected.likeliest


def test_judging_everything_leaves_no_doubt():
    review = auditor(missed=0)
    review.audit_bulk(5000)
    total = corrected_total(review.labels, StoredAudit("n", "", None, review.samples), True)
    assert (total.judged, total.wrong) == (600, (0, 0, 0))
    assert total.corrected == (len(review.gold),) * 3


def test_wrong_finds_that_were_picked_out_are_no_sample():
    review = auditor()
    review.draw_bulk(100)
    asked = audit_bulk.asked(review.samples)[5:]
    review.judge(np.setdiff1d(asked, review.gold))
    assert review.total.judged == 0


def test_auditing_more_keeps_the_sample_and_narrows_the_range_as_foretold():
    review = auditor(wrong=0.1)
    review.audit_bulk(40)
    first = review.total
    said = audit_bulk.outlook(review.labels, 200, first.judged, first.judged_wrong)
    low, high = map(int, re.search(r"(\d+) to (\d+)", said).groups())
    review.audit_bulk(200)
    wrong = review.total.wrong
    assert review.total.judged == 240
    assert wrong.high - wrong.low < (first.wrong.high - first.wrong.low) / 2
    assert wrong.high - wrong.low == pytest.approx(high - low, rel=0.3)


def test_moving_a_start_changes_no_total():
    review = auditor()
    review.audit_bulk(50)
    review.audit_missed(200)
    labels, stored = review.labels, StoredAudit("n", "", review.drawn, review.samples)
    old = np.intersect1d(audit_bulk.asked(review.samples), labels.starts)[:20]
    starts = labels.starts + 2 * np.isin(labels.starts, old)
    moved = replace(labels, starts=starts, rejected=np.union1d(labels.rejected, old), moved=old)
    assert corrected_total(moved, stored) == review.total
