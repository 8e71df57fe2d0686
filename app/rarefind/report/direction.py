"""Keeping a right-to-left name in its own order inside an English sentence."""

import re
from unicodedata import bidirectional

QUOTED = re.compile("(?<=“)([^“”]+)(?=”)")


def begins_right_to_left(text: str) -> bool:
    strong = (kind for kind in map(bidirectional, text) if kind in ("L", "R", "AL"))
    return next(strong, "L") != "L"


def isolated(text: str) -> str:
    """Otherwise the parts of a quoted Arabic name that holds a Latin word run left to right."""
    return QUOTED.sub(
        lambda name: f"\u2067{name[0]}\u2069" if begins_right_to_left(name[0]) else name[0], text
    )
