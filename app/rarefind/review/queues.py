"""Which items are offered for review, and in what order."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import replace
from enum import Enum, Flag, auto

import numpy as np

from rarefind.data.decisions import Decision
from rarefind.data.document import Origin
from rarefind.data.proposals import Proposals
from rarefind.data.ranges import (
    covered_by,
    in_ranges,
    lengths,
    members,
    merge_ranges,
    starts_in,
    total_length,
)
from rarefind.data.verdicts import positions
from rarefind.experiments.recipe import Configuration
from rarefind.review.annotations import Annotations, LabelState, Status
from rarefind.review.items import Filter, Item
from rarefind.review.training import TrainedRanker, Trainer

BORDERLINE = 0.5  # the score at which the model itself is in two minds
SHORT_LINE = 20  # tokens in a heading or two, or in a line that leads into a paragraph
NOTHING = Proposals.of([])


class Trait(Flag):
    NONE = 0
    LIVE = auto()  # it follows the decisions; other queues stay as they were made
    RANKED = auto()  # by a model's score
    SAMPLE = auto()  # drawn at random
    GUESSES = auto()  # its ends are a model's
    BULK = auto()  # it may be accepted all at once
    STUDY = auto()


class QueueKind(Enum):
    PROPOSED = "To review", Trait.LIVE | Trait.RANKED | Trait.GUESSES | Trait.BULK
    DEFERRED = "Deferred", Trait.LIVE | Trait.BULK
    ACCEPTED = "Accepted", Trait.LIVE
    GUESSED = "Ends to confirm", Trait.LIVE
    REJECTED = "Rejected", Trait.LIVE
    DECIDED = "With a verdict or note", Trait.LIVE
    DISPUTED = "Doubts about the labels", Trait.RANKED | Trait.BULK
    SAVED = "A saved model’s finds", Trait.RANKED | Trait.GUESSES | Trait.BULK
    SPOT_CHECK = "Spot check", Trait.SAMPLE | Trait.GUESSES | Trait.BULK
    HITS = "Search results", Trait.BULK
    DIFFERENCES = "Differences from a colleague", Trait.BULK
    AUDIT = "The audit’s sample", Trait.SAMPLE
    BULK_AUDIT = "Audit of bulk finds", Trait.SAMPLE
    SECOND_READING = "The places to judge", Trait.SAMPLE
    PAGES = "Read the text", Trait.NONE
    EVERY_WORD = "Every word", Trait.NONE
    UNLABELLED = "Unlabelled", Trait.LIVE
    MISSPELT = "Misspelt?", Trait.NONE
    PICKED = "Picked on the Data page", Trait.NONE
    STUDY = "A study’s cases", Trait.STUDY | Trait.GUESSES
    STUDY_PASSAGES = "A study’s passages", Trait.STUDY

    def __init__(self, title: str, traits: Trait) -> None:
        self.title, self.follows_decisions = title, Trait.LIVE in traits
        self.is_ranked, self.is_sample = Trait.RANKED in traits, Trait.SAMPLE in traits
        self.guesses_ends, self.can_accept_all = Trait.GUESSES in traits, Trait.BULK in traits
        self.from_study = Trait.STUDY in traits


class Order(Enum):
    LIKELIEST = "Likeliest first"
    UNCERTAIN = "Most uncertain first"
    READING = "In reading order"


class Queue:
    """The queue on show: one kind, for one label, filtered and in order."""

    def __init__(self, annotations: Annotations, name: str) -> None:
        self.annotations, self.name = annotations, name
        self.kind, self.order, self.filter = QueueKind.PROPOSED, Order.LIKELIEST, Filter()
        self.listed = NOTHING
        self.pinned = -1  # a proposal that was in hand when the rest were reranked
        self._open: tuple[TrainedRanker | None, LabelState | None, Proposals] = None, None, NOTHING
        self._ranks: tuple[Proposals, np.ndarray] = NOTHING, NOTHING.starts
        self._trainers: dict[str, Trainer] = {}
        self._lists: dict[tuple[str, QueueKind], tuple[Proposals, str]] = {}

    def __len__(self) -> int:
        return len(self.listed)

    @property
    def state(self) -> LabelState:
        return self.annotations.state(self.name)

    @property
    def of_passages(self) -> bool:
        """Whether it lists stretches to read, and not single items to judge."""
        if self.kind is QueueKind.AUDIT:
            return self.annotations.items.audit_passage > 1
        return self.kind in (QueueKind.PAGES, QueueKind.STUDY_PASSAGES)

    def trainer(self, name: str = "") -> Trainer:
        name = name or self.name
        return self._trainers.setdefault(name, Trainer(self.annotations, name))

    def proposals(self) -> Proposals:
        """Those still open, in reading order and unfiltered."""
        trained, state = self.trainer().trained, self.state
        if trained is None or not self.trainer().possible:
            return NOTHING
        if self._open[:2] != (trained, state):
            found = trained.proposals
            taken = np.sort(np.concatenate([state.labels.starts, state.deferred]), kind="stable")
            found = found[~self.annotations.items.is_near(found.starts, taken)]
            if self.trainer().description:
                found = found[~are_judged_passages(found, self._judged_spans())]
            self._open = trained, state, found[state.status(found.starts) == Status.OPEN]
        return self._open[2]

    def keep(self, kind: QueueKind, listed: Proposals, model: str) -> None:
        """A list made elsewhere. `model` says where, for the log."""
        if kind.from_study:  # one study's cases are open at a time, whatever their label
            self._lists = {key: each for key, each in self._lists.items() if not key[1].from_study}
        self._lists[self.name, kind] = listed, model

    def has(self, kind: QueueKind) -> bool:
        return kind.follows_decisions or kind is QueueKind.PAGES or (self.name, kind) in self._lists

    @property
    def model(self) -> str:
        """What offered the items."""
        if self.kind is QueueKind.PROPOSED and (trained := self.trainer().trained):
            return trained.model
        return self._lists.get((self.name, self.kind), (NOTHING, ""))[1]

    def update(self) -> None:
        listed = self._unfiltered()
        if not self.kind.is_sample:  # a filtered sample would no longer be a random one
            listed = self._filtered(listed)
        if self.kind is QueueKind.PROPOSED:
            listed = ordered(listed, self.order, self.pinned)
        self.listed = listed

    @property
    def credit(self) -> Item:
        """What the log says of an item from this queue, wherever it is."""
        settling = self.kind is QueueKind.DIFFERENCES
        return Item(-1, origin=Origin.PROPOSED, model=self.model, from_colleague=settling)

    def item_at(self, row: int) -> Item:
        start = int(self.listed.starts[row])
        # A search finds where a span begins, and says nothing of its end.
        stop = -1 if self.kind is QueueKind.HITS else int(self.listed.stops[row])
        guessed = bool(self.are_guessed(np.array([start]))[0])
        return replace(self.credit, start=start, stop=stop, offered=start, guessed=guessed)

    def row_of(self, start: int) -> int:
        return int(np.flatnonzero(self.listed.starts == start).max(initial=-1))

    def are_guessed(self, starts: np.ndarray) -> np.ndarray:
        """Whether the end that is listed with each start is a model's guess."""
        if self.kind is QueueKind.DEFERRED:
            return self._placed_verdicts(starts)["guessed"]
        return np.full(len(starts), self.kind.guesses_ends)

    def rank_of(self, start: int) -> tuple[int, int] | None:
        """An item's rank in the unfiltered list, and among how many. All views ask here."""
        ranked = self._unfiltered() if self.kind.is_ranked else NOTHING
        if self.kind is QueueKind.PAGES:
            ranked = self.proposals()
        if ranked is not self._ranks[0]:
            self._ranks = ranked, ranks(ranked)
        found = self._ranks[1][ranked.starts == start]
        return (int(found[0]), len(ranked)) if len(found) else None

    def are_read(self, rows: slice | np.ndarray = np.s_[:]) -> np.ndarray:
        """Whether the listed passages are checked from end to end."""
        passages = np.column_stack([self.listed.starts[rows], self.listed.stops[rows]])
        return covered_by(passages, self.state.labels.checked)

    def await_audit(self, starts: np.ndarray) -> np.ndarray:
        """Whether each is a bulk find that is on show to be judged, and so has no verdict yet."""
        labels = self.state.labels
        unjudged = labels.starts[labels.origins == Origin.BULK]
        return (positions(unjudged, starts) >= 0) & (self.kind is QueueKind.BULK_AUDIT)

    @property
    def auditing(self) -> bool:
        if self.kind is QueueKind.BULK_AUDIT:
            return bool(self.await_audit(self.listed.starts).any())
        return self.kind is QueueKind.AUDIT and not self.are_read().all()

    @property
    def all_checked(self) -> bool:
        known = total_length(self.state.labels.checked) + len(self.state.deferred)
        return bool(known >= self.annotations.items.bounds[-1])

    def _unfiltered(self) -> Proposals:
        state = self.state
        match self.kind:
            case QueueKind.PROPOSED:
                return self.proposals()
            case QueueKind.ACCEPTED:
                return Proposals.of(state.labels.starts, state.labels.extents)
            case QueueKind.GUESSED:
                return Proposals.of(*state.labels.guesses.T)
            case QueueKind.REJECTED:
                return Proposals.of(state.rejected)
            case QueueKind.DEFERRED:
                return Proposals.of(state.deferred, self._placed_verdicts(state.deferred)["stop"])
            case QueueKind.DECIDED:
                notes = [each for each in state.notes if self.annotations.decisions[each].note]
                noted = self.annotations.placed["first"][notes]
                return Proposals.of(np.union1d(state.decided, noted))
            case QueueKind.UNLABELLED:
                unchecked = members(self.annotations.items.unchecked(state.labels))
                return Proposals.of(np.setdiff1d(unchecked, state.deferred, assume_unique=True))
            case QueueKind.PAGES:
                return self.annotations.items.pages
        return self._lists[self.name, self.kind][0]

    def _filtered(self, listed: Proposals) -> Proposals:
        wanted = self.filter
        if wanted == Filter():
            return listed
        kept = self.annotations.items.passing(wanted, listed.starts)
        if not np.isnan(listed.scores).any():
            rank = ranks(listed)
            kept &= (wanted.from_rank <= rank) & (rank <= (wanted.to_rank or len(rank)))
        return listed[kept]

    def _judged_spans(self) -> np.ndarray:
        """The finds, and what was rejected or deferred, each with the end that was on show."""
        state = self.state
        others = self._placed_verdicts(np.r_[state.rejected, state.deferred])
        starts = np.r_[state.labels.starts, others["first"]]
        return np.column_stack([starts, np.r_[state.labels.extents, others["stop"]]])

    def _placed_verdicts(self, starts: np.ndarray) -> np.ndarray:
        return self.annotations.placed[self.state.verdicts[positions(self.state.decided, starts)]]


class StudyCases(ABC):
    """Make it in a job. A *subset* is the value by which a click on the results names cases."""

    kind = QueueKind.STUDY
    listed: Proposals  # in the order of review; deciding never moves them
    first = -1  # the item to begin on, if not the first
    name: str  # of the label that was studied, as the log has it
    model: str  # the configuration's name
    methods: list[tuple[str, Configuration]]  # all that have results, by name
    subset: object
    siblings: list[tuple[str, object]]  # the study's queues by name, with this one among them
    limits: list[str]  # whatever narrows the subset and shows nowhere else, such as a threshold
    unlimited: object  # the subset without those
    for_other_methods: object  # the subset without what holds for this configuration alone

    @abstractmethod
    def summary(self, decisions: Sequence[Decision]) -> str:
        """A line about the list. It may be slow."""


def are_judged_passages(found: Proposals, judged: np.ndarray) -> np.ndarray:
    """Whether each proposal is one of the `judged` ranges over again, with or without a short
    line before it. Either may begin in the other's opening."""

    def openings(starts: np.ndarray, stops: np.ndarray) -> np.ndarray:
        return np.column_stack([starts, stops.clip(starts, starts + SHORT_LINE + 1)])

    ended = judged[lengths(judged) > 0]
    inside = in_ranges(merge_ranges(openings(*ended.T)), found.starts)
    return inside | (starts_in(openings(found.starts, found.stops), np.sort(ended[:, 0])) > 0)


def ranks(proposals: Proposals) -> np.ndarray:
    """From 1. Scores are never shown: during a review they are far from being probabilities."""
    return np.argsort(np.argsort(-proposals.scores, kind="stable")) + 1


def ordered(proposals: Proposals, order: Order, pinned: int = -1) -> Proposals:
    """In an order by score, the one that starts at `pinned` comes first whatever its own."""
    if order is Order.READING:
        return proposals
    scores = proposals.scores
    keys = -scores if order is Order.LIKELIEST else np.abs(scores - BORDERLINE)
    keys[proposals.starts == pinned] = -np.inf
    return proposals[np.argsort(keys, kind="stable")]


def disputed(opinion: Proposals, state: LabelState) -> Proposals:
    """Labels that the model doubts and likely finds that lack one, the worst first.

    Those on which the reviewer has already ruled are left out.
    """
    status = state.status(opinion.starts)
    doubt = np.where(status == Status.ACCEPTED, 1 - opinion.scores, opinion.scores)
    unruled = (status != Status.OPEN) & ~np.isin(opinion.starts, state.decided)
    doubts = Proposals.of(opinion.starts, opinion.stops, doubt)
    return ordered(doubts[unruled & (doubt > BORDERLINE)], Order.LIKELIEST)
