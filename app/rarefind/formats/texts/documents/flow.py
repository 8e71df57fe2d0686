"""Marked-up prose as paragraphs. A note follows the paragraph in which it stands."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from enum import Enum, auto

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


@dataclass(frozen=True)
class PageStart:
    number: str


# What an element is. A string stands in the place of all that it holds.
Meaning = Role | PageStart | str


@dataclass
class _Flow:
    pieces: list[str | PageStart] = field(default_factory=list)
    notes: list[str | PageStart] = field(default_factory=list)

    def end_paragraph(self) -> None:
        self.pieces += [LINE_BREAK, *self.notes]
        self.notes = []


def local_name(element: Element) -> str:
    return element.tag.rpartition("}")[2]


def flowed(
    file: InputFile, root: Element, meaning_of: Callable[[Element], Meaning], mixed: bool = True
) -> Document:
    """Unless the markup is `mixed`, there is no text but the strings that `meaning_of` gives."""
    text, places = _joined(_pieces(root, meaning_of, mixed))
    if not text:
        raise UserError(f"{file.name} holds no text. If it holds pictures of pages, it needs OCR.")
    return replace(file.as_document(text), places=tuple(places.items()))


def _pieces(
    root: Element, meaning_of: Callable[[Element], Meaning], mixed: bool
) -> list[str | PageStart]:
    flows, meanings = [_Flow()], []
    walk = etree.iterwalk(root, events=("start", "end"))
    for event, element in walk:
        if event == "start":
            meanings.append(meaning := meaning_of(element))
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
                flows[-1].notes += note.pieces
        if mixed:
            flows[-1].pieces.append((element.text if event == "start" else element.tail) or "")
    flows[0].end_paragraph()
    return flows[0].pieces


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
