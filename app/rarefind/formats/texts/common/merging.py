"""The texts of a source made one corpus, with ids that differ and groups that cannot leak."""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import datetime

from rarefind.data.corpus import Corpus
from rarefind.formats.names import case_notes, unique_names
from rarefind.formats.texts.common.annotators import without_copies

_NAMED = 5  # copies in a note
_DATE_FORMS = ("%Y %m %d", "%d %m %Y", "%m %d %Y", "%d %b %Y", "%d %B %Y", "%b %d %Y", "%B %d %Y")


def combine_texts(parts: Sequence[Corpus], notes: Sequence[str]) -> Corpus:
    corpus = Corpus.join(parts)
    notes = list(notes)
    if (once := without_copies(corpus, notes)) is not None:
        corpus, ids = once, once.ids
    else:
        ids = tuple(unique_names(corpus.ids))
    if repeated := [old for old, new in zip(corpus.ids, ids, strict=True) if old != new]:
        notes.append(
            f"Some documents ({len(repeated):,}) repeat an earlier id, such as “{repeated[0]}”, "
            "and were numbered to tell them apart."
        )
    corpus = replace(corpus, ids=ids, files=tuple(dict.fromkeys(corpus.files)))
    notes += case_notes("The list of span types", corpus.label_names)
    fields = corpus.fields | _groups(corpus, notes)
    if "date" in fields:
        fields["date"] = _iso_dates(fields["date"], notes)
    return replace(corpus, fields=fields, notes=tuple(notes))


def _groups(corpus: Corpus, notes: list[str]) -> dict[str, tuple[str, ...]]:
    """Copies of a file, and versions of a book, make one group. So does a file that names none."""
    files, blank = corpus.fields["file"], ("",) * len(corpus)
    first_with = {file.sha256: file.name for file in reversed(corpus.files)}
    original = {file.name: first_with[file.sha256] for file in corpus.files}
    books = corpus.fields.get("book", blank)
    alike = [book or original.get(file, file) for book, file in zip(books, files, strict=True)]
    copied = [file for file in dict.fromkeys(files) if original.get(file, file) != file]
    if copied:
        copies = [f"{f} is the same as {original[f]}" for f in copied]
        more = f"; {len(copies) - _NAMED:,} more are copies too" * (len(copies) > _NAMED)
        notes.append(f"{'; '.join(copies[:_NAMED])}{more}. Copies are grouped together.")
    if "group" not in corpus.fields and len(set(alike)) == len(set(files)):
        return {}
    given = corpus.fields.get("group", blank)
    return {"group": tuple(group or other for group, other in zip(given, alike, strict=True))}


def _iso_dates(dates: tuple[str, ...], notes: list[str]) -> tuple[str, ...]:
    """Finds are counted by year and month, which needs the year first."""
    others = sorted(d for d in set(dates) if d and not re.fullmatch(r"\d{4}(-\d\d.*)?", d))
    readings = set()
    for form in _DATE_FORMS:
        with suppress(ValueError):
            days = (datetime.strptime(re.sub(r"\W+", " ", date), form).date() for date in others)
            readings.add(tuple(map(str, days)))
    if not readings:
        notes.append(f"Dates such as “{others[0]}” cannot be counted by. Write them as 1861-10-23.")
        return dates
    if len(readings) > 1:
        notes.append(
            f"In dates such as “{others[0]}” the day or the month may come first, so only the "
            "year is used. Write them as 1861-10-23."
        )
    length = None if len(readings) == 1 else 4
    iso = {date: day[:length] for date, day in zip(others, readings.pop(), strict=True)}
    return tuple(iso.get(date, date) for date in dates)
