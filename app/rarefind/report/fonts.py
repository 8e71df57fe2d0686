"""Fonts for a figure's letters: two that are always at hand, then any that this computer has."""

from contextlib import suppress
from functools import cache

from matplotlib.font_manager import fontManager
from matplotlib.ft2font import FT2Font

from rarefind.core.folders import RESOURCES

_ALWAYS = ("DejaVu Sans", "Noto Naskh Arabic")


def families_for(text: str) -> list[str]:
    wanted = {ord(letter) for letter in text if letter.isprintable()}
    families = []
    for family, path in _installed():
        if not wanted:
            break
        if found := wanted & _letters(path):
            families.append(family)
            wanted -= found
    return families


@cache
def _installed() -> list[tuple[str, str]]:
    fontManager.addfont(RESOURCES / "fonts" / "NotoNaskhArabic-Regular.ttf")
    regular = {
        font.name: font.fname
        for font in fontManager.ttflist
        if (font.style, font.weight, font.stretch) == ("normal", 400, "normal")
        and "Last Resort" not in font.name  # it draws a box for every letter
    }
    others = sorted(regular, key=lambda name: ("Sans" not in name, name))
    return [(name, regular[name]) for name in (*_ALWAYS, *others)]


def _letters(path: str) -> set[int]:
    with suppress(OSError, RuntimeError):  # since uninstalled, or damaged
        return set(FT2Font(path).get_charmap())
    return set()
