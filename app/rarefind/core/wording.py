"""Phrases that messages share."""

from collections.abc import Iterable


def listed(names: Iterable[str], most: int = 6) -> str:
    quoted = [f"“{name}”" for name in names]
    return ", ".join(quoted[:most]) + (f" and {len(quoted) - most} more" * (len(quoted) > most))
