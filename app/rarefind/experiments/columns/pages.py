"""The Data page's tabs about a table's columns."""

from dataclasses import dataclass
from functools import partial

import numpy as np

from rarefind.core.executor import Executor
from rarefind.data.table import Table
from rarefind.evaluation.charts import Bars, Box, Cell, Sheet, share_text
from rarefind.experiments.columns.classes import ALL_ROWS, RowClasses
from rarefind.experiments.columns.distribution import distribution, rows_in_bar
from rarefind.experiments.columns.scatter import Plot
from rarefind.experiments.columns.survey import Summary, Survey
from rarefind.experiments.views.pages import (
    Card,
    Choices,
    Notice,
    Option,
    Page,
    Response,
    RowRequest,
)


@dataclass(frozen=True, eq=False)
class SurveyView:
    table: Table
    survey: Survey
    choices: Choices
    executor: Executor


def columns_page(view: SurveyView) -> Page:
    table, found, classes = view.table, view.survey, view.survey.classes
    if not found.columns:
        return Page([[Card(Notice("No other column", "This table has only its classes."))]])
    names = [each.name for each in found.columns]
    at = names.index(view.choices["column"]) if view.choices.get("column") in names else 0
    name = names[at]
    chart, keys = view.executor.call(distribution, table, name, classes)

    def rows(what: str, key: int, code: int | None) -> Response:
        whose = "" if code is None or not classes.count else f", in “{classes.names[code]}”"
        find = partial(rows_in_bar, table, name, classes, key, code)
        return Response(rows=RowRequest(f"“{name}”: {what}{whose}", table, (name,), find))

    listing = Card(
        _column_sheet(found),
        lambda line, _: Response({"column": names[line]}),
        selected=at,
        height=5,
        follows=True,
    )
    left = [listing]
    if any(each.gaps.any() for each in found.columns):
        gaps = _gap_bars(found.columns[at], classes)
        left.append(Card(gaps, lambda bar, _: rows("gaps", -1, bar - 1 if bar else None), height=2))
    bars = Card(chart, lambda line, code: rows(chart.values[line], keys[line], code))
    widths = (1, 2) if len(left) == 1 else (1, 1) if len(classes.names) < 8 else (2, 3)
    return Page([left, [bars]], widths, footnote="Click a bar, or press Enter on it, for its rows.")


def _column_sheet(found: Survey) -> Sheet:
    classes, columns = found.classes, found.columns
    cells: dict[str, list[Cell]] = {"Column": [each.name for each in columns]}
    cells["Kind"] = [each.kind for each in columns]
    told = []
    if classes.count > 1:
        cells["Alone"] = [each.alone for each in columns]
        sampled = found.scored_rows < int(classes.sizes[: classes.count].sum())
        told.append(
            f"Alone: the Average Recall of that column by itself, on held-out {found.held_out}"
            + f" in a sample of {found.scored_rows:,} rows" * sampled
            + f". Chance is {1 / classes.count:.3f}."
        )
    if any(each.gaps.any() for each in columns):
        cells["Gaps"] = [int(each.gaps.sum()) for each in columns]
    else:
        told.append("No column has gaps.")
    if any(each.gaps_differ for each in columns):
        cells["Uneven"] = [_most_gaps(each, classes) for each in columns]
        told.append("Uneven: where gaps differ by class, the class that has most.")
    return Sheet("Columns", tuple(cells), tuple(zip(*cells.values(), strict=True)), " ".join(told))


def _most_gaps(column: Summary, classes: RowClasses) -> str:
    shares = (column.gaps / classes.sizes)[: classes.count]
    most = int(shares.argmax())
    return f"{share_text(shares[most])} of “{classes.names[most]}”" * column.gaps_differ


def _gap_bars(column: Summary, classes: RowClasses) -> Bars:
    shown = len(classes.names) if classes.count else 0
    gaps, sizes = (np.r_[each.sum(), each[:shown]] for each in (column.gaps, classes.sizes))
    return Bars(
        f"Gaps in “{column.name}”",
        "Share without a value" + ". It differs by class, beyond chance" * column.gaps_differ,
        (ALL_ROWS, *classes.names[:shown]),
        gaps / sizes,
        captions=tuple(
            f"{n:,} ({share_text(n / size)})" for n, size in zip(gaps, sizes, strict=True)
        ),
        limit=None,
    )


def scatter_page(view: SurveyView) -> Page:
    table, found, classes = view.table, view.survey, view.survey.classes
    names = dict.fromkeys((*(each.name for each in found.columns), classes.label))
    offered = [(name, name) for name in names]
    x, y = (
        chosen if (chosen := view.choices.get(key)) in names else telling
        for key, telling in zip("xy", found.pair, strict=True)
    )
    real = classes.names[: classes.count]
    rarest_first = [(f"{name} against the rest", name) for name in reversed(real)]
    singled = Option.of(view.choices, "class", "Classes", [("Every class", None), *rarest_first])
    spreads = [("Spread equal values", True), ("Exact places", False)]
    jitter = Option.of(view.choices, "jitter", "Equal values", spreads)
    code = real.index(singled.value) if len(real) > 2 and singled.value is not None else None
    plot = Plot(table, classes, x, y, jitter.value, code)
    chart = view.executor.call(plot.chart)

    def point(at: int, _: int) -> Response:
        find = partial(plot.rows_at, int(chart.rows[at]))
        return Response(rows=RowRequest(f"A point of {chart.title}", table, (x, y), find))

    def box(edges: Box) -> Response:
        find = partial(plot.rows_in, edges)
        return Response(rows=RowRequest(f"A box on {chart.title}", table, (x, y), find))

    controls = [
        Option("x", "Column across", offered, x, "Across"),
        Option("y", "Column up", offered, y, "Up"),
        *[singled] * (len(real) > 2),
        jitter,
    ]
    keys = (
        "Click a point or drag a box for its rows. Or move with the arrows, hold Shift for a box, "
        "and press Enter. Page Down steps through the rarest class."
    )
    return Page([[Card(chart, point, box=box)]], controls=controls, footnote=keys)
