"""The charts of a table study, for the window and the report alike."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from rarefind.data.table import Table
from rarefind.evaluation import classes as measures
from rarefind.evaluation.charts import Bars, Line, Lines, Mark, Matrix, Sheet
from rarefind.evaluation.curves import precision_at_base_rates, precision_recall
from rarefind.evaluation.intervals import recall_interval
from rarefind.evaluation.scored import Scored
from rarefind.experiments.recipe import Configuration
from rarefind.experiments.tables.records import TableRun
from rarefind.experiments.tables.scoring import Standing, configuration_name
from rarefind.tables.models import AUTO, MODELS
from rarefind.tables.strategies import STRATEGIES

MAX_FEATURE_BARS = 30
MAX_GROUP_BARS = 200
SHOWN_COLUMNS = 5  # beside an error
SWEPT_RATES = np.geomspace(0.001, 0.9, 60)


def ranking_bars(ranked: Sequence[Standing]) -> Bars:
    return Bars(
        "Ranking",
        "Average Recall",
        tuple(each.name for each in ranked),
        np.array([each.average_recall for each in ranked]),
        np.array([each.interval for each in ranked]),
        tuple(f"{each.average_recall:.3f}  {each.caption}".strip() for each in ranked),
        _chance(ranked[0].confusion),
    )


def grid_layout(ranked: Sequence[Standing]) -> list[list[Standing | None]]:
    """Models down and strategies across, in the order in which they are offered."""
    cells = {(each.configuration.model, each.configuration.balance): each for each in ranked}
    models = [m for m in MODELS.ids if any(model == m for model, _ in cells)]
    balances = [b for b in (*STRATEGIES.ids, AUTO) if any(balance == b for _, balance in cells)]
    return [[cells.get((model, balance)) for balance in balances] for model in models]


def grid_matrix(layout: Sequence[Sequence[Standing | None]]) -> Matrix:
    def any_of(line: Sequence[Standing | None]) -> Configuration:
        return next(filter(None, line)).configuration

    balances = [any_of(line).balance for line in zip(*layout, strict=True)]
    values = np.array([[e.average_recall if e else np.nan for e in line] for line in layout])
    low, high = np.nanmin(values), np.nanmax(values)
    return Matrix(
        "Average Recall and training time",
        "Model",
        "Balancing",
        tuple(MODELS[any_of(line).model].name for line in layout),
        tuple("Its own" if each == AUTO else STRATEGIES[each].name for each in balances),
        values,
        0.1 + 0.8 * (values - low) / max(high - low, 0.05),
        "score",
        tuple(tuple(_time(each) if each else "" for each in line) for line in layout),
    )


def confusion_matrix(scored: Scored, as_shares: bool = False) -> Matrix:
    counts = scored.confusion
    by_row = measures.shares(counts, counts.sum(axis=1, keepdims=True))
    return Matrix(
        "Confusion matrix",
        "Labelled class",
        "Predicted class",
        scored.classes,
        scored.classes,
        by_row if as_shares else counts.astype(float),
        by_row,
        "share" if as_shares else "count",
    )


def class_bars(scored: Scored) -> Bars:
    hits, totals = scored.tallies()
    recalls = measures.recalls(scored.confusion)
    return Bars(
        "Recall by class",
        "Recall",
        scored.classes,
        recalls,
        np.array([recall_interval(hits[:, [k]], totals[:, [k]]) for k in range(len(recalls))]),
        tuple(map(_count_caption, recalls, hits.sum(axis=0), totals.sum(axis=0))),
        _chance(scored.confusion),
    )


def class_sheet(scored: Scored) -> Sheet:
    confusion = scored.confusion
    columns = {
        "Class": scored.classes,
        "Rows": scored.tallies()[1].sum(axis=0).round().astype(int).tolist(),
        "Recall": measures.recalls(confusion).tolist(),
        "Precision": measures.precisions(confusion).tolist(),
        "F": measures.f_scores(confusion).tolist(),
    }
    return Sheet("Each class", tuple(columns), tuple(zip(*columns.values(), strict=True)))


def error_sheet(run: TableRun, table: Table, scored: Scored, most: int) -> Sheet:
    others = [column for column in table.columns if column.name != run.plan.recipe.label]
    shown = sorted(others, key=lambda column: not column.identifies)[:SHOWN_COLUMNS]
    lines = tuple(
        (
            int(scored.rows[at]) + 1,
            scored.classes[scored.gold[at]],
            scored.classes[scored.predicted[at]],
            float(scored.scores[at, scored.predicted[at]]),
            *(column.short_text(scored.rows[at]) for column in shown),
        )
        for at in scored.confident_errors()[:most]
    )
    return Sheet(
        "The most confident errors",
        ("Row", "Labelled", "Predicted", scored.score_name, *(column.name for column in shown)),
        lines,
        "In order of how far the model favours its prediction over the label. Some may be wrong "
        f"labels. {scored.score_meaning}",
    )


def shown_groups(scored: Scored) -> np.ndarray:
    """The groups that get a bar: the largest, if there are very many."""
    sizes = np.bincount(scored.units)
    largest = np.argsort(-sizes, kind="stable")[:MAX_GROUP_BARS]
    return np.sort(largest[sizes[largest] > 0])


def group_bars(run: TableRun, scored: Scored, target: int | None = None) -> Bars:
    """Each group's Average Recall over the classes that it has, or its recall of one class."""
    names, shown = run.plan.setup.held_out.group_names, shown_groups(scored)
    classes = slice(None) if target is None else slice(target, target + 1)
    hits, totals = (each[shown, classes] for each in scored.tallies(len(names)))
    values = measures.shares(
        np.nansum(measures.shares(hits, totals), axis=1), np.count_nonzero(totals, axis=1)
    )
    axis = "Average Recall" if target is None else f"Recall of “{scored.classes[target]}”"
    return Bars(
        f"Recall by “{run.plan.recipe.unit}”",
        axis,
        tuple(names[group] for group in shown),
        values,
        np.array([recall_interval(h[None], t[None]) for h, t in zip(hits, totals, strict=True)]),
        tuple(map(_count_caption, values, hits.sum(axis=1), totals.sum(axis=1))),
    )


def threshold_lines(scored: Scored, target: int, threshold: float | None) -> tuple[Lines, Lines]:
    """Precision against recall, and both against the threshold, point for point."""
    name = scored.classes[target]
    thresholds, precision, recall = precision_recall(
        scored.scores[:, target], scored.gold == target
    )
    # Until one is chosen, the mark stands where as many rows are flagged as the model flags.
    unflagged = np.mean(scored.predicted != target)
    mark = (
        float(np.quantile(scored.scores[:, target], unflagged)) if threshold is None else threshold
    )
    now = scored if threshold is None else scored.with_threshold(target, threshold)
    x, y = (measure(now.confusion)[[target]] for measure in (measures.recalls, measures.precisions))
    return (
        Lines(
            f"Precision against recall for “{name}”",
            "Recall",
            "Precision",
            (
                Line("At each threshold, in hindsight", recall, precision),
                Line(
                    "As predicted" if threshold is None else "At this one, tested",
                    x,
                    y,
                    points=True,
                ),
            ),
        ),
        Lines(
            f"Choosing a threshold for “{name}”",
            f"{scored.score_name} from which “{name}” is predicted",
            "Precision and recall",
            (
                Line("Precision", thresholds, precision, steps=True),
                Line("Recall", thresholds, recall, steps=True),
            ),
            mark=Mark(mark, f"threshold {mark:.2g}"),
        ),
    )


def reweighted_lines(scored: Scored, target: int) -> Lines:
    confusion = scored.confusion
    natural = confusion[target].sum() / confusion.sum()
    recall = np.full(len(SWEPT_RATES), measures.recalls(confusion)[target])
    precision = precision_at_base_rates(confusion, target, SWEPT_RATES)
    return Lines(
        "Reweighted: the same predictions at other base rates",
        f"Base rate of “{scored.classes[target]}”",
        "Precision and recall",
        (Line("Precision", SWEPT_RATES, precision), Line("Recall", SWEPT_RATES, recall)),
        log_x=True,
        mark=Mark(float(natural), f"in the data: {natural:.1%}") if natural else None,
    )


def sweep_of(ranked: Sequence[Standing], configuration: Configuration) -> list[Standing]:
    """One model and strategy at each base rate at which it was retrained, the lowest first."""
    return [
        each
        for each in ranked
        if each.configuration.base_rate is not None
        and (each.configuration.model, each.configuration.balance)
        == (configuration.model, configuration.balance)
    ]


def retrained_lines(sweep: Sequence[Standing], classes: Sequence[str], target: int) -> Lines:
    name = configuration_name(replace(sweep[0].configuration, base_rate=None))
    rates = np.array([each.configuration.base_rate for each in sweep])
    return Lines(
        f"Retrained at each base rate: {name}",
        f"Base rate of “{classes[target]}”",
        "Precision and recall",
        tuple(
            Line(name, rates, np.array([measure(e.confusion)[target] for e in sweep]), points=True)
            for name, measure in (("Precision", measures.precisions), ("Recall", measures.recalls))
        ),
        log_x=True,
    )


def feature_bars(run: TableRun, configuration: Configuration) -> Bars | None:
    measured = [result.predictions.importance for result in run.folds_of(configuration)]
    if not (measured := [each for each in measured if len(each)]):
        return None
    means = np.mean(measured, axis=0, dtype=float)
    order = np.argsort(-means, kind="stable")[:MAX_FEATURE_BARS]
    return Bars(
        "The features that matter",
        "Fall in the true class's held-out score when the feature is shuffled",
        tuple(run.plan.setup.features[index] for index in order),
        means[order],
        limit=None,
    )


def _chance(confusion: np.ndarray) -> Mark:
    counts = confusion.sum(axis=1)
    return Mark(measures.chance_recall(counts), f"chance, 1/{np.count_nonzero(counts)}")


def _count_caption(value: float, hits: float, total: float) -> str:
    return f"{value:.3f}  {hits:,.0f} of {total:,.0f}" if total else "no examples"


def _time(standing: Standing) -> str:
    seconds = standing.seconds
    return f"{seconds:,.{2 if seconds < 1 else 1 if seconds < 100 else 0}f} s" + (
        "" if standing.finished else " so far"
    )
