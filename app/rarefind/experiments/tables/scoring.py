"""How each configuration of a run stands: its measures, and whether it trails the best."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from rarefind.evaluation import classes as measures
from rarefind.evaluation.charts import Sheet
from rarefind.evaluation.scored import Scored
from rarefind.evaluation.significance import Comparison, compare_all, describe_test
from rarefind.experiments.recipe import Configuration
from rarefind.experiments.tables.records import TableRun
from rarefind.tables.models import AUTO, MODELS
from rarefind.tables.strategies import STRATEGIES

NO_BETTER = "no better than chance"


@dataclass(frozen=True, eq=False)
class Standing:
    configuration: Configuration
    confusion: np.ndarray
    hits: np.ndarray  # (groups, classes), as are `totals`
    totals: np.ndarray
    interval: tuple[float, float]
    seconds: float
    finished: bool
    above_chance: bool = False  # even as the best of all the run's configurations
    verdict: str = ""  # against the best at the same base rate

    @property
    def name(self) -> str:
        return configuration_name(self.configuration)

    @property
    def average_recall(self) -> float:
        return measures.average_recall(self.confusion)

    @property
    def interval_text(self) -> str:
        return "{:.3f} to {:.3f}".format(*self.interval)

    @property
    def score_text(self) -> str:
        detail = self.interval_text if self.above_chance or not self.finished else NO_BETTER
        return f"{self.average_recall:.3f} ({detail})"

    @property
    def caption(self) -> str:
        """The one verdict that matters most."""
        if not self.finished:
            return "so far"
        return self.verdict if self.above_chance else NO_BETTER


def configuration_name(configuration: Configuration) -> str:
    name = MODELS[configuration.model].name
    if configuration.model != AUTO:
        name += f" + {STRATEGIES[configuration.balance].name}"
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


def standings(run: TableRun, merges: Mapping[str, str] | None = None) -> list[Standing]:
    """Those with results, the best first. `merges` renames classes before they are measured."""
    found, tries = [], _tries(run)
    for configuration in run.plan.configurations:
        if scored := pooled(run, configuration):
            scored = scored.merged(merges or {})
            tallies = scored.tallies()
            seconds, finished = run.seconds(configuration), run.finished(configuration)
            above, interval = scored.against_chance(tries)
            found.append(
                Standing(
                    configuration, scored.confusion, *tallies, interval, seconds, finished, above
                )
            )
    found.sort(key=lambda each: (each.configuration.base_rate or 0, -each.average_recall))

    verdicts: dict[Standing, str] = {}
    for rate in {each.configuration.base_rate for each in found}:
        rivals = [each for each in found if each.finished and each.configuration.base_rate == rate]
        if len(rivals) > 1:
            tests = compare(rivals)
            verdicts |= {
                each: tests[i, 0].verdict if i else "best" for i, each in enumerate(rivals)
            }
    return [replace(each, verdict=verdicts.get(each, "")) for each in found]


def _tries(run: TableRun) -> int:
    """Configurations that made the very same predictions were only one try at beating chance."""

    def outcome(configuration: Configuration) -> object:
        made = tuple(each.predictions.predicted.tobytes() for each in run.folds_of(configuration))
        return made if run.finished(configuration) else configuration

    return len(set(map(outcome, run.plan.configurations)))


def compare(rivals: Sequence[Standing]) -> dict[tuple[int, int], Comparison]:
    """Paired tests of Average Recall between configurations scored on the same rows."""
    totals = rivals[0].totals
    sizes, occupied = totals.sum(axis=0), totals.sum(axis=1) > 0
    worth = np.nan_to_num(measures.shares(np.ones(1), sizes)) * measures.chance_recall(sizes)
    credit = np.array([each.hits[occupied] @ worth for each in rivals])
    return compare_all(credit[..., None], lambda sums: sums[..., 0])


def verdict_footnote(run: TableRun) -> str:
    rows = run.plan.setup.held_out
    group = run.plan.recipe.group
    noun = f"values of “{group}”" if group else "blocks of time"
    noun = "different rows" if rows.groups is None else noun
    return describe_test(rows.unit_count, noun)


def chance_footnote(run: TableRun) -> str:
    tries, rows = len(run.plan.configurations), run.plan.setup.held_out
    luck = f"the luckiest of {tries} configurations" if tries > 1 else "a lucky model"
    groups = "" if rows.groups is None else f" on {rows.unit_count:,} groups"
    return f"“{NO_BETTER.capitalize()}” means that {luck} could score as much{groups} by guessing."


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
    return found


def ranking(run: TableRun) -> Sheet:
    sheet = ranking_sheet(run, standings(run))
    blend = blend_of(run, Configuration(AUTO, AUTO))
    return replace(sheet, footnote=f"{sheet.footnote} {describe_blend(blend)}") if blend else sheet


def ranking_sheet(run: TableRun, ranked: Sequence[Standing]) -> Sheet:
    lines = tuple(
        (
            each.name,
            each.average_recall,
            each.interval_text,
            each.caption if each.finished else "running",
            float(
                measures.f_scores(each.confusion)[measures.smallest_class(each.confusion.sum(1))]
            ),
            measures.accuracy(each.confusion),
            measures.mutual_information(each.confusion),
            each.seconds,
        )
        for each in ranked
    )
    footnote = ""
    if ranked:
        counts = ranked[0].confusion.sum(axis=1)
        footnote = (
            f"Chance is {measures.chance_recall(counts):.3f}. Class entropy is "
            f"{measures.entropy(counts):.2f} bits; even classes would have "
            f"{measures.even_entropy(counts):.2f}."
        )
    if any(each.caption == NO_BETTER for each in ranked):
        footnote += f" {chance_footnote(run)}"
    if any(each.verdict and each.above_chance for each in ranked):
        footnote += f" {verdict_footnote(run)}"
    columns = (
        *("Configuration", "Average Recall", "95% interval", "Verdict"),
        *("Minority F", "Accuracy", "Mutual information", "Seconds"),
    )
    return Sheet("Ranking by Average Recall", columns, lines, footnote)


def describe_blend(blend: dict[str, float]) -> str:
    parts = sorted(blend.items(), key=lambda part: -part[1])
    shares = ", ".join(f"{name} {share:.0%}" for name, share in parts if share >= 0.005)
    return f"Auto blended: {shares}."
