import re

import pytest
from PySide6.QtCore import QPoint, QUrl
from PySide6.QtWidgets import QTextBrowser, QWidget

from rarefind.core.folders import MANUAL
from rarefind.gui.shell.help import show_manual


@pytest.fixture
def pages(qtbot):
    parent = QWidget()
    qtbot.addWidget(parent)
    show_manual(parent)
    yield parent.findChild(QTextBrowser)


def links(page):
    found = re.findall(r"\]\((?!http)([^)]+)\)", page.read_text("utf-8"))
    return [page.name + link if link.startswith("#") else link for link in found]


def anchors(pages):
    block = pages.document().begin()
    while block.isValid():
        yield from block.charFormat().anchorNames()
        block = block.next()


def test_every_link_leads_to_its_page_and_heading(pages):
    for link in sorted({link for page in MANUAL.glob("*.md") for link in links(page)}):
        name, _, heading = link.partition("#")
        assert (MANUAL / name).is_file(), link
        if heading:
            pages.anchorClicked.emit(QUrl(link))
            assert heading in anchors(pages), link


def test_the_contents_list_every_page():
    listed = {link.partition("#")[0] for link in links(MANUAL / "README.md")}
    assert listed | {"README.md"} == {page.name for page in MANUAL.glob("*.md")}


def test_a_link_scrolls_to_its_heading(pages):
    for link, heading in (("formats.md#exports", "Exports"), ("#citations", "Citations")):
        pages.anchorClicked.emit(QUrl(link))
        assert pages.cursorForPosition(QPoint(25, 10)).block().text() == heading
    pages.home()
    assert pages.toPlainText().startswith("The Rarefind manual")
