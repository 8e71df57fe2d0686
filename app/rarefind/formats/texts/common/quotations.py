"""Where labels lie whose tool counted characters in its own way, but quoted them too."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from rarefind.data.tokens import to_codes

Place = tuple[int, int]


@dataclass(frozen=True)
class Quotation:
    start: int
    end: int
    text: str | None  # None fits anywhere


def locate(text: str, quotations: Sequence[Quotation], search: bool = True) -> list[Place | None]:
    """By the count that fits most; else the nearest such words; None if they are not there."""
    best = [_fitting(text, each.start, each.end, each) for each in quotations]
    if None not in best:
        return best
    near = [each.start for each in quotations]
    given = np.array([[min(max(n, -1), 2**31) for n in (q.start, q.end)] for q in quotations])
    for starts in _other_counts(text):
        offsets = zip(starts.searchsorted(given).tolist(), quotations, strict=True)
        places = [_fitting(text, start, end, each) for (start, end), each in offsets]
        if places.count(None) < best.count(None):
            best, near = places, starts.searchsorted(given[:, 0]).tolist()
    if not search or None not in best:
        return best
    # A browser changes white space in what it quotes, so the search is without any.
    kept = np.flatnonzero([not character.isspace() for character in text])
    bare = "".join(text.split())
    for index, each in enumerate(quotations):
        if best[index] is None and each.text is None:
            best[index] = each.start, each.end  # beyond the text, and refused as such
        elif best[index] is None:
            at = int(kept.searchsorted(min(max(near[index], 0), len(text))))
            for words in filter(None, _spellings(each.text or "")):
                found = {bare.find(words, at), bare.rfind(words, 0, at + len(words))} - {-1}
                if found:
                    first = min(sorted(found), key=lambda each: abs(each - at))
                    best[index] = int(kept[first]), int(kept[first + len(words) - 1]) + 1
    return best


def _fitting(text: str, start: int, end: int, quotation: Quotation) -> Place | None:
    if not 0 <= start <= end <= len(text):
        return None
    if quotation.text is None or "".join(text[start:end].split()) in _spellings(quotation.text):
        return start, end
    return None


def _spellings(quoted: str) -> tuple[str, str]:
    """Without white space. Label Studio may write a line break as a backslash and an n."""
    return "".join(quoted.split()), "".join(quoted.replace("\\n", "").split())


def _other_counts(text: str) -> Iterator[np.ndarray]:
    """Each character's offset if an emoji counts twice, CRLF once, or both."""
    codes = to_codes(text)
    wide = (codes > 0xFFFF).astype(int)
    returns = np.zeros(len(codes), int)
    returns[:-1] = (codes[:-1] == ord("\r")) & (codes[1:] == ord("\n"))
    for extra in (wide, -returns, wide - returns):
        if extra.any():
            yield np.concatenate([[0], np.cumsum(1 + extra)])
