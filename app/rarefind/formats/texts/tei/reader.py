"""TEI with its labels inline. A newspaper column is a document, and each typed division a span.

A division adds nothing to the text, so that the text is the same with and without the labels.
"""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from itertools import islice, pairwise
from secrets import token_hex
from string import whitespace

import numpy as np
from lxml import etree

from rarefind.core.errors import UserError
from rarefind.data.document import Document, Span
from rarefind.data.tokens import to_codes
from rarefind.formats.input_file import InputFile
from rarefind.formats.texts.common.running_text import running_text
from rarefind.formats.texts.common.xml import Element, any_namespace, plain_text, read_xml
from rarefind.formats.texts.tei import standoff

_TEXTS = any_namespace("TEI TEI.2")
_DIVISIONS = any_namespace("div div0 div1 div2 div3 div4 div5 div6 div7 seg")
_BLOCKS = any_namespace(
    "p ab head l item row opener closer dateline byline signed salute trailer speaker stage "
    "titlePart docImprint u"
)
_SEPARATORS = any_namespace("lb pb cb cell note label gap space")  # of words
_UNREAD = any_namespace("figDesc fw rdg teiHeader facsimile standOff")
_EDITED = any_namespace("corr reg expan")
_UNITS = {"pb": "page", "cb": "column"}
# These stand in the text for structure, while lxml gathers it. Being random, they are in no file.
_BREAK, _MARK = f"[{token_hex(6)}]", f"[{token_hex(6)}]"

Place = tuple[int, str]


def read(file: InputFile) -> Iterator[Document]:
    root = read_xml(file)
    if standoff.is_standoff(root):
        yield from standoff.read(root, file)
        return
    found = list(root.iter(_TEXTS))
    collections = {outer for tei in found for outer in tei.iterancestors(_TEXTS)}
    texts = [tei for tei in found if tei not in collections]
    if not texts:
        raise UserError(
            f"{file.name} is XML, but not TEI: it has no TEI element. "
            "Convert it to TEI, or save its text as a plain text file."
        )
    for number, tei in enumerate(texts, 1):
        # Each text of a collection is an issue or a book of its own.
        group = f"{file.name}#{number}" if len(texts) > 1 else ""
        fields = file.fields(title=_title(tei), date=_date(tei), group=group)
        yield from _documents(tei, group or file.name, fields)


def _title(tei: Element) -> str:
    title = tei.find("{*}teiHeader//{*}title")
    return "" if title is None else plain_text(title).rstrip(".")


def _date(tei: Element) -> str:
    for name in any_namespace("sourceDesc front teiHeader"):
        for section in islice(tei.iter(name), 1):
            for date in islice(section.iter(any_namespace("date docDate")), 20):
                stated = (date.get("when") or date.get("value") or plain_text(date)).strip()
                if re.fullmatch(r"\d{4}(-\d\d){0,2}(T.*)?", stated):
                    return stated[:10]
    return ""


def _documents(tei: Element, name: str, fields: dict[str, str]) -> Iterator[Document]:
    citations, columns = _milestones(tei)
    divisions = [division for division in tei.iter(_DIVISIONS) if division.get("type", "").strip()]
    _mark_edges(tei, list(citations))
    text, extents = _text(tei, [*divisions, *citations])

    def trimmed(start: int, end: int) -> tuple[int, int]:
        if text.startswith((" ", "\n"), start):
            start += 1
        return start, end - 1 if text.endswith((" ", "\n"), 0, end) else end

    spans = [(*trimmed(*extents[d]), d.get("type").strip()) for d in divisions if d in extents]
    spans = [(start, end, label) for start, end, label in spans if start < end]
    starts = [start for start, _, _ in spans]
    places = [(extents[mark][1], cited) for mark, cited in citations.items() if mark in extents]
    # A masthead before the first column's mark goes with that column.
    cuts = [extents[mark][1] for mark in columns[1:] if mark in extents]
    ranges = [trimmed(*edges) for edges in pairwise([0, *cuts, len(text)])]
    for number, (first, stop) in enumerate((r for r in ranges if r[0] < r[1]), 1):
        within = spans[bisect_left(starts, first) : bisect_left(starts, stop)]
        yield Document(
            f"{name}#{number}" if cuts else name,
            text[first:stop],
            tuple(Span(start - first, min(end, stop) - first, kind) for start, end, kind in within),
            ((0, stop - first),) if spans else (),
            fields,
            _places_within(places, first, stop),
            presumed=bool(spans),
        )


def _milestones(tei: Element) -> tuple[dict[Element, str], list[Element]]:
    """How to cite what follows each page or column mark, and which of the marks are columns."""
    citations, columns = {}, []
    page, pages, column = "", 0, 0
    for mark in tei.iter(any_namespace("pb cb milestone")):
        unit = _UNITS.get(mark.tag.rpartition("}")[2]) or mark.get("unit")
        if unit == "page":
            pages, column = pages + 1, 0
            citations[mark] = page = f"p. {mark.get('n', '').strip() or pages}"
        elif unit == "column":
            column += 1
            number = mark.get("n", "").strip() or column
            citations[mark] = f"{page}, col. {number}".removeprefix(", ")
            columns.append(mark)
    return citations, columns


def _places_within(places: list[Place], first: int, stop: int) -> tuple[Place, ...]:
    since = bisect_right(places, first, key=lambda place: place[0])
    until = bisect_left(places, stop, key=lambda place: place[0])
    within = places[max(since - 1, 0) : until]
    return tuple({max(offset - first, 0): name for offset, name in within}.items())


def _mark_edges(tei: Element, milestones: list[Element]) -> None:
    """Puts into the text the breaks between paragraphs and words that only tags showed."""
    separators = dict.fromkeys([*tei.iter(_SEPARATORS), *milestones])
    for separator in [each for each in separators if each.get("break") == "no"]:
        _join_word(separator)
        del separators[separator]
    for separator in separators:
        _surround(separator, " ")
    for block in tei.iter(_BLOCKS):
        _surround(block, _BREAK)


def _join_word(separator: Element) -> None:
    """Takes out the white space around a line break in the middle of a word."""
    previous, parent = separator.getprevious(), separator.getparent()
    if previous is None:
        parent.text = (parent.text or "").rstrip(whitespace)
    else:
        previous.tail = (previous.tail or "").rstrip(whitespace)
    separator.tail = (separator.tail or "").lstrip(whitespace)


def _surround(element: Element, edge: str) -> None:
    element.text = edge + (element.text or "")
    element.tail = edge + (element.tail or "")


def _text(tei: Element, wanted: list[Element]) -> tuple[str, dict[Element, list[int]]]:
    """The text, and where each wanted element begins and ends, unless it is in an unread part."""
    for number, element in enumerate(wanted):
        _surround(element, f"{_MARK}{number}{_MARK}")
    for choice in list(tei.iter("{*}choice")):
        for edited in islice(choice.iter(_EDITED), 1):
            choice.text = edited.tail = None
            choice[:] = [edited]
    etree.strip_elements(tei, *_UNREAD, with_tail=False)
    marked = etree.tostring(tei, method="text", encoding=str, with_tail=False)
    # XML forbids \1, which counts as white space.
    pieces = marked.replace(_BREAK, "\1").split(_MARK)
    texts, numbers = pieces[::2], pieces[1::2]
    codes = to_codes("".join(texts))
    running = running_text(codes, np.empty(0, np.int64), np.flatnonzero(codes == 1))
    offsets = running.text_offsets(np.cumsum([len(text) for text in texts[:-1]]))
    extents: dict[Element, list[int]] = {}
    for number, offset in zip(map(int, numbers), offsets, strict=True):
        extents.setdefault(wanted[number], []).append(offset)
    return running.text, extents
