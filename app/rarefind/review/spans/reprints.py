"""Deciding a proposal together with the undecided places that reprint it."""

from dataclasses import replace

import numpy as np

from rarefind.data.corpus import Corpus
from rarefind.data.decisions import Action
from rarefind.data.proposals import Proposals
from rarefind.data.reprints import copies_of
from rarefind.review import bulk
from rarefind.review.annotations import Status
from rarefind.review.items import starts_only
from rarefind.review.queues import Order, QueueKind
from rarefind.review.spans.accepting import Remedy, acceptance
from rarefind.review.spans.loop import SpanReview

_FIRST_WORDS = 3  # one of them stands in the same place in a copy that starts at the same word


def candidates(review: SpanReview) -> Proposals | None:
    """The list's undecided places, if the one in hand is among them and may take others along."""
    queue, item = review.queue, review.current
    if item is None or queue.kind.is_sample or not queue.kind.can_accept_all:
        return None
    if len(queue) > bulk.MAX_BULK:  # comparing so many at every key would slow the desk
        return None
    listed = queue.listed[queue.state.status(queue.listed.starts) == Status.OPEN]
    if item.offered not in listed.starts:
        return None
    return Proposals.of(listed.starts) if queue.kind is QueueKind.HITS else listed


def reprints_among(corpus: Corpus, places: Proposals, start: int) -> Proposals:
    """The others that are copies of the one at `start`, and begin at the same word of it."""
    places = places[np.argsort(places.starts)]
    starts = places.starts
    guesses = np.column_stack([starts, places.stops])[places.stops >= 0]
    labels = replace(starts_only("", starts), guesses=guesses)
    copies = places[copies_of(corpus, labels, int(np.searchsorted(starts, start)))]
    firsts = np.append(start, copies.starts)[:, None] + np.arange(_FIRST_WORDS)
    words = corpus.tokens.ids.take(firsts, mode="clip")
    return copies[(words[1:] == words[0]).any(1)]


def reject_with(review: SpanReview, copies: Proposals) -> None:
    assert review.current
    item, decide = review.current.as_offered, review.annotations.decide
    others = (replace(item, start=start, stop=-1) for start in copies.starts.tolist())
    step = [decide(Action.REJECT, review.name, each, in_bulk=True) for each in others]
    review.annotations.record([decide(Action.REJECT, review.name, item), *step])
    _go_on(review)


def accept_with(review: SpanReview, copies: Proposals, remedy: Remedy | None = None) -> None:
    """The copies take the bounds of the one in hand, with their ends as guesses. They count as
    accepted in bulk. Any that would overlap another find is left undecided."""
    item, queue, bounds = review.current, review.queue, review.items.bounds
    assert item
    documents = review.items.document_of(copies.starts)
    begins, ends = bounds[documents], bounds[documents + 1]
    starts = (copies.starts + item.start - item.offered).clip(begins, ends - 1)
    stops = np.minimum(starts + item.stop - item.start, ends) if item.end_known else copies.stops
    stops = np.where(stops > starts, stops, -1)
    spans = Proposals.of(np.append(item.start, starts), np.append(item.stop, stops))
    free = spans[1:][~bulk.are_nested(review.items, spans, queue.state.labels)[1:]]
    others = bulk.Bulk(review.annotations, review.name, free, free.starts, queue.credit, 0)
    own = acceptance(review.annotations, review.name, item, remedy)
    review.annotations.record([*own, *others.decisions()])
    _go_on(review)


def _go_on(review: SpanReview) -> None:
    review.refresh()
    queue = review.queue
    if not queue.kind.follows_decisions:
        review.skip(1)
    elif queue.order is not Order.READING:
        review.go_to(0)
