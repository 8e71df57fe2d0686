"""Scores against the base rate, reweighted or retrained, and where filtering stops paying."""

from dataclasses import dataclass, replace

import numpy as np

from rarefind.data.ranges import in_ranges
from rarefind.evaluation import spans
from rarefind.evaluation.charts import Line, Lines, Mark, Sheet, percent
from rarefind.experiments.recipe import Configuration
from rarefind.experiments.text.records import recipe_name
from rarefind.experiments.text.scoring import ScoredStarts, TextRanking

SWEEP = (0.001, 0.01, 0.03, 0.1, 0.3, 0.5, 0.7, 0.9)
WORTHWHILE = 0.005  # the least gain in F1 for which filtering counts as paying
RATE_AXIS = "Base rate: share of passages with a start"
FILTER_NAMES = {"all": "Unfiltered", "retrieved": "Filtered"}
_REWEIGHTED = 1 / (1 + np.geomspace(999, 1 / 9, 120))  # from 0.1% to 90%, even in log odds


@dataclass(frozen=True, eq=False)
class Trend:
    """One configuration's precision, recall and F1 at ascending base rates."""

    rates: np.ndarray
    scores: np.ndarray


def reweighted(scored: ScoredStarts) -> Trend:
    """As if chunks with and without a start came in other proportions. Nothing is retrained."""
    alarms, natural = scored.proposals.starts[~scored.right], scored.truth.rate
    beside_starts = np.count_nonzero(in_ranges(scored.truth.positive_chunks, alarms))
    weight = (1 / _REWEIGHTED - 1) * natural / max(1 - natural, 1e-9)
    weighted = beside_starts + weight * (len(alarms) - beside_starts)
    tallies = np.broadcast_arrays(scored.found.sum(), weighted, (~scored.found).sum())
    return Trend(_REWEIGHTED, spans.precision_recall_f(np.column_stack(tallies)))


def retrained(ranking: TextRanking, configuration: Configuration) -> Trend:
    swept = ranking.sweep(configuration)
    scores = np.array([score.detail.scores for score in swept]).reshape(-1, 3)
    return Trend(np.array([score.configuration.base_rate for score in swept]), scores)


class FilterGain:
    """One tagger with and without the filter, against the base rate."""

    def __init__(self, ranking: TextRanking, configuration: Configuration, retrain: bool) -> None:
        self.retrain, self.name = retrain, recipe_name(configuration)
        self.configurations = [replace(configuration, filter=each) for each in FILTER_NAMES]
        self._trends = [
            retrained(ranking, c) if retrain else reweighted(ranking.of[c].detail)
            for c in self.configurations
            if c in ranking.of
        ]
        self._rates = self._gains = np.zeros(0)
        if len(self._trends) == len(FILTER_NAMES):
            plain, filtered = self._trends
            self._rates, a, b = np.intersect1d(plain.rates, filtered.rates, return_indices=True)
            self._gains = filtered.scores[b, 2] - plain.scores[a, 2] - WORTHWHILE
        rate = spans.crossover(self._rates, self._gains)
        self._crossover = rate and float(f"{rate:.2g}")

    @property
    def finding(self) -> str:
        """Where filtering pays. Empty without results under both filters."""
        if not len(self._rates):
            return ""
        lowest, highest = percent(self._rates[0]), percent(self._rates[-1])
        if not (self._gains > 0).any():
            return f"at no rate from {lowest} to {highest}"
        return (
            f"up to about {percent(self._crossover)}" if self._crossover else f"even at {highest}"
        )

    def chart(self) -> Lines:
        """Only where there is a `finding`."""
        lines = tuple(
            Line(each, trend.rates, trend.scores[:, 2], points=self.retrain)
            for each, trend in zip(FILTER_NAMES.values(), self._trends, strict=True)
        )
        mark = Mark(self._crossover, percent(self._crossover)) if self._crossover else None
        title = f"{self.name}, filtered or not: {'retrained' if self.retrain else 'reweighted'}"
        return Lines(title, RATE_AXIS, "F1", lines, log_x=True, mark=mark)


def crossover_sheet(gains: list[FilterGain]) -> Sheet:
    return Sheet(
        "The base rates at which filtering pays",
        ("Method", "Filtering pays"),
        tuple((gain.name, gain.finding) for gain in gains),
        f"Filtering pays where it adds more than {WORTHWHILE} to F1.",
    )


def sweep_chart(ranking: TextRanking, test_filter: str) -> tuple[Lines, list[Configuration]]:
    """Every training set's retrained F1 under one filter, and what is behind each line."""
    planned = (c for c in ranking.run.plan.configurations if c in ranking.of)
    shown = {recipe_name(c): c for c in planned if c.filter in (test_filter, c.model)}
    trends = {each: retrained(ranking, c) for each, c in shown.items()}
    lines = tuple(Line(each, t.rates, t.scores[:, 2], points=True) for each, t in trends.items())
    chart = Lines(f"{FILTER_NAMES[test_filter]}: retrained", RATE_AXIS, "F1", lines, log_x=True)
    return chart, list(shown.values())
