import tempfile
from collections import Counter
from dataclasses import replace
from pathlib import Path

import numpy as np
import pycrfsuite
import pytest
from sklearn_crfsuite import CRF

from rarefind.core.progress import watching
from rarefind.data.ranges import cut
from rarefind.text import crf
from tests.text.corpora import documents, split_of, training_on


def features(ids, window):
    return [
        {"bias": 1, f"token={word}": 1}
        | Counter(f"{other}_before" for other in ids[max(i - window, 0) : i])
        | Counter(f"{other}_after" for other in ids[i + 1 : i + 1 + window])
        for i, word in enumerate(ids)
    ]


@pytest.mark.parametrize("window", [2, 5])
def test_the_arrays_decode_as_crfsuite_does_with_the_papers_features(window, tmp_path, monkeypatch):
    split = split_of(documents(8, noise=1))
    known = split.labels.starts  # some in pairs, so that every transition is learned
    split = replace(split, labels=replace(split.labels, starts=np.union1d(known, known[::2] + 1)))
    training, reports = training_on(split, "crf", window=window, iterations=500), []
    with watching(reports.append):
        model = crf.fit(training)

    ids, tested = split.corpus.tokens.ids.tolist(), cut(split.test, 25)
    monkeypatch.chdir(tmp_path)
    oracle = CRF(c2=0.1, max_iterations=500, model_filename="oracle").fit(
        [features(ids[a:b], window) for a, b in training.chunks],
        [[str(token in split.labels.starts) for token in range(*c)] for c in training.chunks],
    )
    rows = [features(ids[a:b], window) for a, b in tested]
    best = np.concatenate([oracle.predict_single(row) for row in rows]) == "True"
    marginals = np.array([p["True"] for row in rows for p in oracle.predict_marginals_single(row)])

    found, first = crf.tag(model, split.corpus, tested), tested[0, 0]
    assert (
        best.any()
        and (found.starts[found.chosen] - first).tolist() == np.flatnonzero(best).tolist()
    )
    assert found.scores == pytest.approx(marginals[found.starts - first], abs=2e-3)
    assert np.delete(marginals, found.starts - first).max() < 0.011
    assert reports[-1].loss == pytest.approx(oracle.training_log_.last_iteration["loss"], rel=1e-3)


def test_it_trains_for_a_user_whose_name_is_not_ascii(tmp_path, monkeypatch):
    (temporary := tmp_path / "Müller مريم").mkdir()
    monkeypatch.setattr(tempfile, "tempdir", str(temporary))

    class AsOnWindows(pycrfsuite.Trainer):
        def train(self, model, holdout):
            super().train(model.encode("ascii"), holdout)

    monkeypatch.setattr(pycrfsuite, "Trainer", AsOnWindows)
    before = Path.cwd()
    assert crf.fit(training_on(split_of(documents(4)), "crf", iterations=5)).weights.any()
    assert Path.cwd() == before and not any(temporary.iterdir())


def test_a_damaged_model_is_refused():
    model = crf.Crf(5, np.arange(4, dtype=np.uint32), np.zeros((4, 3)), np.zeros((2, 2)), 0.0)
    model.check()
    for damage in ({"window": 10**9}, {"weights": np.zeros((3, 3))}, {"words": model.words * 0}):
        with pytest.raises(ValueError, match="inconsistent"):
            replace(model, **damage).check()
