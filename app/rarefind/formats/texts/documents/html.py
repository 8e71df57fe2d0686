"""A web page, as a browser would show it without running its scripts."""

import codecs
import re
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace

from lxml import etree

from rarefind.core.errors import UserError
from rarefind.data.document import Document
from rarefind.formats.input_file import InputFile
from rarefind.formats.signatures import HEAD_BYTES
from rarefind.formats.texts.common.properties import with_properties
from rarefind.formats.texts.common.xml import Element, plain_text
from rarefind.formats.texts.documents.flow import LINE_BREAK, Meaning, PageStart, Role, flowed
from rarefind.formats.texts.ocr.lines import unwrapped

# Not `head`, in which the parser leaves any text that follows an element that it does not know.
_UNREAD = "title script style template noscript noframes del svg rt rp select datalist iframe xml"
_BLOCKS = (
    "address article aside blockquote body button caption center dd details dialog div dl dt "
    "fieldset figcaption figure footer form h1 h2 h3 h4 h5 h6 header hr legend li main nav ol p "
    "pre section summary table td textarea th tr ul"
)
_MEANINGS: dict[str, Meaning] = {
    **dict.fromkeys(_UNREAD.split(), Role.UNREAD),
    **dict.fromkeys(_BLOCKS.split(), Role.BLOCK),
    "br": LINE_BREAK,
}
# Roles and classes from DPUB-ARIA, EPUB, Word, LibreOffice, Pandoc and Project Gutenberg.
_PAGES = {"doc-pagebreak", "pagebreak", "pagenum"}
_NOTES = {"doc-footnote", "footnote", "endnote", "sidenote", "marginnote"}
_APPARATUS = {
    *("doc-noteref", "noteref", "doc-backlink", "footnote-ref", "footnote-back", "fnanchor"),
    *("sdfootnoteanc", "sdendnoteanc", "msofootnotereference", "msoendnotereference"),
    *("msocommentreference", "msocomtxt", "msodel"),
}
# Dublin Core's and Highwire's tags are there to be cited. The later of two comes first.
_CITED = {
    **{"dc.title": "original title", "dc.creator": "author", "dc.publisher": "publisher"},
    **{"citation_title": "original title", "citation_author": "author"},
    **{"citation_journal_title": "published in", "citation_publisher": "publisher"},
    **{"citation_volume": "volume", "citation_issue": "issue"},
}
_NOTE_MARK = re.compile(r"\[\w{1,4}\]|[*†‡]+")
_HIDDEN = re.compile(r"display\s*:\s*none", re.IGNORECASE)
_DECLARED = re.compile(rb"""<(?:meta|\?xml)\s[^<>]*?(?:charset|encoding)=["']?([\w-]+)""", re.I)
_END = re.compile(r"</(?:body|html)\s*>", re.IGNORECASE)  # browsers read on after these
_WORD_CONDITION = re.compile(r"<!\[(?:if [^<>\]]*|endif)\]>")


def read(file: InputFile) -> Iterator[Document]:
    root = read_html(file)
    for block in root.xpath("//pre[not(ancestor::pre)]"):
        _keep_lines(block)
    stated = _meta(root)
    document = with_properties(flowed(file, root, _meaning), "", stated.get("author"))
    title = " ".join(root.findtext("head/title", "").split())
    fields = document.fields | ({"title": title} if title else {})
    fields |= {field: stated[name] for name, field in _CITED.items() if name in stated}
    published = stated.get("citation_publication_date") or stated.get("citation_date", "")
    if date := re.match(r"\d{4}([-/]\d\d){0,2}", published):
        fields["date"] = date[0].replace("/", "-")
    yield replace(document, fields=fields)


def _meta(root: Element) -> dict[str, str]:
    stated = defaultdict(list)
    for tag in root.iter("meta"):
        if content := " ".join(tag.get("content", "").split()):
            stated[tag.get("name", "").lower()].append(content)
    return {name: "; ".join(dict.fromkeys(values)) for name, values in stated.items()}


def read_html(file: InputFile) -> Element:
    parser = etree.HTMLParser(
        encoding="utf-8", remove_comments=True, remove_pis=True, huge_tree=True, collect_ids=False
    )
    text = _WORD_CONDITION.sub("", _END.sub("", _decoded(file)))
    root = etree.fromstring(text.encode(errors="replace") or b" ", parser)
    for fault in parser.error_log.filter_from_fatals():
        raise file.error(
            fault.line,
            f"the HTML cannot be read ({fault.message.strip()}). "
            "Open it in a browser and save it as plain text.",
        )
    if root is None:
        raise UserError(f"{file.name} holds no text. Choose a file that holds your data.")
    return root


def _decoded(file: InputFile) -> str:
    """A page saved as UTF-8 often still declares the encoding that it had before."""
    declared = _DECLARED.search(file.entry.head(HEAD_BYTES))
    if declared and not file.options.encoding:
        data = file.entry.read()
        with suppress(UnicodeError):
            if not data.isascii():
                return data.decode("utf-8-sig")
        with suppress(ValueError, LookupError):
            name = codecs.lookup(declared[1].decode()).name
            if not name.startswith("utf"):
                return data.decode("cp1252" if name in ("iso8859-1", "ascii") else name)
    return file.text()


def _keep_lines(block: Element) -> None:
    def with_breaks(text: str | None) -> str:
        # lxml refuses to store the control characters that its parser lets through.
        return re.sub(
            r"[\0-\x1f\ufffe\uffff]", " ", unwrapped(text or "").replace("\n", LINE_BREAK)
        )

    block.text = with_breaks(block.text)
    for inner in block.iterdescendants():
        inner.text, inner.tail = with_breaks(inner.text), with_breaks(inner.tail)


def _meaning(element: Element) -> Meaning:
    meaning = _MEANINGS.get(element.tag, Role.INLINE)
    if element.tag == "nav" and not element.xpath(".//p | .//main | .//article"):
        return Role.UNREAD  # a menu, unless it was left open and holds the page
    if not element.attrib or element.tag in ("html", "body"):  # which scripts hide, and then show
        return meaning
    names = " ".join(element.get(key, "") for key in ("class", "role", "epub:type"))
    kinds = set(names.lower().split())
    if kinds & _PAGES and (page := _page(element)):
        return page
    is_hidden = element.get("hidden") not in (None, "until-found")
    if is_hidden or _HIDDEN.search(element.get("style", "")) or kinds & _APPARATUS:
        return Role.UNREAD
    if element.tag == "a" and "#" in element.get("href", "") and _is_note_mark(element):
        return Role.UNREAD
    return Role.NOTE if kinds & _NOTES and meaning is not Role.UNREAD else meaning


def _page(element: Element) -> PageStart | None:
    label = plain_text(element) or element.get("title") or element.get("aria-label") or ""
    found = re.fullmatch(r"\W*(?:p(?:age|g)?\.? ?)?(\d{1,5}[a-z]?|[ivxlc]{1,8})\W*", label, re.I)
    return PageStart(found[1]) if found else None


def _is_note_mark(link: Element) -> bool:
    text = plain_text(link)
    is_raised = link.getparent().tag == "sup" or link.find(".//sup") is not None
    return bool(_NOTE_MARK.fullmatch(text)) or (is_raised and (len(text) <= 3 or text[0] == "["))
