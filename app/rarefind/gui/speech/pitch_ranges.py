"""Each speaker's pitch range, with their recordings to judge it by, and a way to set it."""

from collections import Counter, defaultdict
from collections.abc import Sequence

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QDialog, QSpinBox, QWidget

from rarefind.data.source import EVERY_SPEAKER
from rarefind.experiments.speech.dataset import SpeechDataset
from rarefind.gui.speech.sound_view import SoundView
from rarefind.gui.theme import MARGIN
from rarefind.gui.widgets.basics import STRETCH, button, card, column, label, named, row
from rarefind.gui.widgets.rows import Field, RowsView
from rarefind.gui.widgets.screen import resize_within_screen
from rarefind.gui.workspace import Workspace
from rarefind.speech import pitch_ranges
from rarefind.speech.doubts import Doubt

ABOUT = (
    "Pitch is sought within a range that is fitted to each speaker. Set a range yourself if a "
    "speaker's track often leaps or goes missing. No pitch is then found outside it."
)


class PitchRangesDialog(QDialog):
    corrected = Signal(object)  # the SpeechOptions to read the recordings with

    def __init__(
        self,
        parent: QWidget,
        workspace: Workspace,
        dataset: SpeechDataset,
        doubts: Sequence[Doubt],
    ) -> None:
        super().__init__(parent)
        self.setWindowTitle("Pitch ranges")
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        resize_within_screen(self, 900, 640)
        self._dataset, self._options = dataset, workspace.source.speech
        self._before, self._ranges = self._options, dataset.manifest.pitch_ranges
        self._names = sorted(self._ranges)
        self._doubts = Counter(each.recording for each in doubts)
        self._spoken = defaultdict(list)
        for index, speaker in enumerate(dataset.manifest.speakers):
            self._spoken[speaker].append(index)

        self.speakers = RowsView("Speakers", workspace.jobs)
        self.speakers.setSelectionMode(RowsView.SelectionMode.ExtendedSelection)
        self.sound = SoundView(workspace)
        self.floor, self.ceiling = _hertz("Lowest pitch"), _hertz("Highest pitch")
        self.floor.valueChanged.connect(self._keep_apart)
        self.set = button("Set", self._set, about="For the selected speakers")
        self.fit = button("Fit to the speaker", self._fit, about="For the selected speakers")
        self.apply = button("Track again with these ranges", self._finish, "primary")
        self.apply.setEnabled(False)
        about = label(ABOUT, role="muted")
        about.setWordWrap(True)
        setting = row(
            *(label("Seek their pitch from"), self.floor, label("to"), self.ceiling),
            *(self.set, self.fit, STRETCH),
        )
        ending = row(STRETCH, self.apply, button("Close", self.reject))
        parts = about, (self.speakers, 2), setting, (card("", self.sound), 3), ending
        self.setLayout(column(*parts, margin=MARGIN))

        self._fill()
        self.speakers.current_changed.connect(self._show)
        self.speakers.selectRow(0)
        self.speakers.setFocus()

    def _fill(self) -> None:
        def doubtful(index: int) -> str:
            return f"{sum(self._doubts[at] > 0 for at in self._spoken[self._names[index]]):,}"

        fields = [
            Field("Speaker", self._names.__getitem__),
            Field("Recordings", lambda i: f"{len(self._spoken[self._names[i]]):,}", right=True),
            Field("With doubtful pitch", doubtful, right=True),
            Field("Pitch range", self._described, stretch=True),
        ]
        self.speakers.show_rows(fields, len(self._names))

    def _chosen(self, name: str) -> tuple[float, float] | None:
        given = {speaker: (floor, top) for speaker, floor, top in self._options.pitch_ranges}
        return given.get(name, given.get(EVERY_SPEAKER))

    def _described(self, index: int) -> str:
        used = self._ranges[self._names[index]]
        if chosen := self._chosen(self._names[index]):
            return "{:g} to {:g} Hz, set by you".format(*chosen)
        return f"{used.words}, fitted" if used.fitted else "To be fitted"

    def _show(self, index: int) -> None:
        """The speaker's most doubtful recording tells most about the range."""
        name = self._names[index]
        floor, ceiling = self._chosen(name) or (
            self._ranges[name].floor,
            self._ranges[name].ceiling,
        )
        self.floor.setValue(round(floor))
        self.ceiling.setValue(round(ceiling))
        shown = max(self._spoken[name], key=self._doubts.__getitem__)
        self.sound.title.setText(self._dataset.recordings.recordings[shown].name)
        self.sound.show_place(self._dataset, shown, (0, 0), self._options.tier)

    def _keep_apart(self, floor: int) -> None:
        self.ceiling.setMinimum(int(floor * pitch_ranges.NARROWEST) + 1)

    def _set(self) -> None:
        self._choose((self.floor.value(), self.ceiling.value()))

    def _fit(self) -> None:
        if shared := self._chosen(EVERY_SPEAKER):  # the others keep it, under their own names
            for name in self._names:
                self._options = self._options.with_pitch_range(name, self._chosen(name) or shared)
            self._options = self._options.with_pitch_range(EVERY_SPEAKER, None)
        self._choose(None)

    def _choose(self, hertz: tuple[float, float] | None) -> None:
        for selected in self.speakers.selectionModel().selectedRows():
            name = self._names[self.speakers.items[selected.row()]]
            self._options = self._options.with_pitch_range(name, hertz)
        self.speakers.viewport().update()
        self.apply.setEnabled(self._options != self._before)

    def _finish(self) -> None:
        self.corrected.emit(self._options)
        self.accept()


def _hertz(name: str) -> QSpinBox:
    box = QSpinBox(minimum=pitch_ranges.LOWEST, maximum=pitch_ranges.HIGHEST, suffix=" Hz")
    box.setSingleStep(5)
    box.setKeyboardTracking(False)
    return named(name, box)
