"""What every ranker owes, and that `fit` and `score` are all that a new one needs."""

from dataclasses import dataclass, replace

import numpy as np
import pytest

from rarefind.core import codec
from rarefind.core.methods import Method
from rarefind.data.corpus import Corpus
from rarefind.data.labels import source_labels
from rarefind.data.proposals import Proposals
from rarefind.data.ranges import NO_RANGES, between, cut, in_ranges, members, starts_in
from rarefind.text.chunks import labels_inside
from rarefind.text.ranker import Ranker
from rarefind.text.rankers import RANKERS
from rarefind.text.taggers import as_tagger
from tests.text.corpora import documents, split_of, training_on


@dataclass(frozen=True, eq=False)
class FirstWords(Ranker):
    """Proposes every word that has opened a known span."""

    words: np.ndarray

    @classmethod
    def fit(cls, corpus, labels, background=NO_RANGES, seed=0):
        return cls(np.unique(corpus.tokens.ids[labels.starts]))

    def score(self, corpus, ranges):
        tokens = members(ranges)
        return Proposals.of(tokens[np.isin(corpus.tokens.ids[tokens], self.words)], scores=0.9)


METHODS = [*RANKERS, Method("first-words", "First words", "", FirstWords)]
CORPUS = Corpus.of(documents(30, noise=0))
GOLD = source_labels(CORPUS, "notice")
EVERYWHERE = between(CORPUS.token_bounds)
pytestmark = pytest.mark.parametrize("method", METHODS, ids=lambda method: method.id)


@pytest.fixture(autouse=True)
def installed_and_quick(method, monkeypatch):
    if method.unavailable:
        pytest.skip(method.unavailable)
    monkeypatch.setattr("rarefind.text.neural.examples._MOST_STEPS", 10)


def test_it_ranks_unchecked_text_from_a_few_starts_and_survives_storing(method):
    known = labels_inside(GOLD, between(CORPUS.token_bounds)[:8])
    fitted = method.hook.fit(CORPUS, replace(known, checked=NO_RANGES), EVERYWHERE)
    ranker = codec.unpack(codec.pack(fitted), method.hook)
    ranker.check()
    unread = EVERYWHERE[8:]
    found = ranker.suppress_neighbours(CORPUS, ranker.score(CORPUS, unread))
    assert in_ranges(unread, found.starts).all()
    assert (np.diff(found.starts) > 0).all()
    assert ((found.scores >= 0) & (found.scores <= 1)).all()
    wanted = GOLD.starts[len(known.starts) :]
    assert set(found.starts[np.argsort(-found.scores)[: len(wanted)]]) == set(wanted)

    stops = ranker.ends(CORPUS, wanted)
    assert (stops > wanted).all() if ranker.finds_ends else (stops == -1).all()
    explanation = ranker.explain(CORPUS, int(wanted[0]))
    assert len(explanation.tokens) == len(explanation.weights)

    passages = cut(unread, 60)
    scores = ranker.score_passages(CORPUS, passages, settled=wanted[5:])
    holding = starts_in(passages, wanted[:5]) > 0
    assert scores[holding].min() > scores[~holding].max()


def test_held_out_scores_doubt_a_wrong_label_and_notice_a_missing_one(method):
    missing, wrong = GOLD.starts[10], GOLD.starts[20] + 14
    starts = np.sort(np.where(GOLD.starts == missing, wrong, GOLD.starts))
    found = method.hook.held_out(CORPUS, replace(GOLD, starts=starts, stops=starts + 1))
    scores = dict(zip(found.starts.tolist(), found.scores.tolist(), strict=True))
    assert scores.get(wrong, 0) < 0.5 < scores[missing]


def test_it_serves_a_study(method):
    split, tagger = split_of(documents(30, noise=0)), as_tagger(method).hook
    found = tagger.tag(tagger.fit(training_on(split, "auto")), split.corpus, split.test)
    expected = GOLD.starts[in_ranges(split.test, GOLD.starts)]
    assert found.starts[found.chosen].tolist() == expected.tolist()
