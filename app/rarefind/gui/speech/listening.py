"""The sound of each item in turn, as a person labels them."""

from functools import partial

from PySide6.QtWidgets import QCheckBox

from rarefind.data.repairs import standing
from rarefind.experiments.speech.row_sounds import RowSounds
from rarefind.gui.jobs import Problem
from rarefind.gui.settings import setting, settings
from rarefind.gui.speech import exports, player
from rarefind.gui.speech.repairing import ABOUT_REPAIR, Repairer
from rarefind.gui.speech.sound_plot import ExtraTiers
from rarefind.gui.speech.sound_view import SoundView, word_title
from rarefind.gui.widgets.basics import button, tip
from rarefind.gui.workspace import Workspace
from rarefind.review.rows.words import WordItems
from rarefind.speech.intervals import Span

_SHOWN_WHOLE, _AROUND = 5.0, 2.0  # seconds: a recording up to the first, or the second each side
_SETTING = "play each"


class ListeningView(SoundView):
    """Its `export` button is for the page to place."""

    def __init__(self, workspace: Workspace, items: WordItems) -> None:
        self.play_each = QCheckBox("Play each")
        repair = button("Repair", about=ABOUT_REPAIR)
        super().__init__(workspace, self.play_each, repair)
        self._repairer = Repairer(workspace, self)
        repair.setMenu(self._repairer.menu())
        places = items.located[: len(items.data)]
        rows = places[:, 0].astype(int), places[:, 1:], items.dataset.manifest.speakers
        self._repairer.row_sounds = RowSounds(items.data, items.dataset, *rows)
        self._items, self._shown = items, -1
        self._repairs, self._repaired = standing(()), items.dataset
        save = partial(exports.save_textgrids, self, workspace, workspace.source, ())
        self.export = button("Export TextGrids…", save, "primary", exports.ABOUT)
        self.play_each.setToolTip(tip("Play each one as you come to it"))
        self.play_each.setChecked(setting(_SETTING, "yes") == "yes")
        self.play_each.clicked.connect(lambda on: settings().setValue(_SETTING, "yes" * on or "no"))
        workspace.jobs.failed.connect(self._fall_silent)

    def show_item(
        self, position: int, focus: Span, tier: str | None = None, lanes: ExtraTiers | None = None
    ) -> None:
        file, word = self._items.places[position]
        index, is_new = self._items.recording_of[file], position != self._shown
        self._shown = position
        self.title.setText(word_title(word.text, file))
        self._follow_repairs()
        if self.sounds is None or index != self.index:
            seconds = self._repaired.recordings.recordings[index].seconds
            view = max(focus[0] - _AROUND, 0), focus[1] + _AROUND
            view = (0, seconds) if seconds <= _SHOWN_WHOLE else view
            self.show_place(self._repaired, index, focus, tier, lanes, view)
        elif focus != self.canvas.focus:
            self.move_focus(focus)
        self.canvas.viewport().update()
        if is_new and self.play_each.isChecked():
            self.play()

    def _follow_repairs(self) -> None:
        if (repairs := standing(self._workspace.project.log.in_force())) != self._repairs:
            self._repairs, self._repaired = repairs, self._items.dataset.repaired(repairs)
            self.show_repaired(self._repaired)

    def _fall_silent(self, problem: Problem) -> None:
        if str(problem) == player.NO_DEVICE:  # once is enough to be told
            self.play_each.setChecked(False)
