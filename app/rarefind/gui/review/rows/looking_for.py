"""The choice of what a review of rows is about."""

from PySide6.QtCore import Signal

from rarefind.gui.review.session import Session
from rarefind.gui.widgets.basics import Choice, tip
from rarefind.review.queues import QueueKind
from rarefind.review.rows.loop import NOT, RowReview
from rarefind.review.rows.transcribing import ANNOTATE, TranscriptionReview

_MOST_CLASSES = 200
_NEW = object()


class LookingFor(Choice):
    wanted = Signal(str)  # a class, ANNOTATE, or nothing for a study's errors
    new_wanted = Signal()

    def __init__(self, session: Session) -> None:
        super().__init__("What you are looking for", width=6)
        self._session, self._offered = session, list[tuple[str, object]]()
        self.activated.connect(self._announce)

    def redraw(self) -> None:
        review, workspace = self._session.review, self._session.workspace
        assert isinstance(review, RowReview)
        transcribing = isinstance(review, TranscriptionReview)
        own = review.items.data is workspace.data and not transcribing
        classes = review.classes() if own else workspace.data[workspace.label].classes.names  # type: ignore[index]
        picked = review.queue.kind is QueueKind.PICKED and not review.items.target
        offered: list[tuple[str, object]] = [("Picked rows" if picked else "A study’s errors", "")]
        offered += [("Tones and breaks", ANNOTATE)] * bool(review.items.data.speech)
        offered += [
            (c, c)
            for c in classes[:_MOST_CLASSES]
            if not c.startswith(NOT) or c == review.items.target
        ]
        offered.append(("Something else…", _NEW))
        if offered != self._offered:
            self._offered = offered
            self.offer(offered)
        self.choose(ANNOTATE if transcribing else review.items.target or "")
        self.setToolTip(tip(self.currentText()))

    def _announce(self) -> None:
        chosen = self.value()
        self.redraw()  # until the other review has opened
        if chosen is _NEW:
            self.new_wanted.emit()
        else:
            self.wanted.emit(chosen)
