"""Scores against the base rate, reweighted or retrained, and where filtering stops paying."""

from dataclasses import dataclass, replace

import numpy as np

from rarefind.data.ranges import in_ranges
from rarefind.evaluation import spans
from rarefind.evaluation.charts import Line, Lines, Mark, Sheet
from rarefind.experiments.recipe import Configuration
from rarefind.experiments.text.records import name, percent, recipe_name
from rarefind.experiments.text.scoring import ScoredStarts
from rarefind.experiments.text.sheets import Standings

SWEEP = (0.001, 0.01, 0.03, 0.1, 0.3, 0.5, 0.7, 0.9)
WORTHWHILE = 0.005  # the least gain in F1 for which filtering counts as paying
_REWEIGHTED = 1 / (1 + np.geomspace(999, 1 / 9, 120))  # from 0.1% to 90%, even in log odds
_FILTERED = {"all": "Unfiltered", "retrieved": "Filtered"}
_RATE_AXIS = "Base rate: share of passages with a start"


@dataclass(frozen=True, eq=False)
class Trend:
    """One configuration's precision, recall and F1 at ascending base rates."""

    rates: np.ndarray
    scores: np.ndarray


@dataclass(frozen=True, eq=False)
class RateChart:
    lines: Lines
    configurations: list[Configuration]  # behind each line


def reweighted(scored: ScoredStarts) -> Trend:
    """As if chunks with and without a start came in other proportions. Nothing is retrained."""
    alarms, natural = scored.proposals.starts[~scored.right], scored.truth.rate
    beside_starts = np.count_nonzero(in_ranges(scored.truth.positive_chunks, alarms))
    weight = (1 / _REWEIGHTED - 1) * natural / max(1 - natural, 1e-9)
    weighted = beside_starts + weight * (len(alarms) - beside_starts)
    tallies = np.broadcast_arrays(scored.found.sum(), weighted, (~scored.found).sum())
    return Trend(_REWEIGHTED, spans.precision_recall_f(np.column_stack(tallies)))


def retrained(standings: Standings, configuration: Configuration) -> Trend:
    rates = sorted(filter(None, (truth.base_rate for truth in standings.run.plan.setup.truths)))
    swept = [c for r in rates if standings.run.finished(c := replace(configuration, base_rate=r))]
    scores = np.array([standings.of[c].scores for c in swept]).reshape(-1, 3)
    return Trend(np.array([c.base_rate for c in swept]), scores)


class BaseRates:
    """A configuration against the base rate, beside its twin under the other filter."""

    def __init__(self, standings: Standings, configuration: Configuration, retrain: bool) -> None:
        self.configuration, self.retrain = configuration, retrain
        twins = {
            f: replace(configuration, filter=f) for f in (configuration.filter, "all", "retrieved")
        }
        self.trends = {
            test_filter: retrained(standings, c) if retrain else reweighted(standings.of[c])
            for test_filter, c in twins.items()
            if c in standings.of
        }
        self._natural = None if retrain else standings.of[configuration].truth.rate

    def scores_chart(self) -> RateChart:
        trend = self.trends[self.configuration.filter]
        named = zip(("Precision", "Recall", "F1"), trend.scores.T, strict=True)
        lines = tuple(Line(each, trend.rates, y, points=self.retrain) for each, y in named)
        how = "retrained at each rate" if self.retrain else "if starts were rarer or commoner"
        title = f"{name(replace(self.configuration, base_rate=None))}, {how}"
        mark = Mark(self._natural, "this text") if self._natural else None
        chart = Lines(title, _RATE_AXIS, "Score", lines, log_x=True, mark=mark)
        return RateChart(chart, [self.configuration] * len(lines))

    def _gains(self) -> tuple[np.ndarray, np.ndarray]:
        if not {"all", "retrieved"} <= self.trends.keys():
            return np.zeros(0), np.zeros(0)
        plain, filtered = self.trends["all"], self.trends["retrieved"]
        rates, a, b = np.intersect1d(plain.rates, filtered.rates, return_indices=True)
        return rates, filtered.scores[b, 2] - plain.scores[a, 2] - WORTHWHILE

    def _crossover(self) -> float | None:
        rate = spans.crossover(*self._gains())
        return rate and float(f"{rate:.2g}")

    def filter_chart(self) -> RateChart:
        """Only where there is a `verdict`."""
        rate = self._crossover()
        lines = tuple(
            Line(each, self.trends[f].rates, self.trends[f].scores[:, 2], points=self.retrain)
            for f, each in _FILTERED.items()
        )
        mark = Mark(rate, percent(rate)) if rate else None
        how = "retrained" if self.retrain else "reweighted"
        title = f"{recipe_name(self.configuration)}, filtered or not: {how}"
        return RateChart(
            Lines(title, _RATE_AXIS, "F1", lines, log_x=True, mark=mark),
            [replace(self.configuration, filter=test_filter) for test_filter in _FILTERED],
        )

    @property
    def verdict(self) -> str:
        """Empty without results under both filters."""
        rates, gains = self._gains()
        if not len(rates):
            return ""
        if not (gains > 0).any():
            return f"Filtering pays at no rate from {percent(rates[0])} to {percent(rates[-1])}."
        if rate := self._crossover():
            return f"Filtering stops paying at a base rate of about {percent(rate)}."
        return f"There is no crossover: filtering still pays at {percent(rates[-1])}."


def crossovers(standings: Standings, retrain: bool) -> Sheet:
    taggers = {recipe_name(c): c for c in standings.of if c.filter == "retrieved"}
    verdicts = {each: BaseRates(standings, c, retrain).verdict for each, c in taggers.items()}
    return Sheet(
        f"Where filtering stops paying: {'retrained' if retrain else 'reweighted'}",
        ("Method", "Finding"),
        tuple(line for line in verdicts.items() if line[1]),
        f"Filtering pays where it adds more than {WORTHWHILE} to F1.",
    )


def sweep_chart(standings: Standings, test_filter: str) -> RateChart:
    """Every training set's retrained F1 under one filter."""
    shown = {recipe_name(c): c for c in standings.of if c.filter in (test_filter, c.model)}
    trends = {each: retrained(standings, c) for each, c in shown.items()}
    lines = tuple(Line(each, t.rates, t.scores[:, 2], points=True) for each, t in trends.items())
    chart = Lines(f"{_FILTERED[test_filter]}: retrained", _RATE_AXIS, "F1", lines, log_x=True)
    return RateChart(chart, list(shown.values()))
