"""The question whether finds in mid-sentence begin there, or stand for their paragraphs."""

from functools import partial

from PySide6.QtWidgets import QWidget

from rarefind.gui.review.session import Session
from rarefind.gui.review.spans import importing
from rarefind.gui.widgets.basics import button, card, column, label, row
from rarefind.review.queues import QueueKind
from rarefind.review.spans import widening
from rarefind.text.blend import BlendedRanker
from rarefind.text.ranker import Ranker

_REMEMBERED = "types that begin in mid-sentence"
ABOUT_WHOLE = (
    "Each find becomes its paragraph, and several in one paragraph become one. Rarefind then "
    "proposes passages on the same subject."
)
ABOUT_AS_MARKED = "As with a name or a formula. Rarefind proposes places that begin alike."


class WideningQuestion(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session, self._queue = session, session.queue
        self._answered = session.workspace.project.recall(_REMEMBERED, list[str], list[str]())
        self.question = label(wrap=True)
        self.whole = button("The whole paragraph", self._widen, about=ABOUT_WHOLE)
        self.as_marked = button("It begins at that word", self._leave, about=ABOUT_AS_MARKED)
        self.setLayout(column(card("", row((self.question, 1), self.whole, self.as_marked))))
        self.hide()

    def redraw(self) -> None:
        queue, trainer = self._queue, self._queue.trainer()
        self.question.setText(
            f"You marked a word in mid-sentence. Is “{queue.name}” the whole paragraph around such "
            "a word, or does it begin there?"
        )
        self.setVisible(
            queue.kind in (QueueKind.HITS, QueueKind.PROPOSED)
            and queue.name not in self._answered
            and bool(trainer.description or not trainer.prior)  # a saved model knows its bounds
            and widening.may_be_mentions(queue.annotations, queue.name, bool(trainer.description))
        )

    def _leave(self) -> None:
        self._answered.append(self._queue.name)
        self._session.workspace.project.remember(_REMEMBERED, self._answered)
        self.hide()
        self._session.desk_wanted.emit()

    def _widen(self) -> None:
        session, name = self._session, self._queue.name

        def widen(prior: Ranker) -> None:
            importing.keep_prior(session, name, prior)
            if not session.busy:
                session.record_many(partial(widening.widened, session.annotations, name))

        words = self._queue.trainer().description or widening.marked_words(
            session.annotations, name
        )
        asked, title = (session.review.items.data, words), "Looking for such passages"
        session.compute(BlendedRanker.described, *asked, then=widen, title=title, replaces=self)
        session.desk_wanted.emit()
