"""Marked-up prose as paragraphs. A note follows the paragraph in which it stands."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from itertools import chain

from lxml import etree

from rarefind.core.errors import UserError
from rarefind.data.document import Document
from rarefind.formats.input_file import InputFile
from rarefind.formats.texts.common.xml import Element

LINE_BREAK = "\u2028"  # in markup, a plain line feed is only a space
_SPACES = re.compile(r"[ \t\r\n\f]+")


class Role(Enum):
    INLINE = auto()
    BLOCK = auto()
    NOTE = auto()
    UNREAD = auto()


class PageBreak(Enum):
    """Pages are counted from these. `mark_page_break` puts them into the markup."""

    HARD = "hard-page-break"
    IF_WRITTEN = "page-break-if-written"  # unless the page is still empty


_BREAKS = {kind.value: kind for kind in PageBreak}


@dataclass(frozen=True)
class PageStart:
    number: str


# What an element is. A string stands in the place of all that it holds.
Meaning = Role | PageStart | PageBreak | str
Piece = str | PageStart | PageBreak


@dataclass
class _Flow:
    pieces: list[Piece] = field(default_factory=list)
    notes: list[Piece] = field(default_factory=list)

    def end_paragraph(self) -> None:
        self.pieces += [LINE_BREAK, *self.notes]
        self.notes = []


def mark_page_break(element: Element, kind: PageBreak, after: bool = False) -> None:
    (element.addnext if after else element.addprevious)(element.makeelement(kind.value))


def count_breaks_once(cells: Iterable[Element], tag: str) -> None:
    """A table's row that runs over a page says so in each of its cells. One of them will do."""
    breaks = [list(cell.iter(tag)) for cell in cells]
    for repeat in chain(*sorted(breaks, key=len, reverse=True)[1:]):
        repeat.tag = "repeat"


def flowed(
    file: InputFile,
    root: Element,
    meaning_of: Callable[[Element], Meaning],
    mixed: bool = True,
    least_pages: int = 0,
) -> Document:
    """Unless the markup is `mixed`, there is no text but the strings that `meaning_of` gives.

    Breaks that make fewer than `least_pages` are not all that there were, and give no citations.
    """
    pieces, count = _with_pages_counted(_pieces(root, meaning_of, mixed))
    text, places = _joined(pieces)
    if 1 < count < least_pages:
        file.note(
            f"it records where only {count:,} of its {least_pages:,} pages begin, so none is "
            "cited. For page numbers, save it as PDF."
        )
        places = {}
    if not text:
        raise UserError(f"{file.name} holds no text. If it holds pictures of pages, it needs OCR.")
    return replace(file.as_document(text), places=tuple(places.items()))


def _pieces(root: Element, meaning_of: Callable[[Element], Meaning], mixed: bool) -> list[Piece]:
    flows, meanings = [_Flow()], []
    walk = etree.iterwalk(root, events=("start", "end"))
    for event, element in walk:
        if event == "start":
            meanings.append(meaning := _BREAKS.get(element.tag) or meaning_of(element))
            if meaning not in (Role.INLINE, Role.BLOCK, Role.NOTE):
                walk.skip_subtree()
                flows[-1].pieces.append("" if isinstance(meaning, Role) else meaning)
                continue
            if meaning is Role.NOTE:
                flows.append(_Flow())
            elif meaning is Role.BLOCK:
                flows[-1].end_paragraph()
        else:
            meaning = meanings.pop()
            if meaning in (Role.BLOCK, Role.NOTE):
                flows[-1].end_paragraph()
            if meaning is Role.NOTE:
                note = flows.pop()
                flows[-1].notes += [each for each in note.pieces if not isinstance(each, PageBreak)]
        if mixed:
            flows[-1].pieces.append((element.text if event == "start" else element.tail) or "")
    flows[0].end_paragraph()
    return flows[0].pieces


def _with_pages_counted(pieces: list[Piece]) -> tuple[list[str | PageStart], int]:
    counted: list[str | PageStart] = []
    count, is_written = 1, False
    for piece in pieces:
        if not isinstance(piece, PageBreak):
            counted.append(piece)
            is_written = is_written or bool(isinstance(piece, str) and piece.strip())
        elif is_written or piece is PageBreak.HARD:
            count, is_written = count + 1, False
            counted.append(PageStart(str(count)))
    return [PageStart("1")] * (count > 1) + counted, count


def _joined(pieces: list[str | PageStart]) -> tuple[str, dict[int, str]]:
    """With one space or line break for each run of them, and none at either end."""
    parts: list[str] = []
    places, length, gap, page = {}, 0, "", ""
    for piece in pieces:
        if isinstance(piece, PageStart):
            page = piece.number
            continue
        for number, line in enumerate(_SPACES.sub(" ", piece).split(LINE_BREAK)):
            if number:
                gap = "\n"
            elif line[:1].isspace():
                gap = gap or " "
            if words := line.strip():
                parts.append(gap + words if parts else words)
                length += len(parts[-1])
                if page:
                    places[length - len(words)], page = f"p. {page}", ""
                gap = " " if line[-1].isspace() else ""
    return "".join(parts), places
