"""Word's DOCX, as it reads with every tracked change accepted.

python-docx would leave out tracked insertions, notes, text boxes and content controls.
"""

import posixpath
from collections.abc import Iterator
from itertools import pairwise

from rarefind.data.document import Document
from rarefind.formats.input_file import InputFile
from rarefind.formats.texts.common.xml import Element, local_name
from rarefind.formats.texts.documents.flow import (
    LINE_BREAK,
    Meaning,
    PageBreak,
    Role,
    count_breaks_once,
    flowed,
    mark_page_break,
)
from rarefind.formats.texts.documents.package import Package

_MEANINGS: dict[str, Meaning] = {
    **dict.fromkeys(("del", "moveFrom", "pPr", "rPr", "rt", "sdtPr"), Role.UNREAD),
    **dict.fromkeys(("footnote", "endnote", "txbxContent"), Role.NOTE),
    **dict.fromkeys(("br", "cr"), LINE_BREAK),
    **dict.fromkeys(("tab", "ptab"), " "),
    "tc": Role.BLOCK,
    "noBreakHyphen": "-",
    "softHyphen": "\u00ad",
}
_OFF = ("0", "false", "off")
# Where an element says that it is not shown: hidden text, a deleted row, a form's prompt.
_HIDING = {"r": "{*}rPr/{*}vanish", "tr": "{*}trPr/{*}del", "sdt": "{*}sdtPr/{*}showingPlcHdr"}


def read(file: InputFile) -> Iterator[Document]:
    package = Package(file)
    main = _related(package, "").get("officeDocument", "word/document.xml")
    root, related = package.part(main), _related(package, main)
    for kind in ("footnote", "endnote"):
        if references := list(root.iter(f"{{*}}{kind}Reference")):
            notes = package.part(related.get(f"{kind}s", f"word/{kind}s.xml"))
            _attach(references, {_attribute(note, "id"): note for note in notes})
    for paragraph in list(root.iter("{*}p")):
        _mark_end(paragraph)
    if root.find(".//{*}altChunk") is not None:
        file.note("a file embedded in it was not read. Save it again in Word to take that in.")
    _mark_pages(root)
    least = package.stated_pages("docProps/app.xml")
    document = flowed(file, root, _meaning, mixed=False, least_pages=least)
    yield package.described(document, "docProps/core.xml")


def _related(package: Package, part: str) -> dict[str, str]:
    """The parts to which one points, by their kind."""
    folder, name = posixpath.split(part)
    listing = posixpath.join(folder, "_rels", f"{name}.rels")
    return {
        posixpath.basename(link.get("Type", "")): posixpath.normpath(
            posixpath.join(folder, link.get("Target", ""))
        ).lstrip("/")
        for link in (package.part(listing) if listing in package else ())
    }


def _attribute(element: Element, name: str) -> str:
    """Strict and transitional files differ in their namespace."""
    return element.get(element.tag.removesuffix(local_name(element)) + name, "")


def _attach(references: list[Element], notes: dict[str, Element]) -> None:
    for reference in references:
        if (note := notes.pop(_attribute(reference, "id"), None)) is not None:
            reference.append(note)
        if _attribute(reference, "customMarkFollows") in ("1", "true", "on"):
            for mark in reference.itersiblings("{*}t"):
                mark.text = ""


def _mark_end(paragraph: Element) -> None:
    """A paragraph whose own mark was deleted runs on into the next."""
    if all(paragraph.find(f"{{*}}pPr/{{*}}rPr/{{*}}{how}") is None for how in ("del", "moveFrom")):
        paragraph.append(paragraph.makeelement("end"))


def _mark_pages(root: Element) -> None:
    """Word notes where it last began a page, also after most of the breaks that were typed."""
    noted = "{*}lastRenderedPageBreak"
    for row in root.iter("{*}tr"):
        count_breaks_once(row.iterfind("{*}tc"), noted)
    for each in list(root.iter(noted, "{*}br")):
        if local_name(each) != "br":
            mark_page_break(each, PageBreak.IF_WRITTEN)
        elif _attribute(each, "type") == "page":
            mark_page_break(each, PageBreak.HARD)
    for each in root.findall(".//{*}p/{*}pPr/{*}pageBreakBefore"):
        if _attribute(each, "val") not in _OFF:
            mark_page_break(each.getparent(), PageBreak.IF_WRITTEN)
    # A section is described at its end, and that says how it began.
    ends = root.findall(".//{*}p/{*}pPr/{*}sectPr")
    for end, following in pairwise([*ends, *root.findall("{*}body/{*}sectPr")[:1]]):
        kind = following.find("{*}type")
        if kind is None or _attribute(kind, "val") not in ("continuous", "nextColumn"):
            mark_page_break(end.getparent().getparent(), PageBreak.IF_WRITTEN, after=True)


def _meaning(element: Element) -> Meaning:
    name = local_name(element)
    if name == "t":
        return element.text or ""
    if element.tag == "end":
        return Role.BLOCK
    if name == "Choice" and element.getnext() is not None:  # what follows says the same
        return Role.UNREAD
    hiding = element.find(_HIDING[name]) if name in _HIDING else None
    if hiding is not None and _attribute(hiding, "val") not in _OFF:
        return Role.UNREAD
    return _MEANINGS.get(name, Role.INLINE)
