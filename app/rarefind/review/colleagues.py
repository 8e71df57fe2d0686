"""Another person's decisions on the same items: the differences, and taking them over."""

from dataclasses import dataclass
from typing import Any

import numpy as np

from rarefind.data import verdicts
from rarefind.data.decisions import COLLEAGUE_CREDIT, Action, Decision
from rarefind.data.fields import FieldKind, FindField, fields_of
from rarefind.data.labels import Labels
from rarefind.data.proposals import Proposals
from rarefind.data.ranges import subtract_ranges, total_length
from rarefind.data.verdicts import having
from rarefind.review.annotations import Annotations
from rarefind.review.bulk import overlap_finds
from rarefind.review.items import Items, around, no_labels
from rarefind.review.spans.coding import add_field
from rarefind.review.spans.passages import held_ranges

_KEPT_WHEN_ADOPTED = ("who", "when", "serial", "value", "note", "origin", "in_bulk")


@dataclass(frozen=True)
class Colleague:
    name: str
    decisions: tuple[Decision, ...]
    from_project: bool = False  # then their decisions correct the source's labels, as ours do
    log: tuple[Decision, ...] = ()  # how the tags came about, where an export says so


@dataclass(frozen=True, eq=False)
class PlacedColleague:
    """A colleague's decisions laid on our items."""

    colleague: Colleague
    placed: np.ndarray
    logged: np.ndarray  # the placing of their `log`

    @classmethod
    def of(cls, items: Items, colleague: Colleague) -> "PlacedColleague":
        return cls(colleague, items.place(colleague.decisions)[0], items.place(colleague.log)[0])

    @property
    def credit(self) -> str:
        return COLLEAGUE_CREDIT + self.colleague.name

    def about(self, name: str) -> np.ndarray:
        return np.flatnonzero([decision.label == name for decision in self.colleague.decisions])

    def labels(self, ours: Annotations, name: str) -> Labels:
        given = ours.given(name) if self.colleague.from_project else no_labels(name)
        return ours.items.corrected(given, self.placed[self.about(name)])

    def fields(self, name: str) -> dict[str, FindField]:
        return fields_of(self.colleague.decisions, self.placed, self.about(name))

    def opinion(self, ours: Annotations, name: str, start: int) -> str:
        """What they say of one of the differences, and how to settle it."""
        who, own = self.colleague.name, self.about(name)
        notes = own[having(self.placed[own], Action.NOTE) & (self.placed["first"][own] == start)]
        note = "".join(f" Their note: {self.colleague.decisions[n].note}" for n in notes[-1:])
        for field, starts in _coded_otherwise(ours, name, self).items():
            if start in starts:
                value = self.fields(name)[field].values[start]
                return f"{who} has “{value}” for {field}. A keeps yours, or code it anew.{note}"
        marker = "you" if start in ours.state(name).labels.starts else who
        return f"A keeps it, R drops it. Marked only by {marker}.{note}"


@dataclass(frozen=True)
class Adoption:
    decisions: list[Decision]
    question: str


def in_common(items: Items, one: Labels, other: Labels) -> tuple[np.ndarray, np.ndarray]:
    """Each one's finds, where the other has judged too."""
    ones = one.starts[items.are_judged(other, one.starts)]
    return ones, other.starts[items.are_judged(one, other.starts)]


def _coded_otherwise(ours: Annotations, name: str, other: PlacedColleague) -> dict[str, list[int]]:
    """For each field of categories that we both have, the finds to which we gave different ones."""
    theirs = other.fields(name)
    shared = np.intersect1d(ours.state(name).labels.starts, other.labels(ours, name).starts)
    return {
        field.name: [
            start
            for start in shared.tolist()
            if len({each.values.get(start) for each in (field, theirs[field.name])} - {None, ""})
            > 1
        ]
        for field in ours.fields(name).values()
        if field.kind is FieldKind.CATEGORY and field.name in theirs
    }


def differences(annotations: Annotations, name: str, other: PlacedColleague) -> Proposals:
    """Finds that only one of us has, or that we put in different categories, in reading order,
    without those already settled."""
    state, theirs = annotations.state(name), other.labels(annotations, name)
    starts = np.setxor1d(*in_common(annotations.items, state.labels, theirs))
    for coded in _coded_otherwise(annotations, name, other).values():
        starts = np.union1d(starts, np.array(coded, np.int64))
    settled = [annotations.decisions[index].from_colleague for index in state.verdicts.tolist()]
    starts = np.setdiff1d(starts, state.decided[np.array(settled, bool)])
    ends = {
        start: stop
        for labels in (theirs, state.labels)
        for start, stop in zip(labels.starts.tolist(), labels.stops.tolist(), strict=True)
    }
    return Proposals.of(starts, np.array([ends[start] for start in starts.tolist()], np.int64))


def adoption(annotations: Annotations, name: str, other: PlacedColleague) -> Adoption:
    """Their decisions about what we have not judged, still signed by them."""
    items, state, own = annotations.items, annotations.state(name), other.about(name)
    placed = other.placed[own]
    firsts, accepts = placed["first"], having(placed, Action.ACCEPT)
    rows = verdicts.in_force(placed)
    ours = items.are_judged(state.labels, firsts[rows]) | np.isin(firsts[rows], state.deferred)
    rows = rows[~ours]

    theirs = other.labels(annotations, name)
    held = held_ranges(items.data, theirs.starts, theirs.stops, theirs.extents)
    overlapping = overlap_finds(items.data, held, state.labels)
    left = int((accepts[rows] & np.isin(firsts[rows], theirs.starts[overlapping])).sum())
    rows = rows[~accepts[rows] | np.isin(firsts[rows], theirs.starts[~overlapping])]
    notes = verdicts.latest(placed, having(placed, Action.NOTE))
    rows = np.concatenate([rows, notes[np.isin(firsts[notes], firsts[rows])]])

    credit: dict[str, Any] = {"model": other.credit, "from_colleague": True}
    adopted = []
    for index in own[rows].tolist():
        old = other.colleague.decisions[index]
        first, stop, guessed = other.placed[index][["first", "stop", "guessed"]].tolist()
        kept = {field: getattr(old, field) for field in _KEPT_WHEN_ADOPTED} | credit
        adopted.append(items.decide(old.action, name, first, stop, end_guessed=guessed, **kept))
    # What we have deferred is never checked, so it would be offered here again and again.
    known = np.vstack([state.labels.checked, around(state.deferred)])
    unread = subtract_ranges(verdicts.checked_ranges(placed), known)
    who = other.colleague.name
    adopted += [
        items.decide(Action.CHECK, name, *each, who=who, **credit) for each in unread.tolist()
    ]

    adopted += _adopted_values(annotations, name, other, firsts[rows[accepts[rows]]])

    finds = sum(decision.action is Action.ACCEPT for decision in adopted)
    leaving = f"Another {left:,} overlap your own finds, and are left out. " if left else ""
    return Adoption(
        adopted,
        f"Take over {finds:,} finds and {total_length(unread):,} checked tokens from {who}? "
        f"{leaving}Nothing that you have decided changes, and one undo takes it all back.",
    )


def _adopted_values(
    annotations: Annotations, name: str, other: PlacedColleague, finds: np.ndarray
) -> list[Decision]:
    """What they gave the finds that are taken over, and any field that we lack for it."""
    ours = {each.name.casefold(): each for each in annotations.fields(name).values()}
    signed: dict[str, Any] = {"who": other.colleague.name, "from_colleague": True}
    step = []
    for theirs in other.fields(name).values():
        coded = [start for start in finds.tolist() if start in theirs.values]
        field = ours.get(theirs.name.casefold(), theirs)
        if not coded or field.kind is not theirs.kind:
            continue
        if field is theirs:
            step.append(add_field(annotations, name, field.name, field.kind, field.categories))
        for start in coded:
            told = signed | {"field": field.name, "value": theirs.values[start]}
            step.append(annotations.items.decide(Action.CODE, name, start, -1, **told))
    return step
