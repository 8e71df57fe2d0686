"""The Review page as a second reader sees it: the request, their progress, and the way back."""

from functools import partial
from typing import Any

from PySide6.QtWidgets import QWidget

from rarefind.core.files import ANSWERS_SUFFIX
from rarefind.gui.review.desk import Desk
from rarefind.gui.review.frame import ReviewFrame
from rarefind.gui.review.session import Session
from rarefind.gui.widgets import dialogs
from rarefind.gui.widgets.basics import button, column, label, panel, row
from rarefind.review.second_reader import files
from rarefind.review.second_reader.reading import SampleReview


class RequestBar(QWidget):
    def __init__(self, session: Session, desk: Desk) -> None:
        super().__init__()
        assert isinstance(session.review, SampleReview)
        self._session, self._review, self._desk = session, session.review, desk
        request = self._review.request
        keys = "Press A if so, and R if not."
        if request.fields:
            fields = " and ".join(f"“{each}”" for each in request.fields)
            keys += f" After A, choose {fields} with the number keys."
        asked = f"{request.sender} asks: does “{request.label}” start at the marked word? {keys}"
        self.instructions = label(request.instructions, wrap=True)
        self.progress = label(role="heading")
        self.save = button("Save the answers…", self._save, "primary", "To send them back")
        words = column(label(asked, wrap=True), self.instructions, gap=2)
        self.setLayout(column(panel(row((words, 1), self.progress, self.save, margin=8), "info")))
        self.instructions.setVisible(bool(request.instructions))
        for each in (desk.coding.change, desk.coding.another):  # the fields are the sender's
            each.setEnabled(False)
        session.changed.connect(self._redraw)
        self._redraw()

    def _redraw(self) -> None:
        review, coding = self._review, self._desk.coding
        self.progress.setText(review.progress)
        if review.request.fields and review.current:
            field = review.uncoded.get(review.row) or next(iter(review.request.fields))
            if review.row in (*review.uncoded, *review.unjudged):
                coding.redraw(review.current.as_offered.start)
                coding.field.choose(field)
                coding.redraw(review.current.as_offered.start)

    def _save(self) -> None:
        session, review = self._session, self._review
        session.acting.emit()
        if review.unjudged or review.uncoded:
            question = f"You have not finished: {review.progress}. You can send the rest later."
            answer = dialogs.ask(self, question, ["Go to the next one", "Save what there is"])
            if answer == 0:
                session.do(review.go_on)
                session.desk_wanted.emit()
            if answer != 1:
                return
        answers, kinds = review.answers(), {"A second reader’s answers": ANSWERS_SUFFIX}
        title, stem = (
            f"Save the answers, to send to {review.request.sender}",
            f"{review.name} {answers.reader}",
        )
        if path := dialogs.choose_destination(self, title, stem, kinds):
            session.workspace.export(path, partial(files.write_answers, path, answers))


class SampleFrame(ReviewFrame):
    def section(self, kind: type) -> Any:
        is_new, made = kind not in self._made, super().section(kind)
        if is_new and kind is Desk:
            self.request = RequestBar(self.session, made)
            made.layout().insertWidget(0, self.request)
        return made

    def _above_the_sections(self) -> list[QWidget]:
        return [label("You are the second reader", "muted", wrap=True)]
