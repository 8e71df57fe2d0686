"""Searching, citing and shaping hits in the real window."""

import re

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QTextCharFormat
from PySide6.QtWidgets import QApplication

from rarefind.gui.experiment.page import ExperimentPage
from rarefind.gui.review.spans.hit_columns import AFTER, BEFORE, BOOK, HIT
from rarefind.gui.widgets import dialogs
from rarefind.project import searches
from rarefind.review.items import Item
from rarefind.review.spans.search import SearchMode
from tests.gui.test_review_spans import historian, without_learning  # noqa: F401

pytestmark = pytest.mark.usefixtures("without_learning")
TEXT = """Runaway.

Left my farm on Monday.

Ten dollars reward for one who ranaway from the mill.

A runaway horse broke a cart. The runway is wet."""


@pytest.fixture
def user(historian, tmp_path):  # noqa: F811
    (tmp_path / "Courier.txt").write_text(TEXT, newline="\n")
    historian.open(tmp_path / "Courier.txt", "notice")
    historian.search("runaway", SearchMode.SIMILAR)
    historian.settle()
    return historian


def cells(user, column):
    model = user.desk.list.rows.model()
    return [model.index(row, column).data() for row in range(model.rowCount())]


def test_hits_are_aligned_sorted_and_narrowed_to_some_spellings(user):
    bar, rows = user.desk.pane.toolbar, user.desk.list.rows
    assert cells(user, HIT) == ["Runaway", "ranaway", "runaway", "runway"]
    assert cells(user, BEFORE)[1].endswith("one who") and cells(user, AFTER)[3] == "is wet."
    assert bar.spellings.item(2).text() == "runway (1)"
    bar.spellings.item(2).setCheckState(Qt.CheckState.Unchecked)

    assert rows.isColumnHidden(BOOK)
    user.click(bar.concordance)
    assert not (rows.isColumnHidden(BOOK) or user.text.isVisible())
    rows.sortByColumn(AFTER, Qt.SortOrder.AscendingOrder)
    user.settle()
    assert [text.strip(". ").split()[0] for text in cells(user, AFTER)] == ["from", "horse", "Left"]
    user.press("n")  # which would vouch for a text that nobody can see
    assert user.text.isVisible() and not user.review.annotations.decisions

    (kept,) = searches.kept(user.window.workspace.project)
    assert (kept.query, kept.hits, kept.left_out) == ("runaway", 3, ("runway",))
    user.search("mill")
    user.settle()
    bar.earlier.setCurrentIndex(2)
    bar.earlier.activated.emit(2)
    user.settle()
    assert cells(user, HIT) == ["Runaway", "ranaway", "runaway"]


def test_e_then_a_saves_a_paragraph_and_a_moved_hit_counts_as_accepted(user):
    user.press("ea")
    user.press([Qt.Key.Key_Left] * 6 + ["a"])
    (first, stop), (moved, _) = user.finds.items()
    assert user.review.corpus.words(first, stop) == "Runaway.\n\nLeft my farm on Monday."
    assert user.review.corpus.words(moved, moved + 1) == "Ten"
    assert cells(user, 0) == ["✓", "✓", "", ""]


def test_copying_gives_the_selection_or_else_the_find_with_its_citation(user):
    def copied():
        control = Qt.KeyboardModifier.ControlModifier
        user.qtbot.keyClick(QApplication.focusWidget(), Qt.Key.Key_C, control)
        return QApplication.clipboard().text()

    assert copied() == "“Runaway. Left my farm on Monday.”\nCourier"
    start = user.review.corpus.document(0).text.index("dollars")
    user.drag(start, start + len("dollars reward"))
    assert copied() == "“dollars reward”\nCourier"
    assert not user.review.annotations.decisions


def test_the_numbers_of_accept_all_add_up(user, monkeypatch):
    asked = []
    monkeypatch.setattr(dialogs, "confirm", lambda _, question, __: asked.append(question) or True)
    user.press("r")
    user.press("eea")  # over the two hits that follow
    user.search("the | monday | left", SearchMode.PATTERN)
    user.settle()
    user.press("r")
    user.click(user.desk.list.accept_all)
    user.settle()
    listed, decided, overlapping, remain, accepted = map(int, re.findall(r"\d+", asked[0]))
    assert (listed, decided, overlapping) == (len(user.review.queue), 1, 2)
    assert listed - decided - overlapping == remain == accepted == len(user.finds) - 1


def test_run_with_only_accepted_finds_leads_to_the_audit(user):
    user.press("aaa")
    user.window.go("experiment")
    user.settle()
    page = user.window.view(ExperimentPage)
    user.qtbot.waitUntil(lambda: page.runs._empty.title.text() == "No study can run yet")
    page.run_button.click()
    user.settle()
    assert "Your 3 finds" in page.runs.untestable.advice.text() and not user.complaint
    user.click(page.runs.audit)
    user.settle()
    assert user.page.isVisible() and user.page.frame.buttons["When to stop"].isChecked()


def test_a_find_with_a_guessed_end_does_not_look_like_the_place_in_hand(user):
    user.review.visit(Item(0, 2, 0, guessed=True))
    user.press("a")
    user.review.visit(Item(2, 8, 2, guessed=True))
    user.press("e")
    marks = user.desk.pane.text.extraSelections()
    looks = {mark.cursor.selectedText(): QTextCharFormat(mark.format) for mark in marks}
    guess, in_hand = looks["Runaway."], looks["Left my farm on Monday."]
    assert guess.background() != in_hand.background()
    assert guess.underlineStyle() == QTextCharFormat.UnderlineStyle.DashUnderline
    assert in_hand.underlineStyle() == QTextCharFormat.UnderlineStyle.SingleUnderline


def test_no_section_flashes_a_window_of_its_own(user, qapp):
    user.press("a")
    for section in ("Read", "History", "When to stop", "Colleagues", "Results", "Report"):
        user.go(section)
        assert qapp.activeWindow() is user.window, section
