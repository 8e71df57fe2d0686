from collections import Counter
from dataclasses import replace

import numpy as np
import pytest

from rarefind.core import codec
from rarefind.core.progress import watching
from rarefind.data.document import Document
from rarefind.data.labels import source_labels
from rarefind.data.ranges import cut
from rarefind.data.tokens import to_codes, tokenise
from rarefind.text import lstm
from rarefind.text.vectors import FEWEST_USES
from tests.text.corpora import documents, split_of, training_on

pytest.importorskip("torch")
from rarefind.text import glove

SMALL = {"hidden": 16, "dimensions": 16, "glove_epochs": 5}


@pytest.fixture(scope="module")
def trained():
    split = split_of(documents(24, noise=0), size=10)
    training, reports = training_on(split, "lstm", epochs=14, **SMALL), []
    with watching(reports.append), lstm.ready(training):
        return split, lstm.fit(training), reports


def test_it_finds_the_starts_of_unseen_documents(trained):
    split, model, _ = trained
    found = lstm.tag(model, split.corpus, cut(split.test, 10))
    gold = source_labels(split.corpus, "notice").starts
    assert found.starts[found.chosen].tolist() == gold[gold >= split.test[0, 0]].tolist()


def test_both_losses_are_reported_and_fall(trained):
    for stage in ("Word vectors, fold 1", "lstm, fold 1"):
        losses = [r.loss for r in trained[2] if r.stage == stage and r.loss is not None]
        assert losses[-1] < losses[0] / 2


def test_a_stored_model_scores_a_chunk_the_same_in_any_batch(trained):
    split, model, _ = trained
    stored = codec.unpack(codec.pack(model), lstm.Lstm)
    stored.check()
    chunks = cut(split.test, 10)
    whole = lstm.tag(model, split.corpus, chunks)
    apart = [lstm.tag(stored, split.corpus, part).scores for part in np.array_split(chunks, 3)]
    assert np.concatenate(apart) == pytest.approx(whole.scores, abs=1e-3)
    with pytest.raises(ValueError, match="inconsistent"):
        replace(stored, hidden=17).check()


def test_training_stops_when_the_held_back_loss_stops_falling():
    split = split_of(documents(6), size=10)
    unlearnable = replace(split.labels, starts=np.arange(3, split.text[-1, 1], 7))
    training = training_on(replace(split, labels=unlearnable), "lstm", patience=2, **SMALL)
    reports = []
    with watching(reports.append):
        lstm.fit(training)
    losses = [report.loss for report in reports if report.stage == training.title]
    assert len(losses) == np.argmin(losses) + 3 < 500


def test_cooccurrences_match_a_plain_count_and_stop_at_the_end_of_a_range():
    ids = np.random.default_rng(0).zipf(1.6, 150).astype(np.uint32)
    ranges = np.array([[0, 40], [40, 47], [90, 150]])
    uses = Counter(word for a, b in ranges for word in ids[a:b])
    expected = Counter()
    for first, stop in ranges:
        for i in range(first, stop):
            for j in range(max(first, i - 10), min(stop, i + 11)):
                if i != j and min(uses[ids[i]], uses[ids[j]]) >= FEWEST_USES:
                    expected[ids[i], ids[j]] += 1 / abs(i - j)
    words, pairs = glove.cooccurrences(ids, ranges)
    counted = dict(
        zip(zip(words[pairs.row], words[pairs.col], strict=True), pairs.data, strict=True)
    )
    assert counted == pytest.approx(dict(expected), rel=1e-5)


def test_vectors_bring_words_of_one_topic_together_and_never_see_the_test_side():
    rng = np.random.default_rng(0)
    topics = [[f"{topic}{letter}" for letter in "abcdefgh"] for topic in "xy"]
    texts = [" ".join(rng.choice(topics[n % 2], 200)) for n in range(8)] + ["unseen " * 50]
    split = split_of([Document(str(n), text) for n, text in enumerate(texts)], tested=1)
    fitted = glove.vectors_for(training_on(split, "lstm", dimensions=16, glove_epochs=30))
    ids = tokenise(to_codes(" ".join(topics[0] + topics[1])))[0].ids.tolist()
    assert sorted(fitted.words.tolist()) == sorted(ids)
    vectors = fitted.vectors[[fitted.words.tolist().index(each) for each in ids]]
    likeness = np.corrcoef(vectors)
    assert min(likeness[:8, :8].min(), likeness[8:, 8:].min()) > likeness[:8, 8:].max()
