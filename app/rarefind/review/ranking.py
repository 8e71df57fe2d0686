"""Learning from a review in progress, with any ranker. Run these on the executor."""

import numpy as np

from rarefind.data.labels import Labels
from rarefind.data.proposals import Proposals
from rarefind.data.ranges import in_ranges, merge_ranges, subtract_ranges
from rarefind.review.items import Items, around
from rarefind.review.spreading import spread
from rarefind.text.ranker import Ranker

MOST_PROPOSALS = 20_000
_FEWEST_TO_SPREAD = 3  # examples. With fewer, a slightly lower score is mostly a wrong place.
_WITH_ENDS = 600  # more than are ever decided between two retrainings
_LIKELY = 0.25  # and these get an end however many they are
_INSIDE_A_FIND = 0.3  # spans seldom nest, but a guessed end may be too late
_INSIDE_A_SET_END = 0.1  # besides that: any part of a passage is about the same thing


def rank(
    items: Items,
    method: type[Ranker],
    labels: Labels,
    deferred: np.ndarray,
    prior: Ranker | None = None,
    last: Ranker | None = None,
) -> tuple[Proposals, Ranker]:
    """The likeliest items that are still open, in reading order, and the model behind them."""
    data, unread = items.data, subtract_ranges(items.unchecked(labels), around(deferred))
    examples = labels if prior is None else prior.as_examples(data, labels)
    if prior is not None and not len(labels.starts):
        ranker, found = prior, prior.score(data, unread)
    else:
        # What is in doubt may begin a little way off, so none of that stands in for a negative.
        background = subtract_ranges(unread, around(deferred, items.near))
        fit = last.refit if last and type(last) is method else method.fit
        ranker = fit(data, examples, background)
        found = ranker.score(data, unread)
        if prior is not None:
            say = prior.worth / (prior.worth + len(labels.starts))
            found = found.blended(prior.score(data, unread), say)

    settled = np.concatenate([labels.starts, examples.starts, labels.rejected, deferred])
    found = found[~np.isin(found.starts, settled) & ~labels.is_checked(found.starts)]
    found = ranker.suppress_neighbours(data, found)
    spans = merge_ranges(np.column_stack([labels.starts, labels.extents]))
    found.scores[in_ranges(spans, found.starts)] *= _INSIDE_A_FIND
    spans = merge_ranges(np.column_stack([labels.starts, labels.stops]))
    found.scores[in_ranges(spans, found.starts)] *= _INSIDE_A_SET_END
    if len(labels.starts) >= _FEWEST_TO_SPREAD:
        found = spread(items, found, settled)
    likeliest = np.argsort(-found.scores, kind="stable")[:MOST_PROPOSALS]
    ending = prior if prior is not None and not ranker.finds_ends else ranker
    first = np.sort(likeliest[: max(_WITH_ENDS, np.count_nonzero(found.scores >= _LIKELY))])
    found.stops[first] = ending.ends(data, found.starts[first])
    return found[np.sort(likeliest)], ranker


def second_opinion(items: Items, method: type[Ranker], labels: Labels) -> Proposals:
    """Scores for the finds and all that is checked, by models that did not learn from them."""
    unread = items.unchecked(labels)
    background = unread[:0] if labels.is_checked(labels.starts).all() else unread
    unscored = Proposals.of(labels.starts, scores=0.0)
    found = method.held_out(items.data, labels, background).blended(unscored, 0)
    known = np.isin(found.starts, labels.starts)
    found.stops[known] = labels.stops
    return found[known | labels.is_checked(found.starts)]
