"""A group cut out of a name: “part 3 of name” is `S01` in `phon_R01_S01_1`."""

import re
from dataclasses import dataclass

# A part ends at punctuation or a space, and where a letter follows a digit, as in S01T3.
_PART = re.compile(r"[^\W\d_]+\d*|\d+")
_SPOKEN = re.compile(
    r"(?:(?P<unit>part|character)s? (?P<first>[1-9]\d{0,3})(?:-(?P<last>[1-9]\d{0,3}))?"
    r"|(?P<but>all but the )?last (?:(?P<part>part)|(?P<count>[1-9] )?characters?))"
    r" of (?P<whole>.+)",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class Cut:
    """A slice of a name's parts or characters, as Python counts."""

    start: int
    stop: int | None
    characters: bool = False

    def __call__(self, name: str) -> str:
        """Empty if the name is too short."""
        if self.characters:
            return name[self.start : self.stop]
        kept = list(_PART.finditer(name))[self.start : self.stop]
        return name[kept[0].start() : kept[-1].end()] if kept else ""

    def of(self, whole: str) -> str:
        """What users call this cut of a column or field. `parse_cut` reads it back."""
        unit = "character" if self.characters else "part"
        if self.stop is None or self.stop < 0:
            count = -(self.stop or self.start)
            last = f"last {count} {unit}s" if count > 1 else f"last {unit}"
            return f"{'all but the ' * bool(self.stop)}{last} of {whole}"
        if self.stop == self.start + 1:
            return f"{unit} {self.stop} of {whole}"
        return f"{unit}s {self.start + 1}-{self.stop} of {whole}"


LAST_PART, ALL_BUT_LAST_PART = Cut(-1, None), Cut(0, -1)


def parse_cut(text: str) -> tuple[Cut, str] | None:
    """The cut, and the column or field that it is cut from."""
    found = _SPOKEN.fullmatch(text.strip())
    if not found:
        return None
    if not found["unit"]:
        count, characters = int(found["count"] or 1), not found["part"]
        cut = Cut(0, -count, characters) if found["but"] else Cut(-count, None, characters)
        return cut, found["whole"]
    first, last = sorted((int(found["first"]), int(found["last"] or found["first"])))
    return Cut(first - 1, last, found["unit"].lower() == "character"), found["whole"]


def parts_of(name: str) -> list[str]:
    return _PART.findall(name)


def usual_cuts(parts: int) -> list[Cut]:
    """For names of up to so many parts: each part, each beginning, and the cuts from the end."""
    singles = [Cut(index, index + 1) for index in range(parts)]
    beginnings = [Cut(0, stop) for stop in range(2, parts)]
    return [*singles, *beginnings, ALL_BUT_LAST_PART, LAST_PART] if parts > 1 else []
