"""How a decision holds on to its place in a text: by offsets, borne out by its quotation."""

import zlib
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property
from typing import Any

import numpy as np

from rarefind.data.corpus import Corpus
from rarefind.data.decisions import Action, Decision
from rarefind.data.tokens import to_codes

CONTEXT = 40
LONGEST_QUOTE = 300
# Less than this on one side says too little about where a quotation stood.
LEAST_CONTEXT = 12


def decide(
    corpus: Corpus, action: Action, label: str, first: int, stop: int = -1, **details: Any
) -> Decision:
    """A decision about tokens `first` up to `stop`; -1 means that the end is not known."""
    document = int(corpus.document_of(first))
    begins, ends = corpus.text_bounds[document : document + 2].tolist()
    start, end = int(corpus.tokens.starts[first]), int(corpus.tokens.ends[max(first, stop - 1)])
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
        digest=_digest(corpus.codes[start:end]),
        **details,
    )


def locate(corpus: Corpus, decisions: Sequence[Decision]) -> tuple[np.ndarray, np.ndarray]:
    """Where each decision starts in the corpus now, or -1; and which have had to move.

    A decision moves only to a place that its quotation and context single out.
    """
    by_item: dict[str, list[int]] = defaultdict(list)
    for index, decision in enumerate(decisions):
        by_item[decision.item].append(index)
    numbers = {name: number for number, name in enumerate(corpus.ids) if name in by_item}
    offsets, moved = np.full(len(decisions), -1), np.zeros(len(decisions), bool)
    for item, indices in by_item.items():
        indices.sort(key=lambda index: decisions[index].start)
        document = numbers.get(item)
        if document is None:
            document = _renamed(corpus, [decisions[index] for index in indices])
        if document is None:
            continue
        text, drift = _Text(corpus, document), 0
        for index in indices:
            decision = decisions[index]
            # An edit shifts all that follows it alike, so most decisions need no search.
            start = decision.start + drift
            if not text.holds(decision, start):
                start = text.find(decision)
            if start >= 0:
                drift = start - decision.start
                offsets[index] = text.begins + start
                moved[index] = drift != 0 or item not in numbers
    return offsets, moved


def _digest(codes: np.ndarray) -> int:
    return zlib.crc32(codes.astype("<u4").data) if len(codes) > LONGEST_QUOTE else 0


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
        text = self._corpus.text
        if len(decision.quote) == end - start:
            return text(first, last) == decision.before + decision.quote + decision.after
        return (
            text(first, start + len(decision.quote)) == decision.before + decision.quote
            and text(end, last) == decision.after
            and _digest(self._corpus.codes[start:end]) == decision.digest
        )

    def find(self, decision: Decision) -> int:
        """With its context on both sides or, if the text beside it was edited, on one."""
        one_sided = (replace(decision, after=""), replace(decision, before=""))
        attempts = [d for d in one_sided if len(d.before + d.after) >= LEAST_CONTEXT]
        if found := self._places(decision):
            return found.pop() if len(found) == 1 else -1
        found = set().union(*map(self._places, attempts))
        return found.pop() if len(found) == 1 else -1

    def _places(self, decision: Decision) -> set[int]:
        """At most two, which is enough to know that there is no single one."""
        needle = decision.before + decision.quote
        if len(decision.quote) == decision.end - decision.start:
            needle += decision.after
        places: set[int] = set()
        at = self._whole.find(needle)
        while at >= 0 and len(places) < 2:
            if self.holds(decision, at + len(decision.before)):
                places.add(at + len(decision.before))
            at = self._whole.find(needle, at + 1)
        return places


def _renamed(corpus: Corpus, decisions: Sequence[Decision]) -> int | None:
    """The one document that has the first decision's words and context at its very offsets."""
    decision = decisions[0]
    documents = np.flatnonzero(np.diff(corpus.text_bounds) >= decision.end)
    needle = to_codes((decision.before + decision.quote)[:CONTEXT])
    for offset, code in enumerate(needle, decision.start - len(decision.before)):
        documents = documents[corpus.codes[corpus.text_bounds[documents] + offset] == code]
    found = [d for d in documents.tolist() if _Text(corpus, d).holds(decision, decision.start)]
    return found[0] if len(found) == 1 else None
