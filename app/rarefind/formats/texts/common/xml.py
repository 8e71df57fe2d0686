"""An XML file as a tree. No DTD and no external entity is ever opened."""

import html
import re
from functools import cache
from typing import TypeAlias

from lxml import etree

from rarefind.formats.input_file import InputFile

Element: TypeAlias = etree._Element

_CDATA = re.compile(rb"(<!\[CDATA\[.*?(?:\]\]>|\Z))", re.DOTALL)
_OWN_ENTITY = re.compile(rb"""<!ENTITY\s+[^\s%]+\s+["']""")
# Named entities, and the numbers by which Windows spells its dashes and quotation marks.
_REFERENCE = re.compile(rb"&(?!(?:amp|lt|gt|quot|apos);)(?:[\w.:-]+|#1[2-5]\d|#x[89][\da-fA-F]);")


def read_xml(file: InputFile) -> Element:
    """The root, without comments or processing instructions."""
    data, encoding = file.entry.read(), None
    if file.options.encoding or b"\0" in data[:100]:
        data, encoding = file.text().encode(errors="replace"), "utf-8"
    return parse_xml(data, file, encoding)


def parse_xml(data: bytes, file: InputFile, encoding: str | None = None) -> Element:
    """`read_xml` for what is only a part of the file."""
    content = data.removeprefix(b"\xef\xbb\xbf").lstrip()
    blank_lines = data.count(b"\n", 0, len(data) - len(content))
    # Recovery lets an undeclared prefix pass. Whatever is not well formed is refused below.
    parser = etree.XMLParser(
        encoding=encoding,
        load_dtd=False,
        no_network=True,
        resolve_entities="internal",
        huge_tree=True,
        recover=True,
        remove_comments=True,
        remove_pis=True,
        collect_ids=False,
    )
    try:
        content = _with_html_entities(content, _own_entities(content, parser))
        root = etree.fromstring(content or b" ", parser)
    except etree.XMLSyntaxError as failure:  # there was nothing to recover
        # On Windows, lxml's older libxml2 also gives up at a byte of another encoding.
        if not parser.error_log.filter_types([etree.ErrorTypes.ERR_INVALID_CHAR]):
            message = "the XML cannot be read from its start. Save it again."
            raise file.error(1, message) from failure
    faults = list(parser.error_log.filter_from_fatals())
    if etree.LIBXML_VERSION < (2, 14):  # which may say nothing more after 100 lesser errors
        faults += list(parser.error_log.filter_from_errors())[99:]
    if faults:
        error = faults[0]
        cause = error.message.partition("\n")[0]
        raise file.error(
            error.line + blank_lines,
            f"the XML cannot be read ({cause} at character {error.column:,}). "
            "Correct it there, or choose another encoding.",
        )
    return root


def any_namespace(names: str) -> list[str]:
    """For lxml's searches, since the versions of a dialect differ in theirs."""
    return [f"{{*}}{name}" for name in names.split()]


def local_name(element: Element) -> str:
    """Without its namespace. Unlike lxml's QName, it takes a tag with an undeclared prefix."""
    return element.tag.rpartition("}")[2]


def plain_text(element: Element) -> str:
    """Without markup, and with its white space tidied."""
    return " ".join("".join(element.itertext()).split())


def _own_entities(content: bytes, parser: etree.XMLParser) -> set[str]:
    """Those whose text the file itself gives."""
    root = etree.fromstring(content, parser) if _OWN_ENTITY.search(content) else None
    dtd = None if root is None else root.getroottree().docinfo.internalDTD
    entities = () if dtd is None else dtd.iterentities()
    return {entity.name for entity in entities if entity.system_url is None}


def _with_html_entities(content: bytes, own: set[str]) -> bytes:
    """The DTD that names &mdash; and its kin is not read. A name that HTML lacks stays as typed."""

    @cache
    def resolved(reference: bytes) -> bytes:
        if reference[1:-1].decode() in own:
            return reference
        return html.escape(html.unescape(reference.decode())).encode("ascii", "xmlcharrefreplace")

    pieces = _CDATA.split(content)
    pieces[::2] = [_REFERENCE.sub(lambda found: resolved(found[0]), piece) for piece in pieces[::2]]
    return b"".join(pieces)
