"""The rows behind a cell, bar or point."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

import numpy as np
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QMenu, QWidget

from rarefind.data.unplaced import explained, still_meant
from rarefind.experiments.tables.picking import Outcome, Pick
from rarefind.gui.review.rows import saving
from rarefind.gui.review.rows.filters import Filters
from rarefind.gui.review.rows.listing import Listing, list_rows, with_verdicts
from rarefind.gui.review.rows.verdicts import VerdictBar
from rarefind.gui.speech.inspector import Inspector, can_inspect
from rarefind.gui.studies import Selection
from rarefind.gui.views import SelectionView
from rarefind.gui.widgets import dialogs
from rarefind.gui.widgets.basics import (
    Banner,
    ElidedLabel,
    Placeholder,
    button,
    card,
    column,
    row,
    tip,
)
from rarefind.gui.widgets.charts import ChartView, SheetView
from rarefind.gui.widgets.rows import Field, RowsView
from rarefind.gui.workspace import Workspace

LIST_WIDTH_BESIDE_SOUND = 450
_ROOM_FOR_COLUMNS = LIST_WIDTH_BESIDE_SOUND - 36  # less the margins and the scroll bar
_WIDEST_CLASS = 220
_LOST_LINES = 3


class RowsPage(SelectionView):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self.listing: Listing | None = None
        self.inspector: Inspector | None = None
        self.filters, self.lost = Filters(), Banner("warning", closable=True)
        self.title, self.summary = ElidedLabel(role="heading"), ElidedLabel(role="muted")
        self.rows = RowsView("Rows", workspace.jobs)
        self.scores, self.profile = ChartView(workspace), SheetView(workspace)
        self.verdicts = VerdictBar(workspace, self.rows)
        self.filters.changed.connect(self._refilter)
        self.rows.current_changed.connect(self._show_row)
        self.scores.picked.connect(self._offer_class)
        self.verdicts.retraced.connect(self._go_to)
        workspace.decisions_changed.connect(self._reread_verdicts)

        heading = row((column(self.title, self.summary, gap=2), 1), self._save_button())
        self._list = card("", heading, (self.rows, 1))
        self._nothing = Placeholder("None of this kind", "Widen the choices above to see more.")
        self._nothing.hide()
        self._beside = column((self.scores, 2), (self.profile, 3), (self._nothing, 1))
        middle = row((self._list, 7), (self._beside, 3))
        self.setLayout(column(self.filters, self.lost, (middle, 1), self.verdicts))
        self.setEnabled(False)

    def show_selection(self, selection: Selection) -> None:
        default = Pick(Outcome.ERRORS)
        self.setEnabled(False)  # no key may decide on a row of the list before
        self._load(selection, selection.subset if isinstance(selection.subset, Pick) else default)

    def showEvent(self, _: QShowEvent) -> None:
        self.rows.setFocus()

    @property
    def _newest(self) -> Listing:
        assert self.listing
        return self.listing

    def _save_button(self) -> QWidget:
        save, self.save_menu = button("Save   "), QMenu(self)
        for words, act in (
            ("This list, with verdicts and notes…", saving.save_list),
            ("A copy of the table with your corrections…", saving.save_corrected),
        ):
            self.save_menu.addAction(words, partial(self._save, act))
        save.setMenu(self.save_menu)
        return save

    def _save(self, act: Callable[[QWidget, Workspace, Listing], None]) -> None:
        act(self, self.workspace, self._newest)

    def _load(self, selection: Selection, pick: Pick) -> None:
        work = partial(list_rows, selection, pick, self.workspace.project.log.in_force())
        self.workspace.jobs.start(work, self._show_listing, replaces=self)

    def _refilter(self, pick: Pick) -> None:
        self._load(replace(self._newest.selection, title=""), pick)

    def _show_listing(self, listing: Listing | None) -> None:
        if listing is None:
            return
        from_a_chart = not self.isEnabled()
        self.setEnabled(True)
        self.verdicts.begin(listing)
        self._show_verdicts(listing)
        self.filters.show_listing(listing)
        self.title.setText(listing.title)
        self.title.setToolTip(tip(listing.title))
        if self.inspector is None and can_inspect(listing.table):
            self._beside.removeWidget(self.scores)
            self.profile.hide()
            self.inspector = Inspector(self.workspace, self.scores)
            self._beside.addWidget(self.inspector, 1)
            self.filters.bar.addWidget(self.inspector.export)
            self._list.setFixedWidth(LIST_WIDTH_BESIDE_SOUND)
        if self.inspector:
            self.inspector.show_scored(listing.table, listing.scored)
        for part in (self.scores, self.inspector or self.profile):
            part.setVisible(bool(len(listing.positions)))
        self._nothing.setVisible(not len(listing.positions))

        # These ask the newest listing, so that a verdict shows without the list being reset.
        verdict = Field(
            "Verdict", lambda at: self._newest.verdict(at), longest="Relabelled negative"
        )
        note = Field("Note", lambda at: self._newest.note(at))
        before, after = listing.fields(with_sound=self.inspector is not None)
        self.rows.show_rows([*before, verdict, *after, note], listing.positions)
        self._fit_columns(len(before))
        self.rows.selectRow(0)
        if listing.pick.row is not None:
            self._go_to(listing.pick.row)
        if from_a_chart:
            self.rows.setFocus()

    def _fit_columns(self, verdict: int) -> None:
        """Long names give way, so that the verdict stays in sight. Beside the sound it ends the
        view, and the other columns wait beyond the edge."""
        widest = _ROOM_FOR_COLUMNS // 4 if self.inspector else _WIDEST_CLASS
        for position in range(verdict):
            self.rows.setColumnWidth(position, min(self.rows.columnWidth(position), widest))
        if self.inspector:
            taken = sum(map(self.rows.columnWidth, range(verdict)))
            self.rows.setColumnWidth(verdict, _ROOM_FOR_COLUMNS - taken)

    def _show_row(self, position: int) -> None:
        listing = self._newest
        self.verdicts.turn_to(listing, position)
        self.scores.show_chart(listing.score_bars(position))
        if self.inspector:
            self.inspector.show_row(position)
        else:
            self.profile.show_sheet(listing.profile_sheet(position))

    def _offer_class(self, bar: int) -> None:
        self.verdicts.new_class.setCurrentText(self.scores.content.names[bar])
        self.rows.setFocus()

    def _go_to(self, table_row: int) -> None:
        items = self.rows.items
        for position in items[np.flatnonzero(self._newest.scored.rows[items] == table_row)]:
            self.rows.select_item(position)

    def _reread_verdicts(self) -> None:
        if self.listing:
            work = partial(with_verdicts, self.listing, self.workspace.project.log.in_force())
            self.workspace.jobs.start(work, self._update_verdicts, replaces=self.verdicts)

    def _update_verdicts(self, listing: Listing) -> None:
        if listing.scored is self._newest.scored:
            self._show_verdicts(listing)
            self.verdicts.show_note(listing)

    def _show_verdicts(self, listing: Listing) -> None:
        told = self.listing.verdicts.lost if self.listing else ()
        self.listing = listing
        self.summary.setText(listing.summary)
        self.rows.viewport().update()
        if (lost := listing.verdicts.lost) != told:
            lost, name = still_meant(lost), (listing.recipe.test or listing.recipe.source).name
            self.lost.say(explained(lost, name, _LOST_LINES).replace("\n\n", "\n") if lost else "")
            if len(lost) > _LOST_LINES:
                self.lost.offer("List all", partial(dialogs.ask, self, explained(lost, name), []))
