"""Documents' dates, however they are written, as years, months and days that can be compared."""

import re
from collections.abc import Sequence
from contextlib import suppress
from datetime import datetime

from rarefind.data.citations import WRITTEN_DATE
from rarefind.data.dates import is_iso

_DAYS = ("%d %b %Y", "%d %B %Y", "%b %d %Y", "%B %d %Y", "%Y %m %d")
_MONTHS = ("%b %Y", "%B %Y", "%m %Y")  # not the year first, since 1710/11 is a year in two styles
_EITHER_ORDER = ("%d %m %Y", "%m %d %Y")
_YEAR = re.compile(r"(?<!\d)(?:1\d|20)\d\d(?!\d)")
_PLAIN = re.compile(r"[\w ,./-]+")  # without the brackets or question mark of a doubtful date


def dated(fields: dict[str, tuple[str, ...]], notes: list[str]) -> dict[str, tuple[str, ...]]:
    """The date, and its own wording wherever that says more, as “c. 1850” does."""
    dates = fields["date"]
    others = sorted(date for date in set(dates) if date and not is_iso(date))
    exact = {date: iso for date in others if (iso := iso_date(date))} | _by_one_order(others, notes)
    years = {d: year[0] for d in others if d not in exact and (year := _YEAR.search(d))}
    if vague := [date for date in years if not _read(date, _EITHER_ORDER)]:
        notes.append(
            f"Dates such as “{vague[0]}” ({len(vague):,}) are cited as written, and "
            "counted and filtered by their first year."
        )
    if unread := [date for date in others if date not in exact and date not in years]:
        notes.append(
            f"Dates such as “{unread[0]}” ({len(unread):,}) cannot be counted or filtered by. "
            "Write them as 1861-10-23."
        )
    found = {"date": tuple(exact.get(date) or years.get(date, date) for date in dates)}
    if years:
        given = fields.get(WRITTEN_DATE, ("",) * len(dates))
        found[WRITTEN_DATE] = tuple(
            date if date in years else own for date, own in zip(dates, given, strict=True)
        )
    return found


def iso_date(date: str) -> str:
    """A day or a month that can be read in one way only; or else nothing."""
    return _read(date, _DAYS) or _read(date, _MONTHS)[: len("1861-10")]


def _by_one_order(dates: Sequence[str], notes: list[str]) -> dict[str, str]:
    """Dates in numbers share the order that reads them all. Failing that, each must be plain."""
    readings = {
        date: days for date in dates if any(days := [_read(date, [f]) for f in _EITHER_ORDER])
    }
    fitting = [at for at in (0, 1) if all(days[at] for days in readings.values())] or [0, 1]
    possible = {date: {days[at] for at in fitting} - {""} for date, days in readings.items()}
    if unclear := [date for date, days in possible.items() if len(days) > 1]:
        notes.append(
            f"In dates such as “{unclear[0]}” the day or the month may come first, so only the "
            "year is used. Write them as 1861-10-23."
        )
    return {date: days.pop() for date, days in possible.items() if len(days) == 1}


def _read(date: str, forms: Sequence[str]) -> str:
    words = re.sub(r"(?<=\d)(?:st|nd|rd|th)\b|(?<=\bSep)t\b", "", date)
    for form in forms if _PLAIN.fullmatch(date) else ():
        with suppress(ValueError):
            return str(datetime.strptime(" ".join(re.findall(r"\w+", words)), form).date())
    return ""
