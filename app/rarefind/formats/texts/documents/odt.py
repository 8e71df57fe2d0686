"""OpenDocument text, as it reads with every tracked change accepted.

odfpy's text would take in deletions and comments, and put notes in mid-sentence.
"""

from collections.abc import Iterator

from rarefind.data.document import Document
from rarefind.formats.input_file import InputFile
from rarefind.formats.texts.common.xml import Element
from rarefind.formats.texts.documents.flow import LINE_BREAK, Meaning, Role, flowed, local_name
from rarefind.formats.texts.documents.package import Package

_TEXT = "{urn:oasis:names:tc:opendocument:xmlns:text:1.0}"
_DRAWING = "{urn:oasis:names:tc:opendocument:xmlns:drawing:1.0}"
_SVG = "{urn:oasis:names:tc:opendocument:xmlns:svg-compatible:1.0}"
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
    yield package.described(flowed(file, package.part("content.xml"), _meaning), "meta.xml")


def _meaning(element: Element) -> Meaning:
    name = local_name(element)
    if element.tag.startswith(_DRAWING) and name != "a":  # a text box, or a picture's caption
        return Role.NOTE
    is_hidden = name == "section" and element.get(f"{_TEXT}display") == "none"
    if is_hidden or element.tag.startswith(_SVG) or name.endswith("-entry-template"):
        return Role.UNREAD
    return _MEANINGS.get(name, Role.INLINE)
