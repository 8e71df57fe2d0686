"""A seeded random user of the real window, who prefers whatever they have not tried yet."""

import random
import time
from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import cycle
from pathlib import Path

import psutil
from PySide6.QtCore import QEventLoop, Qt, QTimer
from PySide6.QtGui import QDesktopServices
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QWidget
from shiboken6 import isValid

from benchmarks.controls import WORDS, Control, choose, controls_in, enter
from benchmarks.driver import Driver
from rarefind.data.table import Table
from rarefind.gui.deferred import dialog_is_open
from rarefind.gui.review.page import ReviewPage
from rarefind.gui.review.spans.pane import SpanPane
from rarefind.gui.widgets import dialogs
from rarefind.project.project import SUFFIX, Project

PATIENCE_SECONDS, STUDY_SECONDS = 2, 15
ANSWER_MILLISECONDS = 60
REVIEW_STEPS, STEPS_WITH_ONE_SOURCE = 20, 45
KEYS = [
    getattr(Qt.Key, f"Key_{name}")
    for name in (*"AAARDMNZYW12", "Left", "Right", "Up", "Down", "Space", "Delete", "Escape")
]


class RandomUser:
    def __init__(self, driver: Driver, seed: int, sources: Sequence[Path], folder: Path) -> None:
        self.driver, self.window, self.workspace = driver, driver.window, driver.workspace
        self.random, self.folder, self.sources = random.Random(seed), folder, sources
        self.confirmed: dict[Path, list] = {}  # each project's log, as last seen in the window
        self.lost = 0
        self.logged = Counter(spans=0, rows=0, words=0)  # steps of the review that wrote to the log
        self.used: Counter[tuple[str, str]] = Counter()  # has every control that was ever in sight
        self.opening_dialogs: set[tuple[str, str]] = set()
        self.loaded_behind = 0  # dialogs that stayed open until data had loaded
        self._last_used, self._steps = ("", ""), 0
        self._loading, self._hold_until = False, 0.0
        self._next_sources = cycle(self.random.sample(sources, len(sources)))
        self.actions = {
            self.use_a_control: 75,
            self.press_a_key: 8,
            self.switch_page: 5,
            self.wait_for_jobs: 5,
            self.review: 2,
            self.run_a_study: 1,
            self.load_behind_a_dialog: 2,
            self.kill_a_worker: 0.2,
        }
        QDesktopServices.openUrl = lambda _: True  # other programs are not under test
        dialogs.choose_file = self.choose_file
        dialogs.choose_files = lambda *asked: list(filter(None, [self.choose_file(*asked)]))
        dialogs.choose_folder = self.choose_folder
        dialogs.choose_destination = self.choose_destination
        self.answer_any_dialog()

    def act(self) -> None:
        (action,) = self.random.choices(list(self.actions), list(self.actions.values()))
        self._steps += 1
        idle = self.workspace.data is None and not self.workspace.jobs.running
        (self.open_data if idle or self._steps > STEPS_WITH_ONE_SOURCE else action)()
        self.pause(0.04)
        if self.workspace.data is not None:
            self.check_log(self.workspace.project)

    def check_log(self, project: Project) -> None:
        before = self.confirmed.get(project.path, [])
        if project.log.entries[: len(before)] != before:  # a restored backup keeps them aside
            aside = project.path.parent.glob(f"{project.path.stem} (before restoring)*{SUFFIX}")
            self.lost += all(_entries(path)[: len(before)] != before for path in aside)
        self.confirmed[project.path] = list(project.log.entries)

    def pause(self, seconds: float) -> None:
        """Nobody can reach the window behind a dialog."""
        self.driver.wait(seconds)
        self.driver.until(lambda: not dialog_is_open())

    def wait_for_jobs(self, patience: float = PATIENCE_SECONDS) -> None:
        deadline = time.monotonic() + patience
        self.driver.wait(0.1)
        self.driver.until(lambda: not self.workspace.jobs.running or time.monotonic() > deadline)
        self.pause(0)

    def use_a_control(self, within: QWidget | None = None) -> None:
        self.use_one(controls_in(within or self.window, self.random))

    def use_one(self, controls: Sequence[Control]) -> None:
        self.used.update(dict.fromkeys((each.key for each in controls), 0))
        if controls:
            weights = [(1 + self.used[each.key]) ** -2 for each in controls]
            (control,) = self.random.choices(controls, weights)
            self.used[control.key] += 1
            self._last_used = self._last_used if dialog_is_open() else control.key
            control.use()

    def press_a_key(self) -> None:
        QTest.keyClick(self.window.focusWidget() or self.window, self.random.choice(KEYS))

    def switch_page(self) -> None:
        self.window.go(self.random.choice(["data", "experiment", "review"]))

    def open_data(self) -> None:
        self._steps = 0
        self.workspace.open([next(self._next_sources)])
        self.wait_for_jobs(STUDY_SECONDS)
        self.review()
        if not self.workspace.studies.saved:
            self.run_a_study()

    def run_a_study(self) -> None:
        if self.workspace.data is not None and not self.workspace.studies.busy:
            quick = {"models": ("logistic",)} if isinstance(self.workspace.data, Table) else {}
            self.workspace.studies.start(self.workspace.recipe(folds=2, **quick))

    def kill_a_worker(self) -> None:
        if workers := psutil.Process().children():
            self.random.choice(workers).kill()

    # Dialogs

    def load_behind_a_dialog(self) -> None:
        """Opening takes up to three jobs, and the dialog may come during any of them."""
        workspace = self.workspace
        if workspace.data is not None and self.random.random() < 0.5:
            workspace.reread(workspace.source)
        else:
            workspace.open([self.random.choice(self.sources)])
            for _ in range(self.random.randrange(3)):
                loop = QEventLoop()
                for job in self.loading_jobs():
                    job.ended.connect(loop.quit)
                    loop.exec()
        if dialog_is_open():
            return
        self._loading, self._hold_until = True, time.monotonic() + STUDY_SECONDS
        self.use_one(
            [
                each
                for each in controls_in(self.window, self.random)
                if each.name.endswith("…") or each.key in self.opening_dialogs
            ]
        )
        self.pause(0.1)
        self._loading, self._hold_until = False, 0

    def loading_jobs(self) -> list:
        return [job for job in self.workspace.jobs.running if job.rebuilds][-1:]

    def answer_any_dialog(self) -> None:
        # A repeating timer would not fire inside a second dialog that this answer opens.
        QTimer.singleShot(ANSWER_MILLISECONDS, self.window, self.answer_any_dialog)
        dialog = QApplication.activePopupWidget() or QApplication.activeModalWidget()
        if dialog is None:
            return
        self.opening_dialogs.add(self._last_used)
        if time.monotonic() < self._hold_until:
            if all(job.wait(0) for job in self.workspace.jobs.running):
                self.loaded_behind += self._loading
                self._loading, self._hold_until = False, 0
        elif self.random.random() < 0.03:  # while whatever is under way comes to its end
            self._hold_until = time.monotonic() + PATIENCE_SECONDS
        elif self.random.random() < 0.08:
            dialog.close()
        else:
            self.use_a_control(dialog)

    def choose_among(self, parent: QWidget, title: str, paths: Sequence[Path]) -> Path | None:
        """Stands in for the system's file dialog, and like it waits for an answer."""
        offered = self.random.sample(paths, min(3, len(paths)))
        answer = dialogs.ask(parent, title, ["This", "That", "The other"][: len(offered)])
        return None if answer is None else offered[answer]

    def choose_file(self, parent: QWidget, title: str, kinds: str = "") -> Path | None:
        files = [path for path in (*self.sources, *sorted(self.folder.iterdir())) if path.is_file()]
        fitting = [path for path in files if not kinds or f"*{path.suffix}" in kinds]
        return self.choose_among(parent, title, fitting)

    def choose_folder(self, parent: QWidget, title: str, inside: bool = False) -> Path | None:
        folders = [self.folder] if inside else [path for path in self.sources if path.is_dir()]
        return self.choose_among(parent, title, folders)

    def choose_destination(
        self, parent: QWidget, title: str, _: str, kinds: Mapping[str, str]
    ) -> Path | None:
        number = self.used.total()  # a file that has been opened as data is never written over
        paths = [self.folder / f"saved {number}{suffix}" for suffix in kinds.values()]
        return self.choose_among(parent, title, paths)

    # The review

    def review(self) -> None:
        """Chance alone is too impatient to reach an item, so this finds one and works on."""
        self.window.go("review")
        self.wait_for_jobs()
        if (page := self.review_page()) and page.naming.isVisible():
            enter(page.new_name, "found")
            self.wait_for_jobs()
        if page := self.review_page():
            page.frame.go("Review")
            if page.session.review.current is None:
                self.fill_the_queue(page)
        steps = {self.press_a_review_key: 30, self.write_a_note: 2, self.change_queue: 1}
        for step in self.random.choices(list(steps), list(steps.values()), k=REVIEW_STEPS):
            if not ((page := self.review_page()) and page.desk.isVisible()):
                return
            log, kind = self.workspace.project.log, self.kind_of(page)
            before = log.position
            step(page)
            self.logged[kind] += log.position > before
            self.pause(0.02)

    def review_page(self) -> ReviewPage | None:
        page = self.window.pages["review"].made if self.window.pages else None
        return page if isinstance(page, ReviewPage) and page.isVisible() and page.frame else None

    def kind_of(self, page: ReviewPage) -> str:
        if isinstance(page.desk.pane, SpanPane):
            return "spans"
        return "words" if getattr(self.workspace.data, "speech", None) else "rows"

    def fill_the_queue(self, page: ReviewPage) -> None:
        if page.session.is_main and hasattr(page.desk.pane.toolbar, "query"):
            arabic = page.session.review.items.mostly_right_to_left
            enter(page.desk.pane.toolbar.query, "عن" if arabic else "the")
        else:
            self.run_a_study()
            self.wait_for_jobs(STUDY_SECONDS)
            if isValid(page):
                self.workspace.selected.emit(self.workspace.studies.latest_errors())
        self.wait_for_jobs()

    def press_a_review_key(self, page: ReviewPage) -> None:
        desk = page.desk
        key = self.random.choice(
            [*desk.pane.verdicts] * 3 + [*desk.pane.own_keys, *desk.bar.actions_by_key]
        )
        shift = Qt.KeyboardModifier.ShiftModifier if key.shift else Qt.KeyboardModifier.NoModifier
        QTest.keyClick(desk.pane.keyboard_focus or desk.list.rows, key.codes[0], shift)

    def write_a_note(self, page: ReviewPage) -> None:
        enter(page.desk.bar.note, self.random.choice(WORDS))

    def change_queue(self, page: ReviewPage) -> None:
        queues = page.desk.list.queues
        choose(queues, self.random.randrange(queues.count()))
        self.wait_for_jobs()


def _entries(path: Path) -> list:
    with Project(path, read_only=True) as project:
        return list(project.log.entries)
