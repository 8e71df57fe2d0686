"""One case in its context, with known starts, proposals and the words that drove it."""

from collections.abc import Iterator

import numpy as np
from PySide6.QtCore import Qt

from rarefind.data.corpus import Corpus
from rarefind.experiments.text.cases import opening
from rarefind.experiments.text.scoring import ScoredStarts
from rarefind.gui.widgets.marked_text import MAX_CHARACTERS, MarkedText, TextMark, Tone
from rarefind.text.ranker import Explanation

LEAD_IN, LEAD_OUT = 70, 170  # tokens
_KEY: dict[str, Tone] = {
    "found": "good",
    "false alarm": "bad",
    "missed": "warning",
    "speaks for a start": "accent",
}


class Context(MarkedText):
    def __init__(self) -> None:
        super().__init__("The text around the case")
        self._under: list[TextMark] = []  # faded context and the proposed span
        self._starts: list[TextMark] = []

    def show_case(self, corpus: Corpus, scored: ScoredStarts, first: int, stop: int) -> None:
        document, tokens = int(corpus.document_of(first)), corpus.tokens
        begins, ends = corpus.token_bounds[document : document + 2].tolist()
        window = max(begins, first - LEAD_IN), min(ends, max(stop + LEAD_IN, first + LEAD_OUT))
        start = max(int(tokens.starts[window[0]]), int(tokens.starts[first]) - MAX_CHARACTERS // 4)
        text = corpus.text(start, min(int(tokens.ends[window[1] - 1]), start + MAX_CHARACTERS))
        faded_from = int(tokens.ends[stop - 1]) if stop > first + 1 else start + len(text)
        self._under = [
            TextMark(start, int(tokens.starts[first]), "plain"),
            TextMark(faded_from, start + len(text), "plain"),
        ]
        for row in np.flatnonzero(scored.proposals.starts == first).tolist():
            end = int(tokens.ends[max(scored.proposals.stops[row] - 1, first)])
            self._under.append(TextMark(int(tokens.starts[first]), end, _tone(scored, int(row))))
        self._starts = [
            TextMark(int(tokens.starts[at]), int(tokens.ends[at]), tone, first <= at < stop)
            for at, tone in _starts(scored, window)
        ]
        self.show_text(
            text, self._under + self._starts, bool(corpus.right_to_left[document]), start
        )
        self.centre_on(int(tokens.starts[first]))

    def add_evidence(self, corpus: Corpus, evidence: Explanation) -> None:
        words, tokens = evidence.tokens[evidence.weights > 0], corpus.tokens
        extents = zip(tokens.starts[words].tolist(), tokens.ends[words].tolist(), strict=True)
        self.set_marks([*self._under, *(TextMark(*extent) for extent in extents), *self._starts])


def key() -> MarkedText:
    """What the marks mean, in the marks themselves."""
    text, made = "     ".join(_KEY), MarkedText("Key to the marks")
    made.document().setDocumentMargin(2)
    made.set_text_size(9)
    marks = [
        TextMark(at := text.index(words), at + len(words), tone) for words, tone in _KEY.items()
    ]
    made.show_text(text, marks)
    made.setFixedHeight(made.fontMetrics().height() + 10)
    made.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    made.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    return made


def _tone(scored: ScoredStarts, proposal: int) -> Tone:
    return "good" if scored.right[proposal] else "bad"


def _starts(scored: ScoredStarts, window: tuple[int, int]) -> Iterator[tuple[int, Tone]]:
    for row in range(*np.searchsorted(scored.proposals.starts, window)):
        yield int(scored.proposals.starts[row]), _tone(scored, row)
    for row in range(*np.searchsorted(scored.gold, window)):
        yield int(scored.gold[row]), "good" if scored.found[row] else "warning"


def reasons(corpus: Corpus, evidence: Explanation) -> str:
    """The strongest words for and against a start."""
    sides = {
        "For a start": evidence.tokens[evidence.weights > 0].tolist(),
        "Against": evidence.tokens[evidence.weights < 0].tolist(),
    }
    # Isolating each word keeps a list of Arabic ones in its order.
    return "     ".join(
        f"{side}: " + "  ·  ".join(f"\u2068{opening(corpus, token, 1)}\u2069" for token in found)
        for side, found in sides.items()
        if found
    )
