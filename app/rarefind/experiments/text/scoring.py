"""A configuration's held-out proposals, judged against the known starts."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

import numpy as np

from rarefind.data.proposals import Proposals
from rarefind.data.ranges import cut, in_ranges, range_of, starts_in
from rarefind.evaluation import spans
from rarefind.evaluation.chance import starts_chance_p
from rarefind.evaluation.charts import Cell
from rarefind.evaluation.significance import LEVEL, describe_test
from rarefind.evaluation.thresholds import held_out_thresholds
from rarefind.experiments.recipe import Configuration
from rarefind.experiments.text.records import TextRun, name
from rarefind.experiments.views.pages import Option
from rarefind.experiments.views.ranking import Ranking, Score
from rarefind.text.retrieval import Retrieval

NEAR = 3  # tokens
_TOLERANCES = (0, 1, NEAR, 5, 10)  # on offer
_AVERAGES = [("Pooled", False), ("By document", True)]


@dataclass(frozen=True)
class Matching:
    within: int = 0  # tokens by which a proposal may be off
    by_document: bool = False

    @property
    def match(self) -> str:
        plural = "s" if self.within > 1 else ""
        return f"within {self.within} token{plural}" if self.within else "exact start"

    def __str__(self) -> str:
        return f"{self.match}, {'averaged by document' if self.by_document else 'pooled'}"


EXACT = Matching()


@dataclass(frozen=True, eq=False)
class ScoredChunks:
    """The chunks of the folds so far, in reading order, as their first pass scored them."""

    chunks: np.ndarray
    scores: np.ndarray
    retrieved: np.ndarray
    positive: np.ndarray  # whether it holds a known start
    groups: np.ndarray
    retrievals: tuple[Retrieval, ...]  # of each fold

    @property
    def threshold(self) -> float:
        return float(np.median([retrieval.threshold for retrieval in self.retrievals]))

    def kept(self, threshold: float | None) -> np.ndarray:
        """As a threshold chosen on these chunks would do on others. None is each fold's own."""
        if threshold is None:
            return self.retrieved
        cuts = held_out_thresholds(self.scores, self.positive, self.groups, threshold)
        return self.scores >= cuts


class ScoredStarts:
    """Over the folds that have finished. A `threshold` overrides the tagger's own choices.

    With `original`, it is against the labels as they were before any correction.
    """

    def __init__(
        self,
        run: TextRun,
        configuration: Configuration,
        measure: Matching = EXACT,
        threshold: float | None = None,
        original: bool = False,
    ) -> None:
        self.configuration, self.measure, self.setup = configuration, measure, run.plan.setup
        self.truth = self.setup.truth(configuration.base_rate)
        if original and run.provenance.corrections:
            starts, unscored = self._uncorrected(run.provenance.corrections.original)
            self.truth = replace(self.truth, starts=starts, unscored=unscored)
        self.folds = run.folds_of(configuration)
        pieces = self.setup.pieces
        self._bounds = np.r_[pieces[:, 0], pieces[-1, 1]]
        self._done = np.isin(self.setup.fold_of, [result.fold for result in self.folds])
        self.gold = self.truth.starts[self._tested(self.truth.starts)]
        candidates = Proposals.join(result.predictions.candidates for result in self.folds)
        order = np.argsort(candidates.starts)
        self.candidates = candidates[order[~np.isin(candidates.starts[order], self.truth.unscored)]]
        self.chosen = self.candidates.chosen if threshold is None else self._reaching(threshold)
        self.proposals = self.candidates[self.chosen]
        self.found, self.right = self.match(self.proposals.starts)

    def _tested(self, tokens: np.ndarray) -> np.ndarray:
        return self._done[range_of(self.setup.pieces, tokens)]

    def _uncorrected(self, labels: dict[int, str]) -> tuple[np.ndarray, np.ndarray]:
        assert self.truth.checked is not None, "runs that keep original labels keep this too"
        removed = np.array([token for token, label in labels.items() if label], int)
        restored = np.union1d(
            np.setdiff1d(self.truth.starts, list(labels)),
            removed[in_ranges(self.truth.checked, removed)],
        )
        return restored, np.setdiff1d(self.truth.unscored, list(labels))

    @cached_property
    def passages(self) -> np.ndarray | None:
        """The checked text that has been tested; None for a run that did not keep it."""
        if (checked := self.truth.checked) is None:
            return None
        return cut(checked[self._tested(checked[:, 0])], self.setup.size)

    def beats_chance(self, tries: int) -> bool | None:
        """Even as the best of so many tries."""
        if (passages := self.passages) is None:
            return None
        groups, proposed = self.groups_of(passages[:, 0]), self.proposals.starts
        p = starts_chance_p(self.gold, self.found, proposed, passages, groups, self.measure.within)
        return tries * p <= LEVEL

    @cached_property
    def descending_scores(self) -> np.ndarray:
        return np.sort(self.candidates.scores)[::-1]

    def score_at(self, rank: float) -> float:
        """The threshold that lets so many candidates through."""
        scores = self.descending_scores
        return float(scores[np.clip(round(rank), 1, len(scores)) - 1]) if len(scores) else 1.0

    def _reaching(self, threshold: float) -> np.ndarray:
        """As a threshold chosen on these candidates would do on others."""
        starts, scores = self.candidates.starts, self.candidates.scores
        _, right = self.match(starts)
        return scores >= held_out_thresholds(scores, right, self.groups_of(starts), threshold)

    def groups_of(self, tokens: np.ndarray) -> np.ndarray:
        return self.setup.group_of[range_of(self.setup.pieces, tokens)]

    @property
    def passed_over(self) -> Proposals:
        """The true negatives that the tagger thought possible."""
        return self.candidates[~self.chosen & ~np.isin(self.candidates.starts, self.gold)]

    def match(self, proposed: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        return spans.match_starts(self.gold, proposed, self._bounds, self.measure.within)

    def by_piece(self, proposed: np.ndarray) -> np.ndarray:
        """Hits, false alarms and misses."""
        found, right = self.match(proposed)
        kinds = self.gold[found], proposed[~right], self.gold[~found]
        return np.column_stack([starts_in(self.setup.pieces, starts) for starts in kinds])

    def by_group(self, proposed: np.ndarray) -> np.ndarray:
        """The sums from which `spans.scores_of` gives this measure."""
        terms = self.by_piece(proposed)
        if self.measure.by_document:
            terms = spans.document_terms(terms)
        groups, count = self.setup.group_of, len(self.setup.group_names)
        return np.column_stack([np.bincount(groups, column, count) for column in terms.T])

    @cached_property
    def sums(self) -> np.ndarray:
        return self.by_group(self.proposals.starts)

    @property
    def scores(self) -> np.ndarray:
        """Precision, recall and F1."""
        return spans.scores_of(self.sums.sum(axis=0))

    @cached_property
    def intervals(self) -> np.ndarray:
        return spans.intervals(self.sums)

    @cached_property
    def ranked(self) -> ScoredChunks | None:
        """None if the configuration made no use of the first pass."""
        parts = tuple(filter(None, (result.predictions.retrieval for result in self.folds)))
        if not parts:
            return None
        chunks = np.vstack([part.chunks for part in parts])
        order = np.argsort(chunks[:, 0], kind="stable")
        scores = np.concatenate([part.scores for part in parts])
        retrieved = np.concatenate([part.retrieved for part in parts])
        chunks = chunks[order]
        positive, groups = starts_in(chunks, self.gold) > 0, self.groups_of(chunks[:, 0])
        return ScoredChunks(chunks, scores[order], retrieved[order], positive, groups, parts)

    @cached_property
    def filtered_out(self) -> np.ndarray:
        """Of the known starts: those missed because the tagger never saw them."""
        if self.configuration.filter != "retrieved" or not self.ranked:
            return np.zeros(len(self.gold), bool)
        return ~self.found & ~in_ranges(self.ranked.chunks[self.ranked.retrieved], self.gold)

    @property
    def errors(self) -> tuple[int, int, int]:
        """False alarms, starts lost by the filter, and starts missed by the tagger."""
        lost = int(self.filtered_out.sum())
        return int((~self.right).sum()), lost, int((~self.found).sum()) - lost


class TextRanking(Ranking[ScoredStarts]):
    @property
    def measure(self) -> str:
        return "F1"

    @property
    def settings(self) -> Matching:
        return Matching(self.choices.get("within", 0), self.choices.get("by_document", False))

    @property
    def options(self) -> tuple[Option, ...]:
        matches = [(Matching(within).match.capitalize(), within) for within in _TOLERANCES]
        match = "How near to a known start a proposal must be to count."
        average = "The paper averages by document; one with only false alarms counts as zero."
        return (
            Option("within", "Match", matches, self.settings.within, about=match),
            Option("by_document", "Average", _AVERAGES, self.settings.by_document, about=average),
        )

    @property
    def axis(self) -> str:
        return f"F1, {self.settings}"

    def score(self, configuration: Configuration) -> Score[ScoredStarts]:
        scored = ScoredStarts(self.run, configuration, self.settings)
        precision, recall, f1 = scored.scores.tolist()
        others: dict[str, Cell] = {"Precision": precision, "Recall": recall}
        others |= zip(("False alarms", "Filtered out", "Missed"), scored.errors, strict=True)
        return Score(
            configuration,
            name(configuration),
            f1,
            tuple(scored.intervals[2]),
            scored.beats_chance(len(self.run.plan.configurations)),
            scored.sums,
            others,
            scored,
            _original_f1(self.run, configuration, self.settings),
        )

    def order(self, score: Score[ScoredStarts]) -> tuple[float, ...]:
        """False alarms break ties, as where the test text has no starts."""
        return *super().order(score), score.detail.errors[0]

    def statistic(self, tallies: np.ndarray) -> np.ndarray:
        return spans.scores_of(tallies)[..., 2]

    def test_conditions(self, configuration: Configuration) -> tuple[Any, ...]:
        setup, data = self.run.plan.setup, self.run.provenance.data_hash
        truth = setup.truth(configuration.base_rate)
        return data, truth.starts, truth.checked_hash, setup.group_of, setup.fold_of

    @cached_property
    def test_note(self) -> str:
        setup = self.run.plan.setup
        return describe_test(len(np.unique(setup.group_of[setup.fold_of >= 0])), setup.group_noun)

    @property
    def footnote(self) -> str:
        return (
            "A known start is filtered out by the first pass, or missed by the tagger. "
            f"Intervals come from resampling {self.run.plan.setup.group_noun}."
        )


def _original_f1(run: TextRun, configuration: Configuration, measure: Matching) -> float | None:
    corrections = run.provenance.corrections
    if not (corrections and corrections.original):
        return None
    return float(ScoredStarts(run, configuration, measure, original=True).scores[2])


def scores(run: TextRun, configuration: Configuration) -> dict[str, Any]:
    def named(values: np.ndarray) -> dict[str, float]:
        return dict(zip(("precision", "recall", "f1"), values.tolist(), strict=True))

    scored = ScoredStarts(run, configuration)
    interval = scored.intervals[2]
    original = _original_f1(run, configuration, EXACT)
    errors = ("false_alarms", "missed_by_filter", "missed_by_tagger")
    return {
        "base_rate": configuration.base_rate or scored.truth.rate,
        **named(scored.scores),
        "f1_interval": None if np.isnan(interval).any() else interval.tolist(),
        "hits": int(scored.found.sum()),
        **dict(zip(errors, scored.errors, strict=True)),
        "above_chance": scored.beats_chance(len(run.plan.configurations)),
        **({} if original is None else {"original_f1": original}),
        "by_document": named(ScoredStarts(run, configuration, Matching(by_document=True)).scores),
        f"within_{NEAR}": named(ScoredStarts(run, configuration, Matching(NEAR)).scores),
    }
