"""Which character separates the columns of a text file, if it has any."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from functools import partial
from itertools import islice
from typing import Any

from rarefind.formats.tables.common.numbers import is_number

SPACES = " "  # any run of spaces and tabs
# Those that are rarer within cells come first, which settles a tie.
SEPARATOR_NAMES = {"\t": "tabs", ";": "semicolons", "|": "bars", ",": "commas", SPACES: "spaces"}

csv.field_size_limit(2**31 - 1)


def split_rows(
    head: str, separator: str, whole: Iterable[str] | None = None
) -> Iterator[tuple[int, list[str]]]:
    """Each row of a file's head, with the number of its last line.

    Given the lines of the `whole` file, its rows, and csv.Error for a quote that is left open.
    """
    padded = separator == SPACES or _pads_quotes(head, separator)
    quoting: Any = csv.QUOTE_NONE if _never_quotes(head, separator) else csv.QUOTE_MINIMAL
    read = partial(csv.reader, delimiter=separator, skipinitialspace=padded, quoting=quoting)
    line, last = "", 0

    def lines() -> Iterator[str]:
        nonlocal line
        for line in whole or io.StringIO(head, newline=""):
            yield line.strip().replace("\t", " ") if separator == SPACES else line

    reader = read(lines(), strict=whole is not None and not padded)
    while True:
        try:
            row = next(reader)
        except StopIteration:
            return
        except csv.Error:
            # Text may follow a quotation that closes on its own line, as in `"Oh" she said`.
            lenient = read([line, ""])
            row = next(lenient)
            if reader.line_num > last + 1 or lenient.line_num > 1:
                raise
        yield (last := reader.line_num), row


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
