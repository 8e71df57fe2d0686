"""Plain words on whether one configuration beats another, within a run or across two."""

from collections.abc import Sequence

import numpy as np

from rarefind.experiments.tables.records import TableRun
from rarefind.experiments.tables.scoring import (
    NO_BETTER,
    Standing,
    chance_footnote,
    compare,
    verdict_footnote,
)


def conclusion(run: TableRun, ranked: Sequence[Standing]) -> str:
    """Of the configurations at one base rate, the best first."""
    if ranked and all(each.caption == NO_BETTER for each in ranked):
        subject = f"Even the best of the {len(ranked)}" if len(ranked) > 1 else "The result"
        return f"{subject} is {NO_BETTER}. {chance_footnote(run)}"
    judged = [each for each in ranked if each.verdict]
    if len(judged) < 2:
        return ""
    best, others = judged[0], judged[1:]
    beaten = sum(each.verdict == "worse" for each in others)
    if not best.above_chance:
        return f"{best.name} leads, but is {NO_BETTER}. {chance_footnote(run)}"
    if beaten == len(others):
        against = others[0].name if beaten == 1 else f"each of the other {beaten}"
        return f"{best.name} is better than {against}."
    if not beaten:
        return f"{best.name} leads, with no clear difference from the rest. {verdict_footnote(run)}"
    close = len(others) - beaten
    return (
        f"{best.name} leads. It is better than {beaten} of the others, and shows no clear "
        f"difference from {close}."
    )


def head_to_head(
    runs: tuple[TableRun, TableRun], pair: tuple[Standing, Standing], among: Sequence[Standing]
) -> str:
    """`among` holds all that the pair was picked from, which the test must allow for."""
    first, second = pair
    if not (first.finished and second.finished):
        return "A verdict comes when both have finished."
    rate = first.configuration.base_rate
    if not _same_folds(*runs) or rate != second.configuration.base_rate:
        return "These differ in their rows, labels or folds, so no paired test can compare them."
    if first is second:
        return "Choose another configuration or run on the right."
    if not (first.above_chance or second.above_chance):
        return f"Both are {NO_BETTER}, so neither is better."
    rivals = [each for each in among if each.finished and each.configuration.base_rate == rate]
    found = compare(rivals)[rivals.index(first), rivals.index(second)]
    words = {"better": "The left is better", "worse": "The right is better"}
    return (
        f"{words.get(found.verdict, 'No clear difference')}: Average Recall differs by "
        f"{abs(found.difference):.3f} (p = {found.p:.2g}). {verdict_footnote(runs[0])}"
    )


def _same_folds(first: TableRun, second: TableRun) -> bool:
    def facts(run: TableRun) -> tuple:
        setup, recipe = run.plan.setup, run.plan.recipe
        thinning = (recipe.seed, recipe.table.rare_class) if recipe.base_rates else ()
        rows = setup.held_out
        return (
            run.provenance.data_hash,
            setup.classes,
            rows.gold,
            rows.units,
            setup.fold_of,
            str(thinning),
        )

    return all(map(np.array_equal, facts(first), facts(second)))
