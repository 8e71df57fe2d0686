"""Names of columns, classes and documents, made tidy and distinct."""

import unicodedata
from collections import Counter
from collections.abc import Iterable, Sequence

import numpy as np

from rarefind.data.spelling import counterparts, plain
from rarefind.formats.tables.common.units import split_name


def unique_names(names: Sequence[str]) -> list[str]:
    """The second of two alike becomes “name (2)”."""
    taken, counts, unique = set(names), Counter[str](), []
    for name in names:
        free = name
        while counts[name] and free in taken:
            counts[name] += 1
            free = f"{name} ({counts[name]})"
        counts[name] = counts[name] or 1
        taken.add(free)
        unique.append(free)
    return unique


def column_places(
    names: Sequence[str], among: Sequence[str], units_aside: bool = True
) -> np.ndarray:
    """Where each column stands among others, or -1. No two are given the same place."""
    looser = [lambda name: plain(split_name(name)[0])] if units_aside else []
    places, back = counterparts(names, among, *looser)[:-1], counterparts(among, names, *looser)
    return np.where(back[places] == np.arange(len(names)), places, -1)


def tidy(name: str) -> str:
    """Without differences that nobody can see: spaces around it, and how accents are stored."""
    return unicodedata.normalize("NFC", name.strip())


def case_notes(holder: str, names: Iterable[str], mend: str = "merge or correct them") -> list[str]:
    """Case can matter in a class name, so spellings are never merged unasked."""
    spellings: dict[str, str] = {}
    for name in names:
        if (other := spellings.setdefault(name.casefold(), name)) != name:
            return [
                f"{holder} has both “{other}” and “{name}”, which differ only in letter case. "
                f"They are kept apart; if they are the same, {mend}."
            ]
    return []
