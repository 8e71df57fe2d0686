"""What is known about one span type, by token: what models train on and are scored against."""

from collections.abc import Sequence
from dataclasses import dataclass, field

import numpy as np

from rarefind.data import finds, verdicts
from rarefind.data.checking import completeness
from rarefind.data.corpus import Corpus
from rarefind.data.decisions import Action, Decision
from rarefind.data.ranges import in_ranges, subtract_ranges


@dataclass(frozen=True, eq=False)
class Labels:
    """A token outside `checked` is unknown, not negative, unless it is a start or rejected."""

    name: str
    starts: np.ndarray  # ascending, without repeats
    stops: np.ndarray  # one past each span's last token; -1 where the end is unknown or guessed
    origins: np.ndarray  # of Origin
    checked: np.ndarray  # (n, 2) half-open ranges, in order, never across documents
    rejected: np.ndarray = field(default_factory=lambda: np.zeros(0, np.int64))
    # (n, 2) spans whose end is only a model's guess. They are shown, and never learned from.
    guesses: np.ndarray = field(default_factory=lambda: np.zeros((0, 2), np.int64))
    # Of the rejected, those whose span was accepted at another word.
    moved: np.ndarray = field(default_factory=lambda: np.zeros(0, np.int64))

    @property
    def extents(self) -> np.ndarray:
        """The stops, with the guessed ones filled in."""
        at = verdicts.positions(self.guesses[:, 0], self.starts)
        return np.where(at < 0, self.stops, np.append(self.guesses[:, 1], -1)[at])

    @property
    def spans(self) -> np.ndarray:
        """Those whose end is known, as new ranges."""
        return np.column_stack([self.starts, self.stops])[self.stops > self.starts]

    def is_checked(self, tokens: np.ndarray) -> np.ndarray:
        return in_ranges(self.checked, tokens)


def source_labels(corpus: Corpus, name: str) -> Labels:
    """The labels that came with the files, and where they are complete.

    A span that holds no token has no start to find.
    """
    spans = corpus.spans_of(name)
    starts, stops = corpus.token_at(spans["start"]), corpus.token_stop(spans["end"])
    holding = np.flatnonzero(starts < stops)
    kept = holding[np.unique(starts[holding], return_index=True)[1]]
    guessed = ~spans["end_known"] & (stops > starts + 1)
    return Labels(
        name,
        starts[kept],
        np.where(spans["end_known"], stops, -1)[kept],
        spans["origin"][kept],
        corpus.tokens_of(completeness(corpus, name).checked),
        guesses=np.column_stack([starts, stops])[kept[guessed[kept]]],
    )


def labels_for(corpus: Corpus, name: str, decisions: Sequence[Decision] = ()) -> Labels:
    """The source's labels, as corrected by those decisions that still have a place in it."""
    relevant = [decision for decision in decisions if decision.label == name]
    if not relevant:
        return source_labels(corpus, name)
    return corrected(source_labels(corpus, name), verdicts.place(corpus, relevant))


def corrected(given: Labels, placed: np.ndarray) -> Labels:
    """A deferred start is unknown: it leaves a hole in the checked text around it."""
    settled = placed.take(verdicts.in_force(placed))
    refused = settled["first"][verdicts.having(settled, Action.REJECT, Action.MOVE)]
    deferred = settled["first"][verdicts.having(settled, Action.DEFER)]
    extents = given.extents
    source = finds.finds_of(given.starts, extents, extents != given.stops, given.origins)
    found = finds.decided(source, placed)
    return Labels(
        given.name,
        found["first"].copy(),
        np.where(found["guessed"], -1, found["stop"]),
        found["origin"].copy(),
        subtract_ranges(
            np.vstack([given.checked, verdicts.checked_ranges(placed)]),
            np.column_stack([deferred, deferred + 1]),
        ),
        refused,
        np.column_stack([found["first"], found["stop"]])[found["guessed"]],
        settled["first"][verdicts.having(settled, Action.MOVE)],
    )
