"""ALTO, versions 1 to 4."""

from collections.abc import Iterator

from rarefind.core.errors import UserError
from rarefind.data.document import Document
from rarefind.data.tokens import HYPHENS, SOFT_HYPHEN
from rarefind.formats.input_file import InputFile
from rarefind.formats.texts.common.xml import Element, read_xml
from rarefind.formats.texts.ocr.layout import NOWHERE, Box, PageLayout, PrintedLine, PrintedPage
from rarefind.formats.texts.ocr.lines import ocr_document, page_number

_UNITS_PER_INCH = {"mm10": 254, "inch1200": 1200}


def read(file: InputFile) -> Iterator[Document]:
    root, pages = _pages(file)
    ranks = _ranks(root)
    # Programs that count from 0 would have every page cited one too low.
    counts_from_one = pages[0].get("PHYSICAL_IMG_NR") != "0"

    def read_page(index: int, page: Element) -> PrintedPage:
        stated = page.get("PRINTED_IMG_NR") or page.get("PHYSICAL_IMG_NR", "") * counts_from_one
        return PrintedPage(page_number(stated.strip(), index, len(pages)), _lines(page, ranks))

    yield ocr_document(file, (read_page(*numbered) for numbered in enumerate(pages)))


def layout(file: InputFile, index: int) -> PageLayout:
    root, pages = _pages(file)
    page = pages[index]
    unit = root.findtext("{*}Description/{*}MeasurementUnit", "").strip()
    return PageLayout(
        PrintedPage("", _lines(page, _ranks(root), with_words=True)),
        _box(page, "0"),
        root.findtext("{*}Description/{*}sourceImageInformation/{*}fileName", "").strip(),
        index,
        _UNITS_PER_INCH.get(unit, 0),
    )


def _pages(file: InputFile) -> tuple[Element, list[Element]]:
    root = read_xml(file)
    if not (pages := root.findall(".//{*}Layout/{*}Page")):
        raise UserError(f"{file.name} has no ALTO page. Export it again from your OCR program.")
    return root, pages


def _ranks(root: Element) -> dict[str, int]:
    references = root.iterfind(".//{*}ReadingOrder//{*}ElementRef")
    order = (name for reference in references for name in reference.get("REF", "").split())
    return {name: rank for rank, name in enumerate(order)}


def _lines(
    page: Element, ranks: dict[str, int], with_words: bool = False
) -> list[list[PrintedLine]]:
    def lines_of(block: Element) -> list[PrintedLine]:
        is_marginal = any(outer.tag.endswith("Margin") for outer in block.iterancestors())
        return [_line(line, is_marginal, with_words) for line in block.iter("{*}TextLine")]

    return list(map(lines_of, _blocks(page, ranks)))


def _blocks(page: Element, ranks: dict[str, int]) -> list[Element]:
    """In the order that the file states, else as they stand, with the margins around the rest."""

    def rank(block: Element) -> tuple[int, bool]:
        outer = list(block.iterancestors())
        named = (each.get("ID") for each in (block, *outer, *block.iter("{*}TextLine")))
        stated = next((ranks[name] for name in named if name in ranks), len(ranks))
        margins = [each.tag for each in outer if each.tag.endswith("Margin")]
        return stated, bool(margins) and not margins[0].endswith("TopMargin")

    blocks = sorted(page.iter("{*}TextBlock"), key=rank)
    if ranks:
        return blocks
    by_id = {block.get("ID"): block for block in blocks if block.get("ID")}
    followers = {by_id.get(block.get("IDNEXT")) for block in blocks}
    ordered: dict[Element, None] = {}
    for block in [*(each for each in blocks if each not in followers), *blocks]:
        while block is not None and block not in ordered:
            ordered[block] = None
            block = by_id.get(block.get("IDNEXT"))
    return list(ordered)


def _line(line: Element, is_marginal: bool, with_words: bool) -> PrintedLine:
    words = line.findall("{*}String")
    text = " ".join(word.get("CONTENT", "") for word in words).rstrip()
    if text and text[-1] not in HYPHENS:
        if (hyphen := line.find("{*}HYP")) is not None:
            sign = hyphen.get("CONTENT", "")
            text += sign if len(sign) == 1 and sign in HYPHENS else "-"
        elif words[-1].get("SUBS_TYPE") == "HypPart1":
            text += SOFT_HYPHEN
    boxes = tuple((word.get("CONTENT", ""), _box(word)) for word in words) if with_words else ()
    return PrintedLine(text, _box(line), boxes, is_marginal)


def _box(element: Element, corner: str = "") -> Box:
    try:
        left, top = float(element.get("HPOS", corner)), float(element.get("VPOS", corner))
        width, height = float(element.get("WIDTH", "")), float(element.get("HEIGHT", ""))
    except ValueError:
        return NOWHERE
    return Box(left, top, left + width, top + height)
