"""What every reader is given: a file, or one part of a large one, and where to leave notes."""

import io
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import PurePosixPath
from typing import IO, Any

from rarefind.core.errors import UserError
from rarefind.data.document import Document, Span
from rarefind.data.source import ReadOptions
from rarefind.formats.decoding import SAMPLE_BYTES, decode, decoding, encoding_of
from rarefind.formats.entries import FileEntry
from rarefind.formats.registry import FORMATS, Format, imported


def lines_of(text: str) -> list[str]:
    """Unlike `splitlines`, this leaves alone the rarer breaks that may stand inside a value."""
    return text.replace("\r\n", "\n").replace("\r", "\n").split("\n")


@dataclass(frozen=True)
class FilePart:
    text: str
    number: int  # from 1
    first_line: int
    first_page: int = 1  # by the form feeds before it


@dataclass(frozen=True)
class InputFile:
    entry: FileEntry
    format_id: str
    options: ReadOptions = field(default_factory=ReadOptions)
    companion: FileEntry | None = None  # holds its labels, or says which lines were checked
    part: FilePart | None = None  # None is the whole file
    notes: list[str] = field(default_factory=list)
    verbatim: bool = False  # a table is to be written out again, row for row
    listed: tuple[tuple[str, str], ...] = ()  # the fields that a catalogue beside it gives it

    @property
    def format(self) -> Format:
        return FORMATS[self.format_id]

    @property
    def name(self) -> str:
        return self.entry.name

    @property
    def first_line(self) -> int:
        return self.part.first_line if self.part else 1

    @property
    def document_id(self) -> str:
        """For a format in which a file is one document."""
        return f"{self.name}#{self.part.number}" if self.part else self.name

    @cached_property
    def encoding(self) -> str:
        if self.options.encoding or self.part:
            return self.options.encoding or "utf-8"
        encoding = encoding_of(self.entry.head(SAMPLE_BYTES + 1))
        if not encoding.startswith("utf"):  # Unicode shows itself; anything else is a guess
            self.note(
                f"read as {encoding}, an older way of saving text. If letters look wrong, choose "
                "another encoding under “Correct how it is read”."
            )
        return encoding

    def read(self) -> Any:
        """What its format's reader makes of it."""
        return imported(self.format.reader)(self)

    def text(self) -> str:
        return self.part.text if self.part else decode(self.entry.read(), self.name, self.encoding)

    def head(self) -> str:
        """Enough of the text to work out its layout. It may end in mid-line."""
        if self.part:
            return self.part.text[:SAMPLE_BYTES]
        data = self.entry.head(SAMPLE_BYTES)
        with decoding(self.name):
            return data.decode(self.encoding, "replace").removeprefix("\ufeff")

    @contextmanager
    def open(self, whole: bool = True) -> Iterator[IO[str]]:
        """The text as a stream, with its line ends as they are. For `whole`, see FileEntry.open."""
        if self.part:
            yield io.StringIO(self.part.text, newline="")
            return
        with self.entry.open(whole) as raw, decoding(self.name):
            stream = io.TextIOWrapper(raw, self.encoding, newline="")
            if self.entry.head(8).decode(self.encoding, "ignore").startswith("\ufeff"):
                stream.read(1)
            yield stream

    def fields(self, **known: str) -> dict[str, str]:
        return {"file": self.name} | {name: value for name, value in known.items() if value}

    def as_document(self, text: str, spans: list[Span] | None = None) -> Document:
        """The file as one document, presumed checked if it comes with a list of spans."""
        checked = () if spans is None else ((0, len(text)),)
        fields = self.fields(title=PurePosixPath(self.name).stem)
        return Document(
            self.document_id, text, tuple(spans or ()), checked, fields, presumed=bool(checked)
        )

    def note(self, message: str) -> None:
        self.notes.append(f"{self.name}: {message}")

    def note_labels_from(self, used: str, others: Sequence[str]) -> None:
        """Where an annotation export leaves open which of its values are the labels."""
        said = f"the labels are taken from “{used}”." if used else "no labels are taken."
        choice = (
            f" To take them from {' or '.join(others[:10])}, use “Correct how it is read”, or "
            "--labels-from."
        )
        self.note(said + choice * bool(others))

    def error(self, line: int, message: str) -> UserError:
        return UserError(f"{self.name}, line {line:,}: {message}")
