"""Text to tokens, for any script, in whole-array steps.

A token's id is a hash of its normalised spelling. So there is no vocabulary to build, merge or
store, shards are tokenised apart, and a model's ids hold for any corpus. Saved models depend on
the hash: changing it changes the model format.
"""

import unicodedata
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
    return codes.astype("<u4").tobytes().decode("utf-32-le", "surrogatepass")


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
    """One document's tokens, whether it is mostly in Arabic script, and whether right to left.

    Punctuation marks are tokens, except in Arabic, where they are a modern editor's.
    """
    classes = _classify(codes)
    letters = np.count_nonzero(classes & _WORD) - np.count_nonzero(classes & _DIGIT)
    arabic = bool(2 * np.count_nonzero(classes & _ARABIC) > letters)
    right_to_left = bool(2 * np.count_nonzero(classes & _RTL) > letters)

    # Marks neither split a word nor count in it, but a token's extent covers those it carries.
    offsets = np.flatnonzero(classes != _MARK) if (classes == _MARK).any() else None
    total = len(codes)
    if offsets is not None:
        codes, classes = codes[offsets], classes[offsets]
    in_word, alone = (classes & _WORD) > 0, (classes & _ALONE) > 0
    joined = np.concatenate([[False], in_word[1:] & in_word[:-1], [False]])
    in_token = in_word | alone
    starts = np.flatnonzero(in_token & ~joined[: len(codes)])
    ends = np.flatnonzero(in_token & ~joined[1 : len(codes) + 1]) + 1

    ids = _hash(codes[in_token], ends - starts)
    shapes = _shapes(classes, starts, ends)
    if offsets is not None:
        starts, ends = offsets[starts], np.append(offsets, total)[ends]
    if arabic:
        words = np.flatnonzero((shapes & PUNCTUATION) == 0)
        opens_paragraph = np.diff(np.cumsum(shapes & PARAGRAPH_START)[words], prepend=0) > 0
        ids, starts, ends = ids[words], starts[words], ends[words]
        shapes = shapes[words] | opens_paragraph
    return (
        Tokens(ids, starts.astype(np.int32), ends.astype(np.int32), shapes),
        arabic,
        right_to_left,
    )


def _hash(characters: np.ndarray, lengths: np.ndarray) -> np.ndarray:
    firsts = np.cumsum(lengths) - lengths
    positions = np.arange(len(characters)).astype(np.uint8)
    positions -= np.repeat(firsts.astype(np.uint8), lengths)
    terms = _values.take(characters) * _POSITION_WEIGHTS.take(positions)
    sums = np.cumsum(terms, dtype=np.uint32)[firsts + lengths - 1]
    return _scramble(np.diff(sums, prepend=np.uint32(0)))


def _shapes(classes: np.ndarray, starts: np.ndarray, ends: np.ndarray) -> np.ndarray:
    first, last = classes[starts], classes[ends - 1]
    shapes = np.zeros(len(starts) + 1, np.uint8)
    shapes[0] = PARAGRAPH_START
    shapes[np.searchsorted(starts, np.flatnonzero(classes == _BREAK))] = PARAGRAPH_START
    for bit, found in ((CAPITALISED, _UPPER), (NUMBER, _DIGIT), (PUNCTUATION, _SIGN)):
        shapes[:-1] |= ((first & found) > 0) * np.uint8(bit)
    shapes[:-1] |= ((last & _UPPER) > 0) * np.uint8(ENDS_IN_CAPITAL)
    for bit, found in ((AFTER_PUNCTUATION, _SIGN), (AFTER_STOP, _STOP)):
        shapes[1:] |= ((first & found) > 0) * np.uint8(bit)
    return shapes[:-1]
