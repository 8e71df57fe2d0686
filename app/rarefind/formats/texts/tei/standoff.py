"""TEI P5 with the labels standing apart from the text, so that they may overlap."""

import re
from collections.abc import Iterable, Iterator
from pathlib import Path

from lxml import etree

from rarefind.data.document import Document, Origin, Span
from rarefind.formats.input_file import InputFile
from rarefind.formats.texts.common.xml import Element

_NAMESPACE = "http://www.tei-c.org/ns/1.0"
_ID = "{http://www.w3.org/XML/1998/namespace}id"
_SPACE = "{http://www.w3.org/XML/1998/namespace}space"
_RANGE = re.compile(r"#string-range\([\w.-]+,([0-9]{1,10}),([0-9]{1,10})\)")
_NOT_XML = re.compile("[\0-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


def is_standoff(root: Element) -> bool:
    """Whether it is one of Rarefind's own exports."""
    return any(group.get("type") == "checked" for group in root.iter("{*}spanGrp"))


def read(root: Element, file: InputFile) -> Iterator[Document]:
    return (_document(tei, file) for tei in root.iter("{*}TEI"))


def _document(tei: Element, file: InputFile) -> Document:
    text = tei.findtext("{*}text/{*}body/{*}ab") or ""

    def spans(kind: str) -> Iterable[tuple[Element, int, int]]:
        for span in tei.iterfind(f"{{*}}standOff/{{*}}spanGrp[@type='{kind}']/{{*}}span"):
            target = _RANGE.fullmatch(span.get("target", ""))
            if not target or int(target[1]) + int(target[2]) > len(text):
                raise file.error(span.sourceline, "this span's target is not in the text.")
            yield span, int(target[1]), int(target[1]) + int(target[2])

    def label(span: Element, start: int, end: int) -> Span:
        origin = Origin.named(span.get("subtype", ""))
        return Span(start, end, span.text or "", span.get("type") != "start", origin)

    notes = tei.iterfind("{*}teiHeader//{*}notesStmt/{*}note[@n]")
    return Document(
        tei.get("n") or file.name,
        text,
        tuple(label(*span) for span in spans("labels")),
        tuple((start, end) for _, start, end in spans("checked")),
        file.fields() | {note.get("n"): note.text or "" for note in notes},
        tuple(sorted((start, span.text or "") for span, start, _ in spans("places"))),
        presumed=any(span.get("type") == "presumed" for span, _, _ in spans("checked")),
    )


def write(path: Path, documents: Iterable[Document]) -> list[str]:
    replaced = False
    with path.open("wb") as stream:
        stream.write(
            f'<?xml version="1.0" encoding="UTF-8"?>\n<teiCorpus xmlns="{_NAMESPACE}">\n'.encode()
        )
        header = _header(None, {"title": "Texts with stand-off labels"})
        stream.write(etree.tostring(header, encoding="utf-8") + b"\n")
        for number, document in enumerate(documents, 1):
            replaced = replaced or bool(_NOT_XML.search(document.text))
            stream.write(etree.tostring(_tei(document, f"d{number}"), encoding="utf-8") + b"\n")
        stream.write(b"</teiCorpus>\n")
    return ["XML cannot hold control characters; each was written as a space."] if replaced else []


def _add(parent: Element | None, path: str, text: str | None = None, **attributes: str) -> Element:
    for name in path.split("/"):
        parent = etree.Element(name) if parent is None else etree.SubElement(parent, name)
    assert parent is not None
    parent.text = text and _NOT_XML.sub(" ", text)
    parent.attrib.update({name: _NOT_XML.sub(" ", value) for name, value in attributes.items()})
    return parent


def _header(tei: Element | None, fields: dict[str, str]) -> Element:
    header = _add(tei, "teiHeader")
    description = _add(header, "fileDesc")
    _add(description, "titleStmt/title", fields.get("title", ""))
    _add(description, "publicationStmt/p", "Exported from Rarefind.")
    if fields:
        notes = _add(description, "notesStmt")
        for name, value in fields.items():
            _add(notes, "note", value, n=name)
    _add(description, "sourceDesc/p", fields.get("file", ""))
    return header


def _tei(document: Document, text_id: str) -> Element:
    tei = _add(None, "TEI", n=document.id)
    _header(tei, document.fields)
    stand_off = _add(tei, "standOff")
    groups = {
        kind: _add(stand_off, "spanGrp", type=kind)
        for kind in ("checked", "labels", "predicted", "places")
    }

    def add(kind: str, start: int, end: int, text: str | None, **attributes: str) -> None:
        target = f"#string-range({text_id},{start},{end - start})"
        _add(groups[kind], "span", text, target=target, **attributes)

    for start, end in document.checked:
        add("checked", start, end, None, type="presumed" if document.presumed else "stated")
    for offset, place in document.places:
        add("places", offset, offset, place)
    for kind, spans in (("labels", document.spans), ("predicted", document.predicted)):
        for span in spans:
            about = {"subtype": span.origin.name.lower()} if kind == "labels" else {}
            about |= {} if span.score is None else {"cert": f"{span.score:.6f}"}
            extent = "whole" if span.end_known else "start"
            add(kind, span.start, span.end, span.label, type=extent, **about)
    _add(tei, "text/body/ab", document.text, **{_ID: text_id, _SPACE: "preserve"})
    return tei
