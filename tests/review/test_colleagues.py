import pytest

from rarefind.core.errors import UserError
from rarefind.data.anchors import decide
from rarefind.data.corpus import Corpus
from rarefind.data.decisions import Action
from rarefind.data.document import Document, Span
from rarefind.data.log import Log
from rarefind.review import colleagues
from rarefind.review.agreement import Reader, agreement_sheet
from rarefind.review.annotations import Annotations
from rarefind.review.colleagues import PlacedColleague
from rarefind.review.items import Item
from rarefind.review.queues import QueueKind
from rarefind.review.spans.importing import from_decisions, from_tagged
from rarefind.review.spans.items import SpanItems
from rarefind.review.spans.loop import SpanReview

TEXT = " ".join(f"w{number:03}" for number in range(900))
OURS = Corpus.of([Document("book", TEXT)])


def tagged(name, *starts, text=TEXT):
    spans = tuple(Span(at, at + 9, "tag") for at in (text.index(f"w{n:03}") for n in starts))
    return Document(name, text, spans, ((0, len(text)),), {"file": name})


def reading_of(document):
    (person,) = from_tagged(OURS, Corpus.of([document]), "Other", ["x"])
    return PlacedColleague.of(SpanItems(OURS), person)


@pytest.fixture
def review():
    """We have read the first 100 words, and found three."""
    review = SpanReview(Annotations(SpanItems(OURS), Log()), "x")
    for start in (10, 30, 50):
        review.mark(start)
    review.annotations.record([review.annotations.decide(Action.CHECK, "x", Item(0, 100))])
    return review


def scores(review, reading):
    readers = [Reader.ourselves(review.annotations, "x"), Reader.of(reading, "x")]
    sheet = agreement_sheet(SpanItems(OURS), review.annotations.given("x"), readers, 3)
    assert sheet.columns[2:6] == ("Places", "Spans", "Theirs", "Exact")
    return sheet.rows[0][2:]


def test_agreement_counts_only_what_both_have_judged(review):
    reading = reading_of(tagged("copy", 10, 32, 70, 80, 500))
    assert scores(review, reading) == pytest.approx((5, 3, 4, 2 / 7, 4 / 7))


def test_settling_changes_our_labels_but_not_the_agreement(review):
    reading = reading_of(tagged("copy", 10, 30, 70))
    before = scores(review, reading)
    differences = colleagues.differences(review.annotations, "x", reading)
    assert differences.starts.tolist() == [50, 70]
    review.show_list(QueueKind.DIFFERENCES, differences, reading.credit)
    review.reject()
    assert colleagues.differences(review.annotations, "x", reading).starts.tolist() == [70]
    review.accept()
    labels = review.queue.state.labels
    assert (labels.starts.tolist(), labels.stops[-1]) == ([10, 30, 70], 72)
    assert scores(review, reading) == before


def test_taking_over_fills_only_what_we_have_not_judged(review):
    reading = reading_of(tagged("copy", 32, 70, 500))
    adoption = colleagues.adoption(review.annotations, "x", reading)
    assert "1 finds and 800 checked tokens" in adoption.question
    review.annotations.record(adoption.decisions)
    assert review.queue.state.labels.starts.tolist() == [10, 30, 50, 500]
    assert review.annotations.verdict("x", 500).who == "Other"
    assert not colleagues.adoption(review.annotations, "x", reading).decisions


def test_an_edited_copy_loses_only_the_edited_page(review):
    edited = TEXT.replace("w380 w381 w382 w383 w384 w385 w386 w387 ", "a b c d e f g h ")
    labels = reading_of(tagged("copy", 10, 800, text=edited)).labels(review.annotations, "x")
    assert labels.starts.tolist() == [10, 800]
    assert labels.is_checked([10, 380, 800]).tolist() == [True, False, True]


def test_copies_of_one_text_are_one_colleague_each():
    theirs = Corpus.of([tagged("b_AH.txt", 10), tagged("b_AR.txt", 20)])
    assert [c.name for c in from_tagged(OURS, theirs, "all", ["x"])] == ["AH", "AR"]


def test_a_copy_of_our_project_is_named_after_whoever_went_on_with_it():
    signed = [("us", False), ("us", False), ("her", False), ("a third", True)]
    log = [decide(OURS, Action.ACCEPT, "x", 1, who=who, from_colleague=c) for who, c in signed]
    assert from_decisions(log, "copy", ["x"]).name == "her (copy)"


def test_untagged_files_are_refused():
    with pytest.raises(UserError, match="no tagged spans"):
        from_tagged(OURS, OURS, "plain", ["x"])
