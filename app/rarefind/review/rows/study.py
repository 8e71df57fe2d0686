"""The rows behind a table study's cell, bar or point as a queue, with their predictions."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np

from rarefind.core.errors import UserError
from rarefind.data.decisions import Action, Decision
from rarefind.data.proposals import Proposals
from rarefind.data.row_verdicts import row_verdicts
from rarefind.data.table import Table
from rarefind.evaluation.charts import Bars
from rarefind.experiments.recipe import Configuration
from rarefind.experiments.study_type import StudyData
from rarefind.experiments.tables.cases import RowOutcome, RowSubset, chained, corrected_recall
from rarefind.experiments.tables.criteria import Criteria
from rarefind.experiments.tables.records import TableRun
from rarefind.experiments.tables.scoring import configuration_name, original_recall, pooled
from rarefind.experiments.views.pages import Choices
from rarefind.formats.writing import write_sheet
from rarefind.review.queues import StudyCases
from rarefind.review.rows.loop import RowItems, reaffirmed
from rarefind.speech.tasks import TASKS

NO_CLASS, CONFIRMED = "no class", "Label is right"


class RowCases(StudyCases):
    """A *position* is an index into `scored`, which may predict a row several times."""

    subset: RowSubset

    def __init__(
        self,
        run: TableRun,
        study_data: StudyData[Table],
        configuration: Configuration,
        subset: object,
        choices: Choices,
        decisions: Sequence[Decision],
        items: RowItems,
    ) -> None:
        if (scored := pooled(run, configuration)) is None:
            raise UserError("No fold of this method has finished yet.")
        self.run, self.configuration, self.recipe = run, configuration, run.plan.recipe
        self.study_data = study_data
        self._choices = choices  # made in the run's results
        if not isinstance(subset, RowSubset):
            subset = self.with_merges(RowSubset(RowOutcome.ERRORS), choices.get("merges", {}))
        self.subset = subset
        self._items, self.table, self.label, self.name = items, items.data, items.label, items.name
        self.scored = subset.view(scored)
        verdicts = row_verdicts(self.table, self.label, decisions)
        # The study's own labels, where they are corrections of the table's.
        self.corrected = items.corrections(study_data.decisions)
        decided = [*verdicts.by_row, *verdicts.notes, *items.corrections(decisions)]
        self.positions = subset.positions(self.scored, decided)
        self.listed = Proposals.of(self.scored.rows[self.positions])
        self.first = -1 if subset.row is None else subset.row

        self.model = configuration_name(configuration)
        finished = filter(run.folds_of, run.plan.configurations)
        self.methods = [(configuration_name(each), each) for each in finished]
        self.siblings = [(each.value, replace(subset, outcome=each)) for each in RowOutcome]
        self.limits = (
            ["{} from a score of {:.2f}".format(*subset.threshold)] if subset.threshold else []
        )
        self.unlimited = self.for_other_methods = replace(subset, threshold=None)

        rows, gold = self.scored.rows, self.scored.gold
        self.rows_by_class = [rows[gold == code] for code in range(len(self.scored.classes))]

    def with_merges(self, subset: RowSubset, merges: Mapping[str, str]) -> RowSubset:
        """And with the run's costs, if they fit the classes that are left."""
        costs = Criteria.of(self.run, {**self._choices, "merges": merges}).costs
        return replace(subset, merges=merges, costs=costs)

    def summary(self, decisions: Sequence[Decision]) -> str:
        speech, subset, scored = self.table.speech, self.subset, self.scored
        task = (TASKS[speech.task].name if speech.task else speech.tier) if speech else ""
        summary = f"{task}: " * bool(task) + f"Average Recall {scored.average_recall:.3f}"
        if (original := original_recall(self.run, self.configuration)) is not None:
            summary += " on corrected labels"
            if not (subset.merges or subset.threshold or subset.costs):
                summary += f", {original:.3f} on the original ones"
        renames = chained(self.recipe.table.rename, subset.merges)
        if (corrected := corrected_recall(scored, self._now(decisions), renames)) is not None:
            later = "later " * (original is not None)
            summary += f"; {corrected:.3f} against your {later}corrections"
        return summary + "."

    def position_of(self, row: int) -> int | None:
        """The listed prediction of a table's row, or else any; None if it was never predicted."""
        found = self.positions[self.listed.starts == row]
        found = found if len(found) else np.flatnonzero(self.scored.rows == row)
        return int(found[0]) if len(found) else None

    def score_bars(self, position: int) -> Bars:
        scored, scores = self.scored, self.scored.scores[position]
        gold, predicted = scored.gold[position], scored.predicted[position]
        roles = {gold: "labelled", predicted: "predicted" + " ✓" * bool(predicted == gold)}
        # Among many classes, the labelled one would otherwise be out of sight.
        by_score = np.argsort(-scores, kind="stable")
        order = list(dict.fromkeys((predicted, gold, *by_score)))
        captions = tuple(f"{scores[code]:.3f}  " + roles.get(code, "") for code in order)
        names = tuple(scored.classes[code] for code in order)
        title = "Scores" if self.table.speech else f"Scores of row {scored.rows[position] + 1:,}"
        meaning = "Probability of each class" if scored.calibrated else "Uncalibrated scores"
        if scores[predicted] < scores.max():
            rule = "threshold" if self.subset.threshold else "costs" if self.subset.costs else ""
            aim = f"follows your {rule}" if rule else "aims at Average Recall instead"
            meaning += f". The prediction {aim}"
        return Bars(title, meaning, names, scores[order], None, captions)

    def other_class(self, position: int) -> int:
        """What the row most probably is, if not what it is labelled."""
        gold, predicted = self.scored.gold[position], self.scored.predicted[position]
        if predicted != gold:
            return int(predicted)
        others = np.arange(len(self.scored.classes)) != gold
        return int(np.where(others, self.scored.scores[position], -1).argmax())

    def write_list(self, decisions: Sequence[Decision], path: Path) -> None:
        scored, verdicts = self.scored, row_verdicts(self.table, self.label, decisions)
        said = {row: decision.words for row, decision in verdicts.by_row.items()}
        for row, name in self._now(decisions).items():
            if row not in verdicts.by_row or verdicts.by_row[row].action is not Action.DEFER:
                said[row] = f"Relabelled {name or NO_CLASS}"
        rows, names = self._items.rows_of(decisions)
        own = (row if name == self.name else -1 for row, name in zip(rows, names, strict=True))
        again = reaffirmed(decisions, own)
        said |= {row: CONFIRMED for row in again if self.confirms(row, verdicts.by_row.get(row))}
        header = ("Row", "Labelled", "Predicted", "Score", "Verdict", "Note", *self.table.names)
        lines = (
            (
                row + 1,
                scored.classes[scored.gold[at]],
                scored.classes[scored.predicted[at]],
                round(float(scored.scores[at, scored.predicted[at]]), 4),
                said.get(row, ""),
                verdicts.notes.get(row, ""),
                *(column.text(row) for column in self.table.columns),
            )
            for at, row in zip(self.positions, self.listed.starts.tolist(), strict=True)
        )
        write_sheet(path, header, lines)

    def confirms(self, row: int, verdict: Decision | None) -> bool:
        """Whether a verdict gives a row the corrected class that the study already had."""
        return verdict is not None and self._items.spelt(verdict.value) == self.corrected.get(row)

    def _now(self, decisions: Sequence[Decision]) -> dict[int, str]:
        """The class of each row that is corrected, or was when the study ran."""
        as_read = {row: self._items.class_as_read(row) for row in self.corrected}
        return as_read | self._items.corrections(decisions)
