"""Which spellings of a name plainly mean the same, such as `Male` and `male`, or `1` and `1.0`."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Sequence
from functools import lru_cache

import numpy as np

_INVISIBLE = re.compile("[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]")
_TYPOGRAPHIC = str.maketrans("‐‑–—−‘’“”", "-----''\"\"")
# Between words only: it matters at the end of L- and between the digits of 1-2.
_JOINT = re.compile(r"(?<=[^\W\d_])[ _.-]+(?=[^\W_])|(?<=\d)[ _.-]+(?=[^\W\d_])")
_NUMBER = re.compile(r"\+?(-?)0*([0-9]+)(?:(\.[0-9]*[1-9])|\.|,(?=00?$))?0*")
_WHOLE_NUMBER = re.compile(r"([+-]?\d+)[.,]00?")  # as spreadsheets and pandas write 1
_PADDING = re.compile(r"(?<![\d.])0+(?=\d)")
_WORD = re.compile(r"[^\W\d_]{3}")
_HUMP = re.compile(r"[A-Z]?[a-z]+|[A-Z]+(?![a-z])")  # i and Phone, in iPhone
# Tones, and strings of consonants, of one letter or of pairs, as in LHL%, Aaa and AaBB.
_CODE = re.compile(r".*[*%^].*|[^aeiouy\x80-\U0010ffff]*|(.)\1*[\d+-]?|(?:(.)\2)+", re.IGNORECASE)
_GAPS = {"?", "na", "n/a", "n.a.", "#n/a", "<na>", "nan", "null", "--undefined--"}
_DOUBTS = {"unknown", "not known", "missing", "tbd", "unlabelled", "unlabeled", "null", "(blank)"}
_ANSWERS = ({"y", "n"}, {"t", "f"}, {"m", "f"})


@lru_cache(maxsize=1 << 16)
def plain(name: str) -> str:
    """The same for names that differ only in letter case, spacing or how a number is written."""
    name = _visible(name).casefold()
    if len(name) < 40 and (number := _NUMBER.fullmatch(name)):
        return "".join(filter(None, number.groups()))
    return _JOINT.sub("", name)


def words_of(name: str) -> str:
    """`created at` for `createdAt` and `CREATED_AT`."""
    return " ".join(re.findall(r"[^\W_]+", re.sub("(?<=[a-z])(?=[A-Z])", " ", name))).casefold()


def counterparts(
    names: Sequence[str], known: Sequence[str], *looser: Callable[[str], str]
) -> np.ndarray:
    """Where each name stands in `known`, or -1 if it is like none of them, or like several.

    The closest match decides. One more -1 at the end serves missing codes.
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


def no_label_marks(names: Sequence[str]) -> set[str]:
    """Those values of a class column that say only that a row has no class."""
    sure = {name for name in names if name.lower() in _GAPS - _DOUBTS or set(name) == {"?"}}
    sure -= {"Na", "Nan"}  # sodium, and a name
    doubtful = {name for name in names if name.lower() in _DOUBTS}
    doubtful |= {name for name in names if not _visible(name).strip("-._")}
    signs = {name for name in names if not any(map(str.isalnum, name))}
    if signs & {",", "!"}:  # the classes are punctuation
        sure -= signs
    if signs - sure - doubtful:  # as - is beside +
        doubtful -= signs
    # `unknown` beside `known` alone is the other class.
    others = {plain(name) for name in set(names) - sure - doubtful}
    return sure | doubtful if len(others) >= 2 else sure


def alike(names: Sequence[str]) -> list[list[int]]:
    """The positions of the names, gathered by their plain form."""
    return list(_by_key(names, plain).values())


def is_word(name: str) -> bool:
    """Letter case is an accident in a word, but may be the point of a code such as `Aa` or `H*`."""
    usual_case = name in (name.lower(), name.upper(), name.title(), name.capitalize())
    spelt_out = _WORD.search(name) and not _CODE.fullmatch(name)
    humps = (hump for hump in _HUMP.findall(name) if not _CODE.fullmatch(hump))
    holds_word = any(len(set(hump.lower())) >= 3 for hump in humps)
    return name.casefold() == "no" or bool(spelt_out and (usual_case or holds_word))


def class_spellings(
    codes: np.ndarray, names: Sequence[str], marks: Collection[str] = ()
) -> dict[str, str]:
    """Each class name with the usual spelling of that class. Codes keep their letter case."""
    forms = {plain(name) for name in names if name not in marks}
    short = forms & {plain(name) for name in names if not is_word(name)}
    words = forms if short in _ANSWERS else forms - short
    if len(forms) == 1 and not (codes < 0).any():  # as in telling Polish from polish
        words = set()
    elif len(forms) == 1:  # ticks
        words = forms

    def key(name: str) -> str:
        if whole := _WHOLE_NUMBER.fullmatch(name):
            return whole[1]
        return plain(name) if plain(name) in words and not name.isdigit() else _visible(name)

    usual, typed = _commonest(codes, names, key), set(names)
    whole = {name for name in names if _WHOLE_NUMBER.fullmatch(usual[name]) and key(name) in typed}
    return usual | {name: key(name) for name in whole}


def group_spelling(name: str) -> str:
    """The same for `Cow 7`, `cow7` and `COW #07`. To join two groups wrongly costs little."""
    return _PADDING.sub("", plain(name.replace("#", " ")))


def unified(
    codes: np.ndarray, names: Sequence[str], key: Callable[[str], str] = group_spelling
) -> tuple[np.ndarray, tuple[str, ...]]:
    """Codes and names, with the commonest spelling for all the names that have the same key."""
    spellings = _commonest(codes, names, key)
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
