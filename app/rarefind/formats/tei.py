"""TEI P4 and P5. A newspaper column is a document, and each typed division is a span."""

import re
from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from html.entities import html5
from itertools import pairwise

import numpy as np
from lxml import etree

from rarefind.core.errors import UserError
from rarefind.data.document import Document, Span
from rarefind.data.tokens import to_codes
from rarefind.formats import tei_standoff
from rarefind.formats.layout import SPACE, lay_out, trimmed_span
from rarefind.formats.passage import Passage

# Unicode keeps these two for a program's own use. They stand in the text for structure.
_BREAK, _MARK = "\ufdd0", "\ufdd1"
_ENTITY = re.compile(rb"&(?!amp;|lt;|gt;)([A-Za-z][A-Za-z0-9]{1,31};)")


def _any_namespace(names: str) -> list[str]:
    return [f"{{*}}{name}" for name in names.split()]


_BLOCKS = _any_namespace(
    "p ab head l item row opener closer dateline byline signed salute trailer speaker stage "
    "titlePart docImprint u"
)
_LABELLED = _any_namespace("div div0 div1 div2 div3 div4 div5 div6 div7 seg")
_SEPARATORS = _any_namespace("lb cell note label gap space")
_MILESTONES = _any_namespace("milestone pb cb")
_UNREAD = _any_namespace("figDesc fw rdg teiHeader")
_AS_PRINTED = _any_namespace("sic orig abbr")


class _Nothing(etree.Resolver):
    """Answers every request for a DTD or an entity, which libxml2 would else look for on disk."""

    def resolve(self, url: str, public_id: str, context: object) -> object:
        return self.resolve_string("", context)


@dataclass
class _Marks:
    """What the marks in the text stand for, as positions in their sequence."""

    count: int = 0
    spans: list[tuple[int, int, str]] = field(default_factory=list)
    places: list[tuple[int, str]] = field(default_factory=list)
    columns: list[int] = field(default_factory=list)


def read(passage: Passage) -> Iterator[Document]:
    root = _parse(passage)
    texts = list(root.iter("{*}TEI", "{*}TEI.2"))
    if not texts:
        raise UserError(
            f"{passage.name} is XML, but not TEI: it has no TEI element. "
            "Convert it to TEI, or save its text as a plain text file."
        )
    for number, tei in enumerate(texts, 1):
        if tei_standoff.holds_document(tei):
            yield tei_standoff.read(tei, passage)
        elif (body := tei.find("{*}text")) is not None:
            # Each text of a teiCorpus is an issue or a book of its own.
            name = f"{passage.name}#{number}" if len(texts) > 1 else passage.name
            fields = passage.fields(**_about(tei), group=name * (len(texts) > 1))
            yield from _columns(body, name, fields)


def _parse(passage: Passage) -> etree._Element:
    data = passage.entry.read()
    encoding = passage.options.encoding
    if encoding or b"\0" in data[:100]:
        data, encoding = passage.text().encode(errors="replace"), "utf-8"
    parser = etree.XMLParser(
        encoding=encoding,
        resolve_entities=False,
        no_network=True,
        remove_comments=True,
        remove_pis=True,
        collect_ids=False,
    )
    parser.resolvers.add(_Nothing())
    declared = set(re.findall(rb"<!ENTITY\s+(\w+)", data[:65536]))

    def spelt_out(entity: re.Match[bytes]) -> bytes:
        """The DTD that defines &mdash; and its kin is never fetched; HTML has the same names."""
        characters = None if entity[1][:-1] in declared else html5.get(entity[1].decode())
        return b"".join(b"&#%d;" % ord(c) for c in characters) if characters else entity[0]

    try:
        root = etree.fromstring(_ENTITY.sub(spelt_out, data).lstrip(), parser)
    except etree.XMLSyntaxError as error:
        cause = re.sub(r", line \d+, column \d+$", "", error.msg or "").strip()
        raise passage.error(
            error.lineno or 1, f"the XML cannot be read ({cause}). Correct it there."
        ) from error
    if unknown := [e for e in parser.error_log if e.type_name == "WAR_UNDECLARED_ENTITY"]:
        passage.note(f"undefined entities were left out (first on line {unknown[0].line:,}).")
    return root


def _about(tei: etree._Element) -> dict[str, str]:
    title = tei.find("{*}teiHeader/{*}fileDesc/{*}titleStmt/{*}title")
    stated = (
        date.get("when") or date.get("value") or (date.text or "").strip()
        for path in ("{*}teiHeader//{*}sourceDesc", "{*}text/{*}front", "{*}teiHeader")
        for within in tei.iterfind(path)
        for date in within.iter("{*}date", "{*}docDate")
    )
    return {
        "title": "" if title is None else " ".join(_text_of(title).split()).rstrip("."),
        "date": next((d[:10] for d in stated if re.fullmatch(r"\d{4}(-\d\d){0,2}(T.*)?", d)), ""),
    }


def _text_of(element: etree._Element) -> str:
    return etree.tostring(element, method="text", encoding="unicode", with_tail=False)


def _columns(body: etree._Element, name: str, fields: dict[str, str]) -> Iterator[Document]:
    _mark_layout(body)
    marks = _mark_structure(body)
    codes = to_codes(_text_of(body))
    is_mark = codes == ord(_MARK)
    if np.count_nonzero(is_mark) != marks.count:
        raise UserError(f"{name} holds U+FDD1, which is not a character. Remove it.")
    origins = np.flatnonzero(~is_mark)
    codes = codes.take(origins)
    breaks = np.flatnonzero(codes == ord(_BREAK))
    codes[breaks] = SPACE
    layout = lay_out(codes, origins, breaks)
    text, offsets = layout.text, layout.at(np.flatnonzero(is_mark))

    edges = [0, *(offsets[mark] for mark in marks.columns), len(text)]
    columns = [span for a, b in pairwise(edges) if (span := trimmed_span(text, a, b, ""))]
    starts = [column.start for column in columns]
    spans: list[list[Span]] = [[] for _ in columns]
    for first, last, label in marks.spans:
        if span := trimmed_span(text, offsets[first], offsets[last], label):
            index = bisect_right(starts, span.start) - 1
            start, end = starts[index], min(span.end, columns[index].end)
            spans[index].append(Span(span.start - start, end - start, label))

    places = [(offsets[mark], place) for mark, place in marks.places]
    for number, (column, found) in enumerate(zip(columns, spans, strict=True), 1):
        size = column.end - column.start
        document = Document(name, text[column.start : column.end], tuple(found), fields=fields)
        yield replace(
            document,
            id=f"{name}#{number}" if marks.columns else name,
            checked=((0, size),) if marks.spans else (),
            places=_places_within(places, column),
        )


def _places_within(places: list[tuple[int, str]], column: Span) -> tuple[tuple[int, str], ...]:
    first = max(bisect_right(places, column.start, key=lambda place: place[0]) - 1, 0)
    stop = bisect_right(places, column.end - 1, key=lambda place: place[0])
    return tuple({max(at - column.start, 0): name for at, name in places[first:stop]}.items())


def _mark_layout(body: etree._Element) -> None:
    """A division adds nothing, so that the text is the same with and without the labels."""
    etree.strip_elements(body, *_UNREAD, with_tail=False)
    for choice in list(body.iter("{*}choice")):
        printed = list(choice.iterchildren(*_AS_PRINTED))
        kept = [child for child in choice if child not in printed][:1] or printed[:1]
        for child in kept:
            child.tail = None
        choice.text, choice[:] = None, kept
    for element in body.iter(*_BLOCKS):
        element.text = _BREAK + (element.text or "")
        element.tail = _BREAK + (element.tail or "")
    for element in body.iter(*_SEPARATORS):
        if element.get("break") == "no":
            _join_word(element)
        else:
            element.text = " " + (element.text or "")
            element.tail = " " + (element.tail or "")


def _join_word(element: etree._Element) -> None:
    element.tail = (element.tail or "").lstrip()
    if (before := element.getprevious()) is not None:
        before.tail = (before.tail or "").rstrip()
    else:
        parent = element.getparent()
        parent.text = (parent.text or "").rstrip()


def _mark_structure(body: etree._Element) -> _Marks:
    marks = _Marks()
    opened: list[tuple[etree._Element, int, str]] = []
    page, pages, column = "", 0, 0

    def close_until(ancestor: etree._Element | None) -> None:
        while opened and opened[-1][0] is not ancestor:
            element, first, label = opened.pop()
            element.tail = _MARK + (element.tail or "")
            marks.spans.append((first, marks.count, label))
            marks.count += 1

    for element in body.iter(*_LABELLED, *_MILESTONES):
        if (unit := element.get("unit")) == "sentence":
            continue
        tag = element.tag.rpartition("}")[2]
        unit = {"pb": "page", "cb": "column"}.get(tag, unit)
        label = "" if tag in ("milestone", "pb", "cb") else element.get("type", "").strip()
        if not label and unit not in ("page", "column"):
            continue
        close_until(_innermost(element, opened))
        if label:
            opened.append((element, marks.count, label))
        elif unit == "page":
            pages, column = pages + 1, 0
            page = f"p. {element.get('n') or pages}"
            marks.places.append((marks.count, page))
        else:
            column += 1
            place = f"{page}, col. {element.get('n') or column}".removeprefix(", ")
            marks.places.append((marks.count, place))
            marks.columns.append(marks.count)
        gap = "" if label or element.get("break") == "no" else " "
        element.text = gap + _MARK + (element.text or "")
        marks.count += 1
    close_until(None)
    return marks


def _innermost(
    element: etree._Element, opened: list[tuple[etree._Element, int, str]]
) -> etree._Element | None:
    """Which of the opened elements holds this one most closely."""
    candidates = [candidate for candidate, _, _ in opened]
    return next((parent for parent in element.iterancestors() if parent in candidates), None)
