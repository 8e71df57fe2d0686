"""Training `neural`. Each network leaves out a part of the text, and its scores there say how
much to trust the networks beside auto, and where to set the threshold."""

from typing import NamedTuple

import numpy as np
from scipy.special import expit
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import average_precision_score

from rarefind.data.corpus import Corpus
from rarefind.data.labels import Labels
from rarefind.data.proposals import Proposals
from rarefind.data.ranges import (
    between,
    cut,
    in_ranges,
    intersect_ranges,
    lengths,
    merge_ranges,
    starts_in,
    subtract_ranges,
)
from rarefind.evaluation.folds import deal_groups
from rarefind.text.auto.features import around
from rarefind.text.auto.folds import inner_folds
from rarefind.text.blend import BlendedRanker
from rarefind.text.chunks import labels_inside
from rarefind.text.neural import network, tagging
from rarefind.text.neural.examples import START, WINDOW, Examples, targets
from rarefind.text.neural.model import FEWEST_STARTS, LONGEST_SPAN, Networks, Neural, Weighting
from rarefind.text.ranker import LOWEST_THRESHOLD
from rarefind.text.vectors import word_vectors

NETWORKS = 3
_PARTS = 6  # of the text, of which each network leaves out one
_MOST_HELD_OUT = 500  # starts for each network; more would only take longer to read
_BACKGROUND_PIECES, _PIECE = 600, 500  # of so many tokens of unchecked text, read as negatives
_DOUBTFUL = 4, 8  # tokens before and after a likely place in it, which are left out
_FEWEST_HELD_OUT = 10  # starts, and other places, to judge the networks by
_LONG_SPANS = 0.98  # the quantile of the spans' lengths up to which an end is sought


class _Trial(NamedTuple):
    """How a network and an auto did on text that neither learned from."""

    tokens: np.ndarray
    opinions: np.ndarray  # (tokens, 2): their log odds of a start
    ends_gained: np.ndarray  # for each span, 1 if the network put auto's end right; -1 if wrong


def fit(
    auto: BlendedRanker, corpus: Corpus, labels: Labels, background: np.ndarray, seed: int
) -> Neural:
    known = np.column_stack([labels.starts, np.maximum(labels.stops, labels.starts + 1)])
    decided = np.vstack([known, around(corpus, labels.rejected, 0, 0)])
    text = merge_ranges(np.vstack([labels.checked, background, decided]))
    vectors, longest = word_vectors(corpus, text), _longest(labels)
    negatives = _negatives(auto, corpus, labels, background, seed)
    judged = merge_ranges(np.vstack([negatives, decided]))
    candidates = auto.suppress_neighbours(corpus, auto.held_out(corpus, labels, background))
    hard = candidates.starts[candidates.scores >= tagging.CUTOFF]
    hard = hard[targets(labels, negatives, hard)[:, START] == 0]

    weights, trials = [], []
    for number, held in enumerate(_parts(corpus, labels, text, seed)[:NETWORKS]):
        rest, own_seed = subtract_ranges(text, held), seed * NETWORKS + number
        learned, against = labels_inside(labels, rest), intersect_ranges(negatives, rest)
        if not (len(learned.starts) and len(against)):
            continue
        mistakes = hard[in_ranges(rest, hard)]
        examples = Examples(corpus, vectors, learned, against, mistakes, rest, own_seed)
        stage = f"Training network {number + 1} of {NETWORKS}"
        weights.append(network.train(examples, stage, own_seed))
        its_auto = auto.fit(corpus, learned, intersect_ranges(background, rest), seed)
        pair = Neural(its_auto, Networks(vectors, weights[-1][None]), longest=longest)
        trials.append(_try(pair, corpus, labels, intersect_ranges(held, judged)))
    if not trials:
        return Neural(auto, notes=(*auto.notes, "Neural had too little text, so it is Auto alone."))

    tokens, opinions, ends_gained = map(np.concatenate, zip(*trials, strict=True))
    order = np.argsort(tokens)
    is_start = targets(labels, negatives, tokens[order])[:, START]
    weighting = _weighting(auto, corpus, tokens[order], opinions[order], is_start)
    unhelpful = "Neural's networks did not improve on Auto's starts in training, so it kept those."
    return Neural(
        auto,
        Networks(vectors, np.stack(weights)),
        weighting,
        longest if ends_gained.sum() > 0 else 0,
        len(labels.starts),
        auto.notes if weighting else (*auto.notes, unhelpful),
    )


def _try(pair: Neural, corpus: Corpus, labels: Labels, held: np.ndarray) -> _Trial:
    assert pair.networks
    candidates = pair.auto.score(corpus, held)
    tokens, opinions = tagging.both_opinions(pair.networks, corpus, candidates, held)
    inside = in_ranges(held, tokens)
    starts, stops = labels_inside(labels, held).spans.T
    with_network, without = (each.ends(corpus, starts) == stops for each in (pair, pair.auto))
    return _Trial(tokens[inside], opinions[inside], with_network.astype(int) - without)


def _negatives(
    auto: BlendedRanker, corpus: Corpus, labels: Labels, background: np.ndarray, seed: int
) -> np.ndarray:
    """The checked text. After a review most finds lie outside it; then also the text around them
    and a sample of the rest, without the places that auto thinks likely."""
    if labels.is_checked(labels.starts).mean() >= 0.5:
        return labels.checked
    pieces = np.random.default_rng(seed).permutation(cut(background, _PIECE))[:_BACKGROUND_PIECES]
    decided = around(corpus, np.union1d(labels.starts, labels.rejected), WINDOW, WINDOW)
    sample = intersect_ranges(np.vstack([pieces, decided]), background)
    found = auto.score(corpus, sample)
    likely = np.setdiff1d(found.starts[found.scores >= LOWEST_THRESHOLD], labels.starts)
    doubtful = around(corpus, np.setdiff1d(likely, labels.rejected), *_DOUBTFUL)
    return merge_ranges(np.vstack([labels.checked, subtract_ranges(sample, doubtful)]))


def _parts(corpus: Corpus, labels: Labels, text: np.ndarray, seed: int) -> list[np.ndarray]:
    """Ranges with about as many starts each, in whole documents where that can be done."""
    edges = inner_folds(corpus, labels.starts, by_document=True, seed=seed).edges
    units = between(np.unique([0, *edges, len(corpus.tokens)]))
    count = max(_PARTS, len(labels.starts) // _MOST_HELD_OUT)
    parts = deal_groups(starts_in(units, labels.starts)[:, None], count, seed)
    return [intersect_ranges(text, units[parts == part]) for part in range(count)]


def _weighting(
    auto: BlendedRanker,
    corpus: Corpus,
    tokens: np.ndarray,
    opinions: np.ndarray,
    is_start: np.ndarray,
) -> Weighting | None:
    """None unless the networks improve on auto in the text that they left out."""
    known = np.isfinite(is_start)
    tokens, opinions, is_start = tokens[known], opinions[known], is_start[known] > 0
    if min(is_start.sum(), (~is_start).sum()) < _FEWEST_HELD_OUT:
        return None
    regression = LogisticRegression().fit(opinions, is_start)
    blended = Proposals.of(tokens, scores=expit(regression.decision_function(opinions)))
    peaks = np.isin(tokens, auto.suppress_neighbours(corpus, blended).starts)
    scores = blended.scores * peaks
    together, alone = (average_precision_score(is_start, s) for s in (scores, opinions[:, 1]))
    if regression.coef_.min() < 0 or together <= alone:
        return None
    # With calibrated scores, F1 peaks at a threshold of half its best value.
    hits = np.cumsum(is_start[np.argsort(-scores)])
    best = (2 * hits / (np.arange(1, len(hits) + 1) + is_start.sum())).max()
    threshold = max(float(best) / 2, LOWEST_THRESHOLD)
    of_networks, of_auto = regression.coef_[0].tolist()
    return Weighting(of_networks, of_auto, float(regression.intercept_[0]), threshold)


def _longest(labels: Labels) -> int:
    sizes = lengths(labels.spans)
    if len(sizes) < FEWEST_STARTS:
        return 0
    return min(int(np.quantile(sizes, _LONG_SPANS)) + 1, LONGEST_SPAN)
