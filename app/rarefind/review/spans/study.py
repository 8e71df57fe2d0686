"""A text study's errors, finds or retrieved chunks as a queue."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

import numpy as np

from rarefind.data.corpus import Corpus
from rarefind.data.decisions import Decision
from rarefind.experiments.recipe import Configuration
from rarefind.experiments.study_type import StudyData
from rarefind.experiments.text.cases import Category, SpanSubset, applies, cases, explainable
from rarefind.experiments.text.fold_tasks import explain
from rarefind.experiments.text.records import TextRun, name
from rarefind.experiments.text.scoring import ScoredStarts
from rarefind.review.queues import QueueKind, StudyCases
from rarefind.text.ranker import Explanation

_MEANINGS = {
    Category.ALARM: "Proposed, but the labels have no start here.",
    Category.MISSED: "Known starts that the model read and did not propose.",
    Category.LOST: "Known starts in passages that the first pass dropped.",
    Category.HIT: "Proposed, and the labels agree.",
    Category.PASSED: "Thought possible, and rightly not proposed.",
    Category.DROPPED: "The passages that the first pass dropped.",
    Category.RETRIEVED: "The passages that the first pass retrieved.",
}


class SpanCases(StudyCases):
    subset: SpanSubset

    def __init__(
        self,
        run: TextRun,
        study_data: StudyData[Corpus],
        configuration: Configuration,
        subset: object,
    ) -> None:
        self.subset = wanted = subset if isinstance(subset, SpanSubset) else SpanSubset()
        self._run, self._study_data = run, study_data
        self.scored = scored = ScoredStarts(
            run, configuration, wanted.measure, wanted.tagger_threshold
        )
        self.methods = [(name(c), c) for c in run.plan.configurations if run.folds_of(c)]
        self.name, self.model = scored.setup.label, name(configuration)
        self.siblings = []
        for category in Category:
            if category is wanted.category or applies(scored, category):
                sibling = replace(wanted, category=category)
                found = cases(scored, sibling)
                self.siblings.append((f"{category.value} ({len(found):,})", sibling))
                if category is wanted.category:
                    self.listed = found
        if wanted.category.of_passages:
            self.kind = QueueKind.STUDY_PASSAGES

        thresholds = wanted.tagger_threshold, wanted.retrieval_threshold
        self.limits = [f"threshold {each:.3f}" for each in thresholds if each]
        if wanted.group is not None:
            self.limits.append(scored.setup.group_names[wanted.group])
        self.unlimited = SpanSubset(wanted.category, wanted.measure)
        self.for_other_methods = replace(wanted, tagger_threshold=None)

        first_pass = wanted.category.of_passages or wanted.category is Category.LOST
        self._all_scores = np.sort(((first_pass and scored.ranked) or scored.candidates).scores)

    def summary(self, decisions: Sequence[Decision]) -> str:
        return _MEANINGS[self.subset.category]

    def rank(self, score: float) -> str:
        """Among all that the model scored. Its scores are not probabilities."""
        better = len(self._all_scores) - np.searchsorted(self._all_scores, score, "right")
        return "low" if np.isnan(score) else f"{better + 1:,}"

    def explainer(self, start: int) -> Callable[[], Explanation] | None:
        """For a worker, if the model that scored a token can say why."""
        fold, recipe = explainable(self.scored, start), self._run.plan.recipe
        return partial(explain, recipe, self._study_data, fold, start) if fold else None
