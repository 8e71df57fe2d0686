"""ToBI labels: how they are spelt, and what each means."""

import re
from collections.abc import Iterable
from typing import Literal

ACCENTS = ("H*", "!H*", "L*", "L+H*", "L+!H*", "L*+H", "L*+!H", "H+!H*")
PHRASE_ACCENTS = ("H-", "!H-", "L-")
PAIRS = ("L-L%", "L-H%", "H-L%", "!H-L%", "H-H%")
SOME_ACCENT, SOME_PHRASE_ACCENT, SOME_BOUNDARY_TONE = "X*?", "X-?", "X%?"  # of no known type
INVENTORY = {*ACCENTS, *PHRASE_ACCENTS, *PAIRS, "L%", "H%"}

MarkKind = Literal["accent", "phrase", "boundary", "break"]
TONE_PARTS: tuple[MarkKind, ...] = ("accent", "phrase", "boundary")
PART_NAMES: dict[MarkKind, str] = {
    "accent": "pitch accent",
    "phrase": "phrase accent",
    "boundary": "boundary tone",
    "break": "break index",
}
_TONE = re.compile(
    r"(?P<accent>[^*]*\*\??.*?)?(?<!\+)"
    r"(?P<phrase>[?!^¡HLMX]*-\??)?(?P<boundary>[?!^¡HLMX0]*%\??)?"
)
UNTYPED = re.compile(r"X?[-*%]", re.IGNORECASE)
_NOT_A_TARGET = re.compile(r"hif0|%[hlr]|[<>]", re.IGNORECASE)
_PAUSE = re.compile(
    r"sil|sp|spn|pau|brth|h#|_.*_|!\w+|<(?!unk>).*>|\[.*\]|\{.*\}|[\W_]*", re.IGNORECASE
)
DASHES = str.maketrans("–—−‐", "----")
# What a person says in ruling a boundary out, which leaves the index itself open.
BELOW_4, BELOW_3 = "0-3", "0-2"
AT_MOST_3 = "3-?"  # how an export spells BELOW_4, in ToBI's own signs of doubt
BREAK_INDEX = re.compile(rf"\??[0-4][-p?]{{0,2}}|{BELOW_4}|{BELOW_3}")


def tidy(label: str) -> str:
    return " ".join(label.split())


def is_pause(label: str) -> bool:
    return bool(_PAUSE.fullmatch(tidy(label)))


def tone_parts(label: str) -> list[tuple[MarkKind, str]] | None:
    """The targets in one label, such as `H* L-L%`; None if it is not a tone at all."""
    parts: list[tuple[MarkKind, str]] = []
    for token in _tokens(label):
        if _NOT_A_TARGET.fullmatch(token):
            continue
        bare = token.upper().replace("?", "")
        found = _TONE.fullmatch(
            token.upper() if bare in INVENTORY or UNTYPED.fullmatch(bare) else token
        )
        if found is None:
            return None
        parts += [(p, found[p]) for p in TONE_PARTS if found[p]]
    return parts


def beside_targets(label: str) -> list[str]:
    """What else a label holds, such as `%H` or `HiF0`."""
    return [token for token in _tokens(label) if _NOT_A_TARGET.fullmatch(token)]


def _tokens(label: str) -> list[str]:
    joined = re.sub(r" ?\+ ?", "+", tidy(label).translate(DASHES))
    return re.sub(r" ?(\?+|\(\?\))(?= |$)", "?", joined).split()


def are_tones(labels: Iterable[str]) -> bool:
    """Whether most of a tier's labels are tones, in ToBI or a scheme spelt like it."""
    parts = [tone_parts(label) for label in labels]
    spelt = any(set(text) & {"H", "L"} for each in parts for _, text in each or ())
    return spelt and sum(each is not None for each in parts) > len(parts) / 2


def are_breaks(labels: Iterable[str]) -> bool:
    fits = [bool(BREAK_INDEX.fullmatch(label)) for label in labels]
    return sum(fits) > len(fits) / 2


def class_of(label: str) -> str:
    """What a whole label of a tier of tones or breaks says; empty if it names no one class."""
    untyped = (UNTYPED.fullmatch(text.replace("?", "")) for _, text in tone_parts(label) or ())
    if any(untyped) or label in (BELOW_4, BELOW_3):
        return ""
    bare = tidy(label.replace("(?)", "").replace("?", ""))
    return bare.upper() if bare.upper() in INVENTORY else bare
