"""Running heads, page numbers and the like, told from the text that runs from page to page.

A line is left out only if it says nothing new: it is the page's number, which is then cited, or
it repeats a line that stays in the text. Whatever else looks marginal is merely set aside, to
follow the paragraph that it would interrupt.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from difflib import SequenceMatcher

from rarefind.formats.texts.ocr.layout import NOWHERE, PrintedLine, PrintedPage

DEPTH = 3  # lines at the top and at the bottom that may be marginal
REACH = 2  # pages, since left and right ones often have different heads
LEAST_PAGES = 3  # on which a line must stand before its repeats are left out
ALIKE = 0.85  # of the letters of two heads, which OCR spoils differently
LONGEST = 120  # characters
_NUMBER = re.compile(r"\b(?:\d{1,5}|(?=[ivxl])l?x{0,3}(?:ix|iv|v?i{0,3}))\b")
_ROMAN = {"i": 1, "v": 5, "x": 10, "l": 50}


@dataclass(eq=False)
class _EdgeLine:
    line: PrintedLine
    page: int
    is_apart: bool  # from the body of the page
    wording: str  # without the page's number, once that is known
    number: str = ""


def without_margins(pages: Sequence[PrintedPage]) -> tuple[list[PrintedPage], Counter[str]]:
    """The pages with marginal lines marked or left out, and how often each wording was left out."""
    if len(pages) < 2:
        return list(pages), Counter()
    sides = [[_edge(page, at, side) for at, page in enumerate(pages)] for side in (1, -1)]
    everywhere = Counter(
        line.text.casefold() for page in pages for block in page.blocks for line in block
    )
    marked, dropped, left_out = set[int](), set[int](), Counter[str]()
    printed: dict[int, str] = {}
    for edges in sides:
        _find_numbers(edges)
        marginal = [each for edge in edges for each in _outermost_recurring(edge, edges)]
        marked |= {id(each.line) for each in marginal}
        for each in _repeats(marginal, everywhere):
            dropped.add(id(each.line))
            left_out[each.wording] += 1
        printed |= {e.page: e.number for e in marginal if e.number and _is_sure(e)}

    def cleared(index: int, page: PrintedPage) -> PrintedPage:
        blocks = [
            [
                replace(line, is_marginal=True) if id(line) in marked else line
                for line in block
                if id(line) not in dropped
            ]
            for block in page.blocks
        ]
        number = printed.get(index, page.number)
        if number.casefold() != page.number.casefold():
            number = f"{page.number} (printed {number})"
        return PrintedPage(number, list(filter(None, blocks)))

    return [cleared(*numbered) for numbered in enumerate(pages)], left_out


def _edge(page: PrintedPage, index: int, side: int) -> list[_EdgeLine]:
    """The lines at the top (`side` is 1) or bottom, outermost first. Some are always left."""
    lines = [(line, block) for block in page.blocks for line in block]
    if all(line.box != NOWHERE for line, _ in lines):
        lines.sort(key=lambda pair: pair[0].box.top)
    outer = lines[::side][: min(DEPTH, len(lines) // 2)]
    within = {id(line) for line, _ in outer}
    return [
        _EdgeLine(line, index, len(block) < DEPTH and within >= set(map(id, block)), line.text)
        for line, block in outer
    ]


def _near(edges: list[list[_EdgeLine]], page: int) -> list[_EdgeLine]:
    around = edges[max(page - REACH, 0) : page + REACH + 1]
    return [each for edge in around for each in edge if each.page != page]


def _find_numbers(edges: list[list[_EdgeLine]]) -> None:
    """A page's number goes up with the pages, in a line that is otherwise a neighbour's."""
    readings = {each: _readings(each) for edge in edges for each in edge}
    for each, own in readings.items():
        others = {key for other in _near(edges, each.page) for key in readings[other]}
        if key := next((key for key in own if key in others), None):
            each.wording, each.number = key[0], own[key]


def _readings(edge: _EdgeLine) -> dict[tuple[str, int], str]:
    """Each number in the line, by the rest of the line and how far it is ahead of the count."""
    text, found = edge.line.text, {}
    for number in _NUMBER.finditer(text if len(text) <= LONGEST else ""):
        rest = " ".join(f"{text[: number.start()]} {text[number.end() :]}".split())
        if number[0]:
            found[rest.strip(" .-–—|·[]()"), _value(number[0]) - edge.page] = number[0]
    return found


def _value(number: str) -> int:
    if number.isdecimal():
        return int(number)
    values = [_ROMAN[letter] for letter in number]
    return sum(-a if a < b else a for a, b in zip(values, [*values[1:], 0], strict=True))


def _outermost_recurring(edge: list[_EdgeLine], edges: list[list[_EdgeLine]]) -> list[_EdgeLine]:
    """Nothing is marginal that has real text between it and the edge."""
    found: list[_EdgeLine] = []
    text_at: PrintedLine | None = None
    for each in edge:
        if text_at and not _is_level(text_at, each.line):
            break
        if each.line.is_marginal or each.number or _recurs(each, _near(edges, each.page)):
            found.append(each)
        else:
            text_at = each.line
    return found


def _is_level(one: PrintedLine, other: PrintedLine) -> bool:
    return abs(one.box.top - other.box.top) < one.box.height / 2


def _recurs(edge: _EdgeLine, others: list[_EdgeLine]) -> bool:
    if len(edge.wording) > LONGEST:
        return False
    if len({other.page for other in others if other.wording == edge.wording}) >= LEAST_PAGES - 1:
        return True
    own = _NUMBER.sub("", edge.wording).strip()
    return edge.is_apart and any(
        SequenceMatcher(None, own, _NUMBER.sub("", other.wording).strip()).ratio() >= ALIKE
        for other in others
        if other.is_apart and len(other.wording) <= LONGEST
    )


def _is_sure(edge: _EdgeLine) -> bool:
    return edge.is_apart or edge.line.is_marginal or not edge.wording


def _repeats(marginal: list[_EdgeLine], everywhere: Counter[str]) -> list[_EdgeLine]:
    """A heading that also stands within the pages, such as DIED, is real text wherever it is."""
    alike, repeats = defaultdict(list), []
    at_edges = Counter(each.line.text.casefold() for each in marginal)
    for each in filter(_is_sure, marginal):
        alike[each.wording].append(each)
    for wording, lines in alike.items():
        within = everywhere[wording.casefold()] - at_edges[wording.casefold()]
        if not wording:
            repeats += lines
        elif len(lines) >= LEAST_PAGES and within < max(len(lines) / 4, 2):  # once as a title
            repeats += lines[1:]
    # A page is cited by one number, so a line with another stays.
    cited = {each.page: each.number for each in marginal if each.number and _is_sure(each)}
    return [each for each in repeats if each.number in ("", cited.get(each.page))]
