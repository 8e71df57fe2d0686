"""UIMA's XMI, as INCEpTION and WebAnno export it. Span layers become labels.

dkpro-cassis cannot read one without its TypeSystem.xml, which is often not passed on.
"""

import re
from collections.abc import Iterator
from dataclasses import replace

from rarefind.core.errors import UserError
from rarefind.data.document import Document
from rarefind.formats.input_file import FilePart, InputFile
from rarefind.formats.texts.common.layers import (
    OF_EVERY_TOKEN,
    LayerSpan,
    feature_names,
    labelled_spans,
)
from rarefind.formats.texts.common.running_text import utf16_starts
from rarefind.formats.texts.common.xml import Element, read_xml

# Layers that a program made: about the file, its layout and its grammar.
_NOT_LABELS = (*OF_EVERY_TOKEN, ".metadata.", ".api.xml.", ".api.pdf.", ".structure.", ".uima.")
_NOT_FEATURES = ("sofa", "begin", "end")
# XML 1.1 allows these, and a PDF's text has them. lxml reads only XML 1.0.
_CONTROL = re.compile(r"&#(?:[1-8]|1[124-9]|2[0-9]|3[01]|x0*(?i:[1-8bcef]|1[0-9a-f]));")


def read(file: InputFile) -> Iterator[Document]:
    text, found = _parse(file)
    yield file.as_document(text, labelled_spans(text, found, file) if found is not None else None)


def label_sources(file: InputFile) -> list[str]:
    return feature_names(_parse(file)[1] or [])


def _parse(file: InputFile) -> tuple[str, list[LayerSpan] | None]:
    """The spans are None if nothing shows that the text was ever up for annotation."""
    root = _root(file)
    views = [each for each in root.iterchildren("{*}Sofa") if each.get("sofaString")]
    if not views:
        raise UserError(
            f"{file.name} is XMI, but holds no text. In INCEpTION, export it as UIMA CAS XMI."
        )
    view = min(views, key=lambda each: each.get("sofaID") != "_InitialView")
    text, view_id = view.get("sofaString", ""), _id(view)
    listed = (v.get("members") for v in root.iterchildren("{*}View") if v.get("sofa") == view_id)
    members = set((next(listed, "") or "").split())
    length, found = int(utf16_starts(text)[-1]), []
    for element in root.iterchildren("{*}*"):
        package, _, layer = str(element.tag).rpartition("}")
        is_span = element.get("sofa") == view_id and "end" in element.attrib
        if not is_span or "Governor" in element.attrib or (members and _id(element) not in members):
            continue
        if any(part in package.replace("/", ".") for part in _NOT_LABELS):
            continue
        offsets = element.get("begin", "0"), element.get("end", "")
        start, end = (int(n) if re.fullmatch("[0-9]{1,10}", n) else -1 for n in offsets)
        if not 0 <= start <= end <= length:
            raise file.error(element.sourceline or 1, "this span does not fit the text.")
        features = {
            str(k): str(v) for k, v in element.items() if "{" not in k and k not in _NOT_FEATURES
        }
        if start < end:
            found.append(LayerSpan(layer, start, end, features))
    return text, found if found or root.find("{*}LayerDefinition") is not None else None


def _root(file: InputFile) -> Element:
    if not re.match(r"""\s*<\?xml\s+version=["']1\.1""", file.head()):
        return read_xml(file)
    spaced = FilePart(_CONTROL.sub(" ", file.text()), 1, 1)
    return read_xml(replace(file, part=spaced, options=replace(file.options, encoding="utf-8")))


def _id(element: Element) -> str | None:
    return next((str(value) for key, value in element.items() if str(key).endswith("}id")), None)
