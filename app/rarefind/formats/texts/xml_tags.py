"""An XML file's tags as arrays, which is several times quicker than building its tree.

Expat checks the file first. It never opens a DTD or any other file, and it limits how far
entities may expand.
"""

import html
import re
from collections.abc import Iterable
from xml.parsers import expat
from xml.sax.saxutils import escape, quoteattr

import numpy as np

from rarefind.formats.input_file import InputFile

_NOT_UTF8 = re.compile(rb"""[^<]*<\?xml[^>]*encoding\s*=\s*["'](?!utf-8|us-ascii)""", re.IGNORECASE)
_UNREAD = re.compile(rb"<(?:!--.*?--|\?.*?\?)>", re.DOTALL)
_BRACKET_IN_VALUE = re.compile(rb"""=\s*(?:"[^"<>]*>|'[^'<>]*>)""")
_NAME_BYTES = 8  # enough to tell apart the names asked for


def plain_xml(passage: InputFile) -> bytes:
    """The root element in UTF-8, without comments, CDATA, prefixes or entities of its own."""
    data, encoding = passage.entry.read(), None
    if passage.options.encoding or b"\0" in data[:100]:
        data, encoding = passage.text().encode(errors="replace"), "utf-8"
    blank = re.match(rb"(?:\xef\xbb\xbf)?\s*", data)
    assert blank
    data = data[blank.end() :]
    try:
        start, unusual = _check(data, encoding)
        plain = _UNREAD.sub(b"", data[start:])
        if unusual or _has_bracket_in_value(plain):
            return _rewritten(data, encoding)
    except expat.ExpatError as error:
        raise passage.error(
            error.lineno + blank[0].count(b"\n"),
            f"the XML cannot be read ({expat.ErrorString(error.code)} at character "
            f"{error.offset + 1:,}). Correct it there, or choose another encoding.",
        ) from error
    except (ValueError, LookupError) as error:
        raise passage.error(1, f"{error}. Choose the file's encoding (--encoding).") from error
    return plain


def _has_bracket_in_value(plain: bytes) -> bool:
    codes = np.frombuffer(plain, np.uint8)
    unmatched = np.count_nonzero(codes == ord(">")) > np.count_nonzero(codes == ord("<"))
    return bool(unmatched and _BRACKET_IN_VALUE.search(plain))


def _parser(encoding: str | None) -> expat.XMLParserType:
    parser = expat.ParserCreate(encoding)
    parser.UseForeignDTD(True)  # so that &mdash; and its kin need no declaration
    return parser


def _check(data: bytes, encoding: str | None) -> tuple[int, bool]:
    """Where the root begins, and whether the file needs rewriting."""
    parser = _parser(encoding)
    start, unusual = 0, b"<![CDATA[" in data or (not encoding and bool(_NOT_UTF8.match(data)))

    def root(name: str, _: object) -> None:
        nonlocal start, unusual
        start, unusual = parser.CurrentByteIndex, unusual or ":" in name
        parser.StartElementHandler = None

    def entity(name: str, is_parameter: bool, value: str | None, *_: object) -> None:
        nonlocal unusual
        unusual = unusual or (value is not None and not is_parameter)

    parser.StartElementHandler, parser.EntityDeclHandler = root, entity
    parser.Parse(data, True)
    return start, unusual


def _rewritten(data: bytes, encoding: str | None) -> bytes:
    parser, pieces = _parser(encoding), list[str]()

    def start(name: str, attributes: dict[str, str]) -> None:
        listed = "".join(f" {key}={quoteattr(value)}" for key, value in attributes.items())
        pieces.append(f"<{name.rpartition(':')[2]}{listed}>")

    parser.buffer_text = True
    parser.StartElementHandler = start
    parser.EndElementHandler = lambda name: pieces.append(f"</{name.rpartition(':')[2]}>")
    parser.CharacterDataHandler = lambda text: pieces.append(escape(text, {"\r": "&#13;"}))
    parser.SkippedEntityHandler = lambda name, parameter: pieces.append(
        f"&{name};" * (not parameter)
    )
    parser.Parse(data, True)
    return "".join(pieces).encode()


class Tags:
    """Every start, end and empty tag of `plain_xml`, numbered in order."""

    def __init__(self, data: bytes) -> None:
        self.data = data
        padded = data + bytes(_NAME_BYTES)
        codes = np.frombuffer(padded, np.uint8)
        brackets = np.flatnonzero((codes | 2) == ord(">"))
        opening = np.flatnonzero(codes.take(brackets) == ord("<"))
        self.starts, self.ends = brackets.take(opening), brackets.take(opening + 1) + 1
        self._closes = codes.take(self.starts + 1) == ord("/")
        self._empty = codes.take(self.ends - 2) == ord("/")

        # A name is the bytes before the first space, slash or bracket, read as one number.
        words = np.ndarray(len(data), "<u8", padded, strides=(1,))[self.starts + 1 + self._closes]
        letters = words.view(np.uint8)
        stops = ((letters <= ord(" ")) | (letters == ord("/")) | (letters == ord(">"))).view("<u8")
        self._names = words & ((stops & (~stops + np.uint64(1))) - np.uint64(1))

    def named(self, names: str) -> np.ndarray:
        found = np.zeros(len(self._names), bool)
        for name in names.encode().split():
            found |= self._names == np.uint64(int.from_bytes(name[:_NAME_BYTES], "little"))
        return np.flatnonzero(found)

    def elements(self, names: str) -> np.ndarray:
        """(n, 2): each element's first tag and its last, which are the same if it is empty."""
        tags = self.named(names)
        empty, paired = tags[self._empty[tags]], tags[~self._empty[tags]]
        closes = self._closes[paired]
        depths = np.cumsum(np.where(closes, -1, 1)) + closes
        pairs = paired[np.argsort(depths, kind="stable")].reshape(-1, 2)
        found = np.concatenate([pairs, np.column_stack([empty, empty])])
        return found[np.argsort(found[:, 0])]

    def opening(self, tags: np.ndarray) -> np.ndarray:
        return tags[~self._closes[tags]]

    def holding(self, tags: np.ndarray, pattern: bytes) -> np.ndarray:
        """Those of the tags in which the pattern is found."""
        offsets = np.array([found.start() for found in re.finditer(pattern, self.data)], np.int64)
        holders = np.searchsorted(self.starts, offsets, "right") - 1
        return np.intersect1d(tags, holders[offsets < self.ends[holders]])

    def values(self, tags: Iterable[int] | np.ndarray, attribute: str) -> list[str]:
        """Empty for a tag that lacks the attribute."""
        tags = np.fromiter(tags, np.int64)
        pattern = re.compile(
            rb"""<[^\s>]++(?>(?:\s++(?!%b\s*=)[^\s=]++\s*=\s*(?:"[^"]*+"|'[^']*+'))*)"""
            rb"""\s++[^\s=]++\s*=\s*("[^"]*|'[^']*)""" % attribute.encode()
        )
        places = zip(self.starts[tags].tolist(), self.ends[tags].tolist(), strict=True)
        found = (pattern.match(self.data, start, end) for start, end in places)
        return [html.unescape(match[1][1:].decode()).strip() if match else "" for match in found]

    def text(self, first: int, last: int) -> str:
        """What lies between two tags, without markup and with its white space tidied."""
        inside = re.sub(rb"<[^>]*>", b"", self.data[self.ends[first] : self.starts[last]])
        return " ".join(html.unescape(inside.decode()).split())
