"""Names made distinct, for columns and documents."""

from collections import Counter
from collections.abc import Sequence


def unique_names(names: Sequence[str]) -> list[str]:
    """The second of two alike becomes “name (2)”."""
    taken, counts, unique = set(names), Counter[str](), []
    for name in names:
        free = name
        while counts[name] and free in taken:
            counts[name] += 1
            free = f"{name} ({counts[name]})"
        counts[name] = counts[name] or 1
        taken.add(free)
        unique.append(free)
    return unique
