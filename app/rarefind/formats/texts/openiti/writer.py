"""mARkdown sources written again with tags added, and a list of the lines that were checked."""

import re
from collections import Counter
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np

from rarefind.core.errors import UserError
from rarefind.data.document import Document, Origin, Span
from rarefind.data.ranges import runs_of
from rarefind.data.source import Source
from rarefind.data.tokens import first_token_end
from rarefind.formats.contents import source_contents, source_entries
from rarefind.formats.destinations import write_zip_or_folder
from rarefind.formats.input_file import InputFile
from rarefind.formats.shards import parts_of
from rarefind.formats.texts.openiti import locations, reader
from rarefind.formats.texts.openiti.locations import CheckedLines
from rarefind.formats.texts.openiti.reader import ISNAD, Book, Tag

Edit = tuple[int, int, str]  # what replaces a stretch of the source

_REMARKS = {
    "removed": "Tags that the labels contradict were taken out ({:,}).",
    "overlapping": "Tags cannot overlap, so some spans are marked by their start alone ({:,}).",
    "guessed": "Ends that nobody has confirmed are tagged as a machine's, with Auto_ ({:,}).",
    "bulk": "Tags cannot say that a span was accepted in bulk ({:,}). JSONL can.",
    "renamed": "A tag's name holds only letters, digits, _ and -, so some were respelt ({:,}).",
    "other": "Files that are not mARkdown were not copied ({:,}).",
}


def write(
    path: Path, documents: Iterable[Document], source: Source, labels: Collection[str] = ()
) -> list[str]:
    """`documents` hold every span of `labels` (by default, of all); other tags are left alone."""
    found = source_contents(source, source_entries(source)).files
    books = [file for file in found if file.format_id == "openiti"]
    if not books:
        raise UserError(f"{source.name} holds no mARkdown to add tags to. Choose another format.")
    marks = {
        document.id: (len(document.text), replace(document, text="")) for document in documents
    }
    counts = Counter(other=len(found) - len(books))

    def files() -> Iterator[tuple[str, bytes]]:
        records = []
        for book in books:
            lines = CheckedLines()
            text = "".join(
                _with_tags(part, marks, labels, lines, counts) for part in parts_of(book)
            )
            try:
                copy = text.encode(book.encoding)
            except UnicodeEncodeError as error:
                raise UserError(
                    f"The encoding of {book.name} cannot hold the label's name. "
                    "Save the book as UTF-8, or export in another format."
                ) from error
            yield book.name, copy
            records.append(locations.record_line(book.name, lines))
        yield locations.FILE, b"".join(records)

    write_zip_or_folder(path, files())
    return [_REMARKS[what].format(count) for what, count in counts.items() if count]


def _with_tags(
    file: InputFile,
    marks: dict[str, tuple[int, Document]],
    labels: Collection[str],
    lines: CheckedLines,
    counts: Counter[str],
) -> str:
    source = file.text()
    book = reader.parse(source, file)
    length, document = marks.get(file.document_id, (len(book.document.text), book.document))
    if length != len(book.document.text):
        raise UserError(f"{file.name} has changed since it was read. Open it again.")
    others = [span for span in book.document.spans if labels and span.label not in labels]
    spans = _without_overlaps([*document.spans, *others], counts)
    text = book.running.text
    guessed = [
        span
        for span in document.spans
        if not span.end_known and span.end > first_token_end(text, span.start)
    ]
    counts["guessed"] += len(guessed)
    counts["bulk"] += sum(span.origin is Origin.BULK for span in spans)

    line_starts = reader.line_starts(source)
    in_text = np.array(book.running.text_offsets(line_starts))
    checked = _checked_lines(book, in_text, document)
    trusted = checked.copy()
    firsts = book.running.source_offsets([span.start for span in spans])
    trusted[np.searchsorted(line_starts, firsts, "right") - 1] = True
    lines.checked.extend(_runs(checked, file.first_line))
    lines.confirmed.extend(_runs(trusted & ~checked, file.first_line))

    def is_trusted(tag: Tag) -> bool:
        return bool(trusted[np.searchsorted(line_starts, tag.start, "right") - 1])

    edits = _edits(book, spans, is_trusted, counts)
    edits += _tags(book, document.predicted, "Auto_")
    edits += list(_tags(book, [replace(span, end_known=True) for span in guessed], "Auto_"))[1::2]
    pieces, position = [], 0
    for start, end, tag in sorted(edits, key=lambda edit: edit[:2]):
        pieces += [source[position:start], tag]
        position = max(position, end)
    return "".join([*pieces, source[position:]])


def _without_overlaps(spans: list[Span], counts: Counter[str]) -> list[Span]:
    held, reach = [], dict[str, int]()
    for span in sorted((span for span in spans if span.start < span.end), key=lambda s: s.start):
        if span.end_known and span.start < reach.get(span.label, 0):
            counts["overlapping"] += 1
            span = replace(span, end_known=False)
        if span.end_known:
            reach[span.label] = span.end
        counts["renamed"] += _name(span.label) != span.label
        held.append(span)
    return held


def _checked_lines(book: Book, in_text: np.ndarray, document: Document) -> np.ndarray:
    """A line counts only if all of its text was checked."""
    text, checked = book.running.text, np.zeros(len(in_text) - 1, bool)
    for start, end in document.checked:
        start -= text[start - 1 : start].isspace()
        end += text[end : end + 1].isspace()
        checked[
            np.searchsorted(in_text, start) : max(np.searchsorted(in_text, end, "right") - 1, 0)
        ] = True
    return checked


def _runs(mask: np.ndarray, first_line: int) -> list[tuple[int, int]]:
    return [(first, stop) for first, stop in (runs_of(mask) + first_line).tolist()]


def _edits(
    book: Book, spans: list[Span], is_trusted: Callable[[Tag], bool], counts: Counter[str]
) -> list[Edit]:
    """Tags for the spans that lack them, and none left that would be read as something else."""

    def key(span: Span) -> tuple[int, int, str]:
        return span.start, span.end if span.end_known else -1, span.label

    wanted, present = set(map(key, spans)), {key(found.span) for found in book.tagged}
    added = [span for span in spans if key(span) not in present]
    kept = {tag for found in book.tagged if key(found.span) in wanted for tag in found.tags}
    offsets = np.array(book.running.text_offsets([tag.start for tag in book.tags]), np.int64)
    crossing = {
        tag
        for span in added
        for tag in book.tags[slice(*np.searchsorted(offsets, [span.start, span.end + 1]))]
        if tag.label == span.label
    }
    removed = set(crossing)
    for found in book.tagged:
        if is_trusted(found.tags[0]) or not crossing.isdisjoint(found.tags):
            removed.update(found.tags)
    removed -= kept
    counts["removed"] += len(removed)
    return [*_tags(book, added), *((tag.start, tag.end, "") for tag in removed)]


def _tags(book: Book, spans: Sequence[Span], prefix: str = "") -> Iterator[Edit]:
    firsts = book.running.source_offsets([span.start for span in spans])
    lasts = book.running.source_offsets([span.end - 1 for span in spans])
    for span, first, last in zip(spans, firsts, lasts, strict=True):
        name = "Isnad" if span.label == ISNAD else _name(span.label)
        pair = ("ISB", "ISE") if span.label == ISNAD else (f"{name}_Beg", f"{name}_End")
        yield first, first, f"@{prefix}{pair[0] if span.end_known else f'{name}_Start'}@"
        if span.end_known:
            yield last + 1, last + 1, f"@{prefix}{pair[1]}@"


def _name(label: str) -> str:
    return re.sub(r"[^\w-]|^-", "_", label)[:60] or "_"
