"""CoNLL: a token a line with its tag last, in IOB1, IOB2, BIOES or BILOU.

Our own files have two more columns, for the white space after each token and for predictions,
and say on each -DOCSTART- line what else is known. Other programs pass over these.
"""

import json
import re
import sys
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import islice, pairwise
from pathlib import Path
from typing import Any
from urllib.parse import quote, unquote

import msgspec
import numpy as np

from rarefind.core.errors import UserError
from rarefind.data.document import Document, Span
from rarefind.data.tokens import to_codes, tokenise
from rarefind.formats.input_file import InputFile, lines_of
from rarefind.formats.texts.common.records import BadRecord, to_document, to_record
from rarefind.formats.texts.common.running_text import trimmed_span
from rarefind.formats.texts.common.token_text import PREFIXED, TAG, TokenText

DOCUMENT_START = "-DOCSTART-"
_OURS = "rarefind="
_LAYOUT_ROWS = 5000  # from which the columns are worked out


@dataclass(frozen=True)
class _Layout:
    token: int = 0  # its column: the second, if the first numbers the tokens
    tag: int = sys.maxsize  # its column, or else the last
    width: int = 0


@dataclass
class _DocumentBuilder(TokenText):
    line: int = 1
    about: dict[str, Any] = field(default_factory=dict)
    exact: bool = False

    def record(self) -> dict[str, Any]:
        text = "".join(self.pieces)
        return {**self.about, "text": text if self.exact else text[:-1], "label": self.spans}


def read(file: InputFile) -> Iterator[Document]:
    for number, builder in enumerate(_builders(file), 1):
        try:
            yield to_document(builder.record(), f"{file.name}#{number}", file.name)
        except BadRecord as error:
            raise file.error(builder.line, str(error)) from error


def _builders(file: InputFile) -> Iterator[_DocumentBuilder]:
    """Where the file marks no documents, each sentence is one."""
    text = file.text()
    by_sentence = DOCUMENT_START not in text and "# newdoc" not in text
    builder = _DocumentBuilder()
    lines = [line.strip(" \t") for line in lines_of(text)]
    layout = _Layout() if _OURS in text else _layout(lines, file)
    for number, line in enumerate([*lines, DOCUMENT_START], 1):
        cells = _cells(line)
        if line.startswith((DOCUMENT_START, "# newdoc")) or (by_sentence and not cells):
            if builder.pieces or builder.exact:
                yield builder
            builder = _new_builder(cells, number, file)
        elif not cells:
            if not builder.exact:
                builder.end_sentence()
        elif _is_comment(line, cells) or (layout.token and line[0] == "#"):
            continue
        elif len(cells) < (4 if builder.exact else 2 + layout.token):
            raise file.error(number, "a line should hold a token and its tag, as in “Ann B-PER”.")
        elif builder.exact:
            gap = " " if cells[1] == "_" else unquote(cells[1].strip("|"))
            builder.add_token(cells[0], cells[-1], gap)
        else:
            cells = cells if "\t" in line else _with_whole_tag(cells, layout.width)
            builder.add_token(cells[layout.token], cells[min(layout.tag, len(cells) - 1)], " ")


def label_sources(file: InputFile) -> list[str]:
    rows = _rows([line.strip(" \t") for line in lines_of(file.head())][:-1])
    return [f"column {index + 1}" for index in range(1, min(map(len, rows), default=0))]


def _cells(line: str) -> list[str]:
    return [cell.strip(" ") for cell in line.split("\t" if "\t" in line else " ") if cell]


def _is_comment(line: str, cells: list[str]) -> bool:
    return line[0] == "#" and "\t" not in line and not any(map(TAG.fullmatch, _last_tag(cells)))


def _last_tag(cells: list[str]) -> list[str]:
    """The last cell; and for the token “#”, any that may begin a label with spaces in it."""
    return [
        cells[-1],
        *(cell for cell in cells[1:] if cells[0] == "#" and cell[:2] in ("B-", "I-")),
    ]


def _rows(lines: list[str]) -> list[list[str]]:
    wanted = (line for line in lines if line and not line.startswith(("#", DOCUMENT_START)))
    return [_cells(line) for line in islice(wanted, _LAYOUT_ROWS)]


def _layout(lines: list[str], file: InputFile) -> _Layout:
    rows = _rows(lines)
    width = min((len(row) for row in rows if "O" in row[1:]), default=0)
    rows = [_with_whole_tag(row, width) for row in rows]
    columns = list(zip(*rows, strict=False))
    token = int(len(columns) > 2 and _counts_tokens(columns[0]))
    if chosen := file.options.labels_from:
        names = [f"column {index + 1}" for index in range(len(columns))]
        if chosen not in names[token + 1 :]:
            raise UserError(f"{file.name} has no tags in “{chosen}”. Name one such as “column 2”.")
        return _Layout(token, names.index(chosen), width)
    tagged = {
        index: {tag[2:] for tag in column} - {""}
        for index, column in enumerate(columns)
        if index > token and all(map(TAG.fullmatch, column))
    }
    # Chunks come before names and share no type with them; nested names come after, and do.
    last = max(tagged, default=0)
    tag = next((index for index in tagged if token and tagged[index] & tagged[last]), last)
    if not tagged or tag == len(columns) - 1 or (tag == last and "O" in columns[-1]):
        return _Layout(token, width=width)
    file.note_labels_from(f"column {tag + 1}", [f"column {len(columns)}"])
    return _Layout(token, tag, width)


def _counts_tokens(cells: Sequence[str]) -> bool:
    if len(cells) < 2 or not all(re.fullmatch("[0-9]{1,9}", cell) for cell in cells):
        return False
    return all(after in (0, 1, before + 1) for before, after in pairwise(map(int, cells)))


def _with_whole_tag(cells: list[str], width: int) -> list[str]:
    """Between spaces, “B-Death notice” is two cells. `width` is that of a line tagged O, or 0."""
    tags = [index for index, cell in enumerate(cells) if index and PREFIXED.fullmatch(cell)]
    if not tags or (tags[-1] != width - 1 if width else cells[-1] == "O"):
        return cells
    return [*cells[: tags[-1]], " ".join(cells[tags[-1] :])]


def _new_builder(cells: list[str], line: int, file: InputFile) -> _DocumentBuilder:
    if len(cells) < 2 or not cells[1].startswith(_OURS):
        named = re.match(r"# newdoc id = (.+)", " ".join(cells))
        return _DocumentBuilder(line=line, about={"id": named[1]} if named else {})
    try:
        lead, about = msgspec.json.decode(unquote(cells[1].removeprefix(_OURS)))
        builder = _DocumentBuilder(line=line, about={**about}, exact=True)
        builder.add("" + lead)
    except (msgspec.DecodeError, ValueError, TypeError, RecursionError) as error:
        raise file.error(line, f"the second column is damaged ({error}).") from error
    return builder


def write(path: Path, documents: Iterable[Document]) -> list[str]:
    lost, unchecked = 0, False
    with path.open("w", encoding="utf-8", newline="\n") as stream:
        for document in documents:
            held = replace(document, spans=_without_overlaps(document.text, document.spans))
            lost += len(document.spans) - len(set(document.spans) & set(held.spans))
            unchecked = unchecked or document.checked != ((0, len(document.text)),)
            stream.writelines(_lines(held))
    notes = []
    if lost:
        notes.append(
            f"CoNLL gives each token one tag, so {lost:,} labels that overlap others or take in "
            "white space were left out or trimmed. Export one label at a time, or use JSONL."
        )
    if unchecked:
        notes.append(
            "CoNLL has no tag for unchecked text. Rarefind can tell it from checked text in this "
            "file, but other programs will take it all as checked."
        )
    return notes


def _without_overlaps(text: str, spans: Sequence[Span]) -> tuple[Span, ...]:
    """Where spans overlap, the one that ends first is kept, which keeps the most."""
    kept: list[Span] = []
    for span in sorted(spans, key=lambda span: (span.end, -span.start)):
        label = " ".join(span.label.split()) or "_"
        bare = trimmed_span(text, span.start, span.end, label)
        if bare and (not kept or bare.start >= kept[-1].end):
            kept.append(replace(span, start=bare.start, end=bare.end, label=label))
    return tuple(kept)


def _lines(document: Document) -> Iterator[str]:
    text, predicted = document.text, _without_overlaps(document.text, document.predicted)
    starts, ends = _tokens(text, (*document.spans, *predicted))
    about = to_record(replace(document, predicted=()))
    if not document.checked:
        about["checked"] = []
    for key in ("text", "label", "predicted"):
        about.pop(key, None)
    lead = text[: starts[0] if starts else len(text)]
    packed = quote(json.dumps([lead, about], separators=(",", ":")), safe='[]{}:,"')
    yield f"{DOCUMENT_START}\t{_OURS}{packed}\tO\tO\n\n"
    for start, end, following, guess, tag in zip(
        starts,
        ends,
        [*starts[1:], len(text)],
        _tags(starts, predicted),
        _tags(starts, document.spans),
        strict=False,
    ):
        gap = text[end:following]
        spacing = "_" if gap == " " else quote(gap) or "|"
        yield f"{text[start:end]}\t{spacing}\t{guess}\t{tag}\n"
        if "\n" in gap and tag == "O":
            yield "\n"
    yield "\n"


def _tokens(text: str, spans: Sequence[Span]) -> tuple[list[int], list[int]]:
    """The models' tokens, with Arabic punctuation too, and cut wherever a span begins or ends."""
    tokens, _, _ = tokenise(to_codes(text))
    edges = np.zeros(len(text) + 1, bool)
    edges[tokens.starts] = edges[tokens.ends] = edges[0] = edges[-1] = True
    edges[[offset for span in spans for offset in (span.start, span.end)]] = True
    blank = np.isin(to_codes(text), [ord(c) for c in set(text) if c.isspace()])
    edges[1:-1] |= blank[1:] != blank[:-1]
    cuts = np.flatnonzero(edges)
    words = ~blank[cuts[:-1]]
    return cuts[:-1][words].tolist(), cuts[1:][words].tolist()


def _tags(starts: list[int], spans: Sequence[Span]) -> list[str]:
    tags = ["O"] * len(starts)
    ranges = np.searchsorted(starts, [(span.start, span.end) for span in spans]).tolist()
    for span, (first, stop) in zip(spans, ranges, strict=True):
        tags[first:stop] = [f"B-{span.label}", *[f"I-{span.label}"] * (stop - first - 1)]
    return tags
