"""The choices that narrow a study's rows, which a click on a chart sets, and saving them."""

from dataclasses import replace
from pathlib import Path

from PySide6.QtWidgets import QCheckBox, QMenu, QWidget

from rarefind.data.log import Step
from rarefind.data.source import Source
from rarefind.data.table import Table
from rarefind.experiments.speech import with_corrections
from rarefind.experiments.tables.cases import RowSubset
from rarefind.experiments.tables.charts import shown_groups
from rarefind.formats.registry import export_choices
from rarefind.gui.experiment.editors import MergeButton
from rarefind.gui.review.session import LIST_KINDS, Session
from rarefind.gui.widgets.basics import STRETCH, Choice, button, label, row, tip
from rarefind.review.conversion import convert
from rarefind.review.rows.study import RowCases


class RowToolbar(QWidget):
    def __init__(self, session: Session, export: QWidget | None) -> None:
        super().__init__()
        self._session = session
        self.gold, self.predicted = Choice("Labelled", width=9), Choice("Predicted", width=9)
        self.group, self._group_name = Choice("Group", width=9), label("Group", "muted")
        self.choices = self.gold, self.predicted, self.group
        for choice in self.choices:
            choice.activated.connect(self._choose)
        self.why = QCheckBox("Show why")
        self.why.setToolTip(tip("What pushed the model to its class, in place of the charts"))
        self.merge = MergeButton()
        self.merge.merged.connect(self._merge)
        save, self.save_menu = button("Save   "), QMenu(self)
        self.save_menu.addAction("This list, with verdicts and notes…", self._save_list)
        self.save_menu.addAction("A copy of the table with your corrections…", self._save_corrected)
        save.setMenu(self.save_menu)
        self.setLayout(
            row(
                *(label("Labelled", "muted"), self.gold),
                *(label("Predicted", "muted"), self.predicted),
                *(self._group_name, self.group),
                STRETCH,
                *filter(None, (self.why, self.merge, save, export)),
            )
        )
        self.hide()

    def show_cases(self, cases: RowCases) -> None:
        self._cases, subset, setup = cases, cases.subset, cases.run.plan.setup
        classes = [("any", None), *((name, name) for name in cases.scored.classes)]
        self.gold.offer(classes, subset.gold)
        self.predicted.offer(classes, subset.predicted)
        names = setup.held_out.group_names
        groups = [(names[g], g) for g in shown_groups(cases.scored).tolist()] if names else []
        self.group.offer([("any", None), *groups], subset.group)
        spoken = (cases.recipe.group or "").casefold() == "speaker"
        self._group_name.setText("Speaker" if spoken else "Group")
        for part in (self.group, self._group_name):
            part.setVisible(bool(names))
        self.merge.offer(setup, subset.merges)
        self.show()

    def _choose(self) -> None:
        gold, predicted, group = (choice.value() for choice in self.choices)
        subset = replace(self._cases.subset, gold=gold, predicted=predicted, group=group, row=None)
        self._session.reselect(subset=subset)

    def _merge(self, merges: dict[str, str]) -> None:
        subset = RowSubset(self._cases.subset.outcome, group=self._cases.subset.group)
        self._session.reselect(subset=self._cases.with_merges(subset, merges))

    def _save_list(self) -> None:
        cases = self._cases
        self._session.save("Save the list", "rows", LIST_KINDS, cases.write_list, cases.recipe.test)

    def _save_corrected(self) -> None:
        recipe = self._cases.recipe
        save_corrected(self._session, self._cases.table, recipe.test or recipe.source)


def save_corrected(session: Session, as_read: Table, source: Source) -> None:
    workspace = session.workspace

    def write(decisions: Step, path: Path) -> tuple[str, ...]:
        table = with_corrections(as_read, source, decisions, workspace.executor)
        return workspace.executor.call(convert, table, source, path, None, decisions)

    stem, kinds = f"{workspace.project.path.stem} corrected", export_choices("table")
    session.save("Save the corrected table", stem, kinds, write, source)
