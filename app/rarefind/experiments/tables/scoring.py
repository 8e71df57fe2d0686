"""A table run's held-out predictions, pooled and scored."""

from collections.abc import Mapping
from dataclasses import replace
from functools import cached_property
from typing import Any

import numpy as np

from rarefind.evaluation import classes as measures
from rarefind.evaluation.charts import Cell, Mark
from rarefind.evaluation.scored import Scored
from rarefind.evaluation.significance import describe_test
from rarefind.experiments.recipe import Configuration
from rarefind.experiments.tables.records import TableRun
from rarefind.experiments.views.ranking import Ranking, Score
from rarefind.tables.models import AUTO, MODELS
from rarefind.tables.strategies import STRATEGIES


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
    """A score's detail is its confusion matrix. Classes are merged before they are measured."""

    measure = "Average Recall"

    @property
    def merges(self) -> Mapping[str, str]:
        return self.choices.get("merges", {})

    @cached_property
    def tries(self) -> int:
        return _tries(self.run)

    @property
    def settings(self) -> object:
        return self.merges, self.tries

    def score(self, configuration: Configuration) -> Score[np.ndarray] | None:
        if not (scored := pooled(self.run, configuration)):
            return None
        scored = scored.merged(self.merges)
        confusion = scored.confusion
        minority = measures.smallest_class(confusion.sum(axis=1))
        others: dict[str, Cell] = {
            "Minority F": float(measures.f_scores(confusion)[minority]),
            "Accuracy": measures.accuracy(confusion),
            "Mutual information": measures.mutual_information(confusion),
        }
        above_chance, interval = scored.against_chance(self.tries)
        return Score(
            configuration,
            configuration_name(configuration),
            scored.average_recall,
            interval,
            above_chance,
            recall_by_group(scored),
            others,
            confusion,
            original_recall(self.run, configuration, self.merges),
        )

    @staticmethod
    def statistic(tallies: np.ndarray) -> np.ndarray:
        return tallies[..., 0]

    def test_conditions(self, configuration: Configuration) -> tuple[Any, ...]:
        setup, recipe = self.run.plan.setup, self.run.plan.recipe
        thinning = (recipe.seed, recipe.table.rare_class) if recipe.base_rates else ()
        rows, data = setup.held_out, self.run.provenance.data_hash
        return data, setup.classes, rows.gold, rows.units, setup.fold_of, str(thinning)

    @cached_property
    def test_note(self) -> str:
        rows, group = self.run.plan.setup.held_out, self.run.plan.recipe.group
        noun = f"values of “{group}”" if group else "blocks of time"
        return describe_test(rows.unit_count, "different rows" if rows.groups is None else noun)

    @property
    def baseline(self) -> Mark:
        return chance_mark(self.scores[0].detail)

    @property
    def footnote(self) -> str:
        counts = self.scores[0].detail.sum(axis=1)
        blend = describe_blend(blend_of(self.run, Configuration(AUTO, AUTO)))
        return f"Chance is {self.baseline.value:.3f}. {describe_entropy(counts)} {blend}".strip()


def recall_by_group(scored: Scored) -> np.ndarray:
    """Each group's part of the Average Recall, and its rows."""
    hits, totals = scored.tallies()
    sizes = totals.sum(axis=0)
    worth = np.nan_to_num(measures.shares(np.ones(1), sizes)) * measures.chance_recall(sizes)
    return np.column_stack([hits @ worth, totals.sum(axis=1)])


def chance_mark(confusion: np.ndarray) -> Mark:
    counts = confusion.sum(axis=1)
    return Mark(measures.chance_recall(counts), f"chance, 1/{np.count_nonzero(counts)}")


def describe_entropy(counts: np.ndarray) -> str:
    return (
        f"Class entropy is {measures.entropy(counts):.2f} bits; even classes would have "
        f"{measures.even_entropy(counts):.2f}."
    )


def _tries(run: TableRun) -> int:
    """Configurations that made the very same predictions were only one try at beating chance."""

    def outcome(configuration: Configuration) -> object:
        made = tuple(each.predictions.predicted.tobytes() for each in run.folds_of(configuration))
        return made if run.finished(configuration) else configuration

    return len(set(map(outcome, run.plan.configurations)))


def original_recall(
    run: TableRun, configuration: Configuration, merges: Mapping[str, str] | None = None
) -> float | None:
    """Of the same predictions against the labels as they came; None unless some were corrected."""
    corrections = run.provenance.corrections
    if not (corrections and corrections.original and (scored := pooled(run, configuration))):
        return None
    options, merges = run.plan.recipe.table, merges or {}
    scored = scored.merged(merges)

    def as_scored(name: str) -> str:
        renamed = "" if name in options.drop else options.rename.get(name, name)
        return merges.get(renamed, renamed)

    named = {row: as_scored(name) for row, name in corrections.original.items()}
    classes = tuple(dict.fromkeys((*scored.classes, *filter(None, named.values()))))
    gold = scored.gold.astype(np.int64)
    for at in np.flatnonzero(np.isin(scored.rows, list(named))).tolist():
        name = named[scored.rows[at]]
        gold[at] = classes.index(name) if name else -1
    known = gold >= 0
    then = replace(scored, classes=classes, gold=gold[known], predicted=scored.predicted[known])
    return then.average_recall if known.any() else None


def blend_of(run: TableRun, configuration: Configuration) -> dict[str, float]:
    """What `auto` chose: the share of each of its models, averaged over the folds."""
    blends = [r.predictions.blend for r in run.folds_of(configuration) if r.predictions.blend]
    names = dict.fromkeys(name for blend in blends for name in blend)
    return {name: sum(blend.get(name, 0) for blend in blends) / len(blends) for name in names}


def scores(run: TableRun, configuration: Configuration) -> dict[str, Any]:
    scored = pooled(run, configuration)
    if scored is None:
        return {}
    confusion = scored.confusion
    counts = confusion.sum(axis=1)
    minority = measures.smallest_class(counts)
    above_chance, interval = scored.against_chance(_tries(run))
    found = {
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
    if (original := original_recall(run, configuration)) is not None:
        found["original_average_recall"] = original
    return found


def describe_blend(blend: dict[str, float]) -> str:
    parts = sorted(blend.items(), key=lambda part: -part[1])
    shares = ", ".join(f"{name} {share:.0%}" for name, share in parts if share >= 0.005)
    return f"Auto blended: {shares}." if blend else ""
