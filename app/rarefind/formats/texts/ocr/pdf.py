"""The text layer of a PDF, read by PDFium."""

import re
from collections.abc import Iterator
from contextlib import closing
from itertools import pairwise
from statistics import median
from threading import Lock

import pypdfium2 as pdfium

from rarefind.core.errors import UserError
from rarefind.core.progress import report
from rarefind.data.document import Document
from rarefind.formats.input_file import InputFile
from rarefind.formats.texts.common.properties import with_properties
from rarefind.formats.texts.ocr.lines import PrintedLine, PrintedPage, paged_document

MAX_PAGES = 100_000
PAGES_AT_ONCE = 200  # PDFium keeps all that it has parsed until the file is closed
PARAGRAPH_GAP = 1.35  # times the usual distance between lines
MAX_UNREADABLE = 0.2  # of a page's characters, beyond which its fonts do not name their letters
_BROKEN = "\ufffe"  # PDFium's sign for a hyphen and the line end after it
_UNNAMED = "\ufffd"
_LINE = re.compile(r"\S[^\n\ufffe]*\ufffe?")
_UNREADABLE = re.compile(r"[\0-\x08\x0e-\x1f\x7f-\x9f\ue000-\uf8ff]")
_pdfium = Lock()  # it is not safe in two threads, even for different files


def read(file: InputFile) -> Iterator[Document]:
    try:
        with _pdfium:
            pages = list(_pages(file))
            properties = _properties(file)
    except pdfium.PdfiumError as error:
        if error.err_code in (pdfium.raw.FPDF_ERR_PASSWORD, pdfium.raw.FPDF_ERR_SECURITY):
            raise UserError(
                f"{file.name} is a locked PDF. Save a copy with no password."
            ) from error
        raise UserError(f"{file.name} is a damaged PDF. Copy or download it again.") from error
    blank = [page.number for page in pages if not page.blocks]
    if len(blank) == len(pages):
        raise UserError(
            f"{file.name} is a PDF with no readable text, such as a scan, so it needs OCR. Run it "
            "through an OCR program such as OCRmyPDF or Transkribus, and open the result."
        )
    if blank:
        file.note(
            f"{len(blank):,} of its {len(pages):,} pages had no readable text, "
            f"first p. {blank[0]}. Unless they are blank or pictures, they need OCR."
        )
    document = paged_document(file, pages)
    if unnamed := document.text.count(_UNNAMED):
        file.note(
            f"its fonts do not name some signs ({unnamed:,}), which are read as {_UNNAMED}. "
            "If words are spoilt, it needs OCR."
        )
    yield with_properties(document, *properties)


def _properties(file: InputFile) -> tuple[str, str]:
    with closing(pdfium.PdfDocument(file.entry.read())) as pdf:
        try:
            return pdf.get_metadata_value("Title"), pdf.get_metadata_value("Author")
        except UnicodeError:
            return "", ""


def _pages(file: InputFile) -> Iterator[PrintedPage]:
    data = file.entry.read()
    with closing(pdfium.PdfDocument(data)) as pdf:
        count = len(pdf)
    if count > MAX_PAGES:
        raise UserError(f"{file.name} has over {MAX_PAGES:,} pages. Split it into several files.")
    for first in range(0, count, PAGES_AT_ONCE):
        with closing(pdfium.PdfDocument(data)) as pdf:
            for index in range(first, min(first + PAGES_AT_ONCE, count)):
                if index % 10 == 9:
                    report(f"Reading {file.name}, page {index + 1:,} of {count:,}")
                with closing(pdf[index]) as page:
                    yield PrintedPage(_number(pdf, index), _blocks(page.get_textpage()))


def _number(pdf: pdfium.PdfDocument, index: int) -> str:
    """As a PDF viewer shows it."""
    try:
        return pdf.get_page_label(index).strip() or str(index + 1)
    except UnicodeError:
        return str(index + 1)


def _blocks(layer: pdfium.PdfTextPage) -> list[list[PrintedLine]]:
    """A block ends where the next line is further down than usual, or in another column."""
    text = _UNREADABLE.sub(_UNNAMED, layer.get_text_range(errors="replace"))
    if text.count(_UNNAMED) > MAX_UNREADABLE * len(text):
        return []
    lines, bottoms, done, units = [], [], 0, 0
    for found in _LINE.finditer(text):
        units += len(text[done : found.start()].encode("utf-16-le")) // 2
        done = found.start()
        index = pdfium.raw.FPDFText_GetCharIndexFromTextIndex(layer, units)
        left, bottom, _, top = layer.get_charbox(index, loose=True) if index >= 0 else (0, 0, 0, 0)
        lines.append(PrintedLine(found[0].replace(_BROKEN, "-"), left, top - bottom))
        bottoms.append(bottom)
    steps = [above - below for above, below in pairwise(bottoms)]
    usual = median([step for step in steps if step > 1] or [0])
    blocks = [lines[:1]] if lines else []
    for line, step in zip(lines[1:], steps, strict=True):
        if usual and not -line.height < step < PARAGRAPH_GAP * usual:
            blocks.append([])
        blocks[-1].append(line)
    return blocks
