"""A threshold is chosen on held-out scores.

In this random text a start is one of a cue word's uses, drawn at random. A model can learn which
by heart, but cannot predict it, so only held-out scores show how little it knows.
"""

import numpy as np
import pytest

from rarefind.data.document import Document, Span
from rarefind.data.ranges import starts_in
from rarefind.text.auto import stacker
from rarefind.text.auto.model import Detector
from rarefind.text.retrieval import RETRIEVAL
from rarefind.text.retrieval_training import tune
from tests.text.corpora import split_of

CUE = 9999
BEST_F1 = 2 * 0.1 / 1.1  # from proposing every cue, of which a tenth are starts


@pytest.fixture(scope="module")
def noise():
    random = np.random.default_rng(0)

    def document(number):
        words = random.integers(1000, 4000, 500)
        words[::10] = CUE
        text = " ".join(f"w{word}" for word in words)
        offsets = 6 * random.choice(np.arange(0, 500, 10), 5, replace=False)
        spans = tuple(Span(at, at + 5, "notice") for at in offsets.tolist())
        return Document(str(number), text, spans, ((0, len(text)),))

    return split_of([document(number) for number in range(60)], tested=20)


def test_autos_threshold_expects_nothing_of_labels_that_can_only_be_memorised(noise, monkeypatch):
    # Let the last stage memorise too, as the linear models do.
    monkeypatch.setattr(stacker, "_L2_PENALTY", 1e-3)
    monkeypatch.setattr(stacker, "_ITERATIONS", 200)
    detector = Detector.fit(noise.corpus, noise.labels)
    assert detector.threshold == pytest.approx(BEST_F1 / 2, abs=0.03)


@pytest.mark.parametrize("tfidf", [True, False])
def test_retrievals_threshold_expects_nothing_of_them_either(noise, tfidf):
    tuned = tune(noise, RETRIEVAL.settings({"tfidf": tfidf}))
    positive = starts_in(tuned.training.chunks, noise.labels.starts) > 0
    # Where nothing can be predicted, the best F2 comes of retrieving nearly everything.
    assert tuned.training.retrieved[~positive].mean() > 0.8
    assert tuned.test.retrieved.mean() > 0.7
