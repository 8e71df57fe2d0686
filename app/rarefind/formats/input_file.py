"""What every reader is given: a file, or one part of a large one, and where to leave notes."""

from dataclasses import dataclass, field
from pathlib import PurePosixPath

from rarefind.core.errors import UserError
from rarefind.data.document import Document, Span
from rarefind.data.source import ReadOptions
from rarefind.formats.decoding import decode, encoding_of
from rarefind.formats.entries import FileEntry

SPELT_BYTES = 16 << 20  # in a larger table, keeping 1.50 apart from 1.5 takes too much memory


def lines_of(text: str) -> list[str]:
    """Unlike `splitlines`, this leaves alone the rarer breaks that may stand inside a value."""
    return text.replace("\r\n", "\n").replace("\r", "\n").split("\n")


@dataclass(frozen=True)
class Part:
    text: str
    number: int  # from 1
    first_line: int


@dataclass(frozen=True)
class InputFile:
    entry: FileEntry
    format: str
    options: ReadOptions = field(default_factory=ReadOptions)
    companion: FileEntry | None = None  # holds its labels, or says which lines were checked
    part: Part | None = None  # None is the whole file
    notes: list[str] = field(default_factory=list)
    verbatim: bool = False  # a table is to be written out again, row for row

    @property
    def keeps_spelling(self) -> bool:
        return self.verbatim and self.entry.size <= SPELT_BYTES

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

    def text(self) -> str:
        if self.part:
            return self.part.text
        data = self.entry.read()
        return decode(data, self.name, self.encoding(data))

    def encoding(self, data: bytes) -> str:
        if self.options.encoding:
            return self.options.encoding
        encoding = encoding_of(data)
        if not encoding.startswith("utf"):  # Unicode shows itself; anything else is a guess
            self.note(f"read as {encoding}. If letters look wrong, choose another encoding.")
        return encoding

    def fields(self, **known: str) -> dict[str, str]:
        return {"file": self.name} | {name: value for name, value in known.items() if value}

    def book(self, text: str, spans: list[Span] | None = None) -> Document:
        """The file as one document, presumed checked if it comes with a list of spans."""
        checked = () if spans is None else ((0, len(text)),)
        fields = self.fields(title=PurePosixPath(self.name).stem)
        return Document(
            self.document_id, text, tuple(spans or ()), checked, fields, presumed=bool(checked)
        )

    def note(self, message: str) -> None:
        self.notes.append(f"{self.name}: {message}")

    def error(self, line: int, message: str) -> UserError:
        return UserError(f"{self.name}, line {line:,}: {message}")
