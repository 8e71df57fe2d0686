"""What tuning chose in each fold, and which columns were kept."""

from collections import Counter

import numpy as np

from rarefind.evaluation.charts import Bars, Cell, Sheet
from rarefind.evaluation.measures import AVERAGE_RECALL, MEASURES
from rarefind.experiments.recipe import Configuration
from rarefind.experiments.tables.records import TableRun
from rarefind.experiments.tables.tuning import parameter_of, setting_name
from rarefind.tables.chosen import Chosen, Combination
from rarefind.tables.selection import SELECTION

MAX_KEPT_BARS = 50


def chosen_by_fold(run: TableRun, configuration: Configuration) -> dict[int, Chosen]:
    folds = run.folds_of(configuration)
    return {each.fold: each.predictions.chosen for each in folds if each.predictions.chosen}


def times_kept(run: TableRun, configuration: Configuration) -> dict[str, int]:
    """In how many folds each column was kept, the commonest first. Empty if none was dropped."""
    kept = [each.predictions.kept for each in run.folds_of(configuration)]
    features = run.plan.setup.features
    if not any(kept):
        return {}
    counts = Counter(at for each in kept for at in each or range(len(features)))
    return {features[at]: counts[at] for at in sorted(counts, key=lambda at: (-counts[at], at))}


def fold_sheet(run: TableRun, configuration: Configuration) -> Sheet | None:
    if not (folds := chosen_by_fold(run, configuration)):
        return None
    first = next(iter(folds.values()))
    lines = tuple(
        (fold + 1, *_cells(each, each.values), each.scores[each.best] if each.scores else None)
        for fold, each in folds.items()
    )
    return Sheet(
        "Chosen in each fold",
        ("Fold", *map(setting_name, first.settings), "Inner score"),
        lines,
        f"The inner score is {MEASURES[run.plan.recipe.tune_by or AVERAGE_RECALL].name} within "
        "the fold's training rows. As the best of several it flatters, so report the ranking's.",
    )


def value_sheet(run: TableRun, configuration: Configuration) -> Sheet | None:
    """The best first. A fold that could not be tuned is left out."""
    folds = [each for each in chosen_by_fold(run, configuration).values() if each.scores]
    if not folds:
        return None
    first, means = folds[0], np.mean([each.scores for each in folds], axis=0)
    wins = Counter(each.best for each in folds)
    lines = tuple(
        (*_cells(first, first.tried[at]), wins[at], float(means[at]))
        for at in np.argsort(-means, kind="stable").tolist()
    )
    columns = (*map(setting_name, first.settings), "Chosen", "Inner score")
    return Sheet("Everything tried, over all folds", columns, lines, _list_ends(folds))


def kept_bars(run: TableRun, configuration: Configuration) -> Bars | None:
    if not (kept := times_kept(run, configuration)):
        return None
    folds, shown = len(run.folds_of(configuration)), dict([*kept.items()][:MAX_KEPT_BARS])
    return Bars(
        "How often each column was kept",
        f"Share of the folds; {len(kept):,} of {len(run.plan.setup.features):,} were ever kept",
        tuple(shown),
        np.array(list(shown.values())) / folds,
        captions=tuple(f"{count} of {folds}" for count in shown.values()),
    )


def _cells(chosen: Chosen, values: Combination) -> list[Cell]:
    pairs = zip(chosen.settings, values, strict=True)
    return [parameter_of(setting).spelt(value) for setting, value in pairs]


def _list_ends(folds: list[Chosen]) -> str:
    """Advice on each list whose best value may lie beyond it."""
    advice = []
    for at, setting in enumerate(folds[0].settings):
        parameter, values = parameter_of(setting), {float(each[at]) for each in folds[0].tried}
        if setting[0] == SELECTION.id and 0 in values:  # which is all
            values = values - {0} | {parameter.high}
        for end, word, limit in (
            (min, "lower", parameter.low or 1),
            (max, "higher", parameter.high),
        ):
            wins = sum(_wins_outright(each, at, end(values)) for each in folds)
            if len(values) > 2 and wins > len(folds) / 2 and end(values) != limit:
                advice.append(
                    f"{setting_name(setting)} was mostly best at the end of its list: try {word}."
                )
    return " ".join(advice)


def _wins_outright(chosen: Chosen, at: int, value: float) -> bool:
    pairs = zip(chosen.tried, chosen.scores, strict=True)
    return max(score for each, score in pairs if each[at] != value) < chosen.scores[chosen.best]
