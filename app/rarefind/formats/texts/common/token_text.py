"""A text and its spans, put together from tagged tokens: IOB1, IOB2, BIOES or BILOU."""

import re
from dataclasses import dataclass, field
from typing import Any

from rarefind.data.document import Document, Span
from rarefind.formats.names import tidy

PREFIXED = re.compile(r"([BIESLU])[-_](.+)")
TAG = re.compile("O|[BIESLU]-.+")


@dataclass
class TokenText:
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
        prefixed = PREFIXED.fullmatch(tag)
        prefix, label = prefixed.groups() if prefixed else ("I", None if tag in ("O", "_") else tag)
        if label is not None and label == self.open_label and prefix in "IEL":
            self.spans[-1][1] = self.length
        elif label is not None:
            self.spans.append([start, self.length, label])
        self.open_label = label if prefix in "BI" else None
        self.add(gap)

    def end_sentence(self) -> None:
        if self.pieces:
            self.length -= len(self.pieces.pop())
            self.add("\n")
            self.open_label = None

    def document(self, name: str, fields: dict[str, str], is_labelled: bool) -> Document:
        text = "".join(self.pieces[:-1])
        spans = tuple(
            Span(a, b, tidy(label)) for a, b, label in self.spans if a < b and label.strip()
        )
        checked = ((0, len(text)),) if is_labelled and text else ()
        return Document(name, text, spans, checked, fields, presumed=bool(checked))
