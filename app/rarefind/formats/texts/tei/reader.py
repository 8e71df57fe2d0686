"""TEI P4 and P5. A newspaper column is a document, and each typed division is a span.

A division adds nothing to the text, so that the text is the same with and without the labels.
"""

import html
import re
from bisect import bisect_right
from collections.abc import Iterator

import numpy as np

from rarefind.core.errors import UserError
from rarefind.data.document import Document, Span
from rarefind.data.tokens import to_codes
from rarefind.formats.input_file import InputFile
from rarefind.formats.texts.common.running_text import SPACE, lay_out, mask_of
from rarefind.formats.texts.xml_tags import Tags, plain_xml

STAND_OFF = b'<spanGrp type="checked"'  # in Rarefind's own exports

_BLOCKS = (
    "p ab head l item row opener closer dateline byline signed salute trailer speaker stage "
    "titlePart docImprint u"
)
_LABELLED = "div div0 div1 div2 div3 div4 div5 div6 div7 seg"
_SEPARATORS = "lb pb cb cell note label gap space"
_UNREAD = "figDesc fw rdg teiHeader facsimile standOff"
_BREAK, _MARK = 1, 2  # XML forbids these characters, so they can stand in the text for structure

Place = tuple[int, str]


def read(passage: InputFile) -> Iterator[Document]:
    data = plain_xml(passage)
    if STAND_OFF in data:
        from rarefind.formats.texts.tei import standoff

        yield from standoff.read(data, passage)
        return
    whole = Tags(data)
    texts = whole.elements("TEI TEI.2").tolist()
    # One that holds others is a collection, as a teiCorpus is.
    texts = [
        one
        for one, after in zip(texts, [*texts[1:], None], strict=False)
        if not after or after[0] > one[1]
    ]
    if not texts:
        raise UserError(
            f"{passage.name} is XML, but not TEI: it has no TEI element. "
            "Convert it to TEI, or save its text as a plain text file."
        )
    for number, (first, last) in enumerate(texts, 1):
        tags = whole if first == 0 else Tags(data[whole.starts[first] : whole.ends[last]])
        # Each text of a collection is an issue or a book of its own.
        name = f"{passage.name}#{number}" if len(texts) > 1 else passage.name
        yield from _documents(
            tags, name, passage.fields(**_about(tags), group=name * (len(texts) > 1))
        )


def _about(tags: Tags) -> dict[str, str]:
    titles, dates = tags.elements("title"), tags.elements("date docDate")
    stated = (
        tags.values([first], "when")[0]
        or tags.values([first], "value")[0]
        or tags.text(first, last)
        for name in ("sourceDesc", "front", "teiHeader")
        for opens, closes in tags.elements(name)[:1]
        for first, last in dates[(opens < dates[:, 0]) & (dates[:, 0] < closes)][:20]
    )
    named = [
        tags.text(*title)
        for title in titles[:1]
        if title[0] < tags.named("teiHeader").max(initial=0)
    ]
    return {
        "title": "".join(named).rstrip("."),
        "date": next((d[:10] for d in stated if re.fullmatch(r"\d{4}(-\d\d){0,2}(T.*)?", d)), ""),
    }


def _documents(tags: Tags, name: str, fields: dict[str, str]) -> Iterator[Document]:
    divisions = tags.elements(_LABELLED)
    labels = tags.values(divisions[:, 0], "type")
    places, columns = _places(tags)
    text, offsets = _running_text(tags, np.append(divisions, list(places)), list(places))

    # A masthead before the first column's mark goes with that column.
    cuts = offsets[columns[1:]]
    cuts = cuts[cuts >= 0]
    blank = np.append(to_codes(text) <= SPACE, False)

    def trimmed(starts: np.ndarray, ends: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        return starts + blank[starts], ends - blank[ends - 1]

    firsts, stops = trimmed(np.append(0, cuts), np.append(cuts, len(text)))
    firsts, stops = firsts[firsts < stops], stops[firsts < stops]
    starts, ends = trimmed(offsets[divisions[:, 0]], offsets[divisions[:, 1]])
    holding = np.flatnonzero((starts >= 0) & (starts < ends))
    bounds = np.searchsorted(starts[holding], np.append(firsts, len(text))).tolist()
    spans = list(
        zip(
            starts[holding].tolist(),
            ends[holding].tolist(),
            map(labels.__getitem__, holding),
            strict=True,
        )
    )
    cited = [(int(offsets[tag]), place) for tag, place in places.items() if offsets[tag] >= 0]
    is_labelled = any(label for _, _, label in spans)

    for index, (first, stop) in enumerate(zip(firsts.tolist(), stops.tolist(), strict=True)):
        yield Document(
            f"{name}#{index + 1}" if len(cuts) else name,
            text[first:stop],
            tuple(
                Span(start - first, min(end, stop) - first, label)
                for start, end, label in spans[bounds[index] : bounds[index + 1]]
                if label
            ),
            ((0, stop - first),) if is_labelled else (),
            fields,
            _places_within(cited, first, stop),
            presumed=is_labelled,
        )


def _places(tags: Tags) -> tuple[dict[int, str], list[int]]:
    """How to cite what follows each page or column mark, and which of the marks are columns."""
    milestones = tags.holding(tags.named("milestone"), rb"""unit\s*=\s*["'](?:page|column)["']""")
    units = dict(zip(milestones.tolist(), tags.values(milestones, "unit"), strict=True))
    for tag, unit in (("pb", "page"), ("cb", "column")):
        units |= dict.fromkeys(tags.opening(tags.named(tag)).tolist(), unit)
    marks = sorted(units)
    places, page, pages, column = {}, "", 0, 0
    for mark, number in zip(marks, tags.values(marks, "n"), strict=True):
        if units[mark] == "page":
            pages, column = pages + 1, 0
            places[mark] = page = f"p. {number or pages}"
        else:
            column += 1
            places[mark] = f"{page}, col. {number or column}".removeprefix(", ")
    return places, [mark for mark in marks if units[mark] != "page"]


def _places_within(places: list[Place], first: int, stop: int) -> tuple[Place, ...]:
    since, until = (
        bisect_right(places, at, key=lambda place: place[0]) for at in (first, stop - 1)
    )
    within = places[max(since - 1, 0) : until]
    return tuple({max(offset - first, 0): name for offset, name in within}.items())


def _running_text(tags: Tags, wanted: np.ndarray, milestones: list[int]) -> tuple[str, np.ndarray]:
    """The text, and for each wanted tag its offset in it, or -1 if it is in an unread part."""
    source = np.frombuffer(tags.data, np.uint8).copy()
    kept = ~mask_of(np.column_stack([tags.starts, tags.ends]), len(source))
    wanted = np.unique(wanted).astype(np.int64)
    separators = np.append(tags.named(_SEPARATORS), np.array(milestones, np.int64))
    for offsets, code in (
        (tags.starts[tags.named(_BLOCKS)], _BREAK),
        (tags.starts[separators], SPACE),
        (tags.ends[wanted] - 1, _MARK),
    ):
        source[offsets], kept[offsets] = code, True
    for start, end in _unread(tags, separators):
        kept[start:end] = False
    wanted = wanted[kept[tags.ends[wanted] - 1]]

    codes = to_codes(html.unescape(source[kept].tobytes().decode()))
    is_mark = codes == _MARK
    marks, codes = np.flatnonzero(is_mark), codes[~is_mark]
    layout = lay_out(codes, marks, np.flatnonzero(codes == _BREAK))
    offsets = np.full(len(tags.starts), -1)
    offsets[wanted] = layout.at(marks)
    return layout.text, offsets


def _unread(tags: Tags, separators: np.ndarray) -> Iterator[tuple[int, int]]:
    """Stretches of the file that are not the text: descriptions, the second of two readings, and
    the white space around a line break in the middle of a word."""
    for first, last in tags.elements(_UNREAD).tolist():
        yield tags.starts[first], tags.ends[last]
    if len(choices := tags.elements("choice")):
        edited = tags.elements("corr reg expan")
        for (first, last), index in zip(
            choices, np.searchsorted(edited[:, 0], choices[:, 0]), strict=True
        ):
            if index < len(edited) and edited[index, 0] < last:
                yield tags.starts[first], tags.starts[edited[index, 0]]
                yield tags.ends[edited[index, 1]], tags.ends[last]
    for tag in tags.holding(separators, rb"""break\s*=\s*["']no""").tolist():
        start, end = tags.starts[tag], tags.ends[tag]
        before = tags.data[tags.ends[tag - 1] : start]
        after = tags.data[end : tags.starts[min(tag + 1, len(tags.starts) - 1)]]
        yield start - len(before) + len(before.rstrip()), start + 1
        yield end, end + len(after) - len(after.lstrip())
