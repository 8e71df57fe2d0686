"""Accepting many items at once: those that a person has listed, or a model's after a check."""

from dataclasses import dataclass, replace
from math import ceil

import numpy as np

from rarefind.core.errors import UserError
from rarefind.data.corpus import Corpus
from rarefind.data.decisions import Action, Decision
from rarefind.data.labels import Labels
from rarefind.data.proposals import Proposals
from rarefind.data.ranges import overlaps_ranges
from rarefind.data.verdicts import positions
from rarefind.evaluation.spans import wilson_interval
from rarefind.review.annotations import Annotations, Status
from rarefind.review.items import Item, Items
from rarefind.review.queues import BORDERLINE, Order, Queue, QueueKind, ordered
from rarefind.review.spans.passages import held_ranges, whole_paragraphs

MAX_BULK = 50_000
SAMPLE = 40  # places in a spot check: a few minutes' work
MOST_WRONG = 0.2  # a part of the list is offered if its sample rules out a greater share
FEWEST_TRIED = 100  # early in a review the model favours next to nothing, often wrongly
UNDO = "Nobody has judged them one by one, and exports say so. One undo takes them all back."


@dataclass(frozen=True, eq=False)
class Bulk:
    annotations: Annotations
    name: str
    listed: Proposals
    guessed: np.ndarray  # the starts of those whose end is a guess
    credit: Item
    nested: int  # left out, for a person to judge
    decided: int = 0  # the list's others, which have a verdict already
    beyond: int = 0  # and those below the head of a ranked list
    repeated: int = 0  # hits in a paragraph that another hit stands for

    @property
    def count(self) -> int:
        return len(self.listed)

    @property
    def account(self) -> str:
        """Where the rest of the list has gone, so that the numbers add up."""
        reasons = {
            "already decided": self.decided,
            "ranked too low": self.beyond,
            "in the same paragraph as another": self.repeated,
            "overlapping other spans and left for you": self.nested,
        }
        if not (left_out := [f"{n:,} {reason}" for reason, n in reasons.items() if n]):
            return ""
        total = self.count + sum(reasons.values())
        return f"The list has {total:,} places: {'; '.join(left_out)}. {self.count:,} remain. "

    @property
    def question(self) -> str:
        return f"{self.account}Accept all {self.count:,} undecided places as “{self.name}”? {UNDO}"

    def decisions(self) -> list[Decision]:
        starts, stops = self.listed.starts, self.listed.stops
        spans = zip(starts.tolist(), stops.tolist(), np.isin(starts, self.guessed), strict=True)
        items = (replace(self.credit, start=a, stop=b, guessed=bool(c)) for a, b, c in spans)
        decide = self.annotations.decide
        return [decide(Action.ACCEPT, self.name, item, in_bulk=True) for item in items]


def covered(queue: Queue) -> Bulk:
    """The queue's undecided items. Deferred ones count only in their own queue. Of a ranked one
    only the head is meant, unless the filter says how far to go."""
    kind, listed = queue.kind, queue.listed
    undecided = (Status.DEFERRED,) if kind is QueueKind.DEFERRED else (Status.OPEN, Status.CHECKED)
    listed = listed[np.isin(queue.state.status(listed.starts), undecided) & kind.can_accept_all]
    open_places = len(listed)
    if kind.is_ranked:
        listed = ordered(listed, Order.LIKELIEST)
        if not queue.filter.to_rank:
            listed = listed[: max(int((listed.scores >= BORDERLINE).sum()), FEWEST_TRIED)]
    if len(listed) > MAX_BULK:
        raise UserError(
            f"The list holds {len(listed):,} places, and at most {MAX_BULK:,} can be "
            "accepted at once. Narrow it with the filter."
        )
    if kind is QueueKind.HITS:
        listed = Proposals.of(listed.starts)
        if queue.trainer().description:
            return _paragraphs_of(queue, listed.starts)
    nested = are_nested(queue.annotations.items, listed, queue.state.labels)
    guessed = listed.starts[queue.are_guessed(listed.starts)]
    kept = listed[~nested]
    if kind is QueueKind.HITS:
        kept = _with_guessed_ends(queue, kept.starts)
        guessed = kept.starts[kept.stops >= 0]
    left_out = int(nested.sum()), len(queue) - open_places, open_places - len(listed)
    return Bulk(queue.annotations, queue.name, kept, guessed, queue.credit, *left_out)


def _paragraphs_of(queue: Queue, hits: np.ndarray) -> Bulk:
    """In a review of a subject, a hit stands for its paragraph."""
    items, state = queue.annotations.items, queue.state
    whole = whole_paragraphs(items.data, hits)
    whole = whole[positions(state.decided, whole[:, 0]) < 0]
    listed = Proposals.of(*np.unique(whole, axis=0).T)
    kept = listed[~are_nested(items, listed, state.labels)]
    guessed, nested = kept.starts[kept.stops >= 0], len(listed) - len(kept)
    others = {"decided": len(queue) - len(whole), "repeated": len(whole) - len(listed)}
    return Bulk(queue.annotations, queue.name, kept, guessed, queue.credit, nested, **others)


def _with_guessed_ends(queue: Queue, hits: np.ndarray) -> Proposals:
    """Once ends have been taught, a hit that the model proposes too takes the model's guess."""
    proposed = queue.proposals()
    if not (queue.state.labels.stops >= 0).any():
        return Proposals.of(hits)
    return Proposals.of(hits, np.append(proposed.stops, -1)[positions(proposed.starts, hits)])


def overlap_finds(corpus: Corpus, ranges: np.ndarray, labels: Labels) -> np.ndarray:
    return overlaps_ranges(ranges, held_ranges(corpus, labels.starts, labels.stops, labels.extents))


def are_nested(items: Items, spans: Proposals, labels: Labels) -> np.ndarray:
    """Whether each span shares words with a find, or starts inside another of the spans."""
    held = held_ranges(items.data, spans.starts, spans.stops)
    inside = overlaps_ranges(spans.starts[:, None] + np.arange(2), held + np.array([1, 0]))
    return inside | overlap_finds(items.data, held, labels)


def _most_wrong(right: np.ndarray, judged: np.ndarray) -> np.ndarray:
    """Wilson's upper bound. The plain share would flatter a part chosen for its good sample."""
    return wilson_interval(judged - right, judged)[..., 1]


@dataclass(frozen=True, eq=False)
class Offer:
    """The best of a model's places, down to some rank, and how a sample of them turned out."""

    bulk: Bulk
    judged: int
    right: int

    @property
    def most_wrong(self) -> int:
        return ceil(self.bulk.count * _most_wrong(np.array(self.right), np.array(self.judged)))

    @property
    def question(self) -> str:
        return (
            f"You accepted {self.right} of the {self.judged} drawn from the best places. "
            f"{self.bulk.account}Accept these {self.bulk.count:,} as “{self.bulk.name}”? Probably "
            f"no more than {self.most_wrong:,} of them are wrong. {UNDO}"
        )


@dataclass(frozen=True, eq=False)
class SpotCheck:
    """A score puts places in order, and says nothing of how many are right. A sample does."""

    bulk: Bulk  # best first
    drawn: np.ndarray  # rows of it, in the order of the draw

    @classmethod
    def of(cls, bulk: Bulk, seed: int) -> "SpotCheck":
        return cls(bulk, np.random.default_rng(seed).permutation(bulk.count)[:SAMPLE])

    @property
    def question(self) -> str:
        return (
            f"{self.bulk.account}A rank does not say how many are right, so first judge "
            f"{len(self.drawn)} drawn at random from these {self.bulk.count:,}. You can then "
            "accept as many of the others as your answers bear out."
        )

    @property
    def sample(self) -> Proposals:
        drawn = self.bulk.listed[self.drawn]
        return Proposals.of(drawn.starts, drawn.stops)

    def offer(self) -> Offer | None:
        """As much as the sample bears out. A start that was moved or deferred counts as wrong."""
        state = self.bulk.annotations.state(self.bulk.name)
        rows = np.sort(self.drawn)
        starts = self.bulk.listed.starts[rows]
        if waiting := int((positions(state.decided, starts) < 0).sum()):
            raise UserError(f"Judge all of the spot check first: {waiting} still to go.")
        accepted = state.status(starts) == Status.ACCEPTED
        right, judged = np.cumsum(accepted), np.arange(1, len(rows) + 1)
        sound = (_most_wrong(right, judged) <= MOST_WRONG) & accepted
        if not sound.any():
            return None
        last = int(np.flatnonzero(sound)[-1])
        best = self._best(np.append(rows[:-1], self.bulk.count)[last])
        return Offer(best, last + 1, int(right[last])) if best.count else None

    def _best(self, count: int) -> Bulk:
        annotations, best = self.bulk.annotations, self.bulk.listed[:count]
        state = annotations.state(self.bulk.name)
        undecided = best[positions(state.decided, best.starts) < 0]
        nested = are_nested(annotations.items, undecided, state.labels)
        kept, decided = undecided[~nested], len(best) - len(undecided)
        return replace(self.bulk, listed=kept, nested=int(nested.sum()), decided=decided, beyond=0)
