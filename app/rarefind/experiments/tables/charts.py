"""The charts of a table study, for the window and the report alike."""

from collections.abc import Callable, Sequence

import numpy as np

from rarefind.data.table import Table
from rarefind.evaluation import classes as measures
from rarefind.evaluation.charts import Bars, Cell, Line, Lines, Mark, Matrix, Sheet
from rarefind.evaluation.curves import ClassScores, precision_at_base_rates
from rarefind.evaluation.intervals import recall_interval
from rarefind.evaluation.scored import Scored
from rarefind.experiments.recipe import Configuration
from rarefind.experiments.tables.records import TableRun
from rarefind.experiments.tables.scoring import chance_mark, configuration_name
from rarefind.experiments.views.ranking import Score
from rarefind.tables.models import AUTO, MODELS
from rarefind.tables.strategies import STRATEGIES

MAX_FEATURE_BARS = 30
MAX_GROUP_BARS = 200
SHOWN_COLUMNS = 5  # beside an error
SWEPT_RATES = np.geomspace(0.001, 0.9, 60)
_LEAST_CONTRAST = 0.05  # scores closer than this do not get the whole range of shades


def grid_matrix(
    run: TableRun, scores: Sequence[Score], measure: str
) -> tuple[Matrix, list[list[Score | None]]]:
    """Models down and strategies across, and the score in each cell."""
    cells = {(each.configuration.model, each.configuration.balance): each for each in scores}
    planned = [(c.model, c.balance) for c in run.plan.configurations]
    places = [place for place in planned if place in cells]
    models = list(dict.fromkeys(model for model, _ in places))
    balances = sorted(dict.fromkeys(balance for _, balance in places), key=AUTO.__eq__)
    grid = [[cells.get((model, balance)) for balance in balances] for model in models]
    values = np.array([[each.value if each else np.nan for each in line] for line in grid])
    low, high = np.nanmin(values), np.nanmax(values)
    matrix = Matrix(
        f"{measure} and training time",
        "Model",
        "Balancing",
        tuple(map(MODELS.name_of, models)),
        tuple("Its own" if each == AUTO else STRATEGIES.name_of(each) for each in balances),
        values,
        0.1 + 0.8 * (values - low) / max(high - low, _LEAST_CONTRAST),
        "score",
        tuple(tuple(_time(run, each) if each else "" for each in line) for line in grid),
    )
    return matrix, grid


def confusion_matrix(scored: Scored) -> Matrix:
    counts = scored.confusion
    by_row = measures.shares(counts, counts.sum(axis=1, keepdims=True))
    return Matrix(
        "Confusion matrix",
        "Labelled class",
        "Predicted class",
        scored.classes,
        scored.classes,
        counts.astype(float),
        by_row,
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
        chance_mark(scored.confusion),
    )


def class_sheet(scored: Scored) -> Sheet:
    def cells(measure: Callable[[np.ndarray], np.ndarray]) -> list[float | None]:
        """NaN would make the sheet unequal to itself, and a redraw would undo any sorting."""
        return [None if np.isnan(value) else value for value in measure(scored.confusion).tolist()]

    def areas(area: Callable[[ClassScores], tuple[float, np.ndarray]]) -> list[float | None]:
        return [area(each)[0] if each else None for each in ranked]

    counts = scored.confusion.sum(axis=1)
    ranked = [
        ClassScores(scored.scores[:, k], scored.gold == k) if 0 < count < counts.sum() else None
        for k, count in enumerate(counts)
    ]
    columns = {
        "Class": scored.classes,
        "Rows": scored.tallies()[1].sum(axis=0).round().astype(int).tolist(),
        "Recall": cells(measures.recalls),
        "Precision": cells(measures.precisions),
        "F": cells(measures.f_scores),
        "ROC area": areas(ClassScores.roc_area),
        "Average precision": areas(ClassScores.average_precision),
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


def group_bars(run: TableRun, scored: Scored, target: int | None) -> Bars:
    """Each group's Average Recall over the classes that it has, or its recall of one class."""
    names, shown = run.plan.setup.held_out.group_names, shown_groups(scored)
    classes = slice(None) if target is None else slice(target, target + 1)
    hits, totals = (each[shown, classes] for each in scored.tallies(len(names)))
    values = measures.shares(
        np.nansum(measures.shares(hits, totals), axis=1), np.count_nonzero(totals, axis=1)
    )
    sizes = totals.sum(axis=1)
    if target is None:  # a mean over classes is not the share of all rows that are right
        axis = "Average Recall"
        captions = tuple(f"{v:.3f}  {n:,.0f} rows" for v, n in zip(values, sizes, strict=True))
    else:
        axis = f"Recall of “{scored.classes[target]}”"
        captions = tuple(map(_count_caption, values, hits.sum(axis=1), sizes))
    return Bars(
        f"Recall by “{run.plan.recipe.unit}”",
        axis,
        tuple(names[group] for group in shown),
        values,
        np.array([recall_interval(h[None], t[None]) for h, t in zip(hits, totals, strict=True)]),
        captions,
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
        mark=Mark(float(natural), f"as tested: {natural:.1%}") if natural else None,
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


def _count_caption(value: float, hits: float, total: float) -> str:
    return f"{value:.3f}  {hits:,.0f} of {total:,.0f}" if total else "no examples"


def _time(run: TableRun, score: Score) -> str:
    seconds = run.seconds(score.configuration)
    decimals = 2 if seconds < 1 else 1 if seconds < 100 else 0
    return f"{seconds:,.{decimals}f} s{'' if score.finished else ' so far'}"


def rule_sheet(run: TableRun, configuration: Configuration) -> Sheet | None:
    """None unless it is a decision tree. The rarest class's rules come first."""
    rules = [rule for fold in run.folds_of(configuration) for rule in fold.predictions.rules]
    if not rules:
        return None
    rules.sort(key=lambda rule: (rule.tree, -rule.predicted, -rule.rows))
    recipe, classes = run.plan.recipe, run.plan.setup.classes
    columns: dict[str, list[Cell]] = {
        "Tree": [rule.tree + 1 for rule in rules],
        "Predicts": [classes[rule.predicted] for rule in rules],
        "Rows": [rule.rows for rule in rules],
        "Right": [rule.right for rule in rules],
        "If": [" and ".join(rule.conditions) or "always" for rule in rules],
    }
    footnote = (
        "The tree grown on all the training rows, as a saved model is. Its counts are of those "
        "rows, so they flatter it; the ranking's scores are of rows that a tree had not seen."
    )
    if rules[-1].tree:
        footnote += " The trees vote."
    else:
        del columns["Tree"]
    if recipe.table.standardise_by_group:
        footnote += f" Numbers are z-scores within each “{recipe.group}”."
    title = f"The rules of {configuration_name(configuration)}"
    return Sheet(title, tuple(columns), tuple(zip(*columns.values(), strict=True)), footnote)
