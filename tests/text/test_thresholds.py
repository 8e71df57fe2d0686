"""A threshold is chosen on held-out scores.

The starts here are random words of a random text. A model can learn them by heart, but cannot
predict them, so held-out scores give a threshold near the floor and in-sample scores do not.
"""

import numpy as np
import pytest

from rarefind.data.document import Document, Span
from rarefind.data.ranges import starts_in
from rarefind.text.auto import stacker
from rarefind.text.auto.model import Detector
from rarefind.text.ranker import LOWEST_THRESHOLD
from rarefind.text.retrieval import RETRIEVAL
from rarefind.text.retrieval_training import tune
from tests.text.corpora import split_of


@pytest.fixture(scope="module")
def noise():
    random = np.random.default_rng(0)

    def document(number):
        text = " ".join(f"w{word}" for word in random.integers(1000, 4000, 500))
        offsets = 6 * random.choice(500, 4, replace=False)
        spans = tuple(Span(at, at + 5, "notice") for at in offsets.tolist())
        return Document(str(number), text, spans, ((0, len(text)),))

    return split_of([document(number) for number in range(60)], tested=20)


def test_autos_threshold_expects_nothing_of_labels_that_can_only_be_memorised(noise, monkeypatch):
    # Let the last stage memorise too, as the linear models do.
    monkeypatch.setattr(stacker, "_L2_PENALTY", 1e-3)
    monkeypatch.setattr(stacker, "_ITERATIONS", 200)
    detector = Detector.fit(noise.corpus, noise.labels)
    assert detector.threshold == LOWEST_THRESHOLD

    seen = detector.propose(noise.corpus, noise.labels.checked)
    assert np.isin(seen.starts[seen.chosen], noise.labels.starts).any()


@pytest.mark.parametrize("tfidf", [True, False])
def test_retrievals_threshold_expects_nothing_of_them_either(noise, tfidf):
    tuned = tune(noise, RETRIEVAL.settings({"tfidf": tfidf}))
    positive = starts_in(tuned.training.chunks, noise.labels.starts) > 0
    # Where nothing can be predicted, the best F2 comes of retrieving nearly everything.
    assert tuned.training.retrieved[~positive].mean() > 0.8
    assert tuned.test.retrieved.mean() > 0.7
