"""The loop that serves spans serves rows too. The table is synthetic."""

from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from rarefind.data.decisions import Action, Subject
from rarefind.data.log import Log
from rarefind.data.proposals import Proposals
from rarefind.data.row_verdicts import relabelled, row_verdicts
from rarefind.data.table import Column, Table
from rarefind.review import audit, history
from rarefind.review.agreement import Reader, agreement_sheet
from rarefind.review.annotations import Annotations
from rarefind.review.colleagues import Colleague, PlacedColleague, differences
from rarefind.review.history import Fate
from rarefind.review.items import Item
from rarefind.review.queues import QueueKind
from rarefind.review.rows.loop import RowItems, RowReview
from rarefind.review.rows.ranker import RowRanker
from rarefind.review.rows.simulate import RowReviewer
from rarefind.review.simulate import simulate
from rarefind.review.total import corrected_total

ROWS, KNOWN = 2000, 3
RANDOM = np.random.default_rng(0)
RARE = np.sort(RANDOM.choice(ROWS, 60, replace=False))
VALUES = RANDOM.normal(size=ROWS) + 3.5 * np.isin(np.arange(ROWS), RARE)


def table_with(codes):
    return Table((Column("x", VALUES), Column("label", codes=codes, names=("common", "rare"))))


LABELLED = table_with(np.isin(np.arange(ROWS), RARE).astype(np.int32))
BARELY_LABELLED = table_with(np.where(np.isin(np.arange(ROWS), RARE[:KNOWN]), 1, -1))


def review_of(table, target=None, log=None):
    items = RowItems(table, "label", target)
    return RowReview(Annotations(items, log or Log()), items.name, RowRanker if target else None)


def judge(review):
    review.accept() if review.current.start in RARE else review.reject()


def having_judged(count):
    review = review_of(BARELY_LABELLED, "rare")
    for _ in range(count):
        if review.training_due:
            review.offer(review.training_task()())
        judge(review)
    return review


def test_a_rare_class_is_found_by_retraining_and_becomes_labels():
    review = having_judged(60)
    found, decisions = review.queue.state.labels.starts, review.annotations.decisions
    assert np.isin(found, RARE).all() and len(found) > 40
    assert len({decision.model for decision in decisions}) > 5
    assert {decision.subject for decision in decisions} == {Subject.ROW}
    corrected = relabelled(BARELY_LABELLED, "label", decisions)["label"]
    assert np.flatnonzero(corrected.codes == 1).tolist() == found.tolist()
    assert history.outcomes(review.annotations, "label").sum() == len(found) - KNOWN


def test_a_simulated_review_finds_most_of_a_rare_class_in_few_decisions():
    result = simulate(lambda: RowReviewer(LABELLED, "label", "RARE", KNOWN, 0), until=0.8)
    assert result.targets == len(RARE) and 48 <= result.decisions_to(0.8) < 100


def test_a_simulated_review_learns_nothing_from_the_hidden_classes_or_the_order_of_rows():
    codes = (np.arange(400) < 40).astype(np.int32)
    noise = Column("x", np.random.default_rng(1).normal(size=400))
    columns = Column("id", np.arange(400.0)), noise, Column("label", None, codes, ("no", "yes"))
    result = simulate(lambda: RowReviewer(Table(columns), "label", "yes", 5, 0), until=0.5)
    assert result.decisions_to(0.5) > 80


def test_an_audit_of_rows_estimates_how_many_remain():
    review = having_judged(25)
    ranker, labels = review.queue.trainer().trained.ranker, review.queue.state.labels
    drawn = audit.plan_audit(review.items, labels, ranker, 60, seed=0)
    review.show_list(QueueKind.AUDIT, Proposals.of(*drawn.passages.T))
    while review.queue.auditing:
        judge(review)
    labels = review.queue.state.labels
    total = corrected_total(labels, audit.StoredAudit("label", "", drawn))
    remaining = total.missed
    assert total.read == 60
    assert remaining.low <= len(RARE) - len(labels.starts) <= remaining.high < 3 * len(RARE)


def test_two_readers_of_rows_agree_on_what_both_judged():
    ours, theirs = (review_of(BARELY_LABELLED, "rare") for _ in range(2))
    rows = np.setdiff1d(np.arange(10), RARE[:KNOWN])[:5].tolist()
    for review, keys in ((ours, "aara"), (theirs, "arra")):
        for row, key in zip(rows[review is theirs :], keys, strict=False):
            review.visit(Item(row))
            review.accept() if key == "a" else review.reject()
    colleague = Colleague("Other", tuple(theirs.annotations.decisions), from_project=True)
    other, annotations = PlacedColleague.of(ours.items, colleague), ours.annotations
    readers = [Reader.ourselves(annotations, "label"), Reader.of(other, "label")]
    (line,) = agreement_sheet(ours.items, annotations.given("label"), readers, 0).rows
    # Both judged three rows: we accepted two of them, and they accepted one of those.
    assert line[2:6] == (3, 2, 1, pytest.approx(2 / 3))
    assert differences(annotations, "label", other).starts.tolist() == [rows[3]]


KEYS = [
    *((name,) for name in ("accept", "defer", "withdraw", "undo", "redo")),
    *(("relabel", name) for name in ("rare", "new")),
    *(("write_note", note) for note in ("odd", "")),
    *(("skip", rows) for rows in (-2, 1)),
]


@given(st.lists(st.sampled_from(KEYS), min_size=10, max_size=30), st.permutations(range(4)))
def test_any_keys_leave_the_verdicts_that_a_study_would_read(keys, order):
    review = review_of(LABELLED)
    review.show_list(QueueKind.STUDY, Proposals.of([7, 3, 900, 40]))
    review.sorted_rows = np.array(order)
    for name, *arguments in keys:
        getattr(review, name)(*arguments)
    annotations = review.annotations
    read = row_verdicts(LABELLED, "label", annotations.log.in_force())
    for row in (7, 3, 900, 40):
        assert annotations.verdict("label", row) == read.by_row.get(row)
        assert annotations.note("label", row) == read.notes.get(row, "")
    review.show(QueueKind.DECIDED)
    noted = {row for row, note in read.notes.items() if note}
    assert set(review.queue.listed.starts) == noted | set(read.by_row)


def test_deciding_follows_the_order_in_which_the_list_is_sorted():
    review = review_of(LABELLED)
    review.show_list(QueueKind.STUDY, Proposals.of([7, 3, 900, 40]))
    review.sorted_rows = np.array([1, 0, 3, 2])
    review.skip(-1)
    while review.current:
        review.accept()
    assert [each.start for each in review.annotations.decisions] == [3, 7, 40, 900]


def test_history_tells_a_lost_row_from_another_column():
    review = review_of(LABELLED)
    for row in (5, 6):
        review.visit(Item(row))
        review.relabel("new")
    log = review.annotations.log
    log.record([replace(log.in_force()[0], label="x", action=Action.DEFER, anchor=b"", item="0")])
    kept = np.delete(np.arange(ROWS), 5)
    columns = (
        Column("x", VALUES[kept]),
        replace(LABELLED["label"], codes=LABELLED["label"].codes[kept]),
    )
    edited = review_of(Table(columns), log=log)
    assert history.fates(edited.annotations).tolist() == [
        Fate.LOST_ITS_PLACE,
        Fate.IN_FORCE,
        Fate.ABOUT_OTHER_DATA,
    ]
    assert edited.correction(5) == "new"
    assert "1 cannot be placed" in history.surprises(edited.annotations)


def untidy(*values):
    names, codes = np.unique(values, return_inverse=True)
    label = Column("label", codes=codes.astype(np.int32), names=tuple(names.tolist()))
    return Table((Column("x", VALUES[: len(values)]), label))


def test_a_review_sees_the_classes_that_a_study_would():
    table = untidy("Web", "Web", "web", "Android", "Android", "android", "n/a", "n/a")
    review = review_of(table, "Web")
    labels = review.queue.state.labels
    assert review.classes() == ["Android", "Web"] and review.other_class == "Android"
    assert labels.starts.tolist() == [0, 1, 2] and labels.checked.tolist() == [[0, 6]]
    assert [review.items.class_as_read(row) for row in (2, 6)] == ["Web", ""]
    review.visit(Item(6))
    review.relabel("web")  # as a project may hold from before
    assert review.tally()["found"] == 4 and review.classes() == ["Android", "Web"]
    assert review_of(table, "n/a").tally()["found"] == 2  # if the user asks for it by name


def test_a_simulated_review_takes_any_spelling_of_its_class():
    table = untidy(*["not-spam"] * 6, "not spam", *["spam"] * 9, "n/a")
    reviewer = RowReviewer(table, "label", "not spam", 2, 0)
    assert (len(reviewer.gold), len(reviewer.review.items.data)) == (7, 16)


def test_the_curve_of_finds_counts_only_decisions_made_for_its_class():
    rare = having_judged(5)
    log = rare.annotations.log
    for target in ("common", None):
        other = review_of(BARELY_LABELLED, target, log)
        other.visit(Item(int(target is None)))
        other.relabel("common")
    curves = (
        history.outcomes(review_of(BARELY_LABELLED, target, log).annotations, "label")
        for target in ("rare", "common")
    )
    assert list(map(len, curves)) == [5, 1]
