"""Decisions laid on a corpus's tokens, and what they come to for one span type."""

from collections.abc import Sequence

import numpy as np

from rarefind.data.anchors import locate
from rarefind.data.corpus import Corpus
from rarefind.data.decisions import ON_TEXT, Action, Decision
from rarefind.data.document import Origin
from rarefind.data.ranges import merge_ranges, subtract_ranges

CODES = {action: code for code, action in enumerate(Action)}
# `first` is -1 for a decision whose text is gone; `stop` is -1 where it has no end.
PLACED = np.dtype(
    [
        ("action", "u1"),
        ("first", "<i8"),
        ("stop", "<i8"),
        ("guessed", "?"),
        ("origin", "u1"),
        ("moved", "?"),
    ]
)


def place(corpus: Corpus, decisions: Sequence[Decision]) -> np.ndarray:
    """A PLACED row for each decision."""
    bounds, moved = locate(corpus, decisions)
    starts, ends = bounds.T
    firsts, stops = corpus.token_at(starts), corpus.token_stop(ends)
    placed = placed_at(decisions, np.where((starts >= 0) & (firsts < stops), firsts, -1))
    placed["stop"] = np.where([d.end_known for d in decisions], stops, -1)
    placed["guessed"] = [d.end_unconfirmed for d in decisions]
    placed["moved"] = moved
    return placed


def placed_at(decisions: Sequence[Decision], firsts: np.ndarray) -> np.ndarray:
    """PLACED rows without ends."""
    placed = np.zeros(len(decisions), PLACED)
    placed["first"], placed["stop"] = firsts, -1
    placed["action"] = [CODES[d.action] for d in decisions]
    placed["origin"] = [Origin.BULK if d.in_bulk else d.origin for d in decisions]
    return placed


def joined(earlier: np.ndarray, later: np.ndarray) -> np.ndarray:
    # As bytes, since NumPy would copy records field by field, ten times slower.
    return np.concatenate([earlier.view(np.uint8), later.view(np.uint8)]).view(earlier.dtype)


def doing(placed: np.ndarray, *actions: Action) -> np.ndarray:
    wanted = np.zeros(len(CODES), bool)
    wanted[[CODES[action] for action in actions]] = True
    return wanted.take(placed["action"])


def having(placed: np.ndarray, *actions: Action) -> np.ndarray:
    """Which rows have one of the actions, and a place."""
    return doing(placed, *actions) & (placed["first"] >= 0)


def latest(placed: np.ndarray, among: np.ndarray) -> np.ndarray:
    """Of the rows in a mask, the last about each token, in reading order."""
    rows = np.flatnonzero(among)[::-1]
    return rows[np.unique(placed["first"][rows], return_index=True)[1]]


def in_force(placed: np.ndarray) -> np.ndarray:
    """The rows that hold the last word on a start, in reading order."""
    on_starts = (Action.ACCEPT, Action.REJECT, Action.MOVE, Action.DEFER, Action.WITHDRAW)
    rows = latest(placed, having(placed, *on_starts, Action.REPAIR))
    return rows[placed["action"][rows] != CODES[Action.WITHDRAW]]


def checked_ranges(placed: np.ndarray) -> np.ndarray:
    rows = placed.compress(having(placed, *ON_TEXT))
    ranges = np.column_stack([rows["first"], rows["stop"]])
    checked, begin = ranges[:0], 0
    for at in np.flatnonzero(having(rows, Action.UNCHECK)).tolist():
        checked = subtract_ranges(np.vstack([checked, ranges[begin:at]]), ranges[at : at + 1])
        begin = at + 1
    return merge_ranges(np.vstack([checked, ranges[begin:]]))


def positions(ascending: np.ndarray, tokens: np.ndarray) -> np.ndarray:
    """The index of each token in an ascending array, or -1."""
    at = np.searchsorted(ascending, tokens)
    if not len(ascending):
        return at - 1
    return np.where(ascending[at.clip(max=len(ascending) - 1)] == tokens, at, -1)
