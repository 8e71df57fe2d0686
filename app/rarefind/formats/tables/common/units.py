"""Units of measurement: where a column's name gives one, and which convert by a plain factor."""

import re
import unicodedata
from collections import Counter

_PREFIXES = {"n": 1e-9, "μ": 1e-6, "u": 1e-6, "m": 1e-3, "c": 1e-2, "d": 0.1}
_PREFIXES |= {"h": 1e2, "k": 1e3, "M": 1e6, "G": 1e9}
# Only the prefixes in daily use, so that MS and KHZ can be read whatever their letter case.
_PREFIXED = {"Hz": "kMG", "s": "nμum", "m": "nμumcdk", "g": "nμumk", "L": "μumcd"}
_PREFIXED |= {"V": "μumk", "W": "mkMG", "Pa": "hkM", "J": "k", "cal": "k", "mol": "nμum"}
_OTHERS: dict[str, dict[str, float]] = {
    "s": {"sec secs second seconds": 1, "msec milliseconds": 1e-3, "min mins minutes": 60}
    | {"h hr hrs hour hours": 3600, "day days": 86_400, "week weeks": 604_800},
    "year": {"year years yr yrs": 1, "month months": 1 / 12},
    "m": {"metres meters": 1, "in inch inches": 0.0254, "ft feet": 0.3048, "miles": 1609.344},
    "g": {"grams": 1, "mcg": 1e-6, "lb lbs": 453.59237, "oz": 28.349523125},
    "L": {"l": 1},
    "Pa": {"bar": 1e5, "mbar": 100, "mmHg": 133.322387415},
    "%": {"% percent pct": 1, "ppm": 1e-4},
    "$": {"$ USD": 1},
    "€": {"€ EUR": 1},
    "£": {"£ GBP": 1},
}
_OTHERS |= {unit: {unit: 1} for unit in ("¥", "dB", "°C", "°F", "semitones", "mel", "Bark", "ERB")}

# Each spelling with what it measures, and its size.
_UNITS: dict[str, tuple[str, float]] = {
    prefix + base: (base, _PREFIXES.get(prefix, 1))
    for base, prefixes in _PREFIXED.items()
    for prefix in ("", *prefixes)
} | {
    spelling: (base, size)
    for base, sizes in _OTHERS.items()
    for spellings, size in sizes.items()
    for spelling in spellings.split()
}
_CASES = Counter(spelling.casefold() for spelling in _UNITS)
# But one letter alone may be anything (5M, 5G), and mw is either mW or MW.
_ANY_CASE = {
    spelling.casefold(): unit
    for spelling, unit in _UNITS.items()
    if len(spelling) > 1 and _CASES[spelling.casefold()] == 1
}
_IN_NAME = re.compile(r"(.*?\S)\s*[(\[](?:in )?([^()\[\]]+)[)\]]|(.*?\S)(?: in |[_ /.]+)([^_ .]+)")


def is_unit(text: str) -> bool:
    return all(map(_known, text.split("/")))


def split_name(name: str) -> tuple[str, str]:
    """“f0 (kHz)” or “f0_kHz” as “f0” and “kHz”. The unit is empty if the name gives none."""
    if len(name) < 200 and (found := _IN_NAME.fullmatch(name)):
        stem, unit = filter(None, found.groups())
        if is_unit(unit) and (found[2] or unit != "in"):  # as in “logged_in”
            return stem, unit.strip()
    return name, ""


def factor(unit: str, wanted: str) -> float | None:
    """What turns numbers in one unit into the other; None if nothing plainly does."""
    parts, others = unit.split("/"), wanted.split("/")
    if len(parts) != len(others):
        return None
    product = 1.0
    for index, pair in enumerate(zip(parts, others, strict=True)):
        (kind, size), (other_kind, other_size) = (_known(u) or (_unknown(u), 1) for u in pair)
        if kind != other_kind:
            return None
        product *= other_size / size if index else size / other_size
    return product


def _known(unit: str) -> tuple[str, float] | None:
    unit = unicodedata.normalize("NFKC", unit.strip())
    return _UNITS.get(unit) or _ANY_CASE.get(unit.casefold())


def _unknown(unit: str) -> str:
    """Letter case is no matter, except that mSv is not MSv."""
    unit = unit.strip()
    return f"milli {unit[1:]}" if unit[:1] == "m" and not unit.islower() else unit.casefold()
