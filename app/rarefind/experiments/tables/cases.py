"""The rows behind a cell, bar or point."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import Enum

import numpy as np

from rarefind.evaluation.costs import Costs, decided_by
from rarefind.evaluation.scored import Scored


class RowOutcome(Enum):
    ERRORS = "Errors, the likeliest wrong labels first"
    ALL = "All rows"
    RIGHT = "Rows predicted rightly"
    DECIDED = "Rows with a verdict or note"


@dataclass(frozen=True)
class RowSubset:
    """Classes are named as they stand after `merges`. None leaves a choice open."""

    outcome: RowOutcome = RowOutcome.ALL
    gold: str | None = None
    predicted: str | None = None
    group: int | None = None
    merges: Mapping[str, str] = field(default_factory=dict)
    threshold: tuple[str, float] | None = None
    feature: str | None = None  # a column to show first
    row: int | None = None  # the one to start on
    costs: Costs = field(default_factory=dict)

    def view(self, scored: Scored) -> Scored:
        scored = decided_by(self.costs, scored.merged(self.merges))
        if self.threshold is None:
            return scored
        return scored.with_threshold(scored.classes.index(self.threshold[0]), self.threshold[1])

    def positions(self, viewed: Scored, decided: list[int]) -> np.ndarray:
        """One for each row, with the widest lead of a wrong class over the labelled one first."""
        wrong = viewed.gold != viewed.predicted
        kept = {
            RowOutcome.ERRORS: wrong,
            RowOutcome.ALL: np.ones_like(wrong),
            RowOutcome.RIGHT: ~wrong,
            RowOutcome.DECIDED: np.isin(viewed.rows, decided),
        }[self.outcome]
        for name, codes in ((self.gold, viewed.gold), (self.predicted, viewed.predicted)):
            if name is not None:
                kept &= codes == viewed.classes.index(name)
        if self.group is not None:
            kept &= viewed.units == self.group
        return viewed.most_doubtful_first(kept)


def corrected_recall(
    scored: Scored, given: Mapping[int, str], names: Mapping[str, str]
) -> float | None:
    """Average Recall against the relabelled rows, if any differs. `names` renames the new labels.

    A row corrected to a class outside the study is left out. No model could have got it right,
    and as a class of its own it would weigh as much as all the rows of another.
    """
    codes, gold = {name: code for code, name in enumerate(scored.classes)}, scored.gold.astype(int)
    for position in np.flatnonzero(np.isin(scored.rows, list(given))):
        name = given[scored.rows[position]]
        gold[position] = codes.get(names.get(name, name), -1)
    kept = gold >= 0
    if np.array_equal(gold, scored.gold) or not kept.any():
        return None
    return replace(scored, gold=gold[kept], predicted=scored.predicted[kept]).average_recall


def chained(first: Mapping[str, str], then: Mapping[str, str]) -> dict[str, str]:
    """One renaming that does the work of two."""
    return {**then, **{old: then.get(new, new) for old, new in first.items()}}
