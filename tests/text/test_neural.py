"""On synthetic notices. tests/text/test_rankers.py has what `neural` owes as a ranker."""

from dataclasses import replace

import numpy as np
import pytest

from rarefind.core import codec
from rarefind.core.addon import Needs, NotInstalled
from rarefind.data.corpus import Corpus
from rarefind.data.labels import Labels, source_labels
from rarefind.data.proposals import Proposals
from rarefind.data.ranges import NO_RANGES, as_ranges, between, cut
from rarefind.text.chunks import labels_inside
from rarefind.text.neural import examples, model
from rarefind.text.neural.examples import targets
from rarefind.text.neural.model import Neural, Weighting
from tests.text.corpora import documents

pytest.importorskip("torch")
from rarefind.text.neural import training

TEXTS = list(documents(26, noise=0))
CORPUS = Corpus.of(TEXTS)
GOLD = source_labels(CORPUS, "notice")
TRAINING, TEST = np.split(between(CORPUS.token_bounds), [20])
KNOWN, WANTED = labels_inside(GOLD, TRAINING), labels_inside(GOLD, TEST)


def fit(corpus, steps):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(training, "NETWORKS", 1)
        for limit in ("_FEWEST_STEPS", "_MOST_STEPS"):
            patch.setattr(examples, limit, steps)
        return Neural.fit(corpus, KNOWN)


@pytest.fixture(scope="module")
def fitted():
    return fit(CORPUS, 150)


@pytest.fixture
def networks_alone(fitted):
    stored = codec.unpack(codec.pack(replace(fitted, weighting=Weighting(1, 0, 0, 0.3))), Neural)
    stored.check()
    return stored


def test_stored_networks_find_starts_however_the_text_is_cut(networks_alone):
    found = networks_alone.score(CORPUS, TEST)
    assert found.starts[found.chosen].tolist() == WANTED.starts.tolist()
    apart = Proposals.join(networks_alone.score(CORPUS, part[None]) for part in cut(TEST, 150))
    assert apart.starts.tolist() == found.starts.tolist()
    assert apart.scores == pytest.approx(found.scores, abs=1e-4)
    assert not len(networks_alone.score(CORPUS, NO_RANGES))


def test_the_networks_correct_a_wrong_end(fitted, monkeypatch):
    monkeypatch.setattr(type(fitted.auto), "ends", lambda self, corpus, starts: starts + 2)
    stops = replace(fitted, longest=50).ends(CORPUS, WANTED.starts)
    assert (stops == WANTED.stops).mean() > 0.5


def test_the_test_text_has_no_part_in_the_networks():
    changed = Corpus.of([*TEXTS[:20], *documents(4, seed=1, prefix="other")])
    assert np.array_equal(fit(changed, 3).networks.weights, fit(CORPUS, 3).networks.weights)


def test_an_untrained_network_spoils_neither_starts_nor_ends():
    neural = fit(CORPUS, 1)
    ours, autos = neural.propose(CORPUS, TEST), neural.auto.propose(CORPUS, TEST)
    assert ours.starts[ours.chosen].tolist() == autos.starts[autos.chosen].tolist()
    assert ours.stops[ours.chosen].tolist() == autos.stops[autos.chosen].tolist()


def test_a_review_keeps_the_networks_until_its_finds_have_doubled(fitted, monkeypatch):
    again = fitted.refit(CORPUS, GOLD, NO_RANGES)
    assert again.networks is fitted.networks
    assert again.auto is not fitted.auto
    monkeypatch.setattr(training, "fit", lambda *_: "trained anew")
    older = replace(fitted, examples=len(GOLD.starts) // 2)
    assert older.refit(CORPUS, GOLD, NO_RANGES) == "trained anew"


@pytest.mark.parametrize(("networks_know", "auto_knows"), [(3, 1), (-1, 3)])
def test_the_networks_get_a_say_only_if_they_help(fitted, networks_know, auto_knows):
    random = np.random.default_rng(0)
    tokens = np.arange(0, len(CORPUS.tokens), 5)
    is_start = (random.random(len(tokens)) < 0.1).astype(float)
    opinions = random.normal(is_start[:, None] * (networks_know, auto_knows))
    weighting = training._weighting(fitted.auto, CORPUS, tokens, opinions, is_start)
    if networks_know < 0:
        assert weighting is None
    else:  # for unit normals, the true weight is the distance between the means
        assert (weighting.networks, weighting.auto) == pytest.approx((3, 1), abs=0.5)


def test_what_nobody_checked_is_not_taught():
    starts, stops = np.array([2, 200, 300]), np.array([4, -1, 302])
    labels = Labels("x", starts, stops, starts * 0, as_ranges([(0, 250)]), np.array([400]))
    known = {
        1: (0, 0, 0),
        2: (1, 1, 0),
        3: (0, 1, 1),
        200: (1, np.nan, np.nan),  # it has no end
        205: (0, np.nan, np.nan),
        301: (0, 1, 1),  # in a find in unchecked text
        302: (np.nan, np.nan, np.nan),
        400: (0, np.nan, np.nan),  # rejected
    }
    wanted = targets(labels, labels.checked, np.array([*known]))
    np.testing.assert_array_equal(wanted, [*known.values()])


def test_damaged_networks_are_refused(fitted):
    weights = fitted.networks.weights
    for damaged in (weights[0], weights[:0], weights * np.nan):
        with pytest.raises(ValueError, match="damaged"):
            replace(fitted, networks=replace(fitted.networks, weights=damaged)).check()


def test_without_the_add_on_it_says_what_to_do(networks_alone, monkeypatch):
    monkeypatch.setattr(model, "NEEDS", Needs(("a_missing_module",)))
    with pytest.raises(NotInstalled, match="rarefind add-on"):
        networks_alone.score(CORPUS, TEST)
