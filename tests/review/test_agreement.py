"""Agreement counts what each person judged alone, however the other's work arrives."""

from dataclasses import replace

import pytest

from rarefind.core import codec
from rarefind.data.corpus import Corpus
from rarefind.data.decisions import Action
from rarefind.data.document import Document, Span
from rarefind.data.log import Log
from rarefind.review import colleagues
from rarefind.review.agreement import Reader, agreement_sheet
from rarefind.review.annotations import Annotations
from rarefind.review.colleagues import Colleague, PlacedColleague
from rarefind.review.items import Item
from rarefind.review.queues import QueueKind
from rarefind.review.spans import finds
from rarefind.review.spans.importing import from_decisions, from_tagged
from rarefind.review.spans.items import SpanItems
from rarefind.review.spans.loop import SpanReview

TEXT = " ".join(f"w{number:03}" for number in range(900))
PLAIN = Corpus.of([Document("book", TEXT)])
SPANS = tuple(Span(5 * at, 5 * at + 19, "x") for at in (10, 30, 50))
LABELLED = Corpus.of([Document("book", TEXT, SPANS, ((0, 499),))])
NO_FIGURE = (0, 0, 0, None, None)


def person(copy_of=None, corpus=PLAIN):
    """All of them have the same account name."""
    return Annotations(SpanItems(corpus), Log(copy_of.log.entries if copy_of else ()))


def judge(annotations, accept=(), reject=(), check=None, **how):
    annotations.record(
        [annotations.decide(Action.ACCEPT, "x", Item(at, at + 4), **how) for at in accept]
    )
    annotations.record([annotations.decide(Action.REJECT, "x", Item(at), **how) for at in reject])
    if check:
        annotations.record([annotations.decide(Action.CHECK, "x", Item(*check))])
    return annotations


def as_project(theirs):
    return from_decisions(theirs.decisions, "theirs", ["x"])


def as_export(theirs):
    exported = finds.reviewed(theirs.items.data, theirs.decisions, ["x"])
    return from_tagged(theirs.items.data, exported, "theirs", ["x"])[0]


def as_bare_tags(theirs):
    exported = finds.reviewed(theirs.items.data, theirs.decisions, ["x"])
    return from_tagged(theirs.items.data, replace(exported, fields={}), "theirs", ["x"])[0]


def compared(ours, colleague):
    stored = codec.unpack(codec.pack(colleague), Colleague)
    readers = [
        Reader.ourselves(ours, "x"),
        Reader.of(PlacedColleague.of(SpanItems(ours.items.data), stored), "x"),
    ]
    return agreement_sheet(SpanItems(ours.items.data), ours.given("x"), readers, 3).rows[0][2:]


signed = pytest.mark.parametrize("sent", [as_project, as_export])
any_way = pytest.mark.parametrize("sent", [as_project, as_export, as_bare_tags])


@any_way
@pytest.mark.parametrize("corpus", [PLAIN, LABELLED])
def test_a_copy_gives_no_figure(sent, corpus):
    ours = judge(person(corpus=corpus), [210, 230, 500], [250, 600], (200, 300))
    assert compared(ours, sent(person(ours, corpus))) == NO_FIGURE


@any_way
def test_only_what_both_did_after_the_copy_counts(sent):
    ours = judge(person(), range(10, 250, 20), check=(0, 260))
    theirs = judge(person(ours), [330, 350, 370], check=(300, 400))
    judge(ours, [310, 390, 330], check=(300, 400))
    assert compared(ours, sent(theirs)) == (5, 3, 3, 1 / 3, 1 / 3)


@signed
def test_namesakes_who_agree_in_the_same_second_do_agree(sent):
    ours, theirs = (judge(person(), [10, 30], [50]) for _ in range(2))
    assert compared(ours, sent(theirs)) == (3, 2, 2, 1, 1)


@signed
def test_a_copy_sent_back_and_forth_and_overruled(sent):
    theirs = judge(person(judge(person(), [10, 30])), [50], [10])
    ours = judge(person(theirs), [70, 90])
    judge(theirs, [70], [90])
    assert compared(ours, sent(theirs)) == (2, 2, 1, 2 / 3, 2 / 3)


@signed
def test_a_copied_decision_is_still_ours_after_we_undo_it(sent):
    ours = judge(person(), [10])
    theirs = person(ours)
    ours.log.undo()
    assert compared(judge(ours, [10]), sent(theirs)) == NO_FIGURE


@any_way
@pytest.mark.parametrize("in_bulk", [0, 1])
def test_bulk_accepts_count_neither_for_nor_against(sent, in_bulk):
    both = judge(person(), [10, 70]), judge(person(), [10, 90])
    judge(both[in_bulk], [30, 50], in_bulk=True)
    judge(both[1 - in_bulk], [30])
    ours, theirs = (judge(each, check=(0, 100)) for each in both)
    assert compared(ours, sent(theirs)) == (3, 2, 2, 0.5, 0.5)


@signed
def test_their_settling_and_taking_over_do_not_raise_the_agreement(sent):
    ours = judge(person(), [10, 30, 500], [50], (400, 600))
    theirs = judge(person(), [10, 50], [30])
    before = compared(ours, sent(theirs))
    assert before == (3, 2, 2, 0.5, 0.5)
    review, reading = (
        SpanReview(theirs, "x"),
        PlacedColleague.of(SpanItems(PLAIN), as_project(ours)),
    )
    review.show_list(
        QueueKind.DIFFERENCES, colleagues.differences(theirs, "x", reading), reading.credit
    )
    review.accept()
    review.reject()
    theirs.record(colleagues.adoption(theirs, "x", reading).decisions)
    assert theirs.state("x").labels.starts.tolist() == [10, 30, 500]
    judge(theirs, [30, 500], check=(490, 520))
    assert compared(ours, sent(theirs)) == before


@signed
def test_labels_that_both_inherit_are_left_out(sent):
    ours = judge(person(corpus=LABELLED), [10, 210, 230], check=(200, 300))
    theirs = judge(person(corpus=LABELLED), [210], check=(0, 300))
    assert compared(ours, sent(theirs)) == (2, 2, 1, 2 / 3, 2 / 3)


def test_our_sources_labels_are_ours_against_someone_who_tagged_afresh():
    tags = as_bare_tags(judge(person(), [10, 31, 70], check=(0, 100)))
    assert compared(person(corpus=LABELLED), tags) == (4, 3, 3, 1 / 3, 2 / 3)


def test_tags_outside_checked_text_could_only_agree_and_are_left_out():
    ours, theirs = judge(person(), [10, 30, 50]), judge(person(), [10], [30, 50])
    assert compared(ours, as_bare_tags(theirs)) == NO_FIGURE


def test_taking_over_leaves_out_what_overlaps_our_finds():
    ours, theirs = person(), judge(person(), [20, 200])
    SpanReview(ours, "x").mark(10, 40)
    SpanReview(ours, "x").mark(110, 115)
    SpanReview(theirs, "x").mark(100, 130)
    adoption = colleagues.adoption(
        ours, "x", PlacedColleague.of(SpanItems(PLAIN), as_project(theirs))
    )
    assert "1 finds" in adoption.question and "Another 2 overlap" in adoption.question
    ours.record(adoption.decisions)
    assert ours.state("x").labels.stops.tolist() == [40, 115, 204]
