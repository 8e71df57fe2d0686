"""Tests on the beginning of a file, by which the registry tells one format from another."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property

from rarefind.formats.entries import FileEntry
from rarefind.formats.tables.common.separators import is_tabular

HEAD_BYTES = 1 << 15

_CONTROLS = bytes([*range(1, 8), *range(14, 26)])  # no text has many of these
_ELEMENT = re.compile(r"<!--.*?(?:-->|\Z)|<(?:!DOCTYPE\s+)?(?:[\w.-]+:)?(\w[\w.-]*)", re.DOTALL)
_IOB_TAG = re.compile(r"\s(?:O|[BIESLU]-[^\t]+)\s*$")
_LIBSVM_ROW = re.compile(
    r"(?>(?:(?:#[^\n]*+|[-+]?\d+[ \t]*(?=\n))\s*+)*)"  # comments, and rows without a pair
    r"[^\s:;]++(?>(?:[ \t]+(?:qid|\d+):[-+.\deE]*)+)[ \t]*(?:#.*)?(?:\n|\Z)",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class FileHead:
    entry: FileEntry
    raw: bytes
    alone: bool  # the user chose this very file, not a folder that holds it

    @cached_property
    def text(self) -> str:
        """Every signature is ASCII, so this will do for any encoding, UTF-16 included."""
        text = self.raw.replace(b"\0", b"").lstrip(b"\xef\xbb\xbf\xfe\xff").decode("latin-1")
        return text.replace("\r\n", "\n").replace("\r", "\n").lstrip()

    @property
    def whole_lines(self) -> str:
        return self.text if len(self.raw) < HEAD_BYTES else self.text.rpartition("\n")[0]

    @property
    def is_binary(self) -> bool:
        if self.raw.startswith((b"\xff\xfe", b"\xfe\xff")):  # UTF-16
            return False
        if self.raw.startswith((b"%PDF", b"PK\3\4", b"{\\rtf")):
            return True
        controls = len(self.raw) - len(self.raw.translate(None, _CONTROLS))
        return controls > max(1, len(self.raw) / 50) or self.raw.count(b"\0\0\0\0") > 1

    def elements(self) -> list[str]:
        """The names of its XML elements, in order and without prefixes."""
        return list(filter(None, _ELEMENT.findall(self.text))) if self.text[:1] == "<" else []


Signature = Callable[[FileHead], object]


def magic(start: bytes) -> Signature:
    return lambda head: head.raw.startswith(start)


def starts_with(pattern: str) -> Signature:
    return lambda head: re.match(pattern, head.text, re.IGNORECASE)


def is_workbook_named_csv(head: FileHead) -> bool:
    return head.raw.startswith(b"PK\3\4") and head.entry.suffix == ".csv"


def is_libsvm(head: FileHead) -> bool:
    """Most cells must be pairs, since one row alone may be a heading such as “Genesis 1:1”."""
    if not _LIBSVM_ROW.match(head.text):
        return False
    rows = (line.partition("#")[0].split()[1:] for line in head.text.split("\n"))
    cells = [cell for row in rows for cell in row]
    return sum(":" in cell for cell in cells) > len(cells) / 2


def is_conll(head: FileHead) -> bool:
    text = head.whole_lines
    lines = [line for line in text.split("\n", 400)[:400] if line.strip() and line[0] != "#"]
    tagged = sum(bool(_IOB_TAG.search(line[-200:])) for line in lines)
    is_tagged = tagged > 0.8 * len(lines) and re.search(r"\s(?:O|B-\S+)\n", text + "\n")
    return bool(is_tagged) and head.entry.suffix != ".csv"


def is_conllu(head: FileHead) -> bool:
    """Ten columns, of which the first counts from 1, and the seventh is a word's head."""
    if head.text.startswith("# global.columns"):
        return True
    rows = [line.split("\t") for line in head.whole_lines.split("\n") if line and line[0] != "#"]
    if not rows or rows[0][0].partition("-")[0] != "1":
        return False
    if not re.search(r"^# ?(?:sent_id|text) ?=|\S\n\n1[-\t]", head.text, re.MULTILINE):
        return False
    return all(len(row) == 10 and re.fullmatch("_|[0-9]+", row[6]) for row in rows[:20])


def resembles_openiti(head: FileHead) -> bool:
    marked = re.search(r"\n~~|@ISB@|(?:Page|Folio)(?:Beg|End)?V\d+P\d", head.whole_lines)
    return bool(marked) or head.entry.name.endswith(".mARkdown")


def resembles_table(head: FileHead) -> bool:
    return is_tabular(head.whole_lines)


def resembles_plain_text(head: FileHead) -> bool:
    """In a folder, only a name that texts usually have will do."""
    suffix = head.entry.suffix
    return head.alone or suffix in (".txt", ".text", ".md", ".markdown") or not suffix[1:].isalpha()
