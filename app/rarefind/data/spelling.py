"""Which spellings of a name plainly mean the same, such as `Male` and `male`, or `1` and `1.0`."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache

import numpy as np

_INVISIBLE = re.compile("[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]")
_TYPOGRAPHIC = str.maketrans("‐‑–—−‘’“”", "-----''\"\"")
# Between words only: it matters at the end of L- and between the digits of 1-2.
_JOINT = re.compile(r"(?<=[^\W\d_])[ _.-]+(?=[^\W_])|(?<=\d)[ _.-]+(?=[^\W\d_])")
_NUMBER = re.compile(r"\+?(-?)0*([0-9]+)(?:(\.[0-9]*[1-9])|\.|,(?=00?$))?0*")
_WORD = re.compile(r"[^\W\d_]{3}")
_GAPS = {"?", "na", "n/a", "n.a.", "#n/a", "<na>", "nan", "null", "--undefined--"}
_ANSWERS = {"yes", "no", "y", "n", "true", "false", "t", "f"}


@lru_cache(maxsize=1 << 16)
def plain(name: str) -> str:
    """The same for names that differ only in letter case, spacing or how a number is written."""
    name = _visible(name).casefold()
    if len(name) < 40 and (number := _NUMBER.fullmatch(name)):
        return "".join(filter(None, number.groups()))
    return _JOINT.sub("", name)


def counterparts(
    names: Sequence[str], known: Sequence[str], *looser: Callable[[str], str]
) -> np.ndarray:
    """Where each name stands in `known`, or -1 if it is like none of them, or like several.

    The closest likeness decides. One more -1 at the end serves missing codes.
    """
    places = np.full(len(names) + 1, -1, np.int32)
    keys: list[Callable[[str], str]] = [str, _visible, plain, *looser]
    for key in keys:
        if unplaced := np.flatnonzero(places[:-1] < 0).tolist():
            alone = {form: at[0] for form, at in _by_key(known, key).items() if len(at) == 1}
            places[unplaced] = [alone.get(key(names[index]), -1) for index in unplaced]
    return places


def gap_marks(names: Sequence[str]) -> np.ndarray:
    """A mask of the names that say only that there is no value, with one more for missing codes."""
    return np.array([*(name.lower() in _GAPS for name in names), True])


def alike(names: Sequence[str]) -> list[list[int]]:
    """The positions of the names, gathered by their plain form."""
    return list(_by_key(names, plain).values())


def is_word(name: str) -> bool:
    """Letter case is an accident in a word, but may be the point of a code such as `Aa` or `H*`."""
    usual = (name.lower(), name.upper(), name.title(), name.capitalize())
    return name.casefold() == "no" or bool(_WORD.search(name) and name in usual)


def class_spellings(codes: np.ndarray, names: Sequence[str]) -> dict[str, str]:
    """Each class name with the commonest spelling of that class. Codes keep their letter case."""
    forms = set(map(plain, names))
    words = forms if forms <= _ANSWERS else forms - {plain(n) for n in names if not is_word(n)}
    if len(forms) == 1:  # as in telling Polish from polish
        words = set()
    return _commonest(codes, names, lambda n: plain(n) if plain(n) in words else _visible(n))


def unified(codes: np.ndarray, names: Sequence[str]) -> tuple[np.ndarray, tuple[str, ...]]:
    """Codes and names with one spelling for each, for groups: `S01` and `s01` are one speaker."""
    spellings = _commonest(codes, names, lambda name: _visible(name).casefold())
    place = {name: index for index, name in enumerate(dict.fromkeys(spellings.values()))}
    recoded = np.array([*(place[spellings[name]] for name in names), -1], np.int32)
    return recoded[codes], tuple(place)


def _commonest(
    codes: np.ndarray, names: Sequence[str], key: Callable[[str], str]
) -> dict[str, str]:
    counts = np.bincount(codes + 1, minlength=len(names) + 1)[1:].tolist()
    spellings: dict[str, str] = {}
    for same in _by_key(names, key).values():
        commonest = max(same, key=lambda index: (counts[index], names[index]))
        spellings |= {names[index]: names[commonest] for index in same}
    return spellings


def _by_key(names: Iterable[str], key: Callable[[str], str]) -> dict[str, list[int]]:
    found = defaultdict(list)
    for index, name in enumerate(names):
        found[key(name)].append(index)
    return found


def _visible(name: str) -> str:
    if not name.isascii():
        name = _INVISIBLE.sub("", unicodedata.normalize("NFKC", name)).translate(_TYPOGRAPHIC)
    return " ".join(name.split())
