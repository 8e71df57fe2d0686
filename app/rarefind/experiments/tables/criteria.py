"""What a table study is judged by: the measure that ranks, and any costs of mistakes."""

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np

from rarefind.core.errors import UserError
from rarefind.core.methods import Method
from rarefind.evaluation.costs import Costs, check_costs, cost_of, decided_by, fits_classes
from rarefind.evaluation.measures import AVERAGE_RECALL, MEASURES, SAVINGS, Measure, Outcomes
from rarefind.evaluation.scored import Scored
from rarefind.experiments.recipe import Recipe
from rarefind.experiments.tables.records import Setup, TableRun
from rarefind.experiments.views.pages import Choices


@dataclass(frozen=True)
class Criteria:
    merges: Mapping[str, str]
    rare_class: str
    costs: Costs
    calibrated: bool
    offered: tuple[str, ...]  # the measures that this run can give
    rank_by: str

    @classmethod
    def of(cls, run: TableRun, choices: Choices) -> "Criteria":
        """The user's choices, else the recipe's, as far as the run allows them."""
        recipe, setup, merges = run.plan.recipe, run.plan.setup, choices.get("merges", {})
        names = [merges.get(name, name) for name in setup.classes]
        tested = {names[k] for k in np.flatnonzero(setup.counts(setup.held_out))}
        calibrated = all(result.predictions.calibrated for result in run.results)
        costs = choices.get("costs", recipe.costs)
        costs = costs if calibrated and fits_classes(costs, names) else {}
        # Nothing can be saved if one answer is free for every tested row.
        can_save = bool(costs) and all(any(cost_of(costs, a, b) for a in tested) for b in names)
        offered = tuple(
            each.id
            for each in MEASURES
            if (calibrated or not each.hook.needs_probabilities)
            and (len(tested) > 1 or not each.hook.uses_scores)
            and (can_save or each.id != SAVINGS)
        )
        wanted, rare = choices.get("rank_by", recipe.rank_by), recipe.table.rare_class
        assert rare is not None
        rank_by = wanted if wanted in offered else AVERAGE_RECALL
        return cls(merges, merges.get(rare, rare), costs, calibrated, offered, rank_by)

    @property
    def measure(self) -> Method[Measure]:
        return MEASURES[self.rank_by]

    def outcomes(self, scored: Scored) -> Outcomes:
        scored = decided_by(self.costs, scored.merged(self.merges))
        return Outcomes(scored, scored.classes.index(self.rare_class), self.costs)


def needs_calibration(recipe: Recipe) -> bool:
    """Only calibrated scores can be pooled over folds, or weighed against costs."""
    return bool(recipe.costs) or MEASURES[recipe.rank_by or AVERAGE_RECALL].hook.uses_scores


def check_criteria(recipe: Recipe, setup: Setup) -> None:
    check_costs(recipe.costs, setup.classes)
    if recipe.rank_by == SAVINGS and not recipe.costs:
        raise UserError("To rank by savings, say what a mistake costs, with --cost.")
