"""The page image and the filter by field, in the real window, on synthetic files."""

import pytest

from rarefind.core.folders import SAMPLES
from tests.formats.printed import page_xml, pdf
from tests.gui.test_review_spans import Historian


@pytest.fixture
def historian(qtbot, window, settle, tmp_path):
    (folder := tmp_path / "texts").mkdir()
    (folder / "a.pdf").write_bytes(pdf(["Ann Roe died here."], ["Hay is dear.", "Bo died too."]))
    (folder / "b.xml").write_text(page_xml(["Cy died"]).replace("<Page", '<Page imageFilename="b"'))
    (folder / "list.csv").write_text("file,author\na.pdf,Di\nb.xml,Ed\n")
    made = Historian(qtbot, window, settle)
    made.open(folder, "notice")
    made.search("died")
    settle()
    return made


def test_the_image_follows_the_item_and_can_be_zoomed_and_hidden(historian):
    panel = historian.desk.pane.page
    (first,), scale = panel.view.outlines, panel.view.transform().m11()
    historian.press("r.")
    historian.settle()
    assert panel.view.isVisible() and panel.view.outlines[0].top() > first.top()
    historian.press(".....")
    assert panel.view.transform().m11() > 2 * scale
    historian.press("p")
    assert not panel.view.isVisible()
    historian.press("p")
    assert panel.view.isVisible()
    historian.press("r")
    historian.settle()
    assert not panel.view.isVisible() and "not beside b.xml" in panel.remark.text()


def test_the_filter_narrows_the_list_by_author(historian):
    form = historian.desk.list.filters.get()
    assert form.field.value() == "author" and len(historian.review.queue) == 3
    historian.qtbot.keyClicks(form.value, "E")
    assert len(historian.review.queue) == 1


def test_texts_without_pages_have_no_panel(qtbot, window, settle):
    historian = Historian(qtbot, window, settle)
    historian.open(SAMPLES / "newspaper")
    assert historian.desk.pane.page is None
