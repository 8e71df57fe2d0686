"""The section for two labellers: kappa for each task, their matrix, and the way to settle."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QMenu, QStackedWidget, QWidget

from rarefind.data.table import Table
from rarefind.experiments.speech.dataset import SpeechDataset
from rarefind.gui.jobs import Problem
from rarefind.gui.review.desk import Desk
from rarefind.gui.review.session import OpenedReview, Session
from rarefind.gui.speech.settling import SettlingPane
from rarefind.gui.widgets import dialogs
from rarefind.gui.widgets.basics import (
    STRETCH,
    Choice,
    Placeholder,
    button,
    column,
    emphasise,
    label,
    panel,
    row,
)
from rarefind.gui.widgets.charts import ChartView, SheetView
from rarefind.gui.widgets.grids import MatrixGrid
from rarefind.project.labellers import import_labeller, labellers
from rarefind.review.annotations import Annotations
from rarefind.review.labellers.comparison import LabellerComparison, LabelPair
from rarefind.review.labellers.labelling import Labeller, made_alone
from rarefind.review.labellers.offering import compare_with, rival_tiers
from rarefind.review.labellers.settling import SettlingReview
from rarefind.review.rows.words import WordItems

NOBODY = (
    "Compare two labellers",
    "Import a colleague’s folder of TextGrids, their labels file or their project. A second tier "
    "in your own TextGrids is found by itself. You will see how far you agree, and can hear and "
    "settle the differences.",
)
NOTHING = (
    "Nothing to compare",
    "There is nothing that you have both labelled. If you have chosen another tier to predict "
    "since importing their work, import it again.",
)
Opened = tuple[SettlingReview, SpeechDataset, list[str], dict[str, Labeller]]


class LabellersSection(QWidget):
    """It settles in a session of its own, so that the list on the Review desk stays as it is."""

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session, self._workspace = session, session.workspace
        self.comparison: LabellerComparison | None = None
        self.settling: Session | None = None
        self.desk: Desk | None = None
        self._tiers: list[str] = []
        self._imported: dict[str, Labeller] = {}
        self._asked: object = None  # what the comparison on show was made from
        self._target = ""
        self.who = Choice("Compare with", width=22)
        self.who.activated.connect(self.redraw)
        self._import, menu = button("Import   "), QMenu(self)
        menu.addAction("A folder of TextGrids…", self.import_folder)
        menu.addAction("A project, a labels file or a ZIP…", self.import_file)
        self._import.setMenu(menu)
        self.remove = button("Remove", self._remove, about="What you have settled stays")
        self.settle = button("Settle the differences", self._settle, "primary")
        self.sheet = SheetView(self._workspace)
        self.sheet.rows.current_changed.connect(self._choose_target)
        self.sheet.rows.item_activated.connect(lambda _: self._settle())
        self.matrix = ChartView(self._workspace, drawing=MatrixGrid())
        self.matrix.picked.connect(self._hear_cell)
        self.waiting = Placeholder("Opening…", "")
        self._results = panel(column(self.sheet, (self.matrix, 1)))
        choosing = label("Compare with", "muted"), self.who, self._import, self.remove
        bar = row(*choosing, STRETCH, self.settle)
        self._overview = panel(column(bar, (self.waiting, 1), (self._results, 1)))
        self._views = QStackedWidget()
        self._views.addWidget(self._overview)
        self.setLayout(column(self._views))
        self._overview.setEnabled(False)
        self._say("Opening…", "")
        session.start(self._open, self._adopt, on_error=self._fail)

    def _open(self) -> Opened:
        """For a job's thread."""
        workspace, executor = self._workspace, self._workspace.executor
        assert isinstance(workspace.data, Table)
        log = workspace.project.log
        items = WordItems(workspace.data, workspace.source, log.ever_made(), executor)
        dataset = items.dataset
        tiers = executor.call(rival_tiers, dataset.recordings, dataset.manifest)
        review = SettlingReview(Annotations(items, log), items.name)
        return review, dataset, tiers, labellers(workspace.project).all()

    def _adopt(self, opened: Opened) -> None:
        self._review, self._dataset, self._tiers, self._imported = opened
        self.settling = Session(self._workspace, OpenedReview(self._review), self)
        self.settling.changed.connect(self._redraw_desk)
        self._overview.setEnabled(True)
        self._offer(None)

    def _offer(self, chosen: tuple[str, str] | None) -> None:
        options = [(name, ("imported", name)) for name in self._imported]
        options += [(f"Tier “{name}”", ("tier", name)) for name in self._tiers]
        self.who.offer(options, chosen)
        self._asked = None
        self.redraw()

    def take_focus(self) -> None:
        if self.desk and self.desk.isVisible():
            self.desk.take_focus()
        else:
            (self.sheet.rows if self.comparison else self._import).setFocus()

    def redraw(self) -> None:
        if self.settling is None or self._views.currentWidget() is not self._overview:
            return
        chosen, decisions = self.who.value(), self._workspace.project.log.in_force()
        self.who.setEnabled(chosen is not None)
        emphasise(self._import, chosen is None)
        self.remove.setVisible(bool(chosen) and chosen[0] == "imported")
        before, self._asked = self._asked, (chosen, made_alone(decisions))
        if chosen is None:
            self._say(*NOBODY)
        elif before != self._asked:
            self._say("Comparing…", "")
            other = self._imported[chosen[1]] if chosen[0] == "imported" else chosen[1]
            data = self._dataset.recordings, self._dataset.manifest, self._workspace.source.options
            work = partial(compare_with, other, *data, decisions)
            self._session.compute(work, then=self._show, on_error=self._fail, replaces=self)
        elif self.comparison:
            self._count_open()

    def _say(self, title: str, advice: str) -> None:
        """In place of the results."""
        self._workspace.jobs.cancel(self)
        self.comparison = None
        self.waiting.say(title, advice)
        self.waiting.show()
        self._results.hide()
        self.settle.hide()

    def _fail(self, problem: Problem) -> None:
        self._say("The labellers could not be compared", str(problem))

    def _show(self, comparison: LabellerComparison) -> None:
        if not (targets := list(comparison.pairs)):
            self._say(*NOTHING)
            return
        self.comparison = comparison
        self.waiting.hide()
        self._results.show()
        self.settle.show()
        self.sheet.show_sheet(comparison.sheet)
        rows = self.sheet.rows  # as high as its lines, which leaves the rest to the matrix
        height = rows.horizontalHeader().sizeHint().height() + rows.verticalHeader().length()
        rows.setFixedHeight(height + 2 * rows.frameWidth())
        wanted = self._target or self._review.items.name
        line = targets.index(wanted) if wanted in targets else 0
        self.sheet.rows.selectRow(line)
        self._choose_target(line)
        if self.isVisible() and not self.who.hasFocus():
            self.take_focus()

    def _choose_target(self, line: int) -> None:
        if self.comparison and line >= 0:
            self._target = list(self.comparison.pairs)[line]
            self.matrix.show_chart(self.comparison.matrix(self._target))
            self._count_open()

    def _count_open(self) -> None:
        assert self.comparison
        differences = self.comparison.differences(self._target)
        left = self._review.count_open(self._target, differences)
        self.settle.setEnabled(bool(differences))
        done = (
            f"All {len(differences):,} are settled"
            if differences
            else "This task has no differences"
        )
        self.settle.setText(f"Settle the differences ({left:,})" if left else done)

    def _settle(self) -> None:
        if self.comparison:
            self._list(self.comparison.differences(self._target))

    def _hear_cell(self, line: int, place: int) -> None:
        if self.comparison:
            cell = self.matrix.content.rows[line], self.matrix.content.columns[place]
            pairs = self.comparison.pairs[self._target]
            self._list([p for p in pairs if p.counted and (p.ours.label, p.theirs.label) == cell])

    def _list(self, pairs: Sequence[LabelPair]) -> None:
        if not (pairs and self.settling and self.comparison):
            return
        self.settling.acting.emit()
        self._review.show_pairs(self.comparison, self._target, pairs)
        if self.desk is None:
            self.desk = Desk(self.settling, SettlingPane)
            self._views.addWidget(self.desk)
            self.settling.desk_wanted.connect(self.desk.take_focus)
            self.desk.list.queues.hide()
            self._pane.back.clicked.connect(self._go_back)
        self._pane.sounds = self._dataset.repaired(self._workspace.project.log.in_force())
        self._views.setCurrentWidget(self.desk)
        self.desk.redraw()
        self.desk.take_focus()

    @property
    def _pane(self) -> SettlingPane:
        assert self.desk and isinstance(self.desk.pane, SettlingPane)
        return self.desk.pane

    def _redraw_desk(self) -> None:
        if self.desk and self._views.currentWidget() is self.desk:
            self.desk.redraw()

    def _go_back(self) -> None:
        self._views.setCurrentWidget(self._overview)
        self.redraw()
        self.take_focus()

    def import_folder(self) -> None:
        self._import_from(dialogs.choose_folder(self, "A colleague’s folder of TextGrids"))

    def import_file(self) -> None:
        self._import_from(dialogs.choose_file(self, "A colleague’s project or labels file"))

    def _import_from(self, path: Path | None) -> None:
        def take_in(person: Labeller) -> None:
            self._imported[person.name] = person
            self._offer(("imported", person.name))

        if path:
            workspace = self._workspace
            asked = workspace.project, workspace.source, path, workspace.executor
            self._session.start(partial(import_labeller, *asked), take_in, title="Importing")

    def _remove(self) -> None:
        name = self.who.value()[1]
        if dialogs.confirm(self, f"Remove {name}? What you have settled stays.", "Remove"):
            labellers(self._workspace.project).forget(name)
            del self._imported[name]
            self._offer(None)
