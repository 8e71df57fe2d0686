"""Learning from a review, and replaying one, on synthetic text with planted notices."""

import json
from dataclasses import replace

import numpy as np
import pytest

from rarefind.cli.main import main
from rarefind.data.corpus import Corpus
from rarefind.data.labels import Labels, source_labels
from rarefind.review import ranking
from rarefind.review.simulate import Simulation, simulate
from rarefind.review.spans.items import SpanItems
from rarefind.review.spans.simulate import SpanReviewer, checked_part
from rarefind.text.auto.model import Detector
from tests.text.corpora import documents, write

NONE = np.zeros(0, np.int64)


def marked(starts, rejected=NONE, checked=()):
    ranges = np.array(checked, np.int64).reshape(-1, 2)
    return Labels("notice", starts, np.full(len(starts), -1), starts * 0, ranges, rejected)


def rank(corpus, *known):
    return ranking.rank(SpanItems(corpus), Detector, *known)[0]


def likeliest(proposals, count):
    return proposals.starts[np.argsort(-proposals.scores, kind="stable")[:count]]


@pytest.fixture(scope="module")
def corpus():
    return Corpus.of(documents(40, noise=0))


@pytest.fixture(scope="module")
def gold(corpus):
    return source_labels(corpus, "notice").starts


@pytest.mark.parametrize("known", [1, 5])
def test_a_few_marks_and_no_negatives_bring_up_their_like(corpus, gold, known):
    proposals = rank(corpus, marked(gold[3 : 3 + known]), NONE)
    assert np.isin(likeliest(proposals, 60), gold).mean() > 0.9


def test_nothing_settled_deferred_or_checked_is_offered(corpus, gold):
    stretch = corpus.token_bounds[30:32]
    labels = marked(gold[:8], rejected=gold[8:10], checked=[stretch])
    offered = rank(corpus, labels, gold[10:12]).starts
    assert not np.isin(gold[:12], offered).any()
    assert not ((offered >= stretch[0]) & (offered < stretch[1])).any()
    assert np.isin(gold[12:20], offered).all()


def test_deferring_does_not_teach_what_rejecting_does(corpus, gold):
    def mean_score(labels, deferred):
        found = rank(corpus, labels, deferred)
        return found.scores[np.isin(found.starts, gold[60:])].mean()

    deferring = mean_score(marked(gold[:10]), gold[10:60])
    assert deferring > 0.25 + mean_score(marked(gold[:10], rejected=gold[10:60]), NONE)
    assert deferring > 0.9 * mean_score(marked(gold[:10]), NONE)


def test_a_saved_model_starts_the_review_and_lends_its_ends(corpus, gold):
    elsewhere = Corpus.of(documents(30, seed=4, noise=0))
    prior = Detector.fit(elsewhere, source_labels(elsewhere, "notice"))
    for known in (0, 2):
        proposals = rank(corpus, marked(gold[:known]), NONE, prior)
        likely = proposals[proposals.scores > 0.5]
        assert likely.starts.tolist() == gold[known:].tolist()
        assert (likely.stops > likely.starts).all()


def test_a_second_opinion_finds_a_missing_label_and_a_wrong_one(corpus, gold):
    wrong = gold[50] + 7
    starts = np.sort(np.append(np.delete(gold, 20), wrong))
    opinion = ranking.second_opinion(
        SpanItems(corpus), Detector, marked(starts, checked=source_labels(corpus, "notice").checked)
    )
    scores = dict(zip(opinion.starts, opinion.scores, strict=True))
    assert scores[gold[20]] > 0.5 > scores[wrong]
    assert np.median([scores[start] for start in starts]) > 0.8


def test_a_simulated_review_counts_every_decision_of_the_review():
    reviewer = SpanReviewer(Corpus.of(documents(12, noise=1)), "notice", 3, seed=0)
    assert len(reviewer.review.queue.state.labels.starts) == 0
    outcomes = [found for _, found in zip(range(45), reviewer.decisions(), strict=False)]
    labels = reviewer.review.queue.state.labels
    assert len(reviewer.review.annotations.log.steps) == 45
    assert sum(outcomes) == len(labels.starts) > 0.7 * len(reviewer.gold)
    assert np.isin(labels.starts, reviewer.gold).all()
    assert not all(outcomes)


def test_the_simulated_reviewer_gives_each_find_its_true_end():
    corpus = Corpus.of(documents(8, noise=0))
    reviewer, gold = SpanReviewer(corpus, "notice", 3, seed=0), source_labels(corpus, "notice")
    assert sum(reviewer.decisions(until=0.5)) == np.ceil(len(gold.starts) / 2)
    labels = reviewer.review.queue.state.labels
    assert labels.stops.tolist() == gold.stops[np.isin(gold.starts, labels.starts)].tolist()


def test_recall_is_reached_at_the_find_that_completes_it():
    result = Simulation(targets=10, finds=np.array([1, 2, 3, 5, 8, 9, 12, 20, 31]), decisions=40)
    assert [result.decisions_to(recall) for recall in (0.8, 0.9, 0.95)] == [20, 31, None]


def test_only_checked_text_is_reviewed():
    texts = list(documents(6, noise=0))
    halved = [replace(d, checked=((0, d.text.index("\n", len(d.text) // 2)),)) for d in texts]
    expected = sum(span.start < d.checked[0][1] for d in halved for span in d.spans)
    assert len(checked_part(Corpus.of(halved)).codes) == sum(d.checked[0][1] for d in halved)
    assert (
        simulate(lambda: SpanReviewer(Corpus.of(halved), "notice", 2, 0)).targets
        == expected
        < sum(len(d.spans) for d in texts)
    )


def test_the_command(tmp_path, capfd):
    texts = list(documents(8, noise=0))
    command = ["simulate", str(write(tmp_path / "notices.jsonl", texts)), "--label", "notice"]
    assert main([*command, "--known", "3", "--json"]) == 0
    result, targets = json.loads(capfd.readouterr().out), sum(len(d.spans) for d in texts)
    assert result["targets"] == targets
    for recall, decisions in result["decisions_to_recall"].items():
        assert float(recall) * targets <= decisions <= 1.3 * targets
    assert main([*command, "--known", "999"]) == 2
    assert "cannot start from 999" in capfd.readouterr().err
