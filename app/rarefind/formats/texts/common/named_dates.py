"""Dates in the names of files and folders, for texts that state none."""

import re
from collections import Counter
from pathlib import PurePosixPath

from rarefind.formats.texts.common.written_dates import iso_date

_YEAR = r"(?:1[4-9]|20)\d\d"  # a lower number is more often a page or a shelfmark
_DAY, _GAP = r"\d\d?(?:st|nd|rd|th)?", r"[ ,._-]*"
_MONTH = r"(?<![a-z])(?:jan|feb|ma[ry]|apr|ju[nl]|aug|sep|oct|nov|dec)[a-z]*"
_EXACT = [
    re.compile(rf"(?<!\d){form}(?!\d)", re.IGNORECASE)
    for form in (
        rf"({_YEAR})[ ._/-](\d\d?)[ ._/-](\d\d?)",
        rf"({_YEAR})(\d\d)(\d\d)",
        rf"({_MONTH}){_GAP}({_DAY}){_GAP}(?<!\d)({_YEAR})",
        rf"({_DAY}){_GAP}({_MONTH}){_GAP}({_YEAR})",
        rf"({_MONTH}){_GAP}({_YEAR})",
    )
]
_EITHER_ORDER = re.compile(rf"(?<!\d)(\d\d?)[._-](\d\d?)[._-]({_YEAR})(?!\d)")
_YEAR_AND_MONTH = re.compile(rf"(?<!\d)({_YEAR})-(0[1-9]|1[0-2])(?!\d)")
_YEAR_ALONE = re.compile(rf"(?<!\d){_YEAR}(?!\d)")


def dates_from_names(
    fields: dict[str, tuple[str, ...]], notes: list[str]
) -> dict[str, tuple[str, ...]]:
    """Only if most of the undated files have one, and they differ. Otherwise the number is more
    likely a serial one, or the day on which they were scanned."""
    files = fields["file"]
    given, documents = fields.get("date", ("",) * len(files)), Counter(files)
    # A file of many documents, such as a table of posts, is often named for when it was saved.
    undated = [f for f, date in zip(files, given, strict=True) if not date and documents[f] == 1]
    named = {file: date for file in undated if (date := date_in(file))}
    if 2 * len(named) <= len(undated) or len({*named.values(), *given} - {""}) < 2:
        return {}
    file, date = next(iter(named.items()))
    notes.append(
        f"Dates were taken from the names of files ({len(named):,}), such as {date} from “{file}”. "
        "To give others, put a table with the columns “file” and “date” in the same folder."
    )
    return {"date": tuple(named.get(f, date) for f, date in zip(files, given, strict=True))}


def date_in(path: str) -> str:
    """The file's own name comes first, and then its folders from the innermost."""
    parts = PurePosixPath(path).with_suffix("").parts
    endings = ("/".join(parts[first:]) for first in reversed(range(len(parts))))
    return next(filter(None, map(_first_date, endings)), "")


def _first_date(name: str) -> str:
    for form in _EXACT:
        if (found := form.search(name)) and (date := iso_date(" ".join(found.groups()))):
            return date
    if found := _EITHER_ORDER.search(name):  # settled later, by all the dates together
        return "/".join(found.groups())
    found = _YEAR_AND_MONTH.search(name)
    if found and int(found[2]) != (int(found[1]) + 1) % 100:  # 1710-11 may be two years
        return found[0]
    return year[0] if (year := _YEAR_ALONE.search(name)) else ""
