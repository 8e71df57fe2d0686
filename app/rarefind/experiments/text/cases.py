"""The things behind a configuration's numbers, each with its place in the text."""

from dataclasses import dataclass
from enum import Enum

import numpy as np

from rarefind.data.corpus import Corpus
from rarefind.data.ranges import range_of, starts_in
from rarefind.experiments.results import FoldResult
from rarefind.experiments.text.records import Tagged
from rarefind.experiments.text.scoring import EXACT, Measure, ScoredStarts


class Category(Enum):
    ALARM = "False alarms"
    MISSED = "Missed"
    LOST = "Lost by the filter"
    HIT = "Found"
    RETRIEVED = "Likely passages"
    PASSED = "Rightly passed over"
    DROPPED = "Dropped passages"


@dataclass(frozen=True)
class Wanted:
    """Which cases a click on the results asks for."""

    category: Category = Category.ALARM
    measure: Measure = EXACT
    group: int | None = None
    tagger_threshold: float | None = None  # None keeps the study's own
    retrieval_threshold: float | None = None


@dataclass(frozen=True, eq=False)
class Cases:
    """The highest score first."""

    ranges: np.ndarray  # of tokens: a start alone, or a whole chunk
    scores: np.ndarray  # from the stage that decided; NaN if too low to have been kept
    known: np.ndarray  # how many known starts each holds

    def __len__(self) -> int:
        return len(self.ranges)


def cases(scored: ScoredStarts, wanted: Wanted) -> Cases:
    category, group = wanted.category, wanted.group
    if category in (Category.RETRIEVED, Category.DROPPED):
        ranges, scores = _passages(scored, category, wanted.retrieval_threshold)
    else:
        starts, scores = _starts(scored, category)
        ranges = np.column_stack([starts, starts + 1])
    order = np.argsort(-scores, kind="stable")
    if group is not None:
        order = order[
            scored.setup.group_of[range_of(scored.setup.pieces, ranges[order, 0])] == group
        ]
    return Cases(ranges[order], scores[order], starts_in(ranges[order], scored.gold))


def applies(scored: ScoredStarts, category: Category) -> bool:
    """Only a method that uses the first pass has likely passages, or loses starts to it."""
    if category in (Category.LOST, Category.DROPPED):
        return scored.configuration.filter == "retrieved"
    return category is not Category.RETRIEVED or scored.ranked is not None


def _passages(
    scored: ScoredStarts, category: Category, threshold: float | None
) -> tuple[np.ndarray, np.ndarray]:
    if not (ranked := scored.ranked):
        return np.zeros((0, 2), int), np.zeros(0)
    kept = ranked.kept(threshold) == (category is Category.RETRIEVED)
    return ranked.chunks[kept], ranked.scores[kept]


def _starts(scored: ScoredStarts, category: Category) -> tuple[np.ndarray, np.ndarray]:
    if category in (Category.HIT, Category.ALARM):
        proposals = scored.proposals[scored.right == (category is Category.HIT)]
        return proposals.starts, proposals.scores
    if category is Category.PASSED:
        return scored.passed_over.starts, scored.passed_over.scores
    if category is Category.LOST:
        starts, ranked = scored.gold[scored.filtered_out], scored.ranked
        return starts, ranked.scores[range_of(ranked.chunks, starts)] if ranked else np.zeros(0)
    starts = scored.gold[~scored.found & ~scored.filtered_out]
    scores = np.full(len(starts), np.nan)
    _, missed, seen = np.intersect1d(starts, scored.candidates.starts, return_indices=True)
    scores[missed] = scored.candidates.scores[seen]
    return starts, scores


def explainable(scored: ScoredStarts, start: int) -> FoldResult[Tagged] | None:
    """The fold that scored a token, if its model can say why."""
    fold = scored.setup.fold_of[range_of(scored.setup.pieces, np.asarray(start))]
    return next((r for r in scored.folds if r.fold == fold and r.predictions.model_key), None)


def opening(corpus: Corpus, start: int, words: int = 14) -> str:
    stop = min(start + words, int(corpus.token_bounds[corpus.document_of(start) + 1]))
    return " ".join(corpus.words(start, stop).split())
