"""Phrases that messages share."""

import re
from collections.abc import Iterable, Sequence

_OPTIONS = re.compile(r' \(--[a-z](?:"[^"]*"|[^")])*\)|, or --[a-z-]+')


def listed(names: Iterable[str], most: int = 6) -> str:
    quoted = [f"“{name}”" for name in names]
    return ", ".join(quoted[:most]) + (f" and {len(quoted) - most:,} more" * (len(quoted) > most))


def first_few(parts: Sequence[str], most: int) -> str:
    return ", ".join(parts[:most]) + (", …" if len(parts) > most else "")


def shortened(text: str, most: int) -> str:
    """At most so many characters, the ellipsis among them."""
    return text if len(text) <= most else f"{text[: most - 1]}…"


def without_options(message: str) -> str:
    """For the window. A message gives a command's option as “ (--name)” or “, or --name”."""
    return _OPTIONS.sub("", message)
