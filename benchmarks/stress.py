"""A seeded random user: opens, runs, cancels, clicks, types, closes in mid-run and kills workers.

    python -m benchmarks.stress [--minutes 10] [--seed 0]

It exits 1 after an unhandled error, a stray process, growing memory or a lost decision, and if
no span, row or word was decided, which would prove nothing.
"""

import argparse
import os
import random
import sys
import tempfile
import time
from collections import Counter
from itertools import cycle
from pathlib import Path
from statistics import median

import psutil
from PySide6.QtCore import QPoint, Qt, QTimer
from PySide6.QtGui import QDesktopServices
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractScrollArea,
    QApplication,
    QComboBox,
    QLineEdit,
    QPushButton,
    QScrollArea,
    QTabBar,
    QWidget,
)
from shiboken6 import isValid

from benchmarks.driver import Driver, driving
from rarefind.core.folders import SAMPLES
from rarefind.data.table import Table
from rarefind.gui.review.page import ReviewPage
from rarefind.gui.review.spans.pane import SpanPane
from rarefind.gui.shell.samples import ALL_SAMPLES
from rarefind.gui.theme import apply_theme
from rarefind.gui.widgets import dialogs
from rarefind.project.project import Project

MEMORY_GROWTH = 1.15  # the most allowed from the second quarter of the run to the last
PATIENCE_SECONDS, STUDY_SECONDS = 2, 15
REVIEW_STEPS = 20
KEYS = [
    getattr(Qt.Key, f"Key_{name}")
    for name in (*"AAARDMNZYW", "Left", "Right", "Up", "Down", "Space")
]
WORDS = ["died", "حدثنا", "on the", "<b>", "(", "0.1", ""]


class RandomUser:
    def __init__(self, driver: Driver, seed: int, folder: Path) -> None:
        self.driver, self.window, self.workspace = driver, driver.window, driver.workspace
        self.random = random.Random(seed)
        self.confirmed: dict[Path, list] = {}  # each project's log, as last seen in the window
        self.lost = 0
        self.logged = Counter(spans=0, rows=0, words=0)  # steps of the review that wrote to the log
        paths = [*(sample.path for sample in ALL_SAMPLES), SAMPLES / "hadith" / "unlabelled"]
        self.paths = cycle(self.random.sample(paths, len(paths)))  # so that a short run meets all
        self.actions = {
            self.click_a_button: 22,
            self.click_in_a_view: 16,
            self.press_a_key: 26,
            self.choose_from_a_list: 8,
            self.switch_tab: 12,
            self.switch_page: 7,
            self.type_and_enter: 4,
            self.wait_a_little: 3,
            self.review: 6,
            self.run_a_study: 1,
            self.cancel: 0.7,
            self.open_data: 1.5,
            self.close_the_project: 0.2,
            self.kill_a_worker: 0.3,
            self.change_the_look: 0.2,
        }
        QDesktopServices.openUrl = lambda _: True  # other programs are not under test
        dialogs.choose_files = lambda *_: []
        dialogs.choose_file = lambda *_: None
        dialogs.choose_folder = lambda *_, inside=False: folder if inside else None
        dialogs.choose_destination = lambda _, __, ___, kinds: (
            folder / f"export{self.random.choice(list(kinds.values()))}"
        )

    def act(self) -> str:
        (action,) = self.random.choices(list(self.actions), list(self.actions.values()))
        (
            self.open_data
            if self.workspace.data is None and not self.workspace.jobs.running
            else action
        )()
        self.driver.wait(0.04)
        if self.workspace.data is not None:
            self.check_log(self.workspace.project)
        return action.__name__

    def check_log(self, project: Project) -> None:
        before = self.confirmed.get(project.path, [])
        self.lost += project.log.entries[: len(before)] != before
        self.confirmed[project.path] = list(project.log.entries)

    def pick(self, kind: type, wanted=lambda widget: True, within=None):
        found = (within or self.window.centralWidget()).findChildren(kind)
        usable = [each for each in found if each.isVisible() and each.isEnabled() and wanted(each)]
        return self.random.choice(usable) if usable else None

    def click_a_button(self, within: QWidget | None = None) -> None:
        if button := self.pick(QAbstractButton, within=within):
            QTest.mouseClick(button, Qt.MouseButton.LeftButton, pos=QPoint(8, button.height() // 2))

    def click_in_a_view(self) -> None:
        if view := self.pick(QAbstractScrollArea, lambda each: not isinstance(each, QScrollArea)):
            port = view.viewport()
            x, y = (int(self.random.random() * size) for size in (port.width(), port.height()))
            click = self.random.choice([QTest.mouseClick] * 3 + [QTest.mouseDClick])
            click(port, Qt.MouseButton.LeftButton, pos=QPoint(x, y))

    def press_a_key(self) -> None:
        QTest.keyClick(self.window.focusWidget() or self.window, self.random.choice(KEYS))

    def choose_from_a_list(self) -> None:
        if box := self.pick(QComboBox, QComboBox.count):
            self.choose_from(box)

    def choose_from(self, box: QComboBox) -> None:
        box.setCurrentIndex(self.random.randrange(box.count()))
        box.activated.emit(box.currentIndex())

    def switch_tab(self) -> None:
        if bar := self.pick(QTabBar, QTabBar.count):
            bar.setCurrentIndex(self.random.randrange(bar.count()))

    def switch_page(self) -> None:
        self.window.go(self.random.choice(["data", "experiment", "review", "review"]))

    def type_and_enter(self) -> None:
        if line := self.pick(QLineEdit):
            self.enter(line, self.random.choice(WORDS))

    def wait_a_little(self) -> None:
        self.driver.wait(0.7)

    def review(self) -> None:
        """Chance alone is too impatient to reach an item, so this finds one and works on."""
        self.window.go("review")
        self.wait_for_jobs()
        if not (page := self.pick(ReviewPage, lambda each: each.frame)):
            return
        if page.naming.isVisible():
            self.enter(page.new_name, "found")
        page.frame.go("Review")
        if page.session.review.current is None:
            self.fill_the_queue(page)
        steps = {
            self.press_a_review_key: 30,
            self.write_a_note: 2,
            self.change_queue: 1,
            self.revise_history: 1,
        }
        for step in self.random.choices(list(steps), list(steps.values()), k=REVIEW_STEPS):
            if not (isValid(page) and page.desk.isVisible()):
                return
            log, kind = self.workspace.project.log, self.kind_of(page)
            before = log.position
            step(page)
            self.logged[kind] += log.position > before
            self.driver.wait(0.02)

    def kind_of(self, page: ReviewPage) -> str:
        pane = page.desk.pane
        return "spans" if isinstance(pane, SpanPane) else "words" if pane.inspector else "rows"

    def fill_the_queue(self, page: ReviewPage) -> None:
        if page.session.is_main:
            arabic = page.session.review.items.mostly_right_to_left
            self.enter(page.desk.pane.toolbar.query, "عن" if arabic else "the")
        else:
            self.run_a_study()
            self.wait_for_jobs(STUDY_SECONDS)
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
        self.enter(page.desk.bar.note, self.random.choice(WORDS))

    def change_queue(self, page: ReviewPage) -> None:
        self.choose_from(page.desk.list.queues)
        self.wait_for_jobs()

    def revise_history(self, page: ReviewPage) -> None:
        history = page.frame.go("History")
        self.wait_for_jobs()
        history.rows.selectRow(self.random.randrange(1 + history.rows.model().rowCount()))
        self.click_a_button(history)
        page.frame.go("Review")

    def enter(self, line: QLineEdit, text: str) -> None:
        line.selectAll()
        line.insert(text)  # unlike `setText`, this counts as the user's edit
        QTest.keyClick(line, Qt.Key.Key_Return)

    def wait_for_jobs(self, patience: float = PATIENCE_SECONDS) -> None:
        deadline = time.monotonic() + patience
        self.driver.wait(0.1)
        self.driver.until(lambda: not self.workspace.jobs.running or time.monotonic() > deadline)

    def run_a_study(self) -> None:
        if self.workspace.data is not None and not self.workspace.studies.busy:
            quick = {"models": ("logistic",)} if isinstance(self.workspace.data, Table) else {}
            self.workspace.studies.start(self.workspace.recipe(folds=2, **quick))

    def cancel(self) -> None:
        self.window.status.cancel.click()

    def open_data(self) -> None:
        self.workspace.open([next(self.paths)])
        self.wait_for_jobs(STUDY_SECONDS)
        self.review()

    def close_the_project(self) -> None:
        self.workspace.close_project()

    def kill_a_worker(self) -> None:
        if workers := psutil.Process().children():
            self.random.choice(workers).kill()

    def change_the_look(self) -> None:
        apply_theme(self.random.choice(["light", "dark"]))

    def answer_any_dialog(self) -> None:
        dialog: QWidget | None = (
            QApplication.activePopupWidget() or QApplication.activeModalWidget()
        )
        if dialog:
            answers = [each for each in dialog.findChildren(QPushButton) if each.isEnabled()]
            self.random.choice([dialog.close, *(each.click for each in answers)])()


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--minutes", type=float, default=10)
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()
    done, memory = Counter(), []
    with tempfile.TemporaryDirectory() as folder:
        os.environ["RAREFIND_HOME"] = folder
        with driving() as driver:
            user = RandomUser(driver, arguments.seed, Path(folder))
            answerer = QTimer(interval=150, timeout=user.answer_any_dialog)
            answerer.start()
            deadline = time.monotonic() + 60 * arguments.minutes
            while time.monotonic() < deadline:
                try:
                    done[user.act()] += 1
                except Exception as error:  # as Qt hands an error in a menu's action to the window
                    driver.window.problems.show_error(error)
                memory.append(psutil.Process().memory_info().rss / 1e6)
            errors = Counter(driver.window.problems.unexpected)
        for path in user.confirmed:
            with Project(path) as project:
                user.check_log(project)
    strays, quarter = psutil.Process().children(recursive=True), len(memory) // 4
    early, late = median(memory[quarter : 2 * quarter]), median(memory[-quarter:])
    entries = sum(map(len, user.confirmed.values()))
    for log, count in errors.items():
        print(f"{count} times:\n{log}", file=sys.stderr)
    print(
        "| Actions | Log entries | Unhandled errors | Stray processes | Logs that lost any | MB |"
    )
    print("|---|---|---|---|---|---|")
    print(
        f"| {done.total()} | {entries} | {errors.total()} "
        f"| {len(strays)} | {user.lost} | {early:.0f}, then {late:.0f} |"
    )
    print("Decided at the desk:", ", ".join(f"{n} on {kind}" for kind, n in user.logged.items()))
    untried = not all(user.logged.values())
    return int(bool(errors or strays or user.lost or untried or late > MEMORY_GROWTH * early))


if __name__ == "__main__":
    sys.exit(main())
