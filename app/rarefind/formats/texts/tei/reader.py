"""TEI with its labels inline. A newspaper column is a document, and each typed element a span.

A label adds nothing to the text, so that the text is the same with and without the labels.
"""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator
from itertools import compress, pairwise

import numpy as np

from rarefind.core.errors import UserError
from rarefind.data.document import Document, Span, place_at
from rarefind.data.ranges import as_ranges
from rarefind.data.source import NAME_TYPES
from rarefind.data.tokens import to_codes
from rarefind.formats.input_file import InputFile
from rarefind.formats.texts.common.running_text import SPACE
from rarefind.formats.texts.common.xml import Element, any_namespace, local_name, read_xml
from rarefind.formats.texts.tei import breaks, editing, header, standoff

_TEXTS = any_namespace("TEI TEI.2")
# The type of others, such as `head` or `measure`, only says what sort of heading or measure it is.
_LABELLED = any_namespace(
    "div div0 div1 div2 div3 div4 div5 div6 div7 floatingText seg p ab s cl phr rs name q quote "
    "said cit lg l sp u item entry"
)
_NAMES = any_namespace(" ".join(NAME_TYPES))
_UNITS = {"pb": "page", "cb": "column"}
_CITED = (None, *_UNITS.values())
_WORD_END = re.compile(r"(?<=\S)\S{0,40}")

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
    editors_notes = 0
    for number, tei in enumerate(texts, 1):
        # Each text of a collection is an issue or a book of its own.
        group = f"{file.name}#{number}" if len(texts) > 1 else ""
        fields = file.fields(**header.fields(tei), group=group)
        editing.remove_unread(tei)
        editing.choose_readings(tei)
        moved_notes, left_out = editing.set_notes_apart(tei)
        editors_notes += left_out
        yield from _documents(tei, moved_notes, group or file.name, fields, file.options.names)
    if editors_notes:
        file.note(f"the editor's notes ({editors_notes:,}) are not part of the text.")


def _documents(
    tei: Element,
    moved_notes: dict[Element, Element],
    name: str,
    fields: dict[str, str],
    names: bool,
) -> Iterator[Document]:
    citations, columns = _milestones(tei)
    labelled, labels = _labelled(tei, names)
    text, (extents, marks, notes, origins) = breaks.text_of(
        tei, list(citations), labelled, citations, moved_notes, moved_notes.values()
    )
    offsets = dict(zip(citations, marks[:, 1].tolist(), strict=True))
    places = [(offsets[mark], cited) for mark, cited in citations.items()]
    places = _with_notes(places, zip(notes.tolist(), origins[:, 0].tolist(), strict=True))
    # A masthead before the first column's mark goes with that column, and a broken word with the
    # column in which it begins.
    cuts = [offsets[mark] for mark in columns[1:]]
    cuts = [rest.end() if (rest := _WORD_END.match(text, cut)) else cut for cut in cuts]

    is_blank = to_codes(f"{text}.") <= SPACE
    spans, kept = _trimmed(extents, is_blank)
    labels = list(compress(labels, kept))
    ranges, _ = _trimmed(as_ranges(pairwise([0, *cuts, len(text)])), is_blank)
    for number, (first, stop) in enumerate(ranges.tolist(), 1):
        within = slice(*spans[:, 0].searchsorted([first, stop]))
        starts, ends = (np.minimum(spans[within], stop) - first).T.tolist()
        yield Document(
            f"{name}#{number}" if cuts else name,
            text[first:stop],
            tuple(map(Span, starts, ends, labels[within])),
            ((0, stop - first),) if labels else (),
            fields,
            _places_within(places, first, stop),
            presumed=bool(labels),
        )


def _labelled(tei: Element, names: bool) -> tuple[list[Element], list[str]]:
    """An element comes twice if it has both a type and a subtype."""
    elements, labels = list[Element](), list[str]()
    for element in tei.iter(*_LABELLED, *_NAMES * names):
        if names and (tag := local_name(element)) in NAME_TYPES:
            elements.append(element)
            labels.append(tag)
            continue
        for key, value in element.items():
            if key in ("type", "subtype") and (label := value.strip()):
                if elements and elements[-1] is element and labels[-1] == label:
                    continue
                elements.append(element)
                labels.append(label)
    return elements, labels


def _trimmed(ranges: np.ndarray, is_blank: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Without a space at either edge, and which of them are then not empty."""
    starts, ends = ranges.T
    ranges = np.column_stack([starts + is_blank[starts], ends - is_blank[ends - 1]])
    kept = ranges[:, 0] < ranges[:, 1]
    return ranges[kept], kept


def _milestones(tei: Element) -> tuple[dict[Element, str], list[Element]]:
    """How to cite what follows each page or column mark, and which of the marks are columns."""
    marks = [mark for mark in tei.iter(editing.PLACE_MARKS) if mark.get("unit") in _CITED]
    units = {mark: _UNITS.get(local_name(mark)) or mark.get("unit") for mark in marks}
    pages, columns = (
        _of_one_edition([mark for mark in marks if units[mark] == unit])
        for unit in ("page", "column")
    )
    # Among numbered pages, a mere count must not pass for a number.
    unnumbered = "[{}]" if any(mark.get("n", "").strip() for mark in pages) else "{}"
    citations, page, count, column = {}, "", 0, 0
    for mark in filter({*pages, *columns}.__contains__, marks):
        number = mark.get("n", "").strip()
        if units[mark] == "page":
            count, column = count + 1, 0
            citations[mark] = page = f"p. {number or unnumbered.format(count)}"
        else:
            column += 1
            citations[mark] = f"{page}, col. {number or column}".removeprefix(", ")
    return citations, columns


def _of_one_edition(marks: list[Element]) -> list[Element]:
    """The source's own marks name no edition. If all do, the first is followed."""
    editions = [mark.get("ed") or mark.get("edRef") for mark in marks]
    chosen = None if None in editions else next(iter(editions), None)
    return [mark for mark, edition in zip(marks, editions, strict=True) if edition == chosen]


def _with_notes(places: list[Place], notes: Iterable[tuple[list[int], int]]) -> list[Place]:
    """A moved note is cited by the page on which it stood."""

    extra = []
    for (start, end), origin in sorted(notes):
        if (stood := place_at(places, origin)) != place_at(places, start):
            extra += [(start, stood), (end, place_at(places, end))]
    return sorted([*places, *extra], key=lambda place: place[0])


def _places_within(places: list[Place], first: int, stop: int) -> tuple[Place, ...]:
    since = bisect_right(places, first, key=lambda place: place[0])
    until = bisect_left(places, stop, key=lambda place: place[0])
    within = places[max(since - 1, 0) : until]
    return tuple({max(offset - first, 0): name for offset, name in within}.items())
