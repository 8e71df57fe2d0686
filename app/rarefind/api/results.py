"""A study's results for a Python caller."""

from collections.abc import Iterator
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any

import numpy as np

from rarefind.api.arguments import as_path
from rarefind.core.errors import UserError
from rarefind.data.corpus import Corpus
from rarefind.evaluation.costs import cheapest, cost_matrix
from rarefind.experiments import study
from rarefind.experiments.recipe import Configuration
from rarefind.experiments.results import Run
from rarefind.experiments.study_type import StudyData
from rarefind.formats.destinations import check_destination
from rarefind.report.html import write_report
from rarefind.tables.matrix import class_values

if TYPE_CHECKING:
    import pandas as pd

Columns = dict[str, Any]


@dataclass(frozen=True, eq=False, repr=False)
class Results:
    run: Run  # the plan, and every fold's held-out predictions
    study_data: StudyData

    def __repr__(self) -> str:
        measure = (self.run.plan.recipe.rank_by or "average_recall").replace("-", "_")
        shown = ["model", "balance", "filter", "base_rate", measure, "f1", "error"]
        return repr(self.table.filter(shown).dropna(axis=1, how="all"))

    @property
    def scores(self) -> list[dict[str, Any]]:
        """One entry for each configuration, with the keys of `rarefind run --json`."""
        return study.summary(self.run)["results"]

    @property
    def notes(self) -> tuple[str, ...]:
        return self.run.notes

    @property
    def table(self) -> "pd.DataFrame":
        """`scores`, with a row for each configuration."""
        import pandas as pd

        return pd.DataFrame(self.scores)

    @property
    def predictions(self) -> "pd.DataFrame":
        """A row for each held-out item of each configuration. docs/python.md lists the columns."""
        import pandas as pd

        items = self._table_rows if self.run.kind == "table" else self._text_starts
        frames = [
            pd.DataFrame(asdict(configuration) | columns)
            for configuration in self.run.plan.configurations
            for columns in items(configuration)
        ]
        if not frames and self.run.failures:
            raise UserError(f"Every configuration failed: {self.run.failures[0].message}")
        return pd.concat(frames, ignore_index=True) if frames else pd.DataFrame()

    def save_report(self, path: str | Path, examples: bool = False) -> None:
        """With `examples`, it quotes some errors from the data, and names the groups."""
        recipe, path = self.run.plan.recipe, as_path(path, "path")
        check_destination(path, recipe.source, recipe.test)
        write_report(self.run, self.study_data, path, examples)

    def _table_rows(self, configuration: Configuration) -> Iterator[Columns]:
        setup = self.run.plan.setup
        classes, held_out = class_values(setup.classes), setup.held_out
        for result in self.run.folds_of(configuration):
            found, groups = result.predictions, None
            if held_out.groups is not None:
                groups = np.array(held_out.group_names)[held_out.groups[found.rows]]
            predicted = found.predicted
            if costs := self.run.plan.recipe.costs:
                predicted = cheapest(found.scores, cost_matrix(costs, setup.classes))
            scores = zip(setup.classes, found.scores.T, strict=True)
            yield {
                "fold": result.fold,
                "row": found.rows,
                "group": groups,
                "label": classes[held_out.gold[found.rows]],
                "predicted": classes[predicted],
                **{f"score {name}": its_scores for name, its_scores in scores},
            }

    def _text_starts(self, configuration: Configuration) -> Iterator[Columns]:
        """The true starts, and every place that the tagger thought possible."""
        from rarefind.data.ranges import range_of
        from rarefind.experiments.text.records import scored_corpus
        from rarefind.experiments.text.scoring import ScoredStarts

        if not self.run.folds_of(configuration):
            return
        scored, setup = ScoredStarts(self.run, configuration), self.run.plan.setup
        corpus: Corpus = scored_corpus(self.study_data)
        starts = np.union1d(scored.gold, scored.candidates.starts)
        stops, scores = starts + 1, np.full(len(starts), np.nan)
        places = np.searchsorted(starts, scored.candidates.starts)
        stops[places] = np.maximum(scored.candidates.stops, stops[places])
        scores[places] = scored.candidates.scores
        documents, pieces = corpus.document_of(starts), range_of(setup.pieces, starts)
        origins = corpus.text_bounds[documents]
        yield {
            "fold": setup.fold_of[pieces],
            "document": np.array(corpus.ids, object)[documents],
            "group": np.array(setup.group_names, object)[setup.group_of[pieces]],
            "start": corpus.tokens.starts[starts] - origins,
            "end": corpus.tokens.ends[stops - 1] - origins,
            "text": list(map(corpus.words, starts, stops)),
            "label": np.isin(starts, scored.gold),
            "predicted": np.isin(starts, scored.proposals.starts),
            "score": scores,
        }
