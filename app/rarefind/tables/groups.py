"""Finding what ties a table's rows together, such as a person who gave several of them.

docs/methods-folds.md gives the rules, and benchmarks/tables_choices.py tries them. The bounds on
the intraclass correlation (ICC) lie between what real categories and simulated people give.
"""

import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass

import numpy as np

from rarefind.data.cuts import parse_cut
from rarefind.data.table import FILE_NAME, Column, Table
from rarefind.evaluation.folds import straddling
from rarefind.tables.anova import SIGNIFICANCE, anova, centred, class_indicators, variables_of
from rarefind.tables.keys import (
    FEWEST_GROUPS,
    MANY_GROUPS,
    SAMPLE_ROWS,
    candidate_keys,
    effective_count,
    has_fractions,
)
from rarefind.tables.screening import ID_NAME

_CROWD, _CROWD_SIZE = 50, 10  # so many small groups are no category that a model could learn
_FAINT, _SOME, _CLEAR, _STRONG, _CONSTANT = 0.05, 0.1, 0.2, 0.4, 0.9  # grades of ICC
_SHUFFLES = 500
_MOST_COLUMNS, _MOST_KEYS = 40, 200  # enough to judge by, and to try, in a wide table
_PERSON = re.compile(
    r"(?:speaker|spkr?|subject|subj|participant|patient|person|user|customer|respondent)"
    r"[\W_]?(?:id|no|nr|num|number|code|name|#)?",
    re.IGNORECASE,
)


@dataclass(frozen=True, eq=False)
class GroupCandidate:
    key: Column
    count: int
    class_icc: float = 0  # 0 unless beyond chance
    feature_icc: float = 0  # the same for the other columns, on average

    @property
    def name(self) -> str:
        return self.key.name

    @property
    def leaks(self) -> bool:
        """Whether it must be kept whole even beside another group, as no measurement need be."""
        if self.key.numbers is not None and not _names_things(self.key):
            sizes = np.unique(self.key.numbers[self.key.filled], return_counts=True)[1]
            if effective_count(sizes) < 0.8 * len(sizes):  # crossed items are equally common
                return _names_people(self.key)
        return self.class_icc >= _CLEAR or _names_people(self.key)

    @property
    def strength(self) -> float:
        """How much it would flatter a score. A name counts as some evidence."""
        named = 0.5 * _names_people(self.key) + 0.1 * _names_things(self.key)
        return round(2 * self.class_icc + self.feature_icc + named, 2)

    @property
    def reason(self) -> str:
        shared = ["tend to share a class"] * (self.class_icc > _SOME)
        shared += ["are alike in the other columns"] * (self.feature_icc > _FAINT)
        if shared:
            return f"it has {self.count:,} values, whose rows {' and '.join(shared)}"
        return f"it seems to name {self.count:,} people"


def find_groupings(
    table: Table, label: str, gold: np.ndarray, skipped: Collection[str] = ()
) -> list[GroupCandidate]:
    """The one to group by, and then any that cross it."""
    rows = np.flatnonzero(gold >= 0)
    if len(rows) < 2 * FEWEST_GROUPS:
        return []
    others = [c for c in table.columns if c.name not in (label, *skipped) and not c.is_prose]
    features = [c for c in others if not c.identifies]
    features = features[:: 1 + len(features) // _MOST_COLUMNS]

    def tested(key: Column, rows: np.ndarray) -> GroupCandidate | None:
        origin = table.origin(key.name)
        return _test(key, gold, rows, [c for c in features if c.name != origin])

    keys = _keys(table, others, [*features, table[label]])
    found = [grouping for key in keys if (grouping := tested(key, rows))]
    if not found:
        return []
    # A trait of each person, such as a weight, ties rows just as the person does.
    found.sort(key=lambda each: (-each.strength, has_fractions(each.key), len(each.name)))
    best = found[0]
    for outer in sorted(found, key=lambda each: -each.count):
        if outer.count >= best.count or not _lies_within(best.key, outer.key):
            continue
        if outer.count <= 0.6 * best.count:  # else it is a trait that a few people share
            one_of_each = rows[np.unique(best.key.categories()[0][rows], return_index=True)[1]]
            if _supersedes(outer, best, tested(outer.key, one_of_each)):
                best = outer
        elif table.origin(outer.name) == table.origin(best.name):
            best = outer  # the finer cut of the same name splits a few people
    # Prose is a feature, unless it is what every speaker was given to read.
    read = (c for c in table.columns if c.is_prose and 2 * len(c.names) <= len(table))
    found += filter(None, (tested(key, rows) for key in read))
    chosen = [best, *(each for each in found if crosses(each.key, best.key))]
    return sorted(chosen, key=lambda each: not _names_people(each.key))


def crosses(one: Column, other: Column) -> bool:
    """As speakers and sentences do: neither lies within the other."""
    return not (_lies_within(one, other) or _lies_within(other, one))


def _supersedes(
    outer: GroupCandidate, inner: GroupCandidate, among_inner: GroupCandidate | None
) -> bool:
    """Whether a site, say, must be kept whole as well as each of its patients."""
    sets_the_class = inner.class_icc > 0.5 and outer.class_icc >= 0.9 * inner.class_icc
    if _names_people(outer.key) or (sets_the_class and outer.feature_icc >= inner.feature_icc / 4):
        return True
    return bool(among_inner and (among_inner.class_icc or not _names_people(inner.key)))


def _lies_within(inner: Column, outer: Column) -> bool:
    codes, outers = inner.categories()[0], outer.categories()[0]
    return not straddling(codes[codes >= 0], outers[codes >= 0]).any()


def _names_people(key: Column) -> bool:
    return bool(_PERSON.fullmatch(key.name))


def _names_things(key: Column) -> bool:
    return key.identifies or bool(ID_NAME.search(key.name) and not parse_cut(key.name))


def _keys(table: Table, columns: list[Column], features: list[Column]) -> Iterator[Column]:
    if len(columns) > _MOST_KEYS:  # a wide table has its keys at either end, or as text
        ends = _MOST_KEYS // 2
        texts = [c for c in columns[ends:-ends] if c.numbers is None or _names_people(c)]
        columns = [*columns[:ends], *texts[:_MOST_KEYS], *columns[-ends:]]
    for column in (*columns, *([table[FILE_NAME]] if len(table.file_rows) > 1 else [])):
        yield from candidate_keys(column, features)


def _test(
    key: Column, gold: np.ndarray, rows: np.ndarray, others: list[Column]
) -> GroupCandidate | None:
    known = key.filled[rows]
    if known.mean() < 0.5:
        return None
    rows = rows[known]
    values = key.values[rows]
    _, groups, sizes = np.unique(values, return_inverse=True, return_counts=True)
    people, things = _names_people(key), _names_things(key)
    if len(sizes) < (2 if people else FEWEST_GROUPS) or sizes.max() < 2:
        return None
    if not (people or things or _shaped_like_a_key(key, values, sizes)):
        return None
    rows, groups = _sampled(rows, groups, sizes)
    variables, origins = variables_of(others, rows)
    rows, groups, variables = _without_duplicates(rows, groups, variables, gold)
    if groups.max() < 2 or len(rows) - groups.max() < FEWEST_GROUPS:
        return GroupCandidate(key, len(sizes)) if people else None

    # Rows with neighbouring numbers may be alike anyway, as those of neighbouring ages are.
    ordered = key.numbers is not None and not (people or things)
    classes = class_indicators(gold[rows])
    by_class = anova(groups, classes)
    class_icc = by_class.significant_icc
    feature_iccs = _feature_iccs(groups, variables, origins, gold[rows], ordered)
    grouping = GroupCandidate(key, len(sizes), class_icc, float(feature_iccs.mean()))
    if people or (things and max(class_icc, grouping.feature_icc) > _FAINT):
        return grouping
    if class_icc < _CONSTANT and _repeated(sizes) < (0.9 if has_fractions(key) else 0.5):
        return None
    if class_icc >= _CONSTANT and len(sizes) < 1.5 * len(np.unique(gold[rows])):
        return None  # it is the label under another name
    many = effective_count(sizes) >= MANY_GROUPS
    if _can_be_recognised(feature_iccs, class_icc, many):
        return grouping
    # The class alone must then be tied to it, and not through the order of its numbers.
    if ordered and (by_class.detrended_icc.mean() < class_icc / 2 or _repeated(sizes) < 0.7):
        return None
    crowd = len(sizes) >= _CROWD and sizes.mean() <= _CROWD_SIZE and not has_fractions(key)
    enough = many and class_icc >= (_STRONG if crowd else _CONSTANT)
    return grouping if enough and _beats_shuffling(groups, classes) else None


def _can_be_recognised(feature_iccs: np.ndarray, class_icc: float, many: bool) -> bool:
    """A person marks many columns. A category, such as a ward, shifts one or two, and mildly."""
    if class_icc >= _CONSTANT:
        return bool(feature_iccs.max() >= 0.25 or feature_iccs.mean() >= _SOME)
    marked = feature_iccs > (_STRONG if many else 1.5 * _STRONG)
    if class_icc >= _SOME and np.count_nonzero(marked) >= 2:
        return True
    needed = (_SOME if many else _CLEAR) * (1 if class_icc >= _SOME else 2)
    return bool(feature_iccs.mean() >= needed and np.count_nonzero(feature_iccs > _SOME) >= 2)


def _repeated(sizes: np.ndarray) -> float:
    """The share of rows whose value another row has too."""
    return float(sizes[sizes > 1].sum() / sizes.sum())


def _shaped_like_a_key(key: Column, values: np.ndarray, sizes: np.ndarray) -> bool:
    """A measurement repeats by accident, or piles up at its usual values. A key does neither."""
    if effective_count(sizes) < 0.75 * FEWEST_GROUPS:
        return False
    if _repeated(sizes) < (0.7 if has_fractions(key) else 0.1):
        return False
    if key.numbers is None and not parse_cut(key.name):
        return True
    in_runs = np.count_nonzero(np.diff(values)) < len(sizes)
    quarters = [part.mean() for part in np.array_split(sizes, 4)]
    level = len(sizes) < MANY_GROUPS or min(quarters) > 0.3 * max(quarters)
    return bool(in_runs or (level and effective_count(sizes) > 0.3 * len(sizes)))


def _beats_shuffling(groups: np.ndarray, classes: np.ndarray) -> bool:
    """A permutation test, since the F test is too easily passed when a class is rare."""
    random, sizes = np.random.default_rng(0), np.bincount(groups)

    def clustering(groups: np.ndarray) -> float:
        return sum((np.bincount(groups, each) ** 2 / sizes).sum() for each in classes)

    found = clustering(groups) - 1e-9
    return all(clustering(random.permutation(groups)) < found for _ in range(_SHUFFLES))


def _sampled(
    rows: np.ndarray, groups: np.ndarray, sizes: np.ndarray
) -> tuple[np.ndarray, np.ndarray]:
    """A sample of a long table in which about twenty rows of each chosen group still meet."""
    if len(rows) <= SAMPLE_ROWS:
        return rows, groups
    random, share = np.random.default_rng(0), SAMPLE_ROWS / len(rows)
    of_rows = min(1, max(share, 20 / sizes.mean()))
    kept = (random.random(len(sizes)) < share / of_rows)[groups]
    kept &= random.random(len(rows)) < of_rows
    return rows[kept], groups[kept]


def _without_duplicates(
    rows: np.ndarray, groups: np.ndarray, variables: np.ndarray, gold: np.ndarray
) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Duplicated rows share every value, so they would make any column look like a key."""
    hashes = np.random.default_rng(0).random(len(variables)) @ variables + np.pi * gold[rows]
    _, firsts = np.unique(hashes.round(10) + 1j * groups, return_index=True)
    return rows[firsts], np.unique(groups[firsts], return_inverse=True)[1], variables[:, firsts]


def _feature_iccs(
    groups: np.ndarray, variables: np.ndarray, origins: np.ndarray, gold: np.ndarray, ordered: bool
) -> np.ndarray:
    """Of each other column, where it is beyond chance."""
    if not len(variables):
        return np.zeros(1)
    # The rows that share a value of any good feature are alike through their class.
    found = anova(groups, centred(variables, gold))
    significant = found.p_value < 10 * SIGNIFICANCE
    iccs = found.icc * significant
    if ordered:
        detrended = np.minimum(found.detrended_icc, anova(groups, variables).detrended_icc)
        iccs *= detrended @ significant >= 0.4 * iccs.sum()  # else they only follow the number
    counts = np.bincount(origins)
    return np.bincount(origins, iccs)[counts > 0] / counts[counts > 0]
