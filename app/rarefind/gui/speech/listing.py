"""Every recording and every problem, each one click from its place, with ways to correct them."""

from dataclasses import replace

import numpy as np
from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QDialog, QLineEdit, QWidget

from rarefind.data import recordings as kinds
from rarefind.data.recordings import Problem
from rarefind.experiments.speech.dataset import SpeechDataset
from rarefind.gui.speech.sound_view import SoundView
from rarefind.gui.theme import MARGIN
from rarefind.gui.widgets.basics import (
    STRETCH,
    Choice,
    button,
    card,
    column,
    label,
    panel,
    row,
    tabs,
)
from rarefind.gui.widgets.rows import Field, RowsView
from rarefind.gui.widgets.screen import resize_within_screen
from rarefind.gui.workspace import Workspace

MOST_OFFERED = 500


class RecordingsDialog(QDialog):
    corrected = Signal(object)  # the SpeechOptions to read the recordings with

    def __init__(
        self,
        parent: QWidget,
        workspace: Workspace,
        dataset: SpeechDataset,
        problems: tuple[Problem, ...],
    ) -> None:
        super().__init__(parent)
        self.setWindowTitle("Recordings and problems")
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        resize_within_screen(self, 1080, 640)
        self._dataset, self._problems, self._given = dataset, problems, workspace.source.speech
        self._names = dataset.recordings.names
        self._speakers = dict(self._given.speaker_of)
        self._pairs = {annotation: sound for sound, annotation in self._given.pairs}

        self.problems = RowsView("Problems", workspace.jobs)
        self.recordings = RowsView("Recordings", workspace.jobs)
        self.sound = SoundView(workspace)
        self.speaker = QLineEdit(placeholderText="A name")
        self.speaker.setAccessibleName("Speaker")
        bare = [p.file for p in problems if p.kind == kinds.NO_ANNOTATION][:MOST_OFFERED]
        self.partner = Choice("Its recording", [("None", ""), *((n, n) for n in bare)], 30)
        self._pairing = panel(row(label("It belongs to the recording"), self.partner, STRETCH))
        self.apply = button("Read again with these corrections", self._finish, "primary")
        self.recordings.setSelectionMode(RowsView.SelectionMode.ExtendedSelection)
        naming = row(label("The speaker of the selected recordings is"), self.speaker, STRETCH)
        self.tabs = tabs(
            {
                f"Problems ({len(problems):,})": panel(column(self.problems, self._pairing)),
                f"Recordings ({len(self._names):,})": panel(column(self.recordings, naming)),
            }
        )
        ending = row(STRETCH, self.apply, button("Close", self.reject))
        self.setLayout(column((self.tabs, 1), (card("", self.sound), 1), ending, margin=MARGIN))

        self._fill()
        self.apply.setEnabled(False)
        self._pairing.hide()
        self.problems.current_changed.connect(self._show_problem)
        self.recordings.current_changed.connect(self._show_recording)
        self.speaker.textEdited.connect(self._name_speaker)
        self.partner.activated.connect(self._pair)
        self.tabs.setCurrentIndex(0 if problems else 1)
        first = self.problems if problems else self.recordings
        first.selectRow(0)
        first.setFocus()

    def _speaker(self, index: int) -> str:
        return self._speakers.get(self._names[index]) or self._dataset.manifest.speakers[index]

    def _fill(self) -> None:
        problems, recordings = self._problems, self._dataset.recordings.recordings

        def time(index: int) -> str:
            return "" if problems[index].time is None else f"{problems[index].time:.2f}"

        def detail(index: int) -> str:
            sound = self._pairs.get(problems[index].file)
            return f"to go with {sound}" if sound else problems[index].detail

        self.problems.show_rows(
            [
                Field("Kind", lambda i: problems[i].kind),
                Field("File", lambda i: problems[i].file),
                Field("Time (s)", time, right=True),
                Field("Detail", detail, stretch=True),
            ],
            len(problems),
        )
        seconds = np.array([each.seconds for each in recordings])
        self.recordings.show_rows(
            [
                Field("Recording", self._names.__getitem__, lambda items: items),
                Field("Speaker", self._speaker),
                Field("Seconds", lambda i: f"{seconds[i]:.1f}", seconds.__getitem__, right=True),
                Field("Labels", lambda i: ", ".join(recordings[i].annotation_files), stretch=True),
            ],
            len(recordings),
        )

    def _show_problem(self, index: int) -> None:
        problem = self._problems[index]
        self._pairing.setVisible(problem.kind == kinds.NO_SOUND and self.partner.count() > 1)
        self.partner.choose(self._pairs.get(problem.file, ""))
        if problem.file in self._names:
            self._show(self._names.index(problem.file), problem.time or 0.0)
        else:
            self.sound.title.setText(problem.file)
            self.sound.say(problem.detail or "No recording has this file's name.")

    def _show_recording(self, index: int) -> None:
        self.speaker.setText(self._speaker(index))
        self._show(index, 0.0)

    def _show(self, index: int, time: float) -> None:
        self.sound.title.setText(self._names[index])
        self.sound.show_place(self._dataset, index, (time, time), self._given.tier)

    def _name_speaker(self, name: str) -> None:
        for selected in self.recordings.selectionModel().selectedRows():
            self._speakers[self._names[self.recordings.items[selected.row()]]] = name.strip()
        self.recordings.viewport().update()
        self.apply.setEnabled(True)

    def _pair(self) -> None:
        if (index := self.problems.current_item()) is not None:
            self._pairs[self._problems[index].file] = self.partner.value()
            self.problems.viewport().update()
            self.apply.setEnabled(True)

    def _finish(self) -> None:
        speakers = tuple((name, speaker) for name, speaker in self._speakers.items() if speaker)
        pairs = tuple((sound, annotation) for annotation, sound in self._pairs.items() if sound)
        self.corrected.emit(replace(self._given, speaker_of=speakers, pairs=pairs))
        self.accept()
