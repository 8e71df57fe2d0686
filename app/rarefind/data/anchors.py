"""How a decision holds on to its place in a text: by offsets, borne out by its quotation."""

import zlib
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from itertools import islice
from typing import Any

import numpy as np

from rarefind.data.corpus import Corpus
from rarefind.data.decisions import Action, Decision
from rarefind.data.tokens import to_codes

CONTEXT = 40
LONGEST_QUOTE = 300
# Less than this on one side says too little about where a quotation stood.
LEAST_CONTEXT = 12
NEARBY = 2000  # code points


def decide(
    corpus: Corpus, action: Action, label: str, first: int, stop: int = -1, **details: Any
) -> Decision:
    """A decision about tokens `first` up to `stop`; -1 means that the end is not known."""
    document = int(corpus.document_of(first))
    begins, ends = corpus.text_bounds[document : document + 2].tolist()
    start, end = int(corpus.tokens.starts[first]), int(corpus.tokens.ends[max(first, stop - 1)])
    letters = _squeezed(corpus.text(start, end))
    return Decision(
        action,
        label,
        corpus.ids[document],
        start - begins,
        end - begins,
        end_known=bool(stop > first),
        quote=corpus.text(start, min(end, start + LONGEST_QUOTE)),
        before=corpus.text(max(begins, start - CONTEXT), start),
        after=corpus.text(end, min(ends, end + CONTEXT)),
        letters=len(letters),
        digest=_digest(letters),
        **details,
    )


def locate(corpus: Corpus, decisions: Sequence[Decision]) -> tuple[np.ndarray, np.ndarray]:
    """Each decision's start and end in the corpus now, or -1; and which have had to move.

    A decision moves only to a place that its quotation and context single out.
    """
    by_item: dict[str, list[int]] = defaultdict(list)
    for index, decision in enumerate(decisions):
        by_item[decision.item].append(index)
    numbers = {name: number for number, name in enumerate(corpus.ids) if name in by_item}
    bounds, moved = np.full((len(decisions), 2), -1), np.zeros(len(decisions), bool)
    for item, indices in by_item.items():
        indices.sort(key=lambda index: decisions[index].start)
        document = _home(corpus, decisions[indices[0]], numbers.get(item))
        if document is None:
            continue
        text, drift, renamed = _Text(corpus, document), 0, document != numbers.get(item)
        for index in indices:
            decision = decisions[index]
            # An edit shifts all that follows it alike, so most decisions need no search.
            if found := text.find(decision, decision.start + drift):
                drift = found[0] - decision.start
                bounds[index] = text.begins + found[0], text.begins + found[1]
                moved[index] = renamed or found != (decision.start, decision.end)
    return bounds, moved


def _squeezed(text: str) -> str:
    return "".join(text.split())


def _digest(letters: str) -> int:
    return zlib.crc32(to_codes(letters).data)


class _Text:
    def __init__(self, corpus: Corpus, document: int) -> None:
        self._corpus = corpus
        self.begins, self.ends = corpus.text_bounds[document : document + 2].tolist()

    @cached_property
    def _whole(self) -> str:
        return self._corpus.text(self.begins, self.ends)

    def holds(self, decision: Decision, start: int) -> bool:
        start += self.begins
        end = start + decision.end - decision.start
        first, last = start - len(decision.before), end + len(decision.after)
        if first < self.begins or last > self.ends:
            return False
        text = self._corpus.text(first, last)
        if len(decision.quote) == end - start:
            return text == decision.before + decision.quote + decision.after
        return (
            text.startswith(decision.before + decision.quote)
            and text.endswith(decision.after)
            and _digest(_squeezed(text[start - first : end - first])) == decision.digest
        )

    def has(self, decision: Decision) -> bool:
        """Anywhere, with its context on both sides."""
        return self.holds(decision, decision.start) or bool(
            self._respaced(decision, decision.start) or self._places(decision)
        )

    def find(self, decision: Decision, expected: int) -> tuple[int, int] | None:
        """With its context on both sides or, if the text beside it was edited, on one."""
        length = decision.end - decision.start
        if self.holds(decision, expected):
            return expected, expected + length
        if len(nearby := self._respaced(decision, expected)) == 1:
            return nearby[0]
        one_sided = (replace(decision, after=""), replace(decision, before=""))
        attempts = [d for d in one_sided if len(d.before + d.after) >= LEAST_CONTEXT]
        starts = self._places(decision) or set().union(*map(self._places, attempts))
        return (min(starts), min(starts) + length) if len(starts) == 1 else None

    def _respaced(self, decision: Decision, expected: int) -> list[tuple[int, int]]:
        """Close to where it is expected, whatever has become of spaces and line ends."""
        first = max(expected - NEARBY, 0)
        last = expected + 2 * (decision.end - decision.start) + NEARBY
        text = self._corpus.text(self.begins + first, min(self.begins + last, self.ends))
        squeezed = _squeezed(text)
        before, quote, after = map(_squeezed, (decision.before, decision.quote, decision.after))
        starts = [
            start
            for start in (at + len(before) for at in _occurrences(before + quote, squeezed))
            if squeezed.startswith(after, start + decision.letters)
            and _digest(squeezed[start : start + decision.letters]) == decision.digest
        ]
        offsets = (
            [at for at, letter in enumerate(text, first) if not letter.isspace()] if starts else []
        )
        return [(offsets[start], offsets[start + decision.letters - 1] + 1) for start in starts]

    def _places(self, decision: Decision) -> set[int]:
        """At most two, which is enough to know that there is no single one."""
        needle = decision.before + decision.quote
        if len(decision.quote) == decision.end - decision.start:
            needle += decision.after
        starts = (at + len(decision.before) for at in _occurrences(needle, self._whole))
        return set(islice((start for start in starts if self.holds(decision, start)), 2))


def _occurrences(needle: str, text: str) -> Iterator[int]:
    at = text.find(needle) if needle else -1
    while at >= 0:
        yield at
        at = text.find(needle, at + 1)


def _home(corpus: Corpus, decision: Decision, named: int | None) -> int | None:
    """Rows and columns are named by number, so after an insertion a name is another's."""
    if named is not None and _Text(corpus, named).has(decision):
        return named
    renamed = _renamed(corpus, decision)
    return named if renamed is None else renamed


def _renamed(corpus: Corpus, decision: Decision) -> int | None:
    """The one document that has a decision's words and context at its very offsets."""
    documents = np.flatnonzero(np.diff(corpus.text_bounds) >= decision.end)
    needle = to_codes((decision.before + decision.quote)[:CONTEXT])
    for offset, code in enumerate(needle, decision.start - len(decision.before)):
        documents = documents[corpus.codes[corpus.text_bounds[documents] + offset] == code]
    found = [d for d in documents.tolist() if _Text(corpus, d).holds(decision, decision.start)]
    return found[0] if len(found) == 1 else None
