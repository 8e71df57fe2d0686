"""Text to tokens, for any script, in whole-array steps.

A token's id is a hash of its normalised spelling. So there is no vocabulary to build, merge or
store, shards are tokenised apart, and a model's ids hold for any corpus. Saved models depend on
the hash: changing it changes the model format.
"""

import re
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
_WORD, _ALONE, _MARK, _BREAK, _SPACE, _UPPER, _DIGIT, _SIGN, _STOP, _LIGATURE, _ARABIC, _RTL = (
    1 << bit for bit in range(12)
)
_ARABIC_FORMS = dict(zip("أإآٱىیؤئک", "ااااييءءك", strict=True))
_TATWEEL = "ـ"
_UNSPACED_SCRIPTS = ("CJK", "HIRAGANA", "KATAKANA", "THAI", "LAO", "KHMER", "MYANMAR")
_BLOCK = 1 << 16
_NGRAM_MULTIPLIER = np.uint32(2654435761)

SOFT_HYPHEN = "\u00ad"
_ONLY_IN_BROKEN_WORDS = SOFT_HYPHEN + "¬"
HYPHENS = _ONLY_IN_BROKEN_WORDS + "-‐⸗="  # the last two are Fraktur's, and how OCR spells it
_ACCENTS = "".join(map(chr, range(0x300, 0x370)))
# A letter, a hyphen, the end of a line or of a page, and a letter.
_LINE_END = re.compile(
    rf"([^\W\d_])[{_ACCENTS}]*([{re.escape(HYPHENS)}])"
    r"[ \t]{0,3}(?:[\r\n]*\f[\r\n]*|\r\n|\r|\n)[ \t]*([^\W\d_])([^\W\d_]?)"
)
_LIGATURES = {
    chr(code): letters
    for code in (0x132, 0x133, *range(0xFB00, 0xFDF0), 0xFDF2, *range(0xFEF5, 0xFEFD))
    if len(letters := unicodedata.normalize("NFKC", chr(code))) > 1 and letters.isalpha()
}
LONGEST_LIGATURE = max(map(len, _LIGATURES.values()))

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


def letters_of(text: str) -> str:
    """Without its white space, which editors and readers change."""
    return "".join(text.split())


def ngram_hashes(ids: np.ndarray, length: int) -> np.ndarray:
    """A hash of each run of so many tokens or letters. Projects store these."""
    count = max(len(ids) - length + 1, 0)
    hashes = np.zeros(count, np.uint32)
    for place in range(length):
        hashes = hashes * _NGRAM_MULTIPLIER + ids[place : place + count]
    return hashes


def normalise_character(character: str) -> str:
    """What models see: one case, one form of each Arabic letter, no vowel marks or accents."""
    if character in _ARABIC_FORMS:
        return _ARABIC_FORMS[character]
    if character in _LIGATURES:
        return "".join(map(normalise_character, _LIGATURES[character]))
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


def is_unspaced(character: str) -> bool:
    """Whether it is of a script that puts no spaces between its words."""
    return unicodedata.name(character, "").startswith(_UNSPACED_SCRIPTS)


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
    if is_unspaced(character):
        return _ALONE
    direction = unicodedata.bidirectional(character)
    return (
        _WORD
        | _UPPER * character.isupper()
        | _DIGIT * character.isdecimal()
        | _LIGATURE * (character in _LIGATURES)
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
    codes = _with_whole_words(codes, firsts)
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


def is_broken_word(line: str, following: str) -> bool:
    """Whether one word runs from the end of a line into the next."""
    if not line or line[-1] not in HYPHENS:
        return False
    return _is_break(_LINE_END.search(f"{line[-4:]}\n{following[:2]}"))


def whole_word(token: str) -> str:
    """A token's text without the hyphens and line ends that break it."""
    return token if token.isalnum() else re.sub(rf"[{re.escape(HYPHENS)}]\s+", "", token)


def _is_break(found: re.Match[str] | None) -> bool:
    """A capital after a hyphen begins a word, as in Anglo-Saxon, unless all are capitals."""
    if not found:
        return False
    before, hyphen, after, second = found.groups()
    in_capitals = before.isupper() and after.isupper() and not second.islower()
    return after.islower() or in_capitals or hyphen in _ONLY_IN_BROKEN_WORDS


def _with_whole_words(codes: np.ndarray, firsts: np.ndarray) -> np.ndarray:
    """With marks in place of the hyphen and line end of each broken word, which they then join."""
    lasts = np.flatnonzero(codes <= ord("\r")) - 1
    for _ in range(3):
        lasts -= (codes[lasts] == ord(" ")) & (lasts > 0)
    hyphens = lasts[np.isin(codes[lasts], to_codes(HYPHENS))]
    if not len(hyphens):
        return codes
    joined = codes.copy()
    stops = np.append(firsts, len(codes))[np.searchsorted(firsts, hyphens, "right")]
    for hyphen, stop in zip(hyphens.tolist(), stops.tolist(), strict=True):
        start = max(hyphen - 3, 0)
        near = to_text(codes[start : min(hyphen + 100, stop)])
        letter = len(near[: hyphen - start].rstrip(_ACCENTS)) - 1
        if (found := _LINE_END.match(near, max(letter, 0))) and _is_break(found):
            joined[hyphen : start + found.start(3)] = ord(SOFT_HYPHEN)
    return joined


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
    characters, lengths = codes.compress(in_token), ends - starts
    if (classes & _LIGATURE).any():
        characters, lengths = _spelt_out(characters, lengths)
    ids = _hash(characters, lengths)
    first, last = classes.take(starts), classes.take(ends - 1)
    if offsets is not None:
        starts, ends = offsets.take(starts), offsets.take(ends)
    starts, ends = (starts + shift).astype(np.int32), (ends + shift).astype(np.int32)
    return all_classes, ids, starts, ends, first, last


def _spelt_out(characters: np.ndarray, lengths: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The characters of tokens and their lengths, with letters in the place of ligatures."""
    ligatures = np.flatnonzero(_classes.take(characters) & _LIGATURE)
    widths = np.ones(len(characters), np.int64)
    letters = [_LIGATURES[ligature] for ligature in to_text(characters[ligatures])]
    widths[ligatures] = list(map(len, letters))
    spelt = np.repeat(characters.astype(np.uint32), widths)
    spelt[np.repeat(widths > 1, widths)] = to_codes("".join(letters))
    _classify(spelt)
    return spelt, np.add.reduceat(widths, np.cumsum(lengths) - lengths)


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
