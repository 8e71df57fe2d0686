"""OpenITI mARkdown: a book's running text, its pages, and spans tagged as @ISB@ … @ISE@."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

import numpy as np

from rarefind.data.document import Document, Origin, Span
from rarefind.data.ranges import as_ranges, in_ranges, members, merge_ranges
from rarefind.data.tokens import first_token_end, to_codes, to_text
from rarefind.formats.input_file import InputFile
from rarefind.formats.texts.common.running_text import (
    SPACE,
    RunningText,
    running_text,
    trimmed_span,
)
from rarefind.formats.texts.openiti import header, locations

ISNAD = "isnad"
HEADER_END = "#META#Header#End#"

_DIRECTION_MARKS = (0x200E, 0x200F, *range(0x202A, 0x202F), *range(0x2066, 0x206A), 0xFEFF)
_ANALYTICAL = (
    r"(?!IS[BE])[A-Z]{3}(?:\$[A-Za-z0-9_+-]+(?:\.[A-Za-z0-9_+-]+)*(?:@[0-9]+)?|@[0-9]{2,})"
)
# Each alternative begins with a literal, which lets the search skip running text quickly.
# Tags are typed by hand, so slips such as a doubled @ or a stray vowel mark are allowed for.
_TAG = re.compile(
    r"@(\w[\w-]{0,80}_(?:Beg|End|Start))@|&(IS[BE])@"
    r"|@(?<=### @) RAW\b"  # a list of events
    # Analytical tags: @RES@TOP@Name@-@fr@, @USER@CAT_SUB@, @QUR$1_1-2@08
    r"|@(?!IS[BE]@)(?:[A-Z]{3}@[A-Z]{3,20}@[A-Za-z]{1,40}@(?:-@[0tf][a-z]@)?"
    r"|[A-Za-z]{1,20}@[A-Za-z]{1,40}(?:_(?!Beg@|End@|Start@)[A-Za-z]{1,40}){1,2}@"
    rf"|(?:[A-Z]{{3}}[@#])?{_ANALYTICAL})|#{_ANALYTICAL}"
    r"|@(?:[\u064b-\u0652]*([A-Za-z][A-Za-z0-9_-]{0,60})@?)?"
)
_MARKUP = re.compile(
    r"\n[ \t]*+#(?:META#[^\n]*|\$#[A-Z]+[0-9]?|~:[^:\s]+:|#+(?:OpenITI#|[A-Z]+#(?:[A-Z]+#)*)?)?"
    r"(?:[ \t]*+(?:\|[A-Z]+\||\$[A-Z_]+\$|\|[1-9](?= )|\|+|\$+))*"
    r"|Page(?P<edge>Beg|End)?V(?P<volume>\w{1,8}?)P(?P<page>[0-9]{1,9})[ABab]?"
    r"|Folio(?P<folio_edge>Beg|End)?V(?P<codex>\w{1,8}?)P(?P<folio>[0-9]{1,9}[ABabrv]?)"
    r"|Page(?:Beg|End)V\w+|ms[A-Z]?[0-9]+|Milestone[0-9]+|Y(?<![A-Za-z0-9]Y)[A-Z]?[0-9]+"
    r"|%(?:~%)?|~!!?~|######OpenITI#|#\$#[A-Z]+[0-9]?|\$[A-Z_]+\$"
    r"|</?[A-Za-z][^<>\n]{0,200}>|!\[[^\]\n]{0,200}\]\([^)\n]{0,500}\)"
)
_NAMED = re.compile(r"(Auto_|Verified_)?(?:IS([BE])|(.+)_(Beg|End|Start)|(Beg|End)_(Isnad))")


@dataclass(frozen=True)
class Tag:
    start: int  # in the source
    end: int
    label: str
    opens: bool
    closes: bool  # both are true of a start whose end is unknown


@dataclass(frozen=True)
class TaggedSpan:
    span: Span
    tags: tuple[Tag, ...]


@dataclass(frozen=True, eq=False)
class Book:
    document: Document
    running: RunningText
    tags: list[Tag]
    tagged: list[TaggedSpan]
    labels: list[TaggedSpan]  # those of `tagged` that a person stands behind


def read(file: InputFile) -> Iterator[Document]:
    yield parse(file.text(), file).document


def parse(source: str, file: InputFile) -> Book:
    header_end = source.find(HEADER_END, 0, 200_000)
    body_start = header_end + len(HEADER_END) if header_end >= 0 else 0
    found = list(_TAG.finditer(source, body_start))
    running, places = _running_text(source, [(0, body_start), *(tag.span() for tag in found)])
    tags = [tag for match in found if (tag := _span_tag(match))]
    tagged = _pair(tags, running)

    if file.companion:
        checked, labels = _as_listed(source, file, running, tagged)
    else:
        checked, labels = ((0, len(running.text)),) if tagged else (), tagged
    if unclosed := sum(not label.span.end_known for label in labels):
        file.note(f"where a start tag has no end ({unclosed:,}), only the start is used.")
    document = replace(
        file.as_document(running.text),
        spans=tuple(label.span for label in labels),
        checked=checked,
        fields=file.fields(**header.fields(file.name, source[:body_start])),
        places=places,
        presumed=not file.companion,
    )
    return Book(document, running, tags, tagged, labels)


def line_starts(source: str) -> np.ndarray:
    """Where each line begins, and where the last one ends."""
    line_end = "\n" if "\n" in source else "\r"
    return np.concatenate(
        [[0], np.flatnonzero(to_codes(source) == ord(line_end)) + 1, [len(source)]]
    )


def _running_text(
    source: str, cuts: list[tuple[int, int]]
) -> tuple[RunningText, tuple[tuple[int, str], ...]]:
    # Tags go first, with the direction marks that often wrap them and would give them away.
    codes = to_codes(source)
    dropped = np.isin(codes, _DIRECTION_MARKS)
    dropped[members(as_ranges(cuts))] = True
    codes = codes[~dropped]
    codes[codes == ord("\r")] = ord("\n")
    doubled = np.flatnonzero((codes[1:] == ord("~")) & (codes[:-1] == ord("~")))
    codes[doubled] = codes[doubled + 1] = SPACE

    # The line break put in front lets a paragraph mark open the text.
    markup = list(_MARKUP.finditer("\n" + to_text(codes)))
    ranges = np.maximum(as_ranges(match.span() for match in markup) - 1, 0)
    breaks = ranges[codes[ranges[:, 0]] == ord("\n"), 0]
    codes[members(ranges)] = SPACE
    running = running_text(codes, np.flatnonzero(dropped), breaks)

    pages = _pages(markup, replace(running, markup=running.markup[:0]))
    return running, tuple(place for place in pages.items() if place[0] < len(running.text))


def _pages(markup: list[re.Match[str]], running: RunningText) -> dict[int, str]:
    """A page's number stands at its end, unless it says Beg. Folios serve if there are no pages."""
    has_pages = any(match["page"] and int(match["page"]) for match in markup)
    kind = "page" if has_pages or not any(match["folio"] for match in markup) else "folio"
    marks = [match for match in markup if match[kind]]
    begins = [0, *running.text_offsets([match.start() for match in marks])]
    names = [""] * len(begins)
    for number, mark in enumerate(marks):
        at = number + ("Beg" in (mark["edge"], mark["folio_edge"]))
        names[at] = names[at] or _page_name(mark)
    return dict(zip(begins, names, strict=True)) if marks else {}


def _page_name(mark: re.Match[str]) -> str:
    volume = (mark["volume"] or mark["codex"]).lstrip("0")
    unit, number = ("p.", mark["page"]) if mark["page"] else ("fol.", mark["folio"].lower())
    number = number.lstrip("0")
    if not number[:1].isdigit():
        return ""
    return f"vol. {volume}, {unit} {number}" if volume else f"{unit} {number}"


def _span_tag(match: re.Match[str]) -> Tag | None:
    named = _NAMED.fullmatch(match[1] or match[2] or match[3] or "")
    if not named or named[1] == "Auto_":
        return None
    label, side = named[3] or ISNAD, named[2] or named[4] or named[5]
    label = ISNAD if label.lower() == ISNAD else label
    return Tag(*match.span(), label, side[0] != "E", side[0] != "B")


def _pair(tags: list[Tag], running: RunningText) -> list[TaggedSpan]:
    text = running.text
    offsets = dict(zip(tags, running.text_offsets([tag.start for tag in tags]), strict=True))
    pairs: list[list[Tag]] = []
    waiting: dict[str, list[Tag]] = {}
    for tag in tags:
        if tag.opens:
            pairs.append([tag])
            if not tag.closes:
                waiting[tag.label] = pairs[-1]
        elif tag.label in waiting:
            waiting.pop(tag.label).append(tag)
    tagged = []
    for first, *last in pairs:
        start = offsets[first]
        end = offsets[last[0]] if last else first_token_end(text, start)
        if span := trimmed_span(text, start, end, first.label):
            tagged.append(TaggedSpan(replace(span, end_known=bool(last)), (first, *last)))
    return tagged


def _as_listed(
    source: str, file: InputFile, running: RunningText, tagged: list[TaggedSpan]
) -> tuple[tuple[tuple[int, int], ...], list[TaggedSpan]]:
    """Checked only in the lines that the locations file lists; tags elsewhere are a machine's."""
    assert file.companion
    listed = locations.checked_lines(file.companion, file.entry)
    lines = line_starts(source)

    def in_source(ranges: list[tuple[int, int]]) -> np.ndarray:
        numbers = as_ranges(ranges) - file.first_line
        return lines[np.clip(numbers, 0, len(lines) - 1)]

    def within(ranges: np.ndarray) -> np.ndarray:
        starts = np.array([found.tags[0].start for found in tagged], np.int64)
        return in_ranges(merge_ranges(ranges), starts)

    checked, confirmed = in_source(listed.checked), in_source(listed.confirmed)
    labels = []
    for found, is_read, is_right in zip(tagged, within(checked), within(confirmed), strict=True):
        if is_read:
            labels.append(found)
        elif is_right:
            labels.append(replace(found, span=replace(found.span, origin=Origin.PROPOSED)))
    if len(labels) < len(tagged):
        file.note(
            f"{len(tagged) - len(labels):,} tagged spans lie outside the lines listed in "
            f"{file.companion.name}, so they are taken for a machine's and are not used."
        )
    ranges = map(running.text_offsets, checked)
    return tuple((start, end) for start, end in ranges if start < end), labels
