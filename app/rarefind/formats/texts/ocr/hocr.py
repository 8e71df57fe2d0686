"""hOCR, as Tesseract, Kraken and OCRopus write it."""

import re
from collections.abc import Iterator

from lxml import etree

from rarefind.core.progress import checkpoint
from rarefind.data.document import Document
from rarefind.formats.input_file import InputFile
from rarefind.formats.texts.common.xml import Element
from rarefind.formats.texts.documents.html import read_html
from rarefind.formats.texts.ocr.lines import PrintedLine, PrintedPage, ocr_document, page_number

_LINES = {"ocr_line", "ocrx_line"}
_WORDS = {"ocrx_word", "ocr_word"}
_BLOCK_TAGS = ("p", "div", "td", "li", "h1", "h2", "h3", "h4", "h5", "h6")
_BOX = re.compile(r"\bbbox (\d{1,9}) (\d{1,9}) \d+ (\d{1,9})")
_PRINTED_NUMBER = re.compile(r"\blpageno\s+\"?([^\";]+)")


def read(file: InputFile) -> Iterator[Document]:
    root = read_html(file)
    # Readings that the program thought less likely.
    for choice in root.xpath(
        "//*[starts-with(@id, 'lstm_choices') or starts-with(@id, 'timestep')]"
    ):
        choice.tag = "del"
    etree.strip_elements(root, "del", "title", "script", "style", with_tail=False)
    pages = [each for each in root.iter("div", "body") if "ocr_page" in _classes(each)] or [root]
    yield ocr_document(file, (_page(page, index, len(pages)) for index, page in enumerate(pages)))


def _classes(element: Element) -> set[str]:
    return set(element.get("class", "").split())


def _page(page: Element, index: int, count: int) -> PrintedPage:
    checkpoint()
    blocks: list[list[PrintedLine]] = [[]]
    walk = etree.iterwalk(page, events=("start", "end"))
    for event, element in walk:
        is_line = _is_line(element)
        if not is_line and element.tag in _BLOCK_TAGS:
            blocks.append([])
        if event == "start" and is_line:
            walk.skip_subtree()
            blocks[-1].append(_line(element))
        elif event == "start" or element is not page:  # lines and words need not be marked
            loose = element.text if event == "start" else element.tail
            blocks[-1] += map(PrintedLine, (loose or "").strip().splitlines())
    printed = _PRINTED_NUMBER.search(page.get("title", ""))
    return PrintedPage(page_number(printed[1].strip() if printed else "", index, count), blocks)


def _is_line(element: Element) -> bool:
    """Tesseract gives the lines of headings and captions other classes."""
    return bool(_classes(element) & _LINES) or any(_classes(inner) & _WORDS for inner in element)


def _line(line: Element) -> PrintedLine:
    pieces = []
    for event, element in etree.iterwalk(line, events=("start", "end")):
        if event == "start":
            text, is_word = element.text or "", bool(_classes(element) & _WORDS)
            pieces.append(" " + text if is_word else text)
        elif element is not line:
            # Letters that have boxes of their own are written one to a line.
            is_letter = "ocrx_cinfo" in _classes(element) and _classes(element.getparent()) & _WORDS
            pieces.append((element.tail or "").strip() if is_letter else element.tail or "")
    box = _BOX.search(line.get("title", ""))
    left, top, bottom = map(int, box.groups()) if box else (0, 0, 0)
    return PrintedLine("".join(pieces), left, bottom - top)
