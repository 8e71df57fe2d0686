"""A text run in the results view, and the tabs that only texts have."""

from dataclasses import replace
from typing import Any

import numpy as np

from rarefind.evaluation.charts import Line, Lines, Mark
from rarefind.experiments.recipe import Configuration, Recipe
from rarefind.experiments.text import base_rates, charts
from rarefind.experiments.text.cases import Category, SpanSubset
from rarefind.experiments.text.scoring import ScoredStarts, TextRanking
from rarefind.experiments.text.summary import summary
from rarefind.experiments.views.pages import Button, Card, Notice, Option, Page, Response, Tab
from rarefind.experiments.views.ranking import Score
from rarefind.experiments.views.tabs import COMMON_TABS, FAIR_TEST, HOW_TO_DRAG, KEPT
from rarefind.experiments.views.view import RunView, Tradeoff, reachable_rates
from rarefind.text.retrieval import RETRIEVAL
from rarefind.text.taggers import TAGGERS
from rarefind.text.training_sets import FILTERS

MOST_CURVES = 5  # more could not be told apart
MOST_REPORTED_GROUPS = 40  # about a page
_CELLS = (
    (Category.HIT, Category.MISSED, Category.LOST),
    (Category.ALARM, Category.PASSED, Category.DROPPED),
)


class TextView(RunView[TextRanking]):
    @property
    def scored(self) -> ScoredStarts:
        return self.score.detail

    @property
    def target(self) -> str:
        return self.run.plan.setup.label

    def cases(self, category: Category = Category.ALARM, **limits: Any) -> SpanSubset:
        return SpanSubset(category, self.ranking.settings, **limits)

    def errors(self) -> SpanSubset:
        return self.cases()

    def flagged(self, place: float | None, configuration: Configuration) -> SpanSubset:
        scored = self.ranking.of[configuration].detail
        return self.cases(tagger_threshold=None if place is None else scored.score_at(place))

    def labelled(self) -> SpanSubset:
        return self.cases(Category.MISSED)

    def bars(self) -> Card:
        behind = self.errors(), self.labelled(), self.cases(Category.HIT)
        return Card(charts.measure_bars(self.scored), lambda bar, _: self.open(behind[bar]))

    def matrix(self) -> Card:
        matrix = charts.confusion_matrix(self.scored)
        return Card(matrix, lambda row, column: self.open(self.cases(_CELLS[row][column])))

    def tradeoff(self) -> Tradeoff:
        tested, place = self.scored, self.dragged
        if place is not None:
            threshold = tested.score_at(place)
            tested = ScoredStarts(self.run, self.configuration, tested.measure, threshold)
        shown = list(dict.fromkeys([self.score, *self.rivals]))[:MOST_CURVES]
        return Tradeoff(
            axis="Proposals, the highest scores first",
            by_rank=True,
            curves=tuple(charts.threshold_curve(score.detail) for score in shown),
            place=place or max(len(tested.proposals), 1),
            hits=int(tested.found.sum()),
            false_alarms=int((~tested.right).sum()),
            missed=int((~tested.found).sum()),
            value=tested.scores[2],
            meaning="More proposals miss fewer starts, and raise more false alarms.",
        )

    def reweighted(self) -> Lines:
        trend, natural = base_rates.reweighted(self.scored), self.scored.truth.rate
        named = zip(charts.MEASURES, trend.scores.T, strict=True)
        return Lines(
            "Reweighted: the same predictions at other base rates",
            base_rates.RATE_AXIS,
            "Score",
            tuple(Line(name, trend.rates, values) for name, values in named),
            log_x=True,
            mark=Mark(natural, f"as tested: {natural:.1%}") if natural else None,
        )

    def retrained(self) -> list[tuple[Score, tuple[float, ...]]]:
        return [(s, tuple(s.detail.scores)) for s in self.ranking.sweep(self.configuration)]

    def sweep_recipe(self) -> Recipe:
        """Under every filter that ran, since one tagger serves them all."""
        filters, truth = self.run.plan.recipe.filters, self.scored.truth
        rates = reachable_rates(base_rates.SWEEP, len(truth.positive_chunks), truth.chunks)
        return replace(self._recipe_alone(), filters=filters, base_rates=rates)

    def model_recipe(self) -> Recipe:
        recipe = self._recipe_alone()
        if self.kept_threshold is not None:
            recipe = replace(recipe, proposal_threshold=self.scored.score_at(self.kept_threshold))
        if not (threshold := self.choices.get("retrieval_threshold")):
            return recipe
        first_pass = recipe.parameters.get(RETRIEVAL.id, {}) | {"threshold": threshold}
        return replace(recipe, parameters=recipe.parameters | {RETRIEVAL.id: first_pass})

    def _recipe_alone(self) -> Recipe:
        chosen = self.configuration
        chunked = TAGGERS[chosen.model].hook.chunked
        return replace(
            self.run.plan.recipe,
            models=(chosen.model,),
            balances=(chosen.balance,) if chunked else (),
            filters=(chosen.filter,) if chunked and chosen.filter else (),
            base_rates=(),
        )


def groups(view: TextView) -> Page:
    shown = np.flatnonzero(view.scored.sums.any(axis=1))
    card = Card(
        charts.group_sheet(view.scored, shown),
        lambda line, _: view.open(view.cases(group=int(shown[line]))),
        in_report=len(shown) <= MOST_REPORTED_GROUPS,
    )
    return Page([[card]])


def paper_tables(view: TextView) -> Page:
    ranking, rate = view.ranking, view.configuration.base_rate

    def card(test_filter: str) -> Card:
        rows = charts.paper_rows(ranking, test_filter, rate)
        return Card(
            charts.paper_table(ranking, test_filter, rate),
            lambda line, _: view.open_errors(rows[line]),
            in_report=not rate and any(c.filter == test_filter for c in rows),
        )

    return Page([[card(test_filter)] for test_filter in FILTERS.ids])


def first_pass(view: TextView) -> Page:
    """Of the method in view if it used the first pass, or else of the nearest one that did."""
    filtered = view.ranking.of.get(replace(view.configuration, filter="retrieved"))
    nearest = (score.detail for score in (view.score, filtered, *view.rivals) if score)
    scored = next((each for each in nearest if each.ranked), None)
    if not (scored and scored.ranked):
        advice = "Tick “In likely passages” on the left and run again to see its curve."
        return Page([[Card(Notice("No first pass in this run so far", advice))]])

    def move(threshold: float | None) -> Response:
        return Response({"retrieval_threshold": threshold and min(threshold, 1.0)})

    dragged = view.choices.get("retrieval_threshold")
    lines = charts.retrieval_curve(scored.ranked, dragged or scored.ranked.threshold)
    curve = Card(lines, lambda line, point: move(float(lines.lines[line].x[point])), move)
    settings = Card(charts.retrieval_settings(scored, scored.ranked), in_report=False)
    kept = view.cases(Category.RETRIEVED, retrieval_threshold=dragged)
    advice = f"{FAIR_TEST} {KEPT}" if dragged else HOW_TO_DRAG
    return Page(
        [[curve], [settings]],
        (3, 2),
        controls=(
            Button("Read these passages", view.open(kept, scored.configuration)),
            Button("Back to the study's threshold", move(None) if dragged else None),
        ),
        text=f"{charts.retrieval_summary(view.ranking, scored, dragged)} {advice}",
    )


def filtering(view: TextView) -> Page:
    ranking, kinds = view.ranking, [("Reweighted", "reweighted")]
    if view.configuration.base_rate:
        kinds[:0] = [("Retrained", "retrained"), ("Retrained, every method", "every")]
    kind = Option.of(view.choices, "filtering", "Kind of curve", kinds)
    controls, retrain = [kind] if len(kinds) > 1 else [], kind.value != "reweighted"

    def card(chart: Lines, behind: list[Configuration]) -> Card:
        def pick(line: int, point: int) -> Response:
            rate = float(chart.lines[line].x[point]) if retrain else behind[line].base_rate
            return view.open(view.errors(), replace(behind[line], base_rate=rate))

        return Card(chart, pick)

    if kind.value == "every":
        sweeps = [[card(*base_rates.sweep_chart(ranking, each))] for each in FILTERS.ids]
        return Page(sweeps, controls=controls)
    taggers = dict.fromkeys(
        replace(s.configuration, filter="all") for s in (view.score, *view.rivals)
    )
    gains = [g for c in taggers if (g := base_rates.FilterGain(ranking, c, retrain)).finding]
    if not gains:
        advice = "Tick the CRF and both places to look, on the left, and run again."
        notice = Notice("No method has run both with the filter and without", advice)
        return Page([[Card(notice)]], controls=controls)
    sheet = Card(
        base_rates.crossover_sheet(gains),
        lambda line, _: Response({"configuration": gains[line].configurations[-1]}),
    )
    chart = card(gains[0].chart(), gains[0].configurations)
    text = f"For {gains[0].name}, filtering pays {gains[0].finding}."
    return Page([[chart], [sheet]], (5, 4), controls, text)


TABS = (
    Tab("Summary", summary, in_report=False, leads=True),
    *COMMON_TABS,
    Tab("Groups", groups, further="The counts and scores in each book or file."),
    Tab("Paper's tables", paper_tables, further="The scores in Muther and Smith's layout."),
    Tab(
        "First pass",
        first_pass,
        further="What is lost by looking only in likely passages?",
    ),
    Tab(
        "Filtering",
        filtering,
        further="When does looking only in likely passages pay?",
    ),
)
