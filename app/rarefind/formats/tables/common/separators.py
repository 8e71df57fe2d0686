"""Which character separates the columns of a text file, if it has any."""

import csv
import io
import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import islice
from typing import Any

from rarefind.formats.tables.common.numbers import MISSING, is_number

SPACES = " "  # any run of spaces and tabs
# Those that are rarer within cells come first, which settles a tie.
SEPARATOR_NAMES = {"\t": "tabs", ";": "semicolons", "|": "bars", ",": "commas", SPACES: "spaces"}
FITTING_LINES = 0.8  # of those between two stray quotation marks; a few may be ragged

_WEKA_CELL = re.compile(r"(?<![^,\r\n])'((?>(?:[^'\\\r\n]++|\\.)*))'(?![^,\r\n])")
WEKA_ESCAPES = {"n": "\n", "r": "\r", "t": "\t"}

csv.field_size_limit(2**31 - 1)


def split_rows(
    head: str,
    separator: str,
    whole: Iterable[str] | None = None,
    on_stray_quote: Callable[[int], None] | None = None,
) -> Iterator[tuple[int, list[str]]]:
    """Each row of a file's head, with the number of its last line.

    Given the lines of the `whole` file, its rows, and csv.Error for a quote that is left open.
    """
    padded = separator == SPACES or _pads_quotes(head, separator)
    weka = _is_wekas(head, separator)
    quoting: Any = csv.QUOTE_NONE if _never_quotes(head, separator) else csv.QUOTE_MINIMAL
    read = partial(csv.reader, delimiter=separator, skipinitialspace=padded, quoting=quoting)
    taken: list[str] = []  # the lines of the row that is being read

    def lines() -> Iterator[str]:
        for line in whole or io.StringIO(head, newline=""):
            if separator == SPACES:
                line = line.strip().replace("\t", " ")
            taken.append(_double_quoted(line) if weka else line)
            yield taken[-1]

    reader, width = read(lines(), strict=whole is not None and not padded), 0
    while True:
        taken.clear()
        try:
            row = next(reader)
        except StopIteration:
            return
        except csv.Error:
            # Text may follow a quotation that closes on its own line, as in `"Oh" she said`.
            lenient = read([*taken, ""])
            row = next(lenient)
            is_open = len(taken) > 1 or lenient.line_num > 1
            if is_open and not (separator == "\t" and _are_rows(taken, separator, {width})):
                raise
        if len(taken) > 1:
            is_stray = _are_rows(taken, separator, {width, len(row)})
        else:
            is_stray = separator == "\t" and len(row) < width == taken[0].count("\t") + 1
        if is_stray:
            first = reader.line_num - len(taken) + 1
            if on_stray_quote:
                on_stray_quote(first)
            yield from enumerate(read(taken, quoting=csv.QUOTE_NONE), first)
        else:
            width = len(row) if len(row) > 1 else width
            yield reader.line_num, row


def _are_rows(lines: list[str], separator: str, widths: set[int]) -> bool:
    """Whether lines that quotation marks would join are each a row, so that the marks are text."""
    if lines[0].count(separator) + 1 not in widths - {1}:
        return False
    first, *others = (line.rstrip("\r\n").split(separator) for line in lines)
    others = [row for row in others if any(row) and (len(row) > 1 or row[0][0] != "#")]
    fitting = [row for row in others if len(row) == len(first)]
    if separator != "\t":  # prose has commas too, and a program that quotes doubles its marks
        text = "".join(lines)
        is_prose = f"{separator} " in text and not all(cell[:1] == " " for cell in first[1:])
        if is_prose or '""' in text or not others or fitting != others:
            return False
    if len(fitting) < FITTING_LINES * len(others):
        return False
    numeric = [index for index, cell in enumerate(first) if is_number(cell)]
    alike = (
        is_number(row[index]) or row[index].strip().lower() in MISSING
        for row in fitting
        for index in numeric
    )
    return not numeric or not fitting or any(alike)


def _is_wekas(text: str, separator: str) -> bool:
    """Weka puts single quotes around a cell that needs them, and a backslash before any inside."""
    if separator != "," or "'" not in text:
        return False
    text = text[: 1 << 20].rpartition("\n")[0] if len(text) > 1 << 20 else text
    needs_them = any(re.search(r"[ ,\\]", cell) for cell in _WEKA_CELL.findall(text))
    bare = _WEKA_CELL.sub("x", text)
    if not needs_them or "'" in bare or '"' in bare:
        return False
    return len({line.count(",") for line in bare.split("\n")[:1000] if line.strip()}) == 1


def without_weka_escapes(text: str) -> str:
    return re.sub(r"\\(.)", lambda found: WEKA_ESCAPES.get(found[1], found[1]), text)


def _double_quoted(line: str) -> str:
    def requoted(cell: re.Match[str]) -> str:
        return '"' + without_weka_escapes(cell[1]).replace('"', '""') + '"'

    return _WEKA_CELL.sub(requoted, line)


def _pads_quotes(text: str, separator: str) -> bool:
    """Whether quoted cells stand after a space, as in `1, "a, b"`, outside any other quotes."""
    mark = re.escape(separator)
    first = re.match(rf'(?:[^"]++|(?<![^{mark}\r\n])"(?>(?:[^"]++|"")*)")*', text[: 1 << 16])
    assert first
    return text.startswith('"', first.end()) and first[0].endswith(f"{separator} ")


def _never_quotes(text: str, separator: str) -> bool:
    """Many tab-separated files do not, and then a cell may well begin with a quotation mark."""
    if separator != "\t":
        return False
    try:
        list(csv.reader(io.StringIO(text[: 1 << 20], newline=""), delimiter="\t", strict=True))
    except csv.Error as error:
        return len(text) < 1 << 20 or "expected after" in str(error)
    return False


def find_separator(head: str, suffix: str) -> str:
    if declared := re.match(r"sep=([^\r\n])[\r\n]", head):
        return declared[1]
    fits = {separator: _fit(head, separator) for separator in SEPARATOR_NAMES}
    fits[SPACES] = fits[SPACES] - 0.1 if fits[SPACES] > 0.55 else 0  # cells often hold spaces
    best = max(fits, key=fits.__getitem__)
    usual = "\t" if suffix == ".tsv" else ","
    # A lone column of texts has punctuation in a few of its rows.
    return best if fits[best] > (0 if fits[usual] else 1 / 3) else usual


def is_tabular(head: str) -> bool:
    """Whether a text file of no known kind is a table rather than prose."""
    separator = find_separator(head, "")
    rows = _rows(head, separator)
    cells = [cell for row in rows[len(rows) // 3 :] for cell in row]
    if len(rows) < 2 or _fit(head, separator) < 0.6:
        return False
    if all(sum(map(bool, row)) == 1 for row in rows):  # paragraphs indented by tabs
        return False
    if separator == "\t" or sum(map(is_number, cells[:500])) >= 0.3 * len(cells[:500]):
        return True
    spaced = sum(" " in cell.strip() for cell in cells)
    return separator != SPACES and len(rows) > 2 and spaced < 0.2 * len(cells)


def _rows(head: str, separator: str) -> list[list[str]]:
    rows = (row for _, row in split_rows(head[: 1 << 18], separator) if any(row))
    return list(islice(rows, 60))


def _fit(head: str, separator: str) -> float:
    """The share of rows that split into the same number of cells, if that is two or more."""
    widths = [len(row) for row in _rows(head, separator)]
    counts = Counter(width for width in widths if width > 1)
    return counts.most_common(1)[0][1] / len(widths) if counts else 0
