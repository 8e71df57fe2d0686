"""The recordings on the Data page: any token seen and heard, and doubtful pitch repaired."""

from dataclasses import replace
from functools import partial

import numpy as np
from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QSplitter, QTabBar, QWidget

from rarefind.data.decisions import Decision, Subject
from rarefind.data.recordings import Tier
from rarefind.data.repairs import standing, withdrawal
from rarefind.data.table import Table
from rarefind.experiments.speech.doubts import doubtful_pitch
from rarefind.experiments.speech.row_sounds import RowSounds, locate_rows
from rarefind.gui.jobs import Problem
from rarefind.gui.review import keys
from rarefind.gui.speech import browser_lists, repairing
from rarefind.gui.speech.browser_lists import Places
from rarefind.gui.speech.sound_view import SoundView
from rarefind.gui.speech.tier_lanes import TierHit
from rarefind.gui.views import View
from rarefind.gui.widgets.basics import STRETCH, Unsqueezed, button, card, column, named, panel, row
from rarefind.gui.widgets.rows import RowsView
from rarefind.gui.workspace import Workspace
from rarefind.speech.doubts import Doubt
from rarefind.speech.intervals import Span

TOKENS, DOUBTS, REPAIRS, RECORDINGS = range(4)
UNDO = replace(keys.UNDO, about="Take back the last repair")
_HEIGHTS = (230, 410)  # of the list and of the sound, at first
_SHOWN_WHOLE = 8.0  # seconds; a longer recording opens at the place, with a little on each side


class SoundBrowser(View):
    rows_changed = Signal(object)  # the RowSounds, as repaired and corrected

    def __init__(self, workspace: Workspace, beside: QWidget) -> None:
        """`beside` shares the top with the list."""
        super().__init__(workspace)
        self.row_sounds: RowSounds | None = None
        self._places: Places | None = None
        self._doubts: dict[Doubt, None] = {}  # all that were ever listed, in order
        self._left: set[Doubt] = set()
        self._repairs: list[Decision] = []
        self._following = False  # the list is being brought into line with the sound
        self.lists = named("What to list", QTabBar(drawBase=False, expanding=False))
        for name in ("Tokens", "Doubtful pitch", "Repairs", "Recordings"):
            self.lists.addTab(name)
        self.rows = RowsView("Places in the recordings", workspace.jobs)
        self.take_back = button("Take back", self._take_back, about="Only this repair")
        self.sound = SoundView(workspace, keys_within=self)
        self.repairer = repairing.Repairer(workspace, self.sound)
        self.buttons = {
            kind: keys.KeyButton(key, partial(self.repairer.repair, kind))
            for kind, key in repairing.KEYS.items()
        }
        self.undo = keys.KeyButton(UNDO, self._undo)
        self.sound.add_key(UNDO.cap, self._undo).setAutoRepeat(False)
        listing = panel(column(row(self.lists, STRETCH, self.take_back), (self.rows, 1), gap=4))
        bar = row(*self.buttons.values(), STRETCH, self.undo, gap=4)
        parts = QSplitter(Qt.Orientation.Vertical, childrenCollapsible=False)
        parts.addWidget(panel(row((listing, 3), (beside, 2))))
        parts.addWidget(card("", (self.sound, 1), bar))
        parts.setSizes(list(_HEIGHTS))
        self.setLayout(column(Unsqueezed(parts)))
        self.setFocusProxy(self.rows)
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)  # a click on the sound wakes its keys
        self.take_back.hide()
        self.undo.setEnabled(False)
        self.sound.say("Opening the recordings…")
        self.lists.currentChanged.connect(self._change_list)
        self.lists.tabBarClicked.connect(lambda _: self.rows.setFocus())
        self.rows.current_changed.connect(self._show)
        self.rows.item_activated.connect(lambda _: self.sound.play())
        self.sound.canvas.tier_clicked.connect(self._follow_click)
        workspace.decisions_changed.connect(self._follow_log)

    def show_table(self, table: Table) -> None:
        """As corrected."""
        if self.row_sounds is None or table is not self.row_sounds.table:
            workspace = self.workspace
            work = partial(locate_rows, table, workspace.source, workspace.executor)
            workspace.jobs.start(work, self._adopt, on_error=self._fail, replaces=self)

    def _fail(self, problem: Problem) -> None:
        self.sound.say(str(problem))

    def _adopt(self, row_sounds: RowSounds) -> None:
        first, self.row_sounds = self.row_sounds is None, row_sounds
        self.lists.setTabText(TOKENS, f"Tokens ({len(row_sounds.table):,})")
        self._repair(seek_doubts=first)
        if first:
            self._change_list()

    def _follow_log(self) -> None:
        steps = self.workspace.project.log.steps
        self.undo.setEnabled(bool(steps) and steps[-1][0].subject is Subject.PITCH)
        if self.row_sounds and standing(self.workspace.project.log.in_force()) != self._repairs:
            self._repair(seek_doubts=True)

    def _repair(self, seek_doubts: bool) -> None:
        """At once: the table, whose features take longer, follows through `show_table`."""
        assert self.row_sounds
        workspace = self.workspace
        self._repairs = standing(workspace.project.log.in_force())
        sounds = self.row_sounds.sounds.repaired(self._repairs)
        self.row_sounds = self.repairer.row_sounds = replace(self.row_sounds, sounds=sounds)
        self.lists.setTabText(REPAIRS, f"Repairs ({len(self._repairs):,})")
        self.sound.show_repaired(sounds)
        self._relist()
        self._follow_log()
        self.rows_changed.emit(self.row_sounds)
        if seek_doubts:
            work = partial(doubtful_pitch, sounds, workspace.executor)
            workspace.jobs.start(work, self._take_doubts, replaces=self.lists)

    def _take_doubts(self, doubts: list[Doubt]) -> None:
        self._left = set(doubts)
        self._doubts |= dict.fromkeys(doubts)
        self.lists.setTabText(DOUBTS, f"Doubtful pitch ({len(doubts):,})")
        if self.lists.currentIndex() != DOUBTS:
            return
        if self._places and self._places.count:
            self._relist()
        else:
            self._change_list()

    def _current_places(self) -> Places:
        rows, kind = self.row_sounds, self.lists.currentIndex()
        assert rows
        if kind == DOUBTS:
            return browser_lists.doubt_places(rows, [*self._doubts], self._left)
        if kind == REPAIRS:
            return browser_lists.repair_places(rows, self._repairs)
        if kind == RECORDINGS:
            return browser_lists.recording_places(rows)
        return browser_lists.token_places(rows)

    def _change_list(self) -> None:
        if self.row_sounds is None:
            return
        self._doubts = dict.fromkeys(each for each in self._doubts if each in self._left)
        self._places = places = self._current_places()
        self.rows.show_rows(places.fields, places.count)
        self.take_back.setVisible(self.lists.currentIndex() == REPAIRS)
        if places.count:
            self.rows.selectRow(0)
        else:
            self.sound.title.setText("")
            self.sound.say(places.if_empty)

    def _relist(self) -> None:
        """The order, the entry in hand and the sound stay as they are."""
        if self._places is None:
            return
        before, self._places = self._places.count, self._current_places()
        count, current, order = self._places.count, self.rows.current_item(), self.rows.items
        scrolled = self.rows.verticalScrollBar().value()
        self.rows.show_rows(self._places.fields, np.r_[order[order < count], before:count])
        self.rows.doItemsLayout()
        # An entry among the repairs may now be another one.
        if current is not None and (self.lists.currentIndex() != REPAIRS or count == before):
            self._select_quietly(current)
        self.rows.verticalScrollBar().setValue(scrolled)

    def _select_quietly(self, item: int) -> None:
        self._following = True
        self.rows.select_item(item)
        self._following = False

    def _show(self, item: int) -> None:
        rows, kind = self.row_sounds, self.lists.currentIndex()
        if self._following or rows is None or self._places is None:
            return
        index, span = self._places.place(item)
        if index < 0:
            self.sound.title.setText("")
            self.sound.say("Its recording is gone, or has been edited.")
            return
        recording, table = rows.sounds.recordings.recordings[index], rows.table
        token = item if kind == TOKENS else rows.row_in(index, *span)
        focus = span if token is None or rows.whole or kind == RECORDINGS else rows.span(token)
        from_the_start = recording.seconds <= _SHOWN_WHOLE or kind == RECORDINGS
        view = (0, _SHOWN_WHOLE) if from_the_start else None
        tier = table.speech.tier if table.speech else None
        about = (
            [*self._doubts][item].reason if kind == DOUBTS else f"speaker {rows.speakers[index]}"
        )
        self.sound.title.setText(f"{recording.name}: {about}")
        self.sound.show_place(rows.sounds, index, focus, tier, partial(self._lanes, index), view)
        if kind in (DOUBTS, REPAIRS):
            self.sound.canvas.select(span)

    def _lanes(self, index: int, start: float, end: float) -> tuple[list[Tier], set[float]]:
        rows = self.row_sounds
        assert rows
        if rows.table.speech and rows.table.speech.tier and rows.table.uncorrected is None:
            return [], set()  # the tier itself has the classes
        here = rows.rows_in(index, start, end).tolist()
        classes = [(*rows.span(at), rows.table["label"].text(at)) for at in here]
        return [_lane("class", (start, end), classes)], set()

    def _follow_click(self, hit: TierHit) -> None:
        rows = self.row_sounds
        if rows and hit.span and self.lists.currentIndex() == TOKENS:
            token = rows.row_in(self.sound.index, *hit.span)
            if token is not None:
                self._select_quietly(token)
                self.sound.canvas.move_focus(rows.span(token))

    def _undo(self) -> None:
        if self.undo.isEnabled():
            undone = self.workspace.project.log.undo()[0]
            self.workspace.decisions_changed.emit()
            self.workspace.said.emit(f"Undone: {undone.quote}")

    def _take_back(self) -> None:
        if (item := self.rows.current_item()) is not None:
            self.workspace.project.log.record([withdrawal(self._repairs[item])])
            self.workspace.decisions_changed.emit()


def _lane(name: str, times: Span, members: list[tuple[float, float, str]]) -> Tier:
    return Tier(name, False, times, *zip(*members, strict=True))
