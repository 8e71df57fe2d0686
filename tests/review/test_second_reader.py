"""A blind sample, there and back, on synthetic notices."""

from dataclasses import replace

import numpy as np
import pytest
from sklearn.metrics import cohen_kappa_score

from rarefind.core import codec
from rarefind.core.errors import UserError
from rarefind.data.corpus import Corpus
from rarefind.data.decisions import Action
from rarefind.data.document import Document
from rarefind.data.fields import FieldKind
from rarefind.data.log import Log
from rarefind.data.source import Source
from rarefind.experiments.datasets import load
from rarefind.review import colleagues
from rarefind.review.annotations import Annotations
from rarefind.review.colleagues import PlacedColleague
from rarefind.review.items import Item
from rarefind.review.queues import QueueKind
from rarefind.review.second_reader import files, sending
from rarefind.review.second_reader.reading import SampleReview
from rarefind.review.second_reader.scores import agreement_sheet
from rarefind.review.spans import coding
from rarefind.review.spans.find_list import FindList
from rarefind.review.spans.items import SpanItems
from rarefind.review.spans.loop import SpanReview
from tests.data.reprinting import formula_notices

NOTICES = formula_notices(12, np.random.default_rng(0))
CORPUS = Corpus.of(Document(str(n), f"Café 😀 news.\n{text}") for n, text in enumerate(NOTICES))
STARTS = CORPUS.token_bounds[:-1] + 4
OURS = [*"aabbccab", None, None, None, None]  # a category, or None for a rejection
THEIRS = [*"aabbcbb", None, "a", None, None, None]


def judge(review, verdict):
    review.code("kind", verdict) if verdict else review.reject()


def sender(verdicts=OURS):
    review = SpanReview(Annotations(SpanItems(CORPUS), Log()), "notice")
    annotations = review.annotations
    annotations.record([coding.add_field(annotations, "notice", "kind", FieldKind.CATEGORY, "abc")])
    for start, verdict in zip(STARTS.tolist(), verdicts, strict=True):
        review.visit(Item(start, start + 9 if verdict else -1))
        judge(review, verdict)
    return review


class Exchange:
    def __init__(self, path, executor):
        self.ours = sender()
        self.sent = sending.sample_of(self.ours.annotations, "notice", STARTS, "Deaths only.")
        sending.write(path, CORPUS, self.sent.request, STARTS)
        self.texts = load(Source.at(path), executor)
        self.theirs = self.new_reader()

    def new_reader(self):
        review = SampleReview(Annotations(SpanItems(self.texts), Log()))
        review.annotations.log.who = "Reader"
        return review

    def answer(self, verdicts):
        for verdict in verdicts:
            judge(self.theirs, verdict)
        return self.theirs.answers()

    def take_back(self, answers):
        samples = {self.sent.request.sample: self.sent}
        sent, _, said = sending.take_back(self.ours.annotations, samples, answers)
        self.sent = codec.unpack(codec.pack(sent), sending.SentSample)
        return said

    @property
    def rows(self):
        return {row[0]: row[1:] for row in agreement_sheet(self.sent, *self.sent.readings).rows}

    def differences(self):
        annotations = self.ours.annotations
        reader = sending.as_colleague(annotations, self.sent, "Reader")
        self.other = PlacedColleague.of(annotations.items, reader)
        return colleagues.differences(annotations, "notice", self.other)


@pytest.fixture
def exchange(tmp_path, inline):
    return Exchange(tmp_path / "notice.rarefind-sample", inline)


def test_the_file_is_the_same_whatever_the_verdicts(exchange, tmp_path):
    contrary = sending.sample_of(sender(OURS[::-1]).annotations, "notice", STARTS, "Deaths only.")
    request = replace(contrary.request, sample=exchange.sent.request.sample)
    sending.write(tmp_path / "other", CORPUS, request, STARTS)
    assert (tmp_path / "other").read_bytes() == (tmp_path / "notice.rarefind-sample").read_bytes()
    starts = exchange.theirs.queue.listed.starts
    assert {exchange.texts.words(at, at + 1) for at in starts} == {"Died"}


def test_the_draw_is_shuffled_and_holds_no_reprints():
    corpus = Corpus.of(Document(str(n), text) for n, text in enumerate(NOTICES * 3))
    drawn = corpus.document_of(sending.draw_places(corpus, corpus.token_bounds[:-1], 20)) % 12
    assert sorted(drawn) == list(range(12)) != drawn.tolist()


def test_bulk_finds_are_sent_only_if_they_are_coded():
    review = sender()
    annotations, more = review.annotations, (STARTS[:2] + 20).tolist()
    annotations.record(
        annotations.decide(Action.ACCEPT, "notice", Item(at), in_bulk=True) for at in more
    )
    annotations.record(coding.code(annotations, "notice", "kind", [Item(more[0])], "a"))
    assert set(sending.eligible(annotations, "notice")) == {*STARTS, more[0]}


def test_agreement_on_finds_and_categories_outlasts_the_settling(exchange):
    exchange.take_back(exchange.answer(THEIRS))
    rows = exchange.rows
    finds = [[bool(verdict) for verdict in each] for each in (OURS, THEIRS)]
    assert rows["Is it “notice”?"][:2] == (12, 10 / 12)
    assert rows["Is it “notice”?"][3] == pytest.approx(cohen_kappa_score(*finds))
    assert rows["kind"][0] == 7
    assert rows["kind"][3] == pytest.approx(cohen_kappa_score(OURS[:7], THEIRS[:7]))
    assert rows["kind: c"][1] == 6 / 7

    differences, ours = exchange.differences(), exchange.ours
    assert differences.starts.tolist() == STARTS[5:9].tolist()
    assert "“b” for kind" in exchange.other.opinion(ours.annotations, "notice", STARTS[5])
    ours.show_list(QueueKind.DIFFERENCES, differences, exchange.other.credit)
    ours.code("kind", "b")
    ours.accept()
    ours.reject()
    ours.reject()
    assert not len(exchange.differences())
    exchange.take_back(exchange.theirs.answers())
    assert exchange.rows == rows


def test_half_finished_answers_count_until_the_rest_come(exchange):
    half = exchange.answer(THEIRS[:6])
    assert "6 of 12" in exchange.take_back(half)
    assert exchange.rows["Is it “notice”?"][0] == 6
    exchange.theirs.annotations.log.who = "Their full name"
    exchange.take_back(whole := exchange.answer(THEIRS[6:]))
    for again in (whole, half):
        assert "already have" in exchange.take_back(again)
        assert exchange.rows["Is it “notice”?"][0] == 12
    assert list(exchange.sent.readings) == ["Their full name"]


def test_a_namesake_does_not_replace_the_first_reader(exchange):
    exchange.take_back(exchange.answer(THEIRS))
    exchange.theirs = exchange.new_reader()
    exchange.take_back(exchange.answer(OURS))
    assert list(exchange.sent.readings) == ["Reader", "Reader (2)"]


def test_other_files_are_refused(exchange, tmp_path, inline):
    with pytest.raises(UserError, match="not judged any"):
        exchange.take_back(exchange.answer([]))
    with pytest.raises(UserError, match="did not send"):
        exchange.take_back(replace(exchange.answer(THEIRS), sample="another"))
    with pytest.raises(UserError, match="holds no answers"):
        files.read_answers(tmp_path / "notice.rarefind-sample")
    files.write_answers(path := tmp_path / "a.rarefind-answers", exchange.theirs.answers())
    assert files.read_answers(path).verdicts == exchange.theirs.answers().verdicts
    with pytest.raises(UserError, match="Take back answers"):
        load(Source.at(path), inline)


def test_a_field_that_was_renamed_meanwhile_still_compares(exchange):
    annotations = exchange.ours.annotations
    annotations.record([coding.change_field(annotations, "notice", "kind", "sort", "xbc")])
    exchange.take_back(exchange.answer(OURS))
    assert exchange.rows["kind"][:2] == (8, 1.0) and not len(exchange.differences())


def test_the_reader_is_kept_on_a_find_until_it_is_coded_and_may_move_its_start(exchange):
    theirs = exchange.theirs
    assert theirs.undo() == () and theirs.annotations.fields("notice")
    theirs.move_start(1)
    theirs.accept()
    assert (theirs.row, theirs.progress) == (0, "1 of 12 judged, 1 to code")
    theirs.code("kind", "c")
    theirs.defer()
    assert theirs.row == 2
    assert theirs.answers().verdicts[:2] == (files.Verdict(True, {"kind": "c"}), None)


def test_taking_over_a_colleagues_finds_brings_their_values():
    theirs, ours = sender().annotations, Annotations(SpanItems(CORPUS), Log())
    other = PlacedColleague.of(ours.items, colleagues.Colleague("Other", tuple(theirs.decisions)))
    ours.record(colleagues.adoption(ours, "notice", other).decisions)
    assert ours.fields("notice")["kind"].values == theirs.fields("notice")["kind"].values


def test_a_find_of_ones_own_keeps_its_origin_when_it_is_settled(exchange):
    exchange.take_back(exchange.answer(THEIRS))
    differences, ours = exchange.differences(), exchange.ours
    ours.show_list(QueueKind.DIFFERENCES, differences, exchange.other.credit)
    for _ in differences.starts:
        ours.accept()
    assert not len(exchange.differences())
    sheet = FindList(CORPUS, ours.annotations.log.in_force(), "notice").sheet()
    origins = [row[sheet.columns.index("origin")] for row in sheet.rows]
    assert origins == ["marked while reading"] * 8 + ["taken from a colleague"]
