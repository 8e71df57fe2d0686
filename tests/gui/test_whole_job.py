"""The guide's job on the synthetic newspaper: from no labels to a report."""

import re
from collections import Counter

import pytest
from lxml import html

from rarefind.core.folders import SAMPLES
from rarefind.data.fields import FieldKind
from rarefind.gui.widgets import dialogs
from rarefind.review.queues import QueueKind
from rarefind.review.spans.search import SearchMode
from tests.gui.test_results import Coder

QUESTION = "Did <b>more</b> animals stray as the war went on?"
ANIMALS = ("horse", "cow", "dog")


def true_notices(corpus):
    """The first token of each, with its text. The sample has them among its advertisements."""
    adverts = corpus.spans[corpus.spans["label"] == corpus.label_names.index("advert")]
    texts = {int(corpus.token_at(s)): corpus.text(s, e) for s, e in adverts[["start", "end"]]}
    return {at: text for at, text in texts.items() if re.match(r"Stray.d|Brok. out", text)}


def table_in(report, caption):
    (table,) = report.xpath("//table[starts-with(caption, $caption)]", caption=caption)
    return [[cell.text_content() for cell in row] for row in table.xpath(".//tr[td]")]


@pytest.fixture
def user(qtbot, window, settle, monkeypatch):
    monkeypatch.setattr(dialogs, "confirm", lambda *_: True)
    made = Coder(qtbot, window, settle)
    made.open(SAMPLES / "newspaper")
    made.page.frame.new_type_wanted.emit()
    qtbot.keyClicks(made.page.new_name, "stray\r")
    settle()
    return made


def test_from_no_labels_to_a_report(user, answer, tmp_path):
    review, truth = user.review, true_notices(user.review.corpus)

    def judge():
        user.press("ea" if review.current.start in truth else "r")

    assert not user.finds
    user.search("strayed", SearchMode.SIMILAR)
    user.settle()
    hits = len(review.queue)
    for _ in range(6):
        judge()
    user.click(user.desk.list.accept_all)
    user.settle()
    assert user.finds.keys() - truth.keys() and truth.keys() - user.finds.keys()  # both errors

    stopping = user.go("When to stop")
    stopping.wrong.amount.setValue(30)
    stopping.wrong.begin.click()
    user.settle()
    assert review.queue.kind is QueueKind.BULK_AUDIT
    before = len(user.finds)
    for _ in range(30):
        judge()
    wrong = before - len(user.finds)
    user.go("When to stop").missed.amount.setValue(30)
    stopping.missed.begin.click()
    user.settle()
    while not stopping.isVisible():
        first, stop = review.stretch
        for start in truth.keys() - user.finds.keys():
            if first <= start < stop:
                user.double_click(start)
                user.press("ea")
        user.press("n")
    user.settle()
    assert re.fullmatch(r"Corrected total: about \d+ \(\d+ to \d+\)", stopping.estimate.text())

    user.show_results()
    user.add_field("Animal", FieldKind.CATEGORY, *ANIMALS)
    user.table.folded.click()
    user.settle()
    distinct = len(user.table.rows.items)
    for row in user.table.rows.items[:8].tolist():
        text = truth.get(int(user.results.table.starts[row]), "")
        user.type(str(next((key for key, each in enumerate(ANIMALS, 1) if each in text), 0)))
    user.results.tabs.setCurrentIndex(1)
    user.settle()
    rates = user.results.rates.get()
    rates.once.click()
    user.settle()

    section = user.go("Report")
    user.qtbot.keyClicks(section.question, QUESTION)
    answer(choose_destination=tmp_path / "report.html")
    user.click(section.save)
    user.settle()
    report = html.fromstring((tmp_path / "report.html").read_text("utf-8"))
    text, methods = report.text_content(), section.methods.toPlainText()
    assert QUESTION in text and methods in text and stopping.estimate.text() in text
    assert f"sample of 30 that had been accepted in bulk, of which {wrong} proved wrong" in methods
    assert "“strayed”, allowing similar spellings" in methods and "We read 30 short" in methods
    assert "second reader" not in methods and "proposed further" not in methods  # neither was used

    counts = dict(table_in(report, "Counts"))
    assert int(counts["Finds"]) == len(user.finds) > distinct
    assert int(counts["Finds without reprints"]) == distinct == len(table_in(report, "Each pass"))
    assert table_in(report, "Searches")[0][3] == str(hits)
    coded = Counter(review.annotations.fields("stray")["Animal"].values.values())
    by_animal = {value: int(count) for value, count, _ in table_in(report, "By “Animal”")}
    assert by_animal == {**coded, "not coded": len(user.finds) - coded.total()} and len(coded) > 1
    months = table_in(report, "“stray” by month, without reprints")
    assert (months[0][0], months[-1][0], len(months)) == ("1861-01", "1863-04", 28)
    assert sum(int(row[1]) for row in months) == distinct
    assert len(table_in(report, "The texts")) == 60 and len(report.xpath("//img")) == 2

    user.open(user.window.workspace.project.path)
    assert user.go("Report").question.toPlainText() == QUESTION


def test_a_report_before_anything_is_found_claims_nothing(user, answer, tmp_path):
    answer(choose_destination=tmp_path / "report.html")
    section = user.go("Report")
    user.click(section.save)
    user.settle()
    report = html.fromstring((tmp_path / "report.html").read_text("utf-8"))
    assert "Nothing was found. Missed ones are not audited" in section.methods.toPlainText()
    assert "0 found" in report.text_content() and not report.xpath("//img")
