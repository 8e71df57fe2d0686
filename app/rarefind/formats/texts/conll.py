"""CoNLL: a token a line with its tag last, in IOB1, IOB2, BIOES or BILOU.

Our own files have two more columns, for the white space after each token and for predictions,
and say on each -DOCSTART- line what else is known. Other programs pass over these.
"""

import json
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any
from urllib.parse import quote, unquote

import msgspec
import numpy as np

from rarefind.data.document import Document, Span
from rarefind.data.tokens import to_codes, tokenise
from rarefind.formats.input_file import InputFile, lines_of
from rarefind.formats.texts.common.records import BadRecord, to_document, to_record
from rarefind.formats.texts.common.running_text import trimmed_span

DOCUMENT_START = "-DOCSTART-"
_OURS = "rarefind="
_PREFIXED = re.compile(r"([BIESLU])[-_](.+)")


@dataclass
class _DocumentBuilder:
    line: int
    about: dict[str, Any] = field(default_factory=dict)
    exact: bool = False
    pieces: list[str] = field(default_factory=list)
    length: int = 0
    spans: list[list[Any]] = field(default_factory=list)
    open_label: str | None = None

    def add(self, text: str) -> None:
        self.pieces.append(text)
        self.length += len(text)

    def add_token(self, token: str, tag: str, gap: str) -> None:
        start = self.length
        self.add(token)
        prefixed = _PREFIXED.fullmatch(tag)
        prefix, label = prefixed.groups() if prefixed else ("I", None if tag in ("O", "_") else tag)
        if label is not None and label == self.open_label and prefix in "IEL":
            self.spans[-1][1] = self.length
        elif label is not None:
            self.spans.append([start, self.length, label])
        self.open_label = label if prefix in "BI" else None
        self.add(gap)

    def end_sentence(self) -> None:
        if self.pieces and not self.exact:
            self.pieces[-1], self.open_label = "\n", None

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
    builder = _DocumentBuilder(1)
    for number, line in enumerate([*lines_of(text), DOCUMENT_START], 1):
        line = line.strip(" \t")
        cells = [cell.strip(" ") for cell in line.split("\t" if "\t" in line else " ") if cell]
        if line.startswith((DOCUMENT_START, "# newdoc")) or (by_sentence and not cells):
            if builder.pieces or builder.exact:
                yield builder
            builder = _new_builder(cells, number, file)
        elif not cells:
            builder.end_sentence()
        elif line[0] == "#" and "\t" not in line and not re.fullmatch("O|[BIESLU]-.+", cells[-1]):
            continue  # a comment
        elif len(cells) < (4 if builder.exact else 2):
            raise file.error(number, "a line should hold a token and its tag, as in “Ann B-PER”.")
        else:
            gap = " " if not builder.exact or cells[1] == "_" else unquote(cells[1].strip("|"))
            builder.add_token(cells[0], cells[-1], gap)


def _new_builder(cells: list[str], line: int, file: InputFile) -> _DocumentBuilder:
    if len(cells) < 2 or not cells[1].startswith(_OURS):
        named = re.match(r"# newdoc id = (.+)", " ".join(cells))
        return _DocumentBuilder(line, {"id": named[1]} if named else {})
    try:
        lead, about = msgspec.json.decode(unquote(cells[1].removeprefix(_OURS)))
        builder = _DocumentBuilder(line, {**about}, exact=True)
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
