"""OpenDocument text, as it reads with every tracked change accepted.

odfpy's text would take in deletions and comments, and put notes in mid-sentence.
"""

from collections.abc import Iterator
from functools import cache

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

_TEXT = "{urn:oasis:names:tc:opendocument:xmlns:text:1.0}"
_DRAWING = "{urn:oasis:names:tc:opendocument:xmlns:drawing:1.0}"
_SVG = "{urn:oasis:names:tc:opendocument:xmlns:svg-compatible:1.0}"
_STYLE = "{urn:oasis:names:tc:opendocument:xmlns:style:1.0}"
_DEEPEST_STYLE = 10  # parents, since a damaged file may have them in a circle
_SOFT = "{*}soft-page-break"
_MANIFEST = "META-INF/manifest.xml"
_UNREAD = (
    *("tracked-changes", "annotation", "note-citation", "number", "ruby-text", "hidden-text"),
    *("script", "scripts", "forms", "binary-data", "automatic-styles", "index-title-template"),
)
_MEANINGS: dict[str, Meaning] = {
    **dict.fromkeys(_UNREAD, Role.UNREAD),
    **dict.fromkeys(("p", "h"), Role.BLOCK),
    **dict.fromkeys(("s", "tab"), " "),
    "note": Role.NOTE,
    "line-break": LINE_BREAK,
}


def read(file: InputFile) -> Iterator[Document]:
    package = Package(file)
    if _MANIFEST in package and package.part(_MANIFEST).find(".//{*}encryption-data") is not None:
        raise package.locked()
    root = package.part("content.xml")
    _mark_pages(root, [package.part("styles.xml"), root] if "styles.xml" in package else [root])
    document = flowed(file, root, _meaning, least_pages=package.stated_pages("meta.xml"))
    yield package.described(document, "meta.xml")


def _mark_pages(root: Element, styled: list[Element]) -> None:
    """Breaks that the program chose are in the text, and those that were typed are in styles."""
    styles = {}
    for style in (each for part in styled for each in part.iter(f"{_STYLE}style")):
        own = {_bare(key): value for each in style.iter() for key, value in each.items()}
        styles[style.get(f"{_STYLE}name")] = own

    @cache
    def sides(name: str) -> tuple[bool, bool]:
        """Whether a page begins before what has this style, and after it."""
        settings: dict[str, str] = {}
        for _ in range(_DEEPEST_STYLE):
            own = styles.get(name, {})
            settings, name = own | settings, own.get("parent-style-name", "")
        before, after = (settings.get(f"break-{side}", "") for side in ("before", "after"))
        return before.endswith("page") or bool(settings.get("master-page-name")), "page" in after

    for row in root.iter("{*}table-row"):
        count_breaks_once(row, _SOFT)
    for each in root.findall(f".//{_SOFT}"):
        mark_page_break(each, PageBreak.HARD)
    for each in list(root.iterdescendants("{*}p", "{*}h", "{*}table")):
        before, after = sides(next((v for k, v in each.items() if _bare(k) == "style-name"), ""))
        if before:
            mark_page_break(each, PageBreak.IF_WRITTEN)
        if after:
            mark_page_break(each, PageBreak.IF_WRITTEN, after=True)


def _bare(attribute: str) -> str:
    return attribute.rpartition("}")[2]


def _meaning(element: Element) -> Meaning:
    name = local_name(element)
    if element.tag.startswith(_DRAWING) and name != "a":  # a text box, or a picture's caption
        return Role.NOTE
    is_hidden = name == "section" and element.get(f"{_TEXT}display") == "none"
    if is_hidden or element.tag.startswith(_SVG) or name.endswith("-entry-template"):
        return Role.UNREAD
    return _MEANINGS.get(name, Role.INLINE)
