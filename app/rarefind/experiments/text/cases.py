"""The things behind a configuration's numbers, each with its place in the text."""

from dataclasses import dataclass
from enum import Enum

import numpy as np

from rarefind.data.corpus import Corpus
from rarefind.data.proposals import Proposals
from rarefind.data.ranges import range_of
from rarefind.experiments.results import FoldResult
from rarefind.experiments.text.records import TextPredictions
from rarefind.experiments.text.scoring import EXACT, Matching, ScoredStarts


class Category(Enum):
    ALARM = "False alarms"
    MISSED = "Missed"
    LOST = "Lost by the filter"
    HIT = "Found"
    RETRIEVED = "Likely passages"
    PASSED = "Rightly passed over"
    DROPPED = "Dropped passages"

    @property
    def of_passages(self) -> bool:
        return self in (Category.RETRIEVED, Category.DROPPED)


@dataclass(frozen=True)
class SpanSubset:
    """Which cases a click on the results asks for."""

    category: Category = Category.ALARM
    measure: Matching = EXACT
    group: int | None = None
    tagger_threshold: float | None = None  # None keeps the study's own
    retrieval_threshold: float | None = None


def cases(scored: ScoredStarts, wanted: SpanSubset) -> Proposals:
    """Starts with any ends that were proposed, or whole chunks, the highest score first.

    A score is from the stage that decided, and NaN if it was too low to have been kept.
    """
    if wanted.category.of_passages:
        found = _passages(scored, wanted.category, wanted.retrieval_threshold)
    else:
        found = _starts(scored, wanted.category)
    if wanted.group is not None:
        found = found[scored.groups_of(found.starts) == wanted.group]
    return found[np.argsort(-found.scores, kind="stable")]


def applies(scored: ScoredStarts, category: Category) -> bool:
    """Only a method that uses the first pass has likely passages, or loses starts to it."""
    if category in (Category.LOST, Category.DROPPED):
        return scored.configuration.filter == "retrieved"
    return category is not Category.RETRIEVED or scored.ranked is not None


def _passages(scored: ScoredStarts, category: Category, threshold: float | None) -> Proposals:
    if not (ranked := scored.ranked):
        return Proposals.of([])
    kept = ranked.kept(threshold) == (category is Category.RETRIEVED)
    return Proposals.of(ranked.chunks[:, 0], ranked.chunks[:, 1], ranked.scores)[kept]


def _starts(scored: ScoredStarts, category: Category) -> Proposals:
    if category in (Category.HIT, Category.ALARM):
        return scored.proposals[scored.right == (category is Category.HIT)]
    if category is Category.PASSED:
        return scored.passed_over
    if category is Category.LOST:
        starts, ranked = scored.gold[scored.filtered_out], scored.ranked
        scores = ranked.scores[range_of(ranked.chunks, starts)] if ranked else np.nan
        return Proposals.of(starts, scores=scores)
    missed = Proposals.of(scored.gold[~scored.found & ~scored.filtered_out])
    _, at, seen = np.intersect1d(missed.starts, scored.candidates.starts, return_indices=True)
    missed.scores[at] = scored.candidates.scores[seen]
    return missed


def explainable(scored: ScoredStarts, start: int) -> FoldResult[TextPredictions] | None:
    """The fold that scored a token, if its model can say why."""
    fold = scored.setup.fold_of[range_of(scored.setup.pieces, np.asarray(start))]
    return next((r for r in scored.folds if r.fold == fold and r.predictions.model_key), None)


def opening(corpus: Corpus, start: int, words: int = 14) -> str:
    stop = min(start + words, int(corpus.document_stop(start)))
    return " ".join(corpus.words(start, stop).split())
