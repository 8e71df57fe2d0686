"""Phrases that messages share."""

from collections.abc import Iterable


def listed(names: Iterable[str], most: int = 6) -> str:
    quoted = [f"“{name}”" for name in names]
    return ", ".join(quoted[:most]) + (f" and {len(quoted) - most} more" * (len(quoted) > most))


def shortened(text: str, most: int) -> str:
    """At most so many characters, the ellipsis among them."""
    return text if len(text) <= most else f"{text[: most - 1]}…"
