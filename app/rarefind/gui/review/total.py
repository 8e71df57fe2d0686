"""The corrected total, in a line that can stand beside any count of the finds."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from rarefind.gui.review.session import Session
from rarefind.gui.widgets.basics import button, label, row
from rarefind.review.total import Total, corrected_total


def work_out_total(session: Session, then: Callable[[Total], object], replaces: QWidget) -> None:
    queue = session.queue
    asked = queue.state.labels, session.audits.get(session.review.sought), queue.all_checked
    session.start(
        partial(corrected_total, *asked, session.review.items.audit_unit), then, replaces=replaces
    )


class TotalLine(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self.text = label(wrap=True)
        self.audit = button("Audit…", session.audited.emit, "link", "Go to “When to stop”")
        self.setLayout(row((self.text, 1), self.audit))

    def redraw(self) -> None:
        work_out_total(self._session, lambda total: self.text.setText(total.summary), self)
