"""A table run in the results view, and the tabs that only tables have."""

from dataclasses import replace
from functools import cached_property
from typing import cast

import numpy as np

from rarefind.evaluation import classes as measures
from rarefind.evaluation.charts import Lines, Sheet
from rarefind.evaluation.curves import precision_recall
from rarefind.evaluation.measures import Outcomes
from rarefind.evaluation.scored import Scored
from rarefind.experiments.recipe import Configuration, Recipe
from rarefind.experiments.tables import charts, tuning_charts
from rarefind.experiments.tables.cases import RowOutcome, RowSubset, chained
from rarefind.experiments.tables.records import scored_table
from rarefind.experiments.tables.scoring import TableRanking, most_chosen
from rarefind.experiments.tables.words import word_bars
from rarefind.experiments.views.pages import Card, Notice, Option, Page, Response
from rarefind.experiments.views.ranking import Score
from rarefind.experiments.views.view import RunView, ThresholdCurve, Tradeoff, reachable_rates

LISTED_ERRORS = 200
RETRAINED_RATES = (0.01, 0.02, 0.05, 0.1, 0.2, 0.35, 0.5)


class TableView(RunView[TableRanking]):
    @cached_property
    def outcomes(self) -> Outcomes:
        return self.ranking.outcomes(self.configuration)

    @property
    def scored(self) -> Scored:
        return self.outcomes.scored

    @property
    def classes(self) -> tuple[str, ...]:
        merges = self.ranking.merges
        return tuple(dict.fromkeys(merges.get(name, name) for name in self.run.plan.setup.classes))

    @property
    def rare_class(self) -> str:
        return self.ranking.criteria.rare_class

    @property
    def target(self) -> str:
        chosen = self.choices.get("target")
        return chosen if chosen in self.classes else self.rare_class

    @property
    def target_options(self) -> tuple[Option, ...]:
        classes = [(name, name) for name in self.classes]
        return (Option("target", "Class to find", classes, self.target, caption="Class"),)

    @property
    def remark(self) -> str:
        counts, rare = self.score.detail, self.outcomes.rare
        hits, labelled, flagged = counts[rare, rare], counts[rare].sum(), counts[:, rare].sum()
        said = f"The one in view never predicts “{self.rare_class}”."
        if flagged:
            said = (
                f"The one in view finds {hits:,} of {labelled:,} “{self.rare_class}” among the "
                f"{flagged:,} rows that it flags: a precision of {hits / flagged:.3f}."
            )
        if self.ranking.criteria.costs:
            said += " Your costs set the decisions."
        if most := most_chosen(self.run, self.configuration):
            said += " Tuning chose {} in {} folds: see Features and errors.".format(*most)
        elif tuning_charts.times_kept(self.run, self.configuration):
            said += " The columns that it kept are under Features and errors."
        if charts.rule_sheet(self.run, self.configuration):
            said += " The tree's rules are under Features and errors."
        return said

    def _subset(self, pick: RowSubset) -> RowSubset:
        return replace(pick, merges=self.ranking.merges, costs=self.ranking.criteria.costs)

    def rows(self, pick: RowSubset) -> Response:
        return self.open(self._subset(pick))

    def errors(self) -> RowSubset:
        return self._subset(RowSubset(RowOutcome.ERRORS))

    def flagged(self, place: float | None, configuration: Configuration) -> RowSubset:
        threshold = None if place is None else (self.target, place)
        return self._subset(RowSubset(predicted=self.target, threshold=threshold))

    def labelled(self) -> RowSubset:
        return self._subset(RowSubset(gold=self.target))

    def pick_class(self, position: int, _: int) -> Response:
        return self.rows(RowSubset(gold=self.classes[position]))

    def bars(self) -> Card:
        return Card(charts.class_bars(self.scored), self.pick_class)

    def matrix(self) -> Card:
        def pick(gold: int, predicted: int) -> Response:
            return self.rows(RowSubset(gold=self.classes[gold], predicted=self.classes[predicted]))

        return Card(charts.confusion_matrix(self.scored), pick)

    def measure_cards(self) -> list[Card]:
        matrix, grid = charts.grid_matrix(self.run, self.rivals, self.ranking.measure)

        def pick(model: int, strategy: int) -> Response:
            score = grid[model][strategy]
            return self.open_errors(score.configuration) if score else Response()

        is_grid = min(matrix.values.shape) > 2  # else the ranking says as much
        return [Card(matrix, pick, height=2 + len(grid), in_report=is_grid)]

    def tradeoff(self) -> Tradeoff:
        scored, target, place = self.scored, self.classes.index(self.target), self.dragged
        scores = scored.scores[:, target]
        curve = ThresholdCurve(self.configuration, *precision_recall(scores, scored.gold == target))
        tested = scored if place is None else scored.with_threshold(target, place)
        if place is None:  # where as many rows are flagged as the model flags
            place = float(np.quantile(scores, np.mean(scored.predicted != target)))
        hits = tested.confusion[target, target]
        return Tradeoff(
            axis=f"{scored.score_name} from which “{self.target}” is predicted",
            by_rank=False,
            curves=(curve,),
            place=place,
            hits=hits,
            false_alarms=tested.confusion[:, target].sum() - hits,
            missed=tested.confusion[target].sum() - hits,
            value=self.ranking.criteria.measure.hook.value(replace(self.outcomes, scored=tested)),
            meaning=scored.score_meaning,
        )

    def reweighted(self) -> Lines:
        return charts.reweighted_lines(self.scored, self.classes.index(self.target))

    def retrained(self) -> list[tuple[Score, tuple[float, ...]]]:
        if self.target != self.rare_class or self.ranking.merges:
            return []
        at = self.classes.index(self.target)
        return [
            (score, (measures.precisions(score.detail)[at], measures.recalls(score.detail)[at]))
            for score in self.ranking.sweep(self.configuration)
        ]

    def sweep_recipe(self) -> Recipe:
        recipe, counts = self._recipe_alone(), self.score.detail.sum(axis=1)
        rates = reachable_rates(
            RETRAINED_RATES, counts[self.classes.index(self.target)], sum(counts)
        )
        return replace(
            recipe, base_rates=rates, table=replace(recipe.table, rare_class=self.target)
        )

    def curve_recipe(self) -> Recipe:
        recipe, ran = replace(self._recipe_alone(), learning_curve=True), self.run.plan.recipe
        if self.score.at_chance:  # alone, the luckiest of many might pass for better than chance
            return replace(
                recipe, models=ran.models, balances=ran.balances, base_rates=ran.base_rates
            )
        return replace(recipe, base_rates=tuple(filter(None, [self.configuration.base_rate])))

    def model_recipe(self) -> Recipe:
        recipe = self._recipe_alone()
        if self.kept_threshold is None:
            return recipe
        options = replace(
            recipe.table,
            threshold_class=self.target,  # tuning still goes by the rare class, as in the study
            threshold=self.kept_threshold,
            threshold_is_probability=self.scored.calibrated,
        )
        return replace(recipe, table=options)

    def _recipe_alone(self) -> Recipe:
        """With the classes as they are in view."""
        recipe, chosen = self.run.plan.recipe, self.configuration
        renamed = chained(recipe.table.rename, self.ranking.merges)
        options = replace(recipe.table, rename=renamed, rare_class=self.rare_class)
        criteria = self.ranking.criteria
        recipe = replace(recipe, table=options, rank_by=criteria.rank_by, costs=criteria.costs)
        recipe = replace(recipe, base_rates=(), learning_curve=False)
        return replace(recipe, models=(chosen.model,), balances=(chosen.balance,))

    def error_sheet(self, most: int) -> Sheet:
        return charts.error_sheet(self.run, scored_table(self.study_data), self.scored, most)


def classes_and_groups(view: TableView) -> Page:
    classes = Card(charts.class_sheet(view.scored), view.pick_class)
    if not view.run.plan.setup.held_out.group_names:
        advice = "Choose a group, such as the speaker, on the Data page, and run again."
        return Page([[classes], [Card(Notice("No groups", advice))]], (2, 1))
    names = [("All classes", None), *((name, name) for name in view.classes)]
    option = Option.of(view.choices, "group_class", "Class whose recall is shown", names)
    target = None if option.value is None else view.classes.index(option.value)
    shown = charts.shown_groups(view.scored).tolist()
    bars = charts.group_bars(view.run, view.scored, target)
    if view.choices.get("anonymous"):  # a group may be a patient
        bars = replace(bars, names=tuple(f"Group {n + 1}" for n in range(len(shown))))
    groups = Card(
        bars,
        lambda bar, _: view.rows(RowSubset(gold=option.value, group=shown[bar])),
        control=option,
    )
    return Page([[classes], [groups]], (3, 2))


def features_and_errors(view: TableView) -> Page:
    sheet, bars = view.error_sheet(LISTED_ERRORS), charts.feature_bars(view.run, view.configuration)
    rows = [cast(int, line[0]) - 1 for line in sheet.rows]  # people count from one
    errors = Card(
        replace(sheet, footnote=f"{sheet.footnote} Open one to decide."),
        lambda line, _: view.rows(RowSubset(RowOutcome.ERRORS, row=rows[line])),
        in_report=False,
    )
    words, important = word_bars(view.run, view.configuration), []
    if bars and not (words and len(bars.names) == 1):
        important.append(Card(bars, lambda bar, _: view.rows(RowSubset(feature=bars.names[bar]))))
    if words:  # which are quoted from the data, and may be people's names
        important.append(Card(words, in_report=False))
    cards = [important, [errors]] if important else [[errors]]
    if not (sections := leading_sections(view)):
        return Page(cards, (4, 5))
    sections["Features and errors"] = cards
    option = Option.of(view.choices, "section", "What to show", [(n, n) for n in sections])
    return Page(sections[option.value], controls=[option])


def leading_sections(view: TableView) -> dict[str, list[list[Card]]]:
    """What the tab of features offers before them, where the configuration has any."""
    sections = {}
    if tuning := _tuning_cards(view):
        sections["Tuning and columns kept"] = tuning
    if rules := charts.rule_sheet(view.run, view.configuration):
        sections["Rules"] = [[Card(rules, in_report=False)]]
    return sections


def _tuning_cards(view: TableView) -> list[list[Card]]:
    of = view.run, view.configuration
    sheets = tuning_charts.fold_sheet(*of), tuning_charts.value_sheet(*of)
    cards = [Card(sheet) for sheet in sheets if sheet]
    if not (bars := tuning_charts.kept_bars(*of)):
        return [[card] for card in cards]
    kept = Card(bars, lambda bar, _: view.rows(RowSubset(feature=bars.names[bar])))
    return [cards, [kept]] if cards else [[kept]]
