"""A picture of every page, tab, pane and dialog, on synthetic data, in both themes.

    python -m benchmarks.screenshots FOLDER [--size 1366x697] [--themes dark] [--scenes table]
    python -m benchmarks.screenshots FOLDER --manual

FOLDER also keeps the projects, so a second run repeats no study. `--manual` rewrites docs/images.
It lists each screen that needs more room than it has, hides a tab, or emphasises several buttons.
"""

import argparse
import os
import re
import shutil
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from PIL import Image
from PySide6.QtCore import QSize, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QApplication,
    QPushButton,
    QScrollArea,
    QStackedWidget,
    QTabBar,
    QTabWidget,
    QWidget,
)

from benchmarks import inputs
from benchmarks.controls import FORBIDDEN, choose, enter
from benchmarks.driver import Driver, driving
from rarefind.core.folders import SAMPLES
from rarefind.data.decisions import Action
from rarefind.data.fields import FieldKind
from rarefind.formats.speech.textgrid import read_textgrid, textgrid_text
from rarefind.gui.comparison.pages import ComparisonPage
from rarefind.gui.data.page import DataPage
from rarefind.gui.experiment.results import ResultsView
from rarefind.gui.review.page import ReviewPage
from rarefind.gui.settings import settings
from rarefind.gui.shell.help import show_manual
from rarefind.gui.shell.samples import ALL_SAMPLES
from rarefind.gui.speech.six_tasks import SixTasks
from rarefind.gui.theme import apply_theme
from rarefind.gui.widgets import dialogs
from rarefind.gui.widgets.basics import Foldout
from rarefind.review.items import Item
from rarefind.review.rows.transcribing import ANNOTATE
from rarefind.review.spans import coding
from rarefind.review.spans.accepting import find_at
from rarefind.review.spans.search import SearchMode
from tests.gui.test_whole_job import ANIMALS, true_notices

NEWSPAPER, HADITH, TABLE, SPEECH = ALL_SAMPLES
IMAGES = Path(__file__).parents[1] / "docs" / "images"
MANUAL = {
    "annotating": "annotating-review",
    "comparison": "comparison-experiment-all-data-sets-ranks",
    "concordance": "finds-concordance",
    "desk": "hadith-review",
    "desk-audit": "finds-when-to-stop",
    "finds": "finds-results-finds",
    "rates": "finds-results-rates",
    "speech-inspector": "speech-review",
    "speech-labellers": "labellers-compared",
    "speech-sound": "speech-data-sound",
    "speech-tasks": "speech-experiment-all-six-tobi-tasks-the-papers-tables",
    "table-results": "table-experiment-overview",
    "table-rows": "table-review",
}


class Tour:
    def __init__(self, driver: Driver, folder: Path, size: QSize) -> None:
        self.driver, self.window, self.workspace = driver, driver.window, driver.workspace
        self.folder, self.theme, self.scene = folder, "", ""
        self._pressed: set[tuple[str, str]] = set()
        self.window.showNormal()
        driver.wait(1)  # for the window manager
        self.window.resize(size)

    def shoot(self, name: str, widget: QWidget | None = None) -> None:
        self.driver.settle()
        self.window.status.say("")
        name = "-".join(re.findall("[a-z]+", f"{self.scene} {name}".lower().replace("'", "")))
        shown = widget or self.window
        shown.grab().save(str(self.folder / self.theme / f"{name}.png"))
        for fault in faults(shown):
            print(f"{self.theme} {name}: {fault}", flush=True)

    def visit(self, within: QWidget, name: str) -> None:
        """Each of its tabs, and theirs, and the dialogs that they open."""
        self.driver.settle()
        if not (found := in_sight(within, QTabWidget)):
            self.shoot(name)
            self._open_dialogs()
            return
        tabs = found[0]
        for index in range(tabs.count() if tabs.isTabVisible(1) else 1):
            tabs.setCurrentIndex(index)
            self.visit(tabs.currentWidget(), f"{name} {tabs.tabText(index)}")
        tabs.setCurrentIndex(0)

    def pages(self, *names: str) -> None:
        for name in names:
            self.window.go(name)
            self.visit(self.window, name)

    def sections(self) -> None:
        frame = self.review().frame
        for name in frame.buttons:
            self.visit(frame.go(name), name)

    def dialog(self, name: str, show: Callable[[], object]) -> None:
        def shoot_and_close() -> None:
            self.driver.settle()
            for each in QApplication.topLevelWidgets():
                if each.isVisible() and each is not self.window:
                    self.shoot(f"dialog {name}", each)
                    each.close()
            closed.append(name)

        closed: list[str] = []
        QTimer.singleShot(0, shoot_and_close)  # since `show` may return only when it is closed
        show()
        self.driver.until(lambda: closed)

    def _open_dialogs(self) -> None:
        for each in in_sight(self.window, QPushButton):
            text = each.text()
            new = (self.theme, text) not in self._pressed and each.isEnabled()
            if new and text.endswith("…") and not (FORBIDDEN.search(text) or text == "Audit…"):
                self._pressed.add((self.theme, text))
                self.dialog(text, each.click)

    def open(self, path: Path, label: str | None = None) -> None:
        self.workspace.open([path])
        self.driver.settle()
        self.workspace.choose(label)
        self.driver.settle()

    def study(self, **choices: object) -> None:
        if not self.workspace.studies.saved:
            self.pages("experiment")
            self.workspace.studies.start(self.workspace.recipe(**choices))
            self.driver.settle()

    def settings_unfolded(self) -> None:
        self.window.go("experiment")
        self.driver.settle()
        for foldout in in_sight(self.window, Foldout):
            foldout.toggle.setChecked(True)
            self.driver.settle()
            in_sight(self.window, QScrollArea)[0].ensureWidgetVisible(foldout)
            self.shoot(foldout.toggle.text())
            foldout.toggle.setChecked(False)

    def review(self) -> ReviewPage:
        self.window.go("review")
        self.driver.settle()
        return self.window.view(ReviewPage)

    def press(self, keys: str) -> None:
        for key in keys:
            QTest.keyClick(self.window.view(ReviewPage).desk.list.rows, key)

    def made(self, name: str, make: Callable[[Path], object]) -> Path:
        if not (path := self.folder / "data" / name).exists():
            path.parent.mkdir(exist_ok=True)
            make(path)
        return path


def in_sight(within: QWidget, kind: type) -> list:
    return [each for each in within.findChildren(kind) if each.isVisible()]


def _shortfall(widget: QWidget) -> int:
    """A stack asks for the room of its hidden pages too, so what holds one is not judged."""
    holds_a_stack = isinstance(widget, QStackedWidget) or widget.findChild(QStackedWidget)
    if holds_a_stack or not (widget.layout() or isinstance(widget, QPushButton)):
        return 0
    lack = widget.minimumSizeHint() - widget.size()
    return max(lack.width(), lack.height())


def faults(shown: QWidget) -> list[str]:
    found = []
    if shown.size().boundedTo(shown.screen().availableSize()) != shown.size():
        found.append(f"takes {shown.width()}x{shown.height()}")
    if squeezed := [each for each in in_sight(shown, QWidget) if _shortfall(each) > 2]:
        worst = max(squeezed, key=_shortfall)
        found.append(f"{type(worst).__name__} lacks {_shortfall(worst)} pixels")
    if any(bar.sizeHint().width() > bar.width() for bar in in_sight(shown, QTabBar)):
        found.append("its tabs do not fit")
    buttons = in_sight(shown, QPushButton)
    primary = [b.text() for b in buttons if b.property("role") == "primary" and b.isEnabled()]
    if len(primary) > 1:
        found.append(f"emphasises {primary}")
    return found


def welcome(tour: Tour) -> None:
    tour.workspace.close_project()
    tour.shoot("")
    tour.dialog("manual", lambda: show_manual(tour.window))


def table(tour: Tour) -> None:
    tour.open(TABLE.path)
    tour.study()
    tour.pages("data")
    group = tour.window.view(DataPage).group
    tour.dialog("part of a name", lambda: choose(group, group.findText("Part of a name…")))
    tour.pages("experiment")
    tour.settings_unfolded()
    tour.sections()


def newspaper(tour: Tour) -> None:
    tour.open(NEWSPAPER.path, NEWSPAPER.label)
    tour.study(folds=2)
    tour.pages("data", "experiment")
    tour.window.view(ResultsView).details.setChecked(True)
    tour.pages("experiment")
    tour.window.view(ResultsView).details.setChecked(False)
    tour.settings_unfolded()


def hadith(tour: Tour) -> None:
    tour.open(HADITH.path)
    tour.pages("data")
    tour.sections()


def finds(tour: Tour) -> None:
    """The worked example of the manual."""
    tour.open(NEWSPAPER.path, NEWSPAPER.label)
    page = tour.review()
    page.frame.new_type_wanted.emit()
    tour.shoot("naming")
    enter(page.new_name, "stray")
    tour.shoot("begun")
    bar = page.desk.pane.toolbar
    bar.mode.choose(SearchMode.SIMILAR)
    enter(bar.query, "strayed")
    tour.shoot("hits")
    bar.concordance.click()
    tour.shoot("concordance")
    bar.concordance.click()
    if not tour.workspace.project.log.can_undo:
        _judge_audit_and_code(tour, page)
    tour.sections()
    tour.dialog("backups", tour.window.safety.choose_backup)


def _judge_audit_and_code(tour: Tour, page: ReviewPage) -> None:
    review = page.session.review
    notices = true_notices(review.corpus)
    for _ in range(len(review.queue)):
        tour.press("ea" if review.current.start in notices else "r")
    missed = page.frame.go("When to stop").missed
    tour.driver.settle()
    missed.amount.setValue(60)
    missed.begin.click()
    tour.shoot("audit")
    while not missed.isVisible():
        first, stop = review.stretch
        for start in notices:
            if first <= start < stop and not find_at(review.annotations, review.name, start):
                decision = review.annotations.decide(Action.ACCEPT, review.name, Item(start))
                page.session.do(review.annotations.record, [decision])
        tour.press("n")
        tour.driver.wait(0.01)
    field = review.annotations, review.name, "Animal", FieldKind.CATEGORY, ANIMALS
    page.session.do(review.annotations.record, [coding.add_field(*field)])
    results = page.frame.go("Results")
    tour.driver.settle()
    for row in results.finds.rows.items[:10].tolist():
        text = notices[int(results.table.starts[row])]
        key = next((key for key, animal in enumerate(ANIMALS, 1) if animal in text), 0)
        QTest.keyClick(results.finds.rows, str(key))
        tour.driver.settle()
    results.finds.rows.selectRow(0)


def speech(tour: Tour) -> None:
    tour.window.open_sample(SPEECH)
    tour.driver.settle()
    tour.window.view(QTabWidget).setCurrentIndex(1)
    tour.driver.settle()
    if not (six_tasks := tour.window.view(SixTasks)).datasets:
        six_tasks.run_button.click()
        tour.driver.settle()
    tour.workspace.studies.show(tour.workspace.studies.saved[-1].id)
    tour.window.view(QTabWidget).setCurrentIndex(0)
    tour.pages("data", "experiment")
    tour.sections()


def annotating(tour: Tour) -> None:
    def label_one_voice(folder: Path) -> None:
        shutil.copytree(SAMPLES / "speech_new", folder / "new")
        shutil.copytree(SPEECH.path / "voice1", folder / "voice1")

    tour.open(tour.made("partly labelled", label_one_voice))
    tour.workspace.open_review(ANNOTATE)
    tour.sections()


def labellers(tour: Tour) -> None:
    def add_a_labeller(folder: Path) -> None:
        """Who takes every fifth tone for an H*."""
        shutil.copytree(SPEECH.path / "voice1", folder)
        for path in folder.glob("*.TextGrid"):
            grid = read_textgrid(path)
            tones = grid.tier("tones")
            labels = [old if n % 5 != 2 else "H*" for n, old in enumerate(tones.labels)]
            second = replace(tones, name="tones B", labels=tuple(labels))
            path.write_text(textgrid_text(replace(grid, tiers=(*grid.tiers, second))), "utf-8")

    tour.open(tour.made("two labellers", add_a_labeller))
    section = tour.review().frame.go("Two labellers")
    tour.driver.settle()
    section.sheet.rows.selectRow(
        [row[0] for row in section.sheet.content.rows].index("Accent type")
    )
    tour.shoot("compared")
    section.settle.click()
    tour.shoot("settling")


def comparison(tour: Tour) -> None:
    tour.open(tour.made("tables", lambda path: inputs.tables(path.parent, 8)))
    tour.window.go("experiment")
    page = tour.window.view(ComparisonPage)
    if not tour.workspace.studies.saved:
        methods = {"models": ("logistic", "tree"), "balances": ("none", "weight", "under")}
        page.setup.get().set_recipe(tour.workspace.recipe(folds=3, **methods))
        page.run_button.click()
    tour.pages("data", "review")
    tour.window.go("experiment")
    tour.visit(page.results, "experiment all data sets")
    page.tabs.setCurrentWidget(page.runs)
    tour.shoot("experiment one data set")


def labelling(tour: Tour) -> None:
    tour.open(tour.made("unlabelled.csv", lambda path: inputs.unlabelled(path.parent, 400)))
    tour.pages("data")
    tour.sections()


SCENES = (
    *(welcome, table, hadith, newspaper, finds),
    *(speech, annotating, labellers, comparison, labelling),
)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--size", default="1366x697", help="what a small laptop's screen leaves")
    parser.add_argument("--themes", default="light,dark")
    parser.add_argument("--scenes", default=",".join(scene.__name__ for scene in SCENES))
    parser.add_argument("--manual", action="store_true")
    arguments = parser.parse_args()
    folder, scenes = arguments.folder.resolve(), {scene.__name__: scene for scene in SCENES}
    os.environ.update(RAREFIND_HOME=str(folder / "home"), RAREFIND_CACHE=str(folder / "cache"))
    settings().setValue("reviewer", "Reader")
    settings().setValue("play each", "no")
    for name in ("choose_files", "choose_file", "choose_folder", "choose_destination"):
        setattr(dialogs, name, lambda *_, **__: None)
    with driving() as driver:
        tour = Tour(driver, folder, QSize(*map(int, arguments.size.split("x"))))
        for tour.theme in arguments.themes.split(","):
            (folder / tour.theme).mkdir(exist_ok=True)
            apply_theme(tour.theme)
            for tour.scene in arguments.scenes.split(","):
                scenes[tour.scene](tour)
        assert not driver.window.problems.unexpected, driver.window.problems.unexpected[0]
    for name, shot in MANUAL.items() if arguments.manual else ():
        picture = Image.open(folder / "light" / f"{shot}.png").convert("RGB")
        small = picture.quantize(method=Image.Quantize.MEDIANCUT)  # others merge grey with white
        small.save(IMAGES / f"{name}.png", optimize=True)


if __name__ == "__main__":
    main()
