"""The spans of one type that count, when some of those accepted lie on the same words."""

import numpy as np

from rarefind.data import verdicts
from rarefind.data.decisions import Action
from rarefind.data.document import Origin
from rarefind.data.ranges import lengths, starts_in

NEAR = 3  # tokens: a proposal this close to a find is that find
# `stop` is -1 where there is no end. `row` is the accepting decision's, or -1 for the source.
FIND = np.dtype(
    [("first", "<i8"), ("stop", "<i8"), ("guessed", "?"), ("origin", "u1"), ("row", "<i8")]
)


def finds_of(
    firsts: np.ndarray, stops: np.ndarray, guessed: np.ndarray, origins: np.ndarray
) -> np.ndarray:
    found = np.full(len(firsts), -1, FIND)
    found["first"], found["stop"] = firsts, stops
    found["guessed"], found["origin"] = guessed, origins
    return found


def decided(given: np.ndarray, placed: np.ndarray) -> np.ndarray:
    """The source's finds as the decisions leave them, in reading order, none counted twice."""
    ruled = verdicts.in_force(placed)
    rows = ruled[verdicts.having(placed, Action.ACCEPT)[ruled]]
    accepted = finds_of(*(placed[field][rows] for field in ("first", "stop", "guessed", "origin")))
    # Confirming one of the source's spans leaves it the source's, which may nest its own.
    in_source = verdicts.positions(given["first"], accepted["first"])
    same_stop = np.append(given["stop"], -1)[in_source] == accepted["stop"]
    accepted["row"] = np.where((in_source >= 0) & same_stop, -1, rows)
    kept = given.compress(verdicts.positions(placed["first"][ruled], given["first"]) < 0)
    found = verdicts.joined(kept, accepted)
    found = _without_duplicates(found.take(np.argsort(found["first"], kind="stable")))
    # A guessed end stops short of the next start.
    following = np.append(found["first"][1:], found["stop"][-1:])
    found["stop"] = np.where(found["guessed"], np.minimum(found["stop"], following), found["stop"])
    return found


def _without_duplicates(found: np.ndarray) -> np.ndarray:
    """Two that share most of the shorter's words are one find, and the better founded counts.
    Where two only run into each other, the end of the first is no better than a guess."""
    firsts, stops = found["first"], np.maximum(found["stop"], found["first"] + 1)

    def precedence(at: int) -> tuple[bool, bool, int]:
        """Judged singly over in bulk, then a known end over none, then the later decision."""
        _, stop, guessed, origin, row = found[at].tolist()
        return origin != Origin.BULK, stop >= 0 and not guessed, row

    pairs = _overlapping_pairs(found, stops)
    pairs.sort(key=lambda pair: max(map(precedence, pair)), reverse=True)
    kept, touching = np.ones(len(found), bool), []
    for one, other in pairs:
        shared = min(stops[one], stops[other]) - firsts[other]
        shorter = min(stops[one] - firsts[one], stops[other] - firsts[other])
        if shared <= shorter / 2:
            touching.append((one, other))
        elif kept[one] and kept[other]:
            kept[min(one, other, key=precedence)] = False
    for one, other in touching:
        found["guessed"][one] |= kept[one] and kept[other]
    return found.compress(kept)


def _overlapping_pairs(found: np.ndarray, stops: np.ndarray) -> list[tuple[int, int]]:
    """Of which at least one was accepted by a decision, since a source may nest its own spans."""
    firsts, accepted = found["first"], found["row"] >= 0
    surely_held = np.where(found["guessed"], np.minimum(stops, firsts + NEAR + 1), stops)
    # For each find, the range of the finds that start inside it, itself first.
    inside = np.column_stack([np.arange(len(found)), np.searchsorted(firsts, surely_held)])
    suspect = (lengths(inside) > 1) & (starts_in(inside, np.flatnonzero(accepted)) > 0)
    return [
        (one, other)
        for one, beyond in inside[suspect].tolist()
        for other in range(one + 1, beyond)
        if accepted[one] or accepted[other]
    ]
