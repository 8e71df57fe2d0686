"""The Results section: counts by book or date, and the exports."""

from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QWidget

from rarefind.data.log import Step
from rarefind.formats.registry import export_choices
from rarefind.gui.review.session import LIST_KINDS, Session
from rarefind.gui.widgets.basics import STRETCH, Choice, button, card, column, label, row
from rarefind.gui.widgets.charts import ChartView
from rarefind.review.audit import what_remains
from rarefind.review.conversion import convert
from rarefind.review.spans import finds
from rarefind.review.spans.finds import CountBy
from rarefind.review.spans.items import SpanItems

ABOUT_LIST = "A row for each find, with its quotation, citation, reviewer and note."
ABOUT_TEXTS = "The texts with their labels, and which parts were checked, for other programs."
ABOUT_COPIES = "Copies of your mARkdown books with the tags added and nothing else changed."


class FindsSection(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session, self._queue = session, session.queue
        assert isinstance(session.review.items, SpanItems)
        self._items = items = session.review.items
        groupings = list(CountBy) if items.dates else [CountBy.BOOK]
        self.grouping = Choice("Count", [(each.value, each) for each in groupings])
        self.grouping.choose(CountBy.MONTH if len(items.dates) > 1 else CountBy.BOOK)
        self.grouping.activated.connect(self.redraw)
        self.chart = ChartView(session.workspace, self.grouping)
        if len(groupings) == 1:
            self.grouping.hide()
        self.total, self.caveats = label(role="figure"), label(role="muted", wrap=True)
        self.save_list = button("Save the list…", self._save_list, "primary")
        self.save_texts = button("Save labelled texts…", self._save_texts)
        self.save_copies = button("Save tagged copies…", partial(self._save_texts, True))
        ways_out = {self.save_list: ABOUT_LIST, self.save_texts: ABOUT_TEXTS}
        if "mARkdown" in self._items.data.format:
            ways_out[self.save_copies] = ABOUT_COPIES
        exports = card(
            "Export",
            *(
                column(row(action, STRETCH), label(about, "muted", True), gap=3)
                for action, about in ways_out.items()
            ),
        )
        side = column(card("", self.total, self.caveats), exports, STRETCH)
        self.setLayout(row((self.chart, 5), (side, 2)))

    def take_focus(self) -> None:
        self.save_list.setFocus()

    def redraw(self) -> None:
        state, corpus = self._queue.state, self._items.data
        documents = corpus.document_of(state.labels.starts)
        self.chart.show_chart(finds.counts(self._items, documents, self.grouping.value()))
        self.total.setText(f"{len(documents):,} found")
        deferred = len(state.deferred)
        waiting = f" {deferred:,} deferred are not counted." if deferred else ""
        if guessed := len(state.labels.guesses):
            waiting += f" {guessed:,} ends are guessed; Review lists them under “Ends to confirm”."
        stored_audit = self._session.audits.get(self._queue.name)
        self._session.start(
            partial(what_remains, stored_audit, state.labels),
            lambda sentence: self.caveats.setText(sentence + waiting),
            replaces=self,
        )

    def _save_list(self) -> None:
        workspace, name = self._session.workspace, self._queue.name
        stored = self._session.audits.get(name)

        def write(decisions: Step, path: Path) -> None:
            asked = self._items.data, decisions, name, stored, workspace.source, path
            workspace.executor.call(finds.write_list, *asked)

        self._session.save("Save the list", name, LIST_KINDS, write)

    def _save_texts(self, tagged_copies: bool = False) -> None:
        workspace, name = self._session.workspace, self._queue.name

        def write(decisions: Step, path: Path) -> tuple[str, ...]:
            asked = self._items.data, workspace.source, path, name, decisions, tagged_copies
            return workspace.executor.call(convert, *asked)

        if tagged_copies:
            self._session.save("Save tagged copies", f"{name} tagged", {"ZIP": ".zip"}, write)
        else:
            kinds = {
                k: v for k, v in export_choices("corpus").items() if v not in LIST_KINDS.values()
            }
            self._session.save("Save labelled texts", name, kinds, write)
