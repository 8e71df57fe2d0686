"""Guessed ends, and spans of one type that lie on the same words."""

from dataclasses import replace
from unittest.mock import Mock

import msgspec
import numpy as np
import pytest

from rarefind.data.anchors import decide
from rarefind.data.corpus import Corpus
from rarefind.data.decisions import Action, Decision
from rarefind.data.document import Document, Origin, Span
from rarefind.data.labels import labels_for
from rarefind.data.log import Log
from rarefind.data.proposals import Proposals
from rarefind.data.source import Source
from rarefind.experiments.datasets import load
from rarefind.project.decision_format import upgraded
from rarefind.review import bulk, history
from rarefind.review.annotations import Annotations, Status
from rarefind.review.conversion import convert
from rarefind.review.history import Fate
from rarefind.review.queues import QueueKind
from rarefind.review.spans.accepting import OverlapError, Remedy
from rarefind.review.spans.find_list import FindList
from rarefind.review.spans.items import SpanItems
from rarefind.review.spans.loop import SpanReview
from rarefind.review.training import TrainedRanker
from rarefind.text.auto.model import Detector

TEXT = " ".join(f"w{number:03}" for number in range(300))
CORPUS = Corpus.of([Document("book", TEXT)])
MODEL = "learned at log entry 1"


@pytest.fixture
def review():
    """With one find, from 100 to 120."""
    review = SpanReview(Annotations(SpanItems(CORPUS), Log()), "x")
    review.mark(100, 120)
    return review


def propose(review, *spans):
    starts, stops = np.array(spans).T
    scores = np.linspace(0.9, 0.6, len(spans))
    review.offer(TrainedRanker("x", MODEL, Proposals.of(starts, stops, scores), None))


def stops_learned(review):
    method = Mock(Detector, **{"fit.side_effect": InterruptedError})
    with pytest.raises(InterruptedError):
        review.queue.trainer().task(method)()
    return method.fit.call_args.args[1].stops.tolist()


def listed(decisions, corpus=CORPUS):
    """The exported list: first word, stop, and what it says of the end."""
    rows = FindList(corpus, decisions, "x").sheet().rows
    assert len(rows) == len(labels_for(corpus, "x", decisions).starts)
    return [(row[-3] // 5, (row[-2] + 1) // 5, row[-1]) for row in rows]


def test_a_guessed_end_stays_a_guess_and_is_not_learned_until_it_is_confirmed(review):
    propose(review, (10, 20), (40, 50), (70, 80), (200, 210))
    review.move_start(1)
    review.accept()
    review.move_end(1)
    review.accept()
    review.accept_with_end()
    review.defer()
    review.show(QueueKind.DEFERRED)
    review.accept()
    assert listed(review.annotations.decisions) == [
        (11, 20, "guessed"),
        (40, 51, "yes"),
        (70, 80, "yes"),
        (100, 120, "yes"),
        (200, 210, "guessed"),
    ]
    assert stops_learned(review) == [-1, 51, 80, 120, -1]
    review.show(QueueKind.GUESSED)
    review.accept_with_end()
    assert review.queue.listed.starts.tolist() == [200]
    assert stops_learned(review) == [20, 51, 80, 120, -1]


def test_history_neither_confirms_a_guess_nor_brings_it_back_over_a_set_end(review):
    propose(review, (10, 20))
    review.reject()
    review.revise(1, Action.ACCEPT)
    assert listed(review.annotations.decisions)[0] == (10, 20, "guessed")
    review.mark(10, 25)
    review.revise(1, Action.ACCEPT)
    assert listed(review.annotations.decisions)[0] == (10, 25, "yes")


@pytest.mark.parametrize(
    ("origin", "model", "said"),
    [
        (Origin.READ, "", "yes"),
        (Origin.PROPOSED, "search for died", "yes"),
        (Origin.IMPORTED, "settled with Ann", "yes"),
        (Origin.PROPOSED, MODEL, "perhaps guessed"),
        (Origin.PROPOSED, "m.rarefind-model", "perhaps guessed"),
        (Origin.PROPOSED, MODEL + " (accept all)", "guessed"),
    ],
)
def test_ends_in_a_log_that_did_not_record_guesses(origin, model, said):
    stored = msgspec.to_builtins(
        decide(CORPUS, Action.ACCEPT, "x", 10, 20, origin=origin, model=model)
    )
    for field in ("subject", "in_bulk", "from_colleague", "end_guessed"):
        del stored[field]
    old = msgspec.convert(upgraded(stored), Decision)
    assert listed([old]) == [(10, 20, said)]
    assert labels_for(CORPUS, "x", [old]).stops.tolist() == [20 if said == "yes" else -1]


@pytest.mark.parametrize("suffix", [".jsonl", ".xlsx", ".csv", ".conll", ".json", ".xml", ".zip"])
def test_guesses_are_still_guesses_when_an_export_is_opened(review, suffix, inline, tmp_path):
    propose(review, (10, 20), (40, 50))
    review.accept()
    review.annotations.record(bulk.covered(review.queue).decisions())
    (tmp_path / "book.txt").write_text(TEXT)
    source, decisions = Source.at(tmp_path / "book.txt"), review.annotations.decisions
    convert(CORPUS, source, tmp_path / f"out{suffix}", "x", decisions)
    again = load(Source.at(tmp_path / f"out{suffix}"), inline)
    assert listed([], again) == [(10, 20, "guessed"), (40, 50, "guessed"), (100, 120, "yes")]
    labels = labels_for(again, "x")
    assert labels.stops.tolist() == [-1, -1, 120]
    assert labels.origins.tolist() == [Origin.PROPOSED, Origin.BULK, Origin.READ]


def test_tagged_copies_mark_a_guessed_end_as_a_machines(inline, tmp_path):
    book = "######OpenITI#\n#META#Header#End#\n# حدثنا زيد عن عمرو قال كذا\n"
    (tmp_path / "book.mARkdown").write_text(book, "utf-8")
    source = Source.at(tmp_path / "book.mARkdown")
    corpus = load(source, inline)
    guess = decide(corpus, Action.ACCEPT, "isnad", 0, 4, end_guessed=True)
    convert(corpus, source, tmp_path / "out", "isnad", [guess], tagged_copies=True)
    copy = (tmp_path / "out" / "book.mARkdown").read_text("utf-8")
    assert copy == book.replace("حدثنا", "@Isnad_Start@حدثنا").replace("عمرو", "عمرو@Auto_ISE@")
    again = load(Source.at(tmp_path / "out"), inline)
    assert again.words(0, 6) == corpus.words(0, 6)
    assert labels_for(again, "isnad").stops.tolist() == [-1]


def test_a_guessed_end_over_a_find_takes_a_choice_whichever_came_first(review):
    propose(review, (90, 130), (200, 240))
    with pytest.raises(OverlapError):
        review.accept()
    review.accept(Remedy.BOTH)
    review.accept()
    with pytest.raises(OverlapError):
        review.mark(220, 230)
    review.accept(Remedy.BOTH)
    expected = [(90, 100, "guessed"), (100, 120, "yes"), (200, 220, "guessed"), (220, 230, "yes")]
    assert listed(review.annotations.decisions) == expected


@pytest.mark.parametrize(
    ("span", "replaced", "both"),
    [
        ((90, 130), (90, 130), [(90, 100), (100, 120)]),
        ((105, 110), (105, 110), [(100, 105), (105, 110)]),
        ((115, 140), (115, 140), [(100, 115), (115, 140)]),
        ((80, 101), (80, 101), [(80, 100), (100, 120)]),
        ((110, -1), (110, 120), [(100, 110), (110, 300)]),
        ((98, -1), (98, 120), [(98, 100), (100, 120)]),
    ],
)
def test_a_span_on_a_find_takes_a_choice(review, span, replaced, both):
    review.show(QueueKind.ACCEPTED)
    review.write_note("mine")
    with pytest.raises(OverlapError, match="w100 w101"):
        review.mark(*span)
    assert listed(review.annotations.decisions) == [(100, 120, "yes")]
    review.accept(Remedy.REPLACE)
    assert listed(review.annotations.decisions) == [(*replaced, "yes")]
    assert review.annotations.note("x", span[0]) == "mine"
    review.undo()
    review.mark(*span, Remedy.BOTH)
    assert [row[:2] for row in listed(review.annotations.decisions)] == both


def test_a_guess_that_runs_too_long_replaces_only_the_next_find(review):
    review.mark(125)
    propose(review, (90, 130))
    review.accept(Remedy.REPLACE)
    assert listed(review.annotations.decisions) == [(90, 120, "yes"), (125, 300, "no")]


@pytest.mark.parametrize(("find", "other"), [(6, 0), (0, 6)])
def test_punctuation_is_not_among_the_first_three_words(find, other):
    corpus = Corpus.of([Document("paper", "$100 Reward. --Ranaway from the subscriber, Ben")])
    review = SpanReview(Annotations(SpanItems(corpus), Log()), "x")
    review.mark(find)
    review.show_list(QueueKind.HITS, Proposals.of([other, 11]))
    assert bulk.covered(review.queue).listed.starts.tolist() == [11]
    with pytest.raises(OverlapError):
        review.accept()


def test_a_search_hit_is_not_taken_for_a_proposal_nor_a_moved_one_for_rejected(review):
    review.show_list(QueueKind.HITS, Proposals.of([10, 30, 50]), "search for w")
    review.move_start(-1)
    review.accept()
    review.reject()
    assert review.queue.state.status(np.array([10, 30])).tolist() == [Status.MOVED, Status.REJECTED]
    review.annotations.record(bulk.covered(review.queue).decisions())
    review.show(QueueKind.PROPOSED)
    propose(review, (200, 210))
    review.accept()
    sheet = FindList(CORPUS, review.annotations.decisions, "x").sheet()
    assert [row[sheet.columns.index("origin")] for row in sheet.rows] == [
        "found by search, then accepted",
        "found by search, then accepted in bulk",
        "marked while reading",
        "proposed, then accepted",
    ]


def test_neighbours_and_other_types_are_no_overlap(review):
    review.mark(120, 122)
    review.mark(98, 100)
    review.choose_label("y")
    review.mark(90, 130)
    assert len(listed(review.annotations.decisions)) == 3


def test_moving_an_edge_or_accepting_from_history_takes_the_same_choice(review):
    review.mark(130, 140)
    review.show(QueueKind.ACCEPTED)
    review.move_end(15)
    with pytest.raises(OverlapError):
        review.accept()
    review.go_to(1)
    review.move_start(-15)
    with pytest.raises(OverlapError):
        review.accept()
    review.accept(Remedy.REPLACE)
    with pytest.raises(OverlapError):
        review.revise(0, Action.ACCEPT)
    assert listed(review.annotations.decisions) == [(115, 140, "yes")]


def test_accept_all_leaves_whatever_touches_a_find(review):
    propose(review, (10, 20), (90, 130))
    assert bulk.covered(review.queue).listed.starts.tolist() == [10]
    hits = np.array([50, 98, 110, 120])
    review.show_list(QueueKind.HITS, Proposals.of(hits, hits + 1))
    assert bulk.covered(review.queue).listed.starts.tolist() == [50, 120]


@pytest.mark.parametrize(
    ("spans", "expected"),
    [
        ([(100, 120), (90, 130)], [(90, 130, "yes")]),
        ([(100, 120), (110, -1)], [(100, 120, "yes")]),
        ([(100, 120), (101, 121)], [(101, 121, "yes")]),
        ([(100, 120), (118, 140)], [(100, 118, "guessed"), (118, 140, "yes")]),
    ],
)
def test_pairs_in_an_old_log_count_once_and_stay_in_it(spans, expected):
    log = Log()
    for span in spans:
        log.record([decide(CORPUS, Action.ACCEPT, "x", *span)])
    annotations = Annotations(SpanItems(CORPUS), log)
    assert listed(annotations.decisions) == expected
    merged = history.fates(annotations).tolist().count(Fate.COUNTS_WITH_ANOTHER_FIND)
    assert (merged, bool(history.surprises(annotations))) == (2 - len(expected), len(expected) == 1)
    SpanReview(annotations, "x").revise(1, Action.WITHDRAW)
    assert listed(annotations.decisions) == [(100, 120, "yes")]


def test_the_sources_own_nested_spans_stay_when_one_is_confirmed():
    spans = (Span(500, 599, "x"), Span(525, 549, "x"))
    corpus = Corpus.of([replace(CORPUS.document(0), spans=spans)])
    review = SpanReview(Annotations(SpanItems(corpus), Log()), "x")
    review.show(QueueKind.ACCEPTED)
    review.accept()
    review.accept()
    assert listed(review.annotations.decisions, corpus) == [(100, 120, "yes"), (105, 110, "yes")]
