"""The choices that narrow the list of rows. A click on a chart sets them."""

from dataclasses import replace

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from rarefind.experiments.tables.charts import shown_groups
from rarefind.experiments.tables.picking import Outcome, Pick
from rarefind.gui.experiment.editors import MergeButton
from rarefind.gui.review.rows.listing import Listing
from rarefind.gui.widgets.basics import STRETCH, Choice, label, row


class Filters(QWidget):
    changed = Signal(object)  # a Pick

    def __init__(self) -> None:
        super().__init__()
        self._pick = Pick()
        self.outcome = Choice("Show", [(each.value, each) for each in Outcome], 26)
        self.gold, self.predicted = Choice("Labelled", width=9), Choice("Predicted", width=9)
        self.group, self._group_name = Choice("Group", width=9), label("Group", "muted")
        self.merge = MergeButton()
        for choice in (self.outcome, self.gold, self.predicted, self.group):
            choice.activated.connect(self._choose)
        self.merge.merged.connect(self._merge)
        self.bar = row(
            self.outcome,
            *(label("Labelled", "muted"), self.gold),
            *(label("Predicted", "muted"), self.predicted),
            *(self._group_name, self.group),
            STRETCH,
            self.merge,
        )
        self.setLayout(self.bar)

    def show_listing(self, listing: Listing) -> None:
        self._pick = pick = listing.pick
        setup = listing.selection.study.run.plan.setup
        classes = [("any", None), *((name, name) for name in listing.scored.classes)]
        self.outcome.choose(pick.outcome)
        self.gold.offer(classes, pick.gold)
        self.predicted.offer(classes, pick.predicted)
        names = setup.held_out.group_names
        groups = [(names[g], g) for g in shown_groups(listing.scored).tolist()] if names else []
        self.group.offer([("any", None), *groups], pick.group)
        spoken = (listing.selection.study.run.plan.recipe.group or "").casefold() == "speaker"
        self._group_name.setText("Speaker" if spoken else "Group")
        for part in (self.group, self._group_name):
            part.setVisible(bool(names))
        self.merge.offer(setup, pick.merges)

    def _choose(self) -> None:
        self.changed.emit(
            replace(
                self._pick,
                outcome=self.outcome.value(),
                gold=self.gold.value(),
                predicted=self.predicted.value(),
                group=self.group.value(),
                row=None,
            )
        )

    def _merge(self, merges: dict[str, str]) -> None:
        self.changed.emit(Pick(self._pick.outcome, group=self._pick.group, merges=merges))
