"""A person's own fields, as decisions."""

import msgspec
import pytest

from rarefind.core.errors import UserError
from rarefind.data.corpus import Corpus
from rarefind.data.decisions import Action
from rarefind.data.document import Document
from rarefind.data.fields import FieldKind
from rarefind.data.log import Entry, Log
from rarefind.data.unplaced import still_meant, without_a_place
from rarefind.review import history
from rarefind.review.annotations import Annotations
from rarefind.review.history import Fate
from rarefind.review.items import Item
from rarefind.review.queues import QueueKind
from rarefind.review.spans import coding
from rarefind.review.spans.accepting import Remedy
from rarefind.review.spans.items import SpanItems
from rarefind.review.spans.loop import SpanReview
from rarefind.text.auto.model import Detector

WORDS = [f"w{number:03}" for number in range(300)]
FIRST, SECOND = Item(100, 120), Item(200, 210)


def corpus_of(words):
    return Corpus.of([Document("book", " ".join(words))])


def code(review, value, *finds, field="Sex"):
    review.annotations.record(coding.code(review.annotations, "x", field, finds, value))


def values(review, field="Sex"):
    return review.annotations.fields("x")[field].values


@pytest.fixture
def review():
    review = SpanReview(Annotations(SpanItems(corpus_of(WORDS)), Log()), "x")
    for find in (FIRST, SECOND):
        review.mark(find.start, find.stop)
    added = coding.add_field(review.annotations, "x", "Sex", FieldKind.CATEGORY, ["man", "woman"])
    review.annotations.record([added])
    code(review, "man", FIRST)
    code(review, " Woman ", SECOND)
    return review


def test_values_are_undone_and_redone(review):
    code(review, "child", FIRST, SECOND)
    assert values(review) == {100: "child", 200: "child"}
    review.undo()
    assert values(review) == {100: "man", 200: "woman"}
    assert review.annotations.fields("x")["Sex"].categories == ("man", "woman")
    review.annotations.record([coding.remove_field("x", "Sex")])
    assert not review.annotations.fields("x")
    review.undo()
    assert values(review) == {100: "man", 200: "woman"}
    assert review.queue.state.labels.starts.tolist() == [100, 200]


def test_coding_calls_for_no_retraining_and_outdates_no_study(review):
    trainer, log = review.queue.trainer(), review.annotations.log
    trainer.task(Detector)
    position = log.position
    code(review, "child", FIRST)
    assert not trainer.due(at_once=True) and log.on_labels(position) == log.on_labels()
    review.mark(250)
    assert trainer.due(at_once=True) and log.on_labels(position) != log.on_labels()


@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        (["woman", "man"], {100: "man", 200: "woman"}),
        (["male", "woman"], {100: "male", 200: "woman"}),
        (["woman", "woman"], {100: "woman", 200: "woman"}),
        (["woman", ""], {200: "woman"}),
        (["", "woman", "child"], {200: "woman"}),
    ],
)
def test_categories_are_reordered_renamed_merged_and_dropped(review, typed, expected):
    review.annotations.record([coding.change_field(review.annotations, "x", "Sex", "Who", typed)])
    assert values(review, "Who") == expected


def test_a_value_stays_with_a_find_that_moves_or_is_replaced(review):
    review.show(QueueKind.ACCEPTED)
    review.adjust(102, 125)
    review.accept()
    review.mark(195, 215, Remedy.REPLACE)
    assert values(review) == {102: "man", 195: "woman"}
    review.undo()
    review.undo()
    assert values(review) == {100: "man", 200: "woman"}


def test_stored_values_are_found_again_in_an_edited_text(review):
    stored = msgspec.json.encode(review.annotations.log.entries)
    log = Log(msgspec.json.decode(stored, type=list[Entry]))
    edited = corpus_of(["a", "preface", *WORDS[:150], *WORDS[260:]])
    again = Annotations(SpanItems(edited), log)
    assert again.fields("x")["Sex"].values == {102: "man"}
    lost = still_meant(without_a_place(log.in_force(), edited))
    assert [each.words for each in lost] == ["Accepted", "Set Sex to woman"]
    assert again.lost.sum() == 2


def test_history_tells_what_holds_and_takes_back_a_value_alone(review):
    code(review, "woman", FIRST)
    holding = (history.fates(review.annotations) == Fate.IN_FORCE).tolist()
    assert holding == [True, True, True, False, True, True]
    review.revise(5, Action.WITHDRAW)
    assert values(review) == {200: "woman"}
    assert review.queue.state.labels.starts.tolist() == [100, 200]


def test_numbers_and_names_are_checked(review):
    annotations = review.annotations
    annotations.record([coding.add_field(annotations, "x", "Reward", FieldKind.NUMBER)])
    code(review, "٢٥", FIRST, field="Reward")
    assert values(review, "Reward") == {100: "25"}
    for typed in ("1,000", "nan", "ten"):
        with pytest.raises(UserError, match="holds numbers"):
            code(review, typed, FIRST, field="Reward")
    with pytest.raises(UserError, match="already"):
        coding.change_field(annotations, "x", "Reward", "sex")
