"""The Data page's card for recordings: what to predict, from which tiers, and who speaks."""

import math
from dataclasses import replace
from functools import partial

from PySide6.QtWidgets import QFormLayout, QSpinBox

from rarefind.data.recordings import Problem
from rarefind.data.source import Source, SpeechOptions
from rarefind.data.table import Table
from rarefind.experiments.speech.dataset import (
    SpeechDataset,
    list_problems,
    load_recordings,
    open_dataset,
)
from rarefind.experiments.speech.doubts import doubtful_pitch
from rarefind.gui import jobs
from rarefind.gui.deferred import defer
from rarefind.gui.speech import pitch_ranges
from rarefind.gui.speech.listing import RecordingsDialog
from rarefind.gui.views import View
from rarefind.gui.widgets import dialogs
from rarefind.gui.widgets.basics import Choice, button, card, column, tip
from rarefind.gui.workspace import Workspace
from rarefind.speech import feature_sets, speakers
from rarefind.speech.doubts import Doubt
from rarefind.speech.pitch_ranges import FIXED
from rarefind.speech.tasks import TASKS

ROLES = ("words", "tones", "breaks")
ANOTHER_FILE = "another labels file"
_DONE = (
    ("Everywhere", "all"),
    ("From first label to last", "labelled"),
    ("Only at the labels", "none"),
)
_ABOUT_DONE = (
    "The words for which this tier is complete, so that one without a mark has none. "
    "Other words are unknown, and are neither learned from nor scored."
)
_ABOUT = {
    "speakers": "How to tell who speaks in each recording.",
    "features": " ".join(f"{each.name}: {each.about}" for each in feature_sets.FEATURE_SETS),
    "normalise": "Measure pitch and loudness against what is usual for the speaker or recording.",
}


class RecordingsPanel(View):
    def __init__(self, workspace: Workspace, group: Choice) -> None:
        super().__init__(workspace)
        assert isinstance(workspace.data, Table) and workspace.data.speech
        self._settled = settled = workspace.data.speech
        self._opened: tuple[SpeechDataset, tuple[Problem, ...]] | None = None
        whole = settled.labels is not None
        self.target = Choice("Predict")
        self.file_column = Choice("File names")
        self.file_column.setToolTip(tip("The column of the labels file that names the recordings."))
        self.choices = {
            name: Choice(name.title()) for name in (*ROLES, "speakers", "features", "normalise")
        }
        self.done = {role: Choice(f"{role.title()} done") for role in ("tones", "breaks")}
        self.commonest = QSpinBox(minimum=1, maximum=200, suffix=" commonest")
        self.commonest.setSpecialValueText("All")
        self.commonest.setKeyboardTracking(False)
        self.commonest.setAccessibleName("Classes to keep")
        self.files = button("Recordings and problems…", self._list)
        self.pitch = button("Fitted to each speaker…", self._set_pitch, about=pitch_ranges.ABOUT)
        for name, about in _ABOUT.items():
            self.choices[name].setToolTip(tip(about))
        self._form = form = QFormLayout()
        form.addRow("Predict", self.target)
        form.addRow("Classes", self.commonest)
        form.addRow("File names", self.file_column)
        form.setRowVisible(self.file_column, False)
        for name, choice in self.choices.items():
            if not (whole and name in ROLES):
                form.addRow(name.title(), choice)
            choice.activated.connect(partial(self._change, name))
            if done := self.done.get(name):
                form.addRow(f"{name.title()} done", done)
                form.setRowVisible(done, False)
                done.setToolTip(tip(_ABOUT_DONE))
                done.activated.connect(partial(self._change_done, name))
        form.addRow("Pitch range", self.pitch)
        form.addRow("Group by", group)
        self.setLayout(column(card("Recordings", form, self.files)))
        form.setRowVisible(self.pitch, settled.pitch != FIXED)  # any sooner, it would be a window
        # Only now: a row that is shown before it has a parent opens as a window.
        self.setEnabled(False)
        self.target.activated.connect(self._change_target)
        self.file_column.activated.connect(self._change_file_column)
        self.commonest.valueChanged.connect(self._change_commonest)
        defer(self, self._open)  # or its job would slow the page's first painting

    def _open(self) -> None:
        source, executor = self.workspace.source, self.workspace.executor

        def work() -> tuple[SpeechDataset, tuple[Problem, ...]]:
            dataset = open_dataset(source, executor)
            return dataset, list_problems(dataset, load_recordings(source, executor))

        self.workspace.jobs.start(work, self._fill, owner=self)

    def _fill(self, opened: tuple[SpeechDataset, tuple[Problem, ...]]) -> None:
        self._opened = opened
        manifest, settled = opened[0].manifest, self._settled
        given, whole = self.workspace.source.speech, settled.labels is not None
        tiers = [(name, name) for name in manifest.tiers]
        columns = manifest.sheet.columns if manifest.sheet else ()
        if manifest.sheet:
            used = manifest.sheet.file_column
            proposal = "Proposed" if given.file_column else f"{used} (proposed)"
            named = [(name, name) for name in (used, *columns)]
            self.file_column.offer([(proposal, None), *named], given.file_column)
            self._form.setRowVisible(self.file_column, True)
        self.target.offer(
            [
                *((task.name, task.id) for task in TASKS if tiers),
                *((f"Tier “{name}”", f"tier {name}") for name in manifest.tiers),
                *((f"{name} of each recording", (name,)) for name in columns),
                ("A class from a labels file…", ANOTHER_FILE),
            ],
            (settled.labels_column,) if whole else settled.target,
        )
        for role in ROLES:
            found = dict.fromkeys(filter(None, (getattr(each, role) for each in manifest.roles)))
            chosen = getattr(given, role)
            proposal = f"{' / '.join(found) or 'None'} (proposed)" if chosen is None else "Proposed"
            self.choices[role].offer([(proposal, None), *tiers, ("None", "")], chosen)
        for role, choice in self.done.items():
            said, share = self.workspace.source.options.checked_for(role), manifest.done.get(role)
            proposal = "Proposed" if said else f"{_share(share or 0)} (proposed)"
            choice.offer([(proposal, None), *_DONE], said)
            self._form.setRowVisible(choice, share is not None)
        by = manifest.speaker_rule.removeprefix("the ")
        by = by[0].upper() + by[1:]
        cuts = speakers.cut_rules(opened[0].recordings.names)
        rules = [
            (speakers.describe(rule).removeprefix("the ").capitalize(), rule)
            for rule in dict.fromkeys(filter(None, (*speakers.RULES, *cuts, given.speakers)))
        ]
        told = (given.speaker_column,) if given.speaker_column else given.speakers
        proposal = "Proposed" if told else f"{by} (proposed)"
        listed = [(f"Column “{name}”", (name,)) for name in columns]
        self.choices["speakers"].offer([(proposal, None), *listed, *rules], told)
        sets = [(each.name, each.id) for each in feature_sets.offered(whole)]
        self.choices["features"].offer(sets, settled.features)
        scopes = [(name, by) for by, name in feature_sets.NORMALISATIONS.items()]
        allowed = [(name, by) for name, by in scopes if not (whole and by == "recording")]
        self.choices["normalise"].offer(allowed, settled.normalise)
        self.commonest.setValue(given.commonest or 1)
        if chosen_ranges := sum(not each.fitted for each in manifest.pitch_ranges.values()):
            self.pitch.setText(f"Set for {chosen_ranges:,} of {len(manifest.pitch_ranges):,}…")
        self.files.setText(f"Recordings and problems ({len(opened[1]):,})…")
        self.setEnabled(True)

    def _change(self, name: str, _: int) -> None:
        given, value = self.workspace.source.speech, self.choices[name].value()
        if name == "speakers" and isinstance(value, tuple):
            self.read_with(replace(given, speakers=None, speaker_column=value[0]))
        elif name == "speakers":
            self.read_with(replace(given, speakers=value, speaker_column=None))
        else:
            self.read_with(replace(given, **{name: value}))

    def _change_file_column(self) -> None:
        self.read_with(replace(self.workspace.source.speech, file_column=self.file_column.value()))

    def _change_done(self, role: str, _: int) -> None:
        source = self.workspace.source
        options = source.options.with_checked(role, self.done[role].value())
        self._read(replace(source, options=options))

    def _change_commonest(self, count: int) -> None:
        self.read_with(
            replace(self.workspace.source.speech, commonest=count if count > 1 else None)
        )

    def _change_target(self) -> None:
        given, target = self.workspace.source.speech, self.target.value()
        if isinstance(target, tuple):
            self.read_with(replace(given, labels=self._settled.labels, labels_column=target[0]))
        elif target != ANOTHER_FILE:
            self.read_with(given.aimed_at(target))
        elif path := dialogs.choose_file(self, "Choose a table of file names and classes"):
            kept = SpeechOptions(speakers=given.speakers, speaker_of=given.speaker_of)
            kept = replace(kept, pitch=given.pitch, pitch_ranges=given.pitch_ranges)
            self.read_with(replace(kept, labels=str(path)))
        else:
            self._put_back()

    def read_with(self, options: SpeechOptions) -> None:
        self._read(replace(self.workspace.source, speech=options))

    def _read(self, source: Source) -> None:
        """What is open stays as it is unless the recordings can be read in the new way."""
        workspace = self.workspace
        if source != workspace.source:
            workspace.jobs.start(
                partial(load_recordings, source, workspace.executor),
                lambda _: workspace.reread(source),
                title=f"Reading {source.name}",
                on_error=self._refuse,
                replaces=self,
            )

    def _refuse(self, problem: jobs.Problem) -> None:
        self._put_back()
        self.workspace.jobs.failed.emit(problem)

    def _put_back(self) -> None:
        if self._opened:
            self._fill(self._opened)

    def _list(self) -> None:
        assert self._opened
        dataset, problems = self._opened
        self._show(RecordingsDialog(self, self.workspace, self._repaired(dataset), problems))

    def _set_pitch(self) -> None:
        assert self._opened
        dataset = self._repaired(self._opened[0])

        def show(doubts: list[Doubt]) -> None:
            self._show(pitch_ranges.PitchRangesDialog(self, self.workspace, dataset, doubts))

        work = partial(doubtful_pitch, dataset, self.workspace.executor)
        self.workspace.jobs.start(work, show, title="Checking the pitch", replaces=self.pitch)

    def _repaired(self, dataset: SpeechDataset) -> SpeechDataset:
        return dataset.repaired(self.workspace.project.log.in_force())

    def _show(self, dialog: RecordingsDialog | pitch_ranges.PitchRangesDialog) -> None:
        self.dialog = dialog
        dialog.corrected.connect(self.read_with)
        dialog.open()


def _share(fraction: float) -> str:
    return "All" if fraction == 1 else f"{math.floor(100 * fraction)}%"
