"""The desk's page: it opens the desk, and asks what is being looked for."""

from functools import partial

from PySide6.QtWidgets import QLineEdit, QStackedWidget

from rarefind.gui.jobs import Problem
from rarefind.gui.review.desk.frame import Frame
from rarefind.gui.review.desk.session import Opened, Session, open_desk
from rarefind.gui.views import View
from rarefind.gui.widgets.basics import Placeholder, button, column, named
from rarefind.gui.workspace import Workspace

NAMING = (
    "Give it a short name, such as isnad or obituary.\nYou will mark a few by searching; Rarefind "
    "then proposes the rest, and estimates how many are still missing."
)


class DeskPage(View):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self.session: Session | None = None
        self.frame: Frame | None = None
        self.waiting = Placeholder("Opening the desk…", "")
        self.new_name = named("Name of the span type", QLineEdit(maxLength=60))
        self.new_name.returnPressed.connect(self._name_type)
        self._back = button("Cancel", self._show_frame)
        begin = button("Begin", self._name_type, "primary")
        self.naming = Placeholder(
            "What are you looking for?", NAMING, self.new_name, begin, self._back
        )
        self._views = QStackedWidget()
        self._views.addWidget(self.waiting)
        self._views.addWidget(self.naming)
        self.setLayout(column(self._views))
        workspace.jobs.start(
            partial(open_desk, workspace), self._begin, on_error=self._fail, owner=self
        )

    def _fail(self, problem: Problem) -> None:
        self.waiting.title.setText("The desk could not be opened")
        self.waiting.advice.setText(str(problem))

    def _begin(self, opened: Opened) -> None:
        self.session = session = Session(self.workspace, opened, self)
        self.frame = Frame(session)
        self.frame.new_type_wanted.connect(self._ask_for_name)
        self._views.addWidget(self.frame)
        session.busy_changed.connect(self._show_busy)
        self.workspace.choice_changed.connect(self._show_frame)
        if changes := f"{session.notebook.changes()} {session.notebook.overlaps()}".strip():
            self.workspace.warned.emit(changes)
        self._show_frame()

    def _show_frame(self) -> None:
        if self.frame and self.session and self.session.desk.name:
            self._views.setCurrentWidget(self.frame)
        else:
            self._ask_for_name()

    def _show_busy(self, busy: bool) -> None:
        self.waiting.title.setText("Saving your decisions…")
        self._views.setCurrentWidget(self.waiting if busy or not self.frame else self.frame)

    def _ask_for_name(self) -> None:
        self._back.setVisible(bool(self.session and self.session.desk.name))
        self._views.setCurrentWidget(self.naming)
        self.new_name.clear()
        self.new_name.setFocus()

    def _name_type(self) -> None:
        if self.session and (typed := " ".join(self.new_name.text().split())):
            same = (
                name for name in self.session.notebook.names if name.casefold() == typed.casefold()
            )
            self.workspace.choose(next(same, typed))
            self._show_frame()
