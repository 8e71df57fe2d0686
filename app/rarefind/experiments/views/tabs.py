"""The tabs that every type of study has. To add one, write a function and list it at the end."""

from collections.abc import Iterable
from dataclasses import replace

import numpy as np

from rarefind.evaluation.charts import Bars, Cell, Chart, Line, Lines, Mark, Matrix, Sheet, percent
from rarefind.evaluation.classes import shares
from rarefind.evaluation.significance import Comparison
from rarefind.experiments.views.pages import Button, Card, Notice, Option, Page, Response, Tab
from rarefind.experiments.views.ranking import NO_BETTER, ONE_PAIR, Score, interval_text
from rarefind.experiments.views.view import RunView

_FEW_BARS = 3  # which fit under their confusion matrix
_FRAME_BARS = 4  # a chart's title and caption take about as much room as this many bars
_MOST_BARS = 14  # that earn a chart more room; the rest scroll
HOW_TO_DRAG = "Drag the dotted line, or use ← and →, to change that."
KEPT = "A model saved now keeps your threshold."
FAIR_TEST = (
    "A threshold looks best on the predictions that chose it, so each part of the data is tested "
    "with the threshold that makes the same trade-off on the other parts."
)


def overview(view: RunView) -> Page:
    form = Option.of(view.choices, "shares", "Counts or shares", [("Counts", 0), ("Shares", 1)])
    rivals, bars, matrix = view.rivals, view.bars(), view.matrix()

    def pick(bar: int, _: int) -> Response:
        """The first click brings a configuration into view; the second opens its errors."""
        if rivals[bar] is view.score:
            return view.open_errors(view.configuration)
        return Response({"configuration": rivals[bar].configuration})

    ranking = Card(_ranking_bars(view), pick, selected=rivals.index(view.score))
    text = f"{view.ranking.conclusion(view.configuration)} {view.remark}".strip()
    assert isinstance(bars.content, Bars) and isinstance(matrix.content, Matrix)
    cells = matrix.content.as_shares() if form.value else matrix.content
    matrix = replace(matrix, content=cells, control=form)
    if (count := len(bars.content.names)) <= _FEW_BARS:
        return Page([[ranking], [matrix, bars]], (8, 5), text=text)
    matrix_width = min(4 + count // 2, 12)  # against 10, so that ten classes fit whole
    return Page([[_fitted(ranking), _fitted(bars)], [matrix]], (10, matrix_width), text=text)


def _ranking_bars(view: RunView) -> Bars:
    rivals, rate = view.rivals, view.configuration.base_rate
    return Bars(
        f"Ranking at a base rate of {percent(rate)}" if rate else "Ranking",
        view.ranking.axis,
        tuple(score.name for score in rivals),
        np.array([score.value for score in rivals]),
        np.array([score.interval for score in rivals]),
        tuple(f"{score.value:.3f}  {score.caption}".strip() for score in rivals),
        view.ranking.baseline,
        limit=None if rivals[0].interval[1] > 1 else 1.0,  # bits can pass 1
    )


def _fitted(card: Card) -> Card:
    assert isinstance(card.content, Bars)
    return replace(card, height=_FRAME_BARS + min(len(card.content.names), _MOST_BARS))


def measures(view: RunView) -> Page:
    ranking = view.ranking
    made = {
        "Corrected and original labels": ranking.original_sheet(),
        "Every measure": ranking.measure_sheet(),
        "Intervals and verdicts": ranking.sheet(),
        "Differences from the best": ranking.difference_sheet(),
    }
    sheets = {name: sheet for name, sheet in made.items() if sheet}
    option = Option.of(view.choices, "measures", "What to list", [(n, n) for n in sheets])
    sheet = sheets[option.value]

    def pick(line: int, _: int) -> Response:
        named = (score for score in ranking.scores if score.name == sheet.rows[line][0])
        return view.open_errors(next(named).configuration)

    control = option if len(sheets) > 1 else None
    listed = Card(sheet, pick, control=control, height=8, in_report=False)  # a report leads with it
    return Page([[*view.measure_cards(), listed]], controls=ranking.measure_options)


def threshold(view: RunView) -> Page:
    tradeoff, target, dragged = view.tradeoff(), view.target, view.dragged
    curves, own = tradeoff.curves, tradeoff.curves[0]
    hits, known = np.array([tradeoff.hits]), tradeoff.hits + tradeoff.missed
    flagged = view.open(view.flagged(dragged, view.configuration))

    def pick(line: int, point: int) -> Response:
        if line == len(curves):
            return flagged
        configuration, place = curves[line].configuration, float(curves[line].places[point])
        return view.open(view.flagged(place, configuration), configuration)

    names = [view.ranking.of[curve.configuration].name for curve in curves]
    tested = Line(
        "As predicted" if dragged is None else "At this threshold, tested",
        shares(hits, np.array(known)),
        shares(hits, hits + tradeoff.false_alarms),
        points=True,
    )
    against_recall = Lines(
        f"Precision against recall for “{target}”, in hindsight",
        "Recall",
        "Precision",
        (*(Line(n, c.recall, c.precision) for n, c in zip(names, curves, strict=True)), tested),
    )
    place = tradeoff.place
    mark = f"the top {place:,.0f}" if tradeoff.by_rank else f"threshold {place:.2g}"
    against_threshold = Lines(
        f"Choosing a threshold for “{target}”",
        tradeoff.axis,
        "Precision and recall",
        (
            Line("Precision", own.places, own.precision, steps=not tradeoff.by_rank),
            Line("Recall", own.places, own.recall, steps=not tradeoff.by_rank),
        ),
        log_x=tradeoff.by_rank,
        mark=Mark(place, mark),
    )
    advice = f"{tradeoff.meaning} {HOW_TO_DRAG}" if dragged is None else FAIR_TEST
    if view.kept_threshold is not None:
        advice += f" {KEPT}"
    text = (
        f"It finds {tradeoff.hits:,} of {known:,} “{target}”, with {tradeoff.false_alarms:,} false "
        f"alarms. {view.ranking.measure} is {tradeoff.value:.3f}. {advice}"
    )
    reset = None if dragged is None else Response({"threshold": None})
    sweep = Card(against_threshold, lambda _, point: pick(0, point), view.drag, in_report=False)
    return Page(
        [[Card(against_recall, pick)], [sweep]],
        controls=(
            *view.target_options,
            Button("See what it flags", flagged),
            Button("Back to the model's own choice", reset),
        ),
        text=text,
    )


def base_rate(view: RunView) -> Page:
    def behind(line: int, score: Score) -> Response:
        """The first line is precision, which is of what was flagged."""
        subset = view.labelled() if line else view.flagged(None, score.configuration)
        return view.open(subset, score.configuration)

    if retrained := retrained_lines(view):
        swept = view.retrained()
        right = Card(retrained, lambda line, point: behind(line, swept[point][0]))
    else:
        recipe = view.sweep_recipe()
        start = Response(new_run=(recipe, f"{recipe.label}: base rates of {view.target}"))
        advice = "Thin the data to each rate, then train and test again. This starts a new run."
        retrain = Button("Retrain at other base rates", start)
        right = Card(Notice("Retrained: not run yet", advice), control=retrain)
    left = Card(view.reweighted(), lambda line, _: behind(line, view.score))
    return Page(
        [[left], [right]],
        controls=view.target_options,
        footnote=f"The base rate is how common “{view.target}” is in the data.",
    )


def retrained_lines(view: RunView) -> Lines | None:
    if not (swept := view.retrained()):
        return None
    rates, like = np.array([s.configuration.base_rate for s, _ in swept]), view.reweighted()
    by_line = zip(like.lines, np.array([values for _, values in swept]).T, strict=True)
    lines = tuple(Line(line.name, rates, values, points=True) for line, values in by_line)
    return replace(like, title="Retrained at each base rate", lines=lines, mark=None)


def compare(view: RunView) -> Page:
    other = view.other or view
    scores = other.ranking.scores
    first = next((s for s in other.ranking.rivals(view.configuration) if s is not view.score), None)
    offered = [(score.name, score.configuration) for score in scores]
    chosen = other.ranking.of.get(view.choices.get("rival")) or first or scores[0]
    rival = Option("rival", "Configuration to compare with", offered, chosen.configuration)
    theirs = other.choosing(configuration=rival.value)
    runs = [(f"Run {number}: {title}", number) for number, title in view.saved_runs.items()]
    forms = [("Bars", "bars"), ("Confusion matrices", "matrix"), ("Every configuration", "sheet")]
    form = Option.of(view.choices, "comparison", "What to show", forms)
    tests = _paired_tests(view, other)
    if form.value == "sheet":
        columns = [[_comparison_card(view, other, tests)]]
    else:
        columns = [[_side(each, form.value)] for each in (view, theirs)]
    run = Option("other_run", "Run to compare with", runs, other.run_id, caption="Compare with")
    return Page(columns, controls=(run, rival, form), text=_head_to_head(view, theirs, tests))


def _side(view: RunView, form: str) -> Card:
    card = view.bars() if form == "bars" else view.matrix()
    title = f"Run {view.run_id}, {view.score.name}: {view.score.text}"
    return replace(card, content=replace(card.content, title=title))


def _paired_tests(view: RunView, other: RunView) -> dict[Score, Comparison]:
    """Of the configuration in view against each that it can be paired with. They allow for all
    that the pair could have been picked from."""
    configuration = view.configuration
    theirs = [score for score in other.ranking.rivals(configuration) if score.finished]
    if not (view.score.finished and theirs):
        return {}
    conditions = (each.ranking.test_conditions(configuration) for each in (view, other))
    if not all(map(np.array_equal, *conditions)):
        return {}
    among = list(dict.fromkeys([view.score, *(s for s in view.rivals if s.finished), *theirs]))
    tests = view.ranking.compare(among)
    return {score: tests[0, among.index(score)] for score in theirs if score is not view.score}


def _head_to_head(left: RunView, right: RunView, tests: dict[Score, Comparison]) -> str:
    if left.score is right.score:
        return "Choose another configuration or run to compare with."
    if not (left.score.finished and right.score.finished):
        return "A verdict comes when both have finished."
    if not (test := tests.get(right.score)):
        return "These differ in their data, labels or folds, so no paired test can compare them."
    if left.score.at_chance and right.score.at_chance:
        return f"Both are {NO_BETTER}, so neither is better."
    words = {"better": "The one in view is better", "worse": "The other is better"}
    ahead, behind = sorted((left.score, right.score), key=lambda score: -score.value)
    interval = interval_text(left.ranking.difference_interval(ahead, behind))
    within = f"95% interval {interval}; " * bool(interval)
    return (
        f"{words.get(test.verdict, 'No clear difference')}: {left.ranking.measure} differs by "
        f"{abs(test.difference):.3f} ({within}p = {test.p:.2g}). {left.ranking.test_note} "
        + ONE_PAIR
        * bool(interval)
    ).strip()


def _comparison_card(view: RunView, other: RunView, tests: dict[Score, Comparison]) -> Card:
    def line(side: RunView, score: Score) -> tuple[Cell, ...]:
        if score is view.score:
            verdict = "in view"
        elif score not in tests:
            verdict = "not comparable"
        elif score.at_chance and view.score.at_chance:
            verdict = NO_BETTER
        else:
            verdict = replace(tests[score], difference=-tests[score].difference).verdict
        change = None if score is view.score else score.value - view.score.value
        interval = score in tests and view.ranking.difference_interval(score, view.score)
        within = interval_text(interval) if interval else ""
        others = *score.measures.values(), side.run.seconds(score.configuration)
        return side.run_id, score.name, score.value, change, verdict, within, *others

    def pick(at: int, _: int) -> Response:
        side, score = shown[at]
        return side.open(side.errors(), score.configuration)

    shown = [(view, view.score), *((other, s) for s in other.ranking.scores if s is not view.score)]
    headings = (
        "Run",
        "Configuration",
        view.ranking.measure,
        "Change",
        "Verdict",
        "Interval of change",
    )
    sheet = Sheet(
        f"Run {other.run_id} against {view.score.name}",
        (*headings, *view.score.measures, "Seconds"),
        tuple(line(*each) for each in shown),
        f"A test needs the same data, labels and folds, all finished. {ONE_PAIR}",
    )
    return Card(sheet, pick)


def reported(view: RunView, tabs: Iterable[Tab]) -> list[Sheet | Chart]:
    """What the tabs first show, less what makes sense only on a screen."""
    cards = (card for tab in tabs if tab.in_report for card in tab.page(view).cards)
    return [c.content for c in cards if c.in_report and not isinstance(c.content, Notice)]


COMMON_TABS = (
    Tab("Overview", overview),
    Tab("Measures", measures),
    Tab("Threshold", threshold),
    Tab("Compare", compare, in_report=False),
    Tab("Base rate", base_rate, further="How would it do if the class were rarer or commoner?"),
)
