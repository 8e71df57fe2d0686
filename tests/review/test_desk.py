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
from rarefind.review import bulk, history, passages, queue, results
from rarefind.review.accepting import Overlap, Remedy
from rarefind.review.desk import Desk
from rarefind.review.lessons import Learned
from rarefind.review.notebook import Notebook
from rarefind.review.queue import Filter, Order, Pile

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


def learned(scores):
    starts = np.array(list(scores))
    return Learned(
        "x", "model 1", Proposals.of(starts, starts + 5, np.array([*scores.values()])), None
    )


def opened(log=None):
    desk = Desk(Notebook(CORPUS, log or Log()), "x")
    if log is None:
        desk.mark(700, 703)
    desk.offer(learned(SCORES))
    return desk


@pytest.fixture
def desk():
    return opened()


def listed(desk):
    return desk.listing.items.starts.tolist()


def labels(desk):
    return labels_for(CORPUS, desk.name, desk.notebook.log.in_force())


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
def test_orders_and_filters(desk, order, wanted, expected):
    desk.arrange(order, wanted)
    assert listed(desk) == expected
    assert desk.current.start == expected[0]


def test_accepting_settles_the_proposal_and_checks_nothing(desk):
    desk.accept()
    assert (desk.current.start, listed(desk)) == (500, [500, 20, 300])
    assert labels(desk).starts.tolist() == [100, 700]
    assert labels(desk).origins.tolist() == [Origin.PROPOSED, Origin.READ]
    assert not len(labels(desk).checked)
    decision = desk.notebook.decisions[-1]
    assert (decision.quote, decision.model) == ("a100 a101 a102 a103 a104", "model 1")


def test_a_moved_start_takes_its_note_along_and_is_undone_in_one(desk):
    desk.write_note("see vol. 2")
    desk.move_start(1)
    desk.move_end(-2)
    desk.accept()
    assert (labels(desk).starts[0], labels(desk).stops[0], *labels(desk).rejected) == (
        101,
        103,
        100,
    )
    assert desk.notebook.note("x", 101) == "see vol. 2"
    desk.undo()
    assert (desk.current.start, desk.note, len(labels(desk).rejected)) == (100, "see vol. 2", 0)


def test_bounds_stay_in_their_document(desk):
    desk.select(398, 399)
    desk.move_end(10)
    assert (desk.current.start, desk.current.stop) == (398, 400)
    desk.move_start(10)
    desk.move_end(-1)
    assert (desk.current.start, desk.current.stop) == (399, -1)


def test_the_end_is_dropped_or_run_to_the_paragraphs_end(desk):
    desk.toggle_end()
    assert desk.current.stop == -1
    desk.toggle_end()
    assert desk.current.stop == 120


def test_retraining_leaves_the_item_in_hand_and_reranks_the_rest(desk):
    desk.skip(1)
    desk.move_start(-1)
    before = desk.current, desk.stretch
    desk.offer(learned({40: 0.7, 60: 0.99, 500: 0.1}))
    assert listed(desk) == [500, 60, 40]
    desk.offer(learned({40: 0.7, 60: 0.99}))
    assert (desk.current, desk.stretch) == before
    desk.accept()
    assert desk.current.start == 60
    assert 499 in labels(desk).starts


def test_deferred_stays_so_after_retraining_and_reopening_and_is_no_negative(desk):
    desk.defer()
    desk.show(Pile.PAGES, 100)
    desk.nothing_else()
    again = opened(Log(desk.notebook.log.entries))
    assert 100 not in listed(again)
    assert labels(again).is_checked(np.array([99, 100, 101])).tolist() == [True, False, True]
    again.show(Pile.DEFERRED)
    again.accept()
    assert (labels(again).starts[0], labels(again).extents[0]) == (100, 105)


def test_nothing_else_leaves_the_proposal_in_hand_undecided(desk):
    desk.nothing_else()
    assert (desk.current.start, labels(desk).checked.tolist()) == (100, [[101, 120]])
    desk.accept()
    assert (desk.current.start, labels(desk).checked.tolist()) == (500, [[100, 120]])


def test_a_missed_one_is_marked_without_losing_the_place(desk):
    desk.select(110, 112)
    with pytest.raises(UserError, match="First accept"):
        desk.nothing_else()
    desk.accept()
    assert (desk.current.start, labels(desk).starts.tolist()) == (100, [110, 700])


def test_accept_all_states_its_count_and_is_one_step(desk):
    desk.defer()
    desk.arrange(Order.LIKELIEST, Filter(to_rank=3))
    offer = bulk.covered(desk.listing)
    assert "all 3 undecided" in offer.question
    desk.notebook.record(offer.decisions())
    assert labels(desk).starts.tolist() == [20, 300, 500, 700]
    desk.undo()
    assert labels(desk).starts.tolist() == [700]


def test_accept_all_leaves_what_starts_inside_another_span(desk):
    desk.mark(290, 310)
    offer = bulk.covered(desk.listing)
    assert (sorted(offer.items.starts), offer.nested) == ([20, 100, 500], 2)


def test_what_was_accepted_in_bulk_does_not_pass_for_judged_until_it_is(desk):
    desk.arrange(Order.LIKELIEST, Filter(to_rank=3))
    desk.notebook.record(bulk.covered(desk.listing).decisions())
    desk.show(Pile.ACCEPTED)
    desk.accept()
    sheet = results.finds_sheet(CORPUS, desk.notebook.decisions, "x")
    assert ["in bulk" in row[10] for row in sheet.rows] == [False, True, True, False]
    assert len(history.outcomes(desk.notebook, "x")) == 2


def test_an_item_has_one_rank_whatever_the_order_the_filter_or_the_retraining(desk):
    desk.arrange(Order.READING, Filter(book="b"))
    assert desk.listing.rank_of(500) == (2, 5)
    desk.offer(learned({40: 0.7, 60: 0.99, 500: 0.1}))
    assert desk.listing.rank_of(desk.current.start) == (3, 3)
    desk.show(Pile.PAGES)
    assert desk.listing.rank_of(500) == (3, 3)


@pytest.mark.parametrize("true_ones", [0, 50, 87])
def test_a_spot_check_offers_only_what_it_bears_out_whatever_the_scores(desk, true_ones):
    starts = np.arange(87) * 8
    desk.offer(learned(dict(zip(starts, np.linspace(0.99, 0.8, 87), strict=True))))
    check = bulk.SpotCheck.of(bulk.covered(desk.listing), seed=0)
    desk.lay_out(Pile.SPOT_CHECK, check.sample, "model 1")
    with pytest.raises(UserError, match="40 still to go"):
        check.offer()
    while desk.current:
        desk.accept() if desk.current.start in starts[:true_ones] else desk.reject()
    offer = check.offer()
    offered = set(offer.bulk.items.starts) if offer else set()
    unjudged = set(starts[:true_ones]) - set(check.sample.starts)
    assert offered <= unjudged and len(offered) >= 0.8 * len(unjudged)


def test_a_note_follows_a_mark_that_is_moved(desk):
    desk.select(200)
    desk.write_note("mine")
    desk.move_start(1)
    desk.accept()
    assert (desk.notebook.note("x", 200), desk.notebook.note("x", 201)) == ("", "mine")


def test_undo_goes_to_the_other_document_and_span_type(desk):
    desk.choose_type("y")
    desk.mark(5)
    desk.undo()
    desk.undo()
    assert (desk.name, desk.current.start, desk.current.stop) == ("x", 700, 703)


def test_history_is_searched_and_revised(desk):
    desk.write_note("Doubtful READING")
    desk.reject()
    notebook = desk.notebook
    assert history.look_up(notebook.decisions, "reading doubt").tolist() == [1]
    (index,) = history.look_up(notebook.decisions, "rejected a101")
    history.revise(notebook, index, Action.ACCEPT)
    history.revise(notebook, 0, Action.WITHDRAW)
    assert labels(desk).starts.tolist() == [100]
    assert history.fates(notebook).tolist() == [1, 0, 1, 0, 0]


def test_the_curve_counts_places_not_keystrokes(desk):
    desk.reject()
    desk.move_start(1)
    desk.accept()
    desk.defer()
    (line,) = history.finds_curve(history.outcomes(desk.notebook, "x")).lines
    assert (line.x.tolist(), line.y.tolist()) == ([0, 1, 2, 3], [0, 1, 1, 2])


def test_doubts_are_the_labels_that_the_model_contradicts():
    spans = (Span(0, 1, "x"), Span(4, 5, "x"))
    corpus = Corpus.of([Document("a", "a b c d e f", spans, ((0, 9),))])
    opinion = Proposals.of(np.arange(6), np.full(6, -1), np.array([0.9, 0.2, 0.3, 0.1, 0.95, 0.99]))
    standing = Notebook(corpus, Log()).standing("x")
    assert queue.disputed(opinion, standing).starts.tolist() == [4, 2]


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
            "refresh",
        ]
    ),
    *((name, n) for name in ("skip", "move_start", "move_end") for n in (-2, 1)),
    *(("show", pile) for pile in Pile if pile.follows_decisions or pile is Pile.PAGES),
    *((name, remedy) for name in ("accept", "accept_with_end") for remedy in Remedy),
    ("toggle_end",),
    ("nothing_else",),
    ("write_note", "n"),
    ("choose_type", "y"),
    ("offer", learned(SCORES)),
]


@given(st.lists(st.sampled_from(KEYS), min_size=30, max_size=60))
def test_any_keys_leave_the_desk_as_a_restart_would(keys):
    desk = opened()
    for name, *arguments in keys:
        if name != "nothing_else" or not desk.current or desk.current.offered >= 0:
            with suppress(Overlap):
                getattr(desk, name)(*arguments)
        shown, stored = desk.listing.standing.labels, labels(desk)
        for field in ("starts", "stops", "rejected", "checked"):
            assert np.array_equal(getattr(shown, field), getattr(stored, field))
        assert (shown.extents[:-1] <= shown.starts[1:]).all()
        assert not len(desk.listing.standing.absorbed)
        assert -1 <= desk.row < len(desk.listing)


def test_a_changed_source_is_reported(desk):
    desk.accept()
    first, second = CORPUS.documents()
    edited = [replace(first, text="New. " + first.text), replace(second, text="Gone.")]
    notebook = Notebook(Corpus.of(edited), desk.notebook.log)
    assert "1 found their" in notebook.changes() and "1 cannot be placed" in notebook.changes()
    assert history.fates(notebook).tolist() == [2, 0]
    assert desk.notebook.changes() == ""
