"""The Report section: the user's question, the methods paragraph, and the file to save."""

from functools import partial

from PySide6.QtCore import QTimer
from PySide6.QtGui import QHideEvent
from PySide6.QtWidgets import QApplication, QCheckBox, QPlainTextEdit, QWidget

from rarefind.gui.review.session import Session
from rarefind.gui.widgets.basics import STRETCH, button, card, column, label, named, row
from rarefind.project import review_records, searches
from rarefind.project.result_choices import ResultChoices
from rarefind.report.direction import isolated
from rarefind.report.findings import Inquiry
from rarefind.report.findings_page import methods_of, write_findings
from rarefind.review.agreement import Reader
from rarefind.review.spans.find_list import FindList

PAUSE_MILLISECONDS = 500  # in typing, after which the question is saved
KINDS = {"Web page": ".html"}
PROMPT = "What do you want to know, and what counts as a find?"
CONTENTS = (
    "One web page, to keep, send or print. It holds your question, the counts, the rate last "
    "chosen under Results, the audits, the agreement, the methods, your searches and the sources."
)


class ReportSection(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session, self._project = session, session.workspace.project
        self._name, self._methods = "", ""
        self.question = named("Your question", QPlainTextEdit(placeholderText=PROMPT))
        self.question.setTabChangesFocus(True)
        self._pause = QTimer(self, singleShot=True, interval=PAUSE_MILLISECONDS)
        self._pause.timeout.connect(self._keep_question)
        self.question.textChanged.connect(self._pause.start)
        session.workspace.closing.connect(self._keep_question)
        self.methods = named("Methods", QPlainTextEdit(readOnly=True))
        self.methods.setTabChangesFocus(True)
        self.methods.setPlaceholderText("Writing…")
        self.copy = button("Copy", self._copy)
        self.quotations = QCheckBox("List the finds, with their citations")
        self.quotations.setChecked(True)
        self.save = button("Save the report…", self._save, "primary")
        about = label("It is written from what you have done, and follows your work.", "muted")
        self.setLayout(
            column(
                (card("Your question", self.question), 1),
                (card("Methods", self.methods, row(about, STRETCH, self.copy)), 2),
                card("", row((label(CONTENTS, wrap=True), 1), self.quotations, self.save, gap=18)),
            )
        )

    def take_focus(self) -> None:
        (self.save if self.question.toPlainText() else self.question).setFocus()

    def redraw(self) -> None:
        if self._name != self._session.review.name:
            self._keep_question()
            self._name = self._session.review.name
            self.question.setPlainText(self._project.recall(self._key, str, ""))
            self._show_methods("")
        self._session.compute(methods_of, self._inquiry(), then=self._show_methods, replaces=self)

    def hideEvent(self, _: QHideEvent) -> None:
        self._keep_question()
        self._show_methods("")  # it will be out of date

    @property
    def _key(self) -> str:
        return f"question about {self._name}"

    def _keep_question(self) -> None:
        self._pause.stop()
        if self.question.document().isModified():
            self._project.remember(self._key, self.question.toPlainText())
            self.question.document().setModified(False)

    def _show_methods(self, paragraph: str) -> None:
        self._methods = paragraph
        self.methods.setPlainText(isolated(paragraph))
        self.copy.setEnabled(bool(paragraph))

    def _copy(self) -> None:
        QApplication.clipboard().setText(self._methods)
        self._session.workspace.said.emit("Copied the methods paragraph.")

    def _inquiry(self) -> Inquiry:
        session, project, name = self._session, self._project, self._name
        sent = review_records.sent_samples(project).all().values()
        readers = [Reader.of(each, name) for each in session.colleagues.values()]
        readers = [each for each in readers if each.decisions]
        return Inquiry(
            FindList(session.review.items.data, project.log.in_force(), name),
            session.workspace.source.name,
            self.question.toPlainText(),
            [each for each in searches.kept(project) if each.label == name],
            ResultChoices.recalled(project, name).rates,
            session.audits.get(name),
            session.queue.all_checked,
            [each for each in sent if each.request.label == name],
            [Reader.ourselves(session.annotations, name), *readers] if readers else [],
            session.queue.trainer().description,
        )

    def _save(self) -> None:
        self._keep_question()
        session, inquiry = self._session, self._inquiry()
        write = partial(session.workspace.executor.call, write_findings, inquiry)
        listed = self.quotations.isChecked()
        session.save(
            "Save the report", f"{self._name} report", KINDS, lambda _, path: write(listed, path)
        )
