"""A printed page as its file describes it: blocks of lines, and where they stand."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple


class Box(NamedTuple):
    """In the file's own unit, from the top left corner of the page."""

    left: float
    top: float
    right: float
    bottom: float

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.bottom - self.top

    @classmethod
    def around(cls, boxes: Iterable["Box"]) -> "Box":
        lefts, tops, rights, bottoms = zip(*boxes, strict=True)
        return cls(min(lefts), min(tops), max(rights), max(bottoms))


NOWHERE = Box(0, 0, 0, 0)  # where the file does not say


@dataclass(frozen=True, slots=True)
class PrintedLine:
    text: str
    box: Box = NOWHERE
    words: tuple[tuple[str, Box], ...] = ()  # or letters; read only for the page on show
    is_marginal: bool = False  # the file calls it a running head, a footnote or the like


@dataclass(frozen=True)
class PrintedPage:
    number: str  # "" where only the file's name tells it
    blocks: list[list[PrintedLine]]


@dataclass(frozen=True)
class PageLayout:
    """One page with its words' boxes, and what it takes to lay them over its image."""

    page: PrintedPage
    frame: Box = NOWHERE  # the whole page
    image: str = ""  # as the file names it
    image_index: int = 0  # among the pages that name the same image
    units_per_inch: float = 0  # 0 where the unit is the image's pixel
