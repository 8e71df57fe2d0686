"""Labelled stretches of time, and plain tiers made of them."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable
from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

from rarefind.data.recordings import Tier
from rarefind.speech.retiming import Moves

Span = tuple[float, float]  # seconds


class Interval(NamedTuple):
    start: float
    end: float
    text: str

    def moved(self, moves: Moves) -> "Interval":
        start, end = (moves.get(time, time) for time in (self.start, self.end))
        return Interval(start, end, self.text)


def label_tier(name: str, span: Span, labels: Iterable[Interval]) -> Tier:
    """Intervals that fill the span, or points where intervals would overlap."""
    ordered = sorted(labels, key=lambda label: label.start)
    if any(one.end > other.start for one, other in pairwise(ordered)):
        return point_tier(
            name, span, [((each.start + each.end) / 2, each.text) for each in ordered]
        )
    filled, now = [], span[0]
    for label in (*ordered, Interval(span[1], span[1], "")):
        end = min(label.end, span[1])
        start = min(max(label.start, now), end)
        filled += nonempty(Interval(now, start, ""), Interval(start, end, label.text))
        now = max(now, end)
    return Tier(name, False, span, *zip(*filled, strict=True))


def stretched(tier: Tier, span: Span) -> Tier:
    if tier.points:
        return replace(tier, span=span)
    return label_tier(tier.name, span, map(Interval, tier.starts, tier.ends, tier.labels))


def point_tier(name: str, span: Span, marks: list[tuple[float, str]]) -> Tier:
    kept = sorted((mark for mark in marks if mark[1]), key=lambda mark: mark[0])
    times = tuple(time for time, _ in kept)
    return Tier(name, True, span, times, times, tuple(label for _, label in kept))


def merged_point_tier(name: str, span: Span, marks: Iterable[tuple[float, str]]) -> Tier:
    """Labels of one moment share a point, since Praat would keep only the first."""
    by_time: dict[float, str] = {}
    for time, text in sorted(marks, key=lambda mark: mark[0]):
        by_time[time] = f"{by_time.get(time, '')} {text}".lstrip()
    return Tier(name, True, span, (*by_time,), (*by_time,), (*by_time.values(),))


def within(tier: Tier, start: float, end: float) -> Tier:
    """With only the members that reach into a stretch."""
    kept = slice(bisect_left(tier.ends, start), bisect_right(tier.starts, end))
    return replace(tier, starts=tier.starts[kept], ends=tier.ends[kept], labels=tier.labels[kept])


def room_for_labels(tier: Tier, start: float, end: float) -> dict[Span, Span]:
    """For each labelled interval, where its label may be written in a view of that stretch.

    It may spread evenly into the blanks beside it: ELAN, having no points, keeps tones in slivers.
    """
    spans = [(first, last) for first, last, label in tier.members if label.strip()]
    limits = [start, *((one[1] + other[0]) / 2 for one, other in pairwise(spans)), end]
    room = {}
    for (first, last), (low, high) in zip(spans, pairwise(limits), strict=False):
        spare = max(min(first - max(low, start), min(high, end) - last), 0)
        room[first, last] = max(first - spare, start), min(last + spare, end)
    return room


def nonempty(*intervals: Interval) -> list[Interval]:
    return [each for each in intervals if each.start < each.end]
