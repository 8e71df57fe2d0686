"""The rows behind a cell, bar or point, with one key for each verdict."""

from dataclasses import replace
from functools import partial
from typing import Any

import numpy as np
from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence, QShortcut, QShowEvent
from PySide6.QtWidgets import QLineEdit, QMenu, QWidget

from rarefind.data.decisions import Action
from rarefind.data.row_verdicts import decide_row
from rarefind.data.table import Table
from rarefind.experiments.tables.picking import Outcome, Pick
from rarefind.experiments.tables.preparing import listed
from rarefind.experiments.tables.standings import configuration_name
from rarefind.gui.review.desk.keys import REDO, UNDO, Key, Keyboard, KeyButton
from rarefind.gui.review.rows import saving
from rarefind.gui.review.rows.filters import Filters
from rarefind.gui.review.rows.listing import Listing, list_rows, with_verdicts
from rarefind.gui.studies import Selection
from rarefind.gui.views import SelectionView
from rarefind.gui.widgets.basics import Banner, Choice, ElidedLabel, button, card, column, row
from rarefind.gui.widgets.charts import ChartView
from rarefind.gui.widgets.rows import Field, RowsView
from rarefind.gui.workspace import Workspace

_K = Qt.Key
MODEL_WRONG = Key("M", "Model is wrong", "The label is right", (_K.Key_M,))
AMBIGUOUS = Key("A", "Ambiguous", "It could be either", (_K.Key_A,))
RELABEL = Key("L", "Relabel as", "The label is wrong: give it the class beside this", (_K.Key_L,))
CLEAR = Key("Del", "Clear", "Take back this row's verdict", (_K.Key_Delete, _K.Key_Backspace))
NOTE = Key("T", "Note", "Write a note on this row; Enter keeps it", (_K.Key_T,))
LIST_WIDTH_BESIDE_SOUND = 430


class RowsPage(SelectionView):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self.listing: Listing | None = None
        self.inspector: Any = None
        self._noted: int | None = None  # the position whose note is in the box
        self.filters, self.lost = Filters(), Banner("warning", closable=True)
        self.title, self.summary = ElidedLabel(role="heading"), ElidedLabel(role="muted")
        self.rows, self.scores = RowsView("Rows", workspace.jobs), ChartView(workspace)
        self.new_class = Choice("Class to relabel as", width=9)
        self.note = QLineEdit(placeholderText="A note on this row", accessibleName="Note")
        self.filters.changed.connect(self._refilter)
        self.rows.current_changed.connect(self._show_row)
        self.new_class.activated.connect(self._back_to_list)
        self.scores.picked.connect(self._offer_class)
        self.note.editingFinished.connect(self._keep_note)
        self.note.returnPressed.connect(self._back_to_list)
        workspace.decisions_changed.connect(self._reread_verdicts)

        heading = column(self.title, self.summary, gap=2)
        self._list = card("", row((heading, 1), self._save_button()), (self.rows, 1))
        self._middle = row((self._list, 5), (self.scores, 2))
        self.setLayout(column(self.filters, self.lost, (self._middle, 1), self._verdict_bar()))
        self.setEnabled(False)

    def show_selection(self, selection: Selection) -> None:
        default = Pick(Outcome.ERRORS if selection.items is None else Outcome.ALL)
        self.setEnabled(False)  # no key may decide on a row of the list before
        self._load(selection, selection.detail if isinstance(selection.detail, Pick) else default)

    def showEvent(self, _: QShowEvent) -> None:
        self._back_to_list()

    def _save_button(self) -> QWidget:
        save, menu = button("Save   "), QMenu(self)
        for words, act in (
            ("This list, with verdicts and notes…", saving.save_list),
            ("A copy of the table with your corrections…", saving.save_corrected),
        ):
            menu.addAction(words, lambda act=act: act(self, self.workspace, self.listing))
        save.setMenu(menu)
        return save

    def _verdict_bar(self) -> Any:
        log = self.workspace.project.log
        actions = {
            MODEL_WRONG: partial(self._decide, Action.ACCEPT),
            AMBIGUOUS: partial(self._decide, Action.DEFER),
            RELABEL: partial(self._decide, Action.RELABEL),
            CLEAR: partial(self._decide, Action.WITHDRAW),
            NOTE: self.note.setFocus,
            UNDO: partial(self._retrace, log.undo),
            REDO: partial(self._retrace, log.redo),
        }
        Keyboard(actions, self.rows)
        QShortcut(QKeySequence.StandardKey.Undo, self, actions[UNDO])
        QShortcut(QKeySequence.StandardKey.Redo, self, actions[REDO])
        keys = [KeyButton(key, action) for key, action in actions.items()]
        return row(*keys[:3], self.new_class, *keys[3:5], (self.note, 1), *keys[5:], gap=6)

    def _load(self, selection: Selection, pick: Pick) -> None:
        work = partial(list_rows, selection, pick, self.workspace.project.log.in_force())
        self.workspace.jobs.cancel(self.title)
        self.workspace.jobs.start(work, self._show_listing, replaces=self)

    def _refilter(self, pick: Pick) -> None:
        if self.listing:
            self._load(replace(self.listing.selection, items=None, title=""), pick)

    def _show_listing(self, listing: Listing | None) -> None:
        if listing is None:
            return
        self._noted = None
        self._show_verdicts(listing)
        self.setEnabled(True)
        self.filters.show_listing(listing)
        selection, threshold = listing.selection, listing.pick.threshold
        title = f"{len(listing.positions):,} rows  ·  {configuration_name(selection.configuration)}"
        if threshold:
            title += f"  ·  {threshold[0]} from a score of {threshold[1]:.2f}"
        self.title.setText("  ·  ".join(filter(None, (selection.title, title))))
        names = (*listing.table[listing.label].names, *selection.study.run.plan.setup.classes)
        self.new_class.offer(
            [(name, name) for name in dict.fromkeys((*names, *listing.scored.classes))]
        )
        self._make_room_for_sound(listing.table)

        # These two ask the newest listing, so that a verdict shows without the list being reset.
        verdict = Field("Verdict" + " " * 16, lambda at: self._newest.verdict(at))
        note = Field("Note", lambda at: self._newest.note(at))
        fields = [*listing.prediction_fields(), verdict, *listing.table_fields(), note]
        self.rows.show_rows(fields, listing.positions)
        for part in filter(None, (self.scores, self.inspector)):
            part.setVisible(bool(len(listing.positions)))
        self.note.clear()
        self.rows.selectRow(0)
        if listing.pick.row is not None:
            self._go_to(listing.pick.row)
        if not self.filters.isAncestorOf(self.window().focusWidget() or self):
            self._back_to_list()

    @property
    def _newest(self) -> Listing:
        assert self.listing
        return self.listing

    def _make_room_for_sound(self, table: Table) -> None:
        if self.inspector is None and table.find("file") is not None:
            from rarefind.gui.speech.inspector import Inspector, can_inspect

            if can_inspect(table):
                self._middle.removeWidget(self.scores)
                self.inspector = Inspector(self.workspace, self.scores)
                self._middle.setStretch(0, 0)
                self._middle.addWidget(self.inspector, 1)
                self._list.setFixedWidth(LIST_WIDTH_BESIDE_SOUND)

    def _show_row(self, position: int) -> None:
        listing = self._newest
        self._keep_note()
        self._noted = position
        self.note.setText(listing.note(position))
        self.scores.show_chart(listing.score_bars(position))
        self.new_class.choose(listing.other_class(position))
        if self.inspector:
            self.inspector.show_row(listing.table, listing.scored, position)

    def _offer_class(self, bar: int) -> None:
        self.new_class.choose(self.scores.content.names[bar])
        self._back_to_list()

    def _back_to_list(self) -> None:
        self.rows.setFocus()

    def _record(self, position: int, action: Action, **details: str) -> None:
        listing = self._newest
        model = configuration_name(listing.selection.configuration)
        decision = decide_row(
            listing.table, listing.label, listing.row(position), action, model=model, **details
        )
        self.workspace.project.log.record([decision])
        self.workspace.decisions_changed.emit()

    def _decide(self, action: Action) -> None:
        if (position := self.rows.current_item()) is None:
            return
        self._keep_note()
        self._record(position, action, value=self.new_class.value() * (action == Action.RELABEL))
        if action != Action.WITHDRAW:
            self.rows.selectRow(self.rows.currentIndex().row() + 1)
        self._back_to_list()

    def _keep_note(self) -> None:
        if self.note.isModified() and self._noted is not None:
            self._record(self._noted, Action.NOTE, note=self.note.text().strip())
        self.note.setModified(False)

    def _retrace(self, move: Any) -> None:
        if step := move():
            self.workspace.decisions_changed.emit()
            self._go_to(step[0].start)

    def _go_to(self, table_row: int) -> None:
        items = self.rows.items
        for position in items[np.flatnonzero(self._newest.scored.rows[items] == table_row)]:
            self.rows.select_item(position)

    def _reread_verdicts(self) -> None:
        if self.listing:
            work = partial(with_verdicts, self.listing, self.workspace.project.log.in_force())
            self.workspace.jobs.start(work, self._update_verdicts, replaces=self.title)

    def _update_verdicts(self, listing: Listing) -> None:
        if listing.scored is self._newest.scored:
            self._show_verdicts(listing)
            if self._noted is not None and not self.note.isModified():
                self.note.setText(listing.note(self._noted))

    def _show_verdicts(self, listing: Listing) -> None:
        told = self.listing.verdicts.lost if self.listing else ()
        self.listing = listing
        self.summary.setText(f"{listing.summary}. Verdicts: {len(listing.verdicts.standing):,}.")
        self.rows.viewport().update()
        if (lost := listing.verdicts.lost) != told:
            rows = listed(dict.fromkeys(f"row {d.start + 1}: {d.quote}" for d in lost), 5)
            self.lost.say(
                f"These rows are gone or edited, so your verdicts wait: {rows}." * bool(lost)
            )
