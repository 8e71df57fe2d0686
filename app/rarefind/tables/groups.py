"""Finding what ties a table's rows together, such as a person who gave several of them.

docs/methods-folds.md gives the rules, and benchmarks/tables_choices.py tries them.
"""

import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass

import numpy as np

from rarefind.data.cuts import parse_cut, parts_of, usual_cuts
from rarefind.data.dates import clock_times, moments
from rarefind.data.table import FILE_NAME, Column, Table
from rarefind.tables.likeness import centred, class_measures, likeness, measures_of
from rarefind.tables.screening import ID_NAME

FEWEST_GROUPS = 4  # fewer values are a category, such as sex, unless the name says otherwise
MANY_GROUPS = 20  # from here up, less likeness is asked for
_CROWD = 50  # so many small groups are no category that a model could learn
_CONSTANT = 0.9  # the correlation of a class that hardly varies within a group
_CHANCE, _SHUFFLES = 0.001, 500  # strict, since every column is tried
_ROWS, _COLUMNS, _KEYS, _PARTS = 20_000, 40, 200, 8  # enough to judge by
_PERSON = re.compile(
    r"(?:speaker|spkr?|subject|subj|participant|patient|person|user|customer|respondent)"
    r"[\W_]?(?:id|no|nr|num|number|code|name|#)?",
    re.IGNORECASE,
)


@dataclass(frozen=True, eq=False)
class Tie:
    key: Column
    groups: int
    classes: float = 0  # intraclass correlation of the class; 0 unless beyond chance
    features: float = 0  # the same for the other columns, on average

    @property
    def name(self) -> str:
        return self.key.name

    @property
    def flatters(self) -> bool:
        """Whether it must be kept whole even beside another group."""
        return self.classes >= 0.2 or _names_people(self.key)

    @property
    def reason(self) -> str:
        shared = ["tend to share a class"] * (self.classes > 0.1)
        shared += ["are alike in the other columns"] * (self.features > 0.05)
        if shared:
            return f"it has {self.groups:,} values, whose rows {' and '.join(shared)}"
        return f"it seems to name {self.groups:,} people"


def find_ties(table: Table, label: str, skipped: Collection[str] = ()) -> list[Tie]:
    """The one to group by, and then any that cross it."""
    gold = table[label].categories()[0]
    rows = np.flatnonzero(gold >= 0)
    if len(rows) < 2 * FEWEST_GROUPS:
        return []
    others = [c for c in table.columns if c.name != label and c.name not in skipped]
    described = [c for c in others if not c.identifies]
    described = described[:: 1 + len(described) // _COLUMNS]

    def tie(key: Column, rows: np.ndarray) -> Tie | None:
        origin = table.origin(key.name)
        return _tie(key, gold, rows, [c for c in described if c.name != origin])

    ties = [found for key in _keys(table, others) if (found := tie(key, rows))]
    if not ties:
        return []
    # A trait of each person, such as a weight, ties rows just as the person does.
    ties.sort(key=lambda each: (-_strength(each), _has_fractions(each.key), len(each.name)))
    best = ties[0]
    for outer in sorted(ties, key=lambda each: -each.groups):
        if outer.groups <= 0.6 * best.groups and _lies_within(best.key, outer.key):
            one_of_each = rows[np.unique(best.key.categories()[0][rows], return_index=True)[1]]
            if _supersedes(outer, best, tie(outer.key, one_of_each)):
                best = outer
    found = [best, *(each for each in ties if crosses(each.key, best.key))]
    return sorted(found, key=lambda each: not _names_people(each.key))


def crosses(one: Column, other: Column) -> bool:
    """As speakers and sentences do: neither lies within the other."""
    return not (_lies_within(one, other) or _lies_within(other, one))


def _strength(tie: Tie) -> float:
    """How much it would flatter a score."""
    named = 0.5 * _names_people(tie.key) + 0.1 * _names_things(tie.key)
    return round(2 * tie.classes + tie.features + named, 2)


def _supersedes(outer: Tie, inner: Tie, among_inner: Tie | None) -> bool:
    """Whether a site, say, must be kept whole as well as each of its patients."""
    if _names_people(outer.key):
        return True
    if outer.classes >= 0.9 * inner.classes > 0.45 and outer.features >= inner.features / 4:
        return True
    return bool(among_inner and (among_inner.classes or not _names_people(inner.key)))


def _lies_within(inner: Column, outer: Column) -> bool:
    (codes, names), outers = inner.categories(), outer.categories()[0]
    one_outer = np.zeros(len(names) + 1, np.int32)
    one_outer[codes] = outers
    return bool((one_outer[codes] == outers)[codes >= 0].all())


def _names_people(key: Column) -> bool:
    return bool(_PERSON.fullmatch(key.name))


def _names_things(key: Column) -> bool:
    return key.identifies or bool(ID_NAME.search(key.name) and not parse_cut(key.name))


def _has_fractions(column: Column) -> bool:
    return column.numbers is not None and bool((column.numbers[:_ROWS] % 1 > 0).any())


def _keys(table: Table, columns: list[Column]) -> Iterator[Column]:
    """Columns that may be keys, and the parts of names that repeat."""
    if len(columns) > _KEYS:  # a wide table has its keys at either end, or as text
        middle = columns[_KEYS // 2 : -_KEYS // 2]
        texts = [c for c in middle if c.numbers is None or _names_people(c)][:_KEYS]
        columns = [*columns[: _KEYS // 2], *texts, *columns[-_KEYS // 2 :]]
    for column in (*columns, *([table[FILE_NAME]] if len(table.file_rows) > 1 else [])):
        if column.numbers is not None:
            seen = column.numbers[:_ROWS]
            if len(np.unique(seen)) < len(seen):
                yield column
        elif len(column.names) > 1 and clock_times(column) is None and moments(column) is None:
            yield column
            names = column.names[:_ROWS]
            parts = {len(parts_of(name)) for name in names[:100]}
            patterned = len(parts) == 1 or len(names) > MANY_GROUPS
            for cut in usual_cuts(max(parts)) if patterned and max(parts) <= _PARTS else ():
                if FEWEST_GROUPS <= len(set(map(cut, names))) < len(names):
                    yield table[cut.of(column.name)]


def _tie(key: Column, gold: np.ndarray, rows: np.ndarray, others: list[Column]) -> Tie | None:
    values = key.categories()[0][rows] if key.numbers is None else key.numbers[rows]
    known = values >= 0 if key.numbers is None else np.isfinite(values)
    if known.mean() < 0.5:
        return None
    _, groups, sizes = np.unique(values[known], return_inverse=True, return_counts=True)
    people, things = _names_people(key), _names_things(key)
    if sizes.max() < 2 or len(sizes) < (2 if people else FEWEST_GROUPS):
        return None
    if not (people or things or _shaped_like_a_key(key, values[known], sizes)):
        return None
    rows, groups = _sampled(rows[known], groups, sizes)
    measures, owners = measures_of(others, rows)
    rows, groups, measures = _without_copies(rows, groups, measures, gold)
    if groups.max() < 2 or len(rows) - groups.max() < FEWEST_GROUPS:
        return Tie(key, len(sizes)) if people else None

    ordered = key.numbers is not None and not (people or things)
    classes = class_measures(gold[rows])
    by_class = likeness(groups, classes)
    of_class = float(np.mean(by_class.correlation * (by_class.chance < _CHANCE)))
    resemblance = _resemblance(groups, measures, owners, gold[rows], ordered)
    tie = Tie(key, len(sizes), of_class, float(resemblance.mean()))
    if people or (things and max(tie.classes, tie.features) > 0.05):
        return tie
    if of_class < _CONSTANT and _repeated(sizes) < (0.9 if _has_fractions(key) else 0.5):
        return None
    if of_class >= _CONSTANT and len(sizes) < 1.5 * len(np.unique(gold[rows])):
        return None  # it is the label under another name
    many = _even_count(sizes) >= MANY_GROUPS
    if _can_be_recognised(resemblance, of_class, many):
        return tie
    # The class alone must then be tied to it, and not through the order of its numbers.
    if ordered and (by_class.local.mean() < of_class / 2 or _repeated(sizes) < 0.7):
        return None
    crowd = len(sizes) >= _CROWD and sizes.mean() <= 10 and not _has_fractions(key)
    enough = many and of_class >= (0.4 if crowd else _CONSTANT)
    return tie if enough and _beats_shuffling(groups, classes) else None


def _can_be_recognised(resemblance: np.ndarray, of_class: float, many: bool) -> bool:
    """A person marks many columns. A category, such as a ward, shifts one or two, and mildly."""
    if of_class >= _CONSTANT:
        return bool(resemblance.max() >= 0.25 or resemblance.mean() >= 0.1)
    if of_class >= 0.1 and np.count_nonzero(resemblance > (0.4 if many else 0.6)) >= 2:
        return True
    needed = (0.1 if many else 0.2) * (1 if of_class >= 0.1 else 2)
    return bool(resemblance.mean() >= needed and np.count_nonzero(resemblance > 0.1) >= 2)


def _repeated(sizes: np.ndarray) -> float:
    """The share of rows that have company."""
    return float(sizes[sizes > 1].sum() / sizes.sum())


def _even_count(sizes: np.ndarray) -> float:
    """The number of equal groups in which two rows would meet as often."""
    return float(sizes.sum() ** 2 / (sizes @ sizes))


def _shaped_like_a_key(key: Column, values: np.ndarray, sizes: np.ndarray) -> bool:
    """A measurement repeats by accident, or piles up at its usual values. A key does neither."""
    if _even_count(sizes) < 0.75 * FEWEST_GROUPS:
        return False
    if _repeated(sizes) < (0.7 if _has_fractions(key) else 0.1):
        return False
    if key.numbers is None and not parse_cut(key.name):
        return True
    in_runs = np.count_nonzero(np.diff(values)) < len(sizes)
    quarters = [part.mean() for part in np.array_split(sizes, FEWEST_GROUPS)]
    level = len(sizes) < MANY_GROUPS or min(quarters) > 0.3 * max(quarters)
    return in_runs or (level and _even_count(sizes) > 0.3 * len(sizes))


def _beats_shuffling(groups: np.ndarray, classes: np.ndarray) -> bool:
    """The F test is too easily passed when a class is rare."""
    random, sizes = np.random.default_rng(0), np.bincount(groups)

    def clustering(groups: np.ndarray) -> float:
        return sum((np.bincount(groups, each) ** 2 / sizes).sum() for each in classes)

    found = clustering(groups) - 1e-9
    return all(clustering(random.permutation(groups)) < found for _ in range(_SHUFFLES))


def _sampled(
    rows: np.ndarray, groups: np.ndarray, sizes: np.ndarray
) -> tuple[np.ndarray, np.ndarray]:
    """A sample of a long table in which rows still meet others of their group."""
    if len(rows) <= _ROWS:
        return rows, groups
    random, share = np.random.default_rng(0), _ROWS / len(rows)
    of_rows = min(1, max(share, 20 / sizes.mean()))
    kept = (random.random(len(sizes)) < share / of_rows)[groups]
    kept &= random.random(len(rows)) < of_rows
    return rows[kept], groups[kept]


def _without_copies(
    rows: np.ndarray, groups: np.ndarray, measures: np.ndarray, gold: np.ndarray
) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Copied rows share every value, so they would make any column look like a key."""
    mixed = np.random.default_rng(0).random(len(measures)) @ measures + np.pi * gold[rows]
    _, firsts = np.unique(mixed.round(10) + 1j * groups, return_index=True)
    return rows[firsts], np.unique(groups[firsts], return_inverse=True)[1], measures[:, firsts]


def _resemblance(
    groups: np.ndarray, measures: np.ndarray, owners: np.ndarray, gold: np.ndarray, ordered: bool
) -> np.ndarray:
    """The intraclass correlation of each other column, where it is beyond chance."""
    if not len(measures):
        return np.zeros(1)
    # The rows that share a value of any good feature are alike through their class.
    found = likeness(groups, centred(measures, gold))
    beyond_chance = found.chance < 10 * _CHANCE
    correlation = found.correlation * beyond_chance
    if ordered:
        local = np.minimum(found.local, likeness(groups, measures).local) * beyond_chance
        correlation *= local.sum() >= 0.4 * correlation.sum()  # else they follow the number
    counts = np.bincount(owners)
    return np.bincount(owners, correlation)[counts > 0] / counts[counts > 0]
