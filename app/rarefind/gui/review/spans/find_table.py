"""The Finds tab: a table in which to sort, filter, code and decide many finds at once."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

import numpy as np
from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QApplication, QCheckBox, QLineEdit, QMenu, QSplitter, QWidget

from rarefind.core.wording import shortened
from rarefind.data.citations import quoted
from rarefind.data.corpus import Corpus
from rarefind.data.decisions import Action, Decision
from rarefind.data.source import NAME_TYPES
from rarefind.gui.review import keys
from rarefind.gui.review.keys import Actions, Key, Keyboard, KeyButton
from rarefind.gui.review.session import Session
from rarefind.gui.review.spans import find_columns
from rarefind.gui.review.spans.coding_bar import CodingBar
from rarefind.gui.review.spans.find_sidebar import Commonest, FindPreview
from rarefind.gui.theme import icon
from rarefind.gui.widgets import dialogs
from rarefind.gui.widgets.basics import (
    Choice,
    ElidedLabel,
    button,
    card,
    column,
    literal,
    named,
    row,
    tip,
)
from rarefind.gui.widgets.rows import Field
from rarefind.gui.widgets.selectable_rows import SelectableRows, Sorting, as_sorted
from rarefind.project.result_choices import ResultChoices
from rarefind.report.direction import in_own_order
from rarefind.review import history
from rarefind.review.spans import coding
from rarefind.review.spans.find_filter import FindFilter, PickedFinds, Quotations, Showing
from rarefind.review.spans.find_table import ColumnKey, FindTable, Holder

K = Qt.Key
OPEN = Key("Enter", "Open", "See it in its text, and move its bounds", (K.Key_Return, K.Key_Enter))
GROUP = Key(
    "G",
    "Select the group",
    "List and select all its copies, to code or decide them at once. Esc goes back",
    (K.Key_G,),
)
ACCEPT = replace(keys.ACCEPT, about="It is right, and no longer a bulk find", codes=(K.Key_A,))
REJECT = replace(keys.REJECT, about="It is not a find")
FOLDING = "One row stands for all the copies of a passage, and a key codes or decides them all."
NONE_YET = "Whatever you accept under Review is listed here."
AT_ONCE = 300  # decisions that are saved without closing the review meanwhile
MOST_COPIED = 1000
_WIDTHS = (840, 330)
_LONGEST_TITLE = 40  # letters


@dataclass(frozen=True, eq=False)
class _Listing:
    table: FindTable
    wanted: FindFilter
    columns: tuple[ColumnKey, ...]
    fields: list[Field]
    rows: np.ndarray
    sorting: Sorting


class FindsTab(QWidget):
    opened = Signal(int)  # a find's first token

    def __init__(self, session: Session, table: FindTable) -> None:
        super().__init__()
        self._session, self._table = session, table
        self._quotations = Quotations(table.corpus)
        self._picked: PickedFinds | None = None
        self._wanted_start = -1  # of the find to go to when the rows are next listed
        self._selecting_all = False
        self.listing = _Listing(table, FindFilter(), (), [], table.starts[:0], None)
        self.rows = SelectableRows("The finds", session.workspace.jobs)
        self.rows.selection_changed.connect(self._follow_the_selection)
        self.rows.item_activated.connect(self._open)
        self.preview, self.commonest = FindPreview(), Commonest(session)
        self.commonest.picked.connect(self.pick)
        self.commonest.read_names.clicked.connect(self._read_names)
        self.coding = CodingBar(session, self._code)
        self.coding.finished.connect(self.rows.setFocus)
        self.coding.field.activated.connect(self._follow_the_field)
        self.preview.words_picked.connect(self.coding.suggest)
        self.count = ElidedLabel(role="muted")
        side = QSplitter(Qt.Orientation.Vertical, childrenCollapsible=False)
        parts = QSplitter(childrenCollapsible=False)
        for splitter, first, second, sizes in (
            (side, self.preview, self.commonest, (240, 180)),
            (parts, card("", self.rows), side, _WIDTHS),
        ):
            splitter.addWidget(first)
            splitter.addWidget(second)
            splitter.setSizes(list(sizes))
        parts.setStretchFactor(0, 1)
        self.setLayout(column(self._toolbar(), (parts, 1), self.coding, self._key_bar(), gap=6))

    def _toolbar(self) -> QWidget:
        self.query = named("Filter the finds", QLineEdit(clearButtonEnabled=True))
        self.query.setPlaceholderText("Filter by words, fields, notes, book or date")
        self.query.addAction(icon("search"), QLineEdit.ActionPosition.LeadingPosition)
        self.query.textChanged.connect(self.relist)
        self.query.returnPressed.connect(self.rows.setFocus)
        QShortcut(QKeySequence.StandardKey.Find, self, self.query.setFocus)
        self.showing = Choice("Show", [(each.value, each) for each in Showing], width=14)
        self.folded = QCheckBox("Fold reprints")
        self.folded.setToolTip(tip(FOLDING))
        for changed in (self.showing.activated, self.folded.toggled):
            changed.connect(self.relist)
            changed.connect(lambda: self.rows.setFocus())
        self.unpick = button("", partial(self.pick, None), "link", "List them all again (Esc)")
        self.columns = button("Columns   ")
        self.columns.setMenu(QMenu(self.columns))
        self.columns.menu().aboutToShow.connect(self._offer_columns)
        bar = QWidget()
        bar.setLayout(row((self.query, 1), self.unpick, self.showing, self.folded, self.columns))
        self.unpick.hide()
        return bar

    def _key_bar(self) -> QWidget:
        session = self._session
        shown: Actions = {
            OPEN: self._open,
            GROUP: self._select_group,
            ACCEPT: self._accept,
            REJECT: self._reject,
            keys.UNDO: partial(self._retrace, session.undo),
            keys.REDO: partial(self._retrace, session.redo),
        }
        others: Actions = {keys.COPY: self._copy, keys.DROP: partial(self.pick, None)}
        self.keyboard = Keyboard({**shown, **others, **self.coding.actions_by_key}, self.rows)
        self.buttons = {key: KeyButton(key, action) for key, action in shown.items()}
        bar = QWidget()
        bar.setLayout(row((self.count, 1), *self.buttons.values(), gap=4))
        return bar

    # Listing

    def show_table(self, table: FindTable) -> None:
        """Rows that are being coded stay where they are, whatever the filter or the sorting."""
        listing, self._table = self.listing, table
        old = listing.table
        if listing.fields and table.has_rows_of(old) and list(table.fields) == list(old.fields):
            fields = find_columns.fields(table, listing.columns)
            self.listing = replace(listing, table=table, fields=fields)
            self.rows.reword(fields)
            self.commonest.count(table, listing.rows, listing.columns)
            self._follow_the_selection()
        else:
            self.relist()

    def pick(self, picked: PickedFinds | None) -> None:
        if picked is not self._picked:
            self._picked = picked
            title = shortened(picked.title, _LONGEST_TITLE) if picked else ""
            self.unpick.setText(literal(f"✕  {in_own_order(title)}"))
            self.unpick.setVisible(picked is not None)
            self.relist()
        self.rows.setFocus()

    def show_only(self, picked: PickedFinds | None) -> None:
        """With no other filter, so that they are as many as the chart says."""
        self.query.clear()
        self.showing.choose(Showing.ALL)
        self.folded.setChecked(False)
        self.pick(picked)

    def relist(self) -> None:
        table, sorting, showing = self._table, self.rows.sorting, self.showing.value()
        field = self.coding.field.value() if showing is Showing.NOT_CODED else ""
        asked = self.query.text(), showing, field or "", self._picked
        wanted = FindFilter(*asked, folded=self.folded.isChecked())
        if self._picked and self._picked.whole:
            wanted = FindFilter(picked=self._picked)
        chosen = self._choices().columns

        def work() -> _Listing:
            columns = tuple(find_columns.usual_columns(table)) if chosen is None else chosen
            fields = find_columns.fields(table, columns)
            rows = as_sorted(fields, wanted.rows(table, self._quotations), sorting)
            table.types_inside  # noqa: B018 - so that the Columns menu need not wait for it
            return _Listing(table, wanted, columns, fields, rows, sorting)

        self._session.start(work, self._show_listing, replaces=self)

    def _show_listing(self, listing: _Listing) -> None:
        old, at = self.listing, self.rows.current_item()
        start = self._wanted_start
        if start < 0 and at is not None:
            start = int(old.table.starts[at])
        same_filter = old.wanted == listing.wanted
        place = self.rows.currentIndex().row() if same_filter else 0
        selected = old.table.starts[self.rows.selected_items()]
        self.listing = listing
        self.rows.show_sorted(listing.fields, listing.rows, listing.sorting)
        starts = listing.table.starts[listing.rows]
        self.rows.go_to(int(np.append(np.flatnonzero(starts == start), place)[0]))
        if self._selecting_all:
            self.rows.selectAll()
        elif same_filter and len(selected) > 1:
            self.rows.select_rows(np.isin(starts, selected))
        self._wanted_start, self._selecting_all = -1, False
        self.commonest.count(listing.table, listing.rows, listing.columns)
        self._follow_the_selection()
        if listing.table is not self._table:
            self.show_table(self._table)

    def _follow_the_field(self) -> None:
        if self.showing.value() is Showing.NOT_CODED:
            self.relist()

    def _follow_the_selection(self) -> None:
        table, at, log = self.listing.table, self.rows.current_item(), self._session.annotations.log
        self.preview.show_find(table, at)
        self.coding.redraw(-1 if at is None else int(table.starts[at]))
        selected, meant = len(self.rows.selected_items()), len(self._meant())
        told = [f"{len(self.rows.items):,} of {len(table):,} listed"]
        if meant > 1:
            copies = f", with their copies {meant:,}" if meant > selected else ""
            told.append(f"{selected:,} selected{copies}")
        self.count.setText("  ·  ".join(told) if len(table) else NONE_YET)
        for key in (OPEN, GROUP, ACCEPT, REJECT):
            self.buttons[key].setEnabled(selected > 0)
        self.buttons[keys.UNDO].setEnabled(log.can_undo)
        self.buttons[keys.REDO].setEnabled(log.can_redo)

    def _choices(self) -> ResultChoices:
        return ResultChoices.recalled(self._session.workspace.project, self._table.name)

    def _offer_columns(self) -> None:
        listing = self.listing
        find_columns.fill_menu(self.columns.menu(), listing.table, listing.columns, self._flip)

    def _read_names(self) -> None:
        workspace, name, shown = self._session.workspace, self._table.name, self.listing.columns

        def show_them() -> None:
            assert isinstance(workspace.data, Corpus)
            types = [each for each in NAME_TYPES if each in workspace.data.label_names]
            columns = (*shown, *(ColumnKey(Holder.INSIDE, each) for each in types[:2]))
            choices = ResultChoices.recalled(workspace.project, name)
            replace(choices, columns=columns).keep(workspace.project, name)
            workspace.said.emit(f"Read {', '.join(types)}" if types else "The TEI marks no names")
            workspace.open_review("Results")

        source = replace(workspace.source, options=replace(workspace.source.options, names=True))
        workspace.opener.read(source, workspace.project, show_them)

    def _flip(self, key: ColumnKey) -> None:
        shown = self.listing.columns
        columns = tuple(each for each in shown if each != key) if key in shown else (*shown, key)
        choices = replace(self._choices(), columns=columns)
        choices.keep(self._session.workspace.project, self._table.name)
        self.relist()

    # Acting on the selection

    def _meant(self) -> np.ndarray:
        rows = self.rows.selected_items()
        return self.listing.table.with_reprints(rows) if self.listing.wanted.folded else rows

    def _open(self) -> None:
        if (at := self.rows.current_item()) is not None:
            self.opened.emit(int(self.listing.table.starts[at]))

    def _select_group(self) -> None:
        table = self.listing.table
        if len(rows := table.with_reprints(self.rows.selected_items())):
            groups = np.unique(table.groups[rows])
            title = f"Group {groups[0]}" if len(groups) == 1 else f"{len(groups):,} groups"
            self._selecting_all = True
            self.pick(PickedFinds(title, table.starts[rows], whole=True))

    def _copy(self) -> None:
        table, rows = self.listing.table, self.rows.selected_items()[:MOST_COPIED]
        if len(rows):
            QApplication.clipboard().setText(quoted(table.corpus, table.quotable(rows)))
            self._session.workspace.said.emit(f"Copied {len(rows):,}, with citations")

    def _code(self, field: str, typed: str) -> None:
        table, rows, annotations = self.listing.table, self._meant(), self._session.annotations
        if table.name != self._session.review.name:  # another type is about to be listed
            return
        coding.value_for(annotations.fields(table.name)[field], typed)  # refused before any saving
        self._record(
            rows, lambda: coding.code(annotations, table.name, field, table.finds(rows), typed)
        )

    def _accept(self) -> None:
        table, rows = self.listing.table, self._meant()
        several = len(np.unique(table.groups[rows])) > 1
        rows = rows[table.bulk[rows]]
        question = (
            f"Have you read each of these {len(rows):,} bulk finds? They will count as judged one "
            "by one, and no audit will draw them."
        )
        if not (several and len(rows)) or dialogs.confirm(self, question, "Accept them"):
            self._decide(Action.ACCEPT, rows, False)

    def _reject(self) -> None:
        rows = self._meant()
        self._decide(Action.REJECT, rows, len(np.unique(self.listing.table.groups[rows])) > 1)

    def _decide(self, action: Action, rows: np.ndarray, in_bulk: bool) -> None:
        table, annotations = self.listing.table, self._session.annotations
        self._record(rows, partial(table.verdicts, annotations, action, rows, in_bulk))

    def _record(self, rows: np.ndarray, make: Callable[[], list[Decision]]) -> None:
        """As one step. Then on to the row after those selected, unless they are all there is."""
        session, selected = self._session, self.rows.selected_items()

        def record() -> None:
            if step := session.annotations.record(make()):
                if step[0].action is not Action.CODE:
                    session.review.refresh()
                session.workspace.said.emit(f"Saved: {history.summary(step)}")

        if session.busy or not len(selected):
            return
        if len(rows) > AT_ONCE:
            session.record_many(make)
        else:
            session.do(record)
        if len(selected) < len(self.rows.items):
            self.rows.go_to(int(np.flatnonzero(self.rows.items == selected[-1])[0]) + 1)

    def _retrace(self, step: Callable[[], None]) -> None:
        """Undo or redo, and go to the find that has changed."""
        table = self._table
        step()
        if item := self._session.review.current:
            if self._table.has_rows_of(table):
                listed = np.flatnonzero(table.starts[self.rows.items] == item.start)
                self.rows.go_to(int(np.append(listed, self.rows.currentIndex().row())[0]))
            else:
                self._wanted_start = item.start
