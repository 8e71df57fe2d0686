"""The review's response times in the real window, and agreement among the six scholars.

python -m benchmarks.desk DATA_FOLDER [--parts dispatch,book,agreement]
"""

import argparse
import os
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack
from pathlib import Path
from unittest.mock import patch

import numpy as np
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from benchmarks.driver import Driver, driving
from rarefind.core.executor import InlineExecutor
from rarefind.data.corpus import Corpus
from rarefind.data.decisions import Action
from rarefind.data.finds import NEAR
from rarefind.data.labels import source_labels
from rarefind.data.source import Source
from rarefind.evaluation.charts import Sheet
from rarefind.experiments.datasets import load
from rarefind.gui.review.page import ReviewPage
from rarefind.gui.widgets import dialogs
from rarefind.report.sheets import as_markdown
from rarefind.review.agreement import Reader, agreement_sheet
from rarefind.review.colleagues import PlacedColleague
from rarefind.review.items import Item
from rarefind.review.queues import QueueKind
from rarefind.review.spans.importing import from_tagged
from rarefind.review.spans.items import SpanItems
from rarefind.review.spans.search import SearchMode, search

ENGLISH = {
    SearchMode.WORDS: ("died", "of the", "departed this life"),
    SearchMode.PART: ("funer", "ing"),
    SearchMode.SIMILAR: ("runaway", "departed this life"),
    SearchMode.PATTERN: (r"aged \d+ year*", "died on | departed this"),
}
ARABIC = {
    SearchMode.WORDS: ("حدثنا", "قال حدثني"),
    SearchMode.PART: ("حدث", "بر"),
    SearchMode.SIMILAR: ("أخبرنا", "حدثنا محمد"),
    SearchMode.PATTERN: ("و?(حدث|أخبر)ن*", "عن * بن"),
}
COLUMNS = ("Texts", "Decisions", "Key, median ms", "Key, slowest ms", "Retrain, ms")
COLUMNS += (*(f"{mode.value}, slowest ms" for mode in SearchMode), "Longest stall, ms")


class Reviewer:
    """Works on a new span type, so that the source's labels are only the answers."""

    def __init__(self, driver: Driver, path: Path) -> None:
        self.driver = driver
        driver.workspace.open([path])
        driver.settle()
        driver.workspace.choose("sought")
        driver.window.go("review")
        driver.settle()
        page = driver.window.view(ReviewPage)
        self.session, self.desk = page.session, page.desk
        self.review, self.corpus = self.session.review, self.session.review.corpus

    def press_keys(self, answers: np.ndarray, count: int) -> list[float]:
        """Milliseconds from each key until its decision is on disk and the next is painted."""
        self.session.do(self.review.show, QueueKind.PROPOSED)
        self.driver.settle()
        times = []
        for _ in range(count):
            self.driver.until(lambda: self.review.current)
            right = np.abs(answers - self.review.current.start).min() <= NEAR
            began = time.perf_counter()
            with patch.object(dialogs, "ask", return_value=0):  # if it overlaps a find
                QTest.keyClick(self.desk.pane.text, Qt.Key.Key_A if right else Qt.Key.Key_R)
            QApplication.processEvents()
            times.append(1000 * (time.perf_counter() - began))
            self.driver.wait(0.1)
        self.driver.settle()
        return times

    def retrain(self) -> float:
        began, before = time.perf_counter(), self.review.queue.trainer().trained
        self.session.train()
        self.driver.until(lambda: self.review.queue.trainer().trained is not before)
        return 1000 * (time.perf_counter() - began)

    def search(self, mode: SearchMode, query: str) -> float:
        self.desk.pane.toolbar.mode.choose(mode)
        self.desk.pane.toolbar.query.setText(query)
        began, before = time.perf_counter(), self.review.queue.listed
        QTest.keyClick(self.desk.pane.toolbar.query, Qt.Key.Key_Return)
        self.driver.until(lambda: self.review.queue.listed is not before)
        return 1000 * (time.perf_counter() - began)

    def decide_up_to(self, total: int, answers: np.ndarray) -> None:
        """As a long review would have it: most of the answers, then the likeliest of the rest."""
        annotations, project = self.session.annotations, self.driver.workspace.project
        rng, wanted = np.random.default_rng(0), total - len(annotations.decisions)
        finds = rng.permutation(answers)[: min(len(answers) * 9 // 10, wanted // 2)]
        listed = self.review.queue.proposals()
        others = np.r_[
            listed.starts[np.argsort(-listed.scores)],
            rng.integers(len(self.corpus.tokens), size=total),
        ]
        others = others[~np.isin(others, answers)][: wanted - len(finds)]
        (durability,) = project.query("PRAGMA synchronous")[0]
        project.query("PRAGMA synchronous = OFF")
        for action, tokens in ((Action.ACCEPT, finds), (Action.REJECT, others)):
            for token in tokens.tolist():
                annotations.log.record([annotations.decide(action, self.review.name, Item(token))])
        project.query(f"PRAGMA synchronous = {durability}")
        self.session.do(self.review.refresh)
        self.driver.settle()


def timings(
    driver: Driver,
    name: str,
    path: Path,
    answers_in: Callable[[Corpus], np.ndarray],
    queries: dict[SearchMode, tuple[str, ...]],
    arguments: argparse.Namespace,
) -> Iterator[tuple]:
    reviewer = Reviewer(driver, path)
    answers = answers_in(reviewer.corpus)
    for token in np.random.default_rng(0).choice(answers, 5, replace=False):
        reviewer.session.do(reviewer.review.mark, token)
    driver.settle()
    for decided in (5, arguments.decisions):
        if decided > 5:
            reviewer.decide_up_to(decided, answers)
        driver.take_stall()
        keys = reviewer.press_keys(answers, arguments.keys)
        retraining = reviewer.retrain()
        driver.settle()
        searches = [max(reviewer.search(mode, q) for q in queries[mode]) for mode in SearchMode]
        figures = (np.median(keys), max(keys), retraining, *searches, driver.take_stall())
        yield f"{name}, {len(reviewer.corpus.tokens):,} words", decided, *map(round, figures)


def obituaries(corpus: Corpus) -> np.ndarray:
    return source_labels(corpus, "obit").starts


def openings(corpus: Corpus) -> np.ndarray:
    """The book has no labels; for timing, a common first word of isnads will do."""
    return search(corpus, "حدثنا", SearchMode.WORDS).starts


def one_long_book(shelf: Path, words: int, path: Path) -> Path:
    """The unlabelled books, end to end and over again."""
    bodies = "\n".join(
        book.read_text("utf-8").partition("#META#Header#End#")[2]
        for book in sorted(shelf.iterdir())
    )
    copies = -(-words // len(load(Source.at(shelf), InlineExecutor()).tokens))
    path.write_text("######OpenITI#\n#META#Header#End#\n" + bodies * copies, "utf-8")
    return path


def scholars(folder: Path) -> Sheet:
    """As the Colleagues section shows it, with one scholar's copy open and all six imported."""
    ours = load(Source.at(min(folder.iterdir())), InlineExecutor())
    theirs = load(Source.at(folder), InlineExecutor())
    readers = [
        Reader.of(PlacedColleague.of(SpanItems(ours), person), "isnad")
        for person in from_tagged(ours, theirs, folder.name, ["isnad"])
    ]
    return agreement_sheet(SpanItems(ours), source_labels(ours, "isnad"), readers, NEAR)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--parts", default="dispatch,book,agreement")
    parser.add_argument("--keys", type=int, default=100)
    parser.add_argument("--decisions", type=int, default=10_000)
    parser.add_argument("--words", type=int, default=10_000_000)
    arguments = parser.parse_args()
    parts, data, rows = arguments.parts.split(","), arguments.data, []
    with tempfile.TemporaryDirectory() as scratch, ExitStack() as stack:
        os.environ["RAREFIND_HOME"] = scratch
        driver = stack.enter_context(driving())
        if "dispatch" in parts:
            rows += timings(driver, "Dispatch", data / "dispatch", obituaries, ENGLISH, arguments)
        if "book" in parts:
            shelf, path = data / "isnads" / "unlabelled", Path(scratch, "book.mARkdown")
            book = one_long_book(shelf, arguments.words, path)
            rows += timings(driver, "One book", book, openings, ARABIC, arguments)
    if rows:
        print(as_markdown(Sheet("The desk", COLUMNS, tuple(rows))))
    if "agreement" in parts:
        print(as_markdown(scholars(data / "isnads" / "agreement")))


if __name__ == "__main__":
    main()
