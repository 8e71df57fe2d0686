"""What each mistake costs, and the decisions that cost least."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from rarefind.core.errors import UserError
from rarefind.core.wording import listed
from rarefind.evaluation.scored import Scored

# By labelled class, then by predicted class. A mistake that is not listed costs 1, and a right
# answer 0. Without any, a model makes its own decisions.
Costs = dict[str, dict[str, float]]
MAX_COST = 1e9


def check_costs(costs: Costs, classes: Sequence[str]) -> None:
    for labelled, line in costs.items():
        for predicted, cost in line.items():
            for name in {labelled, predicted} - {*classes}:
                raise UserError(
                    f"The costs name a class “{name}”. The classes are {listed(classes, 30)}."
                )
            if not 0 <= cost <= MAX_COST:
                raise UserError(f"A cost must be from 0 to {MAX_COST:,.0f}, not {cost:g}.")
    if costs and not np.ptp(cost_matrix(costs, classes), axis=1).any():
        raise UserError("With these costs every answer is as good as any other. Raise one.")


def cost_of(costs: Costs, labelled: str, predicted: str) -> float:
    return float(costs.get(labelled, {}).get(predicted, labelled != predicted))


def describe_costs(costs: Costs) -> str:
    """For a methods paragraph."""
    unusual = [
        f"taking “{labelled}” for “{predicted}” cost {cost:g}"
        for labelled, line in costs.items()
        for predicted, cost in line.items()
        if cost != (labelled != predicted)
    ]
    return f"{', '.join(unusual)} and any other mistake 1" if unusual else "every mistake cost 1"


def describe_decisions(costs: Costs) -> str:
    prices = describe_costs(costs)
    return f"Each row was then given the class with the least expected cost, where {prices}."


def cost_matrix(costs: Costs, classes: Sequence[str]) -> np.ndarray:
    """The labelled classes are in rows."""
    return np.array([[cost_of(costs, a, b) for b in classes] for a in classes])


def fits_classes(costs: Costs, classes: Sequence[str]) -> bool:
    return {*costs, *(name for line in costs.values() for name in line)} <= {*classes}


def cheapest(probabilities: np.ndarray, matrix: np.ndarray) -> np.ndarray:
    """For each row, the class with the least expected cost."""
    return (probabilities @ matrix).argmin(axis=1).astype(np.int16)


def decided_by(costs: Costs, scored: Scored) -> Scored:
    """Nothing is fitted to the held-out labels, so the scores that follow are fair."""
    if not costs:
        return scored
    return replace(scored, predicted=cheapest(scored.scores, cost_matrix(costs, scored.classes)))
