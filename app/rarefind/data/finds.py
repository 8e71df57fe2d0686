"""The spans of one type that count, when some of those accepted lie on the same words."""

import numpy as np

from rarefind.data import verdicts
from rarefind.data.decisions import Action
from rarefind.data.document import Origin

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
    ruled = verdicts.standing(placed)
    rows = ruled[verdicts.having(placed, Action.ACCEPT)[ruled]]
    accepted = finds_of(*(placed[field][rows] for field in ("first", "stop", "guessed", "origin")))
    # Confirming one of the source's spans leaves it the source's, which may nest its own.
    stops_given = np.append(given["stop"], -2)[
        verdicts.positions(given["first"], accepted["first"])
    ]
    accepted["row"] = np.where(stops_given == accepted["stop"], -1, rows)
    kept = given.compress(verdicts.positions(placed["first"][ruled], given["first"]) < 0)
    found = verdicts.joined(kept, accepted)
    found = _apart(found.take(np.argsort(found["first"], kind="stable")))
    # A guessed end stops short of the next start.
    following = np.append(found["first"][1:], found["stop"][-1:])
    found["stop"] = np.where(found["guessed"], np.minimum(found["stop"], following), found["stop"])
    return found


def _apart(found: np.ndarray) -> np.ndarray:
    """Two that share most of the shorter's words are one find, and the better founded counts.
    Where two only run into each other, the end of the first is no better than a guess."""
    firsts, stops = found["first"], np.maximum(found["stop"], found["first"] + 1)
    reach = np.where(found["guessed"], np.minimum(stops, firsts + NEAR + 1), stops)
    beyond = np.searchsorted(firsts, reach)
    decided_before = np.append(0, np.cumsum(found["row"] >= 0))
    index = np.arange(len(found))
    pairs = [
        (one, other)
        for one in index[(beyond > index + 1) & (decided_before[beyond] > decided_before[:-1])]
        for other in range(one + 1, beyond[one])
        if max(found["row"][one], found["row"][other]) >= 0
    ]

    def footing(at: int) -> tuple[bool, bool, int]:
        _, stop, guessed, origin, row = found[at].tolist()
        return origin != Origin.BULK, stop >= 0 and not guessed, row

    counts, touching = np.ones(len(found), bool), []
    for one, other in sorted(pairs, key=lambda pair: max(map(footing, pair)), reverse=True):
        shared = min(stops[one], stops[other]) - firsts[other]
        if 2 * shared <= min(stops[one] - firsts[one], stops[other] - firsts[other]):
            touching.append([one, other])
        elif counts[one] and counts[other]:
            counts[min(one, other, key=footing)] = False
    for pair in touching:
        found["guessed"][pair[0]] |= counts[pair].all()
    return found.compress(counts)
