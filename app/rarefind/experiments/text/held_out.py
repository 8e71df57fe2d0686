"""A text run's held-out predictions as columns, for Python and for export."""

from collections.abc import Iterator

import numpy as np

from rarefind.data.corpus import Corpus
from rarefind.data.ranges import range_of
from rarefind.experiments.study_type import Columns, StudyData
from rarefind.experiments.text.records import TextRun, scored_corpus
from rarefind.experiments.text.scoring import ScoredStarts
from rarefind.experiments.views.pages import Choices


def held_out(run: TextRun, study_data: StudyData[Corpus], _: Choices) -> Iterator[Columns]:
    """The true starts, and every place that the tagger thought possible."""
    corpus, setup = scored_corpus(study_data), run.plan.setup
    for configuration in filter(run.folds_of, run.plan.configurations):
        scored = ScoredStarts(run, configuration)
        starts = np.union1d(scored.gold, scored.candidates.starts)
        stops, scores = starts + 1, np.full(len(starts), np.nan)
        places = np.searchsorted(starts, scored.candidates.starts)
        stops[places] = np.maximum(scored.candidates.stops, stops[places])
        scores[places] = scored.candidates.scores
        documents, pieces = corpus.document_of(starts), range_of(setup.pieces, starts)
        origins = corpus.text_bounds[documents]
        yield vars(configuration) | {
            "fold": setup.fold_of[pieces],
            "document": np.array(corpus.ids, object)[documents],
            "group": np.array(setup.group_names, object)[setup.group_of[pieces]],
            "start": corpus.tokens.starts[starts] - origins,
            "end": corpus.tokens.ends[stops - 1] - origins,
            "text": np.array(list(map(corpus.words, starts, stops)), object),
            "label": np.isin(starts, scored.gold),
            "predicted": np.isin(starts, scored.proposals.starts),
            "score": scores,
        }
