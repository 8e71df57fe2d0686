from contextlib import suppress
from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from rarefind.core.errors import UserError
from rarefind.data.corpus import Corpus
from rarefind.data.decisions import Action
from rarefind.data.document import Document, Origin, Span
from rarefind.data.labels import labels_for
from rarefind.data.log import Log
from rarefind.data.proposals import Proposals
from rarefind.review import bulk, history, queues
from rarefind.review.annotations import Annotations
from rarefind.review.items import Filter, Item
from rarefind.review.queues import Order, QueueKind
from rarefind.review.spans import passages
from rarefind.review.spans.accepting import OverlapError, Remedy
from rarefind.review.spans.find_list import FindList
from rarefind.review.spans.find_table import FindTable
from rarefind.review.spans.items import SpanItems
from rarefind.review.spans.loop import SpanReview
from rarefind.review.training import TrainedRanker
from rarefind.text.blend import BlendedRanker

# Two documents of 400 words, in paragraphs of 20.
CORPUS = Corpus.of(
    Document(
        title,
        "".join(f"{title}{n}" + " \n"[n % 20 == 19] for n in range(400)),
        fields={"title": title, "date": date},
    )
    for title, date in (("a", "1861-04-12"), ("b", "1862-12-31"))
)
SCORES = {20: 0.6, 100: 0.9, 102: 0.3, 300: 0.45, 500: 0.8}


def trained(scores):
    starts = np.array(list(scores))
    return TrainedRanker(
        "x", "model 1", Proposals.of(starts, starts + 5, np.array([*scores.values()])), None
    )


def opened(log=None):
    review = SpanReview(Annotations(SpanItems(CORPUS), log or Log()), "x")
    if log is None:
        review.mark(700, 703)
    review.offer(trained(SCORES))
    return review


@pytest.fixture
def review():
    return opened()


def listed(review):
    return review.queue.listed.starts.tolist()


def labels(review):
    return labels_for(CORPUS, review.name, review.annotations.log.in_force())


@pytest.mark.parametrize(
    ("order", "wanted", "expected"),
    [
        (Order.LIKELIEST, Filter(), [100, 500, 20, 300, 102]),
        (Order.UNCERTAIN, Filter(), [300, 20, 102, 500, 100]),
        (Order.READING, Filter(from_rank=2, to_rank=3), [20, 500]),
        (Order.READING, Filter(book="b"), [500]),
        (Order.READING, Filter(since="1862", until="1862"), [500]),
        (Order.READING, Filter(until="1861-04"), [20, 100, 102, 300]),
    ],
)
def test_orders_and_filters(review, order, wanted, expected):
    review.arrange(order, wanted)
    assert listed(review) == expected
    assert review.current.start == expected[0]


def test_accepting_settles_the_proposal_and_checks_nothing(review):
    review.accept()
    assert (review.current.start, listed(review)) == (500, [500, 20, 300])
    assert labels(review).starts.tolist() == [100, 700]
    assert labels(review).origins.tolist() == [Origin.PROPOSED, Origin.READ]
    assert not len(labels(review).checked)
    decision = review.annotations.decisions[-1]
    assert (decision.quote, decision.model) == ("a100 a101 a102 a103 a104", "model 1")


def test_a_moved_start_takes_its_note_along_and_is_undone_in_one(review):
    review.write_note("see vol. 2")
    review.move_start(1)
    review.move_end(-2)
    review.accept()
    assert (labels(review).starts[0], labels(review).stops[0], *labels(review).rejected) == (
        101,
        103,
        100,
    )
    assert review.annotations.note("x", 101) == "see vol. 2"
    review.undo()
    assert (review.current.start, review.note, len(labels(review).rejected)) == (
        100,
        "see vol. 2",
        0,
    )


def test_bounds_stay_in_their_document(review):
    review.select(398, 399)
    review.move_end(10)
    assert (review.current.start, review.current.stop) == (398, 400)
    review.move_start(10)
    review.move_end(-1)
    assert (review.current.start, review.current.stop) == (399, -1)


def test_the_end_is_run_to_the_paragraphs_end_or_dropped(review):
    assert review.current.guessed and review.current.stop >= 0
    review.end_with_paragraph()
    assert review.current.stop == 120 and review.current.end_known
    review.end_with_paragraph()
    assert review.current.stop > 120
    review.leave_end_unknown()
    assert review.current.stop == -1
    review.end_with_paragraph()
    assert review.current.stop == 120


def test_retraining_leaves_the_item_in_hand_and_reranks_the_rest(review):
    review.skip(1)
    review.move_start(-1)
    before = review.current, review.stretch
    review.offer(trained({40: 0.7, 60: 0.99, 500: 0.1}))
    assert listed(review) == [500, 60, 40]
    review.offer(trained({40: 0.7, 60: 0.99}))
    assert (review.current, review.stretch) == before
    review.accept()
    assert review.current.start == 60
    assert 499 in labels(review).starts


def test_deferred_stays_so_after_retraining_and_reopening_and_is_no_negative(review):
    review.defer()
    review.show(QueueKind.PAGES, 100)
    review.nothing_else()
    again = opened(Log(review.annotations.log.entries))
    assert 100 not in listed(again)
    assert labels(again).is_checked(np.array([99, 100, 101])).tolist() == [True, False, True]
    again.show(QueueKind.DEFERRED)
    again.accept()
    assert (labels(again).starts[0], labels(again).extents[0]) == (100, 105)


def test_nothing_else_leaves_the_proposal_in_hand_undecided(review):
    review.nothing_else()
    assert (review.current.start, labels(review).checked.tolist()) == (100, [[101, 120]])
    review.accept()
    assert (review.current.start, labels(review).checked.tolist()) == (500, [[100, 120]])


def test_a_missed_one_is_marked_without_losing_the_place(review):
    review.select(110, 112)
    with pytest.raises(UserError, match="First accept"):
        review.nothing_else()
    review.accept()
    assert (review.current.start, labels(review).starts.tolist()) == (100, [110, 700])


def test_accept_all_states_its_count_and_is_one_step(review):
    review.defer()
    review.arrange(Order.LIKELIEST, Filter(to_rank=3))
    offer = bulk.covered(review.queue)
    assert "all 3 undecided" in offer.question
    review.annotations.record(offer.decisions())
    assert labels(review).starts.tolist() == [20, 300, 500, 700]
    review.undo()
    assert labels(review).starts.tolist() == [700]


def test_accept_all_leaves_what_starts_inside_another_span(review):
    review.mark(290, 310)
    offer = bulk.covered(review.queue)
    assert (sorted(offer.listed.starts), offer.nested) == ([20, 100, 500], 2)


@pytest.mark.parametrize("taught", [True, False])
def test_hits_accepted_in_bulk_take_guessed_ends_once_ends_are_taught(taught):
    review = SpanReview(Annotations(SpanItems(CORPUS), Log()), "x")
    review.mark(700, 703 if taught else -1)
    review.offer(trained(SCORES))
    review.queue.keep(QueueKind.HITS, Proposals.of([100, 210], [102, 212]), "search")
    review.show(QueueKind.HITS)
    review.annotations.record(bulk.covered(review.queue).decisions())
    table = FindTable(review.annotations, "x")
    assert table.stops[:2].tolist() == [105 if taught else -1, -1]
    assert table.labels.stops[:2].tolist() == [-1, -1]
    (quotable,) = table.quotable(np.array([1]))
    assert CORPUS.text(*quotable).split() == [f"a{n}" for n in range(210, 220)]


def test_what_was_accepted_in_bulk_does_not_pass_for_judged_until_it_is(review):
    review.arrange(Order.LIKELIEST, Filter(to_rank=3))
    review.annotations.record(bulk.covered(review.queue).decisions())
    review.show(QueueKind.ACCEPTED)
    review.accept()
    sheet = FindList(CORPUS, review.annotations.decisions, "x").sheet()
    assert ["in bulk" in row[10] for row in sheet.rows] == [False, True, True, False]
    assert len(history.outcomes(review.annotations, "x")) == 2


def test_an_item_has_one_rank_whatever_the_order_the_filter_or_the_retraining(review):
    review.arrange(Order.READING, Filter(book="b"))
    assert review.queue.rank_of(500) == (2, 5)
    review.offer(trained({40: 0.7, 60: 0.99, 500: 0.1}))
    assert review.queue.rank_of(review.current.start) == (3, 3)
    review.show(QueueKind.PAGES)
    assert review.queue.rank_of(500) == (3, 3)


@pytest.mark.parametrize("true_ones", [0, 50, 87])
def test_a_spot_check_offers_only_what_it_bears_out_whatever_the_scores(review, true_ones):
    starts = np.arange(87) * 8
    review.offer(trained(dict(zip(starts, np.linspace(0.99, 0.8, 87), strict=True))))
    check = bulk.SpotCheck.of(bulk.covered(review.queue), seed=0)
    review.show_list(QueueKind.SPOT_CHECK, check.sample, "model 1")
    with pytest.raises(UserError, match="40 still to go"):
        check.offer()
    while review.current:
        review.accept() if review.current.start in starts[:true_ones] else review.reject()
    offer = check.offer()
    offered = set(offer.bulk.listed.starts) if offer else set()
    unjudged = set(starts[:true_ones]) - set(check.sample.starts)
    assert offered <= unjudged and len(offered) >= 0.8 * len(unjudged)


def test_a_note_follows_a_mark_that_is_moved(review):
    review.select(200)
    review.write_note("mine")
    review.move_start(1)
    review.accept()
    assert (review.annotations.note("x", 200), review.annotations.note("x", 201)) == ("", "mine")


def test_undo_goes_to_the_other_document_and_span_type(review):
    review.choose_label("y")
    review.mark(5)
    review.undo()
    review.undo()
    assert (review.name, review.current.start, review.current.stop) == ("x", 700, 703)


def test_words_marked_far_from_the_listed_item_stay_in_view(review):
    assert review.current.start == 100
    review.select(125)
    assert review.stretch == (100, 120)
    review.visit(Item(605))
    review.begin_missed()
    assert (review.current.start, review.stretch) == (600, (600, 620))


def test_history_is_searched_and_revised(review):
    review.write_note("Doubtful READING")
    review.reject()
    annotations = review.annotations
    assert history.look_up(annotations.decisions, "reading doubt").tolist() == [1]
    (index,) = history.look_up(annotations.decisions, "rejected a101")
    review.revise(index, Action.ACCEPT)
    review.revise(0, Action.WITHDRAW)
    assert labels(review).starts.tolist() == [100]
    assert history.fates(annotations).tolist() == [1, 0, 1, 0, 0]


def test_the_curve_counts_places_not_keystrokes(review):
    review.reject()
    review.move_start(1)
    review.accept()
    review.defer()
    (line,) = history.finds_curve(history.outcomes(review.annotations, "x")).lines
    assert (line.x.tolist(), line.y.tolist()) == ([0, 1, 2, 3], [0, 1, 1, 2])


def test_doubts_are_the_labels_that_the_model_contradicts():
    spans = (Span(0, 1, "x"), Span(4, 5, "x"))
    corpus = Corpus.of([Document("a", "a b c d e f", spans, ((0, 9),))])
    opinion = Proposals.of(np.arange(6), np.full(6, -1), np.array([0.9, 0.2, 0.3, 0.1, 0.95, 0.99]))
    state = Annotations(SpanItems(corpus), Log()).state("x")
    assert queues.disputed(opinion, state).starts.tolist() == [4, 2]


@given(st.lists(st.integers(0, 900), min_size=1, max_size=5))
def test_pages_cover_each_document_once(lengths):
    corpus = Corpus.of(Document(str(n), "word " * length) for n, length in enumerate(lengths))
    pages = passages.pages(corpus)
    assert [token for page in pages for token in range(*page)] == list(range(sum(lengths)))
    assert (corpus.document_of(pages[:, 0]) == corpus.document_of(pages[:, 1] - 1)).all()
    assert (np.diff(pages) <= 2 * passages.PAGE).all()


KEYS = [
    *(
        (name,)
        for name in [
            "accept",
            "reject",
            "defer",
            "undo",
            "redo",
            "begin_missed",
            "put_down",
            "withdraw",
            "refresh",
        ]
    ),
    *((name, n) for name in ("skip", "move_start", "move_end") for n in (-2, 1)),
    *(("show", kind) for kind in QueueKind if kind.follows_decisions or kind is QueueKind.PAGES),
    *((name, remedy) for name in ("accept", "accept_with_end") for remedy in Remedy),
    ("end_with_paragraph",),
    ("leave_end_unknown",),
    ("nothing_else",),
    ("write_note", "n"),
    ("choose_label", "y"),
    ("offer", trained(SCORES)),
]


@given(st.lists(st.sampled_from(KEYS), min_size=30, max_size=60))
def test_any_keys_leave_the_review_as_a_restart_would(keys):
    review = opened()
    for name, *arguments in keys:
        if name != "nothing_else" or not review.current or review.current.offered >= 0:
            with suppress(OverlapError):
                getattr(review, name)(*arguments)
        shown, stored = review.queue.state.labels, labels(review)
        for field in ("starts", "stops", "rejected", "checked"):
            assert np.array_equal(getattr(shown, field), getattr(stored, field))
        assert (shown.extents[:-1] <= shown.starts[1:]).all()
        assert not len(review.queue.state.absorbed)
        assert -1 <= review.row < len(review.queue)


def test_a_changed_source_is_reported(review):
    review.accept()
    first, second = CORPUS.documents()
    edited = [replace(first, text="New. " + first.text), replace(second, text="Gone.")]
    annotations = Annotations(SpanItems(Corpus.of(edited)), review.annotations.log)
    assert (
        "1 found their" in (told := history.surprises(annotations)) and "1 cannot be placed" in told
    )
    assert history.fates(annotations).tolist() == [2, 0]
    assert history.surprises(review.annotations) == ""


@pytest.fixture
def of_paragraphs(review):
    review.queue.trainer().start_from(BlendedRanker.described(CORPUS, "a105"))
    return review


@pytest.mark.parametrize("verdict", [SpanReview.accept, SpanReview.reject, SpanReview.defer])
@pytest.mark.parametrize("start", [91, 100])
def test_a_paragraph_is_judged_once_with_or_without_the_line_before(of_paragraphs, verdict, start):
    review, spans = of_paragraphs, np.array([(80, 91), (91, 120), (100, 120), (120, 140)])
    review.offer(TrainedRanker("x", "model 2", Proposals.of(*spans.T, scores=0.5), None))
    review.show(QueueKind.PROPOSED)
    review.go_to(review.queue.row_of(start))
    verdict(review)
    assert listed(review) == [80, 120]
    review.undo()
    assert listed(review) == [80, 91, 100, 120]


def test_a_paragraph_found_in_an_audit_or_by_a_colleague_gets_its_end(of_paragraphs):
    review = of_paragraphs
    review.show_list(QueueKind.AUDIT, Proposals.of([190], np.array([250])))
    review.select(200)
    review.accept()
    review.show_list(QueueKind.DIFFERENCES, Proposals.of([240]), "settled with Ann")
    review.accept()
    assert labels(review).guesses.tolist() == [[200, 220], [240, 260]]
