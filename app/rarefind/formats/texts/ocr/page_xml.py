"""PAGE XML, as Transkribus, eScriptorium and OCR-D write it."""

import re
from collections.abc import Container, Iterable, Iterator

from rarefind.core.errors import UserError
from rarefind.data.document import Document
from rarefind.formats.input_file import InputFile
from rarefind.formats.texts.common.xml import Element, any_namespace, read_xml
from rarefind.formats.texts.ocr.lines import PrintedLine, PrintedPage, ocr_document, page_number

_NAMES = ("TextRegion", "TableCell")
_REGIONS = any_namespace(" ".join(_NAMES))
_CUSTOM_INDEX = re.compile(r"readingOrder\s*\{\s*index:\s*(\d+)")


def read(file: InputFile) -> Iterator[Document]:
    if not (pages := read_xml(file).findall(".//{*}Page")):
        raise UserError(f"{file.name} has no PAGE page. Export it again from your OCR program.")
    yield ocr_document(file, (_page(page, index, len(pages)) for index, page in enumerate(pages)))


def _page(page: Element, index: int, count: int) -> PrintedPage:
    """Regions that the reading order leaves out come last."""
    regions = {each.get("id"): each for each in page.iter() if each.tag.endswith("Region")}
    named = (each.get("regionRef") for each in _in_order(page.findall("{*}ReadingOrder")))
    listed = dict.fromkeys(regions[name] for name in named if name and name in regions)
    ordered = dict.fromkeys(
        inner for outer in (*listed, page) for inner in _in_order([outer], listed)
    )
    blocks = {region: _lines(region) for region in ordered if region.tag.endswith(_NAMES)}
    numbers = (
        "".join(line.text for line in lines).strip(" .-–—[]()")
        for region, lines in blocks.items()
        if "page-number" in region.get("type", "") + region.get("custom", "")
    )
    return PrintedPage(page_number(next(numbers, "")[:20], index, count), list(blocks.values()))


def _in_order(elements: list[Element], apart: Container[Element] = ()) -> Iterator[Element]:
    """These and all that they hold, down to lines, except what has a place `apart` from them."""
    waiting = elements[::-1]
    while waiting:
        yield (element := waiting.pop())
        if not element.tag.endswith("TextLine"):
            waiting += [inner for inner in _by_index(element)[::-1] if inner not in apart]


def _by_index(elements: Iterable[Element]) -> list[Element]:
    def index(element: Element) -> float:
        custom = _CUSTOM_INDEX.search(element.get("custom", ""))
        stated = element.get("index") or (custom[1] if custom else "")
        return int(stated) if re.fullmatch(r"-?\d{1,9}", stated) else float("inf")

    return sorted(elements, key=index)


def _lines(region: Element) -> list[PrintedLine]:
    lines = [_line(line) for line in _by_index(region.iterfind("{*}TextLine"))]
    inner = (text for each in region.iterdescendants(_REGIONS) for text in each.iter("{*}Unicode"))
    # A region's own text repeats that of its parts, where they have any.
    if any(line.text.strip() for line in lines) or any(text.text for text in inner):
        return lines
    return [PrintedLine(text) for text in _text(region).split("\n")]


def _line(line: Element) -> PrintedLine:
    text = _text(line) or " ".join(
        _text(word) or "".join(map(_text, word.iterfind("{*}Glyph")))
        for word in line.iterfind("{*}Word")
    )
    outline = line.find("{*}Coords")
    points = re.findall(
        r"(\d{1,9}),(\d{1,9})", "" if outline is None else outline.get("points", "")
    )
    if not points:
        return PrintedLine(text)
    across, down = ([int(value) for value in axis] for axis in zip(*points, strict=True))
    return PrintedLine(text, min(across), max(down) - min(down))


def _text(element: Element) -> str:
    """Of several readings, that with the lowest index is the main one."""
    for reading in _by_index(element.iterfind("{*}TextEquiv")):
        return (reading.findtext("{*}Unicode") or reading.findtext("{*}PlainText") or "").strip()
    return ""
