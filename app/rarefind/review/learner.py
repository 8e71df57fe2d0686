"""Learning from a review in progress. The window and `simulate` both call this.

Import it anywhere, but run `rank`, `second_opinion` and `why` on the executor.
"""

from dataclasses import dataclass

import numpy as np

from rarefind.data.corpus import Corpus
from rarefind.data.labels import Labels
from rarefind.data.proposals import Proposals
from rarefind.data.ranges import between, in_ranges, merge_ranges, subtract_ranges
from rarefind.text.ranker import Explanation, Ranker
from rarefind.text.rankers import AUTO, RANKERS

MOST_PROPOSALS = 20_000
_WITH_ENDS = 1500  # more than are ever decided between two retrainings
_LIKELY = 0.25  # and these get an end however many they are
_INSIDE_A_FIND = 0.3  # spans seldom nest, but an accepted end may be too late
_PRIOR_WORTH = 100  # a saved model has as much say as this many decided starts
_DEFERRED_REACH = 3  # tokens: the start that is in doubt may be this far off


@dataclass(frozen=True, eq=False)
class Ranking:
    proposals: Proposals  # ascending by start
    detector: Ranker


def retraining_due(decided: int, since: int) -> bool:
    """Often at first, when each decision teaches much, and at least every 200 decisions."""
    return since >= min(max(3, decided // 8), 200)


def rank(
    corpus: Corpus,
    labels: Labels,
    deferred: np.ndarray,
    prior: Ranker | None = None,
    model: str = AUTO,
) -> Ranking:
    """The likeliest starts that are still open."""
    unread = subtract_ranges(unread_text(corpus, labels), _near(deferred, 0))
    if prior is not None and not len(labels.starts):
        detector, found = prior, prior.score(corpus, unread)
    else:
        background = subtract_ranges(unread, _near(deferred, _DEFERRED_REACH))
        detector = RANKERS[model].hook.fit(corpus, labels, background)
        found = detector.score(corpus, unread)
        if prior is not None:
            say = _PRIOR_WORTH / (_PRIOR_WORTH + len(labels.starts))
            found = _blended(found, prior.score(corpus, unread), say)

    settled = np.concatenate([labels.starts, labels.rejected, deferred])
    found = found[~np.isin(found.starts, settled) & ~labels.is_checked(found.starts)]
    found = detector.suppress_neighbours(corpus, found)
    spans = merge_ranges(np.column_stack([labels.starts, labels.extents]))
    found.scores[in_ranges(spans, found.starts)] *= _INSIDE_A_FIND
    likeliest = np.argsort(-found.scores, kind="stable")
    ending = prior if prior is not None and not detector.finds_ends else detector
    first = np.sort(likeliest[: max(_WITH_ENDS, np.count_nonzero(found.scores >= _LIKELY))])
    found.stops[first] = ending.ends(corpus, found.starts[first])
    return Ranking(found[np.sort(likeliest[:MOST_PROPOSALS])], detector)


def second_opinion(corpus: Corpus, labels: Labels, model: str = AUTO) -> Proposals:
    """Scores for the known starts and the checked text, by models that did not learn from them."""
    unread = unread_text(corpus, labels)
    background = unread[:0] if labels.is_checked(labels.starts).all() else unread
    found = RANKERS[model].hook.held_out(corpus, labels, background)
    unscored = Proposals.of(labels.starts, labels.stops, np.zeros(len(labels.starts)))
    found = _blended(found, unscored, 0)
    known = np.isin(found.starts, labels.starts)
    found.stops[known] = labels.stops
    return found[known | labels.is_checked(found.starts)]


def why(corpus: Corpus, detector: Ranker, start: int) -> Explanation:
    return detector.explain(corpus, start)


def unread_text(corpus: Corpus, labels: Labels) -> np.ndarray:
    """Token ranges, none across documents, that nobody has checked."""
    return subtract_ranges(between(corpus.token_bounds), labels.checked)


def _near(tokens: np.ndarray, reach: int) -> np.ndarray:
    return np.column_stack([tokens - reach, tokens + reach + 1]).astype(np.int64)


def _blended(own: Proposals, other: Proposals, share: float) -> Proposals:
    """The places of both, `other` having that share of the say."""
    starts = np.union1d(own.starts, other.starts)
    scores = np.zeros(len(starts), np.float32)
    for part, say in ((own, 1 - share), (other, share)):
        scores[np.searchsorted(starts, part.starts)] += say * part.scores
    return Proposals.of(starts, np.full(len(starts), -1), scores)
