"""The table of finds and the rates, in the real window, on synthetic notices."""

import csv

import numpy as np
import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication

from rarefind.cli import console
from rarefind.cli.main import main
from rarefind.core.executor import InlineExecutor
from rarefind.data.decisions import Action
from rarefind.data.fields import FieldKind
from rarefind.gui.review.spans import find_table
from rarefind.gui.review.spans.field_dialog import FieldDialog
from rarefind.review.items import Item
from rarefind.review.queues import QueueKind
from rarefind.review.spans.find_list import FindList
from rarefind.review.spans.loop import SpanReview
from tests.gui.test_review_spans import Historian

K = Qt.Key
COW = "Strayed from <persName>Ann Lee</persName>, near the mill, a brindled cow with a white face."
HORSE = "Strayed last week out of the yard of <persName>Tom Orr</persName>: one bay horse, shod."
DOG = "Strayed or stolen on Sunday, a spotted dog. <persName>ANN LEE</persName> will pay for him."
# By file name, which is not the order of their dates.
ISSUES = {"1861-04-06": [COW, DOG], "1861-01-05": [COW, HORSE], "1861-02-02": [COW]}


class Coder(Historian):
    def begin(self, folder):
        """Every notice is accepted in bulk, under a type that the files do not have."""
        folder.mkdir()
        for number, (date, notices) in enumerate(ISSUES.items()):
            body = "".join(f"<p>News of day {number}.</p><p>{each}</p>" for each in notices)
            (folder / f"{number}.xml").write_text(
                f'<TEI><teiHeader><title>Courier</title><sourceDesc><date when="{date}"/>'
                f"</sourceDesc></teiHeader><text><body>{body}</body></text></TEI>"
            )
        self.open(folder, "stray")
        corpus, annotations = self.review.corpus, self.review.annotations
        words = [corpus.words(at, at + 1) for at in range(len(corpus.tokens))]
        ends = np.union1d([at for at, w in enumerate(words) if w == "News"], len(words))
        finds = [Item(at, int(ends[ends > at][0])) for at, w in enumerate(words) if w == "Strayed"]
        accept = Action.ACCEPT
        step = [annotations.decide(accept, "stray", each, in_bulk=True) for each in finds]
        self.page.session.do(annotations.record, step)
        self.show_results()

    def show_results(self):
        self.results = self.go("Results")
        self.table = self.results.finds

    def add_field(self, name, kind, *categories):
        bar = self.table.coding
        self.click(bar.another if bar.current else bar.add)
        dialog = next(each for each in bar.findChildren(FieldDialog) if each.isVisible())
        dialog.name.setText(name)
        dialog.kind.choose(kind)
        for box, category in zip(dialog.categories, categories, strict=False):
            box.setText(category)
        dialog.save.click()
        self.window.activateWindow()
        self.qtbot.waitUntil(self.table.rows.hasFocus)
        self.settle()

    def type(self, *keys):
        for each in keys:
            self.press(each if isinstance(each, str) else [each])
            self.settle()

    def column(self, name):
        model = self.table.rows.model()
        at = [field.name for field in model.fields].index(name)
        return [model.index(row, at).data() for row in range(model.rowCount())]


@pytest.fixture
def coder(qtbot, window, settle, tmp_path, monkeypatch):
    monkeypatch.setattr(SpanReview, "training_due", False)
    made = Coder(qtbot, window, settle)
    made.begin(tmp_path / "issues")
    return made


def test_from_codes_to_a_rate_by_month_and_the_same_list_on_the_command_line(
    coder, answer, tmp_path, monkeypatch
):
    assert coder.column("Date") == ["1861-01-05"] * 2 + ["1861-02-02"] + ["1861-04-06"] * 2
    assert coder.results.counts.text().startswith("3 without reprints")
    coder.add_field("Animal", FieldKind.CATEGORY, "cow", "horse")
    coder.table.folded.click()
    coder.settle()
    coder.type("1")
    arabic_two = QKeyEvent(QEvent.Type.KeyPress, ord("٢"), Qt.KeyboardModifier.NoModifier, "٢")
    QApplication.sendEvent(coder.table.rows, arabic_two)
    coder.type("fdog", K.Key_Return)
    coder.table.folded.click()
    coder.settle()
    assert coder.column("Animal") == ["cow", "horse", "cow", "cow", "dog"]

    coder.results.tabs.setCurrentIndex(1)
    coder.settle()
    rates = coder.results.rates.get()
    rates.once.click()
    coder.settle()
    assert [row[:3] for row in rates.numbers.content.rows] == [
        ("1861-01", 2, 36),
        ("1861-02", 0, 18),
        ("1861-03", 0, 0),
        ("1861-04", 1, 36),
    ]
    answer(choose_destination=tmp_path / "numbers.csv")
    rates.chart.menu.actions()[1].trigger()
    rates.chart.picked.emit(0, 3)
    coder.settle()
    assert coder.table.isVisible() and coder.column("Animal") == ["dog"]
    assert "1861-04,1,36," in (tmp_path / "numbers.csv").read_text("utf-8-sig")

    answer(choose_destination=tmp_path / "window.csv")
    coder.results.save_list.trigger()
    coder.settle()
    monkeypatch.setattr(console, "ProcessExecutor", InlineExecutor)
    project = str(coder.window.workspace.project.path)
    assert main(["finds", project, "--label", "stray", "--out", str(tmp_path / "cli.csv")]) == 0
    assert (tmp_path / "cli.csv").read_bytes() == (tmp_path / "window.csv").read_bytes()
    with (tmp_path / "cli.csv").open(encoding="utf-8-sig", newline="") as file:
        listed = [(row["Animal"], row["reprint_group"]) for row in csv.DictReader(file)]
    assert listed == [("cow", "1"), ("horse", "2"), ("cow", "1"), ("cow", "1"), ("dog", "3")]


def test_a_group_is_rejected_at_once_and_a_selection_accepted_only_if_read(coder, answer):
    coder.table.query.setText("1861-01")
    coder.settle()
    coder.type("g")
    assert len(coder.table.rows.selected_items()) == 3  # though the filter hid two of them
    coder.type("r", K.Key_Escape)
    assert len(coder.results.table) == 2 and coder.column("Date") == ["1861-01-05"]
    coder.type("z")
    coder.table.query.clear()
    coder.settle()
    assert coder.column("Unconfirmed") == ["in bulk"] * 5
    for confirmed, left in ((False, 5), (True, 0)):
        answer(confirm=confirmed)
        coder.table.rows.selectAll()
        coder.type("a")
        assert coder.results.table.bulk.sum() == left


def test_numbers_sort_as_numbers_and_many_rows_take_one_value(coder, monkeypatch):
    coder.add_field("Reward", FieldKind.NUMBER)
    monkeypatch.setattr(find_table, "AT_ONCE", 3)
    coder.table.rows.selectAll()
    coder.type("9", K.Key_Return)
    coder.table.rows.setFocus()
    coder.table.rows.go_to(1)
    coder.type("100", K.Key_Return, "25", K.Key_Return, K.Key_Escape)
    at = [field.name for field in coder.table.listing.fields].index("Reward")
    coder.table.rows.horizontalHeader().setSortIndicator(at, Qt.SortOrder.DescendingOrder)
    coder.settle()
    coder.table.rows.go_to(4)
    coder.type("r")
    assert coder.column("Reward") == ["100", "25", "9", "9"]
    assert coder.table.commonest.spread.text() == "Median 17, mean 35.75, from 9 to 100"


def test_a_find_is_opened_moved_and_coded_at_the_desk_and_the_table_is_as_it_was(coder):
    coder.add_field("Animal", FieldKind.CATEGORY, "cow", "horse")
    coder.type("11", K.Key_Up, K.Key_Return)
    assert coder.highlighted().startswith("Strayed last week")
    coder.type(K.Key_Right, "2")
    coder.qtbot.keyClick(coder.text, K.Key_Left, Qt.KeyboardModifier.AltModifier)
    coder.settle()
    assert coder.review.queue.kind is QueueKind.PROPOSED
    assert coder.column("Quotation")[1].startswith("last week")
    assert coder.column("Animal") == ["cow", "horse", "", "", ""]
    assert coder.table.rows.currentIndex().row() == 1


def test_the_names_that_tei_marks_become_a_column_with_a_count(coder):
    coder.click(coder.table.commonest.read_names)
    coder.settle()
    coder.page = coder.window.view(type(coder.page))
    assert coder.page.frame.buttons["Results"].isChecked()
    coder.show_results()
    assert coder.column("persName") == ["Ann Lee", "Tom Orr", "Ann Lee", "Ann Lee", "Ann Lee"]
    commonest = coder.table.commonest.rows
    cells = [commonest.model().index(row, at).data() for row in (0, 1) for at in (0, 1)]
    assert cells == ["Ann Lee", "4", "Tom Orr", "1"]
    commonest.item_activated.emit(1)
    coder.settle()
    assert coder.column("persName") == ["Tom Orr"]
    menu = coder.table.columns.menu()
    menu.aboutToShow.emit()
    next(each for each in menu.actions() if each.text() == "persName\tin 5").trigger()
    coder.settle()
    assert "persName" not in [field.name for field in coder.table.listing.fields]


def test_a_doubtful_date_is_shown_and_exported_as_written(
    qtbot, window, settle, monkeypatch, tmp_path
):
    monkeypatch.setattr(SpanReview, "training_due", False)
    (folder := tmp_path / "letters").mkdir()
    for name in "ab":
        (folder / f"{name}.txt").write_text(f"Strayed, a cow from farm {name}.")
    (folder / "catalogue.csv").write_text("file,date\na.txt,c. 1883\nb.txt,1884-02-01\n")
    user = Coder(qtbot, window, settle)
    user.open(folder, "stray")
    for start in user.review.corpus.token_bounds[:-1]:
        user.page.session.do(user.review.mark, start)
    user.show_results()
    assert user.column("Date") == ["c. 1883", "1884-02-01"]
    sheet = FindList(user.review.corpus, window.workspace.project.log.in_force(), "stray").sheet()
    first = dict(zip(sheet.columns, sheet.rows[0], strict=True))
    assert (first["date"], first["original date"]) == ("1883", "c. 1883")
