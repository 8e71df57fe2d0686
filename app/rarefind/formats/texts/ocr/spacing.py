"""The spaces between a PDF's words, where it draws them otherwise than it spells them.

Ghostscript parts words by spreading two letters, and kerns with a space of no width. PDFium goes
by the spelling, and would read `they moved ever` as `theymoved ev er`.
"""

import re
from collections.abc import Callable

import numpy as np

# In heights of a letter's box, which is about the size of its type.
WORD_GAP = 0.17  # a little under the narrowest space of a justified line
TOUCHING = 0.05
SPACED_OUT = 3  # wide gaps in a row, which are emphasis within a word
# Of scripts that run from the left and part their words with spaces, and without combining marks.
_SIGN = "[!-~¡-˿Ͱ-҂Ҋ-֏Ḁ-῿‐-‧ﬀ-ﬆ]"
_RUN = re.compile(f"{_SIGN}{{2,}}")
_INNER_SPACE = re.compile(f"(?<={_SIGN}) (?={_SIGN})")


def as_drawn(text: str, boxes: np.ndarray, is_visible: Callable[[int], bool]) -> dict[int, str]:
    """What should stand for each character that is wrong: nothing, or itself and a space.

    `boxes` has each character's left, top, right and bottom. The invisible text of a scan is only
    fitted to the picture, so its spelling is trusted.
    """
    left, top, right, bottom = boxes.T
    height = np.maximum(bottom - top, 1e-6)
    gaps = (left[1:] - right[:-1]) / height[1:]
    inner = np.zeros(len(gaps), bool)
    runs = [found.span() for found in _RUN.finditer(text)]
    for start, end in runs:
        inner[start : end - 1] = True
    # In some fonts a box holds only the ink, so gaps say nothing.
    if not runs or abs(np.median(gaps[inner])) > TOUCHING / 5:
        return {}
    is_level = np.abs(np.diff(bottom)) < height[1:] / 4
    wide = inner & is_level & (gaps > WORD_GAP)
    changes: dict[int, str] = {}
    for start, end in runs if wide.any() else ():
        own = wide[start : end - 1].tobytes()
        if 1 in own and 0 in own and b"\1" * SPACED_OUT not in own:
            changes |= {at: f"{text[at]} " for at in range(start, end - 1) if wide[at]}
    at = np.array([found.start() for found in _INNER_SPACE.finditer(text)], int)
    near = TOUCHING * height[at + 1]
    is_empty = (np.abs(left[at + 1] - left[at]) < near) & (left[at + 1] - right[at - 1] < near)
    is_spelt = right[at] > left[at]  # the spaces that PDFium adds have no box
    changes |= dict.fromkeys(at[is_empty & is_spelt & is_level[at]].tolist(), "")
    return {at: new for at, new in changes.items() if is_visible(at)}
