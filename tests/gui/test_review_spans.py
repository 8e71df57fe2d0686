"""The historian's work in the real window, on the synthetic samples."""

import json
import re
import shutil
import tempfile
import threading
from pathlib import Path

import numpy as np
import openpyxl
import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication

from rarefind.core.folders import SAMPLES
from rarefind.core.methods import Method
from rarefind.data import checking
from rarefind.data.labels import source_labels
from rarefind.data.proposals import Proposals
from rarefind.data.source import Source
from rarefind.experiments.datasets import load
from rarefind.experiments.recipe import Recipe
from rarefind.experiments.study import gather, train_model
from rarefind.gui.review.keys import ACCEPT
from rarefind.gui.review.page import ReviewPage
from rarefind.gui.review.spans import importing
from rarefind.gui.widgets import dialogs
from rarefind.project.model_file import save_model
from rarefind.project.project import Project
from rarefind.review.queues import QueueKind
from rarefind.review.spans.loop import SpanReview
from rarefind.review.spans.search import SearchMode
from rarefind.review.training import TrainedRanker
from rarefind.text.rankers import RANKERS
from tests.review.rankers import SameWord

INPUTS = Path(__file__).parents[1] / "inputs"
SHIFT, LEFT = Qt.KeyboardModifier.ShiftModifier, Qt.MouseButton.LeftButton


class Historian:
    def __init__(self, qtbot, window, settle):
        self.qtbot, self.window, self.settle = qtbot, window, settle

    def open(self, path, name=""):
        self.window.workspace.open([path])
        self.settle()
        self.window.activateWindow()
        self.qtbot.waitUntil(self.window.isActiveWindow)
        self.window.go("review")
        self.settle()
        self.page = self.window.view(ReviewPage)
        if name:
            assert self.page.naming.isVisible()
            self.qtbot.keyClicks(self.page.new_name, f"{name}\r")
        self.desk = self.page.frame.go("Review")
        self.review, self.text = self.page.session.review, self.desk.pane.text
        self.settle()

    def open_anew(self, path, name=""):
        """In a project of its own, though the same texts may have one."""
        project = Path(tempfile.mkdtemp(dir=path.parent), "new.rarefind")
        Project.create(project, Source.at(path)).close()
        self.open(project, name)

    def go(self, section):
        shown = self.page.frame.go(section)
        self.settle()
        return shown

    def press(self, keys):
        """To whatever has the focus, as a keyboard would."""
        for key in keys:
            self.qtbot.keyClick(QApplication.focusWidget(), key)

    def click(self, button):
        self.qtbot.mouseClick(button, LEFT)

    def double_click(self, token):
        offset = int(self.review.corpus.tokens.starts[token])
        self.text.centre_on(offset)
        middle = (self.text.point_of(offset) + self.text.point_of(offset + 1)) / 2
        # Qt's own double click leaves out the click that begins it.
        self.qtbot.mouseClick(self.text.viewport(), LEFT, pos=middle)
        self.qtbot.mouseDClick(self.text.viewport(), LEFT, pos=middle)
        self.qtbot.mouseRelease(self.text.viewport(), LEFT, pos=middle)

    def search(self, query, mode=SearchMode.WORDS):
        self.desk.pane.toolbar.mode.choose(mode)
        self.desk.pane.toolbar.query.setText(query)
        self.qtbot.keyClick(self.desk.pane.toolbar.query, Qt.Key.Key_Return)

    def judge(self, truth):
        """Accept what lies within three words of a true start, with its true bounds."""
        near = [start for start in truth if abs(start - self.review.current.start) <= 3]
        if near:
            self.page.session.do(self.review.adjust, near[0], truth[near[0]])
        self.press("a" if near else "r")

    def drag(self, start, end):
        view = self.text.viewport()
        self.qtbot.mousePress(view, LEFT, pos=self.text.point_of(start))
        self.qtbot.mouseMove(view, self.text.point_of(end))
        self.qtbot.mouseRelease(view, LEFT, pos=self.text.point_of(end))

    def highlighted(self):
        marks = self.text.extraSelections()
        return marks[-2].cursor.selectedText()

    @property
    def finds(self):
        labels = self.review.queue.state.labels
        return dict(zip(labels.starts.tolist(), labels.stops.tolist(), strict=True))

    @property
    def complaint(self):
        return self.window.problems.error.message.text()


@pytest.fixture
def historian(qtbot, window, settle):
    return Historian(qtbot, window, settle)


@pytest.fixture
def notes(tmp_path):
    """A small unlabelled text with three notices in it."""
    lines = [
        f"Item {n}. " + ("DIED on Monday." if n % 4 == 1 else "Corn is up.") for n in range(12)
    ]
    (tmp_path / "notes.txt").write_text("\n\n".join(lines), newline="\n")
    return tmp_path / "notes.txt"


@pytest.fixture
def without_learning(monkeypatch):
    """For what has nothing to do with proposals."""
    monkeypatch.setattr(SpanReview, "training_due", False)


def test_from_unlabelled_books_to_a_list_with_an_estimate(historian, answer, inline, tmp_path):
    books = sorted((SAMPLES / "hadith" / "labelled").glob("*.mARkdown"))[:2]
    (tmp_path / "shelf").mkdir()
    for book in books:
        untagged = re.sub("@IS[BE]@", "", book.read_text("utf-8"))
        (tmp_path / "shelf" / book.name).write_text(untagged, "utf-8")
    known = source_labels(load(Source.at(*books), inline), "isnad")
    truth = dict(zip(known.starts.tolist(), known.stops.tolist(), strict=True))

    historian.open(tmp_path / "shelf", "isnad")
    review = historian.review
    assert historian.desk.pane.empty.title.text() == "Begin with a search, or a few words"
    historian.search("حدثنا")
    historian.settle()
    while len(historian.finds) < 4:
        historian.judge(truth)
        historian.settle()
    historian.click(historian.desk.list.onward)
    for _ in range(40):
        historian.judge(truth)
        historian.settle()
    assert len(historian.finds) > 20

    stopping = historian.go("When to stop")
    stopping.missed.amount.setValue(30)
    historian.settle()
    assert "minutes" in stopping.missed.cost.text()
    stopping.missed.begin.click()
    historian.settle()
    while not stopping.isVisible():
        first, stop = review.stretch
        for start in sorted(truth.keys() - historian.finds.keys()):
            if first <= start < stop:
                historian.double_click(start)
                assert (review.current.start, review.current.stop) == (start, -1)
                historian.page.session.do(review.adjust, start, truth[start])
                historian.press("a")
        historian.press("n")
    historian.settle()
    about, low, high = map(int, re.findall(r"\d+", stopping.estimate.text())[:3])
    assert low <= about <= high
    assert low <= len(truth) <= high

    results = historian.go("Results")
    historian.settle()
    assert len(results.finds.rows.items) == len(historian.finds)
    answer(choose_destination=tmp_path / "isnads.xlsx")
    results.save_list.trigger()
    historian.settle()
    finds, summary = (list(s.values) for s in openpyxl.load_workbook(tmp_path / "isnads.xlsx"))
    quotations = [review.corpus.words(start, truth[start]) for start in historian.finds]
    assert [row[1] for row in finds[1:]] == quotations
    assert re.fullmatch(r"Synthetic, \w+, vol\. 1, p\. \d+", finds[1][3])
    assert any(stopping.estimate.text() in str(value) for _, value in summary)


def test_emoji_and_crlf_do_not_shift_the_highlight(historian, without_learning):
    historian.open(INPUTS / "emoji-crlf.jsonl")
    historian.page.session.do(historian.review.show, QueueKind.ACCEPTED)
    assert historian.highlighted() == "DIED"


@pytest.mark.parametrize("drag", [(16, 38), (38, 16)])
def test_dragging_either_way_in_right_to_left_text(historian, without_learning, drag):
    historian.open(INPUTS / "mixed-direction.jsonl")
    historian.window.workspace.choose("other")
    historian.go("Read")
    before = [historian.text.point_of(offset) for offset in range(42)]
    assert before[16].x() > before[38].x()
    historian.drag(*drag)
    historian.press("a")
    decision = historian.review.annotations.decisions[-1]
    assert (decision.start, decision.end) == (16, 38)
    assert [historian.text.point_of(offset) for offset in range(42)] == before


@pytest.mark.parametrize(
    ("text", "onward"), [("a b c d", Qt.Key.Key_Right), ("ا ب ج د", Qt.Key.Key_Left)]
)
def test_arrows_move_the_way_they_point(historian, without_learning, tmp_path, text, onward):
    (tmp_path / "text.txt").write_text(text, "utf-8", newline="\n")
    historian.open(tmp_path / "text.txt", "x")
    historian.go("Read")
    historian.press("m")
    historian.qtbot.keyClick(historian.text, onward)
    historian.qtbot.keyClick(historian.text, onward, SHIFT)
    assert historian.highlighted() == text[2:5]
    # The A key, as an Arabic keyboard sends it.
    key = QKeyEvent(QEvent.Type.KeyPress, ord("ش"), Qt.KeyboardModifier.NoModifier, "ش")
    QApplication.sendEvent(historian.text, key)
    assert historian.finds == {1: 3}


def test_notes_history_and_undo_outlive_the_window(historian, without_learning, notes):
    historian.open(notes, "notice")
    historian.search("died")
    historian.settle()
    historian.qtbot.keyClicks(historian.desk.bar.note, "<b>odd</b>\r")
    historian.press("adr")
    historian.window.workspace.close_project()
    historian.open(notes)
    section = historian.go("History")
    section.query.setText("odd")
    historian.settle()
    assert section.count.text() == "1 of 4 decisions"
    section.rows.selectRow(0)
    section.open.click()
    assert historian.desk.bar.note.text() == "<b>odd</b>"
    historian.press("zzz")
    assert not historian.finds
    historian.press("y")
    assert len(historian.finds) == 1


def test_accept_all_asks_with_the_count_and_undoes_in_one(
    historian, without_learning, notes, monkeypatch
):
    asked = []
    monkeypatch.setattr(dialogs, "ask", lambda _, question, answers: asked.extend(answers) or 0)
    historian.open(notes, "notice")
    historian.search("corn")
    historian.settle()
    historian.press("d")
    historian.click(historian.desk.list.accept_all)
    historian.settle()
    assert (asked, len(historian.finds)) == (["Accept 8"], 8)
    historian.press("z")
    assert not historian.finds


def test_a_large_step_that_ends_after_its_project_has_closed(historian, without_learning, notes):
    historian.open(notes, "notice")
    session = historian.page.session
    session.record_many(list)
    session.workspace.jobs.running[-1].wait(60)
    session.workspace.close_project()
    historian.settle()
    assert session.workspace.label is None


def test_the_filter_narrows_the_list_by_date(historian, without_learning):
    historian.open(SAMPLES / "newspaper")
    historian.search("the")
    historian.settle()
    form = historian.desk.list.filters.get()
    historian.qtbot.keyClicks(form.since, "1862-02\r")
    historian.qtbot.keyClicks(form.until, "1862-03\r")
    corpus = historian.review.corpus
    documents = corpus.document_of(historian.review.queue.listed.starts)
    assert {corpus.field_of(d, "date")[:7] for d in documents} == {"1862-02", "1862-03"}


def test_the_keys_go_on_working_after_the_filter(historian, without_learning, notes):
    historian.open(notes, "notice")
    historian.search("died")
    historian.settle()
    historian.click(historian.desk.list.narrow)
    historian.press("a")
    historian.desk.list.filters.get().from_rank.setFocus()
    historian.press("\ra")
    assert len(historian.finds) == 2


def test_a_double_click_marks_a_start_and_a_click_takes_a_find_up(
    historian, without_learning, notes
):
    historian.open(notes, "notice")
    historian.go("Read")
    historian.double_click(10)
    historian.press("a")
    assert historian.finds == {10: -1}
    assert historian.review.current is None
    historian.double_click(10)
    historian.press("r")
    assert not historian.finds


@pytest.mark.parametrize("types", [3, 12])
def test_types_are_judged_away_from_the_window(
    historian, without_learning, tmp_path, monkeypatch, types
):
    texts = [{"text": f"Item {n} is up.", "label": [[0, 4, f"t{n % types}"]]} for n in range(60)]
    (tmp_path / "typed.jsonl").write_text("\n".join(map(json.dumps, texts)))
    threads, judge = [], checking._judge

    def watched(corpus, name):
        threads.append(threading.current_thread())
        return judge(corpus, name)

    monkeypatch.setattr(checking, "_judge", watched)
    historian.open(tmp_path / "typed.jsonl")
    frame, workspace = historian.page.frame, historian.window.workspace
    frame.types.choose("t1")
    frame.types.activated.emit(frame.types.currentIndex())
    historian.settle()
    assert (historian.review.name, workspace.label) == ("t1", "t1")
    workspace.choose("t2")
    historian.settle()
    assert (historian.review.name, frame.types.value()) == ("t2", "t2")
    assert threads and threading.main_thread() not in threads


def test_a_note_being_typed_stays_with_its_item(historian, without_learning, notes):
    historian.open(notes, "notice")
    historian.search("died")
    historian.settle()
    historian.press("t")
    historian.qtbot.keyClicks(QApplication.focusWidget(), "a draft")
    historian.click(historian.desk.bar.buttons[ACCEPT])
    (find,) = historian.finds
    assert (historian.review.annotations.note("notice", find), historian.review.note) == (
        "a draft",
        "",
    )


@pytest.mark.parametrize("leaving", ["project", "window", "source", "page", "type", "item", "read"])
def test_a_note_being_typed_outlasts_leaving(historian, without_learning, notes, leaving):
    historian.open(notes, "notice")
    historian.search("died")
    historian.settle()
    window, start = historian.window, historian.review.current.start
    log = window.workspace.project.log
    historian.press("t")
    historian.qtbot.keyClicks(QApplication.focusWidget(), "a draft")
    {
        "project": window.workspace.close_project,
        "window": window.close,
        "source": lambda: window.workspace.open([INPUTS / "emoji-crlf.jsonl"]),
        "page": lambda: window.go("data"),
        "type": lambda: window.workspace.choose("other"),
        "item": lambda: historian.desk.list.rows.selectRow(2),
        "read": lambda: historian.go("Read"),
    }[leaving]()
    historian.settle()
    (note,) = log.in_force()
    where = historian.review.corpus.tokens.starts[start]
    assert (note.label, note.start, note.note) == ("notice", where, "a draft")


def test_an_overlap_is_asked_about(historian, without_learning, notes, answer):
    historian.open(notes, "notice")
    historian.go("Read")
    historian.page.session.do(historian.review.mark, 10, 13)
    historian.page.session.do(historian.review.select, 7, 14)
    answer(ask=None)
    historian.press("a")
    assert historian.finds == {10: 13}
    answer(ask=0)
    historian.press("a")
    assert historian.finds == {7: 14}


def test_ranks_guessed_ends_and_a_spot_check(historian, without_learning, tmp_path, answer):
    (tmp_path / "text.txt").write_text(" ".join(f"w{n}" for n in range(600)))
    historian.open(tmp_path / "text.txt", "x")
    review, do, desk = historian.review, historian.page.session.do, historian.desk
    do(review.mark, 590)
    starts, scores = np.arange(50) * 10, np.linspace(0.9, 0.6, 50)
    for each in (scores, scores[::-1]):
        do(
            review.offer,
            TrainedRanker("x", "model", Proposals.of(starts, starts + 5, each), SameWord()),
        )
    shown = desk.list.rows.model().index(review.row, 0).data()
    assert (shown, desk.pane.status.text()) == ("50", "Rank 50 of 50")
    historian.go("Review")
    historian.press("ca")
    assert historian.finds == {0: 5, 490: -1, 590: -1}

    answer(ask=0)
    historian.click(desk.list.accept_all)
    assert len(historian.finds) == 3
    historian.press("a" * 40)
    historian.click(desk.list.accept_all)
    historian.settle()
    assert len(historian.finds) == 51
    historian.press("z")
    assert len(historian.finds) == 43


def test_a_runaway_pattern_is_cancelled(historian, without_learning, tmp_path):
    (tmp_path / "text.txt").write_text("a" * 60 + " b")
    historian.open(tmp_path / "text.txt", "x")
    historian.search("(a+)+b", SearchMode.PATTERN)
    historian.qtbot.wait(200)
    (job,) = historian.window.workspace.jobs.running
    job.cancel()
    historian.settle()
    assert historian.review.queue.kind is QueueKind.PROPOSED


def test_a_full_disk_is_told_and_the_item_stays(historian, without_learning, notes):
    historian.open(notes, "notice")
    historian.search("item")
    historian.settle()
    historian.window.workspace.project.query("PRAGMA max_page_count = 1")
    while not historian.complaint:
        item, found = historian.review.current, historian.finds
        historian.press("a")
    assert "disk is full" in historian.complaint
    assert (historian.review.current, historian.finds) == (item, found)


def test_an_edited_source_is_told_and_listed(historian, without_learning, notes):
    historian.open(notes, "notice")
    historian.search("died")
    historian.settle()
    historian.press("aaa")
    historian.window.workspace.close_project()
    notes.write_text(
        "A preface.\n\n" + notes.read_text().replace("9. DIED", "9. WED"), newline="\n"
    )
    historian.open(notes)
    assert [historian.review.corpus.words(at, at + 1) for at in historian.finds] == ["DIED"] * 2
    assert "1 cannot be placed" in historian.window.problems.warning.message.text()
    section = historian.go("History")
    section.only_lost.click()
    historian.settle()
    assert section.count.text() == "1 of 3 decisions"


def test_a_colleagues_project_is_compared_and_settled(historian, without_learning, notes, answer):
    projects = []
    for keys in ("aar", "ara"):
        historian.open_anew(notes, "notice")
        historian.search("died")
        historian.settle()
        historian.press(keys)
        projects.append(historian.window.workspace.project.path)
    answer(choose_files=projects[:1])
    colleagues = historian.go("Colleagues")
    colleagues.tabs.setCurrentWidget(section := colleagues.whole)
    section.import_files()
    historian.settle()
    assert section.sheet.content.rows[0][2:] == (3, 2, 2, 0.5, 0.5)
    section.settle.click()
    assert "Marked only by" in historian.desk.pane.hint.text()
    historian.press("aa")
    assert len(historian.finds) == 3


@pytest.mark.parametrize("sent", ["project", "export", "project on the export"])
def test_our_own_work_sent_back_gives_no_agreement(
    historian, without_learning, notes, answer, sent
):
    historian.open(notes, "notice")
    historian.search("died")
    historian.settle()
    historian.press("aar")
    ours, back = historian.window.workspace.project.path, notes.parent / "copy.jsonl"
    answer(choose_destination=back)
    historian.go("Results").save_texts.trigger()
    historian.settle()
    if sent == "project on the export":
        historian.open_anew(back)
        historian.page.session.do(historian.review.show, QueueKind.ACCEPTED)
        historian.press("an")
    if sent != "export":
        path = historian.window.workspace.project.path
        historian.window.workspace.close_project()
        (notes.parent / "theirs").mkdir()
        back = Path(shutil.copy(path, notes.parent / "theirs" / "copy.rarefind"))
        historian.open(ours)
    answer(choose_files=[back])
    colleagues = historian.go("Colleagues")
    colleagues.tabs.setCurrentWidget(section := colleagues.whole)
    section.import_files()
    historian.settle()
    assert section.sheet.content.rows[0][2:] == (0, 0, 0, None, None)


def test_starting_from_imported_labels(historian, without_learning, notes, answer):
    text = notes.read_text()
    labelled = {
        "id": "theirs",
        "text": text,
        "label": [[text.index("DIED"), text.index(" on"), "d"]],
    }
    (notes.parent / "theirs.jsonl").write_text(json.dumps(labelled))
    historian.open(notes, "notice")
    answer(choose_files=[notes.parent / "theirs.jsonl"], confirm=True)
    importing.from_labels(historian.page, historian.page.session)
    historian.settle()
    assert historian.finds == {10: 11}


def test_starting_from_a_saved_model(historian, processes, answer, tmp_path):
    books = sorted((SAMPLES / "hadith" / "labelled").glob("*.mARkdown"))[:2]
    recipe = Recipe(Source.at(*books))
    save_model(
        train_model(recipe, gather(recipe, processes), processes), tmp_path / "m.rarefind-model"
    )
    historian.open(SAMPLES / "hadith" / "unlabelled", "isnad")
    answer(choose_file=tmp_path / "m.rarefind-model")
    importing.from_model(historian.page, historian.page.session)
    historian.settle()
    assert not historian.finds
    assert historian.desk.pane.status.text().startswith("Rank 1 of")
    historian.press("w")
    historian.settle()
    assert historian.desk.pane.reasons.text().startswith("For a start")


def test_another_ranker_is_one_entry_away(historian, notes, monkeypatch):
    entry = Method("same", "Same word", "Proposes the words that finds start with.", SameWord)
    monkeypatch.setitem(RANKERS._methods, entry.id, entry)
    historian.open(notes, "notice")
    historian.page.frame.ranker.choose("same")
    historian.page.frame.ranker.activated.emit(1)
    historian.page.session.do(historian.review.mark, 10)
    historian.settle()
    assert historian.review.queue.proposals().starts.tolist() == [38, 66]
    historian.window.workspace.close_project()
    historian.open(notes)
    assert historian.review.method is SameWord
