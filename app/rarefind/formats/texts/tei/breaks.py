"""The running text of a TEI tree, with words broken at the end of a line made whole."""

import re
import unicodedata
from collections import Counter
from collections.abc import Collection
from functools import cached_property
from itertools import chain
from secrets import token_hex

import numpy as np
from lxml import etree

from rarefind.data.ranges import as_ranges, members
from rarefind.data.tokens import to_codes
from rarefind.formats.texts.common.running_text import running_text
from rarefind.formats.texts.common.xml import Element, any_namespace

BLOCKS = any_namespace(
    "p ab head l item row opener closer dateline byline signed salute trailer speaker stage "
    "titlePart docImprint u"
)
_LINE_ENDS = any_namespace("lb pb cb")
_SEPARATORS = any_namespace("cell label space")  # of words

# These stand in the text for structure, while lxml gathers it. Being random, they are in no file.
_MARK, _PARAGRAPH, _LINE, NO_BREAK, WORD_BREAK = (f"{first}{token_hex(6)}]" for first in "[{^|~")
# Then they become characters that XML forbids, and that count as white space.
_CONTROLS = {_PARAGRAPH: "\1", _LINE: "\2", NO_BREAK: "\3", WORD_BREAK: "\4"}
_BLANKS = "\1\2\3\4 \t\r\n"
_NOT_BLANK = re.compile(f"[^{_BLANKS}]")
_HYPHENS, _LINE_END_HYPHENS = "-\u2010\u2e17", "\xad¬"  # the latter have no other use
_LONGEST_WORD = 60
_NEARBY = 500_000  # letters searched for the same word, so that time grows only as the text does


def surround(element: Element, edge: str) -> None:
    element.text = edge + (element.text or "")
    element.tail = edge + (element.tail or "")


def ends_in_hyphen(element: Element) -> bool:
    return "".join(element.itertext()).rstrip().endswith((*_HYPHENS, *_LINE_END_HYPHENS))


def text_of(
    tei: Element, milestones: list[Element], *wanted: Collection[Element]
) -> tuple[str, list[np.ndarray]]:
    """The text, and for each group of wanted elements, where each begins and ends."""
    _mark_edges(tei, milestones)
    deletions = _long_deletions(tei)
    groups = [deletions, deletions.values(), *wanted]
    for number, element in enumerate(chain(*groups)):
        surround(element, f"{_MARK}{number}{_MARK}")
    marked = etree.tostring(tei, method="text", encoding=str, with_tail=False)
    for edge, control in _CONTROLS.items():
        marked = marked.replace(edge, control)
    pieces = marked.split(_MARK)
    texts, numbers = pieces[::2], np.fromiter(map(int, pieces[1::2]), np.int64)
    # Each number comes twice: at its element's start and at its end.
    edges = np.fromiter(map(len, texts), np.int64).cumsum()[np.argsort(numbers, kind="stable")]

    source = "".join(texts)
    codes = to_codes(source)
    controls = np.flatnonzero(codes <= 4)
    cuts = _Joiner(source).cuts(controls[codes[controls] > 1].tolist())
    cuts += edges[1 : 4 * len(deletions) : 2].reshape(2, -1).T.tolist()
    dropped = np.unique(members(as_ranges(cut for cut in cuts if cut[0] < cut[1])))
    codes = np.delete(codes, dropped) if len(dropped) else codes
    running = running_text(codes, dropped, np.flatnonzero(codes == 1))
    extents = np.array(running.text_offsets(edges), np.int64).reshape(-1, 2)
    return running.text, np.split(extents, np.cumsum([len(group) for group in groups]))[2:-1]


def _mark_edges(tei: Element, milestones: list[Element]) -> None:
    """Puts into the text the breaks between paragraphs, lines and words that only tags showed."""
    for line_end in dict.fromkeys([*tei.iter(_LINE_ENDS), *milestones]):
        edge = {"no": NO_BREAK, "yes": " "}.get(line_end.get("break", ""), _LINE)
        line_end.text = edge + (line_end.text or "")
    for separator in tei.iter(_SEPARATORS):
        surround(separator, NO_BREAK if separator.get("break") == "no" else " ")
    for block in tei.iter(BLOCKS):
        surround(block, _PARAGRAPH)


def _long_deletions(tei: Element) -> dict[Element, Element]:
    """Where each begins and ends, of those that cross other elements."""
    starts = list(tei.iter("{*}delSpan"))
    named = {f"#{name}": name.getparent() for name in tei.xpath(".//@xml:id")} if starts else {}
    return {start: named[start.get("spanTo")] for start in starts if start.get("spanTo") in named}


class _Joiner:
    """Decides what to cut at each break. The rest of the text shows which hyphens are meant."""

    def __init__(self, text: str) -> None:
        self._text = text

    def cuts(self, breaks: list[int]) -> list[tuple[int, int]]:
        text, cuts, end = self._text, [], 0
        for at in breaks:
            if at >= end:
                start = end + len(text[end:at].rstrip(_BLANKS))
                end = word.start() if (word := _NOT_BLANK.search(text, at)) else len(text)
                cuts.append((self._cut_from(start, end), end))
        return cuts

    def _cut_from(self, start: int, end: int) -> int:
        """Given the white space around a break."""
        text = self._text
        blank, last, following = text[start:end], text[start - 1 : start], text[end : end + 1]
        if not blank.strip("\4"):  # where a note stood: no space before a comma
            return end if following.isalnum() else start
        is_joined = "\3" in blank and "\1" not in blank
        if not (last and last in _HYPHENS + _LINE_END_HYPHENS and blank.strip("\1\4 \t\r\n")):
            return start if is_joined else end
        left = _letters(text[max(start - _LONGEST_WORD, 0) : start - 1][::-1])[::-1]
        right = _letters(text[end : end + _LONGEST_WORD])
        if not left or not right or ("\1" in blank and not right[0].islower()):
            return start if is_joined else end
        if last in _LINE_END_HYPHENS:
            return start - 1
        if right[0].isupper() and not left.isupper():  # Anglo-Saxon
            return start
        is_compound = right in self._after_hyphen  # as in “well-known”
        is_suspended = not is_joined and self._after_hyphen[f" {right}"] > 1  # “pre- and post-war”
        if is_compound or is_suspended:
            nearby = max(start - _NEARBY, 0), end + _NEARBY
            stem = left[1:] or left  # with or without a capital
            whole = text.count(stem + right, *nearby)
            if text.count(stem + last + right, *nearby) > whole:
                return start
            stands_alone = re.compile(rf"\w {right}\b").search  # as “and” does, but no syllable
            if is_suspended and not whole and stands_alone(text, *nearby):
                return end
        return start - 1

    @cached_property
    def _after_hyphen(self) -> Counter[str]:
        """What follows a word's hyphen within a line."""
        patterns = (rf"{hyphen}(?<=\w.)( ?\w+)" for hyphen in _HYPHENS)  # each a quick search
        return Counter(word for pattern in patterns for word in re.findall(pattern, self._text))


def _letters(text: str) -> str:
    """Those with which it begins, and their accents."""
    others = (at for at, char in enumerate(text) if unicodedata.category(char)[0] not in "LM")
    return text[: next(others, len(text))]
