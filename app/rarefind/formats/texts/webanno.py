"""WebAnno TSV 3, as WebAnno and INCEpTION export it. Span layers become labels."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from rarefind.data.document import Document, Span
from rarefind.formats.input_file import InputFile, lines_of
from rarefind.formats.texts.common.running_text import utf16_starts

MAX_GAP = 10_000  # characters between sentences
_TOKEN = re.compile(r"[0-9]+-[0-9.]+\t([0-9]{1,10})-([0-9]{1,10})\t[^\t]*\t?(.*)")
_VALUE = re.compile(r"((?>(?:[^\\|\[]++|\\.)*))(?:\[([0-9]+)\])?(?:\||\Z)")
_ESCAPES = {"t": "\t", "n": "\n", "r": "\r", "f": "\f"}
_OF_EVERY_TOKEN = (".lexmorph.", ".segmentation.")  # parts of speech, lemmas


@dataclass(frozen=True)
class _Layer:
    name: str
    column: int  # of the feature that holds the label


def read(file: InputFile) -> Iterator[Document]:
    lines = lines_of(file.text())
    if not lines[0].strip().startswith("#FORMAT=WebAnno TSV 3"):
        raise file.error(1, "only version 3 of WebAnno TSV can be read. Export it as that.")
    layers = _layers(lines)
    pieces, length = list[str](), 0  # WebAnno counts in UTF-16 units
    sentence: list[str] = []
    found: dict[tuple[object, ...], tuple[int, int, str]] = {}
    for number, line in enumerate(lines, 1):
        if line.startswith("#Text="):
            sentence.append(_unescape(line.removeprefix("#Text=")))
        elif line.strip() and not line.startswith("#"):
            if not (token := _TOKEN.fullmatch(line)):
                raise file.error(number, "a token's line should be like 1-1 0-3 Ann PER.")
            start, end = int(token[1]), int(token[2])
            if sentence and 0 <= (gap := start - length) <= MAX_GAP:
                pieces += ["\n" * min(gap, 1) + " " * (gap - 1), "\n".join(sentence)]
                length, sentence = start + int(utf16_starts(pieces[-1])[-1]), []
            if sentence or not start <= end <= length:
                raise file.error(number, "this token's offsets do not fit its sentence.")
            for key, label in _labels(token[3].split("\t"), layers, number):
                found[key] = (found.get(key, (start,))[0], end, label)
    text = "".join(pieces)
    starts = utf16_starts(text)
    spans = [
        Span(int(np.searchsorted(starts, start)), int(np.searchsorted(starts, end)), label)
        for start, end, label in found.values()
        if start <= end
    ]
    yield file.as_document(text, spans if layers else None)


def _layers(lines: list[str]) -> list[_Layer]:
    layers, column = [], 0
    for line in lines:
        if line.startswith("#T_"):
            name, *features = line[len("#T_SP=") :].strip().split("|")
            features = features or [""]
            named = (i for i, f in enumerate(features) if f.lower() in ("value", "label"))
            if line.startswith("#T_SP=") and not any(part in name for part in _OF_EVERY_TOKEN):
                layers.append(_Layer(name.rpartition(".")[2], column + next(named, 0)))
            column += len(features)
    return layers


def _labels(
    cells: list[str], layers: list[_Layer], line: int
) -> Iterator[tuple[tuple[object, ...], str]]:
    """Each annotation on a token, under a key that it shares with its other tokens."""
    for layer in layers:
        cell = cells[layer.column].strip() if layer.column < len(cells) else "_"
        position = 0
        while cell != "_" and position < len(cell) and (value := _VALUE.match(cell, position)):
            key = (layer, value[2]) if value[2] else (layer, line, position)
            yield key, layer.name if value[1] == "*" else _unescape(value[1])
            position = value.end()


def _unescape(text: str) -> str:
    return re.sub(r"\\([tnrf\\\[\]|_;*-])", lambda found: _ESCAPES.get(found[1], found[1]), text)
