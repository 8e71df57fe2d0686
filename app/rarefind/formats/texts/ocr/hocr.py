"""hOCR, as Tesseract, Kraken and OCRopus write it."""

import re
from collections.abc import Iterator

from lxml import etree

from rarefind.core.progress import checkpoint
from rarefind.data.document import Document
from rarefind.formats.input_file import InputFile
from rarefind.formats.texts.common.xml import Element
from rarefind.formats.texts.documents.html import read_html
from rarefind.formats.texts.ocr.layout import NOWHERE, Box, PageLayout, PrintedLine, PrintedPage
from rarefind.formats.texts.ocr.lines import ocr_document, page_number

_LINES = {"ocr_line", "ocrx_line"}
_WORDS = {"ocrx_word", "ocr_word"}
_BLOCK_TAGS = ("p", "div", "td", "li", "h1", "h2", "h3", "h4", "h5", "h6")
_BOX = re.compile(r"\bbbox (\d{1,9}) (\d{1,9}) (\d{1,9}) (\d{1,9})")
_IMAGE = re.compile(r"""(?:^|;)\s*(?:image|file)\s+(?:"([^"]*)"|'([^']*)'|([^;]*))""")
_MARGINAL = {"ocr_pageno", "ocr_footer"}  # not ocr_header, which is Tesseract's for any heading
_PRINTED_NUMBER = re.compile(r"\blpageno\s+\"?([^\";]+)")


def read(file: InputFile) -> Iterator[Document]:
    pages = _pages(file)
    yield ocr_document(file, (_page(page, index, len(pages)) for index, page in enumerate(pages)))


def layout(file: InputFile, index: int) -> PageLayout:
    pages = _pages(file)
    page, image = pages[index], _image(pages[index])
    earlier = sum(_image(each) == image for each in pages[:index])
    return PageLayout(_page(page, index, len(pages), with_words=True), _box(page), image, earlier)


def _pages(file: InputFile) -> list[Element]:
    root = read_html(file)
    # Readings that the program thought less likely.
    for choice in root.xpath(
        "//*[starts-with(@id, 'lstm_choices') or starts-with(@id, 'timestep')]"
    ):
        choice.tag = "del"
    etree.strip_elements(root, "del", "title", "script", "style", with_tail=False)
    return [each for each in root.iter("div", "body") if "ocr_page" in _classes(each)] or [root]


def _image(page: Element) -> str:
    named = _IMAGE.search(page.get("title", ""))
    return "".join(named.groups("")).strip() if named else ""


def _box(element: Element) -> Box:
    found = _BOX.search(element.get("title", ""))
    return Box(*map(int, found.groups())) if found else NOWHERE


def _classes(element: Element) -> set[str]:
    return set(element.get("class", "").split())


def _page(page: Element, index: int, count: int, with_words: bool = False) -> PrintedPage:
    checkpoint()
    blocks: list[list[PrintedLine]] = [[]]
    walk = etree.iterwalk(page, events=("start", "end"))
    for event, element in walk:
        is_line = _is_line(element)
        if not is_line and element.tag in _BLOCK_TAGS:
            blocks.append([])
        if event == "start" and is_line:
            walk.skip_subtree()
            blocks[-1].append(_line(element, with_words))
        elif event == "start" or element is not page:  # lines and words need not be marked
            loose = element.text if event == "start" else element.tail
            blocks[-1] += map(PrintedLine, (loose or "").strip().splitlines())
    printed = _PRINTED_NUMBER.search(page.get("title", ""))
    return PrintedPage(page_number(printed[1].strip() if printed else "", index, count), blocks)


def _is_line(element: Element) -> bool:
    """Tesseract gives the lines of headings and captions other classes."""
    return bool(_classes(element) & _LINES) or any(_classes(inner) & _WORDS for inner in element)


def _line(line: Element, with_words: bool) -> PrintedLine:
    words = (each for each in line.iter() if _classes(each) & _WORDS) if with_words else ()
    boxes = tuple(("".join(word.itertext()), _box(word)) for word in words)
    is_marginal = any(_classes(each) & _MARGINAL for each in (line, *line.iterancestors()))
    return PrintedLine(_text(line), _box(line), boxes, is_marginal)


def _text(line: Element) -> str:
    pieces = []
    for event, element in etree.iterwalk(line, events=("start", "end")):
        if event == "start":
            text, is_word = element.text or "", bool(_classes(element) & _WORDS)
            pieces.append(" " + text if is_word else text)
        elif element is not line:
            # Letters that have boxes of their own are written one to a line.
            is_letter = "ocrx_cinfo" in _classes(element) and _classes(element.getparent()) & _WORDS
            pieces.append((element.tail or "").strip() if is_letter else element.tail or "")
    return "".join(pieces)
