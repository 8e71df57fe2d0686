"""Range arithmetic, against sets of positions."""

from itertools import pairwise

import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from rarefind.data import ranges
from rarefind.data.ranges import as_ranges

POSITIONS = np.arange(-1, 32)
bounds = st.integers(0, 30)
any_ranges = st.lists(st.tuples(bounds, bounds).map(sorted), max_size=6).map(as_ranges)
ordered_ranges = any_ranges.map(ranges.merge_ranges)


def each(pairs):
    return [set(range(first, stop)) for first, stop in pairs]


def held(pairs):
    return set().union(*each(pairs))


def is_ordered(pairs):
    return all(first < stop for first, stop in pairs) and all(np.diff(pairs.ravel()) >= 0)


@given(any_ranges)
def test_merging_keeps_every_position_and_joins_only_what_overlaps(pairs):
    merged = ranges.merge_ranges(pairs)
    assert is_ordered(merged)
    assert held(merged) == held(pairs)
    for pair in map(set, pairwise(POSITIONS)):
        assert any(pair <= one for one in each(merged)) == any(pair <= one for one in each(pairs))


@given(any_ranges, any_ranges)
def test_subtracting_and_intersecting(one, other):
    for result, expected in (
        (ranges.subtract_ranges(one, other), held(one) - held(other)),
        (ranges.intersect_ranges(one, other), held(one) & held(other)),
    ):
        assert is_ordered(result)
        assert held(result) == expected
        assert ranges.total_length(result) == len(expected)
        wholes = each(ranges.merge_ranges(one))
        assert all(any(piece <= whole for whole in wholes) for piece in each(result))


@given(any_ranges, any_ranges)
def test_overlapping_and_covering(one, other):
    assert ranges.overlaps_ranges(one, other).tolist() == [bool(r & held(other)) for r in each(one)]
    assert ranges.covered_by(one, other).tolist() == [r <= held(other) for r in each(one)]


@given(ordered_ranges)
def test_finding_the_range_of_a_position(pairs):
    inside = POSITIONS[ranges.in_ranges(pairs, POSITIONS)]
    assert set(inside) == held(pairs)
    for position, index in zip(inside, ranges.range_of(pairs, inside), strict=True):
        assert position in each(pairs)[index]


@given(any_ranges, st.sets(bounds))
def test_counting_and_listing_positions(pairs, starts):
    counts = ranges.starts_in(pairs, np.array(sorted(starts), int))
    assert counts.tolist() == [len(one & starts) for one in each(pairs)]
    assert ranges.members(pairs).tolist() == [at for one in each(pairs) for at in sorted(one)]


@given(any_ranges, st.integers(1, 9))
def test_cutting(pairs, size):
    expected = [[at, min(at + size, b)] for a, b in pairs for at in range(a, b, size)]
    assert ranges.cut(pairs, size).tolist() == expected


@given(st.lists(st.booleans()))
def test_runs_are_the_longest_true_stretches(mask):
    runs = ranges.runs_of(np.array(mask, bool))
    assert held(runs) == {at for at, true in enumerate(mask) if true}
    assert all(np.diff(runs.ravel()) > 0)


def test_times_are_ranges_too():
    left = ranges.subtract_ranges(np.array([[0.5, 2.25]]), np.array([[1.0, 1.5], [1.25, 1.75]]))
    assert left.tolist() == [[0.5, 1.0], [1.75, 2.25]]
