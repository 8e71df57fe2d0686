"""Keeping a right-to-left name in its own order inside an English sentence."""

import re
from collections.abc import Iterable
from unicodedata import bidirectional

QUOTED = re.compile("(?<=“)([^“”]+)(?=”)")


def begins_right_to_left(text: str) -> bool:
    """False where the text already says which way it runs, with an isolate."""
    kinds = ("L", "R", "AL", "LRI", "RLI", "FSI")
    return next((kind for kind in map(bidirectional, text) if kind in kinds), "L") in ("R", "AL")


def in_own_order(name: str) -> str:
    """Otherwise the parts of an Arabic name that holds a Latin word run from left to right."""
    return f"\u2067{name}\u2069" if not name.isascii() and begins_right_to_left(name) else name


def isolated(sentence: str) -> str:
    """With each quoted name in its own order."""
    return QUOTED.sub(lambda name: in_own_order(name[0]), sentence)


def in_english_order(parts: Iterable[str], between: str = " ") -> str:
    """Such as a name and its count, which a right-to-left name would otherwise turn around."""
    text = between.join(map(in_own_order, parts))
    return f"\u200e{text}" if text.startswith("\u2067") else text
