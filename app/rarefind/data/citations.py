"""How a passage is cited, from whatever its document's fields say about the source."""

import re
from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from rarefind.data.corpus import Corpus

# A header's own wording is cited, while `title` and `author` name things in lists and charts.
ORIGINAL = "original "
WRITTEN_DATE = f"{ORIGINAL}date"  # where it says more than the date by which texts are counted
CITED_FIELDS = (
    *("citation", "author", "title", "original author", "original title", "published in", "editor"),
    *("edition", "place of publication", "publisher", "year of publication", "archive"),
    *("shelfmark", "volume", "issue", "date", "original date", "source description"),
    "original file",  # its name, where a whole folder shares the title
)


def reference(fields: Mapping[str, str], place: str = "") -> str:
    """Author, title, ed. Editor, edition (Place: Publisher, year), vol., no., date, page.

    A `citation` field stands in for all but the date and the page.
    """
    given = {name: fields.get(name, "") for name in CITED_FIELDS}
    given["date"] = given["original date"] or given["date"]
    place = place or given["original file"]
    if stated := given["citation"].rstrip(" ."):
        return _listed(stated, _date(given["date"], stated), place)
    title = given["original title"] or given["title"]
    author = given["original author"] or given["author"]
    if given["author"] and title.startswith(f"{given['author']}, "):  # as OpenITI names its books
        title = title.removeprefix(f"{given['author']}, ")
    date, year, edition = given["date"], given["year of publication"], given["edition"]
    imprint = ": ".join(filter(None, (given["place of publication"], given["publisher"])))
    if imprint and not year and len(date) == len("1861"):
        year = date
    imprint = _listed(imprint, year)
    book = _listed(
        author,
        title,
        _after("in", given["published in"]),
        _after("ed.", given["editor"]),
        _after("edition", edition) if edition.isdecimal() else edition,
    )
    return _listed(
        f"{book} ({imprint})" if imprint else book,
        _after("vol.", "" if place.startswith("vol.") else given["volume"]),
        _after("no.", given["issue"]),
        "" if date == year else _date(date, title),
        given["source description"].rstrip("."),
        given["archive"],
        given["shelfmark"],
        place,
    )


def heading(fields: Mapping[str, str], place: str = "") -> str:
    """Short enough to leave the page in sight."""
    names = ("author", "title", "date", "original date", "original file")
    return reference({name: fields.get(name, "") for name in names}, place)


def overruled(fields: Mapping[str, str], listed: Mapping[str, str]) -> dict[str, str]:
    """What the user has listed about a text comes before all that its header says of the same."""
    kept = {name: v for name, v in fields.items() if name.removeprefix(ORIGINAL) not in listed}
    if "title" in listed:
        kept.pop("citation", None)
    return kept | dict(listed)


def place_range(first: str, last: str) -> str:
    """From “vol. 1, p. 5” and “vol. 1, p. 6”, “vol. 1, pp. 5–6”."""
    if first == last or not (first and last):
        return first or last
    (*common, start), (*others, end) = first.split(", "), last.split(", ")
    unit, _, number = end.partition(" ")
    if common != others or not start.startswith(f"{unit} "):
        return f"{first} to {last}"
    plural = {"p.": "pp.", "col.": "cols.", "fol.": "fols."}.get(unit, unit)
    numbers = f"{start.removeprefix(unit)}–{number}"
    numbers = re.sub(r" \(printed (\w+)\)(–\w+) \(printed (\w+)\)", r"\2 (printed \1–\3)", numbers)
    return _listed(*common, plural + numbers)


def quoted(corpus: "Corpus", passages: Iterable[tuple[int, int]]) -> str:
    """Each range of offsets as a quotation, with its citation on the next line."""
    return "\n\n".join(
        f"“{' '.join(corpus.text(start, end).split())}”\n{corpus.citation(start, end)}"
        for start, end in passages
    )


def _date(date: str, title: str) -> str:
    """A title that holds the year and the day is taken to hold the date."""
    numbers = "".join(each if each.isdecimal() else " " for each in title).split()
    wanted = {part.lstrip("0") for part in date.split("-")[::2]}
    return "" if wanted <= {number.lstrip("0") for number in numbers} else date


def _after(word: str, value: str) -> str:
    return f"{word} {value}" if value else ""


def _listed(*parts: str) -> str:
    return ", ".join(filter(None, parts))
