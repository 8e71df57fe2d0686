"""Documents laid end to end as arrays, tokenised once and shared by every process.

Offsets and token numbers here run through the whole corpus; `document` gives local ones back.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import pairwise

import numpy as np

from rarefind.core.errors import UserError
from rarefind.data import citations
from rarefind.data.document import Document, Origin, Span
from rarefind.data.ranges import merge_ranges
from rarefind.data.source import ReadOptions, SourceFile
from rarefind.data.table import FILE_NAME, Column, Table
from rarefind.data.tokens import Tokens, to_codes, to_text, tokenise_documents

MAX_CHARACTERS = 2**31 - 1
SPAN = np.dtype(
    [("start", "<i4"), ("end", "<i4"), ("label", "<i4"), ("end_known", "?"), ("origin", "u1")]
)


@dataclass(frozen=True, eq=False)
class Corpus:
    ids: tuple[str, ...]
    fields: dict[str, tuple[str, ...]]  # a value for each document, "" where it has none
    codes: np.ndarray  # the text's code points, in the narrowest type that holds them
    text_bounds: np.ndarray  # document d is codes[text_bounds[d] : text_bounds[d + 1]]
    tokens: Tokens
    token_bounds: np.ndarray
    arabic: np.ndarray  # for each document
    right_to_left: np.ndarray
    spans: np.ndarray  # of SPAN, by document and then by start
    span_bounds: np.ndarray
    label_names: tuple[str, ...]
    checked: np.ndarray  # (n, 2) offsets, in order, never across documents
    presumed: np.ndarray  # for each document; see `data.checking`
    place_offsets: np.ndarray
    place_names: tuple[str, ...]
    page_starts: np.ndarray  # (n, 2): an offset, and the page of its file that shows it
    notes: tuple[str, ...] = ()
    files: tuple[SourceFile, ...] = ()
    understood: ReadOptions = field(default_factory=ReadOptions)
    format: str = ""  # of its files, as people call it
    annotators: tuple[str, ...] = ()  # where its files had a copy of a document for each

    def __len__(self) -> int:
        return len(self.ids)

    def text(self, start: int, end: int) -> str:
        return to_text(self.codes[start:end])

    def words(self, first: int, stop: int) -> str:
        """The text of tokens `first` up to `stop`, as written."""
        return self.text(self.tokens.starts[first], self.tokens.ends[stop - 1])

    def token_at(self, offsets: np.ndarray | int) -> np.ndarray:
        """The token that holds each offset, or else the next one."""
        # Needles of a wider type would make NumPy copy every token's offset.
        return np.searchsorted(self.tokens.ends, np.asarray(offsets, np.int32), "right")

    def token_stop(self, ends: np.ndarray | int) -> np.ndarray:
        """The first token that starts at or after each offset."""
        return np.searchsorted(self.tokens.starts, np.asarray(ends, np.int32))

    def tokens_of(self, ranges: np.ndarray) -> np.ndarray:
        """Ranges of offsets as ranges of tokens, in order."""
        firsts, stops = self.token_at(ranges[:, 0]), self.token_stop(ranges[:, 1])
        return merge_ranges(np.column_stack([firsts, stops]))

    def offsets_of(self, ranges: np.ndarray) -> np.ndarray:
        """Token ranges as offsets, each up to the next token, so that neighbours leave no gap."""
        firsts, stops = ranges.T
        documents = self.document_of(firsts)
        opens = firsts == self.token_bounds[documents]
        closes = stops == self.token_bounds[documents + 1]
        starts = np.where(opens, self.text_bounds[documents], self.tokens.starts[firsts])
        following = self.tokens.starts[stops.clip(max=len(self.tokens) - 1)]
        ends = np.where(closes, self.text_bounds[documents + 1], following)
        return np.column_stack([starts, ends])

    def document_of(self, tokens: np.ndarray | int) -> np.ndarray:
        return np.searchsorted(self.token_bounds, tokens, "right") - 1

    def document_stop(self, tokens: np.ndarray | int) -> np.ndarray:
        """One past the last token of each one's document."""
        return self.token_bounds[self.document_of(tokens) + 1]

    def document_at(self, offsets: np.ndarray | int) -> np.ndarray:
        return np.searchsorted(self.text_bounds, offsets, "right") - 1

    def field_of(self, document: int, name: str) -> str:
        return self.fields[name][document] if name in self.fields else ""

    def find_grouping(self, name: str) -> Column | None:
        """A field, the id, or a cut of either such as “part 2 of file”, in any letter case."""
        fields = {"id": self.ids, FILE_NAME: self.fields.get("file", self.ids)} | self.fields
        columns = []
        for each in (each for each in fields if name.strip().casefold().endswith(each.casefold())):
            names = tuple(filter(None, dict.fromkeys(fields[each])))
            numbers = {value: number for number, value in enumerate(names)}
            codes = np.array([numbers.get(value, -1) for value in fields[each]], np.int32)
            columns.append(Column(each, None, codes, names))
        return Table(tuple(columns)).find(name) if columns else None

    def grouping(self, name: str) -> Column:
        if (found := self.find_grouping(name)) is not None:
            return found
        raise UserError(
            f"The documents have no field “{name}” to group by. They have: "
            f"{', '.join(['id', *self.fields])}. A part, such as “part 2 of id”, will do too."
        )

    def groups(self, name: str | None) -> tuple[np.ndarray, tuple[str, ...]]:
        """Each document's group, and the groups' names. A document with no value stands alone."""
        if not name:
            return np.arange(len(self)), self.ids
        codes, names = self.grouping(name).categories()
        alone = np.flatnonzero(codes < 0)
        codes = codes.copy()
        codes[alone] = len(names) + np.arange(len(alone))
        return codes, (*names, *(self.ids[document] for document in alone))

    def place(self, offset: int) -> str:
        """The page or column that holds an offset, or "" if the source marks none."""
        index = int(np.searchsorted(self.place_offsets, offset, "right")) - 1
        begins = self.text_bounds[self.document_at(offset)]
        return self.place_names[index] if index >= 0 and self.place_offsets[index] >= begins else ""

    def citation(self, start: int, end: int | None = None) -> str:
        """In full, for a footnote. With an end, it names all the pages of the passage."""
        place = self.place(start)
        if end is not None:
            place = citations.place_range(place, self.place(max(start, end - 1)))
        return citations.reference(self.cited_fields(int(self.document_at(start))), place)

    def where(self, offset: int) -> str:
        """In short, for a heading."""
        fields = self.cited_fields(int(self.document_at(offset)))
        return citations.heading(fields, self.place(offset))

    def cited_fields(self, document: int) -> dict[str, str]:
        fields = {name: self.field_of(document, name) for name in citations.CITED_FIELDS}
        return fields | {"title": fields["title"] or self.ids[document]}

    def spans_of(self, name: str) -> np.ndarray:
        """Those of one type; empty if the source has no such type."""
        number = self.label_names.index(name) if name in self.label_names else -1
        return self.spans[self.spans["label"] == number]

    def span_counts(self) -> dict[str, int]:
        """Commonest first."""
        counts = np.bincount(self.spans["label"], minlength=len(self.label_names))
        return {self.label_names[i]: int(counts[i]) for i in np.argsort(-counts, kind="stable")}

    def has_two_classes(self) -> bool:
        """Whether there are two labels, and each is always a class of a whole document."""
        sizes = np.repeat(np.diff(self.text_bounds), np.diff(self.span_bounds))
        is_whole = self.spans["end"] - self.spans["start"] == sizes
        return len(self.label_names) == 2 and bool(is_whole.all())

    def default_label(self) -> str | None:
        """The rarer of two classes, or else the commonest span type."""
        names = list(self.span_counts())
        return names[-1] if self.has_two_classes() else next(iter(names), None)

    def span_type(self, name: str, others: Iterable[str] = ()) -> str:
        """The span type that the user means, in whatever letter case they typed it."""
        known = [*self.span_counts(), *others]
        loose = (each for each in known if each.casefold() == name.strip().casefold())
        if found := name if name in known else next(loose, None):
            return found
        listed = ", ".join(known[:30]) or "none, since nothing is labelled"
        raise UserError(f"There is no span type “{name}”. The span types are: {listed}.")

    def default_group(self) -> str | None:
        """None means that each document stands alone, as when they all come from one file."""
        for name in ("speaker", "group", "file"):
            if len(set(self.fields.get(name, ()))) > 1:
                return name
        return None

    def document(self, index: int) -> Document:
        return next(self.documents(index, index + 1))

    def documents(self, first: int = 0, stop: int | None = None) -> Iterator[Document]:
        edges = self.text_bounds[first : None if stop is None else stop + 1]
        rows = np.column_stack(
            [
                edges,
                self.span_bounds[first : first + len(edges)],
                np.searchsorted(self.checked[:, 0], edges),
                np.searchsorted(self.place_offsets, edges),
                np.searchsorted(self.page_starts[:, 0], edges),
            ]
        )
        for index, pair in enumerate(pairwise(rows.tolist()), first):
            text, spans, checked, places, pages = map(slice, *pair)
            start, names = text.start, self.label_names
            offsets = (offset - start for offset in self.place_offsets[places].tolist())
            yield Document(
                self.ids[index],
                to_text(self.codes[text]),
                tuple(
                    Span(a - start, b - start, names[label], known, Origin(origin))
                    for a, b, label, known, origin in self.spans[spans].tolist()
                ),
                tuple((a - start, b - start) for a, b in self.checked[checked].tolist()),
                {name: values[index] for name, values in self.fields.items() if values[index]},
                tuple(zip(offsets, self.place_names[places], strict=True)),
                presumed=bool(self.presumed[index]),
                pages=tuple((at - start, page) for at, page in self.page_starts[pages].tolist()),
            )

    @classmethod
    def of(cls, documents: Iterable[Document]) -> "Corpus":
        documents = list(documents)
        text_bounds = _bounds([len(document.text) for document in documents])
        shifted = list(zip(documents, text_bounds.tolist(), strict=False))
        codes, tokens, token_bounds, arabic, right_to_left = _tokenised(documents, text_bounds)
        labels = sorted({span.label for document in documents for span in document.spans})
        numbers = {name: number for number, name in enumerate(labels)}
        spans = [
            (shift + span.start, shift + span.end, numbers[span.label], span.end_known, span.origin)
            for document, shift in shifted
            for span in _distinct(document.spans)
        ]
        checked = [(shift + a, shift + b) for d, shift in shifted for a, b in d.checked]
        places = [
            (shift + offset, name)
            for document, shift in shifted
            for offset, name in document.places
            if offset < len(document.text)
        ]
        pages = [(shift + at, page) for d, shift in shifted for at, page in d.pages]
        fields = dict.fromkeys(name for document in documents for name in document.fields)
        return cls(
            ids=tuple(document.id for document in documents),
            fields={name: tuple(d.fields.get(name, "") for d in documents) for name in fields},
            codes=codes,
            text_bounds=text_bounds,
            tokens=tokens,
            token_bounds=token_bounds,
            arabic=arabic,
            right_to_left=right_to_left,
            spans=np.array(spans, SPAN),
            span_bounds=_bounds([len(set(document.spans)) for document in documents]),
            label_names=tuple(labels),
            checked=merge_ranges(np.array(checked, np.int64).reshape(-1, 2)),
            presumed=np.array([document.presumed for document in documents], bool),
            place_offsets=np.array([offset for offset, _ in places], np.int64),
            place_names=tuple(name for _, name in places),
            page_starts=np.array(pages, np.int64).reshape(-1, 2),
        )

    @classmethod
    def join(cls, parts: Sequence["Corpus"]) -> "Corpus":
        """One corpus from several, in order."""
        parts = parts or [cls.of(())]
        shifts = _bounds([len(part.codes) for part in parts]).tolist()
        if shifts[-1] > MAX_CHARACTERS:
            raise UserError(
                f"A study holds at most {MAX_CHARACTERS:,} characters. Open a part of the texts; "
                "a model trained on it can then be applied to any amount."
            )
        shifted = list(zip(parts, shifts, strict=False))
        labels = sorted({name for part in parts for name in part.label_names})
        numbers = {name: number for number, name in enumerate(labels)}
        fields = dict.fromkeys(name for part in parts for name in part.fields)
        return cls(
            ids=tuple(name for part in parts for name in part.ids),
            fields={
                name: tuple(v for p in parts for v in p.fields.get(name, ("",) * len(p)))
                for name in fields
            },
            codes=np.concatenate([part.codes for part in parts]),
            text_bounds=_join_bounds(part.text_bounds for part in parts),
            tokens=Tokens(
                np.concatenate([part.tokens.ids for part in parts]),
                _join_offsets([part.tokens.starts for part in parts], shifts),
                _join_offsets([part.tokens.ends for part in parts], shifts),
                np.concatenate([part.tokens.shapes for part in parts]),
            ),
            token_bounds=_join_bounds(part.token_bounds for part in parts),
            arabic=np.concatenate([part.arabic for part in parts]),
            right_to_left=np.concatenate([part.right_to_left for part in parts]),
            spans=np.concatenate([_moved_spans(part, shift, numbers) for part, shift in shifted]),
            span_bounds=_join_bounds(part.span_bounds for part in parts),
            label_names=tuple(labels),
            checked=np.concatenate([part.checked + shift for part, shift in shifted]),
            presumed=np.concatenate([part.presumed for part in parts]),
            place_offsets=np.concatenate([part.place_offsets + shift for part, shift in shifted]),
            place_names=tuple(name for part in parts for name in part.place_names),
            page_starts=np.concatenate([np.add(p.page_starts, (by, 0)) for p, by in shifted]),
            notes=tuple(note for part in parts for note in part.notes),
            files=tuple(file for part in parts for file in part.files),
            understood=parts[0].understood,
        )


def _distinct(spans: Iterable[Span]) -> list[Span]:
    """In order, and once however many annotators marked it."""
    return sorted(dict.fromkeys(spans), key=lambda span: (span.start, span.end, span.label))


def _bounds(sizes: Sequence[int] | np.ndarray) -> np.ndarray:
    bounds = np.zeros(len(sizes) + 1, np.int64)
    np.cumsum(sizes, out=bounds[1:])
    return bounds


def _join_bounds(bounds: Iterable[np.ndarray]) -> np.ndarray:
    return _bounds(np.concatenate([part[1:] - part[:-1] for part in bounds]))


def _join_offsets(parts: Sequence[np.ndarray], shifts: Sequence[int]) -> np.ndarray:
    """Shifted in place, since they are the largest arrays of a corpus."""
    joined = np.concatenate(parts)
    pieces = np.split(joined, np.cumsum([len(part) for part in parts])[:-1])
    for piece, shift in zip(pieces, shifts, strict=False):
        piece += shift
    return joined


def _moved_spans(part: Corpus, shift: int, numbers: dict[str, int]) -> np.ndarray:
    spans = part.spans.copy()
    if len(spans):
        spans["start"] += shift
        spans["end"] += shift
        spans["label"] = np.array([numbers[name] for name in part.label_names])[spans["label"]]
    return spans


def _tokenised(
    documents: Sequence[Document], text_bounds: np.ndarray
) -> tuple[np.ndarray, Tokens, np.ndarray, np.ndarray, np.ndarray]:
    """All at once, with a line break after each document that is then taken out again."""
    count = len(documents)
    codes = to_codes("\n".join([*(document.text for document in documents), ""]) or "\n")
    firsts = text_bounds + np.arange(count + 1)
    tokens, arabic, right_to_left = tokenise_documents(codes, firsts[: max(count, 1)])
    token_bounds = np.searchsorted(tokens.starts, firsts.astype(np.int32))
    breaks_before = np.repeat(np.arange(count, dtype=np.int32), np.diff(token_bounds))
    tokens = replace(tokens, starts=tokens.starts - breaks_before, ends=tokens.ends - breaks_before)
    codes = np.delete(codes[: firsts[-1]].astype(np.min_scalar_type(codes.max())), firsts[1:] - 1)
    return codes, tokens, token_bounds, arabic[:count], right_to_left[:count]
