"""brat stand-off: a .txt file, and an .ann file of the same name."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path

import numpy as np

from rarefind.core.errors import UserError
from rarefind.data.document import Document, Origin, Span
from rarefind.data.ranges import as_ranges, subtract_ranges
from rarefind.formats.decoding import decode
from rarefind.formats.destinations import write_zip_or_folder
from rarefind.formats.entries import FileEntry
from rarefind.formats.input_file import InputFile, lines_of
from rarefind.formats.texts.common.running_text import utf16_starts

UNCHECKED = "Unchecked"  # an entity that covers text which nobody has checked
_FULL_NAME = "Label: "
_ENTITY = re.compile(r"(T\S*)\s+(\S+) ((?>(?:[0-9]{1,10} [0-9]{1,10};?)+))(?:\s(.*))?", re.DOTALL)
_BREAKS = re.compile("[\n\r\v\f\x1c-\x1e\x85\u2028\u2029]")

Fragments = list[tuple[int, int]]


def attach(
    annotations: list[FileEntry], files: list[InputFile], left_out: list[str]
) -> list[InputFile]:
    """A .txt file with an .ann beside it is brat, unless the user says otherwise."""
    waiting, attached = {entry.stem: entry for entry in annotations}, []
    for file in files:
        if file.entry.suffix == ".txt" and (companion := waiting.pop(file.entry.stem, None)):
            key = file.options.format or "brat"
            file = replace(file, format_id=key, companion=companion if key == "brat" else None)
        attached.append(file)
    left_out += [f"{entry.name} has no .txt file beside it." for entry in waiting.values()]
    return attached


def read(file: InputFile) -> Iterator[Document]:
    if not file.companion:
        raise UserError(f"{file.name} has no .ann file beside it. Choose another format.")
    name = file.companion.name
    entities: list[tuple[int, re.Match[str]]] = []
    said: dict[tuple[str, str], str] = {}  # attributes and notes, by entity and kind
    for number, line in enumerate(lines_of(decode(file.companion.read(), name)), 1):
        if entity := _ENTITY.fullmatch(line.lstrip()):
            entities.append((number, entity))
        elif about := re.match(r"[AM#]\S*\s+(\S+) (T\S*)\s?(.*)", line):
            said[about[2], about[1]] = about[3]
        elif line.strip() and line.lstrip()[0] not in "RENAM#*":
            raise UserError(f"{name}, line {number:,}: an entity should be like T1 PER 0 3 Ann.")

    text, places = _align(file.text(), entities, name)
    spans, unchecked = [], []
    for (_, entity), fragments in zip(entities, places, strict=True):
        key, label = entity.group(1, 2)
        start, end = min(fragments)[0], max(end for _, end in fragments)
        if (note := said.get((key, "AnnotatorNotes"), "")).startswith(_FULL_NAME):
            label = note.removeprefix(_FULL_NAME)
        if entity[2] == UNCHECKED:
            unchecked.append((start, end))
        elif (key, "Predicted") not in said:
            origin = Origin.named(said.get((key, "Origin"), ""))
            spans.append(Span(start, end, label, (key, "EndUnknown") not in said, origin))
    checked = tuple(_outside(unchecked, len(text)))
    yield replace(file.as_document(text, spans), checked=checked, presumed=not unchecked)


def _align(
    text: str, entities: list[tuple[int, re.Match[str]]], name: str
) -> tuple[str, list[Fragments]]:
    """Tools differ on whether CRLF, a BOM and an emoji count once; the quotations show which."""
    given = [np.array(re.findall("[0-9]+", e[3]), np.int64) for _, e in entities]
    given = [offsets[: len(offsets) // 2 * 2].reshape(-1, 2) for offsets in given]
    furthest = 0
    for version in dict.fromkeys((text, text.replace("\r\n", "\n"), re.sub("\r?\n", "\r\n", text))):
        plain = np.arange(len(version) + 1)
        for starts in (plain, plain + 1, utf16_starts(version)):
            places: list[Fragments] = []
            for (_, entity), offsets in zip(entities, given, strict=True):
                fragments = np.searchsorted(starts, offsets).tolist()
                quoted = "".join("".join(version[a:b] for a, b in fragments).split())
                fits = all(a <= b <= len(version) for a, b in fragments)
                if not fits or (entity[4] and quoted != "".join(entity[4].split())):
                    break
                places.append(fragments)
            if len(places) == len(entities):
                return version, places
            furthest = max(furthest, len(places))
    number, entity = entities[furthest]
    raise UserError(
        f"{name}, line {number:,}: the text at {entity[3]} is not “{(entity[4] or '')[:40]}”. "
        "The .txt file has changed since it was annotated; put the original back."
    )


def _outside(ranges: Iterable[tuple[int, int]], length: int) -> Fragments:
    outside = subtract_ranges(as_ranges([(0, length)]), as_ranges(ranges))
    return [(start, end) for start, end in outside.tolist()]


def write(path: Path, documents: Iterable[Document]) -> list[str]:
    types = {UNCHECKED}

    def files() -> Iterator[tuple[str, bytes]]:
        for number, document in enumerate(documents, 1):
            types.update(_type(span.label) for span in (*document.spans, *document.predicted))
            stem = f"{number}-" + re.sub(r"[^\w-]+", "_", document.id.removesuffix(".txt"))[-60:]
            signed = document.text.startswith("\ufeff")  # a reader takes the first for a BOM
            yield f"{stem}.txt", document.text.encode("utf-8-sig" if signed else "utf-8")
            yield f"{stem}.ann", "".join(_annotations(document)).encode()
        yield "annotation.conf", _configuration(sorted(types)).encode()

    write_zip_or_folder(path, files())
    return [
        "brat holds no titles, dates, pages or groups. "
        f"Text that nobody has checked is covered by the entity {UNCHECKED}."
    ]


def _type(label: str) -> str:
    name = re.sub(r"[^\w-]", "_", label) or "_"
    return name + "_" * (name == UNCHECKED)


def _annotations(document: Document) -> Iterator[str]:
    text = document.text
    for number, span in enumerate((*document.spans, *document.predicted), 1):
        key = f"T{number}"
        yield _entity(key, _type(span.label), span.start, span.end, text)
        if _type(span.label) != span.label:
            yield f"#{number}\tAnnotatorNotes {key}\t{_FULL_NAME}{_BREAKS.sub(' ', span.label)}\n"
        if not span.end_known:
            yield f"A{2 * number}\tEndUnknown {key}\n"
        if number > len(document.spans):
            yield f"A{2 * number + 1}\tPredicted {key}\n"
        elif span.origin:
            yield f"A{2 * number + 1}\tOrigin {key} {span.origin.name.lower()}\n"
    first = len(document.spans) + len(document.predicted) + 1
    nowhere = [] if document.presumed else [(0, 0)]  # says outright that all of it was read
    for number, (start, end) in enumerate(_outside(document.checked, len(text)) or nowhere, first):
        yield _entity(f"T{number}", UNCHECKED, start, end, text)


def _entity(key: str, kind: str, start: int, end: int, text: str) -> str:
    """brat wants a span that crosses lines in fragments."""
    breaks = [
        found.span() for found in re.compile(f"{_BREAKS.pattern}+").finditer(text, start, end)
    ]
    edges = [start, *(edge for pair in breaks for edge in pair), end]
    fragments = list(zip(edges[::2], edges[1::2], strict=True))
    offsets = ";".join(f"{a} {b}" for a, b in fragments)
    return f"{key}\t{kind} {offsets}\t{' '.join(text[a:b] for a, b in fragments)}\n"


def _configuration(types: list[str]) -> str:
    origins = "|".join(origin.name.lower() for origin in Origin)
    return "\n".join(
        [
            *("[entities]", *types, "[relations]"),
            "<OVERLAP>\tArg1:<ENTITY>, Arg2:<ENTITY>, <OVL-TYPE>:<ANY>",
            *("[events]", "[attributes]", "EndUnknown\tArg:<ENTITY>", "Predicted\tArg:<ENTITY>"),
            f"Origin\tArg:<ENTITY>, Value:{origins}\n",
        ]
    )
