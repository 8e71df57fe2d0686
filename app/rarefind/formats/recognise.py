"""Which format a file is in: by its first lines where they tell, and else by its name."""

import re
from contextlib import suppress

from rarefind.core.errors import UserError
from rarefind.core.files import ANSWERS_SUFFIX, SAMPLE_SUFFIX
from rarefind.formats.entries import FileEntry
from rarefind.formats.refusals import refusal, xml_refusal
from rarefind.formats.registry import FORMATS, format_with_suffix
from rarefind.formats.signatures import HEAD_BYTES, FileHead

_ABOUT_THE_DATA = re.compile(
    r"(?:readme|licen[cs]e|copying|changelog)(?:\.\w+)?"
    r"|text_questionnaire\.md|[0-9]{4}[a-z][\w.-]*\.yml",  # beside each of OpenITI's books
    re.IGNORECASE,
)
# Markup, settings and programs, which would otherwise pass for plain text.
_NOT_PROSE = (".json", ".yml", ".yaml", ".conf", ".dtd", ".py", ".css")
_REPORT_MARK = b"default-src 'none'; img-src data:; font-src data:; style-src 'unsafe-inline'"
# How Matplotlib begins a PDF. Its name would not do, since a paper may carry that of its figures.
_FIGURE_START = b"%PDF-1.4\n%\xac\xdc \xab\xba\n"


def recognise(entry: FileEntry, alone: bool = True) -> str:
    """A key of FORMATS. A file is `alone` if the user chose it, not a folder that holds it."""
    key = format_with_suffix(entry.suffix)
    if key and FORMATS[key].kind == "companion":  # even an empty one says something
        return key
    if entry.size and not alone and describes_data(entry):
        raise UserError(f"{entry.name} describes the data, and is not part of it.")
    if entry.name.endswith(ANSWERS_SUFFIX):
        raise UserError(
            f"{entry.name} holds a second reader’s answers. Open the project that sent the "
            "sample, and under Review, Colleagues, click “Take back answers”."
        )
    if key and entry.size and (FORMATS[key].kind == "speech" or FORMATS[key].binary):
        return key
    head = FileHead(entry, entry.head(HEAD_BYTES), alone)
    if not head.text and len(head.raw) < HEAD_BYTES:
        raise UserError(f"{entry.name} is empty. Choose a file that holds your data.")
    if signed := _by_signature(head, binary=True):
        return signed
    if entry.suffix == ".zip":
        raise UserError(f"{entry.name} is a ZIP inside a folder or ZIP. Open or add it by itself.")
    if head.is_binary:
        raise refusal(head)
    return _by_signature(head, binary=False) or _by_root(head) or key or _by_resemblance(head)


def describes_data(entry: FileEntry) -> bool:
    """By its name; or it is one of our reports or figures, which users keep beside the data."""
    if _ABOUT_THE_DATA.fullmatch(entry.name.rpartition("/")[2]) or entry.name.endswith(
        (SAMPLE_SUFFIX, ANSWERS_SUFFIX)
    ):
        return True
    with suppress(UserError):
        if entry.suffix == ".pdf":
            return entry.head(len(_FIGURE_START)) == _FIGURE_START
        return entry.suffix in (".html", ".htm") and _REPORT_MARK in entry.head(HEAD_BYTES)
    return False


def _by_signature(head: FileHead, binary: bool) -> str | None:
    for key, each in FORMATS.items():
        if each.binary == binary and each.signature and each.signature(head):
            return key
    return None


def _by_root(head: FileHead) -> str | None:
    """The dialect of an XML file. Its root may stand inside a wrapper, as in a harvested record."""
    dialects = {root: key for key, each in FORMATS.items() for root in each.xml_roots}
    elements = head.elements()
    is_declared = head.text.startswith(("<?xml", "<!--"))
    for name in elements if is_declared else elements[:1]:
        if name in dialects:
            return dialects[name]
    key = format_with_suffix(head.entry.suffix)
    # The root may lie beyond the head, and then only the reader can tell.
    if not is_declared or (key in dialects.values() and (head.alone or not elements)):
        return None
    raise xml_refusal(head)


def _by_resemblance(head: FileHead) -> str:
    if head.entry.suffix in _NOT_PROSE:
        raise refusal(head)
    for key, each in FORMATS.items():
        if each.resembles and each.resembles(head):
            return key
    raise refusal(head)
