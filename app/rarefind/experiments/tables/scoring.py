"""A table run's held-out predictions, pooled and scored."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import replace
from functools import cached_property
from typing import Any

import numpy as np

from rarefind.evaluation import classes as measures
from rarefind.evaluation.charts import Cell, Mark, Sheet
from rarefind.evaluation.learning_curve import LearningCurve, Point
from rarefind.evaluation.measures import AVERAGE_RECALL, MEASURES, SAVINGS, Outcomes
from rarefind.evaluation.scored import Scored
from rarefind.evaluation.significance import describe_test
from rarefind.experiments.recipe import Configuration, Recipe
from rarefind.experiments.tables.criteria import Criteria
from rarefind.experiments.tables.records import TableRun
from rarefind.experiments.tables.shares import by_whole_groups
from rarefind.experiments.tables.tuning import combination_name
from rarefind.experiments.tables.tuning_charts import chosen_by_fold, times_kept
from rarefind.experiments.views.pages import Choices, Option
from rarefind.experiments.views.ranking import Ranking, Score
from rarefind.tables.models import AUTO, MODELS
from rarefind.tables.strategies import STRATEGIES

_DEFINITIONS = "\n".join(f"{each.name}: {each.about}" for each in MEASURES)


def configuration_name(configuration: Configuration) -> str:
    name = MODELS.name_of(configuration.model)
    if configuration.model != AUTO:
        name += f" + {STRATEGIES.name_of(configuration.balance)}"
    rate = configuration.base_rate
    return name if rate is None else f"{name} at {100 * rate:g}%"


def pooled(run: TableRun, configuration: Configuration) -> Scored | None:
    """The held-out predictions of the folds so far; None until there are some."""
    folds = [result.predictions for result in run.folds_of(configuration)]
    if not any(len(fold.rows) for fold in folds):
        return None
    setup, rows = run.plan.setup, np.concatenate([fold.rows for fold in folds])
    return Scored(
        setup.classes,
        rows,
        setup.held_out.gold[rows],
        np.concatenate([fold.predicted for fold in folds]),
        np.concatenate([fold.scores for fold in folds]),
        setup.held_out.units[rows],
        folds[0].calibrated,
        None if setup.held_out.blocks is None else setup.held_out.blocks[rows],
    )


class TableRanking(Ranking[np.ndarray]):
    """A score's detail is its confusion matrix, after any merging of classes and any costs."""

    @cached_property
    def criteria(self) -> Criteria:
        return Criteria.of(self.run, self.choices)

    @property
    def measure(self) -> str:
        chosen = self.criteria.measure
        plain = chosen.hook.uses_scores and not self.criteria.calibrated
        return f"{chosen.name} (uncalibrated)" if plain else chosen.name

    @property
    def merges(self) -> Mapping[str, str]:
        return self.criteria.merges

    @cached_property
    def tries(self) -> int:
        return _tries(self.run, self.criteria)

    @property
    def settings(self) -> object:
        return self.criteria, self.tries

    @property
    def measure_options(self) -> tuple[Option, ...]:
        chosen = self.criteria.measure
        offered = [(MEASURES[each].name, each) for each in self.criteria.offered]
        name = "Measure that ranks"
        return (Option("rank_by", name, offered, chosen.id, "Rank by", _DEFINITIONS),)

    @property
    def in_force(self) -> Choices:
        return {**self.choices, "rank_by": self.criteria.rank_by, "costs": self.criteria.costs}

    @property
    def recipe(self) -> Recipe:
        """It has the classes as they were trained, which costs of merged ones do not fit."""
        recipe = self.run.plan.recipe
        criteria = Criteria.of(self.run, {**self.choices, "merges": {}})
        rank_by = criteria.rank_by if "rank_by" in self.choices else recipe.rank_by
        rank_by = None if rank_by == SAVINGS and not criteria.costs else rank_by
        return replace(recipe, rank_by=rank_by, costs=criteria.costs)

    def outcomes(self, configuration: Configuration) -> Outcomes:
        """Of one that has a score."""
        scored = pooled(self.run, configuration)
        assert scored
        return self.criteria.outcomes(scored)

    def score(self, configuration: Configuration) -> Score[np.ndarray] | None:
        scored = pooled(self.run, configuration)
        return self._score(configuration, scored) if scored else None

    def learning_curve(self, configuration: Configuration) -> LearningCurve | None:
        """It has the shares that every fold had enough rows for."""
        score, scored = self.of.get(configuration), pooled(self.run, configuration)
        if not (self.run.plan.recipe.learning_curve and score and score.finished and scored):
            return None
        setup, recipe, scores = self.run.plan.setup, self.run.plan.recipe, []
        points: list[Point] = []
        folds = (each.predictions.shares for each in self.run.folds_of(configuration))
        for halvings, shares in enumerate(zip(*folds, strict=False)):
            predicted = np.concatenate([each.predicted for each in shares])
            values = np.concatenate([each.scores for each in shares])
            its = self._score(configuration, replace(scored, predicted=predicted, scores=values))
            assert its
            rows, groups = np.mean([(each.rows, each.groups) for each in shares], axis=0).tolist()
            groups = groups if by_whole_groups(setup.training) else None
            points.insert(0, Point(0.5**halvings, round(rows), groups, its.value, its.interval))
            scores.append(its)
        noun = f"groups (“{recipe.group}”)" if recipe.group else "blocks of time"
        units = setup.held_out.unit_count, self._unit_noun, noun
        curve = LearningCurve(score.name, self.measure, tuple(points), score.at_chance, *units)
        if len(scores) < 2:
            return curve
        interval, test = self.difference_interval(*scores[:2]), self.compare(scores[:2])[0, 1]
        return replace(curve, gain_interval=interval, p=test.p)

    def _score(self, configuration: Configuration, scored: Scored) -> Score[np.ndarray] | None:
        outcomes, measure = self.criteria.outcomes(scored), self.criteria.measure.hook
        tallies, confusion = measure.tallies(outcomes), outcomes.scored.confusion
        if np.isnan(value := float(measure.statistic(tallies.sum(axis=0)))):
            return None  # the folds so far hold one class
        minority = measures.smallest_class(outcomes.counts)
        others: dict[str, Cell] = {
            "Average Recall": outcomes.scored.average_recall,
            "Minority F": float(measures.f_scores(confusion)[minority]),
            "Accuracy": measures.accuracy(confusion),
            "Mutual information": measures.mutual_information(confusion),
        }
        others.pop(self.measure, None)
        above_chance, interval = _against_chance(outcomes, self.criteria, self.tries)
        tested = _tested(outcomes, self.criteria)
        few_groups = not above_chance and tested.beats_chance_in_most_groups(self.tries)
        original = as_first_labelled(self.run, outcomes.scored, self.merges)
        return Score(
            configuration,
            configuration_name(configuration),
            value,
            interval,
            above_chance,
            tallies,
            others,
            confusion,
            measure.value(replace(outcomes, scored=original)) if original else None,
            measure.step(outcomes),
            few_groups,
        )

    def statistic(self, tallies: np.ndarray) -> np.ndarray:
        return self.criteria.measure.hook.statistic(tallies)

    def measure_sheet(self) -> Sheet:
        chosen = self.criteria.measure
        shown = [MEASURES[each] for each in dict.fromkeys((chosen.id, *self.criteria.offered))]

        def line(score: Score) -> tuple[Cell, ...]:
            outcomes = self.outcomes(score.configuration)
            return score.name, *(_or_none(each.hook.value(outcomes)) for each in shown)

        return Sheet(
            f"Ranking by {chosen.name}, with every measure",
            ("Configuration", *(each.name for each in shown)),
            tuple(map(line, self.scores)),
            f"{chosen.name}: {chosen.about} The rare class is “{self.criteria.rare_class}”.",
        )

    def sheets(self) -> list[Sheet]:
        tuned = tuple(
            (score.name, *most)
            for score in self.scores
            if (most := most_chosen(self.run, score.configuration))
        )
        columns = "Configuration", "Chosen most often", "Folds"
        return [*super().sheets(), *([Sheet("Tuning", columns, tuned)] if tuned else [])]

    def test_conditions(self, configuration: Configuration) -> tuple[Any, ...]:
        setup, recipe = self.run.plan.setup, self.run.plan.recipe
        thinning = (recipe.seed, recipe.table.rare_class) if recipe.base_rates else ()
        rows, data = setup.held_out, self.run.provenance.data_hash
        return data, setup.classes, rows.gold, rows.units, setup.fold_of, str(thinning)

    @cached_property
    def test_note(self) -> str:
        return describe_test(self.run.plan.setup.held_out.unit_count, self._unit_noun)

    @property
    def _unit_noun(self) -> str:
        setup, group = self.run.plan.setup, self.run.plan.recipe.group
        noun = f"values of “{group}”" if group else "blocks of time"
        return "different rows" if setup.held_out.groups is None else noun

    @cached_property
    def baseline(self) -> Mark | None:
        if self.criteria.rank_by == AVERAGE_RECALL:
            return chance_mark(self.scores[0].detail)
        chance = self.criteria.measure.hook.chance
        return (
            Mark(chance(self.outcomes(self.scores[0].configuration)), "chance") if chance else None
        )

    @property
    def footnote(self) -> str:
        sentences = (
            f"Chance is {self.baseline.value:.3f}." if self.baseline else "",
            "Costs set the decisions." * bool(self.criteria.costs),
            describe_entropy(self.scores[0].detail.sum(axis=1)),
            describe_blend(blend_of(self.run, Configuration(AUTO, AUTO))),
        )
        return " ".join(filter(None, sentences))


def _tested(outcomes: Outcomes, criteria: Criteria) -> Scored:
    """One test serves every measure: whether the predictions tell anything about the labels.

    For a measure of the scores it is of the class that each row's scores most favour, since a
    model that never predicts the rare class may still sort the rows well.
    """
    scored = outcomes.scored
    if not criteria.measure.hook.uses_scores:
        return scored
    lifts = scored.scores / np.maximum(scored.scores.mean(axis=0, dtype=float), 1e-12)
    return replace(scored, predicted=lifts.argmax(axis=1))


def _against_chance(
    outcomes: Outcomes, criteria: Criteria, tries: int
) -> tuple[bool, tuple[float, float]]:
    measure = criteria.measure.hook
    above_chance, interval = _tested(outcomes, criteria).against_chance(tries)
    if criteria.rank_by == AVERAGE_RECALL:
        return above_chance, interval
    low, high = measure.interval(outcomes)
    if measure.chance and not above_chance:
        low = min(low, measure.chance(outcomes))
    return above_chance, (low, high)


def _or_none(value: float) -> float | None:
    return None if np.isnan(value) else value


def chance_mark(confusion: np.ndarray) -> Mark:
    counts = confusion.sum(axis=1)
    return Mark(measures.chance_recall(counts), f"chance, 1/{np.count_nonzero(counts)}")


def describe_entropy(counts: np.ndarray) -> str:
    return (
        f"Class entropy is {measures.entropy(counts):.2f} bits; even classes would have "
        f"{measures.even_entropy(counts):.2f}."
    )


def _tries(run: TableRun, criteria: Criteria) -> int:
    """Configurations that made the very same predictions were only one try at beating chance."""
    if criteria.costs or criteria.measure.hook.uses_scores:
        return len(run.plan.configurations)

    def outcome(configuration: Configuration) -> object:
        made = tuple(each.predictions.predicted.tobytes() for each in run.folds_of(configuration))
        return made if run.finished(configuration) else configuration

    return len(set(map(outcome, run.plan.configurations)))


def original_recall(run: TableRun, configuration: Configuration) -> float | None:
    scored = run.provenance.corrections and pooled(run, configuration)
    original = as_first_labelled(run, scored, {}) if scored else None
    return original.average_recall if original else None


def as_first_labelled(run: TableRun, scored: Scored, merges: Mapping[str, str]) -> Scored | None:
    """The same predictions with the labels as they came; None unless some were corrected."""
    corrections, options = run.provenance.corrections, run.plan.recipe.table
    if not (corrections and corrections.original):
        return None

    def as_scored(name: str) -> str:
        renamed = "" if name in options.drop else options.rename.get(name, name)
        return merges.get(renamed, renamed)

    named = {row: as_scored(name) for row, name in corrections.original.items()}
    classes = tuple(dict.fromkeys((*scored.classes, *filter(None, named.values()))))
    gold = scored.gold.astype(np.int64)
    for at in np.flatnonzero(np.isin(scored.rows, list(named))).tolist():
        name = named[scored.rows[at]]
        gold[at] = classes.index(name) if name else -1
    if not (known := gold >= 0).any():
        return None
    scores = np.pad(scored.scores, ((0, 0), (0, len(classes) - len(scored.classes))))
    rows, predicted, units = (each[known] for each in (scored.rows, scored.predicted, scored.units))
    return Scored(classes, rows, gold[known], predicted, scores[known], units, scored.calibrated)


def blend_of(run: TableRun, configuration: Configuration) -> dict[str, float]:
    """What `auto` chose: the share of each of its models, averaged over the folds."""
    blends = [r.predictions.blend for r in run.folds_of(configuration) if r.predictions.blend]
    names = dict.fromkeys(name for blend in blends for name in blend)
    return {name: sum(blend.get(name, 0) for blend in blends) / len(blends) for name in names}


def most_chosen(run: TableRun, configuration: Configuration) -> tuple[str, str] | None:
    """What tuning chose most often, and in how many folds."""
    folds = chosen_by_fold(run, configuration).values()
    names = Counter(combination_name(each.settings, each.values) for each in folds)
    return next(((name, f"{n} of {len(folds)}") for name, n in names.most_common(1)), None)


def scores(run: TableRun, configuration: Configuration) -> dict[str, Any]:
    scored = pooled(run, configuration)
    if scored is None:
        return {}
    criteria = Criteria.of(run, {})
    outcomes = criteria.outcomes(scored)
    scored = outcomes.scored
    confusion = scored.confusion
    counts = confusion.sum(axis=1)
    minority = measures.smallest_class(counts)
    tries = _tries(run, criteria)
    above_chance, interval = scored.against_chance(tries)
    ranking_interval = interval
    if criteria.rank_by != AVERAGE_RECALL:
        above_chance, ranking_interval = _against_chance(outcomes, criteria, tries)
    found: dict[str, Any] = {
        each.replace("-", "_"): _or_none(MEASURES[each].hook.value(outcomes))
        for each in criteria.offered
        if criteria.calibrated or not MEASURES[each].hook.uses_scores  # or `run` would disagree
    }
    found |= {
        "rank_by": criteria.rank_by,
        "rank_by_interval": list(map(_or_none, ranking_interval)),
        "average_recall": scored.average_recall,
        "average_recall_interval": list(interval),
        "above_chance": above_chance,
        "average_recall_loss": 1 - scored.average_recall,
        "baseline": measures.chance_recall(counts),
        "accuracy": measures.accuracy(confusion),
        "minority_class": scored.classes[minority],
        "minority_f": float(measures.f_scores(confusion)[minority]),
        "mutual_information": measures.mutual_information(confusion),
        "entropy": measures.entropy(counts),
        "even_entropy": measures.even_entropy(counts),
        "classes": list(scored.classes),
        "confusion": confusion.tolist(),
    }
    rare = scored.classes.index(run.plan.recipe.table.rare_class)
    found["rare_class"] = scored.classes[rare]
    for key, values in (("precision", measures.precisions), ("recall", measures.recalls)):
        found[f"rare_{key}"] = float(np.nan_to_num(values(confusion)[rare]))
    if blend := blend_of(run, configuration):
        found["blend"] = blend
    if folds := chosen_by_fold(run, configuration).values():
        found["chosen"] = [
            dict(zip(map(".".join, c.settings), c.values, strict=True)) for c in folds
        ]
    if kept := times_kept(run, configuration):
        found["kept"] = kept
    if original := as_first_labelled(run, scored, {}):
        found["original_average_recall"] = original.average_recall
    return found


def describe_blend(blend: dict[str, float]) -> str:
    parts = sorted(blend.items(), key=lambda part: -part[1])
    shares = ", ".join(f"{name} {share:.0%}" for name, share in parts if share >= 0.005)
    return f"Auto blended: {shares}." if blend else ""
