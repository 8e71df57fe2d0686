"""Some rows of a study, worked out off the window's thread."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from rarefind.data.decisions import Action, Decision
from rarefind.data.row_anchors import on_test_table
from rarefind.data.row_verdicts import RowVerdicts, row_verdicts
from rarefind.data.table import Column, Table
from rarefind.evaluation.charts import Bars, Sheet
from rarefind.evaluation.scored import Scored
from rarefind.experiments.recipe import Recipe
from rarefind.experiments.tables.charts import feature_bars
from rarefind.experiments.tables.matching import feature_columns
from rarefind.experiments.tables.picking import Pick, against_corrections, chained
from rarefind.experiments.tables.preparing import label_of
from rarefind.experiments.tables.records import scored_table
from rarefind.experiments.tables.scoring import configuration_name, original_recall, pooled
from rarefind.gui.review.rows.profile import Profile
from rarefind.gui.studies import Selection
from rarefind.gui.widgets.rows import Field, column_field
from rarefind.speech.tobi import TASKS
from rarefind.tables.screening import SPEECH_COLUMNS

PROFILED_FEATURES = 12
_VERDICTS = {Action.ACCEPT: "Model is wrong", Action.DEFER: "Ambiguous"}


@dataclass(frozen=True, eq=False)
class Listing:
    selection: Selection
    pick: Pick
    scored: Scored
    positions: np.ndarray  # in `scored`: the items of the list
    profile: Profile
    verdicts: RowVerdicts
    summary: str = ""

    @property
    def table(self) -> Table:
        return scored_table(self.selection.study.study_data)

    @property
    def recipe(self) -> Recipe:
        return self.selection.study.run.plan.recipe

    @property
    def label(self) -> str:
        return label_of(self.recipe)

    @property
    def title(self) -> str:
        speech, count = self.table.speech, len(self.positions)
        task = (TASKS[speech.task].name if speech.task else speech.tier) if speech else ""
        parts = [
            self.selection.title or task,
            f"{count:,} {'word' if speech and speech.task else 'row'}{'s' * (count != 1)}",
            configuration_name(self.selection.configuration),
        ]
        if threshold := self.pick.threshold:
            parts.append(f"{threshold[0]} from a score of {threshold[1]:.2f}")
        return "  ·  ".join(filter(None, parts))

    def row(self, position: int) -> int:
        return int(self.scored.rows[position])

    def verdict(self, position: int) -> str:
        decision = self.verdicts.standing.get(self.row(position))
        if decision is None:
            return ""
        if decision.action == Action.RELABEL:
            return f"→ {decision.value}" if self.table.speech else f"Relabelled {decision.value}"
        right = self.scored.gold[position] == self.scored.predicted[position]
        if right and decision.action == Action.ACCEPT:
            return "Label is right"
        return _VERDICTS[decision.action]

    def note(self, position: int) -> str:
        return self.verdicts.notes.get(self.row(position), "")

    def score_bars(self, position: int) -> Bars:
        scored = self.scored
        scores = scored.scores[position]
        # Among many classes, the labelled one would otherwise be out of sight.
        first = dict.fromkeys((scored.predicted[position], scored.gold[position]))
        order = [*first, *(c for c in np.argsort(-scores, kind="stable") if c not in first)]

        def caption(code: int) -> str:
            roles = (("labelled", scored.gold), ("predicted", scored.predicted))
            return f"{scores[code]:.3f}  " + ", ".join(r for r, of in roles if of[position] == code)

        names = tuple(scored.classes[code] for code in order)
        title = "Scores" if self.table.speech else f"Scores of row {self.row(position) + 1:,}"
        captions = tuple(map(caption, order))
        return Bars(
            title, "How strongly the model favours each class", names, scores[order], None, captions
        )

    def other_class(self, position: int) -> str:
        """What the row most probably is, if not what it is labelled."""
        scored = self.scored
        gold, predicted = scored.gold[position], scored.predicted[position]
        if predicted == gold:
            predicted = np.where(
                np.arange(len(scored.classes)) == gold, -1, scored.scores[position]
            ).argmax()
        return scored.classes[predicted]

    def profile_sheet(self, position: int) -> Sheet:
        labelled = self.scored.classes[self.scored.gold[position]]
        return self.profile.sheet(self.row(position), labelled, self.other_class(position))

    def fields(self, with_sound: bool) -> tuple[list[Field], list[Field]]:
        """The list's columns before the verdict, and after it."""
        scored, table = self.scored, self.table
        group = self.recipe.group

        def confidence(positions: int | np.ndarray) -> np.ndarray:
            return scored.scores[positions, scored.predicted[positions]]

        def rank(column: Column) -> tuple[bool, bool]:
            names_rows = column.identifies or column.name in (group, *SPEECH_COLUMNS)
            return column.name != self.pick.feature, not names_rows

        number = Field("Row", lambda at: f"{self.row(at) + 1:,}", scored.rows.take, right=True)
        score = Field("Score", lambda at: f"{confidence(at):.3f}", confidence, right=True)
        longest = max(scored.classes, key=len)
        classes = [
            replace(column_field(Column(name, codes=codes, names=scored.classes)), longest=longest)
            for name, codes in (("Labelled", scored.gold), ("Predicted", scored.predicted))
        ]
        columns = sorted((each for each in table.columns if each.name != self.label), key=rank)
        if not with_sound:
            return [number, *classes, score], [self._field(each) for each in columns]
        word = table.find("word")
        places = [self._field(each) for each in columns if each is not word and not all(rank(each))]
        return [replace(self._field(word), name="Word") if word else number, *classes], [
            score,
            *places,
        ]

    def _field(self, column: Column) -> Field:
        field, rows = column_field(column), self.scored.rows
        keys = field.keys
        assert keys
        return replace(field, text=lambda at: field.text(rows[at]), keys=lambda at: keys(rows[at]))


def list_rows(selection: Selection, pick: Pick, decisions: Sequence[Decision]) -> Listing | None:
    scored = pooled(selection.study.run, selection.configuration)
    if scored is None:
        return None
    scored, study = pick.view(scored), selection.study
    bars = feature_bars(study.run, selection.configuration)
    names = (bars.names if bars else study.run.plan.setup.features)[:PROFILED_FEATURES]
    profile = Profile.of(feature_columns(scored_table(study.study_data), names, None), scored)
    listing = Listing(selection, pick, scored, np.zeros(0, int), profile, RowVerdicts({}, {}, ()))
    listing = with_verdicts(listing, decisions)
    positions = pick.positions(
        listing.scored, [*listing.verdicts.standing, *listing.verdicts.notes]
    )
    return replace(listing, positions=positions)


def with_verdicts(listing: Listing, decisions: Sequence[Decision]) -> Listing:
    """The same rows in the same order, so that deciding never moves the list."""
    verdicts = row_verdicts(listing.table, listing.label, decisions)
    # A study's table and its test table each lack the other's rows.
    tested = listing.recipe.test is not None
    lost = tuple(d for d in verdicts.lost if on_test_table(d) == tested or not d.anchor)
    verdicts = replace(verdicts, lost=lost)
    renames = chained(listing.recipe.table.rename, listing.pick.merges)
    corrected = against_corrections(listing.scored, verdicts.standing, renames)
    summary = f"Average Recall {listing.scored.average_recall:.3f}"
    selection, pick = listing.selection, listing.pick
    original = original_recall(selection.study.run, selection.configuration)
    if original is not None:
        summary += " on corrected labels"
        summary += "" if pick.merges or pick.threshold else f", {original:.3f} on the original ones"
    if (corrected.gold != listing.scored.gold).any():
        summary += f"; {corrected.average_recall:.3f} against your corrections"
    return replace(listing, verdicts=verdicts, summary=summary + ".")
