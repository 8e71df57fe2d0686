"""A PDF's text and the pictures of its pages, from PDFium."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from threading import Lock

import pypdfium2 as pdfium
from PIL.Image import Image

from rarefind.core.errors import UserError
from rarefind.core.progress import report
from rarefind.data.document import Document
from rarefind.formats.input_file import InputFile
from rarefind.formats.texts.common.properties import with_properties
from rarefind.formats.texts.ocr.layout import Box, PageLayout, PrintedPage
from rarefind.formats.texts.ocr.lines import paged_document
from rarefind.formats.texts.ocr.text_layer import UNNAMED, TextLayer

MAX_PAGES = 100_000
PAGES_AT_ONCE = 200  # PDFium keeps all that it has parsed until the file is closed
PIXELS_PER_POINT = 3  # 216 to the inch, at which small print is sharp
_pdfium = Lock()  # it is not safe in two threads, even for different files


@contextmanager
def _using_pdfium(file: InputFile) -> Iterator[None]:
    try:
        with _pdfium:
            yield
    except pdfium.PdfiumError as error:
        if error.err_code in (pdfium.raw.FPDF_ERR_PASSWORD, pdfium.raw.FPDF_ERR_SECURITY):
            raise UserError(
                f"{file.name} is a locked PDF. Save a copy with no password."
            ) from error
        raise UserError(f"{file.name} is a damaged PDF. Copy or download it again.") from error


def read(file: InputFile) -> Iterator[Document]:
    data = file.entry.read()
    with _using_pdfium(file):
        pages = list(_pages(file, data))
        properties = _properties(data)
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
    if unnamed := document.text.count(UNNAMED):
        file.note(
            f"its fonts do not name some signs ({unnamed:,}), which are read as {UNNAMED}. "
            "If words are spoilt, it needs OCR."
        )
    yield with_properties(document, *properties)


def _properties(data: bytes) -> tuple[str, str]:
    with closing(pdfium.PdfDocument(data)) as pdf:
        try:
            return pdf.get_metadata_value("Title"), pdf.get_metadata_value("Author")
        except UnicodeError:
            return "", ""


def drawn_page(file: InputFile, index: int, longest_side: int) -> tuple[PageLayout, Image]:
    """Turned and cropped as a viewer shows it."""
    entry = file.entry
    # PDFium reads only what it needs of a file that lies on the disk as it is.
    source = entry.path if entry.member is None and entry.path.endswith(entry.suffix) else None
    with _using_pdfium(file), closing(pdfium.PdfDocument(source or entry.read())) as pdf:
        page = pdf[index]
        size = page.get_size()
        bitmap = page.render(min(PIXELS_PER_POINT, longest_side / max(*size, 1)))
        printed = PrintedPage("", TextLayer(page, with_letters=True).blocks())
        return PageLayout(printed, Box(0, 0, *size)), bitmap.to_pil().copy()


def _pages(file: InputFile, data: bytes) -> Iterator[PrintedPage]:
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
                    yield PrintedPage(_number(pdf, index), TextLayer(page).blocks())


def _number(pdf: pdfium.PdfDocument, index: int) -> str:
    """As a PDF viewer shows it."""
    try:
        return pdf.get_page_label(index).strip() or str(index + 1)
    except UnicodeError:
        return str(index + 1)
