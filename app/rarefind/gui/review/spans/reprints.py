"""The key that decides the item in hand together with its reprints, shown when it has any."""

from functools import partial

from PySide6.QtWidgets import QLabel

from rarefind.data.proposals import Proposals
from rarefind.gui.review import keys
from rarefind.gui.review.keys import KeyButton
from rarefind.gui.review.session import Session
from rarefind.gui.widgets import dialogs
from rarefind.review.queues import NOTHING
from rarefind.review.spans import reprints
from rarefind.review.spans.loop import SpanReview

EXAMPLES = 4


class ReprintsButton(KeyButton):
    def __init__(self, session: Session) -> None:
        super().__init__(keys.REPRINTS, self._decide)
        assert isinstance(session.review, SpanReview)
        self._session, self._review, self._copies = session, session.review, NOTHING
        self._asked: tuple[object, ...] = ()
        self.hide()

    def redraw(self) -> None:
        review, item = self._review, self._review.current
        asked = item and item.offered, review.queue.listed, review.queue.state
        if asked == self._asked:
            return
        self._asked = asked
        self._offer(asked, NOTHING)
        if item and self._session.is_main and (places := reprints.candidates(review)):
            seek = partial(reprints.reprints_among, review.corpus, places, item.offered)
            self._session.start(seek, partial(self._offer, asked), replaces=self)

    def _offer(self, asked: tuple[object, ...], copies: Proposals) -> None:
        if asked == self._asked:
            self._copies = copies
            self.findChildren(QLabel)[-1].setText(f"With its {self._counted}…")
            self.setVisible(len(copies) > 0)
            self.updateGeometry()

    @property
    def _counted(self) -> str:
        return "reprint" if len(self._copies) == 1 else f"{len(self._copies):,} reprints"

    def _decide(self) -> None:
        review, copies, item = self._review, self._copies, self._review.current
        if not (item and len(copies)):
            return
        places = [review.items.where(start) for start in copies.starts[:EXAMPLES].tolist()]
        question = (
            f"Decide this together with its {self._counted}?\n\n"
            + "\n".join(places + ["…"] * (len(copies) > EXAMPLES))
            + "\n\nReprints count as decided in bulk. One undo takes them all back."
        )
        answer = dialogs.ask(self, question, ["Accept them all", "Reject them all"])
        if answer is not None and review.current == item:
            self._session.do((reprints.accept_with, reprints.reject_with)[answer], review, copies)
