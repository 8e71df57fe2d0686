"""Two labellers side by side: kappa for each task, and their confusion matrix."""

from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from rarefind.data.source import tier_in
from rarefind.evaluation.charts import Matrix, Sheet
from rarefind.review.labellers.labelling import Judgement, Labeller
from rarefind.review.second_reader.scores import agreement_row
from rarefind.speech.tasks import TASKS

COLUMNS = ("Task", "Compared", "Agreed", "95% interval", "Kappa", "Its 95% interval", "Only one")
FOOTNOTE = (
    "Kappa is Cohen's: 0 is chance and 1 full agreement. A type is compared where you both have "
    "such a tone. “Only one” counts what only one of you gave a class. Settling the differences "
    "changes none of this."
)
SAME_FILES = " You began from the same labels, so only what you each decided on is counted."


@dataclass(frozen=True)
class LabelPair:
    recording: str
    ours: Judgement
    theirs: Judgement
    counted: bool  # both labels are their labeller's own

    @property
    def differs(self) -> bool:
        return self.ours.label != self.theirs.label


@dataclass(frozen=True, eq=False)
class LabellerComparison:
    ours: Labeller
    theirs: Labeller
    pairs: dict[str, list[LabelPair]]  # by target; only those that have any
    sheet: Sheet  # a row for each of them

    def differences(self, target: str) -> list[LabelPair]:
        return [pair for pair in self.pairs[target] if pair.differs]

    def matrix(self, target: str) -> Matrix:
        cells = Counter((p.ours.label, p.theirs.label) for p in self.pairs[target] if p.counted)
        used = Counter[str]()
        for labels, count in cells.items():
            used.update(dict.fromkeys(labels, count))
        names = tuple(name for name, _ in used.most_common())
        counts = np.array([cells[one, other] for one in names for other in names], float)
        counts = counts.reshape(len(names), len(names))
        shades = counts / counts.sum(axis=1, keepdims=True).clip(1)
        axes = self.ours.name, self.theirs.name
        return Matrix(target_title(target), *axes, names, names, counts, shades)


def target_title(target: str) -> str:
    if (tier := tier_in(target)) is not None:
        return f"Tier “{tier}”"
    return TASKS[target].name if target in TASKS.ids else target


def compare(ours: Labeller, theirs: Labeller) -> LabellerComparison:
    pairs, rows = {}, []
    for target, mine in ours.by_target.items():
        others = theirs.by_target.get(target, {})
        found = [
            LabelPair(name, one, other, not theirs.same_files or (one.decided and other.decided))
            for name, judgements in mine.items()
            for one, other in _matched(judgements, others.get(name, []))
        ]
        if found:
            pairs[target] = found
            labels = [(pair.ours.label, pair.theirs.label) for pair in found if pair.counted]
            alone = sum(len(each) for side in (mine, others) for each in side.values())
            rows.append((*agreement_row(target_title(target), labels), alone - 2 * len(found)))
    title = f"Agreement of {ours.name} with {theirs.name}"
    sheet = Sheet(title, COLUMNS, tuple(rows), FOOTNOTE + SAME_FILES * theirs.same_files)
    return LabellerComparison(ours, theirs, pairs, sheet)


def _matched(
    ours: list[Judgement], theirs: list[Judgement]
) -> Iterator[tuple[Judgement, Judgement]]:
    """People draw boundaries a little apart. Two stretches are the same if each is the other's
    best match, and they share at least half of the shorter."""
    back = _best(theirs, ours)
    for index, other in enumerate(_best(ours, theirs)):
        if other is not None and back[other] == index:
            yield ours[index], theirs[other]


def _best(ones: list[Judgement], others: list[Judgement]) -> list[int | None]:
    starts, ends = [each.start for each in others], [each.end for each in others]
    best = []
    for one in ones:
        likeness = {}
        for at in range(bisect_right(ends, one.start), bisect_left(starts, one.end)):
            shared = min(one.end, ends[at]) - max(one.start, starts[at])
            lengths = one.end - one.start, ends[at] - starts[at]
            if 2 * shared >= min(lengths):
                likeness[at] = shared / (sum(lengths) - shared)
        best.append(max(likeness, key=likeness.__getitem__, default=None))
    return best
