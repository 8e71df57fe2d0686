"""Printed lines joined into paragraphs.

A word that is broken at the end of a line keeps its hyphen and its line break, so that it is
quoted as it was printed. The tokeniser reads it as one word.
"""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import groupby, pairwise

from rarefind.data.document import Document
from rarefind.data.tokens import is_broken_word
from rarefind.formats.input_file import InputFile
from rarefind.formats.texts.ocr.layout import Box, PrintedLine, PrintedPage
from rarefind.formats.texts.ocr.margins import without_margins

NEIGHBOURS = 3  # lines on each side, which show how wide the column is
FULL = 0.8  # of that width in characters, which varies with the letters
WIDTHS = range(20, 141)  # in characters, of a text that may have been wrapped
SAMPLE_LINES = 5000
NAMED_HEADS = 10  # in a note
_LAST_STOP = re.compile(r"[.!?:؟۔。][\"'”’“»«)\]]*$")
_INNER_STOP = re.compile(r"\w\w[.!?؟۔] +\w|。.")
_LINE_END = re.compile(r"(\r\n|\r|\n)")


Block = tuple[int, list[PrintedLine]]  # with the index of its page


def paged_document(file: InputFile, printed: Iterable[PrintedPage]) -> Document:
    pages, left_out = without_margins([_tidied(page) for page in printed])
    _note_left_out(file, left_out)
    parts, places, starts, length = list[str](), {}, {}, 0
    previous: Block | None = None
    for index, lines in _flow(pages):
        if previous:
            is_aside = previous[1][-1].is_marginal or lines[0].is_marginal
            runs_on = not is_aside and _carries_over(previous[1], lines)
            parts.append(_gap(previous[1][-1], lines[0], runs_on))
            length += 1
        if not previous or previous[0] != index:
            starts[length] = index
            if pages[index].number:
                places[length] = f"p. {pages[index].number}"
        parts.append(_block_text(lines))
        length, previous = length + len(parts[-1]), (index, lines)
    document = file.as_document("".join(parts))
    return replace(document, places=tuple(places.items()), pages=tuple(starts.items()))


def _note_left_out(file: InputFile, left_out: Counter[str]) -> None:
    heads = [f"“{wording}” ({count:,})" for wording, count in left_out.most_common() if wording]
    if heads:
        more = f", and {len(heads) - NAMED_HEADS:,} more" * (len(heads) > NAMED_HEADS)
        file.note(
            "each running head is kept once, and its repeats are left out: "
            f"{', '.join(heads[:NAMED_HEADS])}{more}."
        )
    if left_out[""]:
        file.note(f"page numbers ({left_out['']:,}) are cited, and left out of the text.")


def _flow(pages: Sequence[PrintedPage]) -> Iterator[Block]:
    """Marginal lines follow the paragraph that they would interrupt."""
    held: list[Block] = []
    body: list[PrintedLine] = []
    for index, page in enumerate(pages):
        for block in page.blocks:
            for is_marginal, group in groupby(block, lambda line: line.is_marginal):
                lines = list(group)
                if is_marginal:
                    held.append((index, lines))
                    continue
                if held and body and _is_one_paragraph(body, lines):
                    ends = (at for at in range(1, len(lines)) if not _continues(lines, at))
                    end = next(ends, len(lines))
                    yield index, (body := lines[:end])
                    lines = lines[end:]
                if lines:
                    yield from held
                    yield index, lines
                    held, body = [], lines
    yield from held


def _is_one_paragraph(block: list[PrintedLine], following: list[PrintedLine]) -> bool:
    return is_broken_word(block[-1].text, following[0].text) or _carries_over(block, following)


def _tidied(page: PrintedPage) -> PrintedPage:
    def tidied(line: PrintedLine) -> PrintedLine:
        return PrintedLine(" ".join(line.text.split()), line.box, (), line.is_marginal)

    blocks = ([line for line in map(tidied, block) if line.text] for block in page.blocks)
    return PrintedPage(page.number, list(filter(None, blocks)))


def _block_text(lines: list[PrintedLine]) -> str:
    return lines[0].text + "".join(
        _gap(above, line, _continues(lines, index)) + line.text
        for index, (above, line) in enumerate(pairwise(lines), 1)
    )


def _gap(above: PrintedLine, below: PrintedLine, runs_on: bool) -> str:
    return " " if runs_on and not is_broken_word(above.text, below.text) else "\n"


def ocr_document(file: InputFile, pages: Iterable[PrintedPage]) -> Document:
    """A blank page is no fault in a book, so it is an empty document."""
    document = paged_document(file, pages)
    if not document.text:
        file.note("it has no text. Unless the page is blank, it needs OCR.")
    # Pages are often named only by their numbers, in a folder named for the book or issue.
    title = file.name.removesuffix(file.entry.suffix)
    return replace(document, fields=document.fields | {"title": title})


def page_number(stated: str, index: int, count: int) -> str:
    return stated or (str(index + 1) if count > 1 else "")


def unwrapped(text: str) -> str:
    """With spaces for the line ends inside paragraphs, if it was wrapped. No offset changes."""
    if not _is_wrapped(_LINE_END.split(text, SAMPLE_LINES)[::2][:SAMPLE_LINES]):
        return text
    pieces = _LINE_END.split(text)
    lines = [PrintedLine(line.strip(), Box(_indent(line), 0, 0, 2)) for line in pieces[::2]]
    for index, (above, line) in enumerate(pairwise(lines), 1):
        is_inside = above.text and line.text and _continues(lines, index)
        if is_inside and not is_broken_word(above.text, line.text):
            pieces[2 * index - 1] = " " * len(pieces[2 * index - 1])
    return "".join(pieces)


def _indent(line: str) -> int:
    line = line.lstrip("\f").expandtabs()
    return len(line) - len(line.lstrip())


def _is_wrapped(lines: Sequence[str]) -> bool:
    """Whether sentences run across lines of one width, unlike in verse, lists and records."""
    pairs = [(a, b) for a, b in pairwise(map(str.strip, lines)) if a and b]
    if len(pairs) < 3:
        return False
    width = sorted(len(above) for above, _ in pairs)[len(pairs) * 9 // 10]
    full = [(above, below) for above, below in pairs if len(above) >= FULL * width]
    running = sum(
        below[0].isalpha() and not below[0].isupper() and not _LAST_STOP.search(above[-9:])
        for above, below in full
    )
    prose = sum(bool(_INNER_STOP.search(a[:200])) or is_broken_word(a, b) for a, b in full)
    is_even = width in WIDTHS and len(full) >= len(pairs) / 2
    return is_even and running >= 0.4 * len(full) and prose >= len(full) / 20


def _carries_over(block: list[PrintedLine], following: list[PrintedLine]) -> bool:
    """Whether a sentence plainly goes on in another block, column or page, as no heading does."""
    above = block[-1].text
    if not (above[-1].isalpha() or above[-1] in ",;،") or above.isupper() or above.count(" ") < 2:
        return False
    is_full = len(above) >= FULL * max(len(line.text) for line in block)
    return following[0].text[0].islower() or (is_full and min(len(block), len(following)) > 1)


def _continues(lines: Sequence[PrintedLine], index: int) -> bool:
    """A paragraph ends in a line that had room for the next word, or before an indented one."""
    above, line = lines[index - 1], lines[index]
    if line.text[0].islower() or is_broken_word(above.text, line.text):
        return True
    near = lines[max(index - 1 - NEIGHBOURS, 0) : index + NEIGHBOURS]
    width = max(len(each.text) for each in near)
    if len(above.text) + 1 + len(line.text.partition(" ")[0]) < FULL * width:
        return False
    # The left edge says nothing in scripts without capitals, which may run from the right.
    indent = line.box.left - above.box.left
    is_indented = 0 < line.box.height / 2 < indent and line.text != line.text.lower()
    return not (is_indented and _LAST_STOP.search(above.text[-9:]))
