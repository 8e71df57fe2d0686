"""One text with its marks: what readers give and writers take. Offsets are code points."""

from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import IntEnum


class Origin(IntEnum):
    """How a label came about. All of them train; proposed ones are never an unbiased test."""

    IMPORTED = 0
    READ = 1
    AUDIT = 2
    PROPOSED = 3
    BULK = 4  # proposed, and accepted with many others: nobody has confirmed its start

    @classmethod
    def named(cls, name: str) -> "Origin":
        """As an export spells it. Whatever another program calls it, it is imported."""
        return cls.__members__.get(name.upper(), cls.IMPORTED)


@dataclass(frozen=True)
class Span:
    start: int
    end: int  # exclusive
    label: str
    end_known: bool = True  # if not, the span covers its first token, or is a model's guess
    origin: Origin = Origin.IMPORTED
    score: float | None = None  # of a prediction


@dataclass(frozen=True)
class Document:
    id: str  # unique in its corpus, and the same wherever the source is kept
    text: str  # a line break is a paragraph break
    spans: tuple[Span, ...] = ()
    checked: tuple[tuple[int, int], ...] = ()  # where a person has marked every span
    # `file` always; `group`, `title` and `date` (ISO) where known; others as the format has them
    fields: dict[str, str] = field(default_factory=dict)
    places: tuple[tuple[int, str], ...] = ()  # from each offset on, how to cite: "vol. 1, p. 5"
    predicted: tuple[Span, ...] = ()  # a model's proposals, on their way to an export
    # `checked` follows from the file's having labels. It does not say so, and may be mistaken.
    presumed: bool = field(default=False, compare=False)
    # From each offset on, which page of its file shows the text, counted from 0. Never exported.
    pages: tuple[tuple[int, int], ...] = field(default=(), compare=False)


def place_at(places: Sequence[tuple[int, str]], offset: int) -> str:
    """How to cite an offset, by a document's `places`. Empty before the first of them."""
    passed = bisect_right(places, offset, key=lambda place: place[0])
    return places[passed - 1][1] if passed else ""
