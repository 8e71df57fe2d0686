"""A result table as LaTeX that fits the page, and whose first lines say what it needs."""

import re
import textwrap
from collections.abc import Callable, Sequence
from itertools import cycle, product
from math import ceil

from rarefind.evaluation.charts import Sheet
from rarefind.report.direction import QUOTED, begins_right_to_left

PAGE_ROWS = 38  # a longer table is continued in another, since a float cannot break
PAGE_COLUMNS = 7  # of numbers; over twice as many would shrink past reading, so they continue too
HEADING_WIDTH = 10  # characters
_COMMANDS = {
    "\\": r"\textbackslash{}",
    "~": r"\textasciitilde{}",
    "^": r"\textasciicircum{}",
    "<": r"\textless{}",
    ">": r"\textgreater{}",
    "|": r"\textbar{}",
    "`": r"\textasciigrave{}",
    "'": r"\textquotesingle{}",
    '"': r"\UseTextSymbol{T1}{\textquotedbl}",  # LaTeX's default font has none
    "[": "{[}",  # this and the star would be read as part of the row break before them
    "*": "{*}",
    "≥": r"$\geq$",
    "≤": r"$\leq$",
    "−": "$-$",
} | {sign: f"\\{sign}" for sign in "&%$#_{}"}
_ESCAPES = str.maketrans(_COMMANDS | dict.fromkeys("\u2066\u2067\u2068\u2069"))
_BEYOND_PDFLATEX = re.compile("[^\0-\u017f–—‘’“”…]")
_ARABIC = "\u0600-\u06ff\u0750-\u077f\ufb50-\ufdff\ufe70-\ufefc"
_LATIN = "A-Za-z\u00c0-\u02ff\u1e00-\u1eff"
_ARABIC_RUN = re.compile(f"([{_ARABIC}](?:[^{_LATIN}]*[{_ARABIC}0-9])?)")
_LATIN_RUN = re.compile(
    rf"([{_LATIN}](?:[^{_ARABIC}()\[\]]*[{_LATIN}0-9])?|[0-9]+(?:[.,:/][0-9]+)*)"
)
_ARABIC_PREAMBLE = (
    r"\usepackage{polyglossia}",
    r"\setmainlanguage{english} \setotherlanguage{arabic}",
    r"\newfontfamily\arabicfont[Script=Arabic]{Amiri}",
)


def as_latex(sheet: Sheet) -> str:
    texts = sheet.texts()
    cells = [list(map(_heading, zip(*texts, strict=True)))]
    cells += [list(map(_name, line)) for line in texts[1:]]
    for row, column in sheet.bold:
        cells[row + 1][column] = rf"\textbf{{{cells[row + 1][column]}}}"
    caption = _sentence(". ".join(filter(None, (sheet.title, sheet.marked_footnote))))
    lines: list[str] = []
    for shown, start in product(_column_groups(sheet), range(0, len(sheet.rows) or 1, PAGE_ROWS)):
        header, *body = (" & ".join(line[i] for i in shown) + r" \\" for line in cells)
        if sheet.summaries:
            body[-sheet.summaries] = "\\midrule\n" + body[-sheet.summaries]
        shape = "".join("r" if sheet.is_numeric(i) else "l" for i in shown)
        lines += [
            r"\begin{table}[htbp]",
            r"\centering",
            rf"\caption{{{_sentence(sheet.title) + ', continued' if lines else caption}}}",
            r"\smallskip",
            r"\resizebox{\ifdim\width>\linewidth\linewidth\else\width\fi}{!}{%",
            rf"\begin{{tabular}}{{{shape}}}",
            *(r"\toprule", header, r"\midrule", *body[start : start + PAGE_ROWS], r"\bottomrule"),
            r"\end{tabular}}",
            r"\end{table}",
        ]
    needs = [f"% {need}" for need in _needs("".join(lines))]
    return "\n".join([*needs, *lines, ""])


def _column_groups(sheet: Sheet) -> list[list[int]]:
    """Each begins with the column of names."""
    others = list(range(1, len(sheet.columns)))
    if len(others) <= 2 * PAGE_COLUMNS or not all(map(sheet.is_numeric, others)):
        return [[0, *others]]
    size = ceil(len(others) / ceil(len(others) / PAGE_COLUMNS))
    return [[0, *others[start : start + size]] for start in range(0, len(others), size)]


def _needs(source: str) -> list[str]:
    needs = ["In the preamble:", r"\usepackage{booktabs,graphicx}"]
    if _ARABIC_RUN.search(source):
        needs += _ARABIC_PREAMBLE
    if _BEYOND_PDFLATEX.search(source):
        needs.append("Compile with XeLaTeX, in a font that has all of these letters.")
    return needs


def _sentence(text: str) -> str:
    return "".join(map(_name, QUOTED.split(" ".join(text.split()))))


def _name(text: str) -> str:
    """LaTeX does not work out directions for itself, so each change of script is marked."""
    if _ARABIC_RUN.search(text) and begins_right_to_left(text):
        return _arabic(text)
    return _alternately(_ARABIC_RUN.split(text), _escaped, _arabic)


def _arabic(text: str) -> str:
    def latin(run: str) -> str:
        return rf"\textenglish{{{_escaped(run)}}}"

    return rf"\textarabic{{{_alternately(_LATIN_RUN.split(text), _escaped, latin)}}}"


def _alternately(pieces: list[str], *writers: Callable[[str], str]) -> str:
    return "".join(write(piece) for piece, write in zip(pieces, cycle(writers)))


def _heading(texts: Sequence[str]) -> str:
    """Of a column. It wraps to the width of the cells below, so that the table shrinks less."""
    heading, *cells = texts
    width = max(map(len, [*cells, " " * HEADING_WIDTH]))
    tied = heading.replace("+ ", "+\xa0")  # so that it never has a line to itself
    wrapped = textwrap.wrap(tied, width, break_long_words=False, break_on_hyphens=False)
    lines = [line.replace("\xa0", " ") for line in wrapped]
    if len(lines) < 2 or not heading.isascii():
        return _name(heading)
    return r"\shortstack{" + r"\strut\\".join(map(_escaped, lines)) + r"\strut}"


def _escaped(text: str) -> str:
    # Doubled, these would become a dash or a quotation mark.
    pieces = re.split(r"(?<=-)(?=-)|(?<=,)(?=,)|(?<=[<>])(?=[<>])", text)
    return r"\mbox{}".join(piece.translate(_ESCAPES) for piece in pieces)
