"""The main window: the first screen, or a project's three pages."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import TypeVar

from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QButtonGroup, QMainWindow, QStackedWidget, QWidget

from rarefind.core.addon import NotInstalled
from rarefind.core.errors import UserError
from rarefind.core.executor import Executor
from rarefind.data.source import Source, SpeechOptions
from rarefind.data.table import Table
from rarefind.gui.comparison.datasets import DatasetsPage
from rarefind.gui.comparison.pages import ComparisonPage, ReviewElsewherePage
from rarefind.gui.data.options import ask_read_options
from rarefind.gui.data.page import DataPage
from rarefind.gui.experiment.page import ExperimentPage
from rarefind.gui.jobs import Problem
from rarefind.gui.review.opening import Wanted
from rarefind.gui.review.page import ReviewPage
from rarefind.gui.settings import settings
from rarefind.gui.shell.menus import PAGE_NAMES, add_menus, open_files, open_folder
from rarefind.gui.shell.problems import Problems
from rarefind.gui.shell.safety import Safety
from rarefind.gui.shell.samples import SampleData
from rarefind.gui.shell.status import StatusBar
from rarefind.gui.shell.welcome import Welcome
from rarefind.gui.theme import GAP, MARGIN, icon
from rarefind.gui.widgets import dialogs
from rarefind.gui.widgets.addon import INSTALL, offer_install
from rarefind.gui.widgets.basics import STRETCH, ElidedLabel, button, column, panel, row, tip
from rarefind.gui.widgets.lazy import Lazy
from rarefind.gui.widgets.screen import place_window
from rarefind.gui.workspace import Workspace
from rarefind.project.comparisons import saved_comparisons
from rarefind.review.second_reader.files import is_sample

W = TypeVar("W", bound=QWidget)
PAGES = DataPage, ExperimentPage, ReviewPage
PAGES_OF_MANY = DatasetsPage, ComparisonPage, ReviewElsewherePage  # for several data sets


class MainWindow(QMainWindow):
    def __init__(self, executor: Executor) -> None:
        super().__init__()
        self.workspace = workspace = Workspace(executor)
        self.welcome, self.problems = Welcome(), Problems()
        self.status = StatusBar(workspace.jobs)
        self.safety = Safety(self, workspace, self.problems.notice)
        self.pages: dict[str, Lazy] = {}
        self._stack = QStackedWidget()
        self._stack.addWidget(self.welcome)
        self._project_name = ElidedLabel(role="muted")
        self._tabs = {
            name: button(name.title(), partial(self.go, name), "page") for name in PAGE_NAMES
        }
        exclusive = QButtonGroup(self)
        for name, tab in self._tabs.items():
            tab.setCheckable(True)
            tab.setIcon(icon(name))
            exclusive.addButton(tab)
        bar = row(*self._tabs.values(), STRETCH, self._project_name, gap=0)
        bar.setContentsMargins(MARGIN, 0, MARGIN, 0)
        self._bar = panel(bar, "bar")
        body = column(self.problems, (self._stack, 1))
        body.setContentsMargins(MARGIN, GAP + 2, MARGIN, GAP + 2)
        self.setCentralWidget(panel(column(self._bar, (body, 1), gap=0)))
        self.setStatusBar(self.status)
        self.setAcceptDrops(True)
        add_menus(self, workspace, self.safety)
        self._connect()
        self._show_data()
        place_window(self, settings().value("geometry"))

    def _connect(self) -> None:
        workspace = self.workspace
        self.welcome.files_wanted.connect(partial(open_files, self, workspace))
        self.welcome.folder_wanted.connect(partial(open_folder, self, workspace))
        self.welcome.sample_chosen.connect(self.open_sample)
        self.welcome.project_chosen.connect(lambda path: workspace.open([path]))
        workspace.data_changed.connect(self._show_data)
        workspace.decisions_changed.connect(partial(self.problems.error.say, ""))
        workspace.page_wanted.connect(self.go)
        workspace.selected.connect(self._review)
        workspace.said.connect(self.status.say)
        workspace.saved.connect(self.status.announce)
        workspace.warned.connect(self.problems.warning.say)
        workspace.opener.unreadable.connect(self._offer_options)
        workspace.opener.locate = self._locate
        workspace.opener.ask = lambda question, answers: dialogs.ask(self, question, answers)
        self.problems.restorable.connect(self.safety.tell_of_trouble)
        self.safety.moved.connect(self._name_project)
        workspace.jobs.failed.connect(self._show_problem)
        workspace.studies.allow_long_run = self._allow_long_run

    def go(self, page: str) -> None:
        if self.pages and self._stack.currentWidget() is not self.pages[page]:
            self._turn_to(page)
            with suppress(UserError):  # the monitor tells of a project that cannot be saved
                self.workspace.project.remember(self._page_key, page)

    def _turn_to(self, page: str) -> None:
        self._tabs[page].setChecked(True)
        self._stack.setCurrentWidget(self.pages[page])

    @property
    def _has_many(self) -> bool:
        data = self.workspace.data
        return isinstance(data, Table) and bool(data.datasets)

    @property
    def _page_key(self) -> str:
        """One project's files may be read joined or apart, and each way has its own pages."""
        return "page of many data sets" if self._has_many else "page"

    def view(self, kind: type[W]) -> W:
        """The widget of a class on the page now shown, for scripts and tests."""
        page = self.pages[next(name for name, tab in self._tabs.items() if tab.isChecked())]
        if isinstance(page.get(), kind):
            return page.get()
        for part in page.findChildren(Lazy):
            if part.isVisible():
                part.get()
        return page.findChildren(kind)[0]

    def open_sample(self, sample: SampleData) -> None:
        def study() -> None:
            self.go("experiment")
            if not self.workspace.studies.saved:
                self.workspace.choose(sample.label)
                self.workspace.studies.start(self.workspace.recipe())

        source = Source((str(sample.path),), speech=SpeechOptions(task=sample.task))
        self.workspace.open_source(source, study)

    def _show_data(self) -> None:
        workspace = self.workspace
        self._stack.setCurrentWidget(self.welcome)  # else each removal would show another old page
        for page in self.pages.values():
            self._stack.removeWidget(page)
            page.deleteLater()
        self.pages = {}
        self.problems.clear()
        self._bar.setVisible(workspace.data is not None)
        self.setWindowTitle("Rarefind")
        if workspace.data is None:
            return
        page_types = PAGES_OF_MANY if self._has_many else PAGES
        for name, page_type in zip(PAGE_NAMES, page_types, strict=True):
            self.pages[name] = Lazy(partial(page_type, workspace))
            self._stack.addWidget(self.pages[name])
        self._name_project()
        left_on = workspace.project.recall(self._page_key, str, "")
        self._turn_to(left_on if left_on in self.pages else self._first_page())

    def _first_page(self) -> str:
        data = self.workspace.data
        assert data is not None
        if isinstance(data, Table) and data.datasets:
            to_check = data.classes_guessed and not saved_comparisons(self.workspace.project)
            return "data" if to_check else "experiment"
        return "review" if is_sample(data) else "data"

    def _name_project(self) -> None:
        if self.workspace.data is None:
            return
        path = self.workspace.project.path
        self.setWindowTitle(f"{path.stem} – Rarefind")
        self._project_name.setText(f"{path.name}, saved as you work")
        self._project_name.setToolTip(tip(str(path)))

    def _review(self, selection: Wanted) -> None:
        self.go("review")
        self.pages["review"].get().show_selection(selection)

    def _show_problem(self, problem: Problem, retry: Callable[[], object] | None = None) -> None:
        if not isinstance(problem, NotInstalled):
            self.problems.show_error(problem)
            return
        banner, jobs = self.problems.error, self.workspace.jobs

        def installed() -> None:
            banner.say("")
            self.status.say(f"{problem.feature} is ready to use.")
            if retry:
                retry()

        banner.say(problem.fact)
        banner.offer(
            INSTALL, partial(offer_install, self, jobs, problem.feature, problem.needs, installed)
        )

    def _offer_options(self, source: Source, problem: Problem, retry: Callable) -> None:
        self._show_problem(problem, partial(retry, source))
        if isinstance(problem, UserError) and not isinstance(problem, NotInstalled):

            def correct() -> None:
                if corrected := ask_read_options(self, self.workspace, source, str(problem)):
                    retry(corrected)

            self.problems.error.offer("Correct how it is read…", correct)

    def _locate(self, lost: str, namesake: Path | None) -> Path | None:
        question = (
            f"This project's data is no longer at {lost}.\n\nYour decisions and runs are safe."
        )
        if namesake:
            question += f" There is a {namesake.name} beside the project, but its contents differ."
            answer = dialogs.ask(self, question, ["Locate it…", f"Use that {namesake.name}"])
            if answer != 0:
                return namesake if answer else None
        elif not dialogs.confirm(self, question, "Locate it…"):
            return None
        choose = dialogs.choose_file if Path(lost).suffix else dialogs.choose_folder
        return choose(self, f"Where is {Path(lost).name} now?")

    def _allow_long_run(self, warning: str) -> bool:
        question = f"{warning} You can work meanwhile, and cancelling keeps whatever has finished."
        return dialogs.confirm(self, question, "Run it")

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if any(url.isLocalFile() for url in event.mimeData().urls()):
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        urls = event.mimeData().urls()
        self.workspace.open([Path(url.toLocalFile()) for url in urls if url.isLocalFile()])

    def closeEvent(self, event: QCloseEvent) -> None:
        if exports := self.workspace.exports:
            question = f"{exports[0].title} has not finished. If you quit now, it is not saved."
            if not dialogs.confirm(self, question, "Quit anyway"):
                event.ignore()
                return
        self.workspace.closing.emit()
        if not self.safety.check_before_quitting():
            event.ignore()
            return
        settings().setValue("geometry", self.saveGeometry())
        self.workspace.jobs.cancel_all(wait=1)
        self.workspace.close_project(check=False)
        self.workspace.monitor.wait()
