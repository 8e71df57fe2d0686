"""What stands in place of the text when there is no item: why, and what to do next."""

from functools import partial

from PySide6.QtWidgets import QLineEdit

from rarefind.gui.review.pane import END_OF_LIST
from rarefind.gui.review.session import Session
from rarefind.gui.review.spans import importing
from rarefind.gui.widgets.basics import Placeholder, button, named, panel, row
from rarefind.review.items import Filter
from rarefind.review.queues import QueueKind

LONGEST_DESCRIPTION = 500  # characters


class EmptyQueue(Placeholder):
    def __init__(self, session: Session) -> None:
        onward = button(
            "Review proposals", partial(session.open_queue, QueueKind.PROPOSED), "primary"
        )
        doubts = button("Look for doubtful labels", session.seek_doubts, "primary")
        from_model = button(
            "Start from a saved model…", lambda: importing.from_model(self, session)
        )
        from_labels = button("Import labels…", lambda: importing.from_labels(self, session))
        read = button("Read the text", partial(session.open_queue, QueueKind.PAGES))
        self._buttons = onward, doubts, from_model, from_labels, read
        self.description = named("What it is about", QLineEdit(maxLength=LONGEST_DESCRIPTION))
        self.description.setPlaceholderText("For example: fire flames burned")
        self.description.returnPressed.connect(self._describe)
        propose = button("Propose passages", self._describe, "primary")
        self._describing = panel(row((self.description, 1), propose))
        super().__init__("", "", *self._buttons, form=self._describing)
        self._session, self._queue = session, session.queue
        self._described = self._queue.name
        self.explain()

    def explain(self) -> None:
        if self._queue.name != self._described:
            self._described = self._queue.name
            self.description.clear()
        self.say(*self._why_empty())
        possible, proposing = self._queue.trainer().possible, self._queue.kind is QueueKind.PROPOSED
        onward, doubts = (
            possible and not proposing,
            possible and proposing and self._queue.all_checked,
        )
        for each, applies in zip(
            self._buttons, (onward, doubts, not possible, not possible, True), strict=True
        ):
            each.setVisible(applies and self._session.is_main)
        self._describing.setVisible(proposing and not possible and self._session.is_main)

    def _describe(self) -> None:
        if description := self.description.text().strip():
            importing.from_description(self._session, description)

    def _why_empty(self) -> tuple[str, str]:
        queue, session = self._queue, self._session
        if queue.kind is QueueKind.SPOT_CHECK:
            return "That was the spot check", "Click “Accept the rest” to see what it bears out."
        if len(queue):
            return END_OF_LIST
        if queue.filter != Filter():
            return "Nothing passes the filter", "Widen the filter to see more."
        if queue.kind is QueueKind.HITS:
            return "Nothing found", "Try fewer words, or search for part of a word."
        if queue.kind is not QueueKind.PROPOSED:
            return "This list is empty", "Choose another above the list."
        if not queue.trainer().possible:
            return "Begin with a search, or a few words", (
                f"If “{queue.name}” often begins with the same word, search for it above and "
                "accept four or five good hits. If it is known by what it is about, describe it "
                "here. Rarefind learns from your finds and proposes the rest."
            )
        if queue.all_checked:
            return "All of this text is checked", (
                "There is nothing left to propose, but Rarefind can give a second opinion on "
                "the labels."
            )
        if session.training:
            return "Learning…", "The first proposals will be here in a moment."
        if session.trouble:
            return "Learning failed", session.trouble
        return "No proposals are left", "Search for other wordings, or audit what remains."
