"""The span layers of WebAnno and INCEpTION, and which feature of each holds its label."""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from rarefind.data.document import Span
from rarefind.formats.input_file import InputFile
from rarefind.formats.texts.common.running_text import utf16_starts

OF_EVERY_TOKEN = (".lexmorph.", ".segmentation.")  # parts of speech, lemmas
_LABEL_NAME = re.compile("(?:value|label|type|kind|category|class|tag)s?$", re.IGNORECASE)
_REMARK_NAME = re.compile("comment|note|remark|identifier|transcript", re.IGNORECASE)
_NO_NAME = re.compile(r"true|false|[-\d.E]+|\w+://.*")  # a tick, a number or a link


@dataclass
class LayerSpan:
    layer: str
    start: int  # in UTF-16 units
    end: int
    features: dict[str, str]  # "" where nothing was filled in


def feature_names(found: Sequence[LayerSpan]) -> list[str]:
    names = (f"{each.layer}.{name}" for each in found for name in each.features or [""])
    return [name.removesuffix(".") for name in dict.fromkeys(names)]


def labelled_spans(text: str, found: Sequence[LayerSpan], file: InputFile) -> list[Span]:
    """A span whose feature is empty is named after its layer."""
    layers = defaultdict(list)
    for each in found:
        layers[each.layer].append(each)
    starts, spans, chosen = utf16_starts(text), [], file.options.labels_from
    for layer, members in layers.items():
        names = list(dict.fromkeys(name for each in members for name in each.features))
        if chosen in (None, layer):
            feature = _label_feature(names, members)
            if feature and len(names) > 1:
                file.note_labels_from(f"{layer}.{feature}", [n for n in names if n != feature])
        elif not (feature := next((n for n in names if chosen in (n, f"{layer}.{n}")), "")):
            continue
        for each in members:
            start, end = starts.searchsorted([each.start, each.end]).tolist()
            if start <= end:
                spans.append(Span(start, end, each.features.get(feature) or layer))
    if chosen and found and not spans:
        file.note(f"nothing is labelled in “{chosen}”. It has {', '.join(feature_names(found))}.")
    return spans


def _label_feature(names: list[str], members: Sequence[LayerSpan]) -> str:
    """Names decide first, so that the files of one project agree. Then, values that recur."""
    ranks = {}
    for name in names:
        if name.lower() in ("value", "label"):
            return name
        values = [value for each in members if (value := each.features.get(name))]
        if len(names) == 1 and not {"true", "false"} & set(values):
            return name
        if not _REMARK_NAME.search(name) and not all(map(_NO_NAME.fullmatch, values)):
            ranks[name] = bool(_LABEL_NAME.search(name)), len(values) - len(set(values)) / 2
    return max(ranks, key=ranks.__getitem__, default="")
