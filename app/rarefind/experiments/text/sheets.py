"""A text run's scores, laid out as tables and bars."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property

import numpy as np

from rarefind.evaluation import spans
from rarefind.evaluation.charts import Bars, Cell, Sheet
from rarefind.evaluation.significance import Comparison, compare_all, describe_test
from rarefind.experiments.recipe import Configuration
from rarefind.experiments.text.records import TextRun, name, percent
from rarefind.experiments.text.scoring import EXACT, Measure, ScoredStarts
from rarefind.text.taggers import TAGGERS
from rarefind.text.training_sets import TRAINING_SETS

_SCORES = ("Precision", "Recall", "F1")


class Standings:
    """Every configuration that has results, the best first within each base rate."""

    def __init__(
        self, run: TextRun, measure: Measure = EXACT, earlier: "Standings | None" = None
    ) -> None:
        """Whatever has not changed since the `earlier` standings is taken from them."""
        self.run, self.measure = run, measure
        known = earlier.of if earlier and earlier.measure == measure else {}
        self.of: dict[Configuration, ScoredStarts] = {
            c: known[c] if c in known and known[c].folds == folds else ScoredStarts(run, c, measure)
            for c in run.plan.configurations
            if (folds := run.folds_of(c))
        }
        self.order = sorted(self.of, key=self._rank)

    def _rank(self, configuration: Configuration) -> tuple[float, float, int]:
        scored = self.of[configuration]
        return configuration.base_rate or 0, -scored.scores[2], int((~scored.right).sum())

    @cached_property
    def verdicts(self) -> dict[Configuration, str]:
        """Of each finished configuration against the best at its base rate."""
        verdicts: dict[Configuration, str] = {}
        for truth in self.run.plan.setup.truths:
            rivals = [
                c for c in self.order if c.base_rate == truth.base_rate and self.run.finished(c)
            ]
            if len(rivals) > 1:
                tests = _compare([self.of[c] for c in rivals])
                verdicts |= {c: tests[i, 0].verdict if i else "best" for i, c in enumerate(rivals)}
        return verdicts

    def state(self, configuration: Configuration) -> str:
        """Its verdict or, until it has finished, how far it has come."""
        if self.run.finished(configuration):
            return self.verdicts.get(configuration, "")
        return f"{len(self.of[configuration].folds)} of {self.run.plan.folds} folds"


def _compare(rivals: Sequence[ScoredStarts]) -> dict[tuple[int, int], Comparison]:
    sums = np.stack([scored.sums for scored in rivals])
    return compare_all(sums[:, sums.any(axis=(0, 2))], lambda t: spans.scores_of(t)[..., 2])


def _test_note(run: TextRun) -> str:
    setup = run.plan.setup
    return describe_test(len(np.unique(setup.group_of[setup.fold_of >= 0])), setup.group_noun)


def interval_text(interval: np.ndarray) -> str:
    return "" if np.isnan(interval).any() else f"{interval[0]:.3f}–{interval[1]:.3f}"


def ranking_sheet(standings: Standings) -> Sheet:
    run, rows = standings.run, []
    for configuration in standings.order:
        scored = standings.of[configuration]
        rows.append(
            (
                name(configuration),
                *scored.scores.tolist(),
                interval_text(scored.intervals[2]),
                standings.state(configuration),
                *scored.errors,
                seconds_cell(run.seconds(configuration)),
            )
        )
    return Sheet(
        f"Finding “{run.plan.setup.label}”: {standings.measure}",
        (
            *("Method", *_SCORES, "95% interval", "Against best"),
            *("False alarms", "Filtered out", "Missed", "Seconds"),
        ),
        tuple(rows),
        "A known start is filtered out by the first pass, or missed by the tagger. "
        f"Intervals are for F1, from resampling {run.plan.setup.group_noun}. {_test_note(run)}",
    )


def seconds_cell(seconds: float) -> int:
    return max(1, round(seconds))


def ranking(run: TextRun) -> Sheet:
    return ranking_sheet(Standings(run))


def ranking_bars(standings: Standings, shown: Sequence[Configuration]) -> Bars:
    def caption(configuration: Configuration) -> str:
        f1 = standings.of[configuration].scores[2]
        return f"{f1:.3f}  {standings.state(configuration)}".strip()

    rate = shown[0].base_rate
    return Bars(
        "Ranking" + (f" at a base rate of {percent(rate)}" if rate else ""),
        f"F1, {standings.measure}",
        tuple(name(replace(c, base_rate=None)) for c in shown),
        np.array([standings.of[c].scores[2] for c in shown]),
        np.array([standings.of[c].intervals[2] for c in shown]).reshape(-1, 2),
        tuple(map(caption, shown)),
    )


def paper_rows(standings: Standings, test_filter: str, rate: float | None) -> list[Configuration]:
    """In the paper's order. Auto stands in both tables, for comparison."""
    shown = [c for c in standings.of if c.base_rate == rate and c.filter in (test_filter, c.model)]
    chunked = [c for c in shown if TAGGERS[c.model].hook.chunked]
    chunked.sort(key=lambda c: (TAGGERS.ids.index(c.model), TRAINING_SETS.ids.index(c.balance)))
    return [*chunked, *(c for c in shown if c not in chunked)]


def paper_table(standings: Standings, test_filter: str, rate: float | None) -> Sheet:
    """Laid out as Muther and Smith's Tables 1 to 4, with times."""
    run, rows = standings.run, paper_rows(standings, test_filter, rate)
    unfinished = "Some rows lack folds still. " if not all(map(run.finished, rows)) else ""
    return Sheet(
        f"Tested on {test_filter} chunks" + (f", at {percent(rate)}" if rate else ""),
        ("Training set", "Model", "P", "R", "F", "Seconds"),
        tuple(
            (
                c.balance.capitalize(),
                TAGGERS[c.model].name,
                *standings.of[c].scores.tolist(),
                seconds_cell(run.seconds(c)),
            )
            for c in rows
        ),
        f"{unfinished}Scores: {standings.measure}. Seconds are summed over folds, and include the "
        "first pass wherever it is used.",
    )


def group_rows(scored: ScoredStarts) -> np.ndarray:
    return np.flatnonzero(scored.sums.any(axis=1))


def group_sheet(scored: ScoredStarts) -> Sheet:
    setup, groups = scored.setup, group_rows(scored)
    tallies = np.zeros((len(setup.group_names), 3), int)
    np.add.at(tallies, setup.group_of, scored.by_piece(scored.proposals.starts))
    lines = zip(
        tallies[groups].tolist(), spans.scores_of(scored.sums[groups]).tolist(), strict=True
    )
    return Sheet(
        f"{name(scored.configuration)}, in each of the {setup.group_noun}",
        ("Name", "Found", "False alarms", "Missed", *_SCORES),
        tuple((setup.group_names[g], *t, *s) for g, (t, s) in zip(groups, lines, strict=True)),
    )


def comparison(
    ours: Standings, theirs: Standings, configuration: Configuration, other: str
) -> Sheet:
    """Each configuration of another run against one of this run."""
    scored = ours.of[configuration]
    paired = [
        c
        for c in theirs.order
        if ours.run.finished(configuration)
        and theirs.run.finished(c)
        and _same_test(ours.run, theirs.run, scored, theirs.of[c])
    ]
    tests = _compare([scored, *(theirs.of[c] for c in paired)])
    verdicts = {c: tests[index, 0].verdict for index, c in enumerate(paired, 1)}

    def line(where: str, standings: Standings, c: Configuration, verdict: str) -> tuple[Cell, ...]:
        scores, seconds = standings.of[c].scores, seconds_cell(standings.run.seconds(c))
        change = float(scores[2] - scored.scores[2]) if verdict else None
        return where, name(c), *scores.tolist(), change, seconds, verdict

    lines = (line(other, theirs, c, verdicts.get(c, "not comparable")) for c in theirs.order)
    return Sheet(
        f"{other} against {name(configuration)}",
        ("Run", "Method", *_SCORES, "Change in F1", "Seconds", "Verdict"),
        (line("This run", ours, configuration, ""), *lines),
        f"{_test_note(ours.run)} A test needs the same text, labels and folds, all finished.",
    )


def _same_test(ours: TextRun, theirs: TextRun, a: ScoredStarts, b: ScoredStarts) -> bool:
    pairs = (
        (a.gold, b.gold),
        (a.truth.checked_hash, b.truth.checked_hash),
        (a.setup.group_of, b.setup.group_of),
        (a.setup.fold_of, b.setup.fold_of),
    )
    same_data = ours.provenance.data_hash == theirs.provenance.data_hash
    return same_data and all(np.array_equal(left, right) for left, right in pairs)
