"""What `benchmarks.features` does in the real window."""

import time
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QTabWidget

from benchmarks.driver import Driver
from rarefind.gui.comparison.pages import ComparisonPage
from rarefind.gui.data.source_card import SourceCard
from rarefind.gui.experiment import actions
from rarefind.gui.review.page import ReviewPage
from rarefind.gui.review.rows.why import WORKING, WhyView
from rarefind.gui.theme import apply_theme
from rarefind.gui.widgets import dialogs

VERDICTS, ROWS_EXPLAINED = "arrrr" * 6, 5


class WindowJobs:
    def __init__(self, driver: Driver, folds: int) -> None:
        self.driver, self.window, self.workspace = driver, driver.window, driver.workspace
        self.folds, self.began = folds, 0.0
        dialogs.confirm = lambda *_: True

    def start_the_clock(self) -> None:
        self.driver.settle()
        self.driver.take_stall()
        self.began = time.perf_counter()

    def study(self, choices: dict, **more: object) -> None:
        self.window.go("experiment")
        self.workspace.studies.start(self.workspace.recipe(folds=self.folds, **choices, **more))
        self.driver.settle()
        assert not self.workspace.studies.shown.run.failures

    def browse(self) -> None:
        self.driver.visit_every_tab()
        for name in ("dark", "light"):
            apply_theme(name)
            self.driver.wait(0.3)

    def report(self, choices: dict, out: Path) -> None:
        self.study(choices)
        self.save(
            out, actions.save_report, self.window, self.workspace, self.workspace.studies.shown
        )

    def train(self, out: Path) -> None:
        self.save(out, actions.train_and_save, self.window, self.workspace, self.workspace.recipe())

    def apply(self, model: Path, out: Path) -> None:
        dialogs.choose_file, dialogs.ask = lambda *_: model, lambda *_: 2  # to the open data
        self.save(out, actions.apply_saved_model, self.window, self.workspace)

    def export(self, out: Path) -> None:
        self.window.go("data")
        self.driver.settle()
        self.save(out, self.window.view(SourceCard).export_all)

    def compare(self, choices: dict, out: Path) -> None:
        page = self.window.view(ComparisonPage)
        page.setup.get().set_recipe(self.workspace.recipe(folds=self.folds, **choices))
        page.run_button.click()
        self.driver.settle()
        self.save(out, page.results.table_button.click)

    def look_at_columns(self) -> None:
        tabs = self.window.view(QTabWidget)
        for index in range(tabs.count()):
            tabs.setCurrentIndex(index)
            self.driver.settle()

    def explain_rows(self, choices: dict) -> None:
        """The first errors of a study, which is not timed."""
        self.study(choices)
        self.start_the_clock()
        page = self.review()
        for _ in range(ROWS_EXPLAINED):
            why = self.window.view(WhyView)
            why.ask.click()
            self.driver.settle()
            assert why.lead.isVisible() and WORKING not in why.lead.text()
            QTest.keyClick(page.desk.list.rows, Qt.Key.Key_Down)

    def save_predictions(self, choices: dict, out: Path) -> None:
        self.study(choices)
        shown = self.workspace.studies.shown
        self.save(out, actions.save_predictions, self.window, self.workspace, shown)

    def label_rows(self) -> None:
        """Waits for every retraining, which a person need not."""
        page, log = self.review(), self.workspace.project.log
        for key in VERDICTS:
            QTest.keyClick(page.desk.list.rows, key)
            self.driver.settle()
        assert log.position == len(VERDICTS), log.position

    def list_finds(self, label: str, out: Path) -> None:
        self.workspace.choose(label)
        results = self.review().frame.go("Results")
        self.driver.settle()
        self.save(out, results.save_list.trigger)

    def review(self) -> ReviewPage:
        self.window.go("review")
        self.driver.settle()
        return self.window.view(ReviewPage)

    def save(self, out: Path, action, *arguments: object) -> None:
        out.unlink(missing_ok=True)
        dialogs.choose_destination = lambda *_: out
        action(*arguments)
        self.driver.settle()
        assert out.exists(), self.window.problems.error.message.text()
