"""How far two people agree, over the places that each of them judged alone."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import combinations

import numpy as np

from rarefind.data import verdicts
from rarefind.data.decisions import Action, Decision
from rarefind.data.document import Origin
from rarefind.data.labels import Labels
from rarefind.data.ranges import in_ranges, merge_ranges, subtract_ranges
from rarefind.data.verdicts import having
from rarefind.evaluation.charts import Cell, Sheet
from rarefind.evaluation.spans import match_starts
from rarefind.review.annotations import Annotations
from rarefind.review.colleagues import PlacedColleague, in_common
from rarefind.review.items import Items, around, no_labels
from rarefind.review.spans.signatures import signature

# Tags bear no signature. They pass for a copy if they repeat this share of another's spans to
# the word, at both ends, which people who work apart seldom do.
COPIED = 0.9
FEWEST_COPIED = 10  # spans, where only the beginning of a review is repeated
JUDGING = (Action.CHECK, Action.ACCEPT, Action.REJECT, Action.MOVE)
FOOTNOTE = (
    "Agreement is the F1 of span starts, over the places that both judged alone. Copied work, "
    "labels that came to both with the texts, and whatever was accepted in bulk, taken over or "
    "settled are left out."
)


@dataclass(frozen=True, eq=False)
class Reader:
    """One person's decisions on one label, oldest first."""

    name: str
    decisions: Sequence[Decision]
    placed: np.ndarray
    from_project: bool = True
    undone: Sequence[Decision] = ()  # which a copy made earlier may still hold

    @classmethod
    def ourselves(cls, annotations: Annotations, name: str) -> "Reader":
        own = annotations.about(name)
        ever = annotations.log.ever_made()
        decisions = [annotations.decisions[index] for index in own.tolist()]
        return cls(f"You ({annotations.log.who})", decisions, annotations.placed[own], undone=ever)

    @classmethod
    def of(cls, other: PlacedColleague, name: str) -> "Reader":
        person = other.colleague
        log, placed = (person.log, other.logged) if person.log else (person.decisions, other.placed)
        own = [index for index, decision in enumerate(log) if decision.label == name]
        return cls(person.name, [log[index] for index in own], placed[own], person.from_project)

    @property
    def tags(self) -> np.ndarray:
        """Which decisions are only marks in a file, with no word of who made them or how."""
        return np.array(
            [not (self.from_project or d.when or d.serial) for d in self.decisions], bool
        )


def agreement_sheet(items: Items, given: Labels, readers: Sequence[Reader], within: int) -> Sheet:
    """`given` are the source's labels. Run it on the executor."""
    rows, scores = list[tuple[Cell, ...]](), []
    for one, other in combinations(readers, 2):
        ours, theirs = _apart(items, given, one, other)
        ones, others = in_common(items, ours, theirs)
        spans = len(ones) + len(others)
        figures = [
            2 * int(match_starts(ones, others, items.bounds, k)[0].sum()) / spans
            for k in (0, within)
            if spans
        ]
        counts = _places(items, ours, theirs), len(ones), len(others)
        rows.append((one.name, other.name, *counts, *(figures or (None, None))))
        scores += [figures] * bool(spans)
    footnote = FOOTNOTE
    if len(scores) < len(rows):
        footnote += " There is no figure where that leaves no span to compare."
    if len(scores) > 1:
        mean, near_mean = np.mean(scores, axis=0)
        footnote += (
            f" Mean of {len(scores)} pairs: {mean:.3f} exact, {near_mean:.3f} within {within}."
        )
    columns = ("Reader", "Compared with", "Places", "Spans", "Theirs", "Exact")
    return Sheet("Agreement", (*columns, f"Within {within} tokens"), tuple(rows), footnote)


def _places(items: Items, one: Labels, other: Labels) -> int:
    """How many both have judged, among those that either marked or rejected."""
    ruled = np.unique(np.concatenate([one.starts, one.rejected, other.starts, other.rejected]))
    ruled = ruled[items.are_judged(one, ruled) & items.are_judged(other, ruled)]
    spaced = ruled + items.near * items.document_of(ruled)  # so that no place spans documents
    return int((np.diff(spaced, prepend=-items.near - 1) > items.near).sum())


def _apart(items: Items, given: Labels, one: Reader, other: Reader) -> tuple[Labels, Labels]:
    """What each of two readers found without the other."""
    source = np.column_stack([given.starts, given.extents, given.extents != given.stops])
    inherit = [each.from_project or _repeated(source, each).all() for each in (one, other)]
    nothing = no_labels(given.name)
    unknown, alone = [_shared(items, one, other), _shared(items, other, one)], []
    for reader in (one, other):
        # The source's labels are ours, against someone who did not start from them.
        base = given if reader.from_project and not all(inherit) else nothing
        labels, borrowed = _alone(items, base, reader)
        alone.append(labels)
        unknown.append(around(borrowed, items.near))
        if all(inherit):
            ruled = reader.placed["first"][having(reader.placed, *JUDGING[1:]) & ~reader.tags]
            unknown.append(around(np.setdiff1d(given.starts, ruled), items.near))
            unknown += [given.checked] * (not reader.from_project and len(given.starts) > 0)
    holes = merge_ranges(np.vstack(unknown))
    return _without(alone[0], holes), _without(alone[1], holes)


def _alone(items: Items, given: Labels, reader: Reader) -> tuple[Labels, np.ndarray]:
    """A reader's own labels, and the starts on which those cannot speak for them."""
    placed, firsts = reader.placed, reader.placed["first"]
    bulk = placed["origin"] == Origin.BULK
    helped = np.array([decision.from_colleague for decision in reader.decisions], bool)
    own, order = ~bulk & ~helped, np.argsort(firsts)
    # Once a colleague's view of a place has been seen, only earlier decisions on it are one's own.
    rows = np.flatnonzero(helped & having(placed, *JUDGING))
    for row, edges in zip(
        rows, np.searchsorted(firsts[order], _ranges(items, placed[rows])), strict=True
    ):
        there = order[slice(*edges)]
        own[there[there > row]] = False
    labels = items.corrected(given, placed[own])

    finds = verdicts.in_force(placed)
    finds = finds[having(placed, Action.ACCEPT)[finds] & ~own[finds]]
    checks = own & having(placed, Action.CHECK)
    before = items.are_judged(items.corrected(given, placed[own & ~checks]), firsts[finds])
    for check in np.flatnonzero(checks):
        held = slice(*np.searchsorted(firsts[finds], [firsts[check], placed["stop"][check]]))
        before[held] |= finds[held] > check
    # Tags outside checked text could only agree, since a file does not hold what was rejected.
    tagged = np.union1d(given.starts, firsts[reader.tags & having(placed, Action.ACCEPT)])
    one_sided = np.setdiff1d(tagged[~labels.is_checked(tagged)], firsts[own & ~reader.tags])
    return labels, np.union1d(firsts[finds][bulk[finds] | ~before], one_sided)


def _shared(items: Items, one: Reader, other: Reader) -> np.ndarray:
    """The token ranges of one reader's judgements that the other has a copy of."""
    theirs = {signature(d) for d in (*other.decisions, *other.undone) if d.when or d.serial}
    copied = np.array([signature(decision) in theirs for decision in one.decisions], bool)
    placed = one.placed
    judging = having(placed, *JUDGING) & (placed["origin"] != Origin.BULK)
    rows = np.sort(verdicts.in_force(placed))
    rows = rows[(judging & having(placed, Action.ACCEPT))[rows]]
    spans = np.column_stack([placed[field][rows] for field in ("first", "stop", "guessed")])
    repeated = _repeated(spans, other, in_order=not one.tags.any())
    if not other.tags.all():  # their own decisions are signed, so only a bare tag can be a copy
        copied[rows[repeated & np.isin(spans[:, 0], other.placed["first"][other.tags])]] = True
    elif repeated.any():
        copied[: np.append(rows, len(placed))[repeated.sum()]] = True
    return _ranges(items, placed[copied & judging])


def _repeated(spans: np.ndarray, reader: Reader, in_order: bool = False) -> np.ndarray:
    """Which of some (start, stop, guessed) spans a reader's tags have copied: all or none; or
    else, of spans `in_order` of their making, those made before the copy was."""
    tags = reader.placed[reader.tags & (reader.placed["origin"] != Origin.BULK)]
    marks = set(tags[having(tags, Action.ACCEPT)][["first", "stop"]].tolist())
    same = np.array(
        [(a, b) in marks or (guessed and (a, -1) in marks) for a, b, guessed in spans.tolist()],
        bool,
    )
    compared = same | in_ranges(verdicts.checked_ranges(tags), spans[:, 0])
    hits, count = np.cumsum(same), np.cumsum(compared)
    copied = (hits > 0) & (hits >= COPIED * count)
    if copied[-1:].all() or not in_order:
        return np.full(len(spans), copied[-1:].all())
    last = np.flatnonzero(copied & same & (count >= FEWEST_COPIED)).max(initial=-1)
    return np.arange(len(spans)) <= last


def _ranges(items: Items, placed: np.ndarray) -> np.ndarray:
    """The text that each decision speaks of."""
    whole = np.column_stack([placed["first"], placed["stop"]])
    return np.where(
        having(placed, Action.CHECK)[:, None], whole, around(placed["first"], items.near)
    )


def _without(labels: Labels, holes: np.ndarray) -> Labels:
    kept = ~in_ranges(holes, labels.starts)
    return replace(
        labels,
        starts=labels.starts[kept],
        stops=labels.stops[kept],
        origins=labels.origins[kept],
        checked=subtract_ranges(labels.checked, holes),
        rejected=labels.rejected[~in_ranges(holes, labels.rejected)],
    )
