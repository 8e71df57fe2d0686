"""The Results section: how many were found, the table of finds, their rates, and the exports."""

from functools import partial
from pathlib import Path

import numpy as np
from PySide6.QtCore import Signal
from PySide6.QtWidgets import QMenu, QWidget

from rarefind.data.labels import Labels
from rarefind.data.log import Step
from rarefind.data.reprints import reprint_groups
from rarefind.formats.registry import export_choices
from rarefind.gui.jobs import Job
from rarefind.gui.review.session import LIST_KINDS, Session
from rarefind.gui.review.spans.find_table import FindsTab
from rarefind.gui.review.spans.rates import RatesTab
from rarefind.gui.review.total import TotalLine
from rarefind.gui.widgets.basics import button, column, label, row, tabs, tip
from rarefind.gui.widgets.lazy import Lazy
from rarefind.project.result_choices import ResultChoices
from rarefind.review.audit import StoredAudit
from rarefind.review.conversion import convert
from rarefind.review.spans.find_filter import PickedFinds
from rarefind.review.spans.find_list import FindList
from rarefind.review.spans.find_table import FindTable

ABOUT_LIST = "A row for each find, with its quotation, citation, reprint group and your fields."
ABOUT_LISTED = "The same, for the rows that the table now lists, in their order."
ABOUT_TEXTS = "The texts with their labels, and which parts were checked, for other programs."
ABOUT_COPIES = "Copies of your mARkdown books with the tags added and nothing else changed."


class FindsSection(QWidget):
    opened = Signal(int)  # the first token of a find that is to be seen at the desk

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session, self._queue = session, session.queue
        self.table = FindTable(session.annotations, self._queue.name)
        self._grouped: Labels | None = None  # whose reprints the table has
        self._grouping: Job | None = None
        self._drawn: dict[QWidget, FindTable] = {}
        self.finds, self.rates = FindsTab(session, self.table), Lazy(self._make_rates)
        self.finds.opened.connect(self.opened)
        self.tabs = tabs({"Finds": self.finds, "Rates": self.rates})
        self.tabs.currentChanged.connect(self._show_tab)
        self.total, self.counts = label(role="figure"), label(role="muted")
        self.corrected = TotalLine(session)
        self._totalled: tuple[Labels, StoredAudit | None] | None = None
        self.export = button("Export    ")
        self.export.setMenu(menu := QMenu(self.export, toolTipsVisible=True))
        self.save_list = menu.addAction("The list of finds…", self._save_list)
        self.save_listed = menu.addAction("Only those listed…", partial(self._save_list, True))
        self.save_texts = menu.addAction("Labelled texts…", self._save_texts)
        self.save_copies = menu.addAction("Tagged copies…", partial(self._save_texts, True))
        self.save_copies.setVisible("mARkdown" in self.table.corpus.format)
        abouts = ABOUT_LIST, ABOUT_LISTED, ABOUT_TEXTS, ABOUT_COPIES
        for action, about in zip(menu.actions(), abouts, strict=True):
            action.setToolTip(tip(about))
        heading = row(
            column(self.total, self.counts, gap=0), (self.corrected, 1), self.export, gap=24
        )
        self.setLayout(column(heading, (self.tabs, 1), gap=2))

    def take_focus(self) -> None:
        on_finds = self.tabs.currentWidget() is self.finds
        (self.finds.rows if on_finds else self.rates.get().by).setFocus()

    def redraw(self) -> None:
        annotations, name, old = self._session.annotations, self._queue.name, self.table
        self.table = old.brought_up_to_date(annotations, name)
        if name != old.name:
            self.finds.show_only(None)
        self._group()
        self._state_counts()
        self._show_tab()
        if self._totalled != (self.table.labels, self._session.audits.get(name)):
            self._totalled = self.table.labels, self._session.audits.get(name)
            self.corrected.redraw()

    def _state_counts(self) -> None:
        table = self.table
        firsts = len(table.first_printings)
        distinct = f"{firsts:,} without reprints" if firsts < len(table) else "No reprints"
        counts = {
            "accepted in bulk": table.bulk.sum(),
            "ends guessed": table.guessed.sum(),
            "deferred, and not counted": len(table.state.deferred),
        }
        told = [distinct if self._grouped is table.labels else "Looking for reprints…"]
        told += [f"{count:,} {what}" for what, count in counts.items() if count]
        self.total.setText(f"{len(table):,} found")
        self.counts.setText("  ·  ".join(told))

    def _show_tab(self) -> None:
        tab = self.finds if self.tabs.currentWidget() is self.finds else self.rates.get()
        # No rate is shown or saved that the reprints are about to change.
        tab.setEnabled(tab is self.finds or self._grouped is self.table.labels)
        if tab.isEnabled() and self._drawn.get(tab) is not self.table:
            self._drawn[tab] = self.table
            tab.show_table(self.table)

    def _make_rates(self) -> RatesTab:
        made = RatesTab(self._session, self.table)
        made.picked.connect(self._list)
        return made

    def _list(self, picked: PickedFinds) -> None:
        self.tabs.setCurrentWidget(self.finds)
        self.finds.show_only(picked)

    def _group(self) -> None:
        """One grouping at a time, since cancelling one would cost its worker."""
        labels, old = self.table.labels, self._grouped
        if old and np.array_equal((old.starts, old.extents), (labels.starts, labels.extents)):
            self._grouped = labels
        elif not (self._grouping and self._grouping.running and not self._grouping.cancelled):
            asked, then = (self.table.corpus, labels), partial(self._take_groups, labels)
            self._grouping = self._session.compute(reprint_groups, *asked, then=then)

    def _take_groups(self, labels: Labels, groups: np.ndarray) -> None:
        self._grouping = None
        if labels.name == self.table.name and not self._session.busy:
            self._grouped = labels
            self.table = self.table.grouped(self._session.annotations, labels.starts, groups)
        if self.isVisible():
            self.redraw()

    def _save_list(self, only_listed: bool = False) -> None:
        workspace, table, listing = self._session.workspace, self.table, self.finds.listing
        stored = self._session.audits.get(table.name)
        columns = ResultChoices.recalled(workspace.project, table.name).columns
        only = listing.table.starts[self.finds.rows.items] if only_listed else None

        def write(decisions: Step, path: Path) -> None:
            listed = FindList(table.corpus, decisions, table.name, columns, only)
            workspace.executor.call(FindList.write, listed, path, workspace.source.name, stored)

        self._session.save("Save the list", table.name, LIST_KINDS, write)

    def _save_texts(self, tagged_copies: bool = False) -> None:
        workspace, name = self._session.workspace, self._queue.name

        def write(decisions: Step, path: Path) -> tuple[str, ...]:
            asked = self.table.corpus, workspace.source, path, name, decisions, tagged_copies
            return workspace.executor.call(convert, *asked)

        if tagged_copies:
            self._session.save("Save tagged copies", f"{name} tagged", {"ZIP": ".zip"}, write)
        else:
            kinds = {
                k: v for k, v in export_choices("corpus").items() if v not in LIST_KINDS.values()
            }
            self._session.save("Save labelled texts", name, kinds, write)
