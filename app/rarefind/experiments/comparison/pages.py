"""The tabs of a comparison, for the window, the command line and the report alike."""

from collections.abc import Sequence
from dataclasses import dataclass, field

import numpy as np

from rarefind.core.errors import UserError
from rarefind.core.executor import Executor
from rarefind.data.table import Table
from rarefind.evaluation.charts import Cell, Matrix, RankDiagram, Sheet, percent
from rarefind.evaluation.ranks import DECIMALS, cliques
from rarefind.experiments.comparison.running import Dataset
from rarefind.experiments.comparison.score_table import ScoreTable, p_text
from rarefind.experiments.datasets import load
from rarefind.experiments.views.pages import Card, CaseRequest, Choices, Option, Page, Response, Tab
from rarefind.formats.tables.common.separate import classes_guessed

DARKEST = 0.6  # of the shades, so that one ink reads well on them all
_TESTS = [("Nemenyi's test", "nemenyi"), ("Wilcoxon's test, with Holm's correction", "wilcoxon")]


@dataclass(frozen=True)
class ComparisonView:
    score_table: ScoreTable  # which have tests
    choices: Choices = field(default_factory=dict)


def diagram(score_table: ScoreTable, test: str = "nemenyi") -> RankDiagram:
    tests = score_table.tests
    assert tests
    by_nemenyi, count = test == "nemenyi", len(score_table.ranked)
    return RankDiagram(
        f"Mean ranks by {score_table.measure} over {count} data set{'s' * (count != 1)}",
        score_table.names[: score_table.contenders],
        tests.mean_ranks,
        tuple(cliques(tests.differ(tests.nemenyi if by_nemenyi else tests.wilcoxon))),
        tests.critical_difference if by_nemenyi else np.nan,
        "1 is the best rank. A bar joins methods with no clear difference, by "
        f"{_TESTS[not by_nemenyi][0]} at the 5% level."
        + " CD is the least gap that is clear."
        * by_nemenyi,
    )


def score_sheet(score_table: ScoreTable) -> Sheet:
    """As papers print it: a line for each data set."""
    scores = score_table.scores.round(DECIMALS)
    rows: list[tuple[Cell, ...]] = [
        (dataset.name, *line)
        for dataset, line in zip(score_table.datasets, scores.tolist(), strict=True)
    ]
    best = np.argwhere(scores == np.fmax.reduce(scores, axis=1, initial=-np.inf)[:, None]).tolist()
    if score_table.tests:
        gaps = (None,) * (len(score_table.methods) - score_table.contenders)
        means = scores[score_table.ranked, : score_table.contenders].mean(axis=0)
        rows.append(("Mean", *means.tolist(), *gaps))
        rows.append(("Mean rank", *score_table.tests.mean_ranks.tolist(), *gaps))
    return Sheet(
        f"{score_table.measure} of each method on each data set",
        ("Data set", *score_table.names),
        tuple(rows),
        " ".join(["Scores are pooled over the held-out folds.", *score_table.left_out]),
        frozenset((row, column + 1) for row, column in best),
        len(rows) - len(scores),
    )


def rank_sheet(score_table: ScoreTable, against: int = 0) -> Sheet:
    tests = score_table.tests
    assert tests
    means = score_table.scores[score_table.ranked, : score_table.contenders].mean(axis=0)
    firsts = (tests.ranks == tests.ranks.min(axis=1, keepdims=True)).sum(axis=0)
    rows = []
    for at, rank in enumerate(tests.mean_ranks.tolist()):
        pair = (None,) * 5 if at == against else _pair(score_table, at, against)
        rows.append((score_table.names[at], rank, float(means[at]), int(firsts[at]), *pair))
    return Sheet(
        f"Each method against {score_table.names[against]}",
        ("Method", "Mean rank", "Mean score", "Best on", *_PAIR_HEADINGS),
        tuple(rows),
        _about_tests(score_table),
    )


def pair_sheet(score_table: ScoreTable) -> Sheet:
    pairs = np.transpose(np.triu_indices(score_table.contenders, 1)).tolist()
    names = score_table.names
    rows = tuple((names[a], names[b], *_pair(score_table, a, b)) for a, b in pairs)
    headings = "Method", "Against", *_PAIR_HEADINGS
    return Sheet("Every pair of methods", headings, rows, _about_tests(score_table))


_PAIR_HEADINGS = "Wins", "Ties", "Losses", "Nemenyi p", "Wilcoxon-Holm p"


def _pair(score_table: ScoreTable, one: int, other: int) -> tuple[Cell, ...]:
    tests = score_table.tests
    assert tests
    counts = tests.wins[one, other], tests.ties[one, other], tests.wins[other, one]
    marked = (
        p_text(each[one, other]) + " *" * int(tests.differ(each)[one, other])
        for each in (tests.nemenyi, tests.wilcoxon)
    )
    return *map(int, counts), *marked


def _about_tests(score_table: ScoreTable) -> str:
    tests = score_table.tests
    assert tests
    friedman = (
        f"Friedman's chi-square is {tests.statistic:.2f} with {score_table.contenders - 1} degrees "
        f"of freedom, {p_text(tests.p, 'p')}. "
    )
    return (
        f"Wins, ties and losses count data sets, of {len(score_table.ranked)}. "
        + friedman * bool(np.isfinite(tests.statistic))
        + "Both pairwise tests are corrected for all the pairs. A star marks a clear difference, "
        "at the 5% level. The tests take the data sets to be independent."
    )


def ranks(view: ComparisonView) -> Page:
    test = Option.of(view.choices, "test", "The test behind the bars", _TESTS)
    card = Card(diagram(view.score_table, test.value), control=test)
    return Page(
        [[card]], controls=view.score_table.measure_options, text=view.score_table.conclusion
    )


def scores(view: ComparisonView) -> Page:
    score_table, datasets = view.score_table, view.score_table.datasets

    def open_run(number: int, method: int) -> Response:
        run_id = datasets[number].run_id if number < len(datasets) else None
        if run_id is None:
            return Response()
        return Response(cases=CaseRequest(run_id, score_table.methods[method], None))

    forms = [("Shaded", "matrix"), ("As a table for a paper", "sheet")]
    form = Option.of(view.choices, "scores", "How to show the scores", forms)
    if form.value == "sheet":
        return Page([[Card(score_sheet(score_table), open_run, control=form)]])
    values = score_table.scores
    low, high = (each.reduce(values, axis=1, keepdims=True) for each in (np.fmin, np.fmax))
    matrix = Matrix(
        score_table.measure,
        "method, the best first",
        "data set, shaded from its worst score to its best. Click one for its results in full",
        score_table.names,
        tuple(each.name for each in datasets),
        values.T,
        DARKEST * ((values - low) / np.maximum(high - low, 1e-9)).T,
        "score",
    )
    card = Card(matrix, lambda method, number: open_run(number, method), control=form)
    return Page([[card]])


def wins(view: ComparisonView) -> Page:
    score_table = view.score_table
    contenders = score_table.methods[: score_table.contenders]
    offered = zip((f"Against {name}" for name in score_table.names), contenders, strict=False)
    against = Option.of(view.choices, "against", "What to list", [*offered, ("Every pair", "all")])
    if against.value == "all":
        return Page([[Card(pair_sheet(score_table), control=against)]])
    return Page([[Card(rank_sheet(score_table, contenders.index(against.value)), control=against)]])


def dataset_sheet(datasets: Sequence[Dataset], executor: Executor) -> Sheet:
    """What each table holds. It reads them all."""

    def line(dataset: Dataset) -> tuple[Cell, ...]:
        try:
            table = load(dataset.recipe.source, executor)
            if not isinstance(table, Table):
                raise UserError("It holds texts.")
            recipe = dataset.run.plan.recipe if dataset.run else dataset.recipe
            label = table[recipe.label or table.default_label()]
        except UserError as error:
            return dataset.name, None, None, None, "", str(error)
        sizes = label.classes.sizes()
        rarest = [f"“{n}”, {percent(k / sum(sizes.values()))}" for n, k in sizes.items()][-1:]
        name = label.name + " (guessed)" * (not recipe.label and classes_guessed([table]))
        return dataset.name, len(table), len(table.columns), len(sizes), name, "".join(rarest)

    headings = "Data set", "Rows", "Columns", "Classes", "Class column", "Rarest class"
    return Sheet(f"{len(datasets)} data sets", headings, tuple(map(line, datasets)))


TABS = (Tab("Ranks", ranks), Tab("Scores", scores), Tab("Wins and tests", wins))
