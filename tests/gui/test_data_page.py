import json
from dataclasses import replace

import pytest
from PySide6.QtCore import Qt

from rarefind.data.decisions import Action
from rarefind.data.log import Log
from rarefind.data.row_verdicts import decide_row
from rarefind.data.source import ReadOptions, Source
from rarefind.experiments.overview import overview
from rarefind.formats.preview import preview
from rarefind.gui.data.options import OptionsDialog
from rarefind.gui.data.page import DataPage
from rarefind.gui.data.source_card import SourceCard
from rarefind.gui.data.text_preview import TextPreview
from rarefind.review import history
from rarefind.review.annotations import Annotations
from rarefind.review.history import Fate
from rarefind.review.items import Item
from rarefind.review.spans.items import SpanItems
from tests.formats.printed import docx

TABLE = "speaker,code,x,label\n" + "".join(
    f"{'ab'[row % 2]},{row % 3},{row * 7 % 5}.5,{'<s>' if row < 2 else 'no'}\n" for row in range(8)
)
NOTICES = [
    {"id": "a", "text": "Flour is dear.", "label": []},
    {"id": "b", "text": "😀 Ann died. " + "More news. " * 400, "label": [[2, 10, "obit"]]},
]


@pytest.fixture
def opened(window, settle, tmp_path):
    def open_file(name, text):
        (tmp_path / name).write_text(text, encoding="utf-8", newline="\n")
        window.workspace.open([tmp_path / name])
        settle()

    return open_file


def page_of(window):
    return window.view(DataPage)


def figures(page):
    return [view.value.text() for view in page.figures if view.isVisible()]


def pick(choice, value):
    choice.choose(value)
    choice.activated.emit(choice.currentIndex())


def test_a_table_its_label_and_its_roles(window, opened, settle):
    opened("t.csv", TABLE)
    page = page_of(window)
    assert figures(page) == ["8", "4", "2", "25%", "0.81"]
    assert page.chart.content.names == ("no", "<s>") and page.group.value() == "speaker"

    pick(page.label, "code")
    settle()
    assert window.workspace.label == "code" and figures(page)[2] == "3"

    page.preview.get().column.choose("x")
    pick(page.preview.get().role, "categories")
    settle()
    assert window.workspace.data["x"].numbers is None
    assert page_of(window).label.value() == "code"


def test_documents_sort_by_date(window, opened, settle):
    dates = ["1862-03-01", "1861-12-31", "1862-01"]
    records = ({"id": n, "date": date, "text": "Ann died."} for n, date in enumerate(dates))
    opened("dated.jsonl", "\n".join(map(json.dumps, records)))
    documents = page_of(window).preview.documents
    documents.horizontalHeader().setSortIndicator(1, Qt.SortOrder.AscendingOrder)
    settle()
    assert documents.items.tolist() == [1, 2, 0]


def test_an_ambiguous_file_is_corrected_from_its_message(window, opened, settle, monkeypatch):
    def choose_comma(dialog):
        settle()
        assert dialog.rows.model().index(1, 1).data() == "1,234"
        pick(dialog.decimal, ",")
        return True

    opened("t.csv", "x;label\n1,234;a\n2,500;b\n")
    assert "decimals or thousands" in window.problems.error.message.text()
    monkeypatch.setattr(OptionsDialog, "exec", choose_comma)
    window.problems.error.remedy.click()
    settle()
    assert window.workspace.data["x"].numbers.tolist() == [1.234, 2.5]
    assert "decimal comma" in page_of(window).source.summary.text()


def test_decisions_on_rows_and_on_texts_share_a_project(window, opened, settle):
    opened("t.csv", "remark,x,label\n" + "".join(f"w{n % 3},{n}.5,{n % 2}\n" for n in range(8)))
    workspace, as_table = window.workspace, window.workspace.source
    log = workspace.project.log
    log.record([decide_row(workspace.data, "label", 0, Action.RELABEL, value="third")])

    workspace.reread(replace(as_table, options=ReadOptions(text_column="remark")))
    settle()
    annotations = Annotations(SpanItems(workspace.data), log)
    annotations.record([annotations.decide(Action.ACCEPT, "label", Item(1, 2))])
    assert history.fates(annotations).tolist() == [Fate.ABOUT_OTHER_DATA, Fate.IN_FORCE]
    assert history.look_up(annotations.decisions, "relabelled").tolist() == [0]

    workspace.reread(as_table)
    settle()
    assert "third" in page_of(window).chart.content.names


def test_texts_are_previewed_added_to_and_exported(window, opened, settle, answer, qtbot, tmp_path):
    opened("a.jsonl", "\n".join(map(json.dumps, NOTICES)))
    preview = page_of(window).preview
    assert preview.text.extraSelections()[0].cursor.selectedText() == "Ann died"
    preview.later.click()
    assert "Ann" not in preview.text.toPlainText() and not preview.later.isEnabled()
    qtbot.keyClick(preview.documents, Qt.Key.Key_Up)
    assert preview.text.toPlainText() == "Flour is dear."

    (tmp_path / "new.txt").write_text("Bo died.")
    answer(choose_files=[tmp_path / "new.txt"], choose_destination=tmp_path / "out.jsonl")
    page_of(window).source.add_files()
    settle()
    assert window.workspace.project.source.paths[1] == str(tmp_path / "new.txt")
    page_of(window).source.export_label()
    settle()
    lines = (tmp_path / "out.jsonl").read_text(encoding="utf-8").splitlines()
    assert [json.loads(line).get("label") for line in lines] == [[], [[2, 10, "obit"]], None]

    page_of(window).source.take_out()
    settle()
    assert window.workspace.data.ids == ("a", "b")


def test_the_documents_dates_are_listed(window, opened):
    opened("a.jsonl", json.dumps({"text": "Ann died.", "date": "3 May 1861"}))
    rows = page_of(window).preview.documents.model()
    assert rows.index(0, 1).data() == "1861-05-03"


def test_every_type_that_was_reviewed_is_counted(window, opened):
    opened("a.txt", "Ann died. Bo wed. Cy wed.")
    corpus = window.workspace.data
    annotations = Annotations(SpanItems(corpus), Log())
    finds = ("death", 0), ("wedding", 3), ("wedding", 6)
    decided = [annotations.decide(Action.ACCEPT, name, Item(at, at + 2)) for name, at in finds]
    assert overview(corpus, "death", None, decided).counts == {"death": 1, "wedding": 2}


def test_a_text_saved_twice_counts_once_and_any_file_can_be_left_out(
    window, settle, answer, tmp_path
):
    (folder := tmp_path / "letters").mkdir()
    texts = {
        "a 1861 (1)": "Ann died.",
        "a 1861": "Ann died.",
        "b 1862": "Ann died.",
        "notes": "Ink",
    }
    for name, text in texts.items():
        (folder / f"{name}.txt").write_text(text, newline="\n")
    workspace = window.workspace

    def files():
        settle()
        return [name.removesuffix(".txt") for name in workspace.data.fields["file"]]

    workspace.open([folder])
    assert files() == ["a 1861", "b 1862", "notes"]
    assert "a 1861 (1).txt" in window.findChild(SourceCard).left_out.text()

    answer(confirm=True)
    window.findChild(TextPreview).documents.select_item(2)
    window.findChild(TextPreview).leave_out.click()
    assert files() == ["a 1861", "b 1862"]
    path = workspace.project.path
    workspace.close_project()
    workspace.open([folder])
    assert (files(), workspace.project.path) == (["a 1861", "b 1862"], path)

    window.findChild(SourceCard).add.menu().actions()[-1].trigger()
    assert files() == list(texts)


def test_the_encoding_can_be_corrected_when_a_word_file_comes_first(tmp_path):
    (tmp_path / "a.docx").write_bytes(docx("<w:p><w:r><w:t>Eve</w:t></w:r></w:p>"))
    (tmp_path / "b.txt").write_text("Ann died.")
    found = preview(Source.at(tmp_path))
    assert (found.options, found.rows) == (("encoding",), [["Ann died."]])


def test_the_page_counts_words_and_names_no_option_of_a_command(window, opened):
    opened("n.txt", "Ann died, aged 9. Eve wed!")
    assert figures(page_of(window)) == ["1", "6"]
    window.workspace.warned.emit('Tick it (--keep "(?)"). Use the page, or --checked.')
    assert window.problems.warning.message.text() == "Tick it. Use the page."


def test_text_that_a_review_has_checked_gives_no_base_rate(window, opened):
    opened("n.txt", "Ann died. " + "More news. " * 400)
    corpus = window.workspace.data
    annotations = Annotations(SpanItems(corpus), Log())
    found = annotations.decide(Action.ACCEPT, "death", Item(0, 3))
    rates = [
        overview(corpus, "death", None, [found, annotations.decide(Action.CHECK, "death", read)])
        for read in (Item(0, 50), Item(0, len(corpus.tokens)))
    ]
    assert rates[0].base_rate is None and 0 < rates[1].base_rate < 0.1
