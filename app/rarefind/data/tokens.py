"""Text to tokens, for any script, in whole-array steps.

A token's id is a hash of its normalised spelling. So there is no vocabulary to build, merge or
store, shards are tokenised apart, and a model's ids hold for any corpus. Saved models depend on
the hash: changing it changes the model format.
"""

import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from threading import Lock

import numpy as np

# Bits of `Tokens.shapes`
PARAGRAPH_START = 1
CAPITALISED = 2
ENDS_IN_CAPITAL = 4
NUMBER = 8
PUNCTUATION = 16
AFTER_PUNCTUATION = 32  # evidence that survives where punctuation is dropped
AFTER_STOP = 64

# Bits of a character's class. Zero means not looked up yet.
_WORD, _ALONE, _MARK, _BREAK, _SPACE, _UPPER, _DIGIT, _SIGN, _STOP, _ARABIC, _RTL = (
    1 << bit for bit in range(11)
)
_ARABIC_FORMS = dict(zip("أإآٱىیؤئک", "ااااييءءك", strict=True))
_TATWEEL = "ـ"
_UNSPACED_SCRIPTS = ("CJK", "HIRAGANA", "KATAKANA", "THAI", "LAO", "KHMER", "MYANMAR")
_BLOCK = 1 << 16

_classes = np.zeros(0x110000, np.uint16)
_values = np.zeros(0x110000, np.uint32)
_learning = Lock()


@dataclass(frozen=True, eq=False)
class Tokens:
    ids: np.ndarray  # uint32
    starts: np.ndarray  # int32 code-point offsets
    ends: np.ndarray
    shapes: np.ndarray  # uint8

    def __len__(self) -> int:
        return len(self.ids)


def to_codes(text: str) -> np.ndarray:
    return np.frombuffer(text.encode("utf-32-le", "surrogatepass"), "<u4")


def to_text(codes: np.ndarray) -> str:
    return str(np.ascontiguousarray(codes, "<u4").data, "utf-32-le", "surrogatepass")


def normalise_character(character: str) -> str:
    """What models see: one case, one form of each Arabic letter, no vowel marks or accents."""
    if character in _ARABIC_FORMS:
        return _ARABIC_FORMS[character]
    if _is_mark(character):
        return ""
    if character.isdecimal():
        return str(unicodedata.decimal(character))
    # Composed and decomposed accents must give the same word.
    parts = unicodedata.normalize("NFKD", character.casefold())
    bare = unicodedata.normalize("NFC", "".join(part for part in parts if not _is_mark(part)))
    return _ARABIC_FORMS.get(bare, bare) if len(bare) == 1 else character


def _is_mark(character: str) -> bool:
    invisible = unicodedata.category(character) == "Cf" or "\ufe00" <= character <= "\ufe0f"
    return invisible or character == _TATWEEL or unicodedata.combining(character) > 0


def _class_of(character: str) -> int:
    category = unicodedata.category(character)
    if character in "\n\r\u2028\u2029":
        return _BREAK
    if category[0] == "Z" or category == "Cc" or character == "\u200b":
        return _SPACE
    if _is_mark(character):
        return _MARK
    if category[0] not in "LNM":
        return _ALONE | _SIGN | _STOP * (character in ".!?؟۔。")
    if unicodedata.name(character, "").startswith(_UNSPACED_SCRIPTS):
        return _ALONE
    direction = unicodedata.bidirectional(character)
    return (
        _WORD
        | _UPPER * character.isupper()
        | _DIGIT * character.isdecimal()
        | _ARABIC * (direction == "AL")
        | _RTL * (direction in ("AL", "R"))
    )


def _classify(codes: np.ndarray) -> np.ndarray:
    classes = _classes.take(codes)
    if classes.all():
        return classes
    with _learning:
        for code in np.flatnonzero(np.bincount(codes[classes == 0])):
            _values[code] = _scramble(to_codes(normalise_character(chr(code)))).sum()
            _classes[code] = _class_of(chr(code))
    return _classes.take(codes)


def _scramble(values: np.ndarray) -> np.ndarray:
    values = (values ^ (values >> 16)) * np.uint32(0x7FEB352D)
    values = (values ^ (values >> 15)) * np.uint32(0x846CA68B)
    return values ^ (values >> 16)


_POSITION_WEIGHTS = _scramble(np.arange(1, 257, dtype=np.uint32)) | 1


def tokenise(codes: np.ndarray) -> tuple[Tokens, bool, bool]:
    """One document's tokens, whether it is mostly in Arabic script, and whether right to left."""
    ended = np.append(codes, np.uint32(ord("\n")))
    tokens, arabic, right_to_left = tokenise_documents(ended, np.zeros(1, np.int64))
    return tokens, bool(arabic[0]), bool(right_to_left[0])


def first_token_end(text: str, start: int) -> int:
    """Where a span that starts here ends, if its real end is unknown."""
    tokens, _, _ = tokenise(to_codes(text[start : start + 200]))
    return start + int(tokens.ends[0]) if len(tokens) else start


def tokenise_documents(
    codes: np.ndarray, firsts: np.ndarray
) -> tuple[Tokens, np.ndarray, np.ndarray]:
    """`tokenise` for documents that begin at `firsts`, each followed by a line break.

    Punctuation marks are tokens, except in Arabic, where they are a modern editor's.
    """
    blocks = [_scan(codes[start:end], start) for start, end in _blocks(codes)]
    classes, ids, starts, ends, first, last = map(np.concatenate, zip(*blocks, strict=True))
    arabic, right_to_left = _scripts(classes, firsts)
    opening = np.searchsorted(starts, firsts.astype(np.int32))
    breaks = np.searchsorted(starts, np.flatnonzero(classes == _BREAK).astype(np.int32))
    shapes = _shapes(first, last, opening, breaks)
    if arabic.any():
        in_arabic = np.repeat(arabic, np.diff(opening, append=len(ids)))
        words = np.flatnonzero(~in_arabic | ((shapes & PUNCTUATION) == 0))
        opens_paragraph = np.diff(np.cumsum(shapes & PARAGRAPH_START)[words], prepend=0) > 0
        ids, starts, ends = ids[words], starts[words], ends[words]
        shapes = shapes[words] | opens_paragraph
    return Tokens(ids, starts, ends, shapes), arabic, right_to_left


def _blocks(codes: np.ndarray) -> Iterator[tuple[int, int]]:
    """Stretches that end in a space, and are short enough to stay in the processor's cache."""
    start = 0
    for near in range(_BLOCK, len(codes), _BLOCK):
        spaces = np.flatnonzero(_classify(codes[near : near + 512]) & (_SPACE | _BREAK))
        if len(spaces) and near >= start:
            end = near + int(spaces[0]) + 1
            yield start, end
            start = end
    if start < len(codes):
        yield start, len(codes)


def _scan(codes: np.ndarray, shift: int) -> tuple[np.ndarray, ...]:
    """Each character's class, then each token's id, start, end, and first and last class."""
    classes = all_classes = _classify(codes)
    # Marks neither split a word nor count in it, but a token's extent covers those it carries.
    unmarked = classes != _MARK
    offsets = None if unmarked.all() else np.flatnonzero(unmarked)
    if offsets is not None:
        codes, classes = codes.take(offsets), classes.take(offsets)
    in_word, in_token = (classes & _WORD) > 0, (classes & (_WORD | _ALONE)) > 0
    joined = np.concatenate([[False], in_word[1:] & in_word[:-1], [False]])
    starts = np.flatnonzero(in_token > joined[:-1])
    ends = np.flatnonzero(in_token > joined[1:]) + 1
    ids = _hash(codes.compress(in_token), ends - starts)
    first, last = classes.take(starts), classes.take(ends - 1)
    if offsets is not None:
        starts, ends = offsets.take(starts), offsets.take(ends)
    starts, ends = (starts + shift).astype(np.int32), (ends + shift).astype(np.int32)
    return all_classes, ids, starts, ends, first, last


def _scripts(classes: np.ndarray, firsts: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Which documents have most of their letters in Arabic script, and which right to left."""
    if classes.max() < _ARABIC:
        return np.zeros(len(firsts), bool), np.zeros(len(firsts), bool)
    counts = np.array(
        [
            [np.count_nonzero(document & bit) for bit in (_WORD, _DIGIT, _ARABIC, _RTL)]
            for document in np.split(classes, firsts[1:])
        ]
    )
    letters = counts[:, 0] - counts[:, 1]
    return 2 * counts[:, 2] > letters, 2 * counts[:, 3] > letters


def _hash(characters: np.ndarray, lengths: np.ndarray) -> np.ndarray:
    firsts = np.cumsum(lengths) - lengths
    positions = np.arange(len(characters), dtype=np.uint32).astype(np.uint8)
    positions -= np.repeat(firsts.astype(np.uint8), lengths)
    terms = _values.take(characters) * _POSITION_WEIGHTS.take(positions)
    sums = np.cumsum(terms, dtype=np.uint32)[firsts + lengths - 1]
    return _scramble(np.diff(sums, prepend=np.uint32(0)))


def _shapes(
    first: np.ndarray, last: np.ndarray, opening: np.ndarray, breaks: np.ndarray
) -> np.ndarray:
    shapes = np.zeros(len(first) + 1, np.uint8)
    for bit, found in ((AFTER_PUNCTUATION, _SIGN), (AFTER_STOP, _STOP)):
        shapes[1:] |= ((first & found) > 0) * np.uint8(bit)
    shapes[opening] = PARAGRAPH_START
    shapes[breaks] |= PARAGRAPH_START
    for bit, found in ((CAPITALISED, _UPPER), (NUMBER, _DIGIT), (PUNCTUATION, _SIGN)):
        shapes[:-1] |= ((first & found) > 0) * np.uint8(bit)
    shapes[:-1] |= ((last & _UPPER) > 0) * np.uint8(ENDS_IN_CAPITAL)
    return shapes[:-1]
