"""The scores of a comparison, its ranks and tests, and what they leave out."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from rarefind.core.wording import listed
from rarefind.evaluation.measures import MEASURES
from rarefind.evaluation.ranks import RankTests, complete_part, rank_tests
from rarefind.evaluation.significance import LEVEL
from rarefind.experiments.comparison.running import Dataset
from rarefind.experiments.study import study_type_of, summary
from rarefind.experiments.views.pages import Option


class ScoreTable:
    """`scores` has every data set and method, the best method first. The tests are of the `ranked`
    data sets and of the first `contenders` methods, which all have scores there."""

    def __init__(self, datasets: Sequence[Dataset], rank_by: str | None = None) -> None:
        """A measure that it `lacks` leaves the ranks as the recipe has them."""
        tables = (each.run for each in datasets if each.run and each.run.kind == "table")
        self._calibrated = all(r.predictions.calibrated for run in tables for r in run.results)
        if rank_by and not self.lacks(rank_by):
            datasets = [each.ranked_by(rank_by) for each in datasets]
        self.datasets = list(datasets)
        runs = [each.run for each in datasets if each.run]
        study_type = study_type_of(runs[0].kind if runs else "table")
        methods = list(dict.fromkeys(c for run in runs for c in run.plan.configurations))
        scores = np.array([[each.scores.get(c, np.nan) for c in methods] for each in datasets])
        scored = np.flatnonzero(np.isfinite(scores).any(axis=1))
        rows, kept = complete_part(scores[scored])
        self.ranked: list[int] = scored[rows].tolist()
        self.tests: RankTests | None = None
        if kept:
            self.tests = rank_tests(scores[np.ix_(self.ranked, kept)])
            kept = [kept[each] for each in self.tests.order]
            self.tests = self.tests.in_order()
        order = [*kept, *(each for each in range(len(methods)) if each not in kept)]
        self.contenders = len(kept)
        self.methods = [methods[each] for each in order]
        self.scores = scores[:, order]
        self.names = tuple(map(study_type.name, self.methods))
        # One fold is enough to tell which measures a run can give.
        folds = (replace(run, results=run.results[:1]) for run in runs if run.results)
        ranking = next(map(study_type.ranking, folds), None)
        self.measure = ranking.measure if ranking else ""
        self.measure_options = tuple(map(_with_all, ranking.measure_options)) if ranking else ()

    def lacks(self, measure: str) -> bool:
        """Uncalibrated scores, pooled over folds, would not give the figure that a study does."""
        return MEASURES[measure].hook.uses_scores and not self._calibrated

    @property
    def left_out(self) -> list[str]:
        """Sentences on each data set and method that the ranks leave out."""
        waiting = [each.name for each in self.datasets if not each.done]
        return self.failures + [f"Not finished, so not ranked: {listed(waiting)}."] * bool(waiting)

    @property
    def failures(self) -> list[str]:
        said = []
        for number, dataset in enumerate(self.datasets):
            if dataset.problem:
                said.append(f"The ranks leave out “{dataset.name}”. {dataset.problem}")
            elif dataset.done and number not in self.ranked:
                method = int(np.isnan(self.scores[number]).argmax())
                said.append(f"The ranks leave out “{dataset.name}”. {self._why(number, method)}")
        for method in range(self.contenders, len(self.methods)) if self.ranked else ():
            gaps = np.isnan(self.scores[:, method]) & [bool(d.scores) for d in self.datasets]
            why = self._why(int(gaps.argmax()), method)
            said.append(f"The ranks leave out {self.names[method]}. {why}")
        return said

    def _why(self, number: int, method: int) -> str:
        dataset = self.datasets[number]
        error = dataset.run.error(self.methods[method]) if dataset.run else ""
        what = (
            f"failed on “{dataset.name}”: {error}" if error else f"was not run on “{dataset.name}”."
        )
        return f"{self.names[method]} {what}"

    @property
    def conclusion(self) -> str:
        if not (tests := self.tests):
            return "Nothing has been ranked."
        count, means = len(self.ranked), tests.mean_ranks
        first = " and ".join(self.names[each] for each in np.flatnonzero(means == means[0])[:3])
        shared = int((means == means[0]).sum())
        if shared > 3:
            first = f"{shared} methods"
        said = (
            f"{first} {'rank' if shared > 1 else 'ranks'} first over {count} data "
            f"set{'s' * (count > 1)}, with a mean rank of {means[0]:.2f} among {self.contenders}."
        )
        if count < 2 or self.contenders < 2:
            return f"{said} A test needs at least two data sets and two methods."
        test = f"{'Friedman' if self.contenders > 2 else 'Wilcoxon'}'s test, {p_text(tests.p, 'p')}"
        if tests.p > LEVEL:
            return f"{said} But the methods show no clear difference ({test})."
        beaten = [tests.differ(each)[0].sum() for each in (tests.nemenyi, tests.wilcoxon)]
        if not any(beaten):
            return f"{said} The methods differ ({test}), but none clearly differs from the first."
        return (
            f"{said} The methods differ ({test}). {self.names[0]} is clearly better than "
            f"{beaten[0]} of the other {self.contenders - 1} by Nemenyi's test, and differs from "
            f"{beaten[1]} by Wilcoxon's with Holm's correction."
        )

    def summary(self) -> dict[str, Any]:
        """The JSON of `rarefind compare`."""
        datasets = [
            {"name": each.name}
            | (summary(each.run) if each.run else {"results": []})
            | ({"error": each.problem} if each.problem else {})
            for each in self.datasets
        ]
        found: dict[str, Any] = {"datasets": datasets, "ranks": [], "left_out": self.left_out}
        if not (tests := self.tests):
            return found
        for at, method in enumerate(self.methods[: self.contenders]):
            tallies = tests.wins[at].sum(), tests.ties[at].sum() - len(self.ranked)
            found["ranks"].append(
                vars(method)
                | {"mean_rank": tests.mean_ranks[at], "wins": tallies[0], "ties": tallies[1]}
                | {"losses": tests.wins[:, at].sum()}
            )
        found["pairs"] = [
            {"first": a, "second": b, "wins": tests.wins[a, b], "ties": tests.ties[a, b]}
            | {"losses": tests.wins[b, a], "nemenyi_p": tests.nemenyi[a, b]}
            | {"wilcoxon_holm_p": tests.wilcoxon[a, b]}
            for a, b in zip(*np.triu_indices(self.contenders, 1), strict=True)
        ]
        return found | {
            "ranked_datasets": [self.datasets[each].name for each in self.ranked],
            "friedman": {"statistic": tests.statistic, "p": tests.p},
            "critical_difference": tests.critical_difference,
        }


def _with_all(option: Option) -> Option:
    """Those that need probabilities too, since these can still be made."""
    offered = {measure for _, measure in option.values}
    shown = (each for each in MEASURES if each.id in offered or each.hook.needs_probabilities)
    return replace(option, values=[(each.name, each.id) for each in shown])


def p_text(p: float, name: str = "") -> str:
    if p < 0.001:
        return f"{name} < 0.001".strip()
    return f"{name} = {p:.3f}" if name else f"{p:.3f}"
