"""Tones that look like slips of the hand, in a corpus that otherwise keeps to ToBI."""

from collections import Counter
from collections.abc import Iterable

from rarefind.speech.alignment import Word
from rarefind.speech.tobi import INVENTORY, TONE_PARTS

FEWEST_IN_A_CLASS = 5  # below this, one item moves Average Recall more than any model does
_KEEPS_TO_TOBI = 0.9  # of the tones. Below it, the corpus has a scheme of its own


def misspelt_tones(words: Iterable[Word]) -> set[str]:
    """Those outside the inventory that are too rare to be meant as a class."""
    counts = Counter(tone for word in words for part in TONE_PARTS if (tone := word.type_of(part)))
    if sum(counts[tone] for tone in INVENTORY) < _KEEPS_TO_TOBI * counts.total():
        return set()
    return {tone for tone in counts.keys() - INVENTORY if counts[tone] < FEWEST_IN_A_CLASS}
