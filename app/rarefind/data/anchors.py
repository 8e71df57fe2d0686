"""How a decision holds on to its place in a text: by offsets, borne out by its quotation."""

import zlib
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from itertools import islice
from typing import Any
from weakref import WeakKeyDictionary

import numpy as np

from rarefind.data.corpus import Corpus
from rarefind.data.decisions import Action, Decision
from rarefind.data.tokens import to_codes

CONTEXT = 40
LONGEST_QUOTE = 300
# Less than this on one side says too little about where a quotation stood.
LEAST_CONTEXT = 12
NEARBY = 2000  # code points

_NUMBERS: WeakKeyDictionary[Corpus, dict[str, int]] = WeakKeyDictionary()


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
        if decision.about_text:
            by_item[decision.item].append(index)
    for indices in by_item.values():
        indices.sort(key=lambda index: decisions[index].start)
    homes = _homes(corpus, [decisions[indices[0]] for indices in by_item.values()])
    bounds, moved = np.full((len(decisions), 2), -1), np.zeros(len(decisions), bool)
    for item, document in homes.items():
        text, drift, renamed = _Text(corpus, document), 0, corpus.ids[document] != item
        for index in by_item[item]:
            decision = decisions[index]
            # An edit shifts all that follows it alike, so most decisions need no search.
            if found := text.find(decision, decision.start + drift):
                drift = found[0] - decision.start
                bounds[index] = text.begins + found[0], text.begins + found[1]
                moved[index] = renamed or found != (decision.start, decision.end)
    return bounds, moved


def document_numbers(corpus: Corpus) -> dict[str, int]:
    """By id. Kept for as long as the corpus is, since every decision asks."""
    if corpus not in _NUMBERS:
        _NUMBERS[corpus] = {name: number for number, name in enumerate(corpus.ids)}
    return _NUMBERS[corpus]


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
        _, needle = _wording(decision)
        starts = (at + len(decision.before) for at in _occurrences(needle, self._whole))
        return set(islice((start for start in starts if self.holds(decision, start)), 2))


def _occurrences(needle: str, text: str) -> Iterator[int]:
    at = text.find(needle) if needle else -1
    while at >= 0:
        yield at
        at = text.find(needle, at + 1)


def _homes(corpus: Corpus, witnesses: Sequence[Decision]) -> dict[str, int]:
    """The document that each decision's item is now, where there is one.

    Rows and columns are named by number, so after an insertion a name is another's.
    """
    numbers = document_numbers(corpus)
    homes = {d.item: numbers[d.item] for d in witnesses if d.item in numbers}
    strayed = [
        d for d in witnesses if not (d.item in homes and _Text(corpus, homes[d.item]).has(d))
    ]
    holders = _holders(corpus, strayed) if strayed else {}
    for decision in strayed:
        documents = holders.get(_wording(decision), ())
        holding = (d for d in documents if _Text(corpus, d).holds(decision, decision.start))
        if len(found := list(islice(holding, 2))) == 1:
            homes[decision.item] = found[0]
    return homes


def _wording(decision: Decision) -> tuple[int, str]:
    """The unbroken text that a decision quotes, after the offset at which that began."""
    whole = len(decision.quote) == decision.end - decision.start
    text = decision.before + decision.quote + (decision.after if whole else "")
    return decision.start - len(decision.before), text


def _holders(corpus: Corpus, decisions: Sequence[Decision]) -> dict[tuple[int, str], list[int]]:
    """The documents that have each wording at its very offset.

    An offset is visited once, and only in documents that reach it, so the work is linear.
    """
    by_offset: dict[int, set[str]] = defaultdict(set)
    for offset, text in map(_wording, decisions):
        by_offset[offset].add(text)
    bounds, sizes = corpus.text_bounds, np.diff(corpus.text_bounds)
    by_size = np.argsort(sizes)
    holders = defaultdict(list)
    for offset, texts in by_offset.items():
        lengths = set(map(len, texts))
        documents = by_size[np.searchsorted(sizes, offset + min(lengths), sorter=by_size) :]
        for document in documents[_may_open(corpus, bounds[documents] + offset, texts)].tolist():
            first = int(bounds[document]) + offset
            there = corpus.text(first, min(first + max(lengths), bounds[document + 1]))
            for text in texts & {there[:length] for length in lengths}:
                holders[offset, text].append(document)
    return holders


def _may_open(corpus: Corpus, starts: np.ndarray, texts: set[str]) -> np.ndarray:
    """The indices of the starts that are left when they are sifted by a hash, letter by letter."""
    left = np.arange(len(starts))
    found, wanted = np.zeros(len(starts), np.int64), np.zeros(len(texts), np.int64)
    for at, letters in enumerate(zip(*texts, strict=False)):
        if len(left) <= 2 * len(texts):
            break
        found = (found * 8191 + corpus.codes[starts[left] + at]) & 0xFFFFF
        wanted = (wanted * 8191 + to_codes("".join(letters))) & 0xFFFFF
        fitting = np.isin(found, wanted, kind="table")
        left, found = left[fitting], found[fitting]
    return left
