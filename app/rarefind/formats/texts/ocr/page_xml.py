"""PAGE XML, as Transkribus, eScriptorium and OCR-D write it."""

import re
from collections.abc import Container, Iterable, Iterator

from rarefind.core.errors import UserError
from rarefind.data.document import Document
from rarefind.formats.input_file import InputFile
from rarefind.formats.texts.common.xml import Element, any_namespace, read_xml
from rarefind.formats.texts.ocr.layout import NOWHERE, Box, PageLayout, PrintedLine, PrintedPage
from rarefind.formats.texts.ocr.lines import ocr_document, page_number

_NAMES = ("TextRegion", "TableCell")
_REGIONS = any_namespace(" ".join(_NAMES))
_CUSTOM_INDEX = re.compile(r"readingOrder\s*\{\s*index:\s*(\d+)")
_MARGINAL = re.compile(
    r"(?:^|type:\s*)(?:header|footer|page-number|catch-word|signature-mark|marginalia|footnote)"
)
_POINT = re.compile(r"(-?\d{1,9})(?:\.\d*)?,(-?\d{1,9})")


def read(file: InputFile) -> Iterator[Document]:
    pages = _pages(file)
    yield ocr_document(file, (_page(page, index, len(pages)) for index, page in enumerate(pages)))


def layout(file: InputFile, index: int) -> PageLayout:
    pages = _pages(file)
    page, image = pages[index], pages[index].get("imageFilename", "")
    size = _POINT.fullmatch(f"{page.get('imageWidth')},{page.get('imageHeight')}")
    return PageLayout(
        _page(page, index, len(pages), with_words=True),
        Box(0, 0, int(size[1]), int(size[2])) if size else NOWHERE,
        image,
        sum(earlier.get("imageFilename", "") == image for earlier in pages[:index]),
    )


def _pages(file: InputFile) -> list[Element]:
    if not (pages := read_xml(file).findall(".//{*}Page")):
        raise UserError(f"{file.name} has no PAGE page. Export it again from your OCR program.")
    return pages


def _page(page: Element, index: int, count: int, with_words: bool = False) -> PrintedPage:
    """Regions that the reading order leaves out come last."""
    regions = {each.get("id"): each for each in page.iter() if each.tag.endswith("Region")}
    named = (each.get("regionRef") for each in _in_order(page.findall("{*}ReadingOrder")))
    listed = dict.fromkeys(regions[name] for name in named if name and name in regions)
    ordered = dict.fromkeys(
        inner for outer in (*listed, page) for inner in _in_order([outer], listed)
    )
    blocks = {each: _lines(each, with_words) for each in ordered if each.tag.endswith(_NAMES)}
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


def _lines(region: Element, with_words: bool) -> list[PrintedLine]:
    is_marginal = bool(_MARGINAL.search(f"{region.get('type', '')} {region.get('custom', '')}"))
    in_order = _by_index(region.iterfind("{*}TextLine"))
    lines = [_line(line, is_marginal, with_words) for line in in_order]
    inner = (text for each in region.iterdescendants(_REGIONS) for text in each.iter("{*}Unicode"))
    # A region's own text repeats that of its parts, where they have any.
    if any(line.text.strip() for line in lines) or any(text.text for text in inner):
        return lines
    box = _box(region) if with_words else NOWHERE
    return [PrintedLine(text, box, (), is_marginal) for text in _text(region).split("\n")]


def _line(line: Element, is_marginal: bool, with_words: bool) -> PrintedLine:
    words = line.findall("{*}Word")
    text = _text(line) or " ".join(map(_word, words))
    boxes = tuple((_word(word), _box(word)) for word in words) if with_words else ()
    return PrintedLine(text, _box(line), boxes, is_marginal)


def _word(word: Element) -> str:
    return _text(word) or "".join(map(_text, word.iterfind("{*}Glyph")))


def _box(element: Element) -> Box:
    """Until 2013, each point was an element."""
    if (outline := element.find("{*}Coords")) is None:
        return NOWHERE
    listed = outline.get("points") or " ".join(f"{p.get('x')},{p.get('y')}" for p in outline)
    if not (points := _POINT.findall(listed)):
        return NOWHERE
    across, down = ([int(value) for value in axis] for axis in zip(*points, strict=True))
    return Box(min(across), min(down), max(across), max(down))


def _text(element: Element) -> str:
    """Of several readings, that with the lowest index is the main one."""
    for reading in _by_index(element.iterfind("{*}TextEquiv")):
        return (reading.findtext("{*}Unicode") or reading.findtext("{*}PlainText") or "").strip()
    return ""
