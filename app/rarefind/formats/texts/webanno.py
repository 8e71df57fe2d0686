"""WebAnno TSV 3, as WebAnno and INCEpTION export it. Span layers become labels."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from rarefind.data.document import Document
from rarefind.formats.input_file import InputFile, lines_of
from rarefind.formats.texts.common.layers import (
    OF_EVERY_TOKEN,
    LayerSpan,
    feature_names,
    labelled_spans,
)
from rarefind.formats.texts.common.running_text import utf16_starts

MAX_GAP = 10_000  # characters between sentences
_TOKEN = re.compile(r"[0-9]+-[0-9.]+\t([0-9]{1,10})-([0-9]{1,10})\t[^\t]*\t?(.*)")
_VALUE = re.compile(r"((?>(?:[^\\|\[]++|\\.)*))(?:\[([0-9]+)\])?(?:\||\Z)")
_ESCAPES = {"t": "\t", "n": "\n", "r": "\r", "f": "\f"}


@dataclass(frozen=True)
class _Layer:
    name: str
    columns: tuple[tuple[str, int], ...]  # by feature


def read(file: InputFile) -> Iterator[Document]:
    text, found = _parse(file)
    yield file.as_document(text, None if found is None else labelled_spans(text, found, file))


def label_sources(file: InputFile) -> list[str]:
    return feature_names(_parse(file)[1] or [])


def _parse(file: InputFile) -> tuple[str, list[LayerSpan] | None]:
    lines = lines_of(file.text())
    if not lines[0].strip().startswith("#FORMAT=WebAnno TSV 3"):
        raise file.error(1, "only version 3 of WebAnno TSV can be read. Export it as that.")
    layers = _layers(lines)
    pieces, length = list[str](), 0  # WebAnno counts in UTF-16 units
    sentence: list[str] = []
    found: dict[tuple[object, ...], LayerSpan] = {}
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
            for key, layer, feature, value in _values(token[3].split("\t"), layers, number):
                span = found.setdefault(key, LayerSpan(layer, start, end, {}))
                span.end = end
                if feature:
                    span.features[feature] = value
    return "".join(pieces), list(found.values()) if layers else None


def _layers(lines: list[str]) -> list[_Layer]:
    layers, column = [], 0
    for line in lines:
        if line.startswith("#T_"):
            name, *features = line[len("#T_SP=") :].strip().split("|")
            features = features or [""]
            # A link to another span takes two columns: its role, and its target's layer.
            own = [
                (feature, column + index)
                for index, feature in enumerate(features)
                if not feature.startswith("ROLE_") and "." not in feature
            ]
            if line.startswith("#T_SP=") and not any(part in name for part in OF_EVERY_TOKEN):
                layers.append(_Layer(name.rpartition(".")[2], tuple(own or [("", column)])))
            column += len(features)
    return layers


def _values(
    cells: list[str], layers: list[_Layer], line: int
) -> Iterator[tuple[tuple[object, ...], str, str, str]]:
    """Each value on a token, under a key that its annotation's other tokens and features share."""
    for layer in layers:
        for feature, column in layer.columns:
            cell = cells[column].strip() if column < len(cells) else "_"
            position = index = 0
            while cell != "_" and position < len(cell) and (value := _VALUE.match(cell, position)):
                key = (layer, value[2]) if value[2] else (layer, line, index)
                yield key, layer.name, feature, "" if value[1] == "*" else _unescape(value[1])
                position, index = value.end(), index + 1


def _unescape(text: str) -> str:
    return re.sub(r"\\([tnrf\\\[\]|_;*-])", lambda found: _ESCAPES.get(found[1], found[1]), text)
