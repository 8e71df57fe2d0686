"""Where data comes from, and how it is to be read."""

from dataclasses import dataclass, field
from pathlib import Path


@dataclass(frozen=True)
class ReadOptions:
    """Corrections to what the readers work out for themselves. None leaves it to them."""

    separator: str | None = None
    decimal: str | None = None
    header_row: int | None = None  # counted from 1; 0 means that there is no header
    sheet: str | None = None
    encoding: str | None = None
    text_column: str | None = None  # reads a table as a corpus
    categorical: tuple[str, ...] = ()  # columns of numbers that stand for categories


@dataclass(frozen=True)
class SpeechOptions:
    """How recordings become a table. One of `task`, `tier` and `labels` names the target."""

    task: str | None = None
    tier: str | None = None
    labels: str | None = None


@dataclass(frozen=True)
class Source:
    paths: tuple[str, ...]  # files, folders or ZIPs
    options: ReadOptions = field(default_factory=ReadOptions)
    speech: SpeechOptions = field(default_factory=SpeechOptions)

    @classmethod
    def at(cls, *paths: str | Path) -> "Source":
        return cls(tuple(str(Path(path).absolute()) for path in paths))

    @property
    def name(self) -> str:
        first = Path(self.paths[0]).name
        return first if len(self.paths) == 1 else f"{first} and {len(self.paths) - 1} more"


@dataclass(frozen=True)
class SourceFile:
    name: str  # relative to the folder or ZIP, so that it survives a move
    sha256: str
