"""The error inspector: a row seen and heard, beside the typical contours of its two classes."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

import numpy as np
from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QDialog, QWidget

from rarefind.data.recordings import Tier
from rarefind.data.repairs import standing
from rarefind.data.source import Source
from rarefind.data.table import Table
from rarefind.evaluation.scored import Scored
from rarefind.experiments.speech.corrections import source_of
from rarefind.experiments.speech.mean_contours import studied_classes
from rarefind.experiments.speech.row_sounds import (
    RowSounds,
    contour_chart,
    find_row_sounds,
    place_columns,
)
from rarefind.gui.jobs import Problem
from rarefind.gui.speech import exports
from rarefind.gui.speech.contours import ContoursView
from rarefind.gui.speech.repairing import Repairer
from rarefind.gui.speech.sound_view import SoundView
from rarefind.gui.speech.tier_lanes import TierHit
from rarefind.gui.theme import MARGIN
from rarefind.gui.views import View
from rarefind.gui.widgets import dialogs
from rarefind.gui.widgets.basics import button, card, column, panel, row
from rarefind.gui.widgets.charts import ChartView
from rarefind.gui.widgets.curves import LinesPlot
from rarefind.gui.widgets.screen import resize_within_screen
from rarefind.gui.workspace import Workspace
from rarefind.review.rows.study import NO_CLASS
from rarefind.review.rows.words import Place

CHARTS_HEIGHT = 190
_MEANS_SIZE = 1040, 660
_ABOUT_MEANS = "The mean contour of each class, as a figure or a table, by speaker or by prediction"
SOUND_FOLDER = "sound folder"  # where a ready-made table's recordings were last found


def can_inspect(table: Table) -> bool:
    return place_columns(table) is not None


class Inspector(View):
    """Its `export` button is for the page to place."""

    row_clicked = Signal(int)  # another row of the table, in a tier

    def __init__(
        self,
        workspace: Workspace,
        table: Table,
        scores: QWidget,
        correction: Callable[[int], str | None],
    ) -> None:
        """`correction` gives the class that the user has given a row, if any."""
        super().__init__(workspace)
        self._table, self._correction, self._source = table, correction, workspace.source
        self._scored: Scored | None = None
        self._run_id = 0
        self._shown: int | Place | None = None
        self._row_sounds: RowSounds | None = None
        self.export = button("Export TextGrids…", self._export, "primary", exports.ABOUT)
        self.locate = button("Find the recordings…", self._locate, about="Choose their folder")
        self.repair = button(
            "Repair", about="Mend the pitch of the selection, or exclude the token"
        )
        self.sound = SoundView(workspace, self.repair, self.locate)
        self.sound.canvas.tier_clicked.connect(self._follow_click)
        self._clicked = False  # the next row to show was clicked on, so the view stays
        self._repairer = Repairer(workspace, self.sound)
        self.repair.setMenu(self._repairer.menu())
        self.all_classes = button("All classes…", self._show_means, "link", _ABOUT_MEANS)
        plot = LinesPlot(legend_beside=True)
        self.contours = ChartView(workspace, self.all_classes, drawing=plot)
        self._charts = panel(row((scores, 2), (self.contours, 3)))
        self._charts.setFixedHeight(CHARTS_HEIGHT)
        self.setLayout(column((card("", self.sound), 1), self._charts))
        self.locate.hide()
        self.repair.setVisible(bool(table.speech))  # a ready-made table's features cannot follow
        self._repairs = standing(workspace.project.log.in_force())
        workspace.decisions_changed.connect(self._follow_repairs)

    def show_scored(self, scored: Scored, run_id: int, test: Source | None) -> None:
        """What is exported, and what the rows to come are taken from."""
        first, self._scored, self._shown = self._scored is None, scored, None
        self._run_id = run_id
        if first:
            self._listen(self._source_of_sound(test))

    def show_item(self, shown: int | Place, with_charts: bool = True) -> None:
        """A position in what is scored, or the place of a word that was not."""
        self._shown = shown
        self._charts.setVisible(with_charts and isinstance(shown, int))
        self._draw()

    def _source_of_sound(self, test: Source | None) -> Source:
        if self._table.speech:
            return source_of(self._table, test or self._source)
        first = Path(self._source.paths[0])
        beside = first if first.is_dir() or first.suffix.lower() == ".zip" else first.parent
        return Source.at(self.workspace.project.recall(SOUND_FOLDER, str, "") or beside)

    def _listen(self, source: Source) -> None:
        self._source, self._row_sounds = source, None
        self.export.setVisible(bool(self._table.speech))
        self.locate.hide()
        self.contours.hide()
        self.sound.say("Opening the recordings…")
        self._find_sounds()

    def _follow_repairs(self) -> None:
        before, self._repairs = self._repairs, standing(self.workspace.project.log.in_force())
        if self._scored and self._repairs != before:
            self._find_sounds()

    def _find_sounds(self) -> None:
        executor = self.workspace.executor
        self.workspace.jobs.start(
            partial(find_row_sounds, self._table, self._source, executor, self._repairs),
            on_item=self._adopt,
            title="Opening the recordings",
            on_error=self._fail,
            replaces=self,
        )

    def _adopt(self, row_sounds: RowSounds) -> None:
        drawn, self._row_sounds = self._row_sounds is not None, row_sounds
        self._repairer.row_sounds = row_sounds if self._table.speech else None
        self.locate.setVisible(not self._table.speech and bool((row_sounds.recording < 0).any()))
        if not drawn:
            self._draw()
            return
        self.sound.show_repaired(row_sounds.sounds)  # the view and the selection stay
        if row_sounds.pitch_curves is not None:
            self._draw_contours()

    def _follow_click(self, hit: TierHit) -> None:
        rows, scored = self._row_sounds, self._scored
        if not (rows and scored and hit.span) or hit.span == self.sound.canvas.focus:
            return
        row = rows.row_in(self.sound.index, *hit.span)
        if (
            row is not None
            and rows.span(row) == hit.span
            and (rows.table.speech or row in scored.rows)
        ):
            self._clicked = True
            self.row_clicked.emit(row)
            self._clicked = False

    def _show_means(self) -> None:
        rows, scored = self._row_sounds, self._scored
        if rows is None or scored is None:
            return

        def correction(row: int) -> str | None:
            now = self._correction(row)
            return "" if now == NO_CLASS else now

        self.means = ContoursView(self.workspace)
        self.means.show_rows(rows, studied_classes(scored, len(rows.table), correction))
        dialog = QDialog(self)
        dialog.setWindowTitle("Mean contours")
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        dialog.setLayout(column(self.means, margin=MARGIN))
        resize_within_screen(dialog, *_MEANS_SIZE)
        dialog.open()

    def _fail(self, problem: Problem) -> None:
        self.sound.say(str(problem))
        self.locate.setVisible(not self._table.speech)

    def _locate(self) -> None:
        if folder := dialogs.choose_folder(self, "Choose the folder of the recordings"):
            self.workspace.project.remember(SOUND_FOLDER, str(folder))
            self._listen(Source.at(folder))

    def _draw(self) -> None:
        row_sounds, scored, position = self._row_sounds, self._scored, self._shown
        if row_sounds is None or scored is None or position is None:
            return
        names = [each.name for each in row_sounds.sounds.recordings.recordings]
        view = self.sound.canvas.times if self._clicked else None
        if not isinstance(position, int):
            name, (start, end, word) = position
            unscored = f"“{word}” in {name}, which this run did not score"
            self.sound.title.setText(unscored if word else name)
            self.sound.show_place(row_sounds.sounds, names.index(name), (start, end), view=view)
            return
        table, at = row_sounds.table, int(scored.rows[position])
        index, (start, end) = int(row_sounds.recording[at]), row_sounds.spans[at].tolist()
        self.contours.setVisible(index >= 0)
        if index < 0:
            self.sound.title.setText("")
            self.sound.say("This row's recording was not found, or the row has no times.")
            return
        word = table["word"].text(at) if table.find("word") else ""
        self.sound.title.setText(f"“{word}” in {names[index]}" if word else names[index])
        tier = table.speech.tier if table.speech else None
        lanes = partial(self._lanes, row_sounds, scored, position)
        self.sound.show_place(row_sounds.sounds, index, (start, end), tier, lanes, view)
        self._draw_contours()

    def _draw_contours(self) -> None:
        row_sounds, scored, position = self._row_sounds, self._scored, self._shown
        if row_sounds is None or scored is None or not isinstance(position, int):
            return
        at = int(scored.rows[position])
        shown = dict.fromkeys((scored.gold[position], scored.predicted[position]))
        classes = {scored.classes[each]: scored.rows[scored.gold == each] for each in shown}
        self.contours.show_chart(contour_chart(row_sounds, at, classes))

    def _lanes(
        self, row_sounds: RowSounds, scored: Scored, position: int, start: float, end: float
    ) -> tuple[list[Tier], set[float]]:
        recordings = row_sounds.recording[scored.rows]
        here = np.flatnonzero(recordings == recordings[position])
        spans = row_sounds.spans[scored.rows[here]]
        here = here[(spans[:, 1] >= start) & (spans[:, 0] <= end)]
        # With repeated folds a row has several predictions; the one being looked at is shown.
        here = here[np.argsort(here != position, kind="stable")]
        here = here[np.unique(scored.rows[here], return_index=True)[1]]
        rows = scored.rows[here].tolist()
        starts, ends = (tuple(times) for times in row_sounds.spans[rows].T.tolist())
        gold, predicted = (
            [scored.classes[code] for code in codes[here]]
            for codes in (scored.gold, scored.predicted)
        )
        now = [self._correction(at) or label for at, label in zip(rows, gold, strict=True)]
        shown = (
            old if old == new else f"{old} → {new}" for old, new in zip(gold, now, strict=True)
        )
        return [
            Tier("label", False, (start, end), starts, ends, tuple(shown)),
            Tier("predicted", False, (start, end), starts, ends, tuple(predicted)),
        ], {time for time, a, b in zip(starts, now, predicted, strict=True) if a != b}

    def _export(self) -> None:
        if self._scored:
            shown = self._table, self._scored
            exports.save_with_other_tasks(self, self.workspace, self._source, self._run_id, shown)
